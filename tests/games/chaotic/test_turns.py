"""Set-up, movement and showdowns: rules 1, 4 to 8, 15 and 16."""

from collections import Counter

import pytest

from simcli.kernel.outcomes import RUNNING, TURN_CAP, UNFINISHED
from simcli.kernel.rng import Rng
from tests.games.chaotic.positions import (
    JAB,
    army,
    attack,
    board,
    creature,
    do,
    location,
    match_of,
    options,
    position,
)
from tests.support import start

NORTH, SOUTH = army("N"), army("S")
ATTACKS = [attack(f"Attack {number}", 10) for number in range(8)]


@pytest.mark.parametrize("size", [1, 3, 6, 10])
def test_the_board_starts_full_so_the_first_move_is_an_attack(size):
    state = position(army("N", size), army("S", size))
    assert sorted(board(state).values()) == list(range(2 * size))
    assert {option.split()[0] for option in options(state)} == {"attack"}


def test_both_decks_are_shuffled():
    north = [*NORTH, *ATTACKS, location("fire"), location("air"), location("earth")]
    games = [position(north, SOUTH, game=game) for game in range(60)]
    assert len({state.sides[0].hand[0] for state in games}) == 8
    assert len({state.location for state in games}) == 3


def test_listed_creatures_go_from_the_front_row_back_as_each_player_sees_it():
    assert list(board(position(NORTH, SOUTH)).values()) == [3, 4, 5, 1, 2, 0, 8, 7, 6, 10, 9, 11]


def test_random_placement_puts_a_creature_anywhere_on_its_own_side():
    spaces = {board(position(NORTH, SOUTH, game=game, placement="random"))["S1"] for game in range(60)}
    assert spaces == set(range(6, 12))


def test_players_place_their_own_creatures_unseen():
    def after(*order):
        state = position(army("N", 3), army("S", 3), placement="player", first=1)
        do(state, *(f"place {name}" for name in order))
        return state

    one, other = after("N3", "N1", "N2"), after("N1", "N2", "N3")
    assert one.view(1) == other.view(1)
    do(one, "place S2", "place S3", "place S1")
    assert board(one) == {"N3": 1, "N1": 2, "N2": 0, "S2": 4, "S3": 3, "S1": 5}
    assert (one.turn, one.seat) == (1, 1)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_player_who_is_placing_cannot_know_the_other_places_or_who_starts(seat):
    placements = [f"place {side}{number}" for side in "NS" for number in (1, 2, 3)]
    state = position(army("N", 3), army("S", 3), placement="player")
    do(state, *placements[: 3 * seat])
    rng, worlds = Rng(12345 << 20), set()
    for _world in range(100):
        world = state.clone()
        world.resample(seat, rng)
        do(world, *placements[3 * seat : 3 * seat + 3])
        assert (world.turn, world.seat) == (1, world.first)
        worlds.add((world.first, *world.occupants))
    assert len(worlds) == 2 * 6


def test_a_player_sees_neither_the_other_hand_nor_the_order_of_any_deck():
    south = [*SOUTH, *ATTACKS, location("fire"), location("air"), location("earth")]
    north = [*NORTH, *[JAB] * 6]
    games = [position(north, south, game=game) for game in range(10)]
    assert all(state.view(0) == games[0].view(0) for state in games)
    assert any(state.view(1) != games[0].view(1) for state in games)
    state, rng, hands = games[0], Rng(77 << 30), set()
    for _world in range(60):
        state.resample(0, rng)
        hands.update(state.sides[1].hand)
    assert len(hands) == len(ATTACKS)


@pytest.mark.parametrize(("rules", "held"), [({}, 2), ({"attack_hand": 0}, 0), ({"attack_hand": 9}, 6)])
def test_the_opening_hand(rules, held):
    assert [len(side.hand) for side in position(NORTH, SOUTH, **rules).sides] == [held, held]


def test_each_player_reveals_their_own_locations_and_a_used_one_goes_under():
    north = [*NORTH, location("fire"), location("air"), location("earth")]
    state = position(north, SOUTH, {"N1": 0, "S1": 11}, showdown=False)
    seen = []
    for _turn in range(12):
        seen.append(state.view(0)["location"]["name"])
        state.apply(next(a for a in state.legal_actions() if state.describe(a).startswith("move")))
        do(state, "end")
    assert seen[1::2] == ["Plain"] * 6
    assert len(set(seen[0:6:2])) == 3
    assert seen[6::2] == seen[0:6:2]


def test_resampling_keeps_the_locations_already_seen():
    north = [*NORTH, location("fire"), location("air"), location("earth")]
    state = position(north, SOUTH)
    rng, orders = Rng(99 << 30), set()
    for _world in range(30):
        state.resample(0, rng)
        orders.add(tuple(state.sides[0].locations))
    assert len(orders) == 2
    assert {order[0] for order in orders} == {state.location}


def test_a_creature_moves_once_to_a_touching_space_without_a_friend_and_one_must():
    state = position(NORTH, SOUTH, {"N1": 0, "N2": 1, "S1": 11})
    assert options(state) == [
        "move N1 (space 0) to space 2",
        *(f"move N2 (space 1) to space {space}" for space in (2, 3, 4)),
    ]
    do(state, "move N2 (space 1) to space 2")
    assert options(state) == ["end the turn", "move N1 (space 0) to space 1"]


def test_there_is_one_combat_a_turn_with_moves_before_and_after():
    state = position(NORTH, SOUTH, {"N1": 3, "N2": 5, "N3": 0, "S1": 6, "S2": 8})
    do(state, "move N3 (space 0) to space 1", "attack S1", "strike")
    assert options(state) == ["end the turn", *(f"move N2 (space 5) to space {space}" for space in (2, 4, 7))]


def test_damage_is_removed_at_the_end_of_the_turn():
    state = position([*army("N", energy=10), *[JAB] * 6], [*SOUTH, *[JAB] * 6])
    do(
        state,
        "attack S3 (space 6) with N1",
        "strike",
        "strike",
        "strike",
        "end",
        "attack N1 (space 6) with S5",
    )
    assert state.view(0)["combat"]["mine"] == {"name": "N1", "space": 6, "energy_left": 10}


def after_three_quiet_turns(**rules):
    state = position(NORTH, SOUTH, {"N1": 0, "N2": 3, "S1": 11, "S2": 8}, **rules)
    do(state, "move N1 (space 0) to space 1", "end", "move S1 (space 11) to space 10", "end")
    do(state, "move N1 (space 1) to space 0", "end")
    return state


def test_the_third_quiet_turn_ends_with_a_showdown_at_any_distance():
    state = after_three_quiet_turns()
    assert (state.turn, state.seat) == (3, 0)
    assert options(state) == ["pick S1 (space 10) for the showdown", "pick S2 (space 8) for the showdown"]
    do(state, "pick S1")
    assert (state.seat, state.view(1)["combat"]["mine"]["name"]) == (1, "S1")
    do(state, "pick N1", "strike")
    assert board(state) == {"N1": 10, "N2": 3, "S2": 8}
    assert (state.turn, state.seat) == (4, 1)


def test_a_showdown_counts_as_a_combat():
    state = after_three_quiet_turns()
    do(state, "pick S1", "pick N1", "strike", "move S2 (space 8) to space 5", "end")
    do(state, "move N1 (space 10) to space 11", "end")
    assert state.turn == 6
    do(state, "move S2 (space 5) to space 2", "end")
    assert Counter(option.split()[0] for option in options(state)) == {"pick": 2}


def test_a_combat_on_the_third_turn_spares_the_showdown_and_restarts_the_count():
    state = position(NORTH, SOUTH, {"N1": 0, "N2": 3, "S1": 11, "S2": 6})
    do(state, "move N1 (space 0) to space 1", "end", "move S1 (space 11) to space 10", "end")
    do(state, "attack S2", "strike", "end")
    do(state, "move S1 (space 10) to space 11", "end", "move N1 (space 1) to space 0", "end")
    assert (state.turn, state.view(1)["phase"]) == (6, "moving")


def test_showdowns_can_be_turned_off():
    state = after_three_quiet_turns(showdown=False)
    assert (state.turn, state.seat, state.winner) == (4, 1, RUNNING)


def test_the_turn_cap_leaves_the_game_unfinished():
    state = after_three_quiet_turns(showdown=False, max_turns=3)
    assert (state.winner, state.ending, state.turn) == (UNFINISHED, TURN_CAP, 3)


@pytest.mark.parametrize("placement", ["player", "listed", "random"])
def test_of_more_creatures_than_it_fields_a_player_chooses_and_a_list_has_the_first(placement):
    north = [creature("Runt", 1), *army("N", 3, energy=30)]
    match = match_of(north, army("S", 3, energy=20), creatures=3, placement=placement)
    state, player = start(match), match.heuristic("heuristic")
    while state.turn == 0:
        player.make_move(state, Rng(1))
    fielded = {"Runt", "N1", "N2"} if placement == "listed" else {"N1", "N2", "N3"}
    assert set(board(state)) == fielded | {"S1", "S2", "S3"}
    assert state.broken_invariants() == []
