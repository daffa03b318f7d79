"""Each move scores what it changes, and doing nothing scores 0."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from simcli.games.apocalith.model import moves, terms
from simcli.games.apocalith.model.definitions import Definition, Power
from simcli.games.apocalith.model.moves import PASS, detail_of, kind_of, subject_of
from simcli.games.apocalith.model.position import Piece, Position
from simcli.games.apocalith.player import attacks, worths
from simcli.games.apocalith.player.appraiser import Appraiser
from simcli.games.apocalith.player.situation import DECISIVE, WIN, Situation
from simcli.games.apocalith.rules.combat import fighters
from simcli.games.apocalith.rules.pieces import free_places
from simcli.games.apocalith.rules.stats import cost_of, upgrade_cost
from simcli.games.apocalith.rules.supply import building_funds, recharge_due
from simcli.games.apocalith.rules.triggers import broadcast, frame_for
from simcli.games.apocalith.words import features
from simcli.kernel.core.scripts import NOTHING

# Guerrilla moves come in three rounds, and a move that gains anything outranks all those of later rounds:
# attacks and whatever bears on them, then units and the upgrade, then what the reserve can still afford.
COMBAT_ROUND: Final = 20_000
UNIT_ROUND: Final = 10_000
LAST_ROUND: Final = 0


def _ranked(gain: i64, its_round: i64) -> i64:
    if gain <= 0:
        return gain
    return its_round + (gain if its_round == COMBAT_ROUND else min(gain, UNIT_ROUND))


def is_in_unit_round(game: Position, action: i64) -> bool:
    kind = kind_of(action)
    return kind == moves.UPGRADE or (kind == moves.PLAY and game.cards[subject_of(action)].is_unit)


def answer(now: Situation, judge: Appraiser, action: i64) -> i64:
    """Any decision but a guerrilla move."""
    game = now.game
    frame, asking = game.current, game.asking
    if frame is not None and asking is not None:
        return judge.begin(now, None).option(game, frame, asking, action)
    if game.stage == terms.INTERCEPTION:
        attacker, target = fighters(game, action)
        if action == PASS:
            return attacks.combat(now, judge, attacker, target)
        leaning = now.style.daring - now.style.reticence * min(2, now.guard.ready)
        return attacks.intercepting(now, judge, attacker, target) + leaning
    if action == PASS:
        return 0
    if game.stage == terms.MULLIGAN:
        deck = now.prices.deck(now.seat)
        price = deck.cards[subject_of(action)]
        edge = price.opening - deck.average_opening
        if game.first != now.seat:
            edge += price.going_second - deck.average_going_second
        return -edge - now.style.pickiness
    piece = game.offered_piece()
    if game.stage != terms.CONSTRUCTION:
        amount = recharge_due(game, piece)
        return worths.charging(now, piece, amount) + now.reserve_change(game.mover, -amount)
    value = worths.construction(now, piece.card, subject_of(action))
    # Left unbuilt, it would fall to any attack.
    if now.assault.strongest:
        value += now.prices.of(piece).fragile
    return value + _on_build(now, judge, piece.card, piece.id, subject_of(action))


def ranked_attack(now: Situation, gain: i64) -> i64:
    return _ranked(gain + now.style.zeal, COMBAT_ROUND)


def attack(now: Situation, judge: Appraiser, attacker: Piece, target: Piece, intercepted: i64) -> i64:
    return ranked_attack(now, attacks.attack(now, judge, attacker, target, intercepted))


def move(now: Situation, judge: Appraiser, action: i64) -> i64:
    """Any guerrilla move."""
    game, side = now.game, now.game.mover
    kind, detail = kind_of(action), detail_of(action)
    if kind == PASS:
        return 0
    if kind == moves.PLAY:
        card = game.cards[subject_of(action)]
        if card.is_unit:
            return _ranked(_unit(now, judge, card), UNIT_ROUND)
        return _technology(now, judge, card)
    if kind == moves.UPGRADE:
        value = judge.begin(now, None).change_reserve(side, -upgrade_cost(game, side))
        return _ranked(value + judge.price(features.LEVEL, side.seat, 1, 0), UNIT_ROUND)
    if kind == moves.COMMAND:
        power = side.kit.commands[detail]
        return _activation(now, judge, power, NOTHING, now.prices.leanings.price[power.card])
    piece = side.board[subject_of(action)]
    if kind == moves.ATTACK:
        return attack(now, judge, piece, game.waiter.board[detail], attacks.interception(now, judge, piece))
    if kind == moves.ACTIVATE:
        return _activation(now, judge, piece.card.powers[terms.ACTIVATED][detail], piece.id, 0)
    if kind == moves.EXECUTE:
        return ranked_attack(now, attacks.execution(now, judge, piece, game.waiter.board[detail]))
    if kind == moves.TRANSFORM:
        power = piece.card.powers[terms.TRANSFORMATION][detail]
        value = worths.transformation(now, piece, power.form) + now.reserve_change(side, -power.cost)
        return _ranked(value, LAST_ROUND)
    return scrap(now, judge, piece, crowded_out(now, judge) if free_places(game, side) <= 0 else 0)


def _activation(now: Situation, judge: Appraiser, power: Power, source: i64, leaning: i64) -> i64:
    frame = frame_for(power, now.seat, source, NOTHING).skip_gate()
    return _ranked_by_features(judge, judge.begin(now, None).ability(now.game, frame), leaning)


def _technology(now: Situation, judge: Appraiser, card: Definition) -> i64:
    side = now.game.mover
    value = judge.begin(now, None).change_reserve(side, -cost_of(now.game, side, card))
    value += judge.abilities(card, terms.ON_PLAY, now.seat, NOTHING, NOTHING, 0)
    if value <= DECISIVE:
        value += _watchers(now, judge, terms.ON_SIGHTING, card, NOTHING) - _waiting(now, card)
        # With few other cards in hand, it can wait for a better moment.
        value -= now.style.patience + now.prices.deck(now.seat).cards[card.id].later // (2 + len(side.hand))
    return _ranked_by_features(judge, value, now.prices.leanings.price[card.id])


def _ranked_by_features(judge: Appraiser, value: i64, leaning: i64) -> i64:
    """What wins, or changes a card in play, is weighed with the attacks."""
    if value > DECISIVE:
        return COMBAT_ROUND + WIN
    if leaning and judge.has_done(features.GAIN):
        value += leaning
    return _ranked(value, COMBAT_ROUND if value > 0 and judge.has_done(features.PRIVILEGE) else LAST_ROUND)


def _watchers(now: Situation, judge: Appraiser, head: i64, card: Definition, subject: i64) -> i64:
    """What other cards make of the mover's playing or building this one."""
    broadcast(now.game, head, now.seat, card.bit, subject, judge.waiting)
    return judge.take_waiting()


def _waiting(now: Situation, card: Definition) -> i64:
    """The price of playing a card without any of the partners that practice has found for it."""
    leanings = now.prices.leanings
    patience: i64 = leanings.patience[card.id]
    if patience:
        for piece in now.game.mover.board:
            if piece.card.id in leanings.partners[card.id]:
                return 0
    return patience


def _unit(now: Situation, judge: Appraiser, card: Definition) -> i64:
    """A unit is played only to be built this turn, with its minimum or enough to outlast an attack."""
    game = now.game
    funds, least = building_funds(game) - now.guard.committed, cost_of(game, game.mover, card)
    value = -now.style.card
    if least <= funds:
        value = worths.construction(now, card, least)
        safe = now.assault.strongest
        if least < safe <= min(funds, card.max_charge) and not game.rules.builds_minimum:
            value = max(value, worths.construction(now, card, safe))
        value += _on_build(now, judge, card, NOTHING, least) + worths.company(now, card)
        value -= _waiting(now, card) + now.style.reluctance
    return value + _watchers(now, judge.begin(now, None), terms.ON_SIGHTING, card, NOTHING)


def _on_build(now: Situation, judge: Appraiser, card: Definition, source: i64, amount: i64) -> i64:
    game = now.game
    if not card.has(terms.ON_BUILD) and not game.may_have(terms.ANY_BUILD):
        return 0
    judge.begin(now, None)
    if game.rules.reserve_builds:
        judge.change_reserve(game.mover, -amount)
    value = judge.abilities(card, terms.ON_BUILD, now.seat, source, NOTHING, amount)
    return value + _watchers(now, judge, terms.ANY_BUILD, card, source)


def crowded_out(now: Situation, judge: Appraiser) -> i64:
    """With no room for it: the worth of the unit in hand that looks best, of those that could be built."""
    game, prices = now.game, now.prices.deck(now.seat).cards
    funds = building_funds(game) - now.guard.committed
    best: Definition | None = None
    for card_id in game.mover.hand:
        card = game.cards[card_id]
        is_better = card.is_unit and (best is None or prices[card_id].promise > prices[best.id].promise)
        if is_better and cost_of(game, game.mover, card) <= funds:
            best = card
    return 0 if best is None else max(0, _unit(now, judge, best))


def scrap(now: Situation, judge: Appraiser, piece: Piece, wanted: i64) -> i64:
    """Only to make room for a clearly better unit, worth `wanted`, or for what its death sets off."""
    room = wanted if now.game.rules.limit_counts_all or piece.charge > 0 else 0
    loss = judge.begin(now, None).destroy(piece)
    gain = room + judge.death(piece)
    if gain > DECISIVE:
        return COMBAT_ROUND + WIN
    return _ranked(gain + loss - now.style.loyalty, LAST_ROUND) if gain > 0 else -now.style.loyalty
