"""Chaotic's card types and their fields."""

import re
from dataclasses import replace
from functools import cache

from simcli.kernel.cards import Card
from simcli.kernel.fields import CardType, Field

# fmt: off
DISCIPLINES = {
    "courage": ("coragem", "coraggio", "odwaga"),
    "power": ("poder", "força", "potenza", "moc"),
    "wisdom": ("sabedoria", "saggezza", "mądrość"),
    "speed": ("velocidade", "velocità", "szybkość"),
}
ELEMENTS = {
    "fire": ("fogo", "fuoco", "ogień"),
    "air": ("ar", "aria", "powietrze"),
    "earth": ("terra", "ziemia"),
    "water": ("água", "acqua", "woda"),
}
TRIBES = {
    "OverWorld": ("overworlder", "outromundo", "mundo superior"),
    "UnderWorld": ("underworlder", "submundo"),
    "Danian": ("danians", "daniano"),
    "Mipedian": ("mipedians", "mipediano"),
    "M'arrillian": ("m'arrillians", "marrillian"),
}
# The types that published locations ask for, with the misspellings found in public card lists.
CREATURE_TYPES = {
    "Chieftain": ("chieftan", "chieftian"),
    "Elementalist": (),
    "Fluidmorpher": ("fluidmopher",),
    "Minion": (),
    "Muge": (),
    "Warbeast": (),
}
# Further misspellings in those lists, which a card keeps, and which count as the real type.
MISSPELT_TYPES = {
    "chieftan": "chieftain", "chieftian": "chieftain", "conquerer": "conqueror", "conjurer": "conjuror",
    "mandablor": "mandiblor", "nobel": "noble",
}
ALWAYS_TIED = "active player"
INITIATIVES = {
    **DISCIPLINES, **ELEMENTS, **TRIBES, **CREATURE_TYPES,
    "mugic": ("mugic counters", "mugic ability", "most mugic"),
    "energy": ("scanned energy", "most energy", "energia"),
    "most elements": ("number of elements", "elements", "mais elementos"),
    "fewest elements": ("least elements", "menos elementos"),
    ALWAYS_TIED: ("tie", "jogador ativo"),
}


def _kept(name: str, about: str, example: str, *synonyms: str) -> Field:
    return Field(name, "text", f"{about} Kept, and never played.", example, synonyms=synonyms, plays=False)


def _for_text(field: Field) -> Field:
    """No beginner's game reads it, so there it may be anything, and reprints may differ in it."""
    return replace(field, plays=False, is_addition=True)


def _mark(name: str, about: str, *synonyms: str) -> Field:
    return _for_text(Field(name, "flag", about, False, default=False, synonyms=synonyms))


LOYAL = _for_text(Field(
    "loyal", "text", "Yes if all of its deck's creatures must share its tribe, or the tribes and types that "
    "they may have.", "no", synonyms=("leal",),
))
PAST = _mark("past", "Whether it is of the Past, which other cards' text may ask.")
COMMON = (
    _mark("legendary", "Under tournament limits, a deck holds at most one such card.", "lendária"),
    Field(
        "unique", "flag", "Under tournament limits, a deck holds at most one copy.", False,
        default=False, synonyms=("única", "único", "unica", "unikalna"),
    ),
    _kept("set", "The set in which the card was printed.", "First Light", "expansion", "coleção"),
    _kept("rarity", "How rare the card is.", "Common", "raridade"),
)
CREATURE_FIELDS = (
    Field(
        "tribe", "text", "The creature's tribe, which a location may favour. Any name will do.", "Cinderkin",
        choices=TRIBES, open=True, synonyms=("faction", "tribo", "tribù", "plemię"),
    ),
    *(
        Field(
            name, "number", f"Strikes first where a location names {name} and this is the higher.", 50,
            default=0, may_be_blank=False, step=5, better=1, synonyms=synonyms,
        )
        for name, synonyms in DISCIPLINES.items()
    ),
    Field(
        "energy", "number", "The damage in one combat that defeats the creature.", 50,
        required=True, low=1, step=5, better=1, synonyms=("health", "hp", "life", "energia"),
    ),
    Field(
        "elements", "list", "The elements whose damage the creature's attacks deal.", ("fire",),
        default=(), choices=ELEMENTS, synonyms=("element", "elementos", "elementi", "żywioły"),
    ),
    Field(
        "types", "list", "Creature types, which a location may favour. Any words will do.", ("Scout",),
        default=(), choices={**CREATURE_TYPES, "Ethereal Minion Warrior": ("ethereal minionwarrior",)},
        open=True, synonyms=("creature type", "creature types", "subtype", "subtypes", "subtipo"),
    ),
    Field(
        "mugic", "number", "The mugic counters that it starts with.", 1,
        default=0, better=1, synonyms=("mugic counters", "mugic ability", "contadores de mugic"),
    ),
    _for_text(Field(
        "brainwashed", "text", "A Minion's printed text for while its side has a Chieftain.", "",
        synonyms=("brainwashed text", "brainwashed ability"),
    )),
    LOYAL,
)
ATTACK_FIELDS = (
    Field(
        "base", "number", "Damage that the attack deals for any creature.", 5,
        default=0, step=5, better=1,
        synonyms=("base damage", "damage", "prejuízo base", "dano base", "dano", "danno", "obrażenia"),
    ),
    *(
        Field(
            name, "number", f"More damage if the striker has {name}; blank if the attack lacks it.", 5,
            step=5, better=1, synonyms=(f"{name} damage", *synonyms),
        )
        for name, synonyms in ELEMENTS.items()
    ),
    Field(
        "bp", "number", "Build points, of which tournament limits allow a deck 20.", 1,
        default=0, synonyms=("build points", "build", "build cost", "cost", "pontos de construção"),
    ),
)
INITIATIVE = Field(
    "initiative", "text", "What decides who strikes first: one of these, or any tribe or creature type.",
    "speed", choices=INITIATIVES, open=True, synonyms=("init", "iniciativa", "iniziativa", "inicjatywa"),
)
MIRAGE = _mark("mirage", "Whether it stays on a space after its turn.")
SHARD = _mark("shard", "Whether it is a Shard, which other cards' text may ask.")
MUGIC_TRIBE = Field(
    "tribe", "text", "The tribe that may cast it. Any creature may if this is Generic or blank.", "Cinderkin",
    choices={**TRIBES, "Generic": ()}, open=True, synonyms=("tribo",),
)
MUGIC_COST = Field(
    "cost", "number", "Its price in one creature's mugic counters, or X.", 1,
    required=True, high=100, choices={"X": ()}, step=1, better=-1, synonyms=("custo",),
)
# For beginners both are kept as they are written.
MUGIC_FIELDS = (
    replace(MUGIC_TRIBE, choices={}, open=False, plays=False),
    Field("cost", "text", MUGIC_COST.about, "1", synonyms=MUGIC_COST.synonyms, plays=False),
)

CARD_TYPES = (
    CardType(
        "creature", "creatures", (*CREATURE_FIELDS, *COMMON),
        synonyms=("creatures", "criatura", "criaturas", "creatura", "stwór", "stwory"),
    ),
    CardType(
        "attack", "attacks", (*ATTACK_FIELDS, *COMMON), cost="bp",
        synonyms=("attacks", "ataque", "ataques", "attacco", "attacchi", "atak", "ataki"),
    ),
    CardType(
        "location", "locations", (INITIATIVE, MIRAGE, PAST, *COMMON),
        synonyms=("locations", "localização", "localizações", "local", "locais", "luogo", "luoghi"),
    ),
    CardType(
        "battlegear", "battlegear", (LOYAL, PAST, SHARD, *COMMON),
        synonyms=("battlegears", "gear", "equipamento", "equipamentos"),
    ),
    CardType(
        "mugic", "mugic", (*MUGIC_FIELDS, PAST, *COMMON), synonyms=("mugics", "múgica")
    ),
)
# fmt: on


def with_text(card_type: CardType) -> CardType:
    """The type at the levels that play text."""
    fields = [replace(field, plays=True) if field.is_addition else field for field in card_type.fields]
    if card_type.name == "mugic":
        return replace(card_type, fields=(MUGIC_TRIBE, MUGIC_COST, *fields[2:]), cost="cost")
    return replace(card_type, fields=tuple(fields))


def base_name(name: str) -> str:
    """Without the version."""
    return re.split(r"\s*[,(]| - ", name)[0].strip() or name


def belongs_to(creature: Card, group: str) -> bool:
    """Whether `group` is the creature's tribe or a type of it. A "Royal Warrior" is a Royal and a Warrior."""
    return _is_among(group, creature.text("tribe"), creature.values("types"))


@cache
def _is_among(group: str, tribe: str, types: tuple[str, ...]) -> bool:
    if not group:
        return False
    return group.casefold() == tribe.casefold() or any(_spelt_right(group) in _spelt_right(t) for t in types)


def _spelt_right(types: str) -> str:
    return f" {' '.join(MISSPELT_TYPES.get(word, word) for word in types.casefold().split())} "


def initiative_rank(creature: Card, location: Card) -> int:
    """Rules 9 and 10: of two creatures at this location, the one with the higher rank strikes first."""
    named = location.text("initiative")
    elements = set(creature.values("elements"))
    if named in DISCIPLINES or named in ("mugic", "energy"):
        return creature.number(named)
    if named in ELEMENTS:
        return int(named in elements)
    if named == "most elements":
        return len(elements)
    if named == "fewest elements":
        return -len(elements)
    return int(belongs_to(creature, named))


def strike_damage(creature: Card, attack: Card) -> int:
    """Rule 12."""
    elements = creature.values("elements")
    return attack.number("base") + sum(attack.number(element) for element in ELEMENTS if element in elements)


def blank(card: Card, card_types: tuple[CardType, ...] = CARD_TYPES[:3]) -> Card | None:
    """A creature that any damage defeats, a location that favours nobody, or a card that does nothing."""
    least: dict[str, dict[str, int | str]] = {
        "creature": {"energy": 1},
        "location": {"initiative": ALWAYS_TIED},
        "mugic": {"cost": 0},
    }
    for card_type in card_types:
        if card_type.name == card.type:
            fields = {column.name: column.default for column in card_type.fields}
            return Card(f"Blank {card.type}", card.type, fields | least.get(card.type, {}))
    return None
