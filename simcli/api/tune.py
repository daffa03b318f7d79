"""tune: what is the smallest patch that meets my targets?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from simcli.analysis.exit_codes import INTERRUPTED
from simcli.analysis.result import Result
from simcli.analysis.tuning.notes import PATCH_FILE
from simcli.analysis.tuning.outcome import Outcome, interrupted, tune_scenario
from simcli.analysis.tuning.search import Search
from simcli.api.options import Options, PathLike, check_option_names, texts, whole_number
from simcli.api.proposals import Proposal, plan_proposal
from simcli.api.session import Session, open_session
from simcli.inputs.limits import MOST_GAMES
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.choosing import chosen_cards


def tune(
    scenario: PathLike,
    *,
    budget: int | None = None,
    max_edits: int | None = None,
    only: PathLike | Sequence[PathLike] | None = None,
    write: PathLike | bool | None = None,
    **options: Unpack[Options],
) -> Result:
    """Searches `budget` games for the smallest patch that meets the targets, and confirms it on fresh seeds.

    `only` limits the cards that may change, by name, set, tag or file.
    `write` is a file for the patch, or True for a free name; with `out` the run holds it as patch.yaml.
    `exit_code` is that of `check` after the patch. Ctrl-C returns the best patch so far, unconfirmed, with
    `exit_code` 130. Tables: edits, changes, checks, search.
    """
    check_option_names("tune", options)
    budget = None if budget is None else whole_number("--budget", budget, 1, MOST_GAMES)
    max_edits = None if max_edits is None else whole_number("--max-edits", max_edits, 1)
    proposal = plan_proposal(PATCH_FILE, write, scenario, options)
    choices = texts(only)
    with open_session("tune", scenario, options, particulars=(budget, max_edits, *choices)) as session:
        session.field()
        session.require_targets()
        search = Search(session.runner, _with_others_locked(session.scenario, choices), budget, max_edits)
        try:
            outcome = tune_scenario(session.runner, search)
        except KeyboardInterrupt:
            outcome = interrupted(search)
        result = _result(session, outcome, proposal)
        return session.save(result, proposal.run_files(outcome.text) if outcome.text else {})


def _with_others_locked(scenario: Scenario, choices: Sequence[str]) -> Scenario:
    free = set(chosen_cards(scenario, choices))
    lock = (*scenario.tune.lock, *(name for name in scenario.pool if name not in free))
    return replace(scenario, tune=replace(scenario.tune, lock=lock))


def _result(session: Session, outcome: Outcome, proposal: Proposal) -> Result:
    tables, findings, summary = outcome.answer
    path = (
        proposal.write(outcome.text, interrupted=outcome.exit_code == INTERRUPTED) if outcome.text else None
    )
    before = session.invocation
    details = {"written": path, "compare": before.line(("compare", "--change", str(path)))}
    details["apply"] = before.line(("apply", str(path), "--out", "patched"))
    result = session.result(summary, tables, findings, exit_code=outcome.exit_code, details=details)
    # The findings are about the patched game, and so are the commands that they suggest.
    edits = (word for assignment in outcome.patch.assignments for word in ("--set", assignment))
    return replace(result, invocation=replace(before, options=(*before.options, *edits)))
