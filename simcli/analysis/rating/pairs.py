"""Pairs of cards that are worth more together.

The random decks and the text pick them, all have a first look in new decks, and the promising a second.
A pair is reported from its last look alone, and each look has half of the false alarms that are allowed.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice

import numpy as np
import pandas as pd
from scipy.sparse import csc_array, csr_array, hstack

from simcli.analysis.corrections import LEVEL, benjamini_hochberg
from simcli.analysis.rating.bouts import Floats, Referee, Size
from simcli.analysis.rating.catalogue import LARGE_ZONE, copies_to_try
from simcli.analysis.rating.dealer import Dealer
from simcli.analysis.rating.figures import DIGITS, UNKNOWN, Figure
from simcli.analysis.rating.mentions import mentions
from simcli.analysis.rating.quartets import can_be_parted, measure_closely
from simcli.analysis.rating.regression import differences, fit, weighted_square
from simcli.analysis.rating.worths import Worths
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck

COLUMNS = ["card", "partner", "extra", "low", "high", "p", "q", "significant", "source", "decks"]
TEXT, GAMES, ZONE, NAMED = "text", "games", "zone", "only"
LABEL = "Pairs of cards"
SHORTLIST, AT_ONCE = 2000, 250
# The games suggest a pair at so many standard errors, but only so many for one card, or in one small zone.
SUGGESTIVE, MOST_A_CARD, MOST_A_ZONE = 2.5, 4, 3
# So many pairs are tried if each can have a few bouts. A large pool has more, if each can have many.
USUALLY_TRIED, CARDS_A_PAIR, FEW_BOUTS, MANY_BOUTS = 60, 4, 4, 16
# A pair that fewer of the random decks hold is put together by hand, up to so many in a deck.
RARE, MOST_MADE = 0.03, 2
LEAST_DECKS = 12
# A pair that should have met so often, and never did, cannot be in one deck.
SURE_TO_MEET = 12
# If only so many cards are chosen, every pair of them is tried, and no other has a second look.
MOST_NAMED = 4
# A second look is for at least so many pairs, or for one in so many games.
LEAST_PROMISING, GAMES_A_PROMISING = 3, 6000
# In standard errors, beyond the best that luck would give among the pairs that it was picked from.
LEAST_PROMISE = -1.0
# Decks with hardly a card to spare can give any score to a pair that does nothing.
MOST_SCORE = 6.0
# A pair that text singles out has so many times the games of one that was picked from many.
SINGLED_OUT = 6.0
LOOKS, MOST_REFINED = 2, 2


@dataclass(frozen=True)
class Pair:
    """It was picked from `among` pairs, with a `score` in standard errors in the random decks."""

    card: str
    partner: str
    source: str
    among: int = 1
    score: float = 0.0
    extra: Figure = UNKNOWN
    decks: int = 0
    q: float = math.nan
    is_promising: bool = False

    @property
    def cards(self) -> tuple[str, str]:
        return self.card, self.partner

    @property
    def is_significant(self) -> bool:
        """What the games suggested as a gain, and turns out a loss, is luck twice over."""
        return self.q <= LEVEL and (self.source in (TEXT, NAMED) or self.extra.value > 0)

    @property
    def is_combination(self) -> bool:
        return self.is_significant and self.extra.value > 0 and self.source != ZONE

    @property
    def promise(self) -> float:
        seen = self.extra.value / self.extra.error if self.extra.is_known else 0.0
        return (min(self.score, MOST_SCORE) + seen) / math.sqrt(2) - math.sqrt(2 * math.log(self.among))

    def row(self) -> tuple[object, ...]:
        figures = (self.extra.value, self.extra.low, self.extra.high, self.extra.p_beyond(), self.q)
        return *self.cards, *figures, self.is_significant, self.source, self.decks


@dataclass(frozen=True)
class Pairs:
    # The strongest first.
    measured: list[Pair]
    # Those that may yet matter.
    unsettled: list[Pair]
    # Pairs whose text refers to each other, and for which there was no room.
    untried: int

    @property
    def table(self) -> pd.DataFrame:
        rows = [pair.row() for pair in self.measured]
        return pd.DataFrame(rows, columns=COLUMNS).astype({"q": float, "significant": bool})


def measure_pairs(
    referee: Referee, worths: Worths, chosen: Collection[str], size: Size, second: Size
) -> Pairs:
    """Only pairs with a chosen card."""
    catalogue = worths.catalogue
    room = max(
        min(USUALLY_TRIED, size.bouts // FEW_BOUTS),
        min(len(catalogue.names) // CARDS_A_PAIR, size.bouts // MANY_BOUTS),
    )
    holds = csr_array((worths.copies > 0).astype(float))
    together = (holds.T @ holds).toarray()
    by_text = _by_text(worths, chosen, together)
    pairs = _picked(worths, by_text, _suggested(worths, chosen, by_text), room, len(chosen))
    named = _named(worths, chosen, pairs)
    pairs = [*named, *(pair for pair in pairs if not named or not set(pair.cards) <= set(chosen))]
    untried = len(by_text) - sum(pair.source == TEXT for pair in pairs)
    if pairs:
        few = RARE * len(worths.bouts.decks)
        rare = [p for p in pairs if together[catalogue.column[p.card], catalogue.column[p.partner]] < few]
        pairs = _corrected(list(_measured(referee, worths, pairs, rare, size)))
    pairs = _looked_at_again(referee, worths, pairs, len(named), second)
    measured = sorted((pair for pair in pairs if pair.extra.is_known), key=lambda pair: -pair.extra.value)
    unmeasured = [pair for pair in pairs if not pair.extra.is_known]
    return Pairs(measured, [p for p in (*measured, *unmeasured) if _is_unsettled(worths, p)], untried)


def _named(worths: Worths, chosen: Collection[str], picked: list[Pair]) -> list[Pair]:
    catalogue = worths.catalogue
    held = [name for name in catalogue.names if name in chosen and worths.holders(name)]
    known = {frozenset(pair.cards): pair for pair in picked}
    return [
        known.get(frozenset(cards)) or Pair(*cards, ZONE if _share_few_places(worths, *cards) else NAMED)
        for cards in (combinations(held, 2) if len(chosen) <= MOST_NAMED else ())
    ]


def _share_few_places(worths: Worths, card: str, partner: str) -> bool:
    zone_of = worths.catalogue.zone_of
    return zone_of[card] == zone_of[partner] and worths.places[zone_of[card]] < LARGE_ZONE


def _corrected(pairs: list[Pair]) -> list[Pair]:
    """For the pairs of one look."""
    qs = benjamini_hochberg(pair.extra.p_beyond() for pair in pairs)
    return [replace(pair, q=min(LOOKS * q, 1.0)) for pair, q in zip(pairs, qs, strict=True)]


def _looked_at_again(
    referee: Referee, worths: Worths, pairs: list[Pair], named: int, size: Size
) -> list[Pair]:
    """The first so many pairs were `named`, and if there are any they have all the games."""
    waiting = hopeful = pairs[:named]
    if not named:
        hopeful = [
            p for p in pairs if p.promise > LEAST_PROMISE and not p.is_significant and p.source != ZONE
        ]
        room = max(LEAST_PROMISING, size.bouts * size.each // GAMES_A_PROMISING)
        # A first look's figure is rough, and too high for having been noticed.
        best = sorted((pair for pair in pairs if pair.is_combination), key=lambda pair: -pair.extra.value)
        ranked = sorted(hopeful, key=lambda pair: -pair.promise)
        possible = (pair for pair in ranked if can_be_parted(worths, pair.cards))
        waiting = [*islice(possible, room), *best[:MOST_REFINED]]
    shares = {pair.cards: SINGLED_OUT if named or pair.among == 1 else 1.0 for pair in waiting}
    found = measure_closely(referee, worths, shares, size) if shares else {}
    again = [
        replace(p, extra=found[p.cards][0], decks=found[p.cards][1]) for p in waiting if p.cards in found
    ]
    latest = {pair.cards: pair for pair in (*hopeful, *_corrected(again))}
    return [replace(latest[p.cards], is_promising=True) if p.cards in latest else p for p in pairs]


def _is_unsettled(worths: Worths, pair: Pair) -> bool:
    """It could add more than all its copies' margins, and its text or the fresh games speak for it."""
    allowed = sum(worths.full_copies(card) * worths.margin(card) for card in pair.cards)
    if not pair.is_promising or pair.is_significant or pair.extra.high <= allowed:
        return False
    return pair.among == 1 or pair.extra.low > 0


def _by_text(worths: Worths, chosen: Collection[str], together: Floats) -> dict[tuple[int, int], int]:
    """Each pair of columns, with the number of cards that the text could have meant."""
    column, held = worths.catalogue.column, worths.decks_holding
    found: dict[tuple[int, int], int] = {}
    for card, groups in mentions(worths.catalogue).items():
        for group in groups:
            for partner in group if card in chosen else filter(chosen.__contains__, group):
                one, other = column[card], column[partner]
                expected = int(held[one]) * int(held[other]) / len(worths.bouts.decks)
                if expected and (together[one, other] or expected < SURE_TO_MEET):
                    pair = (other, one) if (other, one) in found else (one, other)
                    found[pair] = min(found.get(pair, len(group)), len(group))
    return found


def _suggested(
    worths: Worths, chosen: Collection[str], by_text: dict[tuple[int, int], int]
) -> dict[tuple[int, int], float]:
    """By how many standard errors decks with both did better than their cards explain, for the likeliest."""
    fitted, copies = worths.fit, worths.copies
    gains = weighted_square(copies, np.column_stack([fitted.residuals, -fitted.residuals]).ravel())
    rough = gains / np.sqrt(weighted_square(copies.power(2), fitted.variances.repeat(2)).clip(1e-9))
    is_chosen = np.array([name in chosen for name in worths.catalogue.names])
    rough = (np.triu(rough, 1) * (is_chosen | is_chosen[:, None])).round(DIGITS)
    best = np.argsort(-rough, axis=None, kind="stable")[:SHORTLIST]
    shortlist = [divmod(place, len(rough)) for place in best.tolist() if rough.flat[place] > 0]
    texts = sorted(by_text, key=lambda pair: (by_text[pair], -rough[min(pair), max(pair)]))[:SHORTLIST]
    shortlist = [*texts, *(pair for pair in shortlist if pair not in by_text and pair[::-1] not in by_text)]

    scores: list[float] = []
    by_card = copies.tocsc()
    for start in range(0, len(shortlist), AT_ONCE):
        products = differences(_products(by_card, shortlist[start : start + AT_ONCE]))
        # Only the part of a product that the single cards do not account for can show anything.
        shared = (fitted.design.T @ csr_array(products.multiply(fitted.variances[:, None]))).toarray()
        own = products.power(2).T @ fitted.variances - np.einsum("ij,ij->j", shared, fitted.inverse @ shared)
        errors = np.sqrt(own.clip(1.0) * fitted.dispersion)
        scores += (products.T @ fitted.residuals / errors).round(4).tolist()
    return dict(zip(shortlist, scores, strict=True))


def _products(by_card: csc_array, pairs: Sequence[tuple[int, int]]) -> csr_array:
    """By deck. The chance of drawing both goes with the product of the copies."""
    ones, others = zip(*pairs, strict=True)
    return csr_array(by_card[:, list(ones)].multiply(by_card[:, list(others)]))


def _picked(
    worths: Worths,
    by_text: dict[tuple[int, int], int],
    scores: dict[tuple[int, int], float],
    room: int,
    chosen: int,
) -> list[Pair]:
    """The games may fill half of the room. Text that means few cards goes before text that means many."""
    names, zone_of = worths.catalogue.names, worths.catalogue.zone_of
    among = math.ceil(chosen * len(names) / 2)
    picked: list[Pair] = []
    cards: Counter[str] = Counter()
    zones: Counter[str] = Counter()
    for columns in sorted(scores, key=lambda pair: -scores[pair]):
        card, partner = names[columns[0]], names[columns[1]]
        zone = zone_of[card]
        shares_few_places = _share_few_places(worths, card, partner)
        if scores[columns] < SUGGESTIVE or len(picked) >= room / 2:
            break
        if columns in by_text or max(cards[card], cards[partner]) >= MOST_A_CARD:
            continue
        if not shares_few_places or zones[zone] < MOST_A_ZONE:
            picked.append(Pair(card, partner, ZONE if shares_few_places else GAMES, among, scores[columns]))
            cards.update((card, partner))
            zones[zone] += shares_few_places
    texts = sorted(
        (pair for pair in by_text if pair in scores),
        key=lambda pair: (by_text[pair] > 1, math.log(by_text[pair]) - scores[pair]),
    )
    picked += [Pair(names[pair[0]], names[pair[1]], TEXT, by_text[pair], scores[pair]) for pair in texts]
    return picked[:room]


def _measured(
    referee: Referee, worths: Worths, pairs: list[Pair], rare: list[Pair], size: Size
) -> Iterator[Pair]:
    catalogue = worths.catalogue
    bouts = referee.bouts(_batches(Dealer(catalogue, LABEL), rare, size), size, LABEL)
    copies = catalogue.copies(bouts.decks).tocsc()
    columns = [(catalogue.column[pair.card], catalogue.column[pair.partner]) for pair in pairs]
    products = _products(copies, columns)
    # The pairs' own cards are fitted afresh, with a term for a first copy that is unlike the next.
    own = copies[:, sorted({column for pair in columns for column in pair})]
    kinds = worths.archetypes.terms(csr_array(copies))
    design = differences(csr_array(hstack([products, own, (own > 0).astype(float), kinds])))
    fitted = fit(design, bouts, differences(csr_array(copies)) @ worths.effects)
    decks = (products > 0).sum(axis=0)
    full = [worths.full_copies(pair.card) * worths.full_copies(pair.partner) for pair in pairs]
    extras = fitted.figures(np.diag(np.array(full, float)))
    for pair, extra, count in zip(pairs, extras, decks.tolist(), strict=True):
        yield replace(pair, extra=extra, decks=count) if count >= LEAST_DECKS else pair


def _batches(dealer: Dealer, rare: list[Pair], size: Size) -> Iterator[tuple[Scenario, list[Deck]]]:
    partners: dict[str, list[str]] = {}
    for pair in rare:
        partners.setdefault(pair.card, []).append(pair.partner)
        partners.setdefault(pair.partner, []).append(pair.card)
    made: Counter[frozenset[str]] = Counter()

    def completed(deck: Deck) -> Deck:
        """Of the pairs that it has half of, those that have been made least often."""
        halves = [(card, partner) for card in deck.counts() for partner in partners.get(card, ())]
        dealer.chance.shuffle(halves)
        kept: set[str] = set()
        for card, partner in sorted(halves, key=lambda half: made[frozenset(half)])[:MOST_MADE]:
            made[frozenset((card, partner))] += 1
            # Half stay as they are, since a pair is measured against its cards apart.
            if dealer.chance.random() < 0.5:
                kept |= {card, partner}
                for _ in range(copies_to_try(deck, dealer.catalogue.zone_of[partner])):
                    deck = dealer.with_copy(deck, partner, kept) or deck
        return deck

    for count in size.batches():
        yield dealer.scenario, [completed(deck) for deck in dealer.deal(dealer.next_part(), count)]
