"""Measures a few pairs of cards closely, in decks that hold full copies of both, of one or of neither.

A quartet is four bouts of two random decks. The first has its turn at all four, and so has its opponent if it
can hold the cards. A pair's extra is then a sum in which the decks' own strength, and that of either card
alone, cancel. Several pairs may share a quartet.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random
from typing import TypeAlias

import numpy as np
from scipy.special import expit

from simcli.analysis.rating.bouts import Floats, Referee, Size
from simcli.analysis.rating.catalogue import with_card
from simcli.analysis.rating.figures import DIGITS, UNKNOWN, Figure, stretched
from simcli.analysis.rating.regression import LEAST_TELLING_BATCHES, differences
from simcli.analysis.rating.worths import Worths
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck
from simcli.runs.planning import stream_key

Cards: TypeAlias = tuple[str, str]

LABEL = "Promising pairs"
# By bout and seat: whether the deck holds the one card, and the other. The first seat gains the extra in
# the first and last bouts, and loses it in the others.
HOLDINGS = (((1, 1), (1, 0)), ((1, 0), (1, 1)), ((0, 1), (0, 0)), ((0, 0), (0, 1)))
SIGNS = (1, -1, -1, 1)
MOST_SHARING, TRIES, MOST_FAILURES = 3, 6, 20
LEAST_QUARTETS = 6
# The least spread of one game's points. Quartets that all end alike do not prove that every one will.
LEAST_SPREAD = 0.25


@dataclass
class _Quartet:
    """`decks` are by seat and bout, and `weights` by pair and bout."""

    decks: list[list[Deck]]
    faults: list[float]
    weights: dict[Cards, list[float]] = field(default_factory=dict)
    # The (seat, zone, place) that its pairs use.
    taken: set[tuple[int, str, int]] = field(default_factory=set)


class _Arranger:
    def __init__(self, worths: Worths, shares: dict[Cards, float]) -> None:
        self.worths, self.catalogue, self.shares = worths, worths.catalogue, shares
        self.chance = Random(stream_key(self.catalogue.scenario.seed, "rate", LABEL))
        self.made: Counter[Cards] = Counter()
        cards = {card for pair in shares for card in pair}
        self.full = {card: worths.full_copies(card) for card in cards}
        self.stand_ins = {
            card: list(accumulate(worths.stand_ins(card).round(DIGITS).tolist())) for card in cards
        }
        self.starts = {pair: self._starts(pair) for pair in shares}

    def _starts(self, pair: Cards) -> list[list[int]]:
        """The random decks that hold either card, and those that hold both, which the rules surely allow.

        None has full copies of both, since the luck of those very decks may be what suggested the pair.
        """
        one, other = (set(self.worths.holders(card)) for card in pair)
        counts = ((n, self.worths.bouts.decks[n].counts()) for n in sorted(one & other))
        both = [n for n, held in counts if any(held[card] != self.full[card] for card in pair)]
        return [places for places in (sorted(one ^ other), both) if places]

    def batch(self, count: int) -> list[_Quartet]:
        """The pair that has had least of its share picks the decks, and others join where they may."""
        decks = self.worths.bouts.decks
        quartets: list[_Quartet] = []
        failed = {pair: 0 if self.starts[pair] else MOST_FAILURES for pair in self.shares}
        while len(quartets) < count and (waiting := [p for p in self.shares if failed[p] < MOST_FAILURES]):
            lead, *others = sorted(waiting, key=lambda pair: self.made[pair] / self.shares[pair])
            two = [
                decks[self.chance.choice(self.chance.choice(self.starts[lead]))],
                self.chance.choice(decks),
            ]
            quartet = _Quartet(
                [[deck] * len(SIGNS) for deck in two], [self.catalogue.trial_faults(deck) for deck in two]
            )
            if not self._admit(quartet, lead):
                failed[lead] += 1
                continue
            failed[lead] = 0
            for other in others[: 2 * MOST_SHARING]:
                if len(quartet.weights) < MOST_SHARING:
                    self._admit(quartet, other)
            self.made.update(quartet.weights.keys())
            quartets.append(quartet)
        return quartets

    def _admit(self, quartet: _Quartet, pair: Cards) -> bool:
        used = {card for each in quartet.weights for card in each}
        if used & set(pair):
            return False
        # In either order, so that what one card does to an opponent who holds the other cancels too.
        cards, bouts = self.chance.sample(pair, 2), self.chance.sample(range(len(SIGNS)), len(SIGNS))
        seats = 0
        for seat in (0, 1):
            decks: list[Deck] | None = quartet.decks[seat]
            taken = set(quartet.taken)
            for which, card in enumerate(cards):
                holds = [bool(HOLDINGS[bout][seat][which]) for bout in bouts]
                decks = decks and self._varied(decks, seat, card, holds, taken, used | set(pair), quartet)
            if not decks:
                break
            quartet.decks[seat], quartet.taken = decks, taken
            seats += 1
        if seats:
            quartet.weights[pair] = [SIGNS[bout] / seats for bout in bouts]
        return bool(seats)

    def _varied(
        self,
        decks: list[Deck],
        seat: int,
        card: str,
        holds: list[bool],
        taken: set[tuple[int, str, int]],
        tested: set[str],
        quartet: _Quartet,
    ) -> list[Deck] | None:
        """A seat's decks, with full copies where it `holds` the card and elsewhere none, if legal."""
        zone, full = self.catalogue.zone_of[card], self.full[card]
        own = sorted({n for deck in decks for n, name in enumerate(deck.zones[zone]) if name == card})
        if any((seat, zone, place) in taken for place in own) or not self.stand_ins[card][-1]:
            return None
        names = decks[0].zones[zone]
        free = [n for n, name in enumerate(names) if name not in tested and (seat, zone, n) not in taken]
        if len(own) + len(free) < full:
            return None
        for number in range(max(full, len(own))):
            for attempt in range(TRIES):
                if number < len(own):
                    place = own[number]
                    other = self._stand_in(card, decks[0], tested, attempt)
                else:
                    place = self.chance.choice(free)
                    other = names[place]
                trial = [
                    with_card(deck, zone, place, card if held and number < full else other)
                    for deck, held in zip(decks, holds, strict=True)
                ]
                if other not in tested and all(
                    self.catalogue.fits_trial(deck, quartet.faults[seat]) for deck in trial
                ):
                    break
            else:
                return None
            decks, free = trial, [n for n in free if n != place]
            taken.add((seat, zone, place))
        return decks

    def _stand_in(self, card: str, deck: Deck, tested: set[str], attempt: int) -> str:
        """After a refusal, every other offer is one more of the deck's own, which suits its factions."""
        held = deck.zones[self.catalogue.zone_of[card]]
        offers = self.chance.choices(held, k=TRIES) if attempt % 2 else []
        offers += self.chance.choices(self.catalogue.names, cum_weights=self.stand_ins[card], k=TRIES)
        fitting = (n for n in offers if n not in tested and held.count(n) < self.worths.most_copies[n])
        return next(fitting, offers[0])


def can_be_parted(worths: Worths, pair: Cards) -> bool:
    """Whether the rules allow a deck with both, with either and with neither."""
    return bool(_Arranger(worths, {pair: 1}).batch(1))


def measure_closely(
    referee: Referee, worths: Worths, shares: dict[Cards, float], size: Size
) -> dict[Cards, tuple[Figure, int]]:
    """Each pair's extra, and the decks that held both. It is left out if the rules would not part them."""
    arranger = _Arranger(worths, shares)
    quartets: list[_Quartet] = []
    batch_of: list[int] = []

    def batches() -> Iterator[tuple[Scenario, list[Deck]]]:
        for number, decks in enumerate(size.batches()):
            if made := arranger.batch(math.ceil(decks / 2 / len(SIGNS))):
                quartets.extend(made)
                batch_of.extend([number] * len(made))
                bouts = (bout for quartet in made for bout in zip(*quartet.decks, strict=True))
                yield worths.catalogue.scenario, [deck for bout in bouts for deck in bout]

    bouts = referee.bouts(batches(), size, LABEL)
    if not quartets:
        return {}
    # What the single cards explain is taken out, or another pair's would be noise.
    expected = expit(differences(worths.catalogue.copies(bouts.decks)) @ worths.effects)
    gains = (bouts.points / bouts.games.clip(1) - expected).reshape(-1, len(SIGNS))
    fewest_games = bouts.games.reshape(gains.shape).min(axis=1)
    found = {}
    for pair in shares:
        own = [n for n, quartet in enumerate(quartets) if pair in quartet.weights and fewest_games[n]]
        extras = np.array([gains[n] @ quartets[n].weights[pair] for n in own])
        if (extra := _mean(extras, np.array(batch_of)[own], size.each)).is_known:
            found[pair] = extra, sum(round(1 / abs(quartets[n].weights[pair][0])) for n in own)
    return found


def _mean(extras: Floats, batches: np.ndarray, games: int) -> Figure:
    """Its error is the larger of that between quartets and that between batches, with the pilots' luck."""
    count = len(extras)
    if count < LEAST_QUARTETS:
        return UNKNOWN
    spread = max(float(extras.std(ddof=1)), LEAST_SPREAD / math.sqrt(games))
    error = stretched(spread / math.sqrt(count), count)
    if (seen := len(set(batches.tolist()))) >= LEAST_TELLING_BATCHES:
        pulls = np.bincount(batches, extras - extras.mean()) / count
        error = max(error, stretched(math.sqrt(pulls @ pulls * seen / (seen - 1)), seen))
    return Figure(round(float(extras.mean()), DIGITS), round(error, DIGITS))
