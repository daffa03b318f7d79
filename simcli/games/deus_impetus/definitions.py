"""Cards and abilities as fast objects, built once for a match."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.actions import DEFEND, DISCARD, MOVE, PLAY, STRIKE, USE, encode
from simcli.games.deus_impetus.cards import ATTACK_KINDS, SEVERITIES, damage_type_named
from simcli.games.deus_impetus.terms import (
    ACTIVATE,
    ASSAULT_END,
    ASSAULT_START,
    ATTACK,
    BONUS,
    CONDITION,
    DEFENCE,
    DODGED,
    EVERY_HIT,
    FIXTURE,
    HALF,
    INTERRUPTED,
    ON_DODGE,
    ON_PARRY,
    ON_STOP,
    OWN_ATTACK,
    PARRIED,
    PERMANENT,
    PLAYER_CELLS,
    SOFTENS,
    USELESS,
    WHEN_WOUNDED,
    WHOLE,
    WITH_PLAY,
)
from simcli.kernel.cards import Card
from simcli.kernel.expressions import Condition

if TYPE_CHECKING:
    from simcli.games.deus_impetus.effects import Effect
    from simcli.games.deus_impetus.fighter import Fighter
    from simcli.games.deus_impetus.modifiers import Modifier
    from simcli.games.deus_impetus.state import Duel

TYPES: Final = {
    "attack": ATTACK,
    "defence": DEFENCE,
    "bonus": BONUS,
    "permanent": PERMANENT,
    "condition": CONDITION,
}
# Rule 14: what one defence does against each kind of attack.
# fmt: off
DEFENCE_TABLE: Final = {
    #                plain      fast       powerful   undodgeable unparryable automatic
    "parry":        [WHOLE,     WHOLE,     HALF,      WHOLE,      USELESS,    USELESS],
    "double parry": [WHOLE,     WHOLE,     WHOLE,     WHOLE,      USELESS,    USELESS],
    "dodge":        [WHOLE,     HALF,      WHOLE,     USELESS,    WHOLE,      USELESS],
    "double dodge": [WHOLE,     WHOLE,     WHOLE,     USELESS,    WHOLE,      USELESS],
    "interrupt":    [EVERY_HIT, EVERY_HIT, EVERY_HIT, USELESS,    USELESS,    EVERY_HIT],
    "reduce":       [SOFTENS,   SOFTENS,   SOFTENS,   SOFTENS,    SOFTENS,    SOFTENS],
}
# fmt: on


class Rule:
    """One ability of one card."""

    def __init__(self, source: Definition, text: str, trigger: int, cost: int) -> None:
        self.source = source
        self.text = text
        self.trigger = trigger
        self.cost = cost
        # Whether the measures credit its owner: an environment is neither deck's, unless one uses its power.
        self.is_owners_doing = source.card.type != "environment" or trigger == ACTIVATE
        self.action = encode(USE, source.id, len(source.powers))  # if it is a power
        self.condition: Condition[Duel, Fighter] | None = None
        self.odds = [100, 100]  # by seat: how often the heuristic expects the condition to hold, in percent
        self.effects: list[Effect] = []

    def is_offensive(self) -> bool:
        """Whether it belongs to its owner's assault."""
        return self.source.type == ATTACK or self.trigger & (OWN_ATTACK | ASSAULT_START | ASSAULT_END) != 0

    def is_defensive(self) -> bool:
        """Whether it belongs to the opponent's assault."""
        return (
            self.source.type == DEFENCE or self.trigger & (ON_STOP | ON_PARRY | ON_DODGE | WHEN_WOUNDED) != 0
        )

    def applies(self, state: Duel, owner: Fighter) -> bool:
        condition = self.condition
        return condition is None or condition.holds(state, owner)


class Definition:
    """A card. What cards can change about it is in each player's `numbers`, at the cells named here."""

    def __init__(self, card_id: int, card: Card, catalogue: Catalogue) -> None:
        self.id = card_id
        self.card = card
        self.name = card.name
        self.type: int = TYPES.get(card.type, FIXTURE)
        self.kind = card.text("kind").casefold()
        attack, defence = self.type == ATTACK, self.type == DEFENCE

        self.cost_cell = catalogue.new_cell(card.number("cost")) if self.type <= PERMANENT else 0
        self.severity_cell = (
            catalogue.new_cell(list(SEVERITIES).index(card.text("severity"))) if attack else 0
        )
        self.hits_cell = catalogue.new_cell(card.number("hits", 1)) if attack else 0
        self.limit_cell = catalogue.new_cell(1) if self.type == PERMANENT else 0
        self.immunity_cell = catalogue.new_cell(0) if self.type == CONDITION else 0

        self.attack_kind = list(ATTACK_KINDS).index(self.kind) if attack else 0
        self.damage = catalogue.damage_type(card.text("damage_type") if attack else "physical")
        self.against: list[int] = DEFENCE_TABLE[self.kind] if defence else []
        self.stops_as: int = (
            PARRIED if "parry" in self.kind else DODGED if "dodge" in self.kind else INTERRUPTED
        )

        self.play_action = encode(STRIKE if attack else DEFEND if defence else PLAY, card_id)
        self.move_action = encode(MOVE, card_id)
        self.discard_action = encode(DISCARD, card_id)

        # Filled by wiring.py, once every card that an ability can name exists.
        self.rules: list[Rule] = []
        self.triggers = 0
        self.powers: list[Rule] = []
        self.passives: list[Modifier] = []
        self.stays: int = WITH_PLAY  # how long a bonus is in play
        self.lingers = False  # whether a bonus does anything after it is played
        # Which cards the heuristic has to look at closely.
        self.deals_wounds = False
        self.shifts_severity = False
        self.row = 0  # a condition's or an environment's place in its measures


class DamageType:
    def __init__(self, index: int, name: str, resistance_cell: int, vulnerability_cell: int) -> None:
        self.index = index
        self.name = name
        self.resistance_cell = resistance_cell
        self.vulnerability_cell = vulnerability_cell


class Catalogue:
    """A match's cards by id, its damage types, and the printed value of every cell."""

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.printed: list[int] = [0] * PLAYER_CELLS
        self.damage_types: dict[str, DamageType] = {}
        self.cards: list[Definition] = []
        self.has_restless_passives = False  # some passive ability reads what nearly every move changes
        self.by_name: dict[str, Definition] = {}
        self.damage_type("physical")
        for card in cards:
            definition = Definition(len(self.cards), card, self)
            self.cards.append(definition)
            self.by_name[card.name] = definition

    def new_cell(self, value: int) -> int:
        self.printed.append(value)
        return len(self.printed) - 1

    def damage_type(self, text: str) -> DamageType:
        name = damage_type_named(text)
        if name not in self.damage_types:
            index = len(self.damage_types)
            self.damage_types[name] = DamageType(index, name, self.new_cell(0), self.new_cell(0))
        return self.damage_types[name]
