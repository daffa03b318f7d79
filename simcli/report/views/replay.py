"""A game, turn by turn."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from itertools import groupby

from simcli.analysis.frames import pd
from simcli.analysis.replay import WEIGHED
from simcli.analysis.result import Result
from simcli.report.blocks import Block, Paragraph
from simcli.report.terminal import WIDTH


def blocks(result: Result) -> Iterator[Block]:
    assert result.scenario is not None
    events = result["events"]
    if "score" in events:
        legend = (
            "Options follow a bar, the chosen one after >. A higher score is better, within one decision."
        )
        yield Paragraph(legend, "aside")
    margin = max(map(len, events["deck"].dropna()), default=0) + 4
    for turn, steps in groupby(events.to_dict("records"), key=lambda step: step["turn"]):
        lines = [f"{result.scenario.spec.turn_name.capitalize()} {turn}" if turn else "Set-up"]
        for step in steps:
            text = step["text"]
            if step["event"] == WEIGHED:
                score = "" if pd.isna(step["score"]) else step["score"]
                text = f"|{'>' if step['chosen'] else ' '}{score:>7}  {text}"
            who = "" if pd.isna(step["deck"]) else step["deck"]
            lines.append(
                textwrap.fill(f"  {who}".ljust(margin) + text, WIDTH, subsequent_indent=" " * (margin + 2))
            )
        yield Paragraph("\n".join(lines), "verbatim")
