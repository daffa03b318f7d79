"""Pairs of cards that are worth more together. One set of games picks them, and another measures them."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd
from scipy.sparse import csc_array, csr_array, hstack

from simcli.analysis.corrections import with_q
from simcli.analysis.rating.bouts import Floats, Referee, Size
from simcli.analysis.rating.catalogue import LARGE_ZONE, copies_to_try
from simcli.analysis.rating.dealer import Dealer
from simcli.analysis.rating.figures import DIGITS
from simcli.analysis.rating.mentions import mentions
from simcli.analysis.rating.regression import differences, fit, weighted_square
from simcli.analysis.rating.worths import Worths
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck

COLUMNS = ["card", "partner", "extra", "low", "high", "p", "source", "decks"]
TEXT, GAMES, ZONE = "text", "games", "zone"
LABEL = "Pairs of cards"
SHORTLIST, AT_ONCE = 2000, 250
# The games suggest a pair at so many standard errors, but only so many for one card, or in one small zone.
SUGGESTIVE, MOST_A_CARD, MOST_A_ZONE = 2.5, 4, 3
LEAST_TRIED, CARDS_A_PAIR, BOUTS_A_PAIR = 60, 4, 12
# A pair that fewer of the random decks hold is put together by hand, up to so many in a deck.
RARE, MOST_MADE = 0.03, 2
LEAST_DECKS = 12
# A pair that should have met so often, and never did, cannot be in one deck.
SURE_TO_MEET = 12


@dataclass(frozen=True)
class Pair:
    card: str
    partner: str
    source: str


@dataclass(frozen=True)
class Pairs:
    table: pd.DataFrame
    # Pairs whose text refers to each other, and for which there was no room.
    untried: int


def measure_pairs(referee: Referee, worths: Worths, chosen: Collection[str], size: Size) -> Pairs:
    """Only pairs with a chosen card."""
    catalogue = worths.catalogue
    room = min(max(LEAST_TRIED, len(catalogue.names) // CARDS_A_PAIR), size.bouts // BOUTS_A_PAIR)
    holds = csr_array((worths.copies > 0).astype(float))
    together = (holds.T @ holds).toarray()
    by_text = _by_text(worths, chosen, together)
    pairs = _picked(worths, by_text, _suggested(worths, chosen, by_text), room)
    untried = len(by_text) - sum(pair.source == TEXT for pair in pairs)
    rows = []
    if pairs:
        few = RARE * len(worths.bouts.decks)
        rare = [p for p in pairs if together[catalogue.column[p.card], catalogue.column[p.partner]] < few]
        rows = list(_measured(referee, worths, pairs, rare, size))
    table = with_q(pd.DataFrame(rows, columns=COLUMNS))
    # What the games suggested as a gain, and turns out a loss, is luck twice over.
    table["significant"] &= (table["source"] == TEXT) | (table["extra"] > 0)
    return Pairs(table.sort_values("extra", ascending=False, kind="stable", ignore_index=True), untried)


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
    worths: Worths, by_text: dict[tuple[int, int], int], scores: dict[tuple[int, int], float], room: int
) -> list[Pair]:
    """The games may fill half of the room. Text that means few cards goes before text that means many."""
    names, zone_of = worths.catalogue.names, worths.catalogue.zone_of
    picked: list[Pair] = []
    cards: Counter[str] = Counter()
    zones: Counter[str] = Counter()
    for columns in sorted(scores, key=lambda pair: -scores[pair]):
        card, partner = names[columns[0]], names[columns[1]]
        zone = zone_of[card]
        shares_few_places = zone == zone_of[partner] and worths.places[zone] < LARGE_ZONE
        if scores[columns] < SUGGESTIVE or len(picked) >= room / 2:
            break
        if columns in by_text or max(cards[card], cards[partner]) >= MOST_A_CARD:
            continue
        if not shares_few_places or zones[zone] < MOST_A_ZONE:
            picked.append(Pair(card, partner, ZONE if shares_few_places else GAMES))
            cards.update((card, partner))
            zones[zone] += shares_few_places
    texts = sorted(
        (pair for pair in by_text if pair in scores),
        key=lambda pair: (by_text[pair] > 1, math.log(by_text[pair]) - scores[pair]),
    )
    return [*picked, *(Pair(names[one], names[other], TEXT) for one, other in texts)][:room]


def _measured(
    referee: Referee, worths: Worths, pairs: list[Pair], rare: list[Pair], size: Size
) -> Iterator[tuple[object, ...]]:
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
    usual = products.sum(axis=0) / decks.clip(1)
    extras = fitted.figures(np.diag(usual))
    for pair, extra, count in zip(pairs, extras, decks.tolist(), strict=True):
        if extra.is_known and count >= LEAST_DECKS:
            yield (
                pair.card,
                pair.partner,
                extra.value,
                extra.low,
                extra.high,
                extra.p_beyond(),
                pair.source,
                count,
            )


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
