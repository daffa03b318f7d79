"""Bouts: pairs of decks that each play a few games."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck
from simcli.kernel.outcomes import DRAW, UNFINISHED, WIN
from simcli.kernel.tally import Tally
from simcli.runs.jobs import Job
from simcli.runs.planning import in_play_order, stream_key, tour_job
from simcli.runs.runner import Runner

Floats: TypeAlias = NDArray[np.float64]

SEATS = ("first deck", "second deck")
# The bouts of a batch share a pilot. So many batches are dealt before they are played.
BOUTS_A_BATCH, BATCHES_AT_ONCE = 250, 32
# A pilot's luck shows only between batches, so a stage has so many, unless each would have too few bouts.
LEAST_BATCHES, LEAST_BOUTS_A_BATCH = 16, 24


@dataclass(frozen=True)
class Size:
    bouts: int
    each: int
    least_batches: int = LEAST_BATCHES

    def batches(self) -> list[int]:
        """The number of decks in each."""
        least = max(2, min(self.least_batches, self.bouts // LEAST_BOUTS_A_BATCH))
        count = max(least, math.ceil(self.bouts / BOUTS_A_BATCH))
        return [2 * math.ceil(self.bouts / count)] * count


@dataclass(frozen=True)
class Bouts:
    """`decks` has two for each bout. `points` are the first one's, in the `games` that finished."""

    decks: list[Deck]
    points: Floats
    games: Floats
    # They are all of one size.
    batches: int


class Referee:
    """Plays a rating's games, and counts them."""

    def __init__(self, runner: Runner) -> None:
        self.runner = runner
        self.games = 0
        self.unfinished = 0
        self.loops: Counter[str] = Counter()

    def play(self, jobs: Sequence[Job], label: str) -> list[Tally]:
        tallies = self.runner.play(jobs, label)
        for tally in tallies:
            self.games += tally.games
            self.unfinished += sum(n for (_, winner), n in tally.results.items() if winner == UNFINISHED)
            self.loops.update({name: games for (name,), games in tally.loops.items()})
        return tallies

    def bouts(self, batches: Iterable[tuple[Scenario, list[Deck]]], size: Size, label: str) -> Bouts:
        """Each batch has its own cards. The label keys the deals, so no two stages share a game."""
        decks: list[Deck] = []

        def jobs() -> Iterator[Job]:
            for number, (scenario, batch) in enumerate(batches):
                decks.extend(batch)
                key = stream_key(scenario.seed, "rate", label, str(number))
                yield tour_job(scenario, paired_off(scenario, batch), size.each, key)

        self.runner.expect(size.bouts * size.each, label)
        waiting, played = jobs(), []
        while some := list(islice(waiting, BATCHES_AT_ONCE)):
            played += [tally.winners for tally in self.play(some, label)]
        winners = np.frombuffer(b"".join(played), np.uint8).reshape(-1, size.each)
        points = (winners == WIN).sum(axis=1) + (winners == DRAW).sum(axis=1) / 2
        return Bouts(decks, points, (winners != UNFINISHED).sum(axis=1).astype(float), len(played))


def paired_off(scenario: Scenario, decks: Sequence[Deck]) -> list[tuple[Deck, Deck]]:
    ordered = [in_play_order(scenario, deck) for deck in decks]
    return [seated(*pair) for pair in zip(ordered[::2], ordered[1::2], strict=True)]


def seated(first: Deck, second: Deck) -> tuple[Deck, Deck]:
    return replace(first, name=SEATS[0]), replace(second, name=SEATS[1])
