"""A matchup of Champions, and its games."""

from __future__ import annotations

from simcli.games.champions import combat, invariants, narration, turns, valuation
from simcli.games.champions.actions import ATTACK, DEFENCE, PASS
from simcli.games.champions.definitions import Catalogue, Definition, Rows, Ruleset
from simcli.games.champions.heuristic import Heuristic
from simcli.games.champions.scripts import build_definitions
from simcli.games.champions.state import NO_UNIT, Board, Side, Unit
from simcli.kernel.cards import Card
from simcli.kernel.match import Match
from simcli.kernel.players import Player
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import EFFECTS, SHUFFLES, Rng, Streams
from simcli.kernel.setup import Setup
from simcli.kernel.state import Log, State


class Game(Board):
    def legal_actions(self) -> list[int]:
        return self.options

    def apply(self, action: int) -> None:
        if self.phase == DEFENCE:
            side = self.sides[self.actor]
            if action == PASS:
                self.agenda.pop()
            else:
                combat.order_block(self, side, action)
            if not (self.agenda and combat.offer_blockers(self, side)):
                turns.advance(self)
        elif self.phase == ATTACK:
            combat.order_attack(self, action)
            if not self.agenda:
                turns.advance(self)
        else:
            turns.apply(self, action)

    def clone(self) -> State:
        twin = Game(self.catalogue, [self.sides[0].clone(), self.sides[1].clone()], self.first, None, None)
        self.copy_to(twin)
        return twin

    def resample(self, seat: int, rng: Rng) -> None:
        self.forget_unseen(seat, rng)
        turns.advance(self)

    def describe(self, action: int) -> str:
        return narration.describe(self, action)

    def view(self, seat: int) -> dict[str, object]:
        return narration.view(self, seat)

    def lead(self) -> int:
        """Champions first, and then servants."""
        own, other = self.sides[0], self.sides[1]
        return 1000 * (len(own.champions) - len(other.champions)) + len(own.field) - len(other.field)

    def outlook(self) -> int:
        return valuation.outlook(self)

    def broken_invariants(self) -> list[str]:
        return invariants.broken(self)


class ChampionsMatch(Match):
    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        rosters = [self.zone(seat, "champions") for seat in range(2)]
        decks = [self.zone(seat, "main") for seat in range(2)]
        rows = Rows(self.layout, list(dict.fromkeys(rosters[0] + rosters[1])), self.names)
        self.catalogue = Catalogue(build_definitions(setup), Ruleset(setup.rules), rows, rosters, decks)
        self.nobody = Unit(Definition(0, Card("nobody", "servant"), 0), NO_UNIT, NO_UNIT)
        self.nobody.alive = False
        # A game has some 100 decisions a side, and most of a turn's story is told within that turn.
        self.search_budget = 4
        self.search_horizon = 1

    def start(
        self, streams: Streams, first: int, forced: bool, recorder: Recorder | None, log: Log | None
    ) -> State:
        sides: list[Side] = []
        for seat in range(2):
            shuffles, chance = streams.open(seat, SHUFFLES), streams.open(seat, EFFECTS)
            side = Side(seat, shuffles, chance, [self.nobody], self.catalogue.decks[seat].copy(), [], [])
            side.roster = self.catalogue.rosters[seat]
            sides.append(side)
        game = Game(self.catalogue, sides, first, recorder, log)
        turns.advance(game)
        return game

    def heuristic(self, style: str) -> Player:
        return Heuristic(self.catalogue, valuation.STYLES[style])
