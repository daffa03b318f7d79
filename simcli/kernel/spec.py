"""GameSpec: everything that the rest of the program knows about a game."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from simcli.kernel.abilities import Ability
from simcli.kernel.cards import Card, Deck, Pool
from simcli.kernel.engine.match import Match
from simcli.kernel.fields import CardType, Parameter, Problem, Rules, RuleValue, Zone
from simcli.kernel.measures import Curve, Measure
from simcli.kernel.setup import Setup
from simcli.kernel.vocabulary import Vocabulary
from simcli.kernel.weights import WeightTable


def _no_problems(*_: object) -> Iterable[Problem]:
    return ()


def _any_ability(card_type: str, ability: Ability) -> None:
    return None


def starter_scenario(game: str) -> Path:
    """A built-in game's scenario: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    data = package / "_data" if (package / "_data").is_dir() else package.parent
    return data / "scenarios" / f"{game}.yaml"


@dataclass(frozen=True, kw_only=True, eq=False)
class GameSpec:
    name: str
    title: str
    summary: str
    credit: str
    starter: Path

    card_types: tuple[CardType, ...]
    zones: tuple[Zone, ...]
    parameters: tuple[Parameter, ...]
    vocabulary: Vocabulary = field(default_factory=Vocabulary)
    # This project's rulings that no parameter changes, as (rule number, one sentence).
    rulings: tuple[tuple[int, str], ...] = ()
    # Set where the rules leave printed text out of play. Results say it once, and no card is unmodelled.
    unused_text_notice: str = ""
    # For a game whose rules decide which zones, fields and measures there are: the spec for these rules.
    # The registered one is for the defaults, and each has the same parameters and this same function.
    variant: Callable[[Rules], GameSpec] | None = None
    # Set for a game with no rulebook, which an unknown game's error offers. Given a designer's own cards and
    # decks, it returns the rules that they imply, and sample decks if there are none.
    fit: Callable[[Pool, Sequence[Deck]], tuple[dict[str, RuleValue], list[Deck]]] | None = None
    # Lines that say all of a card's printed text, or none. They are only ever shown, for a designer to copy.
    suggest_abilities: Callable[[Card], list[str]] | None = None
    # For a game whose printed text is played. Given the pool, it returns what says a card's text as lines,
    # which name no card, or raises AbilityError with the words that stopped it.
    text_reader: Callable[[Pool], Callable[[Card], list[str]]] | None = None

    # Raises AbilityError for an ability that parses and that this type of card cannot play.
    check_ability: Callable[[str, Ability], None] = _any_ability
    # Faults across a card's fields, or in the cards that it names (which exist).
    check_card: Callable[[Card, Pool], Iterable[Problem]] = _no_problems
    # Set where `check_card` itself warns of selectors that match nothing, by the game's own fields.
    checks_selectors: bool = False
    check_rules: Callable[[Rules], Iterable[Problem]] = _no_problems
    check_deck: Callable[[Deck, Pool, Rules], Iterable[Problem]]
    # A random deck that is legal whenever the pool allows one.
    random_deck: Callable[[Pool, Rules, Random], Deck]
    # A card that may stand in this one's place and does as little as the rules allow; None if there is none.
    blank: Callable[[Card], Card | None]

    prepare: Callable[[Setup], Match]
    # The heuristic's numbers, for a game whose `Match.weighted` plays by any others too.
    weights: WeightTable | None = None
    # Above 1 where the heuristic thinks much longer than in other games. A rating then plays fewer games.
    decision_cost: float = 1

    # What `State.turn` counts, in the singular.
    turn_name: str = "turn"
    # Each of the game's own endings with its meaning. The kernel adds the unfinished ones.
    endings: Mapping[str, str]
    curves: tuple[Curve, ...]
    measures: tuple[Measure, ...]
    # Completes "the player who is ahead has ..." for `State.lead`.
    lead_means: str

    def under(self, rules: Rules) -> GameSpec:
        return self if self.variant is None else self.variant(rules)

    @property
    def about_text(self) -> str:
        fate = "read as abilities where the card has none" if self.text_reader else "never interpreted"
        return f"Printed text, which is {fate}."

    def card_type(self, name: str) -> CardType:
        return next(card_type for card_type in self.card_types if card_type.name == name)

    def default_rules(self) -> dict[str, RuleValue]:
        return {parameter.name: parameter.default for parameter in self.parameters}

    def cards_named_by(self, card: Card) -> list[str]:
        """The other cards of the pool that a game with this card needs."""
        names = [name for ability in card.written_abilities for name in ability.card_names()]
        for column in self.card_type(card.type).fields:
            if column.names_cards:
                names.extend(filter(None, (card.text(column.name), *card.values(column.name))))
        return names
