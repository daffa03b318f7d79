"""Turns a match's cards into definitions, and their abilities into scripts."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from simcli.games.champions import card_effects, lasting_effects, unit_effects
from simcli.games.champions.actions import CURSE, ENCHANTMENT, MAGIC, SPELL
from simcli.games.champions.conditions import Reader
from simcli.games.champions.definitions import Clause, Definition, Script
from simcli.games.champions.effects import Effect
from simcli.games.champions.keywords import KEYWORDS, keywords_worth
from simcli.games.champions.parameters import faction_key, usable_factions
from simcli.games.champions.selectors import ADJECTIVES, NOUNS
from simcli.games.champions.state import FOREVER
from simcli.games.champions.triggers import (
    ACTIVATE,
    OF_A_UNIT,
    ON_ARRIVAL,
    ON_ATTACK,
    ON_BLOCK,
    ON_CAST,
    ON_HIT,
    ON_TURN_END,
    ON_TURN_START,
    PASSIVE,
    TRIGGERS,
)
from simcli.games.champions.valuation import HORIZON, printed_worth, script_worth
from simcli.kernel.abilities import Ability, Phrase, Selector, Step
from simcli.kernel.cards import Card
from simcli.kernel.expressions import ARITHMETIC, COMPARISONS
from simcli.kernel.setup import Setup
from simcli.kernel.vocabulary import classes_by_word

# The turns that each moment makes a change last, this one included.
MOMENTS: Final = {"end of turn": 1, "end of next turn": 2}
ACTIONS: Final = classes_by_word(Effect)
# The actions that can last, and so the only ones that take a moment or stand in a passive.
LASTING: Final = tuple(classes_by_word(lasting_effects.Change))
ARRIVALS: Final = ("summon", "resurrect")
_STEADY_WORDS: Final = (*ARITHMETIC, *COMPARISONS, "and", "or", "not", "count", "any", "is")
# Adjectives that fit no servant as it arrives.
_NEVER_NEW: Final = ("equipped", "cursed")
_NOUNS: Final = tuple([word.key for word in NOUNS])


def phrases_of(ability: Ability) -> list[Phrase]:
    phrases = [ability.head, *[step.action for step in ability.steps]]
    return phrases if ability.condition is None else [*phrases, ability.condition]


def selectors_of(ability: Ability) -> Iterator[Selector]:
    for phrase in phrases_of(ability):
        for argument in phrase.arguments():
            if isinstance(argument, Selector):
                yield argument


def build_definitions(setup: Setup) -> list[Definition]:
    surcharge = int(setup.rules["class_surcharge"])
    definitions = [Definition(card_id, card, surcharge) for card_id, card in enumerate(setup.cards)]
    factions = list(dict.fromkeys([faction_key(card.text("faction")) for card in setup.cards]))
    for card, definition in zip(setup.cards, definitions, strict=True):
        usable = usable_factions(card.text("faction"), setup.rules)
        definition.faction = 1 << factions.index(faction_key(card.text("faction")))
        definition.access = sum([1 << place for place, name in enumerate(factions) if name in usable])
        _add_abilities(card, Reader(setup.cards, definitions, definition))
        definition.worth = printed_worth(definition)
    return definitions


def _add_abilities(card: Card, reader: Reader) -> None:
    definition = reader.card
    spell_clauses: list[Clause] = []
    for written in card.abilities:
        if written.is_keyword and written.condition is None:
            definition.keywords |= KEYWORDS[written.head.word].bit
            continue
        ability = _as_passive(written, card) if written.is_keyword else written
        if definition.kind == SPELL:
            spell_clauses.append(_clause(ability, ON_CAST, reader))
        else:
            _add_script(ability, reader)
    keywords = keywords_worth(definition.keywords)
    definition.abilities_worth += -keywords if definition.kind == CURSE else keywords
    if definition.kind & MAGIC:
        if definition.kind != SPELL:
            spell_clauses = [Clause(None, [card_effects.Lay(reader, _needs_bearer(card))])]
        text = "; ".join([ability.text for ability in card.abilities])
        cast = definition.cast = Script(definition, ON_CAST, text, spell_clauses or [Clause(None, [])])
        cast.is_cast = True
        definition.is_answer = definition.kind == SPELL and cast.is_answer
        cast.is_personal = any([_reads_caster(ability) for ability in card.abilities])  # noqa: C419
        definition.abilities_worth += script_worth(cast, 10)


def _as_passive(keyword: Ability, card: Card) -> Ability:
    holder = Selector("self" if card.type in ("champion", "servant") else "bearer")
    grant = Phrase("grant to", {"keyword": keyword.head.word, "selector": holder})
    return Ability(keyword.text, Phrase("passive"), 0, keyword.condition, (Step(grant),))


def _add_script(ability: Ability, reader: Reader) -> None:
    card = reader.card
    trigger = TRIGGERS[ability.head.word]
    script = Script(card, trigger.bit, ability.text, [_clause(ability, trigger.bit, reader)])
    script.cost = ability.cost
    tenths = trigger.tenths
    if card.kind & (ENCHANTMENT | CURSE) and trigger.bit & (ON_TURN_START | ON_TURN_END):
        # The turn of casting has already started.
        tenths = 10 * min(HORIZON, card.duration - (trigger.bit == ON_TURN_START))
    script.worth = script_worth(script, tenths)
    if trigger.bit == PASSIVE:
        _add_passive(ability, script, reader)
    elif trigger.bit == ACTIVATE:
        script.worth = max(0, script.worth)
        card.powers.append(script)
    else:
        if "selector" in ability.head.slots:
            script.watches = reader.selection(ability.head)
        card.triggered.append(script)
        if trigger.bit == ON_ARRIVAL:
            script.is_personal = _reads_caster(ability)
            card.arrivals.append(script)
        card.triggers |= trigger.bit
    card.abilities_worth += script.worth
    for selector in selectors_of(ability):
        if "commanded" in selector.adjectives:
            card.leadership += script.worth // 2


def _add_passive(ability: Ability, script: Script, reader: Reader) -> None:
    card, clause = reader.card, script.clauses[0]
    card.passives.append(script)
    card.crosses |= script.crosses
    auras = [effect.as_aura(reader.definitions) for effect in clause.effects]
    if clause.condition is None and None not in auras:
        card.auras += [aura for aura in auras if aura is not None]
        return
    card.readers.append(script)
    script.has_volatile_condition = _is_volatile(ability.condition, script.crosses)
    for step in ability.steps:
        if _is_volatile(step.action.amount(), script.crosses) or not _is_steady(step.action.selector()):
            script.has_volatile_steps = True
    targets = [step.action.selector() for step in ability.steps]
    for selector in selectors_of(ability):
        if selector.noun in _NOUNS and selector.noun != "champion":
            is_read = not any([selector is target for target in targets])  # noqa: C419
            if is_read or not any([word in _NEVER_NEW for word in selector.adjectives]):  # noqa: C419
                script.minds_servants = True


def _clause(ability: Ability, trigger: int, reader: Reader) -> Clause:
    on_an_enemy = trigger & (ON_ATTACK | ON_BLOCK | ON_HIT) != 0
    reader.it_leans = -1 if on_an_enemy and reader.card.kind != CURSE else 1
    effects: list[Effect] = []
    sacrifices = 0
    has_picked = False
    for step in ability.steps:
        reader.turns = MOMENTS.get(step.until, (trigger == PASSIVE and reader.card.duration) or FOREVER)
        effect = ACTIONS[step.action.word](step.action, reader)
        if isinstance(effect, unit_effects.Sacrifice) and effect.chooses:
            effect.earlier = sacrifices
            sacrifices += 1
        elif isinstance(effect, unit_effects.Sacrifice) and step.action.selector().pick != "all":
            effect.earlier = [earlier.action for earlier in ability.steps[: len(effects)]].count(step.action)
        if "selector" in step.action.slots:
            effect.follows_pick = has_picked and step.action.selector().noun == "it"
            has_picked |= step.action.selector().pick != "all"
        has_picked |= step.action.word in ARRIVALS
        effects.append(effect)
    return Clause(reader.condition(ability.condition), effects)


def _needs_bearer(card: Card) -> bool:
    for ability in card.abilities:
        if ability.is_keyword or TRIGGERS[ability.head.word].bit & OF_A_UNIT:
            return True
        for selector in selectors_of(ability):
            if selector.noun in ("bearer", "commander"):
                return True
            if selector.side == "enemy" and "commanded" in selector.adjectives:
                return True
    return False


def _reads_caster(ability: Ability) -> bool:
    for selector in selectors_of(ability):
        if selector.other or selector.noun in ("caster", "commander") or "commanded" in selector.adjectives:
            return True
    return ability.condition is not None and "commanded" in list(ability.condition.arguments())


def _is_steady(selector: Selector) -> bool:
    return all([ADJECTIVES[adjective].is_steady for adjective in selector.adjectives])  # noqa: C419


def _is_volatile(reading: int | Phrase | None, crosses: bool) -> bool:
    """False where it can change only as cards enter or leave play, which refreshes the numbers anyway."""
    if not isinstance(reading, Phrase):
        return False
    for part in [reading, *reading.arguments()]:
        if crosses or (isinstance(part, Phrase) and part.word not in _STEADY_WORDS):
            return True
        if isinstance(part, Selector):
            if not _is_steady(part) or (part.side != "allied" and part.noun in _NOUNS):
                return True
        elif isinstance(part, str) and part in ADJECTIVES and not ADJECTIVES[part].is_steady:
            return True
    return False
