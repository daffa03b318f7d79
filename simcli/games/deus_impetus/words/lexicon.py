"""The game's words, and which abilities the engine can honour."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.words import (
    actions,
    conditions,
    modifiers,
    piles,
    selectors,
    table,
    tactics,
    triggers,
)
from simcli.games.deus_impetus.words.constants import constant_value
from simcli.games.deus_impetus.words.selectors import CARD_NOUNS, IN_PLAY_NOUNS, selector_fault
from simcli.games.deus_impetus.words.timing import duration_fault
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector, Step
from simcli.kernel.core import words as shared
from simcli.kernel.lexicon import Lexicon

SHARED: Final = (
    shared.YouDo,
    shared.YouDoNot,
    shared.TheX,
    shared.PutCounters,
    shared.RemoveCounters,
    shared.CountersOn,
)
LEXICON: Final = Lexicon(
    [actions, table, piles, modifiers, tactics, conditions, *SHARED],
    has_control=True,
    turn_names=("turn", "assault"),
    keywords=[triggers.LASTING],
    triggers=list(triggers.TRIGGER_BITS),
    moments=list(triggers.MOMENT_ENDS),
    delays=list(triggers.DELAY_MOMENTS),
    adjectives=selectors.ADJECTIVES,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)
MOST_DISCARDS: Final = 10


def check_ability(card_type: str, ability: Ability) -> None:
    LEXICON.check(card_type, ability)
    for fault, word in _faults(card_type, ability):
        if fault:
            raise AbilityError(fault, word)


def _faults(card_type: str, ability: Ability) -> Iterator[tuple[str, str]]:
    """Each with the word to point at. An empty one is no fault."""
    trigger = ability.head.word
    if ability.cost and (ability.is_keyword or trigger == "passive"):
        yield "only a power or a triggered ability takes a cost: leave it out", "cost"
    if trigger == triggers.LASTING.key and ability.condition is not None:
        yield "'Lasting' takes no condition: put it on the other abilities", "if"
    if "selector" in ability.head.slots:
        nouns = CARD_NOUNS if trigger == "when is played" else ("permanent", "condition")
        selector = ability.head.selector()
        is_permanent = selector.noun == "permanent"
        yield selector_fault(selector, ("permanent",) if is_permanent else nouns), selector.noun
    yield _pronoun_fault(card_type, ability), "it"
    words = [phrase.word for phrase in ability.phrases()]
    if "that much" in words and "pay x" in words:
        yield "'that much' and X cannot stand in one ability: leave one out", "that"
    for step in ability.steps:
        yield _cost_fault(step.action) if step.is_cost else "", "cost"
    yield from _place_faults(card_type, ability, card_type, trigger)


def _place_faults(
    card_type: str, ability: Ability, real_type: str, real_trigger: str
) -> Iterator[tuple[str, str]]:
    """A delayed part is checked as a permanent's ability with the trigger of its moment."""
    delayed: list[Step] = []
    now = replace(ability, steps=_undelayed(ability.steps, delayed))
    for phrase in now.phrases():
        # A word that cannot stand everywhere has a `fault`, which says why it cannot stand here.
        is_timeless = phrase.word == "that much" or _names_this_card(phrase)
        place = (real_type, real_trigger) if is_timeless else (card_type, ability.head.word)
        for classes in LEXICON.classes.values():
            check = getattr(classes.get(phrase.word), "fault", None)
            yield "" if check is None else check(phrase, *place), phrase.word.split()[0]
        if phrase.word in ("put counter", "remove counter", "counters"):
            yield _counter_fault(phrase, real_type), "counter"
    for step in now.actions():
        yield _timing_fault(step, now, card_type), step.action.word.split()[0]
    for step in delayed:
        later = Ability(ability.text, Phrase(triggers.DELAYS[step.action.text()]), steps=step.branches[0])
        yield from _place_faults("permanent", later, real_type, real_trigger)


def _undelayed(steps: tuple[Step, ...], delayed: list[Step]) -> tuple[Step, ...]:
    """The steps that happen now. The delays are added to `delayed`."""
    delayed.extend([step for step in steps if step.action.word == "delay"])
    kept = [step for step in steps if step.action.word != "delay"]
    return tuple(
        [replace(step, branches=tuple([_undelayed(one, delayed) for one in step.branches])) for step in kept]
    )


def _names_this_card(phrase: Phrase) -> bool:
    return phrase.slots.get("selector") == Selector("this card")


def _pronoun_fault(card_type: str, ability: Ability) -> str:
    names_one = "selector" in ability.head.slots and ability.head.selector().noun in (
        "permanent",
        "condition",
        "card",
    )
    for phrase in ability.phrases():
        selector = phrase.selector("selector", Selector("self"))
        if selector.noun == "it" and not names_one:
            return "'it' is no card in play yet: pick one first, with chosen or random"
        is_pile = phrase.word in ("return from discards", "search for", "discard from hand")
        names_one |= phrase.word == "create" or (selector.pick != "all" and not is_pile)
    return ""


def _counter_fault(phrase: Phrase, card_type: str) -> str:
    selector = phrase.selector("selector", Selector("this card"))
    if selector.noun in ("self", "this card") and card_type not in triggers.STAYING:
        return f"a {card_type} does not stay in play to hold counters: write 'allied champion'"
    nouns = (*IN_PLAY_NOUNS, "self", "this card", "it")
    return selector_fault(selector, nouns, phrase.word != "counters")


def _cost_fault(action: Phrase) -> str:
    if action.text("who") == "opponent" or action.selector("selector", Selector("self")).side == "enemy":
        return "a cost is something that you give up: leave the opponent out of it"
    if action.word == "discard" and "who" not in action.slots:
        number = constant_value(action.amount())
        if number is None or number > MOST_DISCARDS:
            return f"a cost of chosen discards is a plain number, {MOST_DISCARDS} at most"
    return ""


def _timing_fault(step: Step, ability: Ability, card_type: str) -> str:
    """Refuses what cannot last, and what would end before it could matter."""
    word, trigger = step.action.word, ability.head.word
    if not issubclass(LEXICON.classes["actions"][word], modifiers.Modifier):
        if trigger == "passive":
            return f"'{word}' happens once, so it cannot be passive: give it a trigger"
        return f"'{word}' happens once: leave out 'until {step.until}'" if step.until else ""
    if trigger == "passive" and step.until:
        return f"a passive ability lasts while its card is in play: leave out 'until {step.until}'"
    lasts = triggers.MOMENTS[step.until]
    if trigger == "passive":
        # A bonus may be Lasting, which only `check_card` can see.
        lasts = terms.WITH_ASSAULT if card_type == "bonus" else terms.WITH_DUEL
    return duration_fault(step.action, lasts, ability, card_type)
