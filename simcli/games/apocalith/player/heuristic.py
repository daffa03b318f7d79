"""The heuristic player: it takes the first move with the highest score, and scores as few as it can."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import moves, terms
from simcli.games.apocalith.model.moves import PASS, detail_of, kind_of, subject_of
from simcli.games.apocalith.model.position import Piece, Position
from simcli.games.apocalith.player import attacks, scores
from simcli.games.apocalith.player.appraiser import Appraiser
from simcli.games.apocalith.player.prices import Prices
from simcli.games.apocalith.player.scores import COMBAT_ROUND, UNIT_ROUND
from simcli.games.apocalith.player.situation import Situation
from simcli.games.apocalith.player.style import Style
from simcli.games.apocalith.rules.legal import Menu, offer_moves
from simcli.games.apocalith.rules.pieces import free_places
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State

NOT_WEIGHED: Final = -1


class Choice(Menu):
    """The best of the moves offered so far. It is begun afresh for each decision."""

    def __init__(self, style: Style, prices: Prices) -> None:
        self.style = style
        self.prices = prices
        self.judge = Appraiser()
        self.now: Situation | None = None
        self.has_options = False
        self.best: i64 = PASS
        self.best_score: i64 = 0
        # What several moves share: the interception that one attacker must expect, and what has no room.
        self.attacker: Piece | None = None
        self.intercepted: i64 = 0
        self.crowded_out: i64 = NOT_WEIGHED

    def begin(self) -> None:
        self.now = self.attacker = None
        self.has_options = False
        self.best, self.best_score, self.crowded_out = PASS, 0, NOT_WEIGHED

    def situation(self, game: Position) -> Situation:
        if self.now is None:
            self.now = Situation(game, self.style, self.prices)
        return self.now

    def offer(self, game: Position, move: i64) -> None:
        kind = kind_of(move)
        if game.stage != terms.GUERRILLA:
            if not self.has_options:
                self.best_score = scores.answer(self.situation(game), self.judge, PASS)
            self._consider(move, scores.answer(self.situation(game), self.judge, move))
        elif kind == moves.ATTACK:
            self._weigh_attack(self.situation(game), move)
        elif kind == moves.SCRAP:
            self._weigh_scrap(game, move)
        elif self.best_score <= COMBAT_ROUND or not scores.is_in_unit_round(game, move):
            self._consider(move, scores.move(self.situation(game), self.judge, move))
        self.has_options = True

    def _consider(self, move: i64, score: i64) -> None:
        if score > self.best_score:
            self.best, self.best_score = move, score

    def _weigh_attack(self, now: Situation, move: i64) -> None:
        attacker = now.game.mover.board[subject_of(move)]
        if attacker is not self.attacker:
            self.attacker, self.intercepted = attacker, attacks.interception(now, self.judge, attacker)
        at_most = scores.ranked_attack(now, self.intercepted + attacks.BEST_TARGET)
        if at_most > self.best_score or attacks.sets_off(now, attacker):
            target = now.game.waiter.board[detail_of(move)]
            self._consider(move, scores.attack(now, self.judge, attacker, target, self.intercepted))

    def _weigh_scrap(self, game: Position, move: i64) -> None:
        """It gains nothing but room, or what a death sets off."""
        if self.crowded_out == NOT_WEIGHED:
            self.crowded_out = 0
            if self.best_score <= UNIT_ROUND and free_places(game, game.mover) <= 0:
                self.crowded_out = scores.crowded_out(self.situation(game), self.judge)
        if self.crowded_out or game.may_have(terms.ON_DEATH) or game.may_have(terms.ANY_DEATH):
            piece = game.mover.board[subject_of(move)]
            self._consider(move, scores.scrap(self.situation(game), self.judge, piece, self.crowded_out))


class Heuristic(Player):
    def __init__(self, style: Style, prices: Prices) -> None:
        self.prices = prices
        self.choice = Choice(style, prices)

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, Position)
        now, judge = Situation(state, self.choice.style, self.prices), self.choice.judge
        if state.stage != terms.GUERRILLA or state.asking is not None:
            return scores.answer(now, judge, action)
        return scores.move(now, judge, action)

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        assert isinstance(state, Position)
        if state.asking is not None:
            return self._best_answer(state, actions)
        self.choice.begin()
        for action in actions:
            if action != PASS:
                self.choice.offer(state, action)
        return self.choice.best

    def make_move(self, state: State, rng: Rng) -> bool:
        assert isinstance(state, Position)
        if state.asking is not None:
            answers = state.answers
            state.apply(self._best_answer(state, answers) if len(answers) > 1 else answers[0])
            return len(answers) > 1
        self.choice.begin()
        offer_moves(state, self.choice)
        state.apply(self.choice.best)
        return self.choice.has_options

    def _best_answer(self, game: Position, answers: list[int]) -> int:
        now, judge = Situation(game, self.choice.style, self.prices), self.choice.judge
        best = answers[0]
        best_value = scores.answer(now, judge, best)
        for index in range(1, len(answers)):
            value = scores.answer(now, judge, answers[index])
            if value > best_value:
                best, best_value = answers[index], value
        return best
