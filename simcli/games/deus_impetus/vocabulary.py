"""The game's words, and which abilities the engine can honour."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from simcli.games.deus_impetus import terms
from simcli.games.deus_impetus.cards import damage_type_named, field_problems
from simcli.games.deus_impetus.conditions import Quantity, Test
from simcli.games.deus_impetus.effects import Effect
from simcli.games.deus_impetus.modifiers import Keyword, Modifier
from simcli.games.deus_impetus.selectors import ADJECTIVES, NOUNS, PRONOUNS, fits, selector_fault
from simcli.games.deus_impetus.tactics import EndAssault
from simcli.games.deus_impetus.timing import AS_IT_RESOLVES, LANDING, duration_fault, roles_of
from simcli.kernel.abilities import Ability, AbilityError, Argument, Phrase, Selector, Step
from simcli.kernel.cards import Card, Pool
from simcli.kernel.fields import Problem
from simcli.kernel.vocabulary import Vocabulary, Word, classes_by_word, words_of

STAYING = ("champion", "specialisation", "equipment", "permanent", "environment", "condition")
IN_PLAY = (*STAYING, "bonus")

# fmt: off
TRIGGER_BITS = {
    Word("on play", "You play this card.", "on play: draw 1",
         ("attack", "defence", "bonus", "permanent")): terms.ON_PLAY,
    Word("on attack", "You play an attack.", "on attack: drain 1", IN_PLAY): terms.ON_ATTACK,
    Word("on hit", "This attack lands, or on a card in play, any of yours.", 'on hit: inflict "Bleeding"',
         ("attack", *IN_PLAY)): terms.ON_HIT,
    Word("on wound", "As on hit, if the attack also wounds.", "on wound: heal 1",
         ("attack", *IN_PLAY)): terms.ON_WOUND,
    Word("on miss", "This attack is stopped, or on a card in play, any of yours.", "on miss: recover 1",
         ("attack", *IN_PLAY)): terms.ON_MISS,
    Word("on stop", "The attack that this defence met is stopped, or on a card in play, any attack on you.",
         "on stop: drain 1", ("defence", *IN_PLAY)): terms.ON_STOP,
    Word("on parry", "You stop an attack with a parry.", "on parry: deal 1", IN_PLAY): terms.ON_PARRY,
    Word("on dodge", "You stop an attack with a dodge.", "on dodge: retreat", IN_PLAY): terms.ON_DODGE,
    Word("when wounded", "An attack wounds you; a wound from 'deal' does not count.",
         "when wounded: recover 1", IN_PLAY): terms.WHEN_WOUNDED,
    Word("on move", "You spend a movement to advance or retreat.", "on move: draw 1", IN_PLAY): terms.ON_MOVE,
    Word("at start of duel", "Hands are drawn, and the first assault is next.", "at start of duel: advance",
         STAYING): terms.DUEL_START,
    Word("at start of assault", "Your own assault begins.", "at start of assault: heal 1",
         STAYING): terms.ASSAULT_START,
    Word("at end of assault", "Your own assault has ended.", "at end of assault: retreat",
         STAYING): terms.ASSAULT_END,
    Word("at start of play", "Each of your plays begins, attacking or defending.",
         "at start of play if defending: draw 1", STAYING): terms.PLAY_START,
    Word("at end of play", "Each of your plays ends: before you reorganise, and after any hit on you lands.",
         "at end of play if near defeat: heal 1", STAYING): terms.PLAY_END,
    Word("activate", "A power: it uses the card until your next assault, and is free unless it has a cost.",
         "activate (cost 1): heal 1", STAYING): terms.ACTIVATE,
    Word("passive", "For as long as the card is in play.", "passive: give allied dodges -1 cost",
         IN_PLAY): terms.PASSIVE,
}
MOMENT_ENDS = {
    Word("end of play", "The default. From the attacker's play, it lasts until the attack has resolved.",
         "activate: give self +1 attacks until end of play"): terms.WITH_PLAY,
    Word("end of assault", "Until the assault that is going on ends, whoever's it is.",
         "activate: give allied parries -1 cost until end of assault"): terms.WITH_ASSAULT,
    Word("end of duel", "For the rest of the duel.",
         "on wound: give opponent -1 maximum fatigue until end of duel"): terms.WITH_DUEL,
}
LASTING = Word("Lasting", "The bonus stays in play for the assault, and not only for the play.", "Lasting",
               ("bonus",))
# fmt: on
TRIGGERS = {word.key: bit for word, bit in TRIGGER_BITS.items()}
MOMENTS = {"": terms.WITH_PLAY} | {word.key: ends for word, ends in MOMENT_ENDS.items()}
# Importing a module of effects is what adds its words; EndAssault stands for those of tactics.py.
EFFECTS = classes_by_word(Effect) | {EndAssault.word.key: EndAssault}
KEYWORDS = words_of(Keyword)

VOCABULARY = Vocabulary(
    keywords=(*(replace(word, types=IN_PLAY) for word in KEYWORDS), LASTING),
    triggers=tuple(TRIGGER_BITS),
    actions=tuple(word for word in words_of(Effect) if word not in KEYWORDS),
    conditions=words_of(Test),
    quantities=words_of(Quantity),
    moments=tuple(MOMENT_ENDS),
    adjectives=ADJECTIVES,
    nouns=NOUNS,
    pronouns=PRONOUNS,
)
_TYPES = {word.key: word.types for word in (*VOCABULARY.keywords, *VOCABULARY.triggers, *VOCABULARY.actions)}


def check_ability(card_type: str, ability: Ability) -> None:
    trigger = ability.head.word
    for phrase in (ability.head, *(step.action for step in ability.steps)):
        types = _TYPES[phrase.word]
        if types and card_type not in types:
            message = f"'{phrase.word}' does not work on this {card_type}: it needs one of {', '.join(types)}"
            raise AbilityError(message, phrase.word)
    if ability.cost and trigger != "activate":
        raise AbilityError("only 'activate' takes a cost: leave it out", "cost")
    if trigger == LASTING.key and ability.condition is not None:
        raise AbilityError("'Lasting' takes no condition: put it on the other abilities", "if")
    for step in ability.steps:
        action = step.action
        fault = EFFECTS[action.word].fault(action, card_type, trigger) or _timing_fault(
            step, ability, card_type
        )
        if fault:
            raise AbilityError(fault, action.word)
    about_an_attack = trigger in (*AS_IT_RESOLVES, "on attack") or card_type in ("attack", "defence")
    for phrase in _phrases(ability):
        if phrase.word == "attack is" and not about_an_attack:
            raise AbilityError(
                f"no attack sets off '{trigger}' here: use a trigger such as on hit", "attack is"
            )
        if phrase.word == "count" and (
            fault := selector_fault(phrase.selector(), ("permanent", "condition"))
        ):
            raise AbilityError(fault, "count")


def _timing_fault(step: Step, ability: Ability, card_type: str) -> str:
    """Refuses what cannot last, and what would end before it could matter."""
    word, trigger = step.action.word, ability.head.word
    if not issubclass(EFFECTS[word], Modifier):
        if trigger == "passive":
            return f"'{word}' happens once, so it cannot be passive: give it a trigger"
        return f"'{word}' happens once: leave out 'until {step.until}'" if step.until else ""
    if trigger == "passive" and step.until:
        return f"a passive ability lasts while its card is in play: leave out 'until {step.until}'"
    lasts = MOMENTS[step.until]
    if trigger == "passive":
        # A bonus may be Lasting, which only `check_card` can see.
        lasts = terms.WITH_ASSAULT if card_type == "bonus" else terms.WITH_DUEL
    return duration_fault(step.action, lasts, ability, card_type)


def _one_play_problems(card: Card, pool: Pool) -> Iterator[Problem]:
    """What would end unused with its play, where it takes the whole card or the pool to tell."""
    stays = card.type != "bonus" or any(ability.head.word == LASTING.key for ability in card.abilities)
    for ability in card.abilities:
        passive, defending = ability.head.word == "passive", "attacking" not in roles_of(ability, card.type)
        if passive and stays:
            continue
        for step in ability.steps:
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
    return any(step.action.word in ("advance", "retreat") for each in abilities for step in each.steps)


def _arguments(ability: Ability) -> Iterator[Argument]:
    for phrase in (ability.head, ability.condition, *(step.action for step in ability.steps)):
        if phrase is not None:
            yield phrase
            yield from phrase.arguments()


def _phrases(ability: Ability) -> list[Phrase]:
    return [argument for argument in _arguments(ability) if isinstance(argument, Phrase)]


def check_card(card: Card, pool: Pool) -> Iterator[Problem]:
    yield from field_problems(card, pool)
    yield from _one_play_problems(card, pool)
    for ability in card.abilities:
        for name in ability.card_names():
            if pool[name].type != "condition":
                message = f"'{ability.text}' needs a condition, and '{name}' is of type {pool[name].type}"
                yield Problem(message, card.name, "abilities")
        for fault in _idle_words(ability, pool):
            yield Problem(f"{fault}, so '{ability.text}' does nothing", card.name, "abilities", warning=True)
        for step in ability.steps:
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
    if LASTING.key in heads and heads <= {LASTING.key, "on play"}:
        message = "'Lasting' does not prolong what 'on play' gives: use 'passive', or 'until end of assault'"
        yield Problem(message, card.name, "abilities", warning=True)


def _idle_words(ability: Ability, pool: Pool) -> Iterator[str]:
    """Quoted words that match nothing are most likely misspelt."""
    for argument in _arguments(ability):
        if isinstance(argument, Selector):
            quoted = argument.tag or argument.faction or argument.name
            if quoted and not any(fits(card, argument) for card in pool.values()):
                yield f'no {argument.noun} of the pool fits "{quoted}"'
        elif isinstance(argument, Phrase) and argument.word in ("resistance", "vulnerability"):
            dealt = _damage_types(pool)
            if damage_type_named(argument.text()) not in dealt:
                yield f'no card deals "{argument.text()}" damage (the pool has {", ".join(sorted(dealt))})'


def _damage_types(pool: Pool) -> set[str]:
    written = [card.text("damage_type") for card in pool.values() if card.type == "attack"]
    steps = (step for card in pool.values() for ability in card.abilities for step in ability.steps)
    written += [step.action.text(default="physical") for step in steps if step.action.word == "deal"]
    return set(map(damage_type_named, written))
