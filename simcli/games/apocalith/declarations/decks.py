"""What makes an Apocalith deck legal (rules 1 and 2)."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from simcli.games.apocalith.declarations.cards import MAIN_TYPES
from simcli.kernel.cards import Card, Deck, Pool
from simcli.kernel.decks import copy_problems, random_zone, size_problems
from simcli.kernel.fields import Problem, Rules, Zone

ZONES = (
    Zone("main", ("deck", "main deck", "cards", "mazzo", "mazzo principale", "talia", "baralho")),
    Zone("extractors", ("extractor", "extractor deck", "estrattori", "ekstraktory", "extratores")),
    Zone("commander", ("commanders", "leader", "comandante", "dowódca")),
)
RANDOM_DECK_LEVELS = 3


def check_deck(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    yield from size_problems(deck, "main", int(rules["deck_size"]), "deck_size")
    yield from copy_problems(deck, "main", pool, lambda card: int(rules["max_copies"]))
    yield from copy_problems(deck, "extractors", pool, lambda card: 1)
    for name in dict.fromkeys(deck.zones["main"]):
        if pool[name].flag("token"):
            yield Problem(f"'{name}' is a token, which only abilities can make: remove it", card=name)
    if not deck.zones["extractors"]:
        yield Problem("the deck has no extractor: add at least one")
    commanders = deck.zones["commander"]
    if len(commanders) > 1:
        message = (
            f"the deck has {len(commanders)} commanders, and the limit is 1: remove {len(commanders) - 1}"
        )
        yield Problem(message, card=commanders[-1])


def random_deck(pool: Pool, rules: Rules, chance: Random) -> Deck:
    def of_type(*types: str) -> list[Card]:
        return [card for card in pool.values() if card.type in types and not card.flag("token")]

    size, copies = int(rules["deck_size"]), int(rules["max_copies"])
    zones = {
        "main": random_zone(of_type(*MAIN_TYPES), size, lambda card: copies, chance),
        "extractors": random_zone(of_type("extractor"), RANDOM_DECK_LEVELS, lambda card: 1, chance),
        "commander": random_zone(of_type("commander"), 1, lambda card: 1, chance),
    }
    return Deck("random", zones)
