"""Judges a scenario's targets: pass, fail or undecided, and what would settle the undecided."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist

import pandas as pd

from simcli.analysis.experiments.corrections import holm
from simcli.analysis.played import Played, play_matchups, round_robin
from simcli.analysis.rates import Z95, Estimate, Score, Verdict, judge, win_rate
from simcli.analysis.result import Finding
from simcli.analysis.targets import Measured, measured_targets
from simcli.analysis.wording import band, counted, give_or_take, listed, percent
from simcli.inputs.scenario import Band, Scenario
from simcli.runs.runner import Runner

COLUMNS = [
    "target", "subject", "value", "low", "high", "verdict", "target_low", "target_high", "games_to_settle",
]  # fmt: skip
TARGET_LABELS = {
    "deck_win_rate": "Deck win rate",
    "matchup_win_rate": "Matchup win rate",
    "first_player": "First player's win rate",
    "length": "Game length",
    "draws": "The share of draws",
    "unfinished": "The share of unfinished games",
}
FAILED, UNDECIDED = 1, 3
FALSE_ALARM = 0.05
# A run of the suggested size settles a target four times in five, if the figure measured is the true one.
POWER = NormalDist().inv_cdf(0.8)
# Standard errors. A figure nearer than the first to a target's edge is on it.
NEAREST, FARTHEST = 0.01, 8.0


@dataclass(frozen=True)
class Check:
    measured: Measured
    verdict: Verdict
    # For each matchup. None where the verdict is in, or where no number of games would bring it.
    games_to_settle: int | None
    # The verdict's grounds, as a sentence.
    message: str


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
            *(_failure(check, self.mirrors) for check in self.judged("fail")),
            *_open_questions(self.judged("undecided")),
        ]

    @property
    def exit_code(self) -> int:
        return FAILED if self.judged("fail") else UNDECIDED if self.judged("undecided") else 0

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
        games, message = None, _statement(each, verdict, scenario.spec.turn_name)
        if verdict == "undecided":
            games = _games_to_settle(each, scenario.games, threshold(len(measured) - len(failed)))
            if judge(each.reach(Z95), each.wanted) == "fail":
                message += f" That looks like a miss, but among {len(measured)} checks it could be luck."
            message += f" {_way_to_settle(each, games)}"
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


def threshold(comparisons: int) -> float:
    """The standard errors that luck alone seldom reaches in any of so many comparisons."""
    return NormalDist().inv_cdf(1 - FALSE_ALARM / 2 / comparisons)


def _holm(misses: Sequence[float]) -> set[int]:
    """The indexes of the misses, in standard errors, that are too wide to be luck among so many."""
    adjusted = holm(math.erfc(miss / math.sqrt(2)) for miss in misses)
    return {index for index, p in enumerate(adjusted) if p <= FALSE_ALARM}


def _games_to_settle(measured: Measured, games: int, to_fail: float) -> int | None:
    """Four times the games halve a standard error. Rounded up to two figures."""
    outcomes: tuple[tuple[Verdict, float], ...] = (("pass", Z95), ("fail", to_fail))
    for verdict, needed in outcomes:
        if margin := _margin(measured, verdict):
            exact = games * ((needed + POWER) / margin) ** 2
            step = 10 ** max(1, math.floor(math.log10(exact)) - 1)
            return int(step * math.ceil(exact / step))
    return None


def _way_to_settle(measured: Measured, games: int | None) -> str:
    if games is not None:
        return f"About {games:,} games a matchup would settle it, if the figure holds."
    low, high = measured.reach(NEAREST)
    if measured.wanted[0] == measured.wanted[1]:
        return "No number of games would settle it: they cannot prove an exact figure. Widen the target."
    if not math.isfinite(high):
        return "Too few games finished to say how many would settle it."
    sure_low, sure_high = measured.reach(0.0)
    if sure_high - sure_low > (high - low) / 2:
        return "No number of games would settle it while so many are unfinished: they could reverse it."
    return "It is on the target's very edge, and no number of games would settle it if it stays there."


def wanted_text(target: str, wanted: Band) -> str:
    if target == "length":
        return f"{wanted[0]:g}–{wanted[1]:g}"
    return f"at most {wanted[1] * 100:g}%" if target in ("draws", "unfinished") else band(wanted)


def _statement(measured: Measured, verdict: Verdict, turn: str) -> str:
    estimate, decks = measured.estimate, measured.decks
    goal = f"the target is {wanted_text(measured.target, measured.wanted)}"
    if math.isnan(estimate.value):
        return f"For {measured.subject}, too few games finished to give a win rate, and {goal}."
    if measured.target == "matchup_win_rate" and estimate.value < 0.5:
        estimate, decks = Estimate(1 - estimate.value, 1 - estimate.high, 1 - estimate.low), decks[::-1]
    figure, between = give_or_take(estimate), f"games between {' and '.join(decks)}"
    above = estimate.value > measured.wanted[1]
    if measured.target == "deck_win_rate":
        opening = f"is too {'strong' if above else 'weak'}: it " if verdict == "fail" else ""
        fact = f"{decks[0]} {opening}wins {figure} against the field"
    elif measured.target == "matchup_win_rate":
        opening = f"{decks[0]} against {decks[1]} is one-sided: " if verdict == "fail" else ""
        fact = f"{opening}{decks[0]} wins {figure}{'' if opening else f' against {decks[1]}'}"
    elif measured.target == "first_player":
        opening = f"Going {'first' if estimate.value > 0.5 else 'second'} is an advantage: when"
        fact = f"{opening if verdict == 'fail' else 'When'} a deck plays itself, whoever starts wins {figure}"
    elif measured.target == "length":
        margin = "" if math.isnan(estimate.high) else f" ± {estimate.high - estimate.value:.1f}"
        fact = f"The {between} last {estimate.value:.1f}{margin} {turn}s on average"
    else:
        fate = "are drawn" if measured.target == "draws" else "never finish"
        fact = f"Of the {between}, {figure} {fate}"
    return f"{fact}, and {goal}."


def _failure(check: Check, mirrors: Sequence[Played]) -> Finding:
    measured = check.measured
    value, (low, high) = measured.estimate.value, measured.wanted
    miss = max(value - high, low - value)
    if measured.target == "deck_win_rate":
        code = "deck_too_strong" if value > high else "deck_too_weak"
        return Finding("problem", code, check.message, ("impact", *measured.decks), 200 * abs(value - 0.5))
    if measured.target == "first_player":
        rates = {mirror.deck: win_rate(Score.of_starter(mirror.tally)).value for mirror in mirrors}
        deck = (max if value > high else min)(rates, key=rates.__getitem__)
        closer = ("simulate", deck, deck, "--first", "fair")
        return Finding("problem", "first_player", check.message, closer, 200 * abs(value - 0.5))
    code = "one_sided_matchup" if measured.target == "matchup_win_rate" else f"{measured.target}_off_target"
    weight = 20 * miss / value if measured.target == "length" else 100 * miss
    return Finding("problem", code, check.message, ("simulate", *measured.decks), weight)


def _open_questions(undecided: Sequence[Check]) -> Iterator[Finding]:
    """One finding for each target, however many of its subjects are undecided."""
    for target, label in TARGET_LABELS.items():
        own = [check for check in undecided if check.measured.target == target]
        sizes = [check.games_to_settle for check in own if check.games_to_settle]
        closer = ("check", "--games", str(max(sizes))) if sizes else ()
        if len(own) == 1:
            yield Finding("info", "undecided", f"Undecided. {own[0].message}", closer, weight=3)
        elif own:
            subjects = listed((_with_figure(check.measured) for check in own), most=4)
            settled = "them" if len(sizes) == len(own) else f"{len(sizes)} of them, and no number the rest"
            way = "No number of games would settle them."
            if sizes:
                way = f"About {max(sizes):,} games a matchup would settle {settled}, if the figures hold."
            goal = wanted_text(target, own[0].measured.wanted)
            message = f"Undecided. {label} could be on or off its target ({goal}) for {subjects}. {way}"
            yield Finding("info", "undecided", message, closer, weight=3)


def _with_figure(measured: Measured) -> str:
    value = measured.estimate.value
    return f"{measured.subject} ({f'{value:.1f}' if measured.target == 'length' else percent(value)})"
