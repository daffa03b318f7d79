"""Did a change help: every matchup is played on the same seeds before and after it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import pandas as pd

from simcli.analysis.corrections import with_q
from simcli.analysis.experiments.change import PILOT_GAMES, Pairs, change_of, games_for_change, pairing_gain
from simcli.analysis.experiments.compare_findings import compare_findings, compare_summary
from simcli.analysis.experiments.edits import edits_table, matched_decks
from simcli.analysis.experiments.overall import overall_tables
from simcli.analysis.experiments.pairing import on_fresh_seeds, paired_job, seat_of
from simcli.analysis.played import Played, play_matchups, round_robin
from simcli.analysis.rates import verdict, win_rate
from simcli.analysis.result import Answer, Finding
from simcli.analysis.unfinished import unfinished_games, unfinished_variants
from simcli.analysis.wording import give_or_take, listed
from simcli.inputs.errors import InputError
from simcli.inputs.scenario import Band, Scenario
from simcli.runs.jobs import Job
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner


@dataclass(frozen=True)
class _Plan:
    """One matchup: its decks' names before and after, and the seat of the first."""

    old_names: tuple[str, str]
    names: tuple[str, str]
    seat: int
    before: Job
    after: Job

    @property
    def touched(self) -> bool:
        return self.before != self.after

    def pilot(self) -> _Plan:
        before, after = (on_fresh_seeds(job, "pilot", PILOT_GAMES) for job in (self.before, self.after))
        return replace(self, before=before, after=after)

    def with_games(self, games: int) -> _Plan:
        return replace(self, before=replace(self.before, games=games), after=replace(self.after, games=games))


def check_comparable(old: Scenario, new: Scenario) -> None:
    if old.spec.name != new.spec.name:
        raise InputError(
            f"compare needs two scenarios of one game, and found {old.spec.name} and {new.spec.name}"
        )
    if len(matched_decks(old, new)) < 2:
        raise InputError(
            "compare needs two decks or more that are on both sides, by name or by most of their cards. "
            f"Before: {listed(old.decks) or 'none'}. After: {listed(new.decks) or 'none'}."
        )


def compare_scenarios(
    runner: Runner,
    old: Scenario,
    new: Scenario,
    *,
    precision: float | None = None,
    replay_options: Sequence[str] | None = None,
) -> Answer:
    """Both sides use the seed and games of `old`, and the targets of `new`. Decks go by their new names.

    `replay_options` turn `old` into `new` on a command line, where that is possible.
    """
    check_comparable(old, new)
    decks = matched_decks(old, new)
    plans = [_plan(old, new, names, decks) for names in round_robin(list(decks))]
    games = old.games
    if precision is not None:
        pilot = _play(runner, [plan.pilot() for plan in plans], "Pilot", remember=False)
        games = games_for_change(([_pairs(*sides)] for sides in zip(*pilot, strict=True)), precision)
    old, new = replace(old, games=games), replace(new, games=games, seed=old.seed)
    plans = [plan.with_games(games) for plan in plans]
    before, after = _play(runner, plans, "Comparing", remember=True)

    tables = {
        "changes": _changes_table(plans, before, after, new.targets.deck_win_rate),
        "edits": edits_table(old, new),
        **overall_tables(before, after),
    }
    findings = [
        *compare_findings(tables, new),
        *_unfinished_before(plans, before),
        *_unfinished_after(new, plans, after, replay_options),
        *_one_side_only(runner, old, list(decks), "before"),
        *_one_side_only(runner, new, list(decks.values()), "after"),
    ]
    return Answer(tables, findings, compare_summary(tables, games))


def _plan(old: Scenario, new: Scenario, names: tuple[str, str], decks: dict[str, str]) -> _Plan:
    before = matchup_job(old, *names, detail=False, keep_winners=True)
    after = paired_job(before, new, [new.decks[decks[deck.name]] for deck in before.setup.decks])
    return _Plan(names, (decks[names[0]], decks[names[1]]), seat_of(before, names[0]), before, after)


def _play(
    runner: Runner, plans: Sequence[_Plan], label: str, remember: bool
) -> tuple[list[Played], list[Played]]:
    tallies = runner.play([job for plan in plans for job in (plan.before, plan.after)], label, remember)
    return (
        [Played(*plan.old_names, plan.seat, tally) for plan, tally in zip(plans, tallies[::2], strict=True)],
        [Played(*plan.names, plan.seat, tally) for plan, tally in zip(plans, tallies[1::2], strict=True)],
    )


def _pairs(before: Played, after: Played) -> Pairs:
    return Pairs.of(before.tally, after.tally, after.seat)


def _changes_table(
    plans: Sequence[_Plan], before: Sequence[Played], after: Sequence[Played], target: Band | None
) -> pd.DataFrame:
    """Each deck against the field, then each matchup from both sides."""
    met: dict[str, dict[str, tuple[Pairs, bool]]] = {}
    for plan, old, new in zip(plans, before, after, strict=True):
        met.setdefault(new.deck, {})[new.opponent] = _pairs(old, new), plan.touched
        met.setdefault(new.opponent, {})[new.deck] = _pairs(old, new.reversed()), plan.touched
    field = [_row(deck, None, list(own.values()), target) for deck, own in met.items()]
    matchups = [_row(deck, other, [own[other]], None) for deck, own in met.items() for other in own]
    return with_q(pd.DataFrame([*field, *matchups]))


def _row(
    deck: str, opponent: str | None, strata: Sequence[tuple[Pairs, bool]], target: Band | None
) -> dict[str, object]:
    change = change_of(*(pairs for pairs, _ in strata))
    row: dict[str, object] = {"deck": deck, "opponent": opponent, **change.columns()}
    row.update(detectable=change.detectable, touched=any(touched for _, touched in strata))
    row["pairing_gain"] = pairing_gain(pairs for pairs, _ in strata)
    sides = {"before": [pairs.before for pairs, _ in strata], "after": [pairs.after for pairs, _ in strata]}
    for side, scores in sides.items():
        rate = win_rate(*scores)
        row.update(
            {f"{side}_low": rate.low, f"{side}_high": rate.high, f"{side}_verdict": verdict(scores, target)}
        )
    return row


def _unfinished_before(plans: Sequence[_Plan], before: Sequence[Played]) -> Iterator[Finding]:
    """Where the change cannot touch a matchup, its games are those of both sides."""
    for plan, played in zip(plans, before, strict=True):
        for finding in unfinished_games([played]):
            earlier = replace(
                finding, code="unfinished_before", message=f"Before the change, {finding.message}"
            )
            yield earlier if plan.touched else finding


def _unfinished_after(
    new: Scenario, plans: Sequence[_Plan], after: Sequence[Played], replay_options: Sequence[str] | None
) -> Iterator[Finding]:
    """A game's number leads to it only where the new scenario by itself deals the same games."""
    others = []
    for plan, played in zip(plans, after, strict=True):
        if not plan.touched:
            continue
        by_itself = matchup_job(new, *plan.names, detail=False, keep_winners=True)
        if replay_options is not None and plan.after == by_itself:
            for finding in unfinished_games([played], replay_options):
                yield replace(
                    finding, code="unfinished_after", message=f"After the change, {finding.message}"
                )
        else:
            others.append((f"{played.deck} against {played.opponent}", played.score))
    yield from unfinished_variants(others, "unfinished_after", "after the change, in")


def _one_side_only(runner: Runner, scenario: Scenario, common: Sequence[str], side: str) -> Iterator[Finding]:
    for deck in (deck for deck in scenario.decks if deck not in common):
        pairs = [(deck, other) for other in common]
        matchups = play_matchups(runner, scenario, pairs, f"Playing {deck}", detail=False)
        rate = win_rate(*(played.score for played in matchups))
        yield Finding(
            "warning",
            "deck_on_one_side",
            f"{deck} is there only {side} the change, so it is left out of the field on both sides. "
            f"It wins {give_or_take(rate)} against the decks that were compared.",
        )
        yield from unfinished_variants(
            [(f"{deck} against {played.opponent}", played.score) for played in matchups], "unfinished", "in"
        )
