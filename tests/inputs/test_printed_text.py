import pytest
import yaml

import simcli


def warnings_of(tmp_path, text, abilities):
    card = {"name": "Spark K-9", "type": "technology", "cost": 6, "text": text, "abilities": abilities}
    (tmp_path / "pool.yaml").write_text(yaml.safe_dump({"cards": [card]}))
    result = simcli.validate("apocalith", cards=[tmp_path / "pool.yaml"])
    return [finding.message for finding in result.findings if finding.code == "text_differs"]


@pytest.mark.parametrize(
    ("text", "abilities", "numbers"),
    [
        ("Draw 3 cards.", "on play: draw 2", "its text has 3, and its abilities have 2"),
        ("Draw two cards.", "on play: draw 1", "its text has 2, and its abilities have 1"),
        (
            "Draw 1 card, and gain 1.",
            "on play: draw 1, gain 4",
            "its text has 1, and its abilities have 1, 4",
        ),
    ],
)
def test_text_and_abilities_with_different_numbers_get_a_warning(tmp_path, text, abilities, numbers):
    (warning,) = warnings_of(tmp_path, text, abilities)
    assert numbers in warning


@pytest.mark.parametrize(
    ("text", "abilities"),
    [
        ("Gain 4, then draw a card.", "on play: draw 1, gain 4"),
        ("Cost 6. Draw two cards.", "on play: draw 2"),
        ("K-9 draws 2 cards.", "on play: draw 2"),
        ("Pesca due carte.", "on play: draw 2"),
    ],
)
def test_the_same_numbers_in_other_words_get_none(tmp_path, text, abilities):
    assert not warnings_of(tmp_path, text, abilities)
