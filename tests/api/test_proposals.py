from pathlib import Path

import pytest

from simcli import InputError
from simcli.api.proposals import plan_proposal

DECK = [(0, 3), (1, 3), (2, 3), (3, 1)]


@pytest.fixture
def plan(tricks):
    scenario = tricks(one=DECK, two=DECK)
    return lambda write, **options: plan_proposal("patch.yaml", write, scenario, options)


@pytest.mark.parametrize(
    "name", ["game.yaml", "pool.yaml", "one.txt", "earlier.yaml", "link.yaml", "two.txt"]
)
def test_an_input_is_refused_even_with_force(plan, name):
    Path("earlier.yaml").write_text("rules: {hand_size: 2}")
    Path("link.yaml").hardlink_to("pool.yaml")
    with pytest.raises(InputError, match="one of your inputs"):
        plan(name, force=True, patch="earlier.yaml", decks=["one.txt"])


def test_another_file_is_replaced_only_with_force(plan):
    Path("old.yaml").write_text("old")
    with pytest.raises(InputError, match="--force"):
        plan("old.yaml")
    assert plan("old.yaml", force=True).write("new").read_text() == "new"


@pytest.mark.parametrize(
    ("write", "words"),
    [
        (".", "a folder"),
        ("new/", "a folder"),
        ("one.txt/x.yaml", "not a folder"),
        ("run/x.yaml", "inside --out"),
    ],
)
def test_places_that_will_not_do(plan, write, words):
    with pytest.raises(InputError, match=words):
        plan(write, out="run")


def test_the_default_name_never_replaces_a_file(plan):
    Path("patch.yaml").write_text("mine")
    assert plan(True, force=True).write("new") == Path("patch-2.yaml")
    assert Path("patch.yaml").read_text() == "mine"


def test_a_file_that_appears_during_the_search_is_kept(plan):
    proposal = plan("new/fix.yaml")
    Path("new").mkdir()
    Path("new/fix.yaml").write_text("mine")
    assert proposal.write("new") == Path("new/fix-2.yaml")
    assert Path("new/fix.yaml").read_text() == "mine"


def test_an_interrupted_search_replaces_no_file_even_with_force(plan):
    Path("fix.yaml").write_text("confirmed")
    assert plan("fix.yaml", force=True).write("rough", interrupted=True) == Path("fix-2.yaml")
    assert Path("fix.yaml").read_text() == "confirmed"


def test_resuming_replaces_the_runs_own_file_unless_it_was_edited(plan):
    Path("run/.simcli").mkdir(parents=True)
    plan("fix.yaml", out="run").write("rough", interrupted=True)
    assert plan("fix.yaml", out="run", resume=True).write("confirmed") == Path("fix.yaml")
    Path("fix.yaml").write_text("mine")
    with pytest.raises(InputError, match="--force"):
        plan("fix.yaml", out="run", resume=True)


def test_nothing_is_written_unasked(plan):
    assert plan(None).write("text") is None
    assert plan(True, out="run").write("text") == Path("run/patch.yaml")
    assert not Path("patch.yaml").exists()
