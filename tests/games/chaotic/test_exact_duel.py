"""A one-creature duel between random players, against its probability worked out without the engine."""

from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import combinations
from math import sqrt

from simcli.kernel.engine.play import BY_RULES, Table
from simcli.kernel.players import RandomPlayer
from tests.games.chaotic.positions import attack, creature, location, match_of

GAMES = 20_000


def without(cards, card):
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


@cache
def strikes_from(energy, hand, deck, discards):
    """The chance of each number of strikes. Piles are sorted tuples of damages, one for each kind of card."""
    if energy <= 0:
        return {0: Fraction(1)}
    if not deck:
        deck, discards = discards, ()
    chances = Counter()
    for drawn in deck:
        held = tuple(sorted((*hand, drawn)))
        kinds = set(held)  # copies of a card are one choice
        for played in kinds:
            piles = (without(held, played), without(deck, drawn), tuple(sorted((*discards, played))))
            for strikes, chance in strikes_from(energy - played, *piles).items():
                chances[strikes + 1] += chance / len(deck) / len(kinds)
    return chances


def strikes_to_deal(energy, damages):
    hands = list(combinations(damages, 2))
    chances = Counter()
    for hand in hands:
        deck = without(without(damages, hand[0]), hand[1])
        for strikes, chance in strikes_from(energy, hand, deck, ()).items():
            chances[strikes] += chance / len(hands)
    return chances


def test_a_duel_between_random_players_matches_its_exact_probability():
    imp = [
        creature("Imp", 30, speed=70, power=20, elements="fire"),
        attack("Splash", 0, water=10),
        *[attack("Jab", 5)] * 2,
        attack("Ember", 0, fire=10),
        attack("Blaze", 5, fire=15),
        *[location("speed"), location("power"), location("power")],
    ]
    ox = [
        creature("Ox", 35, speed=30, power=80, elements="earth, water"),
        *[attack("Jab", 5)] * 2,
        attack("Splash", 0, water=10),
        attack("Mud", 0, earth=10, water=5),
        attack("Ember", 0, fire=10),
        *[location("fire"), location("wisdom"), location("earth"), location("water")],
    ]
    imp_needs = strikes_to_deal(35, (0, 5, 5, 10, 20))
    ox_needs = strikes_to_deal(30, (0, 5, 5, 10, 15))
    assert sum(imp_needs.values()) == sum(ox_needs.values()) == 1
    pairs = [(own - other, p * q) for own, p in imp_needs.items() for other, q in ox_needs.items()]
    sooner = sum(chance for gap, chance in pairs if gap < 0)
    level = sum(chance for gap, chance in pairs if gap == 0)
    # The Imp strikes first at 1 of its own 3 locations, and at 1 of the Ox's 4.
    exact = {0: sooner + level * Fraction(1, 3), 1: sooner + level * Fraction(1, 4)}

    table = Table(match_of(imp, ox), [RandomPlayer(), RandomPlayer()], 2024, BY_RULES, None)
    for game in range(1, GAMES + 1):
        table.play(game)
    results = Counter(zip(table.firsts, table.winners, strict=True))
    assert results[0, 0] + results[0, 1] == results[1, 0] + results[1, 1] == GAMES // 2

    def agrees(wins, games, chance):
        return abs(wins / games - chance) < 3.5 * sqrt(chance * (1 - chance) / games)

    assert agrees(results[0, 0], GAMES // 2, exact[0])
    assert agrees(results[1, 0], GAMES // 2, exact[1])
    assert agrees(table.winners.count(0), GAMES, (exact[0] + exact[1]) / 2)
    # The games are enough to tell these rules from ones where the mover always strikes first.
    assert not agrees(table.winners.count(0), GAMES, sooner + level / 2)
