"""Turns each card's parsed abilities into scripts on its definition, one for each line."""

from __future__ import annotations

from dataclasses import replace

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Passive, Power, Rulebook
from simcli.games.deus_impetus.words.constants import constant_value, is_settled
from simcli.games.deus_impetus.words.lexicon import LEXICON
from simcli.games.deus_impetus.words.modifiers import Modifier
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.triggers import LASTING, TRIGGERS
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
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
    steps = (
        (Step(ability.head),)
        if ability.is_keyword
        else [one for step in ability.steps for one in _spelt_out(step)]
    )
    reader.read(script, [replace(ability, steps=tuple(steps))])
    card.scripts.append(script)
    card.triggers |= trigger
    if trigger == terms.ACTIVATE:
        card.powers.append(Power(script, ability.cost, moves.pack(moves.USE, card.id, len(card.powers))))
    elif trigger == terms.PASSIVE:
        tests = [phrase.part("left") for phrase in ability.phrases() if phrase.word == "if"]
        is_steady = all(test is None or is_settled(test) for test in [ability.condition, *tests])
        for step in script.steps:
            if isinstance(step, Modifier):
                varies = not (is_steady and step.is_plain_number)
                card.passives.append(
                    Passive(script, step.index, step.aspect, step.on_opponent, step.amount, varies)
                )


def _spelt_out(step: Step) -> list[Step]:
    """A cost of so many discards is as many choices of a card."""
    if not (step.is_cost and step.action.word == "discard" and "who" not in step.action.slots):
        return [step]
    card, needed = Selector("card", "chosen"), constant_value(step.action.amount()) or 0
    phrases = [
        Phrase("discard from hand", {"selector": card, "amount": left}) for left in range(needed, 0, -1)
    ]
    return [Step(phrase, is_cost=True) for phrase in phrases]
