"""The report's short search for a fix."""

from __future__ import annotations

from dataclasses import asdict, dataclass, replace

from simcli.analysis.budgets import fix_games
from simcli.analysis.checks import Checked, check_targets
from simcli.analysis.frames import pd
from simcli.analysis.tuning.notes import edits_with_notes, patch_file
from simcli.analysis.tuning.search import Search, least_telling_budget
from simcli.analysis.tuning.trials import WIN_RATES
from simcli.inputs.scenario import Scenario, Targets
from simcli.inputs.scenario.patches import apply_changes
from simcli.runs.planning import stream_key
from simcli.runs.practice.coach import practising
from simcli.runs.runner import Runner


@dataclass(frozen=True)
class Remedy:
    """`after` has the checks of the patched game, on fresh seeds. It is None where there is no edit."""

    # The games that the search might play, or 0 if they were too few to begin.
    budget: int
    edits: pd.DataFrame
    blamed: tuple[str, ...] = ()
    # The cards, decks and rules that are edited.
    subjects: tuple[str, ...] = ()
    patch_text: str = ""
    after: Checked | None = None

    @property
    def is_confirmed(self) -> bool:
        return self.after is not None and all(check.verdict == "pass" for check in self.after.checks)


def find_remedy(runner: Runner, scenario: Scenario, checked: Checked) -> Remedy | None:
    """None unless a deck or a matchup fails. The patch must also keep the targets that are met."""
    if not checked.missed & set(WIN_RATES):
        return None
    unmet = {check.measured.target for check in checked.checks if check.verdict != "pass"} - set(WIN_RATES)
    scenario = replace(scenario, targets=Targets(**asdict(scenario.targets) | dict.fromkeys(unmet)))
    budget = fix_games(scenario, checked.matchups)
    if budget < least_telling_budget(scenario):
        return Remedy(0, edits_with_notes(scenario, scenario))
    search = Search(runner, scenario, budget, None)
    search.plain_misses()
    search.pursue(WIN_RATES)
    patched = apply_changes(scenario, search.patch.assignments)
    remedy = Remedy(budget, edits_with_notes(scenario, patched), tuple(search.culprits))
    if not search.patch.edits:
        return remedy
    fresh = replace(patched, seed=stream_key(scenario.seed, "report", "confirmation"))
    after = check_targets(runner, practising(runner, fresh), until_decided=True)
    heading = ["Proposed by simcli report.", f"{after.summary} ({after.look.size}, on fresh seeds)."]
    subjects = tuple(dict.fromkeys(knob.path.owner for knob, _ in search.patch.edits))
    return replace(remedy, subjects=subjects, patch_text=patch_file(scenario, patched, heading), after=after)
