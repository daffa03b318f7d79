"""The data of a game in progress."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model.definitions import Creature, Rulebook
from simcli.games.chaotic.model.terms import NONE, PLACING
from simcli.kernel.piles import reshuffle_unseen
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.state import Log, State

if TYPE_CHECKING:
    from mypy_extensions import i64


class Side:
    """One player's cards."""

    def __init__(self, army: list[Creature], deck: list[int], locations: list[int], rng: Rng) -> None:
        self.army = army  # those not yet defeated
        self.held: i64 = 0  # one bit for each space that the army stands on
        self.deck = deck
        self.hand: list[int] = []
        self.discards: list[int] = []
        # A used location goes under its deck (rule 16), so this list is read round and round.
        self.locations = locations
        self.revealed: i64 = 0
        self.rng = rng

    def clone(self) -> Side:
        twin = Side(self.army.copy(), self.deck.copy(), self.locations.copy(), self.rng.clone())
        twin.held = self.held
        twin.hand = self.hand.copy()
        twin.discards = self.discards.copy()
        twin.revealed = self.revealed
        return twin

    def reshuffle_unseen_locations(self, rng: Rng) -> None:
        unseen = self.locations[self.revealed :]
        reshuffle_unseen(unseen, rng)
        self.locations = self.locations[: self.revealed] + unseen


class Position(State):
    def __init__(
        self,
        rules: Rulebook,
        sides: list[Side],
        first: int,
        recorder: Recorder | None,
        log: Log | None,
    ) -> None:
        super().__init__(first, recorder, log)
        self.rules = rules
        self.rows = rules.rows
        self.sides = sides
        self.phase: i64 = PLACING
        self.occupants: list[int] = [NONE] * rules.board.size  # creature index by space
        self.spaces: list[int] = [NONE] * len(rules.creatures)  # space by creature index
        self.placed: i64 = 0
        self.absent: i64 = 0  # one bit for each creature index that is defeated, or was not fielded
        self.quiet_turns: i64 = 0  # finished turns since the last combat

        # This turn.
        self.active: i64 = first
        self.location: i64 = NONE
        self.moved: i64 = 0  # one bit for each creature index
        self.fought = False
        self.showdown = False

        # This combat: the creature that strikes next, the other, and the energy that each has left.
        self.striker: Creature = rules.creatures[0]
        self.target: Creature = rules.creatures[0]
        self.striker_energy: i64 = 0
        self.target_energy: i64 = 0
        self.strikes: i64 = 0
        self.harmless_strikes: i64 = 0  # in a row, by either creature

    def put(self, creature: Creature, space: i64) -> None:
        self.occupants[space] = creature.index
        self.spaces[creature.index] = space
        self.sides[creature.seat].held |= 1 << space

    def lift(self, creature: Creature) -> None:
        space: i64 = self.spaces[creature.index]
        self.occupants[space] = NONE
        self.spaces[creature.index] = NONE
        self.sides[creature.seat].held ^= 1 << space

    def dismiss(self, creature: Creature) -> None:
        """One that is off the board leaves its army."""
        self.sides[creature.seat].army.remove(creature)
        self.absent |= 1 << creature.index

    def next_home(self) -> int:
        """The space that the player who is placing fills next."""
        return self.rules.board.homes_by_exposure[self.seat][self.placed]

    def copy_to(self, twin: Position) -> None:
        self.copy_progress_to(twin)
        twin.phase = self.phase
        twin.occupants = self.occupants.copy()
        twin.spaces = self.spaces.copy()
        twin.placed = self.placed
        twin.absent = self.absent
        twin.quiet_turns = self.quiet_turns
        twin.active = self.active
        twin.location = self.location
        twin.moved = self.moved
        twin.fought = self.fought
        twin.showdown = self.showdown
        twin.striker = self.striker
        twin.target = self.target
        twin.striker_energy = self.striker_energy
        twin.target_energy = self.target_energy
        twin.strikes = self.strikes
        twin.harmless_strikes = self.harmless_strikes

    def lead(self) -> int:
        return len(self.sides[0].army) - len(self.sides[1].army)
