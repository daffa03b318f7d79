"""Champions' ability words, and the abilities that parse but that the engine would not honour."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from simcli.games.champions.model import keywords
from simcli.games.champions.words import actions, card_actions, conditions, lasting, selectors
from simcli.games.champions.words.standing import LIVING, Standing
from simcli.games.champions.words.triggers import TRIGGERS
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector, Step
from simcli.kernel.lexicon import Lexicon

LEXICON: Final = Lexicon(
    [lasting, actions, card_actions, conditions, selectors],
    keywords=keywords.WORDS,
    triggers=[trigger.word for trigger in TRIGGERS.values()],
    moments=lasting.MOMENTS,
    picks=selectors.PICKS,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)
_MISFITS: Final = (("warrior", "servant"), ("mage", "servant"), ("commanded", "champion"))


def check_ability(card_type: str, ability: Ability) -> None:
    LEXICON.check_types(card_type, ability)
    head = ability.head.word
    if ability.cost and head != "activate":
        raise AbilityError("only 'activate' takes a cost: a card's own cost is one of its fields", "cost")
    if ability.is_keyword and ability.condition is not None and head not in keywords.BITS:
        raise AbilityError(f"'{head}' always holds, so it takes no condition", "if")
    for selector in ability.selectors():
        _check_adjectives(selector, card_type)
    watched = ability.head.selector("selector", Selector("unit"))
    if watched.pick != "all" or watched.noun == "it":
        word = "it" if watched.noun == "it" else watched.pick
        raise AbilityError(f"a trigger cannot wait for '{word}': say which kind of unit", word)
    is_passive = ability.is_keyword or head == "passive"
    if is_passive:
        _check_passive(card_type, ability)
    subject = "" if is_passive else TRIGGERS[head].subject
    standing = Standing(
        card_type, is_passive, subject, head == "on magic", ("self", "bearer") if head == "on death" else ()
    )
    if ability.condition is not None:
        _check_readings([ability.condition], standing)
    _check_steps(ability.steps, standing)


def _check_adjectives(selector: Selector, card_type: str) -> None:
    """Those that could fit none of the selector's units."""
    for adjective in selector.adjectives:
        if (adjective, selector.noun) in _MISFITS:
            raise AbilityError(f"no {selector.noun} is ever '{adjective}': remove one of the two", adjective)
        if adjective == "commanded" and selector.side == "enemy" and card_type != "curse":
            raise AbilityError("'commanded' servants are one's own, except on a curse: say 'allied'", "enemy")


def _can_last(step: Step) -> bool:
    return issubclass(LEXICON.classes["actions"].get(step.action.word, object), lasting.Change)


def _check_passive(card_type: str, ability: Ability) -> None:
    for selector in ability.selectors():
        if selector.pick != "all":
            raise AbilityError(f"a passive covers all that it names: remove '{selector.pick}'", selector.pick)
    for step in ability.steps:
        if not _can_last(step):
            verb = step.action.word.split()[0]
            raise AbilityError(f"a passive can only give and grant: for '{verb}', use a trigger", verb)
        if step.until:
            raise AbilityError("a passive lasts while its card is in play: remove 'until'", "until")
        target = step.action.selector()
        side = {"enchantment": "allied", "curse": "enemy"}.get(card_type)
        is_pronoun = target.noun in [word.key for word in selectors.PRONOUNS]
        if side and (
            (card_type, target.noun) == ("curse", "caster") or not (is_pronoun or target.side == side)
        ):
            message = f"the passive of this {card_type} works on {side} cards only: say '{side}' or 'bearer'"
            raise AbilityError(message, target.noun)


def _check_steps(steps: tuple[Step, ...], standing: Standing) -> None:
    """Follows what `it` stands for from step to step."""
    for step in steps:
        action = step.action
        _check_readings([part for part in action.slots.values() if isinstance(part, Phrase)], standing)
        if step.until and not _can_last(step):
            raise AbilityError("only give and grant can last: remove 'until'", "until")
        for branch in step.branches:
            _check_steps(branch, replace(standing))
        if "selector" in action.slots:
            target = action.selector()
            if target.noun == "it" and standing.it != LIVING:
                raise AbilityError("'it' is no living unit here: pick one first, or name one", "it")
            if target.noun in standing.dead:
                raise AbilityError(f"'{target.noun}' is dead by then: name a living unit", target.noun)
            if target.pick != "all":
                standing.it, standing.it_is_ally = LIVING, target.side == "allied"
        _ask_word(action, standing)


def _check_readings(phrases: list[Phrase], standing: Standing) -> None:
    """Conditions and amounts, which only look."""
    for phrase in phrases:
        for part in [phrase, *phrase.arguments()]:
            if isinstance(part, Phrase):
                _ask_word(part, standing)
            elif isinstance(part, Selector) and part.pick in ("chosen", "random"):
                message = f"a condition or an amount cannot use '{part.pick}': pick first, then say 'it'"
                raise AbilityError(message, part.pick)
            elif isinstance(part, Selector) and part.noun == "it" and not standing.it:
                raise AbilityError("'it' stands for nothing here: pick a unit first", "it")


def _ask_word(phrase: Phrase, standing: Standing) -> None:
    for classes in LEXICON.classes.values():
        if hasattr(classes.get(phrase.word), "check"):
            classes[phrase.word].check(phrase, standing)
