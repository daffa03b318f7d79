"""What was read from where, each deck's legality, and the cards that are not fully modelled."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator

from simcli.analysis.result import Result
from simcli.analysis.wording import counted
from simcli.inputs.card_values import ability_texts
from simcli.inputs.errors import quoted, some
from simcli.inputs.findings import FileRead
from simcli.inputs.names import squash
from simcli.kernel.cards import Card
from simcli.report.blocks import Block, Grid, Paragraph, cell_text
from simcli.report.page import finding_blocks

MOST_ROWS = 15
MOST_READ = 100
LONGEST_TEXT = 120


def blocks(result: Result) -> Iterator[Block]:
    files: list[FileRead] = result.details["files"]
    if files:
        rows = [[_near(read.source), read.kind, read.form, f"{read.cards:,}"] for read in files]
        yield Grid("Read", ["file", "holds", "form", "cards"], rows)
    for read in files:
        if read.kind == "cards":
            yield Paragraph(_columns(read))
    if types := Counter(result["pool"]["type"]):
        yield Paragraph(f"Pool: {', '.join(f'{count:,} {name}' for name, count in types.items())}.")
    legality = result["legality"]
    if len(legality):
        rows = [list(map(cell_text, row.values())) for row in legality.to_dict("records")]
        yield Grid("Decks", list(legality.columns), rows)
    yield from _left_out(result)
    yield from _read_from_text(result)
    yield from _unmodelled(result)
    notes = result.details["notes"]
    for note in notes[:MOST_ROWS]:
        yield from finding_blocks(result, note)
    if len(notes) > MOST_ROWS:
        yield Paragraph(f"--table faults has {counted(len(notes) - MOST_ROWS, 'more note')}.", "aside")
    if result.exit_code == 0:
        yield from _next_step(result)


def _near(path: str) -> str:
    return path.removeprefix(os.getcwd() + os.sep)


def _columns(read: FileRead) -> str:
    used = [
        header if list(map(squash, fields)) == [squash(header)] else f"{header} (as {' or '.join(fields)})"
        for header, fields in read.used.items()
    ]
    ignored = ", ".join(read.ignored[:50]) + (", …" if len(read.ignored) > 50 else "")
    file = os.path.basename(read.source)
    return f"Columns of {file}\n  used: {', '.join(used)}\n  ignored: {ignored or 'none'}"


def _left_out(result: Result) -> Iterator[Block]:
    """Comments and headings are in the table alone."""
    table = result["left_out"]
    groups = table[~table["reason"].str.contains("heading")].groupby(["file", "reason"], sort=False)
    rows = [
        [
            str(file),
            f"{len(group):,}",
            some([quoted(one, 24) for one in group["value"].unique()[:3]]),
            str(why),
        ]
        for (file, why), group in groups
    ]
    if rows:
        caption = "--table left_out lists each value with its place."
        yield Grid("Left out", ["file", "values", "such as", "why"], rows[:MOST_ROWS], caption)


def _read_from_text(result: Result) -> Iterator[Block]:
    cards: list[Card] = result.details["read"]
    if not cards:
        return
    held = set(result["deck_cards"]["card"])
    shown = cards[: min(MOST_READ, max(MOST_ROWS, sum(card.name in held for card in cards)))]
    yield Grid(
        "Read from printed text",
        ["card", "text", "is played as"],
        [[card.name, " ".join(card.prose.split()), "; ".join(ability_texts(card))] for card in shown],
        f"--table pool has the lines of all {len(cards):,}. A card's own 'abilities' override its text.",
    )
    totals = result["coverage"].groupby("type", sort=False)[["cards", "modelled"]].sum()
    shares = (f"{kind} {modelled:,} of {count:,}" for kind, count, modelled in totals.itertuples())
    yield Paragraph(f"Modelled: {', '.join(shares)}. --table coverage has them by set.")


def _unmodelled(result: Result) -> Iterator[Block]:
    rows = sorted(result["unmodelled"].to_dict("records"), key=lambda row: not row["decks"])
    if rows:
        more = f" --table unmodelled lists all {len(rows):,}." if len(rows) > MOST_ROWS else ""
        yield Grid(
            "Unmodelled cards",
            ["card", "why", "in decks", "text"],
            [
                [
                    row["card"],
                    row["reason"],
                    ", ".join(row["decks"]),
                    " ".join(row["text"].split())[:LONGEST_TEXT],
                ]
                for row in rows[:MOST_ROWS]
            ],
            "They play without this text. Under 'abilities', write what it means in the ability language "
            f"('simcli games {result.game}' has the words), or none for flavour. If a column of yours "
            f"already has that, add 'columns: {{Its header: abilities}}' to the scenario.{more}",
        )
    if lines := [f"{row['card']}\n    {row['suggestion']}" for row in rows if row["suggestion"]]:
        yield Paragraph(
            "Suggested lines. None is played until you have checked it and put it under 'abilities'. "
            "--table unmodelled --format csv has them all, for a spreadsheet."
        )
        yield Paragraph("\n".join(lines[:MOST_ROWS]), "verbatim")


def _next_step(result: Result) -> Iterator[Block]:
    arguments = result.details["arguments"]
    if len(result["legality"]):
        pair = [arguments[0], arguments[-1]] if arguments else []
        yield Paragraph("Next, play:")
        yield Paragraph(result.invocation.line(["simulate", *pair]), "command")
    else:
        yield Paragraph(
            "Next, write each deck in a text file, one '2 Card Name' a line. List the files under 'decks:' "
            "or give them with --decks. A card sheet with a quantity column is a deck too."
        )
