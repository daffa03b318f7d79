"""The actions that act on a unit once."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.champions import field
from simcli.games.champions.actions import CHAMPION, SERVANT
from simcli.games.champions.conditions import Reader
from simcli.games.champions.effects import UnitEffect, hurt, tell
from simcli.games.champions.keywords import INDESTRUCTIBLE
from simcli.games.champions.state import DOOM, Board, Unit, Use
from simcli.games.champions.triggers import ON_SACRIFICE
from simcli.games.champions.valuation import AN_ACTION_POINT, Judge
from simcli.kernel.abilities import Phrase
from simcli.kernel.vocabulary import Word


class Damage(UnitEffect):
    word: ClassVar[Word] = Word(
        "damage {amount} to {selector}",
        "Deals that damage, whatever the unit's strength.",
        "on cast: damage 3 to chosen enemy unit",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.is_answer = self.leans <= 0

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        dealt = 0 if unit.keywords & INDESTRUCTIBLE else max(0, amount)
        hurt(state, use, unit, dealt)
        if state.log is not None:
            tell(state, use, unit, f"takes {dealt} damage, leaving {max(0, unit.health - unit.damage)}")

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        if amount <= 0 or unit.keywords & INDESTRUCTIBLE:
            return 0
        return judge.health_change(unit, -amount, unit.keeps_wounds)

    def benefit(self) -> int:
        return -16 * min(self.amount.typical(), 12)


class Destroy(UnitEffect):
    word: ClassVar[Word] = Word(
        "destroy {selector}",
        "Kills it, unless it is Indestructible.",
        "on cast: destroy chosen enemy servant",
    )

    def spares(self, unit: Unit) -> bool:
        return unit.keywords & INDESTRUCTIBLE != 0

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        if not self.spares(unit):
            hurt(state, use, unit, DOOM)
        if state.log is not None:
            tell(state, use, unit, "is Indestructible" if self.spares(unit) else "is destroyed")

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        return 0 if self.spares(unit) else judge.loss(unit)

    def benefit(self) -> int:
        return -90 if self.selection.kinds == SERVANT else -300


class Annihilate(Destroy):
    word: ClassVar[Word] = Word(
        "annihilate {selector}",
        "Kills it, even if it is Indestructible.",
        "on cast: annihilate chosen enemy servant",
    )

    def spares(self, unit: Unit) -> bool:
        return False


class Sacrifice(UnitEffect):
    word: ClassVar[Word] = Word(
        "sacrifice {selector}",
        "Kills an ally, even an Indestructible one. Without one, nothing on this line happens.",
        "on cast: sacrifice chosen allied servant, draw 3",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.is_price = True
        # Sacrifices like this one before it on its line, each of which takes a different unit.
        self.earlier = 0

    def units_on_offer(self, state: Board, use: Use) -> list[Unit]:
        units = self.selection.candidates(state, use)
        return [unit for unit in units if unit.uid not in use.choices] if self.earlier else units

    def is_ready(self, state: Board, use: Use) -> bool:
        if self.earlier:
            return len(self.selection.candidates(state, use)) > self.earlier
        return self.selection.has_candidate(state, use)

    def can_happen(self, state: Board, use: Use, choice: int) -> bool:
        """The earlier ones may have been paid by now."""
        return state.unit(choice).alive if self.chooses else self.selection.has_candidate(state, use)

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        hurt(state, use, unit, DOOM)
        if state.log is not None:
            tell(state, use, unit, "is sacrificed")
        field.fire_side(state, state.sides[use.seat], ON_SACRIFICE, unit.uid)

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        rewarded = judge.state.sides[judge.seat].triggers & ON_SACRIFICE
        return judge.loss(unit) + (15 if rewarded else 0)

    def benefit(self) -> int:
        return -50 if self.selection.kinds == SERVANT or self.selection.pronoun else -300


class Heal(UnitEffect):
    word: ClassVar[Word] = Word(
        "heal {selector} [by {amount}]",
        "Removes that much damage, or all of it.",
        "on cast: heal chosen allied unit by 4",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.amount = reader.amount(phrase.amount("amount", DOOM))
        self.is_answer = True

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        healed = max(0, min(amount, unit.damage))
        unit.damage -= healed
        if healed and state.log is not None:
            tell(state, use, unit, f"heals {healed}, to {unit.health - unit.damage}")

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        healed = min(amount, unit.damage)
        if healed <= 0:
            return 0
        return judge.health_change(unit, healed, not unit.tapped or unit.keeps_wounds)

    def benefit(self) -> int:
        return 3 * min(self.amount.typical(), 6)


class Tap(UnitEffect):
    word: ClassVar[Word] = Word(
        "tap {selector}", "Taps it. An attack already declared goes on.", "on cast: tap chosen enemy servant"
    )

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        unit.tapped = True
        if state.log is not None:
            tell(state, use, unit, "is tapped")

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        return 0 if unit.tapped else judge.signed(unit, -judge.readiness(unit))

    def benefit(self) -> int:
        return -30


class Untap(UnitEffect):
    word: ClassVar[Word] = Word(
        "untap {selector}",
        "Untaps it. An attack already declared goes on.",
        "on kill: untap chosen allied champion",
    )

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        unit.tapped = False
        if state.log is not None:
            tell(state, use, unit, "is untapped")

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        return judge.signed(unit, judge.readiness(unit)) if unit.tapped else 0

    def benefit(self) -> int:
        return 8


class Restore(UnitEffect):
    word: ClassVar[Word] = Word(
        "restore {amount} action points|point to {selector}",
        "A champion regains them, up to its printed number.",
        "on kill: restore 1 action point to allied champions",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader, CHAMPION)

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        gained = max(0, min(amount, unit.card.action_points - unit.ap))
        unit.ap += gained
        if gained and state.log is not None:
            tell(state, use, unit, f"regains {gained} AP, to {unit.ap}")

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        return judge.signed(unit, AN_ACTION_POINT * max(0, min(amount, unit.card.action_points - unit.ap)))

    def benefit(self) -> int:
        return AN_ACTION_POINT * min(self.amount.typical(), 3)


class Drain(UnitEffect):
    word: ClassVar[Word] = Word(
        "drain {amount} action points|point from {selector}",
        "A champion loses them, down to none.",
        "on cast: drain 2 action points from enemy champions",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader, CHAMPION)

    def affect(self, state: Board, use: Use, unit: Unit, amount: int) -> None:
        lost = max(0, min(amount, unit.ap))
        unit.ap -= lost
        if lost and state.log is not None:
            tell(state, use, unit, f"loses {lost} AP, to {unit.ap}")

    def worth(self, judge: Judge, unit: Unit, amount: int) -> int:
        return judge.signed(unit, -AN_ACTION_POINT * max(0, min(amount, unit.ap)))

    def benefit(self) -> int:
        return -AN_ACTION_POINT * min(self.amount.typical(), 3)
