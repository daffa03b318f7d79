"""The words that no card of the cookbook uses, and how the heuristic uses those that it does."""

import pytest

from simcli.games.champions.model import terms
from simcli.games.champions.spec import SPEC
from tests.games.champions.table import Duel, champion, item, lasting, servant, spell
from tests.games.champions.test_cookbook import BOOK, CARDS, FOE, OWN, bolt


def score(duel, seat=0):
    return duel.state.sides[seat].savings.get("n", 0)


@pytest.mark.parametrize(
    ("trigger", "times"),
    [
        ("on enemy magic", 1),
        ("on arrival of enemy servant", 1),
        ("on equipping of allied unit", 1),
        ("on attack by servant", 2),
        ("on attacked", 1),
        ("on damage to enemy unit", 2),
        ("on healing of unit", 1),
    ],
)
def test_each_trigger_counts_its_events_in_one_turn(trigger, times):
    north = [champion("North", f'{trigger}: gain 1 "n"'), OWN]
    enemy_hand = [FOE, spell("Mend", "heal allied units")]
    duel = Duel(north, hand=[item("Axe"), bolt(1)], enemy_hand=enemy_hand)
    duel.do("equip Axe on North", "recruit Foe under South").cast("Bolt", "South").cast("Mend", by="South")
    assert score(duel.do("attack South with Own", "attack North with Foe").finish_turn()) == times


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ("wounds on caster", 3),
        ("items on allied units", 1),
        ("command cost of allied servants", 2),
        ("cards in enemy hand", 4),
        ("magic cast this turn", 2),
        ("enemy losses this turn", 1),
        ("allied losses", 0),
        ("count allied summoned servants", 0),
        ("count servants with command cost 2 or more", 1),
        ("count units with health < 8", 2),
        ("1 if caster is a champion", 1),
        ("1 if allied servants has Guard", 1),
        ("1 if allied servants has Piercing", 0),
    ],
)
def test_each_quantity_and_condition(amount, expected):
    amount, _, condition = amount.partition(" if ")
    count = spell("Count", f'gain {amount} "n"' + f" if {condition}" * bool(condition))
    hand = [item("Axe"), spell("Hail", "damage 3 to caster, destroy enemy servants"), count]
    duel = Duel([servant("Own", abilities="Guard", cost=2)], [FOE], hand, CARDS[:4])
    assert score(duel.do("equip Axe on North").cast("Hail").cast("Count")) == expected


@pytest.mark.parametrize(
    ("steps", "choices", "hand", "abyss"),
    [
        ("draw 2, discard 1", ["C"], "AB", "C"),
        ("discard hand, draw 2", [], "BC", "A"),
        ("mill 2, draw 1", [], "AD", "BC"),
        ("discard 1 item", [], "A", ""),
        ("look at the top 2 cards for an item, draw 1", [], "AD", ""),
        ("look at the top 3 cards and discard the rest", ["C"], "AC", "BD"),
        ("look at the top 3 cards and put the rest back, draw 2", ["C"], "ACBD", ""),
        ('search for a servant named "E"', ["E"], "AE", ""),
        ('mill 2, recover card named "B" at end of turn', [], "A", "BC"),
    ],
)
def test_cards_move_between_the_hidden_zones(steps, choices, hand, abyss):
    duel = Duel(hand=[spell("It", steps)], stack=CARDS).cast("It", *choices)
    assert (duel.zone("hand"), duel.zone("abyss")) == (list(hand), [*abyss, "It"])


def test_a_charge_play_discards_only_as_it_resolves():
    duel = (
        Duel(hand=[spell("It", "draw 1, discard 1")], stack=CARDS).to(terms.CHARGE).do("cast It with North")
    )
    duel.until(lambda: duel.state.asking is not None)
    assert (duel.state.phase, duel.moves()) == (terms.UNVEILING, ["choose A for It", "choose B for It"])


def test_a_whole_blow_is_prevented_once():
    duel = Duel(hand=[spell("It", "prevent next damage to caster"), bolt(9), bolt(1, "Dart")]).cast("It")
    assert duel.finish_turn().cast("Bolt", "North").cast("Dart", "North")["North"].damage == 1


def test_a_champions_rarer_numbers():
    lines = ["passive: give self +2 maximum action points, give self +1 ability cost", 'activate: gain 1 "n"']
    duel = Duel([champion("North", lines)]).finish_turn().finish_turn()
    assert duel["North"].ap == 5
    assert duel.do(f"use North: {lines[1]}")["North"].ap == 4


def test_tapping_as_a_cost_needs_another_untapped_card():
    line = 'activate (cost: tap chosen allied unit): gain 1 "n"'
    duel = Duel([champion("North", line), OWN]).do(f"use North: {line}")
    assert duel.moves() == ["choose Own for North"]
    assert score(duel.do(*duel.moves()).to(terms.ATTACK)) == 1 and duel["Own"].tapped
    assert Duel([champion("North", line)]).state.phase == terms.ATTACK


def test_magic_can_be_limited_to_servants():
    duel = Duel(south=[FOE], hand=[lasting("Hex", "curse", ["Cast on servants", "Pacified"])]).cast("Hex")
    assert duel.moves() == ["choose Foe for Hex"]


def test_the_remaining_units_leave_out_the_one_picked():
    hand = [spell("It", "damage 2 to chosen enemy unit, damage 1 to enemy remaining units")]
    duel = Duel(south=[FOE], hand=hand).cast("It", "Foe")
    assert (duel["Foe"].damage, duel["South"].damage) == (2, 1)
    splash = spell("It", "damage 2 to chosen enemy unit, damage 1 to other enemy units")
    assert ["remaining" in problem.message for problem in SPEC.check_card(splash, {})] == [True]


def test_one_item_is_destroyed():
    duel = Duel(hand=[spell("It", "destroy chosen enemy item")], enemy_hand=[item("Axe"), item("Cap")])
    duel.do("equip Axe on South", "equip Cap on South").cast("It", "Cap on South")
    assert duel.finish_turn().zone("abyss", 1) == ["Cap"]


def test_an_incurable_card_keeps_its_wounds():
    duel = Duel(
        [champion("North", "Incurable")], hand=[spell("It", "damage 3 to caster, heal caster")], healing="all"
    )
    assert duel.cast("It").finish_turn()["North"].damage == 3


def test_removing_curses_leaves_other_harm():
    hand = [spell("It", "give caster -1 health, remove curses from caster")]
    duel = Duel(hand=hand, enemy_hand=[lasting("Hex", "curse", "passive: give bearer -3 health")])
    assert duel.do("cast Hex with South", "choose North for Hex").cast("It")["North"].health == 9


def test_a_reckless_card_cannot_block():
    duel = Duel([servant("Own", abilities="Reckless")], [FOE]).do(
        "attack South with Own", "attack South with North"
    )
    duel.do("attack North with Foe").to(terms.DEFENCE, seat=0)
    assert duel.moves() == ["add no blocker to Foe", "block Foe with North"]


@pytest.mark.parametrize(
    ("name", "choices"),
    [
        ("Crossroads", ["damage 3 to chosen enemy servant", "Ogre"]),
        ("Undertow", ["Ogre"]),
        ("Oubliette", ["Ogre"]),
        ("Hoarfrost", ["Ogre"]),
        ("Turncoat's Purse", ["Foe"]),
        ("Augury", ["Prize"]),
        ("Falling Star", []),
        ("Desperate Bargain", ["Ogre", "A", "B"]),
    ],
)
def test_the_heuristic_uses_each_on_the_right_card(name, choices):
    north = [champion("North"), champion("North II", ap=0)]
    south = [champion("South"), champion("South II"), servant("Rat", 1, 1), servant("Ogre", 7, 3), FOE]
    stack = [CARDS[1], CARDS[2], servant("Prize", 8), CARDS[3]]
    duel = Duel(north, south, [BOOK[name], CARDS[0]], stack=stack)
    made = duel.autoplay()
    assert any(move.startswith(f"cast {name}") for move in made)
    assert [move for move in made if move.startswith("choose")] == [
        f"choose {one} for {name}" for one in choices
    ]


@pytest.mark.parametrize(
    "steps", ["prevent 3 damage to caster", "prevent damage to caster", "give caster +1 armour"]
)
def test_the_heuristic_prevents_a_loss_in_one(steps):
    duel = Duel(south=[servant("Giant", 11, 9, "Unblockable")], hand=[spell("Save", steps)], pursuit="off")
    duel.do("attack North with Giant").autoplay()
    assert duel["North"].alive


def test_the_heuristic_pays_no_more_x_than_a_kill_needs():
    south = [champion("South"), champion("South II"), servant("Ogre", 7, 2)]
    made = Duel([champion("North", ap=6)], south, [BOOK["Torrent"]]).autoplay()
    assert [move for move in made if "choose" in move] == [
        "choose X = 2 for Torrent",
        "choose Ogre for Torrent",
    ]
