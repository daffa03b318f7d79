import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from simcli.api.table_names import TABLES
from simcli.cli.main import cli
from tests.analysis.experiments.experiment_support import count_games
from tests.contract.surface import PINNED


@pytest.mark.parametrize("command", TABLES)
def test_the_names_known_beforehand_are_those_that_the_command_gives(command):
    pinned = [key.split() for key in json.loads(PINNED.read_text())["tables"]]
    assert set(TABLES[command]) == {key[1] for key in pinned if len(key) == 2 and key[0] == command}


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("matchups tricks --table deks --out run", "Did you mean 'decks'?"),
        ("simulate tricks --table decks", "simulate has no table 'decks'"),
        ("report tricks --table changes", "only with --baseline RUN"),
        ("build tricks --table edits", "only with --improve DECK"),
        ("init tricks --table fils", "Did you mean 'files'?"),
    ],
)
def test_a_wrong_table_is_refused_before_any_game_or_file(tricks, monkeypatch, line, message):
    jobs = count_games(monkeypatch)
    done = CliRunner().invoke(cli, line.split())
    assert done.exit_code == 2 and message in done.stderr
    assert not jobs and not list(Path().iterdir())
