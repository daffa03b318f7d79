"""Looks for the cost at which a flagged card is worth no more and no less than an average one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import pairwise
from statistics import median_low

import numpy as np
from scipy.special import ndtr

from simcli.analysis.rating.figures import UNKNOWN, Figure, pooled
from simcli.analysis.rating.trials import Subject, Trials
from simcli.analysis.rating.worths import FAIR_MARGINS, Worths
from simcli.analysis.wording import points

# For each round: the error that it aims at, in margins, and its share of the games that are left.
SEARCHES = ((0.8, 0.2), (0.8, 0.25))
CONFIRMATIONS = ((0.45, 0.75), (0.45, 0.5), (0.45, 0.6), (0.45, 1.0))
# If there are not games for so many rounds of every card, only the worst cards are searched for.
USUAL_ROUNDS, LEAST_CARDS = 4, 4
# The last rounds are given up once they would run so many games over the budget.
MOST_OVER = 10_000
# A cost may rise this far above the dearest of its type.
HEADROOM, MOST_COSTS = 4, 200
# As shares of the usual worth of a point of cost: how far a card's own differs, and one point from the next.
OWN_SLOPE, UNEVEN_STEPS = 1.0, 0.6
# The chances of a cost being fair under which it is given up, and over which it is worth a mention.
HOPELESS, LIKELY = 0.03, 0.3
TOO_FEW_GAMES = "the games went to the fair costs of worse cards: --only gives them to this one"


@dataclass(frozen=True)
class FairCost:
    """`worth` is the card's at that cost, on fresh seeds. Without a cost there is a `reason`.

    `hint` is then what is known in a few words, such as "4 or 5". `is_beyond_cost` if none comes near.
    """

    cost: int | None = None
    worth: Figure = UNKNOWN
    reason: str = ""
    hint: str = ""
    is_beyond_cost: bool = False


class _Search:
    """One card's worth at each cost that has been tried."""

    def __init__(self, worths: Worths, card: str, worth: Figure, unit: Figure) -> None:
        catalogue, pool = worths.catalogue, worths.catalogue.scenario.pool
        field = catalogue.cost_field(card)
        assert field is not None
        self.card, self.field, self.margin = card, field.name, worths.margin(card)
        self.worth = worth
        usual = [catalogue.cost(name) for name in catalogue.names if pool[name].type == pool[card].type]
        known = [cost for cost in usual if cost is not None] or [field.low]
        own, self.step = catalogue.cost(card), field.step or 1
        # A blank cost means something else in each game, so the search starts from a usual one.
        self.start = median_low(known) if own is None else own
        highest = min(field.high, max(known) + HEADROOM * self.step)
        way = (
            range(self.start + self.step, highest + 1, self.step)
            if self.worth.value > 0
            else range(self.start - self.step, field.low - 1, -self.step)
        )
        costs = range(field.low, highest + 1, self.step) if own is None else way
        costs = costs[:: max(1, len(costs) // MOST_COSTS)]
        self.costs = sorted(cost for cost in costs if catalogue.is_valid(catalogue.at_cost(card, cost)))
        self.seen: dict[int, Figure] = {} if own is None else {own: self.worth}
        self.fresh: dict[int, Figure] = {}
        self.unit = unit.value if unit.low > 0 else self.margin / self.step

    def drop_needless_costs(self, trials: Trials) -> None:
        """The lowest, for as long as it plays just like the next. A budget's costs show in no game."""
        while self.costs and self.costs[0] < self.start and self.card not in trials.catalogue.charge:
            if not trials.plays_alike(self.card, (self.costs[0], min([*self.costs[1:], self.start]))):
                break
            del self.costs[0]

    @property
    def farthest(self) -> int:
        return (max if self.worth.value > 0 else min)(self.costs, default=self.start)

    def note(self, cost: int, figure: Figure, *, is_fresh: bool) -> None:
        if figure.is_known:
            self.seen[cost] = pooled([figure, self.seen.get(cost, UNKNOWN)])
        if is_fresh:
            self.fresh[cost] = pooled([figure, self.fresh.get(cost, UNKNOWN)])

    def curve(self) -> dict[int, Figure]:
        """At each cost, from all that was seen: a Gaussian process about the type's usual slope."""
        apart = np.array([*self.seen, *self.costs], float) - self.start
        line = self.worth.value - self.unit * apart
        sloping = np.outer(apart, apart)
        wandering = np.minimum.outer(abs(apart), abs(apart)) * (sloping > 0) * self.step
        unit = max([self.unit, *self._sure_slopes()])
        spread = unit**2 * (OWN_SLOPE**2 * sloping + UNEVEN_STEPS**2 * wandering) + self.worth.value**2
        count = len(self.seen)
        values, errors = np.array([*self.seen.values()]).reshape(count, 2).T
        weights = np.linalg.solve(spread[:count, :count] + np.diag(errors**2), spread[:count, count:]).T
        means = line[count:] + weights @ (values - line[:count])
        variances = spread.diagonal()[count:] - np.einsum("ij,ji->i", weights, spread[:count, count:])
        figures = map(Figure, means.round(8).tolist(), np.sqrt(variances.clip(1e-10)).round(8).tolist())
        return dict(zip(self.costs, figures, strict=True))

    def _sure_slopes(self) -> Iterator[float]:
        for one, other in pairwise(sorted(self.seen)):
            change = self.seen[one].less(self.seen[other])
            yield (abs(change.value) - change.error) / (other - one)

    def chance(self, figure: Figure, margins: float = 1) -> float:
        """That the truth is within so many margins."""
        low, high = ((side * margins * self.margin - figure.value) / figure.error for side in (-1, 1))
        return float(ndtr(high) - ndtr(low))

    def best(self, margins: float = 1) -> tuple[int, Figure]:
        """The likeliest to be within so many margins. Where many surely are, that nearest to 0."""
        curve = self.curve()
        cost = max(curve, key=lambda at: (round(self.chance(curve[at], margins), 2), -abs(curve[at].value)))
        # A point of cost may do nothing until the card can no longer be paid for.
        if self.chance(curve[cost]) < HOPELESS and not self._has_gone_far():
            cost = self.farthest
        return cost, curve[cost]

    def _has_gone_far(self) -> bool:
        return self.farthest in self.seen or any(
            one.value * self.worth.value < 0 for one in self.seen.values()
        )

    def is_hopeless(self) -> bool:
        return self._has_gone_far() and self.chance(self.best()[1]) < HOPELESS

    def is_fair_at(self, cost: int) -> bool:
        """Likely within the margin and surely near it, and the fresh games by themselves agree."""
        figure = self.curve()[cost]
        is_near = abs(figure.value) <= self.margin and self.chance(figure, FAIR_MARGINS) > 0.9
        return is_near and abs(self.fresh.get(cost, UNKNOWN).value) <= self.margin

    def failure(self) -> FairCost:
        way, end = ("higher", "up") if self.worth.value > 0 else ("lower", "down")
        if not self.costs:
            return FairCost(reason=f"its {self.field} can go no {way}", hint="none", is_beyond_cost=True)
        cost, figure = self.best()
        if self.chance(figure) > LIKELY:
            reason = f"its fair {self.field} may be {cost}, but the games did not settle it"
            return FairCost(reason=reason, hint=f"maybe {cost}")
        tried = sorted(self.seen, key=lambda cost: abs(self.seen[cost].value))
        above = [cost for cost in tried if self.seen[cost].value > 0][:1]
        below = [cost for cost in tried if self.seen[cost].value <= 0][:1]
        if not (above and below) and self.farthest in self.seen:
            last, fault = self.seen[self.farthest], "strong" if self.worth.value > 0 else "weak"
            if last.value * self.worth.value > 0 and abs(last.value) > self.margin:
                reason = f"it is too {fault} even at {self.field} {self.farthest}, where it is worth {last}"
                return FairCost(reason=reason, hint=f"none {end} to {self.farthest}", is_beyond_cost=True)
        nearest = sorted([*above, *below])
        worths = " and ".join(f"{points(self.seen[at].value)} at {at}" for at in nearest)
        reason = f"no {self.field} was found that makes it fair" + f": it is worth {worths}" * bool(worths)
        joint = " or " if nearest and nearest[-1] - nearest[0] == self.step else " to "
        return FairCost(reason=reason, hint=joint.join(map(str, nearest)) if above and below else "")


def find_fair_costs(
    trials: Trials, cards: Mapping[str, Figure], units: Mapping[str, Figure], budget: float
) -> dict[str, FairCost]:
    """For those of the cards, each with its worth, whose type has a cost."""
    worths, pool = trials.worths, trials.scenario.pool
    searches = [
        _Search(worths, card, worth, units[pool[card].type])
        for card, worth in cards.items()
        if worths.catalogue.cost_field(card)
    ]
    searches.sort(key=lambda search: -abs(search.worth.value) / search.margin)
    hopeful = [search for search in searches if search.costs]
    room, end = (
        max(LEAST_CARDS, int(budget / max(USUAL_ROUNDS * trials.least_games, 1))),
        trials.games + budget,
    )
    found = {search.card: FairCost(reason=TOO_FEW_GAMES) for search in hopeful[room:]}
    del hopeful[room:]
    for search in hopeful:
        search.drop_needless_costs(trials)
    hopeful = [search for search in hopeful if search.costs]
    for number, (error, share) in enumerate((*SEARCHES, *CONFIRMATIONS)):
        is_fresh = number >= len(SEARCHES)
        if number > len(SEARCHES) and trials.games + len(hopeful) * trials.least_games > end + MOST_OVER:
            break
        # The search aims at the middle, or it would settle for the first cost that just does.
        picks = [search.best(1 if is_fresh else 0.5) for search in hopeful]
        subjects = [
            Subject(search.card, guess, error * search.margin, cost)
            for search, (cost, guess) in zip(hopeful, picks, strict=True)
        ]
        label = "Confirming costs" if is_fresh else "Fair costs"
        figures = trials.measure(subjects, share * (end - trials.games), label)
        for search, (cost, _), figure in zip(hopeful, picks, figures, strict=True):
            search.note(cost, figure, is_fresh=is_fresh)
            if search.is_fair_at(cost):
                found[search.card] = FairCost(cost, search.fresh[cost])
        hopeful = [search for search in hopeful if search.card not in found and not search.is_hopeless()]
    return {search.card: found.get(search.card) or search.failure() for search in searches}
