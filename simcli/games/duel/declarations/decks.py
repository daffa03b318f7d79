"""What makes a Duel deck legal (rule 1)."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from random import Random

from simcli.games.duel.declarations.cards import MAIN_TYPES, colours_given, faction_of
from simcli.kernel.cards import Card, Deck, Pool
from simcli.kernel.decks import copy_problems, random_zone, size_problems
from simcli.kernel.fields import Problem, Rules, Zone

ZONES = (Zone("main", ("deck", "main deck", "cards")), Zone("hero", ("heroes", "leader")))


def factions_of(names: Iterable[str], pool: Pool) -> list[str]:
    return sorted({faction_of(pool[name]) for name in names} - {""})


def check_deck(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    yield from size_problems(deck, "main", int(rules["deck_size"]), "deck_size")
    yield from copy_problems(
        deck, "main", pool, lambda card: int(rules["max_copies"]) or len(deck.zones["main"])
    )
    for name in deck.counts():
        if pool[name].flag("token"):
            yield Problem(f"'{name}' is a token, which no deck may hold: remove it", card=name)
    if len(heroes := deck.zones["hero"]) > 1:
        yield Problem(f"the deck has {len(heroes)} heroes, and the limit is 1", card=heroes[-1])
    factions, most = factions_of(deck.counts(), pool), int(rules["max_factions"])
    if 0 < most < len(factions):
        yield Problem(f"the deck has the factions {', '.join(factions)}, and rules.max_factions is {most}")
    yield from _colour_problems([pool[name] for name in deck.zones["main"]], rules)


def _colour_problems(cards: list[Card], rules: Rules) -> Iterator[Problem]:
    """Rule 5a."""
    given = {colour for card in cards for colour in colours_given(card)}
    needed = {colour: card.name for card in cards for colour in card.values("colours")}
    if needed and not rules["coloured_mana"]:
        message = "its costs name colours, and any mana pays them unless rules.coloured_mana is true"
        yield Problem(message, warning=True)
        return
    for colour, name in needed.items():
        if colour.casefold() not in given:
            message = f"'{name}' can never be played: no card here has a faction that gives {colour}"
            yield Problem(f"{message} (a faction gives its name and initial, and blue U)", name, warning=True)


def random_deck(pool: Pool, rules: Rules, chance: Random) -> Deck:
    factions, size = factions_of(pool, pool), int(rules["deck_size"])
    allowed = ["", *chance.sample(factions, min(int(rules["max_factions"]) or len(factions), len(factions)))]
    cards = [card for card in pool.values() if faction_of(card) in allowed and not card.flag("token")]
    main = [card for card in cards if card.type in MAIN_TYPES]
    zones = {
        "main": random_zone(main, size, lambda card: int(rules["max_copies"]) or size, chance),
        "hero": random_zone([card for card in cards if card.type == "hero"], 1, lambda card: 1, chance),
    }
    return Deck("random", zones)
