"""Each cell that changed, the backups, and what to run next."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.result import Result
from simcli.report.blocks import Block, Paragraph

_PLACES = {"put": "{where}", "drop": "{where}, removed", "add": "after {where}, added"}


def blocks(result: Result) -> Iterator[Block]:
    for note, cells in result["cells"].groupby("note", sort=False):
        lines = [
            f"  {_PLACES[row['change']].format(where=row['where'])}: "
            + " → ".join(
                f"“{text}”" for text in (row["before"], row["after"]) if text or row["change"] == "put"
            )
            for row in cells.to_dict("records")
        ]
        yield Paragraph("\n".join([str(note), *lines]), "verbatim")
    if backups := list(result["files"]["backup"].dropna()):
        yield Paragraph("\n".join(["As they were:", *(f"  {path}" for path in backups)]), "verbatim")
    yield Paragraph("Next:")
    yield Paragraph(result.invocation.line(["check"]), "command")
