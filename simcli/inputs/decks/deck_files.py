"""Reads deck files of every form: text, YAML, JSON, sheets, and deck builders' XML."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from xml.etree import ElementTree
from xml.parsers import expat

from simcli.inputs.cards.headers import NAME_HEADERS, QUANTITY_HEADERS, WEAK_NAME_HEADERS
from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.cards.pool_files import document_form
from simcli.inputs.decks.lines import DeckReader
from simcli.inputs.decks.sheets import is_deck_header, read_sheet
from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.files import Source, decode, read_bytes
from simcli.inputs.findings import FileRead, Findings
from simcli.inputs.limits import DEEPEST_NESTING, LARGEST_DECK, LARGEST_DECK_TEXT, MEGABYTE
from simcli.inputs.names import labels, squash, tidy
from simcli.inputs.rows.documents import Text, place, read_json, read_yaml, without_format
from simcli.inputs.rows.grids import Grid, read_grid
from simcli.inputs.rows.workbooks import is_workbook, read_workbook
from simcli.inputs.values import is_blank
from simcli.kernel.spec import GameSpec

_ABOUT_KEYS = labels("name, title, author, description, notes, game, version, date")
_MOST_LINES = 2 * LARGEST_DECK


def default_name(source: Source) -> str:
    return source.name or tidy(source.sheet or source.path.stem) or "deck"


def read_decks(spec: GameSpec, source: Source, index: CardIndex, findings: Findings) -> list[DeckReader]:
    """Usually one deck; a workbook may hold one on each sheet, and a sheet may have a `deck` column."""
    name = default_name(source)

    def start(deck: str, where: str) -> DeckReader:
        return DeckReader(spec, index, findings, deck, where)

    content = read_bytes(source.path)
    if is_workbook(content):
        form, decks = (
            "workbook",
            _workbook_decks(read_workbook(content, source, findings), name, start, findings),
        )
    else:
        text, encoding = decode(content, source, findings)
        form, decks = _text_decks(text, encoding, source, start)
    for deck in decks:
        deck.finish()
        findings.files.append(FileRead(deck.where, "deck", form, sum(entry.count for entry in deck.entries)))
    return decks


def _workbook_decks(
    grids: list[Grid], name: str, start: Callable[[str, str], DeckReader], findings: Findings
) -> list[DeckReader]:
    found = {grid.source: read_sheet(grid, tidy(grid.sheet), start, sure=len(grids) == 1) for grid in grids}
    decks = [deck for sheet in found.values() for deck in sheet]
    if not decks:
        message = "no sheet here is a deck: it needs a column of card names and a column headed 'quantity'"
        raise InputError(Fault(message, grids[0].file if grids else name))
    findings.notes.extend(
        Fault("skipped, because it is not a deck", where) for where in found if not found[where]
    )
    if len(decks) == 1 and any(decks[0].name == tidy(grid.sheet) for grid in grids):
        decks[0].name = name
    return decks


def _text_decks(
    text: str, encoding: str, source: Source, start: Callable[[str, str], DeckReader]
) -> tuple[str, list[DeckReader]]:
    label = source.label
    deck = start(default_name(source), label)
    form = document_form(source, text)
    if not form and not text.lstrip().startswith("<") and re.search("[,;\t]", text):
        is_sheet = source.path.suffix.lower() in (".csv", ".tsv", ".tab") or text.lower().startswith("sep=")
        try:
            grid = read_grid(text, label, encoding, is_deck_header)
        except InputError:
            if is_sheet:
                raise
        else:
            has_header = any(sum(map(is_deck_header, cells)) > 1 for _, cells in grid.rows[:10])
            if (is_sheet or has_header) and (decks := read_sheet(grid, deck.name, start, sure=False)):
                return grid.form, decks
            if is_sheet and not any(deck.known_reading(line[:300]) for line in text.split("\n", 50)[:50]):
                return grid.form, read_sheet(grid, deck.name, start, sure=True)
    if len(text) > LARGEST_DECK_TEXT or text.count("\n") > _MOST_LINES:
        message = f"a deck list may have {LARGEST_DECK_TEXT // MEGABYTE} MB and {_MOST_LINES:,} lines at most"
        raise InputError(Fault(message, label, "limit"))
    if form:
        document = read_json(text, label) if form == "JSON" else without_format(read_yaml(text, label), label)
        _read_zones(document, deck, label)
    elif re.match(r"\s*<[?!a-zA-Z]", text) and not deck.known_reading(text.lstrip().split("\n")[0][:300]):
        form = _read_xml(text, deck, label)
    else:
        form = "text"
        deck.add_lines(_lines(text, label))
    return f"{form}, {encoding}", [deck]


def _lines(text: str, label: str) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(text.split("\n"), 1):
        if line.lstrip().startswith("|"):
            cells = [cell.strip() for cell in line.strip().strip("|").split("|")]
            line = "" if all(map(is_deck_header, cells)) else "\t".join(cells)
        yield line, f"{label}:{number}"


def _read_zones(document: object, deck: DeckReader, label: str) -> None:
    if not isinstance(document, Mapping):
        read_items(document, deck, label)
        return
    for key, value in document.items():
        is_count = isinstance(value, str) and value.strip().isdigit()
        if is_count and (deck.index.find(key) or squash(key) not in _ABOUT_KEYS):
            deck.add(key, value, place(label, key, document))
        elif deck.is_heading(key):
            deck.start_section(key)
            if isinstance(value, Mapping) and not _is_entry(value):
                _read_zones(value, deck, label)
            else:
                read_items(value, deck, label)
            deck.start_section("deck")
        elif deck.index.find(key):
            deck.add(key, value, place(label, key, document))
        elif squash(key) not in _ABOUT_KEYS:
            deck.fault(
                f"{quoted(key)} is not a zone. {suggestion(key, deck.zone_names)}",
                place(label, key, document),
            )


def _is_entry(item: Mapping[str, object]) -> bool:
    return any(squash(key) in NAME_HEADERS | WEAK_NAME_HEADERS and isinstance(item[key], str) for key in item)


def read_items(node: object, deck: DeckReader, label: str, parent: object = None) -> None:
    """Lines, `Name: count` pairs or `{name, count}` entries, alone or in a list."""
    where = place(label, node, parent)
    if isinstance(node, list | tuple):
        for item in node:
            read_items(item, deck, label, node)
    elif isinstance(node, Mapping) and _is_entry(node):
        name = next(node[key] for key in node if squash(key) in NAME_HEADERS | WEAK_NAME_HEADERS)
        counts = [node[key] for key in node if squash(key) in QUANTITY_HEADERS]
        deck.add(str(name), counts[0] if counts else 1, where)
    elif isinstance(node, Mapping):
        for key, value in node.items():
            # YAML splits an unquoted "2 Vex: Reborn" at its colon.
            deck.add_line(f"{key}: {value}" if not is_blank(value) else key, place(label, key, node))
    elif isinstance(node, Text) and "\n" in node.strip():
        deck.add_lines((line, f"{label}:{node.line + row}") for row, line in enumerate(node.split("\n"), 1))
    elif not is_blank(node):
        deck.add_lines((line, where) for line in str(node).split("\n"))


def _read_xml(text: str, deck: DeckReader, label: str) -> str:
    root, lines = _xml_tree(text, label)
    form = "Cockatrice" if root.tag == "cockatrice_deck" else "OCTGN"
    form = "Lackey" if root.find("superzone") is not None else form
    zones = [element for element in root if element.tag in ("zone", "superzone", "section")]
    if not zones:
        raise InputError(
            Fault("this XML is not a Cockatrice, Lackey or OCTGN deck: export it as text", label)
        )
    for zone in zones:
        aside = deck.is_sideboard(zone.get("name", "")) or zone.get("name") == "tokens"
        for card in zone.iter("card"):
            name = card.get("name") or card.findtext("name") or card.text or ""
            printing = f"{name} ({card.findtext('set') or card.get('setShortName')})"
            count = card.get("number", card.get("qty", "1"))
            deck.add(printing if deck.index.find(printing) else name, count, f"{label}:{lines[card]}", aside)
    return form


def _xml_tree(text: str, label: str) -> tuple[ElementTree.Element, dict[ElementTree.Element, int]]:
    """The tree and each element's line. Entities are refused: they can blow up, or read other files."""
    parser = expat.ParserCreate("utf-8")
    builder = ElementTree.TreeBuilder()
    lines = {}
    open_tags: list[str] = []

    def refuse(message: str) -> None:
        raise InputError(Fault(message, f"{label}:{parser.CurrentLineNumber}"))

    def start(tag: str, attributes: dict[str, str]) -> None:
        open_tags.append(tag)
        if len(open_tags) > DEEPEST_NESTING:
            refuse(f"XML may nest {DEEPEST_NESTING} deep at most")
        lines[builder.start(tag, attributes)] = parser.CurrentLineNumber

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda tag: builder.end(open_tags.pop())
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = lambda *_: refuse("a deck may not declare XML entities: remove the DOCTYPE")
    try:
        parser.Parse(text.lstrip().encode(errors="replace"), True)
    except expat.ExpatError as error:
        message = f"cannot read this XML ({expat.ErrorString(error.code)}): export the deck again"
        raise InputError(Fault(message, f"{label}:{error.lineno}")) from None
    return builder.close(), lines
