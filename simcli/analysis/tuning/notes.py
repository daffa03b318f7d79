"""A patch in plain words."""

from __future__ import annotations

import pandas as pd

from simcli.analysis.tuning.knobs import Knob, Patch
from simcli.analysis.wording import counted, listed, written
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.patches import ability_numbers
from simcli.kernel.fields import RuleValue


def edits_with_notes(scenario: Scenario, patch: Patch) -> pd.DataFrame:
    rows = [(str(knob.path), knob.start, value, _note(scenario, knob, value)) for knob, value in patch.edits]
    return pd.DataFrame(rows, columns=["path", "before", "after", "note"], dtype=object)


def size_in_words(patch: Patch) -> str:
    """ "2 edits to 1 card and 1 rule"."""
    subjects = {(knob.path.section, knob.path.owner) for knob, _ in patch.edits}
    sections = [section for section, _ in sorted(subjects)]
    touched = (counted(sections.count(section), section[:-1]) for section in dict.fromkeys(sections))
    return f"{counted(len(patch.edits), 'edit')} to {listed(touched)}"


def _note(scenario: Scenario, knob: Knob, value: RuleValue) -> str:
    path = knob.path
    if path.section == "rules":
        return f"The rule {path.owner} {_move(knob, value)}."
    if path.section == "decks":
        return f"In {path.owner}, the number of {path.part} {_move(knob, value)}."
    holders = "every deck" if len(knob.holders) == len(scenario.decks) else listed(knob.holders)
    card = f"{path.owner} (in {holders})"
    if path.number:
        old = ability_numbers(scenario.pool[path.owner])[path.number - 1]
        return f"{card}: ‘{old.text}’ becomes ‘{old.text[: old.start]}{value}{old.text[old.end :]}’."
    if knob.better and type(value) is int and type(knob.start) is int:
        card += " gets stronger" if (value - knob.start) * knob.better > 0 else " gets weaker"
    return f"{card}: {path.part.replace('_', ' ')} {_move(knob, value)}."


def _move(knob: Knob, value: RuleValue) -> str:
    if type(value) is int and type(knob.start) is int:
        return f"goes {'up' if value > knob.start else 'down'} from {knob.start} to {value}"
    return f"changes from {'blank' if knob.start is None else written(knob.start)} to {written(value)}"
