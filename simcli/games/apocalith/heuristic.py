"""The heuristic player: each move scores what it changes, and doing nothing scores 0."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.apocalith.actions import (
    ACTIVATE,
    ATTACK,
    BUILD,
    CHOOSE,
    COMMAND,
    DETAIL_SHIFT,
    EXCHANGE,
    EXECUTE,
    KIND,
    PASS,
    PLAY,
    SCRAP,
    SUBJECT,
    SUBJECT_SHIFT,
    TRANSFORM,
    UPGRADE,
    detail_of,
    subject_of,
)
from simcli.games.apocalith.board import CONSTRUCTION, GUERRILLA, INTERCEPTION, MULLIGAN, Context, Piece, Side
from simcli.games.apocalith.combat import fighters, second_wind
from simcli.games.apocalith.definitions import Design, Kit, Power, Rulebook
from simcli.games.apocalith.pieces import has_room, keyword
from simcli.games.apocalith.resolution import chosen_piece, context_of
from simcli.games.apocalith.state import Game
from simcli.games.apocalith.styles import Style
from simcli.games.apocalith.turns import offered_piece, recharge_due
from simcli.games.apocalith.valuation import DECISIVE, Appraiser
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State

if TYPE_CHECKING:
    from mypy_extensions import i64

# Guerrilla moves come in three rounds, and a move that gains anything outranks all those of later rounds:
# attacks and whatever bears on them, then units and the upgrade, then what the reserve can still afford.
COMBAT_ROUND: Final = 2
UNIT_ROUND: Final = 1
LAST_ROUND: Final = 0
ROUND_SCORE: Final = 10_000
# What making room must gain before a unit is given up for it.
SCRAP_MARGIN: Final = 60
# The most that its target adds to an attack that will be intercepted.
BEST_TARGET: Final = 2
# The value of an interception where there can be none.
UNOPPOSED: Final = 4_000_000
# Below the value of any move.
NO_VALUE: Final = -1_000_000_000_000


class Heuristic(Player):
    def __init__(self, style: Style, rules: Rulebook, cards: list[Design], kits: list[Kit]) -> None:
        self.style = style
        self.judge = Appraiser(style, rules, cards)
        self.openings = [self._opening_worth(card) for card in cards]
        self.average_openings = [
            sum([self.openings[card] for card in kit.main]) // max(1, len(kit.main)) for kit in kits
        ]
        # Within one decision: the attacker last weighed, the defence's best interception of it,
        # and the best unit in hand if there is no room for it.
        self.weighed: Piece | None = None
        self.interceptor: Piece | None = None
        self.interception: i64 = 0
        self.crowded_out: i64 = 0

    def _opening_worth(self, card: Design) -> int:
        if not card.is_unit:
            return self.style.opening_technology + max(0, card.worth - 100 * card.cost) // 2
        return self.judge.prices[card.id].body - self.style.opening_price * card.build_cost

    def survey(self, state: State) -> None:
        assert isinstance(state, Game)
        if state.stage != MULLIGAN:
            self.judge.survey(state)
        self.weighed = None
        self.crowded_out = -1

    def choose(self, state: State, actions: list[int], rng: Rng) -> int:
        """The first move with the highest `score`, found with less work than scoring them all."""
        assert isinstance(state, Game)
        if state.pending is None:
            if state.stage == GUERRILLA:
                return self._best_move(state, actions)
            if state.stage == CONSTRUCTION:
                piece = offered_piece(state)
                if not piece.card.has_costly_build:
                    return self._best_build(state, piece, actions)
        self.survey(state)
        best = PASS
        best_value: i64 = NO_VALUE
        for action in actions:
            value = self._answer(state, action)
            if value > best_value:
                best, best_value = action, value
        return best

    def _best_move(self, game: Game, actions: list[int]) -> int:
        """Weighs no move that a gain in an earlier round rules out."""
        is_crowded = len(game.mover.board) + 1 >= game.rules.max_in_play
        # Passing comes first in the list and scrapping last, which gains nothing while there is room.
        if len(actions) == 1 or (actions[1] & KIND == SCRAP and not is_crowded):
            return PASS
        self.judge.survey(game)
        self.weighed = None
        self.crowded_out = -1
        best = PASS
        best_round: i64 = LAST_ROUND
        best_gain: i64 = 0
        for action in actions:
            if action == PASS:
                continue
            kind = action & KIND
            its_round: i64
            if kind == ATTACK:
                its_round = COMBAT_ROUND
                gain = self._attack(game, action, best_gain if best_round == COMBAT_ROUND else 0)
            elif kind == PLAY:
                card = game.cards[action >> SUBJECT_SHIFT]
                its_round = UNIT_ROUND if card.is_unit else _technology_round(game, card)
                if its_round < best_round:
                    continue
                gain = self._unit(game, card) if card.is_unit else self._technology(game, card)
            elif kind == SCRAP and (best_round > LAST_ROUND or not is_crowded):
                break
            else:
                its_round = UNIT_ROUND if kind == UPGRADE else _round_of(game, kind, action)
                if its_round < best_round:
                    continue
                gain = self._move(game, kind, action)
            if gain > 0:
                if gain > ROUND_SCORE and its_round != COMBAT_ROUND:
                    gain = ROUND_SCORE
                if gain > best_gain or its_round > best_round:
                    best, best_round, best_gain = action, its_round, gain
        return best

    def _best_build(self, game: Game, piece: Piece, actions: list[int]) -> int:
        """For a unit whose abilities are worth the same whatever is paid for it."""
        judge = self.judge
        judge.survey(game)
        best = PASS
        best_value = -self._building(game, piece, 0)
        for action in actions:
            if action != PASS:
                value = judge.construction(game, piece.card, action >> SUBJECT_SHIFT)
                if value > best_value:
                    best, best_value = action, value
        return best

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, Game)
        if state.stage != GUERRILLA or state.pending is not None:
            return self._answer(state, action)
        if action == PASS:
            return 0
        kind = action & KIND
        value = self._attack(state, action, NO_VALUE) if kind == ATTACK else self._move(state, kind, action)
        return _ranked(value, _round_of(state, kind, action)) if value > 0 else value

    def _answer(self, game: Game, action: int) -> i64:
        """Any decision but a guerrilla move."""
        if game.stage == INTERCEPTION:
            attacker, target = fighters(game, action)
            return self.judge.combat(game, attacker, target)
        if action == PASS:
            return 0
        kind = action & KIND
        if kind == BUILD:
            piece = offered_piece(game)
            value = self.judge.construction(game, piece.card, subject_of(action))
            return value + self._building(game, piece, subject_of(action))
        if kind == EXCHANGE:
            return (
                self.average_openings[game.seat]
                - self.openings[action >> SUBJECT_SHIFT]
                - self.style.pickiness
            )
        return self._aim(game, chosen_piece(game, action)) if kind == CHOOSE else self._accept(game)

    def _move(self, game: Game, kind: int, action: int) -> i64:
        """Any guerrilla move but a pass or an attack."""
        side, judge = game.mover, self.judge
        if self.weighed is not None:
            self._leave_attacks()
        if kind == PLAY:
            card = game.cards[action >> SUBJECT_SHIFT]
            return self._unit(game, card) if card.is_unit else self._technology(game, card)
        if kind == UPGRADE:
            value = judge.drain(side, game.rules.upgrade_cost) + judge.next_level(game, side)
            judge.paid = 0
            return value
        detail = action >> DETAIL_SHIFT
        if kind == COMMAND:
            return judge.ability(game, side.kit.commands[detail], game.contexts[side.seat])
        piece = side.board[subject_of(action)]
        if kind == ACTIVATE:
            return judge.ability(game, piece.card.activated[detail], Context(side, piece, None))
        if kind == EXECUTE:
            return self._execute(game, piece, game.waiter.board[detail])
        if kind == TRANSFORM:
            return self._transform(game, piece, piece.card.transformations[detail])
        return self._scrap(game, piece)

    def _leave_attacks(self) -> None:
        """Any other move is weighed with every attacker still to come."""
        self.weighed = None
        self.judge.hold_back(None)

    def _attack(self, game: Game, action: int, to_beat: i64) -> i64:
        """The attacked player is expected to meet the attack with whichever card suits them best.

        An attack that cannot be worth more than `to_beat` is not weighed to the end.
        """
        judge = self.judge
        attacker = game.mover.board[action >> SUBJECT_SHIFT & SUBJECT]
        if self.weighed is not attacker:
            self.weighed = attacker
            judge.hold_back(attacker)
            self.interceptor = None
            self.interception = UNOPPOSED
            if judge.assault.has_defender:
                self._foresee_interception(game, attacker)
        powers = attacker.card.on_attack
        if self.interception + BEST_TARGET <= to_beat and not powers:
            return to_beat
        target = game.waiter.board[action >> DETAIL_SHIFT]
        value = self.interception if target is self.interceptor else judge.combat(game, attacker, target)
        if value > self.interception:
            # Of attacks that would all be intercepted alike, the one with the best target is still the best.
            edge = (value - self.interception) // 10
            value = self.interception + (edge if edge < BEST_TARGET else BEST_TARGET)
        if powers:
            declared = judge.abilities(game, powers, game.mover, attacker, target)
            value = declared if declared > DECISIVE else value + declared
        return value + self._frenzy_price(game, attacker) if attacker.attacks else value

    def _foresee_interception(self, game: Game, attacker: Piece) -> None:
        for piece in game.waiter.board:
            if piece.active and piece.card.is_defender:
                value = self.judge.combat(game, attacker, piece)
                if value < self.interception:
                    self.interceptor, self.interception = piece, value

    def _frenzy_price(self, game: Game, attacker: Piece) -> i64:
        frenzy = second_wind(game, attacker)
        return 0 if frenzy is None else self.judge.reserve_change(game.mover, -frenzy.cost)

    def _execute(self, game: Game, attacker: Piece, defender: Piece) -> i64:
        judge = self.judge
        execution = keyword(game, attacker, attacker.card.execution, defender)
        assert execution is not None
        judge.hold_back(attacker)
        value = judge.destruction(game, defender) + self._frenzy_price(game, attacker)
        value += judge.drain(game.mover, execution.cost)
        value += judge.abilities(game, attacker.card.on_destruction, game.mover, attacker, None)
        judge.paid = 0
        judge.hold_back(None)
        return value

    def _aim(self, game: Game, piece: Piece) -> i64:
        pending = game.pending
        assert pending is not None
        effect = pending.power.effects[pending.step]
        return effect.value_on(self.judge, game, piece, effect.size(game, context_of(game, pending)))

    def _accept(self, game: Game) -> i64:
        judge = self.judge
        pending = game.pending
        if pending is None:
            piece = offered_piece(game)
            amount = recharge_due(game, piece)
            return judge.charging(game, piece, amount) + judge.reserve_change(game.mover, -amount)
        return judge.ability(game, pending.power, context_of(game, pending))

    def _technology(self, game: Game, card: Design) -> i64:
        side, judge = game.mover, self.judge
        if self.weighed is not None:
            self._leave_attacks()
        price = judge.drain(side, card.cost) if card.cost else 0
        value = judge.abilities(game, card.on_play, side, None, None)
        if value <= DECISIVE:
            value += price - self.style.patience
            if card.is_watched_by_ally:
                value += self._sightings(game, side, card)
            if card.is_watched_by_enemy:
                value += self._sightings(game, game.waiter, card)
        judge.paid = 0
        return value

    def _sightings(self, game: Game, watcher: Side, played: Design) -> i64:
        total: i64 = 0
        for piece in watcher.board:
            if piece.active and piece.card.on_sighting:
                total += self._sighting(game, watcher, piece.card, piece, played)
        commander = watcher.kit.commander
        if commander is not None and commander.on_sighting and watcher.commanded_on != game.turn:
            total += self._sighting(game, watcher, commander, None, played)
        return total

    def _sighting(self, game: Game, watcher: Side, card: Design, source: Piece | None, played: Design) -> i64:
        total: i64 = 0
        for power in card.on_sighting:
            sighted = power.sighted
            if sighted is not None and sighted.fits[played.id] and sighted.covers(watcher.seat, game.seat):
                total += self.judge.abilities(game, [power], watcher, source, None)
        return total

    def _unit(self, game: Game, card: Design) -> i64:
        """A unit is played only to be built this turn, with its minimum or enough to outlast an attack."""
        side, judge = game.mover, self.judge
        if self.weighed is not None:
            self._leave_attacks()
        funds = side.reserve - 1 - judge.committed if game.rules.reserve_builds else game.valley
        least = card.build_cost
        if least > funds:
            value = -self.style.card
        else:
            value = judge.construction(game, card, least)
            safe = judge.assault.strongest
            if least < safe and safe <= funds and safe <= card.max_charge and not game.rules.builds_minimum:
                sturdier = judge.construction(game, card, safe)
                if sturdier > value:
                    value = sturdier
            if card.on_build:
                value += self._construction_abilities(game, card, None, least)
        if card.is_watched_by_ally:
            value += self._sightings(game, side, card)
        if card.is_watched_by_enemy:
            value += self._sightings(game, game.waiter, card)
        return value

    def _building(self, game: Game, piece: Piece, amount: i64) -> i64:
        """What building it gains besides the unit and its charge."""
        judge = self.judge
        card = piece.card
        value: i64 = 0
        if judge.assault.strongest:
            # Left unbuilt, it would fall to any attack.
            value += judge.prices[card.id].fragile
        if card.on_build:
            value += self._construction_abilities(game, card, piece, amount)
        return value

    def _construction_abilities(self, game: Game, card: Design, piece: Piece | None, amount: i64) -> i64:
        judge = self.judge
        if card.has_costly_build and game.rules.reserve_builds:
            judge.paid = amount
        value = judge.abilities(game, card.on_build, game.mover, piece, None)
        judge.paid = 0
        return value

    def _transform(self, game: Game, piece: Piece, power: Power) -> i64:
        judge = self.judge
        value = judge.prices[power.form].body - judge.prices[piece.card.id].body - self.style.shield
        value += judge.uncovering(game, piece) + judge.reserve_change(game.mover, -power.cost)
        return value

    def _scrap(self, game: Game, piece: Piece) -> i64:
        """Only to make room for a clearly better unit."""
        if self.crowded_out < 0:
            self.crowded_out = self._best_crowded_out(game, game.mover)
        frees_room = game.rules.limit_counts_all or piece.charge > 0
        if self.crowded_out == 0 or not frees_room:
            return -SCRAP_MARGIN
        return self.crowded_out + self.judge.destruction(game, piece) - SCRAP_MARGIN

    def _best_crowded_out(self, game: Game, side: Side) -> i64:
        best: i64 = 0
        if not has_room(game, side):
            for card_id in side.hand:
                card = game.cards[card_id]
                if card.is_unit:
                    best = max(best, self._unit(game, card))
        return best


def _ranked(gain: i64, its_round: i64) -> i64:
    if gain > ROUND_SCORE and its_round != COMBAT_ROUND:
        gain = ROUND_SCORE
    return its_round * ROUND_SCORE + gain


def _technology_round(game: Game, card: Design) -> int:
    return COMBAT_ROUND if card.precedes_attacks or card.drain >= game.waiter.reserve else LAST_ROUND


def _round_of(game: Game, kind: int, action: int) -> int:
    if kind == PLAY:
        card = game.cards[action >> SUBJECT_SHIFT]
        return UNIT_ROUND if card.is_unit else _technology_round(game, card)
    if kind == COMMAND:
        power = game.mover.kit.commands[action >> DETAIL_SHIFT]
    elif kind == ACTIVATE:
        power = game.mover.board[subject_of(action)].card.activated[detail_of(action)]
    elif kind in (ATTACK, EXECUTE):
        return COMBAT_ROUND
    else:
        return UNIT_ROUND if kind == UPGRADE else LAST_ROUND
    return COMBAT_ROUND if power.precedes_attacks or power.drain >= game.waiter.reserve else LAST_ROUND
