"""Every word of the ability language, and what must be refused."""

import re

import pytest

from simcli.games.champions.model import terms
from simcli.games.champions.spec import SPEC
from simcli.inputs.ability_text import parse_ability
from simcli.kernel.abilities import AbilityError
from tests.games.champions.table import Duel, champion, item, lasting, servant, spell

IMP = servant("Imp", 3, 1, "Conjured", cost=2)
CARDS = [servant(f"Card {number}") for number in range(9)]


def casting(steps, *targets, north=(), south=(), **more):
    return Duel(north, south, [spell("It", steps)], extra=[IMP], **more).cast("It", *targets)


def test_a_passive_gives_other_allied_servants_strength_while_its_card_lives():
    banner = servant("Banner", 2, 1, "passive: give other allied servants +1 strength")
    hand = [servant("New", 3, 5), spell("Hail", "damage 1 to all servants")]
    duel = Duel([banner, servant("Old", 4, 5)], [servant("Foe", 4, 5)], hand).do("recruit New under North")
    names = ("Banner", "Old", "New", "North", "Foe")
    assert [duel[name].strength for name in names] == [2, 5, 4, 2, 4]
    assert [duel.cast("Hail")["Old"].strength, duel["New"].strength] == [4, 3]


@pytest.mark.parametrize(
    "ability",
    [
        "passive if self is wounded: give self +2 strength",
        "passive: give self +2 * count enemy wounded units strength",
    ],
)
def test_a_passive_follows_the_position(ability):
    duel = Duel([champion("North", ability)], hand=[spell("Hail", "damage 1 to all units")], healing="all")
    assert [duel["North"].strength, duel.cast("Hail")["North"].strength] == [2, 4]
    assert duel.finish_turn()["North"].strength == 2


def test_a_keyword_can_have_a_condition():
    rock = servant("Rock", 4, 3, "Indestructible if count allied servants = 1")
    assert casting("damage 3 to all servants", north=[rock]).in_play() == ["North", "Rock"]
    assert casting("damage 3 to all servants", north=[rock, servant("Other")]).in_play() == ["North"]


@pytest.mark.parametrize(
    ("selector", "hit"),
    [
        ("all units", "North Knight Squire South Ogre Rat"),
        ("enemy servants", "Ogre Rat"),
        ("other allied champions", "Knight"),
        ("strongest enemy unit", "Ogre"),
        ("weakest servant", "Rat"),
        ("caster", "North"),
        ("warrior champions", "Knight"),
        ("mage units", "North South"),
        ("commanded servants", "Squire"),
        ('units tagged "beast"', "Rat"),
        ('units of "Overlords"', "Ogre"),
        ('units named "Squire"', "Squire"),
        ("enemy untapped champions", "South"),
        ("tapped units", ""),
    ],
)
def test_selectors(selector, hit):
    north = [champion("North"), champion("Knight", **{"class": "warrior"}), servant("Squire", 3, 5)]
    south = [servant("Ogre", 6, 5, faction="Overlords"), servant("Rat", 1, 2, tags=["Beast"])]
    duel = casting(f"damage 1 to {selector}", north=north, south=south)
    assert [unit.card.name for side in duel.state.sides for unit in side.field if unit.damage] == hit.split()


def test_a_random_pick_takes_one_of_its_candidates_by_chance():
    south = [servant("A"), servant("B")]
    duel = Duel(south=south, hand=[spell("Dart", "give random enemy servant +1 strength")] * 20)
    for _ in range(20):
        duel.cast("Dart")
    assert duel["A"].strength + duel["B"].strength == 28
    assert min(duel["A"].strength, duel["B"].strength) > 4


@pytest.mark.parametrize(
    ("adjective", "hit"),
    [("attacking", "Raider"), ("blocking", "Wall"), ("equipped", "North"), ("cursed", "South")],
)
def test_adjectives_of_the_battle(adjective, hit):
    hand = [
        item("Ring"),
        lasting("Hex", "curse", "Guard"),
        spell("It", f"give {adjective} units +10 strength"),
    ]
    duel = Duel([servant("Raider")], [servant("Wall")], hand).do("equip Ring on North").cast("Hex", "South")
    duel.do("attack South with Raider", "attack North with Wall", "block Raider with Wall")
    duel.to(terms.FINISHING).do("cast It with North")
    assert [unit.card.name for side in duel.state.sides for unit in side.field if unit.strength > 10] == [hit]


@pytest.mark.parametrize(
    ("amount", "value"),
    [
        ("count allied units", 2),
        ("strength of allied units", 7),
        ("health of allied servants", 3),
        ("action points of caster * 2 - turn", 5),
        ("cards in hand", 1),
        ("fallen", 0),
        ('counters "Blood"', 0),
        ("0 - 4", 0),
    ],
)
def test_amounts(amount, value):
    duel = casting(f"damage {amount} to enemy champions", north=[servant("S", 5, 3)], stack=CARDS)
    assert duel["South"].damage == value


def test_it_is_the_unit_just_picked_even_once_dead():
    steps = "sacrifice chosen allied servant, damage strength of it + fallen to enemy champions"
    assert casting(steps, "S", north=[servant("S", 5, 3)])["South"].damage == 6


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("priority", True),
        ("not priority", False),
        ("any enemy servant", False),
        ("any allied champion", True),
    ],
)
def test_conditions(condition, holds):
    duel = Duel([champion("North", f"on turn start if {condition}: damage 1 to enemy champions")])
    assert duel["South"].damage == holds


@pytest.mark.parametrize(
    ("steps", "lives"),
    [("damage 9 to", True), ("destroy", True), ("annihilate", False), ("sacrifice", False)],
)
def test_what_kills_the_indestructible(steps, lives):
    rock = servant("Rock", abilities="Indestructible")
    assert (
        casting(f"{steps} allied servants", north=[rock, servant("Soft")]).in_play()
        == ["North", "Rock"][: 1 + lives]
    )


def test_the_warded_cannot_be_chosen_by_the_opponent_but_are_hit_by_what_hits_all():
    south = [servant("Shy", abilities="Warded")]
    assert casting("damage 1 to chosen enemy unit", south=south).moves() == ["choose South for It"]
    assert casting("damage 1 to enemy units", south=south)["Shy"].damage == 1
    assert "cast It with North" not in Duel((), south, [spell("It", "destroy chosen enemy servant")]).moves()


@pytest.mark.parametrize(
    ("heal", "left"), [("heal caster by 2", 3), ("heal caster by 9", 0), ("heal caster", 0)]
)
def test_healing(heal, left):
    assert casting(f"damage 5 to caster, {heal}")["North"].damage == left


@pytest.mark.parametrize(
    ("until", "strengths"), [("until end of turn", [2, 2]), ("until end of next turn", [5, 2]), ("", [5, 5])]
)
def test_how_long_a_change_lasts(until, strengths):
    duel = casting(f"give caster +3 strength {until}")
    assert duel["North"].strength == 5
    assert [duel.finish_turn()["North"].strength for _ in range(2)] == strengths


def test_strength_stops_at_nothing_and_a_grant_gives_a_keyword():
    duel = casting("give caster -9 strength, grant Indestructible to caster, damage 3 to caster")
    assert (duel["North"].strength, duel["North"].damage) == (0, 0)


def test_a_champions_costs_can_be_changed():
    thrifty = champion("North", ["passive: give self -2 magic cost", "passive: give self -1 item cost"])
    hand = [item("Ring", cost=1), spell("A", "draw 1", cost=1), spell("B", "draw 1", cost=4)]
    duel = Duel([thrifty], hand=hand).do("equip Ring on North")
    assert [duel["North"].ap, duel.cast("A")["North"].ap, duel.cast("B")["North"].ap] == [2, 2, 0]


@pytest.mark.parametrize(
    ("steps", "strength"),
    [
        ("cleanse enemy champions", 20 + 1 + 4 + 16),
        ("dispel enemy champions", 20 - 2 - 8 + 16),
        ("disarm enemy champions", 20 + 1 - 2 + 4 - 8),
        ("purge enchantments", 20 + 1 - 2 - 8 + 16),
        ("purge curses", 20 + 1 - 2 + 4 - 8 + 16),
    ],
)
def test_what_each_removal_takes_off(steps, strength):
    hand = [
        spell("Mix", "give enemy champions +1 strength, give enemy champions -2 strength"),
        lasting("Hex", "curse", "passive: give bearer -8 strength"),
        spell("It", steps),
    ]
    enemy_hand = [
        lasting("Aura", "enchantment", "passive: give bearer +4 strength"),
        item("Axe", strength=16),
    ]
    duel = Duel(south=[champion("South", strength=20)], hand=hand, enemy_hand=enemy_hand)
    duel.do("equip Axe on South", "cast Aura with South", "choose South for Aura")
    assert duel.cast("Mix").cast("Hex", "South").cast("It")["South"].strength == strength


def test_purging_lifts_a_curse_that_lies_on_a_whole_side():
    fever = lasting("Fever", "curse", "passive: give enemy units -1 strength")
    duel = Duel(hand=[fever], enemy_hand=[spell("It", "purge curses")]).cast("Fever")
    assert [duel["South"].strength, duel.cast("It", by="South")["South"].strength] == [1, 2]


def test_tapping_and_action_points():
    duel = casting(
        "tap units, untap caster, drain 2 action points from champions, restore 9 action points to caster"
    )
    assert [(duel[name].tapped, duel[name].ap) for name in ("North", "South")] == [(False, 3), (True, 1)]


def test_drawing_and_discarding():
    duel = casting("draw 2, opponent discards 2", stack=CARDS, enemy_hand=CARDS[:3])
    assert [len(duel.zone("hand")), len(duel.zone("hand", 1)), len(duel.zone("abyss", 1))] == [3, 1, 2]


def test_a_summoned_servant_needs_command_points_and_vanishes_when_it_dies():
    four = ", ".join(['summon "Imp"'] * 4)
    assert casting(four).in_play() == ["North", "Imp", "Imp", "Imp"]
    assert casting('summon "Imp", destroy it').zone("abyss") == ["It"]


def test_a_sacrifice_is_a_price_and_two_take_two_servants():
    rite = spell("It", 'sacrifice chosen allied servant, sacrifice chosen allied servant, summon "Imp"')
    assert "cast It with North" not in Duel([servant("A")], hand=[rite], extra=[IMP]).moves()
    duel = Duel([servant("A"), servant("B")], hand=[rite], extra=[IMP]).cast("It", "A")
    assert duel.moves() == ["choose B for It"]
    assert duel.do(*duel.moves()).in_play() == ["North", "Imp"]


def test_counters_are_gained_and_spent():
    hand = [spell("Bleed", 'gain 3 "Blood"'), *[spell("Rite", 'spend 2 "blood", draw 1')] * 2]
    duel = Duel(hand=hand)
    assert "cast Rite with North" not in duel.moves()
    duel.cast("Bleed").cast("Rite")
    assert (duel.state.view(0)["you"]["counters"], duel.state.phase) == ({"blood": 1}, terms.ATTACK)


@pytest.mark.parametrize(
    ("steps", "choice", "in_play", "hand"),
    [
        ("resurrect servant", "S", ["North", "S"], []),
        ("resurrect champion", "Other", ["North", "Other"], []),
        ("recover servant", "S", ["North"], ["S"]),
        ("recover magic", "Cull", ["North"], ["Cull"]),
    ],
)
def test_cards_come_back_from_the_abyss(steps, choice, in_play, hand):
    cards = [spell("Cull", "destroy other allied units"), spell("It", steps)]
    duel = Duel([champion("North"), champion("Other"), servant("S")], hand=cards)
    duel.cast("Cull").cast("It", f"{choice} in the Abyss")
    assert (duel.in_play(), duel.zone("hand")) == (in_play, hand)


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("on arrival", 1),
        ("on turn start", 1),
        ("on turn end", 1),
        ("on attack", 1),
        ("on block", 0),
        ("on hit", 1),
        ("on kill", 1),
        ("on death", 0),
        ("on death of servant", 2),
        ("on death of enemy servant", 1),
        ("on sacrifice", 1),
        ("on magic", 1),
    ],
)
def test_each_trigger_happens_as_often_as_its_event(trigger, times):
    hand = [
        servant("Hero", 5, 3, f'{trigger}: gain 1 "X"'),
        spell("Rite", 'sacrifice allied servant named "Goat"'),
    ]
    duel = Duel([servant("Goat")], [servant("Foe", 1, 1)], hand).do("recruit Hero under North").cast("Rite")
    duel.do("attack Foe with Hero").finish_turn()
    assert duel.state.sides[0].savings.get("x", 0) == times


def test_the_triggers_of_a_block_and_a_death_reach_the_cards_on_a_unit():
    thorns = item(
        "Thorns", abilities=["Portable", "on block: damage 1 to it", "on death: damage 2 to commander"]
    )
    duel = Duel([servant("Wall", 1, 1)], [servant("Raider", 5, 3)], [thorns], healing="none", pursuit="off")
    duel.do(
        "equip Thorns on Wall", "attack South with Wall", "attack North with Raider", "block Raider with Wall"
    )
    assert (duel.finish_turn()["Raider"].damage, duel["North"].damage) == (1, 2)


def test_an_item_lends_its_activated_ability_to_its_bearer():
    power = "activate (cost 1): damage 2 to enemy champions"
    duel = Duel(hand=[item("Wand", abilities=power)]).do("equip Wand on North", f"use North: {power}")
    assert (duel["South"].damage, duel["North"].ap, duel["North"].tapped) == (2, 1, True)


def is_accepted(card_type, text):
    try:
        SPEC.check_ability(card_type, parse_ability(text, SPEC.vocabulary))
    except AbilityError:
        return False
    return True


def test_every_words_example_is_playable_on_some_card():
    for words in SPEC.vocabulary.by_kind().values():
        for word in words:
            assert any(is_accepted(card_type.name, word.example) for card_type in SPEC.card_types), word


@pytest.mark.parametrize(
    ("card_type", "text", "advice"),
    [
        ("spell", "Piercing", "only on: champion"),
        ("spell", "passive: give allied units +1 health", "does not work"),
        ("servant", "on cast: draw 1", "does not work"),
        ("spell", "on cast (cost 1): draw 1", "one of its fields"),
        ("spell", "on cast once a game: draw 1", "happens once"),
        ("spell", "on cast: draw that much", "needs a trigger"),
        ("spell", 'on cast: put 1 "a" counter', "holds no counters"),
        ("spell", "on cast: banish chosen enemy unit", "servants only"),
        ("spell", "on cast: take control of chosen allied servant", "only an enemy"),
        ("spell", "on cast: take control of chosen enemy servant until next attack", "can last"),
        ("spell", "on cast: resurrect servant twice", "its own choice"),
        ("spell", "on cast: draw 1, if it dies: draw 1", "stands for nothing"),
        ("spell", "on cast (cost: tap chosen servant): draw 1", "own cards"),
        (
            "spell",
            "on cast: either heal chosen allied unit or tap chosen enemy unit, sacrifice it",
            "an ally",
        ),
        ("item", "activate: destroy this", "discard this"),
        ("item", "passive: prevent 1 damage to bearer", "prevent the first 2"),
        ("item", "passive: give allied units with 2 or less strength +1 strength", "passives change"),
        ("item", "Portable if priority", "no condition"),
        ("item", "passive: give self +1 health", "only on: champion, servant"),
        ("servant", "passive: draw 1", "only give and grant"),
        ("servant", "passive: give chosen unit +1 health", "remove 'chosen'"),
        ("servant", "passive: give self +1 health until end of turn", "remove 'until'"),
        ("servant", "passive: give self +strength of commander health", "cannot read"),
        ("curse", "passive: give allied units +1 health", "enemy cards only"),
        ("enchantment", "passive: give all units +1 health", "allied cards only"),
        ("spell", "on cast: draw 1 until end of turn", "only give and grant can last"),
        ("spell", "on cast: heal it", "no living unit"),
        ("spell", "on cast: destroy chosen unit, heal it", "no living unit"),
        ("spell", "on cast: draw strength of it", "stands for nothing"),
        ("spell", "on cast: draw strength of chosen unit", "pick first"),
        ("spell", "on cast: sacrifice chosen servant", "only an ally"),
        ("curse", "on cast: sacrifice bearer", "only an ally"),
        ("spell", "on cast: give allied servants +1 command points", "no such number"),
        ("servant", "on kill: restore 1 action point to self", "no such number"),
        ("servant", "on death: heal self", "dead by then"),
        ("spell", "on cast: heal allied mage servants", "no servant is ever"),
        ("spell", "on cast: heal allied commanded champions", "no champion is ever"),
        ("champion", "passive: give enemy commanded servants -1 strength", "one's own"),
        ("servant", "on death of random servant: draw 1", "cannot wait"),
        ("spell", 'on cast: spend 2 "Blood", draw 1, spend 2 "blood"', "spend the sum once"),
        ("servant", "on kill if it is equipped: draw 1", "'equipped' needs a living unit"),
        ("servant", "on death if not self is cursed: draw 1", "'cursed' needs a living unit"),
        ("item", "on death: draw action points of bearer", "needs a living unit"),
        ("spell", "on cast: sacrifice chosen allied unit, draw health of it", "needs a living unit"),
    ],
)
def test_an_ability_that_would_be_ignored_is_refused(card_type, text, advice):
    with pytest.raises(AbilityError, match=re.escape(advice)):
        SPEC.check_ability(card_type, parse_ability(text, SPEC.vocabulary))


def test_only_a_servant_can_be_summoned():
    call = spell("Call", 'summon "North"')
    assert "name a servant" in next(iter(SPEC.check_card(call, {"North": champion("North")}))).message


@pytest.mark.parametrize(
    ("card", "advice"),
    [
        (champion("C", "activate (cost 4): draw 1", ap=3), "raise action_points"),
        (champion("C", "activate (cost 3): draw 1", ap=3), None),
        (lasting("C", "curse", "on turn start: draw 1", 1), "raise its duration"),
        (lasting("C", "curse", "on turn start: draw 1", 2), None),
        (spell("C", 'spend 1 "Blod", draw 1'), "no card gains"),
        (servant("C", abilities='on turn start if counters "Blod" > 2: win'), "no card gains"),
        (spell("C", 'spend 1 "BLOOD", draw counters "blood"'), None),
    ],
)
def test_an_ability_that_can_never_happen_is_warned_of(card, advice):
    problems = list(SPEC.check_card(card, {"C": card, "Cut": spell("Cut", 'gain 1 "Blood"')}))
    assert [problem.warning and advice in problem.message for problem in problems] == [True] * bool(advice)


def test_a_change_until_end_of_turn_that_is_made_after_the_healing_does_not_reach_the_next_turn():
    martyr = servant("Martyr", 4, 3, "on death: give allied champions +2 strength until end of turn")
    hand = [spell("Trial", "give chosen allied servant +3 health until end of turn, damage 4 to it")]
    duel = Duel([martyr], hand=hand).cast("Trial", "Martyr").finish_turn()
    assert (duel["Martyr"].alive, duel["North"].strength) == (False, 2)


@pytest.mark.parametrize("trigger", ["on kill", "on hit", "on death of enemy champion"])
@pytest.mark.parametrize(
    ("adjective", "marks"), [("mage", 1), ("warrior", 0), ("untapped", 1), ("tapped", 0)]
)
def test_a_card_that_has_just_died_is_read_as_it_last_was(trigger, adjective, marks):
    wolf = servant("Wolf", 20, 3, f'{trigger} if it is {adjective}: gain 1 "Mark"')
    duel = Duel([wolf], [champion("South"), champion("Prey")]).do("attack Prey with Wolf").to(terms.PURSUIT)
    assert (duel["Prey"].alive, duel.state.sides[0].savings.get("mark", 0)) == (False, marks)


@pytest.mark.parametrize("ability", ["on sacrifice if it is wounded", "on death of allied wounded servant"])
@pytest.mark.parametrize("damage", [0, 1])
def test_being_sacrificed_is_no_wound(ability, damage):
    north = [champion("North", f'{ability}: gain 1 "Mark"'), servant("Lamb")]
    duel = casting(f"damage {damage} to allied servants, sacrifice allied servants", north=north)
    assert duel.state.sides[0].savings.get("mark", 0) == damage


@pytest.mark.parametrize(("adjective", "strength"), [("mage", 3), ("untapped", 2)])
def test_a_fallen_caster_keeps_only_its_class(adjective, strength):
    aura = lasting("Aura", "enchantment", f"passive if caster is {adjective}: give allied units +1 strength")
    duel = Duel(
        [champion("North"), champion("Heir")], [], [aura], [spell("End", "destroy chosen enemy unit")]
    )
    duel.do("cast Aura with North").cast("End", "North", by="South")
    assert duel["Heir"].strength == strength


def test_a_line_with_two_like_sacrifices_needs_two_victims():
    rite = "sacrifice weakest allied servant, damage 1 to enemy champions, sacrifice weakest allied servant"
    assert Duel([servant("A")], hand=[spell("It", rite)]).state.phase == terms.ATTACK
    duel = casting(rite, north=[servant("A"), servant("B")])
    assert (duel.in_play(), duel["South"].damage) == (["North"], 1)


@pytest.mark.parametrize(
    ("pick", "left"), [("tap weakest allied servant", ["North"]), ('summon "Imp"', ["North", "Lamb"])]
)
def test_a_line_can_sacrifice_the_unit_that_it_has_picked(pick, left):
    duel = casting(f"{pick}, sacrifice it, damage 1 to enemy champions", north=[servant("Lamb")])
    assert (duel.in_play(), duel["South"].damage) == (left, 1)


def test_the_changes_that_a_turn_must_go_through_do_not_grow_with_the_game():
    lines = [
        "on turn start: give self +2 health, give self -1 health, grant Guard to self",
        "on turn end: give self +1 strength until end of next turn",
    ]
    duel = Duel([champion("North", lines)], max_turns=100)
    counts = [len(duel.finish_turn()["North"].boosts) for _turn in range(40)]
    assert counts == [4] * 40
    assert (duel.state.turn, duel["North"].health, duel["North"].strength) == (41, 10 + 41, 3)


def test_cleanse_takes_only_the_harmful_part_of_what_was_given_for_good():
    steps = "give caster +3 health, give caster -2 health, give caster +1 magic cost, cleanse caster"
    north = casting(steps)["North"]
    assert (north.health, north.magic_tax) == (13, 0)
