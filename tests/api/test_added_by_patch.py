"""A deck or a card that a patch adds serves wherever one from a file does."""

from pathlib import Path

import pytest
from click.testing import CliRunner

import simcli
from simcli.cli.main import cli

DECK = [(0, 3), (1, 3), (2, 3), (3, 1)]
PATCH = """
cards:
  Yak: {type: animal, power: 30}
decks:
  extra: [3 Yak, 3 Power 10, 3 Power 11, 1 Power 12]
"""


@pytest.fixture(autouse=True)
def files(tricks):
    tricks(one=DECK, two=DECK)
    Path("add.yaml").write_text(PATCH)
    Path("new.txt").write_text("3 yak\n3 Power 10\n3 Power 11\n1 Power 12\n")


@pytest.mark.parametrize("deck", ["extra", "new.txt"])
@pytest.mark.parametrize(
    "command",
    [
        "validate game.yaml {}",
        "simulate game.yaml {0} one --first {0} --player {0}=random",
        "replay game.yaml {} one",
        "matchups game.yaml --focus {}",
        "impact game.yaml one --against {} --replacement Yak",
        "sweep game.yaml {} one --vary cards.Yak.power=20,30",
    ],
)
def test_as_an_argument(command, deck):
    ran = CliRunner().invoke(cli, f"{command.format(deck)} --patch add.yaml --format json")
    assert ran.exit_code == 0 and f'"{deck.removesuffix(".txt")}"' in ran.stdout, ran.output


def test_a_scenarios_deck_may_list_the_card_and_it_plays_as_the_patch_has_it():
    result = simcli.simulate("game.yaml", decks=["new.txt", "one.txt"], patch="add.yaml")
    assert result["matchups"].set_index("deck").loc["new", "win_rate"] == 1
    assert result.scenario.pool["Yak"].number("power") == 30


def test_a_fault_in_the_card_is_told_once():
    Path("add.yaml").write_text(PATCH.replace("30", "many"))
    with pytest.raises(simcli.InputError) as caught:
        simcli.simulate("game.yaml", "new.txt", "extra", patch="add.yaml")
    assert [fault.where for fault in caught.value.faults] == ["add.yaml:3"]
