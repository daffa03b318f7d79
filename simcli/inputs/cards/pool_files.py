"""Reads the card records of every pool file, whatever its form."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from simcli.inputs.card_values import Record
from simcli.inputs.cards.headers import headers_of
from simcli.inputs.cards.records import NoCards, RecordReader
from simcli.inputs.cards.tables import document_rows, sheet_rows
from simcli.inputs.errors import Fault, InputError
from simcli.inputs.files import POOL_SUFFIXES, Source, decode, expand, read_bytes
from simcli.inputs.findings import FileRead, Findings
from simcli.inputs.limits import MOST_CARDS
from simcli.inputs.rows.documents import read_json, read_yaml, without_format
from simcli.inputs.rows.grids import HEADER_SEARCH_ROWS, Grid, read_grid
from simcli.inputs.rows.workbooks import is_workbook, read_workbook
from simcli.kernel.spec import GameSpec

# Counts the cards of a document in its usual layout, long before it could be parsed.
_CARD_START = re.compile(r'[-{]\s{0,20}"?name"?:')


def document_form(source: Source, text: str) -> str:
    """Gives "JSON", "YAML" or nothing, by the file's name or else by how it starts."""
    suffix = source.path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        return "YAML"
    if suffix in (".json", ".jsonl") or re.match(r'\s*(\[\s*)?\{\s*"', text):
        return "JSON"
    return ""


def read_records(spec: GameSpec, sources: Iterable[Source], findings: Findings) -> tuple[list[Record], bool]:
    """The records, and whether every file could be read."""
    records: list[Record] = []
    seen = set()
    complete = True
    for given in sources:
        found: list[Record] = []
        skipped: list[Fault] = []
        files = []
        try:
            files = expand(given, POOL_SUFFIXES)
        except InputError as error:
            findings.errors.extend(error.faults)
            complete = False
        for source in files:
            identity = (os.path.realpath(source.path), source.sheet)
            if identity not in seen:
                seen.add(identity)
                try:
                    found.extend(_file_records(spec, source, findings, skipped))
                except InputError as error:
                    findings.errors.extend(error.faults)
                    complete = False
            if len(records) + len(found) > MOST_CARDS:
                raise _too_many(source.label)
        if found:
            findings.warnings.extend(map(_skipped, skipped))
        elif skipped:
            findings.errors.extend(skipped)
            complete = False
        elif complete and not records:
            findings.errors.append(Fault("there are no cards here", given.label))
            complete = False
        records.extend(found)
    return records, complete


def _too_many(where: str) -> InputError:
    return InputError(Fault(f"the pool has more than the limit of {MOST_CARDS:,} cards", where, "limit"))


def _skipped(fault: Fault) -> Fault:
    reason = fault.message.split(".")[0].split(":")[0]
    return Fault(f"skipped, because {reason}", fault.where, "skipped")


def _file_records(
    spec: GameSpec, source: Source, findings: Findings, skipped: list[Fault]
) -> Iterator[Record]:
    known = headers_of(spec)
    content = read_bytes(source.path)
    parts: list[Grid | None] = [None]
    document: object = None
    form = encoding = ""
    if is_workbook(content):
        parts = list(read_workbook(content, source, findings))
    else:
        text, encoding = decode(content, source, findings)
        form = document_form(source, text) or ("YAML" if re.search(r"(?m)^cards:\s*\n *- ", text) else "")
        if form:
            if len(_CARD_START.findall(text)) > MOST_CARDS:
                raise _too_many(source.label)
            document = (read_json if form == "JSON" else read_yaml)(text, source.label)
            document = without_format(document, source.label) if form == "YAML" else document
            if (
                source.swept
                and isinstance(document, Mapping)
                and "game" in document
                and _is_scenario(document)
            ):
                return
        else:
            parts = [read_grid(text, source.label, encoding, known.is_known)]
    for grid in parts:
        if grid is None:
            rows = list(document_rows(document, source.label, known))
            read = FileRead(source.label, "cards", f"{form}, {encoding}")
        else:
            if len(grid.rows) > MOST_CARDS + HEADER_SEARCH_ROWS:
                raise _too_many(grid.source)
            rows = sheet_rows(grid, known, source.columns, findings)
            read = FileRead(grid.source, "cards", grid.form)
        if len(rows) > MOST_CARDS:
            raise _too_many(read.source)
        own = Findings()
        try:
            yield from RecordReader(
                spec, source, read, own, grid.sheet if grid else "", form == "YAML"
            ).records(rows)
        except NoCards as error:
            skipped.extend(replace(fault, where=read.source) for fault in error.faults)
            continue
        findings.files.append(read)
        findings.errors += own.errors
        findings.warnings += own.warnings
        findings.notes += own.notes


def _is_scenario(document: Mapping[str, object]) -> bool:
    cards = document.get("cards", [])
    items = cards if isinstance(cards, list) else [cards]
    return all(isinstance(item, str) or (isinstance(item, Mapping) and "path" in item) for item in items)
