"""Plays candidate decks against the opponents, all on the same deals."""

from __future__ import annotations

from bisect import bisect
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate

from simcli.analysis.experiments.pairing import on_fresh_seeds, paired_job, seat_of
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck
from simcli.kernel.outcomes import DRAW
from simcli.runs.jobs import Job
from simcli.runs.planning import matchup_job, tour_job
from simcli.runs.runner import Runner

# A larger field is met a few decks at a time.
OPPONENTS_A_TRIAL = 4
LEAST_GAMES = 2 * OPPONENTS_A_TRIAL
# Its multiples fall evenly between whole numbers, however few of them are taken.
GOLDEN_RATIO = 0.6180339887


def distinct(decks: Sequence[Deck]) -> list[Deck]:
    by_cards: dict[frozenset[tuple[str, int]], Deck] = {}
    for deck in decks:
        by_cards.setdefault(frozenset(deck.counts().items()), deck)
    return list(by_cards.values())


def shared_out(weights: Mapping[str, float], places: int, turn: int) -> Counter[str]:
    """So many places by weight. Over the turns, what rounding gives and takes evens out."""
    names, ends = list(weights), list(accumulate(weights.values()))
    marks = ((place + turn * GOLDEN_RATIO % 1) / places * ends[-1] for place in range(places))
    return Counter(names[bisect(ends, mark, hi=len(ends) - 1)] for mark in marks)


def jobs_against(
    scenario: Scenario, decks: Sequence[Deck], opponent: str, purpose: str, games: int
) -> tuple[list[Job], int]:
    """A job for each of these decks of one name, on the same fresh deals, and their seat."""
    name = decks[0].name
    scenario = replace(scenario, decks=scenario.decks | {name: decks[0]})
    model = on_fresh_seeds(matchup_job(scenario, name, opponent, detail=False), purpose, games)
    seat, rival = seat_of(model, name), scenario.decks[opponent]
    return [paired_job(model, scenario, (rival, deck) if seat else (deck, rival)) for deck in decks], seat


class Trials:
    """Every trial has seeds of its own, and none has those of an ordinary run. `opponents` have weights."""

    def __init__(self, runner: Runner, scenario: Scenario, opponents: Mapping[str, float]) -> None:
        self.runner = runner
        self.scenario = scenario
        self.opponents = opponents
        self.held = 0
        self.games = 0
        self.cards_tried: set[str] = set()

    def scores(self, decks: Sequence[Deck], games: int) -> list[float]:
        """Each deck's share of the points, within `games` in all. Stalling earns nothing."""
        self.held += 1
        met = self.opponents
        if len(met) > OPPONENTS_A_TRIAL:
            met = shared_out(met, OPPONENTS_A_TRIAL, self.held)
        # In twos, so that starts can be shared.
        twos = games // (2 * len(decks))
        self.games += 2 * twos * len(decks)
        self.cards_tried.update(card for deck in decks for card in deck.counts())

        tours, seats = [], []
        for opponent, share in shared_out(met, twos, self.held).items():
            jobs, seat = jobs_against(self.scenario, decks, opponent, f"build {self.held}", 2 * share)
            pairs = [job.setup.decks for job in jobs]
            tours.append(tour_job(self.scenario, pairs, 2 * share, jobs[0].key, same_deals=True))
            seats.append(seat)
        points = [0.0] * len(decks)
        for seat, tally in zip(seats, self.runner.play(tours, "Building", remember=False), strict=True):
            each = tally.games // len(decks)
            for place in range(len(decks)):
                winners = tally.winners[place * each : (place + 1) * each]
                points[place] += winners.count(seat) + winners.count(DRAW) / 2
        return [total / (2 * twos) for total in points]

    def ranked(self, decks: Sequence[Deck], games: int) -> list[Deck]:
        """The best first, and the earlier of equals. Those that `games` cannot cover are left out."""
        decks = distinct(decks)[: max(2, games // LEAST_GAMES)]
        if len(decks) == 1:
            return decks
        scores = self.scores(decks, games)
        return [decks[index] for index in sorted(range(len(decks)), key=lambda index: -scores[index])]
