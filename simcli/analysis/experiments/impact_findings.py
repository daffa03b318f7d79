"""What an `impact` table says, in words."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any

from simcli.analysis.experiments.standouts import NEGLIGIBLE
from simcli.analysis.frames import pd
from simcli.analysis.result import Finding
from simcli.analysis.wording import counted, listed, percent, points
from simcli.inputs.scenario import Band


def impact_summary(table: pd.DataFrame) -> list[str]:
    if table["delta"].isna().all():
        return ["Too few games finished to measure any card."]
    helping = table[table["significant"] & (table["delta"] < 0)].to_dict("records")
    if not helping:
        return ["No card did detectably better than its replacement."]
    top = helping[0]
    flagged = table.loc[table["verdict"].isin(["strong", "weak"]), "card"].unique()
    if len(flagged):
        outliers = f"Outliers among comparable cards: {listed(flagged)}."
    elif table["peers"].any():
        outliers = "No card is a proven outlier among comparable cards."
    else:
        outliers = "There are too few comparable cards to look for outliers."
    return [
        f"{top['card']} has the largest measured impact: without it, {top['deck']} falls from "
        f"{percent(top['before'])} to {percent(top['after'])}. {outliers}"
    ]


def impact_findings(table: pd.DataFrame, skipped: pd.DataFrame, target: Band | None) -> Iterator[Finding]:
    for row in table[table["verdict"].isin(["strong", "weak"])].to_dict("records"):
        yield _outlier(row, target)
    for deck, own in table[table["verdict"] == "harmful"].groupby("deck"):
        cards = (f"{row['card']} ({points(row['delta'])} points)" for row in own.to_dict("records"))
        yield Finding(
            "info",
            "harmful_card",
            f"{deck} wins more with a blank in place of {listed(cards)}. Either the card hurts this deck, "
            "or the player misuses it.",
            weight=100 * own["delta"].max(),
            brief=f"{listed(own['card'], 3)} in {deck}",
        )
    for deck, own in table[table["verdict"] == "dead"].groupby("deck"):
        cards = (_with_use(row) for row in own.to_dict("records"))
        yield Finding(
            "info",
            "dead_card",
            f"Dead in {deck}, where a copy adds under {NEGLIGIBLE * 100:g} points to what a blank would win: "
            f"{listed(cards)}.",
            weight=len(own) / 10,
            brief=f"{listed(own['card'], 3)} in {deck}",
        )
    for reason, own in skipped.groupby("reason", sort=False):
        yield Finding(
            "info", "skipped_card", f"Skipped {listed(own['card'].unique())}: {reason}.", weight=-0.5
        )


def _with_use(row: dict[Hashable, Any]) -> str:
    if pd.isna(row["played_share"]):
        return str(row["card"])
    return f"{row['card']} (played in {percent(row['played_share'], 0)} of games)"


def _outlier(row: dict[Hashable, Any], target: Band | None) -> Finding:
    """A strong card is a problem where its deck wins too much."""
    strong = row["verdict"] == "strong"
    similar = "" if pd.isna(row["cost"]) else " of about its cost"
    return Finding(
        "problem" if strong and target and row["before"] > target[1] else "info",
        f"{row['verdict']}_outlier",
        f"{row['card']} is {'a strong' if strong else 'a weak'} outlier in {row['deck']}: a copy is worth "
        f"{points(row['worth'])} points of win rate, and the median of "
        f"{counted(row['peers'], row['type'] + ' card')}{similar} is {points(row['peer_worth'])}.",
        weight=100 * abs(row["worth"] - row["peer_worth"]),
        brief=f"{row['card']} in {row['deck']} ({points(row['worth'])})",
    )
