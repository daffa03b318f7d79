"""Plays patches on the search's own seeds, within its budget, and reads the targets off the games."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from simcli.analysis.experiments.change import first_seat_points
from simcli.analysis.experiments.pairing import on_fresh_seeds, paired_job
from simcli.analysis.played import Played, round_robin
from simcli.analysis.rates import Z95
from simcli.analysis.targets import Measured, measured_targets
from simcli.analysis.tuning.knobs import Patch
from simcli.inputs.errors import InputError
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.patches import apply_changes
from simcli.inputs.scenario.paths import resolve
from simcli.kernel.tally import Tally
from simcli.runs.jobs import Job
from simcli.runs.planning import cards_in_use, matchup_job
from simcli.runs.runner import Runner

# Two decks in the order of their seats. A mirror has one deck twice.
Pair: TypeAlias = tuple[str, str]
Vector: TypeAlias = NDArray[np.float64]

WIN_RATES = ("deck_win_rate", "matchup_win_rate")
# For a figure that too few games finished to give.
UNKNOWN_ERROR = 1000.0


@dataclass(frozen=True)
class Reading:
    """A value and its standard error for each check, in the order of `measured_targets`."""

    values: Vector
    errors: Vector


class Trials:
    """A matchup is played once for all the patches that are alike to it, and its games only ever add up."""

    def __init__(self, runner: Runner, scenario: Scenario) -> None:
        self.scenario = scenario
        self.spent = 0
        self.matchups: list[Pair] = round_robin(sorted(scenario.decks))
        self.mirrors = [(deck, deck) for deck in sorted(scenario.decks) if scenario.targets.first_player]
        self._runner = runner
        self._jobs = {pair: _job(scenario, pair) for pair in self.pairs}
        self._cards = {pair: {card.name for card in job.setup.cards} for pair, job in self._jobs.items()}
        self._tallies: dict[tuple[Pair, Patch], Tally] = {}
        self._in_play = _without_spare_cards(scenario)
        self._scenarios: dict[Patch, Scenario | None] = {Patch(): self._in_play}

    @property
    def pairs(self) -> list[Pair]:
        return [*self.matchups, *self.mirrors]

    def patched(self, patch: Patch) -> Scenario | None:
        """With only the cards that can appear. None if the patch is illegal, or earns a warning."""
        if patch not in self._scenarios:
            try:
                new = apply_changes(self._in_play, patch.assignments)
            except InputError:
                self._scenarios[patch] = None
            else:
                self._scenarios[patch] = new if len(new.warnings) <= len(self._in_play.warnings) else None
        return self._scenarios[patch]

    def cost(self, patches: Iterable[Patch], pairs: Sequence[Pair], games: int) -> int:
        return sum(games - self._games(key) for key in self._lacking(patches, pairs, games))

    def play(self, patches: Iterable[Patch], pairs: Sequence[Pair], games: int) -> None:
        """Brings these legal patches up to so many games in each of the pairs."""
        lacking = self._lacking(patches, pairs, games)
        jobs = [
            replace(self.job(key[0], patch), start=self._games(key) + 1, games=games - self._games(key))
            for key, patch in lacking.items()
        ]
        for key, tally in zip(lacking, self.spend(jobs), strict=True):
            self._tallies.setdefault(key, Tally()).add(tally)

    def job(self, pair: Pair, patch: Patch) -> Job:
        scenario = self.patched(patch)
        assert scenario is not None
        return replace(paired_job(self._jobs[pair], scenario), first=self._jobs[pair].first)

    def spend(self, jobs: Sequence[Job]) -> list[Tally]:
        tallies = self._runner.play(jobs, "Searching", remember=False)
        self.spent += sum(job.games for job in jobs)
        return tallies

    def measured(self, patch: Patch, base: Patch) -> list[Measured]:
        """`base` has been played in every pair, and stands in where `patch` has not."""
        played = [Played(*pair, 0, self.tally(pair, patch, base)) for pair in self.pairs]
        count = len(self.matchups)
        return list(measured_targets(self.scenario.targets, played[:count], played[count:]))

    def reading(self, patch: Patch, base: Patch) -> Reading:
        """Win rates are corrected for the luck of the deal, which the longer run of `base` shows."""
        rates: dict[str, dict[str, tuple[float, float]]] = {}
        for pair in self.matchups:
            rate, variance = paired_rate(self.tally(pair, patch, base), self.tally(pair, base, base))
            rates.setdefault(pair[0], {})[pair[1]] = rate, variance
            rates.setdefault(pair[1], {})[pair[0]] = 1 - rate, variance
        rows = []
        for each in self.measured(patch, base):
            if each.target in WIN_RATES:
                own = rates[each.decks[0]]
                met = np.array([own[other] for other in each.decks[1:] or own])
                rows.append((met[:, 0].mean(), math.sqrt(met[:, 1].sum()) / len(met)))
            else:
                rows.append((each.estimate.value, (each.estimate.high - each.estimate.low) / 2 / Z95))
        values, errors = np.array(rows).T
        return Reading(np.nan_to_num(values, nan=0.5), np.nan_to_num(errors, nan=UNKNOWN_ERROR))

    def _key(self, pair: Pair, patch: Patch) -> tuple[Pair, Patch]:
        """The pair, with only the edits that can change its games."""
        redealt = any(knob.path.section == "decks" and knob.path.owner in pair for knob, _ in patch.edits)
        felt = (
            (knob, value)
            for knob, value in patch.edits
            if redealt or knob.path.section == "rules" or knob.path.owner in self._cards[pair]
        )
        return pair, Patch(tuple(felt))

    def _games(self, key: tuple[Pair, Patch]) -> int:
        return self._tallies[key].games if key in self._tallies else 0

    def tally(self, pair: Pair, patch: Patch, base: Patch) -> Tally:
        return self._tallies.get(self._key(pair, patch)) or self._tallies[self._key(pair, base)]

    def _lacking(
        self, patches: Iterable[Patch], pairs: Sequence[Pair], games: int
    ) -> dict[tuple[Pair, Patch], Patch]:
        keys = {self._key(pair, patch): patch for patch in patches for pair in pairs}
        return {key: patch for key, patch in keys.items() if self._games(key) < games}


def paired_rate(tally: Tally, longer: Tally) -> tuple[float, float]:
    """The first seat's win rate and its variance, with a longer run of the same seeds as control variate."""
    own, other = (first_seat_points(each) for each in (tally, longer))
    finished = own[~np.isnan(own)]
    if not len(finished):
        return 0.5, 0.25
    # One imagined win and one loss keep a few one-sided games from claiming certainty.
    rate, variance = float(finished.mean()), float(np.append(finished, (0, 1)).var()) / len(finished)
    if len(other) <= len(own):
        return rate, variance
    both = ~np.isnan(own + other[: len(own)])
    after, before = own[both], other[: len(own)][both]
    if not both.any() or not before.var() or not after.var():
        return rate, variance
    covariance = float(((after - after.mean()) * (before - before.mean())).mean())
    luck = float(before.mean() - np.nanmean(other))
    explained = covariance**2 / float(before.var() * after.var()) * (1 - len(own) / len(other))
    return rate - covariance / float(before.var()) * luck, variance * (1 - explained)


def paired_fall(tally: Tally, longer: Tally) -> tuple[float, float]:
    """How far the first seat's win rate is below that of a longer run of the same seeds, and the variance.

    Half the luck of the shared deals is taken out: these runs are too short to say how much carries over.
    """
    own, other = (first_seat_points(each) for each in (tally, longer))
    gaps, halves = (each[~np.isnan(each)] for each in (other[: len(own)] / 2 - own, other / 2))
    if not len(gaps):
        return 0.0, 0.25
    # Two imagined games keep a few one-sided ones from claiming certainty.
    variance = np.append(gaps, (0.5, -1)).var() / len(gaps) + halves.var() / len(halves)
    return float(gaps.mean() + halves.mean()), float(variance)


def _without_spare_cards(scenario: Scenario) -> Scenario:
    """Every candidate patch is judged, and that takes the longer the larger the pool."""
    paths = [resolve(Draft.of(scenario), text) for text in scenario.tune.ranges]
    named = [name for path in paths for name in (path.owner, path.part) if name in scenario.pool]
    needed = cards_in_use(scenario, named)
    pool = {name: card for name, card in scenario.pool.items() if name in needed}
    try:
        return apply_changes(replace(scenario, pool=pool), [])
    except InputError:
        # A game may judge a deck by cards that are not in it.
        return scenario


def _job(scenario: Scenario, pair: Pair) -> Job:
    if pair[0] == pair[1]:
        scenario = replace(scenario, first="fair")
    return on_fresh_seeds(matchup_job(scenario, *pair, detail=False, keep_winners=True), "tune")
