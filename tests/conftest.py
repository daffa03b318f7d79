import os
from pathlib import Path

import pytest
import yaml

from simcli.kernel import registry

EXAMPLE_GAME = Path(__file__).parents[1] / "examples" / "tricks"


@pytest.fixture
def tricks(tmp_path, tmp_path_factory, monkeypatch):
    """Installs the example game, whose outcomes are easy to work out, and gives a writer of scenarios for it.

    Each deck is `name=[(power, copies), ...]`, of cards named "Power N" with a prize of 1.
    """
    site = tmp_path_factory.mktemp("site")
    (site / "tricks-1.dist-info").mkdir()
    (site / "tricks-1.dist-info/METADATA").write_text("Name: tricks\nVersion: 1\n")
    (site / "tricks-1.dist-info/entry_points.txt").write_text(
        "[simcli.games]\ntricks = simcli_tricks.spec:SPEC"
    )
    for folder in (site, EXAMPLE_GAME):
        monkeypatch.syspath_prepend(folder)
        monkeypatch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
    monkeypatch.chdir(tmp_path)
    registry._installed.cache_clear()

    def scenario(**decks):
        cards = [{"name": f"Power {power}", "type": "animal", "power": power} for power in range(20)]
        Path("pool.yaml").write_text(yaml.safe_dump({"cards": cards}))
        for name, held in decks.items():
            Path(f"{name}.txt").write_text("".join(f"{copies} Power {power}\n" for power, copies in held))
        files = {"cards": ["pool.yaml"], "decks": [f"{name}.txt" for name in decks]}
        Path("game.yaml").write_text(yaml.safe_dump({"game": "tricks", "games": 40, **files}))
        return "game.yaml"

    yield scenario
    registry._installed.cache_clear()
