"""The words that are written alone, and say what a card is."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.deus_impetus.declarations.cards import ATTACK_KINDS, MAIN_TYPES
from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import DEFENCE_TABLE, Definition
from simcli.games.deus_impetus.words.modifiers import Modifier, Trait
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.triggers import IN_PLAY, REMOVABLE
from simcli.kernel.abilities import Phrase
from simcli.kernel.vocabulary import Word

# What a defence can do to an attack, from the least.
ANSWERS: Final = (terms.USELESS, terms.SOFTENS, terms.HALF, terms.WHOLE, terms.EVERY_HIT)


class Keyword(Trait):
    """A modifier that is written alone, and lasts while its card is in play."""

    kind: ClassVar[str] = "keywords"


class Resistance(Keyword):
    word: ClassVar[Word] = Word(
        "Resistance {text}", "Wounds of this damage type are one step lighter.", 'Resistance "fire"', IN_PLAY
    )


class Vulnerability(Keyword):
    word: ClassVar[Word] = Word(
        "Vulnerability {text}",
        "Wounds of this damage type are one step deeper.",
        'Vulnerability "frost"',
        IN_PLAY,
    )


class Immunity(Keyword):
    word: ClassVar[Word] = Word(
        "Immunity {card}", "This condition cannot be put on you.", 'Immunity "Prone"', IN_PLAY
    )


class Impervious(Keyword):
    word: ClassVar[Word] = Word(
        "Immunity [to] {text} damage", "That damage type never wounds you.", 'Immunity "fire" damage', IN_PLAY
    )


class OwnMark(Modifier):
    kind: ClassVar[str] = "keywords"

    def __init__(self, phrase: Phrase, reader: GameReader, stat: int) -> None:
        cell = reader.rulebook.rare_cell(reader.rulebook.cards[reader.script.card], stat)
        super().__init__(phrase, reader, stat, [cell], terms.ALWAYS)


class Warded(OwnMark):
    word: ClassVar[Word] = Word(
        "Warded", "The opponent cannot choose this card.", "Warded", ("permanent", "equipment")
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.WARD)


class Persistent(OwnMark):
    word: ClassVar[Word] = Word(
        "Persistent", "No movement sheds this condition.", "Persistent", ("condition",)
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.NO_SHEDDING)


class Costs(Modifier):
    kind: ClassVar[str] = "keywords"
    word: ClassVar[Word] = Word(
        "Costs {amount} {way:less|more}",
        "Changes what this card costs to play.",
        "Costs 1 less if steps moved > 0",
        MAIN_TYPES,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        sign = Phrase("-" if phrase.text("way") == "less" else "+", {"left": 0, "right": phrase.amount()})
        cell = reader.rulebook.cards[reader.script.card].cost_cell
        super().__init__(Phrase(phrase.word, {"amount": sign}), reader, terms.COST, [cell], terms.ALWAYS)


class Printed:
    """A keyword that is always true of its card, and so takes no condition."""

    kind: ClassVar[str] = "keywords"

    def stamp(self, phrase: Phrase, card: Definition) -> None:
        raise NotImplementedError


class Lasting(Printed):
    word: ClassVar[Word] = Word(
        "Lasting",
        "The bonus stays in play for the assault, and not only for the play.",
        "Lasting",
        ("bonus",),
    )

    def stamp(self, phrase: Phrase, card: Definition) -> None:
        card.stays = terms.WITH_ASSAULT


class Indestructible(Printed):
    word: ClassVar[Word] = Word(
        "Indestructible", "'destroy' and 'cure' do nothing to this card.", "Indestructible", REMOVABLE
    )

    def stamp(self, phrase: Phrase, card: Definition) -> None:
        card.is_fixed = True


class CountsAs(Printed):
    word: ClassVar[Word] = Word(
        "[Also] counts as [a|an] {kind:" + "|".join(DEFENCE_TABLE) + "}",
        "Against each attack, this defence does the better of what its own kind and that one do.",
        "Counts as dodge",
        ("defence",),
    )

    def stamp(self, phrase: Phrase, card: Definition) -> None:
        pairs = zip(card.against, DEFENCE_TABLE[phrase.text("kind")], strict=True)
        card.against = [max(pair, key=ANSWERS.index) for pair in pairs]


class Answers(Printed):
    word: ClassVar[Word] = Word(
        "Answers {kind:" + "|".join(ATTACK_KINDS) + "} attacks",
        "This defence does to that kind of attack what it does to a plain one.",
        "Answers unparryable attacks",
        ("defence",),
    )

    def stamp(self, phrase: Phrase, card: Definition) -> None:
        card.against = card.against.copy()
        card.against[list(ATTACK_KINDS).index(phrase.text("kind"))] = card.against[0]
