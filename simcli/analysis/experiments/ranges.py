"""Reads the values of `--vary PATH=1..9:2` or `PATH=a,b,c`."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterable, Iterator

from simcli.inputs.errors import InputError, quoted
from simcli.kernel.fields import RuleValue

MOST_SETTINGS = 400
_NUMBER = r"[-+]?[0-9]{1,9}"
_RANGE = re.compile(rf"({_NUMBER})\s*\.\.\s*({_NUMBER})(?:\s*:\s*({_NUMBER}))?")
_FORMS = "PATH=1..9, PATH=1..9:2 or PATH=a,b,c"


def read_range(text: str) -> tuple[str, list[RuleValue]]:
    path, _, values = (part.strip() for part in text.partition("="))
    if not path or not values or "\n" in values or "\r" in values:
        raise InputError(f"--vary: found {quoted(text)}, and {_FORMS} would do")
    return path, values_of(path, next(csv.reader([values], skipinitialspace=True)))


def values_of(path: str, items: Iterable[object]) -> list[RuleValue]:
    """In the order given, without repeats."""
    values = {repr(value): value for item in items for value in _expanded(path, str(item).strip())}
    if not values:
        raise InputError(f"--vary {path}: found no values, and {_FORMS} would do")
    return list(values.values())


def _expanded(path: str, item: str) -> Iterator[RuleValue]:
    if found := _RANGE.fullmatch(item):
        first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
        if first > last or step < 1:
            raise InputError(
                f"--vary {path}: found {quoted(item)}. A range goes up, in steps of 1 or more, such as 1..9:2"
            )
        numbers = range(first, last + 1, step)
        if len(numbers) > MOST_SETTINGS:
            raise InputError(
                f"--vary {path}: {item} is {len(numbers):,} values, and the most is {MOST_SETTINGS}. "
                "Give a step, as in 0..1000:50"
            )
        yield from numbers
    elif not item or re.search(r"\d\s*\.\.|\.\.\s*\d", item):
        raise InputError(f"--vary {path}: found {quoted(item)}, and {_FORMS} would do, with whole numbers")
    elif re.fullmatch(_NUMBER, item):
        yield int(item)
    else:
        yield {"true": True, "false": False}.get(item.lower(), item)
