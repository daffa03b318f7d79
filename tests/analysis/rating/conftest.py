from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def scales(install_game):
    install_game("scales", Path(__file__).parent, "scales")
