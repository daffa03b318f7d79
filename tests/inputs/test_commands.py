"""validate, init and games."""

import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli
from simcli.inputs.ability_text import parse_ability
from simcli.inputs.loading import load_scenario
from simcli.kernel.registry import game_names, load_game
from tests.inputs.inputs_support import (
    COUNTS,
    DECK,
    HEADERS,
    ROWS,
    SMALL,
    TABLE,
    changed,
    load,
    refusal,
    separated,
    workbook,
    write,
)
from tests.support import starter


def run(*arguments):
    return CliRunner().invoke(cli, arguments)


def test_validate_says_what_was_read_from_a_pool_without_decks():
    table = [["Nome", *HEADERS[1:], "Artist", "Text"], *ROWS, ["Poem", "commander", *[""] * 6, "Ada", "Win."]]
    done = run("validate", "apocalith", "--cards", write("pool.csv", separated(table, ";")))
    assert done.exit_code == 0
    for part in (
        "5 cards",
        "no decks",
        "semicolon",
        "Nome (as name)",
        "ignored: Artist",
        "prose but no abilities",
    ):
        assert part in done.stdout


def test_validate_gives_tables_and_every_fault():
    write("pool.csv", separated())
    decks = [write("good.txt", DECK), write("long.txt", DECK + "Spark"), write("typo.txt", DECK + "Sprak")]
    done = run(
        "validate", "apocalith", *decks, "--cards", "pool.csv", "--set", SMALL, "--format", "json", "-q"
    )
    assert done.exit_code == 2
    assert [line.split(": ")[1] for line in done.stderr.splitlines()] == [
        "typo.txt:5",
        "long.txt",
        "long.txt:3",
    ]
    tables = json.loads(done.stdout)["tables"]
    legality = [(row["deck"], row["cards"], row["legal"]) for row in tables["legality"]]
    assert legality == [("good", 6, True), ("long", 7, False), ("typo", 6, False)]
    assert {row["card"]: row["count"] for row in tables["deck_cards"] if row["deck"] == "good"} == COUNTS
    assert [row["max_charge"] for row in tables["pool"]] == [5, 6, None, 4]


def test_validates_json_holds_no_folders(tmp_path):
    pool = write(str(tmp_path / "pool.csv"), separated([*TABLE, changed(2, "cost", 9)[3]]))
    done = run("validate", "apocalith", "--cards", pool, "--format", "json")
    assert "pool.csv:6" in done.stdout and tmp_path.name not in done.stdout


def test_validate_warns_of_a_tag_that_no_card_has():
    sheet = 'name,tags,abilities\nA,Machine,"on play: charge allied unit tagged ""Machin"" 1"'
    findings = simcli.validate("apocalith", cards=write("technologies.csv", sheet)).findings
    assert [(one.code, one.where) for one in findings] == [
        ("matches_nothing", "technologies.csv:2"),
        ("no_legal_deck", ""),
    ]


@pytest.mark.parametrize("game", game_names())
def test_the_pool_table_is_itself_a_pool(game):
    sheet = write("pool.csv", run("validate", game, "--table", "pool", "--format", "csv").stdout)
    assert load(sheet, game=game).pool == starter(game).pool


@pytest.mark.parametrize("game", game_names())
@pytest.mark.parametrize("pool", ["yaml", "csv"])
def test_init_writes_a_copy_that_loads_as_the_starter(game, pool):
    assert run("init", game, "mine", "--pool", pool).exit_code == 0
    copy, original = load_scenario("mine"), starter(game)
    assert (copy.pool, copy.decks, copy.rules) == (original.pool, original.decks, original.rules)
    assert Path(f"mine/pool.{pool}").exists()


def test_init_replaces_nothing_without_force():
    write("my-chaotic/pool.yaml", "mine")
    done = run("init", "chaotic")
    assert done.exit_code == 2 and "--force" in done.stderr
    assert [path.read_text() for path in Path("my-chaotic").iterdir()] == ["mine"]
    assert run("init", "chaotic", "--force").exit_code == 0


def test_init_for_ones_own_files():
    cards, deck = workbook("my [cards].xlsx", Cards=TABLE), write("decks/mine.txt", DECK)
    simcli.init("apocalith", "game", cards=f"{cards}#Cards", decks=deck)
    assert [path.name for path in Path("game").iterdir()] == ["scenario.yaml"]
    assert load_scenario("game", changes=[SMALL]).decks["mine"].counts() == COUNTS
    assert "no file 'gone.csv'" in refusal(simcli.init, "apocalith", cards="gone.csv")


def test_games_lists_the_games():
    assert list(simcli.games()["games"]["game"]) == game_names()
    assert "Did you mean 'chaotic'?" in run("games", "chaotik").stderr


@pytest.mark.parametrize("game", game_names())
def test_games_lists_every_field_parameter_and_word(game):
    spec, shown = load_game(game), run("games", game).stdout
    fields = [field for kind in spec.card_types for field in kind.fields]
    assert [one.name for one in (*fields, *spec.parameters) if one.name not in shown] == []
    words = json.loads(run("games", game, "--format", "json").stdout)["tables"]["words"]
    assert len(words) == sum(map(len, spec.vocabulary.by_kind().values()))
    assert all(parse_ability(word["example"], spec.vocabulary).head for word in words[:5])
    assert json.loads(run("games", game, "--schema", "scenario").stdout)["properties"]["game"] == {
        "const": game
    }
