"""A first fit to a designer's own files: the rules that they imply, and sample decks if they have none."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from random import Random

from simcli.games.duel.declarations.cards import faction_of
from simcli.games.duel.declarations.decks import factions_of, random_deck
from simcli.games.duel.declarations.parameters import PARAMETERS
from simcli.kernel.cards import Deck, Pool
from simcli.kernel.fields import RuleValue

_DEFAULTS = {parameter.name: parameter.default for parameter in PARAMETERS}
MIXED_SAMPLES = 4
SMALLEST_FACTION_DECK = 16


def fit(pool: Pool, decks: Sequence[Deck]) -> tuple[dict[str, RuleValue], list[Deck]]:
    samples = [] if decks else _samples(pool)
    mains = [deck.zones["main"] for deck in (*decks, *samples) if deck.zones["main"]]
    rules: dict[str, RuleValue] = {}
    if mains:
        rules["deck_size"] = Counter(map(len, mains)).most_common(1)[0][0]
        rules["max_copies"] = max(
            int(_DEFAULTS["max_copies"]), *(max(Counter(one).values()) for one in mains)
        )
    if any(card.values("colours") for card in pool.values()):
        rules |= {"mana_source": "cards", "coloured_mana": True}
    return rules, samples


def _samples(pool: Pool) -> list[Deck]:
    """One for each faction, with the cards of none, if those are enough. Otherwise from the whole pool."""
    chance = Random(1)
    pools = {
        faction: {name: card for name, card in pool.items() if faction_of(card) in ("", faction)}
        for faction in factions_of(pool, pool)
    }
    size = min((len(random_deck(own, _DEFAULTS, chance).zones["main"]) for own in pools.values()), default=0)
    if len(pools) < 2 or size < SMALLEST_FACTION_DECK:
        pools = {str(number + 1): dict(pool) for number in range(MIXED_SAMPLES)}
        # Each leaves out a third of the copies at least, so that they differ.
        supply = len(random_deck(pool, _DEFAULTS | {"deck_size": 1000}, chance).zones["main"])
        size = min(int(_DEFAULTS["deck_size"]), 2 * supply // 3)
    rules = _DEFAULTS | {"deck_size": size}
    return [
        Deck(f"sample-{name}", random_deck(own, rules, chance).zones) for name, own in pools.items() if size
    ]
