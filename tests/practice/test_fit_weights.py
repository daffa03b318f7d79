import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

GAME = Path(__file__).parent / "archery"
SHORT = (GAME / "weights.toml").read_text().replace("value = 100", "value = 40")


def fitted(folder, *options):
    """The command's words and the file that it leaves, from a copy of the game."""
    shutil.copytree(GAME, folder / "archery")
    (folder / "archery/weights.toml").write_text(SHORT)
    command = [sys.executable, "-m", "simcli.fit_weights", "archery", "--games", "8000", *options]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    return done.stdout, (folder / "archery/weights.toml").read_text()


def test_the_shipped_weights_are_fitted_repeatably_and_only_their_values_rewritten(tmp_path):
    said, after = fitted(tmp_path / "one", "--jobs", "1")
    # The range is 16 paces, less 5 for each Breeze. The average random deck has one.
    assert 80 <= tomllib.loads(after)["reach"]["value"] <= 140
    assert re.sub(r"\d+", "", after) == re.sub(r"\d+", "", SHORT)
    assert float(re.search(r"On starter decks, the new weights win ([\d.]+)%", said)[1]) > 55
    assert "On random pools" in said

    again, untouched = fitted(tmp_path / "two", "--jobs", "2", "--dry-run")
    assert said.startswith(again)
    assert untouched == SHORT
