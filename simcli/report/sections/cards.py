"""Which cards are responsible, and what the edits since a baseline did."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any

from simcli.analysis.experiments.impact import told_apart
from simcli.analysis.frames import pd
from simcli.analysis.merging import merged
from simcli.analysis.unplayed import cards_in_no_deck
from simcli.analysis.wording import counted, listed, percent, points, span
from simcli.report.blocks import Grid, Paragraph, cell_text
from simcli.report.document import Cards, Folded, Gallery, Notes, Part, Section, texts_in
from simcli.report.faces import Faces
from simcli.report.plots import experiments, outcomes
from simcli.report.sections.material import Material

MOST_EDITS, MOST_RANKED = 12, 8
FACE = "stats and text"


def cards(material: Material) -> Section:
    impact = material.result["impact"]
    untested = "This report has too few games to test the cards."
    if len(material.result["skipped"]):
        untested = "No card could be tested by replacing it."
    parts: list[Part] = _impact(material, impact) if len(impact) else [Paragraph(untested, "answer")]
    skipped = material.result["skipped"].to_dict("records")
    if skipped:
        rows = [[row["card"], cell_text(row["deck"]), row["reason"]] for row in skipped]
        parts.append(
            Folded(f"{counted(len(rows), 'card')} not tested", [Grid("", ["card", "deck", "why"], rows)])
        )
    parts += [material.command("impact", *material.study.ranked[:1])]
    return Section("cards", "Cards", "Which cards are responsible?", parts)


def _impact(material: Material, impact: pd.DataFrame) -> list[Part]:
    findings = merged(each for each in material.study.impact.findings if each.code != "skipped_card")
    most, least = told_apart(impact)
    clear = int(impact["significant"].eq(True).sum())
    answer = f"{clear} of the {counted(len(impact), 'card')} tested make a clear difference to their deck."
    if not clear:
        answer = f"Of {counted(len(impact), 'card')} tested, none shows a clear effect in this many games."
        answer += " Among so many, an interval or two may miss 0 by luck."
    if most.empty and least.empty:
        answer += " These games are too few to tell the cards apart, so they are not ranked."
    guide = (
        "Every copy of a card was swapped for a blank that does as little as the rules allow, and the "
        f"same deals were played again, up to {impact['pairs'].max():,} for each card. What the deck then "
        "loses is what the card adds, in points: from 55% to 52% is 3 points. A good card should beat a "
        "blank, so only those that clearly differ from the middle card are ranked."
    )
    tested = impact["deck"].nunique()
    if tested < len(material.scenario.decks):
        guide += f" There were games enough to test only {listed(sorted(set(impact['deck'])))}."
    ranked = pd.concat([most[:MOST_RANKED], least[:MOST_RANKED][::-1]])
    return [
        Paragraph(answer, "answer"),
        Paragraph(guide),
        Gallery(list(experiments.impact_extremes(most[:MOST_RANKED], least[:MOST_RANKED], material.marks))),
        *(
            [Folded("Their stats and text", [_impact_grid(material, ranked)], printed=True)]
            if len(ranked)
            else []
        ),
        *map(material.callout, findings),
        Folded("Every card tested", [_impact_grid(material, impact.sort_values(["deck", "card"]))]),
    ]


def _impact_grid(material: Material, impact: pd.DataFrame) -> Grid:
    rows = [
        [
            row["card"],
            row["deck"],
            points(0.0 - row["delta"]),
            span(0.0 - row["high"], 0.0 - row["low"]),
            str(row["copies"]),
            "" if pd.isna(row["verdict"]) else row["verdict"],
            material.faces[row["card"]].line,
        ]
        for row in impact.to_dict("records")
    ]
    return Grid(
        "", ["card", "deck", "points added", "95% interval", "copies", "beside its peers", FACE], rows
    )


def card_use(material: Material) -> Section:
    table, scenario = material.result["cards"], material.scenario
    never = [f"{row['card']} ({row['deck']})" for row in table[table["played"] == 0].to_dict("records")]
    sentences = [
        f"Never played: {listed(never, most=12)}." if never else "Every card in play was used at least once."
    ]
    if idle := cards_in_no_deck(scenario):
        sentences.append(f"In no deck, and so not tested: {listed(idle, most=12)}.")
    headers = [
        "card",
        "deck",
        "copies",
        f"usual {scenario.spec.turn_name}",
        "drawn",
        "played when it could be",
        "win rate if drawn",
        "win rate if not",
        FACE,
    ]
    note = (
        "The two win rates are a correlation and not the card's doing: long games draw more cards. "
        f"“Drawn” is a share of games. The usual {scenario.spec.turn_name} is the median one on which "
        "the card is first played, counting both players', in the games where it is played."
    )
    rows = [[*_use(row), material.faces[row["card"]].line] for row in table.to_dict("records")]
    parts: list[Part] = [
        *_idle(material),
        *material.callouts("seldom_played", "seldom_playable"),
        Paragraph(" ".join(sentences)),
        Folded("When each card arrives, and how often it is played", [Grid("", headers, rows, note)]),
    ]
    return Section("use", "Card use", "Do the cards get played?", parts)


def _idle(material: Material) -> list[Part]:
    table = material.result["idle"].sort_values("share", ascending=False, kind="stable")
    turns = f"{material.scenario.spec.turn_name}s"
    if not table["idle"].any():
        return [Paragraph(f"No deck was left with nothing to play in any of its {turns}.", "answer")]
    share = table["idle"].sum() / table["turns"].sum()
    answer = f"A deck has nothing to play in {percent(share, 0)} of its {turns}."
    answer += f" It happens most to {table['deck'].iloc[0]}, in {percent(table['share'].iloc[0], 0)}."
    return [
        Paragraph(answer, "answer"),
        Paragraph(
            f"These are {turns} in which it holds no card that it could play, whatever else it may do."
        ),
        Gallery([outcomes.idle_turns(table, material.marks, turns)]),
    ]


def index(faces: Faces, parts: Sequence[Part]) -> Section:
    """Every card that these parts name."""
    named = sorted(faces.named_in(*set(texts_in(parts))), key=lambda face: face.number)
    folded = Folded(f"Stats and text of {counted(len(named), 'card')}", [Cards(named)], printed=True)
    return Section("index", "", "The cards in this report", [folded])


def _use(row: dict[Hashable, Any]) -> list[str]:
    shares = (row["drawn"] / row["games"], row["play_rate"], row["win_rate_drawn"], row["win_rate_not_drawn"])
    return [
        row["card"],
        row["deck"],
        str(row["copies"]),
        cell_text(row["arrives"]),
        *(percent(share, 0) for share in shares),
    ]


def since_baseline(material: Material) -> Section | None:
    since = material.study.since_baseline
    if since is None:
        return None
    changes, edits = since.tables["changes"], since.tables["notes"]
    parts: list[Part] = [
        Paragraph(" ".join(line if line.endswith(".") else f"{line}." for line in since.summary), "answer"),
        Paragraph(
            f"The baseline is {material.result.details['baseline'][0]}. The same deals were played "
            "before and after, by the same players, so that the edits are the only difference."
        ),
    ]
    if len(edits):
        notes = list(edits["note"].unique())
        shown: list[Part] = [Notes(notes), Cards(material.faces.named_in(*notes))]
        parts += shown if len(notes) <= MOST_EDITS else [Folded(counted(len(notes), "edit"), shown)]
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
