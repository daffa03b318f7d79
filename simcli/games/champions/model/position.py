"""The data of a game in progress.

The players take the simultaneous steps one after the other, and what the first chose is kept out of the
second's reach: in `concealed` for the hidden rounds, and in `sealed` for attacks and blocks.
Those two are read only to reveal them or to show their owner, so no rule or player can depend on them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from mypy_extensions import mypyc_attr

from simcli.games.champions.model.definitions import Rulebook
from simcli.games.champions.model.moves import NO_UNIT, place_of, seat_of
from simcli.games.champions.model.terms import BAN
from simcli.games.champions.model.units import Attachment, Unit
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.expressions import Condition
from simcli.kernel.core.ledger import Ledger
from simcli.kernel.core.scripts import Frame
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.state import NOBODY, Log

if TYPE_CHECKING:
    from mypy_extensions import i64


@mypyc_attr(acyclic=True)
class Watch:
    """A passive, and whether its condition held. Without a condition, it may change at any time."""

    def __init__(self, frame: Frame, condition: Condition[Any] | None, held: bool) -> None:
        self.frame = frame
        self.condition = condition
        self.held = held


# Shared by all the lists that are replaced and never changed.
EMPTY: Final[list[int]] = []
NO_WATCHES: Final[list[Watch]] = []
NO_ATTACHMENTS: Final[list[Attachment]] = []
NO_FRAMES: Final[list[Frame]] = []
NO_SAVINGS: Final[dict[str, int]] = {}


def without(numbers: list[int], unwanted: int) -> list[int]:
    """For a list that is never changed, and has no number twice."""
    for place in range(len(numbers)):
        if numbers[place] == unwanted:
            rest = numbers.copy()
            rest.pop(place)
            return rest
    return numbers


class Side(Ledger):
    def __init__(self, seat: int, shuffles: Rng, chance: Rng, roll: list[Unit], stack: list[int]) -> None:
        super().__init__()
        self.seat: i64 = seat
        self.shuffles = shuffles
        self.chance = chance
        self.stack = stack
        self.hand: list[int] = []
        # Whether the opponent sees the hand, for the rest of this turn.
        self.is_exposed = False
        # Every unit that the side ever had, after a dead one for NO_UNIT; the living; the living champions.
        self.roll = roll
        self.field: list[Unit] = []
        self.champions: list[Unit] = []
        # This turn's losses, spells, magic and items; and the items and magic that it has ever laid.
        self.losses: i64 = 0
        self.spells_cast = self.magic_cast = self.items_equipped = 0
        self.laid = 0
        # These are replaced, never changed.
        self.roster = EMPTY  # champions not banned or picked
        self.team = EMPTY
        self.abyss = EMPTY
        self.banished = EMPTY
        self.taken = EMPTY  # from the opponent, for good
        self.attached = NO_ATTACHMENTS  # its own cards, so its curses too
        self.savings = NO_SAVINGS  # the player's own counters
        self.charges = NO_FRAMES  # its charge plays, and the triggers of either player that it set off
        self.watches = NO_WATCHES
        # Kept by `passives.refresh`: what its cards wait for, and when its numbers must be worked out again.
        self.triggers: i64 = 0
        self.is_stale = False
        # Whether a unit was hurt, or its numbers changed, since the last look for the dead.
        self.is_shaken = False
        # Whether it has had a card that changes the other side's numbers, and whether one just came or went.
        self.crosses = False
        self.stirs_other = False

    def extra(self, stat: i64) -> i64:
        """What its units add to a number of the player's."""
        total: i64 = 0
        for unit in self.field:
            total += unit.extra(stat)
        return total

    def unit(self, uid: i64) -> Unit:
        return self.roll[place_of(uid)]

    def clone(self) -> Side:
        twin = Side(
            self.seat, self.shuffles.clone(), self.chance.clone(), self.roll.copy(), self.stack.copy()
        )
        twin.hand = self.hand.copy()
        twin.is_exposed = self.is_exposed
        for unit in self.field:
            copy = twin.roll[place_of(unit.uid)] = unit.clone()
            twin.field.append(copy)
            if copy.is_champion:
                twin.champions.append(copy)
        self.share_ledger_with(twin)
        twin.losses, twin.spells_cast, twin.magic_cast = self.losses, self.spells_cast, self.magic_cast
        twin.items_equipped, twin.laid = self.items_equipped, self.laid
        twin.banished = self.banished
        twin.taken = self.taken
        twin.roster = self.roster
        twin.team = self.team
        twin.abyss = self.abyss
        twin.attached = self.attached
        twin.savings = self.savings
        twin.charges = self.charges
        twin.watches = self.watches
        twin.triggers = self.triggers
        twin.is_stale = self.is_stale
        twin.is_shaken = self.is_shaken
        twin.crosses = self.crosses
        twin.stirs_other = self.stirs_other
        return twin


class Position(Arena):
    # Past thirty attributes without slots, plain Python reads each of them more slowly.
    __slots__ = (
        "rules", "cards", "sides", "phase", "priority", "actor", "options", "banned", "count", "had_a_play",
        "unveiled", "is_hidden", "spy", "outfitted", "dawn", "concealed", "other_has_gone", "agenda", "free",
        "free_servants", "orders", "sealed", "blocks", "quarry", "is_reprieving",
    )  # fmt: skip

    def __init__(
        self, rules: Rulebook, sides: list[Side], first: int, recorder: Recorder | None, log: Log | None
    ) -> None:
        super().__init__(first, recorder, log)
        self.rules = rules
        self.cards = rules.cards
        self.sides = sides
        self.phase: i64 = BAN
        self.priority: i64 = first
        # Whose step it is. `seat` differs while the other player chooses for an ability.
        self.actor: i64 = first
        self.options = EMPTY
        self.banned = EMPTY
        # What the step has used up: passes in a row, cards shuffled back, or servants recruited.
        self.count: i64 = 0
        # For the recorder, a bit for each seat: whether it has been offered a card this turn.
        self.had_a_play: i64 = 0

        # The hidden rounds.
        self.is_hidden = False
        self.spy: int = NOBODY
        self.outfitted: i64 = NO_UNIT  # the one champion that takes items this turn
        # The actor's side as the turn began, once the actor has changed it.
        self.dawn: Side | None = None
        # The other player's true side, while `sides` shows it as the turn began.
        self.concealed: Side | None = None
        self.other_has_gone = False
        self.unveiled = NO_FRAMES  # both sides' charges, in the order that they will resolve

        # Attacks and blocks: the cards still to decide on, PASS with the actor's possible blockers, orders as
        # flat (own uid, enemy uid) pairs for the actor and the other player, and the blockers in force.
        self.agenda: list[int] = []
        self.free = EMPTY
        self.free_servants = EMPTY
        self.orders: list[int] = []
        self.sealed = EMPTY
        self.blocks = EMPTY
        self.quarry = NO_UNIT
        # While `on dying` abilities run, nothing settles.
        self.is_reprieving = False

    def unit(self, uid: i64) -> Unit:
        return self.sides[seat_of(uid)].roll[place_of(uid)]

    def in_order(self) -> list[Side]:
        """The priority player's first (rule 14)."""
        return [self.sides[1], self.sides[0]] if self.priority else self.sides

    def ledger(self, seat: int) -> Ledger:
        return self.sides[seat]

    def copy_to(self, twin: Position) -> None:
        """All of a clone but its sides. Lists that are only ever replaced are shared."""
        self.copy_progress_to(twin)
        twin.phase = self.phase
        twin.priority = self.priority
        twin.actor = self.actor
        twin.options = self.options
        twin.banned = self.banned
        twin.count = self.count
        twin.is_hidden = self.is_hidden
        twin.spy = self.spy
        twin.outfitted = self.outfitted
        twin.dawn = None if self.dawn is None else self.dawn.clone()
        twin.concealed = None if self.concealed is None else self.concealed.clone()
        twin.other_has_gone = self.other_has_gone
        twin.unveiled = self.unveiled
        twin.agenda = self.agenda.copy()
        twin.free = self.free
        twin.free_servants = self.free_servants
        twin.orders = self.orders.copy()
        twin.sealed = self.sealed
        twin.blocks = self.blocks
        twin.quarry = self.quarry
