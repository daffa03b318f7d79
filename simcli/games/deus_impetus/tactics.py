"""The actions that change the position, the attack under way, or the course of the assault."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from simcli.games.deus_impetus import narration
from simcli.games.deus_impetus.conditions import Expressions
from simcli.games.deus_impetus.effects import BETWEEN_ASSAULTS, Effect
from simcli.games.deus_impetus.fighter import Fighter
from simcli.games.deus_impetus.terms import (
    ADJACENT,
    BY_CARD,
    DISTANT,
    FATIGUE_WORTH,
    GOING_ON,
    MORTAL,
    PINNED,
    WOUND_WORTH,
)
from simcli.kernel.abilities import Phrase
from simcli.kernel.vocabulary import Word

if TYPE_CHECKING:
    from simcli.games.deus_impetus.sight import Sight
    from simcli.games.deus_impetus.state import Duel
    from simcli.games.deus_impetus.valuation import Appraisal


class Step(Effect):
    """A change of position that costs no movement."""

    def position(self) -> int:
        raise NotImplementedError

    def can_go(self, state: Duel, owner: Fighter) -> bool:
        return state.distance != self.position() and owner.numbers[PINNED] <= 0

    def run(self, state: Duel, owner: Fighter) -> None:
        if self.can_go(state, owner):
            state.distance = self.position()
            state.stale = True
            if state.log is not None:
                state.tell(owner, "position", narration.POSITION_CHANGES[state.distance])

    def worth(self, own: Appraisal) -> int:
        return FATIGUE_WORTH * own.edge_at(self.position()) // 200

    def gain(self, sight: Sight) -> int:
        return sight.moving_gain if self.can_go(sight.state, sight.me) else 0


class Advance(Step):
    word: ClassVar[Word] = Word("advance", "The champions become adjacent.", "activate: advance")

    def position(self) -> int:
        return ADJACENT


class Retreat(Step):
    word: ClassVar[Word] = Word("retreat", "The champions become distant.", "on stop: retreat")

    def position(self) -> int:
        return DISTANT


class Worsen(Effect):
    word: ClassVar[Word] = Word(
        "worsen {amount}",
        "The attack being played wounds this many steps deeper.",
        "on attack if opponent fatigue = 0: worsen 1",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if trigger == "on attack" or (card_type, trigger) == ("attack", "on play"):
            return ""
        return "'worsen' needs 'on attack', or an attack's 'on play': try give allied attacks +1 severity"

    def read(self, phrase: Phrase, expressions: Expressions) -> None:
        self.rule.source.shifts_severity = True

    def run(self, state: Duel, owner: Fighter) -> None:
        state.strikes[state.focus].steps += self.count(state, owner)

    def steps(self, state: Duel, owner: Fighter) -> int:
        return self.count(state, owner)

    def worth(self, own: Appraisal) -> int:
        return WOUND_WORTH * min(MORTAL, self.usual_count()) * 2 // 5

    def gain(self, sight: Sight) -> int:
        return 0  # the attack is weighed with its `steps`


class Soften(Effect):
    word: ClassVar[Word] = Word(
        "soften {amount}",
        "The attack that this defence answers wounds this many steps less.",
        "on play if attack is magical: soften 1",
        ("defence",),
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return "" if trigger == "on play" else "'soften' comes too late here: use 'on play'"

    def read(self, phrase: Phrase, expressions: Expressions) -> None:
        self.rule.source.shifts_severity = True

    def run(self, state: Duel, owner: Fighter) -> None:
        state.strikes[state.focus].steps -= self.count(state, owner)

    def steps(self, state: Duel, owner: Fighter) -> int:
        return self.count(state, owner)

    def worth(self, own: Appraisal) -> int:
        return WOUND_WORTH * min(MORTAL, self.usual_count()) // 2

    def gain(self, sight: Sight) -> int:
        return 0  # the defence is weighed with its `steps`


class EndAssault(Effect):
    word: ClassVar[Word] = Word(
        "end the assault",
        "The assault ends once this play, and the defence against it, are over.",
        "on stop: end the assault",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return (
            f"no assault is going on '{trigger}': use another trigger" if trigger in BETWEEN_ASSAULTS else ""
        )

    def run(self, state: Duel, owner: Fighter) -> None:
        if state.assault_end == GOING_ON:
            state.assault_end = BY_CARD

    def worth(self, own: Appraisal) -> int:
        return 2 * FATIGUE_WORTH * (1 if self.rule.is_defensive() else -1)

    def gain(self, sight: Sight) -> int:
        lost = FATIGUE_WORTH * sight.state.attacker.fatigue
        return -lost if sight.attacking else lost
