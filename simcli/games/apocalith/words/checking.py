"""Which sentences the engine can play.

A word with a selector says what it `selects`: "players"; "cards" or "units" in play; "ends", which are those
or the reserve; a "fallen" card; or cards known only by what is printed on them, in "hands", as "one held", in
the "deck" or the "discards", or of such "kinds". A word that `lasts` can have `until`, and one may have a
`fault` of its own to find in a phrase.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from simcli.games.apocalith.declarations.cards import BOARD_TYPES, UNIT_TYPES
from simcli.games.apocalith.words.lexicon import LEXICON
from simcli.games.apocalith.words.selectors import PLAYER_NOUNS
from simcli.games.apocalith.words.triggers import FALLEN, HEADS, spelled_out
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector, Step

_MAIN_DECK_NOUNS = ("card", "unit", "attacker", "defender", "technology")
_UNIT_NOUNS = ("unit", "attacker", "defender", "target", "it", "killer", "the attacker")
_PAID_KEYWORDS = ("frenzy", "execution", "transformation")
# The actions that leave an amount, and those that make a card.
_MEASURING = (
    "damage to",
    "destroy",
    "sacrifice",
    "pay x",
    "opponent sacrifices",
    "move from to",
    "shuffle into deck",
)
_DESTROYING = ("destroy", "sacrifice", "opponent sacrifices")
# The numbers that a destroyed card still has.
_PRINTED = ("max charge of", "recharge of", "power of", "cost of")
_MAKING = ("create", "clone", "copy")


def check_ability(card_type: str, ability: Ability) -> None:
    ability = spelled_out(ability)
    LEXICON.check(card_type, ability)
    _check_head(card_type, ability)
    offered = set(HEADS[ability.head.word].offers)
    _check_phrase(ability.head, card_type, offered)
    if ability.condition is not None:
        _check_phrase(ability.condition, card_type, offered)
    for step in [inner for outer in ability.steps for inner in outer.flattened()]:
        _check_phrase(step.action, card_type, offered)
        if not step.branches:
            _refuse(step.action, _duration_fault(step, ability))
        if ability.head.word == "on death" and _acts_on_itself(step.action):
            _refuse(
                step.action, "cannot reach a card that is gone: write 'bring self back to hand', or 'to play'"
            )
        offered |= _offered_by(step.action)


def _acts_on_itself(action: Phrase) -> bool:
    is_in_play = getattr(_class_of(action), "selects", "") in ("cards", "units", "ends")
    return is_in_play and Selector("self") in action.slots.values()


def _refuse(phrase: Phrase, fault: str, pointed_at: str = "") -> None:
    if fault:
        shown = phrase.word.removesuffix(" from").removesuffix(" to")
        raise AbilityError(f"'{shown}' {fault}", pointed_at or shown.split()[0])


def _class_of(phrase: Phrase) -> Any:
    found = [LEXICON.classes[kind].get(phrase.word) for kind in ("actions", "quantities", "conditions")]
    return found[0] or found[1] or found[2]


def _check_head(card_type: str, ability: Ability) -> None:
    head, limit = ability.head, ability.limit
    if ability.cost and (head.word == "passive" or (ability.is_keyword and head.word not in _PAID_KEYWORDS)):
        message = f"{head.word.capitalize()} happens by itself, so it cannot have a cost: remove the cost"
        raise AbilityError(message, "cost")
    if head.word == "transformation" and not head.slots and (ability.cost or ability.condition):
        message = 'a Transformation with a cost or a condition needs a card to become: Transformation "Name"'
        raise AbilityError(message, "Transformation")
    if card_type == "commander" and limit is not None and limit.is_per_turn and limit.times > 1:
        raise AbilityError("a commander has one use a turn: remove the limit", "turn")
    if head.word == "discount" and [one for one in ability.selectors() if one.noun == "self"]:
        raise AbilityError("Discount is read before the card is in play, so it cannot name self", "self")


def _offered_by(action: Phrase) -> set[str]:
    """What later steps can refer to. Only 'destroy' and the passing of time can make a card die."""
    offered = {"that much"} if action.word in _MEASURING else set()
    picks_one = (
        action.selector("selector", Selector("")).pick != "all"
        and action.word not in ("return from discards", "discard from hand")
    ) or action.selector("goal", Selector("")).pick == "chosen"
    if picks_one or action.word in _MAKING or action.text("into") == "play":
        offered.add("it")
    if action.word in _DESTROYING or action.word == "delay":
        offered.add("it dies")
    if action.word in _DESTROYING:
        offered.add("fallen self")
    return offered


def _duration_fault(step: Step, ability: Ability) -> str:
    word, key = _class_of(step.action), step.action.word
    if ability.head.word == "passive":
        if not hasattr(word, "lasts") or hasattr(word, "wears_off") or key == "take control of":
            return "cannot be a passive: use a lasting change such as give, grant or forbid, or a trigger"
        if step.until or step.action.selector("selector", Selector("")).pick in ("chosen", "random"):
            return "just holds in a passive: remove 'until', 'chosen' and 'random'"
    if step.until and not hasattr(word, "lasts"):
        return "happens once and does not last: remove 'until', or write 'at' for a delay"
    if step.until == "next play" and key != "give cost":
        return "cannot last until the next play: only a change of cost can"
    if step.until == "next attack" and (
        word.selects not in ("cards", "units") or step.action.selector().noun in ("defender", "extractor")
    ):
        return "cannot last until the next attack: only a change to an attacker can"
    return ""


def _within(phrase: Phrase, offered: set[str]) -> Iterator[tuple[Phrase, set[str]]]:
    """The phrase and all those in it, each with what it can refer to."""
    yield phrase, offered | {"it"} if phrase.word in _PRINTED and FALLEN in offered else offered
    for value in phrase.slots.values():
        if isinstance(value, Phrase):
            yield from _within(value, offered)
        elif isinstance(value, Selector):
            for part in value.phrases():
                yield from _within(part, offered | {"it"} if part is value.where else offered)


def _check_phrase(outer: Phrase, card_type: str, known: set[str]) -> None:
    for phrase, offered in _within(outer, known):
        word = _class_of(phrase)
        selects = getattr(
            word, "selects", "cards" if word else "played" if phrase.word == "on sighting" else "kinds"
        )
        selectors = [value for value in phrase.slots.values() if isinstance(value, Selector)]
        if not selectors and phrase.word in ("put counter", "remove counter", "counters", "remove charge"):
            selectors = [Selector("self")]
        for selector in selectors:
            _refuse(phrase, _selector_fault(selector, selects, card_type, offered), selector.noun)
            if word and word.kind != "actions" and selector.pick in ("chosen", "random"):
                _refuse(
                    phrase,
                    f"cannot measure a {selector.pick} card: use all, weakest or strongest",
                    selector.pick,
                )
        if hasattr(word, "fault"):
            _refuse(phrase, word.fault(phrase))
        if phrase.word == "that much" and "that much" not in offered:
            _refuse(
                phrase,
                f"has no amount here: it follows damage, destroy or sacrifice, or {_offering('that much')}",
            )
        if phrase.word == "in combat" and "in combat" not in offered:
            _refuse(
                phrase,
                f"has no blow to ask about here: there is one only with {_offering('in combat')}",
                "combat",
            )
        if phrase.word == "it dies" and not {"it", "it dies"} <= offered:
            _refuse(phrase, "cannot hold here, since damage only empties a card: write 'if charge of it = 0'")
        if phrase.text("into") == "self" and card_type not in BOARD_TYPES:
            _refuse(phrase, f"cannot name self on a {card_type}, which holds no charge", "self")


def _offering(name: str) -> str:
    return ", ".join([key for key, head in HEADS.items() if name in head.offers])


def _selector_fault(selector: Selector, selects: str, card_type: str, offered: set[str]) -> str:
    if selects == "players":
        return _player_fault(selector)
    if selects == "fallen":
        is_dead = (
            "fallen self" in offered and card_type in UNIT_TYPES
            if selector.noun == "self"
            else selector.noun == "it" and (FALLEN in offered or {"it", "it dies"} <= offered)
        )
        return (
            ""
            if is_dead
            else f"needs a destroyed unit: self with on death, or 'it' with destroy, {_offering(FALLEN)}"
        )
    if selector.noun == "your reserve":
        return "" if selects == "ends" else "cannot name your reserve, which only 'move' does"
    if selects not in ("cards", "units", "ends"):
        return _printed_fault(selector, selects)
    if selector.noun in PLAYER_NOUNS:
        return "needs cards in play, such as chosen enemy unit (players lose Apocalith with 'drain')"
    if selector.noun == "technology":
        return "needs cards in play, and a technology never stays there: name units or extractors"
    if selector.noun == "self" and card_type not in BOARD_TYPES:
        return f"cannot name self on a {card_type}, which holds no charge: name units or extractors"
    if selector.noun in ("target", "killer", "the attacker") and selector.noun not in offered:
        shown = selector.noun.removeprefix("the ")
        return f"has no {shown} here: there is one only with {_offering(selector.noun)}"
    if selector.noun == "it" and "it" not in offered:
        return f"has no 'it' here: pick or make a card first, or use {_offering('it')}"
    noun = card_type if selector.noun == "self" else selector.noun
    if selects == "units" and noun not in _UNIT_NOUNS:
        return "works only on units: name a unit, an attacker or a defender"
    return ""


def _player_fault(selector: Selector) -> str:
    if selector.noun not in PLAYER_NOUNS:
        return "needs a player: you, opponent or each player (cards lose charge with 'damage')"
    if selector != Selector(selector.noun, side=selector.side):
        return "cannot pick or filter players: write you, opponent or each player"
    return ""


def _printed_fault(selector: Selector, selects: str) -> str:
    if selects == "kinds" and selector.noun != "extractor" and selector.noun not in _MAIN_DECK_NOUNS:
        return f"needs a kind of card: {', '.join(_MAIN_DECK_NOUNS)}, extractor"
    if selects != "kinds" and selector.noun not in _MAIN_DECK_NOUNS:
        return f"needs a kind of card from the main deck: {', '.join(_MAIN_DECK_NOUNS)}"
    if selects == "one held" and (selector.pick != "chosen" or selector.side != "any"):
        return "takes one card: write chosen before its type, and whose hand it is after 'from'"
    if list(selector.phrases()):
        return "reads only what is printed on a card: write a plain number, and no 'where'"
    has_pick = selector.pick != "all" and selects not in ("discards", "one held")
    if has_pick or selector.adjectives or (selector.other and selects != "kinds"):
        return "reads only a card's type, tags, faction and name: remove the other words before the type"
    if selector.bound is not None and selector.bound[0] == "charge":
        return "reads only printed numbers: write max charge, recharge or cost"
    if selects in ("deck", "discards") and selector.side == "enemy":
        return f"goes through its owner's {selects}: remove 'enemy'"
    return ""
