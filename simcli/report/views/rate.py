"""The cards at both ends of a rating, its best pairs, and its prices."""

from __future__ import annotations

import math
from collections.abc import Hashable, Iterator
from typing import Any

import pandas as pd

from simcli.analysis.rating.ranking import surest_ends_out
from simcli.analysis.result import Result
from simcli.analysis.tuning.notes import PATCH_FILE
from simcli.analysis.wording import NO_VALUE, counted, percent, points, span
from simcli.report.blocks import Block, Grid, Paragraph, cell_text

MOST_AT_AN_END, MOST_PAIRS, MOST_UNSURE_TERMS = 10, 5, 6
HEADERS = ["card", "type", "cost", "worth", "95% interval", "when bred", "verdict", "fair cost"]
NO_UNIT = "In points of win rate, since"
PRICES_NOTE = (
    "A card with no other text should cost about the base, plus each figure times its points of that stat or "
    "keyword. ? could be nothing."
)


def blocks(result: Result) -> Iterator[Block]:
    ratings, pairs = result["ratings"], result["pairs"]
    for title, cards in ends_of(ratings).items():
        yield ratings_grid(title, cards)
    yield Paragraph(legend(result), "aside")
    if pairs["significant"].any():
        yield pairs_grid("Pairs that matter", pairs[pairs["significant"]].head(MOST_PAIRS))
    yield Paragraph(pairs_tried(pairs), "aside")
    if formulas := list(formula_rows(result["prices"])):
        yield Grid("Prices", ["type", "what a point of each is worth"], formulas, PRICES_NOTE)
    yield from patch_blocks(result, "verbatim")


def pairs_tried(pairs: pd.DataFrame) -> str:
    found = int((pairs["significant"] & (pairs["extra"] > 0)).sum())
    return (
        f"{counted(len(pairs), 'pair')} of cards had games of their own, and {found or 'none'} surely gained "
        "by being together. Other pairs, and three cards or more, may still combine: --only with two cards "
        "tries that pair."
    )


def patch_blocks(result: Result, style: str = "") -> Iterator[Paragraph]:
    """`style` is for the line with the path."""
    if not result.details["patch"]:
        return
    if result.out is None:
        yield Paragraph(
            "With --out DIR, the fair costs are also saved as a patch for your own files.", "aside"
        )
        return
    path = str(result.out / PATCH_FILE)
    yield Paragraph(f"The fair costs are in {path}. To put them into copies of your own files:", style)
    yield Paragraph(result.invocation.line(("apply", path, "--out", "patched")), "command")


def legend(result: Result) -> str:
    bred = result.details["bred_win_rate"]
    proof = f", which beat random ones {percent(bred.value, 0)} of the time" if bred.is_known else ""
    return (
        "worth: the points of win rate that one copy adds to a random deck, against an average card that "
        f"could take its place. when bred: the same in decks bred to win{proof}. A card that this player "
        "misuses looks weaker than it is."
    )


def ends_of(ratings: pd.DataFrame) -> dict[str, pd.DataFrame]:
    rated = ratings.dropna(subset="worth")
    if len(ratings) <= 2 * MOST_AT_AN_END:
        return {"Ratings": ratings}
    if len(rated) <= 2 * MOST_AT_AN_END:
        return {"Ratings": rated} if len(rated) else {}
    ranked = surest_ends_out(rated)
    ends = {
        "strongest for their place": ranked[ranked["worth"] > 0].head(MOST_AT_AN_END),
        "weakest": ranked[ranked["worth"] < 0].tail(MOST_AT_AN_END),
    }
    return {
        f"The {len(cards)} {end}" if len(cards) > 1 else f"The {end.split()[0]}": cards.sort_values(
            "worth", ascending=False
        )
        for end, cards in ends.items()
        if len(cards)
    }


def _bred(row: dict[Hashable, Any]) -> str:
    worth = row["bred_worth"]
    reach = max(row["bred_high"] - worth, worth - row["bred_low"])
    return NO_VALUE if math.isnan(worth) else f"{points(worth)} ± {100 * reach:.1f}"


def ratings_grid(title: str, cards: pd.DataFrame, *, with_reasons: bool = False) -> Grid:
    rows = [
        [
            row["card"],
            row["type"],
            cell_text(row["cost"]),
            points(row["worth"]),
            span(row["low"], row["high"]),
            _bred(row),
            # A fair card has a reason only if it is in a pair.
            "fair alone"
            if row["verdict"] == "fair" and pd.notna(row["reason"])
            else cell_text(row["verdict"]),
            cell_text(row["fair_cost"] if pd.isna(row["cost_hint"]) else row["cost_hint"]),
            *(["" if pd.isna(row["reason"]) else row["reason"]] * with_reasons),
        ]
        for row in cards.to_dict("records")
    ]
    reasons = (cards["reason"].notna() & (cards["verdict"] != "fair")).sum()
    note = (
        f"--table ratings says why {counted(reasons, 'card has', 'cards have')} no verdict or no fair cost."
    )
    return Grid(title, HEADERS + ["note"] * with_reasons, rows, note if reasons and not with_reasons else "")


def pairs_grid(title: str, pairs: pd.DataFrame) -> Grid:
    why = {"text": "their text", "games": "the games", "zone": "few places", "only": "--only"}
    rows = [
        [
            row["card"],
            row["partner"],
            points(row["extra"]) + ("*" if row["significant"] else "\N{NO-BREAK SPACE}"),
            span(row["low"], row["high"]),
            why[row["source"]],
        ]
        for row in pairs.to_dict("records")
    ]
    note = (
        "extra: what a deck gains from both beyond the two apart, with two copies of each where it may hold "
        "two. * is more than chance."
    )
    return Grid(title, ["card", "partner", "extra", "95% interval", "tried for"], rows, note)


def formula_rows(prices: pd.DataFrame) -> Iterator[list[str]]:
    for kind, own in prices.groupby("type", sort=False):
        rows = own.to_dict("records")
        if own["price"].notna().any():
            terms = [_term(row, f"{row['price']:+.2f}") for row in rows if row["kind"] != "cost"]
            lead = f"In {own['feature'].iloc[0]}"
        else:
            terms = [_term(row, _fine_points(row["worth"])) for row in rows]
            lead = f"{NO_UNIT} {own['reason'].iloc[0]}"
        sure = [term for term in terms if not term.endswith("?")]
        if (unsure := len(terms) - len(sure)) > MOST_UNSURE_TERMS:
            terms = [*sure, f"{unsure}{' more' if sure else ''} could be nothing (--table prices)"]
        if terms:
            yield [str(kind), f"{lead}: {'; '.join(terms)}"]


def _term(row: dict[Hashable, Any], figure: str) -> str:
    return f"{row['feature']} {figure}{'?' if row['worth_low'] < 0 < row['worth_high'] else ''}"


def _fine_points(worth: float) -> str:
    """A stat that runs to 100 may be worth a twentieth of a point."""
    return points(worth, 2 if abs(worth) < 0.01 else 1)


def prices_grid(prices: pd.DataFrame) -> Grid:
    rows = [
        [
            row["type"],
            row["feature"],
            NO_VALUE if math.isnan(row["price"]) else f"{row['price']:+.2f}",
            NO_VALUE if math.isnan(row["low"]) else f"{row['low']:+.2f} to {row['high']:+.2f}",
            _fine_points(row["worth"]),
            span(row["worth_low"], row["worth_high"]),
        ]
        for row in prices.to_dict("records")
    ]
    return Grid("", ["type", "a point of", "price", "95% interval", "worth", "95% interval"], rows)
