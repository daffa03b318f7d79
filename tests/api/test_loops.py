"""What a designer is told of games that had to be stopped."""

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
