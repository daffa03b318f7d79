"""What makes a Duel deck legal (rule 1)."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from simcli.games.duel.declarations.cards import MAIN_TYPES
from simcli.kernel.cards import Deck, Pool
from simcli.kernel.decks import copy_problems, random_zone, size_problems
from simcli.kernel.fields import Problem, Rules, Zone

ZONES = (Zone("main", ("deck", "main deck", "cards")), Zone("hero", ("heroes", "leader")))


def _factions(names: Iterator[str] | Pool, pool: Pool) -> list[str]:
    return sorted({pool[name].text("faction").casefold() for name in names} - {""})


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
    factions, most = _factions(iter(deck.counts()), pool), int(rules["max_factions"])
    if 0 < most < len(factions):
        yield Problem(f"the deck has the factions {', '.join(factions)}, and rules.max_factions is {most}")


def random_deck(pool: Pool, rules: Rules, chance: Random) -> Deck:
    factions, size = _factions(pool, pool), int(rules["deck_size"])
    allowed = ["", *chance.sample(factions, min(int(rules["max_factions"]) or len(factions), len(factions)))]
    cards = [
        card
        for card in pool.values()
        if card.text("faction").casefold() in allowed and not card.flag("token")
    ]
    main = [card for card in cards if card.type in MAIN_TYPES]
    zones = {
        "main": random_zone(main, size, lambda card: int(rules["max_copies"]) or size, chance),
        "hero": random_zone([card for card in cards if card.type == "hero"], 1, lambda card: 1, chance),
    }
    return Deck("random", zones)
