"""Damage and healing (8.5.4, 8.6.5). A creature with too much damage falls once the step is over."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import events, features, stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.blows import ADD, Blow
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.targets import ATTACK, is_creature, target_of
from simcli.games.chaotic.rules.full.triggers import fire, hearers
from simcli.kernel.core.scripts import NOTHING, Features, Frame

if TYPE_CHECKING:
    from mypy_extensions import i64


def cause_of(frame: Frame) -> i64:
    trigger = frame.script.trigger
    if trigger == events.CAST:
        return events.BY_MUGIC
    return events.BY_ACTIVATED if trigger == events.ACTIVATE else events.BY_TRIGGERED


def due(state: Battle, frame: Frame, victim: Piece, amount: i64) -> i64:
    """What an ability's damage comes to. An attack's text adds to the attack instead: see `Blow.change`."""
    return modified(state, frame.source, victim, amount, cause_of(frame), False)


def deal(state: Battle, frame: Frame, victim: Piece, amount: i64) -> None:
    nature = cause_of(frame)
    amount = modified(state, frame.source, victim, amount, nature, True)
    if amount:
        if frame.script.trigger == events.ATTACK_TEXT and victim.target == state.attack.victim:
            state.attack.besides += amount
        state.count_damage(frame.seat, frame.script.card, victim, amount)
        hurt(state, frame.source, victim, amount, nature, state.cards[frame.script.card].name)


def modified(state: Battle, dealer: i64, victim: Piece, amount: i64, nature: i64, is_real: bool) -> i64:
    if amount <= 0 or not victim.in_play:
        return 0
    if not state.triggers & events.BEFORE_DAMAGE:
        return amount
    blow = Blow()
    blow.begin(NO_TEXT, dealer, victim.target, nature)
    blow.initial = amount
    adjust(state, blow, is_real)
    return blow.total()


class Foresight(Features):
    """Makes on a blow of its own the changes that words declare."""

    def __init__(self, blow: Blow) -> None:
        super().__init__()
        self.blow = blow

    def add(self, kind: int, target: int, amount: int, detail: int = 0) -> None:
        if kind == features.ATTACK_CHANGE:
            self.blow.change(detail, amount if detail == ADD else amount - 1)


def adjust(state: Battle, blow: Blow, is_real: bool) -> None:
    """Lets every BEFORE_DAMAGE ability at it. A dealer that has left play has none (8.6.8.3)."""
    outer, state.blow = state.blow, blow
    dealer = blow.dealer if is_creature(blow.dealer) else NOTHING
    for frame in hearers(state, events.BEFORE_DAMAGE, blow.victim, dealer, blow.nature):
        if is_real:
            frame.run_through(state)
            if blow is state.attack:
                state.count_change(frame.script.card)
        else:
            frame.run_through(state, Foresight(blow))
    state.blow = outer


def hurt(state: Battle, dealer: i64, victim: Piece, amount: i64, nature: i64, cause: str) -> None:
    """The damage is final, and above 0. Without a `cause` the caller writes the log."""
    victim.damage += amount
    if victim.energy_left() <= 0:
        state.is_shaken = True
    if state.is_restless:
        state.is_stale = True
    if cause and state.log is not None:
        state.note(victim.seat, "damage", f"{cause} deals {amount}: {energy_told(victim)}")
    if state.triggers & (events.DEALS_DAMAGE | events.TAKES_DAMAGE):
        if is_creature(dealer):
            fire(state, events.DEALS_DAMAGE, dealer, victim.target, amount, nature)
        agent = dealer if is_creature(dealer) else NOTHING
        fire(state, events.TAKES_DAMAGE, victim.target, agent, amount, nature)


def energy_told(piece: Piece) -> str:
    return f"{piece.card.name} has {max(0, piece.energy_left())} of {piece.value(stats.ENERGY)} energy left"


def healing_due(piece: Piece, amount: i64) -> i64:
    if amount <= 0 or not piece.in_play or piece.has(stats.CANNOT_BE_HEALED):
        return 0
    return min(amount, piece.damage)


def heal(state: Battle, frame: Frame, piece: Piece, amount: i64) -> None:
    amount = healing_due(piece, amount)
    if amount:
        piece.damage -= amount
        state.count_healing(frame.script.card, piece, amount)
        if state.log is not None:
            cause = state.cards[frame.script.card].name
            state.note(piece.seat, "heal", f"{cause} heals {amount}: {energy_told(piece)}")
        fire(state, events.HEALED, piece.target, NOTHING, amount)


def declare_change(state: Battle, operation: i64, amount: i64, heard: Features) -> None:
    """What `state.blow.change(operation, amount)` would do. A setting to 0 must not look like nothing."""
    target = target_of(ATTACK, 0, state.blow.dealer & 1)
    heard.add(features.ATTACK_CHANGE, target, amount if operation == ADD else max(0, amount) + 1, operation)
