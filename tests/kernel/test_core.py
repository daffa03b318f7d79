import pytest

from simcli.kernel.abilities import AbilityError
from simcli.kernel.core.lasting import expire
from simcli.kernel.core.ledger import SUSTAINED
from simcli.kernel.core.meter import Meter
from simcli.kernel.core.timing import release
from simcli.kernel.outcomes import EFFECT_LOOP
from tests.kernel.toy_arena import ENEMY, HARM, POINTS, Toy, ToyPricer, frame_of, script_of, use

both_ways = pytest.mark.parametrize("picks_first", [False, True], ids=["as it goes", "picks first"])


@both_ways
@pytest.mark.parametrize(
    ("body", "answers", "points"),
    [
        ("either gain 1 or gain 20, gain 300", [2], 325),
        ("may gain 1, gain 20", [0], 25),
        ("if points > 4: gain 1, otherwise gain 20. gain 300", [], 306),
        ("if points > 5: gain 1, otherwise gain 20. gain 300", [], 325),
        ("gain 1, gain 20 if points = 6", [], 26),
        ("may spend 2, if you do: gain 20, otherwise gain 300", [1], 23),
        ("may spend 2, if you do: gain 20, otherwise gain 300", [0], 305),
        ("spend 5, spend 1, if you do not: gain 20", [], 20),
        ("harm chosen enemy figure by 3, if it dies: gain 20", [5], 25),
        ("harm chosen enemy figure by 2, if it dies: gain 20", [5], 5),
        ("gain points twice", [], 20),
        ("gain 1 0 times, gain 20", [], 25),
        ("either (may gain 1) or harm chosen enemy figure by 1", [1, 1], 6),
        ('put 2 "a" counters on self, remove 1 "a" counter, gain 10 for each "a" counter', [], 15),
    ],
)
def test_control_words_from_five_points(body, answers, points, picks_first):
    toy = Toy()
    toy.points[0] = 5
    use(toy, script_of(f"activate: {body}", picks_first=picks_first), *answers)
    assert toy.points[0] == points


@both_ways
def test_a_cost_is_paid_in_full_or_nothing_happens(picks_first):
    script, toy = script_of("activate (cost: spend 3): gain 1", picks_first=picks_first), Toy()
    toy.points[0] = 4
    use(toy, script)
    assert not script.is_ready(toy, frame_of(script))
    use(toy, script)
    assert toy.points[0] == 2


@both_ways
def test_x_is_chosen_from_one_to_what_there_is(picks_first):
    toy = Toy()
    toy.points[0] = 3
    script = script_of("activate (cost X): harm chosen enemy figure by X", picks_first=picks_first)
    assert use(toy, script, 2, 7) == [[1, 2, 3], ENEMY]
    assert (toy.points[0], toy.health[7]) == (1, 1)


def test_targets_picked_first_are_checked_again_and_others_are_picked_as_they_come():
    line = "activate: harm chosen enemy figure by 3, harm chosen enemy figure by 1"
    assert use(Toy(), script_of(line), 3, 5) == [ENEMY, [5, 7]]
    toy = Toy()
    assert use(toy, script_of(line, picks_first=True), 3, 3) == [ENEMY, ENEMY]
    assert toy.health[3] == 0


def test_a_ranked_pick_takes_the_first_of_equals():
    toy = Toy()
    toy.health[3] = 4
    use(toy, script_of("activate: harm weakest enemy figure by 1"))
    assert [toy.health[target] for target in ENEMY] == [4, 2, 3]


def test_a_limit_is_for_each_source_and_turn():
    toy, turn, game = (
        Toy(),
        script_of("activate twice a turn: gain 1"),
        script_of("activate once a game: gain 1"),
    )
    for source in (2, 2, 2, 4):
        use(toy, turn, source=source)
    toy.turn += 1
    use(toy, turn)
    assert toy.points[0] == 4
    toy = Toy()
    for toy.turn in (1, 2):
        use(toy, game)
    assert toy.points[0] == 1


@pytest.mark.parametrize(("limit", "again"), [("once a turn", [1]), ("the first time each turn", [])])
def test_declining_uses_up_a_first_time_but_not_a_once(limit, again):
    toy, script = Toy(), script_of(f"activate {limit}: may gain 1")
    use(toy, script, 0)
    use(toy, script, *again)
    assert toy.points[0] == len(again)


def test_a_delayed_part_waits_and_remembers_what_was_picked():
    toy = Toy()
    use(toy, script_of("activate: harm chosen enemy figure by 1, at end of turn: harm it by 2"), 5)
    release(toy, 0, 0)
    assert not toy.resolve() and toy.health[5] == 2
    for _ in range(2):
        release(toy, 0, 1)
        assert not toy.resolve() and toy.health[5] == 0


def sustain(toy, passive):
    """As a game works out afresh what its passives give."""
    expire(toy, 0, SUSTAINED, SUSTAINED)
    frame_of(passive).run_through(toy)


def test_changes_last_until_their_moment_or_while_sustained():
    toy = Toy()
    use(toy, script_of("activate: give self +1 health until end of turn, give self +10 health"))
    aura = script_of("passive if points = 0: give allied figures +100 health")
    for _ in range(2):
        sustain(toy, aura)
    assert toy.health[2] == 114
    expire(toy, 0, 0, 1)
    toy.points[0] = 1
    sustain(toy, aura)
    assert (toy.health[2], toy.health[4]) == (13, 3)


def test_abilities_that_set_each_other_off_for_ever_end_the_game():
    toy = Toy()
    use(toy, script_of("activate: echo"))
    assert toy.ending == EFFECT_LOOP


def test_a_clone_that_answers_leaves_its_original_waiting():
    toy, twin = Toy(), Toy()
    toy.queue.append(frame_of(script_of("activate: either gain 1 or gain 20")))
    toy.resolve()
    toy.copy_progress_to(twin)
    for state, answer in ((twin, 2), (toy, 1)):
        state.answer(answer)
        state.resolve()
    assert (toy.points[0], twin.points[0]) == (1, 20)


@pytest.mark.parametrize(
    ("line", "worth"),
    [
        ("activate: gain 2, harm enemy figures by 1", 20 + 3 + 5 + 7),
        ("activate: harm chosen figure by 9", 7 * 3),
        ("activate: harm random enemy figure by 3", 3 + 5 + 7),
        ("activate: either gain 2 or harm chosen enemy figure by 3, gain 1", 21 + 10),
        ("activate: may harm self by 1", 0),
        ("activate: may harm self by 1, if you do: gain 1", 10 - 2),
        ("activate: harm chosen figure by 0, harm it by 1, gain 1", 7 + 10),
        ("activate if points > 0: gain 5", 0),
        ("activate (cost: spend 1): gain 5", 0),
        ("activate: gain 1 3 times, gain 4 at end of turn", 30 + 20),
    ],
)
def test_an_ability_is_priced_with_its_owners_best_choices(line, worth):
    toy, pricer = Toy(), ToyPricer()
    assert pricer.ability(toy, frame_of(script_of(line))) == worth
    pricer.seat = 1
    assert pricer.ability(toy, frame_of(script_of(line))) == -worth
    assert toy.points == [0, 0] and set(toy.health.values()) == {3}


def test_the_meter_counts_what_happened_however_it_was_written():
    toy = Toy()
    toy.meter = meter = Meter(1, False)
    use(toy, script_of("activate: gain 1, gain 1 + 1, gain 9 if points > 50, harm random enemy figure by 9"))
    use(toy, script_of("activate: gain 4"))
    readings = [(one.kind, one.is_own, one.uses, one.per(2)) for one in meter.careers[0][0].readings]
    assert readings == [(POINTS, True, 2, 350), (HARM, False, 1, 150)]
    assert not meter.careers[1][0].readings


@pytest.mark.parametrize(
    ("line", "fault"),
    [
        ("passive: may gain 1", "a passive just holds"),
        ("activate (cost: gain 1): gain 1", "'gain' cannot be a cost. What can: spend"),
        ("activate: gain X", "X has no value"),
        ("activate if you do: gain 1", "there is none"),
    ],
)
def test_what_no_game_can_play_is_refused(line, fault):
    with pytest.raises(AbilityError, match=fault):
        script_of(line)


def test_a_late_choice_sees_the_earlier_steps_of_a_script_that_picks_first():
    toy = Toy()
    script = script_of("activate: gain 2, squander, harm chosen enemy figure by 1", picks_first=True)
    assert use(toy, script, 3, 2) == [ENEMY, [1, 2]]
    assert (toy.points[0], toy.health[3]) == (0, 2)
