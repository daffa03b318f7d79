"""The moves on offer, but for attacks and blocks."""

from __future__ import annotations

from simcli.games.champions.model.definitions import Deed, Definition
from simcli.games.champions.model.keywords import CARRIER
from simcli.games.champions.model.moves import LAST_POSITION, NO_UNIT, PASS, card_move, play_move, power_move
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.terms import ABILITY, ACTIVATE, ITEM, PLAYS_IN, SERVANT
from simcli.games.champions.model.units import Unit
from simcli.kernel.core.scripts import Frame


def bans(state: Position) -> list[int]:
    """The opponent's roster first. No ban may leave a roster short of a team (rule 3)."""
    if len(state.banned) >= state.rules.bans:
        return []
    own, other = state.sides[state.actor].roster, state.sides[1 - state.actor].roster
    is_shared = state.rules.in_both_rosters
    own_can_spare = len(own) > state.rules.champions
    options: list[int] = []
    if len(other) > state.rules.champions:
        options = [card_move(card) for card in other if own_can_spare or not is_shared[card]]
    return options + [card_move(card) for card in own if own_can_spare and not is_shared[card]]


def picks(state: Position, side: Side) -> list[int]:
    return [card_move(card) for card in side.roster] if len(side.team) < state.rules.champions else []


def cards_in_hand(side: Side) -> list[int]:
    options: list[int] = []
    for card in side.hand:
        if card_move(card) not in options:
            options.append(card_move(card))
    return options


def price(state: Position, card: Definition, champion: Unit) -> int:
    """In action points (rules 7, 9 and 10)."""
    if card.kind == SERVANT:
        return card.command_cost if state.rules.servants_cost_ap else 0
    return max(0, card.cost + (champion.item_tax if card.kind == ITEM else champion.magic_tax))


def offer_plays(state: Position, side: Side) -> bool:
    """Lists PASS and the plays of this phase, for the first of equal cards only. False if there are none."""
    allowed = PLAYS_IN[state.phase]
    for champion in side.champions:
        if not champion.tapped:
            break
    else:  # rule 7
        allowed &= SERVANT | ABILITY
    if state.count >= state.rules.recruits_per_turn:
        allowed &= ~SERVANT
    if not side.triggers & ACTIVATE:
        allowed &= ~ABILITY
    if not allowed:
        return False
    options = state.options = [PASS]
    if allowed != ABILITY:
        for position, card_id in enumerate(side.hand):
            card = state.cards[card_id]
            if card.kind & allowed and side.hand.index(card_id) == position:
                listed = len(options)
                _offer_card(state, side, card, position)
                if len(options) > listed and state.recorder is not None:
                    state.had_a_play |= side.seat + 1
                    state.recorder.playable(side.seat, card_id)
    if allowed & ABILITY:
        for unit in side.field:
            if unit.powers and not unit.tapped:
                _offer_powers(state, unit, side.unit(unit.commander))
    return len(options) > 1


def _offer_card(state: Position, side: Side, card: Definition, position: int) -> None:
    is_ready = False
    for champion in side.champions:
        cost = price(state, card, champion)
        if champion.ap < cost or not champion.can_use(card):
            continue
        if card.kind == SERVANT:
            if champion.command_used + card.command_cost <= champion.command and not (
                cost and champion.tapped
            ):
                state.options.append(play_move(champion.uid, position))
        elif champion.tapped:
            continue
        elif card.cast is not None:
            if card.is_personal or not is_ready:
                is_ready = _is_ready(state, card.cast, champion)
            if is_ready:
                state.options.append(play_move(champion.uid, position))
        elif state.outfitted == NO_UNIT or state.outfitted == champion.uid:  # rule 15
            for unit in side.field:
                may_carry = unit.is_champion or card.is_portable or unit.keywords & CARRIER != 0  # rule 12
                if may_carry and unit.commander == champion.uid:
                    state.options.append(play_move(unit.uid, position))


def _offer_powers(state: Position, unit: Unit, payer: Unit) -> None:
    for position in range(min(len(unit.powers), LAST_POSITION)):
        script = unit.powers[position]
        is_affordable = script.cost == 0 or (payer.ap >= script.cost and not payer.tapped)
        if is_affordable and _is_ready(state, script, unit):
            state.options.append(power_move(unit.uid, position))


def _is_ready(state: Position, script: Deed, unit: Unit) -> bool:
    return script.is_always_ready or script.is_ready(state, frame_for(script, unit))


def frame_for(script: Deed, unit: Unit) -> Frame:
    """A unit's cast or activation."""
    return Frame(script, unit.seat, unit.uid, NO_UNIT, unit.commander)
