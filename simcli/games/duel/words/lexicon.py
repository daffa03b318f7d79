"""Duel's ability words, and which sentences made of them the engine can play."""

from __future__ import annotations

from typing import Final

from simcli.games.duel.model import terms
from simcli.games.duel.words import actions, changes, conditions, selectors, supplies, triggers
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector, Step
from simcli.kernel.core import sums
from simcli.kernel.core import words as shared
from simcli.kernel.lexicon import Lexicon

LEXICON: Final = Lexicon(
    [actions, supplies, changes, conditions, selectors, shared, sums],
    has_control=True,
    bounded_stats=tuple(selectors.BOUNDED_STATS),
    keywords=triggers.KEYWORDS,
    triggers=list(triggers.TRIGGERS.values()),
    moments=triggers.MOMENTS,
    delays=triggers.DELAYS,
    picks=selectors.PICKS,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)
_ACTIONS: Final = LEXICON.classes["actions"]
_CARDS: Final = terms.MINION | terms.SPELL | terms.PERMANENT
_IN_PLAY: Final = terms.MINION | terms.PERMANENT | terms.HERO


def check_ability(card_type: str, ability: Ability) -> None:
    LEXICON.check(card_type, ability)
    trigger = triggers.TRIGGER_BITS.get(ability.head.word, terms.PASSIVE)
    if trigger == terms.PASSIVE:
        _check_passive(ability)
    if card_type == "spell" and (ability.cost or ability.limit):
        raise AbilityError(
            "a spell is played once, for the mana in its cost column: remove the cost or limit"
        )
    for step in ability.actions():
        _check_step(step, trigger, card_type)
    words = [phrase.word for phrase in ability.phrases()]
    if "that much" in words and not trigger & triggers.WITH_AMOUNT:
        raise AbilityError(
            "this needs a trigger with an amount: on damaged, on damage dealt, on kill", "that"
        )
    if "that much" in words and "pay x" in words:
        raise AbilityError("a line has one amount: use X or 'that much', and not both", "that")
    has_it = trigger & triggers.WITH_IT != 0
    for phrase in ability.phrases():
        selector = phrase.selector("selector", Selector("self"))
        if not has_it and (phrase.word == "it dies" or selector.noun == "it"):
            raise AbilityError("'it' means nothing yet: pick a card first, as in: chosen enemy minion", "it")
        if "selector" in phrase.slots:
            _check_selector(phrase, card_type, trigger)
        elif "counter" in phrase.word and card_type == "spell":
            raise AbilityError("a spell holds no counters: say which card does", "counter")
        has_it = has_it or phrase.word == "summon" or (phrase.word in _ACTIONS and selector.pick != "all")


def _check_passive(ability: Ability) -> None:
    """A keyword is one too."""
    if ability.cost:
        raise AbilityError("this holds by itself, so it cannot have a cost: use 'activate'", "cost")
    granted = [step.action.text("keyword") for step in ability.actions() if step.action.word == "grant to"]
    if ability.is_keyword and ability.condition is not None:
        granted.append(ability.head.word)
    for name in granted:
        if triggers.KEYWORD_SPELLINGS[name] & (terms.WARD | terms.STEALTH):
            raise AbilityError(
                f"{name} is used up, so nothing can keep giving it: grant it on a trigger", name
            )


def _check_step(step: Step, trigger: int, card_type: str) -> None:
    word, is_cost = step.action.word.split()[0], step.action.text("stat") == "cost"
    if not issubclass(_ACTIONS[step.action.word], changes.Alter) and (step.until or trigger == terms.PASSIVE):
        raise AbilityError(
            f"'{word}' happens at once, and only give, grant, remove and freeze can last", word
        )
    if step.until and trigger == terms.PASSIVE:
        raise AbilityError("a passive lasts while its card is in play: remove 'until'", "until")
    if step.until == "next card" and not is_cost:
        raise AbilityError("only a cost lasts until the next card", "until")
    if step.until == "next attack" and (is_cost or not _named(step.action, card_type) & terms.MINION):
        raise AbilityError("only a minion in play has a next attack", "until")


def _named(phrase: Phrase, card_type: str) -> int:
    """The types that its selector can mean."""
    noun = phrase.selector().noun
    return terms.TYPES[card_type] if noun == "self" else selectors.NAMES.get(noun, _CARDS | terms.HERO)


def _is_about_unplayed(phrase: Phrase) -> bool:
    return phrase.word == "recover" or phrase.text("stat") == "cost"


def _fitting(phrase: Phrase) -> int:
    """The types that the word can be about."""
    if _is_about_unplayed(phrase) or phrase.word == "on play of":
        return _CARDS
    if phrase.word in triggers.TRIGGER_BITS:
        return terms.MINION | terms.PERMANENT
    word = (LEXICON.classes["quantities"] | LEXICON.classes["conditions"] | _ACTIONS)[phrase.word]
    return (
        changes.holders_of(phrase) if issubclass(word, changes.Alter) else getattr(word, "acts_on", _IN_PLAY)
    )


def _check_selector(phrase: Phrase, card_type: str, trigger: int) -> None:
    selector, word = phrase.selector(), phrase.word.split()[0]
    named, fitting, is_unplayed = _named(phrase, card_type), _fitting(phrase), _is_about_unplayed(phrase)
    fault = ""
    if not named & fitting or (fitting == terms.HERO and named != terms.HERO):
        fault = "needs " + " or ".join([f"a {name}" for name, bit in terms.TYPES.items() if bit & fitting])
        fault += ". For one card for each, write: draw count allied minions" if word == "draw" else ""
    elif selector.bound is not None and not named & fitting & selectors.BOUNDED_STATS[selector.bound[0]]:
        fault = f"cannot ask for the {selector.bound[0]} of a {selector.noun}"
    elif (is_unplayed or word == "on") and (selector.pick != "all" or selector.noun in ("self", "it")):
        fault = "takes a kind of card, such as: allied minion"
    elif is_unplayed and (selector.adjectives or selector.other):
        fault = "reads only what is printed on a card"
    elif selector.side == "enemy" and word in ("recover", "sacrifice"):
        fault = "is for your own cards: remove 'enemy'"
    elif selector.pick in ("chosen", "random") and (phrase.word not in _ACTIONS or trigger == terms.PASSIVE):
        fault = f"cannot take a {selector.pick} card here: use all, strongest or weakest"
    if fault:
        raise AbilityError(f"'{word}' {fault.replace('a hero', 'a player')}", selector.noun)
