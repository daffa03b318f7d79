"""The mugic and the activated abilities that a player can play (8.4)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events, riders, stats
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import number_of, pack_play, payer_of
from simcli.games.chaotic.model.pieces import NEVER, PERHAPS, SURELY, UNKNOWN, Camp, Piece
from simcli.games.chaotic.model.powers import IN_PLAY, Definition, Power
from simcli.games.chaotic.model.targets import CARD, target_of
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.rules.full.piles import without
from simcli.kernel.core.scripts import NOTHING, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


def cost_of(state: Course, piece: Piece, power: Power) -> i64:
    """The counters that it would pay, or NONE if it may not play it at all."""
    is_mugic = power.trigger == events.CAST
    card = state.cards[power.card]
    cost = card.cost if is_mugic else power.cost
    is_allowed = not is_mugic or not card.tribe or piece.has(card.tribe)
    if piece.riders:
        for rider in state.book.play_riders:
            amount: i64 = piece.stats[rider.stat]
            if not amount or rider.is_mugic != is_mugic or (rider.is_first_only and piece.casts):
                continue
            if is_mugic and rider.cards is not None and not rider.cards[card.id]:
                continue
            if rider.effect == riders.DEARER:
                cost += amount
            elif amount > 0 and rider.effect == riders.FORBIDDEN:
                return NONE
            elif amount > 0:
                is_allowed = True
    if not is_allowed or (is_mugic and card.tribe and piece.has(stats.BRAINWASHED)):  # 9.2.4
        return NONE
    return max(cost, 0)


def frame_of(piece: Piece, power: Power) -> Frame:
    """A mugic's `agent` is its card."""
    agent = target_of(CARD, power.card, piece.seat) if power.trigger == events.CAST else NOTHING
    return Frame(power, piece.seat, piece.target, NOTHING, agent)


def affordable(state: Course, camp: Camp) -> list[int]:
    """The plays that have a payer. The list holds until the position is next worked out, and is shared."""
    if camp.can_play != UNKNOWN:
        return camp.affordable
    found: list[int] = []
    for place in range(len(camp.mugic)):
        card = camp.mugic[place]
        text = state.cards[card].text
        if text is not None and camp.mugic.index(card) == place:
            for piece in camp.army:
                if piece.counters >= state.cards[card].cost or piece.riders:
                    _offer(state, piece, text, found)
    if state.triggers & events.ACTIVATE:
        for piece in camp.army:
            if piece.triggers & events.ACTIVATE:
                _offer_abilities(state, piece, piece.text, found)
                _offer_abilities(state, piece, piece.gear_text, found)
                if piece.riders and not piece.is_silent:
                    for rider in state.book.grant_riders:
                        if piece.has(rider.stat):
                            _offer_abilities(state, piece, rider.text, found)
    camp.affordable = found
    camp.can_play = PERHAPS if found else NEVER
    return found


def _offer_abilities(state: Course, piece: Piece, card: Definition, found: list[int]) -> None:
    for power in card.powers:
        if power.trigger == events.ACTIVATE and power.zone == IN_PLAY:
            _offer(state, piece, power, found)


def _offer(state: Course, piece: Piece, power: Power, found: list[int]) -> None:
    if 0 <= cost_of(state, piece, power) <= piece.counters:
        found.append(pack_play(power.number, piece.index))


def is_ready(state: Course, piece: Piece, power: Power) -> bool:
    """Whether it has its targets, and its other prices can be paid. A mugic cannot pay for itself."""
    if power.is_always_ready:
        return True
    if power.trigger != events.CAST or not power.paid_steps:
        return power.is_ready(state, frame_of(piece, power))
    camp = state.camps[piece.seat]
    hand, camp.mugic = camp.mugic, without(camp.mugic, power.card)
    is_ready = power.is_ready(state, frame_of(piece, power))
    camp.mugic = hand
    return is_ready


def can_play(state: Course, camp: Camp) -> bool:
    """This is asked at every chance to respond, so an answer that must still hold is kept."""
    if camp.can_play == SURELY or camp.can_play == NEVER:
        return camp.can_play == SURELY
    is_steady = True
    for play in affordable(state, camp):
        power = state.book.playable[number_of(play)]
        holds = power.is_steady or power.is_always_ready
        if is_ready(state, state.pieces[payer_of(play)], power):
            camp.can_play = SURELY if holds else PERHAPS
            return True
        is_steady = is_steady and holds
    camp.can_play = NEVER if is_steady else PERHAPS
    return False


def ready(state: Course, camp: Camp) -> list[int]:
    playable = state.book.playable
    return [
        play
        for play in affordable(state, camp)
        if is_ready(state, state.pieces[payer_of(play)], playable[number_of(play)])
    ]
