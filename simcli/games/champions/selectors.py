"""Which units an ability means."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.actions import CHAMPION, CURSE, ITEM, KINDS, SERVANT
from simcli.games.champions.keywords import WARDED
from simcli.games.champions.state import DOOM, NO_UNIT, Board, Unit, Use
from simcli.kernel.abilities import Selector
from simcli.kernel.cards import Card
from simcli.kernel.vocabulary import Word, classes_by_word

ALL: Final = 0
CHOSEN: Final = 1
RANDOM: Final = 2
STRONGEST: Final = 3
WEAKEST: Final = 4
_PICKS: Final = {"all": ALL, "chosen": CHOSEN, "random": RANDOM, "strongest": STRONGEST, "weakest": WEAKEST}

NO_PRONOUN: Final = 0
ME: Final = 1
CASTER: Final = 2
COMMANDER: Final = 3
IT: Final = 4
_PRONOUNS: Final = {"self": ME, "bearer": ME, "caster": CASTER, "commander": COMMANDER, "it": IT}
_NOUNS: Final = {"champion": CHAMPION, "servant": SERVANT}

# fmt: off
PICKS: Final = (
    Word("strongest", "The one with the most strength; of equals, allies and then the oldest first.",
         "on cast: damage 2 to strongest enemy servant"),
    Word("weakest", "The one with the least health left; of equals, allies and then the oldest first.",
         "on cast: damage 2 to weakest enemy servant"),
)
NOUNS: Final = (
    Word("champion|champions", "A champion on the Clash ground.", "on cast: heal allied champions by 2"),
    Word("servant|servants", "A servant on the Clash ground.", "on cast: damage 1 to enemy servants"),
    Word("unit|units", "A champion or a servant.", "on cast: damage 2 to chosen enemy unit"),
)
PRONOUNS: Final = (
    Word("self", "This champion or servant.", "on kill: give self +1 strength", ("champion", "servant")),
    Word("bearer", "The unit that the card is on. Magic that says this is cast on one chosen unit.",
         "passive: give bearer +2 strength", ("item", "enchantment", "curse")),
    Word("caster", "The champion that cast this magic.", "on cast: heal caster by 2",
         ("spell", "enchantment", "curse")),
    Word("commander", "The champion that commands this servant or bearer; a champion is its own.",
         "passive: give commander +1 health", ("servant", "item", "enchantment", "curse")),
    Word("it", "The last single unit that the ability picked, or else the one that its trigger names.",
         "on cast: heal chosen allied unit, untap it"),
)
# fmt: on


def carries(state: Board, unit: Unit, owner: int, kind: int) -> bool:
    for attachment in state.sides[owner].attached:
        if attachment.bearer == unit.uid and attachment.card.kind == kind:
            return True
    return False


class Adjective:
    # True if it changes only when cards enter or leave play.
    is_steady: ClassVar[bool] = False

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        raise NotImplementedError


class Tapped(Adjective):
    word: ClassVar[Word] = Word("tapped", "Tapped.", "on cast: untap chosen allied tapped unit")

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return unit.tapped


class Untapped(Adjective):
    word: ClassVar[Word] = Word("untapped", "Not tapped.", "on cast: tap chosen enemy untapped servant")

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return not unit.tapped


class Wounded(Adjective):
    word: ClassVar[Word] = Word("wounded", "Has damage.", "on cast: destroy chosen enemy wounded servant")

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return unit.damage > 0 and unit.damage != DOOM  # being destroyed is no wound


class Attacking(Adjective):
    word: ClassVar[Word] = Word(
        "attacking",
        "Shown as an attacker this turn, and did not turn to block.",
        "on cast: damage 2 to enemy attacking servants",
    )

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return unit.target != NO_UNIT


class Blocking(Adjective):
    word: ClassVar[Word] = Word(
        "blocking", "Shown as a blocker this turn.", "passive: give allied blocking servants +1 strength"
    )

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return unit.blocks != NO_UNIT


class Equipped(Adjective):
    word: ClassVar[Word] = Word(
        "equipped", "Carries an item.", "passive: give allied equipped units +1 health"
    )
    is_steady: ClassVar[bool] = True

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return carries(state, unit, unit.uid & 1, ITEM)


class Cursed(Adjective):
    word: ClassVar[Word] = Word("cursed", "Bears a curse.", "on cast: damage 3 to enemy cursed units")
    is_steady: ClassVar[bool] = True

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return carries(state, unit, 1 - (unit.uid & 1), CURSE)


class Commanded(Adjective):
    word: ClassVar[Word] = Word(
        "commanded",
        "A servant of this champion, bearer or caster, or of this servant's commander.",
        "passive: give allied commanded servants +1 health",
    )
    is_steady: ClassVar[bool] = True

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return not unit.is_champion and unit.commander == state.unit(use.me).commander


class Warrior(Adjective):
    word: ClassVar[Word] = Word(
        "warrior", "Of that class.", "passive: give allied warrior champions +1 health"
    )
    is_steady: ClassVar[bool] = True

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return unit.is_champion and not unit.card.is_mage


class Mage(Adjective):
    word: ClassVar[Word] = Word("mage", "Of that class.", "passive: give allied mage champions +1 health")
    is_steady: ClassVar[bool] = True

    def fits(self, state: Board, use: Use, unit: Unit) -> bool:
        return unit.card.is_mage


ADJECTIVES: Final = classes_by_word(Adjective)


class Selection:
    """A selector made ready for the cards of one match. `kinds` narrows it to champions or servants."""

    def __init__(self, selector: Selector, cards: tuple[Card, ...], kinds: int = CHAMPION | SERVANT) -> None:
        self.pronoun = _PRONOUNS.get(selector.noun, NO_PRONOUN)
        self.pick = _PICKS[selector.pick]
        self.other = selector.other
        self.allied = selector.side != "enemy"
        self.enemy = selector.side != "allied" and not self.pronoun
        self.kinds = kinds & _NOUNS.get(selector.noun, CHAMPION | SERVANT)
        self.adjectives = [ADJECTIVES[key]() for key in selector.adjectives]
        self.commanded = "commanded" in selector.adjectives
        is_labelled = selector.tag or selector.faction or selector.name
        passes = [not is_labelled or card.passes(selector) for card in cards]
        # By card id: whether its type and labels fit. `passes_filters` has the rest, if it reads units.
        self.reaches = [
            passes[index] and KINDS[card.type] & self.kinds != 0 for index, card in enumerate(cards)
        ]
        self.reads_units = bool(self.adjectives) or self.other
        self.is_filtered = self.reads_units or not all(passes)
        self.is_single = self.pronoun != NO_PRONOUN or self.pick != ALL

    def named(self, state: Board, use: Use) -> Unit:
        """The pronoun's unit, alive or dead."""
        if self.pronoun == ME:
            return state.sides[use.me & 1].roll[use.me >> 1]
        if self.pronoun == COMMANDER:
            return state.unit(state.unit(use.me).commander or use.caster)
        uid = use.it if self.pronoun == IT else use.caster
        return state.sides[uid & 1].roll[uid >> 1]

    def matches(self, state: Board, use: Use, unit: Unit) -> bool:
        if self.pronoun:
            return unit.uid == self.named(state, use).uid
        on_side = self.allied if unit.uid & 1 == use.seat else self.enemy
        return on_side and self.reaches[unit.card.id] and self.passes_filters(state, use, unit)

    def passes_filters(self, state: Board, use: Use, unit: Unit) -> bool:
        if self.other and unit.uid == use.me:
            return False
        for adjective in self.adjectives:  # noqa: SIM110
            if not adjective.fits(state, use, unit):
                return False
        return True

    def candidates(self, state: Board, use: Use) -> list[Unit]:
        """The living units that it could pick, allies first."""
        found: list[Unit] = []
        if self.pronoun:
            unit = self.named(state, use)
            if unit.alive and unit.card.kind & self.kinds:
                found.append(unit)
            return found
        if self.allied:
            self.gather(state, use, use.seat, 0, found)
        if self.enemy:
            self.gather(state, use, 1 - use.seat, WARDED if self.pick == CHOSEN else 0, found)
        return found

    def gather(self, state: Board, use: Use, seat: int, shunned: int, found: list[Unit]) -> None:
        reaches = self.reaches
        for unit in state.sides[seat].field:
            if (
                reaches[unit.card.id]
                and not unit.keywords & shunned
                and (not self.reads_units or self.passes_filters(state, use, unit))
            ):
                found.append(unit)

    def has_candidate(self, state: Board, use: Use) -> bool:
        if self.pronoun or self.reads_units:
            return len(self.candidates(state, use)) > 0
        if self.allied:
            for unit in state.sides[use.seat].field:
                if self.reaches[unit.card.id]:
                    return True
        if self.enemy:
            for unit in state.sides[1 - use.seat].field:
                if self.reaches[unit.card.id] and not (unit.keywords & WARDED and self.pick == CHOSEN):
                    return True
        return False

    def certain(self, state: Board, use: Use) -> list[Unit]:
        """The candidates, narrowed by a pick that needs neither a choice nor chance."""
        found = self.candidates(state, use)
        if self.pick < STRONGEST or not found:
            return found
        best = found[0]
        for unit in found:
            if self.pick == STRONGEST:
                if unit.strength > best.strength:
                    best = unit
            elif unit.health - unit.damage < best.health - best.damage:
                best = unit
        return [best]

    def known(self, state: Board, use: Use) -> list[Unit]:
        """For reading numbers: a pronoun's unit counts as it last was, even if it has died."""
        if not self.pronoun:
            return self.certain(state, use)
        unit = self.named(state, use)
        return [] if unit.uid == NO_UNIT else [unit]
