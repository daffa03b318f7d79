"""Which value is fair: the same games are played under each setting of one or two values."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal

from simcli.analysis.experiments.overall import overall
from simcli.analysis.experiments.pairing import on_fresh_seeds, paired_job, seat_of
from simcli.analysis.frames import pd
from simcli.analysis.played import Played, field_scores, round_robin
from simcli.analysis.rates import Score, Verdict, verdict, win_rate
from simcli.analysis.result import Answer, Finding
from simcli.analysis.unfinished import TOO_MANY_UNFINISHED, unfinished_variants
from simcli.analysis.verdicts import deck_verdicts
from simcli.analysis.wording import band, counted, give_or_take, listed, written
from simcli.inputs.scenario import Band, Scenario
from simcli.kernel.fields import RuleValue
from simcli.runs.jobs import Job
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner

Target = Literal["deck_win_rate", "first_player"]
# That target has one subject, over all the mirrors, as it has in `check`.
FIRST_PLAYER = "the first player"


@dataclass(frozen=True)
class Setting:
    """A value for each swept path, and the scenario with them."""

    values: dict[str, RuleValue]
    scenario: Scenario

    def __str__(self) -> str:
        return " with ".join(f"{path}={written(value)}" for path, value in self.values.items())

    def columns(self) -> dict[str, RuleValue]:
        columns: dict[str, RuleValue] = {}
        for suffix, (path, value) in zip(("", "2"), self.values.items(), strict=False):
            columns.update({f"path{suffix}": path, f"value{suffix}": value})
        return columns


@dataclass(frozen=True)
class _Trial:
    """A setting, played. `scores` are each deck's strata, and `judged` those of the target's subjects."""

    setting: Setting
    jobs: list[Job]
    matchups: list[Played]
    scores: dict[str, list[Score]]
    judged: dict[str, list[Score]]
    # Of the decks and the subjects. None without a target.
    verdicts: Mapping[str, Verdict | None]

    @property
    def total(self) -> Score:
        return sum((played.score for played in self.matchups), Score())

    @property
    def stalls(self) -> bool:
        return self.total.unfinished > TOO_MANY_UNFINISHED * self.total.games

    def distance(self, target: Band | None) -> float:
        """The root mean square of the subjects' distances from the middle of the target."""
        middle = fmean(target) if target else 0.5
        return math.sqrt(fmean((win_rate(*own).value - middle) ** 2 for own in self.judged.values()))

    def subjects(self, wanted: Verdict) -> list[str]:
        return [subject for subject in self.judged if self.verdicts.get(subject) == wanted]


def band_of(scenario: Scenario, target: Target) -> Band | None:
    return scenario.targets.first_player if target == "first_player" else scenario.targets.deck_win_rate


def sweep_values(
    runner: Runner, scenario: Scenario, decks: Sequence[str], settings: Sequence[Setting], target: Target
) -> Answer:
    """For `first_player` each deck meets itself with fair starts, and its rate is that of whoever starts."""
    pairs = [(deck, deck) for deck in decks] if target == "first_player" else round_robin(decks)
    current, plans = _plans(scenario, pairs, settings, target)
    trials = _play(runner, plans, pairs, target, "Sweeping")
    mirrors = trials if target == "first_player" else _mirrors(runner, scenario, decks, settings)

    wanted = band_of(scenario, target)
    best = min(
        (trial for trial in trials if not math.isnan(trial.distance(wanted))),
        key=lambda trial: (trial.stalls, trial.distance(wanted), trial.jobs != current),
        default=None,
    )
    findings = list(unfinished_variants([(str(t.setting), t.total) for t in trials], "unfinished", "with"))
    if len(trials) > 1 and all(trial.scores == trials[0].scores for trial in trials) and best is not None:
        best, summary = (
            None,
            [f"Every value gave the same win rates, over {counted(scenario.games, 'game')} a matchup."],
        )
        findings.append(_no_effect(trials))
    else:
        summary = ["Too few games finished to choose a value."]

    table = _rates_table(trials)
    tables = {"sweep": table, "closest": table.iloc[:0], "values": _values_table(trials, best, wanted)}
    starts = [win_rate(*trial.judged[FIRST_PLAYER]).value for trial in mirrors]
    tables["values"]["mirror_first_player_win_rate"] = starts or math.nan
    if best is not None:
        fresh = [on_fresh_seeds(job, "confirm") for job in best.jobs]
        (again,) = _play(runner, [(best.setting, fresh)], pairs, target, "Confirming")
        tables["closest"] = _rates_table([again])
        summary = list(_summary(again, wanted, target, scenario.games))
        findings.extend(_findings(trials, again, wanted))
    if mirrors is not trials:
        findings.extend(_uneven_start(mirrors, best))
    return Answer(tables, findings, summary)


def _plans(
    scenario: Scenario, pairs: Sequence[tuple[str, str]], settings: Sequence[Setting], target: Target
) -> tuple[list[Job], list[tuple[Setting, list[Job]]]]:
    """The jobs of the scenario as it is, and the same games under each setting."""
    if target == "first_player":
        scenario = replace(scenario, first="fair")
        settings = [replace(each, scenario=replace(each.scenario, first="fair")) for each in settings]
    current = [matchup_job(scenario, *pair, detail=False) for pair in pairs]
    return current, [(each, [paired_job(job, each.scenario) for job in current]) for each in settings]


def _mirrors(
    runner: Runner, scenario: Scenario, decks: Sequence[str], settings: Sequence[Setting]
) -> list[_Trial]:
    """A rule may move the first player's edge, which a gap between unlike decks hides. Not for a grid."""
    path, *others = settings[0].values
    if others or not path.startswith("rules.") or not scenario.targets.first_player:
        return []
    pairs = [(deck, deck) for deck in decks]
    _, plans = _plans(scenario, pairs, settings, "first_player")
    return _play(runner, plans, pairs, "first_player", "Mirror matches")


def _uneven_start(mirrors: Sequence[_Trial], best: _Trial | None) -> Iterator[Finding]:
    for trial in mirrors:
        target = trial.setting.scenario.targets.first_player
        if best and target and trial.setting.values == best.setting.values and trial.subjects("fail"):
            rate = win_rate(*trial.judged[FIRST_PLAYER])
            message = (
                f"At {trial.setting}, whoever starts a mirror match wins {give_or_take(rate)}, outside the "
                f"target of {band(target)}. To choose the value by that, add --target first_player."
            )
            yield Finding("info", "first_player_advantage", message, weight=1)


def _play(
    runner: Runner,
    plans: Sequence[tuple[Setting, list[Job]]],
    pairs: Sequence[tuple[str, str]],
    target: Target,
    label: str,
) -> list[_Trial]:
    tallies = iter(runner.play([job for _, jobs in plans for job in jobs], label))
    trials = []
    for setting, jobs in plans:
        matchups = [
            Played(*pair, seat_of(job, pair[0]), next(tallies)) for pair, job in zip(pairs, jobs, strict=True)
        ]
        if target == "first_player":
            scores = {played.deck: [Score.of_starter(played.tally)] for played in matchups}
            judged = {FIRST_PLAYER: [own[0] for own in scores.values()]}
            wanted = setting.scenario.targets.first_player
            verdicts = {subject: verdict(own, wanted) for subject, own in (scores | judged).items()}
        else:
            scores = judged = field_scores(matchups)
            verdicts = dict(deck_verdicts(setting.scenario.targets, matchups))
        trials.append(_Trial(setting, jobs, matchups, scores, judged, verdicts))
    return trials


def _rates_table(trials: Sequence[_Trial]) -> pd.DataFrame:
    return pd.DataFrame(
        {
            **trial.setting.columns(),
            "deck": deck,
            "games": sum(score.games for score in own),
            "unfinished": sum(score.unfinished for score in own),
            **win_rate(*own).columns(),
            "verdict": trial.verdicts.get(deck),
        }
        for trial in trials
        for deck, own in trial.scores.items()
    )


def _values_table(trials: Sequence[_Trial], best: _Trial | None, target: Band | None) -> pd.DataFrame:
    rows = []
    for trial in trials:
        whole = overall(trial.matchups)
        rows.append(
            {
                **trial.setting.columns(),
                "distance": trial.distance(target),
                "first_player_win_rate": whole["first_player"].value,
                "length": whole["length"].value,
                "unfinished_share": whole["unfinished"].value,
                "closest": trial is best,
            }
        )
    return pd.DataFrame(rows)


def _summary(again: _Trial, target: Band | None, name: Target, games: int) -> Iterator[str]:
    yield f"{again.setting} comes closest to {f'the target of {band(target)}' if target else '50%'}."
    lead = f"Measured again on fresh seeds ({counted(games, 'game')} a matchup),"
    rates = {deck: win_rate(*own) for deck, own in again.scores.items()}
    ranked = sorted(
        (deck for deck in rates if not math.isnan(rates[deck].value)), key=lambda d: rates[d].value
    )
    if len(ranked) < len(rates):
        yield f"{lead} too few games finished to confirm it."
    elif name == "first_player":
        everywhere = win_rate(*again.judged[FIRST_PLAYER])
        yield f"{lead} whoever starts a mirror match wins {give_or_take(everywhere)}."
    else:
        yield (
            f"{lead} the decks win from {give_or_take(rates[ranked[0]])} ({ranked[0]}) to "
            f"{give_or_take(rates[ranked[-1]])} ({ranked[-1]}) against the field."
        )


def _findings(trials: Sequence[_Trial], again: _Trial, target: Band | None) -> Iterator[Finding]:
    if target is None:
        return
    if outside := again.subjects("fail"):
        message = f"Even {again.setting} leaves {listed(outside)} outside the target of {band(target)}."
        for path, value in again.setting.values.items():
            tried = [trial.setting.values[path] for trial in trials]
            if (
                len(set(tried)) > 2
                and all(type(v) is int for v in tried)
                and value in {min(tried), max(tried)} - {0}
            ):
                message += f" {value} is at the end of the range, so a value beyond it may do better."
        yield Finding("problem", "off_target", message)
    elif undecided := again.subjects("undecided"):
        message = f"At {again.setting}, it is undecided whether the target is met by {listed(undecided)}."
        yield Finding("info", "undecided", message)
    passing = [t for t in trials if t.setting != again.setting and t.subjects("pass") == list(t.judged)]
    if passing:
        message = f"The target was also met at {listed(str(t.setting) for t in passing)}."
        yield Finding("info", "also_on_target", message)


def _no_effect(trials: Sequence[_Trial]) -> Finding:
    paths = listed(trials[0].setting.values)
    if all(trial.jobs == trials[0].jobs for trial in trials):
        return Finding("warning", "no_effect", f"None of these decks plays with {paths}.")
    return Finding("info", "no_effect", f"In this range, {paths} changed no deck's number of wins.")
