"""Rules 20 to 25: attacks, blocks, damage, pursuit and the return phase."""

import pytest

from simcli.conformance.properties import recorder_for
from simcli.games.champions.model import terms
from simcli.games.champions.spec import SPEC
from simcli.kernel.tally import Tally
from tests.games.champions.table import Duel, champion, lasting, servant, spell


def battle(north, south, *moves, **rules):
    """Plays the turn out, with wounds that stay so that they can be read."""
    return Duel(north, south, **{"healing": "none", "pursuit": "off"} | rules).do(*moves).finish_turn()


def test_the_rulebooks_damage_example():
    a, b = champion("A", strength=4, health=1), champion("B", strength=2, health=5)
    duel = battle([a], [b], "attack B with A", "attack A with B", attack_bonus=0)
    assert (duel["B"].health - duel["B"].damage, duel["A"].damage) == (3, 0)


def test_the_attack_bonus_counts_only_in_a_cards_own_attack_and_a_target_does_not_strike_back():
    a, b = champion("A", strength=4), champion("B", strength=4)
    duel = battle([a, servant("Weak", 1, 1)], [b], "attack B with Weak", "attack B with A", "attack A with B")
    assert (duel["A"].damage, duel["B"].damage, duel["Weak"].damage) == (1, 1, 0)


def test_damage_is_summed_and_the_dead_leave_together():
    north = [servant("A", 5, 1), servant("B", 5, 9)]
    duel = battle(
        north, [servant("Foe", 5, 2)], "attack Foe with B", "attack Foe with A", "attack A with Foe"
    )
    assert (duel.zone("abyss", 0), duel.zone("abyss", 1)) == (["A"], ["Foe"])


RAID = ("attack South with Raider", "attack North with Wall")


def test_a_blocked_attacker_meets_its_blocker_and_the_blocker_gives_up_its_attack():
    duel = battle([servant("Raider", 5, 3)], [servant("Wall", 4, 9)], *RAID, "block Raider with Wall")
    assert [duel[name].damage for name in ("South", "Wall", "Raider", "North")] == [0, 2, 0, 0]


@pytest.mark.parametrize(("order", "wounds"), [(("Wall", "Giant"), (2, 2)), (("Giant", "Wall"), (0, 2))])
def test_an_attacker_meets_its_blockers_in_order_and_stops_when_it_falls(order, wounds):
    south = [servant("Wall", 4, 9), servant("Giant", 8, 9)]
    moves = ["attack South with Raider", "attack North with Giant", "attack North with Wall"]
    duel = battle([servant("Raider", 5, 2)], south, *moves, *(f"block Raider with {name}" for name in order))
    assert (duel["Wall"].damage, duel["Raider"].damage) == wounds
    assert not duel["Raider"].alive


@pytest.mark.parametrize(
    ("rules", "lives"),
    [({"healing": "tapped"}, True), ({"healing": "tapped", "block_bonus": 0}, False), ({}, False)],
)
def test_the_block_bonus_lasts_until_after_the_healing(rules, lives):
    duel = battle(
        [servant("Raider", 5, 3)], [servant("Wall", 4, 2)], *RAID, "block Raider with Wall", **rules
    )
    assert (duel["Wall"].alive, duel["Wall"].health) == (lives, 2)


def test_a_champion_never_blocks_for_a_servant_and_a_card_may_block_for_itself():
    duel = Duel([servant("Raider")], [servant("Wall")])
    duel.do("attack Wall with Raider", "attack North with Wall", "attack North with South")
    assert duel.to(terms.DEFENCE, seat=1).moves() == ["add no blocker to Raider", "block Raider with Wall"]


@pytest.mark.parametrize(
    ("blockers", "keyword", "may"),
    [("attackers", (), False), ("any", (), True), ("attackers", "Guard", True)],
)
def test_who_may_block(blockers, keyword, may):
    duel = Duel([servant("Raider")], [servant("Wall", abilities=keyword)], blockers=blockers)
    duel.do("attack South with Raider", "attack North with South").to(terms.DEFENCE, seat=1)
    assert ("block Raider with Wall" in duel.moves()) == may


def test_a_card_blocks_one_attacker():
    duel = Duel([servant("A"), servant("B")], [servant("Wall")])
    duel.do("attack South with B", "attack South with A", "attack North with Wall", "attack North with South")
    duel.do("block B with Wall", "add no blocker to B")
    assert duel.moves() == ["add no blocker to A", "block A with South"]


def test_a_block_on_a_card_that_itself_turned_to_block_does_nothing():
    blocks = ("block Wall with Raider", "block Raider with Wall")
    duel = battle([servant("Raider", 8, 3)], [servant("Wall", 4, 3)], *RAID, *blocks)
    assert [duel[name].damage for name in ("North", "South", "Raider", "Wall")] == [0, 0, 0, 0]


def test_an_attack_whose_blockers_are_gone_lands_and_one_whose_target_is_gone_does_not():
    power = "activate: destroy enemy servants"
    north = [champion("North", power), servant("Raider", 5, 3), servant("Late", 5, 3)]
    moves = ["attack Wall with Late", *RAID, "block Raider with Wall", f"use North: {power}"]
    assert battle(north, [servant("Wall")], *moves)["South"].damage == 4


@pytest.mark.parametrize(("health", "through"), [(3, 4), (1, 0)])
def test_piercing_reaches_the_target_if_the_attacker_outlives_its_blockers(health, through):
    north = [servant("Raider", 5, health, "Piercing")]
    assert battle(north, [servant("Wall", 7, 3)], *RAID, "block Raider with Wall")["South"].damage == through


def test_unblockable_and_pacified():
    duel = Duel(
        [servant("Raider", abilities="Unblockable"), servant("Monk", abilities="Pacified")], [servant("Wall")]
    )
    assert duel.moves()[0] == "hold Raider back"
    duel.do(*RAID, "hold South back", "add no blocker to Wall")
    assert duel.state.turn == 2


@pytest.mark.parametrize(("keyword", "damage"), [((), 0), ("Annihilating", 2)])
def test_only_annihilating_blows_hurt_the_indestructible(keyword, damage):
    south = [servant("Rock", 4, 3, "Indestructible")]
    assert (
        battle([servant("Raider", 5, 3, keyword)], south, "attack Rock with Raider")["Rock"].damage == damage
    )


def after_a_kill(**rules):
    north = [servant("A", 5, 9), servant("B", 6, 9), servant("Idle", 9, 9)]
    south = [servant("Victim", 1, 1), servant("C", 4, 9)]
    duel = Duel(north, south, healing="none", **rules)
    return duel.do("attack Victim with B", "attack Victim with A", "attack Idle with C")


def test_the_side_that_lost_fewer_pursues_one_card_with_all_that_fought():
    assert after_a_kill().do("pursue South")["South"].damage == (6 - 2) + (7 - 2)


def test_one_pursuer_is_chosen_among_those_that_fought():
    duel = after_a_kill(pursuers="one").do("pursue South")
    assert duel.moves() == ["send A after South", "send B after South"]
    assert duel.do("send A after South")["South"].damage == 4


def test_the_other_readings_of_pursuit():
    assert after_a_kill(pursuit="more_losses").do("pursue North")["North"].damage == 3
    duel = after_a_kill(pursuit="off")
    duel.until(lambda: duel.state.phase == terms.PURSUIT or duel.state.turn == 2)
    assert duel.state.turn == 2


@pytest.mark.parametrize(("enemy_losses", "pursued"), [([], True), ([servant("Lamb")], False)])
def test_a_sacrifice_is_a_loss_and_equal_losses_give_no_pursuit(enemy_losses, pursued):
    rite = spell("Rite", "sacrifice allied servants, destroy enemy servants")
    duel = Duel([servant("Goat")], enemy_losses, hand=[rite]).cast("Rite").do("attack North with South")
    duel.until(lambda: duel.state.phase == terms.PURSUIT or duel.state.turn == 2)
    assert (duel.state.turn == 1) == pursued


@pytest.mark.parametrize(
    ("healing", "keyword", "tapped", "untapped"),
    [
        ("tapped", (), 0, 1),
        ("all", (), 0, 0),
        ("none", (), 1, 1),
        ("none", "Regenerating", 0, 0),
        ("all", "Festering", 1, 1),
    ],
)
def test_who_heals(healing, keyword, tapped, untapped):
    army = [servant("Busy", abilities=keyword), servant("Idle", abilities=keyword)]
    duel = Duel(army, hand=[spell("Hail", "damage 1 to all servants")], healing=healing)
    duel.cast("Hail").do("attack South with Busy").finish_turn()
    assert (duel["Busy"].damage, duel["Idle"].damage) == (tapped, untapped)


@pytest.mark.parametrize(("attacks", "lives"), [(True, True), (False, False)])
def test_expiring_health_ends_after_the_healing(attacks, lives):
    hand = [
        lasting("Ward", "enchantment", "passive: give bearer +3 health", 1),
        spell("Hail", "damage 4 to all servants"),
    ]
    duel = Duel([servant("S", 4, 3)], hand=hand).cast("Ward", "S").cast("Hail")
    assert duel.do(*["attack South with S"][:attacks]).finish_turn()["S"].alive == lives


@pytest.mark.parametrize("limit", [5, 3])
def test_the_hand_is_discarded_down_to_its_limit(limit):
    duel = Duel(hand=[servant(f"S{number}") for number in range(7)], hand_limit=limit).do("discard S6")
    assert len(duel.finish_turn().zone("hand")) == limit
    assert duel.zone("abyss")[0] == "S6"


def test_the_recorder_counts_one_worked_turn():
    north = [servant("A", 5, 9), servant("B", 1, 9), servant("C", 5, 9, cost=2)]
    south = [servant("Victim", 1, 1), servant("Wall", 5, 9), servant("Mouse", 1, 1)]
    duel = Duel(north, south, recorder=lambda match: recorder_for(SPEC, match))
    duel.do("attack South with C", "attack Wall with B", "attack Victim with A", "attack South with North")
    duel.do("attack North with Wall", "block C with Wall", "pursue Mouse")
    duel.recorder.end_game(0, 2)
    tally = Tally()
    duel.recorder.write_to(tally)
    assert +tally.counts == {
        **{(0, "attacks", outcome): 1 for outcome in ("no damage", "wounded", "killed", "blocked")},
        (1, "attacks", "turned to block"): 1,
        (0, "kills", "attack"): 1,
        (0, "kills", "pursuit"): 1,
        (0, "pursuits", "turns with a pursuit"): 1,
        (0, "pursuits", "pursuits that killed"): 1,
    }
    second_turn = {(seat, curve): value for seat, _, curve, turn, value in tally.curves if turn == 2}
    assert [second_turn[0, curve] for curve in range(5)] == [1, 10, 3, 4, 3]
    assert [second_turn[1, curve] for curve in range(5)] == [1, 9, 1, 1, 3]


def test_a_card_pacified_after_its_attack_cannot_pursue():
    calm = spell("Calm", "grant Pacified to chosen enemy servant")
    duel = Duel([servant("Wolf", 5), servant("Fox", 3)], [servant("Mouse", 1, 1)], enemy_hand=[calm])
    duel.do("attack Mouse with Fox", "attack Mouse with Wolf").to(terms.FINISHING)
    duel.do("cast Calm with South", "choose Wolf for Calm", "pursue South")
    assert duel["South"].damage == 3 + 1 - 2


def test_orphans_are_no_losses():
    """Each side loses one card, so nobody pursues, though two servants follow their champion."""
    south = [champion("Lord", health=1), champion("South"), servant("A", 6), servant("B")]
    duel = Duel([servant("Wolf", 5), servant("Mouse", 1, 1)], south)
    duel.do("attack Lord with Wolf", "attack Mouse with A")
    duel.until(lambda: duel.state.phase == terms.PURSUIT or duel.state.turn == 2)
    assert (duel.state.turn, duel.in_play(0), duel.in_play(1)) == (2, ["North", "Wolf"], ["South"])
