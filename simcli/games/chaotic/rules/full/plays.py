"""The mugic and the activated abilities that a player can play (8.4)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events, riders, stats
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import pack_play
from simcli.games.chaotic.model.pieces import NEVER, SURELY, UNKNOWN, Camp, Piece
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


class Finder:
    """Goes through a player's plays: mugic in the order of the hand, and then abilities."""

    def __init__(self, stops_at_one: bool) -> None:
        self.stops_at_one = stops_at_one
        self.found: list[int] = []
        # Whether what it found, or that it found nothing, holds until the position is next stirred.
        self.is_lasting = True

    def search(self, state: Course, camp: Camp) -> bool:
        """True if it stopped."""
        for place in range(len(camp.mugic)):
            text = state.cards[camp.mugic[place]].text
            if text is None or not self.is_wanted(text) or not is_first_copy(camp.mugic, place):
                continue
            if self.cast(state, camp, text):
                return True
        if state.triggers & events.ACTIVATE:
            for piece in camp.army:
                if piece.triggers & events.ACTIVATE and self._abilities(state, piece):
                    return True
        return False

    def cast(self, state: Course, camp: Camp, mugic: Power) -> bool:
        cost = state.cards[mugic.card].cost
        for piece in camp.army:
            if (piece.counters >= cost or piece.riders) and self.offer(state, piece, mugic):
                return True
        return False

    def _abilities(self, state: Course, piece: Piece) -> bool:
        if self._abilities_of(state, piece, piece.text) or self._abilities_of(state, piece, piece.gear_text):
            return True
        if piece.riders and not piece.is_silent:
            for rider in state.book.grant_riders:
                if piece.has(rider.stat) and self._abilities_of(state, piece, rider.text):
                    return True
        return False

    def _abilities_of(self, state: Course, piece: Piece, card: Definition) -> bool:
        for power in card.powers:
            is_offered = power.trigger == events.ACTIVATE and power.zone == IN_PLAY and self.is_wanted(power)
            if is_offered and self.offer(state, piece, power):
                return True
        return False

    def is_wanted(self, power: Power) -> bool:
        return True

    def offer(self, state: Course, piece: Piece, power: Power) -> bool:
        if not 0 <= cost_of(state, piece, power) <= piece.counters:
            return False
        holds = power.is_steady or power.is_always_ready
        if not is_ready(state, piece, power):
            self.is_lasting = self.is_lasting and holds
            return False
        if self.stops_at_one:
            self.is_lasting = holds
        else:
            self.found.append(pack_play(power.number, piece.index))
        return self.stops_at_one


def is_first_copy(cards: list[int], place: i64) -> bool:
    card: i64 = cards[place]
    earlier: i64 = 0
    while cards[earlier] != card:
        earlier += 1
    return earlier == place


def can_play(state: Course, camp: Camp) -> bool:
    """This is asked at every chance to respond, so an answer that must still hold is kept."""
    if camp.can_play != UNKNOWN:
        return camp.can_play == SURELY
    finder = Finder(True)
    has_one = finder.search(state, camp)
    if finder.is_lasting:
        camp.can_play = SURELY if has_one else NEVER
    return has_one


def ready(state: Course, camp: Camp) -> list[int]:
    finder = Finder(False)
    finder.search(state, camp)
    return finder.found
