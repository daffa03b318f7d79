"""Rules 1 to 6: decks, the draft, the mulligan and the end of the game."""

from random import Random

import pytest

from simcli.games.champions.model import terms
from simcli.games.champions.spec import SPEC
from simcli.kernel.cards import Deck
from simcli.kernel.outcomes import DRAW, TURN_CAP, UNFINISHED
from tests.games.champions.table import Duel, champion, item, servant, spell
from tests.support import make_match, start, starter

TEAM = [champion(name, faction="Overlords") for name in "ABC"]


def problems(main, roster=TEAM, **rules):
    pool = {card.name: card for card in [*roster, *main]}
    zones = {"champions": tuple(card.name for card in roster), "main": tuple(card.name for card in main)}
    rules = SPEC.default_rules() | {"deck_size": len(main)} | rules
    return " ".join(problem.message for problem in SPEC.check_deck(Deck("d", zones), pool, rules))


def test_a_deck_has_its_size_and_its_copy_limits():
    assert problems([servant("S")] * 3) == ""
    assert "needs exactly 40" in problems([servant("S")] * 3, deck_size=40)
    assert "limit is 3" in problems([servant("S")] * 4)
    assert problems([servant("S")] * 4, max_copies=4) == ""
    assert "limit is 1" in problems([spell("S", "draw 1", arcane=True)] * 2)
    assert "limit is 1" in problems([item("I", artifact=True)] * 2)


def test_a_short_roster_a_repeated_champion_and_a_conjured_servant_are_refused():
    assert "2 of the 3 champions" in problems([], roster=TEAM[:2])
    assert "limit is 1" in problems([], roster=[*TEAM, TEAM[0]])
    assert "only be summoned" in problems([servant("Imp", abilities="Conjured")])


def test_a_card_that_no_champion_can_use_and_a_misspelt_alliance_are_reported():
    holy = [servant("S", faction="Kongregacja")]
    assert "no champion of the roster can use 'S'" in problems(holy)
    assert problems(holy, alliances="Władcy + congregation") == ""
    assert "'overlard', which is no faction" in problems([], alliances="Overlard+Congregation")


@pytest.mark.parametrize("text", ["Overlords", "A+B+C", "A+", "A+A", "A+B,"])
def test_alliances_must_be_pairs(text):
    assert [problem.field for problem in SPEC.check_rules(SPEC.default_rules() | {"alliances": text})] == [
        "alliances"
    ]


def test_a_random_deck_is_legal_and_of_one_faction():
    scenario = starter("champions")
    for seed in range(10):
        deck = SPEC.random_deck(scenario.pool, scenario.rules, Random(seed))
        assert [p for p in SPEC.check_deck(deck, scenario.pool, scenario.rules) if not p.warning] == []
        factions = {scenario.pool[name].text("faction") for name in deck.zones["champions"]}
        assert len(factions - {""}) == 1 or "" in factions


def drafting(north, south, first=0, main=(), **rules):
    rosters = [[champion(name) for name in names] for names in (north, south)]
    return start(make_match(SPEC, [*rosters[0], *main], rosters[1], **rules), first=first)


def offered(state):
    return [state.describe(action) for action in state.legal_actions()]


def say(state, *moves):
    seats = []
    for move in moves:
        seats.append(state.seat)
        state.apply(state.legal_actions()[offered(state).index(move)])
    return seats


@pytest.mark.parametrize("first", [0, 1])
def test_six_bans_and_three_picks_each_are_taken_in_turns(first):
    state = drafting("ABCDEFGHIJ", "ABCDEFGHIJ", first)
    assert offered(state) == [f"ban {name}" for name in "ABCDEFGHIJ"]
    seats = say(state, *(f"ban {name}" for name in "ABCDEF"))
    assert offered(state) == [f"pick {name}" for name in "GHIJ"]
    seats += say(state, *(f"pick {name}" for name in "GGHHIJ"))
    assert seats == [first, 1 - first] * 6
    assert (state.turn, state.priority) == (1, first)
    assert [unit.card.name for unit in state.sides[first].field] == ["G", "H", "I"]


def test_no_ban_leaves_a_roster_short_and_then_banning_ends():
    state = drafting("ABC", "CDEF")
    assert offered(state) == ["ban D", "ban E", "ban F"]
    say(state, "ban D")
    assert offered(state) == ["pick A", "pick B", "pick C"]


def test_the_numbers_of_bans_and_champions_are_parameters():
    state = drafting("ABC", "DEF", bans=1, champions=1)
    say(state, "ban D", "pick A", "pick E")
    assert state.turn == 1


@pytest.mark.parametrize(("rules", "held", "returned"), [({}, 5, 3), ({"hand_size": 7, "mulligan": 1}, 7, 1)])
def test_the_mulligan_shuffles_cards_back_once_and_redraws(rules, held, returned):
    main = [servant(f"S{number}") for number in range(30)]
    state = drafting("A", "B", main=main, champions=1, **rules)
    say(state, "pick A", "pick B")
    before = list(state.sides[0].hand)
    assert len(before) == held
    for _ in range(returned):
        assert state.phase == terms.MULLIGAN
        state.apply(state.legal_actions()[1])
    assert state.turn == 1
    assert state.sides[0].hand[: held - returned] == before[returned:]
    assert len(state.sides[0].hand) == held + 1


def test_each_turn_draws_one_card_and_an_empty_stack_draws_nothing():
    duel = Duel(stack=[servant("A"), servant("B")])
    assert duel.zone("hand") == ["A"]
    assert duel.finish_turn().zone("hand") == duel.finish_turn().zone("hand") == ["A", "B"]


def test_a_card_with_no_health_goes_to_the_abyss_at_once():
    duel = Duel(south=[servant("Foe", 4, 3)], hand=[spell("Bolt", "damage 3 to enemy servants")]).cast("Bolt")
    assert (duel.zone("abyss", 1), duel.zone("abyss", 0)) == (["Foe"], ["Bolt"])


@pytest.mark.parametrize(
    ("steps", "winner", "ending"),
    [
        ("damage 10 to enemy champions", 0, "last champion fallen"),
        ("damage 10 to allied champions", 1, "last champion fallen"),
        ("damage 10 to all champions", DRAW, "draw"),
        ("win", 0, "a card's win condition"),
    ],
)
def test_how_a_game_ends(steps, winner, ending):
    state = Duel(hand=[spell("End", steps)]).cast("End").state
    assert (state.winner, state.ending) == (winner, ending)


def test_the_turn_cap_and_a_loop_of_effects_leave_a_game_unfinished():
    state = Duel(max_turns=2).finish_turn().finish_turn().state
    assert (state.winner, state.ending, state.turn) == (UNFINISHED, TURN_CAP, 2)
    phoenix = servant("Phoenix", abilities=["on arrival: destroy self", 'on death: summon "Phoenix"'])
    state = Duel(hand=[phoenix]).do("recruit Phoenix under North").state
    assert (state.winner, state.ending) == (UNFINISHED, "unfinished: loop of effects")
