"""Turns a scenario's matchups into jobs."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable, Sequence

from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.practice import is_practised
from simcli.kernel.cards import Deck, Pool
from simcli.kernel.engine.play import BY_RULES, FAIR
from simcli.kernel.setup import Setup
from simcli.kernel.spec import GameSpec
from simcli.runs.jobs import Job, PlayerSpec, Tour
from simcli.runs.seating import player_spec


def stream_key(seed: int, *labels: str) -> int:
    """A 62-bit key for a seed of any size and the labels, which are a matchup's sorted deck names."""
    digest = hashlib.blake2b(json.dumps([seed, *labels]).encode(), digest_size=8).digest()
    return int.from_bytes(digest) >> 2


def in_play_order(scenario: Scenario, deck: Deck) -> Deck:
    """The deck before shuffling: in pool order, unless a rule reads the order of its list."""
    place, zones = scenario.places, {}
    for zone in scenario.spec.zones:
        names = deck.zones.get(zone.name, ()) if zone.plays else ()
        zones[zone.name] = (
            names if zone.keeps_order(scenario.rules) else tuple(sorted(names, key=place.__getitem__))
        )
    return Deck(deck.name, zones)


def shared_cards(scenario: Scenario) -> tuple[str, ...]:
    types = {card_type.name for card_type in scenario.spec.card_types if card_type.shared}
    return tuple(name for name, card in scenario.pool.items() if card.type in types)


def make_setup(
    scenario: Scenario,
    decks: tuple[Deck, Deck],
    shared: tuple[str, ...] | None = None,
    more: Iterable[str] = (),
) -> Setup:
    """`decks` are by seat and already in play order. The setup has only cards that can appear, and `more`."""
    shared = shared_cards(scenario) if shared is None else shared
    needed = needed_cards(scenario, [*shared, *decks[0].counts(), *decks[1].counts(), *more])
    cards = tuple(scenario.pool[name] for name in sorted(needed, key=scenario.places.__getitem__))
    return Setup(scenario.spec.name, scenario.rules, cards, decks, shared)


def needed_cards(scenario: Scenario, names: Iterable[str]) -> set[str]:
    return cards_needed(scenario.spec, scenario.pool, names)


def cards_in_use(scenario: Scenario, added: Iterable[str] = ()) -> set[str]:
    """Those that the scenario's decks need, with `added` ones put into them."""
    held = (name for deck in scenario.decks.values() for name in deck.counts())
    return needed_cards(scenario, [*shared_cards(scenario), *held, *added])


def cards_needed(spec: GameSpec, pool: Pool, names: Iterable[str]) -> set[str]:
    """These cards and all that they name, at any remove."""
    needed: set[str] = set()
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name not in needed:
            needed.add(name)
            waiting.extend(spec.cards_named_by(pool[name]))
    return needed


def first_seat(first: str, names: tuple[str, str]) -> int:
    """A named deck starts its own matchups; a mirror has no side to prefer, and the rest follow the rules."""
    if first == "fair" or names == (first, first):
        return FAIR
    return names.index(first) if first != "rules" and first in names else BY_RULES


def deck_player(scenario: Scenario, deck: str) -> PlayerSpec:
    player = scenario.player_of(deck)
    if not is_practised(player):
        return player_spec(player)
    assert scenario.practice is not None, "a practised player needs the scenario that `practising` gives"
    return PlayerSpec(player, practice=scenario.practice(deck))


def matchup_job(
    scenario: Scenario, deck: str, opponent: str, *, detail: bool = True, keep_winners: bool = False
) -> Job:
    """Seats go by sorted name, so the order of the two arguments changes no game."""
    names = (min(deck, opponent), max(deck, opponent))
    decks = (
        in_play_order(scenario, scenario.decks[names[0]]),
        in_play_order(scenario, scenario.decks[names[1]]),
    )
    return Job(
        setup=make_setup(scenario, decks),
        key=stream_key(scenario.seed, *names),
        players=(deck_player(scenario, names[0]), deck_player(scenario, names[1])),
        games=scenario.games,
        first=first_seat(scenario.first, names),
        detail=detail,
        keep_winners=keep_winners,
    )


def tour_job(
    scenario: Scenario, pairs: Sequence[tuple[Deck, Deck]], each: int, key: int, *, same_deals: bool = False
) -> Job:
    """The decks are by seat and already in play order. Players and starts go by the first pair's names.

    The tally's `winners` has `each` games for every pair in turn.
    """
    names = (pairs[0][0].name, pairs[0][1].name)
    held = {name for pair in pairs for deck in pair for zone in deck.zones.values() for name in zone}
    return Job(
        setup=make_setup(scenario, pairs[0], more=held),
        key=key,
        players=(deck_player(scenario, names[0]), deck_player(scenario, names[1])),
        games=each * len(pairs),
        first=first_seat(scenario.first, names),
        detail=False,
        keep_winners=True,
        tour=Tour(tuple(pairs), each, same_deals),
    )
