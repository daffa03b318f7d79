"""The game's words, and which abilities the engine can honour."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.words import (
    actions,
    conditions,
    hands,
    history,
    keywords,
    makeovers,
    modifiers,
    piles,
    selectors,
    strikes,
    table,
    tactics,
    triggers,
)
from simcli.games.deus_impetus.words.constants import constant_value
from simcli.games.deus_impetus.words.selectors import CARD_NOUNS, IN_PLAY_NOUNS, selector_fault
from simcli.games.deus_impetus.words.timing import duration_fault, late_promise_fault, one_attack_fault
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector, Step
from simcli.kernel.core import sums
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
    [
        actions,
        table,
        piles,
        hands,
        modifiers,
        makeovers,
        keywords,
        tactics,
        conditions,
        strikes,
        history,
        sums,
        *SHARED,
    ],
    has_control=True,
    turn_names=("turn", "assault"),
    bounded_stats=selectors.BOUNDED_STATS,
    keywords=[triggers.ONLY],
    triggers=list(triggers.TRIGGER_BITS),
    moments=list(triggers.MOMENT_ENDS),
    delays=list(triggers.DELAY_MOMENTS),
    adjectives=selectors.ADJECTIVES,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)
MOST_DISCARDS: Final = 10
WATCHED_NOUNS: Final = {
    "when is played": CARD_NOUNS,
    "when is discarded": CARD_NOUNS,
    "when is used": IN_PLAY_NOUNS,
}


def check_ability(card_type: str, ability: Ability) -> None:
    if ability.head.word == "to play":
        has_control = any(step.branches for step in ability.steps)
        if ability.has_price or ability.limit or ability.condition or has_control:
            raise AbilityError(
                "'to play' takes only a list of costs: use 'Play only if' for a condition", "to"
            )
        ability = as_costs(ability)
    LEXICON.check(card_type, ability)
    for fault, word in _faults(card_type, ability):
        if fault:
            raise AbilityError(fault, word)


def as_costs(ability: Ability) -> Ability:
    return replace(ability, steps=tuple([replace(step, is_cost=True) for step in ability.steps]))


def is_printed(ability: Ability) -> bool:
    known = LEXICON.classes["keywords"].get(ability.head.word)
    return known is not None and issubclass(known, keywords.Printed)


def _faults(card_type: str, ability: Ability) -> Iterator[tuple[str, str]]:
    """Each with the word to point at. An empty one is no fault."""
    trigger = ability.head.word
    if ability.cost and (ability.is_keyword or trigger == "passive"):
        yield "only a power or a triggered ability takes a cost: leave it out", "cost"
    if is_printed(ability) and ability.condition is not None:
        yield f"'{trigger.capitalize()}' takes no condition: put it on the other abilities", "if"
    if trigger == triggers.ONLY.key and ability.condition is None:
        yield "say when the card can be played, as in: Play only if near defeat", "only"
    if "selector" in ability.head.slots:
        selector = ability.head.selector()
        nouns = WATCHED_NOUNS.get(trigger, ("permanent", "condition", *selectors.EQUIPMENT_NOUNS))
        is_in_play = selector.noun == "permanent" and trigger != "when is discarded"
        yield selector_fault(selector, ("permanent",) if is_in_play else nouns), selector.noun
    yield _hidden_hand_fault(ability), "count"
    yield _pronoun_fault(ability), "it"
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
        place = (real_type, real_trigger) if is_timeless else (card_type, _moment_of(ability))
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


def _moment_of(ability: Ability) -> str:
    """The trigger that words are checked against."""
    if ability.head.word in (triggers.ONLY.key, "to play"):
        return "on play"
    return "passive" if ability.head.word in LEXICON.classes["keywords"] else ability.head.word


def _undelayed(steps: tuple[Step, ...], delayed: list[Step]) -> tuple[Step, ...]:
    """The steps that happen now. The delays are added to `delayed`."""
    delayed.extend([step for step in steps if step.action.word == "delay"])
    kept = [step for step in steps if step.action.word != "delay"]
    return tuple(
        [replace(step, branches=tuple([_undelayed(one, delayed) for one in step.branches])) for step in kept]
    )


def _names_this_card(phrase: Phrase) -> bool:
    return phrase.slots.get("selector") == Selector("this card")


def _pronoun_fault(ability: Ability) -> str:
    watched = ability.head.selector("selector", Selector("self")).noun
    is_in_play = (watched in IN_PLAY_NOUNS or watched == "card") and ability.head.word != "when is discarded"
    is_anywhere = watched != "self"
    for phrase in ability.phrases():
        selector = phrase.selector("selector", Selector("self"))
        can_be_anywhere = phrase.word in ("give", "return to hand", "put")
        if selector.noun == "it" and not (is_in_play or (is_anywhere and can_be_anywhere)):
            return "'it' is no card in play yet: pick one first, with chosen or random"
        known = LEXICON.classes["actions"].get(phrase.word)
        is_pile = (
            known is not None and issubclass(known, piles.FromPile) and phrase.text("place") != "into play"
        )
        is_in_play |= phrase.word in ("create", "inflict") or (selector.pick != "all" and not is_pile)
        is_anywhere |= selector.pick != "all"
    return ""


def _hidden_hand_fault(ability: Ability) -> str:
    for phrase in ability.phrases():
        if phrase.word == "look at opponent hand":
            break
        if phrase.word == "count in hand" and phrase.selector().side == "enemy":
            return "that hand is hidden: write 'look at opponent's hand' before this"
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
    if step.action.slots.get("selector") == Selector(selectors.THIS_ATTACK):
        return one_attack_fault(step.until, ability, card_type)
    if step.action.text("stat") == "vitality" and not _is_steady(step, ability):
        return "vitality changes only by a plain number, in a passive with no 'if'"
    if trigger == "passive" and step.until:
        return f"a passive ability lasts while its card is in play: leave out 'until {step.until}'"
    lasts = triggers.MOMENTS[step.until]
    if trigger == "passive":
        # A bonus may be Lasting, which only `check_card` can see.
        lasts = terms.WITH_ASSAULT if card_type == "bonus" else terms.WITH_DUEL
    fault = duration_fault(step.action, lasts, ability, card_type)
    fault = fault or late_promise_fault(step.action, step.until, trigger)
    return fault or duration_fault(step.action, triggers.lapse_of(step.until), ability, card_type)


def _is_steady(step: Step, ability: Ability) -> bool:
    is_always = ability.head.word == "passive" and ability.condition is None and step in ability.steps
    return is_always and isinstance(step.action.amount(), int)
