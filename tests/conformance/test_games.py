import pytest

import simcli
from simcli.conformance.suite import check_game
from simcli.kernel.registry import game_names, load_game


@pytest.mark.parametrize("game", game_names(), ids=lambda game: game.replace("-", "_"))
def test_the_game_conforms_over_random_pools_rules_and_moves(game):
    setups, games = (24, 12) if simcli.COMPILED else (12, 3)
    endings = check_game(game, setups=setups, games=games)
    assert sum(endings[ending] for ending in load_game(game).endings) > setups * games / 3
