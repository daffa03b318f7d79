"""A game of Apocalith in progress."""

from __future__ import annotations

from typing import Final

from simcli.games.apocalith import combat, guerrilla, invariants, narration, resolution, turns
from simcli.games.apocalith.actions import ACCEPT, PASS
from simcli.games.apocalith.board import (
    CONSTRUCTION,
    GUERRILLA,
    INTERCEPTION,
    MULLIGAN,
    Context,
    Pending,
    Piece,
    Side,
)
from simcli.games.apocalith.definitions import NO_CARD, Design, Rulebook
from simcli.games.apocalith.recording import Rows
from simcli.kernel.effect_queue import EffectQueue
from simcli.kernel.piles import redeal_unseen, reshuffle_unseen
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.state import CERTAIN, Log, State

# The difference in `_standing` at which the outlook is halfway to certain.
CLEAR_ADVANTAGE: Final = 30


class Game(State):
    def __init__(
        self,
        rules: Rulebook,
        cards: list[Design],
        rows: Rows,
        sides: list[Side],
        first: int,
        recorder: Recorder | None,
        log: Log | None,
    ) -> None:
        super().__init__(first, recorder, log)
        self.rules = rules
        self.cards = cards
        self.rows = rows
        self.sides = sides
        # By seat: the context of every ability with no source and no target.
        self.contexts = [Context(sides[0], None, None), Context(sides[1], None, None)]
        # Whose turn it is, and the other player. `seat` differs while the other one must answer.
        self.mover = sides[first]
        self.waiter = sides[1 - first]
        self.stage: int = MULLIGAN
        self.valley = 0
        self.out = 0
        self.serials = 0
        self.queue: EffectQueue[Pending] = EffectQueue()
        # The ability that awaits an answer, and the technology that is resolving.
        self.pending: Pending | None = None
        self.technology: int = NO_CARD
        # The attack in progress, and the piece to build or to recharge.
        self.attacker: Piece | None = None
        self.target: Piece | None = None
        self.offered: Piece | None = None

    def legal_actions(self) -> list[int]:
        pending = self.pending
        if pending is not None:
            return resolution.answers(self, pending)
        stage = self.stage
        if stage == GUERRILLA:
            return guerrilla.list_moves(self)
        if stage == CONSTRUCTION:
            return turns.constructions(self)
        if stage == INTERCEPTION:
            return combat.interceptions(self)
        if stage == MULLIGAN:
            return turns.exchanges(self)
        return [PASS, ACCEPT]

    def apply(self, action: int) -> None:
        if self.log is not None:
            self.note(self.seat, narration.event_of(self, action), self.describe(action))
        pending = self.pending
        stage = self.stage
        if pending is not None:
            resolution.answer(self, pending, action)
        elif stage == GUERRILLA:
            guerrilla.make_move(self, action)
        elif stage == CONSTRUCTION:
            turns.build(self, action)
        elif stage == INTERCEPTION:
            combat.intercept(self, action)
        elif stage == MULLIGAN:
            turns.exchange(self, action)
        else:
            turns.pay_recharge(self, action)
        turns.advance(self)

    def clone(self) -> Game:
        sides = [self.sides[0].clone(), self.sides[1].clone()]
        twin = Game(self.rules, self.cards, self.rows, sides, self.mover.seat, None, None)
        self.copy_progress_to(twin)
        twin.stage = self.stage
        twin.valley = self.valley
        twin.out = self.out
        twin.serials = self.serials
        twin.queue = self.queue.clone()
        twin.pending = self.pending
        twin.technology = self.technology
        twin.attacker = twin._own_copy(self.attacker)
        twin.target = twin._own_copy(self.target)
        twin.offered = twin._own_copy(self.offered)
        return twin

    def _own_copy(self, piece: Piece | None) -> Piece | None:
        """A piece that has left play never changes again, so clones share it."""
        return self.sides[piece.seat].find(piece.serial) if piece is not None and piece.in_play else piece

    def resample(self, seat: int, rng: Rng) -> None:
        """Deck lists and discards are open; the other hand and the order of both decks are not."""
        own, other = self.sides[seat], self.sides[1 - seat]
        reshuffle_unseen(own.deck, rng)
        redeal_unseen(other.hand, other.deck, rng)
        for side in (own, other):
            side.shuffles = rng.fork()
            side.chance = rng.fork()

    def lead(self) -> int:
        first, second = self.sides[0], self.sides[1]
        return first.reserve + first.total_charge() - second.reserve - second.total_charge()

    def outlook(self) -> int:
        difference = _standing(self.sides[0]) - _standing(self.sides[1])
        size = CERTAIN * abs(difference) // (abs(difference) + CLEAR_ADVANTAGE)
        return size if difference > 0 else -size

    def describe(self, action: int) -> str:
        return narration.describe(self, action)

    def view(self, seat: int) -> dict[str, object]:
        return narration.view(self, seat)

    def broken_invariants(self) -> list[str]:
        return list(invariants.broken(self))

    def note(self, seat: int, event: str, text: str) -> None:
        if self.log is not None:
            self.log.add(self.turn, seat, event, text)

    def note_position(self) -> None:
        self.note(self.mover.seat, "turn", narration.position(self, self.mover))


def _standing(side: Side) -> int:
    """Reserve, income, cards in hand and the units that will keep recharging, in half Apocalith."""
    total = 2 * side.reserve + 2 * len(side.hand)
    for piece in side.board:
        card = piece.card
        total += piece.charge + 3 * card.power
        if card.is_unit:
            total += 2 + card.max_charge + 2 * card.recharge if piece.built else 2
    return total
