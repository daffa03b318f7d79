"""YAML and JSON as plain lists, mappings and text that remember their lines.

No scalar is interpreted here, so that `No` and `007` stay names, and no tag can construct an object.
"""

from __future__ import annotations

import json
import json.decoder
import json.scanner
import re
from collections.abc import Iterator, Mapping
from typing import Any

import yaml

from simcli.inputs.errors import Fault, InputError, quoted
from simcli.inputs.limits import DEEPEST_NESTING, MOST_ALIASED_VALUES, MOST_DOCUMENT_VALUES

FORMAT = 1
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"lists and mappings may nest {DEEPEST_NESTING} deep at most"


class Text(str):
    line = 0
    # An unquoted `null` or `~`.
    is_null = False


class Items(list[Any]):
    line = 0


class Entries(dict[str, Any]):
    line = 0


def place(source: str, *nodes: object) -> str:
    """The file, with the line of the first of these nodes that knows its own."""
    line = next((line for node in nodes if (line := getattr(node, "line", 0))), 0)
    return f"{source}:{line}" if line else source


def read_document(text: str, source: str) -> object:
    return (
        read_json(text, source) if source.lower().endswith((".json", ".jsonl")) else read_yaml(text, source)
    )


def without_format(document: object, source: str) -> object:
    """The document without its optional `format` key, which must be one that this version reads."""
    if not isinstance(document, Mapping) or isinstance(document.get("format", {}), Mapping):
        return document
    found = str(document["format"]).strip()
    if found != str(FORMAT):
        newer = re.fullmatch(r"[1-9][0-9]*(\.[0-9]+)?", found)
        advice = "upgrade simcli to read this file" if newer else f"write 'format: {FORMAT}' or leave it out"
        message = f"this is format {quoted(found)}, and this simcli reads format {FORMAT}: {advice}"
        raise InputError(Fault(message, place(source, document["format"])))
    rest = Entries((key, value) for key, value in document.items() if key != "format")
    rest.line = getattr(document, "line", 0)
    return rest


def _check_size(text: str, source: str) -> None:
    if max(text.count("\n"), text.count(",")) > MOST_DOCUMENT_VALUES:
        message = f"this file has more than the limit of {MOST_DOCUMENT_VALUES:,} lines or values: split it"
        raise InputError(Fault(message, source, "limit"))


def _unpasted(text: str) -> str:
    """Without the code fence and the no-break spaces that copying from a web page brings."""
    if text.lstrip().startswith("```"):
        text = re.sub(r"(?m)^```\w* *$", "", text)
    return text.replace("\u00a0", " ")


def read_yaml(text: str, source: str) -> object:
    _check_size(text, source)
    text = _unpasted(text)
    builder = _YamlBuilder(yaml.parse(text, _LOADER), source)
    try:
        return builder.document()
    except yaml.MarkedYAMLError as error:
        raise InputError(*builder.faults, _syntax_fault(error, text, source)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(max(0, int(error.character)))))) + 1
        raise InputError(Fault("found a control character: remove it", f"{source}:{line}")) from None
    except UnicodeError:
        raise InputError(Fault("found an escape that is no character: remove it", source)) from None


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, source: str) -> Fault:
    lines = text.split("\n")
    mark = error.context_mark if "quoted" in (error.context or "") else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    if re.match(r" *\t", lines[number]):
        message = "this line is indented with a tab, which YAML forbids: indent with spaces"
    elif "depth" in str(error.problem):
        message = _TOO_DEEP
    elif misaligned := _misaligned(lines[: number + 1]):
        message = misaligned
    else:
        message = (
            f"cannot read {quoted(lines[number].strip())} as YAML ({error.problem}): check the indentation, "
            "and put 'single quotes' around a value that holds a colon or starts with a sign"
        )
    return Fault(message, f"{source}:{number + 1}")


def _misaligned(lines: list[str]) -> str:
    """What to say if the last line is a key out of line with the one above, as removing a `#` leaves it."""
    written = [(number, line) for number, line in enumerate(lines, 1) if line.strip()[:1] not in ("", "#")]
    if len(written) < 2 or written[-1][0] != len(lines):
        return ""
    (number, above), (_, last) = written[-2:]
    settled, key = re.match(r"( *)\w+: +(\w|\[[^][]*\])", above), re.match(r"( *)\w+:", last)
    if not settled or not key:
        return ""
    wanted, found = len(settled[1]), len(key[1])
    if found <= wanted and any(len(line) - len(line.lstrip(" -")) == found for _, line in written[:-1]):
        return ""
    return f"this line is indented by {found} and line {number} by {wanted}: line them up with spaces"


class _YamlBuilder:
    """Builds from the parser's events, so that a limit stops the reading as soon as it is passed."""

    def __init__(self, events: Iterator[Any], source: str) -> None:
        self.faults: list[Fault] = []
        self._events = events
        self._source = source
        # Each anchor's value, and how many values and levels it stands for.
        self._anchors: dict[str, tuple[object, int, int]] = {}
        self._values = 0
        self._aliased = 0
        self._deepest = 0

    def document(self) -> object:
        found = [self._node(event, 0) for event in self._events if isinstance(event, yaml.NodeEvent)]
        found = [document for document in found if document != ""]
        if len(found) > 1:
            message = "a second YAML document starts here: remove the '---' above it"
            self.faults.append(Fault(message, place(self._source, found[1])))
        if self.faults:
            raise InputError(*self.faults)
        return found[0] if found else None

    def _refuse(self, message: str, event: Any, code: str = "input") -> InputError:
        return InputError(Fault(message, f"{self._source}:{event.start_mark.line + 1}", code))

    def _node(self, event: Any, depth: int) -> object:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, depth)
        if depth > DEEPEST_NESTING:
            raise self._refuse(_TOO_DEEP, event)
        if event.tag and not re.fullmatch(
            r"!|tag:yaml.org,2002:(str|int|float|bool|null|seq|map)", event.tag
        ):
            raise self._refuse(
                f"the tag {quoted(event.tag)} is not read: remove it or quote the value", event
            )
        values_before, deepest_before = self._values, self._deepest
        self._values += 1
        self._deepest = depth
        node: Text | Items | Entries
        if isinstance(event, yaml.ScalarEvent):
            node = Text(event.value)
            self._values += len(node) // 100
            if not event.style and node in ("~", "null", "Null", "NULL"):
                node.is_null = True
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Items(self._children(depth))
        else:
            node = self._mapping(depth)
        node.line = event.start_mark.line + 1
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - values_before, self._deepest - depth)
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _alias(self, event: Any, depth: int) -> object:
        if event.anchor not in self._anchors:
            raise self._refuse(
                f"'*{event.anchor}' names no earlier '&' anchor: put the value in quotes", event
            )
        node, size, levels = self._anchors[event.anchor]
        self._values += size
        self._aliased += size
        self._deepest = max(self._deepest, depth + levels)
        if self._aliased > MOST_ALIASED_VALUES:
            raise self._refuse(
                f"YAML aliases repeat more than the limit of {MOST_ALIASED_VALUES:,} values", event, "limit"
            )
        if depth + levels > DEEPEST_NESTING:
            raise self._refuse(_TOO_DEEP, event)
        return node

    def _children(self, depth: int) -> Iterator[object]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield self._node(event, depth + 1)

    def _mapping(self, depth: int) -> Entries:
        entries = Entries()
        merged: list[Entries] = []
        children = self._children(depth)
        for key, value in zip(children, children, strict=True):
            sources: list[Any] = value if isinstance(value, list) else [value]
            if not isinstance(key, str):
                self.faults.append(Fault("a key must be text: put it in quotes", place(self._source, key)))
            elif key == "<<" and all(isinstance(item, Entries) for item in sources):
                merged.extend(sources)
            elif key in entries:
                message = f"the key {quoted(key)} is here twice: keep one"
                self.faults.append(Fault(message, place(self._source, key)))
            else:
                entries[key] = value
        for defaults in merged:
            for name, value in defaults.items():
                entries.setdefault(name, value)
        return entries


def read_json(text: str, source: str) -> object:
    """One value, or several in a row (JSON Lines) as a list."""
    _check_size(text, source)
    text = re.sub(r"(?m)^[ \t]{0,40}//.*", "", _unpasted(text))
    decoder = _JsonDecoder(text, source)
    found = Items()
    position = 0
    try:
        while start := re.compile(r"\S").search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            found.append(value)
    except json.JSONDecodeError as error:
        near = quoted(text[error.pos : error.pos + 30].split("\n")[0]) if error.pos < len(text) else "the end"
        has_last_comma = re.search(r",\s*[]}]$", text[max(0, error.pos - 200) : error.pos + 1])
        advice = "remove the comma after the last item" if has_last_comma else error.msg
        raise InputError(Fault(f"cannot read JSON at {near}: {advice}", f"{source}:{error.lineno}")) from None
    if decoder.faults:
        raise InputError(*decoder.faults)
    return found[0] if len(found) == 1 else found


class _JsonDecoder(json.JSONDecoder):
    """The library's Python scanner, which unlike its C one can be told to note where each object starts."""

    def __init__(self, text: str, source: str) -> None:
        super().__init__(
            parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=list, strict=False
        )
        self.faults: list[Fault] = []
        self._source = source
        self._text = text
        self._counted = 0
        self._line = 1
        self._depth = 0
        self.parse_object = self._object
        self.parse_array = self._array
        self.scan_once = json.scanner.py_make_scanner(self)  # type: ignore[attr-defined]

    def _enter(self, position: int) -> int:
        self._line += self._text.count("\n", self._counted, position)
        self._counted = position
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise InputError(Fault(_TOO_DEEP, f"{self._source}:{self._line}"))
        return self._line

    def _object(self, start: tuple[str, int], *rest: Any) -> tuple[Entries, int]:
        entries = Entries()
        entries.line = self._enter(start[1])
        pairs, end = json.decoder.JSONObject(start, *rest)  # type: ignore[attr-defined]
        for key, value in pairs:
            if key in entries:
                message = f"the key {quoted(key)} is here twice: keep one"
                self.faults.append(Fault(message, place(self._source, entries)))
            entries[key] = value
        self._depth -= 1
        return entries, end

    def _array(self, start: tuple[str, int], *rest: Any) -> tuple[Items, int]:
        items = Items()
        items.line = self._enter(start[1])
        values, end = json.decoder.JSONArray(start, *rest)  # type: ignore[attr-defined]
        items.extend(values)
        self._depth -= 1
        return items, end


def yaml_text(document: object) -> str:
    """Block style, with lists of plain values on one line."""
    return yaml.safe_dump(document, sort_keys=False, allow_unicode=True, width=100, default_flow_style=None)


def yaml_scalar(value: object) -> str:
    """A value on one line, as it would stand after a key or a dash."""
    style = '"' if isinstance(value, str) and not value.isprintable() else None
    written = yaml.safe_dump(
        [value], allow_unicode=True, width=10**9, default_flow_style=True, default_style=style
    )
    return written.strip()[1:-1]
