"""Turns each card's parsed abilities into scripts on its definition, one for each line."""

from __future__ import annotations

from dataclasses import replace

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Passive, Power, Rulebook
from simcli.games.deus_impetus.words.constants import constant_value, is_settled
from simcli.games.deus_impetus.words.lexicon import LEXICON, as_costs, is_printed
from simcli.games.deus_impetus.words.modifiers import Modifier
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.triggers import ONLY, TRIGGERS
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
from simcli.kernel.core.control import Gate
from simcli.kernel.core.scripts import Script


def wired(rulebook: Rulebook) -> Rulebook:
    reader = GameReader(LEXICON, rulebook)
    for card in rulebook.cards:
        abilities = card.card.abilities
        for ability in abilities:
            names = [phrase.text("card") for phrase in ability.phrases() if "card" in phrase.slots]
            card.named.extend([rulebook.by_name[name] for name in names])
            if is_printed(ability):
                LEXICON.classes["keywords"][ability.head.word]().stamp(ability.head, card)
        # Its costs are paid before anything else happens.
        costs = [as_costs(ability) for ability in abilities if ability.head.word == "to play"]
        for ability in costs + [
            one for one in abilities if one.head.word != "to play" and not is_printed(one)
        ]:
            _wire(card, ability, reader)
    return rulebook


def _wire(card: Definition, ability: Ability, reader: GameReader) -> None:
    word = ability.head.word
    trigger = terms.ON_PLAY if word == ONLY.key else terms.PASSIVE if ability.is_keyword else TRIGGERS[word]
    script = Script(card.id, trigger, ability.text, False)
    steps = (Step(ability.head),) if trigger == terms.PASSIVE and ability.is_keyword else ability.steps
    reader.read(script, [replace(ability, steps=_spelt_out(steps))])
    if word in (ONLY.key, "to play"):
        card.has_terms = True
        (card.conditions if word == ONLY.key else card.other_costs).append(script)
    if word not in (ONLY.key, "costs"):
        card.scripts.append(script)
        card.triggers |= trigger
    if trigger == terms.ACTIVATE:
        card.powers.append(Power(script, ability.cost, moves.pack(moves.USE, card.id, len(card.powers))))
    elif trigger == terms.PASSIVE:
        tests = [phrase.part("left") for phrase in ability.phrases() if phrase.word == "if"]
        is_steady = all(test is None or is_settled(test) for test in [ability.condition, *tests])
        gate = script.steps[0] if script.steps and isinstance(script.steps[0], Gate) else None
        is_simple = all(step is gate or isinstance(step, Modifier) for step in script.steps)
        for step in script.steps:
            if isinstance(step, Modifier):
                varies = not (is_steady and step.is_plain_number)
                passive = Passive(script, step.index, step.aspect, step.on_opponent, step.amount, varies)
                passive.is_simple, passive.condition = is_simple, None if gate is None else gate.condition
                (card.discounts if word == "costs" else card.passives).append(passive)


def _spelt_out(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """With one step for each choice of a card, and a look at the hand that is chosen from."""
    return tuple([one for step in steps for one in _steps_of(step)])


def _steps_of(step: Step) -> list[Step]:
    action, card = step.action, Selector("card", "chosen")
    if action.word == "repeat" and step.branches[0][0].action.word == "opponent discards":
        times = Phrase("*", {"left": action.amount(), "right": step.branches[0][0].action.amount()})
        return _steps_of(Step(Phrase("opponent discards", {"amount": times})))
    if step.branches:
        return [replace(step, branches=tuple([_spelt_out(branch) for branch in step.branches]))]
    if action.word == "opponent discards":
        one = Step(Phrase("opponent discards from hand", {"selector": card}))
        return [Step(Phrase("repeat", action.slots), branches=((one,),))]
    if action.word == "discard from hand" and (action.selector().pick, action.selector().side) == (
        "chosen",
        "enemy",
    ):
        return [Step(Phrase("look at opponent hand")), step]
    if not (step.is_cost and action.word == "discard" and "who" not in action.slots):
        return [step]
    needed = range(constant_value(action.amount()) or 0, 0, -1)
    phrases = [Phrase("discard from hand", {"selector": card, "amount": left}) for left in needed]
    return [Step(phrase, is_cost=True) for phrase in phrases]
