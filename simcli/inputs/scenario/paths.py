"""Paths such as `cards.Dr. Vex.cost`, which name one input of a scenario."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from simcli.inputs.card_values import COMMON_FIELDS, ability_texts
from simcli.inputs.cards.headers import PRINTING, SUBTITLE, headers_of
from simcli.inputs.cards.labels import COSTS
from simcli.inputs.errors import InputError, quoted, suggestion
from simcli.inputs.limits import MOST_VALUES
from simcli.inputs.names import find_name, fold, squash
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.rule_values import find_parameter
from simcli.kernel.cards import Card
from simcli.kernel.fields import CardType

_QUOTED_OR_NUMBER = re.compile(r"""["“”„«»][^"“”„«»]*["“”„«»]|(?<![\w'])([0-9]+)""")
_EXAMPLES = "rules.NAME, cards.CARD.FIELD, decks.DECK.CARD or decks.DECK"
_MOST_DOTS = 30


@dataclass(frozen=True)
class InputPath:
    """`owner` is a rule, card or deck. `part` is a card's field or a deck's card; `number` counts from 1."""

    section: str
    owner: str
    part: str = ""
    number: int = 0

    def __str__(self) -> str:
        return ".".join(filter(None, (self.section, self.owner, self.part, str(self.number or ""))))


@dataclass(frozen=True)
class AbilityNumber:
    """A number as written: `value` has no sign. `start` and `end` are its place in `text`."""

    path: str
    value: int
    # Which of the card's abilities has it, from 0.
    ability: int
    text: str
    start: int
    end: int


def ability_numbers(card: Card) -> list[AbilityNumber]:
    """Each number inside the abilities that the card plays, in reading order."""
    numbers: list[AbilityNumber] = []
    for index, ability in enumerate(card.abilities):
        for found in _QUOTED_OR_NUMBER.finditer(ability.text):
            if found[1]:
                path = InputPath("cards", card.name, "abilities", len(numbers) + 1)
                numbers.append(AbilityNumber(str(path), int(found[1]), index, ability.text, *found.span()))
    return numbers


def with_ability_number(card: Card, number: int, value: int) -> list[str]:
    """The card's abilities with their nth number replaced."""
    old = ability_numbers(card)[number - 1]
    texts = ability_texts(card)
    texts[old.ability] = f"{old.text[: old.start]}{value}{old.text[old.end :]}"
    return texts


def without_numbers(card: Card) -> list[str]:
    """Equal for two cards whose abilities differ only in their numbers."""
    played = (ability.text for ability in card.abilities)
    return [
        *(_QUOTED_OR_NUMBER.sub(lambda found: "0" if found[1] else found[0], text) for text in played),
        *card.unread,
    ]


def resolve(draft: Draft, text: str) -> InputPath:
    section, _, rest = (part.strip() for part in text.partition("."))
    section = section.lower()
    if section == "rules" and rest:
        return InputPath("rules", find_parameter(draft.spec, rest).name)
    if section == "cards" and "." in rest:
        if "." in (bare := re.sub(r"\.\s*[0-9]+$", "", rest)) and bare.lower().endswith("abilities"):
            return card_path(draft, draft.card_name(bare.rpartition(".")[0]), rest[bare.rindex(".") + 1 :])
        name, _, field = rest.rpartition(".")
        return card_path(draft, draft.card_name(name.strip()), field)
    if section == "decks" and rest:
        if name_found := find_name(rest, draft.decks):
            return InputPath("decks", name_found)
        deck, card = _split(rest, lambda start: find_name(start, draft.decks) is not None, draft.find_card)
        return InputPath("decks", draft.deck_name(deck), draft.card_name(card))
    rule = find_name(text.strip(), draft.rules)
    advice = f"Did you mean 'rules.{rule}'?" if rule else f"Write {_EXAMPLES}."
    raise InputError(f"{quoted(text)} is not a path. {advice}")


def _split(text: str, is_owner: Callable[[str], bool], is_part: Callable[[str], object]) -> tuple[str, str]:
    """At the dot that leaves the most names known, since both sides may hold dots."""
    dots = [found.start() for found in re.finditer(r"\.", text)][:_MOST_DOTS] or [len(text)]
    splits = [(text[:dot].strip(), text[dot + 1 :].strip()) for dot in dots]
    return max(splits, key=lambda split: (is_owner(split[0]), bool(is_part(split[1]))))


def card_path(draft: Draft, name: str, field: str) -> InputPath:
    card = draft.pool[name]
    if found := re.fullmatch(r"abilities\.\s*([0-9]{1,9})", field.strip().lower()):
        count = len(ability_numbers(card))
        if not 1 <= int(found[1]) <= count:
            choice = f"choose from 1 to {count}" if count else "they have none"
            raise InputError(f"the abilities of {quoted(name)} have no number {found[1]}: {choice}")
        return InputPath("cards", name, "abilities", int(found[1]))
    return InputPath("cards", name, field_name(draft, name, card.type, field))


def field_name(draft: Draft, name: str, type_name: str, field: str) -> str:
    """By its name, the designer's header for it or a synonym. "Cost" is whichever field prices the card."""
    kind = draft.spec.card_type(type_name) if type_name else CardType("", "", ())
    fields = [column.name for column in kind.fields]
    if field in fields:
        return field
    headed = draft.headers.get(fold(field), ())
    # Abilities and lists may come from several columns, so one header does not stand for all of them.
    single = ["text", *(column.name for column in kind.fields if column.kind != "list")]
    if len(own := set(headed).intersection(single)) == 1 and fold(field) not in COMMON_FIELDS:
        return own.pop()
    use = headers_of(draft.spec).uses((field,), type_name, {}).get(0)
    if use.field == "name" if use else "name" in headed:
        raise InputError(f"a change cannot rename {quoted(name)}: rename it in the pool and the decks")
    if use and not use.member and (use.field in fields or use.field not in (PRINTING, SUBTITLE)):
        return use.field
    if kind.cost and squash(field) in COSTS:
        return kind.cost
    known = [*fields, "abilities", "text"]
    read_as = (f"That column is read as '{one}': write that." for one in headed if one in (*known, "type"))
    raise InputError(
        f"{quoted(name)} has no field {quoted(field)}. {next(read_as, suggestion(field, known))}"
    )


def parse_values(text: str) -> list[int | str]:
    """`1..9`, `1..9:2` or `a,b,c`, and ranges may stand in a list. Whole numbers come as numbers."""
    values: list[int | str] = []
    for item in (piece.strip() for piece in re.findall(r'(?:"[^"]*"|[^,])+', text)):
        if found := re.fullmatch(r"([-+]?[0-9]{1,9}) *\.\. *([-+]?[0-9]{1,9})(?: *: *([0-9]{1,9}))?", item):
            first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
            if not step:
                raise InputError(f"the step of {quoted(item)} is 0: write 1 or more")
            direction = 1 if first <= last else -1
            values.extend(range(first, last + direction, step * direction)[: MOST_VALUES + 1])
        elif re.match(r"[-+]?[0-9.]*\.\.(?![/\\])", item):
            raise InputError(f"{quoted(item)} is not a range: write whole numbers, as in 1..9 or 1..9:2")
        elif item:
            values.append(int(item) if re.fullmatch(r"[-+]?[0-9]{1,9}", item) else item)
        if len(values) > MOST_VALUES:
            raise InputError(
                f"{quoted(text)} has more than the limit of {MOST_VALUES:,} values: take a larger step"
            )
    if not values:
        raise InputError("there are no values: write a range such as 1..9:2, or a list such as a,b,c")
    return list(dict.fromkeys(values))


def owner_of(path: str, names: Iterable[str]) -> tuple[str, str]:
    """The card or deck of a path that is spelt right, and the rest of it. A name may itself hold dots."""
    rest = path.partition(".")[2]
    owner = max((name for name in names if f"{rest}.".startswith(f"{name}.")), key=len)
    return owner, rest[len(owner) + 1 :]
