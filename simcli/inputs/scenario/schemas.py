"""JSON Schemas of a game's YAML files, for editors that complete and check as one types.

They describe the plainest way to write each file. The readers accept more.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from simcli.inputs.limits import LARGEST_DECK, MOST_GAMES
from simcli.inputs.rows.documents import FORMAT
from simcli.inputs.scenario.settings import PLAYERS
from simcli.kernel.fields import CardType, Field, Parameter
from simcli.kernel.spec import GameSpec

Schema = dict[str, Any]

_TEXT: Schema = {"type": "string"}
_LABEL: Schema = {"type": ["string", "number", "boolean"]}
_FORMAT: Schema = {"const": FORMAT}


def _mapping(properties: Schema, *required: str) -> Schema:
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


def _by_name(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


def _list(items: Schema, **more: int) -> Schema:
    return {"type": "array", "items": items, **more}


def _either(*options: Schema) -> Schema:
    return {"anyOf": list(options)}


def _whole(low: int, high: int) -> Schema:
    return {"type": "integer", "minimum": low, "maximum": high}


def _or_blank(schema: Schema) -> Schema:
    return _either(schema, {"type": "null"})


def _field(column: Field) -> Schema:
    choices = {"enum": list(column.choices)}
    one = _LABEL if not column.choices else _either(choices, _TEXT) if column.open else choices
    whole = _whole(column.low, column.high)
    value = {
        "number": _either(whole, choices) if column.choices else whole,
        "flag": {"type": "boolean"},
        "text": one,
        "list": _either(_list(one), _TEXT),
    }[column.kind]
    return {"description": column.about, **(value if column.required else _or_blank(value))}


def _fields(spec: GameSpec, kind: CardType) -> Schema:
    fields = {column.name: _field(column) for column in kind.fields}
    fields["text"] = {"description": spec.about_text, **_or_blank(_TEXT)}
    if kind.has_abilities:
        one = _either(_TEXT, _by_name(_TEXT))
        about = "What the card does, in the ability language, or none."
        fields["abilities"] = {"description": about, **_or_blank(_either(_list(one), _TEXT))}
    return fields


def _types(spec: GameSpec) -> Schema:
    return {"enum": [kind.name for kind in spec.card_types]}


def _pool(spec: GameSpec) -> Schema:
    by_type = [
        {
            "if": {"properties": {"type": {"const": kind.name}}, "required": ["type"]},
            "then": _mapping(
                {"name": _LABEL, "type": _TEXT, **_fields(spec, kind)},
                *(column.name for column in kind.fields if column.required),
            ),
        }
        for kind in spec.card_types
    ]
    card = {"type": "object", "properties": {"name": _LABEL, "type": _types(spec)}, "required": ["name"]}
    return _mapping({"format": _FORMAT, "cards": _list({**card, "allOf": by_type})}, "cards")


def _deck(spec: GameSpec) -> Schema:
    lines = _or_blank(_either(_list(_TEXT), _TEXT, _by_name(_whole(0, LARGEST_DECK))))
    return _mapping({"format": _FORMAT, **{zone.name: lines for zone in spec.zones}, "sideboard": lines})


def _rule(parameter: Parameter) -> Schema:
    if parameter.choices:
        value: Schema = {"enum": list(parameter.choices)}
    elif isinstance(parameter.default, bool):
        value = {"type": "boolean"}
    else:
        value = _whole(parameter.low, parameter.high) if isinstance(parameter.default, int) else _TEXT
    return {"description": parameter.about, "default": parameter.default, **value}


def _rules(spec: GameSpec) -> Schema:
    return _or_blank(_mapping({parameter.name: _rule(parameter) for parameter in spec.parameters}))


def _scenario(spec: GameSpec) -> Schema:
    def paths(**more: Schema) -> Schema:
        one = _either(_TEXT, _mapping({"path": _TEXT, "encoding": _TEXT, **more}, "path"))
        return _either(one, _list(one))

    share = {"type": "number", "minimum": 0, "maximum": 1}
    band = _or_blank(_list(share, minItems=2, maxItems=2))
    targets = {
        **dict.fromkeys(("deck_win_rate", "matchup_win_rate", "first_player"), band),
        "length": _or_blank(_list({"type": "number"}, minItems=2, maxItems=2)),
        **dict.fromkeys(("draws", "unfinished"), _or_blank(share)),
    }
    player = _either({"enum": list(PLAYERS)}, {"type": "string", "pattern": "^search:[0-9]+$"})
    columns = _either(_by_name(_LABEL), _list(_TEXT))
    values = _by_name(_either(_LABEL, _by_name(_LABEL)))
    tune = {
        "lock": _list(_TEXT),
        "ranges": _by_name(_either(_TEXT, _list(_LABEL))),
        **dict.fromkeys(("max_edits", "budget"), _whole(1, MOST_GAMES)),
    }
    keys = {
        "format": _FORMAT,
        "game": {"const": spec.name},
        "cards": paths(type=_types(spec), columns=columns, values=values),
        "decks": _either(paths(name=_TEXT), _by_name(_TEXT)),
        "rules": _rules(spec),
        "player": _either(player, _by_name(player)),
        "games": _whole(1, MOST_GAMES),
        "seed": {"type": "integer", "minimum": 0},
        "first": _either({"enum": ["rules", "fair"]}, _TEXT),
        "targets": _mapping(targets),
        "columns": columns,
        "values": values,
        "encoding": _TEXT,
        "allow_unmodelled": {"type": "boolean"},
        "tune": _mapping(tune),
        "title": _LABEL,
    }
    return _mapping(keys, "game")


def _patch(spec: GameSpec) -> Schema:
    fields = (_mapping({"type": {"const": kind.name}, **_fields(spec, kind)}) for kind in spec.card_types)
    cards = _by_name(_either({"const": "remove"}, *fields))
    decks = _by_name(_either(_by_name(_whole(0, LARGEST_DECK)), _list(_TEXT), _TEXT))
    return _mapping({"format": _FORMAT, "rules": _rules(spec), "cards": cards, "decks": decks})


_SCHEMAS: dict[str, Callable[[GameSpec], Schema]] = {
    "pool": _pool,
    "deck": _deck,
    "scenario": _scenario,
    "patch": _patch,
}


def json_schema(spec: GameSpec, kind: str) -> Schema:
    """`kind` is "pool", "deck", "scenario" or "patch"."""
    head = {"$schema": "http://json-schema.org/draft-07/schema#", "title": f"A {kind} for {spec.title}"}
    return head | _SCHEMAS[kind](spec)
