"""Rules 7 to 19: paying for cards, commanding servants, items, durations and windows."""

import pytest

from simcli.games.champions.model import terms
from simcli.games.champions.spec import SPEC
from tests.games.champions.table import Duel, champion, item, lasting, servant, spell

WARRIOR = {"class": "warrior"}


@pytest.mark.parametrize(("rules", "points"), [({}, [1, 2, 3, 3]), ({"ap_regeneration": 2}, [2, 3, 3, 3])])
def test_action_points_are_paid_and_regained_up_to_the_printed_number(rules, points):
    duel = Duel(hand=[spell("Dear", "draw 1", cost=3)], **rules).cast("Dear")
    assert duel["North"].ap == 0
    assert [duel.finish_turn()["North"].ap for _ in points] == points


def test_a_card_beyond_the_champions_points_is_not_offered():
    duel = Duel(hand=[spell("Dear", "draw 1", cost=4), spell("Fair", "draw 1", cost=3)])
    assert duel.moves() == ["end the charge", "cast Fair with North"]


def test_an_ability_taps_and_a_tapped_champion_neither_pays_nor_attacks_until_the_next_turn():
    power = "activate (cost 1): draw 1"
    duel = Duel([champion("North", power)], hand=[spell("Free", "draw 1")]).do(f"use North: {power}")
    assert (duel["North"].tapped, duel["North"].ap) == (True, 2)
    assert (duel.state.seat, duel.moves()[0]) == (1, "hold South back")
    assert "cast Free with North" in duel.finish_turn().moves()


def test_a_servants_ability_taps_it_and_its_commander_pays():
    power = "activate (cost 2): draw 1"
    duel = Duel([servant("Seer", abilities=power)]).do(f"use Seer: {power}")
    assert (duel["Seer"].tapped, duel["North"].tapped, duel["North"].ap) == (True, False, 1)


@pytest.mark.parametrize(
    ("alliances", "usable"), [("none", {"Own", "Open"}), ("Technets+Overlords", {"Own", "Open", "Other"})]
)
def test_a_champion_uses_its_own_and_allied_factions_and_cards_of_none(alliances, usable):
    hand = [
        servant("Own", faction="Overlords"),
        servant("Other", faction="Technets' Nucleus"),
        servant("Open"),
        item("Foreign", faction="Congregation"),
    ]
    duel = Duel([champion("North", faction="Overlords")], hand=hand, alliances=alliances)
    assert {move.split()[1] for move in duel.moves()[1:]} == usable


@pytest.mark.parametrize(
    ("fields", "surcharge", "for_item", "for_magic"), [({}, 1, 2, 1), (WARRIOR, 1, 1, 2), (WARRIOR, 3, 1, 4)]
)
def test_a_warrior_pays_more_for_magic_and_a_mage_for_items(fields, surcharge, for_item, for_magic):
    hand = [item("Ring", cost=1), spell("Bolt", "draw 1", cost=1)]
    duel = Duel([champion("North", ap=9, **fields)], hand=hand, class_surcharge=surcharge)
    assert duel.do("equip Ring on North")["North"].ap == 9 - for_item
    assert duel.cast("Bolt")["North"].ap == 9 - for_item - for_magic
    assert not duel["North"].tapped


def test_command_points_limit_the_servants_and_come_back_when_one_dies():
    hand = [servant("Big", cost=3), spell("Cull", "destroy allied servants")]
    duel = Duel([servant("Old", cost=4)], hand=hand)
    assert "recruit Big under North" not in duel.moves()
    assert "recruit Big under North" in duel.cast("Cull").finish_turn().moves()


def test_a_champion_that_loses_command_points_dismisses_its_newest_servant():
    army = [servant("Old", cost=3), servant("New", cost=3)]
    duel = Duel(army, hand=[spell("Doubt", "give caster -1 command points")]).cast("Doubt")
    assert duel.in_play() == ["North", "Old"]


@pytest.mark.parametrize(("costs", "left"), [(False, 3), (True, 1)])
def test_servants_may_cost_action_points(costs, left):
    duel = Duel(hand=[servant("S", cost=2)], servants_cost_ap=costs).do("recruit S under North")
    assert duel["North"].ap == left


@pytest.mark.parametrize(("orphans", "left"), [("discard", ["Heir"]), ("reassign", ["Heir", "Small"])])
def test_a_fallen_champions_items_and_servants(orphans, left):
    army = [champion("North"), champion("Heir", command=2), servant("Big", cost=3), servant("Small", cost=2)]
    duel = Duel(army, hand=[item("Ring"), spell("End", "destroy caster")], orphans=orphans)
    duel.do("equip Ring on North").cast("End")
    assert duel.in_play() == left
    assert {"North", "Ring", "Big"} <= set(duel.zone("abyss"))
    assert duel.state.sides[0].losses == 1


@pytest.mark.parametrize(("type", "target"), [("enchantment", "North"), ("curse", "South")])
def test_lasting_magic_lies_on_its_side_and_the_turn_of_casting_counts(type, target):
    duel = Duel(hand=[lasting("Aura", type, "passive: give bearer +3 strength", duration=2)]).cast("Aura")
    assert duel.moves() == [f"choose {target} for Aura"]
    assert duel.do(*duel.moves())[target].strength == 5
    assert [duel.finish_turn()[target].strength for _ in range(2)] == [5, 2]
    assert duel.zone("abyss") == ["Aura"]


def test_a_curse_leaves_with_its_bearer_for_its_owners_abyss():
    hand = [lasting("Hex", "curse", "passive: give bearer -3 health")]
    duel = Duel(south=[servant("Foe", 4, 3)], hand=hand).cast("Hex", "Foe")
    assert (duel.zone("abyss", 0), duel.zone("abyss", 1)) == (["Hex"], ["Foe"])


@pytest.mark.parametrize(
    ("slots", "displaced"),
    [
        (["mainhand", "offhand", "armor", "special", "special"], []),
        (["mainhand", "offhand", "twohanded"], ["I0", "I1"]),
        (["twohanded", "offhand"], ["I0"]),
        (["armor", "mainhand", "armor", "mainhand"], ["I0", "I1"]),
    ],
)
def test_a_new_item_discards_what_it_displaces(slots, displaced):
    hand = [item(f"I{place}", slot, strength=1, health=2) for place, slot in enumerate(slots)]
    duel = Duel([champion("North", **WARRIOR)], hand=hand).do(
        *(f"equip {card.name} on North" for card in hand)
    )
    worn = len(slots) - len(displaced)
    assert duel.zone("abyss") == displaced
    assert (duel["North"].strength, duel["North"].health) == (2 + worn, 10 + 2 * worn)


def test_a_servant_carries_an_item_only_if_a_card_allows_it():
    army = [servant("Mule", abilities="Carrier"), servant("Plain")]
    duel = Duel(army, hand=[item("Anvil"), item("Knife", abilities="Portable", strength=1)])
    assert {move for move in duel.moves() if "North" not in move} == {
        "end the preparation",
        "equip Anvil on Mule",
        "equip Knife on Mule",
        "equip Knife on Plain",
    }
    duel.do("equip Knife on Plain")
    assert (duel["Plain"].strength, duel["North"].ap) == (5, 2)


def test_one_champion_takes_all_of_a_turns_items():
    duel = Duel([champion("North"), champion("Other")], hand=[item("A"), item("B")]).do("equip A on Other")
    assert duel.moves() == ["end the preparation", "equip B on Other"]
    assert "equip B on North" in duel.finish_turn().moves()


@pytest.mark.parametrize(("recruits", "second"), [(1, False), (2, True)])
def test_recruits_are_limited_and_fight_at_once(recruits, second):
    duel = Duel(hand=[servant("A"), servant("B")], recruits_per_turn=recruits).do("recruit A under North")
    assert ("recruit B under North" in duel.moves()) == second
    assert duel.do("attack South with A").state.turn == 1


def test_priority_alternates_and_orders_the_triggers():
    deadly = "on turn start if turn = 2: win"
    duel = Duel([champion("North", deadly)], [champion("South", deadly)])
    assert duel.state.priority == 0
    assert (duel.finish_turn().state.priority, duel.state.winner) == (1, 1)


def test_each_phase_allows_its_own_kinds_of_play():
    hand = [
        servant("servant"),
        item("item"),
        spell("spell", "draw 1"),
        lasting("enchantment", "enchantment", "Guard"),
        lasting("curse", "curse", "Pacified"),
    ]
    duel = Duel([champion("North", "activate: draw 1")], hand=hand)
    magic = {"spell", "enchantment", "curse"}
    for phase, kinds in (
        (terms.PREPARATION, {"servant", "item", "enchantment"}),
        (terms.CHARGE, magic | {"North:"}),
        (terms.MAGIC_PHASE, magic),
        (terms.AFTER_ATTACKS, {"spell", "North:"}),
        (terms.AFTER_BLOCKS, {"North:"}),
        (terms.FINISHING, {"spell", "North:"}),
        (terms.RETURN, magic),
    ):
        assert {move.split()[1] for move in duel.to(phase).moves()[1:]} == kinds


def test_a_window_alternates_from_the_priority_player_until_both_pass_in_a_row():
    cards = [spell("Tick", "draw 1")] * 3
    duel = Duel(hand=cards, enemy_hand=cards).to(terms.MAGIC_PHASE)
    seats = []
    for plays in (False, True, True, False, False):
        assert duel.state.phase == terms.MAGIC_PHASE
        seats.append(duel.state.seat)
        duel.state.apply(duel.state.legal_actions()[plays])
    assert (seats, duel.state.phase) == ([0, 1, 0, 1, 0], terms.ATTACK)


def test_a_curse_that_names_a_commander_is_cast_on_an_enemy():
    hand = [lasting("Hex", "curse", "passive: give commander -1 strength")]
    duel = Duel(south=[servant("Foe")], hand=hand).cast("Hex", "Foe")
    assert (duel["North"].strength, duel["South"].strength) == (2, 1)


@pytest.mark.parametrize(
    ("card", "move"),
    [
        (item("Map", abilities="on equip: draw 1"), "equip Map on North"),
        (
            lasting("Hymn", "enchantment", "passive: give allied champions +1 command points"),
            "cast Hymn with North",
        ),
    ],
)
def test_recruiting_comes_before_items_and_enchantments(card, move):
    recruit = "recruit Squire under North"
    assert move in Duel(hand=[card, servant("Squire")]).do(recruit).moves()
    duel = Duel(hand=[card, servant("Squire"), item("Spare")]).do(move)
    assert duel.moves() == ["end the preparation", "equip Spare on North"]
    assert recruit in duel.finish_turn().moves()


def test_a_curse_on_commanded_servants_is_cast_on_an_enemy_and_reaches_its_servants():
    mutiny = lasting("Mutiny", "curse", "passive: give enemy commanded servants -1 strength")
    duel = Duel(south=[champion("South"), champion("Aloof"), servant("Foe", 4)], hand=[mutiny, mutiny])
    assert duel.cast("Mutiny", "Aloof")["Foe"].strength == 4
    assert duel.cast("Mutiny", "South")["Foe"].strength == 3


def test_no_blank_can_be_played():
    magic = [spell("S", "draw 1"), lasting("E", "enchantment", "Guard"), lasting("C", "curse", "Pacified")]
    duel = Duel(hand=[SPEC.blank(card) for card in [servant("Wolf"), item("Axe"), *magic]])
    assert (duel.state.turn, duel.state.phase) == (1, terms.ATTACK)


@pytest.mark.parametrize("phase", [terms.CHARGE, terms.AFTER_ATTACKS])
def test_an_ability_reads_the_numbers_that_its_tap_leaves(phase):
    shot = "activate: damage strength of self to enemy champions"
    duel = Duel([servant("Gun", 3, 3, ["passive if self is tapped: give self +2 strength", shot])])
    assert duel.to(phase).do(f"use Gun: {shot}").until(lambda: duel["South"].damage)["South"].damage == 5


@pytest.mark.parametrize("when", ["action points of self < 3", "cards in hand = 0"])
def test_magic_reads_the_numbers_that_its_payment_leaves(when):
    north = champion("North", f"passive if {when}: give self +2 strength")
    duel = Duel([north], hand=[spell("Ram", "damage strength of caster to enemy champions", cost=1)])
    assert duel.cast("Ram")["South"].damage == 4


def test_a_servant_keeps_its_item_after_losing_carrier():
    north = [
        champion("North"),
        champion("Smith", "passive: grant Carrier to allied servants"),
        servant("Page"),
    ]
    duel = Duel(north, [], [item("Axe", strength=2)], [spell("End", "destroy chosen enemy champion")])
    duel.do("equip Axe on Page").cast("End", "Smith", by="South")
    assert (duel["Page"].strength, duel.zone("abyss")) == (6, ["Smith"])
