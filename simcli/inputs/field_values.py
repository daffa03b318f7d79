"""The value of one field of a card, from what a cell or key holds."""

from __future__ import annotations

import re
from collections.abc import Mapping

from simcli.inputs.coloured_costs import split_cost
from simcli.inputs.errors import quoted, suggestion
from simcli.inputs.limits import LONGEST_NAME, MOST_VALUES
from simcli.inputs.names import fold, labels, squash, tidy
from simcli.inputs.values import BadValue, as_text, flag, is_blank, whole_number
from simcli.kernel.cards import Value
from simcli.kernel.fields import Field

NO_ITEMS = labels("none, nessuna, nessuno, brak, nenhuma, nenhum")
_LIST_SEPARATOR = re.compile(r"[,;|/\n]")
_JOINING_WORDS = frozenset(("and", "&", "+", "e", "i"))


class OwnWord(BadValue):
    def __init__(self, column: Field, word: str) -> None:
        super().__init__(f"{quoted(word)} is not one of its values. {suggestion(word, column.choices)}")
        self.word = word


def field_value(column: Field, value: object) -> Value:
    if is_blank(value):
        if column.required or not column.may_be_blank:
            wanted = {"number": "a whole number", "flag": "yes or no"}.get(column.kind, "a value")
            choices = f" ({', '.join(column.choices)})" if column.choices else ""
            raise BadValue(f"found a blank, and {wanted} is needed{choices}")
        return column.default
    if column.kind == "number":
        word = find_choice(column, value) if column.choices and isinstance(value, str) else None
        return word or whole_number(value, column.low, column.high)
    if column.kind == "flag":
        return flag(value)
    if column.kind == "text":
        return _choice(column, tidy(as_text(value)))
    return _list_value(column, value) or column.default


def find_choice(column: Field, text: str) -> str | None:
    # A number keeps its sign and its point, which squashing would drop.
    number = re.fullmatch(r"([-+]?[0-9]+(?:[.,][0-9]*[1-9])?)(?:[.,]0+)?", text)
    wanted = number[1] if number else squash(text)
    for choice, spellings in column.choices.items():
        if wanted == squash(choice) or any(wanted == squash(spelling) for spelling in spellings):
            return choice
    return None


def _choice(column: Field, text: str) -> str:
    if len(text) > LONGEST_NAME:
        raise BadValue(f"found {len(text):,} characters, and the limit is {LONGEST_NAME}")
    choice = find_choice(column, text)
    if choice is None and column.choices and not column.open:
        raise OwnWord(column, text)
    return text if choice is None else choice


def _list_value(column: Field, value: object) -> tuple[str, ...]:
    written = list_items(column, value)
    if len(written) > MOST_VALUES:
        raise BadValue(f"found {len(written):,} values, and the limit is {MOST_VALUES:,}")
    items = [_choice(column, item) for item in written]
    if column.names_cards or column.is_in_cost:
        return tuple(items)
    distinct = list({fold(item): item for item in items}.values())
    if column.choices and not column.open:
        return tuple(choice for choice in column.choices if choice in distinct)
    return tuple(distinct)


def list_items(column: Field, value: object) -> list[str]:
    """A list's items stay whole; one cell is split."""
    if isinstance(value, Mapping):
        return [tidy(str(key)) for key, marked in value.items() if not is_blank(marked) and flag(marked)]
    if isinstance(value, list | tuple):
        return [tidy(as_text(item)) for item in value if not is_blank(item)]
    text = as_text(value).strip()
    if squash(text[:LONGEST_NAME]) in NO_ITEMS and not find_choice(column, text):
        return []
    if column.is_in_cost and (cost := split_cost(text)) and not text.strip("{")[0].isdigit():
        return cost[1]
    # Card names hold commas, so a list of them is split at commas only once the pool is known.
    pieces = re.split(r"[;|\n]", text) if column.names_cards else _LIST_SEPARATOR.split(text.strip("[]"))
    items = []
    for piece in (tidy(piece) for piece in pieces if not is_blank(piece)):
        parts = [word for word in piece.replace("+", " ").split() if word.lower() not in _JOINING_WORDS]
        spaced = len(parts) > 1 and not find_choice(column, piece)
        items.extend(parts if spaced and all(find_choice(column, part) for part in parts) else [piece])
    return items
