"""A creature and a player's cards, in a game with text."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.chaotic.model import stats
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.powers import Definition
from simcli.games.chaotic.model.targets import CREATURE, PLAYER, target_of
from simcli.games.chaotic.model.terms import NONE
from simcli.kernel.core.ledger import Ledger
from simcli.kernel.rng import Rng

if TYPE_CHECKING:
    from mypy_extensions import i64

# Shared by the lists that are replaced and never changed.
NO_CARDS: Final[list[int]] = []
NO_BANS: Final[list[tuple[int, int]]] = []

# What is known of whether a player has anything to play.
UNKNOWN: Final = 0
NEVER: Final = 1
SURELY: Final = 2


@mypyc_attr(acyclic=True)
class Piece:
    """A creature. Out of play it keeps the stats that it last had (8.6.3)."""

    __slots__ = (
        "card", "index", "seat", "target", "scanned", "stats", "signature", "riders", "is_silent", "in_play",
        "space", "damage", "counters", "is_infected", "is_engaged", "attacks", "casts", "gear", "gear_owner",
        "gear_is_up", "gear_was_seen", "text", "gear_text", "triggers", "supports", "exhausts", "boosts",
        "shares_stats",
    )  # fmt: skip

    def __init__(self, card: Definition, index: i64, seat: i64, scanned: list[int]) -> None:
        self.card = card
        self.index = index
        self.seat = seat
        self.target: i64 = target_of(CREATURE, index, seat)
        self.scanned = scanned
        # Only `Battle.shift` changes these. The signature is a hash of its stats and its text, which a change
        # adds to. A silent creature has no abilities.
        self.stats = scanned
        self.shares_stats = True  # the list is copied before its first change
        self.signature: i64 = 0
        self.is_silent = False
        # How many stats of each kind are not 0: riders, Support, Exhaust, and what adds to its attacks.
        self.riders: i64 = 0
        self.supports: i64 = 0
        self.exhausts: i64 = 0
        self.boosts: i64 = 0

        self.in_play = False
        self.space: i64 = NONE
        self.damage: i64 = 0
        self.counters: i64 = 0
        self.is_infected = False
        self.is_engaged = False
        # The attacks that it has played this combat, and the mugic this turn.
        self.attacks: i64 = 0
        self.casts: i64 = 0

        # NO_TEXT if it has none.
        self.gear = NO_TEXT
        self.gear_owner = seat
        self.gear_is_up = False
        self.gear_was_seen = False
        # The cards whose text works for it now, or NO_TEXT, and what they wait for.
        self.text = NO_TEXT
        self.gear_text = NO_TEXT
        self.triggers: i64 = 0

    def value(self, stat: i64) -> i64:
        value: i64 = self.stats[stat]
        return max(value, 0)

    def has(self, stat: i64) -> bool:
        value: i64 = self.stats[stat]
        return value > 0

    def keyword(self, stat: i64) -> i64:
        if self.is_silent:
            return 0
        return self.value(stat)

    def energy_left(self) -> i64:
        return self.value(stats.ENERGY) - self.damage

    def is_equipped(self) -> bool:
        return self.gear is not NO_TEXT

    def is_unseen_by(self, enemy: Piece) -> bool:
        """Whether its Invisibility abilities work against this creature (9.4)."""
        return self.keyword(stats.INVISIBILITY) > 0 and enemy.keyword(stats.INVISIBILITY) == 0

    def reset(self) -> None:
        """To what is printed, with none of its text yet."""
        self.stats, self.shares_stats = self.scanned, True
        self.signature = self.riders = self.supports = self.exhausts = self.boosts = 0
        self.damage = self.triggers = self.casts = 0
        self.is_silent = self.is_infected = False
        self.text = self.gear_text = NO_TEXT

    def take_after(self, other: Piece) -> None:
        """In its stats and its text."""
        self.stats = other.stats
        self.shares_stats = other.shares_stats = True
        self.signature = other.signature
        self.riders = other.riders
        self.supports = other.supports
        self.exhausts = other.exhausts
        self.boosts = other.boosts
        self.is_silent = other.is_silent
        self.is_infected = other.is_infected
        self.is_engaged = other.is_engaged
        self.damage = other.damage
        self.attacks = other.attacks
        self.text = other.text
        self.gear_text = other.gear_text
        self.triggers = other.triggers

    def clone(self) -> Piece:
        twin = Piece(self.card, self.index, self.seat, self.scanned)
        twin.take_after(self)
        twin.in_play = self.in_play
        twin.space = self.space
        twin.counters = self.counters
        twin.casts = self.casts
        twin.gear = self.gear
        twin.gear_owner = self.gear_owner
        twin.gear_is_up = self.gear_is_up
        twin.gear_was_seen = self.gear_was_seen
        return twin


class Camp(Ledger):
    """One player's cards, by id. The top of a deck is the end of its list."""

    def __init__(self, seat: i64, deck: list[int], locations: list[int], shuffles: Rng, chance: Rng) -> None:
        super().__init__()
        self.seat = seat
        self.target: i64 = target_of(PLAYER, 0, seat)
        self.shuffles = shuffles
        self.chance = chance
        # The creatures in play, one bit for each of their spaces, and those in the discards.
        self.army: list[Piece] = []
        self.held: i64 = 0
        self.fallen: list[Piece] = []
        # Attacks.
        self.deck = deck
        self.hand: list[int] = []
        self.discards: list[int] = []
        # Both players know the order of so many locations at the bottom, which they saw go there.
        self.locations = locations
        self.known_locations: i64 = 0
        # These lists are replaced, never changed. `spent` has the discarded mugic and battlegear.
        self.mugic: list[int] = NO_CARDS
        self.spare_gear: list[int] = NO_CARDS
        self.spent: list[int] = NO_CARDS
        self.removed: list[int] = NO_CARDS
        # What the player is forbidden, as stats that each creature has until a time. For those that return.
        self.bans: list[tuple[int, int]] = NO_BANS
        # What `rules/full/plays.py` has found since the position was last worked out.
        self.can_play: i64 = UNKNOWN
        # The mugic and activated abilities played this turn.
        self.plays: i64 = 0
        # For the measures: the mugic cast this game, and the damage healed this combat.
        self.cast: list[int] = NO_CARDS
        self.healed: i64 = 0

    def mugic_counters(self) -> i64:
        counters: i64 = 0
        for piece in self.army:
            counters += piece.counters
        return counters

    def clone(self, pieces: list[Piece]) -> Camp:
        twin = Camp(
            self.seat, self.deck.copy(), self.locations.copy(), self.shuffles.clone(), self.chance.clone()
        )
        self.share_ledger_with(twin)
        twin.army = [pieces[piece.index] for piece in self.army]
        twin.held = self.held
        twin.fallen = [pieces[piece.index] for piece in self.fallen]
        twin.hand = self.hand.copy()
        twin.discards = self.discards.copy()
        twin.known_locations = self.known_locations
        twin.mugic = self.mugic
        twin.spare_gear = self.spare_gear
        twin.spent = self.spent
        twin.removed = self.removed
        twin.bans = self.bans
        twin.plays = self.plays
        return twin
