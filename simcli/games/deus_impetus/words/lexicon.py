"""The game's words, and which abilities the engine can honour."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.words import actions, conditions, modifiers, selectors, tactics, triggers
from simcli.games.deus_impetus.words.timing import duration_fault
from simcli.kernel.abilities import Ability, AbilityError, Step
from simcli.kernel.lexicon import Lexicon

LEXICON: Final = Lexicon(
    [actions, modifiers, tactics, conditions],
    keywords=[triggers.LASTING],
    triggers=list(triggers.TRIGGER_BITS),
    moments=list(triggers.MOMENT_ENDS),
    adjectives=selectors.ADJECTIVES,
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)


def check_ability(card_type: str, ability: Ability) -> None:
    LEXICON.check_types(card_type, ability)
    trigger = ability.head.word
    if ability.cost and trigger != "activate":
        raise AbilityError("only 'activate' takes a cost: leave it out", "cost")
    if trigger == triggers.LASTING.key and ability.condition is not None:
        raise AbilityError("'Lasting' takes no condition: put it on the other abilities", "if")
    for phrase in ability.phrases():
        # A word that cannot stand everywhere has a `fault`, which says why it cannot stand here.
        for classes in LEXICON.classes.values():
            check = getattr(classes.get(phrase.word), "fault", None)
            if check is not None and (fault := check(phrase, card_type, trigger)):
                raise AbilityError(fault, phrase.word)
    for step in ability.actions():
        if fault := _timing_fault(step, ability, card_type):
            raise AbilityError(fault, step.action.word)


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
