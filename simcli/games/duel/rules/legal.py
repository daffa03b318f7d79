"""The legal moves. Copies of a card are one move."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.duel.model import moves, terms
from simcli.games.duel.model.definitions import Definition, Power
from simcli.games.duel.model.moves import FACE, PASS, PLAY, STRIKE, pack
from simcli.games.duel.model.position import Piece, Position, Side
from simcli.games.duel.rules.combat import is_held, may_attack, may_block, may_strike, stands_in_the_way
from simcli.games.duel.rules.pieces import NO_PLACE, free_place
from simcli.kernel.core.scripts import NOTHING, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


class Menu:
    """Hears each move as it is found, so that a player can weigh it with no list in between."""

    def offer(self, move: i64) -> None:
        raise NotImplementedError

    def offer_play(self, index: i64, card: Definition, place: i64) -> None:
        self.offer(pack(PLAY, index, place))

    def offer_attack(self, index: i64, attacker: Piece, enemy: i64, target: Piece) -> None:
        self.offer(pack(STRIKE, index, enemy))


class _Listing(Menu):
    def __init__(self) -> None:
        self.found = [PASS]

    def offer(self, move: i64) -> None:
        self.found.append(move)


def actions(state: Position) -> list[int]:
    if state.asking is not None:
        return state.answers
    if state.phase == terms.BLOCKING:
        return _blocks(state, state.piece(state.attackers[len(state.met)]))
    menu = _Listing()
    if state.phase == terms.MULLIGAN:
        _offer_each_card(moves.EXCHANGE, state.sides[state.seat], menu)
    elif state.phase == terms.MAIN:
        offer_cards(state, menu)
    offer_attacks(state, menu)
    return menu.found


def offer_cards(state: Position, menu: Menu) -> None:
    """The plays, resources and activated abilities of the main phase."""
    side = state.mover
    for index, card in enumerate(side.hand):
        if (
            side.cost_of(card) <= side.mana
            and _is_first(side, card, index)
            and has_colours(state, side, card)
        ):
            is_playable = _offer_plays(state, side, index, card, menu)
            if is_playable and state.recorder is not None:
                state.had_a_play = True
                state.recorder.playable(side.seat, card.id)
    if state.rules.mana_from_cards and not state.has_put_resource:  # rule 5
        _offer_each_card(moves.RESOURCE, side, menu)
    if side.triggers & terms.ACTIVATE:
        _offer_uses(state, side, menu)


def _offer_each_card(kind: i64, side: Side, menu: Menu) -> None:
    for index, card in enumerate(side.hand):
        if _is_first(side, card, index):
            menu.offer(pack(kind, index, 0))


def _is_first(side: Side, card: Definition, index: i64) -> bool:
    for held in side.hand:
        if held is card:
            break
        index -= 1
    return index == 0


def has_colours(state: Position, side: Side, card: Definition) -> bool:
    """Rule 5a. Mana of any colour is taken from whatever the turn's colours leave."""
    if not (state.rules.coloured_mana and card.needs):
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


def _offer_plays(state: Position, side: Side, index: i64, card: Definition, menu: Menu) -> bool:
    """Rules 10 and 10a. Returns whether there is any."""
    if card.type != terms.MINION:
        is_playable = card.type != terms.SPELL or not card.powers or _is_castable(state, side, card)
        if is_playable:
            menu.offer_play(index, card, 0)
        return is_playable
    rules, is_playable = state.rules, False
    start: i64 = 0
    while start < rules.lanes * rules.lane_size:
        place = free_place(side, start, start + rules.span)
        if place != NO_PLACE:
            menu.offer_play(index, card, place)
            is_playable = True
        start += rules.span
    return is_playable


def _is_castable(state: Position, side: Side, spell: Definition) -> bool:
    power = spell.powers[0]
    if power.is_always_ready:
        return True
    side.lift(spell)
    is_ready = power.is_ready(state, spell_frame(side, power))
    side.put_back(spell)
    return is_ready


def _offer_uses(state: Position, side: Side, menu: Menu) -> None:
    for piece in side.in_play:
        if piece.card.triggers & terms.ACTIVATE:
            for index, power in enumerate(piece.card.activated):
                if piece.used >> index & 1 or side.mana < power.mana:
                    continue
                if power.is_ready(state, Frame(power, side.seat, piece.target, NOTHING, NOTHING)):
                    menu.offer(pack(moves.USE, piece.target, index))


def offer_attacks(state: Position, menu: Menu) -> None:
    for index, attacker in enumerate(state.mover.minions):
        if may_attack(state, attacker) and not state.has_fought:
            _offer_targets(state, index, attacker, menu)


def _offer_targets(state: Position, index: i64, attacker: Piece, menu: Menu) -> None:
    """Rule 12."""
    held = False
    if not state.rules.has_blocks:
        held = is_held(state, attacker)
        for enemy, minion in enumerate(state.waiter.minions):
            if stands_in_the_way(state, attacker, minion) if held else may_strike(state, attacker, minion):
                menu.offer_attack(index, attacker, enemy + 1, minion)
    if not held:
        menu.offer_attack(index, attacker, FACE, state.waiter.player)


def _blocks(state: Position, attacker: Piece) -> list[int]:
    """A minion with Guard leaves no attacker unblocked that it could block."""
    found = [PASS]
    for index, minion in enumerate(state.waiter.minions):
        if attacker.in_play and may_block(state, minion, attacker):
            found.append(pack(moves.BLOCK, index, 0))
            if minion.keywords & terms.GUARD and found[0] == PASS:
                del found[0]
    return found
