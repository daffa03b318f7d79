"""Judges a scenario's targets: pass, fail or undecided, and what would settle the undecided."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from simcli.analysis.check_findings import failure, open_questions, statement, way_to_settle, with_figure
from simcli.analysis.corrections import threshold
from simcli.analysis.exit_codes import DONE, FAILED, UNDECIDED
from simcli.analysis.frames import pd
from simcli.analysis.looks import Look, plan_looks, play_looks
from simcli.analysis.played import Played, play_matchups, round_robin
from simcli.analysis.rates import Z95, Z_POWER, Estimate, Score, Verdict, judge, win_rate
from simcli.analysis.result import Finding
from simcli.analysis.targets import Check, Measured
from simcli.analysis.unfinished import unfinished_games
from simcli.analysis.verdicts import margin, verdicts_of
from simcli.analysis.wording import counted
from simcli.inputs.scenario import Scenario
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner

COLUMNS = [
    "target", "subject", "value", "low", "high", "verdict", "target_low", "target_high", "games_to_settle",
]  # fmt: skip


@dataclass(frozen=True)
class Checked:
    checks: tuple[Check, ...]
    matchups: Sequence[Played]
    mirrors: Sequence[Played]
    look: Look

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
            *(
                replace(failure(check, self.mirrors), brief=with_figure(check.measured))
                for check in self.judged("fail")
            ),
            *open_questions(self.judged("undecided")),
        ]

    @property
    def starter_rate(self) -> Estimate:
        """The win rate of whoever starts, over all the mirror matches."""
        return win_rate(*(Score.of_starter(mirror.tally) for mirror in self.mirrors))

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

    @property
    def missed(self) -> set[str]:
        """The targets that fail."""
        return {check.measured.target for check in self.judged("fail")}

    def judged(self, verdict: Verdict) -> list[Check]:
        return [check for check in self.checks if check.verdict == verdict]


def check_targets(runner: Runner, scenario: Scenario, *, until_decided: bool = False) -> Checked:
    """Plays every matchup, and for the first-player target every deck against itself.

    `until_decided` stops at the first look at which one check fails or all pass.
    """
    pairs = round_robin(list(scenario.decks))
    mirrored = [(deck, deck) for deck in scenario.decks if scenario.targets.first_player]
    jobs = [
        *(matchup_job(scenario, *pair, detail=False) for pair in pairs),
        *(matchup_job(replace(scenario, first="fair"), *pair, detail=False) for pair in mirrored),
    ]
    for look, tallies in play_looks(runner, jobs, plan_looks(scenario.games, until_decided), "Checking"):
        played = [Played.of(pair, tally) for pair, tally in zip([*pairs, *mirrored], tallies, strict=True)]
        checked = judge_targets(scenario, played[: len(pairs)], played[len(pairs) :], look)
        if checked.exit_code != UNDECIDED:
            break
    return checked


def play_mirrors(runner: Runner, scenario: Scenario) -> list[Played]:
    pairs = [(deck, deck) for deck in scenario.decks]
    return play_matchups(runner, replace(scenario, first="fair"), pairs, "Mirror matches", detail=False)


def judge_targets(
    scenario: Scenario, matchups: Sequence[Played], mirrors: Sequence[Played], look: Look | None = None
) -> Checked:
    look = look or Look(scenario.games, scenario.games)
    verdicts = verdicts_of(scenario.targets, matchups, mirrors, look.level)
    not_failed = sum(verdict != "fail" for _, verdict in verdicts)
    checks = []
    for each, verdict in verdicts:
        games, message = None, statement(each, verdict, scenario.spec.turn_name)
        if verdict == "undecided":
            games = _games_to_settle(each, look.games, threshold(not_failed))
            if judge(each.reach(look.z), each.wanted) == "fail":
                message += f" That looks like a miss, but among {len(verdicts)} checks it could be luck."
            message += f" {way_to_settle(each, games)}"
        checks.append(Check(each, verdict, games, message))
    return Checked(tuple(checks), matchups, mirrors, look)


def _games_to_settle(measured: Measured, games: int, to_fail: float) -> int | None:
    """Four times the games halve a standard error, but for the part from practice. Rounded up."""
    outcomes: tuple[tuple[Verdict, float], ...] = (("pass", Z95), ("fail", to_fail))
    for verdict, needed in outcomes:
        if errors := margin(measured, verdict):
            # A look that asks more than 95% can leave open what a plain run of as many games would settle.
            shrink = max(1, (needed + Z_POWER) / errors) ** 2
            low, high = measured.reach(1.0)
            fixed = (2 * measured.practice_error / (high - low)) ** 2 if measured.practice_error else 0.0
            if shrink * fixed >= 1:
                return None
            exact = games * shrink * (1 - fixed) / (1 - shrink * fixed)
            step = 10 ** max(1, math.floor(math.log10(exact)) - 1)
            return int(step * math.ceil(exact / step))
    return None
