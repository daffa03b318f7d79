"""Rules 1 to 6."""

from random import Random

import pytest

from simcli.games.apocalith.spec import SPEC
from simcli.kernel.cards import Deck
from tests.games.apocalith.positions import (
    BITER,
    RIGS,
    attacker,
    commander,
    do,
    end_turn,
    extractor,
    offers,
    opening,
)  # fmt: skip

THIRTY = [attacker(f"Unit {number}") for number in range(15) for _ in range(2)]
POOL = {card.name: card for card in (*THIRTY, BITER, *RIGS, commander([]), commander([], "Deputy"))}
NAMES = tuple(card.name for card in THIRTY)


def faults(main=NAMES, extractors=("Drill",), leaders=(), **rules):
    deck = Deck("test", {"main": main, "extractors": extractors, "commander": leaders})
    return [problem.message for problem in SPEC.check_deck(deck, POOL, SPEC.default_rules() | rules)]


def test_a_main_deck_has_thirty_cards_and_two_copies_at_most():
    assert faults() == []
    assert "29 cards" in faults(NAMES[:29])[0]
    assert faults(NAMES[:29], deck_size=29) == []
    tripled = (*NAMES[:29], "Unit 0")
    assert "3 copies of 'Unit 0'" in faults(tripled)[0]
    assert faults(tripled, max_copies=3) == []


def test_a_deck_has_different_extractors_and_one_commander_at_most():
    assert "2 copies of 'Drill'" in faults(extractors=("Drill", "Drill"))[0]
    assert "no extractor" in faults(extractors=())[0]
    assert faults(leaders=("Chief",)) == []
    assert "2 commanders" in faults(leaders=("Chief", "Deputy"))[0]


def test_a_random_deck_is_legal():
    deck = SPEC.random_deck(POOL, SPEC.default_rules(), Random(1))
    assert list(SPEC.check_deck(deck, POOL, SPEC.default_rules())) == []


def test_levels_go_by_power_and_then_by_pool_order():
    game = opening(THIRTY, [extractor("Big", 6), extractor("Zed", 2), extractor("Abe", 2)])
    assert [card.name for card in game.side(0).kit.extractors] == ["Zed", "Abe", "Big"]


@pytest.mark.parametrize(
    ("rules", "valley", "reserves", "hand"),
    [
        ({}, 50, [8, 8], 4),
        ({"valley": 20, "start_reserve": 6, "start_hand": 7}, 20, [6, 6], 7),
        ({"second_player_bonus": 3}, 50, [11, 8], 4),
    ],
)
def test_the_starting_supply_and_hands(rules, valley, reserves, hand):
    game = opening(THIRTY, first=1, **rules)
    assert game.valley == valley
    assert [side.reserve for side in (game.side(0), game.side(1))] == reserves
    assert [len(side.hand) for side in (game.side(0), game.side(1))] == [hand, hand]


def test_each_player_exchanges_once_and_sees_the_new_cards_only_afterwards():
    game = opening(THIRTY, first=1)
    side = game.side(1)
    old, coming = side.hand.copy(), side.deck[-2:]
    do(game, offers(game, "exchange")[0])
    do(game, offers(game, "exchange")[0])
    assert len(side.hand) == 2
    do(game, "keep the rest and draw 2")
    assert sorted(side.hand + side.discards) == sorted(old + coming)
    assert side.hand[2:] == coming[::-1]
    assert game.seat == 0
    do(game, "keep the hand")
    assert (game.turn, game.seat, offers(game, "exchange")) == (1, 1, [])


@pytest.mark.parametrize(
    ("rules", "reserve", "hand"),
    [({}, 8, 4), ({"first_turn_draws": True}, 8, 5), ({"first_turn_extracts": True}, 11, 4)],
)
def test_only_the_first_player_goes_without_a_draw_and_an_extraction(rules, reserve, hand):
    game = opening(THIRTY, **rules)
    do(game, "keep", "keep")
    first, second = game.side(0), game.side(1)
    assert (first.reserve, len(first.hand), second.board) == (reserve, hand, [])
    end_turn(game)
    assert (second.reserve, len(second.hand)) == (11, 5)


def test_the_first_extractor_arrives_with_its_minimum_from_the_valley():
    game = opening(THIRTY, [extractor("Drill", 3, most=5, recharge=0, least=2)])
    do(game, "keep", "keep")
    rig = game.side(0).board[0]
    assert (rig.charge, rig.active, game.valley, game.side(0).reserve) == (2, True, 48, 8)


def test_a_blank_minimum_is_the_recharge():
    game = opening([attacker(recharge=3, least=None)] * 4)
    do(game, "keep", "keep", "play", "end")
    assert offers(game, "build") == [f"build Biter with {amount}" for amount in (3, 4, 5, 6)]


@pytest.mark.parametrize(("extracts", "reserve"), [(False, 8), (True, 8 + 3 + 1 + 2)])
def test_a_skipped_extraction_sets_off_nothing(extracts, reserve):
    rig, chief = extractor("Drill", 3, abilities="on extraction: gain 1"), commander("on extraction: gain 2")
    game = opening([*THIRTY, chief], [rig], first_turn_extracts=extracts)
    do(game, "keep", "keep", *["use Chief's"] * extracts)
    assert (game.side(0).reserve, game.asking) == (reserve, None)


@pytest.mark.parametrize(("reading", "alert"), [("keep", False), ("energised", False), ("alert", True)])
def test_the_mode_of_a_player_who_starts_at_the_threshold(reading, alert):
    game = opening(THIRTY, start_reserve=5, at_threshold=reading)
    assert [side.alert for side in (game.side(0), game.side(1))] == [alert, alert]
