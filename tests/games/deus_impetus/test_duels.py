from collections import Counter
from dataclasses import replace

import pytest

from simcli.analysis.experiments.swaps import Swap, swaps_of
from simcli.games.deus_impetus.spec import SPEC
from simcli.kernel.cards import Deck
from simcli.kernel.outcomes import DRAW, RUNNING, TURN_CAP, UNFINISHED
from simcli.runs.planning import matchup_job
from tests.games.deus_impetus.arena import (
    CUT,
    JUNK,
    PARRY,
    Arena,
    attack,
    card,
    champion,
    gear,
    names,
    permanent,
)
from tests.support import make_match, start, starter

FRAIL = champion("Frail", vitality=2)


def environments_drawn(games, **rules):
    places = [card(name, "environment") for name in ("Home", "Away", *"ABCDEF")]
    match = make_match(SPEC, [FRAIL, places[0]], [FRAIL, places[1]], places[2:], **rules)
    return Counter(start(match, game=game).environment.name for game in range(games))


def test_the_environment_comes_from_both_decks_and_three_more():
    # Each brought card is 1 of 5, and each of the six others 3/5 x 1/6. The margins are 4 standard errors.
    drawn = environments_drawn(1500)
    assert [drawn["Home"], drawn["Away"]] == pytest.approx([300, 300], abs=62)
    assert [drawn[name] for name in "ABCDEF"] == pytest.approx([150] * 6, abs=47)
    assert set(environments_drawn(40, extra_environments=0)) == {"Home", "Away"}


def test_the_environment_affects_both_players_and_there_may_be_none():
    arena = Arena([card("Thin Air", "environment", "passive: give self -2 maximum fatigue")])
    assert (arena.north.fatigue, arena.south.fatigue) == (4, 4)
    assert Arena().state.environment is None


def test_starting_cards_and_what_they_provide_are_in_play():
    hawk, bow = permanent("activate: draw 1", "Hawk"), gear(name="Bow", slot="weapon", reach="distant")
    scout = card("Scout", "specialisation", provides=["Hawk", "Bow"])
    arena = Arena([scout, gear(provides=["Prone"]), CUT], extra=[hawk, bow], start_distance="distant")
    assert names(arena.north.in_play) == ["North", "Scout", "Charm", "Bow", "Hawk", "Prone"]
    assert {"use Hawk", "attack with Cut", "shed Prone, spending Cut"} <= set(arena.moves())


@pytest.mark.parametrize(
    ("rules", "hand", "distance"),
    [({}, 6, "distant"), ({"hand_size": 4, "start_distance": "adjacent"}, 4, "adjacent")],
)
def test_the_opening_position(rules, hand, distance):
    view = start(make_match(SPEC, *[[FRAIL] + [JUNK] * 10] * 2, **rules)).view(0)
    assert (len(view["me"]["hand"]), view["opponent"]["cards_in_deck"]) == (hand, 10 - hand)
    assert view["distance"] == distance


def specialists(*values):
    return [card(f"Value {value}", "specialisation", value=value) for value in values]


@pytest.mark.parametrize(("move", "seat"), [("go first", 1), ("go second", 0)])
def test_the_higher_sum_of_specialisations_chooses_who_starts(move, seat):
    arena = Arena(specialists(4, 0), specialists(2, 3), forced=False)
    assert (arena.state.seat, arena.moves()) == (1, ["go first", "go second"])
    state = arena.do(move).state
    assert (state.first, state.seat, state.turn) == (seat, seat, 1)


@pytest.mark.parametrize(("values", "forced"), [((1, 3), False), ((5, 3), True)])
@pytest.mark.parametrize("first", [0, 1])
def test_a_tie_or_a_forced_start_leaves_no_choice(values, forced, first):
    match = make_match(SPEC, [FRAIL, JUNK, *specialists(4, 0)], [FRAIL, JUNK, *specialists(*values)])
    state = start(match, first=first, forced=forced)
    assert (state.first, state.seat, state.turn) == (first, first, 1)


def test_wounds_equal_to_vitality_defeat_a_champion():
    assert Arena([CUT], [champion("South", vitality=3)]).exchange().state.winner == RUNNING
    arena = Arena([CUT, card("Field", "environment")], [FRAIL]).exchange()
    assert (arena.state.winner, arena.state.ending) == (0, "defeat")
    assert (arena.counted(0, "environment_win_rate"), arena.counted(1, "environment_win_rate")) == (
        {"Field": 1},
        {},
    )
    assert arena.tally().totals[1, "environment_win_rate", "Field"] == 1


def test_healing_comes_too_late_for_a_defeated_champion():
    assert Arena([CUT], [FRAIL, gear("when wounded: heal 2")]).exchange().state.winner == 0


def test_both_defeated_at_once_is_a_draw():
    state = Arena([FRAIL, attack("Cut", "on hit: deal 2 to self")], [FRAIL]).exchange().state
    assert (state.winner, state.ending) == (DRAW, "draw")


@pytest.mark.parametrize(("vitality", "winner"), [(19, 0), (20, DRAW), (21, 1)])
def test_with_no_cards_left_the_lower_share_of_wounds_wins(vitality, winner):
    # North ends on 1 of 10, and South on 2.
    south = [attack("Jab", severity="light"), champion("South", vitality=vitality)]
    arena = Arena([CUT], south, deck=0, fill=False).exchange().end_assault()
    assert arena.exchange("Jab").state.winner == RUNNING
    state = arena.end_assault().state
    assert (state.winner, state.ending) == (winner, "draw" if winner == DRAW else "on wounds")


def test_the_turn_cap_leaves_a_game_unfinished():
    arena = Arena(max_turns=2).end_assault()
    assert arena.state.winner == RUNNING
    state = arena.end_assault().state
    assert (state.winner, state.ending, state.turn) == (UNFINISHED, TURN_CAP, 2)


def match_of(duels, results):
    """Plays duels that the starter wins (W), loses (L) or draws (D) at once; returns who started each."""
    powers = ["activate: deal 2", "activate: deal 2 to self", "activate: deal 2, deal 2 to self"]
    arena = Arena([FRAIL, gear(powers)], [FRAIL, gear(powers)], duels=duels)
    starters = []
    for result in results:
        assert (arena.state.winner, arena.north.wounds, arena.south.wounds) == (RUNNING, 0, 0)
        starters.append(arena.state.seat)
        arena.do(f"use Charm (power {'WLD'.index(result) + 1})")
    return starters, arena.state.winner, arena.state.ending


def test_a_match_is_the_best_of_its_duels_and_the_loser_starts_the_next():
    assert match_of(1, "W") == ([0], 0, "defeat")
    assert match_of(3, "WL") == ([0, 1], 0, "defeat")
    assert match_of(3, "WWL") == ([0, 1, 0], 1, "defeat")
    assert match_of(5, "LLL") == ([0, 0, 0], 1, "defeat")


def test_after_a_drawn_duel_the_other_player_starts():
    assert match_of(3, "DWD") == ([0, 1, 0], 1, "defeat")
    assert match_of(3, "DWW") == ([0, 1, 0], DRAW, "draw")


def test_an_even_number_of_duels_is_refused():
    (problem,) = SPEC.check_rules(SPEC.default_rules() | {"duels": 2})
    assert "use 1 or 3" in problem.message
    assert not list(SPEC.check_rules(SPEC.default_rules()))


MOOR, PASS, CHAPEL = "Windswept Moor", "Mountain Pass", "Ruined Chapel"


@pytest.mark.parametrize(
    ("opponents", "replacement", "changes"),
    [
        (CHAPEL, None, {(MOOR, f"Blank {MOOR}")}),
        (MOOR, None, {(MOOR, f"Blank {MOOR}"), (MOOR, MOOR)}),
        (CHAPEL, PASS, {(MOOR, PASS), (PASS, MOOR)}),
    ],
)
def test_replacing_an_environment_leaves_the_other_draws_alone(opponents, replacement, changes):
    scenario = starter("deus-impetus")
    decks = {
        name: Deck(name, scenario.decks[name].zones | {"environments": (place,)})
        for name, place in (("archer", MOOR), ("templar", opponents))
    }
    scenario = replace(scenario, decks=decks)
    swaps = swaps_of(scenario, "archer", replacement)
    swap = next(each for each in swaps if isinstance(each, Swap) and each.card.name == MOOR)
    baseline = matchup_job(scenario, "archer", "templar")
    matches = [SPEC.prepare(job.setup) for job in (baseline, swap.job(baseline, 0))]
    pairs = {tuple(start(match, game=game).environment.name for match in matches) for game in range(100)}
    assert {pair for pair in pairs if pair[0] != pair[1] or MOOR in pair} == changes


def test_the_curves_end_with_the_fatal_assault():
    # South parries one cut for 1 fatigue and falls to the next, before any assault of its own.
    arena = Arena([CUT, CUT], [FRAIL, PARRY]).exchange("Cut", "Parry").exchange()
    assert arena.recorder.samples == [[0, 24, 2], [1000, 25, 1]]


def test_the_curves_end_with_the_wounds_that_decide_a_duel_without_cards():
    arena = Arena([CUT], deck=0, fill=False).exchange().end_assault()
    assert (arena.state.ending, arena.recorder.samples) == ("on wounds", [[0, 0, 0], [200, 0, 0]])


def test_a_duel_that_ends_before_any_assault_has_a_point_for_each_deck():
    arena = Arena([FRAIL, gear("at start of duel: deal 2 to self")])
    assert [samples[::3] for samples in arena.recorder.samples] == [[1000], [0]]


@pytest.mark.parametrize("order", [1, -1])
def test_provided_immunities_and_limits_hold_in_any_order(order):
    extra = [
        permanent('Immunity "Prone"', "Ward"),
        permanent(),
        gear("passive: give allied permanents +1 limit", "Belt"),
    ]
    arena = Arena([gear(provides=["Prone", "Ward", "Stance", "Belt"][::order])], extra=extra)
    assert set(names(arena.north.in_play)) == {"North", "Charm", "Belt", "Ward", "Stance"}
