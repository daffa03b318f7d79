"""What the draft and pursuit measures count, and out of how many."""

from types import SimpleNamespace

import pytest

from simcli.analysis import detail_tables
from simcli.conformance.properties import recorder_for
from simcli.games.champions.model import terms
from simcli.games.champions.spec import SPEC
from simcli.kernel.tally import DRAWN, Tally
from tests.games.champions.table import Duel, champion, servant, spell
from tests.support import make_match, start


def recorded(*sides, **cards):
    duel = Duel(*sides, recorder=lambda match: recorder_for(SPEC, match), **cards)
    for side in duel.state.sides:
        side.team = [unit.card.id for unit in side.champions]
    return duel


def count_and_total(duel, monkeypatch, seat, measure, item):
    """As the combat table shows them."""
    tally = Tally()
    duel.recorder.write_to(tally)
    side = SimpleNamespace(detail=tally, holds=seat.__eq__, names={"deck": "a", "opponent": "b"})
    monkeypatch.setattr(detail_tables, "sides", lambda matchups: [side])
    row = detail_tables.combat_table(SPEC, []).set_index(["measure", "item"]).loc[measure, item]
    assert row["value"] == row["count"] / row["total"]
    return row["count"], row["total"]


@pytest.mark.parametrize(
    ("victims", "north", "south"), [("enemy", 1, 0), ("allied", 0, 1), ("all", 0.5, 0.5)]
)
def test_a_champions_draw_is_half_a_win(victims, north, south, monkeypatch):
    duel = recorded(hand=[spell("End", f"destroy {victims} champions")]).cast("End")
    assert count_and_total(duel, monkeypatch, 0, "champion_win_rate", "North") == (north, 1)
    assert count_and_total(duel, monkeypatch, 1, "champion_win_rate", "South") == (south, 1)


@pytest.mark.parametrize(("health", "turns"), [(4, 1), (8, 2)])
def test_the_last_turn_counts_once_among_the_turns_with_or_without_a_pursuit(health, turns, monkeypatch):
    """Each blow deals 5 + 1 - 2, so South falls to the pursuit or to the next turn's attack."""
    south = [champion("South", health=health), servant("Mouse", 1, 1)]
    duel = recorded([servant("Wolf", 5)], south).do("attack Mouse with Wolf", "pursue South")
    if turns == 2:
        duel.do("attack South with Wolf").finish_turn()
    assert (duel.state.winner, duel.state.turn) == (0, turns)
    assert count_and_total(duel, monkeypatch, 0, "pursuits", "turns with a pursuit") == (1, turns)
    assert count_and_total(duel, monkeypatch, 1, "pursuits", "turns with a pursuit") == (0, turns)


def counted(duel, measure, seat=0):
    tally = Tally()
    duel.recorder.write_to(tally)
    return {key[2]: count for key, count in tally.counts.items() if count and key[:2] == (seat, measure)}


@pytest.mark.parametrize(("when", "dies"), [("self is wounded", False), ("not self is wounded", True)])
@pytest.mark.parametrize("pursued", [False, True])
def test_a_kill_is_judged_with_the_health_that_the_wound_leaves(when, dies, pursued):
    """The blow is 5 + 1 - 2, against 3 health or 6."""
    troll = servant("Troll", 2, 3, f"passive if {when}: give self +3 health")
    wolf = servant("Wolf", 5, 3, 'on kill: gain 1 "Kill"')
    duel = recorded([wolf], [troll, servant("Mouse", 1, 1)])
    duel.do(*["attack Mouse with Wolf", "pursue Troll"] if pursued else ["attack Troll with Wolf"])
    duel.finish_turn()
    assert (duel["Troll"].alive, duel.state.sides[0].savings.get("kill", 0)) == (not dies, dies + pursued)
    if pursued:
        assert counted(duel, "pursuits").get("pursuits that killed", 0) == dies
    else:
        assert counted(duel, "attacks") == {"killed" if dies else "wounded": 1}


def test_a_card_shuffled_back_in_the_mulligan_was_not_drawn():
    deck = [champion("Hero"), *(servant(f"Card {number}") for number in range(30))]
    match = make_match(SPEC, deck, deck, bans=0, champions=1)
    recorder = recorder_for(SPEC, match)
    state = start(match, recorder=recorder)
    while state.phase != terms.MULLIGAN:
        state.apply(state.legal_actions()[0])
    dealt = {*state.sides[0].hand}
    while state.turn == 0:
        state.apply(state.legal_actions()[-1])
    drawn = {card for card in match.zone(0, "main") if recorder.fates[card * 2] & DRAWN}
    assert drawn == {*state.sides[0].hand} and dealt - drawn


FLAG = servant("Flag", 1, 1, "passive: give other allied servants +2 health")
CUT = spell("Cut", "damage 1 to chosen servant")


@pytest.mark.parametrize(("by", "kills"), [("North", {}), ("South", {"magic": 1, "lost health": 1})])
def test_a_card_that_falls_with_a_passive_is_a_kill_unless_its_own_side_ended_that(by, kills):
    hand = {"hand" if by == "North" else "enemy_hand": [CUT, CUT]}
    duel = (
        recorded([FLAG, servant("Page", 1, 1)], **hand).cast("Cut", "Page", by=by).cast("Cut", "Flag", by=by)
    )
    assert (duel.in_play(), counted(duel, "kills", 1), counted(duel, "kills", 0)) == (["North"], kills, {})


def test_a_card_that_outlives_a_sacrifice_is_still_a_kill_when_its_bonus_ends():
    rite = spell(
        "Rite", "give chosen allied servant +1 health until end of turn, damage 1 to allied servants"
    )
    duel = recorded([servant("Page", 1, 1), servant("Lamb", 1, 1)], hand=[rite]).cast("Rite", "Page")
    assert counted(duel.finish_turn(), "kills", 1) == {"lost health": 1}


def test_a_kill_by_an_ability():
    shot = "activate: damage 3 to enemy servants"
    duel = recorded([servant("Gun", abilities=shot)], [servant("Prey")]).do(f"use Gun: {shot}")
    assert counted(duel.finish_turn(), "kills") == {"ability": 1}


@pytest.mark.parametrize("damage", [1, 10])
def test_a_turn_with_a_play_only_in_the_battle_is_not_idle_even_if_it_is_the_last(damage):
    duel = recorded(hand=[spell("Trap", f"damage {damage} to chosen enemy attacking unit")])
    for turns in duel.recorder.idle:
        turns.n = 0  # setting the table ends a turn 0
    duel.do("attack North with South", "cast Trap with North", "choose South for Trap")
    tally = Tally()
    duel.recorder.write_to(tally)
    assert tally.idle == {(0, 0): 1, (1, 1): 1}


def test_the_curves_are_read_as_each_turn_begins():
    north = [champion("North"), champion("Aide", health=7, ap=2), servant("Old", cost=2)]
    hand = [servant("New", cost=3), spell("Zap", "damage 4 to enemy champions", cost=3)]
    duel = recorded(north, hand=hand).do("recruit New under North").cast("Zap").finish_turn()
    duel.recorder.end_game(0, 2)
    tally = Tally()
    duel.recorder.write_to(tally)
    values = {(seat, SPEC.curves[curve].name, turn): value for seat, _, curve, turn, value in tally.curves}
    expected = {
        "champions": [2, 2, 1, 1],
        "champion_health": [17, 17, 10, 6],
        "servants": [1, 2, 0, 0],
        "command_used": [2, 5, 0, 0],
        "action_points": [5, 3, 3, 3],
    }
    for name, numbers in expected.items():
        assert [values[seat, name, turn] for seat in (0, 1) for turn in (1, 2)] == numbers, name
