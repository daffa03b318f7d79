import os
from pathlib import Path

import pytest
import yaml

from simcli.kernel import registry

EXAMPLE_GAME = Path(__file__).parents[1] / "examples" / "tricks"


@pytest.fixture
def install_game(tmp_path, tmp_path_factory, monkeypatch):
    """Gives a function that installs a game's package from a folder, for workers too."""

    def install(name, folder, package):
        site = tmp_path_factory.mktemp("site")
        (info := site / f"{name}-1.dist-info").mkdir()
        (info / "METADATA").write_text(f"Name: {name}\nVersion: 1\n")
        (info / "entry_points.txt").write_text(f"[simcli.games]\n{name} = {package}.spec:SPEC")
        for path in (site, folder):
            monkeypatch.syspath_prepend(path)
            monkeypatch.setenv("PYTHONPATH", str(path), prepend=os.pathsep)
        monkeypatch.chdir(tmp_path)
        registry._installed.cache_clear()

    yield install
    registry._installed.cache_clear()


@pytest.fixture
def tricks(install_game):
    """Installs the example game, whose outcomes are easy to work out, and gives a writer of scenarios for it.

    Each deck is `name=[(power, copies), ...]`, of cards named "Power N" with a prize of 1.
    """
    install_game("tricks", EXAMPLE_GAME, "simcli_tricks")

    def scenario(**decks):
        cards = [{"name": f"Power {power}", "type": "animal", "power": power} for power in range(20)]
        Path("pool.yaml").write_text(yaml.safe_dump({"cards": cards}))
        for name, held in decks.items():
            Path(f"{name}.txt").write_text("".join(f"{copies} Power {power}\n" for power, copies in held))
        files = {"cards": ["pool.yaml"], "decks": [f"{name}.txt" for name in decks]}
        Path("game.yaml").write_text(yaml.safe_dump({"game": "tricks", "games": 40, **files}))
        return "game.yaml"

    return scenario


@pytest.fixture
def no_pixels(monkeypatch):
    """Plots are laid out here and not painted, which is most of their cost. tests/report paints them."""
    from simcli.report.document import Plot
    from simcli.report.plots.canvas import Canvas

    monkeypatch.setattr(Canvas, "plot", lambda self: Plot(self._heading.name, "", "", b"", 480, 300))
