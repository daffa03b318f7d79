"""What makes a Champions deck legal (rules 1, 3 and 8)."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from simcli.games.champions.declarations.cards import FACTIONS, has_keyword
from simcli.games.champions.declarations.parameters import alliances, faction_key, usable_factions
from simcli.kernel.cards import Card, Deck, Pool
from simcli.kernel.decks import copy_problems, random_zone, size_problems
from simcli.kernel.fields import Problem, Rules, Zone

ZONES = (
    Zone("champions", ("champion", "roster", "heroes", "czempioni", "bohaterowie"), is_contested=True),
    Zone("main", ("deck", "main deck", "cards", "stack", "talia", "stos")),
)


def copy_limit(card: Card, rules: Rules) -> int:
    return 1 if card.flag("arcane") or card.flag("artifact") else int(rules["max_copies"])


def check_deck(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    yield from size_problems(deck, "main", int(rules["deck_size"]), "deck_size")
    yield from copy_problems(deck, "main", pool, lambda card: copy_limit(card, rules))
    yield from copy_problems(deck, "champions", pool, lambda card: 1)
    roster, team = set(deck.zones["champions"]), int(rules["champions"])
    if len(roster) < team:
        yield Problem(
            f"the roster has {len(roster)} of the {team} champions that a team needs: "
            f"add {team - len(roster)}, or change rules.champions"
        )
    usable = {key for name in roster for key in usable_factions(pool[name].text("faction"), rules)}
    for name in dict.fromkeys(deck.zones["main"]):
        faction = pool[name].text("faction")
        if has_keyword(pool[name], "conjured"):
            yield Problem(f"'{name}' is Conjured, so it can only be summoned: remove it", card=name)
        elif roster and faction_key(faction) not in usable:
            message = (
                f"no champion of the roster can use '{name}' of {faction}: "
                "replace it, add a champion of that faction, or change rules.alliances"
            )
            yield Problem(message, card=name, warning=True)
    yield from _unknown_allies(pool, rules)


def _unknown_allies(pool: Pool, rules: Rules) -> Iterator[Problem]:
    """Checked with each deck, because only here are the rules and the pool both at hand."""
    known = sorted({*FACTIONS, *(card.text("faction") for card in pool.values())} - {""})
    named = {name for pair in alliances(rules) for name in pair}
    for name in sorted(named - set(map(faction_key, known))):
        yield Problem(f"rules.alliances names '{name}', which is no faction: use {', '.join(known)}")


def random_deck(pool: Pool, rules: Rules, chance: Random) -> Deck:
    """Built around one champion's faction, and filled from the others only where that runs short."""
    champions = [card for card in pool.values() if card.type == "champion"]
    others = [card for card in pool.values() if card.type != "champion" and not has_keyword(card, "conjured")]
    faction = chance.choice(champions).text("faction") if champions else ""
    usable = usable_factions(faction, rules)

    def fill(cards: list[Card], liked: set[str], wanted: int, needed: int, most: int) -> tuple[str, ...]:
        def limit(card: Card) -> int:
            return min(most, copy_limit(card, rules))

        near = [card for card in cards if faction_key(card.text("faction")) in liked]
        far = [card for card in cards if faction_key(card.text("faction")) not in liked]
        names = random_zone(near, wanted, limit, chance)
        return names + random_zone(far, max(0, needed - len(names)), limit, chance)

    team, size = int(rules["champions"]), int(rules["deck_size"])
    zones = {
        "champions": fill(champions, {faction_key(faction)}, team + int(rules["bans"]) + 1, team, 1),
        "main": fill(others, usable, size, size, size),
    }
    return Deck("random", zones)
