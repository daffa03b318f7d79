"""Champions' ability words, and the abilities that parse but that the engine would not honour."""

from __future__ import annotations

from dataclasses import replace
from typing import Final

from simcli.games.champions.model import keywords
from simcli.games.champions.words import (
    abyss,
    actions,
    attachments,
    conditions,
    hand,
    lasting,
    payments,
    quantities,
    restraints,
    selectors,
    zones,
)
from simcli.games.champions.words.standing import DEAD, LIVING, Standing
from simcli.games.champions.words.triggers import TRIGGERS, WITH_AMOUNT
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector, Step
from simcli.kernel.core import several, sums
from simcli.kernel.core import words as shared
from simcli.kernel.lexicon import Lexicon

_SHARED: Final = (
    shared.YouDo,
    shared.YouDoNot,
    shared.ItDies,
    shared.TheX,
    shared.PutCounters,
    shared.RemoveCounters,
    several.Picked,
    sums,
)
LEXICON: Final = Lexicon(
    [
        lasting,
        restraints,
        actions,
        hand,
        zones,
        abyss,
        attachments,
        payments,
        quantities,
        conditions,
        selectors,
        *_SHARED,
    ],
    has_control=True,
    has_where=True,
    has_several=True,
    bounded_stats=selectors.BOUNDED_STATS,
    delays=lasting.DELAYS,
    keywords=keywords.WORDS,
    triggers=[trigger.word for trigger in TRIGGERS.values()],
    moments=lasting.MOMENTS,
    picks=selectors.PICKS,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)
_NOUNS: Final = ("champion", "servant", "unit")
_ABOUT_IT: Final = ("it", "its commander")
_ASKING: Final = ("may", "either", "pay x")
_MISFITS: Final = (("warrior", "servant"), ("mage", "servant"), ("commanded", "champion"))


def check_ability(card_type: str, ability: Ability) -> None:
    LEXICON.check(card_type, ability)
    head = ability.head.word
    if head in keywords.TERMS_OF_PLAY:
        _check_terms(card_type, ability)
        return
    is_passive = ability.is_keyword or head == "passive"
    if ability.cost and (is_passive or card_type == "spell"):
        raise AbilityError(
            "only 'activate' and triggers take a cost: a card's own cost is one of its fields", "cost"
        )
    if head == "activate" and "way" in ability.head.slots and not (ability.has_price or ability.limit):
        raise AbilityError("it could be used without end: add a cost, or 'once a turn'", "without")
    if ability.limit and card_type == "spell":
        raise AbilityError("a spell happens once: remove the limit, or make the card arcane", "once")
    if ability.is_keyword and ability.condition is not None and head not in keywords.BITS:
        raise AbilityError(f"'{head}' always holds, so it takes no condition", "if")
    for selector in ability.selectors():
        _check_adjectives(selector, card_type)
    watched = ability.head.selector("selector", Selector("unit"))
    if watched.pick != "all" or watched.noun in _ABOUT_IT:
        word = watched.noun if watched.noun in _ABOUT_IT else watched.pick
        raise AbilityError(f"a trigger cannot wait for '{word}': say which kind of unit", word)
    _check_this(card_type, ability)
    if is_passive:
        _check_passive(card_type, ability)
    elif head == "to play":
        _check_toll(card_type, ability)
    elif head.startswith("on dying"):
        _check_asks_nothing(ability)
    subject = "" if is_passive else TRIGGERS[head].subject
    dead = (
        ("self", "bearer")
        if head in ("on death", "on being sacrificed")
        else ("self",)
        if head == "on leaving"
        else ()
    )
    has_x = any(phrase.word == "pay x" for phrase in ability.phrases())
    has_amount = not is_passive and not has_x and TRIGGERS[head].bit & WITH_AMOUNT != 0
    standing = Standing(
        card_type, is_passive, subject, head == "on magic" or watched.side == "allied", dead, has_amount
    )
    standing.is_conditional = ability.condition is not None or any(step.branches for step in ability.steps)
    _check_where(watched, standing)
    if ability.condition is not None:
        _check_readings([ability.condition], standing)
    _check_steps(ability.steps, standing)


def _check_terms(card_type: str, ability: Ability) -> None:
    if ability.cost or (ability.head.word == "playable" and ability.condition is None):
        raise AbilityError("write 'Playable if' and a condition, or 'Costs 1 less', with no brackets")
    unplayed = ("self", "this") if ability.head.word == "playable" else ("self", "this", "bearer")
    for selector in ability.selectors():
        if selector.noun in unplayed or selector.other:
            word = "other" if selector.other else selector.noun
            raise AbilityError(
                f"the card is not in play yet, so '{word}' means nothing: ask about others", word
            )
    phrases = [ability.head] if ability.condition is None else [ability.head, ability.condition]
    _check_readings(phrases, Standing(card_type, False, "", False, (), False))


def _check_toll(card_type: str, ability: Ability) -> None:
    """It is held to all that a cost is."""
    is_plain = not (ability.has_price or ability.limit or ability.condition)
    if not is_plain or any(step.branches or step.action.word == "pay x" for step in ability.steps):
        raise AbilityError("'to play' only lists costs: for a condition, write 'Playable if'", "to")
    nouns = [selector.noun for selector in ability.selectors()] + [step.action.word for step in ability.steps]
    for word in ("self", "bearer", "this", "discard this", "remove counter"):
        if word in nouns:
            raise AbilityError(
                f"the card is not in play yet: pay with another, not '{word}'", word.split()[0]
            )
    costs = tuple([replace(step, is_cost=True) for step in ability.steps])
    check_ability(card_type, replace(ability, head=Phrase("on turn start"), steps=costs))


def _check_asks_nothing(ability: Ability) -> None:
    words = [phrase.word for phrase in _undelayed(ability.steps)]
    picks = [phrase.selector().pick for phrase in _undelayed(ability.steps) if "selector" in phrase.slots]
    classes = [LEXICON.classes["actions"].get(word, object) for word in words]
    if "chosen" in picks or any(word in _ASKING for word in words) or any(map(_asks, classes)):
        raise AbilityError("'on dying' happens at once, with no choice: name its targets, or use 'on death'")


def _asks(word: type) -> bool:
    asking = (hand.Choosing, hand.Look, hand.Inspect, attachments.OnCard, actions.OpponentSacrifices)
    return issubclass(word, asking) and not issubclass(word, (abyss.RecoverThis, abyss.ResurrectThis))


def _undelayed(steps: tuple[Step, ...]) -> list[Phrase]:
    found: list[Phrase] = []
    for step in steps:
        if step.action.word != "delay":
            found += [step.action, *[phrase for branch in step.branches for phrase in _undelayed(branch)]]
    return found


def _check_adjectives(selector: Selector, card_type: str) -> None:
    """Those that could fit none of the selector's units."""
    for adjective in selector.adjectives:
        if (adjective, selector.noun) in _MISFITS:
            raise AbilityError(f"no {selector.noun} is ever '{adjective}': remove one of the two", adjective)
        if adjective == "commanded" and selector.side == "enemy" and card_type != "curse":
            advice = "say 'allied', or 'following' for the servants of its champion"
            raise AbilityError(f"'commanded' servants are one's own, except on a curse: {advice}", adjective)


def _can_last(step: Step) -> bool:
    return issubclass(LEXICON.classes["actions"].get(step.action.word, object), lasting.Change)


def _check_passive(card_type: str, ability: Ability) -> None:
    # A change that is narrowed to some units asks about them only as it counts.
    narrowings = [id(step.action.slots.get("other")) for step in ability.actions()]
    for selector in [one for one in ability.selectors() if id(one) not in narrowings]:
        if selector.pick != "all":
            raise AbilityError(f"a passive covers all that it names: remove '{selector.pick}'", selector.pick)
        if selector.bound and selector.bound[0] != "command cost":
            raise AbilityError(f"a passive cannot ask for {selector.bound[0]}, which passives change", "with")
    for step in ability.actions():
        if not _can_last(step):
            verb = step.action.word.split()[0]
            raise AbilityError(f"a passive can only give and grant: for '{verb}', use a trigger", verb)
        if step.until:
            raise AbilityError("a passive lasts while its card is in play: remove 'until'", "until")
        target = step.action.selector()
        side = {"enchantment": "allied", "curse": "enemy"}.get(card_type)
        is_pronoun = target.noun not in _NOUNS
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
        is_loan = action.word == "take control of" and step.until != "next attack"
        if step.until and not (_can_last(step) or is_loan):
            raise AbilityError("only give and grant can last: remove 'until'", "until")
        if step.branches:
            _check_branches(step, standing)
        if "selector" in action.slots:
            target = action.selector()
            _check_where(target, standing)
            is_copied = action.word == "summon copy of"
            if target.noun == "its commander" or is_copied:
                _check_pointer(target, standing)
            elif target.noun == "it" and standing.it != LIVING:
                raise AbilityError("'it' is no living unit here: pick one first, or name one", "it")
            if target.noun in standing.dead and not is_copied:
                raise AbilityError(
                    f"'{target.noun}' is dead by then: name a living unit, or 'recover this'", target.noun
                )
            if step.is_cost and (
                (target.side != "allied" and target.noun in _NOUNS)
                or (target.pick == "random" and action.word != "sacrifice")
            ):
                raise AbilityError(
                    "a cost is paid with one's own cards, by choice: say 'allied', and not 'random'",
                    action.word,
                )
            if target.pick != "all":
                standing.it, standing.it_is_ally = LIVING, target.side == "allied"
        if "on" in action.slots:
            _check_looking(action.selector("on"), standing)
        if step.is_cost and action.word == "destroy chosen" and action.text("side") != "allied":
            raise AbilityError("a cost is paid with one's own cards: say 'allied'", "destroy")
        _ask_word(action, standing)


def _check_branches(step: Step, standing: Standing) -> None:
    """Afterwards `it` may be what any branch made of it."""
    word = step.action.word
    ends = [
        replace(standing, is_repeated=standing.is_repeated or word == "repeat") for _branch in step.branches
    ]
    for branch, end in zip(step.branches, ends, strict=True):
        _check_steps(branch, end)
    if word != "delay":
        ends += [standing] if len(ends) == 1 else []
        its = [end.it for end in ends]
        standing.it = LIVING if LIVING in its else DEAD if DEAD in its else ""
        standing.it_is_ally = all(end.it_is_ally for end in ends if end.it)
        standing.spent = tuple([name for end in ends for name in end.spent])


def _check_this(card_type: str, ability: Ability) -> None:
    for phrase in ability.phrases():
        is_about_counters = phrase.word in ("put counter", "remove counter", "counter")
        noun = phrase.selector("selector", Selector("this" if is_about_counters else "")).noun
        if noun == "this" and card_type == "spell":
            raise AbilityError("a spell holds no counters: say which unit does", "counter")
        if noun == "this" and not is_about_counters:
            other = "self" if card_type in ("champion", "servant") else "bearer', or 'discard this"
            raise AbilityError(f"'this' is only for counters: say '{other}'", "this")


def _check_readings(phrases: list[Phrase], standing: Standing) -> None:
    """Conditions and amounts, which only look."""
    for phrase in phrases:
        if phrase.word == "it dies":
            _check_pointer(Selector("it"), standing)
        _ask_word(phrase, standing)
        for part in phrase.slots.values():
            if isinstance(part, Phrase):
                _check_readings([part], standing)
            elif isinstance(part, Selector):
                _check_looking(part, standing)


def _check_looking(selector: Selector, standing: Standing) -> None:
    if selector.pick in ("chosen", "random"):
        message = f"a condition or an amount cannot use '{selector.pick}': pick first, then say 'it'"
        raise AbilityError(message, selector.pick)
    _check_pointer(selector, standing)
    _check_where(selector, standing)


def _check_pointer(selector: Selector, standing: Standing) -> None:
    if selector.noun in _ABOUT_IT and not standing.it:
        raise AbilityError("'it' stands for nothing here: pick a unit first", "it")


def _check_where(selector: Selector, standing: Standing) -> None:
    if "following" in selector.adjectives:
        _check_pointer(Selector("it"), standing)
    if selector.where is not None:
        _check_readings([selector.where], replace(standing, it=LIVING))


def _ask_word(phrase: Phrase, standing: Standing) -> None:
    for classes in LEXICON.classes.values():
        if hasattr(classes.get(phrase.word), "check"):
            classes[phrase.word].check(phrase, standing)
