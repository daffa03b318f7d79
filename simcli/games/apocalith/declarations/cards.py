"""Apocalith's card types and their fields."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace

from simcli.kernel.abilities import Ability
from simcli.kernel.cards import Card, Pool
from simcli.kernel.fields import CardType, Field, Problem

UNIT_TYPES = ("attacker", "defender")
BOARD_TYPES = (*UNIT_TYPES, "extractor")
MAIN_TYPES = (*UNIT_TYPES, "technology")
# Every amount that a card can be built with is a move of its own, so the range has to stay listable.
LARGEST_CHARGE = 1000

# fmt: off
MAX_CHARGE = Field(
    "max_charge", "number", "The most Apocalith that the card can hold, which is its strength when full.", 4,
    required=True, low=1, high=LARGEST_CHARGE, step=1, better=1,
    synonyms=(
        "max", "maximum", "maximum charge", "charge", "capacity", "hp", "health", "max apocalith",
        "apocalith", "carica massima", "carica max", "carica", "massimo", "apocalith massimo", "capacità",
        "maksymalny ładunek", "ładunek", "pojemność", "carga máxima", "carga", "capacidade",
    ),
)
RECHARGE = Field(
    "recharge", "number", "What the built card regains on each of its owner's turns.", 1,
    required=True, high=LARGEST_CHARGE, step=1, better=1,
    synonyms=(
        "recharge rate", "regen", "regeneration", "recovery", "ricarica", "valore di ricarica",
        "doładowanie", "regeneracja", "recarga",
    ),
)
MIN_CHARGE = Field(
    "min_charge", "number", "The least Apocalith that builds the card; blank means its recharge.", 2,
    high=LARGEST_CHARGE, step=1, better=-1,
    synonyms=(
        "min", "minimum", "minimum charge", "build cost", "min apocalith", "carica minima", "carica min",
        "minimo", "apocalith minimo", "costo di costruzione", "minimalny ładunek", "carga mínima",
    ),
)
POWER = Field(
    "power", "number", "What the extractor yields each turn, and what its owner loses when it falls.", 3,
    required=True, high=LARGEST_CHARGE, step=1,
    synonyms=(
        "extraction", "extraction power", "yield", "income", "potenza", "potenza estrattiva",
        "potenza di estrazione", "estrazione", "moc", "wydobycie", "potência", "poder", "extração",
    ),
)
COST = Field(
    "cost", "number", "Apocalith paid from the reserve to play the technology.", 1,
    default=0, high=LARGEST_CHARGE, step=1, better=-1,
    synonyms=("price", "mana", "costo", "prezzo", "koszt", "cena", "custo", "preço"),
)
LABELS = (
    Field(
        "faction", "text", 'A faction, which abilities can ask for with of "Faction".', "Rustborn",
        synonyms=("clan", "colour", "color", "fazione", "frakcja", "facção"),
    ),
    Field(
        "tags", "list", 'Labels, which abilities can ask for with tagged "Tag".', ("Machine",),
        synonyms=(
            "tag", "traits", "subtype", "subtypes", "etichette", "tratti", "sottotipo", "tagi", "cechy",
            "etiquetas", "subtipo",
        ),
    ),
)
TOKEN = Field(
    "token", "flag", "Whether only abilities can make the unit, so that no deck may hold it.", False,
    default=False, is_addition=True, synonyms=("is token", "token only", "pedina", "żeton", "ficha"),
)
CHARGES = (MAX_CHARGE, RECHARGE, MIN_CHARGE)

CARD_TYPES = (
    CardType(
        "attacker", "main", (*CHARGES, *LABELS, TOKEN), cost="min_charge",
        synonyms=("attackers", "attaccante", "attaccanti", "atakujący", "napastnik", "atacante", "atacantes"),
    ),
    CardType(
        "defender", "main", (*CHARGES, *LABELS, TOKEN), cost="min_charge",
        synonyms=("defenders", "difensore", "difensori", "obrońca", "obrońcy", "defensor", "defensores"),
    ),
    CardType(
        "technology", "main", (COST, *LABELS), cost="cost",
        synonyms=("technologies", "tech", "tecnologia", "tecnologie", "technologia", "tecnologias"),
    ),
    CardType(
        "extractor", "extractors", (POWER, *CHARGES, *LABELS),
        synonyms=(
            "extractors", "estrattore", "estrattori", "ekstraktor", "ekstraktory", "extrator", "extratores",
        ),
    ),
    CardType(
        "commander", "commander", LABELS,
        synonyms=("commanders", "leader", "comandante", "comandanti", "dowódca", "dowódcy", "comandantes"),
    ),
)
# fmt: on


def min_charge(card: Card) -> int:
    """A blank means the recharge, as far as the card can hold that much."""
    return min(card.number("min_charge", card.number("recharge")), card.number("max_charge"))


def has_word(name: str, word: str) -> bool:
    """Companion: a whole word, in any letter case."""
    return re.search(rf"(?<!\w){re.escape(word.casefold())}(?!\w)", name.casefold()) is not None


def check_card(card: Card, pool: Pool) -> Iterator[Problem]:
    if card.type in BOARD_TYPES:
        least, most = card.number("min_charge"), card.number("max_charge")
        if least > most:
            message = f"min_charge {least} is above max_charge {most}: lower the one or raise the other"
            yield Problem(message, card.name, "min_charge")
    if card.type == "extractor" and min_charge(card) == 0:
        message = (
            "this extractor arrives with no charge, so it is inactive: give it a min_charge of 1 or more"
        )
        yield Problem(message, card.name, "min_charge", warning=True)
    for ability in card.abilities:
        for phrase in ability.phrases():
            if "card" in phrase.slots:
                named = pool[phrase.text("card")]
                fitting = MAIN_TYPES if phrase.word == "search" else UNIT_TYPES
                if named.type not in fitting:
                    message = (
                        f"'{phrase.word}' cannot name the {named.type} '{named.name}': "
                        f"name a card of type {' or '.join(fitting)}"
                    )
                    yield Problem(message, card.name, "abilities")
    heads = {ability.head.word for ability in card.abilities}
    actions = {step.action.word for ability in card.abilities for step in ability.actions()}
    if "on destruction" in heads and card.type != "attacker" and "destroy" not in actions:
        message = (
            f"this {card.type} never destroys a card, so 'on destruction' cannot happen: "
            "give it a 'destroy' ability, or use another trigger"
        )
        yield Problem(message, card.name, "abilities")
    for ability in card.abilities:
        for message in _hopeless_conditions(card, ability, actions, pool):
            yield Problem(message, card.name, "abilities", warning=True)


def _hopeless_conditions(card: Card, ability: Ability, actions: set[str], pool: Pool) -> Iterator[str]:
    head = ability.head.word
    is_early = head in ("on build", "on extraction")
    may_have_attacked = card.type == "attacker" and not is_early
    may_have_fought = may_have_attacked or not (is_early or head == "activate")
    for selector in ability.selectors():
        if selector.called and not any(has_word(name, selector.called) for name in pool):
            yield f"no card has the whole word '{selector.called}' in its name: check the spelling"
    for test in ability.phrases():
        if test.word == "companion":
            if not any(one.type in BOARD_TYPES and has_word(one.name, test.text()) for one in pool.values()):
                yield (
                    f"no unit or extractor has the whole word '{test.text()}' in its name, "
                    "so 'companion' never holds: check the spelling"
                )
        elif (test.word == "destroyed" and not may_have_attacked and "destroy" not in actions) or (
            test.word == "dealt damage" and not may_have_fought and "damage to" not in actions
        ):
            yield (
                f"'{test.word}' looks only at this turn, so it never holds with '{head}' "
                f"on this {card.type}: use another trigger or condition"
            )


def blank(card: Card) -> Card | None:
    """An extractor keeps its numbers, because its power decides its level."""
    if card.type == "extractor":
        bare = replace(card, name=f"Blank {card.name}", abilities=(), prose="", unread=())
        return bare if card.abilities else None
    card_type = next(card_type for card_type in CARD_TYPES if card_type.name == card.type)
    fields = {column.name: column.default for column in card_type.fields}
    if card.type in UNIT_TYPES:
        fields.update(max_charge=1, recharge=0, min_charge=1)
    return Card(f"Blank {card.type}", card.type, fields)
