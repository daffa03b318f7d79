"""A job in progress, and the queue of games that no worker has yet."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from simcli.kernel.tally import Tally
from simcli.runs.chunks import Piece
from simcli.runs.jobs import Job

# Games of one kind cost about the same: the game, the players, and whether a recorder watches.
Kind: TypeAlias = tuple[str, tuple[str, str], bool]

# Bounds a worker's memory, however fast the games are.
MOST_GAMES_IN_CHUNK = 50_000


@dataclass(eq=False)
class Task:
    """`tally` always holds the job's first games with no gap, so it can be saved at any moment."""

    job: Job
    key: str
    tally: Tally
    _early: dict[int, Piece] = field(default_factory=dict)

    @property
    def kind(self) -> Kind:
        first, second = self.job.players
        return self.job.setup.game, (first.name, second.name), self.job.detail

    @property
    def next_game(self) -> int:
        return self.job.start + self.tally.games

    @property
    def games_left(self) -> int:
        return self.job.games - self.tally.games

    def take_in(self, start: int, piece: Piece) -> Iterator[tuple[int, Piece]]:
        """Adds the piece once all earlier games are in. Yields each piece added, with its first game."""
        self._early[start] = piece
        while (start := self.next_game) in self._early:
            piece = self._early.pop(start)
            if self.tally.games:
                self.tally.add(piece.tally)
            else:
                self.tally = piece.tally
            yield start, piece


class Span(NamedTuple):
    task: Task
    start: int
    games: int
    # How many workers have died while they had these games.
    losses: int = 0

    def job(self) -> Job:
        return replace(self.task.job, start=self.start, games=self.games)

    def after(self, games: int) -> Span:
        return self._replace(start=self.start + games, games=self.games - games)


class Backlog:
    """`costs` has the seconds that a game of each kind last took, and outlives the backlog."""

    def __init__(self, tasks: Iterable[Task], costs: dict[Kind, float]) -> None:
        self._costs = costs
        self._spans: deque[Span] = deque()
        self._games: Counter[Kind] = Counter()
        self.put_back([Span(task, task.next_game, task.games_left) for task in tasks])

    def __bool__(self) -> bool:
        return bool(self._spans)

    def games(self) -> int:
        return self._games.total()

    def seconds(self) -> float:
        """The work that is waiting, leaving out kinds that have not been timed yet."""
        return sum(games * self._costs.get(kind, 0.0) for kind, games in self._games.items())

    def next_is_timed(self) -> bool:
        return self._spans[0].task.kind in self._costs

    def put_back(self, spans: list[Span]) -> None:
        for span in reversed(spans):
            if span.games:
                self._spans.appendleft(span)
                self._games[span.task.kind] += span.games

    def take(self, seconds: float, sharers: int) -> list[Span]:
        """About `seconds` of games; of a kind not yet timed, one sharer's part of the next span."""
        if not self.next_is_timed():
            return [self._cut(min(self._spans[0].games // sharers, MOST_GAMES_IN_CHUNK))]
        spans: list[Span] = []
        room = MOST_GAMES_IN_CHUNK
        while self._spans and self.next_is_timed():
            cost = self._costs[self._spans[0].task.kind]
            fitting = min(int(seconds / cost), room)
            # Every piece has a tally to send and merge, so only a chunk's first span is ever split.
            if spans and fitting < self._spans[0].games:
                break
            spans.append(self._cut(fitting))
            seconds -= spans[-1].games * cost
            room -= spans[-1].games
        return spans

    def _cut(self, games: int) -> Span:
        span = self._spans.popleft()
        self._games[span.task.kind] -= span.games
        games = max(1, min(games, span.games))
        self.put_back([span.after(games)])
        return span._replace(games=games)
