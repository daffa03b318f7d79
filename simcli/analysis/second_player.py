"""The report's second opinion: the same checks with another player, by default one that has practised."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from simcli.analysis.budgets import second_player_games
from simcli.analysis.cautions import MOST_NAMED, lopsided_mirrors
from simcli.analysis.check_findings import TARGET_LABELS, with_figure
from simcli.analysis.checks import Checked, check_targets
from simcli.analysis.frames import pd
from simcli.analysis.result import Finding
from simcli.analysis.targets import Check
from simcli.analysis.verdicts import decks_table
from simcli.analysis.wording import listed
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.practice import DEFAULT_GAMES, PRACTISED, is_practised
from simcli.runs.practice.coach import played_by
from simcli.runs.runner import Runner
from simcli.runs.seating import player_label

NOBODY = "none"
# Practice games a deck: for each of the scenario's games a matchup, and the fewest that teach anything.
PRACTICE_A_GAME, LEAST_PRACTICE = 10, 2000
_DECK_COLUMNS = ["win_rate", "low", "high", "verdict"]


@dataclass(frozen=True)
class SecondOpinion:
    """Without `checked` nobody gave one. `absence` says why, and `is_missed` whether that matters."""

    player: str = ""
    checked: Checked | None = None
    absence: str = ""
    is_missed: bool = False

    @property
    def label(self) -> str:
        return PRACTISED if is_practised(self.player) else player_label(self.player)


def second_opinion(runner: Runner, scenario: Scenario, player: str | None) -> SecondOpinion:
    """`player` is None for the default, whose practice grows with the scenario's games."""
    own = set(map(scenario.player_of, scenario.decks))
    if own == {player} or (player in (None, NOBODY) and all(map(is_practised, own))):
        return SecondOpinion()
    if player == NOBODY:
        return SecondOpinion(absence="No second opinion was asked for.", is_missed=True)
    if player is None:
        practice = PRACTICE_A_GAME * scenario.games
        if scenario.spec.weights is None:
            return SecondOpinion(
                absence=f"{scenario.spec.title} has no practised player for a second opinion."
            )
        if practice < LEAST_PRACTICE:
            return SecondOpinion(
                absence="This report has too few games for practised players.", is_missed=True
            )
        player = PRACTISED if practice >= DEFAULT_GAMES else f"{PRACTISED}:{practice}"
    other = replace(played_by(runner, scenario, player), games=second_player_games(scenario))
    return SecondOpinion(player, check_targets(runner, other))


def with_second_rates(decks: pd.DataFrame, scenario: Scenario, second: SecondOpinion) -> pd.DataFrame:
    """The table `decks`, with columns such as `second_win_rate`. They are null where nobody played."""
    other = decks_table(second.checked.matchups, scenario.targets) if second.checked else decks.iloc[:0]
    return decks.join(other.set_index("deck")[_DECK_COLUMNS].add_prefix("second_"), on="deck")


def second_cautions(scenario: Scenario, first: Checked, second: SecondOpinion) -> Iterator[Finding]:
    """The verdicts that do not hold under both players."""
    if second.is_missed:
        message = f"{second.absence} Better play could overturn the verdicts."
        yield Finding("warning", "one_player", message, ("check", "--player", PRACTISED))
    if second.checked is None:
        return
    was = {(check.measured.target, check.measured.subject): check for check in first.checks}
    differing: dict[str, list[Check]] = {"fail": [], "undecided": [], "pass": []}
    for check in second.checked.checks:
        before = was[check.measured.target, check.measured.subject]
        value, (low, high) = check.measured.estimate.value, check.measured.wanted
        if (before.verdict, check.verdict) == ("fail", "undecided"):
            differing["pass"] += [check] if low <= value <= high else []
        elif (before.verdict, check.verdict) != ("undecided", "pass") and _stand(before) != _stand(check):
            differing[check.verdict].append(check)
    words = {
        "fail": "Off target",
        "undecided": "Not shown to be on target",
        "pass": "No longer shown to be off target",
    }
    sentences = [f"{words[verdict]}: {_named(own)}." for verdict, own in differing.items() if own]
    closer = ("check", "--player", second.player)
    if sentences:
        is_rough = len(sentences) == 1 and bool(differing["undecided"])
        outcome = (
            "the figures are too rough for every verdict" if is_rough else "the verdicts do not all hold"
        )
        message = f"With the {second.label} player, {outcome}. {' '.join(sentences)}"
        yield Finding("warning", "second_player", message, closer)
    for mirror in lopsided_mirrors(scenario, second.checked):
        message = f"With the {second.label} player, {mirror.message[0].lower()}{mirror.message[1:]}"
        brief = f"under the {second.label} player, {mirror.brief}"
        yield replace(mirror, message=message, closer=(*mirror.closer, *closer[1:]), weight=-1, brief=brief)


def _stand(check: Check) -> tuple[str, bool]:
    """A deck may fail for being too strong with one player, and too weak with the other."""
    measured = check.measured
    return check.verdict, check.verdict == "fail" and measured.estimate.value > measured.wanted[1]


def _named(checks: list[Check]) -> str:
    def name(check: Check) -> str:
        target, figure = check.measured.target, with_figure(check.measured)
        return figure if target.endswith("win_rate") else f"{TARGET_LABELS[target].lower()} in {figure}"

    return listed(map(name, checks), MOST_NAMED)
