"""Rules 19 to 23 and 25, and what the recorder is told of them."""

import pytest

from simcli.games.apocalith.model import terms
from simcli.kernel.tally import DRAWN, PLAYABLE
from tests.games.apocalith.positions import (
    BITER,
    RIVAL,
    WALL,
    Position,
    attacker,
    commander,
    defender,
    technology,
)  # fmt: skip


def test_only_an_active_attacker_attacks_and_only_once():
    at = Position([(BITER, 5), (attacker("Spent"), 0), (WALL, 6)], [(RIVAL, 1), (RIVAL, 1)])
    assert at.offers("attack") == [f"attack Rival #{copy} (1/6) with Biter (5/6)" for copy in (1, 2)]
    assert at.do("attack Rival #1").offers("attack") == []


@pytest.mark.parametrize(("charge", "exposed"), [(1, False), (0, True)])
def test_the_enemys_active_units_shield_the_extractor(charge, exposed):
    at = Position([(BITER, 5), (WALL, 3)], [(RIVAL, charge)])
    assert bool(at.offers("attack Drill")) == exposed


def test_one_active_defender_may_intercept_any_number_of_attacks():
    at = Position([(BITER, 2), (BITER, 1)], [(RIVAL, 1), (WALL, 5), (defender("Ruin"), 0)])
    at.do("attack Rival (1/6) with Biter #1")
    assert (at.game.seat, at.offers()) == (
        1,
        ["let the attack reach Rival (1/6)", "intercept with Wall (5/6)"],
    )
    at.do("intercept", "attack Ruin", "intercept")
    assert (at.game.seat, at.units(at.foe)) == (0, [("Rival", 1), ("Wall", 2), ("Ruin", 0)])


@pytest.mark.parametrize(
    ("strength", "resistance", "attacker_left", "target_left", "outcome"),
    [
        (5, 3, 2, None, "destroyed"),
        (5, 0, 5, None, "destroyed"),
        (3, 3, 0, 0, "both drained"),
        (2, 5, 0, 3, "repelled"),
    ],
)
@pytest.mark.parametrize("target", [RIVAL, WALL], ids=["attacker", "defender"])
def test_combat(target, strength, resistance, attacker_left, target_left, outcome):
    at = Position([(BITER, strength)], [(target, resistance)]).do(f"attack {target.name}")
    assert at.units(at.me) == [("Biter", attacker_left)]
    assert at.units(at.foe) == ([] if target_left is None else [(target.name, target_left)])
    assert at.names(at.foe.discards) == ([target.name] if target_left is None else [])
    counts = at.tally().counts
    assert counts[0, "attacks", outcome] == counts[0, f"card_{outcome.replace(' ', '_')}", "Biter"] == 1
    assert counts[0, "charge_traded", "combats"] == min(strength, resistance)


def test_an_inactive_cards_abilities_are_off():
    abilities = ["activate: gain 1", "on extraction: gain 1", "on sighting technology: gain 1"]
    at = Position([(defender(recharge=0, abilities=abilities), 0)], hand=[technology([])])
    assert at.offers("activate") == []
    assert at.do("play").next_own_turn().me.reserve == 8 + 3


def test_a_fallen_extractor_costs_its_power_and_restarts_from_level_one():
    at = Position([], [(RIVAL, 5)], reserve=10).do("upgrade").end_turn().do("attack Derrick")
    assert at.me.reserve == 10 - 2 - 5
    assert [(piece.card.name, piece.charge) for piece in at.me.board] == [("Drill", 2)]
    assert at.units(at.foe) == [("Rival", 6 - 2)]


@pytest.mark.parametrize(("returns", "level", "reserve"), [("at_once", 1, 8), ("next_turn", 0, 5)])
def test_when_the_extractor_returns(returns, level, reserve):
    at = Position([(BITER, 5)], extractor_returns=returns).do("attack Drill")
    assert (at.foe.level, at.foe.reserve) == (level, 5)
    at.end_turn()
    assert (at.foe.level, at.foe.reserve) == (1, reserve)


def test_losing_the_extractor_can_lose_the_game():
    at = Position([(BITER, 5)], their_reserve=2).do("attack Drill")
    assert (at.game.winner, at.game.ending, at.foe.reserve) == (0, "extractor lost", 0)
    assert at.tally().counts[0, "attacks", "extractor destroyed"] == 1


def test_interceptions_are_counted_for_both_cards():
    at = Position([(BITER, 2), (BITER, 2)], [(RIVAL, 1), (WALL, 5)])
    tally = at.do("attack Rival (1/6) with Biter #1", "intercept", "attack Rival", "let").tally()
    for row in ((0, "intercepted", "combats"), (0, "card_intercepted", "Biter")):
        assert (tally.counts[row], tally.totals[row]) == (1, 2)
    assert (tally.counts[1, "card_interceptions", "Wall"], tally.counts[0, "card_attacks", "Biter"]) == (1, 2)
    assert (tally.counts[0, "card_charge_traded", "Biter"], tally.totals[0, "card_destroyed", "Biter"]) == (
        3,
        2,
    )


def test_every_flow_is_counted_under_its_own_name():
    trick = technology(
        "on play (cost 1): gain 2, steal 3, charge allied attackers 1, damage 1 to enemy extractor", cost=4
    )
    eater = attacker(most=9, abilities="Devour")
    at = Position([(eater, 5), (WALL, 6)], hand=[trick, RIVAL], reserve=20, their_reserve=20, rig_charge=4)
    at.do(
        "play Trick",
        "use",
        "upgrade",
        "attack Drill",
        "destroy own Wall",
        "play Rival",
        "end",
        "build Rival with 5",
    )
    flows = {row: count for row, count in at.tally().counts.items() if count and row[2] in terms.FLOW_NAMES}
    assert flows == {
        (0, "reserve_gained", "abilities"): 2,
        (0, "reserve_gained", "stealing"): 3,
        (0, "reserve_spent", "technologies"): 4,
        (0, "reserve_spent", "ability costs"): 1,
        (0, "reserve_spent", "upgrades"): 2,
        (0, "reserve_spent", "building"): 5,
        (0, "charge_gained", "building"): 5,
        (0, "charge_gained", "abilities"): 1,
        (0, "charge_gained", "devouring"): 1,
        (0, "charge_lost", "combat"): 1,
        (0, "charge_lost", "overflow"): 1,
        (0, "charge_lost", "leaving play"): 6,
        (1, "reserve_gained", "extraction"): 3,
        (1, "reserve_spent", "drains"): 3,
        (1, "reserve_spent", "extractor loss"): 3,
        (1, "charge_gained", "new extractors"): 2,
        (1, "charge_gained", "recharging"): 1,
        (1, "charge_lost", "damage"): 1,
        (1, "charge_lost", "combat"): 1,
    }


def test_curves_are_read_as_a_turn_begins():
    at = Position([], [(RIVAL, 3)], their_reserve=4, valley=30).end_turn()
    curves = {curve: value for seat, _result, curve, _turn, value in at.tally().curves if seat == 1}
    assert curves == {0: 4, 1: 2 + 3, 2: 30, 3: 1, 4: 1}


def test_cards_are_followed_from_drawn_to_played():
    at = Position(hand=[BITER, WALL], leader=commander("activate: gain 1")).do("play Biter").next_own_turn()
    fates = {card: fate for seat, card, fate, _result in at.tally().cards if seat == 0}
    assert [fates[card] for card in ("Filler", "Wall", "Chief", "Derrick", "Biter")] == [1, 3, 3, 3, 7]


def test_what_comes_within_reach_during_a_turn_was_playable_even_if_the_hand_is_empty():
    chief = commander("activate if hand = 0: draw 1")
    at = Position(hand=[technology("on play: gain 1")], leader=chief, reserve=2).do("play")
    assert at.offers("use") and at.offers("upgrade")
    fates = {card: fate for seat, card, fate, _result in at.do("end").tally().cards if seat == 0}
    assert fates["Chief"] == fates["Derrick"] == DRAWN | PLAYABLE
