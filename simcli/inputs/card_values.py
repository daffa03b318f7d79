"""One card from the values of its fields, and back."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from simcli.inputs.ability_text import parse_ability
from simcli.inputs.cells import mark
from simcli.inputs.coloured_costs import split_cost
from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.field_values import NO_ITEMS, OwnWord, field_value
from simcli.inputs.limits import LONGEST_NAME, MOST_ABILITIES
from simcli.inputs.names import squash, tidy, whole_characters
from simcli.inputs.values import BadValue, as_list, as_text, flag_or_none, is_blank
from simcli.kernel.abilities import Ability, AbilityError
from simcli.kernel.cards import Card, FromText, Value
from simcli.kernel.fields import CardType
from simcli.kernel.spec import GameSpec

COMMON_FIELDS = ("name", "type", "text", "abilities")
_ONE_ABILITY = re.compile(r"""(?:["“„«][^"“”„«»\n]*["”“»]|[^;\n])+""")


@dataclass(frozen=True)
class Record:
    """A card's values by field name, as written. `places` has the fields whose place is not `where`."""

    values: Mapping[str, object]
    where: str = ""
    places: Mapping[str, str] = field(default_factory=dict)
    # Found while reading the row, by field. A Fault is one that other cards share, and is told as it is.
    flaws: Mapping[str, str | Fault] = field(default_factory=dict)
    # The set that this printing belongs to, and other ways in which a deck may name it.
    printing: str = ""
    aliases: tuple[str, ...] = ()
    ids: tuple[str, ...] = ()
    # By field, the `Placed` cells of its columns, filled or not, or its nodes in a document.
    cells: Mapping[str, tuple[object, ...]] = field(default_factory=dict)
    # The other rows that hold this same card.
    twins: tuple[Record, ...] = ()

    def place(self, name: str) -> str:
        return self.places.get(name, self.where)


@dataclass(frozen=True)
class Attempt:
    """A card as far as it could be read. With `flaws` it cannot be played; `unread` are abilities."""

    card: Card
    record: Record
    flaws: tuple[Fault, ...] = ()
    unread: tuple[Fault, ...] = ()


def build_card(spec: GameSpec, raw: Mapping[str, object]) -> Card:
    """`raw` has values by field name. Raises InputError with every fault."""
    attempt = attempt_card(spec, Record(raw))
    if attempt.flaws or attempt.unread:
        raise InputError(*attempt.flaws, *attempt.unread)
    return attempt.card


def card_values(spec: GameSpec, card: Card) -> dict[str, object]:
    """The fewest values that build this card again."""
    values: dict[str, object] = {"name": card.name, "type": card.type}
    for column in spec.card_type(card.type).fields:
        value = card.fields.get(column.name)
        if value is not None and (value != column.default or column.kind == "number" or column.required):
            values[column.name] = list(value) if isinstance(value, tuple) else value
    if not isinstance(card.abilities, FromText) and (abilities := ability_texts(card)):
        values["abilities"] = abilities + ["none"] * card.flavour_only
    elif card.flavour_only:
        values["abilities"] = "none"
    if card.prose:
        values["text"] = card.prose
    return values


def ability_texts(card: Card) -> list[str]:
    return [*(ability.text for ability in card.abilities), *card.unread]


@cache
def type_spellings(spec: GameSpec) -> dict[str, CardType]:
    spellings = {squash(word): kind for kind in spec.card_types for word in (f"{kind.name}s", *kind.synonyms)}
    return spellings | {squash(kind.name): kind for kind in spec.card_types}


def find_type(spec: GameSpec, text: str) -> CardType | None:
    """Also reads a type line such as "Creature - Warrior" or "Attack card"."""
    spellings = type_spellings(spec)
    first = re.split(r"\s[-–—]\s|[(:—]|\scards?$", tidy(text[:LONGEST_NAME]).lower())[0]
    return spellings.get(squash(text[:LONGEST_NAME])) or spellings.get(squash(first))


def attempt_card(spec: GameSpec, record: Record) -> Attempt:
    values = record.values
    flaws = dict(record.flaws)

    def text_of(key: str) -> str:
        try:
            return as_text(values.get(key))
        except BadValue as error:
            flaws[key] = f"{key}: {error}"
            return ""

    name = tidy(text_of("name"))
    if not name:
        flaws.setdefault("name", "it has no name: give it one")
    elif len(name) > LONGEST_NAME:
        flaws["name"] = f"its name has {len(name):,} characters, and the limit is {LONGEST_NAME}"
    card = Card(name[:LONGEST_NAME], "")
    unread: list[tuple[str, str]] = []
    written_type = text_of("type").strip()
    if card_type := find_type(spec, written_type):
        fields = _read_fields(card_type, record, flaws)
        texts = list(split_abilities(values.get("abilities")))
        # Beside keywords, which may have columns of their own, "none" says that the text adds nothing.
        written = [text for text in texts if squash(text) not in NO_ITEMS]
        flavour_only = len(written) < len(texts) and not any(":" in text for text in written)
        texts = written if flavour_only else texts
        if len(texts) > MOST_ABILITIES:
            flaws["abilities"] = f"it has {len(texts):,} abilities, and the limit is {MOST_ABILITIES}"
        # Under rules that play no text, abilities are only kept.
        kept = texts if spec.unused_text_notice and card_type.has_abilities else []
        is_read = "abilities" not in flaws and not kept
        abilities = tuple(_read_abilities(spec, card_type, texts, unread)) if is_read else ()
        prose = "" if is_blank(values.get("text")) else whole_characters(text_of("text").strip())
        unread_texts = (*kept, *(text for text, _ in unread))
        card = Card(card.name, card_type.name, fields, abilities, prose, unread_texts, flavour_only)
    else:
        found = f"{quoted(written_type)} is not a card type" if written_type else "it has no type"
        flaws.setdefault(
            "type", f"{found}. {suggestion(written_type, (kind.name for kind in spec.card_types))}"
        )

    whose = quoted(name) if name else "a card"
    faults = (Fault(f"{whose}: {message}", record.place("abilities"), "ability") for _, message in unread)
    return Attempt(card, record, tuple(_faults(whose, record, flaws)), tuple(faults))


def _faults(whose: str, record: Record, flaws: Mapping[str, str | Fault]) -> Iterator[Fault]:
    """Fields with the same flaw are told together."""
    alike: dict[str | Fault, list[str]] = {}
    for key, flaw in flaws.items():
        alike.setdefault(flaw if isinstance(flaw, Fault) else flaw.removeprefix(f"{key}: "), []).append(key)
    for flaw, keys in alike.items():
        if isinstance(flaw, Fault):
            yield flaw
        else:
            message = f"{', '.join(keys)}: {flaw}" if keys[1:] else flaws[keys[0]]
            yield Fault(f"{whose}: {message}", record.place(keys[0]), "card_value")


def with_colours(
    card_type: CardType, values: Mapping[str, object], flaws: dict[str, str | Fault]
) -> Mapping[str, object]:
    colours = next((column.name for column in card_type.fields if column.is_in_cost), None)
    if colours is None or not (parts := split_cost(values.get(card_type.cost))):
        return values
    if any(not is_blank(item) for item in as_list(values.get(colours))):
        flaws[colours] = f"{colours}: the {card_type.cost} names colours too: keep one of the two"
    return {**values, card_type.cost: parts[0], colours: parts[1]}


def edited_values(spec: GameSpec, attempt: Attempt, name: str, value: object) -> Mapping[str, object]:
    """A new cost keeps the colours of the old one, unless it names its own."""
    if not attempt.card.type:
        return {**attempt.record.values, name: value}
    card_type = spec.card_type(attempt.card.type)
    values = {**with_colours(card_type, attempt.record.values, {}), name: value}
    return with_colours(card_type, values, {})


def _read_fields(card_type: CardType, record: Record, flaws: dict[str, str | Fault]) -> dict[str, Value]:
    values = with_colours(card_type, record.values, flaws)
    fields: dict[str, Value] = {}
    for column in card_type.fields:
        try:
            is_left_out = column.name not in values and not column.required
            fields[column.name] = (
                column.default if is_left_out else field_value(column, values.get(column.name))
            )
        except BadValue as error:
            fields[column.name] = column.default
            # A value that no game reads cannot spoil a result.
            if not column.plays:
                mark(record.cells.get(column.name), str(error))
            elif isinstance(error, OwnWord) and record.cells:
                line = f"values: {{{column.name}: {{{error.word}: VALUE}}}}"
                flaws.setdefault(
                    column.name, f"{column.name}: {error} To keep your word, add '{line}' to the scenario."
                )
            else:
                flaws.setdefault(column.name, f"{column.name}: {error}")
    for key in values:
        if key not in fields and key not in COMMON_FIELDS:
            advice = suggestion(key, [*fields, "text", "abilities"])
            flaws[key] = f"the type {card_type.name} has no field {quoted(key)}. {advice}"
    return fields


def split_abilities(value: object) -> Iterator[str]:
    for item in as_list(value):
        if isinstance(item, Mapping):
            # YAML reads an unquoted `on build: draw 1` as a mapping.
            for head, rest in item.items():
                steps = ", ".join(map(str, as_list(rest)))
                yield from split_abilities(f"{head}: {steps}" if steps else str(head))
        elif isinstance(item, list | tuple):
            yield from split_abilities(item)
        elif not is_blank(item) and flag_or_none(item) is not False:
            pieces = (tidy(piece).lstrip("•*- ") for piece in _ONE_ABILITY.findall(str(item)))
            yield from filter(None, pieces)


def looks_like_ability(spec: GameSpec, text: str) -> bool:
    """Whether it starts with a keyword that stands alone, or with a trigger and then has a colon."""
    first = tidy(re.split("[;\n]", text)[0]).lower()
    vocabulary = spec.vocabulary
    return any(
        first.startswith(spelling) and re.match(rest, first[len(spelling) :])
        for heads, rest in ((vocabulary.keywords, r'$| if | ?["“(0-9]'), (vocabulary.triggers, "( .*)?:"))
        for word in heads
        for spelling in (word.spellings if heads is vocabulary.keywords else [word.key])
    )


def with_text_read(spec: GameSpec, attempt: Attempt, lines_of: Callable[[Card], list[str]]) -> Attempt:
    """A card's own abilities override its text."""
    card = attempt.card
    if not card.type or card.written_abilities or card.unread or card.flavour_only:
        return attempt

    def read() -> tuple[Ability, ...]:
        abilities = []
        for line in lines_of(card):
            try:
                abilities.append(parse_ability(line, spec.vocabulary))
                spec.check_ability(card.type, abilities[-1])
            except AbilityError:
                raise AbilityError(f"it would be '{line}', which cannot be played") from None
        return tuple(abilities)

    return replace(attempt, card=replace(card, abilities=FromText(read)))


def _read_abilities(
    spec: GameSpec, card_type: CardType, texts: list[str], unread: list[tuple[str, str]]
) -> Iterator[Ability]:
    for text in texts:
        try:
            yield from _read_ability(spec, card_type, text)
        except AbilityError as error:
            unread.append((text, pointed(text, error)))


def _read_ability(spec: GameSpec, card_type: CardType, text: str) -> list[Ability]:
    if not card_type.has_abilities:
        raise AbilityError(f"the type {card_type.name} has no abilities: put printed text under 'text'")
    try:
        abilities = [parse_ability(text, spec.vocabulary, card_type.name, spec.check_ability)]
    except AbilityError as error:
        if "," not in text or ":" in text or text.count(",") > MOST_ABILITIES:
            raise
        try:
            abilities = [parse_ability(keyword.strip(), spec.vocabulary) for keyword in text.split(",")]
        except AbilityError:
            raise error from None
    for ability in abilities:
        spec.check_ability(card_type.name, ability)
    return abilities


def pointed(text: str, error: AbilityError) -> str:
    """The error's message over the ability, with a mark under the word at fault."""
    column = error.column if error.column is not None else text.lower().find(error.word.lower())
    if column < 0 or (error.column is None and not error.word):
        return f"{error}\n    {quoted(text)}"
    start = max(0, column - 50)
    mark = " " * (column - start) + "^" * len(error.word[:40] or " ")
    return f"{error}\n    {text[start : start + 90]}\n    {mark}"
