"""Did a change help: every matchup is played on the same seeds before and after it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from simcli.analysis.corrections import with_q
from simcli.analysis.experiments.change import PILOT_GAMES, Pairs, change_of, games_for_change, pairing_gain
from simcli.analysis.experiments.compare_findings import compare_findings, compare_summary
from simcli.analysis.experiments.edits import edits_table, matched_decks, notes_table
from simcli.analysis.experiments.overall import overall_tables
from simcli.analysis.experiments.pairing import on_fresh_seeds, paired_job, seat_of
from simcli.analysis.experiments.practising import practises_as_alone, practising_apart
from simcli.analysis.frames import pd
from simcli.analysis.looks import Look, plan_looks, play_looks
from simcli.analysis.played import Played, play_matchups, round_robin
from simcli.analysis.rates import win_rate
from simcli.analysis.result import Answer, Finding
from simcli.analysis.unfinished import unfinished_games, unfinished_variants
from simcli.analysis.verdicts import deck_verdicts
from simcli.analysis.wording import give_or_take, listed
from simcli.inputs.errors import InputError
from simcli.inputs.scenario import Scenario, Targets
from simcli.kernel.tally import Tally
from simcli.runs.jobs import Job
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner

# Where no matchup can have moved by this much win rate, it is decided that the change does nothing.
NO_CHANGE = 0.01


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
    until_decided: bool = False,
    replay_options: Sequence[str] | None = None,
) -> Answer:
    """Both sides use the seed and games of `old`, and the targets of `new`. Decks go by their new names.

    `replay_options` turn `old` into `new` on a command line, where that is possible.
    """
    check_comparable(old, new)
    old, new = practising_apart(runner, old, new)
    decks = matched_decks(old, new)
    plans = [_plan(old, new, names, decks) for names in round_robin(list(decks))]
    games = old.games
    if precision is not None:
        pilot = _sides(plans, runner.play(_jobs([plan.pilot() for plan in plans]), "Pilot", remember=False))
        games = games_for_change(([_pairs(*sides)] for sides in zip(plans, *pilot, strict=True)), precision)
    for look, tallies in play_looks(runner, _jobs(plans), plan_looks(games, until_decided), "Comparing"):
        before, after = _sides(plans, tallies)
        changes = _changes_table(plans, before, after, new.targets, look)
        if is_decided(changes):
            break
    old, new = replace(old, games=look.games), replace(new, games=look.games, seed=old.seed)
    plans = [plan.with_games(look.games) for plan in plans]

    tables = {
        "changes": changes,
        "edits": edits_table(old, new),
        **overall_tables(before, after, look.z),
        "notes": notes_table(old, new),
    }
    findings = [
        *compare_findings(tables, new),
        *_unfinished_before(plans, before),
        *_unfinished_after(new, plans, after, replay_options if practises_as_alone(runner, new) else None),
        *_one_side_only(runner, old, list(decks), "before"),
        *_one_side_only(runner, new, list(decks.values()), "after"),
    ]
    return Answer(tables, findings, compare_summary(tables, look))


def is_decided(changes: pd.DataFrame) -> bool:
    """Whether a deck has moved against the field, or no matchup can have moved by enough to matter."""
    if (changes["significant"] & changes["opponent"].isna()).any():
        return True
    return bool((changes.loc[changes["touched"], ["low", "high"]].abs() < NO_CHANGE).to_numpy().all())


def _plan(old: Scenario, new: Scenario, names: tuple[str, str], decks: dict[str, str]) -> _Plan:
    before = matchup_job(old, *names, detail=False, keep_winners=True)
    after = paired_job(before, new, [new.decks[decks[deck.name]] for deck in before.setup.decks])
    return _Plan(names, (decks[names[0]], decks[names[1]]), seat_of(before, names[0]), before, after)


def _jobs(plans: Sequence[_Plan]) -> list[Job]:
    return [job for plan in plans for job in (plan.before, plan.after)]


def _sides(plans: Sequence[_Plan], tallies: Sequence[Tally]) -> tuple[list[Played], list[Played]]:
    return (
        [Played(*plan.old_names, plan.seat, tally) for plan, tally in zip(plans, tallies[::2], strict=True)],
        [Played(*plan.names, plan.seat, tally) for plan, tally in zip(plans, tallies[1::2], strict=True)],
    )


def _pairs(plan: _Plan, before: Played, after: Played) -> Pairs:
    apart = plan.before.players != plan.after.players and before.tally.winners != after.tally.winners
    return Pairs.of(before.tally, after.tally, after.seat, practised_apart=apart)


def _changes_table(
    plans: Sequence[_Plan], before: Sequence[Played], after: Sequence[Played], targets: Targets, look: Look
) -> pd.DataFrame:
    """Each deck against the field, then each matchup from both sides."""
    met: dict[str, dict[str, tuple[Pairs, bool]]] = {}
    for plan, old, new in zip(plans, before, after, strict=True):
        met.setdefault(new.deck, {})[new.opponent] = _pairs(plan, old, new), plan.touched
        met.setdefault(new.opponent, {})[new.deck] = _pairs(plan, old, new.reversed()), plan.touched
    names = dict(pair for plan in plans for pair in zip(plan.names, plan.old_names, strict=True))
    was, now = (deck_verdicts(targets, side, look.level) for side in (before, after))
    field = [
        _row(deck, None, list(own.values()), look)
        | {"before_verdict": was.get(names[deck]), "after_verdict": now.get(deck)}
        for deck, own in met.items()
    ]
    matchups = [_row(deck, other, [own[other]], look) for deck, own in met.items() for other in own]
    return with_q(pd.DataFrame([*field, *matchups]))


def _row(
    deck: str, opponent: str | None, strata: Sequence[tuple[Pairs, bool]], look: Look
) -> dict[str, object]:
    change = replace(change_of(*(pairs for pairs, _ in strata)), level=look.level)
    row: dict[str, object] = {"deck": deck, "opponent": opponent, **change.columns()}
    row.update(detectable=change.detectable, touched=any(touched for _, touched in strata))
    row["pairing_gain"] = pairing_gain(pairs for pairs, _ in strata)
    sides = {"before": [pairs.before for pairs, _ in strata], "after": [pairs.after for pairs, _ in strata]}
    for side, scores in sides.items():
        rate = win_rate(*scores, z=look.z)
        row.update({f"{side}_low": rate.low, f"{side}_high": rate.high, f"{side}_verdict": None})
    return row


def _unfinished_before(plans: Sequence[_Plan], before: Sequence[Played]) -> Iterator[Finding]:
    """Where the change cannot touch a matchup, its games are those of both sides."""
    both = list(zip(plans, before, strict=True))
    yield from unfinished_games(played for plan, played in both if not plan.touched)
    for finding in unfinished_games(played for plan, played in both if plan.touched):
        yield replace(finding, code="unfinished_before", message=f"Before the change, {finding.message}")


def _unfinished_after(
    new: Scenario, plans: Sequence[_Plan], after: Sequence[Played], replay_options: Sequence[str] | None
) -> Iterator[Finding]:
    """A game's number leads to it only where the new scenario by itself deals the same games."""
    replayable, others = [], []
    for plan, played in zip(plans, after, strict=True):
        if not plan.touched:
            continue
        by_itself = matchup_job(new, *plan.names, detail=False, keep_winners=True)
        if replay_options is not None and plan.after == by_itself:
            replayable.append(played)
        else:
            others.append((f"{played.deck} against {played.opponent}", played.score))
    for finding in unfinished_games(replayable, replay_options or ()):
        yield replace(finding, code="unfinished_after", message=f"After the change, {finding.message}")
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
