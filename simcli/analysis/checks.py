"""Judges a scenario's targets: pass, fail or undecided, and what would settle the undecided."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import pandas as pd

from simcli.analysis.check_findings import failure, open_questions, statement, way_to_settle
from simcli.analysis.corrections import LEVEL, holm, threshold
from simcli.analysis.exit_codes import DONE, FAILED, UNDECIDED
from simcli.analysis.played import Played, play_matchups, round_robin
from simcli.analysis.rates import Z95, Z_POWER, Verdict, judge
from simcli.analysis.result import Finding
from simcli.analysis.targets import NEAREST, Check, Measured, measured_targets
from simcli.analysis.unfinished import unfinished_games
from simcli.analysis.wording import counted
from simcli.inputs.scenario import Scenario
from simcli.runs.runner import Runner

COLUMNS = [
    "target", "subject", "value", "low", "high", "verdict", "target_low", "target_high", "games_to_settle",
]  # fmt: skip
# Standard errors.
FARTHEST = 8.0


@dataclass(frozen=True)
class Checked:
    checks: tuple[Check, ...]
    matchups: Sequence[Played]
    mirrors: Sequence[Played]

    @property
    def table(self) -> pd.DataFrame:
        rows = [
            (
                *(m.target, m.subject, m.estimate.value, m.estimate.low, m.estimate.high),
                *(check.verdict, *m.wanted, check.games_to_settle),
            )
            for check in self.checks
            for m in [check.measured]
        ]
        return pd.DataFrame(rows, columns=COLUMNS).astype({"games_to_settle": "Int64"})

    @property
    def findings(self) -> list[Finding]:
        return [
            *(failure(check, self.mirrors) for check in self.judged("fail")),
            *open_questions(self.judged("undecided")),
        ]

    @property
    def unfinished_mirrors(self) -> list[Finding]:
        return list(unfinished_games(self.mirrors, ("--first", "fair")))

    @property
    def exit_code(self) -> int:
        return FAILED if self.judged("fail") else UNDECIDED if self.judged("undecided") else DONE

    @property
    def summary(self) -> str:
        failed, undecided = len(self.judged("fail")), len(self.judged("undecided"))
        total = counted(len(self.checks), "check")
        if failed:
            rest = f", and {undecided} {'is' if undecided == 1 else 'are'} undecided" if undecided else ""
            return f"Failed: {failed} of {total} {'misses its' if failed == 1 else 'miss their'} target{rest}"
        if undecided:
            return f"Undecided: none of {total} fails, but {undecided} could still go either way"
        return f"Passed: {len(self.checks)} of {total} on target"

    def judged(self, verdict: Verdict) -> list[Check]:
        return [check for check in self.checks if check.verdict == verdict]


def check_targets(runner: Runner, scenario: Scenario, *, detail: bool = False) -> Checked:
    """Plays every matchup, and for the first-player target every deck against itself."""
    pairs = round_robin(list(scenario.decks))
    mirrored = len(scenario.decks) if scenario.targets.first_player else 0
    runner.expect((len(pairs) + mirrored) * scenario.games, "Checking")
    matchups = play_matchups(runner, scenario, pairs, "Checking", detail=detail)
    return judge_targets(scenario, matchups, play_mirrors(runner, scenario) if mirrored else [])


def play_mirrors(runner: Runner, scenario: Scenario) -> list[Played]:
    pairs = [(deck, deck) for deck in scenario.decks]
    return play_matchups(runner, replace(scenario, first="fair"), pairs, "Mirror matches", detail=False)


def judge_targets(scenario: Scenario, matchups: Sequence[Played], mirrors: Sequence[Played]) -> Checked:
    """A pass needs the 95% interval inside the target. A failure must survive Holm's correction.

    Passes need no correction: a run passes only if every check does, so more checks make that no easier.
    """
    measured = list(measured_targets(scenario.targets, matchups, mirrors))
    misses = [_margin(each, "fail") for each in measured]
    failed = _holm(misses)
    checks = []
    for index, each in enumerate(measured):
        verdict: Verdict = "fail" if index in failed else "undecided"
        if judge(each.reach(Z95), each.wanted) == "pass":
            verdict = "pass"
        games, message = None, statement(each, verdict, scenario.spec.turn_name)
        if verdict == "undecided":
            games = _games_to_settle(each, scenario.games, threshold(len(measured) - len(failed)))
            if judge(each.reach(Z95), each.wanted) == "fail":
                message += f" That looks like a miss, but among {len(measured)} checks it could be luck."
            message += f" {way_to_settle(each, games)}"
        checks.append(Check(each, verdict, games, message))
    return Checked(tuple(checks), matchups, mirrors)


def _margin(measured: Measured, verdict: Verdict) -> float:
    """The most standard errors at which the verdict stands, or 0."""
    low, high = NEAREST, FARTHEST
    if judge(measured.reach(low), measured.wanted) != verdict:
        return 0.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (
            (middle, high) if judge(measured.reach(middle), measured.wanted) == verdict else (low, middle)
        )
    return low


def _holm(misses: Sequence[float]) -> set[int]:
    """The indexes of the misses, in standard errors, that are too wide to be luck among so many."""
    adjusted = holm(math.erfc(miss / math.sqrt(2)) for miss in misses)
    return {index for index, p in enumerate(adjusted) if p <= LEVEL}


def _games_to_settle(measured: Measured, games: int, to_fail: float) -> int | None:
    """Four times the games halve a standard error. Rounded up to two figures."""
    outcomes: tuple[tuple[Verdict, float], ...] = (("pass", Z95), ("fail", to_fail))
    for verdict, needed in outcomes:
        if margin := _margin(measured, verdict):
            exact = games * ((needed + Z_POWER) / margin) ** 2
            step = 10 ** max(1, math.floor(math.log10(exact)) - 1)
            return int(step * math.ceil(exact / step))
    return None
