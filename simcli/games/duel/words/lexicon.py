"""Duel's ability words, and which sentences made of them the engine can play."""

from __future__ import annotations

from typing import Final

from simcli.games.duel.model import terms
from simcli.games.duel.words import actions, changes, conditions, selectors, supplies, triggers
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Step
from simcli.kernel.core import words as shared
from simcli.kernel.lexicon import Lexicon

LEXICON: Final = Lexicon(
    [actions, supplies, changes, conditions, selectors, shared],
    has_control=True,
    keywords=triggers.KEYWORDS,
    triggers=list(triggers.TRIGGERS.values()),
    moments=triggers.MOMENTS,
    delays=triggers.DELAYS,
    picks=selectors.PICKS,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)
_CARDS: Final = terms.MINION | terms.SPELL | terms.PERMANENT
_IN_PLAY: Final = terms.MINION | terms.PERMANENT | terms.HERO


def check_ability(card_type: str, ability: Ability) -> None:
    LEXICON.check(card_type, ability)
    trigger = triggers.TRIGGER_BITS.get(ability.head.word, terms.PASSIVE)
    granted = [
        changes.keyword_bit(step.action.text("keyword"))
        for step in ability.actions()
        if step.action.word == "grant to"
    ]
    if ability.is_keyword and ability.condition is not None:
        granted.append(terms.KEYWORD_BITS[ability.head.word])
    if trigger == terms.PASSIVE and (terms.WARD in granted or terms.STEALTH in granted):
        raise AbilityError(
            "Ward and Stealth are used up, so nothing can keep giving them: grant them on a trigger"
        )
    if ability.cost and trigger == terms.PASSIVE:
        raise AbilityError("this holds by itself, so it cannot have a cost: use 'activate'", "cost")
    if card_type == "spell" and (ability.cost or ability.limit):
        raise AbilityError(
            "a spell is played once, for the mana in its cost column: remove the cost or the limit"
        )
    for step in ability.actions():
        _check_step(step, trigger)
    has_it = trigger & triggers.WITH_IT != 0
    for phrase in ability.phrases():
        if phrase.word == "that much" and not trigger & triggers.WITH_AMOUNT:
            raise AbilityError(
                "'that much' needs a trigger with an amount: on damaged, on damage dealt, on kill", "that"
            )
        if not has_it and (phrase.word == "it dies" or _noun(phrase) == "it"):
            raise AbilityError("'it' means nothing yet: pick a card first, as in: chosen enemy minion", "it")
        if "selector" in phrase.slots:
            _check_selector(phrase, card_type, trigger)
        elif "counter" in phrase.word and card_type == "spell":
            raise AbilityError("a spell holds no counters: say which card does", "counter")
        has_it = (
            has_it
            or phrase.word == "summon"
            or ("selector" in phrase.slots and phrase.selector().pick != "all")
        )


def _noun(phrase: Phrase) -> str:
    return phrase.selector().noun if "selector" in phrase.slots else ""


def _check_step(step: Step, trigger: int) -> None:
    lasts = issubclass(LEXICON.classes["actions"][step.action.word], changes.Alter)
    word = step.action.word.split()[0]
    if not lasts and (step.until or trigger == terms.PASSIVE):
        raise AbilityError(
            f"'{word}' happens at once, and only give, grant, remove and freeze can last", word
        )
    if step.until and trigger == terms.PASSIVE:
        raise AbilityError("a passive lasts while its card is in play: remove 'until'", "until")
    if (
        step.until
        and (step.until == "next card") != (step.action.text("stat") == "cost")
        and "next" in step.until[:4]
    ):
        raise AbilityError("a cost lasts until next card, and anything else until next attack", "until")


def _check_selector(phrase: Phrase, card_type: str, trigger: int) -> None:
    selector, word = phrase.selector(), phrase.word.split()[0]
    named = (
        terms.TYPES[card_type]
        if selector.noun == "self"
        else selectors.NAMES.get(selector.noun, _CARDS | terms.HERO)
    )
    is_action = phrase.word in LEXICON.classes["actions"]
    is_unplayed = phrase.word == "recover" or phrase.text("stat") == "cost"
    if phrase.word in triggers.TRIGGER_BITS:
        fitting = _CARDS if trigger == terms.ON_PLAY_OF else terms.MINION | terms.PERMANENT
    else:
        classes = LEXICON.classes[
            "actions" if is_action else "conditions" if phrase.word == "any" else "quantities"
        ]
        fitting = _CARDS if is_unplayed else getattr(classes[phrase.word], "acts_on", _IN_PLAY)
    fault = ""
    if not named & fitting or (fitting == terms.HERO and named != terms.HERO):
        fault = "needs " + " or ".join([f"a {name}" for name, bit in terms.TYPES.items() if bit & fitting])
    elif (is_unplayed or word == "on") and (selector.pick != "all" or selector.noun in ("self", "it")):
        fault = "takes a kind of card, such as: allied minion"
    elif is_unplayed and (selector.adjectives or selector.other):
        fault = "reads only a card's type, tags, faction and name"
    elif selector.side == "enemy" and word in ("recover", "sacrifice"):
        fault = "is for your own cards: remove 'enemy'"
    elif selector.pick in ("chosen", "random") and (not is_action or trigger == terms.PASSIVE):
        fault = f"cannot take a {selector.pick} card here: use all, strongest or weakest"
    if fault:
        raise AbilityError(f"'{word}' {fault.replace('a hero', 'a player')}", selector.noun)
