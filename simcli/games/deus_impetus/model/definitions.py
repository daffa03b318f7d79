"""Cards and rules as fast objects, built once for a matchup."""

from __future__ import annotations

from typing import Any, Final

from mypy_extensions import i64

from simcli.games.deus_impetus.declarations import measures
from simcli.games.deus_impetus.declarations.cards import (
    ATTACK_KINDS,
    SEVERITIES,
    damage_type_named,
    folded,
    gear_of,
)
from simcli.games.deus_impetus.declarations.decks import starting_cards
from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.forms import DamageType, Form, Makeover
from simcli.games.deus_impetus.model.terms import EVERY_HIT, HALF, SOFTENS, USELESS, WHOLE
from simcli.kernel.cards import Card, Deck
from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.scripts import Script
from simcli.kernel.recorder import Layout
from simcli.kernel.setup import Setup

TYPES: Final = {
    "attack": terms.ATTACK,
    "defence": terms.DEFENCE,
    "bonus": terms.BONUS,
    "permanent": terms.PERMANENT,
    "condition": terms.CONDITION,
}
REACHES: Final = {"adjacent": terms.ADJACENT, "distant": terms.DISTANT, "any": terms.ANYWHERE}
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
# By the last word of a defence's kind: what it makes of an attack, and the mark that it is useless against.
DEFENCE_WAYS: Final = {
    "parry": (terms.PARRIED, terms.NO_PARRY),
    "dodge": (terms.DODGED, terms.NO_DODGE),
    "interrupt": (terms.INTERRUPTED, terms.NO_INTERRUPT),
    "reduce": (terms.INTERRUPTED, terms.NO_REDUCTION),
}


class Aspect:
    """What a bonus or penalty changes and for how long. Equal ones are one object, whichever cards say so."""

    def __init__(self, index: i64, stat: i64, cells: list[int], matters: i64, lasts: i64) -> None:
        self.index = index
        self.stat = stat
        self.cells: list[i64] = cells
        self.lowest: i64 = min(cells, default=0)
        self.covers = [False] * (max(cells, default=0) + 1 - self.lowest)
        for cell in cells:
            self.covers[cell - self.lowest] = True
        self.matters = matters
        self.lasts = lasts
        self.lapses: i64 = terms.WITH_DUEL  # when one that waits for an attack or a use ends without it
        self.makeover: Makeover | None = None
        self.is_for_one = False  # whether that is made to one attack, and never lasts

    def has(self, cell: i64) -> bool:
        return 0 <= cell - self.lowest < len(self.covers) and self.covers[cell - self.lowest]

    def add_to(self, numbers: list[i64], amount: i64) -> None:
        if self.stat == terms.FORBIDDEN or self.stat == terms.IMPERVIOUS:
            amount *= terms.BARRED
        for cell in self.cells:
            numbers[cell] = amount + numbers[cell]


class Passive:
    """One step of a passive ability. `varies` if it depends on the position."""

    def __init__(
        self, script: Script, step: i64, aspect: Aspect, on_opponent: bool, amount: Amount[Any], varies: bool
    ) -> None:
        self.script = script
        self.step = step
        self.aspect = aspect
        self.on_opponent = on_opponent
        self.amount = amount
        self.varies = varies
        # Most have no step before them but others of their kind, and at most the condition of their line.
        self.is_simple = False
        self.condition: Condition[Any] | None = None


class Power:
    def __init__(self, script: Script, cost: i64, move: i64) -> None:
        self.script = script
        self.cost = cost
        self.move: Any = move


class Definition:
    """A card. What cards can change about it is in each player's `numbers`, at the cells named here."""

    def __init__(self, card_id: i64, card: Card, rulebook: Rulebook) -> None:
        self.id = card_id
        self.card = card
        self.name = card.name
        self.type: i64 = TYPES.get(card.type, terms.FIXTURE)
        self.kind = card.text("kind").casefold()
        attack, defence = self.type == terms.ATTACK, self.type == terms.DEFENCE

        self.cost_cell: i64 = rulebook.new_cell(card.number("cost")) if self.type <= terms.PERMANENT else 0
        self.severity_cell: i64 = (
            rulebook.new_cell(list(SEVERITIES).index(card.text("severity"))) if attack else 0
        )
        self.hits_cell: i64 = rulebook.new_cell(card.number("hits", 1)) if attack else 0
        self.limit_cell: i64 = rulebook.new_cell(1) if self.type == terms.PERMANENT else 0
        self.immunity_cell: i64 = rulebook.new_cell(0) if self.type == terms.CONDITION else 0

        # By stat: the cells that few abilities change, which are made for those that do.
        self.rare_cells: dict[int, int] = {}
        self.has_rare_cells = False
        self.makeovers: list[Aspect] = []

        damage = rulebook.damage_type(card.text("damage_type") if attack else "physical")
        self.form = Form(list(ATTACK_KINDS).index(self.kind) if attack else 0, damage, 0)
        self.against: list[i64] = DEFENCE_TABLE[self.kind] if defence else []
        way = DEFENCE_WAYS[self.kind.split()[-1] if defence else "interrupt"]
        self.stops_as: i64 = way[0]
        self.foiled_by: i64 = way[1]
        self.is_equipment = card.type == "equipment"
        self.slot = card.text("slot")
        self.offers = gear_of([card])
        self.requires = folded(card.values("requires"))
        # Rule 13: an attack's or a weapon's. With 0, an attack has its weapon's.
        self.reach: i64 = REACHES.get(card.text("reach"), terms.ANYWHERE * (card.text("school") == "magical"))

        # Typed `Any`, so that compiled code lists these very objects and makes no new numbers.
        verb = moves.STRIKE if attack else moves.DEFEND if defence else moves.PLAY
        self.to_play: Any = moves.pack(verb, card_id)
        self.to_move: Any = moves.pack(moves.MOVE, card_id)
        self.to_discard: Any = moves.pack(moves.DISCARD, card_id)

        # Its abilities are wired once every card that they can name exists.
        self.named: list[Definition] = []
        self.scripts: list[Script] = []
        self.triggers: i64 = 0
        self.powers: list[Power] = []
        self.passives: list[Passive] = []
        self.discounts: list[Passive] = []  # of its own cost, wherever it is
        # Whether it needs more than fatigue to be played: conditions that hold, and other costs.
        self.has_terms = False
        self.conditions: list[Script] = []
        self.other_costs: list[Script] = []
        self.is_fixed = False  # no ability destroys or cures it
        self.stays: i64 = terms.WITH_PLAY if self.type == terms.BONUS else terms.WITH_CARD
        self.row: i64 = 0  # a condition's or an environment's place in its measures

    def rare_cell(self, stat: i64) -> i64:
        return self.rare_cells.get(stat, terms.UNTOUCHED) if self.has_rare_cells else terms.UNTOUCHED


class Gear:
    """Rule 13: what a player's equipment allows the cards of their deck."""

    def __init__(self, cards: list[Definition], in_play: list[Definition]) -> None:
        equipment = [card for card in in_play if card.is_equipment]
        slots, present = [one.slot for one in equipment], {name for one in equipment for name in one.offers}
        weapon = equipment[slots.index("weapon")].reach if "weapon" in slots else 0
        self.reach: i64 = weapon or terms.ADJACENT
        self.armour = int("armour" in slots)
        self.barred = [card for card in cards if card.requires and not card.requires <= present]

    def reach_of(self, attack: Definition) -> i64:
        return attack.reach if attack.reach else self.reach

    def add_to(self, numbers: list[i64], sign: i64) -> None:
        numbers[terms.ARMOUR] += sign * self.armour
        for card in self.barred:
            numbers[card.cost_cell] += sign * terms.BARRED


class Kit:
    """What a player brings to every duel. Both players know it."""

    def __init__(self, rulebook: Rulebook, setup: Setup, deck: Deck) -> None:
        cards = starting_cards(deck, rulebook.pool)
        self.starting = [rulebook.by_name[card.name] for card in cards]
        self.main = [rulebook.by_name[name].id for name in deck.zones["main"]]
        self.environments = [rulebook.by_name[name] for name in deck.zones["environments"]]
        self.champion = self.starting[0]
        self.vitality: i64 = cards[0].number("vitality")
        self.initiative = sum([card.number("value") for card in cards])

        self.numbers = rulebook.printed.copy()
        self.numbers[terms.ATTACKS_A_PLAY] = 1
        self.numbers[terms.BONUSES_A_PLAY] = int(setup.rules["bonuses_per_play"])
        self.numbers[terms.HAND_SIZE] = int(setup.rules["hand_size"])
        self.numbers[terms.MAXIMUM_FATIGUE] = cards[0].number("fatigue")
        self.numbers[terms.MOVEMENT_COST] = 1
        self.numbers[terms.VITALITY] = self.vitality

        self.copies: dict[int, int] = {}  # by card id
        for number in self.main + [card.id for card in self.starting]:
            self.copies[number] = self.copies.get(number, 0) + 1
        # One of each that can come to its hand.
        self.cards = [
            rulebook.cards[one] for one in self.copies if rulebook.cards[one].type <= terms.PERMANENT
        ]
        self.discounted = [card for card in self.cards if card.discounts]
        self.gear = Gear(self.cards, self.starting)
        self.gear.add_to(self.numbers, 1)


class Rulebook:
    """The parameters, the cards by id, and the printed value of every cell. It knows nothing of the decks."""

    def __init__(self, setup: Setup) -> None:
        self.duels: i64 = int(setup.rules["duels"])
        self.max_turns: i64 = int(setup.rules["max_turns"])
        self.extra_environments = int(setup.rules["extra_environments"])
        self.start_distance: i64 = REACHES[str(setup.rules["start_distance"])]

        self.printed: list[int] = [0] * terms.PLAYER_CELLS
        self.aspects: list[Aspect] = []
        self._known: dict[object, Aspect] = {}
        # Whether any ability does.
        self.reads_discards = False
        self.reads_history = False
        self.damage_types: dict[str, DamageType] = {}
        self.damage_type("physical")
        self.cards = [Definition(index, card, self) for index, card in enumerate(setup.cards)]
        self.by_name = {card.name: card for card in self.cards}
        self.pool = {card.name: card for card in setup.cards}
        self.environments = [self.by_name[name] for name in setup.shared]

    def new_cell(self, value: i64) -> i64:
        self.printed.append(value)
        return len(self.printed) - 1

    def damage_type(self, text: str) -> DamageType:
        name = damage_type_named(text)
        if name not in self.damage_types:
            index = len(self.damage_types)
            self.damage_types[name] = DamageType(index, name, self.new_cell(0), self.new_cell(0))
        return self.damage_types[name]

    def rare_cell(self, card: Definition, stat: i64) -> i64:
        if stat not in card.rare_cells:
            card.rare_cells[stat] = self.new_cell(0)
            card.has_rare_cells = True
        return card.rare_cells[stat]

    def aspect(self, stat: i64, cells: list[int], matters: i64, lasts: i64, lapses: i64) -> Aspect:
        key = (stat, tuple(cells), matters, lasts, lapses)
        if key not in self._known:
            self._known[key] = Aspect(len(self.aspects), stat, cells, matters, lasts)
            self._known[key].lapses = lapses
            self.aspects.append(self._known[key])
        return self._known[key]


class Rows:
    """Where each measure is counted."""

    def __init__(self, layout: Layout, rulebook: Rulebook) -> None:
        conditions = _number_rows(rulebook, "condition")
        self.outcome: i64 = layout.reserve(measures.ATTACK_OUTCOMES)
        self.kind: i64 = layout.reserve(measures.ATTACKS_BY_KIND)
        self.severity: i64 = layout.reserve(measures.WOUND_SEVERITY)
        self.damage: i64 = layout.reserve(measures.WOUND_TYPE, list(rulebook.damage_types))
        self.length: i64 = layout.reserve(measures.ASSAULT_LENGTH)
        self.assault_end: i64 = layout.reserve(measures.ASSAULT_ENDINGS)
        self.given: i64 = layout.reserve(measures.CONDITIONS_GIVEN, conditions)
        self.shed: i64 = layout.reserve(measures.CONDITIONS_SHED, conditions)
        self.environment: i64 = layout.reserve(
            measures.ENVIRONMENT_WINS, _number_rows(rulebook, "environment")
        )


def _number_rows(rulebook: Rulebook, card_type: str) -> list[str]:
    """Gives each card of the type its row in the measures, and returns their names."""
    cards = [card for card in rulebook.cards if card.card.type == card_type]
    for row, card in enumerate(cards):
        card.row = row
    return [card.name for card in cards]
