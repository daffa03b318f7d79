"""How a game declares its card types, deck zones and rule parameters."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from simcli.kernel.cards import Value

RuleValue: TypeAlias = int | bool | str
Rules: TypeAlias = Mapping[str, RuleValue]
"""A value for every parameter of the game."""

LARGEST_NUMBER = 100_000


@dataclass(frozen=True)
class Field:
    """A column of a card type. `name`, `type`, `text` and `abilities` are common and never declared."""

    name: str
    kind: Literal["number", "text", "flag", "list"]
    about: str
    example: Value
    required: bool = False
    default: Value = None
    # False if the default is only for files without this column, and a blank in the column is a fault.
    may_be_blank: bool = True
    low: int = 0
    high: int = LARGEST_NUMBER
    # Other headers, in any language. Case, accents and spacing are ignored.
    synonyms: tuple[str, ...] = ()
    # Each canonical value with its other spellings. For a number: words that may stand in its place, as X.
    choices: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # Whether values outside `choices` are kept as written.
    open: bool = False
    # False for a field that no game reads, so that reprints may differ in it.
    plays: bool = True
    # The step by which `tune` may move the number; 0 leaves it alone.
    step: int = 0
    # +1 if more of it makes the card stronger, -1 if weaker, 0 if that depends.
    better: int = 0
    # For text and lists: the values are names of other cards of the pool.
    names_cards: bool = False
    # For a list: the coloured part of its type's cost, with an entry for each mana. `2RR` gives both fields.
    is_in_cost: bool = False
    # For a field that a released game has gained: at its default, it leaves the hash of saved runs alone.
    is_addition: bool = False


@dataclass(frozen=True)
class CardType:
    """`zone` is empty for a type that no deck holds. `cost` names the field that prices the card."""

    name: str
    zone: str
    fields: tuple[Field, ...]
    synonyms: tuple[str, ...] = ()
    cost: str = ""
    has_abilities: bool = True
    # Every pool card of this type may take part in any game, whatever the decks hold.
    shared: bool = False


def _never(rules: Rules) -> bool:
    return False


@dataclass(frozen=True)
class Zone:
    name: str
    synonyms: tuple[str, ...] = ()
    # False for cards that a deck may list and that the rules leave out.
    plays: bool = True
    # Whether these rules read the order of the list. If not, the zone is played in pool order.
    keeps_order: Callable[[Rules], bool] = _never
    # Whether the opponent chooses among these cards too, as in a ban. A deck then practises their prices.
    is_contested: bool = False


@dataclass(frozen=True)
class Parameter:
    """A rule that a scenario can change. Its kind is its default's; text without `choices` is free."""

    name: str
    default: RuleValue
    about: str
    rule: int
    # True where the rulebook is silent or contradicts itself, and the default is this project's ruling.
    ruling: bool = False
    choices: tuple[RuleValue, ...] = ()
    low: int = 0
    high: int = 1000
    # Other numbers or free texts worth trying: the conformance suite draws from these.
    trials: tuple[RuleValue, ...] = ()


@dataclass(frozen=True)
class Problem:
    """What is wrong with a card or a deck, and what would do. `card` and `field` help to locate it."""

    message: str
    card: str = ""
    field: str = ""
    warning: bool = False
