"""The actions that change the position, the attack under way, or the course of the assault."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.position import Position, Side, Strike
from simcli.games.deus_impetus.rules import board, combat, narration
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.actions import Effect
from simcli.games.deus_impetus.words.timing import BETWEEN_ASSAULTS
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word


class Footwork(Effect):
    """A change of position that costs no movement."""

    def position(self) -> int:
        raise NotImplementedError

    def can_go(self, state: Position, side: Side) -> bool:
        return state.distance != self.position() and side.numbers[terms.PINNED] <= 0

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if self.can_go(state, side):
            state.distance = self.position()
            side.steps_moved += 1
            if state.log is not None:
                state.note(side.seat, "position", narration.POSITION_CHANGES[state.distance])

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.STEP_TO, side.seat, int(self.can_go(state, side)), self.position())


class Advance(Footwork):
    word: ClassVar[Word] = Word("advance", "The champions become adjacent.", "activate: advance")

    def position(self) -> int:
        return terms.ADJACENT


class Retreat(Footwork):
    word: ClassVar[Word] = Word("retreat", "The champions become distant.", "on stop: retreat")

    def position(self) -> int:
        return terms.DISTANT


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

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        state.strikes[moves.detail_of(frame.subject)].steps += amount

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.STEPS, state.defender.seat, amount)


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

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        state.strikes[moves.detail_of(frame.subject)].steps -= amount

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.STEPS, side.seat, -amount)


class Stop(Effect):
    word: ClassVar[Word] = Word(
        "stop|cancel|negate [the] attack",
        "Stops the first attack on you that is still open, as an interrupt would, whatever its kind.",
        "activate (cost 3) if defending: stop the attack",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if card_type != "attack" and trigger in ("on play", "activate", "when is played", "at start of play"):
            return ""
        return (
            f"no attack on you is open '{trigger}' here: use a power, or a defence's or a bonus's 'on play'"
        )

    def _open(self, state: Position, side: Side) -> Strike | None:
        if side is state.defender and state.phase != terms.RESOLVED:
            for strike in state.strikes:
                if strike.open_hits(state.attacker):
                    return strike
        return None

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if (strike := self._open(state, side)) is not None:
            strike.interrupted = True

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        if (strike := self._open(state, side)) is not None:
            wounds = strike.open_hits(state.attacker) * board.capped(
                combat.severity_of(state, strike.card, strike.steps)
            )
            features.add(kinds.STOP, side.seat, wounds + 1)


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

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if state.assault_end == terms.GOING_ON:
            state.assault_end = terms.BY_CARD

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        if state.assault_end == terms.GOING_ON:
            features.add(kinds.CUT_SHORT, state.attacker.seat, state.attacker.fatigue)
