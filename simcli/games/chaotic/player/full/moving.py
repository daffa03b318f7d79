"""Where to move, whom to fight and who should intercept, by a rehearsal of each combat."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import END_TURN, PASS, destination_of, mover_of
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.player.full.appraiser import Appraiser
from simcli.games.chaotic.player.ground import DECISIVE, Ground
from simcli.games.chaotic.player.pace import SURE

if TYPE_CHECKING:
    from mypy_extensions import i64


class Moving:
    def __init__(self, appraiser: Appraiser, weights: Mapping[str, int]) -> None:
        self.appraiser = appraiser
        self.odds = appraiser.odds
        board = self.odds.bench.lineup.board
        self.ground = Ground(board, appraiser.worths, weights)
        self.enemies = [NONE] * board.size
        self.mover: i64 = NONE

    def survey(self, state: Course) -> None:
        self.appraiser.value_all(state)
        enemy = state.camps[1 - state.seat]
        for piece in enemy.army:
            self.enemies[piece.space] = piece.index
        self.ground.survey(
            self.enemies, enemy.held, state.quiet_turns, len(state.camps[state.seat].army) == 1
        )
        self.mover = NONE

    def score(self, state: Course, action: i64) -> i64:
        """What the move adds to the creature's standing, with any combat's gain. Stopping scores 0."""
        if action == END_TURN:
            return 0
        ground, index, space = self.ground, mover_of(action), destination_of(action)
        if index != self.mover:
            self.mover = index
            ground.take_up(index, state.pieces[index].space, self.odds.dangers[index])
        if not ground.enemy_spaces >> space & 1:
            return ground.step(space)
        return ground.attack(
            space, self._combat(state, state.pieces[index], state.pieces[self.enemies[space]])
        )

    def score_interception(self, state: Course, action: i64) -> i64:
        return self._combat(state, state.defender if action == PASS else state.piece(action), state.mover)

    def score_pick(self, state: Course, enemy: Piece) -> i64:
        """The first to pick for a showdown expects the worst reply, and the second knows who must fight."""
        if state.seat != state.active:
            return self._combat(state, state.defender, enemy)
        worst: i64 = DECISIVE
        for own in state.camps[state.seat].army:
            worst = min(worst, self._combat(state, own, enemy))
        return worst

    def _combat(self, state: Course, own: Piece, enemy: Piece) -> i64:
        """The expected gain of a combat that starts with the present hand."""
        seat, race, odds = own.seat, self.appraiser.race, self.odds
        is_mover = seat == state.active
        bout = (
            odds.bouts.now(state, own, enemy, seat) if is_mover else odds.bouts.now(state, enemy, own, seat)
        )
        bout.line_up(race, is_mover)
        race.own.hold(state.camps[seat].hand, odds.bench.slots[seat], NONE)
        if enemy.is_equipped() and not enemy.gear_was_seen:
            race.enemy.energy += race.enemy.energy * self.appraiser.style.unseen_gear // 1000
        chance = bout.chance(race, is_mover)
        if chance == SURE and len(state.camps[enemy.seat].army) == 1:
            return DECISIVE
        return self.ground.combat(own.index, enemy.index, chance, odds.evens[own.index][enemy.index])
