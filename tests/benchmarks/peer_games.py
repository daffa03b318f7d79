"""Times one peer and prints a JSON object. peers.py runs it in the environment that has the peers.

Usage: peer_games.py gym-locm|open-spiel SECONDS
"""

import itertools
import json
import random
import sys
from time import process_time


def gym_locm_games():
    """Rules 1.2 with the rule-based agent. The draft is not timed, except its last pick, which deals."""
    from gym_locm.agents import RuleBasedBattleAgent
    from gym_locm.engine import Phase, State

    picker = random.Random(0)
    agent = RuleBasedBattleAgent()
    for seed in itertools.count():
        state = State(seed=seed, version="1.2")
        while state.phase != Phase.BATTLE:
            began = process_time()
            state.act(picker.choice(state.available_actions))
        actions = 0
        while state.winner is None:
            state.act(agent.act(state))
            actions += 1
        yield process_time() - began, actions


def open_spiel_games():
    """Two-player crazy eights with random bots, each game played wholly in C++. Chance is no decision."""
    import pyspiel

    game = pyspiel.load_game("crazy_eights(players=2)")
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in (0, 1)]
    for seed in itertools.count():
        began = process_time()
        state = game.new_initial_state()
        pyspiel.evaluate_bots(state, bots, seed)
        seconds = process_time() - began
        yield seconds, len([move for move in state.full_history() if move.player in (0, 1)])


PEERS = {"gym-locm": gym_locm_games, "open-spiel": open_spiel_games}


def measure(peer, enough):
    games = decisions = seconds = 0
    for game_seconds, game_decisions in PEERS[peer]():
        games += 1
        decisions += game_decisions
        seconds += game_seconds
        if seconds >= enough:
            break
    return {"games_per_s": games / seconds, "decisions_per_s": decisions / seconds}


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1], float(sys.argv[2]))))
