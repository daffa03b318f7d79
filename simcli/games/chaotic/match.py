"""A matchup of Chaotic, made ready to play many times."""

from __future__ import annotations

from simcli.games.chaotic import placement
from simcli.games.chaotic.definitions import Definitions
from simcli.games.chaotic.heuristic import STYLES, Heuristic
from simcli.games.chaotic.recording import Rows
from simcli.games.chaotic.state import ChaoticState, Side
from simcli.games.chaotic.valuation import Valuation
from simcli.kernel.match import Match
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import SHUFFLES, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log


class ChaoticMatch(Match):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rules = Definitions(
            setup, self._zones("creatures"), self._zones("attacks"), self._zones("locations")
        )
        self.rows = Rows(self.layout, self.rules)
        self.valuation = Valuation(self.rules)
        self.search_budget = 16
        self.search_horizon = 2  # with 1 it misses the enemy's reply, and more playouts do not help

    def _zones(self, name: str) -> list[list[int]]:
        return [self.zone(0, name), self.zone(1, name)]

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> ChaoticState:
        """Rule 5 leaves the start to chance, so `forced` changes nothing."""
        sides = [self._shuffled_side(0, streams), self._shuffled_side(1, streams)]
        state = ChaoticState(self.rules, self.valuation, self.rows, sides, first, recorder, log)
        placement.set_up(state, streams)
        return state

    def _shuffled_side(self, seat: int, streams: Streams) -> Side:
        rules = self.rules
        rng = streams.open(seat, SHUFFLES)
        side = Side(rules.armies[seat].copy(), rules.attacks[seat].copy(), rules.locations[seat].copy(), rng)
        rng.shuffle(side.deck)
        rng.shuffle(side.locations)
        return side

    def heuristic(self, style: str) -> Player:
        return Heuristic(self.rules, self.valuation, STYLES[style])
