"""Decides whether to search, measures the patch again on fresh seeds, and says what came of it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from simcli.analysis.check_findings import TARGET_LABELS
from simcli.analysis.checks import COLUMNS, Checked, check_targets
from simcli.analysis.exit_codes import INTERRUPTED
from simcli.analysis.experiments.change import CHANGE_COLUMNS
from simcli.analysis.experiments.compare import compare_scenarios
from simcli.analysis.experiments.practising import practising_apart
from simcli.analysis.frames import pd
from simcli.analysis.result import Answer, Finding
from simcli.analysis.targets import Check
from simcli.analysis.tuning.knobs import Patch
from simcli.analysis.tuning.notes import edits_with_notes, patch_file, size_in_words
from simcli.analysis.tuning.search import Attempt, Search
from simcli.analysis.unfinished import unfinished_games, unfinished_variants
from simcli.analysis.wording import counted, listed, percent
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.patches import apply_changes
from simcli.runs.planning import stream_key
from simcli.runs.runner import Runner

SIDE_EFFECTS = ("first_player_moved", "length_moved")


@dataclass(frozen=True)
class Outcome:
    answer: Answer
    exit_code: int
    patch: Patch
    # The patch file, or nothing if there is no edit.
    text: str = ""


def tune_scenario(runner: Runner, search: Search) -> Outcome:
    """Without a patch, the figures are those of `check`, which no search has had a hand in."""
    scenario = search.trials.scenario
    search.pursue(search.plain_misses())
    if not search.patch.edits:
        compared, checked = _measure(runner, scenario, scenario, "Checking")
        search.pursue(check.measured.target for check in checked.judged("fail"))
        if not search.patch.edits:
            return _unpatched(search, compared, checked)
    patched = apply_changes(scenario, search.patch.assignments)
    seed = stream_key(scenario.seed, "tune", "confirmation")
    old, new = replace(scenario, seed=seed), replace(patched, seed=seed)
    return _confirmed(search, *_measure(runner, old, new, "Confirming"))


def interrupted(search: Search) -> Outcome:
    """The search's own figures flatter what it picked, so none is given."""
    patch = search.leading
    summary = ["Interrupted before any edit looked helpful, so there is no patch."]
    findings = []
    if patch.edits:
        summary = [f"Interrupted. The best patch so far has {size_in_words(patch)}, and is UNCONFIRMED."]
        message = "This patch was not measured on fresh seeds, and may not help. Try it with compare first."
        findings.append(Finding("warning", "unconfirmed", message, weight=100))
    changes = pd.DataFrame(columns=["deck", "opponent", *CHANGE_COLUMNS, "q", "significant"])
    return _outcome(search, patch, changes, pd.DataFrame(columns=COLUMNS), findings, summary, INTERRUPTED)


def _measure(runner: Runner, old: Scenario, new: Scenario, label: str) -> tuple[Answer, Checked]:
    old, new = practising_apart(runner, old, new)
    decks = len(old.decks)
    runner.expect(decks * (decks - 1) * old.games, label)
    # The check finds the comparison's games in the runner's memory, and adds only the mirrors.
    return compare_scenarios(runner, old, new), check_targets(runner, new)


def _unpatched(search: Search, compared: Answer, checked: Checked) -> Outcome:
    if _is_unsure(search):
        opening = "No patch: the budget was too small to tell which card is to blame."
    elif checked.judged("fail"):
        opening = "No patch: the targets are not met, and no edit was found that helps."
    elif checked.judged("undecided") and search.attempts:
        opening = "No patch: no edit was found that helps."
    elif checked.judged("undecided"):
        opening = "No patch: no target is clearly missed, and an edit would only chase luck."
    else:
        opening = "No patch is needed: the scenario meets its targets as it is."
    summary = [opening, f"{checked.summary} ({search.trials.scenario.games:,} games a matchup)."]
    findings = [
        *checked.findings,
        *_obstacles(search, checked),
        *unfinished_games(checked.matchups),
        *checked.unfinished_mirrors,
    ]
    changes = compared.tables["changes"]
    return _outcome(search, Patch(), changes, checked.table, findings, summary, checked.exit_code)


def _confirmed(search: Search, compared: Answer, checked: Checked) -> Outcome:
    size, changes = size_in_words(search.patch), compared.tables["changes"]
    if missed := dict.fromkeys(check.measured.target for check in checked.judged("fail")):
        opening = f"The best patch found has {size}, and still misses {listed(missed)}."
        unmet = {check.measured.target for check in checked.checks if check.verdict != "pass"}
        if met := [target for target in dict.fromkeys(checked.table["target"]) if target not in unmet]:
            opening += f" It meets {listed(met)}."
    elif checked.judged("undecided"):
        opening = f"The best patch found has {size}. Whether it meets every target is undecided."
        opening += _way_to_settle(checked.judged("undecided"))
    else:
        opening = f"A patch of {size} meets every target."
    summary = [
        opening,
        *_greatest_move(changes),
        f"{checked.summary} ({search.trials.scenario.games:,} games a matchup, on fresh seeds).",
    ]
    scores = [
        (f"{played.deck} against {played.opponent}", played.score)
        for played in (*checked.matchups, *checked.mirrors)
    ]
    findings = [
        *checked.findings,
        *_obstacles(search, checked),
        *_edits_at_their_limit(search.patch),
        *(finding for finding in compared.findings if finding.code in SIDE_EFFECTS),
        *unfinished_variants(scores, "unfinished_after", "after the patch, in"),
    ]
    return _outcome(search, search.patch, changes, checked.table, findings, summary, checked.exit_code)


def _edits_at_their_limit(patch: Patch) -> Iterator[Finding]:
    """One card can be made to pay for all of its deck's faults."""
    cards = dict.fromkeys(
        knob.card
        for knob, value in patch.edits
        if knob.card and not knob.named and knob.steps_to(value) > 2 and knob.is_last(value)
    )
    if cards:
        message = (
            f"The patch changes {listed(cards)} as far as it may. It evens decks, not cards, and may have "
            "gone too far for one: rate the pool with --patch before you print it."
        )
        yield Finding("warning", "edit_at_limit", message, weight=30)


def _greatest_move(changes: pd.DataFrame) -> Iterator[str]:
    moved = changes[changes["opponent"].isna() & changes["significant"]]
    for row in moved.sort_values("delta", key=abs, ascending=False, kind="stable").to_dict("records")[:1]:
        before, after = percent(row["before"]), percent(row["after"])
        yield f"{row['deck']} goes from {before} to {after} against the field."


def _obstacles(search: Search, checked: Checked) -> Iterator[Finding]:
    """Why each target that did not pass was left so. An undecided one may well be met."""
    for attempt in (attempt for attempt in search.attempts if attempt.ending != "met"):
        undecided = [one for one in checked.judged("undecided") if one.measured.target in attempt.targets]
        if labels := [
            TARGET_LABELS[target].lower() for target in attempt.targets if target in checked.missed
        ]:
            message = f"The search could not bring {listed(labels)} on target: {_reason(search, attempt)}"
            yield Finding("problem", "out_of_reach", message)
        elif undecided:
            labels = list(dict.fromkeys(TARGET_LABELS[one.measured.target].lower() for one in undecided))
            message = (
                f"Whether {listed(labels)} {'is' if len(labels) == 1 else 'are'} on target is undecided."
                f"{_way_to_settle(undecided)} Only a miss would call for more searching, which stopped "
                f"because {_reason(search, attempt)}"
            )
            yield Finding("info", "search_stopped", message)
    if search.blamed:
        message = (
            f"Replaced in turn and set beside their peers, the cards point to {listed(search.culprits)}."
        )
        if rivals := dict.fromkeys(card for card in search.rivals if card not in search.blamed):
            message += f" {listed(rivals, joint='or')} would explain it about as well: choose with --only."
        yield Finding("info", "blamed_card", message, weight=20)
    if _is_unsure(search) and checked.exit_code:
        message = (
            f"The budget of {search.budget:,} games was too small to tell which "
            f"{'other ' if search.blamed else ''}card is to blame, and an edit might hit an innocent one. "
            "Raise --budget."
        )
        yield Finding("info", "small_budget", message, weight=10)
    elif len(search.screened) < len(search.entered):
        message = (
            f"The budget of {search.budget:,} games was too small to try every number that might help: it "
            f"tried {len(search.screened)} of {len(search.entered)}. Raise --budget for a smaller patch."
        )
        yield Finding("info", "small_budget", message, weight=10)


def _is_unsure(search: Search) -> bool:
    return any(attempt.ending == "unsure" for attempt in search.attempts)


def _way_to_settle(undecided: Sequence[Check]) -> str:
    """A sentence to append, or nothing if no number of games would do."""
    sizes = [check.games_to_settle for check in undecided if check.games_to_settle]
    extent = "it" if len(sizes) == len(undecided) else "part of it"
    return f" About {max(sizes):,} games a matchup would settle {extent}." if sizes else ""


def _reason(search: Search, attempt: Attempt) -> str:
    if attempt.ending == "edits":
        return f"it may make only {counted(search.max_edits, 'edit')}. Allow more with --max-edits."
    if attempt.ending in ("budget", "unsure"):
        return f"its {search.budget:,} games ran out. Allow more with --budget."
    admit = "Admit a rule or a wider range under 'tune: ranges:' in the scenario"
    if attempt.ending == "no gain":
        tried = counted(attempt.tried, "number")
        return f"it tried {tried}, and no further edit clearly helped. {admit}, or raise --budget."
    if "first_player" in attempt.targets:
        return f"no admitted edit can move it, since it takes a rule or a card that every deck has. {admit}."
    return f"no admitted edit can move it. {admit}, or unlock a card."


def _outcome(
    search: Search,
    patch: Patch,
    changes: pd.DataFrame,
    checks: pd.DataFrame,
    findings: list[Finding],
    summary: list[str],
    exit_code: int,
) -> Outcome:
    scenario = search.trials.scenario
    patched = apply_changes(scenario, patch.assignments)
    edits = edits_with_notes(scenario, patched)
    effort = {"budget": search.budget, "games": search.trials.spent, "knobs": len(search.knobs)}
    tables = {"edits": edits, "changes": changes, "checks": checks, "search": pd.DataFrame([effort])}
    text = patch_file(scenario, patched, ["Proposed by simcli tune.", *summary]) if patch.edits else ""
    return Outcome(Answer(tables, findings, summary), exit_code, patch, text)
