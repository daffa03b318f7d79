"""The data of a game in progress.

The players take the simultaneous steps one after the other, and what the first chose is kept out of the
second's reach: in `Board.concealed` for the hidden rounds, and in `Board.sealed` for attacks and blocks.
Those two are read only to reveal them or to show their owner, so no rule or player can depend on them.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import mypyc_attr

from simcli.games.champions.actions import ATTACK, BAN, CHAMPION, DEFENCE
from simcli.games.champions.definitions import Catalogue, Definition, Script
from simcli.kernel.effect_queue import EffectQueue
from simcli.kernel.expressions import Condition
from simcli.kernel.piles import redeal_unseen, reshuffle_unseen
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.state import NOBODY, Log, State

# The uid of no unit. A real uid is twice the unit's place in its side's roll, plus its seat.
NO_UNIT: Final = 0
FOREVER: Final = 1 << 28
# Damage that no health outlasts.
DOOM: Final = 1 << 50
# Shared by all the lists that are replaced and never changed.
EMPTY: Final[list[int]] = []

# What last hurt a unit. The first six are the items of the `kills` measure.
BY_ATTACK: Final = 0
BY_BLOCK: Final = 1
BY_MAGIC: Final = 2
BY_PURSUIT: Final = 3
BY_ABILITY: Final = 4
BY_LOST_HEALTH: Final = 5
BY_OWN_SIDE: Final = 6

# What `give` can change.
STRENGTH: Final = 0
HEALTH: Final = 1
COMMAND: Final = 2
MAGIC_COST: Final = 3
ITEM_COST: Final = 4
KEYWORD: Final = 5


@mypyc_attr(acyclic=True)
class Unit:
    """A champion or a servant. It never changes once dead, so clones share the dead."""

    __slots__ = (
        "card", "uid", "commander", "is_champion", "is_token", "alive", "damage", "hurt_by", "tapped",
        "ap", "command_used", "target", "force", "blocks", "fought", "strength", "health", "command",
        "magic_tax", "item_tax", "keywords", "triggers", "powers", "worth", "keeps_wounds",
    )  # fmt: skip

    def __init__(self, card: Definition, uid: int, commander: int) -> None:
        self.card = card
        self.uid = uid
        self.commander = commander  # a champion is its own
        self.is_champion = card.kind == CHAMPION
        self.is_token = False
        self.alive = True
        self.damage = 0
        self.hurt_by = BY_LOST_HEALTH
        self.tapped = False
        self.ap = card.action_points
        self.command_used = 0
        # This turn's battle: whom it attacks, which attacker it blocks, and whether it took part.
        self.target = NO_UNIT
        self.blocks = NO_UNIT
        self.fought = False
        self.force = 0  # while blocks are chosen: what its attack would deal to its target
        # The printed numbers with all that changes them, kept up to date by `passives.refresh`.
        self.strength = card.strength
        self.health = card.health
        self.command = card.command_points
        self.magic_tax = card.magic_tax
        self.item_tax = card.item_tax
        self.keywords = card.keywords
        self.triggers = card.triggers
        self.powers = card.powers
        # For the heuristic: see `valuation.value_units`.
        self.worth = 0
        self.keeps_wounds = False

    def clone(self) -> Unit:
        twin = Unit(self.card, self.uid, self.commander)
        twin.damage = self.damage
        twin.tapped = self.tapped
        twin.target = self.target
        twin.blocks = self.blocks
        twin.fought = self.fought
        twin.force = self.force
        twin.strength = self.strength
        twin.health = self.health
        twin.keywords = self.keywords
        twin.triggers = self.triggers
        twin.powers = self.powers
        twin.worth = self.worth
        twin.keeps_wounds = self.keeps_wounds
        if self.is_champion:
            twin.ap = self.ap
            twin.command_used = self.command_used
            twin.command = self.command
            twin.magic_tax = self.magic_tax
            twin.item_tax = self.item_tax
        else:
            twin.is_token = self.is_token
        return twin

    def change(self, stat: int, amount: int) -> None:
        if stat == STRENGTH:
            self.strength += amount
        elif stat == HEALTH:
            self.health += amount
        elif stat == KEYWORD:
            self.keywords |= amount
        elif not self.is_champion:
            return
        elif stat == COMMAND:
            self.command += amount
        elif stat == MAGIC_COST:
            self.magic_tax += amount
        else:
            self.item_tax += amount


@mypyc_attr(acyclic=True)
class Attachment:
    """An item, enchantment or curse in play. Magic that lies on a whole side has no bearer. Never changed."""

    __slots__ = ("card", "bearer", "caster", "last_turn")

    def __init__(self, card: Definition, bearer: int, caster: int, last_turn: int) -> None:
        self.card = card
        self.bearer = bearer
        self.caster = caster
        self.last_turn = last_turn


@mypyc_attr(acyclic=True)
class Boost:
    """What `give` or `grant` left on a unit. Never changed."""

    __slots__ = ("uid", "stat", "amount", "last_turn", "helps")

    def __init__(self, uid: int, stat: int, amount: int, last_turn: int, helps: bool) -> None:
        self.uid = uid
        self.stat = stat
        self.amount = amount
        self.last_turn = last_turn
        self.helps = helps


@mypyc_attr(acyclic=True, free_list_len=1)
class Use:
    """One use of a script: whose it is, and what was chosen for it. A state's own never change."""

    __slots__ = ("script", "seat", "me", "caster", "it", "choices")

    def __init__(self, script: Script, seat: int, me: int, caster: int, it: int) -> None:
        self.script = script
        self.seat = seat
        self.me = me  # the unit itself, the bearer, or the caster of magic that has none
        self.caster = caster
        self.it = it
        self.choices = EMPTY  # replaced, never changed

    def copy(self) -> Use:
        twin = Use(self.script, self.seat, self.me, self.caster, self.it)
        twin.choices = self.choices
        return twin


@mypyc_attr(acyclic=True)
class Watch:
    """A volatile passive, and whether its condition held. Without a condition, it may change at any time."""

    __slots__ = ("use", "condition", "held")

    def __init__(self, use: Use, condition: Condition[Board, Use] | None, held: bool) -> None:
        self.use = use
        self.condition = condition
        self.held = held


NO_WATCHES: Final[list[Watch]] = []
NO_ATTACHMENTS: Final[list[Attachment]] = []
NO_BOOSTS: Final[list[Boost]] = []
NO_USES: Final[list[Use]] = []
NO_COUNTERS: Final[dict[str, int]] = {}


@mypyc_attr(acyclic=True, free_list_len=1)
class Side:
    __slots__ = (
        "seat", "shuffles", "chance", "roster", "team", "stack", "hand", "abyss", "roll", "field",
        "champions", "attached", "boosts", "counters", "charges", "losses", "triggers", "has_powers",
        "is_stale", "watches", "minds_servants", "is_shaken", "crosses", "stirs_other",
    )  # fmt: skip

    def __init__(
        self,
        seat: int,
        shuffles: Rng,
        chance: Rng,
        roll: list[Unit],
        stack: list[int],
        hand: list[int],
        abyss: list[int],
    ) -> None:
        self.seat = seat
        self.shuffles = shuffles
        self.chance = chance
        # Champions not banned or picked, and those picked. Both lists are replaced, never changed.
        self.roster = EMPTY
        self.team = EMPTY
        self.stack = stack
        self.hand = hand
        self.abyss = abyss
        # Every unit that the side ever had, after a dead one for NO_UNIT; the living; the living champions.
        self.roll = roll
        self.field: list[Unit] = []
        self.champions: list[Unit] = []
        # The side's own cards, so its curses too; but the boosts on its own units, whoever gave them.
        # These four are replaced, never changed.
        self.attached = NO_ATTACHMENTS
        self.boosts = NO_BOOSTS
        self.counters = NO_COUNTERS
        self.charges = NO_USES  # its charge plays, and the triggers of either player that it set off
        self.losses = 0
        # Kept by `passives.refresh`: what its cards wait for, and when its numbers must be worked out again.
        self.triggers = 0
        self.has_powers = False
        self.is_stale = False
        self.watches = NO_WATCHES  # replaced, never changed
        self.minds_servants = False
        # Whether a unit was hurt, or its numbers changed, since the last look for the dead.
        self.is_shaken = False
        # Whether it has had a card that changes the other side's numbers, and whether one just came or went.
        self.crosses = False
        self.stirs_other = False

    def clone(self) -> Side:
        roll = self.roll.copy()
        twin = Side(
            self.seat,
            self.shuffles.clone(),
            self.chance.clone(),
            roll,
            self.stack.copy(),
            self.hand.copy(),
            self.abyss.copy(),
        )
        for unit in self.field:
            copy = unit.clone()
            roll[unit.uid >> 1] = copy
            twin.field.append(copy)
            if copy.is_champion:
                twin.champions.append(copy)
        twin.roster = self.roster
        twin.team = self.team
        twin.attached = self.attached
        twin.boosts = self.boosts
        twin.counters = self.counters
        twin.charges = self.charges
        twin.losses = self.losses
        twin.triggers = self.triggers
        twin.has_powers = self.has_powers
        twin.is_stale = self.is_stale
        twin.watches = self.watches
        twin.minds_servants = self.minds_servants
        twin.is_shaken = self.is_shaken
        twin.crosses = self.crosses
        twin.stirs_other = self.stirs_other
        return twin

    def resample(self, hand_is_seen: bool, rng: Rng) -> None:
        if hand_is_seen:
            reshuffle_unseen(self.stack, rng)
        else:
            redeal_unseen(self.hand, self.stack, rng)
        self.shuffles = rng.fork()
        self.chance = rng.fork()


class Board(State):
    # Past thirty attributes without slots, plain Python reads each of them more slowly.
    __slots__ = (
        "catalogue", "cards", "rules", "sides", "phase", "priority", "actor", "options", "banned", "count",
        "queue", "pending", "unveiled", "is_hidden", "spy", "outfitted", "had_a_play", "dawn", "concealed",
        "other_has_gone", "agenda", "strengths", "free", "free_servants", "orders", "sealed", "blocks",
        "forecast", "unblocked", "strongest_free", "quarry",
    )  # fmt: skip

    def __init__(
        self, catalogue: Catalogue, sides: list[Side], first: int, recorder: Recorder | None, log: Log | None
    ) -> None:
        super().__init__(first, recorder, log)
        self.catalogue = catalogue
        self.cards = catalogue.cards
        self.rules = catalogue.rules
        self.sides = sides
        self.phase = BAN
        self.priority = first
        # Whose step it is. `seat` differs while the other player chooses for an ability.
        self.actor = first
        self.options: list[int] = []  # replaced, never changed
        self.banned: list[int] = []
        # What the step has used up: passes in a row, cards shuffled back, or servants recruited.
        self.count = 0
        # For the recorder, a bit for each seat: whether it has been offered a card this turn.
        self.had_a_play = 0

        self.queue: EffectQueue[Use] = EffectQueue()
        self.pending: Use | None = None  # waits for its choices
        self.unveiled: list[Use] = []  # both sides' charges, in the order that they will resolve

        # The hidden rounds.
        self.is_hidden = False
        self.spy: int = NOBODY
        self.outfitted = NO_UNIT  # the one champion that takes items this turn
        # The actor's side as the turn began, once the actor has changed it.
        self.dawn: Side | None = None
        # The other player's true side, while `sides` shows it as the turn began.
        self.concealed: Side | None = None
        self.other_has_gone = False

        # Attacks and blocks: the cards still to decide on, PASS with the actor's possible blockers, and
        # orders as flat (own uid, enemy uid) pairs: the actor's, the other player's, and the blocks in force.
        self.agenda: list[int] = []
        self.strengths: list[int] = []  # in attack, of the cards on an agenda of attackers
        self.free = EMPTY
        self.free_servants = EMPTY
        self.strongest_free = 0  # no possible blocker has more strength
        self.orders: list[int] = []
        self.sealed: list[int] = []
        self.blocks: list[int] = []
        # By uid: the damage that each unit would take from the attacks shown and the actor's own orders.
        self.forecast: list[int] = []
        self.unblocked = EMPTY  # the same, before any block
        self.quarry = NO_UNIT

    def unit(self, uid: int) -> Unit:
        return self.sides[uid & 1].roll[uid >> 1]

    def note(self, seat: int, event: str, text: str) -> None:
        """Callers test `log` first, so that no text is built for nobody."""
        if self.log is not None:
            self.log.add(self.turn, seat, event, text)

    def copy_to(self, twin: Board) -> None:
        """All of a clone but its sides. Lists that are only ever replaced are shared."""
        self.copy_progress_to(twin)
        twin.phase = self.phase
        twin.priority = self.priority
        twin.actor = self.actor
        twin.options = self.options
        twin.banned = self.banned
        twin.count = self.count
        twin.queue = self.queue.clone()
        twin.pending = self.pending
        twin.unveiled = self.unveiled.copy()
        twin.is_hidden = self.is_hidden
        twin.spy = self.spy
        twin.outfitted = self.outfitted
        twin.dawn = None if self.dawn is None else self.dawn.clone()
        twin.concealed = None if self.concealed is None else self.concealed.clone()
        twin.other_has_gone = self.other_has_gone
        twin.agenda = self.agenda.copy()
        twin.strengths = self.strengths.copy()
        twin.free = self.free
        twin.free_servants = self.free_servants
        twin.strongest_free = self.strongest_free
        twin.orders = self.orders.copy()
        twin.sealed = self.sealed
        twin.blocks = self.blocks
        twin.forecast = self.forecast.copy()
        twin.unblocked = self.unblocked
        twin.quarry = self.quarry

    def forget_unseen(self, seat: int, rng: Rng) -> None:
        """What the opponent chose in secret is undone, and they choose again after `seat`."""
        is_secret = self.spy != seat if self.is_hidden else self.phase == ATTACK or self.phase == DEFENCE
        if is_secret:
            self.concealed = None
            self.sealed = []
            self.other_has_gone = False
        self.sides[seat].resample(True, rng)
        self.sides[1 - seat].resample(False, rng)
        if self.dawn is not None:
            self.dawn.resample(True, rng)
