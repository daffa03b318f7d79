"""The keys of a scenario that name files and say how to read them."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from simcli.inputs.card_values import find_type
from simcli.inputs.cards.headers import headers_of
from simcli.inputs.cells import place
from simcli.inputs.errors import Fault, quoted, suggestion
from simcli.inputs.field_values import find_choice
from simcli.inputs.files import Source, check_encoding
from simcli.inputs.names import fold, tidy
from simcli.inputs.scenario.settings import Section
from simcli.inputs.values import BadValue, as_list, as_text, is_blank
from simcli.kernel.spec import GameSpec

OwnWords = Mapping[str, Mapping[str, str]]


def read_sources(spec: GameSpec, scenario: Section, key: str, base: Source) -> Iterator[Source]:
    """The entries of `cards` or `decks`."""
    node = scenario.values[key]
    if key == "decks" and isinstance(node, Mapping) and "path" not in node:
        node = [{"name": name, "path": path} for name, path in node.items()]
    keys = ("path", "encoding", *(("type", "columns", "values") if key == "cards" else ("name",)))
    for item in as_list(node):
        written = item if isinstance(item, Mapping) else {"path": item}
        path = written.get("path")
        where = place(scenario.label, item, path, node)
        if not isinstance(path, str) or is_blank(path):
            message = (
                f"each entry of '{key}' must be the path of a file or a folder, as in {key}: [my_{key}.csv]"
            )
            scenario.findings.errors.append(Fault(message, where, "source"))
            continue
        entry = Section(written, scenario.label, scenario.findings, keys, f"an entry of '{key}'")
        path = os.path.expanduser(path.strip().replace("\0", ""))
        yield replace(
            with_options(spec, entry, base),
            path=base.path / (path if os.path.exists(base.path / path) else Path(path.replace("\\", "/"))),
            where=where,
            type=entry.read("type", lambda word: _card_type(spec, word), ""),
            name=entry.read("name", lambda name: tidy(as_text(name)), ""),
        )


def with_options(spec: GameSpec, keys: Section, base: Source) -> Source:
    """Adds what a scenario says for all its files, or an entry for its own."""
    own: OwnWords = keys.read("values", lambda node: _own_words(spec, node), {})
    return replace(
        base,
        encoding=keys.read("encoding", lambda name: check_encoding(as_text(name), ""), base.encoding),
        columns={**base.columns, **keys.read("columns", lambda node: _column_map(spec, node), {})},
        values={name: {**base.values.get(name, {}), **own.get(name, {})} for name in (*base.values, *own)},
    )


def _card_type(spec: GameSpec, word: object) -> str:
    if (found := find_type(spec, as_text(word))) is None:
        advice = suggestion(as_text(word), (kind.name for kind in spec.card_types))
        raise BadValue(f"{quoted(as_text(word))} is not a card type. {advice}")
    return found.name


def _column_map(spec: GameSpec, node: object) -> dict[str, object]:
    """A list gives the fields by position."""
    if isinstance(node, list):
        node = {str(position): name for position, name in enumerate(node, 1)}
    if not isinstance(node, Mapping):
        raise BadValue("a mapping is needed, as in {Your header: name}")
    headers_of(spec).check_map(node, "")
    return dict(node)


def _own_words(spec: GameSpec, node: object) -> OwnWords:
    """`field: {word: meaning}`, or `word: meaning` for a type or one of a field's fixed values."""
    if not isinstance(node, Mapping):
        raise BadValue("a mapping is needed, as in {type: {Your word: the game's}}")
    known = headers_of(spec)
    fields = [field for kind in spec.card_types for field in kind.fields]
    names = [name for name in known.fields if name not in ("name", "text")]
    found: dict[str, dict[str, str]] = {}
    for key, value in node.items():
        if isinstance(value, Mapping):
            meanings = [known.target(key), *(known.field_of(key, kind.name) for kind in spec.card_types)]
            owners, pairs = [name for name in meanings if name in names][:1], value
            problem = f"{quoted(key)} is not a field. {suggestion(key, names)}"
        else:
            owners = ["type"] if find_type(spec, as_text(value)) else []
            owners, pairs = (
                owners or [one.name for one in fields if find_choice(one, as_text(value))],
                {key: value},
            )
            problem = f"put {quoted(key)} under its field, as in {{type: {{Your word: the game's}}}}"
        if not owners:
            raise BadValue(problem)
        for name in map(str, owners):
            for word, meant in pairs.items():
                text = _card_type(spec, meant) if name == "type" else "; ".join(map(as_text, as_list(meant)))
                found.setdefault(name, {})[fold(word)] = text
    return found
