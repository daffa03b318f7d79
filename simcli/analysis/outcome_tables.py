"""The tables of how whole games went: who won, who started, how long, and how they ended."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from simcli.analysis.frames import pd
from simcli.analysis.histograms import spread
from simcli.analysis.played import Played
from simcli.analysis.rates import Score, win_rate
from simcli.kernel.outcomes import result_for

MATCHUP_COLUMNS = [
    "deck", "opponent", "games", "wins", "losses", "draws", "unfinished", "win_rate", "low", "high",
]  # fmt: skip


def matchups_table(matchups: Sequence[Played]) -> pd.DataFrame:
    rows = [
        {**side.names, "games": side.tally.games, **asdict(side.score), **win_rate(side.score).columns()}
        for played in matchups
        for side in (played, played.reversed())
    ]
    return pd.DataFrame(rows, columns=MATCHUP_COLUMNS)


def first_player_table(matchups: Sequence[Played]) -> pd.DataFrame:
    rows: list[dict[str, object]] = []
    for played in matchups:
        starting, following = (_score_when(played, first) for first in (played.seat, 1 - played.seat))
        rows.append(
            {
                **played.names,
                "games": played.tally.games,
                **win_rate(Score.of_starter(played.tally)).columns(),
                "deck_starts": starting.games,
                "deck_win_rate_first": win_rate(starting).value,
                "deck_win_rate_second": win_rate(following).value,
            }
        )
    return pd.DataFrame(rows)


def _score_when(played: Played, starter: int) -> Score:
    return Score.of_results(
        (result_for(played.seat, winner), games)
        for (first, winner), games in played.tally.results.items()
        if first == starter
    )


def lengths_of(played: Played) -> Counter[int]:
    """Games by their number of turns. An unfinished game counts for as long as it lasted."""
    lengths: Counter[int] = Counter()
    for (turns, _), games in played.tally.lengths.items():
        lengths[turns] += games
    return lengths


def length_table(matchups: Sequence[Played]) -> pd.DataFrame:
    rows: list[dict[str, object]] = []
    for played in matchups:
        lengths = lengths_of(played)
        rows.append({**played.names, **spread(lengths), "max": max(lengths)})
    return pd.DataFrame(rows)


def endings_table(matchups: Sequence[Played]) -> pd.DataFrame:
    rows: list[dict[str, object]] = []
    for played in matchups:
        tally = played.tally
        endings: Counter[str] = Counter()
        for (ending, _), games in sorted(tally.endings.items()):
            endings[ending] += games
        rows.extend(
            {
                **played.names,
                "ending": ending,
                "games": games,
                "share": games / tally.games,
                "wins": tally.endings[ending, played.seat],
                "losses": tally.endings[ending, 1 - played.seat],
                "example": tally.examples[ending],
            }
            for ending, games in endings.most_common()
        )
    return pd.DataFrame(rows)
