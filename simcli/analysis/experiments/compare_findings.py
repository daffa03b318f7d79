"""What the tables of a comparison say, in words."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from simcli.analysis.frames import pd
from simcli.analysis.looks import Look
from simcli.analysis.result import Finding
from simcli.analysis.unfinished import TOO_MANY_UNFINISHED
from simcli.analysis.wording import band, counted, listed, percent, points, span
from simcli.inputs.scenario import Band, Scenario

MOST_NAMED = 3


def compare_summary(tables: Mapping[str, pd.DataFrame], look: Look) -> list[str]:
    stopped = f"It was {look.size}, and the intervals allow for stopping early."
    return [*_what_moved(tables, look.games), *([stopped] if look.games < look.most else [])]


def _what_moved(tables: Mapping[str, pd.DataFrame], games: int) -> list[str]:
    changes = tables["changes"]
    matchups = changes[changes["opponent"].notna()]
    if not changes["touched"].any():
        if tables["edits"].empty:
            return ["The two sides are the same, so nothing moved."]
        return ["No edit touches a card or rule that these decks play with, so nothing moved."]
    if changes["delta"].isna().all():
        return ["Too few games finished to compare the two sides."]
    moved = changes[changes["significant"]]
    decks = moved[moved["opponent"].isna()].sort_values("delta", key=abs, ascending=False, kind="stable")
    gains = moved[moved["opponent"].notna() & (moved["delta"] > 0)]
    if len(decks):
        sentences = [
            f"{row['deck']} {_move(row, 'the field')}." for row in decks.to_dict("records")[:MOST_NAMED]
        ]
        if len(decks) > MOST_NAMED:
            sentences.append(f"{listed(decks['deck'][MOST_NAMED:])} moved too.")
    elif len(gains):
        row = gains.nlargest(1, "delta").to_dict("records")[0]
        sentences = [
            f"No deck moved detectably against the field, but {row['deck']} {_move(row, row['opponent'])}."
        ]
    else:
        sentences = ["No win rate moved detectably."]
    stalled = tables["overall"].set_index("measure").to_dict("index")["unfinished"]
    if max(stalled["before"], stalled["after"]) > TOO_MANY_UNFINISHED:
        sentences.append(
            f"That is of finished games only: {percent(stalled['before'])} were unfinished before, "
            f"and {percent(stalled['after'])} after."
        )
    touched = matchups[matchups["touched"]]
    reach = f"{touched['detectable'].max() * 100:.1f} points in one matchup"
    if len(matchups) > 2 and pd.notna(
        in_field := changes.loc[changes["opponent"].isna(), "detectable"].max()
    ):
        reach += f", or {in_field * 100:.1f} against the field"
    if touched["detectable"].notna().any():
        sentences.append(
            f"With {counted(games, 'game')} a matchup, the smallest detectable change is about {reach}."
        )
    return sentences


def _move(row: Mapping[Hashable, Any], against: str) -> str:
    return (
        f"{'rose' if row['delta'] > 0 else 'fell'} from {percent(row['before'])} to {percent(row['after'])} "
        f"against {against}: {points(row['delta'])} points ({span(row['low'], row['high'])})"
    )


def compare_findings(tables: Mapping[str, pd.DataFrame], new: Scenario) -> Iterator[Finding]:
    changes = tables["changes"]
    if target := new.targets.deck_win_rate:
        for row in changes[changes["opponent"].isna() & changes["significant"]].to_dict("records"):
            yield from _against_target(row, target)
    start = tables["overall"].set_index("measure").to_dict("index")["first_player"]
    if start["low"] > 0 or start["high"] < 0:
        message = (
            f"Between unlike decks, whoever starts won {percent(start['before'])} before, and wins "
            f"{percent(start['after'])} now. The target is for mirror matches, where it may differ."
        )
        yield Finding("info", "first_player_moved", message, weight=100 * abs(start["delta"]))
    (pace,) = tables["pace"].to_dict("records")
    if pace["low"] > 0 or pace["high"] < 0:
        message = (
            f"Games are {'longer' if pace['turns_delta'] > 0 else 'shorter'}: {pace['turns_after']:.2f} "
            f"{new.spec.turn_name}s on average, from {pace['turns_before']:.2f}."
        )
        yield Finding("info", "length_moved", message)


def _against_target(row: Mapping[Hashable, Any], target: Band) -> Iterator[Finding]:
    deck, was, now = row["deck"], row["before_verdict"], row["after_verdict"]
    middle = sum(target) / 2
    closer = abs(row["after"] - middle) < abs(row["before"] - middle)
    weight = 100 * abs(row["delta"])
    if now == "fail":
        crossed = (row["after"] - middle) * (row["before"] - middle) < 0
        if was != "fail":
            how = "is now outside"
        elif crossed:
            how = "overshot, and is now on the other side of"
        else:
            how = "came closer to, but is still outside," if closer else "moved further from"
        message = f"{deck} {how} the target of {band(target)}: it wins {percent(row['after'])}."
        yield Finding("problem", "off_target_after", message, weight=weight)
    elif now == "pass" and was != "pass":
        message = f"{deck} is now within the target of {band(target)}: it wins {percent(row['after'])}."
        yield Finding("info", "on_target_after", message, weight=weight)
    elif was == "fail":
        message = f"{deck} was outside the target of {band(target)}. Whether it still is, is undecided."
        yield Finding("info", "undecided_after", message, weight=weight)
