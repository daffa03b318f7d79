import pytest

from simcli.kernel.registry import game_names
from tests.golden.playthroughs import GAMES_A_SETUP, digests, stored_digests


@pytest.mark.parametrize("player", GAMES_A_SETUP)
@pytest.mark.parametrize("game", game_names())
def test_seeded_games_go_as_they_went(game, player):
    assert digests(game, player) == stored_digests(game)[player], "if play was meant to change: make golden"
