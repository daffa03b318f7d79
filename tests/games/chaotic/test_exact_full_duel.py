"""A duel with challenges and checks between random players, against odds found without the engine."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import sqrt

import pytest

import simcli
from simcli.kernel.engine.play import BY_RULES, Table
from simcli.kernel.players import RandomPlayer
from tests.games.chaotic.scenes import MASTERS, card
from tests.games.chaotic.test_exact_duel import without
from tests.support import make_match

GAMES = 20_000 if simcli.COMPILED else 1500
IMP, OX = 0, 1
DECKS = (("Bully", "Bully", "Dash", "Scorch"), ("Bully", "Dash", "Sap", "Trip"))


def effect(seat, attack, powers):
    """Its damage, and both creatures' Power after it. Only the Imp has Fire, Fire 5 and 60 Speed."""
    own, other = powers[seat], powers[1 - seat]
    if attack == "Bully":
        return (15 if own - other >= 15 else 0), powers
    if attack == "Dash":
        return (10 if seat == IMP else 5), powers
    if attack == "Scorch":
        return 10, (own, max(0, other - 25))
    if attack == "Sap":
        return 5, (max(0, other - 10), own)
    return (15 if other < 50 else 5), powers


@cache
def imp_wins(seat, energies, powers, piles, effect):
    """`seat` is to strike. Each one's piles are its hand, deck and discards, as sorted tuples."""
    if min(energies) <= 0:
        return Fraction(energies[IMP] > 0)
    hand, deck, discards = piles[seat]
    if not deck:
        deck, discards = discards, ()
    total = Fraction(0)
    for drawn in deck:
        held = tuple(sorted((*hand, drawn)))
        for played in set(held):  # copies of a card are one choice
            damage, after = effect(seat, played, powers)
            own = (without(held, played), without(deck, drawn), tuple(sorted((*discards, played))))
            left = (energies[0], energies[1] - damage) if seat == IMP else (energies[0] - damage, energies[1])
            both = (own, piles[1]) if seat == IMP else (piles[0], own)
            total += imp_wins(1 - seat, left, after, both, effect) / len(deck) / len(set(held))
    return total


def exact(leader, effect=effect):
    """The Ox's Plate adds 5 to its energy, and its Intimidate takes 5 of the Imp's Power."""
    deals = [
        [(hand, without(without(deck, hand[0]), hand[1]), ()) for hand in combinations(deck, 2)]
        for deck in DECKS
    ]
    chances = [
        imp_wins(leader, (30, 30), (50, 55), (one, other), effect) for one in deals[0] for other in deals[1]
    ]
    return sum(chances) / len(chances)


@pytest.mark.parametrize("level", ["advanced", "masters"])
def test_a_duel_with_challenges_and_checks_matches_its_exact_probability(level):
    attacks = {
        "Bully": card("attack", "on play if challenge power 15: deal 15", "Bully", base=0),
        "Dash": card("attack", "on play if check speed 60: deal 5", "Dash"),
        "Scorch": card("attack", "on play if using fire: give foe -25 power", "Scorch", base=0, fire=5),
        "Sap": card("attack", "on play: give foe -10 power", "Sap"),
        "Trip": card("attack", "on play if fail power 50: deal 10", "Trip"),
    }
    imp = card("creature", "Fire 5", "Imp", energy=30, power=55, speed=60, elements="fire")
    ox = card("creature", "Intimidate Power 5", "Ox", energy=25, power=55, speed=40)
    north = [imp, *map(attacks.get, DECKS[IMP]), card("location", name="Track", initiative="speed")]
    south = [ox, *map(attacks.get, DECKS[OX]), card("location", name="Ring", initiative="power")]
    south.append(card("battlegear", "passive: give self +5 energy", "Plate"))
    match = make_match(MASTERS, north, south, level=level, creatures=1, stalemate_strikes=1000)

    table = Table(match, [RandomPlayer(), RandomPlayer()], 2025, BY_RULES, None)
    for game in range(1, GAMES + 1):
        table.play(game)
    results = Counter(zip(table.firsts, table.winners, strict=True))

    def agrees(first, chance):
        return abs(results[first, IMP] / (GAMES / 2) - chance) < 3.5 * sqrt(
            chance * (1 - chance) / (GAMES / 2)
        )

    # Each one's own location gives it the first strike.
    assert agrees(IMP, exact(IMP))
    assert agrees(OX, exact(OX))
    # The games are enough to tell these rules from ones in which no attack changes Power.
    assert not agrees(IMP, exact(IMP, lambda seat, attack, powers: (effect(seat, attack, powers)[0], powers)))
