"""Looking at the games several times, so as to stop once the answer is known.

Each look has its own share of the one chance in twenty of being wrong. The shares add up to no more than
that chance, so a result holds at whichever look the run stops. Looks fall at fixed numbers of games, and so
are the same for any number of workers.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from simcli.analysis.corrections import LEVEL, threshold
from simcli.analysis.wording import counted
from simcli.kernel.tally import Tally
from simcli.runs.jobs import Job
from simcli.runs.runner import Runner

# The early looks share this part of the chance. The last keeps the rest, and so loses little by them.
EARLY_SHARE = 0.2
# The last early look is at this part of the games, and each one before it at half of the next.
LAST_EARLY = 0.4
LEAST_GAMES = 30


@dataclass(frozen=True)
class Look:
    """At `games` a matchup, of `most`. `level` is the chance of error that it may take."""

    games: int
    most: int
    level: float = LEVEL

    @property
    def z(self) -> float:
        """The standard errors that an interval spans on each side."""
        return threshold(1, self.level)

    @property
    def size(self) -> str:
        if self.games == self.most:
            return f"{counted(self.games, 'game')} a matchup"
        return f"decided after {self.games:,} of at most {self.most:,} games a matchup"


def plan_looks(most: int, until_decided: bool) -> list[Look]:
    """Early looks are at even numbers, so that starts can be shared."""
    early: list[int] = []
    games = most * LAST_EARLY
    while until_decided and games >= LEAST_GAMES:
        early.insert(0, int(games) // 2 * 2)
        games /= 2
    if not early:
        return [Look(most, most)]
    return [
        *(Look(games, most, LEVEL * EARLY_SHARE / len(early)) for games in early),
        Look(most, most, LEVEL * (1 - EARLY_SHARE)),
    ]


def play_looks(
    runner: Runner, jobs: Sequence[Job], looks: Sequence[Look], label: str
) -> Iterator[tuple[Look, list[Tally]]]:
    """At each look, every job's games so far. No game is played before its look is asked for."""
    if len(looks) > 1:
        runner.expect(len(jobs) * looks[-1].games, label)
    tallies = [Tally() for _ in jobs]
    done = 0
    for look in looks:
        more = [replace(job, start=job.start + done, games=look.games - done) for job in jobs]
        for tally, later in zip(tallies, runner.play(more, label), strict=True):
            tally.add(later)
        done = look.games
        yield look, tallies
