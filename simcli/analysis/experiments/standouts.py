"""Which cards stand out: from comparable cards, or for doing nothing."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist, fmean, median

from simcli.analysis.corrections import LEVEL, benjamini_hochberg
from simcli.analysis.experiments.pairing import plays_alike
from simcli.kernel.cards import Card

LEAST_PEERS = 2
# A copy that is worth less than this much win rate does not matter, nor does a smaller gap between two.
NEGLIGIBLE = 0.005
# An outlier is further from its peers' median than this share of it, and than this many deviations.
LEAST_RATIO, LEAST_DEVIATIONS = 0.5, 3.0
# Turns a median absolute deviation into a standard deviation.
_MAD_SCALE = 1 / NormalDist().inv_cdf(0.75)


@dataclass(frozen=True)
class Worth:
    """The win rate that one copy of a card adds to its deck, with its standard error."""

    deck: str
    card: Card
    cost: int | None
    copies: int
    value: float
    error: float
    over_blank: bool = True
    # Where a deck nearly always wins or loses, one copy turns few games and worth does not grow with copies.
    one_sided: bool = False


@dataclass(frozen=True)
class Standing:
    """`verdict` is strong, weak, dead, harmful or None. `peer_worth` is NaN with too few peers."""

    verdict: str | None
    peers: int
    peer_worth: float


def standings(measured: Sequence[Worth]) -> list[Standing]:
    """Each of the three questions is corrected for the number of cards that it is asked of."""
    worths = [_with_twins(worth, measured) for worth in measured]
    peers = [_peers(worth, worths) for worth in worths]
    outlying = benjamini_hochberg(
        _outlier_p(worth, own, worths) for worth, own in zip(worths, peers, strict=True)
    )
    asked = [worth.over_blank and not worth.one_sided and not _only_twins(worth, worths) for worth in worths]
    unlike_blank = benjamini_hochberg(_beyond(abs(worth.value), worth.error) for worth in worths)
    dead = benjamini_hochberg(
        _beyond(NEGLIGIBLE - worth.value, worth.error) if ask else math.nan
        for worth, ask in zip(worths, asked, strict=True)
    )
    found = []
    for index, (worth, own) in enumerate(zip(worths, peers, strict=True)):
        typical = median(peer.value for peer in own) if own else math.nan
        tests = {
            "harmful": unlike_blank[index] if asked[index] and worth.value <= -NEGLIGIBLE else 1,
            "dead": dead[index],
            "strong" if worth.value > typical else "weak": outlying[index],
        }
        found.append(
            Standing(next((name for name, q in tests.items() if q <= LEVEL), None), len(own), typical)
        )
    return found


def _with_twins(worth: Worth, measured: Sequence[Worth]) -> Worth:
    """Cards of a deck that differ only in name are one card, whatever their copies and places did to each."""
    twins = [other for other in measured if other.deck == worth.deck and plays_alike(other.card, worth.card)]
    copies = [twin.copies for twin in twins]
    # Twins are measured on the same games, so together they are taken to be no surer than one.
    value, error = fmean([t.value for t in twins], copies), fmean([t.error for t in twins], copies)
    return replace(worth, value=value, error=error)


def _only_twins(worth: Worth, worths: Sequence[Worth]) -> bool:
    """Where all of a deck's cards of a type are alike, none of them is the one to blame."""
    kind = [other for other in worths if other.deck == worth.deck and other.card.type == worth.card.type]
    return len(kind) > 1 and all(plays_alike(other.card, worth.card) for other in kind)


def _same_type(worth: Worth, worths: Sequence[Worth]) -> list[Worth]:
    return [
        other
        for other in worths
        if other.card.type == worth.card.type
        and other.card.name != worth.card.name
        and not math.isnan(other.value)
    ]


def _peers(worth: Worth, worths: Sequence[Worth]) -> list[Worth]:
    """The other cards of its type and about its cost: in its own deck, or else in all the decks."""
    similar = [
        other
        for other in _same_type(worth, worths)
        if (worth.cost is None or other.cost is None or _costs_alike(worth.cost, other.cost))
        and (
            not (worth.one_sided or other.one_sided)
            or (other.deck, other.copies) == (worth.deck, worth.copies)
        )
    ]
    own = [other for other in similar if other.deck == worth.deck]
    if len(own) >= LEAST_PEERS:
        return own
    # That a card is worth more in one deck than its twin is in another says nothing about the card.
    others = [other for other in similar if not plays_alike(other.card, worth.card)]
    return others if len({other.card.name for other in others}) >= LEAST_PEERS else []


def _costs_alike(cost: int, other: int) -> bool:
    return abs(cost - other) <= max(1, max(cost, other) / 4)


def _outlier_p(worth: Worth, peers: Sequence[Worth], worths: Sequence[Worth]) -> float:
    """For the hypothesis that the card lies within the ordinary range around its peers' median."""
    if not peers:
        return math.nan
    typical = median(peer.value for peer in peers)
    # A few peers can agree by luck, so the spread of the whole type, in any deck and at any cost, is a floor.
    deviation = max(_deviation(peers), _deviation(_same_type(worth, worths)))
    ordinary = max(NEGLIGIBLE, LEAST_RATIO * abs(typical), LEAST_DEVIATIONS * deviation)
    # The median is taken to be no surer than a single peer.
    error = math.sqrt(worth.error**2 + fmean(peer.error**2 for peer in peers))
    return _beyond(abs(worth.value - typical) - ordinary, error)


def _deviation(worths: Sequence[Worth]) -> float:
    middle = median(worth.value for worth in worths)
    return _MAD_SCALE * median(abs(worth.value - middle) for worth in worths)


def _beyond(excess: float, error: float) -> float:
    """The p-value that agrees with a 95% interval lying wholly beyond a limit."""
    return math.nan if math.isnan(excess) else min(1.0, math.erfc(excess / error / math.sqrt(2)))
