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
    elif rules["extractor_levels"] != "any":
        yield from _skipped_levels(deck, pool, rules)
    commanders = deck.zones["commander"]
    if len(commanders) > 1:
        message = (
            f"the deck has {len(commanders)} commanders, and the limit is 1: remove {len(commanders) - 1}"
        )
        yield Problem(message, card=commanders[-1])


def _extractors_by_power(pool: Pool) -> dict[int, list[str]]:
    """The lowest first."""
    levels: dict[int, list[str]] = {}
    for card in pool.values():
        if card.type == "extractor" and not card.flag("token"):
            levels.setdefault(card.number("power"), []).append(card.name)
    return dict(sorted(levels.items()))


def _skipped_levels(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    held = {pool[name].number("power") for name in deck.zones["extractors"]}
    lower = [level for level in _extractors_by_power(pool).items() if level[0] < max(held)]
    for power, names in lower if rules["extractor_levels"] == "unbroken" else lower[:1]:
        if power not in held:
            yield Problem(
                f"the deck skips the extractors of power {power}: add one, such as '{names[0]}', "
                "or change rules.extractor_levels"
            )


def random_deck(pool: Pool, rules: Rules, chance: Random) -> Deck:
    def of_type(*types: str) -> list[Card]:
        return [card for card in pool.values() if card.type in types and not card.flag("token")]

    size, copies = int(rules["deck_size"]), int(rules["max_copies"])
    zones = {
        "main": random_zone(of_type(*MAIN_TYPES), size, lambda card: copies, chance),
        "extractors": random_zone(of_type("extractor"), RANDOM_DECK_LEVELS, lambda card: 1, chance),
        "commander": random_zone(of_type("commander"), 1, lambda card: 1, chance),
    }
    if rules["extractor_levels"] != "any":
        levels = list(_extractors_by_power(pool).values())[:RANDOM_DECK_LEVELS]
        zones["extractors"] = tuple(chance.choice(names) for names in levels)
    return Deck("random", zones)
