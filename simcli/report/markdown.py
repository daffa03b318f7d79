"""Writes blocks as Markdown, in which a user's text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterable

from simcli.inputs.errors import printable
from simcli.report.blocks import Block, Grid, Paragraph

# An underscore inside a word is not markup, and column names have many.
_MARKUP = re.compile(r"[\\`*\[\]|$~#&]|(?<![^\W_])_|_(?![^\W_])")


def escaped(text: str) -> str:
    marked = _MARKUP.sub(lambda found: f"\\{found.group()}", printable(text))
    return marked.replace("<", "&lt;").replace(">", "&gt;").replace("\n", " ")


def fenced(text: str) -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{printable(text)}\n{fence}"


def markdown_text(blocks: Iterable[Block]) -> str:
    return (
        "\n\n".join(_grid(block) if isinstance(block, Grid) else _paragraph(block) for block in blocks) + "\n"
    )


def _paragraph(paragraph: Paragraph) -> str:
    if paragraph.style in ("verbatim", "command"):
        return fenced(paragraph.text)
    mark = {"answer": "**", "aside": "*"}.get(paragraph.style, "")
    return "\n\n".join(f"{mark}{escaped(line.strip())}{mark}" for line in paragraph.text.splitlines() if line)


def _grid(grid: Grid) -> str:
    rule = ["--:" if grid.is_figures(column) else "---" for column in range(len(grid.headers))]
    rows = [list(map(escaped, grid.headers)), rule, *(list(map(escaped, row)) for row in grid.rows)]
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return "\n\n".join(filter(None, [grid.title and f"### {escaped(grid.title)}", table, escaped(grid.note)]))
