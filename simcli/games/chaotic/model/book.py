"""What a matchup's text comes to: its definitions, and the stats and tests that they add."""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.declarations.cards import ALWAYS_TIED, belongs_to
from simcli.games.chaotic.model import events, powers, stats
from simcli.games.chaotic.model.powers import Definition, Power
from simcli.games.chaotic.model.riders import GrantRider, GuardRider, PlayRider, Rider
from simcli.kernel.cards import Card
from simcli.kernel.core.control import Gate

if TYPE_CHECKING:
    from mypy_extensions import i64

NO_TEXT: Final = Definition(-1, Card("", ""))
_INITIATIVES: Final[dict[str, int]] = {
    **{
        stats.NAMES[stat].lower(): stat
        for stat in [*range(stats.ENERGY + 1), *range(stats.FIRE, stats.WATER + 1)]
    },
    **{"": powers.BY_NOTHING, ALWAYS_TIED: powers.BY_NOTHING, "mugic": powers.BY_COUNTERS},
    **{"most elements": powers.BY_MOST_ELEMENTS, "fewest elements": powers.BY_FEWEST_ELEMENTS},
}


class Marks:
    """What one more of a stat adds to a signature, in two halves so that no product overflows."""

    def __init__(self, chance: Random) -> None:
        self.low: i64 = chance.getrandbits(30)
        self.high: i64 = chance.getrandbits(30)

    def times(self, amount: i64) -> i64:
        return (amount * self.low + ((amount * self.high & 0x3FFFFFFF) << 30)) & stats.SIGNATURES


class Book:
    """`cards` are by id."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = [Definition(card_id, card) for card_id, card in enumerate(cards)]
        # By stat.
        self.stat_names: list[str] = list(stats.NAMES)
        self.is_flag: list[bool] = [stat >= stats.FLAGS for stat in range(stats.FIXED_STATS)]
        self.is_rider: list[bool] = [False] * stats.FIXED_STATS
        self.groups: dict[str, int] = {}
        self.grant_riders: list[GrantRider] = []
        self.play_riders: list[PlayRider] = []
        self.guard_riders: list[GuardRider] = []
        self.test_labels: list[str] = []
        self.tribes: list[int] = []
        for card in self.cards:
            tribe = card.card.text("tribe")
            if tribe and tribe.casefold() not in ("generic", "tribeless"):
                card.tribe = self.tribe(tribe)
        self.minion: i64 = self.group("Minion")
        self.chieftain: i64 = self.group("Chieftain")

        # `finish` works these out, once all cards have been read.
        self.marks: list[Marks] = []
        self.playable: list[Power] = []
        self.has_minions = False
        self.has_text_in_discards = False

    def finish(self) -> None:
        chance = Random(0)
        others = [card.brainwashed for card in self.cards if card.brainwashed is not None]
        for card in self.cards + others + [rider.text for rider in self.grant_riders]:
            card.mark = chance.getrandbits(60) if card.powers else 0
            if card.card.type == "location":
                named = card.card.text("initiative")
                card.initiative = _INITIATIVES[named] if named in _INITIATIVES else self.group(named)
            for power in card.powers + ([] if card.text is None else [card.text]):
                self.has_text_in_discards |= power.zone == powers.IN_DISCARDS
                if power.trigger == events.PASSIVE:
                    card.layers |= 1 << power.layer
                elif power.trigger == events.CAST or power.trigger == events.ACTIVATE:
                    power.number, power.paid_steps = len(self.playable), _paid_steps(power)
                    self.playable.append(power)
        self.marks = [Marks(chance) for _stat in self.stat_names]
        self.has_minions = any([belongs_to(card.card, "Minion") for card in self.cards])  # noqa: C419

    def group(self, name: str) -> int:
        """The flag of the creatures of a tribe or a type."""
        if name.casefold() not in self.groups:
            self.groups[name.casefold()] = self._new_stat(name, True, False)
        return self.groups[name.casefold()]

    def tribe(self, name: str) -> int:
        stat = self.group(name)
        if stat not in self.tribes:
            self.tribes.append(stat)
        return stat

    def add_rider(self, rider: Rider) -> int:
        """Returns its stat."""
        rider.stat = self._new_stat(f"'{rider.label}'", not rider.is_numeric, True)
        if isinstance(rider, GrantRider):
            self.grant_riders.append(rider)
        elif isinstance(rider, PlayRider):
            self.play_riders.append(rider)
        elif isinstance(rider, GuardRider):
            self.guard_riders.append(rider)
        return int(rider.stat)

    def add_test(self, card: int, label: str, discipline: int) -> int:
        """Numbers a challenge, check or fail for `Blow.note_test`. `discipline` is -1 for anything else."""
        if discipline >= 0:
            self.cards[card].nature |= events.OF_DISCIPLINE << discipline
        self.test_labels.append(f"{self.cards[card].name}: {label}")
        return len(self.test_labels) - 1

    def _new_stat(self, name: str, is_flag: bool, is_rider: bool) -> int:
        self.stat_names.append(name)
        self.is_flag.append(is_flag)
        self.is_rider.append(is_rider)
        return len(self.stat_names) - 1

    def layer_of(self, stat: int) -> int:
        if stat == stats.NO_ABILITIES or stat == stats.GEAR_HAS_NO_ABILITIES:
            return powers.SILENCING_LAYER
        if self.is_rider[stat]:
            return powers.LAST_LAYER
        if stat >= stats.FIXED_STATS or stat == stats.BRAINWASHED:
            return powers.GROUP_LAYER
        if stats.FIRE <= stat <= stats.WATER:
            return powers.ELEMENT_LAYER
        if stat >= stats.FLAGS or stats.SUPPORT <= stat < stats.INTIMIDATE:
            return powers.STATE_LAYER
        return powers.DISCIPLINE_LAYER if stat < stats.ENERGY else powers.LAST_LAYER

    def scanned(self, creature: Definition) -> list[int]:
        """Its stats as printed, without its text. Ask only after `finish`, and never change the list."""
        if not creature.scanned:
            creature.scanned = self._scan(creature.card)
        return creature.scanned

    def _scan(self, creature: Card) -> list[int]:
        values = [0] * len(self.stat_names)
        for stat in range(stats.ENERGY + 1):
            values[stat] = creature.number(stats.NAMES[stat].lower())
        for element, name in enumerate(stats.ELEMENT_NAMES):
            values[stats.FIRE + element] = int(name.lower() in creature.values("elements"))
        for name, stat in self.groups.items():
            values[stat] = int(belongs_to(creature, name))
        return values


def _paid_steps(power: Power) -> int:
    """Up to the last of the prices with which it begins."""
    paid = 0
    for step in power.steps:
        if step.is_price:
            paid = step.index + 1
        elif step.index > 0 or not isinstance(step, Gate):
            break
    return paid
