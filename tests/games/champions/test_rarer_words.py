"""The keywords, restraints, triggers and actions that no card of the cookbook uses."""

import re

import pytest

from simcli.games.champions.model import terms
from simcli.games.champions.spec import SPEC
from simcli.inputs.ability_text import parse_ability
from simcli.kernel.abilities import AbilityError
from simcli.kernel.outcomes import EFFECT_LOOP
from tests.games.champions.table import Duel, champion, item, lasting, servant, spell
from tests.games.champions.test_cookbook import BOOK, CARDS, FOE, OWN, bolt
from tests.games.champions.test_more_words import score


@pytest.mark.parametrize(
    ("own", "foe", "damage"),
    [
        ((), (), 5 + 1 - 3),
        ("Penetrating", (), 5 + 1),
        ("passive: give self +2 combat damage", (), 5),
        ("passive: give self +2 ability damage", (), 3),
        ("passive: give self +2 damage against champions", (), 3),
        ("passive: double damage by self against servants", "passive: give self +1 armour", 5),
        ("passive: give self +1 minimum damage", "passive: give self +9 strength", 1),
        ((), "passive: give self +2 strength against servants with 5 or more strength", 1),
        ((), "passive: give self +1 armour from champions", 3),
        ("Sundering", "passive: give self +2 armour", 3),
        ("Sundering", "passive: give self -1 armour", 4),
        ((), "passive: give self -1 armour in combat", 4),
        ((), "passive: self cannot be damaged by servants", 0),
        ((), "passive: self cannot be damaged by magic", 3),
        ("passive: set strength of enemy servants to 1", "passive: give self +1 strength", 4),
    ],
)
def test_a_blow(own, foe, damage):
    duel = Duel([servant("Own", 5, 3, own)], [servant("Foe", 3, 20, foe)])
    assert duel.do("attack Foe with Own").finish_turn()["Foe"].damage == damage


@pytest.mark.parametrize(
    ("own", "foe", "blockers"),
    [
        ("Flying", (), ""),
        ("Flying", "Flying", "Foe"),
        ("passive: self cannot be blocked by servants", (), "South"),
        ((), "passive: self cannot block servants with 4 or more strength", "South"),
    ],
)
def test_who_may_block(own, foe, blockers):
    duel = Duel([servant("Own", abilities=own)], [servant("Foe", abilities=foe)])
    duel.do("attack South with Own", "attack North with Foe", "attack North with South")
    duel.until(lambda: duel.state.turn > 1 or (duel.state.phase, duel.state.seat) == (terms.DEFENCE, 1))
    offered = [move.split()[-1] for move in duel.moves() if move.startswith("block Own")]
    assert (" ".join(offered), duel.state.turn) == (blockers, 1 if blockers else 2)


def test_a_protector_blocks_for_a_servant():
    duel = Duel([champion("North", "Protector"), OWN], [FOE]).do(
        "attack Foe with North", "attack Own with Foe"
    )
    assert duel.to(terms.DEFENCE).moves() == ["add no blocker to Foe", "block Foe with North"]


@pytest.mark.parametrize(("keyword", "is_alive"), [((), False), ("First strike", True)])
def test_a_first_strike_that_kills_takes_no_blow(keyword, is_alive):
    duel = Duel(
        [servant("Own", 4, 1, ["Penetrating", *filter(None, [keyword])])],
        [servant("Foe", 4, 1, "Penetrating")],
    )
    duel.do("attack South with Own", "attack North with Foe", "block Own with Foe").finish_turn()
    assert (duel["Own"].alive, duel["Foe"].alive) == (is_alive, False)


def test_a_frenzied_card_must_attack():
    assert Duel([servant("Own", abilities="Frenzied")]).moves() == ["attack South with Own"]


def test_a_bodyguard_takes_its_commanders_damage():
    duel = Duel([servant("Own", 4, 9, "Bodyguard")], [FOE], [bolt(2)]).cast("Bolt", "North")
    duel.do("attack North with Foe").finish_turn()
    assert (duel["North"].damage, duel["Own"].damage) == (0, 2 + 4 + 1 - 2)


@pytest.mark.parametrize(("keywords", "abyss"), [("Porter", ["Orb"]), (["Porter", "Carrier"], [])])
def test_a_porter_carries_one_item(keywords, abyss):
    duel = Duel([servant("Own", abilities=keywords)], hand=[item("Orb"), item("Axe", "mainhand")])
    assert duel.do("equip Orb on Own", "equip Axe on Own").zone("abyss") == abyss


def test_a_champion_that_cannot_regain_action_points():
    north = champion("North", "passive: self cannot regain action points")
    duel = Duel([north], hand=[spell("It", "restore 1 action point to caster", cost=2)])
    assert duel.cast("It").finish_turn()["North"].ap == 3 - 2


def test_a_card_that_cannot_be_cursed():
    hand = [lasting("Pox", "curse", "Pacified")]
    duel = Duel(south=[servant("Foe", abilities="passive: self cannot be cursed"), servant("Rat")], hand=hand)
    assert [move for move in duel.cast("Pox").moves() if "Foe" in move or "Rat" in move] == [
        "choose Rat for Pox"
    ]


def test_a_turns_counts_end_with_it():
    imp = servant("Imp", 4, abilities="passive if self is new: give self +2 strength")
    tally = 'on turn start: gain (items equipped this turn + servants that died this turn) "n"'
    duel = Duel(
        [champion("North", tally)], [FOE], [imp, item("Orb"), spell("Hail", "destroy enemy servants")]
    )
    assert duel.do("recruit Imp under North", "equip Orb on North").cast("Hail")["Imp"].strength == 6
    assert (duel.finish_turn()["Imp"].strength, score(duel)) == (4, 0)


@pytest.mark.parametrize(
    ("steps", "offered"),
    [
        ("recover servant", ["Imp", "Old", "Own"]),
        ("recover another servant", ["Old", "Own"]),
        ("resurrect servant that died this turn", ["Imp", "Own"]),
    ],
)
def test_which_of_the_dead_can_return(steps, offered):
    army = [OWN, servant("Old"), servant("Imp", abilities=f"on death: {steps}")]
    hand = [spell("Rite", "destroy chosen allied servant"), spell("Hail", "destroy allied servants")]
    duel = Duel(army, hand=hand).cast("Rite", "Old").finish_turn().cast("Hail")
    assert sorted(move.split()[1] for move in duel.moves()) == offered


def test_excess_damage_is_what_the_kill_did_not_need():
    own = servant("Own", 9, abilities="on kill: damage excess damage on it to its commander")
    duel = Duel([own], [servant("Foe", 2, 3)]).do("attack Foe with Own").finish_turn()
    assert duel["South"].damage == 9 + 1 - 2 - 3


def test_an_unaligned_champion_uses_any_card():
    hand = [servant("Imp", faction="Overlords")]
    assert "recruit Imp under North" in Duel([champion("North", "Unaligned")], hand=hand).moves()


@pytest.mark.parametrize(
    ("own", "rat", "south", "damage"),
    [
        ((), (), (), 3),
        ("passive if self is pursuing: give self +2 strength", (), (), 5),
        ("on pursuit: damage 1 to it", (), (), 4),
        ("passive: self cannot pursue", (), (), 0),
        ((), "Expendable", (), 0),
        ((), (), "passive: self cannot be pursued", 0),
        ((), (), "passive: self cannot be attacked by servants", 0),
    ],
)
def test_the_pursuit(own, rat, south, damage):
    duel = Duel([servant("Own", abilities=own)], [champion("South", south), servant("Rat", 1, 1, rat)])
    duel.do("attack Rat with Own").until(lambda: duel.state.phase == terms.PURSUIT or duel.state.turn > 1)
    if "pursue South" in duel.moves():
        duel.do("pursue South")
    assert (duel["South"].damage, duel["Own"].strength) == (damage, 4)


@pytest.mark.parametrize(
    ("line", "steps", "is_alive"),
    [
        ("self cannot be destroyed", "destroy servants", True),
        ("self cannot be destroyed by curses", "destroy servants", False),
        ("self cannot be destroyed", "annihilate servants", False),
        ("self cannot be sacrificed", "opponent sacrifices a servant", True),
        ("self cannot be chosen by spells", "may destroy chosen enemy servant", True),
        ("self cannot be chosen by abilities", "may destroy chosen enemy servant", False),
    ],
)
def test_what_cannot_befall_a_card(line, steps, is_alive):
    duel = Duel(south=[servant("Foe", abilities=f"passive: {line}")], hand=[spell("It", steps)]).cast("It")
    while duel.state.asking is not None:
        duel.do(duel.moves()[-1])
    assert duel["Foe"].alive == is_alive


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("on kill by allied servant", 1),
        ("on block by enemy servant", 1),
        ("on attack against enemy champion", 1),
        ("on spell cast by self", 1),
        ("on curse cast by self", 0),
        ("on ability used by allied servant", 1),
        ("on battle start", 1),
        ("on arrival of allied recruited servant", 1),
        ("on arrival of allied resurrected servant", 0),
        ("on death of sacrificed servant", 1),
        ("on dying of servant", 2),
    ],
)
def test_each_trigger_counts_its_events_in_one_turn(trigger, times):
    lamb = servant("Lamb", abilities="activate: draw 1")
    north = [champion("North", f'{trigger}: gain 1 "n"'), servant("Own", 9)]
    hand = [lamb, spell("Rite", "sacrifice chosen allied servant"), spell("Spare", "draw 1")]
    duel = (
        Duel(north, [FOE], hand)
        .do("recruit Lamb under North", "use Lamb: activate: draw 1")
        .cast("Rite", "Lamb")
    )
    duel.do("attack South with Own", "attack North with Foe", "block Own with Foe")
    assert score(duel.to(terms.RETURN)) == times


@pytest.mark.parametrize(
    ("trigger", "times"), [("on being recruited", 1), ("on being sacrificed", 1), ("on leaving play", 2)]
)
def test_a_cards_own_comings_and_goings(trigger, times):
    hand = [servant("Imp", abilities=f'{trigger}: gain 1 "n"')]
    hand += [spell("It", 'sacrifice allied servants, summon "Imp", banish it')]
    assert score(Duel(hand=hand).do("recruit Imp under North").cast("It")) == times


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ("allied artifacts in play", 1),
        ("enemy items in play", 0),
        ("twohanded items on caster", 1),
        ("enchantments on allied enchanted units", 1),
        ("spells in your Abyss", 1),
        ("servants in each Abyss", 1),
        ("cards in Stack", 5),
        ("unused command points of caster", 5),
        ("count unwounded units", 2),
        ("items equipped this turn", 2),
        ("servants that died this turn", 1),
        ("allied units that died this turn", 0),
        ("champions that died this turn", 0),
        ("count new units", 0),
        ("half of cards in Stack", 2),
        ("half of cards in Stack rounded up", 3),
        ("lesser of cards in Stack and 3", 3),
        ("greater of cards in Stack and 3", 5),
    ],
)
def test_each_quantity(amount, expected):
    hand = [item("Orb", artifact=True), item("Axe", "twohanded"), lasting("Ward", "enchantment", "Guard")]
    hand += [
        spell("Hail", "destroy enemy servants, damage 1 to caster"),
        spell("Count", f'gain {amount} "n"'),
    ]
    duel = Duel([champion("North", ap=9), OWN], [FOE], hand, stack=CARDS)
    duel.do("equip Orb on North", "equip Axe on North").cast("Ward", "Own").cast("Hail")
    assert score(duel.cast("Count")) == expected


@pytest.mark.parametrize(
    ("steps", "choices", "army", "hand"),
    [
        ("deploy a servant from hand", ["Own"], ["Own"], []),
        ("deploy a servant with cost 1 or less from Stack", ["Cub"], ["Cub"], ["Own"]),
        ("summon a copy of chosen enemy servant", ["Foe"], ["Foe"], ["Own"]),
        ("destroy chosen enemy servant, summon a copy of it", ["Foe"], ["Foe"], ["Own"]),
        (
            "mill 2, shuffle Abyss into Stack, search for a servant with cost 1 or less",
            ["Cub"],
            [],
            ["Own", "Cub"],
        ),
        ("look at the top 2 cards and keep 2", ["Cub", "Bear"], [], ["Own", "Cub", "Bear"]),
    ],
)
def test_cards_come_from_elsewhere(steps, choices, army, hand):
    duel = Duel(south=[FOE], hand=[spell("It", steps)], stack=[OWN, servant("Bear", cost=2), servant("Cub")])
    assert (duel.cast("It", *choices).in_play()[1:], duel.zone("hand")) == (army, hand)


def test_the_opponent_draws_and_chooses_what_to_discard():
    duel = Duel(hand=[spell("It", "opponent draws 1, opponent chooses and discards 1")], enemy_hand=CARDS[:1])
    side = duel.state.sides[1]
    side.stack, side.hand = side.hand, []
    assert (duel.cast("It").state.seat, duel.zone("hand", 1)) == (1, ["A"])
    assert duel.do("choose A for It").zone("abyss", 1) == ["A"]


def test_items_are_stolen_and_broken_unless_unbreakable():
    hand = [spell("Rob", "steal chosen enemy item"), spell("Ruin", "annihilate chosen enemy item")]
    loot = [
        item("Axe", strength=2),
        item("Ring", abilities=["Unbreakable", "on leaving play: damage 1 to commander"]),
    ]
    duel = Duel(hand=hand, enemy_hand=loot).do("equip Axe on South", "equip Ring on South").cast("Rob")
    assert duel.moves() == ["choose Axe on South for Rob"]
    duel.do(*duel.moves()).cast("Ruin", "Ring on South")
    assert (duel["North"].strength, duel["South"].strength, duel["South"].damage) == (4, 2, 1)


def test_a_curse_is_extended():
    duel = Duel(hand=[BOOK["Rust"], spell("It", "extend chosen allied curse by 1")]).cast("Rust", "South")
    duel.cast("It", "Rust on South")
    assert [duel.finish_turn()["South"].strength for _turn in range(3)] == [0, 0, 2]


def test_a_withdrawn_attack_deals_nothing():
    duel = Duel(south=[FOE], hand=[spell("It", "withdraw enemy attacking servants")])
    assert duel.do("attack North with Foe", "cast It with North").finish_turn()["North"].damage == 0


def test_a_champion_and_its_own_servants():
    south = [champion("South"), champion("Far"), FOE]
    steps = (
        "damage 1 to chosen enemy servant, damage 2 to its commander, damage 1 to enemy following servants"
    )
    duel = Duel(south=south, hand=[spell("It", steps)]).cast("It", "Foe")
    assert [duel[name].damage for name in ("South", "Far", "Foe")] == [2, 0, 2]


def test_random_targets_differ_and_a_price_needs_them_all():
    duel = Duel(south=[FOE, servant("Rat")], hand=[spell("It", "damage 1 to 3 random enemy units")]).cast(
        "It"
    )
    assert [duel[name].damage for name in ("South", "Foe", "Rat")] == [1, 1, 1]
    rite = spell("It", "sacrifice 2 chosen allied servants, draw 1")
    assert Duel([OWN], hand=[rite]).state.phase == terms.ATTACK
    assert Duel([OWN, FOE], hand=[rite]).cast("It", "Own", "Foe").in_play() == ["North"]


def test_a_players_numbers_and_a_healers():
    line = "passive: give self +1 action point regeneration, give self -19 hand limit, give self +2 healing"
    hand = [spell("It", "damage 5 to caster, heal caster by 1", cost=3), *CARDS[:3]]
    duel = Duel([champion("North", line)], hand=hand).cast("It").finish_turn()
    assert (duel["North"].ap, len(duel.zone("hand")), duel["North"].damage) == (2, 1, 2)


def test_an_enchantment_lends_an_ability_that_costs_blood():
    line = 'activate (cost: damage 2 to bearer): gain 1 "n"'
    duel = Duel(hand=[lasting("Pact", "enchantment", line)]).do(
        "cast Pact with North", "choose North for Pact"
    )
    assert (score(duel.do(f"use North: {line}").to(terms.ATTACK)), duel["North"].damage) == (1, 2)


def test_a_card_that_is_playable_in_one_phase():
    late = lasting("Hex", "curse", ["Playable if during the return phase", "on turn start: draw 1"])
    duel = Duel(hand=[late])
    assert duel.until(lambda: "cast Hex with North" in duel.moves()).state.phase == terms.RETURN


def test_a_card_returns_once_a_game_only_once():
    own = servant("Own", abilities="on death once a game: return this to play")
    duel = Duel([own], hand=[bolt(9), bolt(9, "Dart")]).cast("Bolt", "Own")
    assert [duel.in_play(), duel.cast("Dart", "Own").in_play()] == [["North", "Own"], ["North"]]


def test_cards_that_save_and_kill_each_other_for_ever_are_a_loop():
    line = "on dying: heal self, destroy other servants"
    duel = Duel([servant("A", abilities=line), servant("B", abilities=line)], hand=[bolt(9)])
    assert duel.cast("Bolt", "A").state.ending == EFFECT_LOOP


def test_the_heuristic_spreads_a_spell_over_what_it_kills():
    south = [champion("South"), champion("Far"), servant("Ogre", 7, 2), servant("Rat", 3, 1)]
    made = Duel([champion("North"), champion("Near", ap=0)], south, [BOOK["Arc"]]).autoplay()
    assert {"choose Ogre for Arc", "choose Rat for Arc"} <= set(made)


@pytest.mark.parametrize(
    ("card_type", "text", "advice"),
    [
        ("servant", "on dying: damage 1 to chosen unit", "no choice"),
        ("servant", "on dying: may heal self", "no choice"),
        ("servant", "to play: draw 1", "cannot be a cost"),
        ("servant", "to play: sacrifice self", "not in play yet"),
        ("servant", "Playable", "Playable if"),
        ("servant", "Costs 1 less if self is wounded", "not in play yet"),
        ("servant", "passive: give self +1 health against spells", "cannot be narrowed"),
        ("servant", "passive: give self +1 strength against cursed units", "name a kind"),
        ("servant", "passive: self cannot cast", "name a champion"),
        ("champion", "passive: give allied champions +1 recruits", "name one unit"),
        ("champion", "passive: silence enemy servants", "only its bearer"),
        ("champion", "passive if during the battle: give self +1 strength", "cannot ask the phase"),
        ("spell", "on cast: draw number picked", "several targets"),
        ("spell", "on cast: draw count up to 2 units", "pick first"),
        ("spell", "on cast: heal its commander", "stands for nothing"),
    ],
)
def test_an_ability_that_would_be_ignored_is_refused(card_type, text, advice):
    with pytest.raises(AbilityError, match=re.escape(advice)):
        SPEC.check_ability(card_type, parse_ability(text, SPEC.vocabulary))


def test_a_strength_that_doubles_without_end_stays_a_number():
    doubler = servant("Own", 1, 3, "on turn start: give self +strength of self strength 100 times")
    duel = Duel([doubler]).finish_turn()
    # 27 doublings pass the largest amount, which is then added 173 times.
    assert duel["Own"].strength == 2**27 + 173 * 10**8


@pytest.mark.parametrize(("ending", "servants"), [("", ["Own"]), (" under the caster", [])])
@pytest.mark.parametrize("steps", ['summon "Own"', "mill 1, resurrect servant at end of turn"])
def test_a_servant_for_the_caster_alone(steps, ending, servants):
    steps = steps.replace(" at ", ending + " at ") if " at " in steps else steps + ending
    north = [champion("North", command=0), champion("Roomy")]
    duel = Duel(north, hand=[spell("It", steps)], stack=[CARDS[0], OWN]).cast("It").finish_turn()
    assert duel.in_play() == ["North", "Roomy", *servants]


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("activate without tapping: draw 1", "without end"),
        ("passive: grant Guard to self against champions", "cannot be narrowed"),
        ("on arrival: damage 1 to enemy commanded servants", "'following'"),
    ],
)
def test_advice_for_a_line_that_cannot_work(line, advice):
    with pytest.raises(AbilityError, match=advice):
        SPEC.check_ability("servant", parse_ability(line, SPEC.vocabulary))


@pytest.mark.parametrize(("moves", "points"), [((), 0 + 1), (("block Own with Foe",), 3)])
def test_an_unblocked_attack_counts_even_if_it_deals_nothing(moves, points):
    own = servant("Own", 0, 9, "on unblocked attack: drain 3 action points from it")
    duel = Duel([own], [FOE]).do("attack South with Own", "attack North with Foe", *moves)
    assert duel.finish_turn()["South"].ap == points


def test_each_pursuer_sets_off_the_pursued():
    south = [champion("South", "on being pursued: damage 1 to it"), servant("Rat", 0, 1)]
    duel = Duel([servant("Own", 4, 1), servant("Mate", 4, 1)], south)
    duel.do("attack Rat with Mate", "attack Rat with Own", "pursue South").finish_turn()
    assert duel.in_play() == ["North"]


def test_it_is_the_sacrifice_until_the_next_action_has_its_target():
    line = (
        "activate (cost: sacrifice chosen allied servant): damage command cost of it to chosen enemy servant"
    )
    duel = Duel([champion("North", line), servant("Own", cost=2)], [servant("Foe", 4, 9, cost=5)])
    duel.to(terms.CHARGE).do(duel.moves()[1], "choose Own for North", "choose Foe for North")
    assert duel.finish_turn()["Foe"].damage == 2
