"""Turns a match's cards into definitions, and their abilities into scripts."""

from __future__ import annotations

from dataclasses import replace

from simcli.games.champions.declarations.parameters import faction_key, usable_factions
from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.definitions import Aura, Deed, Definition, Passive, Term
from simcli.games.champions.words.attachments import Lay
from simcli.games.champions.words.lasting import Change
from simcli.games.champions.words.lexicon import LEXICON
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.selectors import Targets
from simcli.games.champions.words.triggers import OF_A_UNIT, TRIGGERS
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card
from simcli.kernel.core.control import Gate
from simcli.kernel.setup import Setup


def build_definitions(setup: Setup) -> list[Definition]:
    surcharge = int(setup.rules["class_surcharge"])
    definitions = [Definition(card_id, card, surcharge) for card_id, card in enumerate(setup.cards)]
    factions = list(dict.fromkeys([faction_key(card.text("faction")) for card in setup.cards]))
    reader = GameReader(LEXICON, setup.cards, definitions)
    for card, definition in zip(setup.cards, definitions, strict=True):
        usable = usable_factions(card.text("faction"), setup.rules)
        definition.faction = 1 << factions.index(faction_key(card.text("faction")))
        definition.access = sum([1 << place for place, name in enumerate(factions) if name in usable])
        reader.card = definition
        _add_terms(card, reader)
        if definition.kind & terms.MAGIC:
            _add_cast(card, reader)
        elif toll := _toll(card):
            definition.is_intricate = True
            definition.toll = reader.read_deed(Deed(definition.id, terms.TO_PLAY, "its price", 0), toll)
        if definition.kind != terms.SPELL:
            _add_abilities(card, reader)
    return definitions


def _add_terms(card: Card, reader: GameReader) -> None:
    for ability in card.abilities:
        head = ability.head
        if head.word in keywords.TERMS_OF_PLAY:
            reader.card.is_intricate = reader.card.is_personal = True
            condition = None if ability.condition is None else reader.condition(ability.condition)
            signed = Phrase("-" if head.text("way") == "less" else "+", {"left": 0, "right": head.amount()})
            amount = reader.amount(signed) if head.word == "costs" else None
            reader.card.terms.append(
                Term(Deed(reader.card.id, terms.TO_PLAY, ability.text, 0), condition, amount)
            )


def _toll(card: Card) -> list[Ability]:
    """All its `to play` lines as one. A servant is in play by then, and cannot pay with itself."""
    steps = [step for ability in card.abilities if ability.head.word == "to play" for step in ability.steps]
    steps = [
        replace(step.changed(_sparing) if card.type == "servant" else step, is_cost=True) for step in steps
    ]
    return [Ability("", Phrase(""), steps=tuple(steps))] if steps else []


def _sparing(phrase: Phrase) -> Phrase:
    if "selector" not in phrase.slots:
        return phrase
    return Phrase(phrase.word, {**phrase.slots, "selector": replace(phrase.selector(), other=True)})


def _add_cast(card: Card, reader: GameReader) -> None:
    lines = [_prepared(ability) for ability in card.abilities if not ability.is_keyword]
    if reader.card.kind != terms.SPELL:
        heads = [ability.head for ability in card.abilities]
        kinds = {terms.KINDS[head.text("kind")[:-1]] for head in heads if head.word == "cast on"}
        reader.card.needs_bearer = _needs_bearer(card)
        lines, reader.first_steps = (
            _toll(card),
            [Lay(reader.card, sum(kinds) or terms.CHAMPION | terms.SERVANT)],
        )
    script = Deed(reader.card.id, terms.CAST, "; ".join([ability.text for ability in card.abilities]), 0)
    reader.card.cast = reader.read_deed(script, lines or [Ability("", Phrase(""))])


def _needs_bearer(card: Card) -> bool:
    for ability in card.abilities:
        word = ability.head.word
        if (
            word in keywords.BITS
            or word == "cast on"
            or (word in TRIGGERS and TRIGGERS[word].bit & OF_A_UNIT)
        ):
            return True
        for one in ability.selectors():
            if one.noun in ("bearer", "commander") or (one.side == "enemy" and "commanded" in one.adjectives):
                return True
    return False


def _add_abilities(card: Card, reader: GameReader) -> None:
    """Keywords and an item's numbers are passives like any other, so that their wording cannot matter."""
    definition = reader.card
    is_unit = definition.kind & (terms.CHAMPION | terms.SERVANT) != 0
    holder = Selector("self" if is_unit else "bearer")
    for stat in ("strength", "health"):
        if card.number(stat) and not is_unit:
            bonus = Phrase("give", {"selector": holder, "amount": card.number(stat), "stat": stat})
            _add_passive(Ability(stat, Phrase("passive"), steps=(Step(bonus),)), reader)
    for ability in card.abilities:
        word = ability.head.word
        if word in keywords.BITS:
            grant = Phrase("grant to", {"keyword": word, "selector": holder})
            _add_passive(
                Ability(ability.text, Phrase("passive"), 0, ability.condition, (Step(grant),)), reader
            )
            if is_unit and ability.condition is None:
                definition.keywords |= keywords.BITS[word]
                definition.passives.pop()
        elif word == "passive":
            _add_cases(ability, ability.condition, ability.steps, reader)
        elif not ability.is_keyword and word != "to play":
            script = reader.read_deed(
                Deed(definition.id, TRIGGERS[word].bit, ability.text, ability.cost), [_prepared(ability)]
            )
            if "selector" in ability.head.slots:
                script.watches = reader.selection(ability.head.selector())
            script.taps = word == "activate" and "way" not in ability.head.slots
            script.kinds = terms.KINDS.get(ability.head.text("kind"), terms.MAGIC)
            (definition.powers if word == "activate" else definition.triggered).append(script)
            definition.triggers |= script.trigger


def _prepared(ability: Ability) -> Ability:
    """A trigger pays its action points as a step."""
    steps = ability.steps
    if ability.cost and ability.head.word != "activate":
        steps = (Step(Phrase("pay action points", {"amount": ability.cost}), is_cost=True), *steps)
    return replace(ability, steps=steps)


def _add_cases(
    ability: Ability, condition: Phrase | None, steps: tuple[Step, ...], reader: GameReader
) -> None:
    """Each branch of an `if` is a passive of its own."""
    plain = tuple([step for step in steps if not step.branches])
    if plain:
        _add_passive(replace(ability, condition=condition, steps=plain), reader)
    for step in steps:
        for index, branch in enumerate(step.branches):
            test = Phrase("not", {"left": step.action.part("left")}) if index else step.action.part("left")
            both = test if condition is None else Phrase("and", {"left": condition, "right": test})
            _add_cases(ability, both, branch, reader)


def _add_passive(ability: Ability, reader: GameReader) -> None:
    passive = Passive(reader.card.id, ability.text)
    reader.read(passive, [ability])
    for step in passive.steps:
        if isinstance(step, Gate):
            passive.condition = step.condition
        elif isinstance(step, Change) and isinstance(reach := step.selection, Targets):
            passive.auras.append(Aura(step.stat, step.amount, reach, step.scope))
            passive.is_volatile |= not (step.is_fixed and reach.is_steady)
            reader.card.crosses |= reach.enemy
    reader.card.standing.append(passive)
    reader.card.passives.append(passive)
