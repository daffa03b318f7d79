"""Reads the card records of every pool file, whatever its form."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from simcli.inputs.card_values import Record
from simcli.inputs.cards.asides import Skipped, faults_to_mend, tell_skipped
from simcli.inputs.cards.diagnosis import NoCards, diagnosed
from simcli.inputs.cards.headers import headers_of
from simcli.inputs.cards.records import RowReader
from simcli.inputs.cards.survey import Survey
from simcli.inputs.cards.tables import Row, document_rows, sheet_rows
from simcli.inputs.cells import Origin, mark
from simcli.inputs.errors import Fault, InputError
from simcli.inputs.files import POOL_SUFFIXES, Source, decode, expand, read_bytes
from simcli.inputs.findings import FileRead, Findings
from simcli.inputs.limits import MOST_CARDS
from simcli.inputs.names import fold
from simcli.inputs.rows.documents import document_form, is_xml, read_document, without_format
from simcli.inputs.rows.grids import read_grid, too_many_cards
from simcli.inputs.rows.workbooks import is_workbook, read_workbook
from simcli.kernel.spec import GameSpec

# Counts the cards of a document in its usual layout, long before it could be parsed.
_CARD_START = re.compile(r'[-{]\s{0,20}"?name"?:')


@dataclass
class _Part:
    """A file or sheet. What it found counts only if it turns out to hold cards."""

    origin: Origin
    form: str
    rows: list[Row]
    findings: Findings
    records: list[Record] = field(default_factory=list)
    # Whether only the fields said what its cards are.
    is_told: bool = False


def read_records(spec: GameSpec, sources: Iterable[Source], findings: Findings) -> tuple[list[Record], bool]:
    """The records, and whether every file could be read."""
    records: list[Record] = []
    seen = set()
    failures = Findings()
    for given in sources:
        parts: list[_Part] = []
        skipped: list[Skipped] = []
        with failures.collecting():
            for source in expand(given, POOL_SUFFIXES):
                if (identity := (os.path.realpath(source.path), source.sheet)) not in seen:
                    seen.add(identity)
                    with failures.collecting():
                        parts += _read_parts(spec, source, findings, skipped)
                if len(records) + sum(len(part.records) for part in parts) > MOST_CARDS:
                    raise too_many_cards(source.label)
        parts = list(_without_summaries(parts, skipped))
        for part in parts:
            records += part.records
            findings.add(part.findings)
        if parts:
            tell_skipped(skipped, parts[0].origin.source, findings)
        elif skipped or not (records or failures.errors):
            failures.errors += faults_to_mend(skipped) or [Fault("there are no cards here", given.label)]
    findings.add(failures)
    return records, not failures.errors


def _without_summaries(parts: list[_Part], skipped: list[Skipped]) -> Iterator[_Part]:
    """A sheet without types that lists the cards of another is a summary or a deck."""
    typed = {fold(str(one.values["name"])) for part in parts if not part.is_told for one in part.records}
    for part in parts:
        if part.is_told and any(fold(str(one.values["name"])) in typed for one in part.records):
            mark([row.cells for row in part.rows], "")
            skipped.append(Skipped(Fault("no column gives type", part.origin.source)))
        else:
            yield part


def _read_parts(
    spec: GameSpec, source: Source, findings: Findings, skipped: list[Skipped]
) -> Iterator[_Part]:
    for part in _parts(spec, source, findings):
        if len(part.rows) > MOST_CARDS:
            raise too_many_cards(part.origin.source)
        reader = RowReader(spec, source, part.origin.sheet, part.rows, strict=part.form.startswith("YAML"))
        survey = Survey(reader, FileRead(part.origin.source, "cards", part.form))
        try:
            part.records = diagnosed(survey, part.findings)
        except NoCards as error:
            mark([(row.headers, row.cells) for row in part.rows], "")
            skipped += [Skipped.of(survey, fault) for fault in error.faults]
            continue
        part.is_told = all(one.is_told or not one.type for one in survey.cards) and bool(
            survey.given.keys() - {""}
        )
        part.findings.files.append(survey.read)
        yield part


def _parts(spec: GameSpec, source: Source, findings: Findings) -> Iterator[_Part]:
    known = headers_of(spec)
    content = read_bytes(source.path)
    if is_workbook(content):
        grids = read_workbook(content, source, findings)
    else:
        text, origin = decode(content, source, findings)
        if form := document_form(origin.file, text) or (
            "YAML" if re.search(r"(?m)^cards:\s*\n *- ", text) else ""
        ):
            if len(_CARD_START.findall(text)) > MOST_CARDS:
                raise too_many_cards(origin.file)
            findings.contents.append(document := read_document(text, origin, form))
            document = without_format(document, origin.file) if form == "YAML" else document
            if source.swept and _is_scenario(document):
                findings.contents.pop()
            else:
                rows = list(document_rows(document, known, source, own := Findings()))
                yield _Part(origin, f"{form}, {origin.encoding}", rows, own)
            return
        if is_xml(text):
            message = "XML is not read as a pool: export the cards as CSV, JSON or a workbook"
            raise InputError(Fault(message, origin.file))
        grids = [read_grid(text, origin, known.is_known)]
        findings.contents.append(grids[0].rows)
    for grid in grids:
        yield _Part(grid.origin, grid.form, sheet_rows(grid, known, source, own := Findings()), own)


def _is_scenario(document: object) -> bool:
    if not isinstance(document, Mapping) or "game" not in document:
        return False
    cards = document.get("cards", [])
    items = cards if isinstance(cards, list) else [cards]
    return all(isinstance(item, str) or (isinstance(item, Mapping) and "path" in item) for item in items)
