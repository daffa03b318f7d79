"""The data of a game in progress."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.duel.model.definitions import Definition, Rulebook
from simcli.games.duel.model.terms import GUARD, IDLE, MULLIGAN
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.ledger import Ledger
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.state import Log

if TYPE_CHECKING:
    from mypy_extensions import i64

# Shared by the lists that are replaced and never changed.
NO_CARDS: Final[list[int]] = []


@mypyc_attr(acyclic=True, free_list_len=1)
class Piece:
    """A player, or a card that was played. One that has left play never changes, so clones share it."""

    __slots__ = (
        "card", "seat", "target", "owner", "in_play", "place", "lane", "attack", "health", "armour",
        "keywords", "damage", "arrived", "attacked_on", "used",
    )  # fmt: skip

    def __init__(self, card: Definition, seat: i64, target: i64, owner: i64, arrived: i64) -> None:
        self.card = card
        self.seat = seat
        # Its number in abilities, and whose discards it goes to: NOBODY's for a token.
        self.target = target
        self.owner = owner
        self.in_play = True
        self.place: i64 = 0
        self.lane: i64 = 0
        # As printed, with all lasting changes.
        self.attack: i64 = card.attack
        self.health: i64 = card.health
        self.armour: i64 = 0
        self.keywords: i64 = card.keywords
        self.damage: i64 = 0
        self.arrived = arrived
        self.attacked_on: i64 = 0
        # A bit for each activated ability that it has used this turn.
        self.used: i64 = 0

    def left(self) -> i64:
        """A minion's health, or a player's life."""
        return self.health - self.damage

    def guarding(self) -> i64:
        """The health that stands in an attacker's way."""
        if self.keywords & GUARD:
            return self.left()
        return 0

    def menace(self) -> i64:
        """The attack that it could use on its player's next turn."""
        if self.keywords & IDLE:
            return 0
        return self.attack

    def clone(self) -> Piece:
        twin = Piece(self.card, self.seat, self.target, self.owner, self.arrived)
        twin.place = self.place
        twin.lane = self.lane
        twin.attack = self.attack
        twin.health = self.health
        twin.armour = self.armour
        twin.keywords = self.keywords
        twin.damage = self.damage
        twin.attacked_on = self.attacked_on
        twin.used = self.used
        return twin


class Side(Ledger):
    def __init__(self, player: Piece, deck: list[int], shuffles: Rng, chance: Rng) -> None:
        super().__init__()
        self.seat: i64 = player.seat
        self.player = player
        self.shuffles = shuffles
        self.chance = chance
        self.deck = deck
        self.hand: list[Definition] = []
        # 1 while a card of the hand is weighed as if it had been played.
        self.lifted: i64 = 0
        self.discards: list[int] = []
        # Exchanged in the mulligan, and not yet shuffled back.
        self.aside: list[int] = NO_CARDS
        self.resources: list[int] = NO_CARDS
        # In play, from the oldest, and a bit for each place that a minion has taken.
        self.minions: list[Piece] = []
        self.permanents: list[Piece] = []
        self.taken = 0
        # The player, the permanents and the minions, in that order.
        self.in_play = [player]
        # What any of them may be waiting for, and whether a lasting change has yet to reach their numbers.
        self.triggers: i64 = player.card.triggers
        self.is_stale = False
        self.cost_changes: list[int] = NO_CARDS  # by card id, if there are any
        self.growth: i64 = 0
        self.bonus_mana: i64 = 0
        self.mana: i64 = 0
        # Draws from an empty deck, and what last took life.
        self.fatigue: i64 = 0
        self.last_hurt_by: i64 = 0
        # This turn: the mana and the cards paid for, and the life that the opponent took.
        self.spent: i64 = 0
        self.coloured_plays: list[int] = NO_CARDS
        self.life_taken: i64 = 0

    def clone(self) -> Side:
        twin = Side(self.player.clone(), self.deck.copy(), self.shuffles.clone(), self.chance.clone())
        self.share_ledger_with(twin)
        twin.hand = self.hand.copy()
        twin.discards = self.discards.copy()
        twin.aside = self.aside
        twin.resources = self.resources
        twin.minions = [piece.clone() for piece in self.minions]
        twin.permanents = [piece.clone() for piece in self.permanents]
        twin.in_play += twin.permanents
        twin.in_play += twin.minions
        twin.taken = self.taken
        twin.triggers = self.triggers
        twin.is_stale = self.is_stale
        twin.cost_changes = self.cost_changes
        twin.growth = self.growth
        twin.bonus_mana = self.bonus_mana
        twin.mana = self.mana
        twin.fatigue = self.fatigue
        twin.last_hurt_by = self.last_hurt_by
        twin.spent = self.spent
        twin.coloured_plays = self.coloured_plays
        twin.life_taken = self.life_taken
        return twin

    def standing(self) -> i64:
        total = self.player.left()
        for piece in self.minions:
            total += piece.attack + piece.left()
        return total

    def lift(self, card: Definition) -> None:
        """A card's text must see the hand and the mana as they will be once it is paid for."""
        self.lifted = 1
        self.mana -= self.cost_of(card)

    def put_back(self, card: Definition) -> None:
        self.lifted = 0
        self.mana += self.cost_of(card)

    def hand_size(self) -> i64:
        return len(self.hand) - self.lifted

    def hand_ids(self) -> list[int]:
        return [card.id for card in self.hand]

    def cost_of(self, card: Definition) -> i64:
        if not self.cost_changes:
            return card.cost
        return max(0, card.cost + self.cost_changes[card.id])


def target_at(index: i64, seat: i64) -> i64:
    """The number of a seat's piece at this index of the roll."""
    return index + 1 << 1 | seat


def index_of(target: i64) -> i64:
    return (target >> 1) - 1


class Position(Arena):
    def __init__(
        self, rules: Rulebook, sides: list[Side], first: int, recorder: Recorder | None, log: Log | None
    ) -> None:
        super().__init__(first, recorder, log)
        self.rules = rules
        self.cards = rules.cards
        self.sides = sides
        # Every piece that there ever was.
        self.roll = [sides[0].player, sides[1].player]
        # Whose turn it is, and the other player. `seat` differs while the other one must answer.
        self.mover = sides[first]
        self.waiter = sides[1 - first]
        self.phase: i64 = MULLIGAN
        self.has_put_resource = False
        self.has_fought = False
        self.had_a_play = False
        # Whether anything may have died since the last look for the dead.
        self.is_shaken = False
        # The combat in progress: the attackers, and what each of them meets, as far as that is settled.
        self.attackers: list[int] = NO_CARDS
        self.met: list[int] = NO_CARDS

    def piece(self, target: i64) -> Piece:
        return self.roll[index_of(target)]

    def copy_to(self, twin: Position) -> None:
        """All of a clone but its sides."""
        self.copy_progress_to(twin)
        twin.roll = self.roll.copy()
        for side in twin.sides:
            for piece in side.in_play:
                twin.roll[index_of(piece.target)] = piece
        twin.phase = self.phase
        twin.has_put_resource = self.has_put_resource
        twin.has_fought = self.has_fought
        twin.is_shaken = self.is_shaken
        twin.attackers = self.attackers
        twin.met = self.met
