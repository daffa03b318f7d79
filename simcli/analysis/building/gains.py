"""The few changes that give most of a built deck's gain over a deck that the designer knows."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import product
from random import Random

from simcli.analysis.building.search import affordable_mutants, fitted_worth
from simcli.analysis.building.trials import Trials, distinct, jobs_against
from simcli.analysis.building.variations import Variations, swaps_between
from simcli.analysis.experiments.change import Pairs, change_of
from simcli.analysis.frames import pd
from simcli.analysis.wording import counted, points, span
from simcli.kernel.cards import Deck

COLUMNS = [
    "deck", "step", "change", "leaving", "coming", "copies", "before", "after", "delta", "low", "high",
    "share",
]  # fmt: skip
MOST_STEPS, RACED = 5, 4
# One part in so many of a budget goes to finding them.
PART_OF_BUDGET = 6
# The search for changes stops at this share of the gain.
ENOUGH = 2 / 3
# For each step, over all opponents: about two points either way.
CONFIRMING_GAMES = 4000

# The card that leaves, the card that comes, and the copies.
Exchange = tuple[str | None, str | None, int]


@dataclass(frozen=True)
class Step:
    """Copies of one card for as many of another, or for none, and the deck that this leaves."""

    leaving: str | None
    coming: str | None
    copies: int
    deck: Deck

    def __str__(self) -> str:
        if self.leaving and self.coming:
            return f"{self.copies} {self.leaving} → {self.coming}"
        return f"{'drop' if self.leaving else 'add'} {self.copies} {self.leaving or self.coming}"


def no_gains() -> pd.DataFrame:
    return pd.DataFrame(columns=COLUMNS)


def nearest(known: Sequence[Deck], built: Deck) -> Deck:
    return min(known, key=lambda deck: swaps_between(deck, built))


def gains_table(trials: Trials, known: Deck, built: Deck, budget: int) -> pd.DataFrame:
    """A row for each step with all before it, and a last for the whole deck, measured on fresh seeds."""
    start = replace(known, name=built.name)
    variations = Variations(trials.scenario, Random(trials.scenario.seed), start)
    variations.tolerate(built)
    path = _Path(variations, built)
    if not any(path.differences(start)):
        return no_gains()
    steps = list(path.best_steps(trials, start, budget))
    labels: list[tuple[object, ...]] = [(str(step), step.leaving, step.coming, step.copies) for step in steps]
    decks = [start, *(step.deck for step in steps)]
    if any(rest := path.differences(decks[-1])):
        swaps = max(cards.total() for cards in rest)
        labels.append((f"the rest: {counted(swaps, 'swap')}", None, None, swaps))
        decks.append(built)
    changes = [change_of(*strata) for strata in zip(*_paired(trials, decks), strict=True)]
    whole = changes[-1].delta if changes[-1].interval()[0] > 0 else math.nan
    rows = [
        (known.name, step, *label, own.before, own.after, own.delta, *own.interval(), own.delta / whole)
        for step, (label, own) in enumerate(zip(labels, changes, strict=True), 1)
    ]
    return pd.DataFrame(rows, columns=COLUMNS)


def _paired(trials: Trials, decks: Sequence[Deck]) -> Iterator[list[Pairs]]:
    """For each opponent, the games of each later deck beside those of the first."""
    scenario, opponents = trials.scenario, trials.opponents
    games = min(scenario.games, 2 * math.ceil(CONFIRMING_GAMES / len(opponents) / 2))
    trials.runner.expect(games * len(decks) * len(opponents), "Confirming the changes")
    for opponent in opponents:
        jobs, seat = jobs_against(scenario, decks, opponent, "gains", games)
        jobs = [replace(job, keep_winners=True) for job in jobs]
        first, *later = trials.runner.play(jobs, "Confirming the changes", remember=False)
        yield [Pairs.of(first, tally, seat) for tally in later]


def gains_in_words(gains: pd.DataFrame, built: str, where: str = "") -> list[str]:
    if gains.empty or math.isnan(gains["delta"].iloc[-1]):
        return []
    whole, steps = gains.iloc[-1], gains[gains["leaving"].notna() | gains["coming"].notna()]
    gain = f"{points(whole['delta'])} points ({span(whole['low'], whole['high'])})"
    if math.isnan(whole["share"]):
        return [f"{built} is not clearly better than {whole['deck']}{where}: {gain}."]
    lead = f"{built} gains {gain} on {whole['deck']}{where}"
    if steps.empty:
        return [f"{lead}, by changes of which none is legal alone."]
    last, changes = steps.iloc[-1], "; ".join(steps["change"])
    few = counted(len(steps), "change")
    if len(steps) == len(gains):
        return [f"{lead}, by {few}: {changes}."]
    if not last["low"] > 0:
        return [f"{lead}. No few changes were found that clearly give a part of that."]
    part = f"{points(last['delta'])} ({span(last['low'], last['high'])})"
    if last["share"] > 0.5:
        return [f"{lead}. Most of that, {part}, comes from {few}: {changes}."]
    return [f"{lead}, spread over many cards. Only {part} comes from the best {few} found: {changes}."]


@dataclass(frozen=True)
class _Path:
    """The legal decks on the way to `goal`."""

    variations: Variations
    goal: Deck

    def differences(self, deck: Deck) -> tuple[Counter[str], Counter[str]]:
        """The cards that have yet to leave, and to come."""
        own, wanted = (
            Counter({card: n for card, n in each.counts().items() if card in self.variations.zone_of})
            for each in (deck, self.goal)
        )
        return own - wanted, wanted - own

    def best_steps(self, trials: Trials, start: Deck, budget: int) -> Iterator[Step]:
        """Each wins a race among the exchanges that did best in random mixtures of the two decks."""
        screening = budget * 2 // 5
        worth = self._worth(trials, start, screening)
        deck = start
        for _ in range(MOST_STEPS):
            raced = self._promising(deck, worth)
            if not raced:
                return
            decks = [start, self.goal, *(step.deck for step in raced)]
            first, whole, *scores = trials.scores(decks, (budget - screening) // MOST_STEPS)
            step = raced[scores.index(max(scores))]
            yield step
            if max(scores) - first >= ENOUGH * (whole - first):
                return
            deck = step.deck

    def _promising(self, deck: Deck, worth: Mapping[str, float]) -> list[Step]:
        """No card is in more than two, so that one lucky estimate cannot fill the race."""

        def loss(exchange: Exchange) -> float:
            leaving, coming, copies = exchange
            return copies * (worth.get(leaving or "", 0) - worth.get(coming or "", 0))

        raced: list[Step] = []
        for step in self._legal(deck, sorted(self._exchanges(deck), key=loss)):
            cards = [card for other in raced for card in (other.leaving, other.coming) if card]
            if max(cards.count(step.leaving or ""), cards.count(step.coming or "")) < 2:
                raced.append(step)
            if len(raced) == RACED:
                break
        return raced

    def _worth(self, trials: Trials, start: Deck, games: int) -> dict[str, float]:
        hybrids = distinct([start, *(self._hybrid(start) for _ in range(affordable_mutants(games)))])
        return fitted_worth(hybrids, trials.scores(hybrids, games))

    def _hybrid(self, deck: Deck) -> Deck:
        """About a third of the way."""
        for _ in range(max(1, max(map(len, self.differences(deck))) // 3)):
            exchanges = self._exchanges(deck)
            self.variations.chance.shuffle(exchanges)
            deck = next((step.deck for step in self._legal(deck, exchanges)), deck)
        return deck

    def _exchanges(self, deck: Deck) -> list[Exchange]:
        surplus, lack = self.differences(deck)
        zone_of = self.variations.zone_of
        return [
            *(
                (leaving, coming, min(surplus[leaving], lack[coming]))
                for leaving, coming in product(surplus, lack)
                if zone_of[leaving] == zone_of[coming]
            ),
            *((card, None, copies) for card, copies in surplus.items()),
            *((None, card, copies) for card, copies in lack.items()),
        ]

    def _legal(self, deck: Deck, exchanges: Sequence[Exchange]) -> Iterator[Step]:
        for leaving, coming, copies in exchanges:
            changed = deck
            for _ in range(copies):
                changed = self.variations.exchanged(changed, leaving, coming)
            if self.variations.is_legal(changed):
                yield Step(leaving, coming, copies, changed)
