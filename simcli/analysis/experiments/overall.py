"""How the game goes as a whole, whichever deck wins: the start, its length, and how often it stalls."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import astuple
from statistics import fmean

from simcli.analysis.frames import pd
from simcli.analysis.histograms import mean_and_error
from simcli.analysis.outcome_tables import lengths_of
from simcli.analysis.played import Played
from simcli.analysis.rates import Z95, Estimate, Score, unpaired_change, wilson, win_rate


def overall(matchups: Sequence[Played], z: float = Z95) -> dict[str, Estimate]:
    """Each deck's starts weigh the same, so `first_player` is NaN if a deck never started a matchup."""
    total = sum((played.score for played in matchups), Score())
    starts = [Score.of_starter(played.tally, seat) for played in matchups for seat in (0, 1)]
    return {
        "first_player": win_rate(*starts, z=z),
        "length": _mean_length(matchups, z),
        "draws": wilson(total.draws, total.games, z),
        "unfinished": wilson(total.unfinished, total.games, z),
    }


def _mean_length(matchups: Sequence[Played], z: float) -> Estimate:
    means, errors = zip(*(mean_and_error(lengths_of(played)) for played in matchups), strict=True)
    mean, reach = fmean(means), z * math.hypot(*errors) / len(means)
    reach = reach if math.isfinite(reach) else math.nan
    return Estimate(mean, mean - reach, mean + reach)


def overall_tables(
    before: Sequence[Played], after: Sequence[Played], z: float = Z95
) -> dict[str, pd.DataFrame]:
    """`overall` holds rates, and `pace` turns."""
    old, new = overall(before, z), overall(after, z)
    rows = {
        measure: (
            old[measure].value,
            new[measure].value,
            *astuple(unpaired_change(old[measure], new[measure])),
        )
        for measure in old
    }
    pace = pd.DataFrame(
        [rows.pop("length")], columns=["turns_before", "turns_after", "turns_delta", "low", "high"]
    )
    rates = [(measure, *row) for measure, row in rows.items()]
    return {
        "overall": pd.DataFrame(rates, columns=["measure", "before", "after", "delta", "low", "high"]),
        "pace": pace,
    }
