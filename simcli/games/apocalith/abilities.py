"""Turns a match's cards, with their parsed abilities, into designs."""

from __future__ import annotations

from simcli.games.apocalith.conditions import Expressions
from simcli.games.apocalith.definitions import Design, Power
from simcli.games.apocalith.effects import Effect
from simcli.games.apocalith.selectors import Selection
from simcli.games.apocalith.triggers import (
    ACTIVATED,
    HEAD_NUMBERS,
    HEADS,
    ON_ATTACK,
    ON_EXTRACTION,
    ON_SIGHTING,
    TRANSFORMATION,
)
from simcli.kernel.abilities import Ability
from simcli.kernel.cards import Card
from simcli.kernel.vocabulary import classes_by_word

EFFECTS = classes_by_word(Effect)
# The triggers that an opponent can count on in their next turn.
FORESEEABLE = (ON_EXTRACTION, ON_ATTACK, ACTIVATED)


def build_designs(cards: tuple[Card, ...]) -> list[Design]:
    expressions = Expressions(cards)
    designs = [Design(card_id, card) for card_id, card in enumerate(cards)]
    for design, card in zip(designs, cards, strict=True):
        for ability in card.abilities:
            _add_power(design, HEAD_NUMBERS[ability.head.word], _build_power(card, ability, expressions))
    return designs


def _build_power(card: Card, ability: Ability, expressions: Expressions) -> Power:
    power = Power(card.name, ability.text, ability.cost, card.type == "commander")
    power.effects = [EFFECTS[step.action.word](step.action, expressions) for step in ability.steps]
    if ability.condition is not None:
        power.condition = expressions.condition(ability.condition)
    if HEAD_NUMBERS[ability.head.word] == ON_SIGHTING:
        power.sighted = Selection(ability.head.selector(), expressions.cards)
    if "card" in ability.head.slots:
        power.form = [other.name for other in expressions.cards].index(ability.head.text("card"))
    return power


def _add_power(design: Design, head: int, power: Power) -> None:
    design.powers[head].append(power)
    if head in (ACTIVATED, TRANSFORMATION):
        design.has_moves = True
    if head == TRANSFORMATION and power.condition is None:
        design.enables_transformation = True

    each_use = sum(effect.worth() for effect in power.effects) - 100 * power.cost
    if power.cost or head == ACTIVATED:
        each_use = max(0, each_use)
    worth = HEADS[head].worth + HEADS[head].uses * each_use
    design.worth += worth if power.condition is None else worth * 2 // 3
    if head in FORESEEABLE:
        drain = sum(effect.typical_drain() for effect in power.effects)
        design.drain = max(design.drain, drain) if power.commands else design.drain + drain
