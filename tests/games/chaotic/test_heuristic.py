"""Positions in which a sensible choice is plain."""

from dataclasses import replace

import pytest

from simcli.games.chaotic.spec import SPEC
from simcli.kernel.outcomes import RUNNING
from simcli.kernel.players import STYLES
from simcli.kernel.rng import Rng
from simcli.kernel.weights import Hold
from tests.games.chaotic.positions import (
    BLOW,
    FEINT,
    JAB,
    army,
    attack,
    creature,
    do,
    hold,
    location,
    match_of,
    position,
)
from tests.support import start

SMASH = attack("Smash", 30)
MIXED = [JAB, JAB, BLOW, BLOW, SMASH, FEINT]
every_style = pytest.mark.parametrize("style", STYLES)


def choice(north, south, spaces=None, style="heuristic", moves=(), hand=(), **rules):
    """What the player to move does after `moves`, with north holding `hand`."""
    state = position(north, south, spaces, **rules)
    do(state, *moves)
    if hand:
        hold(state, 0, *hand)
    player = match_of(
        north, south, **{key: value for key, value in rules.items() if key != "first"}
    ).heuristic(style)
    return state.describe(player.choose(state, state.legal_actions(), Rng(1)))


@every_style
def test_it_strikes_to_win_the_game(style):
    duel = ([creature("N", 200), *MIXED], [creature("S", 30)])
    assert choice(*duel, style=style, moves=["attack"], hand=["Feint", "Jab", "Smash"]).startswith(
        "strike with Smash"
    )


@every_style
def test_it_starts_the_combat_that_wins_the_game_at_once(style):
    north = [creature("Slow", 90), creature("Quick", 5, speed=90), creature("N3"), *MIXED, location("speed")]
    south = [*army("S", 3, energy=30, speed=50), SMASH, SMASH, attack("Doom", 100)]
    chosen = choice(north, south, {"Slow": 1, "Quick": 2, "S1": 3}, style, hand=["Smash", "Feint"])
    assert chosen == "attack S1 (space 3) with Quick (space 2)"


@every_style
def test_its_last_creature_runs_from_a_certain_defeat(style):
    chosen = choice(army("N"), army("S", energy=90), {"N1": 3, "S1": 6}, style)
    assert chosen == "move N1 (space 3) to space 1"


@every_style
def test_it_wins_a_combat_with_the_cheapest_attack_that_will_do(style):
    sides = ([*army("N"), *MIXED], [*army("S", 5), creature("Ox", 30)])
    chosen = choice(*sides, style=style, moves=["attack S3 (space 6) with N1"], hand=["Smash", "Blow", "Jab"])
    assert chosen == "strike with Blow for 10"


def test_it_throws_away_its_worst_attack_in_a_lost_combat():
    sides = ([*army("N"), *MIXED], army("S", energy=60))
    chosen = choice(*sides, moves=["attack S3 (space 6) with N1"], hand=["Smash", "Blow", "Feint"])
    assert chosen == "strike with Feint for 0"


def test_it_hits_hard_when_the_combat_hangs_on_it():
    sides = ([*army("N", energy=20), *MIXED], army("S", energy=40))
    chosen = choice(*sides, moves=["attack S3 (space 6) with N1"], hand=["Feint", "Smash", "Blow"])
    assert chosen in ("strike with Smash for 30", "strike with Blow for 10")


def test_it_keeps_the_attack_that_its_other_creatures_use_better():
    north = [
        creature("Plain one"),
        *army("N", 5, elements="fire"),
        attack("Flare", 5, fire=20),
        JAB,
        JAB,
        JAB,
    ]
    moves = ["attack S3 (space 6) with Plain one"]
    assert (
        choice(north, army("S", energy=50), moves=moves, hand=["Flare", "Jab", "Jab"])
        == "strike with Jab for 5"
    )


@every_style
def test_it_does_not_dawdle_into_a_stalemate(style):
    sides = ([*army("N"), FEINT, FEINT, JAB], [*army("S", energy=15), FEINT])
    moves = ["attack S3 (space 6) with N1", "strike with Feint", "strike"]
    assert choice(*sides, style=style, moves=moves, stalemate_strikes=2) == "strike with Jab for 5"


def test_it_attacks_the_enemy_that_it_can_beat():
    south = [creature("Giant", 90), creature("Mouse", 10), creature("S3")]
    chosen = choice(army("N", 3, energy=30), south, {"N1": 1, "N2": 0, "Giant": 3, "Mouse": 4})
    assert chosen == "attack Mouse (space 4) with N1 (space 1)"


@pytest.mark.parametrize(("initiative", "mover"), [("speed", "Quick"), ("power", "Strong")])
def test_it_attacks_with_the_creature_that_the_location_favours(initiative, mover):
    north = [
        creature("Quick", 30, speed=90),
        creature("Strong", 30, power=90),
        creature("N3"),
        location(initiative),
    ]
    assert f"with {mover}" in choice(north, army("S", 3, energy=30, speed=50, power=50))


def test_it_walks_towards_an_enemy_that_it_beats():
    assert choice(army("N", energy=90), army("S"), {"N1": 1, "S1": 11}).endswith(("space 3", "space 4"))


def test_the_styles_differ_over_a_poor_combat():
    sides = ([*army("N", energy=30), *MIXED], [*army("S", energy=45), *MIXED])
    spaces = {"N1": 3, "N2": 0, "S1": 6, "S2": 11}
    assert choice(*sides, spaces, "aggressive", hand=["Jab", "Blow"]).startswith("attack")
    assert choice(*sides, spaces, "defensive", hand=["Jab", "Blow"]) == "move N1 (space 3) to space 1"


@pytest.mark.parametrize(("style", "in_front"), [("heuristic", "Mouse"), ("aggressive", "Giant")])
def test_placement_goes_by_worth(style, in_front):
    north = [creature("Dog", 30), creature("Mouse", 10), creature("Giant", 90)]
    chosen = choice(north, army("S", 3, energy=30), style=style, placement="player")
    assert chosen.startswith(f"place {in_front}")


@pytest.mark.parametrize(("picks", "picked"), [((), "Mouse"), (("pick Mouse",), "Runt")])
def test_a_showdown_picks_the_enemy_that_is_easiest_to_beat(picks, picked):
    north = [creature("Ox", 40), creature("Runt", 10), *army("N", 4)]
    south = [creature("Giant", 90), creature("Mouse", 20), *army("S", 4)]
    quiet = ["move Ox (space 0) to space 1", "end", "move Giant (space 11) to space 10", "end"]
    quiet += ["move Ox (space 1) to space 0", "end", *picks]
    chosen = choice(north, south, {"Ox": 0, "Runt": 3, "Giant": 11, "Mouse": 8}, moves=quiet)
    assert chosen.startswith(f"pick {picked}")


@every_style
def test_games_end_without_showdowns_and_each_choice_is_the_first_best_score(style):
    match = match_of([*army("N", energy=40), *MIXED], [*army("S", energy=45), *MIXED], showdown=False)
    player = match.heuristic(style)
    for game in range(10):
        state = start(match, game=game)
        while state.winner == RUNNING:
            actions = state.legal_actions()
            scores = player.weigh(state, actions, Rng(1))
            chosen = player.choose(state, actions, Rng(1))
            assert chosen == actions[scores.index(max(scores))]
            state.apply(chosen)
        assert state.winner in (0, 1)


@every_style
def test_it_takes_a_stalemate_that_wins_the_game(style):
    north = [*army("N", 3, energy=10), *[FEINT] * 3, *[attack("Tap", 1)] * 3]
    south = [*army("S", 3, energy=50), *[FEINT] * 6]
    state = position(north, south, {"N1": 1, "N2": 0, "S1": 3}, first=1, stalemate_strikes=1)
    hold(state, 0, "Feint", "Tap")
    do(state, "attack N1", "strike with Feint")
    player = match_of(north, south, stalemate_strikes=1).heuristic(style)
    state.apply(player.choose(state, state.legal_actions(), Rng(1)))
    assert state.winner == 0


def test_it_is_surer_of_a_combat_once_the_enemys_hard_attacks_are_gone():
    north = [*army("N", 3, energy=30), *[JAB, BLOW] * 4]
    south = [*army("S", 3, energy=30), *[JAB, attack("Hit", 15)] * 4]

    def best_score(gone):
        state = position(north, south)
        do(state, "attack S2 (space 3) with N1")
        enemy, card = state.sides[1], state.rules.ids[gone]
        left = [other for other in enemy.hand + enemy.deck if other != card]
        enemy.discards, enemy.hand, enemy.deck = [card] * 4, left[:2], left[2:]
        player = match_of(north, south).heuristic("heuristic")
        return max(player.weigh(state, state.legal_actions(), Rng(1)))

    assert best_score("Hit") > best_score("Jab")


def test_practice_can_teach_it_to_keep_an_attack():
    north, south = [*army("N", energy=90), *[JAB, attack("Poke", 5)] * 10], army("S", energy=20)
    state = position(north, south)
    do(state, "attack S3 (space 6) with N1")
    hold(state, 0, "Jab", "Poke", "Jab")

    def played(**learned):
        player = match_of(north, south).weighted(replace(SPEC.weights.habits(), **learned))
        return state.rules.names[player.choose(state, state.legal_actions(), Rng(1))]

    assert [played(prices={"Jab": 100}), played(prices={"Poke": 100})] == ["Poke", "Jab"]
    assert [played(holds={"Jab": Hold((partner,), 100)}) for partner in ("N2", "N1")] == ["Poke", "Jab"]
