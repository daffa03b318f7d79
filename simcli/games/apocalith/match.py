"""A matchup of Apocalith, ready to play."""

from __future__ import annotations

from simcli.games.apocalith.abilities import build_designs
from simcli.games.apocalith.board import Side
from simcli.games.apocalith.definitions import Design, Kit, Rulebook
from simcli.games.apocalith.heuristic import Heuristic
from simcli.games.apocalith.recording import Rows
from simcli.games.apocalith.state import Game
from simcli.games.apocalith.styles import style_named
from simcli.games.apocalith.turns import set_up
from simcli.kernel.match import Match
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import EFFECTS, SHUFFLES, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log


class ApocalithMatch(Match):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self.rules = Rulebook(setup.rules)
        self.cards: list[Design] = build_designs(setup.cards)
        self.rows = Rows(self.layout, self.cards)
        self.kits = [self._kit(0), self._kit(1)]
        self.search_budget = 16
        self.search_horizon = 2

    def _kit(self, seat: int) -> Kit:
        # Rule 2: by power, and then in pool order, which is the order of the zone.
        extractors = self._designs(seat, "extractors")
        extractors.sort(key=lambda card: card.power)
        commanders = self._designs(seat, "commander")
        return Kit(self._designs(seat, "main"), extractors, commanders[0] if commanders else None)

    def _designs(self, seat: int, zone: str) -> list[Design]:
        return [self.cards[card] for card in self.zone(seat, zone)]

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> Game:
        sides = [self._side(0, streams), self._side(1, streams)]
        game = Game(self.rules, self.cards, self.rows, sides, first, recorder, log)
        set_up(game)
        return game

    def _side(self, seat: int, streams: Streams) -> Side:
        kit = self.kits[seat]
        return Side(seat, kit, kit.main.copy(), streams.open(seat, SHUFFLES), streams.open(seat, EFFECTS))

    def heuristic(self, style: str) -> Player:
        return Heuristic(style_named(style), self.rules, self.cards, self.kits)
