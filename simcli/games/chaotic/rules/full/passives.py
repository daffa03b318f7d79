"""Works out what holds now: whose text is on, and what innate abilities give (8.7, 8.8.3, 9.2)."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events, powers, stats
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import UNKNOWN, Camp, Piece
from simcli.games.chaotic.model.powers import AS_MIRAGE, IN_DISCARDS, IN_PLAY, Definition
from simcli.games.chaotic.model.targets import LOCATION, target_of
from simcli.kernel.core.scripts import NOTHING, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


def refresh(state: Course) -> None:
    if state.sustained:
        for change in state.sustained:
            state.shift(state.piece(change.target), change.stat, -change.amount)
        state.sustained.clear()
    state.is_restless = state.minds_spaces = False
    book = state.book
    _mount_all(state)
    if state.triggers & events.PASSIVE:
        layer: i64 = 0
        while layer <= powers.LAST_LAYER + 1:
            if (state.army_layers | state.location_text.layers | state.mirage.layers) >> layer & 1:
                _run_layer(state, layer)
                if layer < powers.ELEMENT_LAYER:
                    _mount_all(state)
            layer += 1
    for camp in state.camps:
        camp.can_play = UNKNOWN
        if book.has_minions and _has_chieftain(state, camp):
            for piece in camp.army:
                if piece.has(book.minion):
                    state.sustain(piece, stats.BRAINWASHED, 1)
        for piece in camp.army:
            if piece.riders:
                add_granted_triggers(state, piece)
    state.is_stale = False


def _has_chieftain(state: Course, camp: Camp) -> bool:
    for piece in camp.army:  # noqa: SIM110 - a generator costs more than this whole loop
        if piece.has(state.book.chieftain):
            return True
    return False


def _mount_all(state: Course) -> None:
    if state.has_new_text:
        state.has_new_text = False
        _mount_armies(state)
    state.triggers = state.army_triggers | state.location_text.triggers | state.mirage.triggers


def _mount_armies(state: Course) -> None:
    triggers: i64 = 0
    layers: i64 = 0
    for camp in state.camps:
        has_chieftain = state.book.has_minions and _has_chieftain(state, camp)
        for piece in camp.army:
            _mount(state, piece, has_chieftain)
            triggers |= piece.triggers
            layers |= piece.text.layers | piece.gear_text.layers
            if piece.supports:
                triggers |= events.PASSIVE
                layers |= 1 << powers.SUPPORT_LAYER
        if state.book.has_text_in_discards:
            for piece in camp.fallen:
                triggers |= piece.card.triggers
                layers |= piece.card.layers
    state.army_triggers, state.army_layers = triggers, layers


def _mount(state: Course, piece: Piece, has_chieftain: bool) -> None:
    """The battlegear comes first, since it may take the creature's abilities away."""
    gear = piece.gear if piece.gear_is_up and not piece.has(stats.GEAR_HAS_NO_ABILITIES) else NO_TEXT
    if gear is not piece.gear_text:
        _exchange(state, piece, piece.gear_text, gear)
        piece.gear_text = gear
    text = NO_TEXT if piece.is_silent else piece.card
    if (other := text.brainwashed) is not None:
        pull: i64 = piece.stats[stats.BRAINWASHED]
        if pull + (1 if has_chieftain and piece.has(state.book.minion) else 0) > 0:
            text = other
    if text is not piece.text:
        _exchange(state, piece, piece.text, text)
        piece.text = text
    piece.triggers = text.triggers | gear.triggers


def _exchange(state: Course, piece: Piece, old: Definition, new: Definition) -> None:
    for bonus in old.bonuses:
        state.shift(piece, bonus.stat, -bonus.amount)
    for bonus in new.bonuses:
        state.shift(piece, bonus.stat, bonus.amount)
    piece.signature = (piece.signature - old.mark + new.mark) & stats.SIGNATURES


def add_granted_triggers(state: Course, piece: Piece) -> None:
    for rider in state.book.grant_riders:
        if piece.has(rider.stat):
            piece.triggers |= rider.text.triggers
            state.triggers |= rider.text.triggers


def _run_layer(state: Course, layer: i64) -> None:
    if state.location_text.triggers & events.PASSIVE:
        _run(state, state.location_text, IN_PLAY, layer, target_of(LOCATION, 0, state.location_owner))
        if layer < powers.GROUP_LAYER:
            _mount_all(state)
    if state.mirage.triggers & events.PASSIVE:
        _run(state, state.mirage, AS_MIRAGE, layer, target_of(LOCATION, 1, state.mirage_owner))
    _run_camp(state, state.camps[state.active], layer)
    _run_camp(state, state.camps[1 - state.active], layer)


def _run_camp(state: Course, camp: Camp, layer: i64) -> None:
    for piece in camp.army:
        if (piece.text.layers | piece.gear_text.layers) >> layer & 1:
            _run(state, piece.text, IN_PLAY, layer, piece.target)
            _run(state, piece.gear_text, IN_PLAY, layer, piece.target)
    if state.book.has_text_in_discards:
        for piece in camp.fallen:
            _run(state, piece.card, IN_DISCARDS, layer, piece.target)
    if layer == powers.SUPPORT_LAYER:
        for piece in camp.army:
            if piece.supports and not piece.is_silent:
                _support(state, camp, piece)


def _run(state: Course, card: Definition, zone: i64, layer: i64, source: i64) -> None:
    for power in card.powers:
        if power.trigger == events.PASSIVE and power.layer == layer and power.zone == zone:
            Frame(power, source & 1, source, NOTHING, NOTHING).run_through(state)
            if not power.is_steady:
                state.is_restless = True
            if power.minds_spaces:
                state.minds_spaces = True


def _support(state: Course, camp: Camp, piece: Piece) -> None:
    state.minds_spaces = True
    touching = state.board.surroundings[piece.space].touching
    if not touching & camp.held:
        return
    counted: i64 = 0  # one bit for each friend's space
    friends: i64 = 0
    for tribe in state.book.tribes:
        if piece.has(tribe):
            for friend in camp.army:
                if (touching & ~counted) >> friend.space & 1 and friend.has(tribe):
                    counted |= 1 << friend.space
                    friends += 1
    stat: i64
    for stat in range(stats.ENERGY + 1):
        if amount := friends * piece.value(stats.SUPPORT + stat):
            state.sustain(piece, stat, amount)
