"""Faults in a card's text that it takes the whole card, or the pool, to see."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.games.deus_impetus.declarations.cards import damage_type_named, field_problems
from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.words.selectors import fits
from simcli.games.deus_impetus.words.timing import LANDING, duration_fault, roles_of
from simcli.games.deus_impetus.words.triggers import MOMENTS
from simcli.kernel.abilities import Ability, Selector
from simcli.kernel.cards import Card, Pool
from simcli.kernel.fields import Problem


def _one_play_problems(card: Card, pool: Pool) -> Iterator[Problem]:
    """What would end unused with its play, where it takes the whole card or the pool to tell."""
    stays = card.type != "bonus" or any(ability.head.word == "lasting" for ability in card.abilities)
    for ability in card.abilities:
        passive, defending = ability.head.word == "passive", "attacking" not in roles_of(ability, card.type)
        if passive and stays:
            continue
        for step in ability.actions():
            action = step.action
            if passive and (fault := duration_fault(action, terms.WITH_PLAY, ability, card.type)):
                yield Problem(f"in '{ability.text}', {fault}", card.name, "abilities")
            pins = action.word == "pin" and action.text("who") == "opponent"
            if pins and defending and MOMENTS[step.until] == terms.WITH_PLAY and not _moves_as_it_lands(pool):
                advice = "add 'Lasting'" if passive else "write 'until end of assault'"
                message = f"'{ability.text}' ends before the attacker can move again: {advice}"
                yield Problem(message, card.name, "abilities", warning=True)


def _moves_as_it_lands(pool: Pool) -> bool:
    """Whether some card moves the attacker during the defender's play."""
    abilities = [each for card in pool.values() for each in card.abilities if each.head.word in LANDING]
    return any(step.action.word in ("advance", "retreat") for each in abilities for step in each.actions())


def check_card(card: Card, pool: Pool) -> Iterator[Problem]:
    yield from field_problems(card, pool)
    yield from _one_play_problems(card, pool)
    for ability in card.abilities:
        for phrase in ability.phrases():
            name, wanted = phrase.text("card"), "permanent" if phrase.word == "create" else "condition"
            if name and pool[name].type != wanted:
                message = f"'{ability.text}' needs a {wanted}, and '{name}' is of type {pool[name].type}"
                yield Problem(message, card.name, "abilities")
        for fault in _idle_words(ability, pool):
            part = "part of " if len(ability.actions()) > 1 else ""
            message = f"{fault}, so {part}'{ability.text}' does nothing"
            yield Problem(message, card.name, "abilities", warning=True)
        asks_back = any(phrase.word == "you do" for phrase in ability.phrases())
        for step in ability.actions():
            if asks_back and step.action.word == "discard" and not (step.is_cost or step.action.text("who")):
                message = (
                    f"in '{ability.text}' it is the opponent who discards: "
                    "write 'discard chosen card from hand', or add 'from opponent'"
                )
                yield Problem(message, card.name, "abilities", warning=True)
            amount = step.action.amount() if step.action.word == "deal" else 0
            if isinstance(amount, int) and amount > terms.MORTAL:
                message = (
                    f"'{ability.text}' is one wound, and no wound is above mortal ({terms.MORTAL}): "
                    "write 'deal' twice for more"
                )
                yield Problem(message, card.name, "abilities", warning=True)
    heads = {ability.head.word for ability in card.abilities}
    if card.type == "defence" and card.text("kind") == "reduce" and "on stop" in heads:
        yield Problem("a reduce defence stops nothing by itself: use 'on play'", card.name, "abilities", True)
    if "lasting" in heads and heads <= {"lasting", "on play"}:
        message = "'Lasting' does not prolong what 'on play' gives: use 'passive', or 'until end of assault'"
        yield Problem(message, card.name, "abilities", warning=True)


def _idle_words(ability: Ability, pool: Pool) -> Iterator[str]:
    """Quoted words that match nothing are most likely misspelt."""
    for selector in ability.selectors():
        quoted = selector.tag or selector.faction or selector.name
        if quoted and not any(fits(card, selector) for card in pool.values()):
            yield f'no {selector.noun} of the pool fits "{quoted}"'
    for phrase in ability.phrases():
        text = phrase.text()
        if (
            phrase.word.endswith(("attack is tagged", "attack tagged"))
            and text.casefold() not in _damage_types(pool)
            and not any(fits(card, Selector("attack", tag=text)) for card in pool.values())
        ):
            yield f'no attack of the pool fits "{text}"'
        elif (
            phrase.word in ("resistance", "vulnerability")
            or phrase.word.endswith("immunity damage")
            or "trait" in phrase.slots
        ):
            dealt = _damage_types(pool)
            if damage_type_named(text) not in dealt:
                yield f'no card deals "{text}" damage (the pool has {", ".join(sorted(dealt))})'
        elif phrase.word in ("counters", "remove counter") and text.casefold() not in _counter_names(pool):
            yield f'no card puts "{text}" counters'


def _counter_names(pool: Pool) -> set[str]:
    steps = (step for card in pool.values() for ability in card.abilities for step in ability.actions())
    return {step.action.text().casefold() for step in steps if step.action.word == "put counter"}


def _damage_types(pool: Pool) -> set[str]:
    written = [card.text("damage_type") for card in pool.values() if card.type == "attack"]
    steps = (step for card in pool.values() for ability in card.abilities for step in ability.actions())
    written += [
        step.action.text(default="physical") for step in steps if step.action.word in ("deal", "make deal")
    ]
    return set(map(damage_type_named, written))
