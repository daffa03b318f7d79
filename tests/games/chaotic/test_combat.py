"""Initiative, strikes and endings: rules 9 to 14, and 17."""

import pytest

from simcli.kernel.outcomes import DRAW, RUNNING
from simcli.kernel.state import Log
from tests.games.chaotic.positions import (
    BLOW,
    FEINT,
    JAB,
    army,
    attack,
    board,
    creature,
    do,
    hold,
    location,
    options,
    position,
)


def first_striker(initiative, mover, defender):
    state = position([creature("Mover", **mover), location(initiative)], [creature("Defender", **defender)])
    do(state, "attack")
    return state.striker.name


@pytest.mark.parametrize(
    ("initiative", "ahead", "behind"),
    [
        *((name, {name: 55}, {name: 50}) for name in ("courage", "power", "wisdom", "speed", "energy")),
        ("Sabedoria", {"wisdom": 55}, {"wisdom": 50, "speed": 90}),
        ("OverWorld", {"tribe": "overworld"}, {"tribe": "UnderWorld"}),
        ("Skirl", {"tribe": "skirl"}, {}),
        ("Fire", {"elements": "Fire, Air"}, {"elements": "Air, Earth, Water"}),
        ("Muge", {"types": "Guardian Muge"}, {"types": "Guardian Mugeless"}),
        ("Fluidmopher", {"types": "Fluidmorpher Scout"}, {"types": "Scout"}),
        ("Chieftain", {"types": "Chieftan"}, {}),
        ("Mugic Counters", {"mugic": 2}, {"mugic": 1}),
        ("Scanned energy", {"energy": 60}, {"energy": 55}),
        ("Number of Elements", {"elements": "fire, air"}, {"elements": "water"}),
        ("Fewest Elements", {}, {"elements": "water"}),
    ],
)
def test_whoever_is_ahead_strikes_first_and_a_tie_goes_to_the_mover(initiative, ahead, behind):
    assert first_striker(initiative, behind, ahead) == "Defender"
    assert first_striker(initiative, ahead, behind) == "Mover"
    assert first_striker(initiative, ahead, ahead) == "Mover"
    assert first_striker(initiative, behind, behind) == "Mover"


@pytest.mark.parametrize("initiative", ["Invisibility", "", "active player"])
def test_any_other_initiative_is_a_tie(initiative):
    assert first_striker(initiative, {"tribe": "Danian"}, {"energy": 90, "speed": 90}) == "Mover"


def test_a_striker_draws_one_and_plays_any_of_three():
    state = position([creature("N"), JAB, BLOW, FEINT], [creature("S", 50)])
    do(state, "attack")
    assert sorted(options(state)) == [
        "strike with Blow for 10",
        "strike with Feint for 0",
        "strike with Jab for 5",
    ]
    do(state, "strike with Jab")
    mine = state.view(0)["me"]
    assert (sorted(card["name"] for card in mine["hand"]), mine["discards"]) == (["Blow", "Feint"], ["Jab"])


def test_discards_become_the_deck_only_when_a_draw_is_due():
    state = position([creature("N", 50), JAB, BLOW, FEINT], [creature("S", 50)])
    do(state, "attack", "strike with Jab")
    assert state.view(0)["me"]["discards"] == ["Jab"]
    do(state, "strike")
    assert "strike with Jab for 5" in options(state)
    assert state.view(0)["me"]["discards"] == []


def test_recycled_discards_are_shuffled():
    attacks = [attack(f"Tap {number}", 1) for number in range(3)]
    redrawn = set()
    for game in range(30):
        state = position([creature("N"), *attacks], [creature("S"), FEINT], game=game, attack_hand=0)
        do(state, "attack")
        drawn = []
        for _strike in range(4):
            drawn += options(state)
            do(state, "strike", "strike")
        redrawn.add(drawn.index(drawn[3]))
    assert redrawn == {0, 1, 2}


@pytest.mark.parametrize(
    ("elements", "damage"), [("", 5), ("fire", 15), ("air", 5), ("fire, earth, water", 35)]
)
def test_damage_is_base_plus_the_strikers_own_elements(elements, damage):
    storm = attack("Storm", 5, fire=10, earth=0, water=20)
    state = position([creature("N", elements=elements), storm], [creature("S", 50, elements="fire, water")])
    do(state, "attack", "strike")
    assert state.view(1)["combat"]["mine"]["energy_left"] == 50 - damage


def test_strikes_alternate_and_a_winning_mover_takes_the_space():
    state = position(army("N", energy=11), army("S", energy=20))
    do(state, "attack S3 (space 6) with N1")
    strikers = []
    while state.view(0)["combat"]:
        strikers.append(state.seat)
        do(state, "strike")
    assert strikers == [0, 1, 0]
    assert (board(state)["N1"], "S3" in board(state), state.seat, state.lead()) == (6, False, 0, 1)


def test_a_winning_defender_stays():
    state = position(army("N", energy=10), army("S", energy=11))
    do(state, "attack S3 (space 6) with N1", "strike", "strike")
    assert (board(state)["S3"], "N1" in board(state), state.seat, state.lead()) == (6, False, 0, -1)


@pytest.mark.parametrize(("rules", "strikes"), [({}, 40), ({"stalemate_strikes": 2}, 4)])
def test_a_stalemate_defeats_both(rules, strikes):
    state = position([*army("N"), FEINT], [*army("S"), FEINT], **rules)
    do(state, "attack S3 (space 6) with N1", *["strike"] * (strikes - 1))
    assert len(board(state)) == 12
    do(state, "strike")
    assert (len(board(state)), {"N1", "S3"} & set(board(state)), state.winner) == (10, set(), RUNNING)


def test_any_damage_restarts_the_count_to_a_stalemate():
    state = position([creature("N"), FEINT, FEINT, JAB], [creature("S"), FEINT], stalemate_strikes=2)
    do(
        state,
        "attack",
        "strike with Feint",
        "strike",
        "strike with Jab",
        "strike",
        "strike with Feint",
        "strike",
    )
    assert state.winner == RUNNING
    do(state, "strike with Feint")
    assert (state.winner, state.ending) == (DRAW, "draw")


@pytest.mark.parametrize("first", [0, 1])
def test_a_player_with_no_creatures_loses(first):
    state = position([creature("N")], [creature("S")], first=first)
    do(state, "attack", "strike")
    assert (state.winner, state.ending) == (first, "last creature defeated")


def test_a_stalemate_loses_for_the_player_who_has_no_other_creature():
    spaces = {"N1": 3, "S1": 6, "S2": 11}
    state = position([*army("N"), FEINT], [*army("S"), FEINT], spaces, stalemate_strikes=1)
    do(state, "attack", "strike", "strike")
    assert state.winner == 1


def test_the_log_can_be_checked_by_hand():
    log = Log()
    north = [creature("Imp", 20, speed=40, elements="fire"), attack("Flare", 5, fire=10, air=5), JAB, JAB]
    south = [creature("Elk", 15, speed=60), JAB]
    state = position([*north, location("speed", "Scree")], south, log=log)
    hold(state, 0, "Jab", "Jab")
    do(state, "attack", "strike", "strike with Flare")
    assert [(seat, text) for turn, seat, _event, text in log.events if turn == 1] == [
        (0, "reveals Scree (initiative: speed)"),
        (0, "attacks Elk (space 1) with Imp (space 0)"),
        (1, "Elk strikes first: speed, 60 against 40"),
        (1, "draws nothing, holding Jab"),
        (1, "Elk plays Jab for 5 (5 base): Imp has 15 of 20 energy left"),
        (0, "draws Flare, holding Jab; Jab"),
        (0, "Imp plays Flare for 15 (5 base + 10 fire): Elk has 0 of 15 energy left"),
        (0, "Imp defeats Elk and takes space 1"),
    ]
