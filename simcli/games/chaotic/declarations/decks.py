"""What makes a Chaotic deck legal (rules 1, 2 and 10)."""

from collections.abc import Iterator
from random import Random

from simcli.games.chaotic.declarations.cards import CREATURE_TYPES, INITIATIVES, TRIBES, belongs_to
from simcli.kernel.cards import Card, Deck, Pool
from simcli.kernel.decks import copy_problems, random_zone, size_problems
from simcli.kernel.fields import Problem, Rules, Zone

ZONES = (
    Zone(
        "creatures",
        ("creature", "army", "criaturas"),
        keeps_order=lambda rules: rules["placement"] == "listed",
    ),
    Zone("attacks", ("attack", "attack deck", "ataques", "deck de ataque")),
    Zone("locations", ("location", "location deck", "localizações", "locais", "deck de localização")),
    Zone("battlegear", ("battlegears", "gear", "equipamentos"), plays=False),
    Zone("mugic", ("mugics", "múgicas"), plays=False),
)
# Each zone that plays, with the parameter that gives its size.
SIZES = {"creatures": "creatures", "attacks": "attack_deck", "locations": "location_deck"}
MOST_BUILD_POINTS = 20
MOST_COPIES = 2


def copy_limit(card: Card) -> int:
    return 1 if card.flag("unique") else MOST_COPIES


def check_deck(deck: Deck, pool: Pool, rules: Rules) -> Iterator[Problem]:
    lenient = not rules["tournament_limits"]
    for zone, parameter in SIZES.items():
        yield from size_problems(deck, zone, int(rules[parameter]), parameter)
        yield from copy_problems(deck, zone, pool, copy_limit, warning=lenient)
    points = sum(pool[name].number("bp") for name in deck.zones["attacks"])
    if points > MOST_BUILD_POINTS:
        message = (
            f"the attacks cost {points} build points, and the tournament limit is {MOST_BUILD_POINTS}: "
            f"swap in attacks that cost {points - MOST_BUILD_POINTS} less"
        )
        yield Problem(message, warning=lenient)
    for name in dict.fromkeys(deck.zones["locations"]):
        yield from _initiative_problems(pool[name], pool)


def _initiative_problems(location: Card, pool: Pool) -> Iterator[Problem]:
    named = location.text("initiative")
    creatures = [card for card in pool.values() if card.type == "creature"]
    if named in INITIATIVES and named not in TRIBES and named not in CREATURE_TYPES:
        for word in (named, *INITIATIVES[named]):
            if any(belongs_to(creature, word) for creature in creatures):
                message = (
                    f"'{location.name}' reads '{word}' as the initiative {named}, and not as a creature's "
                    "tribe or type: rename that, if the location should favour it"
                )
                yield Problem(message, location.name, "initiative", warning=True)
    if named not in INITIATIVES and not any(belongs_to(creature, named) for creature in creatures):
        found = f"the unknown initiative '{named}'" if named else "no initiative"
        message = (
            f"'{location.name}' has {found}, which counts as a tie, so the active player strikes first: "
            "name a discipline, an element, or a creature's tribe or type"
        )
        yield Problem(message, location.name, "initiative", warning=True)


def random_deck(pool: Pool, rules: Rules, chance: Random) -> Deck:
    """Within the tournament limits where the pool allows that, whether or not they are enforced."""
    zones: dict[str, tuple[str, ...]] = {zone.name: () for zone in ZONES}
    for zone, parameter in SIZES.items():
        cards = [card for card in pool.values() if card.type == zone.removesuffix("s")]
        size = int(rules[parameter])
        supply = list(random_zone(cards, MOST_COPIES * len(cards), copy_limit, chance))
        chosen = _within_build_points(supply[:size], supply[size:], pool)
        if cards and not rules["tournament_limits"]:
            chosen += [card.name for card in chance.choices(cards, k=size - len(chosen))]
        zones[zone] = tuple(chosen)
    return Deck("random", zones)


def _within_build_points(chosen: list[str], spares: list[str], pool: Pool) -> list[str]:
    """Swaps the dearest card for each cheaper spare in turn, until the cards fit the limit."""

    def cost(name: str) -> int:
        return pool[name].number("bp")

    for spare in spares:
        if sum(map(cost, chosen)) <= MOST_BUILD_POINTS:
            break
        dearest = max(chosen, key=cost)
        if cost(spare) < cost(dearest):
            chosen[chosen.index(dearest)] = spare
    return chosen
