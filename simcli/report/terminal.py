"""Draws blocks on a terminal, or as plain text on anything else."""

from __future__ import annotations

import shutil
import textwrap
from collections.abc import Iterable
from io import StringIO

from rich import box
from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from simcli.inputs.errors import printable
from simcli.report.blocks import Block, Grid, Paragraph

WIDTH = 100
STYLES = {"answer": "bold", "aside": "dim", "command": "cyan"}
VERDICT_STYLES = {"pass": "green", "fail": "bold red", "undecided": "yellow"}


def terminal_text(blocks: Iterable[Block], *, colour: bool = False, on_terminal: bool = False) -> str:
    width = min(WIDTH, shutil.get_terminal_size().columns) if on_terminal else WIDTH
    parts = []
    previous: Block | None = None
    for block in blocks:
        if previous is not None and not _follows_closely(previous, block):
            parts.append("\n")
        parts.append(_drawn(block, width, colour))
        previous = block
    return "".join(parts)


def _follows_closely(previous: Block, block: Block) -> bool:
    if isinstance(previous, Grid) or isinstance(block, Grid):
        return False
    return block.style == "command" or (block.style == "aside" and previous.style == "answer")


def _drawn(block: Block, width: int, colour: bool) -> str:
    stream = StringIO()
    if isinstance(block, Grid):
        width = max(width, _least_width(block))
    console = Console(
        file=stream,
        width=width,
        force_terminal=colour,
        color_system="standard" if colour else None,
        legacy_windows=False,
    )
    if isinstance(block, Paragraph):
        text = printable(block.text)
        if block.style == "command":
            text = f"  {text}"
        elif block.style != "verbatim":
            text = "\n".join(_wrapped(line, width) for line in text.split("\n"))
        console.print(Text(text, STYLES.get(block.style, "")), soft_wrap=True)
    else:
        if block.title:
            console.print(Text(printable(block.title), "bold"))
        console.print(_table(block))
        if block.note:
            console.print(Text(printable(block.note), "dim"))
    return "".join(f"{line.rstrip()}\n" for line in stream.getvalue().splitlines())


def _wrapped(line: str, width: int) -> str:
    indent = line[: len(line) - len(line.lstrip())]
    return textwrap.fill(
        line, width, subsequent_indent=indent, break_on_hyphens=False, break_long_words=False
    )


def _least_widths(grid: Grid) -> list[int]:
    """A figure is never broken, nor a word of ordinary length."""
    widths = []
    for column, header in enumerate(grid.headers):
        cells = [row[column] for row in grid.rows]
        words = [word[:16] for text in (header, *cells) for word in text.split()]
        widths.append(max(map(cell_len, [*words, *(cells if grid.is_figures(column) else ())]), default=1))
    return widths


def _least_width(grid: Grid) -> int:
    return sum(_least_widths(grid)) + 2 * (len(grid.headers) - 1)


def _table(grid: Grid) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, padding=(0, 1, 0, 0), header_style="")
    for column, (header, least) in enumerate(zip(grid.headers, _least_widths(grid), strict=True)):
        figures = grid.is_figures(column)
        crowded = figures and sum(cell_len(name) + 2 for name in grid.headers) > WIDTH
        table.add_column(
            Text(printable(header)),
            justify="right" if figures else "left",
            overflow="fold",
            width=least if crowded else None,
            no_wrap=figures and cell_len(header) <= least,
        )
    for row in grid.rows:
        table.add_row(*(Text(printable(cell), VERDICT_STYLES.get(cell, "")) for cell in row))
    return table
