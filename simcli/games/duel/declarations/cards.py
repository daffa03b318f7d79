"""Duel's card types and their fields."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.kernel.cards import Card, Pool
from simcli.kernel.fields import CardType, Field, Problem

MAIN_TYPES = ("minion", "spell", "permanent")
IN_PLAY_TYPES = ("minion", "permanent", "hero")

# fmt: off
COST = Field(
    "cost", "number", "The mana that playing it takes, its colours included.", 3,
    required=True, step=1, better=-1,
    synonyms=("mana", "mana cost", "energy", "energy cost", "price", "costo", "koszt", "custo", "kosten"),
)
COLOURS = Field(
    "colours", "list", "With coloured_mana: a faction or its initial for each coloured mana.", ("R",),
    synonyms=("colors", "coloured cost", "colored cost", "pips"), is_in_cost=True, open=True,
    choices=dict.fromkeys(("white", "blue", "black", "red", "green", "yellow", "purple"), ()),
)
ATTACK = Field(
    "attack", "number", "The damage that it deals in a fight.", 2, required=True, step=1, better=1,
    synonyms=("atk", "att", "power", "strength", "damage", "attacco", "atak", "ataque", "angriff"),
)
HEALTH = Field(
    "health", "number", "The damage that destroys it.", 3, required=True, low=1, step=1, better=1,
    synonyms=(
        "hp", "hit points", "defence", "defense", "def", "toughness", "salute", "zdrowie", "vida", "leben",
    ),
)
LIFE = Field(
    "life", "number", "Its player's life; blank means the rule's.", 25, low=1, step=1, better=1,
    synonyms=("starting life",),
)
TOKEN = Field("token", "flag", "No deck may hold it: other cards summon it.", False, default=False)
LABELS = (
    Field(
        "faction", "text", 'Its class or colour, which abilities can ask for with of "Faction".', "Ember",
        synonyms=("class", "colour", "color", "clan", "fazione", "frakcja", "facção"),
    ),
    Field(
        "tags", "list", 'Labels, which abilities can ask for with tagged "Tag".', ("Beast",),
        synonyms=("tag", "tribe", "race", "traits", "subtype", "subtypes"),
    ),
    Field("rarity", "text", "It plays no part.", "common", plays=False),
    Field("set", "text", "It plays no part.", "Core", plays=False, synonyms=("expansion",)),
)
CARD_TYPES = (
    CardType(
        "minion", "main", (COST, ATTACK, HEALTH, COLOURS, TOKEN, *LABELS), cost="cost",
        synonyms=("minions", "creature", "creatures", "unit", "units", "follower", "ally", "monster"),
    ),
    CardType(
        "spell", "main", (COST, COLOURS, TOKEN, *LABELS), cost="cost",
        synonyms=("spells", "action", "event", "item", "sorcery"),
    ),
    CardType(
        "permanent", "main", (COST, COLOURS, TOKEN, *LABELS), cost="cost",
        synonyms=("permanents", "artifact", "artefact", "enchantment", "structure"),
    ),
    CardType("hero", "hero", (LIFE, *LABELS), synonyms=("heroes", "leader")),
)
# fmt: on


def faction_of(card: Card) -> str:
    faction = card.text("faction").casefold()
    return "" if faction in ("neutral", "none", "colourless", "colorless") else faction


def colours_given(card: Card) -> list[str]:
    """As a resource: its faction's name and letter, which is the initial, or U for blue."""
    faction = faction_of(card)
    return [faction, "u" if faction == "blue" else faction[0]] if faction else []


def check_card(card: Card, pool: Pool) -> Iterator[Problem]:
    if (coloured := len(card.values("colours"))) > card.number("cost"):
        message = f"it has {coloured} coloured mana and costs {card.number('cost')}: a cost includes them"
        yield Problem(message, card.name, "colours")
    for colour in dict.fromkeys(card.values("colours")):
        giving = {colours_given(one)[0] for one in pool.values() if colour.casefold() in colours_given(one)}
        if len(giving) > 1:
            message = (
                f"any of {', '.join(sorted(giving))} pays its {colour}: write the faction's name instead"
            )
            yield Problem(message, card.name, "colours", warning=True)
    for ability in card.abilities:
        for name in ability.card_names():
            if pool[name].type != "minion":
                message = f"only a minion can be summoned, and '{name}' is a {pool[name].type}"
                yield Problem(message, card.name, "abilities")


def blank(card: Card) -> Card | None:
    """It keeps its faction, which decides whether a deck is legal and what colour a resource gives."""
    card_type = next(card_type for card_type in CARD_TYPES if card_type.name == card.type)
    least = {"cost": 0, "attack": 0, "health": 1, "faction": card.fields.get("faction")}
    fields = {column.name: least.get(column.name, column.default) for column in card_type.fields}
    return Card(" ".join(filter(None, ("Blank", card.text("faction"), card.type))), card.type, fields)
