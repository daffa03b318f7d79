"""Legal decks that differ a little from a given one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from simcli.analysis.building.limits import Limits
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Deck

# Copies that a card comes in with, where the rules allow: one copy's effect is hard to see.
COPIES_TRIED = 3
# Ways to make room for a card before giving it up.
ATTEMPTS = 6


def swaps_between(deck: Deck, other: Deck) -> int:
    own, others = deck.counts(), other.counts()
    return max((own - others).total(), (others - own).total())


class Variations:
    """With `origin`, every deck stays within `most_swaps` of it."""

    def __init__(
        self,
        scenario: Scenario,
        chance: Random,
        origin: Deck | None = None,
        most_swaps: int | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.scenario = scenario
        self.chance = chance
        self.origin = origin
        self.most_swaps = most_swaps
        self.limits = limits or Limits()
        self.zone_of = scenario.deck_zones()
        self.offered = [name for name in self.zone_of if name not in self.limits.banned]
        self._tolerated = set(self._problems(origin)) if origin else set()

    def _problems(self, deck: Deck) -> Iterator[tuple[bool, str]]:
        for problem in self.scenario.spec.check_deck(deck, self.scenario.pool, self.scenario.rules):
            yield problem.warning, problem.message

    def tolerate(self, deck: Deck) -> None:
        """Admits the warnings that this deck has. Others are avoided: they mark limits that players keep."""
        self._tolerated.update(problem for problem in self._problems(deck) if problem[0])

    def allows(self, deck: Deck) -> bool:
        if self.origin and self.most_swaps is not None and swaps_between(self.origin, deck) > self.most_swaps:
            return False
        return not self.limits.breaches(deck) and self.is_legal(deck)

    def is_legal(self, deck: Deck) -> bool:
        return all(problem in self._tolerated for problem in self._problems(deck))

    def exchanged(self, deck: Deck, leaving: str | None, coming: str | None) -> Deck:
        """One copy for another of the same zone, in its place. Either may be None."""
        zone = self.zone_of[leaving or coming or ""]
        names = list(deck.zones[zone])
        place = names.index(leaving) if leaving else len(names)
        names[place : place + 1] = [coming] if coming else []
        return Deck(deck.name, deck.zones | {zone: tuple(names)})

    def mutant(self, deck: Deck, newcomers: Iterable[str]) -> Deck:
        """The deck with as many of these cards as can be fitted in, in place of random others."""
        kept: set[str] = set()
        for card in newcomers:
            kept.add(card)
            for _ in range(COPIES_TRIED):
                fitted = self._with_copy(deck, card, kept)
                if fitted is None:
                    break
                deck = fitted
        if self.chance.random() < 0.2:
            # Most zones have a fixed size, and refuse this.
            zone = self.zone_of[self.chance.choice(list(self.zone_of))]
            for leaving in self.chance.sample(deck.zones[zone], min(1, len(deck.zones[zone]))):
                deck = shorter if self.allows(shorter := self.exchanged(deck, leaving, None)) else deck
        return deck

    def _with_copy(self, deck: Deck, card: str, kept: set[str]) -> Deck | None:
        zone = self.zone_of[card]
        others = [name for name in deck.zones[zone] if name not in kept]
        for attempt in range(ATTEMPTS):
            added = not others or self.chance.random() < 0.15
            trial = self.exchanged(deck, None if added else self.chance.choice(others), card)
            if attempt >= ATTEMPTS // 2 and card not in deck.zones[zone]:
                trial = self.with_second_exchange(trial, kept)
            if self.allows(trial):
                return trial
        return None

    def with_second_exchange(self, deck: Deck, kept: set[str]) -> Deck:
        """A card may fit only if another goes too: to pay for it, or to take back an earlier swap."""
        if self.origin and self.most_swaps is not None:
            own, original = deck.counts(), self.origin.counts()
            undone = [
                (leaving, coming)
                for leaving in own - original
                for coming in original - own
                if leaving not in kept and self.zone_of[leaving] == self.zone_of[coming]
            ]
            if undone and swaps_between(self.origin, deck) > self.most_swaps:
                return self.exchanged(deck, *self.chance.choice(undone))
        coming = self.chance.choice(self.offered)
        others = [name for name in deck.zones[self.zone_of[coming]] if name not in kept]
        return self.exchanged(deck, self.chance.choice(others), coming) if others else deck

    def improvements(self, deck: Deck, worth: Mapping[str, float], steps: int) -> Iterator[Deck]:
        """The deck after each of up to `steps` exchanges, each the most promising that is legal."""
        exchanges = sorted(
            (
                (worth[leaving] - worth[coming], leaving, coming)
                for leaving in deck.counts()
                for coming in worth
                if leaving in worth and self.zone_of[leaving] == self.zone_of[coming]
            ),
            key=lambda exchange: exchange[0],
        )
        full: set[str] = set()
        refusals = dict.fromkeys(worth, 0)
        for loss, leaving, coming in exchanges:
            while loss < 0 and steps and coming not in full and self._can_spare(deck, leaving):
                trial = self.exchanged(deck, leaving, coming)
                if not self.allows(trial):
                    refusals[coming] += 1
                    if refusals[coming] == ATTEMPTS:
                        full.add(coming)
                    break
                deck, steps = trial, steps - 1
                yield deck

    def _can_spare(self, deck: Deck, card: str) -> bool:
        return deck.zones[self.zone_of[card]].count(card) > self.limits.required[card]
