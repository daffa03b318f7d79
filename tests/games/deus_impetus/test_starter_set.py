from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

import simcli
from simcli.games.deus_impetus.spec import SPEC
from simcli.kernel.outcomes import UNFINISHED
from tests.support import play, starter

DECKS = ("archer", "cutthroat", "sorcerer", "templar")


def test_the_pool_has_every_type_of_card_and_some_in_no_deck():
    scenario = starter("deus-impetus")
    cards = scenario.pool.values()
    assert len(cards) >= 90
    assert {card.type for card in cards} == {card_type.name for card_type in SPEC.card_types}
    assert len({training for card in cards for training in card.values("training")}) >= 4
    assert {"Bleeding", "Prone"} <= set(scenario.pool)
    assert sorted(scenario.decks) == list(DECKS)
    held = {name for deck in scenario.decks.values() for name in deck.counts()}
    assert any(card.type == "attack" and card.name not in held for card in cards)
    assert [problem for card in cards for problem in SPEC.check_card(card, scenario.pool)] == []


@pytest.mark.parametrize(("deck", "opponent"), list(combinations_with_replacement(DECKS, 2)))
def test_games_finish_and_most_end_in_a_defeat(deck, opponent):
    tally = play(starter("deus-impetus"), deck, opponent, 40, detail=False)
    assert UNFINISHED not in tally.winners
    assert Counter(ending for ending, _ in tally.endings.elements())["defeat"] > 20


@pytest.mark.parametrize(("deck", "opponent"), list(combinations(DECKS, 2)))
def test_the_heuristic_beats_random_with_either_deck(deck, opponent):
    for seat, players in enumerate([("heuristic", "random"), ("random", "heuristic")]):
        tally = play(starter("deus-impetus"), deck, opponent, 20, players, detail=False)
        assert tally.winners.count(seat) >= 17


@pytest.mark.parametrize(
    ("selector", "warnings"),
    [('tagged "fast"', 0), ('tagged "fire"', 0), ('of "Ranger"', 0), ('tagged "Arow"', 1), ('of "Rnger"', 1)],
)
def test_only_a_selector_that_matches_nothing_is_a_warning(selector, warnings):
    change = {"cards.Yew Longbow.abilities": f"passive: give allied attacks {selector} -1 cost"}
    findings = simcli.validate("deus-impetus", set=change).findings
    assert [each.level for each in findings].count("warning") == warnings
