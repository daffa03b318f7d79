"""Whether a player who falls behind can still win, and how early games are decided.

Only games with a winner count. What "ahead" means is the game's own yardstick, `GameSpec.lead_means`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from simcli.analysis.frames import pd
from simcli.analysis.played import Played, sides
from simcli.analysis.rates import Estimate, wilson

AHEAD, BEHIND = 1, -1
TENTHS = 10


def comeback_rate(matchups: Sequence[Played]) -> Estimate:
    """How often the player who is behind at half-time wins."""
    standings: Counter[int] = Counter()
    for played in matchups:
        for (_, standing), games in played.detail.half_time.items():
            standings[standing] += games
    return wilson(standings[BEHIND], standings[BEHIND] + standings[AHEAD])


def comebacks_table(matchups: Sequence[Played]) -> pd.DataFrame:
    """Each deck's win rate in the games where it is behind at half-time."""
    wins: Counter[str] = Counter()
    games: Counter[str] = Counter()
    for side in sides(matchups):
        half_time = side.detail.half_time
        wins[side.deck] += half_time[side.seat, BEHIND]
        games[side.deck] += half_time[side.seat, BEHIND] + half_time[1 - side.seat, AHEAD]
    rows = (
        {"deck": deck, "games": behind, "wins": wins[deck], **wilson(wins[deck], behind).columns()}
        for deck, behind in games.items()
    )
    return pd.DataFrame(rows)


def leads_table(matchups: Sequence[Played]) -> pd.DataFrame:
    """The win rate of whoever is ahead as a turn ends, in the games that go on after it."""
    standings: Counter[tuple[int, int]] = Counter()
    for played in matchups:
        standings.update(played.detail.standings)
    rows = [
        {"turn": turn, "games": games, **wilson(standings[turn, AHEAD], games).columns()}
        for turn in sorted({turn for turn, _ in standings})
        if (games := standings[turn, AHEAD] + standings[turn, BEHIND])
    ]
    return pd.DataFrame(rows, columns=["turn", "games", "win_rate", "low", "high"])


def decided_table(matchups: Sequence[Played]) -> pd.DataFrame:
    """The share of games in which the winner is ahead for good, by each tenth of the game's own length."""
    decided: Counter[tuple[int, int]] = Counter()
    for played in matchups:
        decided.update(played.detail.decided)
    rows = []
    for tenth in range(1, TENTHS + 1):
        games = sum(count for (since, turns), count in decided.items() if since * TENTHS <= tenth * turns)
        share = wilson(games, decided.total())
        rows.append((tenth / TENTHS, games, share.value, share.low, share.high))
    return pd.DataFrame(rows, columns=["progress", "games", "share", "low", "high"])
