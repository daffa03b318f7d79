"""Short cuts through the plays: which cannot matter at a moment, and which targets are not worth weighing."""

from __future__ import annotations

from typing import Any, Final

from simcli.games.chaotic.model import events, features, stats
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Camp
from simcli.games.chaotic.model.powers import Power
from simcli.games.chaotic.model.targets import CREATURE, GEAR, target_of
from simcli.games.chaotic.rules.full.plays import Finder
from simcli.games.chaotic.words.aiming import Aimed, Pointing
from simcli.games.chaotic.words.changes import Alter, Give, SetStat, Silence
from simcli.games.chaotic.words.damage import Damage, Heal, SetAttack
from simcli.games.chaotic.words.field import AddCounters, Destination, Destroy, Negate
from simcli.games.chaotic.words.piles import PutBack, Sift
from simcli.kernel.core.control import Control
from simcli.kernel.core.scripts import NO_CHOICES, Frame, Operation

# What a play is for.
HARM: Final = 1
HELP: Final = 2
TRAINING: Final = 4
NEGATION: Final = 8
GROWTH: Final = 16
ANYTHING: Final = 31


def purpose_of(kind: int, detail: int) -> int:
    """Of a feature."""
    if kind == features.DAMAGE or kind == features.REMOVAL:
        return HARM
    if kind == features.HEALING:
        return HELP
    if kind == features.ATTACK_CHANGE or (kind == features.STAT and detail == stats.ENERGY):
        return HARM | HELP
    if kind == features.STAT or kind == features.HIVE:
        return TRAINING
    if kind == features.NEGATION or kind == features.REPETITION:
        return NEGATION | HELP
    if kind == features.GEAR_LOSS or kind == features.GEAR_FLIP or kind == features.INFECTION:
        return TRAINING | GROWTH
    return GROWTH


def possible_purposes(power: Power) -> int:
    """All that its features could have. Leaving the others unweighed then changes no choice."""
    purposes = 0
    for step in power.steps:
        if isinstance(step, Damage):
            purposes |= HARM
        elif isinstance(step, Heal):
            purposes |= HELP
        elif isinstance(step, SetAttack):
            purposes |= HARM | HELP
        elif isinstance(step, Negate):
            purposes |= NEGATION | HELP
        elif isinstance(step, Destroy):
            purposes |= TRAINING | GROWTH if step.targets.kind == GEAR else HARM | TRAINING | GROWTH
        elif isinstance(step, Alter):
            purposes |= GROWTH if isinstance(step, Silence) else 0
            purposes |= TRAINING | (HARM | HELP if stats.ENERGY in step.stats else 0)
        elif isinstance(step, (AddCounters, Sift, PutBack, Pointing, Destination)):
            purposes |= GROWTH
        elif not isinstance(step, Control):
            return ANYTHING
    return purposes


class Shopper(Finder):
    """Finds only the plays that could serve one of `purposes`, and one payer for each mugic."""

    def __init__(self, plays: int) -> None:
        super().__init__(False)
        self.purposes = 0
        # By a play's number, as each is first met.
        self.possible = [-1] * plays

    def is_wanted(self, power: Power) -> bool:
        if self.possible[power.number] < 0:
            self.possible[power.number] = possible_purposes(power)
        return self.possible[power.number] & self.purposes != 0

    def cast(self, state: Course, camp: Camp, mugic: Power) -> bool:
        """The fighter's counters are the likeliest to be lost, and then those of the first placed."""
        before, cost = len(self.found), state.cards[mugic.card].cost
        if state.in_combat and state.fighter(camp.seat).is_engaged:
            self.offer(state, state.fighter(camp.seat), mugic)
        for piece in camp.army:
            if len(self.found) > before:
                break
            if (piece.counters >= cost or piece.riders) and not piece.is_engaged:
                self.offer(state, piece, mugic)
        return False


def shortlist(state: Course, frame: Frame, step: Operation[Any], signs: list[int]) -> list[int]:
    """In a combat, what ends with the turn is for a fighter. Empty if any target may be best."""
    if not state.in_combat or not frame.script.trigger & (events.CAST | events.ACTIVATE):
        return NO_CHOICES
    if not isinstance(step, Aimed) or step.is_price or step.asks_opponent or not step.targets.is_targeted:
        return NO_CHOICES
    kind = step.targets.kind
    if isinstance(step, Heal):
        sign = 1
    elif isinstance(step, Damage) or (isinstance(step, Destroy) and kind == GEAR):
        sign = -1
    elif isinstance(step, Alter) and kind == CREATURE:
        sign = _sign(state, frame, step, signs)
    else:
        return NO_CHOICES
    found: list[int] = []
    for is_own in (True, False):
        if sign == 0 or step.is_followed or (sign > 0) == is_own:
            piece = state.fighter(frame.seat if is_own else 1 - frame.seat)
            target = target_of(kind, piece.index, piece.seat)
            is_there = piece.is_engaged and (kind == CREATURE or piece.is_equipped())
            if is_there and step.targets.matches(state, frame, target):
                found.append(target)
    return found


def _sign(state: Course, frame: Frame, step: Alter, signs: list[int]) -> int:
    """Above 0 if it is plainly good for its target, and below if plainly bad."""
    if isinstance(step, SetStat) or not step.stats:
        return 0
    size = step.signed_size(state, frame) if isinstance(step, Give) else step.scale
    return size * signs[step.stats[0]]
