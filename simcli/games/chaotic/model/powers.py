"""Cards with their text, as fast objects for the full game. `words/wiring.py` fills them in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from simcli.games.chaotic.model import events, stats
from simcli.kernel.cards import Card
from simcli.kernel.core.expressions import Condition
from simcli.kernel.core.scripts import Script
from simcli.kernel.core.selection import Selection

if TYPE_CHECKING:
    from mypy_extensions import i64

# Where a card must be for an ability of it to work.
IN_PLAY: Final = 0
IN_DISCARDS: Final = 1  # a creature
AS_MIRAGE: Final = 2

# An initiative is a stat, or one of these.
BY_NOTHING: Final = -1
BY_COUNTERS: Final = -2
BY_MOST_ELEMENTS: Final = -3
BY_FEWEST_ELEMENTS: Final = -4

# Passives are worked out in layers, so that each sees those before it. One that asks about a stat is in the
# odd layer after its own, and so sees all that only give.
SILENCING_LAYER: Final = 0
GROUP_LAYER: Final = 2
ELEMENT_LAYER: Final = 4
STATE_LAYER: Final = 6
DISCIPLINE_LAYER: Final = 8
SUPPORT_LAYER: Final = DISCIPLINE_LAYER
LAST_LAYER: Final = 10


class Power(Script):
    """One ability, or all the lines of an attack or a mugic. `trigger` is one of `events`.

    In its frames `source` is the creature that has it, wears it, casts it or strikes with it, or else the
    location. A mugic or an activated ability picks first, and its leading prices are paid as it is played.
    """

    def __init__(self, card: int, trigger: int, text: str, picks_first: bool) -> None:
        super().__init__(card, trigger, text, picks_first)
        self.watches: Selection[Any] | None = None
        # An event with a nature must have one of these bits.
        self.natures: i64 = -1
        self.zone: i64 = IN_PLAY
        # For an activated ability: its price in the creature's counters, which the rules take.
        self.cost: i64 = 0
        # For a passive: the earliest of its stats' layers (`Book.layer_of`).
        self.layer: i64 = LAST_LAYER
        # Set if what a passive gives, or whether a play is ready, owes nothing to damage, counters, cards or
        # the burst. It is then worked out far less often.
        self.is_steady = False
        # Cleared if it cannot notice where creatures stand, and a discipline other than by an attack's test.
        self.minds_spaces = True
        self.minds_disciplines = True
        # `Book.finish` sets these for what is played: its place in `Book.playable`, and its steps that pay.
        self.number: i64 = 0
        self.paid_steps: i64 = 0

    def for_later(self) -> Script:
        return Script(self.card, events.DELAYED, self.text, False)


class Bonus:
    def __init__(self, stat: int, amount: int) -> None:
        self.stat: i64 = stat
        self.amount: i64 = amount


class Definition:
    def __init__(self, card_id: int, card: Card) -> None:
        self.id: i64 = card_id
        self.card = card
        self.name: str = card.name
        # What a creature or a battlegear always gives its own creature: plain keywords and numbers.
        self.bonuses: list[Bonus] = []
        self.powers: list[Power] = []
        self.triggers: i64 = 0
        self.layers: i64 = 0  # one bit for each that has a passive of it
        # An attack's or a mugic's own text.
        self.text: Power | None = None
        # A Minion's other text, which stands in for all of this while it is Brainwashed (9.2).
        self.brainwashed: Definition | None = None
        # The challenges, checks and fails in its text.
        self.tests: list[Condition[Any]] = []
        self.begins_face_up = False
        self.is_mirage = False
        self.is_untargetable = False

        # What its text adds to a creature's signature, and what a location's initiative names.
        self.mark: i64 = 0
        self.initiative: i64 = BY_NOTHING
        self.scanned: list[int] = []

        self.counters: i64 = card.number("mugic")
        # A mugic's price in counters, 0 for X, and the stat of the tribe that may cast it: 0 for Generic.
        cost = str(card.fields.get("cost"))
        self.cost: i64 = int(cost) if cost.isdecimal() else 0
        self.tribe: i64 = 0
        # An attack's damage. `nature` has its elements, and `Book.add_test` adds its disciplines.
        self.base: i64 = card.number("base")
        self.elemental: list[int] = []
        self.nature: i64 = events.BY_ATTACK
        if card.type == "attack":
            for element, name in enumerate(stats.ELEMENT_NAMES):
                self.elemental.append(card.number(name.lower()))
                if card.fields.get(name.lower()) is not None:
                    self.nature |= events.OF_ELEMENT << element

    def add(self, power: Power) -> None:
        if power.trigger == events.ATTACK_TEXT or power.trigger == events.CAST:
            self.text = power
        else:
            self.powers.append(power)
            self.triggers |= power.trigger
