"""The attack that an ability is about, and the tests and counts of it."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.deus_impetus.declarations.cards import ATTACK_KINDS, SCHOOLS
from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.position import Position, Strike
from simcli.games.deus_impetus.rules import combat
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.timing import AS_IT_RESOLVES, WHILE_IT_IS_OPEN
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.vocabulary import Word

STOPPED_AS: Final = {"parried": terms.PARRIED, "dodged": terms.DODGED, "interrupted": terms.INTERRUPTED}
THE: Final = "[this|that|the] "


def first_open(state: Position) -> Strike | None:
    for strike in state.strikes:
        if strike.outcome == terms.UNDECIDED and strike.open_hits(state.attacker):
            return strike
    return None


def strike_of(state: Position, frame: Frame) -> Strike | None:
    """The one that set the ability off, else the first that is open, else the latest.

    A passive has the latest, since it may itself decide which are open.
    """
    subject = frame.subject
    if subject != NOTHING and frame.script.trigger != terms.CARD_DISCARDED:
        card, place = state.cards[moves.card_of(subject)], moves.detail_of(subject)
        if place < len(state.strikes) and state.strikes[place].subject == subject:
            return state.strikes[place]
        if card.type == terms.ATTACK:  # it is about to be played
            return Strike(card, combat.form_of(state.attacker, card), state.attacker.cost_of(card), subject)
    if not state.strikes:
        return None
    return (None if frame.script.trigger == terms.PASSIVE else first_open(state)) or state.strikes[-1]


def no_attack_fault(trigger: str, allowed: tuple[str, ...]) -> str:
    return "" if trigger in allowed else f"no attack sets off '{trigger}' here: use {', '.join(allowed[:5])}"


class AttackIs(Condition[Position]):
    word: ClassVar[Word] = Word(
        THE + "attack is|was {quality:" + "|".join([*SCHOOLS, *ATTACK_KINDS]) + "}",
        "The attack is of this school or kind. With no attack, it does not hold.",
        "on stop if attack is magical: recover 1",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.label = (phrase.text("quality") or phrase.text()).casefold()
        self.kind_meant = list(ATTACK_KINDS).index(self.label) if self.label in ATTACK_KINDS else -1
        self.is_tag = "text" in phrase.slots
        self.in_school = reader.fitting(Selector("attack", adjectives=(self.label,)))

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return no_attack_fault(trigger, (*AS_IT_RESOLVES, *WHILE_IT_IS_OPEN, "passive"))

    def holds(self, state: Position, frame: Frame) -> bool:
        strike = strike_of(state, frame)
        if strike is None:
            return False
        card = strike.card
        if self.is_tag:
            is_now = self.kind_meant == strike.form.kind or self.label == strike.form.damage.name
            return is_now or self.label in [tag.casefold() for tag in card.card.values("tags")]
        return self.in_school[card.id] if self.kind_meant < 0 else self.kind_meant == strike.form.kind


class AttackIsTagged(AttackIs):
    word: ClassVar[Word] = Word(
        THE + "attack is|was tagged {text}",
        "The attack has this tag, kind or damage type.",
        'on wound if attack is tagged "fire": draw 1',
    )


class StoppedAs(Condition[Position]):
    word: ClassVar[Word] = Word(
        THE + "attack was|is {how:" + "|".join(STOPPED_AS) + "}",
        "That is what answered the attack's last hit.",
        "on miss if attack was dodged: end the assault",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.outcome = STOPPED_AS[phrase.text("how")]

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return "" if trigger in ("on miss", "on stop") else "only 'on miss' and 'on stop' can ask this"

    def holds(self, state: Position, frame: Frame) -> bool:
        strike = strike_of(state, frame)
        is_over = strike is not None and strike.outcome != terms.UNDECIDED
        return self.outcome == (strike.outcome if strike is not None and is_over else state.supposed_outcome)


class OfTheAttack(Amount[Position]):
    """It is 0 with no attack."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.stat = phrase.text("stat")

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return no_attack_fault(trigger, (*AS_IT_RESOLVES, *WHILE_IT_IS_OPEN))

    def of(self, state: Position, strike: Strike) -> int:
        raise NotImplementedError

    def value(self, state: Position, frame: Frame) -> int:
        strike = strike_of(state, frame)
        return 0 if strike is None else self.of(state, strike)


class AttackNumber(OfTheAttack):
    word: ClassVar[Word] = Word(
        THE + "attack {stat:severity|hits|cost}",
        "The wound that each of its hits would deal, all its hits, or what was paid for it.",
        "on stop: drain attack cost",
    )

    def of(self, state: Position, strike: Strike) -> int:
        if self.stat == "severity":
            return combat.wound_of(state, strike)
        return strike.paid if self.stat == "cost" else state.attacker.hits_of(strike.card, strike.extra_hits)


class HitsLanded(OfTheAttack):
    word: ClassVar[Word] = Word(
        "hits|hit landed", "The attack's hits that were not answered.", "on hit if hits landed >= 2: draw 1"
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        is_landed = trigger in ("on hit", "on wound", "when hit", "when wounded")
        return "" if is_landed else "hits land only by 'on hit', 'on wound', 'when hit' or 'when wounded'"

    def of(self, state: Position, strike: Strike) -> int:
        return strike.open_hits(state.attacker) if strike.outcome == terms.UNDECIDED else strike.landed


class DeepestWound(HitsLanded):
    word: ClassVar[Word] = Word(
        "deepest wound",
        "The worst single wound that the attack dealt, after prevention.",
        'on wound if deepest wound >= 2: inflict "Bleeding"',
    )

    def of(self, state: Position, strike: Strike) -> int:
        if strike.outcome != terms.UNDECIDED:
            return strike.deepest
        severity = combat.wound_of(state, strike)
        return max(
            0, min(severity, severity * super().of(state, strike) - state.defender.number(terms.SHIELD))
        )


class DefencesMet(OfTheAttack):
    word: ClassVar[Word] = Word(
        "defences|defence|defenses|defense met",
        "The defences that have been played against the attack.",
        "on hit if defences met = 0: draw 1",
    )

    def of(self, state: Position, strike: Strike) -> int:
        return len(strike.defences)
