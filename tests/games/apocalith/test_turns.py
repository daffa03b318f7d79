"""Rules 7 to 18 and 24."""

import pytest

from simcli.kernel.outcomes import DRAW, TURN_CAP, UNFINISHED
from tests.games.apocalith.positions import (
    BITER,
    FILLER,
    RIVAL,
    UNBUILT,
    WALL,
    Position,
    attacker,
    defender,
    extractor,
    technology,
)  # fmt: skip

SLOW = attacker("Slow", most=5, recharge=2, least=2)


def test_an_empty_reserve_loses_at_once():
    at = Position(hand=[technology("on play: drain 9 from opponent, gain 5")]).do("play")
    assert (at.game.winner, at.game.ending, at.me.reserve) == (0, "drained by an effect", 8)


def test_two_reserves_emptied_together_are_a_draw():
    at = Position(hand=[technology("on play: drain 8 from each player")], their_reserve=2).do("play")
    assert (at.game.winner, at.game.ending) == (DRAW, "both reserves emptied")


@pytest.mark.parametrize(("reserve", "offered"), [(2, False), (3, True)])
def test_no_payment_may_empty_the_reserve(reserve, offered):
    tinker = defender(abilities="activate (cost 2): draw 1")
    at = Position([(tinker, 1), (SLOW, UNBUILT)], hand=[technology([], cost=2)], reserve=reserve)
    assert [bool(at.offers(move)) for move in ("play", "upgrade", "activate")] == [offered] * 3
    assert at.do("end").offers("build") == (["build Slow with 2"] if offered else [])


@pytest.mark.parametrize(
    ("rules", "from_above", "from_below"),
    [
        ({}, False, True),
        ({"at_threshold": "alert"}, True, True),
        ({"at_threshold": "energised"}, False, False),
        ({"alert_threshold": 7}, True, True),
        ({"alert_threshold": 3}, False, False),
    ],
)
def test_the_mode_at_a_reserve_of_five(rules, from_above, from_below):
    trick = technology("on play: gain 1, drain 1 from opponent")
    at = Position(hand=[trick], reserve=4, their_reserve=6, **rules).do("play")
    assert (at.foe.alert, at.me.alert) == (from_above, from_below)


def test_a_short_valley_gives_what_it_has():
    at = Position(valley=2).end_turn()
    assert (at.foe.reserve, at.foe.board[0].charge, at.game.valley) == (10, 2, 0)


@pytest.mark.parametrize(("goes", "valley", "out"), [("valley", 40 + 2 + 3 + 3, 0), ("out", 40, 8)])
def test_where_spent_apocalith_goes(goes, valley, out):
    at = Position([(BITER, 5)], [(RIVAL, 3)], spent_goes=goes).do("upgrade", "attack Rival")
    assert (at.game.valley, at.game.out) == (valley, out)


def test_a_turn_extracts_draws_and_recharges_up_to_the_maximum():
    at = Position([], [(SLOW, 1), (SLOW, 4), (SLOW, UNBUILT)]).end_turn()
    assert (at.foe.reserve, len(at.foe.hand), at.foe.board[0].charge) == (11, 1, 3)
    assert at.units(at.foe) == [("Slow", 3), ("Slow", 5), ("Slow", 0)]
    assert at.game.valley == 40 - 3 - 1 - 2 - 1


def test_an_empty_extractor_misses_the_extraction_and_then_recharges():
    at = Position(their_rig_charge=0).end_turn()
    assert (at.foe.reserve, at.foe.board[0].charge) == (8, 1)


def test_an_empty_deck_is_refilled_from_the_discards_if_there_are_any():
    at = Position(hand=[technology([])], deck=[]).next_own_turn()
    assert at.names(at.me.hand) == ["Trick"]
    at.do("play")
    assert (at.me.hand, at.names(at.me.discards)) == ([], ["Trick"])
    at.next_own_turn()
    assert (at.names(at.me.hand), at.me.discards) == (["Trick"], [])


def test_a_short_supply_recharges_the_extractor_and_then_the_oldest_unit():
    at = Position([], [(SLOW, 1), (SLOW, 1)], valley=3 + 1 + 1).end_turn()
    assert [piece.charge for piece in at.foe.board] == [3, 2, 1]


def test_recharging_from_the_reserve_is_the_owners_choice():
    at = Position([], [(SLOW, 1)], recharge_from="reserve").do("end")
    at.do("do not recharge Drill", "pay 2 to recharge Slow")
    assert (at.foe.reserve, at.game.valley) == (8 + 3 - 2, 37)
    assert [piece.charge for piece in at.foe.board] == [2, 3]


def test_recharging_never_takes_the_last_of_the_reserve():
    at = Position([], [(SLOW, 1)], their_reserve=2, their_rig_charge=0, recharge_from="reserve")
    assert at.do("end", "do not").offers("pay") == ["pay 1 to recharge Slow"]


def test_guerrilla_moves_come_in_any_order_and_an_ability_works_once_a_turn():
    miner = attacker("Miner", abilities=["activate: gain 1", "activate: draw 1"])
    at = Position([(miner, 3)], [(RIVAL, 1)], hand=[WALL, WALL])
    at.do("play", "activate Miner (3/6), ability 1", "attack Rival", "play")
    assert at.offers("activate") == ["activate Miner (2/6), ability 2 (activate: draw 1)"]
    assert len(at.next_own_turn().offers("activate")) == 2


@pytest.mark.parametrize("limit", [1, 2])
def test_technologies_are_paid_for_discarded_and_limited(limit):
    at = Position(hand=[technology([], cost=3)] * 3, technologies_per_turn=limit).do(*["play"] * limit)
    assert (at.me.reserve, at.names(at.me.discards), at.offers("play")) == (
        8 - 3 * limit,
        ["Trick"] * limit,
        [],
    )
    assert at.next_own_turn().offers("play") == ["play Trick"]


def test_a_technology_cannot_draw_itself():
    at = Position(hand=[technology("on play: draw 1")], deck=[]).do("play")
    assert at.me.hand == []


@pytest.mark.parametrize(("charge", "kept", "price"), [(2, 2, 2), (4, 3, 5)])
def test_one_upgrade_a_turn_keeps_the_charge_up_to_the_new_maximum(charge, kept, price):
    rigs = (extractor("Drill", 3), extractor("Derrick", 5, most=3), extractor("Borer", 6))
    at = Position(extractors=rigs, rig_charge=charge, upgrade_cost=price).do("upgrade")
    assert [(piece.card.name, piece.charge) for piece in at.me.board] == [("Derrick", kept)]
    assert (at.me.reserve, at.offers("upgrade")) == (8 - price, [])
    assert at.next_own_turn().me.reserve == 8 - price + 5
    assert at.do("upgrade to Borer").next_own_turn().offers("upgrade") == []


@pytest.mark.parametrize(
    ("rules", "offered"), [({}, False), ({"max_in_play": 7}, True), ({"limit_counts": "active"}, True)]
)
def test_six_cards_in_play_include_the_extractor_and_the_inactive(rules, offered):
    at = Position([(WALL, 1)] * 3 + [(WALL, 0), (WALL, UNBUILT)], [(RIVAL, 1)] * 5, hand=[BITER], **rules)
    assert bool(at.offers("play")) == offered


def test_where_only_active_cards_count_no_card_wakes_beyond_the_limit():
    at = Position([(WALL, 1), (WALL, 0), (BITER, UNBUILT)], max_in_play=2, limit_counts="active")
    assert at.do("end").game.turn == 4
    assert at.end_turn().units(at.me) == [("Wall", 2), ("Wall", 0), ("Biter", 0)]


def test_a_player_destroys_their_own_older_units_for_free():
    at = Position([(WALL, 4)], hand=[BITER]).do("play")
    assert at.offers("destroy") == ["destroy own Wall (4/6)"]
    at.do("destroy own")
    assert (at.me.reserve, at.game.valley, at.names(at.me.discards)) == (8, 44, ["Wall"])


@pytest.mark.parametrize(("rules", "amounts"), [({}, [2, 3, 4, 5]), ({"build_amount": "minimum"}, [2])])
def test_the_amounts_that_build_a_unit(rules, amounts):
    at = Position(hand=[SLOW], **rules).do("play", "end")
    assert at.offers() == ["leave Slow unbuilt", *(f"build Slow with {amount}" for amount in amounts)]


@pytest.mark.parametrize(("source", "reserve", "valley"), [("reserve", 4, 40), ("valley", 8, 36)])
def test_what_pays_for_building(source, reserve, valley):
    at = Position(hand=[SLOW, WALL], build_from=source).do(
        "play Slow", "play Wall", "end", "build Slow with 4"
    )
    assert (at.me.reserve, at.game.valley, at.units(at.me)[0]) == (reserve, valley, ("Slow", 4))


def test_an_unbuilt_unit_is_open_to_attack_shields_nothing_and_can_be_built_later():
    at = Position([], [(RIVAL, 1)], hand=[WALL]).do("play", "end", "leave")
    assert [move.split(" with")[0] for move in at.offers("attack")] == [
        "attack Drill (2/4)",
        "attack Wall (unbuilt)",
    ]
    at.end_turn().do("end", "build Wall with 2")
    assert at.units(at.me) == [("Wall", 2)]


def test_a_built_unit_shields_and_intercepts_at_once_and_attacks_on_its_owners_next_turn():
    at = Position([], [(RIVAL, 1)], hand=[BITER, WALL]).do("play Biter", "play Wall")
    assert at.offers("attack") == []
    at.do("end", "build Biter with 2", "build Wall with 3")
    assert at.offers("attack Drill") == []
    assert at.do("attack Biter", "intercept with Wall").end_turn().offers("attack")


@pytest.mark.parametrize(("when", "in_its_turn", "after_it"), [("turn_start", 2, 2), ("turn_end", 0, 2)])
def test_when_an_inactive_card_recharges(when, in_its_turn, after_it):
    at = Position([], [(SLOW, 0)], inactive_recharges=when).end_turn()
    assert (at.units(at.foe), bool(at.offers("attack"))) == ([("Slow", in_its_turn)], in_its_turn > 0)
    assert at.end_turn().units(at.foe) == [("Slow", after_it)]


@pytest.mark.parametrize(("charge", "left"), [(5, 2), (3, 0)])
def test_a_card_recharges_once_in_a_turn_at_most(charge, left):
    at = Position([(WALL, 6)], [(SLOW, charge)], inactive_recharges="turn_end").end_turn()
    assert at.do("attack Wall").end_turn().units(at.foe) == [("Slow", left)]


def test_the_turn_cap_leaves_a_game_unfinished():
    at = Position(hand=[FILLER], max_turns=4).end_turn()
    assert at.game.ending == ""
    at.end_turn()
    assert (at.game.winner, at.game.ending, at.game.turn) == (UNFINISHED, TURN_CAP, 4)


def test_a_unit_out_of_reach_can_be_built_with_what_a_younger_ones_construction_gains():
    miner = defender("Miner", abilities="on build: gain 2")
    at = Position([(SLOW, UNBUILT)], hand=[miner], reserve=2).do("play", "end", "build Miner with 1")
    assert at.offers() == ["leave Slow unbuilt", "build Slow with 2"]
    assert at.do("leave").game.turn == 4


def test_the_place_of_a_fallen_extractor_is_kept_for_it():
    trick = technology('on play: destroy allied extractor, create "Wall"')
    at = Position([(WALL, 1)], hand=[trick, BITER], max_in_play=2, extractor_returns="next_turn")
    assert (at.do("play Trick").units(at.me), at.offers("play")) == ([("Wall", 1)], [])
