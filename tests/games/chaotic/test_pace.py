"""The heuristic's arithmetic, against cases that can be worked out on paper."""

from simcli.games.chaotic.player.pace import MOST_LEVELS, Pace, race_chance


def test_equal_attacks_leave_no_doubt_and_the_first_strike_settles_an_even_race():
    needs = Pace([10], [0] * 4, 5, 35).unseen(35)
    assert (needs.strikes, needs.doubt) == (400, 0)
    assert (race_chance(needs, needs, True), race_chance(needs, needs, False)) == (1000, 0)


def test_waiting_for_one_card_in_four_is_geometric():
    pace = Pace([0, 10], [0, 0, 0, 1], 10, 20)
    waiting = pace.holding(10, 0, 0)
    assert (waiting.strikes, waiting.doubt) == (400, 346)  # 1/p, and the root of (1 - p)/p²
    assert pace.holding(20, 1, 1).strikes == 200


def test_two_harmless_creatures_are_an_even_race():
    needs = Pace([0], [0], 5, 10).unseen(10)
    assert 490 <= race_chance(needs, needs, True) <= 510


def test_one_damage_too_many_is_rounded_to_its_close_neighbour_and_the_rest_stay():
    pace = Pace([0, 5, 10, 11, 15, 20, 25], [0, *[1] * 9, *[2] * 6, 3, 4, 5, 6], 1, 30)
    assert [pace.level_damage[level] for level in pace.levels] == [0, 5, 10, 10, 15, 20, 25]


def test_many_different_damages_are_rounded_in_order():
    pace = Pace(list(range(20)), list(range(20)), 1, 30)
    assert pace.levels == sorted(pace.levels)
    assert (pace.width, pace.level_damage[0], pace.level_damage[-1]) == (MOST_LEVELS, 0, 19)
