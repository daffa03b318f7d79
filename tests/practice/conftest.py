from pathlib import Path

import pytest

from simcli.report import saving


@pytest.fixture(autouse=True)
def archery(install_game, monkeypatch):
    # Plots take longer than all the games.
    monkeypatch.setattr(saving, "PLOTTED", ())
    install_game("archery", Path(__file__).parent, "archery")
