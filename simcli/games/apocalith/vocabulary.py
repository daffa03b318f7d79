"""Apocalith's ability words, and which sentences made of them the engine can play."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.games.apocalith.cards import BOARD_TYPES
from simcli.games.apocalith.conditions import Quantity, Test
from simcli.games.apocalith.effects import Effect
from simcli.games.apocalith.selectors import NOUNS, PICKS, PLAYER_NOUNS, PRONOUNS, Adjective
from simcli.games.apocalith.triggers import HEADS, KEYWORDS, TRIGGERS
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector
from simcli.kernel.vocabulary import Vocabulary, classes_by_word, words_of

VOCABULARY = Vocabulary(
    keywords=tuple(head.word for head in KEYWORDS),
    triggers=tuple(head.word for head in TRIGGERS),
    actions=words_of(Effect),
    conditions=words_of(Test),
    quantities=words_of(Quantity),
    picks=PICKS,
    adjectives=words_of(Adjective),
    nouns=NOUNS,
    pronouns=PRONOUNS,
)

_WORDS = {
    word.key: word
    for kind in ("keywords", "triggers", "actions", "conditions", "quantities")
    for word in VOCABULARY.by_kind()[kind]
}
_QUANTITIES = classes_by_word(Quantity)
_SELECTS = {
    "on sighting": "played",
    **{key: effect.selects for key, effect in classes_by_word(Effect).items()},
    **{key: quantity.selects for key, quantity in _QUANTITIES.items()},
}
_MAIN_DECK_NOUNS = ("card", "unit", "attacker", "defender", "technology")


def check_ability(card_type: str, ability: Ability) -> None:
    for phrase in _phrases(ability):
        word = _WORDS.get(phrase.word)
        if word is not None and word.types and card_type not in word.types:
            message = (
                f"'{_shown(phrase)}' does not work on this {card_type}, only on: {', '.join(word.types)}"
            )
            raise AbilityError(message, _shown(phrase))
        if phrase.word == "search" and len(phrase.slots) != 1:
            message = "'search' needs one thing to look for, as in: search attacker, or: search \"Iron Mole\""
            raise AbilityError(message, "search")
        if "selector" in phrase.slots:
            _check_selector(phrase, card_type, ability)
    head = ability.head
    if head.word == "devour" and ability.cost:
        raise AbilityError("Devour happens by itself, so it cannot have a cost: remove the cost", "cost")
    if head.word == "transformation" and not head.slots and (ability.cost or ability.condition):
        message = 'a Transformation with a cost or a condition needs a card to become: Transformation "Name"'
        raise AbilityError(message, "Transformation")


def _phrases(ability: Ability) -> Iterator[Phrase]:
    for phrase in (ability.head, ability.condition, *(step.action for step in ability.steps)):
        if phrase is not None:
            yield phrase
            yield from (inner for inner in phrase.arguments() if isinstance(inner, Phrase))


def _shown(phrase: Phrase) -> str:
    return phrase.word.removesuffix(" from").removesuffix(" to")


def _check_selector(phrase: Phrase, card_type: str, ability: Ability) -> None:
    selector = phrase.selector()
    selects = _SELECTS[phrase.word]
    if selects == "players":
        fault = _player_fault(selector)
    elif selects == "cards":
        fault = _in_play_fault(selector, card_type, ability)
    else:
        fault = _main_deck_fault(selector, in_own_deck=selects == "deck")
    if not fault and phrase.word in _QUANTITIES and selector.pick in ("chosen", "random"):
        fault = f"cannot measure a {selector.pick} card: use all, weakest or strongest"
    if not fault and phrase.word in ("charge", "damage to") and "unbuilt" in selector.adjectives:
        fault = "does nothing to an unbuilt unit: remove 'unbuilt'"
    if fault:
        raise AbilityError(f"'{_shown(phrase)}' {fault}", selector.noun)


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
