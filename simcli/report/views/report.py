"""Where the report is. The rest of it is read there."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.result import Result
from simcli.report.blocks import Block, Paragraph


def blocks(result: Result) -> Iterator[Block]:
    assert result.out is not None
    yield Paragraph(f"Report: {result.out / 'report.html'}", "verbatim")
