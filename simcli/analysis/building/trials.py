"""Plays candidate decks against the opponents, all on the same deals."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from simcli.analysis.experiments.pairing import on_fresh_seeds, paired_job, seat_of
from simcli.analysis.rates import Score
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner

# A larger field is met a few decks at a time, in rotation.
OPPONENTS_A_TRIAL = 4
LEAST_GAMES = 2 * OPPONENTS_A_TRIAL


def distinct(decks: Sequence[Deck]) -> list[Deck]:
    by_cards: dict[frozenset[tuple[str, int]], Deck] = {}
    for deck in decks:
        by_cards.setdefault(frozenset(deck.counts().items()), deck)
    return list(by_cards.values())


class Trials:
    """Every trial has seeds of its own, and none has those of an ordinary run."""

    def __init__(self, runner: Runner, scenario: Scenario, opponents: Sequence[str]) -> None:
        self.runner = runner
        self.scenario = scenario
        self.opponents = opponents
        self.held = 0
        self.games = 0

    def scores(self, decks: Sequence[Deck], games: int) -> list[float]:
        """Each deck's share of the points, within `games` in all. Stalling earns nothing."""
        count = min(OPPONENTS_A_TRIAL, len(self.opponents))
        opponents = [self.opponents[(self.held * count + n) % len(self.opponents)] for n in range(count)]
        each = 2 * (games // (2 * len(decks) * count))
        self.held += 1
        self.games += each * count * len(decks)

        name = decks[0].name
        scenario = replace(self.scenario, decks=self.scenario.decks | {name: decks[0]})
        jobs, seats = [], []
        for opponent in opponents:
            model = matchup_job(scenario, name, opponent, detail=False)
            model = on_fresh_seeds(model, f"build {self.held}", each)
            seats.append(seat_of(model, name))
            for deck in decks:
                pair = [deck, scenario.decks[opponent]]
                jobs.append(paired_job(model, scenario, pair[::-1] if seats[-1] else pair))
        points = [0.0] * len(decks)
        for index, tally in enumerate(self.runner.play(jobs, "Building", remember=False)):
            points[index % len(decks)] += Score.of_seat(tally, seats[index // len(decks)]).points
        return [total / (each * count) for total in points]

    def ranked(self, decks: Sequence[Deck], games: int) -> list[Deck]:
        """The best first, and the earlier of equals. Those that `games` cannot cover are left out."""
        decks = distinct(decks)[: games // LEAST_GAMES]
        if len(decks) == 1:
            return decks
        scores = self.scores(decks, games)
        return [decks[index] for index in sorted(range(len(decks)), key=lambda index: -scores[index])]
