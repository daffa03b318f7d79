"""Scenario: everything that a user's files say, validated."""

from __future__ import annotations

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from functools import cached_property

from simcli.inputs.errors import Fault
from simcli.inputs.scenario.practice import Practice
from simcli.kernel.cards import Card, Deck, FromText
from simcli.kernel.fields import RuleValue
from simcli.kernel.spec import GameSpec

Band = tuple[float, float]


@dataclass(frozen=True)
class Targets:
    """None is no target. `length` bounds the mean turns; `draws` and `unfinished` are greatest shares."""

    deck_win_rate: Band | None = (0.45, 0.55)
    matchup_win_rate: Band | None = (0.35, 0.65)
    first_player: Band | None = (0.47, 0.53)
    length: Band | None = None
    draws: float | None = None
    unfinished: float | None = 0.01


@dataclass(frozen=True)
class TuneSettings:
    """`lock` has card names. `ranges` maps a patch path (a card's number or a rule) to its values."""

    lock: tuple[str, ...] = ()
    ranges: dict[str, tuple[RuleValue, ...]] = field(default_factory=dict)
    max_edits: int | None = None
    budget: int | None = None


@dataclass(frozen=True)
class Printing:
    """Where a card was read, and the set that its row gives."""

    file: str
    sheet: str
    set: str


@dataclass(frozen=True, kw_only=True)
class Scenario:
    spec: GameSpec
    # Both by name, in the order read. A deck's zones are in the order of its list.
    pool: dict[str, Card]
    decks: dict[str, Deck]
    # Every parameter, defaults included.
    rules: dict[str, RuleValue]
    player: str = "heuristic"
    deck_players: dict[str, str] = field(default_factory=dict)
    games: int = 10_000
    seed: int = 1
    # "rules", "fair" or a deck's name.
    first: str = "rules"
    targets: Targets = field(default_factory=Targets)
    tune: TuneSettings = field(default_factory=TuneSettings)
    allow_unmodelled: bool = False
    # The designer's name for the game, if any.
    title: str = ""
    warnings: tuple[Fault, ...] = field(default=(), compare=False)
    # Cards of the files that cannot be played and are not in the pool, each with the reason.
    left_out: dict[str, Fault] = field(default_factory=dict, compare=False, repr=False)
    printings: dict[str, tuple[Printing, ...]] = field(default_factory=dict, compare=False, repr=False)
    # The fields that each header of the pool's files gave, by its folded spelling.
    headers: dict[str, tuple[str, ...]] = field(default_factory=dict, compare=False, repr=False)
    # By a deck's name, what it has learned. A run sets this, and the first call may take a while.
    practice: Callable[[str], Practice] | None = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "spec", self.spec.under(self.rules))

    def player_of(self, deck: str) -> str:
        return self.deck_players.get(deck, self.player)

    def first_among(self, decks: Container[str]) -> str:
        """Who starts where only these decks play."""
        return self.first if self.first == "fair" or self.first in decks else "rules"

    @property
    def zones_in_play(self) -> list[str]:
        return [zone.name for zone in self.spec.zones if zone.plays]

    @cached_property
    def places(self) -> dict[str, int]:
        """Of each card in the pool."""
        return {name: place for place, name in enumerate(self.pool)}

    def deck_zones(self) -> dict[str, str]:
        """The zone of each card that is for decks, in the pool's order."""
        playing = self.zones_in_play
        zones = {name: self.spec.card_type(card.type).zone for name, card in self.pool.items()}
        return {name: zone for name, zone in zones.items() if zone in playing}

    def is_for_decks(self, card: Card) -> bool:
        """Whether it belongs in a zone of a deck that these rules play."""
        return self.spec.card_type(card.type).zone in self.zones_in_play

    def copies_in_play(self, deck: Deck) -> list[str]:
        return [name for zone in self.zones_in_play for name in deck.zones.get(zone, ())]

    def is_unmodelled(self, card: Card) -> bool:
        """Whether the card does something that games leave out."""
        if self.spec.unused_text_notice:
            return False
        if isinstance(card.abilities, FromText):
            return bool(card.abilities.stopped)
        if card.unread or not card.prose or card.flavour_only:
            return bool(card.unread)
        if self.spec.suggest_abilities and all(
            one.is_keyword and not one.condition for one in card.abilities
        ):
            # Keywords, which often have columns of their own, say nothing of the rest of a text.
            said = {self._keyword(line) for line in self.spec.suggest_abilities(card)}
            return not said or not said <= {one.head.word for one in card.abilities}
        return not card.abilities

    def _keyword(self, line: str) -> str:
        return next(
            (word.key for word in self.spec.vocabulary.keywords if line.lower() in word.spellings), ""
        )
