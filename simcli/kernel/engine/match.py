"""A matchup made ready to play many times."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from simcli.kernel.engine.players import Player
from simcli.kernel.engine.recorder import Layout, Recorder
from simcli.kernel.engine.rng import Streams
from simcli.kernel.engine.state import Log, State
from simcli.kernel.setup import Setup
from simcli.kernel.weights import Habits


@mypyc_attr(allow_interpreted_subclasses=True)
class Match:
    """A game's subclass builds its card definitions and rules here, once, and reserves its measures."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.names: list[str] = [card.name for card in setup.cards]
        self.ids: dict[str, int] = {name: index for index, name in enumerate(self.names)}
        self.layout = Layout()
        # The default search: playouts for each decision, and turns that each looks ahead (0: to the end).
        self.search_budget = 48
        self.search_horizon = 0

    def zone(self, seat: int, name: str) -> list[int]:
        """The card ids of a deck's zone, before shuffling."""
        return [self.ids[card] for card in self.setup.decks[seat].zones[name]]

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> State:
        """A new game at its first move.

        `first` starts where the rules leave that to chance, and whatever they say if `forced`.
        """
        raise NotImplementedError

    def heuristic(self, style: str) -> Player:
        """The game's own player, in one of `players.STYLES`."""
        raise NotImplementedError

    def weighted(self, habits: Habits) -> Player:
        """The heuristic with other numbers, if the game declares weights. Practice asks for thousands."""
        raise NotImplementedError
