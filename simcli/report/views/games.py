"""The installed games, or one game's fields, parameters and ability words."""

from __future__ import annotations

import re
from collections.abc import Hashable, Iterator
from typing import Any

from simcli.analysis.result import Result
from simcli.report.blocks import Block, Grid, Paragraph


def blocks(result: Result) -> Iterator[Block]:
    if result.game is None:
        rows = result["games"].to_dict("records")
        yield Grid(
            "", ["game", "what it is"], [[row["game"], f"{row['summary']} {row['credit']}"] for row in rows]
        )
        yield Paragraph("See a game's card fields, rules and ability words, or copy its starter cards:")
        yield Paragraph(f"simcli games {rows[0]['game']}", "command")
        yield Paragraph(f"simcli init {rows[0]['game']}", "command")
        return
    types = result["types"].fillna("none").to_dict("records")
    yield Grid("Card types", ["type", "deck zone"], [[row["type"], row["zone"]] for row in types])
    yield Grid(
        "Card fields",
        ["field", "types", "example", "meaning"],
        [
            [
                row["field"],
                "all" if len(row["types"]) == len(types) else _text(row["types"]),
                _text(row["example"]),
                _field_meaning(row),
            ]
            for row in result["fields"].to_dict("records")
        ],
        "--table fields also lists the other headers that each field is known by.",
    )
    yield Grid(
        "Rule parameters",
        ["parameter", "default", "values", "meaning"],
        [
            [row["parameter"], _text(row["default"]), row["values"], row["about"] + " *" * row["ruling"]]
            for row in result["parameters"].to_dict("records")
        ],
        "Change one with --set rules.NAME=VALUE. * The rulebook leaves this open, and the default is ours.",
    )
    for kind, words in result["words"].groupby("kind", sort=False):
        yield Grid(
            f"Ability words: {re.sub('y$', 'ie', str(kind))}s",
            ["word", "meaning", "example"],
            [
                [
                    _readable(row["pattern"]),
                    row["about"] + (f" Only on: {_text(row['types'])}." if row["types"] else ""),
                    row["example"],
                ]
                for row in words.to_dict("records")
            ],
        )


def _text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return ", ".join(value) if isinstance(value, tuple) else str(value)


def _field_meaning(row: dict[Hashable, Any]) -> str:
    parts = [row["about"]]
    if row["values"] and row["kind"] in ("text", "list"):
        parts.append(f"Values: {row['values']}.")
    if row["required"]:
        parts.append("Required.")
    elif row["default"] not in (None, ()):
        parts.append(f"Default: {_text(row['default'])}.")
    return " ".join(parts)


def _readable(pattern: str) -> str:
    """`give {selector} {amount:signed} {stat:a|b}` becomes `give SELECTOR +AMOUNT a|b`."""

    def slot(found: re.Match[str]) -> str:
        kind = found[1].rpartition(":")[2]
        shown = {"number": "N", "signed": "+AMOUNT", "card": '"Card"', "text": '"Text"'}
        return shown.get(kind, kind.upper() if kind in ("amount", "selector") else kind)

    return re.sub(r"\{([^}]*)\}", slot, pattern)
