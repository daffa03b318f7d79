"""The actions that bring cards back from the Abyss."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.declarations.cards import LASTING_TYPES
from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Definition
from simcli.games.champions.model.moves import NO_UNIT, holder_of
from simcli.games.champions.model.position import Position
from simcli.games.champions.rules import field
from simcli.games.champions.rules.narration import label, tell
from simcli.games.champions.words import features as does
from simcli.games.champions.words.hand import KIND_OF_CARD, LABELS, Choosing
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import Standing
from simcli.games.champions.words.zones import UNDER, Summon, commander_for, names_leader
from simcli.kernel.abilities import AbilityError, Phrase
from simcli.kernel.core.looking import A_CARD
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word

_NEWLY_DEAD: Final = " [that died {when:this turn}]"


def _lies_in_abyss(state: Position, frame: Frame) -> bool:
    """Whether the ability's own card does. A summoned copy vanishes instead."""
    card, unit = state.cards[frame.script.card], state.unit(holder_of(frame.source))
    if card.kind == terms.SPELL or not frame.source:
        return False
    if card.kind & (terms.CHAMPION | terms.SERVANT):
        return not (unit.alive or unit.is_token)
    return frame.source not in [one.source for one in state.sides[frame.seat].attached]


class FromAbyss(Choosing):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.spares_this = "another" in phrase.slots
        self.wants_newly_dead = "when" in phrase.slots

    def allows(self, state: Position, frame: Frame, card: Definition) -> bool:
        return True

    def options(self, state: Position, frame: Frame) -> list[int]:
        side = state.sides[frame.seat]
        cards = side.abyss
        if self.wants_newly_dead:
            dead = [unit.card.id for unit in side.roll if unit.died_on == state.turn and not unit.is_token]
            cards = [card for card in dead if card in side.abyss]
        if self.spares_this and frame.script.card in cards and _lies_in_abyss(state, frame):
            cards = cards.copy()
            cards.remove(frame.script.card)
        return self.among(
            [card for card in cards if self.fits[card] and self.allows(state, frame, state.cards[card])]
        )

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        return choice - A_CARD in state.sides[frame.seat].abyss

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return f"{state.cards[option - A_CARD].name} in the Abyss"

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if standing.is_repeated:
            raise AbilityError(
                f"each '{phrase.word}' needs its own choice: write it once for each card", phrase.word
            )


class Resurrect(FromAbyss):
    word: ClassVar[Word] = Word(
        "resurrect [{another:another}] {kind:servant|champion}" + LABELS + _NEWLY_DEAD + UNDER,
        "A chosen one returns from its player's Abyss as new; a servant needs room under a champion.",
        "on cast: resurrect servant",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_bound = names_leader(phrase, reader)

    def allows(self, state: Position, frame: Frame, card: Definition) -> bool:
        return card.kind == terms.CHAMPION or commander_for(state, frame, card, self.is_bound) is not None

    def is_possible(self, state: Position, frame: Frame, choice: int) -> bool:
        return self.can_happen(state, frame, choice) and self.allows(
            state, frame, state.cards[choice - A_CARD]
        )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        frame.it = NO_UNIT
        if self.is_possible(state, frame, choice):
            side, card = state.sides[frame.seat], state.cards[choice - A_CARD]
            commander = commander_for(state, frame, card) if card.kind == terms.SERVANT else None
            field.from_abyss(side, card.id)
            frame.it = field.enter(state, side, card, commander, terms.RESURRECTED).uid
            if state.log is not None:
                under = "" if commander is None else f" under {label(commander)}"
                tell(state, frame, f"{label(state.unit(frame.it))} returns from the Abyss{under}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        frame.it = NO_UNIT
        features.add(does.ARRIVAL, frame.seat, int(self.is_possible(state, frame, choice)), choice - A_CARD)

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        FromAbyss.check(phrase, standing)
        Summon.check(phrase, standing)


class ResurrectThis(Resurrect):
    word: ClassVar[Word] = Word(
        "return {whom:this|it|bearer} to play",
        "That card, which has died, returns from its player's Abyss as new, if it is there.",
        "on death once a game: return this to play",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.chooses = False
        self.is_it = phrase.text("whom") == "it"

    def fallen(self, state: Position, frame: Frame) -> int:
        unit = state.unit(frame.it if self.is_it else holder_of(frame.source))
        is_own = unit.uid != NO_UNIT and unit.seat == frame.seat
        return A_CARD + unit.card.id if is_own and not (unit.alive or unit.is_token) else NO_UNIT

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        old = frame.it if self.is_it else holder_of(frame.source)
        super().run(state, frame, self.fallen(state, frame))
        if frame.it != NO_UNIT:  # it is the same card, so what it may do once a game stays used
            side = state.sides[frame.seat]
            side.uses = {
                (limit, frame.it if of == old else of): use for (limit, of), use in side.uses.items()
            }

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        super().declare(state, frame, self.fallen(state, frame), features)

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        whom, is_unit = phrase.text("whom"), standing.card_type in ("champion", "servant")
        fits = {
            "it": standing.it != "",
            "this": is_unit,
            "bearer": standing.card_type in ("item", "enchantment"),
        }
        if not fits[whom]:
            raise AbilityError(f"'{whom}' is no unit of its player's here: say 'resurrect servant'", whom)
        Summon.check(phrase, standing)


class Recover(FromAbyss):
    word: ClassVar[Word] = Word(
        "recover [{another:another}] " + KIND_OF_CARD + LABELS + _NEWLY_DEAD,
        "A chosen card of that kind goes from its player's Abyss to their Legion.",
        "on arrival: recover item",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if self.can_happen(state, frame, choice):
            field.from_abyss(state.sides[frame.seat], choice - A_CARD)
            state.sides[frame.seat].hand.append(choice - A_CARD)
            if state.log is not None:
                tell(state, frame, f"{state.cards[choice - A_CARD].name} returns to the Legion")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.RECOVERY, frame.seat, int(self.can_happen(state, frame, choice)), choice - A_CARD)


class RecoverThis(Recover):
    word: ClassVar[Word] = Word(
        "recover this [card]",
        "This card goes from its player's Abyss to their Legion, if it is there.",
        "on death: recover this",
        ("servant", "item", *LASTING_TYPES),
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.chooses = False

    def own(self, state: Position, frame: Frame) -> int:
        return A_CARD + frame.script.card if _lies_in_abyss(state, frame) else NO_UNIT

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        super().run(state, frame, self.own(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        super().declare(state, frame, self.own(state, frame), features)
