from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def archery(install_game):
    install_game("archery", Path(__file__).parent, "archery")
