import pytest

from simcli.analysis.experiments.edits import notes_table
from simcli.inputs.loading import load_scenario
from tests.analysis.experiments.experiment_support import POWERS, write_scenario


@pytest.mark.parametrize(
    ("changes", "notes"),
    [
        (["cards.Dr. Ox.power=4"], ["Dr. Ox: power 3 → 4"]),
        (["cards.Dr. Ox.abilities.1=1"], ["Dr. Ox: Bounty 4 → 1"]),
        (["cards.Power 3.abilities=Bounty 2"], ["Power 3: “no ability” → “Bounty 2”"]),
        (["rules.hand_size=2"], ["Rule hand_size: 3 → 2"]),
        (
            ["decks.even.Power 2=0", "decks.even.Dr. Ox=1"],
            ["even: copies of Power 2 1 → 0", "even: copies of Dr. Ox 0 → 1"],
        ),
    ],
)
def test_an_edit_reads_as_a_patch_note(tricks, changes, notes):
    path = write_scenario(cards=POWERS | {"Dr": 1, "Dr. Ox": {"power": 3, "abilities": ["Bounty 4"]}})
    assert list(notes_table(load_scenario(path), load_scenario(path, changes=changes))["note"]) == notes
