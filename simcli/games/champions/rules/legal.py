"""The moves on offer, but for attacks and blocks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Deed, Definition
from simcli.games.champions.model.keywords import ALTERED, BARRED, CARRIER, IDLE, PORTER
from simcli.games.champions.model.moves import LAST_POSITION, NO_UNIT, PASS, card_move, play_move, power_move
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.terms import ABILITY, ACTIVATE, ITEM, PLAYS_IN, SERVANT
from simcli.games.champions.model.units import Unit
from simcli.kernel.core.scripts import Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


_ONLY_PASS: Final[list[int]] = [PASS]


def bans(state: Position) -> list[int]:
    """The opponent's roster first. No ban may leave a roster short of a team (rule 3)."""
    if len(state.banned) >= state.rules.bans:
        return []
    own, other = state.sides[state.actor].roster, state.sides[1 - state.actor].roster
    shared = state.rules.in_both_rosters
    own_can_spare = len(own) > state.rules.champions
    options: list[int] = []
    if len(other) > state.rules.champions:
        options = [card_move(card) for card in other if own_can_spare or card not in shared]
    if own_can_spare:
        for card in own:
            if not shared or card not in shared:
                options.append(card_move(card))
    return options


def picks(state: Position, side: Side) -> list[int]:
    return [card_move(card) for card in side.roster] if len(side.team) < state.rules.champions else []


def cards_in_hand(side: Side) -> list[int]:
    options: list[int] = []
    for card in side.hand:
        if card_move(card) not in options:
            options.append(card_move(card))
    return options


def price(state: Position, card: Definition, champion: Unit) -> i64:
    """In action points (rules 7, 9 and 10)."""
    if card.kind == SERVANT and not state.rules.servants_cost_ap:
        return 0
    if card.kind == SERVANT:
        return upkeep(state, card, champion)
    tax = champion.item_tax if card.kind == ITEM else champion.magic_tax
    return max(0, card.cost + tax + _surcharge(state, card, champion, terms.COST))


def upkeep(state: Position, card: Definition, champion: Unit) -> i64:
    """The command points that a servant would take up, if this champion recruited it now."""
    return max(0, card.command_cost + _surcharge(state, card, champion, terms.COMMAND_COST))


def _surcharge(state: Position, card: Definition, champion: Unit, stat: i64) -> i64:
    if not state.rules.is_intricate:
        return 0
    total = champion.toward(stat, card.id, None)
    for term in card.terms:
        frame = Frame(term.script, champion.seat, champion.uid, NO_UNIT, champion.uid)
        if term.amount is not None and (term.condition is None or term.condition.holds(state, frame)):
            total += term.amount.value(state, frame)
    return total


def meets_terms(state: Position, card: Definition, champion: Unit, bearer: Unit) -> bool:
    """Whether each `Playable if` holds. A card that has no bearer is given the champion."""
    for term in card.terms:
        frame = Frame(term.script, champion.seat, bearer.uid, NO_UNIT, champion.uid)
        if term.amount is None and term.condition is not None and not term.condition.holds(state, frame):
            return False
    return True


def _is_allowed(state: Position, card: Definition, champion: Unit, bearer: Unit, cost: i64) -> bool:
    """Magic that needs a bearer meets its terms as that is chosen."""
    if not state.rules.is_intricate:
        return True
    if bearer.keywords & ALTERED and bearer.toward(BARRED, card.id, None) > 0:
        return False
    if card.toll is not None and not card.toll.is_ready(state, toll_preview(card.toll, champion, cost)):
        return False
    return card.needs_bearer or meets_terms(state, card, champion, bearer)


def toll_preview(toll: Deed, champion: Unit, cost: i64) -> Frame:
    frame = Frame(toll, champion.seat, NO_UNIT, NO_UNIT, champion.uid)
    frame.amount = -1 - cost
    return frame


def recruits(state: Position, side: Side) -> i64:
    return state.rules.recruits_per_turn + (side.extra(terms.RECRUITS) if state.rules.is_intricate else 0)


def hand_limit(state: Position, side: Side) -> i64:
    limit = state.rules.hand_limit
    return max(0, limit + side.extra(terms.HAND_LIMIT)) if state.rules.is_intricate else limit


def power_price(power: Deed, champion: Unit) -> i64:
    return max(0, power.cost + champion.extra(terms.ABILITY_COST))


def offer_plays(state: Position, side: Side) -> bool:
    """Lists PASS and the plays of this phase, for the first of equal cards only. False if there are none."""
    allowed: i64 = PLAYS_IN[state.phase]
    for champion in side.champions:
        if not champion.tapped:
            break
    else:  # rule 7
        allowed &= SERVANT | ABILITY
    if allowed & SERVANT and state.count >= recruits(state, side):
        allowed &= ~SERVANT
    if not side.triggers & ACTIVATE:
        allowed &= ~ABILITY
    if not allowed:
        return False
    state.options = _ONLY_PASS
    if allowed != ABILITY:
        for position, card_id in enumerate(side.hand):
            card = state.cards[card_id]
            if card.kind & allowed and _is_first_copy(side.hand, position):
                listed = len(state.options)
                _offer_card(state, side, card, position)
                if len(state.options) > listed and state.recorder is not None:
                    state.had_a_play |= side.seat + 1
                    state.recorder.playable(side.seat, card_id)
    if allowed & ABILITY:
        for unit in side.field:
            if unit.powers and unit.keywords & IDLE == 0:
                _offer_powers(state, unit, side.unit(unit.commander))
    return len(state.options) > 1


def _is_first_copy(hand: list[int], position: i64) -> bool:
    earlier: i64 = 0
    while hand[earlier] != hand[position]:
        earlier += 1
    return earlier == position


def _offer(state: Position, move: i64) -> None:
    """Most windows offer nothing, and so need no list."""
    if len(state.options) == 1:
        state.options = [PASS, move]
    else:
        state.options.append(move)


def _offer_card(state: Position, side: Side, card: Definition, position: i64) -> None:
    is_ready = False
    for champion in side.champions:
        if champion.tapped and card.kind != SERVANT:
            continue
        cost = price(state, card, champion)
        if champion.ap < cost or not champion.can_use(card):
            continue
        if card.kind == SERVANT:
            has_room = champion.command_used + upkeep(state, card, champion) <= champion.command
            if (
                has_room
                and not (cost and champion.tapped)
                and _is_allowed(state, card, champion, champion, cost)
            ):
                _offer(state, play_move(champion.uid, position))
        elif card.cast is not None:
            if card.is_personal or not is_ready:
                is_ready = _is_ready(state, card.cast, champion, 0, cost)
            if is_ready and _is_allowed(state, card, champion, champion, cost):
                _offer(state, play_move(champion.uid, position))
        elif state.outfitted == NO_UNIT or state.outfitted == champion.uid:  # rule 15
            for unit in side.field:
                # Rule 12.
                may_carry = unit.is_champion or card.is_portable or unit.keywords & (CARRIER | PORTER) != 0
                if (
                    may_carry
                    and unit.commander == champion.uid
                    and _is_allowed(state, card, champion, unit, cost)
                ):
                    _offer(state, play_move(unit.uid, position))


def _offer_powers(state: Position, unit: Unit, payer: Unit) -> None:
    for position in range(min(len(unit.powers), LAST_POSITION)):
        script = unit.powers[position]
        if script.taps and unit.tapped:
            continue
        cost = power_price(script, payer)
        if (cost == 0 or (payer.ap >= cost and not payer.tapped)) and _is_ready(
            state, script, unit, position, cost
        ):
            _offer(state, power_move(unit.uid, position))


def _is_ready(state: Position, script: Deed, unit: Unit, position: i64, cost: i64) -> bool:
    return script.is_always_ready or script.is_ready(state, preview(state, script, unit, position, cost))


def frame_for(state: Position, script: Deed, unit: Unit, position: i64) -> Frame:
    """A unit's cast, or the activation at this position among its powers, which may be an item's."""
    source = unit.uid
    if script.trigger == ACTIVATE and script.card != unit.card.id:
        copies = [
            one
            for one in state.sides[unit.seat].attached
            if one.bearer == unit.uid and one.card.id == script.card
        ]
        source = copies[unit.powers[:position].count(script)].source
    return Frame(script, unit.seat, source, NO_UNIT, unit.commander)


def preview(state: Position, script: Deed, unit: Unit, position: i64, cost: i64) -> Frame:
    """A play that is only being considered has an amount below 0, which holds its cost."""
    frame = frame_for(state, script, unit, position)
    frame.amount = -1 - cost
    return frame


def still_to_pay(frame: Frame) -> i64:
    return max(0, -1 - frame.amount)


def other_cards(state: Position, frame: Frame) -> list[int]:
    """The hand, without a card that is only being considered."""
    hand = state.sides[frame.seat].hand.copy()
    if frame.amount < 0 and frame.script.trigger & (terms.CAST | terms.TO_PLAY):
        hand.remove(frame.script.card)
    return hand
