"""The decks that `impact` plays: each with every copy of one card replaced."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from simcli.analysis.experiments.pairing import paired_job
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Card, Deck
from simcli.runs.jobs import Job
from simcli.runs.planning import shared_cards


@dataclass(frozen=True)
class Swap:
    """`scenario` has the replacement in its pool, and `variant` is the deck with it, under the same name."""

    card: Card
    copies: int
    replacement: str
    variant: Deck
    scenario: Scenario

    @property
    def deck(self) -> str:
        return self.variant.name

    def job(self, baseline: Job, seat: int) -> Job:
        """Only this seat's deck changes, whatever the other one holds."""
        decks = [self.scenario.decks[deck.name] for deck in baseline.setup.decks]
        decks[seat] = self.variant
        job = paired_job(baseline, self.scenario, decks)
        shared = self._shared(baseline.setup.shared)
        return replace(job, detail=False, setup=replace(job.setup, shared=shared))

    def _shared(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """The cards that no deck brings keep their places, so the games that draw on them stay paired."""
        card, stand_in = self.card.name, self.replacement
        if card in names and stand_in in names:
            return tuple({card: stand_in, stand_in: card}.get(name, name) for name in names)
        # A blanked card must not come back from the pool. An opponent who holds it still brings it.
        return tuple(name for name in names if name != card)

    def is_legal(self) -> bool:
        problems = self.scenario.spec.check_deck(self.variant, self.scenario.pool, self.scenario.rules)
        return all(problem.warning for problem in problems)


@dataclass(frozen=True)
class Skip:
    """`deck` is None for a card that belongs to no deck and takes part in every game."""

    deck: str | None
    card: str
    reason: str


def swaps_of(scenario: Scenario, deck: str, replacement: str | None) -> Iterator[Swap | Skip]:
    """Each card of the deck, in pool order. `replacement` is a card of the pool, or None for blanks."""
    spec, listed = scenario.spec, scenario.decks[deck]
    copies = listed.counts()
    for card in (card for card in scenario.pool.values() if card.name in copies):
        zone = spec.card_type(card.type).zone
        stand_in = spec.blank(card) if replacement is None else scenario.pool[replacement]
        if zone not in scenario.zones_in_play:
            yield Skip(deck, card.name, f"the rules leave {card.type} cards out of play")
        elif stand_in is None:
            yield Skip(deck, card.name, f"the game has no blank for this {card.type}")
        elif card.name == replacement:
            yield Skip(deck, card.name, "it is the replacement")
        elif spec.card_type(stand_in.type).zone != zone:
            yield Skip(deck, card.name, f"the {stand_in.type} cannot take a place in '{zone}'")
        elif replacement is None:
            yield swap_for(scenario, deck, card, stand_in)
        else:
            yield _swap(scenario, deck, card, replacement)


def swap_for(scenario: Scenario, deck: str, card: Card, stand_in: Card) -> Swap:
    """`stand_in` is a card that the pool does not have."""
    stand_in, changed = _added_beside(scenario, card, stand_in)
    return _swap(changed, deck, card, stand_in.name)


def _swap(scenario: Scenario, deck: str, card: Card, replacement: str) -> Swap:
    listed, zone = scenario.decks[deck], scenario.spec.card_type(card.type).zone
    names = tuple(replacement if name == card.name else name for name in listed.zones[zone])
    variant = Deck(deck, listed.zones | {zone: names})
    return Swap(card, listed.counts()[card.name], replacement, variant, scenario)


def shared_skips(scenario: Scenario) -> Iterator[Skip]:
    for name in shared_cards(scenario):
        if not any(name in deck.counts() for deck in scenario.decks.values()):
            yield Skip(None, name, "both players share it, and no deck holds it")


def _added_beside(scenario: Scenario, card: Card, blank: Card) -> tuple[Card, Scenario]:
    """The blank follows its card in the pool, so a rule that reads pool order gives it the same place."""
    while blank.name in scenario.pool:
        blank = replace(blank, name=f"{blank.name}*")
    cards = list(scenario.pool.values())
    cards.insert(list(scenario.pool).index(card.name) + 1, blank)
    return blank, replace(scenario, pool={each.name: each for each in cards})
