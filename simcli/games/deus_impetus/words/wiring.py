"""Turns each card's parsed abilities into scripts on its definition, one for each line."""

from __future__ import annotations

from dataclasses import replace

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Passive, Power, Rulebook
from simcli.games.deus_impetus.words.lexicon import LEXICON
from simcli.games.deus_impetus.words.modifiers import Modifier
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.triggers import LASTING, TRIGGERS
from simcli.kernel.abilities import Ability, Step
from simcli.kernel.core.scripts import Script


def wire_abilities(rulebook: Rulebook) -> None:
    reader = GameReader(LEXICON, rulebook)
    for card in rulebook.cards:
        abilities = [ability for ability in card.card.abilities if ability.head.word != LASTING.key]
        if len(abilities) < len(card.card.abilities):
            card.stays = terms.WITH_ASSAULT
        for ability in abilities:
            _wire(card, ability, reader)


def _wire(card: Definition, ability: Ability, reader: GameReader) -> None:
    trigger = terms.PASSIVE if ability.is_keyword else TRIGGERS[ability.head.word]
    script = Script(card.id, trigger, ability.text, False)
    reader.read(script, [replace(ability, steps=(Step(ability.head),)) if ability.is_keyword else ability])
    card.scripts.append(script)
    card.triggers |= trigger
    if trigger == terms.ACTIVATE:
        card.powers.append(Power(script, ability.cost, moves.pack(moves.USE, card.id, len(card.powers))))
    elif trigger == terms.PASSIVE:
        steps = [step for step in script.steps if isinstance(step, Modifier)]
        for step in steps:
            varies = len(steps) < len(script.steps) or not step.is_plain_number
            card.passives.append(
                Passive(script, step.index, step.aspect, step.on_opponent, step.amount, varies)
            )
