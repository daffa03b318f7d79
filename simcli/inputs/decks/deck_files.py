"""Reads deck files of every form: text, sheets, YAML, JSON, and deck builders' XML."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import groupby

from simcli.inputs.cards.labels import is_named_for_decks
from simcli.inputs.cells import Origin, Text, mark, texts_in
from simcli.inputs.decks.documents import DocumentReader
from simcli.inputs.decks.entries import DeckList, Referee
from simcli.inputs.decks.layout import Layout, is_deck_header
from simcli.inputs.decks.lines import LineReader
from simcli.inputs.decks.notation import names_card, read_line
from simcli.inputs.decks.reader import DeckReader
from simcli.inputs.decks.sheets import read_sheet
from simcli.inputs.errors import Fault, InputError, quoted, some
from simcli.inputs.files import Source, decode, read_bytes
from simcli.inputs.findings import FileRead, Findings
from simcli.inputs.limits import LARGEST_DECK, LARGEST_DECK_TEXT, MEGABYTE
from simcli.inputs.names import squash, tidy
from simcli.inputs.rows.documents import document_form, is_xml, read_document, read_xml, without_format
from simcli.inputs.rows.grids import TABLE_RULE, Grid, markdown_grid, read_grid
from simcli.inputs.rows.workbooks import is_workbook, read_workbook

_MOST_LINES = 2 * LARGEST_DECK
_PROGRAMS = {"zone": "Cockatrice", "superzone": "Lackey", "section": "OCTGN", "Cards": "MTGO"}


def default_name(source: Source) -> str:
    return source.name or tidy(source.sheet or source.path.stem) or "deck"


def read_decks(referee: Referee, source: Source, findings: Findings) -> list[DeckList]:
    """A lone deck is named after its file, and each of several after its title or its sheet."""
    content = read_bytes(source.path)
    start = len(findings.contents)
    if is_workbook(content):
        form, decks = "workbook", _workbook_decks(content, referee, source, findings)
    else:
        reader = DeckReader(referee, findings, default_name(source), source.label)
        form = _read_text(*decode(content, source, findings), reader, source)
        decks = reader.finish(may_split=not form.startswith(tuple(_PROGRAMS.values())))
    for deck in decks:
        where = deck.where if decks[1:] else source.label
        if decks[1:] and not where.endswith(f"#{deck.name}"):
            where += f" ({deck.name.replace('/', ' ')})"
        findings.files.append(FileRead(where, "deck", form, sum(entry.count for entry in deck.entries)))
    unread = (text for text in texts_in(findings.contents[start:]) if text and not text.fate)
    if missed := [text for text in unread if names_card(referee.index, text)]:
        message = f"left out {some(list(map(quoted, missed)), 3)}, which is in no list of cards that was read"
        findings.warnings.append(Fault(message, missed[0].where, "cards_not_read"))
    return decks


def _workbook_decks(content: bytes, referee: Referee, source: Source, findings: Findings) -> list[DeckList]:
    decks = []
    grids = read_workbook(content, source, findings)
    pools = {read.source for read in findings.files if read.kind == "cards"}
    mapped = set(map(squash, source.columns))
    for grid in grids:
        reader = DeckReader(referee, findings, tidy(grid.origin.sheet), grid.origin.source)
        if read_sheet(grid.rows, reader, len(grids) == 1, mapped) or _read_by_name(grid, reader, mapped):
            decks += reader.finish()
            # The pool may have passed over this very sheet.
            for told in (findings.warnings, findings.notes):
                told[:] = [one for one in told if not _skips(one, grid)]
        elif grid.origin.source in pools:
            mark(grid.rows, "nothing reads it")
        elif not any(_skips(one, grid) for one in findings.notes):
            findings.notes.append(Fault("skipped, because it is not a deck", grid.origin.source))
    if not decks:
        message = "no sheet here is a deck: it needs a column of card names and a column headed 'quantity'"
        raise InputError(Fault(message, source.label))
    is_named_by_sheet = len(decks) == 1 and any(decks[0].name == tidy(grid.origin.sheet) for grid in grids)
    return [replace(decks[0], name=default_name(source))] if is_named_by_sheet else decks


def _skips(fault: Fault, grid: Grid) -> bool:
    return fault.where == grid.origin.source and fault.message.startswith("skipped")


def _read_by_name(grid: Grid, reader: DeckReader, mapped: set[str]) -> bool:
    """A sheet called "Decks" that counts cards holds decks, even if the rules do not yet allow their size."""
    if not is_named_for_decks(grid.origin.sheet):
        return False
    return bool(Layout(grid.rows, reader, True, mapped).counts) and read_sheet(
        grid.rows, reader, True, mapped
    )


def _read_text(text: str, origin: Origin, deck: DeckReader, source: Source) -> str:
    """Gives the file's form."""
    contents = deck.findings.contents
    if form := document_form(origin.file, text):
        contents.append(document := read_document(text, origin, form))
        # A deck builder's `format` is a way of playing, such as "standard".
        is_ours = (
            form == "YAML" and isinstance(document, Mapping) and str(document.get("format"))[:1].isdigit()
        )
        document = without_format(document, origin.file) if is_ours else document
        DocumentReader(deck).read(document, origin.file, of_decks=True)
    elif is_xml(text) and not origin.file.endswith(".md"):
        contents.append(document := read_xml(text, origin))
        form = next(
            (_PROGRAMS[tag] for tag in _PROGRAMS if isinstance(document, Mapping) and tag in document), "XML"
        )
        DocumentReader(deck, is_xml=True).read(document, origin.file)
    elif grid := _as_sheet(text, origin, deck):
        contents.append(grid.rows)
        read_sheet(grid.rows, deck, True, set(map(squash, source.columns)))
        return grid.form
    else:
        _read_page(text, origin, deck)
    return f"{form or 'text'}, {origin.encoding}"


def _read_page(text: str, origin: Origin, deck: DeckReader) -> None:
    """Lines, and the Markdown tables among them that name a card."""
    if len(text) > LARGEST_DECK_TEXT or text.count("\n") > _MOST_LINES:
        message = f"a deck list may have {LARGEST_DECK_TEXT // MEGABYTE} MB and {_MOST_LINES:,} lines at most"
        raise InputError(Fault(message, origin.file, "limit"))
    reader = LineReader(deck)
    for is_table, run in groupby(
        enumerate(text.split("\n"), 1), lambda line: line[1].lstrip().startswith("|")
    ):
        if is_table:
            deck.findings.contents.append(rows := markdown_grid(run, origin).rows)
            if any(read_line(deck.index, cell) for cells in rows for cell in cells if not cell.isdigit()):
                read_sheet(rows, deck, True, ())
        else:
            deck.findings.contents.append(lines := [Text(line).at(origin, number) for number, line in run])
            reader.read_all(lines)


def _as_sheet(text: str, origin: Origin, deck: DeckReader) -> Grid | None:
    """The text as a sheet, unless it reads better as lines."""
    is_named = origin.file.lower().endswith((".csv", ".tsv", ".tab")) or text.lower().startswith("sep=")
    if not re.search("[,;\t|]", text) or TABLE_RULE.search(text):
        return None
    try:
        grid = read_grid(text, origin, is_deck_header)
    except InputError:
        if is_named:
            raise
        return None
    top, separator = [list(filter(None, cells)) for cells in grid.rows[:50]], grid.origin.separator
    if any(cells[1:] and sum(map(is_deck_header, cells)) > (not is_named) for cells in top[:10]):
        return grid
    # A name that holds the separator, on a line without quotes, is whole only as a line.
    found = (read_line(deck.index, line) for line in text.split("\n", 50)[:50] if '"' not in line)
    if any(one and separator in one.card for one in found):
        return None
    is_pasted = separator == "\t" and any(
        sum(bool(read_line(deck.index, one)) for one in row) > 1 for row in top
    )
    return grid if is_named or is_pasted else None
