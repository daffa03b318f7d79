"""A position as the heuristic sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.board import capped, shifted_severity
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.fighter import Fighter
from simcli.games.deus_impetus.styles import Style
from simcli.games.deus_impetus.terms import (
    ACTIVATE,
    ATTACK,
    CONDITION,
    MORTAL,
    ON_PLAY,
    PASSIVE,
    WIN_WORTH,
    WOUND_WORTH,
)
from simcli.games.deus_impetus.valuation import Appraisal

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel

LIFE_A_ROUND: Final = 4
MOST_ROUNDS: Final = 4
# What an attack that would end the duel is worth besides, if it lands.
FINISH_WORTH: Final = 600


class Sight:
    """What one seat sees, and what it makes of that. Effects are weighed against it."""

    __slots__ = (
        "state", "me", "foe", "own", "rival", "style", "attacking", "attack", "idle", "danger",
        "wound_price", "moving_gain", "relieving",
    )  # fmt: skip

    # Set for each decision.
    state: Duel
    me: Fighter
    foe: Fighter

    def __init__(self, own: Appraisal, style: Style) -> None:
        self.own = own
        self.rival = own.rival()
        self.style = style
        self.attacking = False
        self.attack: Definition | None = None  # the one that it plans to play, or the worst that is coming
        self.idle = False  # it is about to end its assault
        self.danger = 0  # the wounds that are about to land on it
        self.wound_price: int = WOUND_WORTH
        self.moving_gain = 0
        self.relieving = False

    def look(self, state: Duel) -> None:
        self.state = state
        self.me = state.fighters[state.seat]
        self.foe = state.fighters[1 - state.seat]
        self.attacking = self.me is state.attacker

    def rounds_left(self) -> int:
        return max(1, min(MOST_ROUNDS, min(self.me.life(), self.foe.life()) // LIFE_A_ROUND))

    def landing_chance(self, attack: Definition) -> int:
        foe = self.foe
        if not foe.hand or foe.fatigue < self.own.answer_cost[attack.id]:
            return 100
        return 100 - self.own.stopped[attack.id]

    def wounds_from(self, attack: Definition, steps: int) -> int:
        numbers = self.me.numbers
        severity = shifted_severity(self.foe, numbers[attack.severity_cell] + steps, attack.damage, True)
        if severity < 0 or severity > MORTAL:
            severity = capped(severity)
        hits = numbers[attack.hits_cell]
        return severity * hits if hits > 1 else severity

    def deepening(self, steps: int) -> int:
        """The gain of this many steps on the planned attack."""
        attack = self.attack
        if attack is None:
            return 0
        before, after = self.wounds_from(attack, 0), self.wounds_from(attack, steps)
        finish = FINISH_WORTH if before < self.foe.life() <= after else 0
        return (WOUND_WORTH * (after - before) + finish) * self.landing_chance(attack) // 100

    def has_second_attack(self) -> bool:
        me = self.me
        reach, distance = me.kit.reach, self.state.distance
        costs = sorted(
            [me.cost_of(card) for card in me.hand if card.type == ATTACK and reach[card.id] & distance]
        )
        return len(costs) > 1 and costs[0] + costs[1] <= me.fatigue

    def gain_on(self, card: Definition, triggers: int) -> int:
        gain = 0
        for rule in card.rules:
            if rule.trigger & triggers and (
                rule.condition is None or rule.condition.holds(self.state, self.me)
            ):
                for effect in rule.effects:
                    gain += effect.gain(self)
        return gain

    def steps_on_play(self, card: Definition) -> int:
        steps = 0
        for rule in card.rules:
            if rule.trigger == ON_PLAY and rule.applies(self.state, self.me):
                for effect in rule.effects:
                    steps += effect.steps(self.state, self.me)
        return steps

    def relief(self, card: Definition) -> int:
        """The gain of being rid of one of its own cards in play."""
        burden = -self.own.in_play[card.id]
        if card.type != CONDITION:
            return burden * self.rounds_left()
        if card.deals_wounds and not self.relieving:
            # A condition that also cures would otherwise be weighed within itself, without end.
            self.relieving = True
            is_fatal = self.gain_on(card, ~(PASSIVE | ACTIVATE)) < -WIN_WORTH
            self.relieving = False
            if is_fatal:
                return WIN_WORTH // 2
        return burden * self.style.shedding // 100
