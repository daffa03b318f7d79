"""Each target of a scenario, laid against what was measured for each of its subjects."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from simcli.analysis.histograms import mean_and_error
from simcli.analysis.outcome_tables import lengths_of
from simcli.analysis.played import Played, field_scores
from simcli.analysis.rates import (
    Z95,
    Estimate,
    Score,
    Verdict,
    practice_error,
    widest_range,
    wilson,
    win_rate,
)
from simcli.analysis.unfinished import TOO_MANY_UNFINISHED
from simcli.inputs.scenario import Band, Targets
from simcli.kernel.outcomes import UNFINISHED

MIRRORS = "mirror matches"
# Standard errors. A figure nearer than this to a target's edge is on it.
NEAREST = 0.01


@dataclass(frozen=True)
class Measured:
    """`reach(z)` is the interval of z standard errors, widened by all that unfinished games could do."""

    target: str
    subject: str
    # None, one deck, or a matchup's two.
    decks: tuple[str, ...]
    wanted: Band
    estimate: Estimate
    reach: Callable[[float], Band]
    # The part of the standard error that is the luck of practice.
    practice_error: float = 0.0


@dataclass(frozen=True)
class Check:
    measured: Measured
    verdict: Verdict
    # For each matchup. None where the verdict is in, or where no number of games would bring it.
    games_to_settle: int | None
    # The verdict's grounds, as a sentence.
    message: str

    @property
    def hangs_on_unfinished(self) -> bool:
        """Whether unfinished games could put the figure on either side of a target's edge."""
        low, high = self.measured.reach(0.0)
        return any(low < edge < high for edge in self.measured.wanted)


def measured_targets(
    targets: Targets, matchups: Sequence[Played], mirrors: Sequence[Played], z: float = Z95
) -> Iterator[Measured]:
    """Each estimate's interval spans `z` standard errors."""
    if targets.deck_win_rate:
        for deck, scores in field_scores(matchups).items():
            yield _rate("deck_win_rate", (deck,), targets.deck_win_rate, scores, z)
    if targets.matchup_win_rate:
        low, high = targets.matchup_win_rate
        # One row speaks for both decks, and each must be within the band.
        both = (max(low, round(1 - high, 12)), min(high, round(1 - low, 12)))
        for played in matchups:
            yield _rate("matchup_win_rate", (played.deck, played.opponent), both, [played.score], z)
    if targets.first_player and mirrors:
        yield _rate("first_player", (), targets.first_player, [Score.of_starter(m.tally) for m in mirrors], z)
    if targets.length:
        yield from (_length(played, targets.length, z) for played in matchups)
    if targets.draws is not None:
        for played in matchups:
            yield _share("draws", played, targets.draws, played.score.draws, played.score.unfinished, z)
    if targets.unfinished is not None:
        for played in matchups:
            yield _share("unfinished", played, targets.unfinished, played.score.unfinished, 0, z)


def _subject(*decks: str) -> str:
    return " vs ".join(decks) or MIRRORS


def _rate(target: str, decks: tuple[str, ...], wanted: Band, strata: Sequence[Score], z: float) -> Measured:
    def reach(z: float) -> Band:
        return widest_range(*strata, z=z)

    estimate = win_rate(*strata, z=z)
    return Measured(target, _subject(*decks), decks, wanted, estimate, reach, practice_error(strata))


def _share(target: str, played: Played, most: float, count: int, unknown: int, z: float) -> Measured:
    games, decks = played.tally.games, (played.deck, played.opponent)

    def reach(z: float) -> Band:
        return wilson(count, games, z).low, wilson(count + unknown, games, z).high

    return Measured(target, _subject(*decks), decks, (0.0, most), wilson(count, games, z), reach)


def _length(played: Played, wanted: Band, z: float) -> Measured:
    """The verdict must hold with the unfinished games, for as long as they lasted, and without them."""
    finished: Counter[int] = Counter()
    for (turns, winner), games in played.tally.lengths.items():
        if winner != UNFINISHED:
            finished[turns] += games
    means = [mean_and_error(lengths_of(played)), mean_and_error(finished)]
    # An unfinished game would have lasted longer, by any amount. A stray one is not held against a pass.
    is_cut_short = played.score.unfinished > TOO_MANY_UNFINISHED * played.tally.games

    def reach(z: float) -> Band:
        high = math.inf if is_cut_short else max(mean + z * error for mean, error in means)
        return min(mean - z * error for mean, error in means), high

    mean, error = means[0]
    margin = z * error if math.isfinite(error) else math.nan
    decks = (played.deck, played.opponent)
    estimate = Estimate(mean, max(mean - margin, 0.0), mean + margin)
    return Measured("length", _subject(*decks), decks, wanted, estimate, reach)
