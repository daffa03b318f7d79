"""The heuristic player: each move scores what it changes, and doing nothing scores 0."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import moves, terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.moves import PASS, detail_of, kind_of, subject_of
from simcli.games.apocalith.model.position import Piece, Position
from simcli.games.apocalith.player import attacks, worths
from simcli.games.apocalith.player.appraiser import Appraiser
from simcli.games.apocalith.player.prices import Prices
from simcli.games.apocalith.player.situation import DECISIVE, WIN, Situation
from simcli.games.apocalith.player.style import Style
from simcli.games.apocalith.rules.combat import fighters
from simcli.games.apocalith.rules.pieces import free_places
from simcli.games.apocalith.rules.stats import cost_of, upgrade_cost
from simcli.games.apocalith.rules.supply import building_funds, recharge_due
from simcli.games.apocalith.rules.triggers import broadcast, frame_for
from simcli.games.apocalith.words import features
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State

# Guerrilla moves come in three rounds, and a move that gains anything outranks all those of later rounds:
# attacks and whatever bears on them, then units and the upgrade, then what the reserve can still afford.
COMBAT_ROUND: Final = 20_000
UNIT_ROUND: Final = 10_000
LAST_ROUND: Final = 0


class Heuristic(Player):
    def __init__(self, style: Style, prices: Prices) -> None:
        self.style = style
        self.prices = prices
        self.judge = Appraiser()

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, Position)
        now = Situation(state, self.style, self.prices)
        if state.stage != terms.GUERRILLA or state.asking is not None:
            return self._answer(now, action)
        if kind_of(action) != moves.ATTACK:
            return self._move(now, action)
        attacker = state.mover.board[subject_of(action)]
        return self._attack(now, attacker, action, attacks.interception(now, self.judge, attacker))

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        """The first move with the highest `score`, found with less work than scoring them all."""
        assert isinstance(state, Position)
        if state.stage == terms.GUERRILLA and state.asking is None:
            return self._best_move(state, actions)
        now = Situation(state, self.style, self.prices)
        best = actions[0]
        best_value = self._answer(now, best)
        for index in range(1, len(actions)):
            value = self._answer(now, actions[index])
            if value > best_value:
                best, best_value = actions[index], value
        return best

    def _best_move(self, game: Position, actions: list[int]) -> int:
        """Weighs no move that cannot beat the best so far."""
        # Scrapping comes last in the list, and gains nothing but room, or what a death sets off.
        death_counts = game.may_have(terms.ON_DEATH) or game.may_have(terms.ANY_DEATH)
        has_room = free_places(game, game.mover) > 0
        if len(actions) == 1 or (kind_of(actions[1]) == moves.SCRAP and has_room and not death_counts):
            return PASS
        now = Situation(game, self.style, self.prices)
        best: i64 = PASS
        best_score: i64 = 0
        weighed: Piece | None = None
        intercepted: i64 = 0
        crowded_out: i64 = -1
        for action in actions:
            kind = kind_of(action)
            if kind == moves.ATTACK:
                attacker = game.mover.board[subject_of(action)]
                if attacker is not weighed:
                    weighed, intercepted = attacker, attacks.interception(now, self.judge, attacker)
                is_hopeless = _ranked(intercepted + attacks.BEST_TARGET, COMBAT_ROUND) <= best_score
                if is_hopeless and not attacks.sets_off(now, attacker):
                    continue
                score = self._attack(now, attacker, action, intercepted)
            elif kind == moves.SCRAP:
                if crowded_out < 0:
                    crowded_out = 0 if best_score > UNIT_ROUND else self._crowded_out(now)
                if crowded_out == 0 and not death_counts:
                    break
                score = self._scrap(now, game.mover.board[subject_of(action)], crowded_out)
            elif kind == PASS or (best_score > COMBAT_ROUND and _is_in_unit_round(game, action)):
                continue
            else:
                score = self._move(now, action)
            if score > best_score:
                best, best_score = action, score
        return best

    def _answer(self, now: Situation, action: i64) -> i64:
        """Any decision but a guerrilla move."""
        game = now.game
        frame, asking = game.current, game.asking
        if frame is not None and asking is not None:
            return self.judge.begin(now, None).option(game, frame, asking, action)
        if game.stage == terms.INTERCEPTION:
            attacker, target = fighters(game, action)
            if action == PASS:
                return attacks.combat(now, self.judge, attacker, target)
            return attacks.intercepting(now, self.judge, attacker, target)
        if action == PASS:
            return 0
        prices = self.prices.deck(now.seat)
        if game.stage == terms.MULLIGAN:
            return prices.average_opening - prices.cards[subject_of(action)].opening - self.style.pickiness
        piece = game.offered_piece()
        if game.stage != terms.CONSTRUCTION:
            amount = recharge_due(game, piece)
            return worths.charging(now, piece, amount) + now.reserve_change(game.mover, -amount)
        value = worths.construction(now, piece.card, subject_of(action))
        # Left unbuilt, it would fall to any attack.
        value += self.prices.of(piece).fragile if now.assault.strongest else 0
        return value + self._on_build(now, piece.card, piece.id, subject_of(action))

    def _attack(self, now: Situation, attacker: Piece, action: i64, intercepted: i64) -> i64:
        target = now.game.waiter.board[detail_of(action)]
        return _ranked(attacks.attack(now, self.judge, attacker, target, intercepted), COMBAT_ROUND)

    def _move(self, now: Situation, action: i64) -> i64:
        """Any guerrilla move but an attack."""
        game, side, judge = now.game, now.game.mover, self.judge
        kind, detail = kind_of(action), detail_of(action)
        if kind == PASS:
            return 0
        if kind == moves.PLAY:
            card = game.cards[subject_of(action)]
            return _ranked(self._unit(now, card), UNIT_ROUND) if card.is_unit else self._technology(now, card)
        if kind == moves.UPGRADE:
            value = judge.begin(now, None).change_reserve(side, -upgrade_cost(game, side))
            return _ranked(value + judge.price(features.LEVEL, side.seat, 1, 0), UNIT_ROUND)
        if kind == moves.COMMAND:
            power = side.kit.commands[detail]
            return self._activation(now, power, NOTHING, self.prices.leanings.price[power.card])
        piece = side.board[subject_of(action)]
        if kind == moves.ACTIVATE:
            return self._activation(now, piece.card.powers[terms.ACTIVATED][detail], piece.id, 0)
        if kind == moves.EXECUTE:
            return _ranked(attacks.execution(now, judge, piece, game.waiter.board[detail]), COMBAT_ROUND)
        if kind == moves.TRANSFORM:
            power = piece.card.powers[terms.TRANSFORMATION][detail]
            value = worths.transformation(now, piece, power.form) + now.reserve_change(side, -power.cost)
            return _ranked(value, LAST_ROUND)
        return self._scrap(now, piece, self._crowded_out(now))

    def _activation(self, now: Situation, power: Power, source: i64, leaning: i64) -> i64:
        frame = frame_for(power, now.seat, source, NOTHING).skip_gate()
        return self._ranked_by_features(self.judge.begin(now, None).ability(now.game, frame), leaning)

    def _technology(self, now: Situation, card: Definition) -> i64:
        value = self.judge.begin(now, None).change_reserve(
            now.game.mover, -cost_of(now.game, now.game.mover, card)
        )
        value += self.judge.abilities(card, terms.ON_PLAY, now.seat, NOTHING, NOTHING, 0)
        if value <= DECISIVE:
            value += (
                self._watchers(now, terms.ON_SIGHTING, card, NOTHING)
                - self.style.patience
                - self._waiting(now, card)
            )
        return self._ranked_by_features(value, self.prices.leanings.price[card.id])

    def _ranked_by_features(self, value: i64, leaning: i64) -> i64:
        """What wins, or changes a card in play, is weighed with the attacks."""
        if value > DECISIVE:
            return COMBAT_ROUND + WIN
        if leaning and self.judge.has_done(features.GAIN):
            value += leaning
        return _ranked(value, COMBAT_ROUND if self.judge.has_done(features.PRIVILEGE) else LAST_ROUND)

    def _watchers(self, now: Situation, head: i64, card: Definition, subject: i64) -> i64:
        """What other cards make of the mover's playing or building this one."""
        if not now.game.may_have(head):
            return 0
        frames: list[Frame] = []
        broadcast(now.game, head, now.seat, card.bit, subject, frames)
        return self.judge.frames(frames)

    def _waiting(self, now: Situation, card: Definition) -> i64:
        """The price of playing a card without any of the partners that practice has found for it."""
        leanings = self.prices.leanings
        patience: i64 = leanings.patience[card.id]
        if patience:
            for piece in now.game.mover.board:
                if piece.card.id in leanings.partners[card.id]:
                    return 0
        return patience

    def _unit(self, now: Situation, card: Definition) -> i64:
        """A unit is played only to be built this turn, with its minimum or enough to outlast an attack."""
        funds, least = building_funds(now.game) - now.guard.committed, cost_of(now.game, now.game.mover, card)
        value = -self.style.card
        if least <= funds:
            value = worths.construction(now, card, least)
            safe = now.assault.strongest
            if least < safe <= min(funds, card.max_charge) and not now.game.rules.builds_minimum:
                value = max(value, worths.construction(now, card, safe))
            value += (
                self._on_build(now, card, NOTHING, least) - self._waiting(now, card) - self.style.reluctance
            )
        self.judge.begin(now, None)
        return value + self._watchers(now, terms.ON_SIGHTING, card, NOTHING)

    def _on_build(self, now: Situation, card: Definition, source: i64, amount: i64) -> i64:
        game, judge = now.game, self.judge
        if not card.has(terms.ON_BUILD) and not game.may_have(terms.ANY_BUILD):
            return 0
        judge.begin(now, None).change_reserve(game.mover, -amount if game.rules.reserve_builds else 0)
        value = judge.abilities(card, terms.ON_BUILD, now.seat, source, NOTHING, amount)
        return value + self._watchers(now, terms.ANY_BUILD, card, source)

    def _crowded_out(self, now: Situation) -> i64:
        """The worth of the best unit in hand that has no room."""
        game = now.game
        best: i64 = 0
        if free_places(game, game.mover) <= 0:
            for card_id in game.mover.hand:
                if game.cards[card_id].is_unit:
                    best = max(best, self._unit(now, game.cards[card_id]))
        return best

    def _scrap(self, now: Situation, piece: Piece, crowded_out: i64) -> i64:
        """Only to make room for a clearly better unit, or for what its death sets off."""
        judge = self.judge.begin(now, None)
        room = crowded_out if now.game.rules.limit_counts_all or piece.charge > 0 else 0
        loss = judge.destroy(piece)
        gain = room + judge.death(piece)
        if gain > DECISIVE:
            return COMBAT_ROUND + WIN
        return _ranked(gain + loss - self.style.loyalty, LAST_ROUND) if gain > 0 else -self.style.loyalty


def _ranked(gain: i64, its_round: i64) -> i64:
    if gain <= 0:
        return gain
    return its_round + (gain if its_round == COMBAT_ROUND else min(gain, UNIT_ROUND))


def _is_in_unit_round(game: Position, action: i64) -> bool:
    kind = kind_of(action)
    return kind == moves.UPGRADE or (kind == moves.PLAY and game.cards[subject_of(action)].is_unit)
