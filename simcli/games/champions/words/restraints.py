"""What a unit cannot do or suffer, and doubled damage."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.model import keywords
from simcli.games.champions.words import scopes
from simcli.games.champions.words.lasting import Change
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import Standing
from simcli.kernel.abilities import Phrase
from simcli.kernel.vocabulary import Word

# Each deed's keyword, the means that it has if none is named, and what it can be narrowed to.
_DEEDS: Final[dict[str, tuple[int, str, tuple[str, ...]]]] = {
    "attack": (keywords.PACIFIED, "", scopes.UNITS),
    "block": (keywords.RECKLESS, "", scopes.UNITS),
    "pursue": (keywords.SLOW, "", ()),
    "untap": (keywords.FROZEN, "", ()),
    "use abilities": (keywords.IDLE, "", ()),
    "cast": (keywords.BARRED, "magic", scopes.MAGIC),
    "equip": (keywords.BARRED, "items", scopes.ITEMS),
    "recruit": (keywords.BARRED, "servants", scopes.SERVANTS),
    "be attacked": (keywords.ELUSIVE, "", scopes.UNITS),
    "be blocked": (keywords.UNBLOCKABLE, "", scopes.UNITS),
    "be pursued": (keywords.UNPURSUED, "", ()),
    "be chosen": (keywords.WARDED, "", scopes.EFFECTS),
    "be targeted": (keywords.WARDED, "", scopes.EFFECTS),
    "be damaged": (keywords.IMMUNE, "", scopes.ANY_SOURCE),
    "be destroyed": (keywords.UNDESTROYED, "", scopes.EFFECTS),
    "be sacrificed": (keywords.UNSACRIFICED, "", ()),
    "be healed": (keywords.INCURABLE, "", ()),
    "be cursed": (keywords.WARDED, "curses", ()),
    "regain action points": (keywords.SAPPED, "", ()),
}


class Cannot(Change):
    word: ClassVar[Word] = Word(
        "{selector} can not {deed:"
        + "|".join(_DEEDS)
        + "} [[by|in] "
        + scopes.MEANS
        + "] [[by] {other:selector}]",
        "Forbids it, always or only where the cards named after it are concerned.",
        "passive: enemy servants cannot attack champions",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        keyword, usual, allowed = _DEEDS[phrase.text("deed")]
        super().__init__(phrase, reader, keyword, scopes.read_scope(phrase, reader, usual, allowed))

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        scopes.check_scope(phrase, phrase.text("deed"), _DEEDS[phrase.text("deed")][2])
        if phrase.text("deed") in ("cast", "recruit", "regain action points"):
            standing.need_champion(phrase)


class Double(Change):
    word: ClassVar[Word] = Word(
        "double [the] damage {way:to|by|dealt to|dealt by} {selector}" + scopes.SCOPE,
        "Doubles the damage that it takes, or that it deals. Twice doubled is still double.",
        "on cast: double damage to chosen enemy unit until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        keyword = keywords.FRAIL if phrase.text("way").endswith("to") else keywords.MIGHTY
        super().__init__(phrase, reader, keyword, scopes.read_scope(phrase, reader, "", scopes.ANY_SOURCE))

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        scopes.check_scope(phrase, "double", scopes.ANY_SOURCE)
