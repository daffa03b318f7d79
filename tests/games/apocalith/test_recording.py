"""What counts as drawn and as playable."""

import pytest

from simcli.games.apocalith.rules.legal import record_offers
from simcli.games.apocalith.spec import SPEC
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Streams
from tests.games.apocalith.positions import RIGS, Position, attacker, do, offers
from tests.support import make_match


def test_a_card_exchanged_in_the_mulligan_was_not_drawn():
    deck = [*(attacker(f"Unit {number}") for number in range(30)), *RIGS]
    match = make_match(SPEC, deck, deck)
    recorder = Recorder(match.layout, len(SPEC.curves), match.names, [list(match.ids.values())] * 2)
    game = match.start(Streams(1, 1), 0, True, recorder, None)
    do(game, offers(game, "exchange")[0])
    do(game, "keep the rest")
    drawn = {card for card in game.side(0).kit.main if recorder.fates[card * 2]}
    assert drawn == set(game.side(0).hand)
    assert len(drawn) == 4


@pytest.mark.parametrize(("reserve", "playable"), [(5, False), (6, True)])
def test_a_unit_is_playable_only_with_the_means_to_build_it(reserve, playable):
    at = Position(hand=[attacker(least=5)], reserve=reserve)
    assert record_offers(at.game, at.recorder) is playable
    assert at.recorder.was_playable(0, at.match.ids["Biter"]) is playable
