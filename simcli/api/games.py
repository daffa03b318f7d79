"""games: what can I play?"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from simcli.analysis.frames import pd
from simcli.analysis.result import Result
from simcli.analysis.wording import counted
from simcli.inputs.scenario.settings import find_game
from simcli.kernel.fields import Field, Parameter
from simcli.kernel.registry import game_names, load_game
from simcli.kernel.spec import GameSpec

_WORD_KINDS = {"quantities": "quantity"}
_WORD_COLUMNS = ["kind", "pattern", "about", "example", "types"]


def games(game: str | None = None) -> Result:
    """Lists the installed games (table: games), or all that one game's files may say.

    Tables for one game: fields, types, parameters, words, rulings.
    """
    if game is None:
        rows = [
            {"game": spec.name, "title": spec.title, "summary": spec.summary, "credit": spec.credit}
            for spec in map(load_game, game_names())
        ]
        summary = f"simcli plays {counted(len(rows), 'game')}."
        return Result(command="games", summary=(summary,), tables={"games": pd.DataFrame(rows)})
    spec = find_game(game)
    types = [
        {"type": kind.name, "zone": kind.zone or None, "synonyms": kind.synonyms} for kind in spec.card_types
    ]
    tables = {
        "fields": pd.DataFrame(list(_fields(spec)), dtype=object),
        "types": pd.DataFrame(types),
        "parameters": pd.DataFrame(list(map(_parameter, spec.parameters)), dtype=object),
        "words": pd.DataFrame(list(_words(spec)), columns=_WORD_COLUMNS),
        "rulings": pd.DataFrame(list(spec.rulings), columns=["rule", "ruling"]),
    }
    summary = f"{spec.title}: {spec.summary}"
    return Result(
        command="games",
        summary=(summary, spec.credit),
        tables=tables,
        game=spec.name,
        rules=spec.default_rules(),
    )


def _fields(spec: GameSpec) -> Iterator[dict[str, Any]]:
    """A field that several types share is one row."""
    shared: list[tuple[Field, list[str]]] = []
    for kind in spec.card_types:
        for column in kind.fields:
            types = next((types for other, types in shared if other == column), None)
            if types is None:
                shared.append((column, [kind.name]))
            else:
                types.append(kind.name)
    names = tuple(kind.name for kind in spec.card_types)
    able = [kind.name for kind in spec.card_types if kind.has_abilities]
    examples = [word.example for word in (*spec.vocabulary.actions, *spec.vocabulary.keywords)]
    first = [
        (Field("name", "text", "What decks and abilities call the card.", "Old Guard", required=True), names),
        (
            Field(
                "type",
                "text",
                "Without it, the file's name decides.",
                names[0],
                choices=dict.fromkeys(names, ()),
            ),
            names,
        ),
    ]
    last = [(Field("text", "text", spec.about_text, "It never sleeps."), list(names))]
    if able and examples:
        last.insert(0, (Field("abilities", "list", "What the card does, or none.", (examples[0],)), able))
    for column, owners in (*first, *shared, *last):
        yield {
            "field": column.name,
            "types": tuple(owners),
            "kind": column.kind,
            "required": column.required,
            "default": column.default,
            "values": _field_values(column),
            "example": column.example,
            "about": column.about,
            "synonyms": column.synonyms,
        }


def _field_values(column: Field) -> str:
    if column.kind == "number":
        return f"{column.low} to {column.high}"
    if column.kind == "flag":
        return "yes, no"
    if column.names_cards:
        return "card names"
    return ", ".join([*column.choices, *(["or any other"] if column.open and column.choices else [])])


def _parameter(parameter: Parameter) -> dict[str, Any]:
    if isinstance(parameter.default, bool):
        values = "yes, no"
    elif parameter.choices:
        values = ", ".join(map(str, parameter.choices))
    else:
        values = f"{parameter.low} to {parameter.high}" if isinstance(parameter.default, int) else "any text"
    return {
        "parameter": parameter.name,
        "default": parameter.default,
        "values": values,
        "rule": parameter.rule or None,
        "ruling": parameter.ruling,
        "about": parameter.about,
    }


def _words(spec: GameSpec) -> Iterator[tuple[object, ...]]:
    for kinds, words in spec.vocabulary.by_kind().items():
        for word in words:
            yield _WORD_KINDS.get(kinds, kinds[:-1]), word.pattern, word.about, word.example, word.types
