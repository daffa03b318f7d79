"""Rates the cards again in decks that are bred to win, each round one card."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import cycle, islice, repeat
from random import Random

import numpy as np
import pandas as pd

from simcli.analysis.building.variations import Variations
from simcli.analysis.rating.bouts import Referee, Size
from simcli.analysis.rating.figures import UNKNOWN, Figure, stretched
from simcli.analysis.rating.mentions import mentions
from simcli.analysis.rating.worths import Worths
from simcli.kernel.cards import Deck
from simcli.runs.planning import stream_key

LABEL = "Bred decks"
# A deck starts as the best of so many that held its card, and takes cards from the others.
PARENTS = 3
PARTNERS_OFFERED = 8
EXCHANGED_SHARE = 0.4
# In spreads of a zone's effects: the liking for a partner, and the whim that keeps decks apart.
LIKING, WHIM = 2.0, 0.5
# A card that looked weak has between so many decks for each that another has: more if few did.
LEAST_CHANCES, MOST_CHANCES = 3, 12
SCALE_SPREAD = 0.2
PROOF = Size(bouts=100, each=4)


@dataclass(frozen=True)
class Bred:
    figures: dict[str, Figure]
    # What the pool's worths shrink or grow by here. Among good cards, one more matters less.
    scale: float
    # The cards that text or the games tie to others.
    partnered: set[str]
    # Of bred decks against random ones.
    win_rate: Figure


class _Exchanges(Variations):
    """Keeps to the copies and the budget that random decks showed, which spares most calls on the rules."""

    def __init__(self, worths: Worths, chance: Random) -> None:
        super().__init__(worths.catalogue.scenario, chance)
        catalogue = self.catalogue = worths.catalogue
        self.most = worths.most_copies
        self.budget = max(map(self.spent, worths.bouts.decks)) if catalogue.charge else 0
        self.faults = 0.0

    def spent(self, deck: Deck) -> int:
        return sum(sum(map(self.catalogue.charge.get, names, repeat(0))) for names in deck.zones.values())

    def allows(self, deck: Deck) -> bool:
        if self.catalogue.charge and self.spent(deck) > self.budget:
            return False
        is_usual = all(copies <= self.most[name] for name, copies in deck.counts().items())
        return is_usual and self.catalogue.is_within(deck, self.faults)


class Breeder:
    def __init__(self, worths: Worths, pairs: pd.DataFrame) -> None:
        self.worths = worths
        catalogue = self.catalogue = worths.catalogue
        self.chance = Random(stream_key(catalogue.scenario.seed, "rate", LABEL))
        self._exchanges = _Exchanges(worths, self.chance)
        self._strengths = (worths.copies @ worths.effects).round(6)
        self._spreads = {
            zone: round(float(np.std([worths.effect(name) for name in names])), 6)
            for zone, names in catalogue.by_zone.items()
        }
        self.partners = mentions(catalogue, with_types=True)
        for card, groups in mentions(catalogue).items():
            for (partner,) in (group for group in groups if len(group) == 1):
                self.partners[partner].append([card])
        for row in pairs[pairs["significant"] & (pairs["extra"] > 0)].to_dict("records"):
            self.partners[row["card"]].append([row["partner"]])
            self.partners[row["partner"]].append([row["card"]])

    def deck_round(self, card: str) -> Deck:
        worths, chance = self.worths, self.chance
        places = chance.choices(worths.holders(card), k=PARENTS)
        deck = worths.bouts.decks[max(places, key=self._strengths.__getitem__)]
        groups = self.partners[card]
        liked = {name for group in groups for name in group}
        offered = [name for place in places for name in worths.bouts.decks[place].counts()]
        offered += [chance.choice(chance.choice(groups)) for _ in range(PARTNERS_OFFERED if groups else 0)]
        hopes = {
            name: worths.effect(name)
            + self._spreads[self.catalogue.zone_of[name]] * (LIKING * (name in liked) + chance.gauss(0, WHIM))
            for name in dict.fromkeys(offered)
        }
        # Half of its decks take all the copies that they can, and the rest keep what they have.
        if chance.random() < 0.5:
            hopes[card] = max(hopes.values()) + 1
        else:
            del hopes[card]
        self._exchanges.faults = self.catalogue.faults(deck)
        steps = round(EXCHANGED_SHARE * sum(worths.places.values()))
        return [deck, *self._exchanges.improvements(deck, hopes, steps)][-1]


def rate_in_bred_decks(
    referee: Referee, worths: Worths, pairs: pd.DataFrame, doubted: Collection[str], size: Size
) -> Bred:
    """`doubted` are the cards that looked weak in random decks."""
    catalogue, breeder = worths.catalogue, Breeder(worths, pairs)
    held = [name for name in catalogue.names if worths.decks_holding[catalogue.column[name]]]
    chances = min(max(LEAST_CHANCES, len(held) // (LEAST_CHANCES * len(doubted) or 1)), MOST_CHANCES)
    turns = [name for name in held for _ in range(chances if name in doubted else 1)]
    cards = list(islice(cycle(breeder.chance.sample(turns, len(turns))), sum(size.batches())))
    breeder.chance.shuffle(cards)
    decks: Iterator[Deck] = map(breeder.deck_round, cards)
    batches = ((catalogue.scenario, list(islice(decks, count))) for count in size.batches())
    bouts = referee.bouts(batches, size, LABEL)
    copies = catalogue.copies(bouts.decks)
    fitted = worths.fitted_to(copies, bouts)
    figures = worths.figures_by(fitted, (copies > 0).sum(axis=0))
    partnered = {name for name, groups in breeder.partners.items() if groups}
    return Bred(figures, _scale(worths, figures), partnered, _against_random(referee, worths, bouts.decks))


def _scale(worths: Worths, bred: dict[str, Figure]) -> float:
    """Weighted least squares, which stays at 1 where the cards hardly differ."""
    both = [
        (worths.figures[name], own) for name, own in bred.items() if own.less(worths.figures[name]).is_known
    ]
    shared = sum(plain.value * own.value / own.error**2 for plain, own in both)
    real = sum((plain.value**2 - plain.error**2) / own.error**2 for plain, own in both)
    return max(0.0, (shared + SCALE_SPREAD**-2) / (max(real, 0) + SCALE_SPREAD**-2))


def _against_random(referee: Referee, worths: Worths, bred: list[Deck]) -> Figure:
    met = list(zip(bred[: PROOF.bouts], reversed(worths.bouts.decks), strict=False))
    batch = (worths.catalogue.scenario, [deck for pair in met for deck in pair])
    bouts = referee.bouts([batch], Size(len(met), PROOF.each), f"{LABEL} against random ones")
    rates = (bouts.points / bouts.games.clip(1))[bouts.games > 0]
    if len(rates) < 2:
        return UNKNOWN
    return Figure(float(rates.mean()), stretched(float(rates.std(ddof=1)) / len(rates) ** 0.5, len(rates)))
