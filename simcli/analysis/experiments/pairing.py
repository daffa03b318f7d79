"""Jobs that replay another job's games after a change: the same streams, seats and slots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product

from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Card, Deck
from simcli.runs.jobs import Job
from simcli.runs.planning import deck_player, first_seat, in_play_order, make_setup, shared_cards, stream_key


def paired_job(old: Job, scenario: Scenario, decks: Sequence[Deck] | None = None) -> Job:
    """The games of `old` under `scenario`. `decks` are by seat, and by default those of the old names.

    Where the change cannot touch the matchup the two jobs are equal, and a runner plays them once.
    """
    left, right = decks or [scenario.decks[deck.name] for deck in old.setup.decks]
    old_cards = {card.name: card for card in old.setup.cards}

    def slotted(before: Deck, deck: Deck) -> Deck:
        zones = in_play_order(scenario, deck).zones
        for zone in scenario.spec.zones:
            if not zone.keeps_order(scenario.rules):
                zones[zone.name] = _slots(before.zones[zone.name], zones[zone.name], old_cards, scenario.pool)
        return Deck(deck.name, zones)

    seated = (slotted(old.setup.decks[0], left), slotted(old.setup.decks[1], right))
    shared = _slots(old.setup.shared, shared_cards(scenario), old_cards, scenario.pool)
    return replace(
        old,
        setup=make_setup(scenario, seated, shared),
        players=(deck_player(scenario, left.name), deck_player(scenario, right.name)),
        first=first_seat(scenario.first, (left.name, right.name)),
    )


def on_fresh_seeds(job: Job, purpose: str, games: int | None = None) -> Job:
    """Games independent of the job's own. Jobs that were paired stay paired for one `purpose`."""
    return replace(job, key=stream_key(job.key, purpose), games=games or job.games)


def seat_of(job: Job, deck: str) -> int:
    return [seated.name for seated in job.setup.decks].index(deck)


def plays_alike(card: Card, other: Card) -> bool:
    return replace(card, name=other.name) == other


def _slots(
    old: Sequence[str], new: Sequence[str], old_cards: Mapping[str, Card], new_cards: Mapping[str, Card]
) -> tuple[str, ...]:
    """`new` in the order of `old`. A card keeps its slots, and a freed slot goes to the likest newcomer."""
    waiting = Counter(new)
    slots: list[str | None] = []
    for name in old:
        slots.append(name if waiting[name] > 0 else None)
        waiting[name] -= 1
    freed, arrived = -waiting, +waiting

    def likeness(names: tuple[str, str]) -> tuple[int, ...]:
        gone, come = old_cards[names[0]], new_cards[names[1]]
        same_fields = sum(value == come.fields.get(name) for name, value in gone.fields.items())
        same_count = freed[gone.name] == arrived[come.name]
        return gone.type == come.type, same_fields + (gone.abilities == come.abilities), same_count

    for gone, come in sorted(product(freed, arrived), key=likeness, reverse=True):
        for place, name in enumerate(old):
            if name == gone and slots[place] is None and arrived[come]:
                slots[place] = come
                arrived[come] -= 1
    return (*(name for name in slots if name is not None), *arrived.elements())
