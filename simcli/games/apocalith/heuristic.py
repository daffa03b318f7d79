"""The heuristic player: each move scores what it changes, and doing nothing scores 0."""

from __future__ import annotations

from typing import Final

from simcli.games.apocalith.actions import (
    ACCEPT,
    ACTIVATE,
    ATTACK,
    BUILD,
    CHOOSE,
    COMMAND,
    EXCHANGE,
    EXECUTE,
    KIND,
    PASS,
    PLAY,
    TRANSFORM,
    UPGRADE,
    detail_of,
    subject_of,
)
from simcli.games.apocalith.board import INTERCEPTION, MULLIGAN, Context, Piece, Side
from simcli.games.apocalith.combat import fighters
from simcli.games.apocalith.definitions import Design, Kit, Power
from simcli.games.apocalith.pieces import has_room, keyword
from simcli.games.apocalith.resolution import chosen_piece, context_of
from simcli.games.apocalith.state import Game
from simcli.games.apocalith.styles import Style
from simcli.games.apocalith.triggers import (
    ACTIVATED,
    EXECUTION,
    FRENZY,
    ON_ATTACK,
    ON_BUILD,
    ON_DESTRUCTION,
    ON_PLAY,
    ON_SIGHTING,
    TRANSFORMATION,
)
from simcli.games.apocalith.turns import offered_piece, recharge_due
from simcli.games.apocalith.valuation import WIN, Appraiser
from simcli.kernel.players import Player
from simcli.kernel.state import State

# Plays and transformations lose nothing by waiting, so they score this much less and attacks go first.
CAN_WAIT: Final = 8
# What making room must gain before a unit is given up for it.
SCRAP_MARGIN: Final = 60
# In an opening hand, each point of building cost counts this much against a unit.
OPENING_PRICE: Final = 100


class Heuristic(Player):
    def __init__(self, style: Style, cards: list[Design], kits: list[Kit]) -> None:
        self.style = style
        self.judge = Appraiser(style, cards)
        self.openings = [self._opening_worth(card) for card in cards]
        self.average_openings = [
            sum([self.openings[card] for card in kit.main]) // max(1, len(kit.main)) for kit in kits
        ]
        self.any_sighting = any(card.powers[ON_SIGHTING] for card in cards)
        # Within one decision: the attacker last weighed, the defence's best interception of it,
        # and the best unit in hand if there is no room for it.
        self.weighed: Piece | None = None
        self.interception = 0
        self.crowded_out = 0

    def _opening_worth(self, card: Design) -> int:
        if not card.is_unit:
            return max(0, card.worth - 100 * card.cost) // 2
        return self.judge.bodies[card.id] - OPENING_PRICE * card.build_cost

    def survey(self, state: State) -> None:
        assert isinstance(state, Game)
        if state.stage != MULLIGAN:
            self.judge.survey(state)
        self.weighed = None
        self.crowded_out = -1

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, Game)
        if state.stage == INTERCEPTION:
            attacker, target = fighters(state, action)
            return self.judge.combat(state, attacker, target)
        if action == PASS:
            return 0
        kind = action & KIND
        if kind == ATTACK:
            return self._attack(state, state.mover.board[subject_of(action)], detail_of(action))
        if self.weighed is not None:
            self.weighed = None
            self.judge.hold_back(None)
        if kind == PLAY:
            return self._play(state, state.mover, state.cards[subject_of(action)])
        if kind == BUILD:
            return self._build(state, offered_piece(state), subject_of(action))
        if kind == UPGRADE:
            price = self.judge.reserve_change(state.mover, -state.rules.upgrade_cost)
            return _unhurried(self.judge.next_level(state, state.mover) + price)
        if kind == EXCHANGE:
            return (
                self.average_openings[state.seat] - self.openings[subject_of(action)] - self.style.pickiness
            )
        if kind == COMMAND:
            commander = state.mover.kit.commander
            assert commander is not None
            return self._use(state, commander.powers[ACTIVATED][detail_of(action)], None)
        if kind == CHOOSE:
            return self._aim(state, chosen_piece(state, action))
        if kind == ACCEPT:
            return self._accept(state)
        return self._move_piece(state, kind, state.mover.board[subject_of(action)], detail_of(action))

    def _move_piece(self, game: Game, kind: int, piece: Piece, detail: int) -> int:
        if kind == EXECUTE:
            return self._execute(game, piece, game.waiter.board[detail])
        if kind == ACTIVATE:
            return self._use(game, piece.card.powers[ACTIVATED][detail], piece)
        if kind == TRANSFORM:
            return self._transform(game, piece, piece.card.powers[TRANSFORMATION][detail])
        return self._scrap(game, piece)

    def _attack(self, game: Game, attacker: Piece, target_slot: int) -> int:
        """The attacked player is expected to meet the attack with whichever card suits them best."""
        judge = self.judge
        if self.weighed is not attacker:
            self.weighed = attacker
            judge.hold_back(attacker)
            self.interception = 4 * WIN
            for piece in game.waiter.board:
                if piece.active and piece.card.is_defender:
                    self.interception = min(self.interception, judge.combat(game, attacker, piece))
        target = game.waiter.board[target_slot]
        aimed = judge.combat(game, attacker, target)
        # Of attacks that would all be intercepted alike, the one with the best target is still the best.
        value = (
            aimed
            if aimed <= self.interception
            else self.interception + min(aimed - self.interception, 20) // 10
        )
        powers = attacker.card.powers[ON_ATTACK]
        if powers:
            declared = judge.abilities(game, powers, game.mover, attacker, target)
            value = declared if abs(declared) > WIN // 2 else value + declared
        return value + self._frenzy_price(game, attacker) if attacker.attacks else value

    def _frenzy_price(self, game: Game, attacker: Piece) -> int:
        frenzy = keyword(game, attacker, FRENZY, None) if attacker.attacks else None
        return 0 if frenzy is None else self.judge.reserve_change(game.mover, -frenzy.cost)

    def _execute(self, game: Game, attacker: Piece, defender: Piece) -> int:
        judge = self.judge
        execution = keyword(game, attacker, EXECUTION, defender)
        assert execution is not None
        judge.hold_back(attacker)
        value = judge.destruction(game, defender) + judge.reserve_change(game.mover, -execution.cost)
        value += judge.abilities(game, attacker.card.powers[ON_DESTRUCTION], game.mover, attacker, None)
        judge.hold_back(None)
        return value + self._frenzy_price(game, attacker)

    def _use(self, game: Game, power: Power, source: Piece | None) -> int:
        value = self.judge.ability(game, power, Context(game.mover, source, None), 0)
        return value + self.judge.reserve_change(game.mover, -power.cost)

    def _aim(self, game: Game, piece: Piece) -> int:
        pending = game.pending
        assert pending is not None
        effect = pending.power.effects[pending.step]
        return effect.value_on(self.judge, game, piece, effect.size(game, context_of(game, pending)))

    def _accept(self, game: Game) -> int:
        judge = self.judge
        pending = game.pending
        if pending is None:
            piece = offered_piece(game)
            amount = recharge_due(game, piece)
            worth = judge.charging(game, piece, amount) + amount * self.style.lasting_charge
            return worth + judge.reserve_change(game.mover, -amount)
        context = context_of(game, pending)
        price = judge.reserve_change(context.side, -pending.power.cost)
        return judge.ability(game, pending.power, context, 0) + price

    def _play(self, game: Game, side: Side, card: Design) -> int:
        judge = self.judge
        seen = 0
        if self.any_sighting:
            seen = self._sightings(game, side, card) + self._sightings(game, game.waiter, card)
        if card.is_unit:
            return seen if abs(seen) > WIN // 2 else _unhurried(self._unit_gain(game, side, card) + seen)
        value = judge.abilities(game, card.powers[ON_PLAY], side, None, None)
        if abs(value) > WIN // 2:
            return value
        return value + judge.reserve_change(side, -card.cost) + seen - self.style.patience

    def _sightings(self, game: Game, watcher: Side, played: Design) -> int:
        total = 0
        for piece in watcher.board:
            if piece.active and piece.card.powers[ON_SIGHTING]:
                total += self._sighting(game, watcher, piece.card, piece, played)
        commander = watcher.kit.commander
        if commander is not None and commander.powers[ON_SIGHTING] and watcher.commanded_on != game.turn:
            total += self._sighting(game, watcher, commander, None, played)
        return total

    def _sighting(self, game: Game, watcher: Side, card: Design, source: Piece | None, played: Design) -> int:
        total = 0
        for power in card.powers[ON_SIGHTING]:
            sighted = power.sighted
            if sighted is not None and sighted.fits[played.id] and sighted.covers(watcher.seat, game.seat):
                total += self.judge.abilities(game, [power], watcher, source, None)
        return total

    def _unit_gain(self, game: Game, side: Side, card: Design) -> int:
        """A unit is played only to be built this turn, with its minimum or enough to outlast an attack."""
        judge = self.judge
        funds = side.reserve - 1 - judge.committed if game.rules.reserve_builds else game.valley
        if card.build_cost > funds:
            return -self.style.card
        value = judge.construction(game, card, card.build_cost)
        safe = judge.counterstrike
        if card.build_cost < safe <= min(funds, card.max_charge) and not game.rules.builds_minimum:
            value = max(value, judge.construction(game, card, safe))
        if card.powers[ON_BUILD]:
            value += judge.abilities(game, card.powers[ON_BUILD], side, None, None)
        return value

    def _build(self, game: Game, piece: Piece, amount: int) -> int:
        judge = self.judge
        card = piece.card
        value = judge.construction(game, card, amount)
        if judge.counterstrike:
            # Left unbuilt, it would fall to any attack.
            value += judge.bodies[card.id] * self.style.fragile_start // 100
        if card.powers[ON_BUILD]:
            value += judge.abilities(game, card.powers[ON_BUILD], game.mover, piece, None)
        return value

    def _transform(self, game: Game, piece: Piece, power: Power) -> int:
        judge = self.judge
        value = judge.bodies[power.form] - judge.bodies[piece.card.id] - self.style.shield
        value += judge.uncovering(game, piece) + judge.reserve_change(game.mover, -power.cost)
        return _unhurried(_unhurried(value))

    def _scrap(self, game: Game, piece: Piece) -> int:
        """Only to make room for a clearly better unit."""
        if self.crowded_out < 0:
            self.crowded_out = self._best_crowded_out(game, game.mover)
        frees_room = game.rules.limit_counts_all or piece.charge > 0
        if self.crowded_out == 0 or not frees_room:
            return -self.judge.bodies[piece.card.id] - SCRAP_MARGIN if piece.card.worth >= 0 else -1
        return _unhurried(self.crowded_out + self.judge.destruction(game, piece) - SCRAP_MARGIN)

    def _best_crowded_out(self, game: Game, side: Side) -> int:
        best = 0
        if not has_room(game, side):
            for card_id in side.hand:
                card = game.cards[card_id]
                if card.is_unit:
                    best = max(best, self._unit_gain(game, side, card))
        return best


def _unhurried(value: int) -> int:
    return value // CAN_WAIT + 1 if value > 0 else value
