"""Prices what words would do, in the position at hand."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.moves import NO_UNIT, seat_of
from simcli.games.champions.model.position import Position
from simcli.games.champions.model.units import Attachment, Unit
from simcli.games.champions.player.danger import is_stopped, peril, threat
from simcli.games.champions.player.prices import LAST_CHAMPION, Prices, is_usable
from simcli.games.champions.player.style import ORDINARY_STRENGTH
from simcli.games.champions.rules import combat, field
from simcli.games.champions.words import features as does
from simcli.kernel.core.pricing import Pricer
from simcli.kernel.core.scripts import NOTHING, Frame, Operation
from simcli.kernel.core.words import COUNTERS

if TYPE_CHECKING:
    from mypy_extensions import i64

THE_GAME: Final = 1 << 44
# For a price that an earlier step has used up.
OUT_OF_REACH: Final = -(1 << 40)
# A keyword's weight is for a unit of ordinary strength, and one with none still gets something of it.
SPARE_STRENGTH: Final = 2


@mypyc_attr(acyclic=True)
class Entry:
    """A feature's total so far. `previous` leads back through those of the same line of thought."""

    def __init__(self) -> None:
        self.kind: i64 = 0
        self.target: i64 = 0
        self.detail: i64 = 0
        self.total: i64 = 0
        self.previous: i64 = 0


class Appraiser(Pricer):
    """A feature is worth its new total less its old one, so splitting a step changes nothing.

    It serves one decision at a time, for the seat to move. `spent` counts up to the last entry that stands.
    """

    def __init__(self, state: Position, prices: Prices) -> None:
        super().__init__(THE_GAME // 2)
        self.state = state
        self.prices = prices
        self.style = prices.style
        # The first `entered` are this decision's, and the others wait to be used again.
        self.entries: list[Entry] = []
        self.entered: i64 = 0
        # The ability being priced; and while a card's passives are, whether it comes or goes, and its turns.
        self.frame: Frame | None = None
        self.sign: i64 = 1
        self.turns: i64 = terms.FOREVER

    def begin(self, state: Position) -> None:
        self.state, self.seat, self.frame = state, state.seat, None
        self.spent = self.entered = 0
        for charge in state.sides[self.seat].charges:
            if charge.seat == self.seat:
                self.recall(charge)

    def recall(self, frame: Frame, asking: Operation[Any] | None = None) -> Frame:
        """Takes account of an ability's steps as far as their choices are made, and returns a frame there."""
        frame = self.frame = frame.copy()
        steps = frame.script.steps
        while frame.step < len(steps):
            operation = steps[frame.step]
            if operation.slot >= len(frame.choices) or (operation.asks_late and operation is asking):
                break
            self._step(
                self.state, frame, operation, NOTHING if operation.slot < 0 else frame.choices[operation.slot]
            )
        return frame

    def delayed(self, worth: int) -> int:
        return max(-LAST_CHAMPION, min(worth, LAST_CHAMPION)) * self.style.delay // 100

    def use(self, frame: Frame) -> i64:
        """An ability, with nothing of it left on the books."""
        spent, self.frame = self.spent, frame
        worth = self.ability(self.state, frame)
        self.spent = spent
        return worth

    def attachment(self, one: Attachment, seat: i64, sign: i64) -> i64:
        """A seat's item, enchantment or curse coming into play (1), or leaving it (-1)."""
        worth = sign * self._to_player(seat, self.prices.tags[seat][one.card.id].in_play)
        self.sign, self.turns = sign, one.last_turn - self.state.turn + 1
        for passive in one.card.standing:
            worth += self.ability(self.state, Frame(passive, seat, one.source, NO_UNIT, one.caster))
        self.sign, self.turns = 1, terms.FOREVER
        for script in one.card.triggered:
            if sign > 0 and script.trigger & (terms.ON_CAST | terms.ON_EQUIP):
                worth += self.ability(self.state, Frame(script, seat, one.source, NO_UNIT, one.caster))
        return worth

    def price(self, kind: int, target: int, amount: int, detail: int) -> int:
        if amount == 0 or kind == does.FAVOUR:
            return 0
        if kind == COUNTERS:
            return amount * self.style.counter
        if does.is_stat(kind):
            return self._added(kind, target, self.sign * amount, min(detail, self.turns))
        if kind == does.DAMAGE or kind == does.HEALING:
            return self._added(does.HEALING, target, amount if kind == does.HEALING else -amount, 0)
        if kind == does.DEATH or kind == does.SACRIFICE or kind == does.DEPARTURE:
            if (
                kind == does.SACRIFICE
                and self._total_of(does.HEALING, target, 0) <= -self.state.unit(target).health_left()
            ):
                return OUT_OF_REACH
            return self._added(does.HEALING, target, -terms.DOOM, 0)
        if kind == does.LAYING or kind == does.REMOVAL:
            return self._moved(kind, target, detail)
        if kind == does.DISCARD and target != self.seat:  # which card it would be is hidden
            return self._added(does.CARDS, target, -amount, 0)
        return self._added(kind, target, amount, detail)

    def _total_of(self, kind: i64, target: i64, detail: i64) -> i64:
        place: i64 = self.spent
        while place:
            entry = self.entries[place - 1]
            if entry.target == target and entry.kind == kind and entry.detail == detail:
                return entry.total
            place = entry.previous
        return 0

    def _enter(self, kind: i64, target: i64, amount: i64, detail: i64) -> i64:
        """Returns the total before it."""
        before = self._total_of(kind, target, detail)
        if self.entered == len(self.entries):
            self.entries.append(Entry())
        entry = self.entries[self.entered]
        entry.kind, entry.target, entry.detail = kind, target, detail
        entry.total, entry.previous = before + amount, self.spent
        self.entered += 1
        self.spent = self.entered
        return before

    def _added(self, kind: i64, target: i64, amount: i64, detail: i64) -> i64:
        before = self._enter(kind, target, amount, detail)
        worth = self._worth(kind, target, before + amount, detail)
        return worth - self._worth(kind, target, before, detail) if before else worth

    def _moved(self, kind: i64, target: i64, detail: i64) -> i64:
        state, frame = self.state, self.frame
        if kind == does.REMOVAL:
            is_gone = self._enter(kind, target, 1, detail) > 0
            return 0 if is_gone else self.attachment(state.sides[target].attached[detail], target, -1)
        assert frame is not None
        card = state.cards[detail]
        last_turn = (
            terms.FOREVER
            if card.kind == terms.ITEM
            else field.lasts_until(state, card, state.unit(frame.agent))
        )
        laid = Attachment(card, state.unit(target).uid, frame.agent, last_turn)
        return self.attachment(laid, frame.seat, 1)

    def _worth(self, kind: i64, target: i64, total: i64, detail: i64) -> i64:
        if total == 0:
            return 0
        if does.CARDS <= kind < keywords.FIRST_KEYWORD:
            return self._to_player(seat_of(target), self._player_benefit(kind, target, total, detail))
        unit = self.state.unit(target)
        if kind == does.HEALING:
            return self._survival(unit, min(total, unit.damage), 0, 0)
        if kind == terms.HEALTH:
            later = self._to_unit(
                unit, self.prices.lasting(kind, max(total, -unit.health_left()), detail - 1)
            )
            return self._survival(unit, total, 0, 0) + later
        if kind == terms.ARMOUR or terms.POINTS_SHIELDED <= kind <= terms.BLOWS_PREVENTED:
            saved = total * self.style.blow // 10 if kind == terms.BLOWS_PREVENTED else total
            now = (
                self._survival(unit, 0, total, 0)
                if kind == terms.ARMOUR
                else self._survival(unit, 0, 0, -saved)
            )
            return now + self._to_unit(unit, self.prices.lasting(kind, total, detail - 1))
        if kind == does.WITHDRAWAL:
            return self._harder_blow(unit, -terms.DOOM)
        if kind == terms.STRENGTH:
            return self._strength(unit, max(total, -unit.strength), detail)
        return self._to_unit(unit, self._unit_benefit(kind, unit, total, detail))

    def _to_player(self, seat: i64, benefit: i64) -> i64:
        return benefit if seat == self.seat else -benefit

    def _to_unit(self, unit: Unit, benefit: i64) -> i64:
        # Compiled code multiplies negative numbers slowly.
        size = abs(benefit) * (self.style.defence if unit.seat == self.seat else self.style.attack) // 100
        return size if (benefit > 0) == (unit.seat == self.seat) else -size

    def _player_benefit(self, kind: i64, seat: i64, total: i64, detail: i64) -> i64:
        side = self.state.sides[seat]
        if kind == does.CARDS:
            # A card beyond the hand's limit is only a wider choice.
            drawn = max(-len(side.hand), min(total, len(side.stack)))
            kept = min(drawn, max(0, self.state.rules.hand_limit + 1 - len(side.hand)))
            return self.style.card * (drawn + 2 * kept) // 3
        if kind == does.ARRIVAL:
            card, room = self.state.cards[detail], 0
            for champion in side.champions:
                room += (
                    (champion.command - champion.command_used) // card.command_cost
                    if card.command_cost
                    else total
                )
            return min(total, max(1, room)) * self.prices.arrival(seat, kind, detail)
        if kind == does.RECOVERY or kind == does.PREFERENCE or kind == does.DISCARD:
            is_useful = is_usable(self.state, side, self.state.cards[detail])
            worth = max(0, self.prices.arrival(seat, does.RECOVERY, detail)) if is_useful else 0
            if kind == does.DISCARD:  # a second of one card may really be another
                return -total * worth - (total - 1) * self.style.card
            # A card that fetches its own copy could do so for ever.
            is_endless = self.frame is not None and detail == self.frame.script.card
            return 0 if is_endless else total * worth
        if kind == does.SPENDING and total > detail:
            return OUT_OF_REACH
        return THE_GAME if kind == does.VICTORY else total * self.prices.flat(kind)

    def _unit_benefit(self, kind: i64, unit: Unit, total: i64, turns: i64) -> i64:
        if kind == does.ACTION_POINTS:
            return self.style.action_point * max(-unit.ap, min(total, unit.most_points() - unit.ap))
        if kind == does.READINESS:
            return self.readiness(unit) if total > 0 else -self.readiness(unit)
        if kind < keywords.FIRST_KEYWORD:
            return self.prices.lasting(kind, total, turns)
        if (unit.keywords & kind != 0) == (total > 0):
            return 0
        state = self.state
        turns = turns - 1 if state.phase > terms.ATTACK else turns
        if kind == keywords.SILENCED:
            tag = self.prices.tags[unit.seat][unit.card.id]
            text = (
                self.prices.over(tag.passive + tag.later + tag.legacy, turns)
                * 100
                // (self.style.permanence + 1)
            )
            return -text if total > 0 else text
        benefit = self.prices.lasting(kind, 1, turns)
        benefit = benefit * (unit.strength + SPARE_STRENGTH) // (ORDINARY_STRENGTH + SPARE_STRENGTH)
        if kind == keywords.INDESTRUCTIBLE or kind == keywords.IMMUNE:
            at_risk = peril(state, self.style, unit, unit.health_left(), threat(state, self.style, unit, 0))
            benefit += (
                self.prices.unit(state.sides[unit.seat], unit)
                * (at_risk - peril(state, self.style, unit, unit.health_left(), 0))
                // 1000
            )
        return benefit if total > 0 else -benefit

    def readiness(self, unit: Unit) -> i64:
        """What being untapped is worth to a unit: an attack, if that is still to come."""
        if self.state.phase > terms.ATTACK:
            return -self.style.rest if unit.fought or unit.damage else 0
        return 0 if unit.keywords & keywords.PACIFIED else self.style.readiness * unit.strength

    def _survival(self, unit: Unit, health: i64, strength: i64, blows: i64) -> i64:
        """Of a unit's chances this turn, if so much were added to its health, its strength and its threat."""
        state, left = self.state, unit.health_left()
        if left + health <= 0 and unit.is_champion and len(state.sides[unit.seat].champions) == 1:
            return self._to_player(unit.seat, -THE_GAME)
        coming = threat(state, self.style, unit, 0)
        before = peril(state, self.style, unit, left, coming)
        after = peril(
            state,
            self.style,
            unit,
            left + health,
            blows + (threat(state, self.style, unit, strength) if strength else coming),
        )
        if before == after:
            return 0
        worth = self.prices.unit(state.sides[unit.seat], unit)
        if state.phase <= terms.FINISHING and state.rules.has_pursuit:
            worth += self.style.tempo
        change = worth * abs(before - after) // 1000
        return self._to_unit(unit, change if before > after else -change)

    def _strength(self, unit: Unit, amount: i64, turns: i64) -> i64:
        state, style = self.state, self.style
        # A champion's strength blunts every blow of the enemy's army.
        benefit = self.prices.over(style.champion_strength if unit.is_champion else style.strength, turns - 1)
        if state.phase <= terms.ATTACK and combat.can_attack(unit):
            benefit += style.strength
        return (
            self._survival(unit, 0, amount, 0)
            + self._to_unit(unit, amount * benefit)
            + self._harder_blow(unit, amount)
        )

    def _harder_blow(self, unit: Unit, amount: i64) -> i64:
        """Of so much more strength in the attack that it has declared."""
        state, target = self.state, self.state.unit(unit.target)
        if state.phase >= terms.DAMAGE or not target.alive or is_stopped(state, unit):
            return 0
        bonus = state.rules.attack_bonus
        after = 0 if amount == -terms.DOOM else combat.blow(unit, target, bonus + amount)
        return self._survival(target, 0, 0, after - combat.blow(unit, target, bonus))
