"""The legal moves. Copies of a card are one move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.duel.model import moves, terms
from simcli.games.duel.model.definitions import Definition, Power
from simcli.games.duel.model.moves import FACE, PASS, PLAY, STRIKE, pack
from simcli.games.duel.model.position import Piece, Position, Side
from simcli.games.duel.rules.combat import may_attack, may_block, may_strike, stands_in_the_way
from simcli.games.duel.rules.pieces import NO_PLACE, free_place
from simcli.kernel.core.scripts import NOTHING, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


def actions(state: Position) -> list[int]:
    if state.asking is not None:
        return state.answers
    side = state.sides[state.seat]
    if state.phase == terms.MULLIGAN:
        return [PASS, *_for_each_card(moves.EXCHANGE, side.hand)]
    if side.aside:
        return _for_each_card(moves.KEEP, side.aside)
    if state.phase == terms.BLOCKING:
        return _blocks(state, state.piece(state.attackers[len(state.met)]))
    found = [PASS]
    if state.phase == terms.MAIN:
        _add_plays(state, side, found)
        if state.rules.mana_from_cards and not state.has_put_resource:  # rule 5
            found += _for_each_card(moves.RESOURCE, side.hand)
        if side.triggers & terms.ACTIVATE:
            _add_uses(state, side, found)
    if not state.has_fought:
        for index, piece in enumerate(side.minions):
            if may_attack(state, piece):
                _add_attacks(state, piece, index, found)
    return found


def _for_each_card(kind: i64, cards: list[int]) -> list[int]:
    return [pack(kind, index, 0) for index in range(len(cards)) if not _is_repeat(cards, index)]


def _is_repeat(cards: list[int], index: i64) -> bool:
    first: i64 = 0
    while cards[first] != cards[index]:
        first += 1
    return first < index


def has_colours(state: Position, side: Side, card: Definition) -> bool:
    """Rule 5a. Mana of any colour is taken from whatever the turn's colours leave."""
    if not (card.needs and state.rules.coloured_mana):
        return True
    needs = [colour for played in side.coloured_plays for colour in state.cards[played].needs] + card.needs
    for colour in card.needs:
        giving = [resource for resource in side.resources if colour in state.cards[resource].gives]
        spellings = state.cards[giving[0]].gives if giving else [colour]
        if len([need for need in needs if need in spellings]) > len(giving) * state.rules.mana_growth:
            return False
    return True


def spell_frame(side: Side, power: Power) -> Frame:
    """For weighing a card that is still in the hand."""
    return Frame(power, side.seat, NOTHING, NOTHING, NOTHING)


def _add_plays(state: Position, side: Side, found: list[int]) -> None:
    for index in range(len(side.hand)):
        card = state.cards[side.hand[index]]
        if (
            side.cost_of(card) > side.mana
            or _is_repeat(side.hand, index)
            or not has_colours(state, side, card)
        ):
            continue
        listed = len(found)
        if card.type == terms.MINION:
            _add_places(state, side, index, found)
        elif card.type != terms.SPELL or not card.powers or _is_castable(state, side, index, card):
            found.append(pack(PLAY, index, 0))
        if state.recorder is not None and len(found) > listed:
            state.had_a_play = True
            state.recorder.playable(side.seat, card.id)


def _is_castable(state: Position, side: Side, index: i64, spell: Definition) -> bool:
    power, cost = spell.powers[0], side.cost_of(spell)
    if power.is_always_ready:
        return True
    side.lift(index, cost)
    is_ready = power.is_ready(state, spell_frame(side, power))
    side.put_back(index, spell, cost)
    return is_ready


def _add_places(state: Position, side: Side, index: i64, found: list[int]) -> None:
    """Rules 10 and 10a."""
    rules = state.rules
    span: i64 = 1 if rules.places else rules.lane_size
    start: i64 = 0
    while start < rules.lanes * rules.lane_size:
        place = free_place(state, side, start, start + span)
        if place != NO_PLACE:
            found.append(pack(PLAY, index, place))
        start += span


def _add_uses(state: Position, side: Side, found: list[int]) -> None:
    for piece in side.in_play():
        for index, power in enumerate(piece.card.activated):
            frame = Frame(power, side.seat, piece.target, NOTHING, NOTHING)
            if not piece.used >> index & 1 and power.is_ready(state, frame):
                found.append(pack(moves.USE, piece.target, index))


def _add_attacks(state: Position, attacker: Piece, index: i64, found: list[int]) -> None:
    """Rule 12."""
    is_held = False
    if not state.rules.has_blocks:
        for minion in state.waiter.minions:
            is_held = is_held or stands_in_the_way(state, attacker, minion)
        for enemy, minion in enumerate(state.waiter.minions):
            if stands_in_the_way(state, attacker, minion) if is_held else may_strike(state, attacker, minion):
                found.append(pack(STRIKE, index, enemy + 1))
    if not is_held:
        found.append(pack(STRIKE, index, FACE))


def _blocks(state: Position, attacker: Piece) -> list[int]:
    """A minion with Guard leaves no attacker unblocked that it could block."""
    found = [PASS]
    for index, minion in enumerate(state.waiter.minions):
        if attacker.in_play and may_block(state, minion, attacker):
            found.append(pack(moves.BLOCK, index, 0))
            if minion.keywords & terms.GUARD and found[0] == PASS:
                del found[0]
    return found
