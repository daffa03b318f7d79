"""Trees that are kept between runs only ever spare the parser."""

import pytest

from simcli.kernel import trees
from simcli.kernel.trees import Trees

GRAMMAR = "ability: pair+\npair: A B\n%declare A B"
TWO_PAIRS = ["ability", 0, 3, [["pair", 0, 1, [0, 1]], ["pair", 2, 3, [2, 3]]]]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(trees, "FOLDER", tmp_path)
    monkeypatch.setattr("sys.dont_write_bytecode", False)
    return tmp_path


def test_a_later_run_needs_no_parser(monkeypatch):
    assert Trees(GRAMMAR).tree("ABAB") == TWO_PAIRS
    monkeypatch.delattr("simcli.kernel.parsing.TokenParser")
    assert Trees(GRAMMAR).tree("ABAB") == TWO_PAIRS


def test_another_grammar_has_trees_of_its_own():
    Trees(GRAMMAR).tree("ABAB")
    assert Trees("ability: A B A B\n%declare A B").tree("ABAB") == ["ability", 0, 3, [0, 1, 2, 3]]


@pytest.mark.parametrize("damage", [(b"[2,3]", b"[3,2]"), (b"]]]]\n", b""), (b"pair", b"\xff")])
def test_a_damaged_tree_is_parsed_again(folder, damage):
    Trees(GRAMMAR).tree("ABAB")
    (file,) = folder.glob("*.trees")
    assert damage[0] in file.read_bytes()
    file.write_bytes(file.read_bytes().replace(*damage))
    assert Trees(GRAMMAR).tree("ABAB") == TWO_PAIRS


def test_a_full_file_is_begun_again(folder, monkeypatch):
    monkeypatch.setattr(trees, "LARGEST_FILE", 10)
    for kinds in ("AB", "ABAB"):
        Trees(GRAMMAR).tree(kinds)
    assert [len(file.read_bytes().splitlines()) for file in folder.glob("*.trees")] == [1]


def test_a_folder_that_cannot_be_written_is_no_fault(folder, monkeypatch):
    monkeypatch.setattr(trees, "FOLDER", folder / "absent")
    assert Trees(GRAMMAR).tree("ABAB") == TWO_PAIRS


def test_where_a_text_stops_is_kept_too(monkeypatch):
    for _ in range(2):
        assert [Trees(GRAMMAR).tree_or_stop(kinds) for kinds in ("ABB", "ABA", "ABAB")] == [2, -1, TWO_PAIRS]
        monkeypatch.setattr("simcli.kernel.parsing.TokenParser", None)
