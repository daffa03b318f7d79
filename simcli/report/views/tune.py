"""The patch notes, each deck before and after, and the checks that did not pass."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from simcli.analysis.result import Result
from simcli.report.blocks import Block, Paragraph
from simcli.report.views.check import checks_grid
from simcli.report.views.compare import changes_grid


def blocks(result: Result) -> Iterator[Block]:
    edits, changes, checks = result["edits"], result["changes"], result["checks"]
    if len(edits):
        title = "Patch notes" if len(checks) else "Patch notes (unconfirmed)"
        yield Paragraph("\n".join([f"{title}:", *(f"- {note}" for note in edits["note"].unique())]))
    if len(edits) and len(changes):
        yield changes_grid("Against the field, on fresh seeds", changes[changes["opponent"].isna()])
    if (checks["verdict"] != "pass").any():
        yield replace(checks_grid(checks[checks["verdict"] != "pass"]), title="Checks that did not pass")
    if path := result.details["written"]:
        yield Paragraph(f"The patch is in {path}. To see all that it does:", "verbatim")
        yield Paragraph(result.details["compare"], "command")
        yield Paragraph("To put it into copies of your own files:")
        yield Paragraph(result.details["apply"], "command")
