"""Which cards are responsible, and what the edits since a baseline did."""

from __future__ import annotations

from collections.abc import Hashable
from typing import Any

import pandas as pd

from simcli.analysis.result import by_importance
from simcli.analysis.wording import counted, listed, percent, points, span
from simcli.report.blocks import Grid, Paragraph, cell_text
from simcli.report.document import Folded, Gallery, Part, Section
from simcli.report.opening import callout
from simcli.report.plots import experiments
from simcli.report.sections.material import MOST_CALLOUTS, Material
from simcli.runs.planning import needed_cards

MOST_EDITS = 12


def cards(material: Material) -> Section:
    impact = material.result["impact"]
    parts: list[Part] = [Paragraph("No card could be tested by replacing it.", "answer")]
    if len(impact):
        parts = _impact(material, impact)
    skipped = material.result["skipped"].to_dict("records")
    if skipped:
        rows = [[row["card"], cell_text(row["deck"]), row["reason"]] for row in skipped]
        parts.append(
            Folded(f"{counted(len(rows), 'card')} not tested", [Grid("", ["card", "deck", "why"], rows)])
        )
    parts += [*_unused(material), material.command("impact", material.ranked[0])]
    return Section("cards", "Cards", "Which cards are responsible?", parts)


def _impact(material: Material, impact: pd.DataFrame) -> list[Part]:
    findings = [each for each in by_importance(material.study.impact.findings) if each.code != "skipped_card"]
    clear = int(impact["significant"].eq(True).sum())
    answer = f"{clear} of the {counted(len(impact), 'card')} tested make a clear difference to their deck."
    if not clear:
        answer = f"Of {counted(len(impact), 'card')} tested, none shows a clear effect in this many games."
    guide = (
        "Every copy of a card was swapped for a blank that does as little as the rules allow, and the "
        f"same deals were played again, up to {impact['pairs'].max():,} for each card. What the deck then "
        "loses is what the card adds, in points: from 55% to 52% is 3 points. A good card should beat a "
        "blank, so look for those far from the rest. Luck stretches both ends of any ranking a little."
    )
    tested = impact["deck"].nunique()
    if tested < len(material.ranked):
        guide += f" Only {tested} of the decks were tested, the strongest and the weakest."
    rows = [
        [
            row["card"],
            row["deck"],
            points(0.0 - row["delta"]),
            span(0.0 - row["high"], 0.0 - row["low"]),
            cell_text(row["significant"]),
            str(row["copies"]),
            "" if pd.isna(row["verdict"]) else row["verdict"],
        ]
        for row in impact.to_dict("records")
    ]
    headers = ["card", "deck", "points added", "95% interval", "clear effect", "copies", "beside its peers"]
    return [
        Paragraph(answer, "answer"),
        Paragraph(guide),
        Gallery(list(experiments.impact_extremes(impact, material.marks))),
        *(callout(material.result, finding) for finding in findings[:MOST_CALLOUTS]),
        Folded("Every card tested", [Grid("", headers, rows)]),
    ]


def _unused(material: Material) -> list[Part]:
    table, scenario = material.result["cards"], material.scenario
    parts: list[Part] = [*material.callouts("seldom_played", "seldom_playable", "nothing_to_play")]
    never = [f"{row['card']} ({row['deck']})" for row in table[table["played"] == 0].to_dict("records")]
    sentences = [
        f"Never played: {listed(never, most=12)}." if never else "Every card in play was used at least once."
    ]
    held = needed_cards(scenario, (name for deck in scenario.decks.values() for name in deck.counts()))
    idle = [
        name
        for name, card in scenario.pool.items()
        if name not in held and scenario.spec.card_type(card.type).zone
    ]
    if idle:
        sentences.append(f"In no deck, and so not tested: {listed(idle, most=12)}.")
    headers = [
        "card",
        "deck",
        "copies",
        "drawn",
        "played when it could be",
        "win rate if drawn",
        "win rate if not",
    ]
    note = (
        "The last two columns are a correlation and not the card's doing: long games draw more cards. "
        "“Drawn” is a share of games."
    )
    grid = Grid("", headers, [_use(row) for row in table.to_dict("records")], note)
    return [*parts, Paragraph(" ".join(sentences)), Folded("How often each card is drawn and played", [grid])]


def _use(row: dict[Hashable, Any]) -> list[str]:
    shares = (row["drawn"] / row["games"], row["play_rate"], row["win_rate_drawn"], row["win_rate_not_drawn"])
    return [row["card"], row["deck"], str(row["copies"]), *(percent(share, 0) for share in shares)]


def since_baseline(material: Material) -> Section | None:
    since = material.study.since_baseline
    if since is None:
        return None
    changes, edits = since.tables["changes"], since.tables["edits"]
    parts: list[Part] = [
        Paragraph(" ".join(line if line.endswith(".") else f"{line}." for line in since.summary), "answer"),
        Paragraph(
            f"The baseline is {material.result.details['baseline'][0]}. The same deals were played "
            "before and after, by the same players, so that the edits are the only difference."
        ),
    ]
    if len(edits):
        rows = [
            [row["path"], cell_text(row["before"]), cell_text(row["after"])]
            for row in edits.to_dict("records")
        ]
        grid = Grid("", ["what was edited", "before", "after"], rows)
        parts.append(grid if len(rows) <= MOST_EDITS else Folded(counted(len(rows), "edit"), [grid]))
    if len(changes):
        target = material.scenario.targets.deck_win_rate
        rows = [
            [
                row["deck"],
                "the field" if pd.isna(row["opponent"]) else row["opponent"],
                percent(row["before"]),
                percent(row["after"]),
                points(row["delta"]),
                span(row["low"], row["high"]),
                cell_text(row["significant"]),
            ]
            for row in changes.to_dict("records")
        ]
        headers = ["deck", "opponent", "before", "after", "change in points", "95% interval", "clear effect"]
        parts.append(Gallery(list(experiments.before_and_after(changes, material.marks, target))))
        parts += material.callouts("unfinished_before", "deck_on_one_side")
        parts.append(Folded("Every change", [Grid("", headers, rows)]))
    return Section("changes", "Changes", "What changed since the baseline?", parts)
