"""Each card of the cookbook does what its printed text says."""

import re
from pathlib import Path

import pytest
import yaml

from simcli.games.champions.model import terms
from simcli.games.champions.spec import SPEC
from simcli.inputs.card_values import build_card
from tests.games.champions.table import Duel, champion, item, lasting, rng, servant, spell

ROOT = Path(__file__).parents[3]
ENTRIES = yaml.safe_load((ROOT / "scenarios/cookbook/champions.yaml").read_text())["cards"]
BOOK = {entry["name"]: build_card(SPEC, entry) for entry in ENTRIES}
CARDS = [servant(letter, cost=9) for letter in "ABCDEF"]
FOE, OWN = servant("Foe", 4, 3), servant("Own", 4, 3)
OUCH = spell("Ouch", "damage 6 to caster")


def bolt(amount, name="Bolt", cost=0):
    return spell(name, f"damage {amount} to chosen unit", cost)


def holding(name, north=(), south=(), also=(), **more):
    return Duel(north, south, [BOOK[name], *also], extra=[BOOK["Piglet"]], **more)


def test_every_card_is_tested_here_and_shown_in_the_manual():
    tests, page = Path(__file__).read_text(), (ROOT / "docs/games/champions.md").read_text()
    assert [name for name in BOOK if not re.search(f'"{re.escape(name)}"', tests)] == []
    lines = [line for entry in ENTRIES for line in (entry["text"], *entry["abilities"])]
    assert [line for line in lines if line not in page] == []


def test_auras():
    duel = Duel([BOOK["Prior Edda"], OWN], [FOE])
    assert [duel[name].health for name in ("Own", "Foe", "Prior Edda")] == [4, 3, 10]
    duel = holding("Litany of Steel", [OWN, servant("Nun", faction="Congregation")]).cast("Litany of Steel")
    assert [duel["Own"].strength, duel["Nun"].strength] == [4, 5]
    assert [duel.finish_turn()["Nun"].strength for _turn in range(2)] == [5, 4]


@pytest.mark.parametrize("name", ["Rust", "Enfeeble"])
def test_a_change_lasts_two_turns(name):
    duel = holding(name, south=[champion("South", strength=3)]).cast(name, "South")
    assert [duel["South"].strength, *(duel.finish_turn()["South"].strength for _turn in range(2))] == [
        1,
        1,
        3,
    ]


def test_a_change_waits_for_the_next_attack_and_ends_with_it():
    duel = holding("Whetstone", [OWN]).cast("Whetstone", "Own").finish_turn().finish_turn()
    duel.do("attack South with Own").finish_turn()
    assert (duel["South"].damage, duel["Own"].strength) == (4 + 3 + 1 - 2, 4)


def test_only_the_first_spell_of_each_turn_is_cheaper():
    duel = Duel([BOOK["Magister Oum"]], hand=[bolt(1, name, 1) for name in "XYZ"], ap_regeneration=0)
    assert [duel.cast(name, "South", by="Magister Oum")["Magister Oum"].ap for name in "XY"] == [3, 2]
    assert duel.finish_turn().cast("Z", "South", by="Magister Oum")["Magister Oum"].ap == 2


def test_a_passive_has_one_branch_or_the_other():
    duel = Duel([BOOK["Cornered Wolf"]], hand=[bolt(1)])

    def wolf():
        seen = duel.state.view(0)["you"]["units"][1]
        return seen["strength"], seen["keywords"]

    assert wolf() == (4, ["Guard"])
    duel.cast("Bolt", "Cornered Wolf")
    assert wolf() == (6, [])


def test_choose_one_offers_only_the_choices_that_have_a_target():
    duel = holding("Crossroads", stack=CARDS).cast("Crossroads")
    assert duel.moves() == ["choose draw 2 for Crossroads"]
    assert duel.do(*duel.moves()).zone("hand") == ["A", "B", "C"]
    duel = holding("Crossroads", south=[FOE], stack=CARDS)
    duel.cast("Crossroads", "damage 3 to chosen enemy servant", "Foe")
    assert (duel.zone("hand"), duel.zone("abyss", 1)) == (["A"], ["Foe"])


@pytest.mark.parametrize(("health", "hand"), [(2, ["A", "B"]), (3, ["A"])])
def test_if_it_dies(health, hand):
    duel = holding("Forked Bolt", south=[servant("Foe", 4, health)], stack=CARDS)
    assert duel.cast("Forked Bolt", "Foe").zone("hand") == hand


@pytest.mark.parametrize(
    ("stack", "answers", "hand"),
    [(CARDS, ["discard 1", "A"], ["B", "C"]), (CARDS, ["nothing"], ["A"]), ([], ["discard 1"], [])],
)
def test_if_you_do(stack, answers, hand):
    duel = holding("Pawnbroker", stack=stack).do("recruit Pawnbroker under North")
    assert duel.do(*(f"choose {answer} for Pawnbroker" for answer in answers)).zone("hand") == hand


def test_for_each():
    duel = holding("Muster Roll", [OWN, OWN], [FOE], [OUCH]).cast("Ouch")
    assert duel.cast("Muster Roll", "North")["North"].damage == 6 - 2 * 2


def test_tokens_can_fight_at_once():
    duel = holding("Brood Sow").do("recruit Brood Sow under North").to(terms.ATTACK, seat=0)
    assert duel.in_play() == ["North", "Brood Sow", "Piglet", "Piglet"]
    assert "attack South with Piglet" in duel.moves()


def test_a_delay_remembers_it_and_the_spell_goes_to_the_abyss_once():
    duel = holding("Borrowed Time").cast("Borrowed Time").do("attack South with Piglet").finish_turn()
    assert (duel["South"].damage, duel.in_play(), duel.zone("abyss")) == (5, ["North"], ["Borrowed Time"])


def test_a_delay_falls_on_the_cards_as_they_then_stand():
    duel = holding("Falling Star", south=[servant("Foe", 4, 9)]).cast("Falling Star")
    assert duel["Foe"].damage == 0
    assert [duel.finish_turn()["Foe"].damage for _turn in range(2)] == [3, 3]


def test_a_sacrifice_as_a_cost():
    use = f"use Altar Keeper: {BOOK['Altar Keeper'].abilities[0].text}"
    duel = Duel([BOOK["Altar Keeper"], OWN]).do(use, "choose Own for Altar Keeper")
    duel.do("choose South for Altar Keeper").to(terms.ATTACK)
    assert (duel["South"].damage, duel["Altar Keeper"].ap, duel.zone("abyss")) == (2, 2, ["Own"])
    assert Duel([BOOK["Altar Keeper"]]).state.phase == terms.ATTACK


def test_a_spell_cannot_be_its_own_discard():
    assert holding("Desperate Bargain", south=[FOE], also=CARDS[:1]).state.phase == terms.ATTACK
    duel = holding("Desperate Bargain", south=[FOE], also=CARDS[:3])
    duel.cast("Desperate Bargain", "Foe", "C", "A")
    assert (duel.zone("hand"), duel.zone("abyss", 1)) == (["B"], ["Foe"])


@pytest.mark.parametrize(("answer", "points", "damage"), [(0, 3, 0), (1, 2, 4)])
def test_a_triggers_cost_is_optional(answer, points, damage):
    duel = Duel([BOOK["Tithe Knight"]], [servant("Foe", 1, 9)], ap_regeneration=0)
    duel.do("attack South with Tithe Knight")
    duel.do("attack North with Foe").until(lambda: duel.state.asking is not None)
    duel.do(duel.moves()[answer], "block Tithe Knight with Foe").finish_turn()
    assert (duel["North"].ap, duel["South"].damage) == (points, damage)


def test_an_item_that_is_used_up_leaves_its_twin():
    duel = holding("Phial of Mending", also=[BOOK["Phial of Mending"], OUCH])
    duel.do(*["equip Phial of Mending on North"] * 2).cast("Ouch")
    duel.do("use North: activate (cost: discard this): heal bearer (copy 2)")
    assert (duel["North"].damage, len(duel.state.sides[0].attached)) == (0, 1)


def test_x_is_what_is_left_after_the_cards_own_cost():
    duel = holding("Torrent").cast("Torrent")
    assert duel.moves() == ["choose X = 1 for Torrent", "choose X = 2 for Torrent"]
    duel.do("choose X = 2 for Torrent", "choose South for Torrent")
    assert (duel["South"].damage, duel["North"].ap) == (2, 0)
    assert holding("Torrent", [champion("North", ap=1)]).state.phase == terms.ATTACK


def test_once_a_game_and_a_bound():
    duel = Duel([BOOK["Last Word"]], [FOE, servant("Big", 5), servant("Small", 1)])
    duel.do(f"use Last Word: {BOOK['Last Word'].abilities[0].text}")
    assert duel.moves() == ["choose Foe for Last Word", "choose Small for Last Word"]
    duel.do("choose Foe for Last Word").finish_turn()
    assert (duel.in_play(1), duel.state.phase) == (["South", "Big", "Small"], terms.ATTACK)


def test_the_first_time_each_turn():
    north = [BOOK["Gravedigger"], *(servant(name) for name in "XYZ")]
    duel = Duel(north, hand=[bolt(9)] * 3, stack=CARDS).cast("Bolt", "X").cast("Bolt", "Y")
    assert duel.zone("hand") == ["Bolt", "A", "B"]
    assert duel.finish_turn().cast("Bolt", "Z").zone("hand") == ["A", "B", "C", "D"]


def test_a_dead_servant_still_knows_its_commander():
    duel = Duel([BOOK["Faithful Squire"]], hand=[OUCH, bolt(1)]).cast("Ouch")
    assert duel.cast("Bolt", "Faithful Squire")["North"].damage == 4


def test_the_arrival_of_another():
    duel = holding("Drill Sergeant", also=[OWN], enemy_hand=[FOE], recruits_per_turn=2)
    duel.do("recruit Drill Sergeant under North", "recruit Own under North", "recruit Foe under South")
    assert [duel.to(terms.ATTACK)[name].strength for name in ("Drill Sergeant", "Own", "Foe")] == [3, 5, 4]


def test_dealing_damage_gives_its_amount():
    duel = holding("Leech Knife", [champion("North", strength=4)], also=[OUCH], healing="none")
    duel.do("equip Leech Knife on North").cast("Ouch").do("attack South with North").finish_turn()
    assert (duel["South"].damage, duel["North"].damage) == (4, 6 - 4)


def test_being_damaged_names_the_striker_or_the_caster():
    duel = Duel([servant("Own", 4, 9)], [BOOK["Thornback"]], [bolt(2)], healing="none")
    duel.cast("Bolt", "Thornback").do("attack Thornback with Own").finish_turn()
    assert [duel[name].damage for name in ("North", "Own", "Thornback")] == [2, 3, 5]


def test_being_blocked():
    duel = Duel([BOOK["Pit Fighter"]], [servant("Foe", 6, 9)], healing="none")
    duel.do("attack South with Pit Fighter", "attack North with Foe", "block Pit Fighter with Foe")
    assert duel.finish_turn()["Foe"].damage == 1


@pytest.mark.parametrize(("cure", "lives"), [("draw 0", False), ("purge curses", True)])
def test_expiry_is_not_removal(cure, lives):
    duel = holding("Slow Venom", south=[FOE], enemy_hand=[spell("Cure", cure)]).cast("Slow Venom", "Foe")
    assert duel.cast("Cure", by="South").finish_turn()["Foe"].alive
    assert duel.finish_turn()["Foe"].alive == lives


def test_two_copies_on_one_bearer_keep_their_own_counters():
    duel = holding("Powder Keg", south=[servant("Foe", 4, 9)], also=[BOOK["Powder Keg"]])
    duel.do("equip Powder Keg on North").finish_turn().do("equip Powder Keg on North")
    assert [duel.finish_turn()["Foe"].damage for _turn in range(3)] == [2, 4, 4]
    assert duel.zone("abyss") == ["Powder Keg"] * 2


def test_a_shield_returns_each_turn():
    duel = Duel(south=[BOOK["Aegis Drone"]], hand=[bolt(5), bolt(1, "Dart"), bolt(5)])
    duel.cast("Bolt", "Aegis Drone").cast("Dart", "Aegis Drone").finish_turn()
    assert duel.cast("Bolt", "Aegis Drone")["Aegis Drone"].damage == 1


def test_prevention_is_used_up_by_magic_and_by_blows():
    duel = holding("Ward of Glass", south=[FOE], also=[bolt(2)]).cast("Ward of Glass", "North")
    duel.cast("Bolt", "North").do("attack North with Foe").finish_turn()
    assert duel["North"].damage == 2 + (4 + 1 - 2) - 3


def test_armour_comes_off_each_damage():
    duel = holding("Tower Shield", south=[FOE, FOE], also=[bolt(2)]).do("equip Tower Shield on North")
    duel.cast("Bolt", "North").do(*["attack North with Foe"] * 2).finish_turn()
    assert duel["North"].damage == 1 + 2 + 2


def test_protection_from_being_chosen_or_attacked():
    duel = holding("Veil", [OWN], enemy_hand=[bolt(1)]).do("cast Veil with North", "choose Own for Veil")
    assert duel.cast("Bolt", by="South").moves() == ["choose South for Bolt", "choose North for Bolt"]
    assert duel.to(terms.ATTACK, seat=1).moves() == ["hold South back", "attack North with South"]
    duel = Duel([BOOK["Gate Ogre"], OWN]).to(terms.ATTACK, seat=1)
    assert duel.moves() == ["hold South back", "attack Gate Ogre with South"]


def test_a_frozen_card_misses_one_untapping():
    duel = holding("Hoarfrost", south=[FOE]).cast("Hoarfrost", "Foe")
    assert [duel["Foe"].tapped, *(duel.finish_turn()["Foe"].tapped for _turn in range(2))] == [
        True,
        True,
        False,
    ]


def test_a_removed_keyword_comes_back():
    duel = holding("Sunder", south=[servant("Foe", 4, 3, "Indestructible")], also=[bolt(9)])
    assert duel.cast("Sunder", "Foe").finish_turn().cast("Bolt", "Foe")["Foe"].damage == 2


def test_silence_stops_keywords_passives_and_triggers():
    lines = ["Indestructible", "passive: give enemy units -1 strength", "on death: win"]
    duel = holding("Hush", south=[servant("Foe", 4, 3, lines)], also=[bolt(9)])
    assert [duel["North"].strength, duel.cast("Hush", "Foe")["North"].strength] == [1, 2]
    assert duel.cast("Bolt", "Foe").finish_turn().zone("abyss", 1) == ["Foe"]
    assert duel.state.turn == 2


def test_resurrection():
    duel = holding("Rise Again", [OWN], also=[bolt(9)]).cast("Bolt", "Own")
    assert duel.cast("Rise Again", "Own in the Abyss").in_play() == ["North", "Own"]


@pytest.mark.parametrize(("name", "zone"), [("Undertow", "hand"), ("Oubliette", "banished")])
def test_leaving_play_is_no_death(name, zone):
    foe = servant("Foe", 4, 3, ["Carrier", "on death: win"])
    duel = holding(name, south=[foe], enemy_hand=[item("Axe")]).do("equip Axe on Foe").cast(name, "Foe")
    assert (duel.zone(zone, 1), duel.zone("abyss", 1), duel.state.sides[1].losses) == (["Foe"], ["Axe"], 0)
    assert duel.finish_turn().state.turn == 2


def test_a_card_returns_itself_and_a_summoned_copy_does_not():
    hand = [spell("Call", 'summon "Ash Sparrow"'), spell("Hail", "destroy servants")]
    duel = Duel([BOOK["Ash Sparrow"]], hand=hand).cast("Call").cast("Hail")
    assert (duel.zone("hand"), duel.zone("abyss")) == (["Ash Sparrow"], ["Call", "Hail"])


def test_the_top_cards():
    duel = holding("Augury", stack=CARDS).cast("Augury")
    assert duel.moves() == [f"choose {name} for Augury" for name in "BCD"]
    duel.do("choose C for Augury")
    assert (duel.zone("hand"), duel.zone("stack")) == (["A", "C"], ["B", "D", "F", "E"])


def test_searching():
    duel = holding("Armourer", stack=[*CARDS, item("Axe")]).do("recruit Armourer under North")
    assert duel.moves() == ["choose Axe for Armourer"]
    assert duel.do(*duel.moves()).zone("hand") == ["A", "Axe"]


def test_a_taken_servant_keeps_its_wounds_and_serves_its_new_side():
    foe = servant("Foe", 4, 3, "passive: give allied champions +1 strength", faction="Overlords")
    duel = holding("Turncoat's Purse", south=[foe], also=[bolt(1), bolt(9, "Doom")]).cast("Bolt", "Foe")
    duel.cast("Turncoat's Purse", "Foe")
    taken = duel.state.sides[0].field[1]
    assert (taken.card.name, taken.damage, duel["North"].strength, duel["South"].strength) == ("Foe", 1, 3, 2)
    assert "Foe" in duel.cast("Doom", "Foe").finish_turn().zone("abyss")


def test_a_charm_is_spent_in_place_of_its_bearer():
    duel = holding(
        "Phoenix Charm", [champion("North", ap=4)], also=[spell("Doom", "destroy caster"), bolt(10)]
    )
    duel.do("equip Phoenix Charm on North").cast("Doom")
    assert (duel["North"].health_left(), duel.zone("abyss")) == (10, ["Phoenix Charm", "Doom"])
    assert duel.cast("Bolt", "North").state.winner == 1


def test_a_saved_card_was_not_killed():
    south = [servant("Foe", 20, 3, 'on kill: gain 1 "n"')]
    duel = Duel([BOOK["Stubborn Dwarf"]], south).do("attack Stubborn Dwarf with Foe").finish_turn()
    assert (duel["Stubborn Dwarf"].health_left(), duel.state.sides[1].savings) == (1, {})
    duel.do("attack Stubborn Dwarf with Foe").finish_turn()
    assert (duel["Stubborn Dwarf"].alive, duel.state.sides[1].savings) == (False, {"n": 1})


def test_a_card_comes_back():
    duel = Duel([BOOK["Ember Hawk"]], hand=[bolt(9)]).cast("Bolt", "Ember Hawk")
    assert [duel.in_play(), duel.finish_turn().in_play()] == [["North"], ["North", "Ember Hawk"]]


def test_the_killer_is_the_striker_or_the_caster():
    duel = Duel([BOOK["Spite Imp"]], [servant("Foe", 9, 3)], pursuit="off", healing="none")
    assert duel.do("attack Spite Imp with Foe").finish_turn()["Foe"].damage == 2
    assert Duel(south=[BOOK["Spite Imp"]], hand=[bolt(9)]).cast("Bolt", "Spite Imp")["North"].damage == 2


def test_several_targets_are_different_ones():
    duel = holding("Arc", south=[FOE, servant("Rat")]).cast("Arc", "Foe")
    assert duel.moves() == [f"choose {name} for Arc" for name in ("no more", "South", "Rat")]
    duel.do("choose Rat for Arc", "choose no more for Arc")
    assert [duel[name].damage for name in ("South", "Foe", "Rat")] == [0, 2, 2]
    duel = holding("Harvest", [OWN, servant("Rat")], stack=CARDS).cast("Harvest", "Own", "Rat")
    assert (duel.in_play(), duel.zone("hand")) == (["North"], ["A", "B", "C"])


def test_a_filter():
    duel = holding("Smite", south=[BOOK["Stubborn Dwarf"], FOE]).cast("Smite")
    assert duel.moves() == ["choose Foe for Smite"]


def test_bonuses_to_magic_are_the_casters_own():
    hand = [bolt(2), bolt(2, "Dart"), BOOK["Rust"]]
    duel = Duel([BOOK["Pyromancer Ix"], champion("North")], hand=hand).cast("Dart", "South")
    assert duel.cast("Bolt", "South", by="Pyromancer Ix")["South"].damage == 2 + 3
    duel.cast("Rust", "South", by="Pyromancer Ix")
    assert [duel.finish_turn()["South"].strength for _turn in range(3)] == [0, 0, 2]


@pytest.mark.parametrize(("kind", "damage"), [("mage", 4 + 2 + 1 - 2), ("warrior", 4 + 1 - 2)])
def test_changes_against_some_cards(kind, damage):
    duel = Duel([BOOK["Witch Hunter"]], [champion("South", **{"class": kind})], [bolt(2)])
    assert duel.cast("Bolt", "Witch Hunter")["Witch Hunter"].damage == 1
    assert duel.do("attack South with Witch Hunter").finish_turn()["South"].damage == damage


def test_a_curse_doubles_damage_and_silences_while_it_lasts():
    foe = servant("Foe", 4, 9, ["Indestructible", "passive: give enemy units -1 strength"])
    duel = holding("Brand", south=[foe], also=[bolt(2)]).cast("Brand", "Foe").cast("Bolt", "Foe")
    assert (duel["Foe"].damage, duel["North"].strength) == (4, 2)
    assert duel.finish_turn().finish_turn()["North"].strength == 1


def test_what_a_champion_cannot_do():
    hexes = [lasting("Hex", "curse", "on cast: damage 3 to bearer"), bolt(1)]
    duel = Duel([BOOK["Iron Warden"]], hand=[bolt(1, "Dart")], enemy_hand=hexes)
    duel.cast("Hex", "Iron Warden", by="South").cast("Bolt", "Iron Warden", by="South")
    assert duel["Iron Warden"].damage == 1
    with pytest.raises(AssertionError, match="never came"):
        duel.do("cast Dart with Iron Warden")


def test_a_ban_on_some_targets():
    duel = holding("Truce", [OWN], [FOE]).cast("Truce").to(terms.ATTACK, seat=1)
    assert duel.moves() == ["hold Foe back", "attack Own with Foe"]


def test_a_price_to_play_is_paid_with_another_card():
    assert holding("Pit Lord").state.phase == terms.ATTACK
    duel = holding("Pit Lord", [OWN]).do("recruit Pit Lord under North")
    assert duel.moves() == ["choose Own for Pit Lord"]
    assert duel.do(*duel.moves()).finish_turn().in_play() == ["North", "Pit Lord"]


def test_a_condition_to_play_and_a_discount():
    north = [champion("North", ap=9), champion("Thane", ap=9, **{"class": "warrior"})]
    duel = holding("Runed Staff", north, also=[item("Orb", artifact=True)])
    assert [move for move in duel.moves() if "Staff" in move] == ["equip Runed Staff on North"]
    # A mage pays 1 more for each item.
    assert duel.do("equip Orb on North", "equip Runed Staff on North")["North"].ap == 9 - 1 - 2


def test_more_and_cheaper_recruits():
    duel = Duel([BOOK["Recruiter Bram"]], hand=[BOOK["Stubborn Dwarf"], servant("Own", cost=2), FOE])
    duel.do("recruit Stubborn Dwarf under Recruiter Bram", "recruit Own under Recruiter Bram")
    assert (duel.state.turn, duel.state.phase, duel["Recruiter Bram"].command_used) == (1, terms.ATTACK, 3)


def test_the_opponent_chooses_its_own_sacrifice():
    duel = holding("Tithe of Flesh", [OWN], [servant("Ogre", 7, 7), FOE]).cast("Tithe of Flesh", "Own")
    assert (duel.state.seat, duel.choice()) == (1, "choose Foe for Tithe of Flesh")
    assert (duel.do(duel.choice()).in_play(1), duel.in_play()) == (["South", "Ogre"], ["North"])


def test_a_borrowed_servant_fights_and_goes_home():
    duel = holding("Beguile", south=[FOE]).cast("Beguile", "Foe").do("attack South with Foe").finish_turn()
    assert (duel["South"].damage, duel.in_play(), duel.in_play(1)) == (3, ["North"], ["South", "Foe"])


def test_a_bonus_for_the_block_alone():
    duel = Duel([BOOK["Temple Warden"]], [servant("Rat", 3, 1)])
    duel.do("attack South with Temple Warden", "attack North with Rat", "block Rat with Temple Warden")
    # The block kills with 3 + 2 against 3 + 1, and the pursuit deals 3 + 1 - 2.
    assert duel.to(terms.PURSUIT)["Temple Warden"].strength == 3
    assert duel.do("pursue South").finish_turn()["South"].damage == 2


@pytest.mark.parametrize(("target", "damage"), [("South", 2 + 1), ("Foe", 0)])
def test_a_keyword_against_some_cards(target, damage):
    duel = holding("Rail Lance", south=[FOE]).do("equip Rail Lance on North", f"attack {target} with North")
    assert duel.finish_turn()[target].damage == damage


@pytest.mark.parametrize("is_artifact", [True, False])
def test_a_reward_for_destroying_an_artifact(is_artifact):
    orb = item("Orb", health=1, artifact=is_artifact)
    duel = holding("Unmaking", enemy_hand=[orb], stack=CARDS).do("equip Orb on South").cast("Unmaking")
    while duel.state.asking is not None:
        duel.do(duel.choice())
    assert (duel.zone("abyss", 1), duel.zone("hand")) == (["Orb"], ["A", "B"] if is_artifact else ["A"])


def test_the_opponents_hand_is_shown_for_the_rest_of_the_turn():
    hand = [servant("Runt", 1, 1), servant("Ogre", 7, 7), bolt(1, cost=9)]
    duel = holding("Inquest", enemy_hand=hand).to(terms.MAGIC_PHASE)
    assert "hand" not in duel.state.view(0)["opponent"]
    duel.cast("Inquest").state.resample(0, rng())
    assert duel.state.view(0)["opponent"]["hand"] == ["Runt", "Ogre", "Bolt"]
    assert duel.moves() == ["choose Runt for Inquest", "choose Ogre for Inquest"]
    assert duel.do(duel.choice()).zone("abyss", 1) == ["Ogre"]
    assert "hand" not in duel.finish_turn().state.view(0)["opponent"]


def test_an_ability_that_does_not_tap():
    hand = [BOOK["Mana Flask"], bolt(1, cost=2)]
    duel = Duel(hand=hand).do("equip Mana Flask on North").cast("Bolt", "South").do("attack South with North")
    duel.until(lambda: any("without tapping" in move for move in duel.moves()))
    # A mage pays 1 for the item.
    assert (duel["North"].tapped, duel["North"].ap) == (True, 3 - 1 - 2)
    assert (duel.do(duel.moves()[1]).state.turn, duel["North"].ap) == (2, 2 + 1)
    duel = Duel(hand=hand).do("equip Mana Flask on North").to(terms.CHARGE)
    assert not duel.do(duel.moves()[-1]).to(terms.ATTACK)["North"].tapped
    assert duel.zone("abyss") == ["Mana Flask"]


def test_prevention_that_is_renewed_each_turn():
    duel = holding("Aegis of Winds", also=[bolt(1, "Spark"), bolt(3), bolt(3)]).do(
        "equip Aegis of Winds on North"
    )
    assert duel.cast("Spark", "North")["North"].damage == 0
    assert duel.cast("Bolt", "North")["North"].damage == 2
    assert duel.finish_turn().cast("Bolt", "North")["North"].damage == 2 + 1


def test_a_curse_is_found_by_its_bearer():
    duel = holding("Confessor", enemy_hand=[BOOK["Rust"]]).cast("Rust", "North", by="South").finish_turn()
    duel.do("recruit Confessor under North").until(lambda: duel.state.asking is not None)
    assert duel.moves() == ["choose Rust on North for Confessor"]
    assert duel.do(duel.moves()[0]).to(terms.ATTACK)["North"].strength == 2
