"""Digests of seeded games. They guard a refactoring, and are no proof of a rule.

The set-ups are stored, so that neither new starter cards nor new words disturb them. `make golden` renews the
digests after a change that means to alter play.
"""

import gzip
import hashlib
import json
import sys
from functools import cache
from itertools import combinations
from pathlib import Path

from simcli.conformance.properties import recorder_for
from simcli.conformance.random_setups import SetupMaker
from simcli.inputs.card_values import build_card, card_values
from simcli.inputs.loading import load_scenario
from simcli.kernel.cards import Deck
from simcli.kernel.engine.play import BY_RULES, Table
from simcli.kernel.players import Player, RandomPlayer
from simcli.kernel.registry import game_names, load_game
from simcli.kernel.setup import Setup
from simcli.kernel.tally import Tally
from simcli.runs.planning import in_play_order, make_setup

FOLDER = Path(__file__).parent
GAMES_A_SETUP = {"random": 4, "heuristic": 3}
RANDOM_SETUPS = 30
TALLIED = "results lengths endings curves counts totals cards idle standings half_time decided"


class Witness(Player):
    """Notes each decision in words, so that the packing of moves is free to change."""

    def __init__(self, player, moves):
        self.player, self.moves = player, moves

    def choose(self, state, actions, rng):
        action = self.player.choose(state, actions, rng)
        self.moves.append((state.turn, state.seat, len(actions), state.describe(action)))
        return action


def playthrough(setup, player):
    """The moves, the outcomes and the tally of the set-up's games."""
    spec = load_game(setup.game)
    match, moves, tally = spec.prepare(setup), [], Tally()
    witness = Witness(RandomPlayer() if player == "random" else match.heuristic(player), moves)
    recorder = recorder_for(spec, match)
    table = Table(match, [witness, witness], 1, BY_RULES, recorder)
    for game in range(1, GAMES_A_SETUP[player] + 1):
        table.play(game)
    recorder.write_to(tally)
    counts = [sorted((+getattr(tally, name)).items()) for name in TALLIED.split()]
    return moves, (table.firsts, table.winners, table.turns, table.endings), counts


def digests(game, player, folder=FOLDER):
    played = (playthrough(setup, player) for setup in stored_setups(game, folder))
    return [hashlib.blake2b(repr(one).encode(), digest_size=5).hexdigest() for one in played]


def stored_digests(game, folder=FOLDER):
    return json.loads((folder / f"{game}.digests.json").read_text())


@cache
def stored_setups(game, folder=FOLDER):
    spec = load_game(game)
    return [
        Setup(
            game,
            spec.default_rules() | stored["rules"],
            tuple(build_card(spec, values) for values in stored["cards"]),
            tuple(
                Deck(name, {zone.name: tuple(zones.get(zone.name, ())) for zone in spec.zones})
                for name, zones in stored["decks"]
            ),
            tuple(stored["shared"]),
        )
        for stored in json.loads(gzip.decompress((folder / f"{game}.setups.json.gz").read_bytes()))
    ]


def store_setups(game, folder=FOLDER, random_setups=RANDOM_SETUPS):
    starter = load_scenario(game)
    decks = [in_play_order(starter, deck) for deck in starter.decks.values()]
    maker = SetupMaker(starter, 1, ability_lines=1500)
    setups = [make_setup(starter, pair) for pair in combinations(decks, 2)]
    setups += [maker.setup() for _ in range(random_setups)]
    plain = [
        {
            "rules": setup.rules,
            "cards": [card_values(starter.spec, card) for card in setup.cards],
            "decks": [(deck.name, deck.zones) for deck in setup.decks],
            "shared": setup.shared,
        }
        for setup in setups
    ]
    (folder / f"{game}.setups.json.gz").write_bytes(gzip.compress(json.dumps(plain).encode(), mtime=0))


def renew(game, folder=FOLDER):
    if not (folder / f"{game}.setups.json.gz").exists():
        store_setups(game, folder)
    lines = [f'"{player}": {json.dumps(digests(game, player, folder))}' for player in GAMES_A_SETUP]
    (folder / f"{game}.digests.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or game_names():
        renew(name)
