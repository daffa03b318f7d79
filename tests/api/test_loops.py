"""What a designer is told of games that had to be stopped."""

import json

import pytest

import simcli
from tests.support import starter

GIANTS = [
    f"cards.{name}.energy=100000"
    for name in dict.fromkeys(starter("chaotic").decks["blaze"].zones["creatures"])
]


def warning(result):
    (finding,) = [finding for finding in result.findings if finding.code == "unfinished"]
    return finding.message


def test_a_combat_that_is_too_long_is_not_called_a_loop():
    result = simcli.simulate("chaotic", "blaze", "blaze", games=2, jobs=1, set=GIANTS)
    assert list(result["endings"]["ending"]) == ["unfinished: combat too long"]
    assert warning(result).endswith("Game 1 is one (combat too long).")
    events = simcli.replay("chaotic", "blaze", "blaze", set=GIANTS)["events"]
    assert events["text"].iloc[-1] == "the game is stopped: combat too long (over 5,000 moves in one turn)"


def test_a_replay_says_that_the_turn_cap_stopped_it():
    events = simcli.replay("chaotic", "blaze", "gale", set=["rules.max_turns=2"])["events"]
    assert list(events.iloc[-1][["turn", "event", "text"]]) == [2, "stopped", "the game is stopped: turn cap"]


@pytest.mark.parametrize(
    ("game", "deck", "card", "values", "rules"),
    [
        (
            "champions",
            "congregation",
            "Zealot",
            {"abilities": ["on arrival: destroy self", 'on death: summon "Zealot"']},
            {},
        ),
        (
            "champions",
            "congregation",
            "Zealot",
            {"command_cost": 0, "abilities": ['on arrival: summon "Zealot"']},
            {},
        ),
        (
            "apocalith",
            "rush",
            "Iron Mole",
            {"min_charge": 1, "abilities": ['on build: create "Iron Mole", destroy self']},
            {"build_from": "valley"},
        ),
    ],
    ids=["a chain", "a flood", "by choice"],
)
def test_the_warning_and_the_replay_name_the_card_that_loops(game, deck, card, values, rules, tmp_path):
    patch = tmp_path / "loop.yaml"
    patch.write_text(json.dumps({"rules": rules, "cards": {card: values}}))
    result = simcli.simulate(game, deck, deck, games=2, jobs=1, patch=[patch])
    assert warning(result).endswith(f"(loop of effects). The abilities of {card} loop.")
    endings = result["endings"].set_index("ending")
    example = int(endings["example"]["unfinished: loop of effects"])
    events = simcli.replay(game, deck, deck, game=example, patch=[patch])["events"]
    assert events["text"].iloc[-1] == f"the game is stopped: the abilities of {card} loop"
