import pytest

from simcli.games.chaotic.model.board import Board


def test_six_a_side_has_the_edges_of_the_rules():
    assert Board(6).neighbours[0] == [
        [1, 2], [0, 2, 3, 4], [0, 1, 4, 5], [1, 4, 6, 7], [1, 2, 3, 5, 6, 7, 8], [2, 4, 7, 8],
        [3, 4, 7, 9], [3, 4, 5, 6, 8, 9, 10], [4, 5, 7, 10], [6, 7, 10, 11], [7, 8, 9, 11], [9, 10],
    ]  # fmt: skip


@pytest.mark.parametrize(("creatures", "edges"), [(1, 1), (3, 10), (6, 25), (10, 46)])
def test_every_size_has_its_edges_and_looks_the_same_from_both_seats(creatures, edges):
    north, south = Board(creatures).neighbours
    assert sum(map(len, north)) == 2 * edges
    last = 2 * creatures - 1
    assert [[last - other for other in south[last - space]] for space in range(last + 1)] == north


@pytest.mark.parametrize("creatures", [1, 3, 6, 10])
def test_every_board_is_connected_so_some_creature_can_always_move(creatures):
    neighbours = Board(creatures).neighbours[0]
    reached = {0}
    for _step in neighbours:
        reached |= {other for space in reached for other in neighbours[space]}
    assert len(reached) == 2 * creatures


def test_rings_hold_the_spaces_at_each_distance():
    around = Board(6).surroundings[0]
    rings = [
        [space for space in range(12) if ring >> space & 1] for ring in [around.touching, *around.farther]
    ]
    assert rings == [[1, 2], [3, 4, 5], [6, 7, 8], [9, 10], [11]]
