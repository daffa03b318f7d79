"""What the rules cannot tell apart, such as the two seats, must not change a game."""

from dataclasses import replace

import pytest

from simcli.games.chaotic.spec import SPEC
from simcli.kernel.engine.play import BY_RULES, Table, play_on
from simcli.kernel.players import STYLES, RandomPlayer
from simcli.kernel.rng import Rng
from tests.games.chaotic.positions import BLOW, FEINT, JAB, attack, creature, location, match_of
from tests.support import start

ATTACKS = [FEINT, JAB, JAB, BLOW, attack("Flare", 5, fire=15), attack("Smash", 25)]
ENERGIES = (70, 35, 50, 50, 40, 60, 30, 45, 55, 65)


def side(prefix, energies, *shared):
    creatures = [
        creature(f"{prefix}{number}", energy, speed=number % 3, elements=[*shared, *["fire"] * (number % 2)])
        for number, energy in enumerate(energies)
    ]
    return [*creatures, *ATTACKS, location("speed"), location("fire")]


@pytest.mark.parametrize("size", [1, 3, 6, 10])
@pytest.mark.parametrize("style", [*STYLES, "random"])
def test_swapping_the_seats_turns_the_same_game_half_round(size, style):
    match = match_of(side("N", ENERGIES[:size]), side("S", ENERGIES[-size:]), placement="player")
    swapped = SPEC.prepare(replace(match.setup, decks=match.setup.decks[::-1]))
    one, other = (RandomPlayer() if style == "random" else own.heuristic(style) for own in (match, swapped))
    for game in range(4):
        state, twin = start(match, game & 1, game), start(swapped, (game + 1) & 1, game)
        for own, copy in zip(state.sides, twin.sides[::-1], strict=True):
            copy.deck, copy.locations, copy.rng = own.deck.copy(), own.locations.copy(), own.rng.clone()
        play_on(state, one, one, Rng(3 << 40), Rng(5 << 40), 0)
        play_on(twin, other, other, Rng(5 << 40), Rng(3 << 40), 0)
        assert (twin.turn, twin.winner) == (state.turn, 1 - state.winner)
        turned = [space if space < 0 else 2 * size - 1 - space for space in state.spaces]
        assert twin.spaces == turned[size:] + turned[:size]


@pytest.mark.parametrize(("energy", "alike"), [(1, 5), (46, 50), (151, 155)])
def test_energies_that_fall_to_the_same_strikes_give_the_same_games(energy, alike):
    """Every damage is a multiple of 5. Otherwise a blank or a small edit would measure the player."""

    def games(last):
        match = match_of(side("N", (*ENERGIES[:5], last)), side("S", ENERGIES[-6:]), placement="player")
        table = Table(match, [match.heuristic("heuristic")] * 2, 7, BY_RULES, None)
        for game in range(1, 11):
            table.play(game)
        return table.winners, table.turns, table.decisions

    assert games(energy) == games(alike)


@pytest.mark.parametrize(
    ("plain", "other"),
    [
        (attack("Card", 5), attack("Card", 5, water=33)),
        (attack("Card", 10), attack("Card", 5, earth=5)),
        (attack("Card", 70), attack("Card", 999)),
        (attack("Card", 5), attack("Card", 5, bp=9, text="Deal 50 damage.")),
        (location("active player", "Card"), location("water", "Card")),
        (location("active player", "Card"), location("earth", "Card")),
        (location("active player", "Card"), location("wisdom", "Card")),
    ],
    ids=["element of none", "element of all", "overkill", "text", "favours none", "favours all", "all equal"],
)
def test_what_can_never_matter_on_a_card_changes_no_game(plain, other):
    def games(card):
        match = match_of(
            [*side("N", ENERGIES[:6], "earth"), card], side("S", ENERGIES[-6:], "earth"), placement="player"
        )
        table = Table(match, [match.heuristic("heuristic")] * 2, 7, BY_RULES, None)
        for game in range(1, 11):
            table.play(game)
        return table.winners, table.turns, table.decisions

    assert games(plain) == games(other)


@pytest.mark.parametrize(("energy", "strikes"), [(70, 10), (71, 11), (200, 29)])
def test_the_player_does_not_round_an_odd_damage(energy, strikes):
    match = match_of([creature("N"), attack("Odd", 7)], [creature("S", energy)])
    assert match.odds.paces[0].unseen(energy).strikes == 100 * strikes


def test_the_player_tells_close_damages_apart():
    match = match_of([creature("N"), JAB, attack("Odd", 6)], [creature("S", 200)])
    pace = match.odds.paces[0]
    assert [pace.step * level for level in pace.level_damage] == [5, 6]
