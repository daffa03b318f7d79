"""YAML, JSON and XML as lists, mappings and text that know their places.

No scalar is interpreted here, so that `No` and `007` stay names, and no tag can construct an object.
"""

from __future__ import annotations

import json
import re
from collections import ChainMap
from collections.abc import Mapping
from typing import Any
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

import yaml

from simcli.inputs.cells import Entries, Items, KeyPath, Origin, Text, mark, place
from simcli.inputs.errors import Fault, InputError, quoted
from simcli.inputs.limits import DEEPEST_NESTING, MOST_ALIASED_VALUES, MOST_DOCUMENT_VALUES

FORMAT = 1
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_TOO_DEEP = f"lists and mappings may nest {DEEPEST_NESTING} deep at most"
_PLAIN_TAG = re.compile(r"!|tag:yaml.org,2002:(str|int|float|bool|null|seq|map)")


def document_form(file: str, text: str) -> str:
    """Gives "JSON", "YAML" or nothing, by the file's name or else by how it starts."""
    if file.lower().endswith((".yaml", ".yml")):
        return "YAML"
    return (
        "JSON" if file.lower().endswith((".json", ".jsonl")) or re.match(r'\s*(\[\s*)?\{\s*"', text) else ""
    )


def read_document(text: str, origin: Origin, form: str = "") -> object:
    if max(text.count("\n"), text.count(",")) > MOST_DOCUMENT_VALUES:
        message = f"this file has more than the limit of {MOST_DOCUMENT_VALUES:,} lines or values: split it"
        raise InputError(Fault(message, origin.file, "limit"))
    # Copying from a web page brings a code fence and no-break spaces.
    text = re.sub(r"(?m)^```\w* *$", "", text) if text.lstrip().startswith("```") else text
    is_json = form == "JSON" or origin.file.lower().endswith((".json", ".jsonl"))
    return (_read_json if is_json else _read_yaml)(text.replace("\u00a0", " "), origin)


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
    mark(document["format"])
    return {key: value for key, value in document.items() if key != "format"}


def _read_yaml(text: str, origin: Origin) -> object:
    try:
        _check_events(text, origin.file)
        found = [node for node in yaml.compose_all(text, _LOADER) if node.value != ""]
    except yaml.MarkedYAMLError as error:
        raise InputError(_syntax_fault(error, text, origin.file)) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, max(0, text.find(chr(max(0, int(error.character)))))) + 1
        raise InputError(Fault("found a control character: remove it", f"{origin.file}:{line}")) from None
    except UnicodeError:
        raise InputError(Fault("found an escape that is no character: remove it", origin.file)) from None
    if len(found) > 1:
        message = "a second YAML document starts here: remove the '---' above it"
        raise InputError(Fault(message, place("", _placed(found[1], origin))))
    return _placed(found[0], origin) if found else None


def _check_events(text: str, file: str) -> None:
    """Composing recurses without a limit, and forgets the tags and aliases that were written."""
    opened: list[tuple[str, int]] = []
    sizes: dict[str, int] = {}
    values = aliased = 0
    for event in yaml.parse(text, _LOADER):
        anchor, tag = getattr(event, "anchor", ""), getattr(event, "tag", "")
        before, values = values, values + 1 + len(getattr(event, "value", "")) // 100
        if isinstance(event, yaml.AliasEvent):
            values, aliased = values + sizes.get(anchor, 0), aliased + sizes.get(anchor, 0)
        elif isinstance(event, yaml.CollectionStartEvent):
            opened.append((anchor, before))
        else:
            anchor, before = opened.pop() if isinstance(event, yaml.CollectionEndEvent) else (anchor, before)
            sizes[anchor] = values - before
        where = f"{file}:{getattr(event.start_mark, 'line', 0) + 1}"
        if len(opened) > DEEPEST_NESTING + 1:
            raise InputError(Fault(_TOO_DEEP, where))
        if aliased > MOST_ALIASED_VALUES:
            message = f"YAML aliases repeat more than the limit of {MOST_ALIASED_VALUES:,} values"
            raise InputError(Fault(message, where, "limit"))
        if tag and not _PLAIN_TAG.fullmatch(tag):
            raise InputError(Fault(f"the tag {quoted(tag)} is not read: remove it or quote the value", where))


def _syntax_fault(error: yaml.MarkedYAMLError, text: str, source: str) -> Fault:
    lines = text.split("\n")
    mark = error.context_mark if "quoted" in (error.context or "") else error.problem_mark
    number = min(mark.line if mark else 0, len(lines) - 1)
    if re.match(r" *\t", lines[number]):
        message = "this line is indented with a tab, which YAML forbids: indent with spaces"
    elif "depth" in str(error.problem):
        message = _TOO_DEEP
    elif "alias" in str(error.problem):
        message = "a value that starts with '*' names no earlier '&' anchor: put it in quotes"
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


def _read_json(text: str, origin: Origin) -> object:
    """One value, or several in a row (JSON Lines) as a list."""
    text = re.sub(r"(?m)^[ \t]{0,40}//.*", "", text)
    decoder = json.JSONDecoder(
        parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=tuple, strict=False
    )
    found = []
    position = 0
    try:
        while start := re.compile(r"\S").search(text, position):
            value, position = decoder.raw_decode(text, start.start())
            found.append(value)
    except json.JSONDecodeError as error:
        near = quoted(text[error.pos : error.pos + 30].split("\n")[0]) if error.pos < len(text) else "the end"
        has_last_comma = re.search(r",\s*[]}]$", text[max(0, error.pos - 200) : error.pos + 1])
        message = (
            f"cannot read JSON at {near}: {'remove the comma before it' if has_last_comma else error.msg}"
        )
        raise InputError(Fault(message, f"{origin.file}:{error.lineno}")) from None
    except RecursionError:
        raise InputError(Fault(_TOO_DEEP, origin.file)) from None
    return _placed(found[0] if len(found) == 1 else found, origin)


def is_xml(text: str) -> bool:
    return re.match(r"\s*<[?!a-zA-Z].*?(</|/>)", text, re.DOTALL) is not None


def read_xml(text: str, origin: Origin) -> object:
    """An element is a mapping of its attributes, its text as `name`, and a list for each tag inside it."""

    def plain(element: ElementTree.Element) -> object:
        text = (element.text or "").strip()
        inside: dict[str, list[object]] = {}
        for child in element:
            inside.setdefault(child.tag, []).append(plain(child))
        pairs = {"name": text, **element.attrib, **inside}
        return tuple(pair for pair in pairs.items() if pair[1]) if element.attrib or inside else text

    if "<!ENTITY" in text:
        raise InputError(Fault("XML may not declare entities: remove the DOCTYPE", origin.file))
    try:
        return _placed(plain(ElementTree.fromstring(text.lstrip())), origin)
    except ElementTree.ParseError as error:
        message = f"cannot read this XML ({ErrorString(error.code)}): export it again"
        raise InputError(Fault(message, f"{origin.file}:{error.position[0]}")) from None
    except RecursionError:
        raise InputError(Fault(_TOO_DEEP, origin.file)) from None


def _placed(document: object, origin: Origin) -> object:
    """From YAML's nodes, or from plain values with a tuple of pairs for each mapping."""
    faults: list[Fault] = []

    def build(node: Any, path: KeyPath) -> Text | Items | Entries:
        if len(path) > DEEPEST_NESTING:
            raise InputError(Fault(_TOO_DEEP, origin.file))
        value, start = (node.value, node.start_mark) if isinstance(node, yaml.Node) else (node, None)
        built: Text | Items | Entries
        if isinstance(node, tuple | yaml.MappingNode):
            built = mapping(value, path)
        elif isinstance(value, list):
            built = Items(build(item, (*path, index)) for index, item in enumerate(value))
        else:
            built = Text(str(value).lower() if isinstance(value, bool) else value or "")
            built.is_null = bool(start and value and node.tag.endswith(":null"))
        return built.at(origin, *((start.line + 1, start.column) if start else (0, 0)), path)

    def mapping(pairs: Any, path: KeyPath) -> Entries:
        entries, defaults = Entries(), Entries()
        for written, item in pairs:
            inner = (*path, name if isinstance(name := getattr(written, "value", written), str) else "")
            key, value = build(written, inner), build(item, inner)
            merged = value if isinstance(value, list) else [value]
            if not isinstance(key, str):
                faults.append(Fault("a key must be text: put it in quotes", key.where))
            elif key == "<<" and all(isinstance(one, Entries) for one in merged):
                defaults.update(ChainMap(*merged))
            elif entries.setdefault(key, value) is not value:
                faults.append(Fault(f"the key {quoted(key)} is here twice: keep one", key.where))
        entries.update({key: value for key, value in defaults.items() if key not in entries})
        return entries

    whole = build(document, ())
    if faults:
        raise InputError(*faults)
    return whole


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
