"""A matchup made ready to play many times."""

from __future__ import annotations

from mypy_extensions import mypyc_attr

from simcli.kernel.cards import Deck
from simcli.kernel.engine.players import Player
from simcli.kernel.engine.recorder import Layout, Recorder
from simcli.kernel.engine.rng import Streams
from simcli.kernel.engine.state import Log, State
from simcli.kernel.setup import Setup
from simcli.kernel.weights import Habits


@mypyc_attr(allow_interpreted_subclasses=True)
class Match:
    """A game's subclass builds its card definitions and rules here, once, and reserves its measures.

    `pool` is the match that this one comes from by `with_decks`, whose cards and layout it shares.
    """

    def __init__(self, setup: Setup, pool: Match | None = None) -> None:
        self.setup = setup
        self.names: list[str] = [card.name for card in setup.cards] if pool is None else pool.names
        self.ids: dict[str, int] = (
            {name: index for index, name in enumerate(self.names)} if pool is None else pool.ids
        )
        self.layout: Layout = Layout() if pool is None else pool.layout
        # The default search: playouts for each decision, and turns that each looks ahead (0: to the end).
        self.search_budget = 48
        self.search_horizon = 0
        # A pilot has its own luck, so a run plays another, in a new match, for every `spell` games.
        self.spell = 500
        # The standard deviation of that luck in a matchup, in tenths of a point. See `benchmarks.pilot_luck`.
        self.pilot_luck = 0
        self.pilot = 0
        self.has_pilot = False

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

    def survey(self, pairs: list[tuple[Deck, Deck]]) -> None:
        """Plays one pilot over these pairs of decks, for all that `with_decks` gives from now on."""

    def with_decks(self, first: Deck, second: Deck) -> Match | None:
        """A match of two other decks of `setup.cards`, which shares all that does not depend on the decks.

        With its heuristic it should take half a millisecond, whatever the number of cards. The default is
        None: such a game is prepared afresh for each pair, with only that pair's cards.
        """
        return None
