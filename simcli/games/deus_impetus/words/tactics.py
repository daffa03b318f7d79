"""The actions that change the position, the attack under way, or the course of the assault."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import DEFENCE_TABLE, DEFENCE_WAYS
from simcli.games.deus_impetus.model.position import Position, Side, Strike
from simcli.games.deus_impetus.rules import board, combat, narration
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.actions import Effect
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.strikes import first_open, strike_of
from simcli.games.deus_impetus.words.timing import AS_IT_RESOLVES, BETWEEN_ASSAULTS, LANDING
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word


class Footwork(Effect):
    """A change of position that costs no movement."""

    def position(self) -> int:
        raise NotImplementedError

    def can_go(self, state: Position, side: Side) -> bool:
        return state.distance != self.position() and side.can_leave(state.distance)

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


class Shove(Effect):
    word: ClassVar[Word] = Word(
        "{way:push|pull} opponent [back|away|closer]",
        "The champions become distant, or adjacent, even if pinned. It is no step of either's.",
        "on hit: push opponent",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.position = terms.DISTANT if phrase.text("way") == "push" else terms.ADJACENT

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if state.distance != self.position:
            state.distance = self.position
            state.note(side.seat, "position", f"forces the position to {narration.POSITIONS[self.position]}")

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        features.add(kinds.STEP_TO, side.seat, int(state.distance != self.position), self.position)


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


class Guard(Effect):
    """It meets the attack on its owner that set it off, or else the first that is open."""

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if card_type != "attack" and trigger in ("on play", "activate", "when is played", "at start of play"):
            return ""
        return (
            f"no attack on you is open '{trigger}' here: use a power, or a defence's or a bonus's 'on play'"
        )

    def met(self, state: Position, frame: Frame) -> Strike | None:
        strike = strike_of(state, frame) if frame.seat == state.defender.seat else None
        return strike if strike is not None and strike.outcome == terms.UNDECIDED else None


class Soften(Guard):
    word: ClassVar[Word] = Word(
        "soften {amount}",
        "The attack on you wounds this many steps less.",
        "on play if attack is magical: soften 1",
    )

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if (strike := self.met(state, frame)) is not None:
            strike.steps -= amount

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        if self.met(state, frame) is not None:
            features.add(kinds.STEPS, side.seat, -amount)


class Answer(Guard):
    word: ClassVar[Word] = Word(
        "{way:parry|dodge} {amount} hit|hits",
        "Does to the attack on you what so many parries, or dodges, would.",
        "activate if attack is physical: parry 1 hit",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.against = DEFENCE_TABLE[phrase.text("way")]
        self.stops_as, self.foiled_by = DEFENCE_WAYS[phrase.text("way")]

    def _answer(self, state: Position, strike: Strike, amount: int) -> None:
        halves = 0 if strike.form.marks & self.foiled_by else amount * self.against[strike.form.kind]
        if halves and strike.open_hits(state.attacker):
            strike.halves += halves
            strike.answered_as = self.stops_as

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if (strike := self.met(state, frame)) is not None:
            self._answer(state, strike, amount)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        if (strike := self.met(state, frame)) is not None:
            after = strike.clone()
            self._answer(state, after, amount)
            hits = after.open_hits(state.attacker) - strike.open_hits(state.attacker)
            features.add(kinds.MORE_HITS, side.seat, hits)


class Stop(Guard):
    word: ClassVar[Word] = Word(
        "stop|cancel|negate [the|this|that] attack",
        "Stops the first attack on you that is still open, as an interrupt would, whatever its kind.",
        "activate (cost 3) if defending: stop the attack",
    )

    def stoppable(self, state: Position, frame: Frame) -> Strike | None:
        return first_open(state) if frame.seat == state.defender.seat else None

    def _open(self, state: Position, frame: Frame) -> Strike | None:
        strike = self.stoppable(state, frame)
        return None if strike is None or strike.form.marks & terms.NO_INTERRUPT else strike

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if (strike := self._open(state, frame)) is not None:
            strike.interrupted = True

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        if (strike := self._open(state, frame)) is not None:
            wounds = strike.open_hits(state.attacker) * combat.wound_of(state, strike)
            features.add(kinds.STOP, side.seat, wounds + 1)


class Reflect(Stop):
    word: ClassVar[Word] = Word(
        "reflect [the|this|that] attack",
        "Stops the attack on you if it is still open, and the attacker suffers the wounds of all its hits.",
        "on stop if attack is magical: reflect the attack",
    )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        is_met = trigger in AS_IT_RESOLVES and trigger not in LANDING
        return "" if is_met else Guard.fault(phrase, card_type, trigger)

    def stoppable(self, state: Position, frame: Frame) -> Strike | None:
        strike = self.met(state, frame)
        return strike if strike is not None and strike.open_hits(state.attacker) else None

    def _wounds(self, state: Position, frame: Frame, strike: Strike) -> list[int]:
        attacker = state.attacker
        if frame.seat == attacker.seat or strike.form.marks & terms.NO_INTERRUPT:
            return []
        severity = attacker.numbers[strike.card.severity_cell] + strike.steps
        severity = board.capped(board.shifted_severity(attacker, severity, strike.form.damage))
        hits = min(attacker.hits_of(strike.card, strike.extra_hits), max(0, attacker.life()))
        return [severity] * hits if severity else []

    def affect(self, state: Position, frame: Frame, side: Side, amount: int) -> None:
        if (strike := strike_of(state, frame)) is not None:
            super().affect(state, frame, side, amount)
            for severity in self._wounds(state, frame, strike):
                board.wound(state, state.attacker, severity, strike.form.damage)

    def declare_on(self, state: Position, frame: Frame, side: Side, amount: int, features: Features) -> None:
        if (strike := strike_of(state, frame)) is not None:
            super().declare_on(state, frame, side, amount, features)
            features.add(kinds.WOUND, state.attacker.seat, sum(self._wounds(state, frame, strike)))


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
