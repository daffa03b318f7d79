from simcli.kernel.measures import Measure
from simcli.kernel.outcomes import DRAW, LOSS, WIN
from simcli.kernel.recorder import Layout, Recorder
from simcli.kernel.tally import DRAWN, PLAYABLE, PLAYED, Tally


def recorder_and_row():
    layout = Layout()
    row = layout.reserve(Measure("damage", "Damage", "average", ("near", "far")))
    return Recorder(layout, 2, ["Axe", "Bow"], [[0, 1], [0]]), row


def tally_of(recorder):
    tally = Tally()
    recorder.write_to(tally)
    return tally


def test_curves_are_filed_by_seat_result_curve_and_own_turn_whatever_their_size():
    recorder, _ = recorder_and_row()
    for value in (3, -2, 5000, 0):
        recorder.sample(1, value)
    recorder.end_game(0, 4)
    assert tally_of(recorder).curves == {
        (1, LOSS, 0, 1, 3): 1,
        (1, LOSS, 1, 1, -2): 1,
        (1, LOSS, 0, 2, 5000): 1,
        (1, LOSS, 1, 2, 0): 1,
    }


def test_a_cards_fate_counts_once_a_game_and_does_not_carry_over():
    recorder, _ = recorder_and_row()
    recorder.played(0, 0)
    recorder.played(0, 0)
    recorder.drawn(1, 0)
    recorder.end_game(0, 1)
    recorder.end_game(DRAW, 1)
    assert tally_of(recorder).cards == {
        (0, "Axe", DRAWN | PLAYABLE | PLAYED, WIN): 1,
        (0, "Bow", 0, WIN): 1,
        (1, "Axe", DRAWN, LOSS): 1,
        (0, "Axe", 0, DRAW): 1,
        (0, "Bow", 0, DRAW): 1,
        (1, "Axe", 0, DRAW): 1,
    }


def test_a_comeback_is_seen_from_the_winners_side():
    recorder, _ = recorder_and_row()
    for lead_of_seat_0 in (1, 2, 0, -3):
        recorder.end_turn(lead_of_seat_0)
    recorder.end_game(1, 5)
    tally = tally_of(recorder)
    assert tally.standings == {(1, -1): 1, (2, -1): 1, (3, 0): 1, (4, 1): 1}
    assert tally.half_time == {(1, -1): 1}
    assert tally.decided == {(4, 5): 1}


def test_tallies_add_up_and_keep_the_earliest_example():
    recorder, row = recorder_and_row()
    recorder.observe(1, row + 1, 4)
    recorder.observe(1, row + 1, 3)
    total, later = tally_of(recorder), tally_of(recorder)
    total.examples, later.examples = {"won": 1}, {"won": 11, "drawn": 12}
    total.add(later)
    assert (total.counts[1, "damage", "far"], total.totals[1, "damage", "far"]) == (14, 4)
    assert total.examples == {"won": 1, "drawn": 12}


def test_a_card_was_playable_only_for_its_seat_and_in_this_game():
    recorder, _ = recorder_and_row()
    recorder.playable(0, 0)
    recorder.drawn(0, 1)
    assert [recorder.was_playable(*card) for card in [(0, 0), (0, 1), (1, 0)]] == [True, False, False]
    recorder.end_game(0, 1)
    assert not recorder.was_playable(0, 0)


def test_one_of_several_rates_counts_for_that_rate_and_against_the_others():
    layout = Layout()
    rows = [layout.reserve(Measure(name, name, "rate", ("Axe", "Bow"))) for name in ("hits", "misses")]
    recorder = Recorder(layout, 0, [], [[], []])
    for which in (0, 0, 1, 2):
        recorder.observe_one_of(1, rows, 1, which)
    tally = tally_of(recorder)
    assert +tally.counts == {(1, "hits", "Bow"): 2, (1, "misses", "Bow"): 1}
    assert +tally.totals == {(1, "hits", "Bow"): 4, (1, "misses", "Bow"): 4}
