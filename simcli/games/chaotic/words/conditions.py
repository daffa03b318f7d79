"""What a condition can ask of the cards in play."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.chaotic.model import stats, targets
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.targets import GEAR, index_of, is_creature, kind_of, target_of
from simcli.games.chaotic.rules.full import field
from simcli.games.chaotic.words.adjectives import rival_of
from simcli.games.chaotic.words.aiming import Aimed, selection_of
from simcli.games.chaotic.words.reading import GameReader
from simcli.games.chaotic.words.selectors import Targets
from simcli.games.chaotic.words.triggers import DISCIPLINES, ELEMENTS
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.expressions import Condition
from simcli.kernel.core.scripts import Frame
from simcli.kernel.vocabulary import Word

# fmt: off
_TRAITS: Final[dict[str, int]] = {
    **{name: stats.FIRE + place for place, name in enumerate(ELEMENTS)},
    "invisibility": stats.INVISIBILITY, "swift": stats.SWIFT, "range": stats.RANGE,
    "surprise": stats.SURPRISE, "defender": stats.DEFENDER, "recklessness": stats.RECKLESSNESS,
}
_STATES: Final = (
    "engaged", "unengaged", "infected", "uninfected", "damaged", "equipped", "unequipped", "discarded",
    "adjacent", "home", "away", "local", "leading",
)
# fmt: on


class About(Condition[Battle]):
    """It holds if any of its selector's targets fits."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.targets: Targets = selection_of(phrase, reader)

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        raise NotImplementedError

    def holds(self, state: Battle, frame: Frame) -> bool:
        for target in self.targets.considered(state, frame):  # noqa: SIM110 - a generator costs more
            if self.fits(state, frame, target):
                return True
        return False


class Exists(About):
    word: ClassVar[Word] = Word(
        "any {selector}", "There is at least one.", "on play if any enemy infected creature: deal 10"
    )

    def holds(self, state: Battle, frame: Frame) -> bool:
        return len(self.targets.candidates(state, frame)) > 0


class Has(About):
    word: ClassVar[Word] = Word(
        "{selector} has {trait:" + "|".join(_TRAITS) + "}",
        "It has that element or keyword.",
        "on play if foe has water: deal 10",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.stat: int = _TRAITS[phrase.text("trait")]

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        if not is_creature(target):
            return False
        piece = state.piece(target)
        if self.stat == stats.DEFENDER:
            for guard in state.book.guard_riders:
                if piece.keyword(guard.stat) > 0:
                    return True
        return piece.has(self.stat) if self.stat >= stats.STATES else piece.keyword(self.stat) > 0


class Relation(About):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.others: Targets = selection_of(phrase, reader, "others")


class IsAmong(Relation):
    word: ClassVar[Word] = Word(
        "{selector} is among {others:selector}",
        "It is one of those.",
        "on attack damage dealt if victim is among enemy fire creatures: infect victim",
    )

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        return self.others.matches(state, frame, target)


class Is(IsAmong):
    word: ClassVar[Word] = Word(
        "{selector} is [{text}] [{state:" + "|".join(_STATES) + "}] [named {name:text}]",
        "It has that tribe or type, that adjective or that name.",
        'on play if self is "Warrior": deal 10',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        adjectives = (phrase.text("state"),) if phrase.text("state") else ()
        creatures = Selector("creature", adjectives=adjectives, tag=phrase.text(), name=phrase.text("name"))
        super().__init__(Phrase(phrase.word, {**phrase.slots, "others": creatures}), reader)
        self.effects: Targets = reader.selection(
            Selector("effect", tag=phrase.text(), name=phrase.text("name"))
        )

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        return (self.others if is_creature(target) else self.effects).matches(state, frame, target)


class Fights(Relation):
    word: ClassVar[Word] = Word(
        "{selector} fights {others:selector}",
        "It is engaged with one of those.",
        "Fire 5 if self fights infected creatures",
    )

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        return self.others.matches(state, frame, rival_of(state, target))


class Touches(Relation):
    word: ClassVar[Word] = Word(
        "{selector} touches {others:selector}",
        "Its space touches that of one of those.",
        "on play: deal 5 * count allied creatures where (it touches fighter)",
    )

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        for other in self.others.pieces(state, frame):
            if is_creature(target) and field.are_adjacent(state, state.piece(target).space, other.space):
                return True
        return False


class SharesTribe(Relation):
    word: ClassVar[Word] = Word(
        "{selector} shares a tribe with {others:selector}",
        "It has the tribe of one of those.",
        "on play if not foe shares a tribe with self: deal 10",
    )

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        for other in self.others.pieces(state, frame):
            for tribe in state.book.tribes:
                if is_creature(target) and state.piece(target).has(tribe) and other.has(tribe):
                    return True
        return False


class Wears(Relation):
    word: ClassVar[Word] = Word(
        "{selector} wears {others:selector}",
        "It has such a battlegear.",
        'on play if self wears battlegear tagged "Shard": deal 10',
    )

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        if not is_creature(target) or not state.piece(target).is_equipped():
            return False
        return self.others.matches(state, frame, target_of(GEAR, index_of(target), target & 1))


class IsOn(Relation):
    word: ClassVar[Word] = Word(
        "{selector} is on {others:selector}",
        "One of those wears that battlegear.",
        'on play: destroy battlegear where (it is on creatures tagged "Scout")',
    )

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        return kind_of(target) == GEAR and self.others.matches(state, frame, state.piece(target).target)


class Aims(Relation):
    word: ClassVar[Word] = Word(
        "{selector} targets {others:selector}",
        "That mugic or ability has one of those as a target.",
        "activate (cost 2): negate target effect where (it targets self)",
    )

    def fits(self, state: Battle, frame: Frame, target: int) -> bool:
        if kind_of(target) != targets.ON_BURST:
            return False
        waiting = state.burst[index_of(target)]
        for place, choice in enumerate(waiting.choices):
            step = waiting.script.choosers[place]
            if (
                isinstance(step, Aimed)
                and step.targets.is_targeted
                and self.others.matches(state, frame, choice)
            ):
                return True
        return False


class Plain(Condition[Battle]):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        pass


class Hive(Plain):
    word: ClassVar[Word] = Word("hive", "Hive is on.", "Fireproof 10 if hive")

    def holds(self, state: Battle, frame: Frame) -> bool:
        return state.hive


class YourTurn(Plain):
    word: ClassVar[Word] = Word("your turn", "It is its player's turn.", "Swift 1 if your turn")

    def holds(self, state: Battle, frame: Frame) -> bool:
        return state.active == frame.seat


class YourLocation(Plain):
    word: ClassVar[Word] = Word(
        "your location", "The active location is from your deck.", "on play if your location: deal 5"
    )

    def holds(self, state: Battle, frame: Frame) -> bool:
        return state.location is not NO_TEXT and state.location_owner == frame.seat


class MirageInPlay(Plain):
    word: ClassVar[Word] = Word("mirage in play", "A Mirage is on the board.", "Strike 10 if mirage in play")

    def holds(self, state: Battle, frame: Frame) -> bool:
        return state.mirage is not NO_TEXT


class ByDiscipline(Plain):
    word: ClassVar[Word] = Word(
        "initiative is a discipline",
        "The active location names a discipline.",
        "on play if initiative is a discipline: deal 15",
    )

    def holds(self, state: Battle, frame: Frame) -> bool:
        return state.location.card.text("initiative") in DISCIPLINES


# These say where a line works. `wiring` takes them off it, so they need no class.
PLACES: Final[tuple[Word, ...]] = (
    Word(
        "brainwashed",
        "The line is a Minion's second text. Its other lines are then off.",
        "Water 5 if brainwashed",
        ("creature",),
    ),
    Word(
        "discarded",
        "The line works while the creature is in the discard pile, and only then.",
        "passive if discarded: give allied creatures +5 energy",
        ("creature",),
    ),
    Word(
        "mirage",
        "The line works while the location lies on a space, and only then.",
        "passive if mirage: give local creatures +10 disciplines",
        ("location",),
    ),
)
