"""Champions' ability words, and the abilities that parse but that the engine would not honour."""

from __future__ import annotations

from simcli.games.champions import selectors
from simcli.games.champions.conditions import Quantity, Question
from simcli.games.champions.effects import Effect
from simcli.games.champions.keywords import KEYWORDS
from simcli.games.champions.scripts import ARRIVALS, LASTING, phrases_of, selectors_of
from simcli.games.champions.triggers import TRIGGERS
from simcli.kernel.abilities import Ability, AbilityError, Phrase, Selector, Step
from simcli.kernel.vocabulary import Vocabulary, Word, words_of

VOCABULARY = Vocabulary(
    keywords=tuple(keyword.word for keyword in KEYWORDS.values()),
    triggers=tuple(trigger.word for trigger in TRIGGERS.values()),
    actions=words_of(Effect),
    conditions=words_of(Question),
    quantities=words_of(Quantity),
    moments=(
        Word(
            "end of turn",
            "After this turn's healing.",
            "on cast: give allied servants +1 strength until end of turn",
        ),
        Word(
            "end of next turn",
            "After the next turn's healing.",
            "on cast: grant Pacified to chosen enemy servant until end of next turn",
        ),
    ),
    picks=selectors.PICKS,
    adjectives=words_of(selectors.Adjective),
    nouns=selectors.NOUNS,
    pronouns=selectors.PRONOUNS,
)

_HEADS = {word.key: word for word in (*VOCABULARY.keywords, *VOCABULARY.triggers)}
_PRONOUNS = {word.key: word for word in VOCABULARY.pronouns}
_KILLS = ("destroy", "annihilate", "sacrifice")
_MISFITS = (("warrior", "servant"), ("mage", "servant"), ("commanded", "champion"))
_LOST_IN_DEATH = ("equipped", "cursed", "health of", "action points of")
_CHAMPION_STATS = ("command points", "magic cost", "item cost")


def check_ability(card_type: str, ability: Ability) -> None:
    head = ability.head.word
    _check_type(_HEADS[head], card_type)
    if ability.cost and head != "activate":
        raise AbilityError("only 'activate' takes a cost: a card's own cost is one of its fields", "cost")
    if ability.is_keyword and ability.condition is not None and not KEYWORDS[head].grantable:
        raise AbilityError(f"'{head}' always holds, so it takes no condition", "if")
    for selector in selectors_of(ability):
        if selector.noun in _PRONOUNS:
            _check_type(_PRONOUNS[selector.noun], card_type)
        _check_adjectives(selector, card_type)
    if "selector" in ability.head.slots:
        watched = ability.head.selector()
        if watched.pick != "all" or watched.noun == "it":
            word = "it" if watched.noun == "it" else watched.pick
            raise AbilityError(f"a trigger cannot wait for '{word}': say which kind of unit", word)
    is_passive = ability.is_keyword or head == "passive"
    if is_passive:
        _check_passive(card_type, ability)
    _check_steps(card_type, ability)


def _check_type(word: Word, card_type: str) -> None:
    if word.types and card_type not in word.types:
        message = (
            f"'{word.key}' does not work on a card of type {card_type}, only on: {', '.join(word.types)}"
        )
        raise AbilityError(message, word.key)


def _check_adjectives(selector: Selector, card_type: str) -> None:
    """Those that could fit none of the selector's units."""
    for adjective in selector.adjectives:
        if (adjective, selector.noun) in _MISFITS:
            raise AbilityError(f"no {selector.noun} is ever '{adjective}': remove one of the two", adjective)
        if adjective == "commanded" and selector.side == "enemy" and card_type != "curse":
            raise AbilityError("'commanded' servants are one's own, except on a curse: say 'allied'", "enemy")


def _check_passive(card_type: str, ability: Ability) -> None:
    for phrase in phrases_of(ability):
        for part in (phrase, *phrase.arguments()):
            if isinstance(part, Phrase) and part.word in ("strength of", "health of"):
                message = f"a passive cannot read '{part.word}', which passives change: use a trigger"
                raise AbilityError(message, part.word)
    for selector in selectors_of(ability):
        if selector.pick != "all":
            raise AbilityError(f"a passive covers all that it names: remove '{selector.pick}'", selector.pick)
    for step in ability.steps:
        if step.action.word not in LASTING:
            verb = step.action.word.split()[0]
            raise AbilityError(f"a passive can only give and grant: for '{verb}', use a trigger", verb)
        if step.until:
            raise AbilityError("a passive lasts while its card is in play: remove 'until'", "until")
        target = step.action.selector()
        side = {"enchantment": "allied", "curse": "enemy"}.get(card_type)
        on_caster = card_type == "curse" and target.noun == "caster"
        if side and (on_caster or (target.noun not in _PRONOUNS and target.side != side)):
            message = f"the passive of this {card_type} works on {side} cards only: say '{side}' or 'bearer'"
            raise AbilityError(message, target.noun)


def _check_steps(card_type: str, ability: Ability) -> None:
    """Follows what `it` stands for from step to step: nothing, a living unit or a dead one."""
    trigger = "" if ability.is_keyword else ability.head.word
    it = TRIGGERS[trigger].subject if trigger else ""
    it_is_ally = trigger == "on magic"
    dead: tuple[str, ...] = ("self", "bearer") if trigger == "on death" else ()
    if ability.condition is not None:
        _check_readings(ability.condition, None, it, dead)
    spent: list[str] = []
    for step in ability.steps:
        action = step.action
        if action.word == "spend":
            # Each price is checked alone, so two of one counter could be half paid.
            if action.text().casefold() in spent:
                raise AbilityError(f"'{action.text()}' is spent twice: spend the sum once", "spend")
            spent.append(action.text().casefold())
        target = action.selector() if "selector" in action.slots else None
        _check_readings(action, target, it, dead)
        if step.until and action.word not in LASTING:
            raise AbilityError("only give and grant can last: remove 'until'", "until")
        if action.word in ARRIVALS:
            it, it_is_ally = "living", True
        if target is None:
            continue
        if target.noun == "it" and it != "living":
            raise AbilityError("'it' is no living unit here: pick one first, or name one", "it")
        if target.noun in dead:
            raise AbilityError(f"'{target.noun}' is dead by then: name a living unit", target.noun)
        _check_target(card_type, step, target, it_is_ally)
        if target.pick != "all":
            it, it_is_ally = "living", target.side == "allied"
        if action.word in _KILLS and (target.pick != "all" or target.noun == "it"):
            it = "dead"


def _check_readings(phrase: Phrase, target: Selector | None, it: str, dead: tuple[str, ...]) -> None:
    """The selectors inside conditions and amounts, which only look. `dead` are pronouns other than `it`."""
    for part in (phrase, *phrase.arguments()):
        if isinstance(part, Phrase) and (word := part.text("adjective") or part.word) in _LOST_IN_DEATH:
            noun = part.selector().noun
            if noun in dead or (noun == "it" and it == "dead"):
                message = f"'{noun}' is dead by then, and '{word}' needs a living unit: name one"
                raise AbilityError(message, word)
    for selector in phrase.arguments():
        if isinstance(selector, Selector) and selector is not target:
            if selector.pick in ("chosen", "random"):
                message = f"a condition or an amount cannot use '{selector.pick}': pick first, then say 'it'"
                raise AbilityError(message, selector.pick)
            if selector.noun == "it" and not it:
                raise AbilityError("'it' stands for nothing here: pick a unit first", "it")


def _check_target(card_type: str, step: Step, target: Selector, it_is_ally: bool) -> None:
    action = step.action
    if action.word == "sacrifice":
        pronouns = {"self": True, "caster": True, "it": it_is_ally}
        if not pronouns.get(
            target.noun, card_type != "curse" if target.noun in _PRONOUNS else target.side == "allied"
        ):
            raise AbilityError("only an ally can be sacrificed: say 'allied'", "sacrifice")
    for_champions = "action points" in action.word or action.text("stat") in _CHAMPION_STATS
    if for_champions and (target.noun == "servant" or (target.noun, card_type) == ("self", "servant")):
        raise AbilityError("a servant has no such number: name a champion", target.noun)
