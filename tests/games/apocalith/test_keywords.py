"""The rulebook's keywords."""

import pytest

from simcli.kernel.outcomes import EFFECT_LOOP, UNFINISHED
from tests.games.apocalith.positions import (
    BITER,
    FILLER,
    RIVAL,
    UNBUILT,
    WALL,
    Position,
    attacker,
    commander,
    defender,
    extractor,
    technology,
)  # fmt: skip

TITAN = attacker("Siege Titan", most=4, recharge=0)
LARVA = defender("Larva", abilities='Transformation "Siege Titan" if energised')
CATALYST = defender("Catalyst", abilities="Transformation")


def test_a_commander_has_one_use_a_turn_among_all_its_abilities():
    chief = commander(["activate: gain 2", "activate: draw 1", "on sighting technology: gain 5"])
    at = Position(hand=[technology([])], leader=chief).do("use Chief, ability 1", "play")
    assert (at.me.reserve, at.offers("use")) == (10, [])
    assert len(at.next_own_turn().offers("use")) == 2


def test_a_commanders_triggered_ability_is_optional_and_takes_the_turns_use():
    chief = commander(["on sighting technology: gain 5", "activate: gain 1"])
    used, declined = (
        Position(hand=[technology([])], leader=chief).do("play", move) for move in ("use", "decline")
    )
    assert (used.me.reserve, used.offers("use")) == (13, [])
    assert (declined.me.reserve, declined.offers("use")) == (8, ["use Chief"])


@pytest.mark.parametrize(
    ("sighted", "own_gain", "their_gain"),
    [("technology", 1, 1), ("enemy technology", 0, 1), ("allied card", 1, 0), ("unit", 0, 0)],
)
def test_sighting(sighted, own_gain, their_gain):
    scout = defender(abilities=f"on sighting {sighted}: charge self 1")
    at = Position([(scout, 1)], [(scout, 1)], hand=[technology([])]).do("play")
    assert (at.me.board[1].charge, at.foe.board[1].charge) == (1 + own_gain, 1 + their_gain)


def test_construction_triggers_when_the_card_is_built_and_not_when_played():
    at = Position(hand=[attacker(abilities="on build: draw 1")]).do("play", "end")
    assert at.me.hand == []
    assert at.names(at.do("build Biter with 1").me.hand) == ["Filler"]


def test_an_extractor_is_built_when_it_comes_into_play():
    rigs = (extractor("Drill", 3), extractor("Derrick", 4, abilities="on build: draw 2"))
    assert len(Position(extractors=rigs).do("upgrade").me.hand) == 2


@pytest.mark.parametrize(("reserve", "drained"), [(4, 2), (6, 0)])
def test_attack_triggers_before_the_interception(reserve, drained):
    zealot = attacker(abilities="on attack if alert: drain 2 from opponent")
    at = Position([(zealot, 3)], [(RIVAL, 1), (WALL, 5)], reserve=reserve).do("attack Rival")
    assert (at.foe.reserve, len(at.offers("intercept"))) == (8 - drained, 1)


@pytest.mark.parametrize("action", ["destroy target", "damage 9 to self", "destroy self", "steal 8"])
def test_an_attack_that_loses_a_card_or_ends_the_game_has_no_combat(action):
    at = Position([(attacker(abilities=f"on attack: {action}"), 3)], [(RIVAL, 1), (WALL, 5)]).do(
        "attack Rival"
    )
    tally = at.tally()
    assert (tally.counts[0, "attacks", "called off"], tally.totals[0, "intercepted", "combats"]) == (1, 0)


@pytest.mark.parametrize(("resistance", "gain"), [(2, 2), (3, 0)])
def test_destruction(resistance, gain):
    at = Position([(attacker(abilities="on destruction: gain 2"), 3)], [(RIVAL, resistance)]).do(
        "attack Rival"
    )
    assert at.me.reserve == 8 + gain


@pytest.mark.parametrize(("strength", "their_gain"), [(2, 1), (3, 1), (4, 0)])
def test_survivor_triggers_on_either_side_even_at_no_charge(strength, their_gain):
    veteran = attacker(abilities="on survival: gain 1")
    at = Position([(veteran, strength)], [(veteran, 3)]).do("attack Biter")
    assert (at.me.reserve, at.foe.reserve) == (9, 8 + their_gain)


def test_extraction_triggers_on_its_owners_turn_only():
    well = defender(abilities="on extraction: gain 2")
    at = Position([(well, 1)], [(well, 1)]).end_turn()
    assert (at.me.reserve, at.foe.reserve) == (8, 8 + 3 + 2)


@pytest.mark.parametrize(
    ("clause", "resistance", "again"),
    [
        ("", 0, True),
        (" if dealt damage", 1, True),
        (" if dealt damage", 0, False),
        (" if destroyed", 0, True),
    ],
)
def test_frenzy_gives_one_more_attack_if_its_clause_holds(clause, resistance, again):
    at = Position([(attacker(abilities=f"Frenzy{clause}"), 6)], [(RIVAL, resistance), (attacker("Next"), 1)])
    assert bool(at.do("attack Rival").offers("attack")) == again
    if again:
        assert at.do("attack Next").offers("attack") == []


def test_frenzys_cost_is_paid_for_the_second_attack_only():
    at = Position([(attacker(abilities="Frenzy (cost 3)"), 6)], [(RIVAL, 1)])
    assert at.do("attack Rival").me.reserve == 8
    assert at.do("attack Drill").me.reserve == 5


def test_devour_takes_the_charge_that_its_victim_had():
    at = Position([(attacker(abilities="Devour"), 5)], [(RIVAL, 3)]).do("attack Rival")
    assert (at.units(at.me), at.game.valley) == ([("Biter", 5 - 3 + 3)], 40 + 3)


def test_devour_stops_at_the_maximum():
    at = Position([(attacker(abilities=["Devour", "Execution"]), 5)], [(WALL, 4)]).do("execute")
    assert (at.units(at.me), at.game.valley) == ([("Biter", 6)], 40 + 3)


def test_execution_destroys_a_defender_with_no_combat_and_no_interception():
    headsman = attacker(
        abilities=["Execution if charge of target <= 4", "on destruction: gain 1", "on survival: gain 5"]
    )
    at = Position([(headsman, 1)], [(RIVAL, 1), (WALL, 4), (defender("Keep"), 5)])
    assert at.offers("execute") == ["execute Wall (4/6) with Biter (1/6)"]
    at.do("execute")
    assert (at.units(at.me), at.units(at.foe)) == ([("Biter", 1)], [("Rival", 1), ("Keep", 5)])
    assert (at.me.reserve, at.game.seat, at.offers("attack")) == (9, 0, [])
    assert at.tally().counts[0, "attacks", "executed"] == 1


@pytest.mark.parametrize(
    ("ally", "enemy", "scope", "holds"),
    [
        ("Spark DRONE", "Rock", "own", True),
        ("Drones", "Rock", "own", False),
        ("Rock", "Spark Drone", "own", False),
        ("Rock", "Spark Drone", "any", True),
    ],
)
def test_companion_is_a_whole_word_in_another_cards_name(ally, enemy, scope, holds):
    text = 'activate (cost 2) if companion "Drone": damage 2 to chosen enemy unit'
    mine = [(defender("Gun Drone", abilities=text), 1), (defender(ally), 1)]
    at = Position(mine, [(attacker(enemy), 5)], companion_scope=scope)
    assert bool(at.offers("activate")) == holds
    if holds:
        at.do("activate", "aim")
        assert (at.me.reserve, at.units(at.foe)) == (6, [(enemy, 3)])


@pytest.mark.parametrize("wanted", ["defender", 'for "Wall"', 'card named "wall"'])
def test_search_discards_until_it_finds_the_card(wanted):
    at = Position(hand=[technology(f"on play: search {wanted}")], deck=[RIVAL, WALL, BITER, FILLER]).do(
        "play"
    )
    assert [at.names(pile) for pile in (at.me.hand, at.me.deck)] == [["Wall"], ["Rival"]]
    assert at.names(at.me.discards) == ["Filler", "Biter", "Trick"]


def test_search_makes_one_pass_at_most():
    at = Position([(WALL, 1)], hand=[technology("on play: search defender")], deck=[BITER])
    at.do("destroy own", "play")
    assert (at.me.hand, at.names(at.me.discards)) == ([], ["Wall", "Biter", "Trick"])


@pytest.mark.parametrize(("answer", "reserve", "cards"), [("use", 6, 1), ("decline", 8, 0)])
def test_a_cost_is_optional_even_on_the_opponents_turn(answer, reserve, cards):
    spy = defender(abilities="on sighting enemy unit (cost 2): draw 1")
    at = Position([], [(spy, 1)], hand=[BITER]).do("play")
    assert at.game.seat == 1
    at.do(answer)
    assert (at.foe.reserve, len(at.foe.hand), at.game.seat) == (reserve, cards, 0)


def test_clone_makes_an_unbuilt_token_that_cannot_clone_and_vanishes():
    at = Position([(attacker(abilities="on extraction: clone"), 6)]).next_own_turn()
    assert at.units(at.me) == [("Biter", 6), ("Biter", 0)]
    at.do("end", "build Biter #2 with 1").end_turn()
    assert len(at.units(at.me)) == 3
    assert at.do("destroy own Biter #2").me.discards == []


def test_clone_needs_room():
    at = Position([(attacker(abilities="on extraction: clone"), 6)], max_in_play=2).next_own_turn()
    assert len(at.units(at.me)) == 1


@pytest.mark.parametrize(
    ("ally", "reserve", "offered"),
    [(CATALYST, 8, True), (CATALYST, 4, False), (WALL, 8, False), (LARVA, 8, False)],
)
def test_transformation_needs_its_condition_and_an_ally_with_none(ally, reserve, offered):
    at = Position([(LARVA, 2), (ally, 1)], extra=[TITAN], reserve=reserve)
    assert bool(at.offers("transform")) == offered


def test_a_card_does_not_enable_its_own_transformation():
    grub = defender("Grub", abilities='Transformation "Siege Titan"')
    assert Position([(grub, 2)], extra=[TITAN]).offers("transform") == []
    assert len(Position([(grub, 2), (grub, 2)], extra=[TITAN]).offers("transform")) == 2


def test_a_transforming_card_is_inactive_holds_its_charge_and_changes_after_the_next_recharge():
    at = Position([(LARVA, 6), (CATALYST, UNBUILT)], [(attacker("Rival", most=2), 2)], extra=[TITAN])
    at.do("transform").end_turn()
    assert at.offers("attack Drill")
    at.do("attack Larva")
    assert at.units(at.me)[0] == ("Larva", 4)
    at.end_turn()
    # It recharged to 5 as a Larva, and a Titan holds 4.
    assert at.units(at.me)[0] == ("Siege Titan", 4)
    assert at.offers("attack")
    assert at.names(at.do("destroy own Siege").me.discards) == ["Larva"]


def test_abilities_that_feed_each_other_leave_the_game_unfinished():
    rigs = [extractor("Drill", 0, abilities="on build: destroy enemy extractor")]
    at = Position([(BITER, 5)], extractors=rigs).do("attack Drill")
    assert (at.game.winner, at.game.ending) == (UNFINISHED, EFFECT_LOOP)


@pytest.mark.parametrize("action", ["damage 9 to enemy defenders", "destroy enemy defenders"])
def test_a_sighting_resolves_though_the_technology_emptied_or_destroyed_its_card(action):
    scout = defender(abilities="on sighting technology: gain 2")
    assert Position([], [(scout, 1)], hand=[technology(f"on play: {action}")]).do("play").foe.reserve == 10


def test_upgrading_an_empty_extractor_sets_off_no_construction():
    rigs = (extractor("Drill", 3), extractor("Derrick", 4, abilities="on build: draw 2"))
    assert Position(extractors=rigs, rig_charge=0).do("upgrade").me.hand == []


def test_search_goes_through_the_discards_if_the_deck_is_empty():
    at = Position([(WALL, 1)], hand=[technology("on play: search defender")], deck=[])
    assert at.names(at.do("destroy own", "play").me.hand) == ["Wall"]


@pytest.mark.parametrize(("reserve", "left"), [(5, None), (6, 1)])
def test_a_second_execution_must_pay_for_frenzy_too_and_leave_a_reserve(reserve, left):
    headsman = attacker(abilities=["Execution (cost 1)", "Frenzy (cost 3)"])
    at = Position([(headsman, 1)], [(WALL, 4), (defender("Keep"), 5)], reserve=reserve).do("execute Wall")
    assert (at.do("execute").me.reserve if at.offers("execute") else None) == left


def test_a_transformation_is_paid_for_and_turns_off_survivor():
    grub = defender("Grub", abilities=['Transformation "Siege Titan" (cost 3)', "on survival: gain 1"])
    at = Position([(grub, 6), (CATALYST, UNBUILT)], [(RIVAL, 1)], extra=[TITAN]).do("transform")
    assert at.end_turn().do("attack Grub").me.reserve == 8 - 3
