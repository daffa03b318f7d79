"""The files that were written, and what to run next."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.invocation import command_line
from simcli.analysis.result import Result
from simcli.report.blocks import Block, Paragraph


def blocks(result: Result) -> Iterator[Block]:
    paths = [str(result.details["folder"] / name) for name in result["files"]["file"]]
    yield Paragraph("\n".join(paths), "verbatim")
    yield Paragraph("Next, see how your files are read:" if result.details["own"] else "Edit them, and then:")
    for command in ("validate",) if result.details["own"] else ("validate", "matchups"):
        yield Paragraph(command_line(command, paths[:1]), "command")
