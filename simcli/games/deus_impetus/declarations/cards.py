"""Deus Impetus's card types and their fields."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

from simcli.kernel.cards import Card, Pool
from simcli.kernel.fields import CardType, Field, Problem

MAIN_TYPES = ("attack", "defence", "bonus", "permanent")
PROVIDED_TYPES = ("permanent", "equipment", "condition")

# fmt: off
SEVERITIES = {
    "none": ("0", "no wound", "nessuna"),
    "light": ("1", "lieve", "leggera"),
    "deep": ("2", "profonda"),
    "critical": ("3", "critica"),
    "mortal": ("4", "mortale"),
}
ATTACK_KINDS = {
    "plain": ("normal", "basic", "normale", "semplice", "base"),
    "fast": ("quick", "veloce", "rapido"),
    "powerful": ("heavy", "potente", "poderoso"),
    "undodgeable": ("inschivabile", "non schivabile"),
    "unparryable": ("imparabile", "non parabile"),
    "automatic": ("auto", "automatico"),
}
DEFENCE_KINDS = {
    "parry": ("parata",),
    "dodge": ("schivata",),
    "double parry": ("doppia parata", "parata doppia"),
    "double dodge": ("doppia schivata", "schivata doppia"),
    "interrupt": ("interruption", "interruzione"),
    "reduce": ("reduction", "riduzione"),
}
SCHOOLS = {"physical": ("fisico", "fisica"), "magical": ("magic", "spell", "magico", "magica")}
DAMAGE_TYPES = {
    "physical": ("fisico", "fisica"),
    "fire": ("fuoco",),
    "frost": ("cold", "ice", "gelo", "freddo", "ghiaccio"),
    "lightning": ("fulmine", "elettrico", "elettrica"),
    "poison": ("veleno",),
    "necrotic": ("necrotico", "necrotica"),
    "holy": ("sacro", "sacra"),
}
GEAR = {"weapon": ("arma",), "armour": ("armor", "armatura")}

TRAINING = Field(
    "training", "list", "The card's training. Two make it a synergy card, and with none it fits any deck.",
    ("Vanguard",), synonyms=("trainings", "class", "discipline", "addestramento", "addestramenti"),
)
COST = Field(
    "cost", "number", "Fatigue paid to play the card.", 2, default=0, high=100, step=1, better=-1,
    synonyms=("fatigue cost", "energy cost", "costo", "costo in fatica", "costo fatica"),
)
REACH = Field(
    "reach", "text", "The position that an attack needs. An attack's own overrides its weapon's.", "adjacent",
    synonyms=("range", "distance", "portata", "gittata", "distanza"),
    choices={
        "adjacent": ("melee", "close", "adiacente", "mischia"),
        "distant": ("ranged", "far", "distante", "a distanza"),
        "any": ("both", "qualsiasi", "entrambe"),
    },
)
REQUIRES = Field(
    "requires", "list", "Equipment that the card needs: weapon, armour, or a proficiency such as shield.",
    ("weapon",), choices=GEAR, open=True,
    synonyms=("requirement", "requirements", "needs", "richiede", "requisito", "requisiti"),
)
PROVIDES = Field(
    "provides", "list", "Permanents, equipment or conditions that start in play with this card.", (),
    names_cards=True, synonyms=("grants", "starts with", "fornisce", "carte fornite"),
)
TAGS = Field(
    "tags", "list", 'Labels, which abilities can ask for with tagged "Tag".', ("Arrow",),
    synonyms=("tag", "traits", "etichette", "tratti"),
)
KIND_HEADERS = ("subtype", "sottotipo", "genere", "categoria")

CHAMPION = (
    Field(
        "vitality", "number", "The wounds that defeat the champion.", 16, required=True, low=1, high=1000,
        step=1, better=1, synonyms=("health", "life", "hp", "vitalità", "vita"),
    ),
    Field(
        "fatigue", "number", "What the champion can spend in each assault.", 6, required=True, high=100,
        step=1, better=1, synonyms=("energy", "stamina", "fatica", "energia"),
    ),
    Field(
        "proficiencies", "list", "The kinds of equipment that the champion can use.", ("sword", "plate"),
        synonyms=("skills", "competenze"),
    ),
)
SPECIALISATION = (
    replace(TRAINING, about="The training that the deck must use. With none it fits any deck."),
    Field(
        "value", "number", "The player with the higher sum chooses who starts.", 2, default=0, high=100,
        better=1, synonyms=("initiative", "valore", "iniziativa"),
    ),
    PROVIDES,
)
EQUIPMENT = (
    Field(
        "slot", "text", "A deck has at most one weapon and one armour.", "weapon", default="other",
        choices={**GEAR, "other": ("accessory", "altro", "accessorio")}, synonyms=KIND_HEADERS,
    ),
    Field(
        "proficiency", "text", "What a champion must know to use it; blank for anyone.", "sword",
        synonyms=("competenza",),
    ),
    REACH,
    PROVIDES,
)
ATTACK = (
    TRAINING,
    COST,
    Field(
        "school", "text", "A physical attack needs the weapon's position, and a magical one none.",
        "physical", default="physical", choices=SCHOOLS, synonyms=("nature", "scuola", "natura"),
    ),
    Field(
        "kind", "text", "Decides which defences stop the attack.", "fast", default="plain",
        choices=ATTACK_KINDS, synonyms=KIND_HEADERS,
    ),
    Field(
        "hits", "number", "Each hit needs its own defence, and each that lands is a wound.", 1, default=1,
        low=1, high=20, better=1, step=1, synonyms=("strikes", "colpi"),
    ),
    Field(
        "severity", "text", "The wound of each hit: none, light (1), deep (2), critical (3) or mortal (4).",
        "deep", required=True, choices=SEVERITIES, synonyms=("wound", "damage", "gravità", "ferita"),
    ),
    Field(
        "damage_type", "text", "What resistance, vulnerability and armour look at.", "fire",
        default="physical", choices=DAMAGE_TYPES, open=True,
        synonyms=("element", "wound type", "tipo di danno", "tipo di ferita", "elemento"),
    ),
    REACH,
    REQUIRES,
    TAGS,
)
DEFENCE = (
    TRAINING,
    COST,
    Field(
        "kind", "text", "Decides which attacks it stops; reduce lowers every wound of one attack a step.",
        "parry", required=True, choices=DEFENCE_KINDS, synonyms=KIND_HEADERS,
    ),
    REQUIRES,
    TAGS,
)
PERMANENT = (
    TRAINING,
    COST,
    Field(
        "kind", "text", "One permanent of each kind stays in play.", "stance", required=True,
        synonyms=KIND_HEADERS,
    ),
    REQUIRES,
    TAGS,
    Field("token", "flag", "No deck may hold it: other cards create or provide it.", False, default=False,
          is_addition=True),
)

CARD_TYPES = (
    CardType("champion", "champion", CHAMPION, synonyms=("champions", "hero", "campione", "campioni")),
    CardType(
        "specialisation", "specialisations", SPECIALISATION,
        synonyms=(
            "specialisations", "specialization", "specializations", "specializzazione", "specializzazioni",
        ),
    ),
    CardType("equipment", "equipment", EQUIPMENT, synonyms=("gear", "equipaggiamento", "equipaggiamenti")),
    CardType("attack", "main", ATTACK, cost="cost", synonyms=("attacks", "attacco", "attacchi")),
    CardType(
        "defence", "main", DEFENCE, cost="cost",
        synonyms=("defences", "defense", "defenses", "difesa", "difese"),
    ),
    CardType("bonus", "main", (TRAINING, COST, REQUIRES, TAGS), cost="cost", synonyms=("bonuses",)),
    CardType("permanent", "main", PERMANENT, cost="cost", synonyms=("permanente", "permanenti")),
    CardType("environment", "environments", (), shared=True, synonyms=("ambiente", "ambienti")),
    CardType("condition", "", (TAGS,), synonyms=("conditions", "status", "condizione", "condizioni")),
)
# fmt: on


@cache
def folded(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(name.casefold() for name in names)


def damage_type_named(text: str) -> str:
    """The one spelling of a damage type, whether a field or an ability names it."""
    written = text.casefold()
    return next((name for name, others in DAMAGE_TYPES.items() if written in others), written)


def gear_of(cards: list[Card]) -> set[str]:
    """All that a card's `requires` can find among these cards."""
    equipment = [card for card in cards if card.type == "equipment"]
    return {card.text(name).casefold() for card in equipment for name in ("slot", "proficiency")}


def field_problems(card: Card, pool: Pool) -> Iterator[Problem]:
    trainings = len(folded(card.values("training")))
    most = 2 if card.type in MAIN_TYPES else 1
    if trainings > most:
        message = (
            f"{trainings} trainings, and this type of card has at most {most}: remove {trainings - most}"
        )
        yield Problem(message, card.name, "training")
    if card.type == "equipment" and card.text("reach") and card.text("slot") != "weapon":
        yield Problem("only a weapon has a reach: clear it, or set slot to weapon", card.name, "reach")
    for name in card.values("provides"):
        provided = pool[name]
        if provided.type not in PROVIDED_TYPES:
            message = (
                f"the {provided.type} '{name}' cannot start in play: "
                "name a permanent, equipment or a condition"
            )
            yield Problem(message, card.name, "provides")
        elif provided.values("provides"):
            message = f"'{name}' provides cards itself, and a provided card cannot: list them all here"
            yield Problem(message, card.name, "provides")


def blank(card: Card) -> Card | None:
    """Any attack or defence does something, so the main deck's blank is a bonus, good only as a movement."""
    if card.type in MAIN_TYPES:
        return Card("Blank card", "bonus", {"training": (), "cost": 0, "requires": (), "tags": ()})
    if card.type == "condition" or not (card.abilities or card.values("provides")):
        return None
    fields = {name: () if name == "provides" else value for name, value in card.fields.items()}
    return Card(f"Blank {card.name}", card.type, fields)
