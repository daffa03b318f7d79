"""What a designer does on Windows, through cmd.exe. `make test-wine` runs it, and it runs on Windows too.

Usage: python smoke.py NEW_FOLDER
"""

import json
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

from python_calamine import CalamineWorkbook

DECKS = {"morph", "Żółw & co", "swarm", "wall"}


def simcli(line, exit_code=0):
    done = subprocess.run(f"simcli {line}", shell=True, capture_output=True, encoding="utf-8")
    assert done.returncode == exit_code, f"{line}: exit {done.returncode}\n{done.stdout}\n{done.stderr}"
    return done


def suggestions(done):
    return [
        line.removeprefix("  simcli ") for line in done.stdout.splitlines() if line.startswith("  simcli ")
    ]


def files(folder):
    return {
        path.relative_to(folder): path.read_bytes() for path in Path(folder).rglob("*.*") if path.is_file()
    }


def a_copy_with_a_workbook_opens_by_the_command_that_init_prints():
    validate = suggestions(simcli('init apocalith "my game" --pool xlsx'))[0]
    assert "Ready to play" in simcli(validate).stdout
    Path("my game/decks/rush.txt").rename("my game/decks/Żółw & co.txt")
    shutil.copytree("my game/decks", "decks")


def a_pattern_gives_every_deck_as_an_option_and_as_an_argument():
    for decks in ("--decks decks/*.txt", "decks\\*.txt"):
        played = simcli(f"matchups apocalith {decks} --games 2 --format json")
        assert set(json.loads(played.stdout)["players"]) == DECKS


def a_suggestion_with_spaces_and_quotes_runs_as_printed():
    change = '"cards.Iron Mole.abilities=on build: create ""Scrap Hound"", draw 1"'
    (line,) = suggestions(simcli(f'validate "my game" "Żółw & co" wall --set {change}'))
    assert "Żółw & co" in simcli(f"{line} --games 2").stdout


def a_report_is_written_and_a_file_that_is_open_changes_nothing():
    simcli('report "my game" --games 2 --out report')
    book = CalamineWorkbook.from_path("report/tables.xlsx")
    decks = book.get_sheet_by_name("decks", load_merged_cells=False).to_python()
    assert {row[0] for row in decks[1:]} == DECKS
    before = files("report")
    again = 'matchups "my game" --games 4 --out report'
    # Python holds a file as Excel does: nobody may replace it.
    with open("report/matchups.csv"):
        assert "matchups.csv" in simcli(f"{again} --force", exit_code=2).stderr
    assert files("report").items() >= before.items()
    simcli(f"{again} --resume")
    assert not Path("report/report.html").exists()


def two_workers_that_are_killed_and_resumed_give_what_one_does():
    line = "simulate chaotic --games 1500 --keep-games"
    checkpoint = Path("killed/.simcli/checkpoint.sqlite")
    with subprocess.Popen([sys.executable, "-m", "simcli", *line.split(), "--jobs=2", "--out=killed"]) as run:
        while not checkpoint.exists():
            assert run.poll() is None
            time.sleep(0.1)
        time.sleep(3)
        run.kill()
    assert not Path("killed/result.json").exists()
    simcli(f"{line} --jobs 2 --out killed --resume")
    simcli(f"{line} --jobs 1 --out whole")
    assert files("killed") == files("whole")


def a_closed_pipe_leaves_the_exit_code_alone():
    reader, writer = os.pipe()
    os.close(reader)
    line = [sys.executable, "-m", "simcli", "check", "apocalith", "--games", "2", "--out", "piped"]
    assert subprocess.run(line, stdout=writer, stderr=writer).returncode == 3


if __name__ == "__main__":
    assert sys.platform == "win32"
    os.mkdir(sys.argv[1])
    os.chdir(sys.argv[1])
    for step in (
        a_copy_with_a_workbook_opens_by_the_command_that_init_prints,
        a_pattern_gives_every_deck_as_an_option_and_as_an_argument,
        a_suggestion_with_spaces_and_quotes_runs_as_printed,
        a_report_is_written_and_a_file_that_is_open_changes_nothing,
        two_workers_that_are_killed_and_resumed_give_what_one_does,
        a_closed_pipe_leaves_the_exit_code_alone,
    ):
        step()
        print("passed:", step.__name__.replace("_", " "), flush=True)
