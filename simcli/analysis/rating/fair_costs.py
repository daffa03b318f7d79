"""Looks for the cost at which a flagged card is worth no more and no less than an average one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import median_low

import numpy as np

from simcli.analysis.rating.figures import UNKNOWN, Figure, pooled
from simcli.analysis.rating.trials import Subject, Trials
from simcli.analysis.rating.worths import Worths
from simcli.analysis.wording import points

SEARCH_ROUNDS, CONFIRMATIONS = 3, 2
# The errors that a round aims at, in margins, and the share of the budget that a round of the search has.
SEARCH_ERROR, CONFIRMING_ERROR = 0.8, 0.45
SEARCH_SHARE = 0.15
# A cost may rise this far above the dearest of its type.
HEADROOM, MOST_COSTS = 4, 200


@dataclass(frozen=True)
class FairCost:
    """`worth` is the card's at that cost, on fresh seeds. Without a cost there is a `reason`."""

    cost: int | None = None
    worth: Figure = UNKNOWN
    reason: str = ""


class _Search:
    """One card's worth at each cost that has been tried."""

    def __init__(self, worths: Worths, card: str, unit: Figure) -> None:
        catalogue, pool = worths.catalogue, worths.catalogue.scenario.pool
        field = catalogue.cost_field(card)
        assert field is not None
        self.card, self.field, self.margin = card, field.name, worths.margin(card)
        self.worth = worths.figures[card]
        usual = [catalogue.cost(name) for name in catalogue.names if pool[name].type == pool[card].type]
        known = [cost for cost in usual if cost is not None] or [field.low]
        own, step = catalogue.cost(card), field.step or 1
        # A blank cost means something else in each game, so the search starts from a usual one.
        self.start = median_low(known) if own is None else own
        highest = min(field.high, max(known) + HEADROOM * step)
        way = (
            range(self.start + step, highest + 1, step)
            if self.worth.value > 0
            else range(self.start - step, field.low - 1, -step)
        )
        costs = range(field.low, highest + 1, step) if own is None else way
        costs = costs[:: max(1, len(costs) // MOST_COSTS)]
        self.costs = [cost for cost in costs if catalogue.is_valid(catalogue.at_cost(card, cost))]
        self.seen: dict[int, Figure] = {} if own is None else {own: self.worth}
        # Until the card shows its own, the worth of one unit of cost.
        self.unit = max(unit.value if unit.is_known else 0.0, self.margin / 2 / step)

    def note(self, cost: int, figure: Figure) -> None:
        if figure.is_known:
            self.seen[cost] = pooled([figure, self.seen.get(cost, UNKNOWN)])

    def best(self) -> tuple[int, float]:
        """The cost whose worth is likely nearest to 0, and that worth."""
        if not self.seen:
            return min(self.costs, key=lambda cost: abs(cost - self.start)), self.worth.value
        tried = sorted(self.seen)
        curve = _falling([self.seen[cost] for cost in tried])
        slope = self.unit
        if len(tried) > 1:
            slope = max((curve[0] - curve[-1]) / (tried[-1] - tried[0]), self.unit / 2)
        costs = np.array(self.costs)
        guesses = np.interp(costs, tried, curve) - slope * (costs - costs.clip(tried[0], tried[-1]))
        place = int(np.abs(guesses).round(8).argmin())
        return self.costs[place], float(guesses[place])

    def is_hopeless(self) -> bool:
        """Whether the cost that would serve best has been tried, and surely does not."""
        return self.seen.get(self.best()[0], UNKNOWN).p_beyond(self.margin) < 0.01

    def failure(self) -> FairCost:
        if not self.costs:
            return FairCost(
                reason=f"its {self.field} can go no {'higher' if self.worth.value > 0 else 'lower'}"
            )
        nearest = min(
            (cost for cost in self.seen if cost in self.costs),
            key=lambda cost: abs(self.seen[cost].value),
            default=None,
        )
        found = "" if nearest is None else f": at {nearest} it is worth {points(self.seen[nearest].value)}"
        return FairCost(reason=f"no {self.field} was found that makes it fair{found}")


def _falling(figures: Sequence[Figure]) -> list[float]:
    """The nearest values that never rise, by pooling neighbours that do."""
    runs: list[list[Figure]] = []
    for figure in figures:
        runs.append([figure])
        while len(runs) > 1 and pooled(runs[-2]).value < pooled(runs[-1]).value:
            runs[-2:] = [runs[-2] + runs[-1]]
    return [pooled(run).value for run in runs for _ in run]


def find_fair_costs(
    trials: Trials, cards: Sequence[str], units: Mapping[str, Figure], budget: float
) -> dict[str, FairCost]:
    """For those of the cards whose type has a cost."""
    worths, pool = trials.worths, trials.scenario.pool
    searches = [
        _Search(worths, card, units[pool[card].type]) for card in cards if worths.catalogue.cost_field(card)
    ]
    found: dict[str, FairCost] = {}

    def tried(
        some: list[_Search], error: float, games: float, label: str
    ) -> list[tuple[_Search, int, Figure]]:
        picks = [search.best() for search in some]
        subjects = [
            Subject(search.card, guess, error * search.margin, cost)
            for search, (cost, guess) in zip(some, picks, strict=True)
        ]
        outcomes = list(
            zip(some, (cost for cost, _ in picks), trials.measure(subjects, games, label), strict=True)
        )
        for search, cost, figure in outcomes:
            search.note(cost, figure)
        return outcomes

    hopeful = [search for search in searches if search.costs]
    for _ in range(SEARCH_ROUNDS):
        tried(hopeful, SEARCH_ERROR, SEARCH_SHARE * budget, "Fair costs")
        hopeful = [search for search in hopeful if not search.is_hopeless()]
    share = (1 - SEARCH_ROUNDS * SEARCH_SHARE) * budget / max(len(hopeful), 1)
    for _ in range(CONFIRMATIONS):
        outcomes = tried(hopeful, CONFIRMING_ERROR, share * len(hopeful), "Confirming costs")
        hopeful = []
        for search, cost, fresh in outcomes:
            is_fair = fresh.p_beyond(search.margin) > 0.5 and abs(search.seen[cost].value) <= search.margin
            if is_fair:
                found[search.card] = FairCost(cost, fresh)
            elif not search.is_hopeless():
                hopeful.append(search)
    return {search.card: found.get(search.card) or search.failure() for search in searches}
