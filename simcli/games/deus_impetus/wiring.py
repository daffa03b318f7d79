"""Turns each card's parsed abilities into its rules and effects."""

from __future__ import annotations

from simcli.games.deus_impetus.conditions import Expressions
from simcli.games.deus_impetus.definitions import Catalogue, Definition, Rule
from simcli.games.deus_impetus.modifiers import Modifier
from simcli.games.deus_impetus.terms import ACTIVATE, ON_PLAY, PASSIVE, WITH_ASSAULT
from simcli.games.deus_impetus.vocabulary import EFFECTS, LASTING, MOMENTS, TRIGGERS
from simcli.kernel.abilities import Ability, Step


def wire_abilities(catalogue: Catalogue) -> None:
    expressions = Expressions(catalogue)
    for card in catalogue.cards:
        for ability in card.card.abilities:
            if ability.head.word == LASTING.key:
                card.stays = WITH_ASSAULT
            else:
                _wire(card, ability, expressions)
        card.lingers = bool(card.passives or card.triggers & ~ON_PLAY)
        for modifier in card.passives:
            modifier.lasts = card.stays


def _wire(card: Definition, ability: Ability, expressions: Expressions) -> None:
    trigger = PASSIVE if ability.is_keyword else TRIGGERS[ability.head.word]
    rule = Rule(card, ability.text, trigger, ability.cost)
    expressions.met_restless = False
    if ability.condition is not None:
        rule.condition = expressions.condition(ability.condition)
    for step in ability.steps or (Step(ability.head),):
        effect = EFFECTS[step.action.word](step.action, rule, expressions)
        rule.effects.append(effect)
        if isinstance(effect, Modifier):
            effect.lasts = MOMENTS[step.until]
            if trigger == PASSIVE:
                card.passives.append(effect)
    card.rules.append(rule)
    if trigger == PASSIVE and expressions.met_restless:
        expressions.catalogue.has_restless_passives = True
    if trigger == ACTIVATE:
        card.powers.append(rule)
    elif trigger != PASSIVE:
        card.triggers |= trigger
