"""Apocalith's ability words, and which sentences made of them the engine can play.

A word with a selector says what it `selects`: "players", "cards" in play, or cards in the "deck". It may
have a `fault` of its own to find in a phrase.
"""

from __future__ import annotations

from simcli.games.apocalith.declarations.cards import BOARD_TYPES
from simcli.games.apocalith.words import actions, conditions, selectors
from simcli.games.apocalith.words.selectors import PLAYER_NOUNS
from simcli.games.apocalith.words.triggers import HEADS, KEYWORDS, TRIGGERS
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector
from simcli.kernel.lexicon import Lexicon

LEXICON = Lexicon(
    [actions, conditions, selectors],
    keywords=[head.word for head in KEYWORDS],
    triggers=[head.word for head in TRIGGERS],
    picks=selectors.PICKS,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)
_MAIN_DECK_NOUNS = ("card", "unit", "attacker", "defender", "technology")


def check_ability(card_type: str, ability: Ability) -> None:
    LEXICON.check_types(card_type, ability)
    for phrase in ability.phrases():
        if fault := _fault(phrase, card_type, ability):
            shown = phrase.word.removesuffix(" from").removesuffix(" to")
            pointed_at = phrase.selector("selector", Selector(shown)).noun
            raise AbilityError(f"'{shown}' {fault}", pointed_at)
    head = ability.head
    if head.word == "devour" and ability.cost:
        raise AbilityError("Devour happens by itself, so it cannot have a cost: remove the cost", "cost")
    if head.word == "transformation" and not head.slots and (ability.cost or ability.condition):
        message = 'a Transformation with a cost or a condition needs a card to become: Transformation "Name"'
        raise AbilityError(message, "Transformation")


def _fault(phrase: Phrase, card_type: str, ability: Ability) -> str:
    quantity = LEXICON.classes["quantities"].get(phrase.word)
    word = quantity or LEXICON.classes["actions"].get(phrase.word)
    fault = ""
    if "selector" in phrase.slots:
        selector, selects = phrase.selector(), getattr(word, "selects", "played")
        if selects == "players":
            fault = _player_fault(selector)
        elif selects == "cards":
            fault = _in_play_fault(selector, card_type, ability)
        else:
            fault = _main_deck_fault(selector, in_own_deck=selects == "deck")
        if not fault and quantity and selector.pick in ("chosen", "random"):
            fault = f"cannot measure a {selector.pick} card: use all, weakest or strongest"
    return fault or (str(word.fault(phrase)) if word and hasattr(word, "fault") else "")


def _player_fault(selector: Selector) -> str:
    if selector.noun not in PLAYER_NOUNS:
        return "needs a player: you, opponent or each player (cards lose charge with 'damage')"
    if selector != Selector(selector.noun, side=selector.side):
        return "cannot pick or filter players: write you, opponent or each player"
    return ""


def _in_play_fault(selector: Selector, card_type: str, ability: Ability) -> str:
    if selector.noun in PLAYER_NOUNS:
        return "needs cards in play, such as chosen enemy unit (players lose Apocalith with 'drain')"
    if selector.noun == "technology":
        return "needs cards in play, and a technology never stays there: name units or extractors"
    if selector.noun == "self" and card_type not in BOARD_TYPES:
        return f"cannot name self on a {card_type}, which holds no charge: name units or extractors"
    if selector.noun == "target" and not HEADS[ability.head.word].has_target:
        having = ", ".join(head.word.key for head in HEADS.values() if head.has_target)
        return f"has no target here: there is one only with {having}"
    return ""


def _main_deck_fault(selector: Selector, in_own_deck: bool) -> str:
    if selector.noun not in _MAIN_DECK_NOUNS:
        return f"needs a kind of card from the main deck: {', '.join(_MAIN_DECK_NOUNS)}"
    if selector.pick != "all" or selector.adjectives or selector.other:
        return "reads only a card's type, tags, faction and name: remove the other words before the type"
    if in_own_deck and selector.side == "enemy":
        return "goes through its owner's deck: remove 'enemy'"
    return ""
