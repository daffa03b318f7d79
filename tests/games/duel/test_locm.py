"""The converter of examples/locm, on invented rows in that card list's form."""

import runpy
from pathlib import Path

import pytest

from simcli.inputs.loading import load_scenario
from tests.games.duel.board import Board, minion

convert = runpy.run_path(str(Path(__file__).parents[3] / "examples/locm/convert.py"))["convert"]
ROWS = [
    "1 ; Bog Herald ; creature ; 2 ; 3 ; 1 ; -C-G-- ; -2 ; -1 ; 1 ; words",
    "2 ; Tonic ; itemGreen ; 1 ; 1 ; 2 ; -----W ; 4 ; 0 ; 0 ; words",
    "3 ; Rust ; itemRed ; 1 ; -1 ; -2 ; BCDGLW ; 0 ; 0 ; 0 ; words",
    "4 ; Vial ; itemBlue ; 1 ; 0 ; -3 ; ------ ; 0 ; 0 ; 0 ; words",
    *(f"{n} ; Grunt {n} ; creature ; {n % 7} ; {n % 5} ; 2 ; ------ ; 0 ; 0 ; 0 ; " for n in range(5, 20)),
]


@pytest.fixture(scope="module")
def scenario(tmp_path_factory):
    folder = tmp_path_factory.mktemp("locm")
    (folder / "list.txt").write_text("\n".join(ROWS))
    convert(folder / "list.txt", folder)
    return load_scenario(folder / "scenario.yaml")


def test_it_writes_four_legal_decks_and_models_every_card(scenario):
    assert (len(scenario.decks), len(scenario.pool), scenario.rules["lanes"]) == (4, len(ROWS), 2)
    assert not any(map(scenario.is_unmodelled, scenario.pool.values()))


@pytest.mark.parametrize(
    ("name", "moves", "stats", "lives"),
    [
        ("Bog Herald", ["attack Page+Bog"], {}, (28, 29)),
        ("Tonic", ["Bear", "attack Page"], {"Bear": (3, 4)}, (34, 30)),
        ("Rust", ["Page"], {"Page": (1, 3)}, (30, 30)),
        ("Vial", ["player"], {}, (30, 27)),
    ],
)
def test_each_kind_of_row_plays_as_its_numbers_say(scenario, name, moves, stats, lives):
    before = {"Bear": (2, 2), "Page": (2, 5)}
    board = Board(
        [minion("Bear", 2, 2)], [minion("Page", 2, 5, "Ward")], [scenario.pool[name]], life_cap=False
    )
    board.do("play", *moves)
    assert (board.stats(), board.lives()) == (before | stats, lives)


def test_a_short_row_is_refused_with_its_line(tmp_path):
    (tmp_path / "list.txt").write_text(f"{ROWS[0]}\n2 ; Half ; creature\n")
    with pytest.raises(SystemExit, match=r"list.txt:2: found 3 fields"):
        convert(tmp_path / "list.txt", tmp_path)
