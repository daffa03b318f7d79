"""What one part of the search is after, and how far a reading is from it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from simcli.analysis.corrections import threshold
from simcli.analysis.rates import Z95
from simcli.analysis.targets import Measured
from simcli.analysis.tuning.knobs import Knob
from simcli.analysis.tuning.trials import WIN_RATES, Reading, Vector

# The targets that are pursued together, in turn. One that cannot be moved then costs the others nothing.
GROUPS = (WIN_RATES, ("unfinished",), ("length",), ("draws",), ("first_player",))
SHARES = ("draws", "unfinished")
# How far inside its target a figure should be: standard errors, and at most this share of the half-width.
# A value is chosen to meet AIM, and no further card is touched once ENOUGH is met.
AIM, ENOUGH = (1.6, 0.6), (0.6, 0.4)
# A card is tried first if it bears on the imbalance at least this much, beside the card that does most.
LEAST_BEARING = 0.4
# A deck at the other end from the worst is examined too, if it is this much as far off.
NEARLY_AS_FAR = 0.6


@dataclass(frozen=True)
class Miss:
    """`size` is how far the deck's win rate against these opponents is above the middle of its target."""

    deck: str
    opponents: Sequence[str]
    size: float


class Goal:
    """Brings the checks of `targets` inside their bands, and guards the others from getting worse.

    `start` is read from `depth` games a matchup, and the confirmation will play `confirming`.
    """

    def __init__(
        self, targets: Sequence[str], checks: Sequence[Measured], start: Reading, depth: int, confirming: int
    ) -> None:
        self.targets = targets
        self._checks = checks
        self._start = start
        self._pursued = np.array([check.target in targets for check in checks])
        # A length that is a tenth off counts as five points of win rate.
        self._weights = np.array([0.5 / max(1, c.wanted[1]) if c.target == "length" else 1 for c in checks])
        self._confirming_errors = start.errors * np.sqrt(depth / confirming)
        self._aim, self._enough = self._bands(*AIM), self._bands(*ENOUGH)

    def distance(self, reading: Reading) -> float:
        """Roughly in win rate, and 0 where the confirmation should pass."""
        return float(np.linalg.norm(self._excess(reading, self._aim)))

    def is_near_enough(self, reading: Reading) -> bool:
        return not self._excess(reading, self._enough).any()

    def noise(self, reading: Reading) -> float:
        """The standard error of `distance`."""
        excess = self._excess(reading, self._aim)
        spread = np.linalg.norm(excess * reading.errors * self._weights)
        return float(spread / np.linalg.norm(excess)) if excess.any() else 0.0

    def worst_misses(self, decks: Sequence[str], reading: Reading) -> list[Miss]:
        """The deck that is farthest off, or both decks of a matchup that is far worse than any deck.

        It is empty where that miss could be luck.
        """
        excesses = self._excess(reading, self._aim).tolist()
        offsets = (reading.values - [fmean(check.wanted) for check in self._checks]).tolist()
        missed = [
            (abs(excess) / len(check.decks), check, size)
            for check, excess, size, error in zip(
                self._checks, excesses, offsets, reading.errors, strict=True
            )
            if excess and check.target in WIN_RATES and abs(size) > threshold(len(decks)) * error
        ]
        if not missed:
            return []
        _, worst, size = max(missed, key=lambda each: each[0])
        if len(worst.decks) == 2:
            return [Miss(worst.decks[0], worst.decks[1:], size), Miss(worst.decks[1], worst.decks[:1], -size)]
        sizes = {check.subject: own for _, check, own in missed if len(check.decks) == 1}
        return [
            Miss(deck, [other for other in sorted(decks) if other != deck], sizes[deck])
            for deck in dict.fromkeys(end(sizes, key=sizes.__getitem__) for end in (max, min))
            if abs(sizes[deck]) >= NEARLY_AS_FAR * abs(size)
        ]

    def moves(
        self, knobs: Sequence[Knob], decks: Sequence[str], reading: Reading, wide: bool
    ) -> list[tuple[Knob, int]]:
        """The knobs worth trying, the likeliest first, each with its direction, or 0 for both."""
        missed = list(self._misses(reading))
        named = [(knob, 0) for knob in knobs if knob.named]
        knobs = [knob for knob in knobs if not knob.named]
        if not any(check.target in WIN_RATES for check, _ in missed):
            # An edge for whoever starts is the whole game's, and is not mended by changing one deck's card.
            involved = [set(check.decks) for check, _ in missed]
            return named + [
                (knob, 0)
                for knob in sorted(knobs, key=lambda knob: -len(knob.holders))
                if len(knob.holders) == len(decks) or any(own & set(knob.holders) for own in involved)
            ]
        surplus = dict.fromkeys(sorted(decks), 0.0)
        for check, excess in missed:
            if check.target in WIN_RATES:
                for deck, sign in zip(check.decks, (1, -1), strict=False):
                    surplus[deck] += sign * excess / len(check.decks)
        bearings = {knob: _bearing(knob, surplus) for knob in knobs}
        least = LEAST_BEARING * max(map(abs, bearings.values()), default=0)
        worst = max(surplus, key=lambda deck: abs(surplus[deck]))
        return named + [
            (knob, -knob.better * int(np.sign(round(bearings[knob], 9))))
            for knob in sorted(knobs, key=lambda knob: -abs(bearings[knob]))
            if wide
            or abs(bearings[knob]) >= least
            or (worst in knob.holders and len(knob.holders) < len(decks))
        ]

    def _misses(self, reading: Reading) -> Iterator[tuple[Measured, float]]:
        excesses = self._excess(reading, self._aim).tolist()
        return ((check, excess) for check, excess in zip(self._checks, excesses, strict=True) if excess)

    def _excess(self, reading: Reading, bands: tuple[Vector, Vector]) -> Vector:
        # A guard must not trip on the noise of a short trial.
        slack = 2 * np.maximum(reading.errors - self._start.errors, 0) * ~self._pursued
        inside = np.clip(reading.values, bands[0] - slack, bands[1] + slack)
        excess: Vector = (reading.values - inside) * self._weights
        return excess

    def _bands(self, errors: float, most: float) -> tuple[Vector, Vector]:
        low, high = np.array([check.wanted for check in self._checks]).T
        # A verdict must hold whichever way the unfinished games would have gone.
        unsure = np.nan_to_num([np.ptp(check.reach(0.0)) / 2 for check in self._checks])
        luck = errors * np.hypot(self._confirming_errors, self._start.errors)
        margin = np.minimum(Z95 * self._confirming_errors + luck + unsure, most * (high - low) / 2)
        is_share = np.array([check.target in SHARES for check in self._checks])
        low, high = np.where(is_share, -np.inf, low + margin), high - margin
        values, leeway = self._start.values, 2 * self._start.errors
        # For a guarded check that is off its target already, only a clear worsening counts.
        leeway = np.where((values < low) | (values > high), 2 * leeway, leeway)
        return (
            np.where(self._pursued, low, np.minimum(low, values - leeway)),
            np.where(self._pursued, high, np.maximum(high, values + leeway)),
        )


def _bearing(knob: Knob, surplus: dict[str, float]) -> float:
    """Positive where the card is mostly in decks that win too much."""
    held = {deck: knob.holders.get(deck, 0.0) for deck in surplus}
    mean = fmean(held.values())
    return sum(surplus[deck] * (held[deck] - mean) for deck in surplus)
