"""A patch in plain words."""

from __future__ import annotations

from collections.abc import Sequence

from simcli.analysis.experiments.edits import edits_table, notes_table
from simcli.analysis.frames import pd
from simcli.analysis.tuning.knobs import Patch
from simcli.analysis.wording import counted, listed
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.patches import patch_text

PATCH_FILE = "patch.yaml"


def edits_with_notes(old: Scenario, new: Scenario) -> pd.DataFrame:
    return edits_table(old, new).assign(note=notes_table(old, new)["note"])


def patch_file(old: Scenario, new: Scenario, heading: Sequence[str]) -> str:
    lines = "\n".join([*heading, *notes_table(old, new)["note"].unique()]).splitlines()
    return "".join(f"# {line}\n" for line in lines) + patch_text(old, new)


def size_in_words(patch: Patch) -> str:
    """ "2 edits to 1 card and 1 rule"."""
    subjects = {(knob.path.section, knob.path.owner) for knob, _ in patch.edits}
    sections = [section for section, _ in sorted(subjects)]
    touched = (counted(sections.count(section), section[:-1]) for section in dict.fromkeys(sections))
    return f"{counted(len(patch.edits), 'edit')} to {listed(touched)}"
