"""Costs that name colours, such as `2RR` or `{2}{R}{R}`: 4 in all, of which two are R."""

from __future__ import annotations

import re

# X is no colour.
_COST = re.compile(r"\{?([0-9]{1,6})?\}? ?((?:\{?[A-WYZ]\}? ?){1,20})")
_PLACEHOLDERS = ("TBD", "TBA", "TODO", "FREE", "NA", "NONE")


def split_cost(value: object) -> tuple[int, list[str]] | None:
    """The whole cost and a letter for each coloured mana, if it is written so."""
    text = value.strip() if isinstance(value, str) else ""
    if text in _PLACEHOLDERS or not (found := _COST.fullmatch(text)):
        return None
    letters = re.findall("[A-Z]", found[2])
    return int(found[1] or 0) + len(letters), letters


def with_total(written: str, total: int) -> str | None:
    """The same colours at another cost, if that can hold them."""
    _, letters = split_cost(written) or (0, [])
    parts = [str(total - len(letters))] * (total > len(letters)) + letters
    text = "".join(f"{{{part}}}" if "{" in written else part for part in parts)
    return text if total >= len(letters) else None
