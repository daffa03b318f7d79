"""compare: did my change help?"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Unpack

from simcli.analysis.experiments.compare import check_comparable, compare_scenarios
from simcli.analysis.experiments.practising import practising_apart
from simcli.analysis.findings import unmodelled_cards
from simcli.analysis.result import Finding, Result
from simcli.api.options import Options, PathLike, check_option_names, scenario_with, texts
from simcli.api.session import identity, open_session
from simcli.inputs.errors import InputError
from simcli.inputs.scenario import Scenario


def compare(
    scenario: PathLike,
    new: PathLike | None = None,
    *,
    change: Mapping[str, object] | PathLike | Sequence[PathLike] | None = None,
    until_decided: bool = False,
    **options: Unpack[Options],
) -> Result:
    """Plays the same games before and after a change: `new`, or `change` (paths or patch files), or both.

    The options apply to both sides, and so do the first scenario's seed and games. The result describes
    the scenario after the change. `until_decided` stops once a deck has clearly moved, or no matchup can have
    moved by a point, with `games` as the most. Tables: changes, edits, overall, pace, notes.
    """
    check_option_names("compare", options)
    changes = texts(change)
    if new is None and not changes:
        raise InputError(
            "compare needs something to compare with: a second scenario, or --change PATH=VALUE, or "
            "--change PATCHFILE. (--set and --patch change both sides.)"
        )
    before = scenario_with(scenario, options)
    after = scenario_with(scenario if new is None else new, options, changes=changes)
    check_comparable(before, after)
    particulars = (identity("compare", after), options.get("precision"), until_decided)
    other_runs = [] if new is None else [new]
    with open_session(
        "compare", scenario, options, particulars=particulars, other_runs=other_runs
    ) as session:
        # A suggested command puts the shared options last, where they could undo the change.
        replayable = new is None and not options.get("set") and not options.get("patch")
        tables, findings, summary = compare_scenarios(
            session.runner,
            before,
            after,
            precision=session.precision,
            until_decided=until_decided,
            replay_options=_as_options(changes) if replayable else None,
        )
        after = practising_apart(session.runner, before, after)[1]
        findings.extend(_unmodelled_before(before, after))
        after = replace(after, seed=before.seed, games=int(tables["changes"]["pairs"].min()))
        return session.save(session.result(summary, tables, findings, scenario=after))


def _as_options(changes: Sequence[str]) -> list[str]:
    return [word for each in changes for word in ("--patch" if os.path.isfile(each) else "--set", each)]


def _unmodelled_before(before: Scenario, after: Scenario) -> list[Finding]:
    """The result itself warns of those on the new side."""
    known = list(unmodelled_cards(after, after.decks))
    return [
        replace(finding, message=f"Before the change, {finding.message}")
        for finding in unmodelled_cards(before, before.decks)
        if finding not in known
    ]
