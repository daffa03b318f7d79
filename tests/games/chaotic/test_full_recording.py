"""The measures of the levels with text, in a duel whose every step is forced or scripted."""

from simcli.conformance.properties import recorder_for
from simcli.kernel.outcomes import RUNNING
from simcli.kernel.tally import Tally
from tests.games.chaotic.scenes import MASTERS, card
from tests.support import make_match, start


def test_a_duel_is_counted_by_source_test_and_mugic():
    """The Pit deals 1 to each, Burn 7, and each Lunge 2 + 3 + 4 + 5 + 6. Balm heals 6."""
    tests = ["on play if check speed 50: deal 4", "on play if challenge power 15: deal 100"]
    north = [
        card("creature", ["Fire 5", "on attack damage taken: heal self by 2"], "Imp", elements="fire"),
        card("battlegear", "before attack damage by self: deal 6", "Spike"),
        card("mugic", "on play: damage 7 to enemy creatures", "Burn"),
        card("mugic", "on play: activate hive", "Hum"),
        *[card("attack", tests, "Lunge", base=2, fire=3)] * 4,
        card("location", "on combat start: damage 1 to engaged creatures", "Pit"),
    ]
    balm = card("mugic", "on play: heal self by 6", "Balm")
    south = [card("creature", name="Ox", energy=40), balm, *[card("attack")] * 4, card("location")]
    match = make_match(MASTERS, north, south, level="masters", creatures=1, placement="listed")
    recorder, tally = recorder_for(MASTERS, match), Tally()
    state, script = start(match, recorder=recorder), ["cast Burn", "attack Ox", "strike", "cast Balm"]
    while state.winner == RUNNING:
        actions = state.legal_actions()
        wanted = [action for action in actions if script and state.describe(action).startswith(script[0])]
        script = script[1:] if wanted else script
        state.apply((wanted or actions)[0])
    recorder.end_game(state.winner, state.turn)
    recorder.write_to(tally)

    def rows(seat, measure):
        return {
            item: (count, tally.totals[seat, name, item])
            for (own, name, item), count in tally.counts.items()
            if (own, name) == (seat, measure) and (count or tally.totals[seat, name, item])
        }

    dealt = {
        "base": 4,
        "elemental": 6,
        "attack text": 8,
        "keywords": 10,
        "battlegear": 12,
        "mugic": 7,
        "location": 1,
    }
    assert rows(0, "damage_source") == {source: (amount, 0) for source, amount in dealt.items()}
    assert rows(1, "damage_source") == {"base": (5, 0), "location": (1, 0)}
    assert rows(0, "tests") == {"Lunge: check speed 50": (2, 2), "Lunge: challenge power 15": (0, 2)}
    assert rows(0, "mugic_cast") == {"Burn": (1, 1), "Hum": (0, 1)}
    assert [rows(seat, "healing") for seat in range(2)] == [{"in a combat": (2, 1)}, {"in a combat": (6, 1)}]
    assert [rows(seat, "healing_source") for seat in range(2)] == [
        {"creature text": (2, 0)},
        {"mugic": (6, 0)},
    ]
    assert rows(0, "overkill") == {"in a winning strike": (2, 1)}
    # The third curve has the counters, of which the Imp began its one turn with 2.
    assert [key[3:] for key in tally.curves if key[0] == 0 and key[2] == 2] == [(1, 2)]
