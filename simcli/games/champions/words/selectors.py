"""Which units an ability means."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar, Final

from simcli.games.champions.declarations.cards import IN_PLAY
from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Reach
from simcli.games.champions.model.keywords import ALTERED, WARDED
from simcli.games.champions.model.moves import NO_UNIT, holder_of, seat_of
from simcli.games.champions.model.position import Position
from simcli.games.champions.model.terms import CHAMPION, CURSE, DOOM, ITEM, SERVANT
from simcli.games.champions.model.units import Unit
from simcli.games.champions.rules import combat
from simcli.games.champions.rules.narration import label, source_of
from simcli.kernel.abilities import Selector
from simcli.kernel.core.expressions import Condition
from simcli.kernel.core.scripts import Frame
from simcli.kernel.core.selection import CHOSEN
from simcli.kernel.rng import Rng
from simcli.kernel.vocabulary import Word

if TYPE_CHECKING:
    from mypy_extensions import i64

NO_PRONOUN: Final = 0
ME: Final = 1
CASTER: Final = 2
COMMANDER: Final = 3
IT: Final = 4
# An item, enchantment or curse itself, which only counters can be put on.
THIS: Final = 5
ITS_COMMANDER: Final = 6
_PRONOUNS: Final = {
    "self": ME,
    "bearer": ME,
    "caster": CASTER,
    "commander": COMMANDER,
    "it": IT,
    "this": THIS,
    "its commander": ITS_COMMANDER,
}
KINDS_OF_NOUNS: Final = {"champion": CHAMPION, "servant": SERVANT}

# These change with the phase alone, which only an intricate match looks out for.
FLEETING: Final[tuple[str, ...]] = ("defending", "pursuing")
BOUNDED_STATS: Final[tuple[str, ...]] = ("strength", "health", "command cost")

# fmt: off
PICKS: Final[tuple[Word, ...]] = (
    Word("strongest", "The one with the most strength; of equals, allies and then the oldest first.",
         "on cast: damage 2 to strongest enemy servant"),
    Word("weakest", "The one with the least health left; of equals, allies and then the oldest first.",
         "on cast: damage 2 to weakest enemy servant"),
)
NOUNS: Final[tuple[Word, ...]] = (
    Word("champion|champions", "A champion on the Clash ground.", "on cast: heal allied champions by 2"),
    Word("servant|servants", "A servant on the Clash ground.", "on cast: damage 1 to enemy servants"),
    Word("unit|units", "A champion or a servant.", "on cast: damage 2 to chosen enemy unit"),
)
PRONOUNS: Final[tuple[Word, ...]] = (
    Word("self", "This champion or servant.", "on kill: give self +1 strength", ("champion", "servant")),
    Word("bearer", "The unit that the card is on. Magic that says this is cast on one chosen unit.",
         "passive: give bearer +2 strength", ("item", "enchantment", "curse")),
    Word("caster", "The champion that cast this magic.", "on cast: heal caster by 2",
         ("spell", "enchantment", "curse")),
    Word("commander", "The champion that commands this servant or bearer; a champion is its own.",
         "passive: give commander +1 health", ("servant", "item", "enchantment", "curse")),
    Word("this [card]", "This card, as the place of its counters.",
         'on turn start: put 1 "fuse" counter on this', IN_PLAY),
    Word("it", "The last single unit that the ability picked, or else the one that its trigger names.",
         "on cast: heal chosen allied unit, untap it"),
    Word("its commander|champion", "The champion that commands it, or commanded it.",
         "on kill: damage 1 to its commander"),
)
# fmt: on


def carries(state: Position, unit: Unit, owner: i64, kind: i64) -> bool:
    return any(one.bearer == unit.uid and one.card.kind == kind for one in state.sides[owner].attached)


def is_warded(state: Position, frame: Frame, unit: Unit) -> bool:
    return unit.keywords & (WARDED | ALTERED) != 0 and unit.has(
        WARDED, frame.script.card, user_of(state, frame)
    )


def user_of(state: Position, frame: Frame) -> Unit:
    """The unit behind an ability: magic's caster, or else the card itself or its bearer."""
    is_magic = state.cards[frame.script.card].kind & terms.MAGIC != 0
    return state.unit(frame.agent if is_magic else holder_of(frame.source))


class Adjective:
    kind: ClassVar[str] = "adjectives"
    # True if it changes only when cards enter or leave play.
    is_steady: ClassVar[bool] = False

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        raise NotImplementedError


class Trait(Adjective):
    """One that asks only about the unit itself."""

    def suits(self, unit: Unit) -> bool:
        raise NotImplementedError

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return self.suits(unit)


class Tapped(Trait):
    word: ClassVar[Word] = Word("tapped", "Tapped.", "on cast: untap chosen allied tapped unit")

    def suits(self, unit: Unit) -> bool:
        return unit.tapped


class Untapped(Trait):
    word: ClassVar[Word] = Word("untapped", "Not tapped.", "on cast: tap chosen enemy untapped servant")

    def suits(self, unit: Unit) -> bool:
        return not unit.tapped


class Wounded(Trait):
    word: ClassVar[Word] = Word("wounded", "Has damage.", "on cast: destroy chosen enemy wounded servant")

    def suits(self, unit: Unit) -> bool:
        return unit.damage > 0 and unit.damage != DOOM  # being destroyed is no wound


class Attacking(Trait):
    word: ClassVar[Word] = Word(
        "attacking",
        "Shown as an attacker this turn, and did not turn to block.",
        "on cast: damage 2 to enemy attacking servants",
    )

    def suits(self, unit: Unit) -> bool:
        return unit.target != NO_UNIT


class Blocking(Trait):
    word: ClassVar[Word] = Word(
        "blocking", "Shown as a blocker this turn.", "passive: give allied blocking servants +1 strength"
    )

    def suits(self, unit: Unit) -> bool:
        return unit.blocks != NO_UNIT


class Equipped(Adjective):
    word: ClassVar[Word] = Word(
        "equipped", "Carries an item.", "passive: give allied equipped units +1 health"
    )
    is_steady: ClassVar[bool] = True

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return carries(state, unit, unit.seat, ITEM)


class Cursed(Adjective):
    word: ClassVar[Word] = Word("cursed", "Bears a curse.", "on cast: damage 3 to enemy cursed units")
    is_steady: ClassVar[bool] = True

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return carries(state, unit, 1 - unit.seat, CURSE)


class Commanded(Adjective):
    word: ClassVar[Word] = Word(
        "commanded",
        "A servant of this champion, bearer or caster, or of this servant's commander.",
        "passive: give allied commanded servants +1 health",
    )
    is_steady: ClassVar[bool] = True

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return not unit.is_champion and unit.commander == (
            state.unit(holder_of(frame.source)).commander or frame.agent
        )


class Token(Trait):
    word: ClassVar[Word] = Word(
        "summoned", "Came by summon.", "passive: give allied summoned servants +1 strength"
    )
    is_steady: ClassVar[bool] = True

    def suits(self, unit: Unit) -> bool:
        return unit.is_token


class Remaining(Adjective):
    word: ClassVar[Word] = Word(
        "remaining", "Not it.", "on cast: damage 3 to chosen enemy unit, damage 1 to enemy remaining servants"
    )

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return unit.uid != frame.it


class Warrior(Trait):
    word: ClassVar[Word] = Word(
        "warrior", "Of that class.", "passive: give allied warrior champions +1 health"
    )
    is_steady: ClassVar[bool] = True

    def suits(self, unit: Unit) -> bool:
        return unit.is_champion and not unit.card.is_mage


class Mage(Trait):
    word: ClassVar[Word] = Word("mage", "Of that class.", "passive: give allied mage champions +1 health")
    is_steady: ClassVar[bool] = True

    def suits(self, unit: Unit) -> bool:
        return unit.card.is_mage


class Unwounded(Trait):
    word: ClassVar[Word] = Word("unwounded", "Has no damage.", "on cast: tap enemy unwounded servants")

    def suits(self, unit: Unit) -> bool:
        return unit.damage % DOOM == 0


class Recruited(Trait):
    word: ClassVar[Word] = Word(
        "recruited", "Came by being recruited.", "on arrival of allied recruited servant: draw 1"
    )
    is_steady: ClassVar[bool] = True

    def suits(self, unit: Unit) -> bool:
        return not unit.is_champion and unit.came_by == terms.RECRUITED


class New(Adjective):
    word: ClassVar[Word] = Word(
        "new", "Came into play this turn.", "passive: give allied new servants +1 strength"
    )

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return unit.came_on == state.turn


class Resurrected(Trait):
    word: ClassVar[Word] = Word(
        "resurrected", "Came from the Abyss.", "passive: give allied resurrected servants +1 strength"
    )
    is_steady: ClassVar[bool] = True

    def suits(self, unit: Unit) -> bool:
        return unit.came_by == terms.RESURRECTED


class Sacrificed(Trait):
    word: ClassVar[Word] = Word(
        "sacrificed", "Dies by a sacrifice.", "on death of allied sacrificed servant: draw 1"
    )

    def suits(self, unit: Unit) -> bool:
        return unit.is_sacrificed


class Enchanted(Adjective):
    word: ClassVar[Word] = Word("enchanted", "Bears an enchantment.", "on cast: heal allied enchanted units")
    is_steady: ClassVar[bool] = True

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return carries(state, unit, unit.seat, terms.ENCHANTMENT)


class Blocked(Adjective):
    word: ClassVar[Word] = Word(
        "blocked", "Attacks, and has a blocker.", "passive if self is blocked: give self +2 strength"
    )

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return any(other.blocks == unit.uid for other in state.sides[1 - unit.seat].field)


class Defending(Adjective):
    word: ClassVar[Word] = Word(
        "defending",
        "Blocks, and the blows are still to land.",
        "passive if self is defending: give self +2 strength",
    )

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return unit.blocks != NO_UNIT and state.phase <= terms.DAMAGE


class Pursuing(Adjective):
    word: ClassVar[Word] = Word(
        "pursuing", "Can take part in the pursuit now.", "passive if self is pursuing: give self +2 strength"
    )

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        is_time = state.phase == terms.PURSUIT or state.phase == terms.PURSUER
        return is_time and combat.pursuing_seat(state) == unit.seat and combat.can_pursue(unit)


class Following(Adjective):
    word: ClassVar[Word] = Word(
        "following",
        "A servant of it, or of its commander.",
        "on cast: damage 2 to chosen enemy champion, damage 1 to enemy following servants",
    )

    def fits(self, state: Position, frame: Frame, unit: Unit) -> bool:
        return not unit.is_champion and unit.commander == state.unit(frame.it).commander


def _stat_of(unit: Unit, stat: str) -> i64:
    if stat == "command cost":
        return unit.card.command_cost
    return unit.strength if stat == "strength" else unit.health_left()


class Targets(Reach[Position]):
    """`fitting` is by card id."""

    def __init__(
        self,
        selector: Selector,
        fitting: list[bool],
        adjectives: dict[str, Any],
        where: Condition[Any] | None,
        shunned: int,
    ) -> None:
        super().__init__(selector, fitting, _PRONOUNS.get(selector.noun, NO_PRONOUN))
        self.adjectives: list[Adjective] = [adjectives[key]() for key in selector.adjectives]
        self.where = where
        self.shunned: i64 = shunned
        self.reads_units |= where is not None
        self.is_steady = where is None and all(adjective.is_steady for adjective in self.adjectives)
        self.ranks_strength = selector.pick == "strongest"

    def named(self, state: Position, frame: Frame) -> i64:
        """The pronoun's unit, alive or dead."""
        if self.pronoun == ME:
            return holder_of(frame.source)
        if self.pronoun == COMMANDER:
            return state.unit(holder_of(frame.source)).commander or frame.agent
        if self.pronoun == ITS_COMMANDER:
            return state.unit(frame.it).commander
        return frame.it if self.pronoun == IT else frame.agent

    def matches(self, state: Position, frame: Frame, uid: int) -> bool:
        if self.pronoun:
            return uid == self.named(state, frame)
        unit = state.unit(uid)
        on_side = self.allied if seat_of(uid) == frame.seat else self.enemy
        return on_side and self.cards[unit.card.id] and self._passes(state, frame, unit)

    def _passes(self, state: Position, frame: Frame, unit: Unit) -> bool:
        if self.other and unit.uid == holder_of(frame.source):
            return False
        if self.bounded and not self.is_within(_stat_of(unit, self.bounded)):
            return False
        for adjective in self.adjectives:
            if not adjective.fits(state, frame, unit):
                return False
        if self.where is None:
            return True
        probe = frame.copy()
        probe.it = unit.uid
        return self.where.holds(state, probe)

    def suits(self, unit: Any) -> bool:
        if not self.cards[unit.card.id] or (
            self.bounded and not self.is_within(_stat_of(unit, self.bounded))
        ):
            return False
        return all(isinstance(adjective, Trait) and adjective.suits(unit) for adjective in self.adjectives)

    def candidates(self, state: Position, frame: Frame) -> list[int]:
        found: list[int] = []
        if self.pronoun == THIS:
            return [frame.source] if frame.source else found
        if self.pronoun:
            unit = state.unit(self.named(state, frame))
            return (
                [unit.uid]
                if unit.alive and self.cards[unit.card.id] and not unit.keywords & self.shunned
                else found
            )
        if self.allied:
            self._gather(state, frame, frame.seat, False, found)
        if self.enemy:
            self._gather(state, frame, 1 - frame.seat, self.pick == CHOSEN, found)
        return found

    def _gather(self, state: Position, frame: Frame, seat: i64, heeds_wards: bool, found: list[int]) -> None:
        for unit in state.sides[seat].field:
            if self._reaches(state, frame, unit, heeds_wards):
                found.append(unit.uid)

    def _reaches(self, state: Position, frame: Frame, unit: Unit, heeds_wards: bool) -> bool:
        if not self.cards[unit.card.id] or unit.keywords & self.shunned != 0:
            return False
        if heeds_wards and is_warded(state, frame, unit):
            return False
        return not self.reads_units or self._passes(state, frame, unit)

    def has_any(self, state: Position, frame: Frame) -> bool:
        """Whether it has a candidate, found without a list."""
        if self.pronoun:
            return len(self.candidates(state, frame)) > 0
        for side in state.sides:
            is_own = side.seat == frame.seat
            if self.allied if is_own else self.enemy:
                for unit in side.field:
                    if self._reaches(state, frame, unit, not is_own and self.pick == CHOSEN):
                        return True
        return False

    def units(self, state: Position, frame: Frame) -> list[Unit]:
        return [state.unit(uid) for uid in self.certain(state, frame)]

    def known(self, state: Position, frame: Frame) -> list[Unit]:
        """For reading: a pronoun's unit counts as it last was, even if it has died."""
        if not self.pronoun:
            return self.units(state, frame)
        uid = self.named(state, frame)
        return [] if uid == NO_UNIT else [state.unit(uid)]

    def rank(self, state: Position, target: int) -> int:
        return state.unit(target).strength if self.ranks_strength else -state.unit(target).health_left()

    def is_there(self, state: Position, frame: Frame, target: int) -> bool:
        return state.unit(target).alive

    def chance(self, state: Position, seat: int) -> Rng:
        return state.sides[seat].chance

    def name(self, state: Position, frame: Frame, target: int) -> str:
        return source_of(state, frame) if self.pronoun == THIS else label(state.unit(target))
