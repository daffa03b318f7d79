"""Champions' card types and their fields."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from simcli.kernel.abilities import Ability
from simcli.kernel.cards import Card, Pool, Value
from simcli.kernel.fields import CardType, Field, Problem

UNIT_TYPES = ("champion", "servant")
LASTING_TYPES = ("enchantment", "curse")
IN_PLAY = (*UNIT_TYPES, "item", *LASTING_TYPES)
LARGEST_STAT = 1000

# fmt: off
FACTIONS = {
    "Congregation": ("The Congregation", "Kongregacja"),
    "Overlords": ("The Overlords", "Władcy"),
    "Pot of Shambles": ("Shambles", "Kocioł Nieładu", "Kocioł"),
    "Technets' Nucleus": ("Technets Nucleus", "Technets’ Nucleus", "Technets", "Jądro Technetów", "Techneci"),
}
LABELS = (
    Field(
        "faction", "text", "Only this faction's champions and their allies use it; blank is open to all.",
        "Congregation", choices=FACTIONS, open=True,
        synonyms=("allegiance", "stronnictwo", "frakcja", "fazione", "facção"),
    ),
    Field(
        "tags", "list", 'Labels, which abilities can ask for with tagged "Tag".', ("Demon",),
        synonyms=("tag", "traits", "subtype", "subtypes", "tagi", "cechy", "podtyp"),
    ),
)
STRENGTH = Field(
    "strength", "number", "A blow deals this minus the other card's strength.", 4,
    required=True, high=LARGEST_STAT, step=1, better=1,
    synonyms=("strenght", "str", "attack", "power", "siła", "atak", "forza", "força"),
)
HEALTH = Field(
    "health", "number", "The damage that sends the card to the Abyss.", 3,
    required=True, low=1, high=LARGEST_STAT, step=1, better=1,
    synonyms=("hp", "health points", "life", "życie", "punkty życia", "pż", "zdrowie", "vita", "vida"),
)
COST = Field(
    "cost", "number", "Action points that a champion pays for the card, before any class surcharge.", 2,
    required=True, high=LARGEST_STAT, step=1, better=-1,
    synonyms=("ap cost", "action cost", "price", "mana", "koszt", "koszt akcji", "cena", "costo", "custo"),
)
ARCANE = Field(
    "arcane", "flag", "A deck may hold only one copy.", False, default=False,
    synonyms=("tajemna", "tajemne", "tajemny"),
)
DURATION = Field(
    "duration", "number", "Turns that the card lasts, the turn of casting included.", 2,
    required=True, low=1, high=LARGEST_STAT, step=1, better=1,
    synonyms=("turns", "hourglass", "czas", "czas trwania", "klepsydra", "durata", "duração"),
)
CHAMPION_FIELDS = (
    Field(
        "class", "text", "A warrior pays more for magic, and a mage for items.", "warrior", required=True,
        choices={"warrior": ("wojownik", "fighter"), "mage": ("mag", "wizard")},
        synonyms=("klasa", "profesja", "classe"),
    ),
    replace(STRENGTH, example=2),
    replace(HEALTH, example=10),
    Field(
        "action_points", "number", "What the champion starts with, and the most that it holds.", 3,
        required=True, high=LARGEST_STAT, step=1, better=1,
        synonyms=("ap", "actions", "punkty akcji", "pa", "akcje"),
    ),
    Field(
        "command_points", "number", "The most that the command costs of its servants may add up to.", 6,
        required=True, high=LARGEST_STAT, step=1, better=1,
        synonyms=("cp", "command", "punkty dowodzenia", "pd", "dowodzenie"),
    ),
)
COMMAND_COST = Field(
    "command_cost", "number", "The command points that the servant takes up while it lives.", 2,
    required=True, high=LARGEST_STAT, step=1, better=-1,
    synonyms=("cp cost", "upkeep", "koszt dowodzenia", "koszt kontroli"),
)
ITEM_FIELDS = (
    COST,
    Field(
        "slot", "text", "Where the item is carried.", "mainhand", required=True,
        choices={
            "mainhand": ("main hand", "one-handed", "weapon", "jednoręczna", "broń jednoręczna"),
            "offhand": ("off hand", "shield", "dodatkowa", "rzecz dodatkowa"),
            "twohanded": ("two-handed", "two handed", "dwuręczna", "broń dwuręczna"),
            "armor": ("armour", "zbroja"),
            "special": ("specjalny", "specjalna", "specjalne"),
        },
        synonyms=("item type", "miejsce", "rodzaj przedmiotu"),
    ),
    replace(STRENGTH, about="Added to the bearer's strength.", example=1, required=False, default=0),
    replace(HEALTH, about="Added to the bearer's health.", example=1, required=False, default=0, low=0),
    Field("artifact", "flag", "A deck may hold only one copy.", False, default=False,
          synonyms=("artefact", "artefakt")),
)

CARD_TYPES = (
    CardType(
        "champion", "champions", (*CHAMPION_FIELDS, *LABELS),
        synonyms=("champions", "hero", "heroes", "czempion", "czempioni", "bohater", "bohaterowie"),
    ),
    CardType(
        "servant", "main", (STRENGTH, HEALTH, COMMAND_COST, *LABELS), cost="command_cost",
        synonyms=("servants", "minion", "minions", "sługa", "sługi", "słudzy"),
    ),
    CardType("spell", "main", (COST, ARCANE, *LABELS), cost="cost", synonyms=("spells", "czar", "czary")),
    CardType(
        "enchantment", "main", (COST, DURATION, ARCANE, *LABELS), cost="cost",
        synonyms=("enchantments", "zaklęcie", "zaklęcia"),
    ),
    CardType(
        "curse", "main", (COST, DURATION, ARCANE, *LABELS), cost="cost",
        synonyms=("curses", "klątwa", "klątwy"),
    ),
    CardType(
        "item", "main", (*ITEM_FIELDS, *LABELS), cost="cost",
        synonyms=("items", "equipment", "przedmiot", "przedmioty", "ekwipunek"),
    ),
)
# fmt: on


def has_keyword(card: Card, keyword: str) -> bool:
    return any(ability.head.word == keyword for ability in card.abilities)


def check_card(card: Card, pool: Pool) -> Iterator[Problem]:
    for ability in card.abilities:
        for name in [phrase.text("card") for phrase in ability.phrases() if phrase.word == "summon"]:
            if pool[name].type != "servant":
                message = f"cannot summon the {pool[name].type} '{name}': name a servant"
                yield Problem(message, card.name, "abilities")
        for message in _why_idle(card, ability, pool):
            yield Problem(f"'{ability.text}' {message}", card.name, "abilities", warning=True)


def _why_idle(card: Card, ability: Ability, pool: Pool) -> Iterator[str]:
    """What keeps an ability from ever doing anything, that only its card's numbers or the pool can show."""
    if card.type == "champion" and ability.cost > card.number("action_points"):
        yield "costs more action points than this champion can hold: lower the cost, or raise action_points"
    if card.type in LASTING_TYPES and card.number("duration") == 1 and ability.head.word == "on turn start":
        yield "comes too late for a card that ends with the turn of casting: raise its duration"
    if card.type != "curse" and any(one.other and one.side == "enemy" for one in ability.selectors()):
        yield "says 'other', which spares only this card: to spare the one picked, say 'enemy remaining'"
    for name in _counters(ability, ("spend", "counters")):
        if not any(name in _counters(one, ("gain",)) for other in pool.values() for one in other.abilities):
            yield f"needs '{name}' counters, which no card gains: check the name, or add such a card"


def _counters(ability: Ability, words: tuple[str, ...]) -> list[str]:
    """The names of the counters that it uses with one of these words."""
    names = [phrase.text().casefold() for phrase in ability.phrases() if phrase.word in words]
    return list(dict.fromkeys(names))


def blank(card: Card) -> Card | None:
    """Too dear to play: even a 0/1 would give away a kill, and a free spell would set off `on magic`.

    A champion keeps its numbers: with none it would be banned by nobody and never picked.
    """
    if card.type == "champion":
        bare = replace(card, name=f"Blank {card.name}", abilities=(), prose="", unread=())
        return bare if card.abilities else None
    card_type = next(card_type for card_type in CARD_TYPES if card_type.name == card.type)
    least: dict[str, Value] = {"strength": 0, "duration": 1, "slot": "special"}
    least["cost"] = least["command_cost"] = LARGEST_STAT
    fields = {column.name: least.get(column.name, column.default) for column in card_type.fields}
    if card.type == "servant":
        fields["health"] = 1
    return Card(f"Blank {card.type}", card.type, fields)
