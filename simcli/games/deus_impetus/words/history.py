"""The tests and counts of what has happened in the duel."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.deus_impetus.declarations.cards import ATTACK_KINDS, SCHOOLS
from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.selectors import CARD_NOUNS, selector_fault
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.scripts import Frame
from simcli.kernel.vocabulary import Word

PERIOD: Final = " [in] {period:this play|this assault|this turn|last assault|last turn|this duel|this game}"
FATES: Final[dict[str, tuple[int, ...]]] = {
    "hit": (terms.GRAZED, terms.WOUNDED),
    "wounded": (terms.WOUNDED,),
    "missed": (terms.PARRIED, terms.DODGED, terms.INTERRUPTED),
    "parried": (terms.PARRIED,),
    "dodged": (terms.DODGED,),
    "interrupted": (terms.INTERRUPTED,),
}


class Tally(Amount[Position]):
    """Adds up one player's deeds of these kinds. `this play` is the attacker's, with the answer to it."""

    def __init__(self, phrase: Phrase, reader: GameReader, kinds: tuple[int, ...]) -> None:
        selector = phrase.selector("selector", Selector("self"))
        self.of_opponent = selector.side == "enemy" or phrase.text("who") == "opponent"
        self.fitting = reader.fitting(selector)
        self.kinds = kinds
        which, span = phrase.text("period").split()
        self.is_one_play = span == "play"
        self.is_whole_duel = span in ("duel", "game")
        self.assaults_ago = int(which == "last")
        reader.rulebook.reads_history = True

    def value(self, state: Position, frame: Frame) -> int:
        seat, turn = frame.seat ^ self.of_opponent, state.turn - self.assaults_ago
        total, deed = 0, state.history
        while deed is not None and (self.is_whole_duel or deed.turn >= turn):
            is_then = deed.turn == turn and (not self.is_one_play or deed.play == state.plays)
            is_meant = deed.seat == seat and deed.kind in self.kinds and self.fitting[deed.card]
            if is_meant and (is_then or self.is_whole_duel):
                total += deed.amount
            deed = deed.before
        return total


class Played(Tally):
    word: ClassVar[Word] = Word(
        "[count] {selector} played" + PERIOD,
        "The cards of that sort that were played then, the one being played included.",
        "passive if allied attacks played this assault = 0: give allied attacks -1 cost",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, (terms.PLAYED if phrase.word == "played" else terms.DISCARDED,))

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return selector_fault(phrase.selector(), CARD_NOUNS)


class Discarded(Played):
    word: ClassVar[Word] = Word(
        "[count] {selector} discarded" + PERIOD,
        "The cards of that sort that were discarded from a hand then.",
        "activate: discard all cards from hand, draw allied cards discarded this play",
    )


class AttacksThat(Tally):
    word: ClassVar[Word] = Word(
        "[count] {selector} that [were|was] {fate:" + "|".join(FATES) + "}" + PERIOD,
        "The attacks that ended so then, without those of the exchange that is going on.",
        "on attack: worsen allied attacks that wounded this assault",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, FATES[phrase.text("fate")])

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        if phrase.text("period") == "this play":
            return "an attack counts once its play is over: write 'this assault'"
        return selector_fault(phrase.selector(), ("attack",))


class WoundsSuffered(Tally):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] wounds suffered" + PERIOD,
        "The points of wounds that the champion suffered then, from any source.",
        "at start of assault if wounds suffered last assault = 0: draw 1",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, (terms.SUFFERED,))


class Movements(Tally):
    word: ClassVar[Word] = Word(
        "[{who:opponent}] movements|movement" + PERIOD,
        "The cards that were put face down then, to advance, retreat or shed.",
        "passive if movements this assault = 0: give self -1 movement cost",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, (terms.MOVED,))


class PreviousAttack(Condition[Position]):
    word: ClassVar[Word] = Word(
        "[your|the] previous|last attack [was] {what:" + "|".join([*FATES, *SCHOOLS, *ATTACK_KINDS]) + "}",
        "The latest attack of this assault's earlier plays ended so, or has that printed school or kind.",
        "on attack if previous attack was dodged: worsen 1",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        what = phrase.text("what")
        self.outcomes = FATES.get(what, (*FATES["hit"], *FATES["missed"]))
        adjectives = (what,) if what and what not in FATES else ()
        self.fitting = reader.fitting(Selector("attack", adjectives=adjectives, tag=phrase.text()))
        reader.rulebook.reads_history = True

    def holds(self, state: Position, frame: Frame) -> bool:
        deed = state.history
        while deed is not None and deed.turn == state.turn:
            if deed.kind < terms.OUTCOME_COUNT:
                return deed.kind in self.outcomes and self.fitting[deed.card]
            deed = deed.before
        return False


class PreviousAttackTagged(PreviousAttack):
    word: ClassVar[Word] = Word(
        "[your|the] previous|last attack [was] tagged {text}",
        "The latest attack of this assault's earlier plays has this printed tag, kind or damage type.",
        'on attack if previous attack was tagged "fire": worsen 1',
    )
