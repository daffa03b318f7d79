"""A format as players would find it: each round builds the best answer to the decks worth playing so far."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from random import Random

import numpy as np

from simcli.analysis.building.limits import Limits
from simcli.analysis.building.search import DeckSearch, tidied
from simcli.analysis.building.starts import starting_decks
from simcli.analysis.building.trials import Trials, distinct
from simcli.analysis.building.variations import Variations
from simcli.analysis.experiments.pairing import on_fresh_seeds
from simcli.analysis.meta import equilibrium
from simcli.analysis.rates import Score
from simcli.inputs.names import fold
from simcli.inputs.scenario import Scenario
from simcli.runs.planning import in_play_order, matchup_job
from simcli.runs.runner import Runner

RANDOM_FIELD = 3
# One part in so many of a round's budget places its answer among the other decks.
PLACING = 10
LEAST_PLACING_GAMES = 2


@dataclass(frozen=True)
class Round:
    """`deck` is the answer to `mix`. Where the search came back to a deck of the field, it is that one."""

    deck: str
    mix: dict[str, float]


class Rounds:
    """Whenever it is stopped, `scenario` has the field so far and `mix` the shares of those worth playing.

    Of the `known` decks, those with a banned card stay out. If that leaves none, random decks start.
    """

    def __init__(self, runner: Runner, scenario: Scenario, known: Sequence[str], limits: Limits) -> None:
        self._runner, self.limits = runner, limits
        self._chance = Random(scenario.seed)
        self._taken = list(scenario.decks)
        self._rates: dict[tuple[str, str], float] = {}
        self.known = [name for name in known if not limits.banned_in(scenario.decks[name])]
        self.barred = [name for name in known if name not in self.known]
        decks = [scenario.decks[name] for name in self.known]
        if not decks:
            starts = starting_decks(Variations(scenario, self._chance, limits=limits), [], RANDOM_FIELD)
            decks = [tidied(scenario, deck, self._new_name("random")) for deck in distinct(starts)]
        self.scenario = replace(scenario, decks={deck.name: deck for deck in decks})
        self.mix = dict.fromkeys(self.scenario.decks, 1 / len(decks))
        self.history: list[Round] = []
        self.cards_tried: set[str] = set()
        self.games = 0

    def run(self, rounds: int, budget: int) -> None:
        """`budget` is the games of one round."""
        for number in range(1, rounds + 1):
            self._runner.expect(budget, f"Round {number} of {rounds}")
            before = self.games
            self._place_decks(budget // PLACING)
            self._answer(max(budget - (self.games - before), budget // 2))

    def _answer(self, budget: int) -> None:
        trials = Trials(self._runner, self.scenario, self.mix)
        variations = Variations(self.scenario, self._chance, limits=self.limits)
        search = DeckSearch(trials, self._new_name("built"), variations)
        search.run(budget)
        self.games += trials.games
        self.cards_tried |= trials.cards_tried
        best, field = search.best, self.scenario.decks
        same = (
            deck for deck in field.values() if in_play_order(self.scenario, deck).counts() == best.counts()
        )
        answer = next(same, best)
        self.scenario = replace(self.scenario, decks=field | {answer.name: answer})
        self.history.append(Round(answer.name, self.mix))

    def _place_decks(self, budget: int) -> None:
        """Plays the matchups that are new, and finds the mix that no deck beats."""
        names = sorted(self.scenario.decks)
        pairs = [pair for pair in combinations(names, 2) if pair not in self._rates]
        games = max(LEAST_PLACING_GAMES, budget // max(1, len(pairs)) // 2 * 2)
        jobs = [
            on_fresh_seeds(matchup_job(self.scenario, *pair, detail=False), "rounds", games) for pair in pairs
        ]
        for (deck, other), tally in zip(
            pairs, self._runner.play(jobs, "Placing", remember=False), strict=True
        ):
            score = Score.of_seat(tally, 0)
            self._rates[deck, other] = score.rate if score.finished else 0.5
            self._rates[other, deck] = 1 - self._rates[deck, other]
        self.games += games * len(pairs)
        shares = equilibrium(np.array([[self._rates.get((row, to), 0.5) for to in names] for row in names]))
        self.mix = {name: share for name, share in zip(names, shares.tolist(), strict=True) if share > 0}

    def _new_name(self, stem: str) -> str:
        """The numbers go on from those of an earlier run whose decks are in the scenario."""
        found = (re.fullmatch(rf"{stem}-([0-9]+)", fold(name)) for name in self._taken)
        self._taken.append(f"{stem}-{max((int(each[1]) for each in found if each), default=0) + 1}")
        return self._taken[-1]
