"""What makes a Chaotic deck legal (rules 1, 2, 10, 19 and 20)."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from simcli.games.chaotic.declarations import limits
from simcli.games.chaotic.declarations.cards import CREATURE_TYPES, INITIATIVES, TRIBES, belongs_to
from simcli.games.chaotic.declarations.limits import MOST_BUILD_POINTS, MOST_COPIES
from simcli.kernel.cards import Card, Deck, Pool
from simcli.kernel.decks import size_problems
from simcli.kernel.fields import Problem, Rules, Zone


def _is_listed(rules: Rules) -> bool:
    return rules["placement"] == "listed"


ZONES = (
    Zone("creatures", ("creature", "army", "criaturas"), keeps_order=_is_listed),
    Zone("attacks", ("attack", "attack deck", "ataques", "deck de ataque")),
    Zone("locations", ("location", "location deck", "localizações", "locais", "deck de localização")),
    Zone("battlegear", ("battlegears", "gear", "equipamentos"), plays=False, keeps_order=_is_listed),
    Zone("mugic", ("mugics", "múgicas"), plays=False),
)
# Each zone with the parameter that gives its size, and how many of them play at each level.
SIZES = {
    "creatures": "creatures",
    "attacks": "attack_deck",
    "locations": "location_deck",
    "battlegear": "creatures",
    "mugic": "creatures",
}
ZONES_IN_PLAY = {"beginner": 3, "advanced": 4, "masters": 5}
MOST_CREATURES = 20


def zones_at(level: str) -> tuple[Zone, ...]:
    return tuple(replace(zone, plays=place < ZONES_IN_PLAY[level]) for place, zone in enumerate(ZONES))


def _sizes(rules: Rules) -> dict[str, int]:
    in_play = list(SIZES)[: ZONES_IN_PLAY[str(rules["level"])]]
    return {zone: int(rules[SIZES[zone]]) for zone in in_play}


def check_deck(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    sizes = _sizes(rules)
    for zone, size in sizes.items():
        found = len(deck.zones[zone])
        if zone == "creatures" and size < found <= MOST_CREATURES:
            which = f"the first {size} play" if _is_listed(rules) else f"its player picks {size} in each game"
            message = f"it lists {found} creatures and rules.creatures is {size}, so {which}"
            yield Problem(message, warning=True)
        else:
            yield from size_problems(deck, zone, size, SIZES[zone])
    cards = [pool[name] for zone in sizes for name in deck.zones[zone]]
    for problem in limits.problems(cards):
        yield replace(problem, warning=not rules["tournament_limits"])
    creatures = [pool[name] for name in dict.fromkeys(deck.zones["creatures"])]
    for name in dict.fromkeys(deck.zones["locations"]):
        yield from _initiative_problems(pool[name], creatures, pool)


def _initiative_problems(location: Card, creatures: list[Card], pool: Pool) -> Iterator[Problem]:
    named = location.text("initiative")
    if named in INITIATIVES and named not in TRIBES and named not in CREATURE_TYPES:
        known = " ".join(
            " ".join((card.text("tribe"), *card.values("types"))) for card in creatures
        ).casefold()
        for word in (named, *INITIATIVES[named]):
            if word in known and any(belongs_to(creature, word) for creature in creatures):
                message = (
                    f"'{location.name}' reads '{word}' as the initiative {named}, and not as a creature's "
                    "tribe or type: rename that, if the location should favour it"
                )
                yield Problem(message, location.name, "initiative", warning=True)
    every_creature = (card for card in pool.values() if card.type == "creature")
    if named not in INITIATIVES and not any(belongs_to(creature, named) for creature in every_creature):
        found = f"the unknown initiative '{named}'" if named else "no initiative"
        message = (
            f"'{location.name}' has {found}, which counts as a tie, so the active player strikes first: "
            "name a discipline, an element, or a creature's tribe or type"
        )
        yield Problem(message, location.name, "initiative", warning=True)


def random_deck(pool: Pool, rules: Rules, chance: Random) -> Deck:
    """Within the tournament limits where the pool allows that, whether or not they are enforced."""
    zones: dict[str, tuple[str, ...]] = {zone.name: () for zone in ZONES}
    by_type: defaultdict[str, list[Card]] = defaultdict(list)
    for card in pool.values():
        by_type[card.type].append(card)
    creatures: list[Card] = []
    has_legend = False
    for zone, size in _sizes(rules).items():
        cards = by_type[zone.removesuffix("s")]
        supply = chance.sample(cards * MOST_COPIES, min(MOST_COPIES * len(cards), 5 * size + 30))
        if zone == "attacks":
            supply = limits.admitted(supply, len(supply), creatures, has_legend)
            chosen = _within_build_points(supply[:size], supply[size:])
        else:
            chosen = limits.admitted(supply, size, creatures, has_legend)
        if len(chosen) < size:  # a Loyal creature may have shut out too many
            others = [card for card in supply if not limits.limits_of(card).loyalty]
            chosen = max(chosen, limits.admitted(others, size, creatures, has_legend), key=len)
        if cards and not rules["tournament_limits"]:
            chosen += chance.choices(cards, k=size - len(chosen))
        creatures = creatures or chosen
        has_legend |= any(limits.limits_of(card).is_legendary for card in chosen)
        zones[zone] = tuple(card.name for card in chosen)
    return Deck("random", zones)


def _within_build_points(chosen: list[Card], spares: list[Card]) -> list[Card]:
    """Swaps the dearest card for each cheaper spare in turn, until the cards fit the limit."""
    costs = [card.number("bp") for card in chosen]
    for spare in spares:
        if sum(costs) <= MOST_BUILD_POINTS:
            break
        dearest = costs.index(max(costs))
        if spare.number("bp") < costs[dearest]:
            chosen[dearest], costs[dearest] = spare, spare.number("bp")
    return chosen
