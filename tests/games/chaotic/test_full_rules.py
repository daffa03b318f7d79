"""The rules with text (18 to 32), in the scene of three a side. Hero's Ember and Foe's Jab each deal 5."""

import pytest

from simcli.games.chaotic.model import terms
from simcli.kernel.outcomes import EFFECT_LOOP
from tests.games.chaotic.scenes import FIGHT, Scene, card, foe, hero, mate

ROUND = (FIGHT, "strike", "strike")
BURN = card("mugic", "on play: damage 20 to target creature", "Burn")
MEND = card("mugic", "on play: heal target creature by 20", "Mend")


def gear(*lines):
    return card("battlegear", lines, "Gear")


def striker(scene):
    return scene.state.fighter(scene.state.seat).card.name


def moves_of(scene, name):
    words = [one for one in scene.do().options() if f"move {name} " in one or one.endswith(f"with {name}")]
    return sorted(one.removeprefix(f"move {name} to ").removesuffix(f" with {name}") for one in words)


# fmt: off
ROUNDS = [
    ([hero("Fire 5")], [], {"Foe damage": 10}),
    ([hero("Fire 5", elements="air")], [], {"Foe damage": 0}),
    ([hero("Fire 5"), card("attack")], [], {}),
    ([hero("Fire 5"), card("attack", fire=0)], [], {"Foe damage": 10}),
    ([hero(["Fire 5", "Fire 10"])], [], {"Foe damage": 20, "Hero Fire X": 15}),
    ([hero("Recklessness 10")], [], {"Hero damage": 15}),
    ([hero("Intimidate Power 10")], [], {"Foe Power": -10}),
    ([hero("Intimidate Power 40")], [], {"Foe Power": -30}),
    ([hero("Exhaust Speed 10")], [], {"Hero Speed": -10}),
    ([hero("Waterproof 10")], [], {"Hero Energy": 10}),
    ([hero("Airproof 10")], [], {"Hero Energy": 0}),
    ([hero("Support Power 5")], [], {"Hero Power": 5}),  # on Foe's space it touches Mate, and not Rear
    ([hero("Support Power 5"), mate(tribe="Danian")], [], {"Hero Power": 0}),
    ([hero("Invisibility: Strike 10")], [], {"Foe damage": 15}),
    ([hero("Invisibility: Strike 10")], [foe("Invisibility: Disarm")], {}),
    ([hero("Outperform Power 5"), card("attack", ["on play if check power 50: deal 1"] * 2)], [],
     {"Foe damage": 12}),
    ([hero("Outperform Power 5"), card("attack", "on play if check power 55: deal 1")], [], {}),
    ([card("attack", "on play if challenge power 20: deal 10")], [], {"Foe damage": 15}),
    ([card("attack", "on play if challenge power 21: deal 10")], [], {}),
    ([card("attack", "on play if fail power 31: deal 10")], [], {"Foe damage": 15}),
    ([card("attack", "on play if fail power 30: deal 10")], [], {}),
    ([mate("Fluidmorph"), hero(elements="water"), card("attack", water=0)], [], {"Mate counters": 1}),
    ([mate("Fluidmorph"), card("attack", water=0)], [], {"Mate counters": 0}),
    ([gear("passive: give self +10 energy")], [], {"Hero Energy": 10}),
    ([gear("passive: give self +10 energy")], [foe("Disarm")], {"Hero Energy": 0}),
    ([card("location", "before attack damage: deal 5")], [], {"Foe damage": 10, "Hero damage": 10}),
    # Rule 26: the elements are fixed before the text, which runs from the top.
    ([card("attack", "on play: strip fire from self", fire=10)], [], {"Foe damage": 15}),
    ([card("attack", "on play: imbue self with air", air=10)], [], {}),
    ([card("attack", ["on play: give self +5 speed", "on play if check speed 55: deal 10"])], [],
     {"Foe damage": 15}),
    # Add, multiply, subtract and set, in whatever order they are written.
    ([card("attack", "on play: reduce damage by 3, multiply damage by 2, deal 5")], [], {"Foe damage": 17}),
    ([card("attack", "on play: set damage to 1, deal 20")], [], {"Foe damage": 1}),
    ([card("attack", "on play: reduce damage by 30")], [], {"Foe damage": 0}),
]
# fmt: on


@pytest.mark.parametrize(("north", "south", "changes"), ROUNDS)
def test_a_round_of_strikes(north, south, changes):
    found = Scene(*north, south=south).do(*ROUND).changes()
    wanted = {"Foe damage": 5, "Hero damage": 5} | changes
    assert {key: found.get(key, 0) for key in wanted} == wanted


def test_strike_adds_to_the_first_attack_only():
    assert Scene(hero("Strike 10")).do(*ROUND, "strike").changes()["Foe damage"] == 20


@pytest.mark.parametrize(
    ("own", "other", "leader"),
    [
        ([], [], "Foe"),
        (["Surprise"], [], "Hero"),
        (["Surprise"], ["Surprise"], "Foe"),
        (["Invisibility: Surprise"], [], "Hero"),
        (["Invisibility: Surprise"], ["Invisibility: Strike 5"], "Foe"),
        ([], ["passive: forbid self to win initiative"], "Hero"),
        ([], ["Surprise", "passive: forbid self to win initiative"], "Foe"),
        (["Intimidate Speed 5"], [], "Hero"),
    ],
)
def test_initiative_goes_to_surprise_then_against_losing_it_then_by_the_location(own, other, leader):
    scene = Scene(hero(own), card("location", initiative="speed"), south=[foe(other, speed=55)])
    assert striker(scene.do(FIGHT)) == leader


def test_battlegear_does_nothing_and_is_hidden_until_its_creature_fights():
    scene = Scene(gear("passive: give self +10 power")).do()
    assert scene.changes() == {}
    assert scene.state.view(1)["opponent"]["creatures"][0]["battlegear"] == {"name": None, "face_up": False}
    assert scene.do(FIGHT).changes() == {"Hero Power": 10}
    assert scene.state.view(1)["opponent"]["creatures"][0]["battlegear"] == {"name": "Gear", "face_up": True}


def test_a_creature_falls_when_its_energy_does_and_its_battlegear_goes_with_it():
    wither = card("attack", "on play: give foe -25 energy", base=25)
    scene = Scene(wither).do(FIGHT, "strike")
    assert scene.changes() == {"Foe gone": 1}
    assert scene.state.view(0)["opponent"]["general_discards"] == ["Foe", "Helm"]


def test_damage_and_effects_end_with_the_turn_and_counters_do_not_come_back():
    boost = card("mugic", "on play: give target creature +10 power, damage 5 to it, activate hive")
    scene = Scene(boost).do("cast Mugic with Mate", "own Hero")
    assert scene.changes() == {"Hero Power": 10, "Hero damage": 5, "Mate counters": -1, "hive": 1}
    scene = Scene(boost, card("attack", base=50)).do("with Mate", "own Hero", FIGHT, "strike", "end the turn")
    assert scene.changes() == {"Foe gone": 1, "Mate counters": -1}


def test_swift_goes_through_empty_spaces_and_range_through_creatures():
    def rear(*lines):
        return Scene(card("creature", lines, "Rear", tribe="OverWorld"))

    assert moves_of(rear("Swift 1"), "Rear") == moves_of(rear("Range"), "Rear") == []
    assert moves_of(rear("Swift 1", "Range"), "Rear") == ["attack Foe", "attack Second"]
    assert moves_of(rear("Swift 2", "Range"), "Rear") == ["attack Foe", "attack Last", "attack Second"]


def test_a_defender_may_swap_with_a_friend_that_is_attacked():
    scene = Scene(south=[card("creature", "Defender", "Last", tribe="Danian")]).do(FIGHT)
    assert list(scene.options()) == ["pass", "intercept with Last"]
    scene.do("intercept")
    assert (scene.state.defender.card.name, scene.piece("Last").space, scene.piece("Foe").space) == (
        "Last",
        4,
        5,
    )


def casters(scene):
    return [words.split(" with ")[1] for words in scene.options() if words.startswith("cast")]


def test_one_creature_of_its_tribe_pays_a_mugics_whole_cost():
    def song(**fields):
        return card("mugic", "on play: activate hive", **fields)

    friends = hero(mugic=1), mate(tribe="Danian")
    assert casters(Scene(*friends, song(tribe="Generic"))) == ["Hero", "Mate", "Rear"]
    assert casters(Scene(*friends, song(tribe="OverWorld"))) == ["Hero", "Rear"]
    assert casters(Scene(*friends, song(tribe="OverWorld", cost=2))) == ["Rear"]
    assert casters(Scene(*friends, song(cost=3))) == []
    scene = Scene(song(cost=2)).do("with Mate")
    assert scene.changes() == {"hive": 1, "Mate counters": -2}
    assert scene.state.view(0)["me"]["general_discards"] == ["Mugic"]


def test_a_minion_beside_a_chieftain_has_its_second_text_and_only_generic_mugic():
    minion = hero(["Fire 5", "Strike 20 if brainwashed"], types="Minion")
    song = card("mugic", "on play: activate hive", tribe="OverWorld")
    free, led = Scene(minion, song), Scene(minion, song, mate(types="Chieftain"))
    assert ("Hero" in casters(free), "Hero" in casters(led)) == (True, False)
    assert [scene.do(FIGHT, "strike").changes()["Foe damage"] for scene in (free, led)] == [10, 25]


def test_advanced_has_no_mugic_and_no_activated_abilities():
    cards = hero(["activate (cost 1): activate hive", "Fire 5"]), BURN
    assert Scene(*cards).state.phase == terms.RESPONDING
    scene = Scene(*cards, level="advanced")
    assert scene.state.phase == terms.MOVING
    assert scene.do(FIGHT, "strike").changes()["Foe damage"] == 10


def test_the_burst_resolves_last_in_first_out():
    # Mend resolves first, with nothing to heal.
    assert (
        Scene(BURN, south=[MEND]).do("Burn", "opposing Foe", "Mend", "own Foe").changes()["Foe damage"] == 20
    )
    # Burn resolves first, and Mend then heals it.
    scene = Scene(MEND, south=[BURN]).do("Mend", "own Hero", "Burn", "opposing Hero")
    assert "Hero damage" not in scene.changes()


def test_a_mugic_whose_target_is_gone_does_nothing_and_is_still_spent():
    boost = card("mugic", "on play: give target creature +10 energy, activate hive", "Boost")
    scene = Scene(boost, hero(energy=20), south=[BURN])
    scene.do("Boost with Mate", "own Hero", "Burn with Last", "opposing Hero")
    assert scene.changes() == {"Hero gone": 1, "Mate counters": -1, "Last counters": -1}
    assert scene.north.mugic == []


def test_an_attack_lands_after_its_striker_has_fallen():
    scene = Scene(hero(energy=20), south=[BURN]).do(FIGHT, "strike", "Burn with Last", "opposing Hero")
    assert scene.changes() == {"Hero gone": 1, "Foe damage": 5, "Last counters": -1}


def test_recklessness_comes_before_the_attack_so_both_may_fall():
    scene = Scene(hero("Recklessness 50"), south=[foe(energy=5)]).do(FIGHT, "strike")
    assert scene.changes() == {"Hero gone": 1, "Foe gone": 1}


def test_an_attack_does_not_land_if_its_strikers_fall_has_ended_the_game():
    alone = "on engagement: destroy other creatures where (not it is engaged)"
    scene = Scene(hero(["Recklessness 50", alone]), south=[foe(energy=5)]).do(FIGHT)
    scene.state.apply(scene.options()["strike with Ember"])
    assert (scene.state.winner, scene.piece("Foe").in_play) == (1, True)


@pytest.mark.parametrize(("first_response", "seats"), [("striker", [0, 1]), ("opponent", [1, 0])])
def test_who_answers_an_attack_first(first_response, seats):
    scene = Scene(BURN, south=[MEND], first_response=first_response).do(FIGHT)
    scene.state.apply(scene.options()["strike with Ember"])
    asked = []
    while scene.state.attack.is_pending:
        asked.append(scene.state.seat)
        scene.state.apply(scene.options()["pass"])
    assert asked == seats


def test_the_active_players_trigger_is_placed_first_and_so_resolves_last():
    scene = Scene(
        hero("on engagement: set speed of self to 70"), south=[foe("on engagement: set speed of foe to 10")]
    )
    assert scene.do(FIGHT).changes() == {"Hero Speed": 20}


def test_a_prohibition_beats_a_permission():
    scene = Scene(hero(["passive: allow self to move anywhere", "passive: forbid self to move"]))
    assert moves_of(scene, "Hero") == []


def test_a_mirage_stays_on_a_space_after_its_turn():
    flats = card("location", "passive if mirage: give local creatures +10 power")
    scene = Scene(flats, card("attack", base=50)).do(FIGHT)
    assert scene.changes() == {}
    scene.do("strike", "end the turn", "on space 2")
    assert scene.changes() == {"Foe gone": 1, "Mate Power": 10}


def test_a_loop_of_triggers_leaves_the_game_unfinished():
    looping = hero(["on damage taken: heal self by 5", "on healing: damage 5 to self"])
    scene = Scene(looping).do(FIGHT, "strike")
    scene.state.apply(scene.options()["strike with Jab"])
    assert scene.state.ending == EFFECT_LOOP


@pytest.mark.parametrize(
    ("north", "changes"),
    [
        ([hero("Support Power 5 if your turn")], {"Hero Power": 10}),
        ([mate("passive: grant other allied creatures (Support Power 5)")], {"Hero Power": 10}),
        (
            [hero("Surprise if self has air"), gear("Face-up", "passive: imbue self with air")],
            {"Hero Surprise": 1},
        ),
        (
            [
                hero("passive if power of self >= 60: give self +1 speed"),
                mate("passive: give creatures +10 power"),
            ],
            {"Hero Speed": 1},
        ),
    ],
)
def test_a_passive_sees_what_other_passives_give(north, changes):
    assert changes.items() <= Scene(*north).do().changes().items()


def test_what_ends_a_combat_still_sees_its_creatures():
    lines = ["on win if foe has water: give self +1 speed", "on combat end: give fighter +2 power"]
    changes = Scene(hero(lines), card("attack", base=50)).do(FIGHT, "strike").changes()
    assert changes == {"Foe gone": 1, "Hero Speed": 1, "Hero Power": 2}


def test_creatures_that_fall_together_hear_of_each_other():
    doom = card("mugic", "on play: destroy allied creatures with energy < 50")
    line = "on defeat of other allied creature: activate hive"
    for north in ([hero(line, energy=9), mate(energy=9)], [hero(energy=9), mate(line, energy=9)]):
        assert Scene(doom, *north).do("cast Mugic with Rear").changes()["hive"] == 1


def test_a_lasting_gain_owes_nothing_to_a_passing_loss():
    boost = card("mugic", "on play: give target creature +10 power until end of game")
    scene = Scene(boost, card("location", "passive: give creatures -80 power"), card("attack", base=50))
    assert scene.do("with Mate", "own Hero", FIGHT, "strike", "end the turn").changes()["Hero Power"] == 10


def test_an_attack_misses_an_enemy_that_has_fallen_and_returned():
    scene = Scene(BURN, south=[foe("on defeat: revive self", energy=20)])
    assert "Foe damage" not in scene.do(FIGHT, "strike", "Burn with Mate", "opposing Foe").changes()


def test_a_passive_notices_recklessness_before_the_attack_lands():
    scene = Scene(hero(["Recklessness 5", "Fire 10 if self is damaged"]))
    assert scene.do(FIGHT, "strike").changes()["Foe damage"] == 15
