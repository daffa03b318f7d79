"""Changes values in YAML and JSON where the parser found them, so that comments and layout stay."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import yaml

from simcli.editing.changes import Change, Unwritable, renumbered
from simcli.inputs.cells import KeyPath, Text

_REST_OF_LINE = re.compile(r"[^\r\n]*")
# Where to cut, and what to put there.
Splice = tuple[int, int, str]


@dataclass
class _Span:
    """Where a value is written. Its entry begins at `key`, and has `siblings` counting itself."""

    start: int
    end: int
    key: int
    siblings: list[_Span]
    is_in_flow: bool
    key_end: int = 0
    # None for a scalar or an alias.
    children: list[_Span] | None = None
    is_flow: bool = False


def edited_document(text: str, changes: Sequence[Change], newline: str) -> str:
    """Values keep their paths until entries come or go, so those are changed last, and from the end."""
    is_json = changes[0].at.origin.file.lower().endswith(".json") or bool(
        re.match(r'\s*(\[\s*)?\{\s*"', text)
    )
    document = _Document(text, newline, is_json)
    document.put([change for change in changes if change.kind == "put"])
    moves = [change for change in reversed(changes) if change.kind != "put"]
    for change in sorted(moves, key=lambda c: (-document.span(c.at.path).start, c.kind == "drop")):
        span = document.span(change.at.path)
        is_added = change.kind == "add"
        document.splice([document.item_after(span, change.value) if is_added else document.removal(span)])
    return document.text


class _Document:
    def __init__(self, text: str, newline: str, is_json: bool) -> None:
        self.text, self._newline, self._is_json = text, newline, is_json
        self._spans: dict[KeyPath, _Span] = {}
        self.splice([])

    def span(self, path: KeyPath) -> _Span:
        if path not in self._spans:
            raise Unwritable("it is not written as a value of its own")
        return self._spans[path]

    def splice(self, splices: Sequence[Splice]) -> None:
        for start, end, new in sorted(splices, key=lambda splice: splice[0])[::-1]:
            self.text = self.text[:start] + new + self.text[end:]
        # JSON is YAML, but for its tabs.
        events = yaml.parse(self.text.replace("\t", " ") if self._is_json else self.text, yaml.SafeLoader)
        self._spans = {}
        try:
            self._read(next(e for e in events if isinstance(e, yaml.NodeEvent)), events, (), [], False)
        except yaml.YAMLError:
            raise Unwritable("this form of YAML or JSON can only be read") from None

    def _read(
        self, event: Any, events: Iterator[Any], path: KeyPath, siblings: list[_Span], in_flow: bool
    ) -> _Span:
        start = event.start_mark.index
        end = start + len(self.text[start : event.end_mark.index].rstrip())
        span = self._spans[path] = _Span(start, end, start, siblings, in_flow)
        siblings.append(span)
        if isinstance(event, yaml.CollectionStartEvent):
            span.children, span.is_flow = [], bool(event.flow_style)
            while not isinstance(inner := next(events), yaml.CollectionEndEvent):
                if isinstance(event, yaml.MappingStartEvent):
                    child = self._read(
                        next(events), events, (*path, inner.value), span.children, span.is_flow
                    )
                    child.key, child.key_end = inner.start_mark.index, inner.end_mark.index
                else:
                    self._read(inner, events, (*path, len(span.children)), span.children, span.is_flow)
            closing: Any = inner
            span.end = closing.end_mark.index if span.is_flow else span.children[-1].end
        return span

    def put(self, changes: Sequence[Change]) -> None:
        """A key that is not there is added to its mapping."""
        self.splice([self._put(change) for change in changes])

    def _put(self, change: Change) -> Splice:
        path = change.at.path
        if path not in self._spans:
            parent = self.span(path[:-1])
            if not parent.children:
                raise Unwritable("there is no mapping to add it to")
            return self._entry_after(parent.children[-1], f"{self._written(path[-1])}: ", change.value)
        span = self._spans[path]
        old = self.text[span.start : span.end]
        if isinstance(change.at, Text) and (new := renumbered(old, change.before, change.after)):
            return span.start, span.end, new
        if span.key_end and (span.start == span.end or (span.children and not span.is_flow)):
            return span.key_end, span.end, f": {self._written(change.value)}"
        return span.start, span.end, self._written(change.value)

    def item_after(self, span: _Span, value: object) -> Splice:
        """In a mapping, `value` is one key with its value."""
        if span.key_end:
            assert isinstance(value, Mapping)
            ((key, value),) = value.items()
            return self._entry_after(span, f"{self._written(key)}: ", value)
        return self._entry_after(span, "" if span.is_in_flow else "- ", value)

    def _entry_after(self, span: _Span, lead: str, value: object) -> Splice:
        start, entry = self._entry_start(span), lead + self._written(value)
        before = self.text[self._line_start(start) : start]
        indent = self._newline + re.sub(r"\S", " ", before)
        if span.is_in_flow:
            return span.end, span.end, f",{' ' if before.strip() else indent}{entry}"
        end = self._line_end(span.end)
        return end, end, indent + entry

    def removal(self, span: _Span) -> Splice:
        place = next(place for place, sibling in enumerate(span.siblings) if sibling is span)
        if not span.is_in_flow:
            start, end = self._line_start(self._entry_start(span)), self._line_end(span.end)
            return start, end + len(self._newline), ""
        if place:
            return span.siblings[place - 1].end, span.end, ""
        return span.key, span.siblings[1].key if span.siblings[1:] else span.end, ""

    def _entry_start(self, span: _Span) -> int:
        return span.key if span.key_end or span.is_in_flow else self.text.rfind("-", 0, span.start)

    def _line_start(self, place: int) -> int:
        return max(self.text.rfind(end, 0, place) for end in "\r\n") + 1

    def _line_end(self, place: int) -> int:
        return next(_REST_OF_LINE.finditer(self.text, place)).end()

    def _written(self, value: object) -> str:
        """On one line."""
        plain = json.dumps(value, ensure_ascii=False)
        if self._is_json or "\\n" in plain:
            return plain
        options: dict[str, Any] = {"allow_unicode": True, "sort_keys": False, "default_flow_style": True}
        return str(yaml.safe_dump([json.loads(plain)], width=10**9, **options)).strip()[1:-1]
