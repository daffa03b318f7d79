"""Results for scripts: strict JSON, and CSV."""

from __future__ import annotations

import json
import re
from collections.abc import Hashable, Iterator
from itertools import takewhile
from pathlib import Path
from typing import Any

from simcli._version import VERSION
from simcli.analysis.frames import pd
from simcli.analysis.invocation import Invocation
from simcli.analysis.result import Finding, Result, table_named

SCHEMA = 1
_STRICT: dict[str, Any] = {"allow_nan": False, "default": lambda scalar: scalar.item()}
_ROWS_AT_ONCE = 5000
# What a spreadsheet would run as a formula. A signed number is only a number.
_FORMULA = re.compile(r"[=@\t\r]|[-+](?![\d.]+$)")


def json_text(result: Result, table: str | None = None) -> str:
    return "".join(json_parts(result, table))


def json_parts(result: Result, table: str | None = None) -> Iterator[str]:
    tables = result.tables if table is None else {table: table_named(result, table)}
    document = {
        "schema": SCHEMA,
        "version": VERSION,
        "command": result.command,
        "game": result.game,
        "seed": result.seed,
        "players": result.players,
        "rules": result.rules,
        "inputs_hash": result.inputs_hash,
        "unmodelled": result.unmodelled,
        "summary": result.summary,
        "findings": [
            _finding(finding, Invocation(decks=result.invocation.decks)) for finding in result.findings
        ],
    }
    # Tables go in a slice at a time, a row to a line: all at once, a big field's would take a gigabyte.
    yield json.dumps(document, indent=1, **_STRICT).removesuffix("\n}") + ',\n "tables": {'
    encode = json.JSONEncoder(**_STRICT).encode
    for place, (name, frame) in enumerate(tables.items()):
        yield f"{',' if place else ''}\n  {encode(name)}: ["
        for start in range(0, len(frame), _ROWS_AT_ONCE):
            rows = map(encode, _rows(frame.iloc[start : start + _ROWS_AT_ONCE]))
            yield (",\n   " if start else "\n   ") + ",\n   ".join(rows)
        yield "\n  ]"
    yield "\n }\n}\n"


def saved_players(path: Path) -> dict[str, str]:
    """Who played each deck, by a saved result.json. Its tables, which can be huge, are not read."""
    try:
        with path.open(encoding="utf-8") as lines:
            opening = "".join(takewhile(lambda line: not line.startswith(' "tables"'), lines)).rstrip()
        document = json.loads(opening[:-1] + "}")
        return {deck: str(player) for deck, player in document["players"].items()}
    except (OSError, ValueError, TypeError, KeyError, AttributeError):
        return {}


def _finding(finding: Finding, pathless: Invocation) -> dict[str, str | None]:
    return {
        "level": finding.level,
        "code": finding.code,
        "message": finding.message,
        "command": pathless.line(finding.closer) if finding.closer else None,
    }


def _rows(table: pd.DataFrame) -> list[dict[Hashable, Any]]:
    return table.astype(object).where(table.notna(), None).to_dict("records")


def _sheet_cell(value: Any) -> Any:
    if isinstance(value, list | tuple):
        value = "; ".join(map(str, value))
    return f"'{value}" if isinstance(value, str) and _FORMULA.match(value) else value


def csv_text(table: pd.DataFrame) -> str:
    safe = table.copy()
    for column in table.select_dtypes(exclude=["number", "bool"]):
        safe[column] = pd.Series(map(_sheet_cell, table[column]), index=table.index, dtype=object)
    return safe.to_csv(index=False, lineterminator="\n")
