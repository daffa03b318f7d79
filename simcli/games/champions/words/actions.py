"""The actions that act on a unit once."""

from __future__ import annotations

from typing import ClassVar, cast

from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Deed
from simcli.games.champions.model.keywords import (
    ALTERED,
    BENDS_DAMAGE,
    INCURABLE,
    INDESTRUCTIBLE,
    SAPPED,
    UNDESTROYED,
    UNSACRIFICED,
)
from simcli.games.champions.model.moves import NO_UNIT, holder_of
from simcli.games.champions.model.position import Position
from simcli.games.champions.model.units import Unit
from simcli.games.champions.rules import events, narration, prevention
from simcli.games.champions.words import features as does
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.selectors import Targets, user_of
from simcli.games.champions.words.standing import DEAD, Standing
from simcli.kernel.abilities import AbilityError, Phrase
from simcli.kernel.core.actions import Action, Targeted
from simcli.kernel.core.control import MOST_REPEATS
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word


class OnUnits(Targeted[Position]):
    """A word that does so much of one kind of `feature` to each of its units."""

    feature: ClassVar[int] = 0

    def __init__(
        self, phrase: Phrase, reader: GameReader, usual: int = 1, for_champions: bool = False
    ) -> None:
        super().__init__(phrase, reader, usual)
        if for_champions:
            self.selection = reader.selection(phrase.selector(), terms.CHAMPION)

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return cast(Targets, self.selection).has_any(state, frame)

    def extent(self, unit: Unit, amount: int) -> int:
        """How much of the amount would really happen."""
        return amount

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        raise NotImplementedError

    def account(self, unit: Unit, extent: int) -> str:
        """What has just happened to the unit, for a replay."""
        return ""

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        unit = state.unit(target)
        extent = self.extent(unit, amount)
        self.befall(state, frame, unit, extent)
        if state.log is not None and (account := self.account(unit, extent)):
            narration.tell(state, frame, f"{narration.label(unit)} {account}")

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        features.add(self.feature, target, self.extent(state.unit(target), amount))


def hurt(state: Position, frame: Frame, unit: Unit, amount: int) -> None:
    state.sides[unit.seat].is_shaken = True
    unit.damage += amount
    if unit.seat == frame.seat:
        unit.hurt_by, unit.killer = terms.BY_OWN_SIDE, NO_UNIT
    else:
        unit.killer = user_of(state, frame).uid
        unit.hurt_by = (
            terms.BY_MAGIC if state.cards[frame.script.card].kind & terms.MAGIC else terms.BY_ABILITY
        )


class Damage(OnUnits):
    word: ClassVar[Word] = Word(
        "damage {amount} to {selector}",
        "Deals that damage, whatever the unit's strength.",
        "on cast: damage 3 to chosen enemy unit",
        can_be_cost=True,
    )

    def dealt(self, state: Position, frame: Frame, unit: Unit, amount: int) -> int:
        """Before any of it is prevented."""
        dealer, means = user_of(state, frame), frame.script.card
        if not (dealer.keywords | unit.keywords) & BENDS_DAMAGE:
            return max(0, amount)
        if unit.keywords & INDESTRUCTIBLE:
            return 0
        return prevention.altered(amount, means, dealer, unit, state.cards[means].kind & terms.MAGIC != 0)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        aimed = state.unit(target)
        dealt, unit = self.dealt(state, frame, aimed, amount), prevention.stand_in(state, aimed)
        if unit is not aimed:
            dealt = prevention.passed_on(state, dealt, aimed, unit)
        dealt = prevention.absorb(state, unit, dealt)
        hurt(state, frame, unit, dealt)
        if state.log is not None:
            left = max(0, unit.health_left())
            narration.tell(state, frame, f"{narration.label(unit)} takes {dealt} damage, leaving {left}")
        if dealt:
            dealer = user_of(state, frame)
            if dealer.alive and not state.cards[frame.script.card].kind & terms.MAGIC:
                events.fire(state, dealer, terms.ON_DEALING, unit.uid, dealt)
            events.fire_damage(state, dealer, unit, dealt)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        aimed = state.unit(target)
        unit = prevention.stand_in(state, aimed)
        dealt = prevention.unprevented(unit, self.dealt(state, frame, aimed, amount))
        features.add(does.DAMAGE, unit.uid, min(dealt, unit.health_left()))


class Target(OnUnits):
    word: ClassVar[Word] = Word(
        "target|pick {selector}",
        "Does nothing but make that unit it.",
        "on cast: target chosen enemy servant, if it is tapped: destroy it, otherwise tap it",
    )

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        pass

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        pass


class Destroy(OnUnits):
    word: ClassVar[Word] = Word(
        "destroy {selector}",
        "Kills it, unless it is Indestructible.",
        "on cast: destroy chosen enemy servant",
    )
    feature: ClassVar[int] = does.DEATH

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.means = reader.card.id

    def extent(self, unit: Unit, amount: int) -> int:
        return 0 if unit.keywords & INDESTRUCTIBLE or unit.has(UNDESTROYED, self.means, None) else 1

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        if extent:
            hurt(state, frame, unit, terms.DOOM)

    def account(self, unit: Unit, extent: int) -> str:
        return "is destroyed" if extent else "cannot be destroyed"

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if phrase.selector().pick != "all" or phrase.selector().noun == "it":
            standing.it = DEAD


class Annihilate(Destroy):
    word: ClassVar[Word] = Word(
        "annihilate {selector}",
        "Kills it, even if it is Indestructible.",
        "on cast: annihilate chosen enemy servant",
    )

    def extent(self, unit: Unit, amount: int) -> int:
        return 1


def sacrifice(state: Position, unit: Unit) -> None:
    side = state.sides[unit.seat]
    unit.damage += terms.DOOM
    unit.hurt_by, unit.killer = terms.BY_OWN_SIDE, NO_UNIT
    unit.is_sacrificed = side.is_shaken = True
    events.fire_side(state, side, terms.ON_SACRIFICE, unit.uid)


class Sacrifice(Annihilate):
    word: ClassVar[Word] = Word(
        "sacrifice {selector}",
        "Kills an ally, even an Indestructible one. Without one, nothing on this line happens.",
        "on cast: sacrifice chosen allied servant, draw 3",
        can_be_cost=True,
    )
    feature: ClassVar[int] = does.SACRIFICE

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_price = True
        self.selection = reader.selection(phrase.selector(), shunned=UNSACRIFICED)
        picking = [one for one in reader.earlier if "selector" in one.slots and one.selector().pick != "all"]
        arrives = any(one.word in ("summon", "resurrect") for one in reader.earlier)
        self.follows_pick = phrase.selector().noun == "it" and (arrives or len(picking) > 0)
        # Sacrifices like this one before it on its line, each of which takes a different unit.
        chosen = [one for one in picking if one.word == phrase.word and one.selector().pick == "chosen"]
        self.earlier = len(chosen) if self.chooses else picking.count(phrase)

    def options(self, state: Position, frame: Frame) -> list[int]:
        found = self.selection.candidates(state, frame)
        for slot, choice in enumerate(frame.choices):
            if self.earlier and choice in found and isinstance(frame.script.choosers[slot], Targeted):
                found.remove(choice)
        return found

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return len(self.selection.candidates(state, frame)) > self.earlier

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        """The earlier ones may have been paid by now."""
        return state.unit(choice).alive if self.chooses else len(self.selection.candidates(state, frame)) > 0

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        sacrifice(state, unit)

    def account(self, unit: Unit, extent: int) -> str:
        return "is sacrificed"

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        is_own = standing.card_type != "curse"
        pronouns = {
            "self": True,
            "caster": True,
            "it": standing.it_is_ally,
            "bearer": is_own,
            "commander": is_own,
        }
        if not pronouns.get(phrase.selector().noun, phrase.selector().side == "allied"):
            raise AbilityError("only an ally can be sacrificed: say 'allied'", "sacrifice")
        Destroy.check(phrase, standing)


class OpponentSacrifices(Action[Position]):
    word: ClassVar[Word] = Word(
        "opponent sacrifices [a] [{number}] servant|servants",
        "The opponent chooses them, as this resolves.",
        "on cast: opponent sacrifices a servant",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.chooses = self.asks_late = self.asks_opponent = reader.crosses = True
        self.number = min(phrase.number("number", 1), MOST_REPEATS)
        if self.number > 1:
            self.sequel = OpponentSacrifices(Phrase(phrase.word, {"number": self.number - 1}), reader)

    def options(self, state: Position, frame: Frame) -> list[int]:
        units = state.sides[1 - frame.seat].field if self.number else []
        return [unit.uid for unit in units if not (unit.is_champion or unit.keywords & UNSACRIFICED)]

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return narration.label(state.unit(option))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if choice != NO_UNIT:
            sacrifice(state, state.unit(choice))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.DEATH, choice, int(choice != NO_UNIT))


class Heal(OnUnits):
    word: ClassVar[Word] = Word(
        "heal {selector} [by {amount}]",
        "Removes that much damage, or all of it.",
        "on cast: heal chosen allied unit by 4",
    )
    feature: ClassVar[int] = does.HEALING

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.DOOM)

    def signed_size(self, state: Position, frame: Frame) -> int:
        amount, healer = super().signed_size(state, frame), user_of(state, frame)
        if amount > 0 and healer.keywords & ALTERED:
            return amount + healer.toward(terms.HEALING_DONE, frame.script.card, None)
        return amount

    def extent(self, unit: Unit, amount: int) -> int:
        return 0 if unit.keywords & INCURABLE else max(0, min(amount, unit.damage))

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        unit.damage -= extent
        if extent:
            events.fire_both(state, terms.ON_HEALING_OF, unit.uid, extent)

    def account(self, unit: Unit, extent: int) -> str:
        return f"heals {extent}, to {unit.health_left()}" if extent else ""


class Tap(OnUnits):
    word: ClassVar[Word] = Word(
        "tap {selector}",
        "Taps it. An attack already declared goes on. As a cost, it needs untapped allies.",
        "on cast: tap chosen enemy servant",
        can_be_cost=True,
    )
    feature: ClassVar[int] = does.READINESS

    def options(self, state: Position, frame: Frame) -> list[int]:
        found = self.selection.candidates(state, frame)
        if not self.is_price:
            return found
        # A card that uses an ability is tapped by that.
        script = frame.script
        user = holder_of(frame.source) if isinstance(script, Deed) and script.taps else 0
        return [uid for uid in found if uid != user and not state.unit(uid).tapped]

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        if not self.is_price:
            return state.unit(choice).alive
        ready, wanted = (
            self.options(state, frame),
            [choice] if self.chooses else self.selection.certain(state, frame),
        )
        return len(wanted) > 0 and all(uid in ready for uid in wanted)

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return len(self.options(state, frame)) > 0 if self.chooses else self.can_happen(state, frame, 0)

    def extent(self, unit: Unit, amount: int) -> int:
        return 0 if unit.tapped else -1

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        unit.tapped ^= extent != 0

    def account(self, unit: Unit, extent: int) -> str:
        return "is tapped" if unit.tapped else "is untapped"


class Untap(Tap):
    word: ClassVar[Word] = Word(
        "untap {selector}",
        "Untaps it. An attack already declared goes on.",
        "on kill: untap chosen allied champion",
    )

    def extent(self, unit: Unit, amount: int) -> int:
        return int(unit.tapped)


class Withdraw(OnUnits):
    word: ClassVar[Word] = Word(
        "withdraw {selector}",
        "Calls off its declared attack. It stays tapped, and cannot turn to block or pursue.",
        "on cast: withdraw chosen enemy attacking servant",
    )
    feature: ClassVar[int] = does.WITHDRAWAL

    def extent(self, unit: Unit, amount: int) -> int:
        return int(unit.target != NO_UNIT)

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        if extent:
            unit.target, unit.fought = NO_UNIT, False

    def account(self, unit: Unit, extent: int) -> str:
        return "leaves the battle" if extent else ""


class Restore(OnUnits):
    word: ClassVar[Word] = Word(
        "restore {amount} action points|point to {selector}",
        "A champion regains them, up to its maximum.",
        "on kill: restore 1 action point to allied champions",
    )
    feature: ClassVar[int] = does.ACTION_POINTS

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, for_champions=True)

    def extent(self, unit: Unit, amount: int) -> int:
        return 0 if unit.keywords & SAPPED else max(0, min(amount, unit.most_points() - unit.ap))

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        unit.ap += extent

    def account(self, unit: Unit, extent: int) -> str:
        return f"{'regains' if extent > 0 else 'loses'} {abs(extent)} AP, to {unit.ap}" if extent else ""

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.need_champion(phrase)


class Drain(Restore):
    word: ClassVar[Word] = Word(
        "drain {amount} action points|point from {selector}",
        "A champion loses them, down to none.",
        "on cast: drain 2 action points from enemy champions",
    )

    def extent(self, unit: Unit, amount: int) -> int:
        return -max(0, min(amount, unit.ap))
