"""What to change, in words."""

from __future__ import annotations

from simcli.analysis.checks import Checked
from simcli.analysis.frames import pd
from simcli.analysis.tuning.remedy import Remedy
from simcli.analysis.wording import listed


def cards_to_change(remedy: Remedy, checked: Checked, impact: pd.DataFrame) -> list[str]:
    """Those that the search blames, or else the outliers of failed decks that lean the deck's way."""
    leaning = {
        (each.subject, "strong" if each.estimate.value > each.wanted[1] else "weak")
        for each in (check.measured for check in checked.judged("fail"))
        if each.target == "deck_win_rate"
    }
    outliers = (row["card"] for row in impact.to_dict("records") if (row["deck"], row["verdict"]) in leaning)
    return list(dict.fromkeys(remedy.blamed or outliers))


def advice(remedy: Remedy, checked: Checked, impact: pd.DataFrame) -> tuple[str, str]:
    """The advice, and its grounds."""
    if remedy.after is not None:
        subjects = listed(remedy.subjects)
        test = f"It was played again on fresh deals, {remedy.after.look.games:,} games a matchup"
        if remedy.is_confirmed:
            return (
                f"Change {subjects}: a confirmed fix.",
                f"{test}, and every deck and matchup is then on target. It is one way to balance, and "
                "you may prefer another.",
            )
        if remedy.after.missed:
            return f"Start with {subjects}. The best patch found is not enough.", f"{test}, and still fails."
        return (
            f"Change {subjects}: a likely fix.",
            f"{test}. No target is then clearly missed, but those games were too few to confirm it.",
        )
    search = "This report has too few games to search for a fix."
    if remedy.budget:
        search = f"A short search, of at most {remedy.budget:,} games, found no fix."
    if cards := cards_to_change(remedy, checked, impact):
        return f"Look at {listed(cards)}.", f"Beside other cards of the type, that stands out. {search}"
    return "These games cannot say which card to change.", search
