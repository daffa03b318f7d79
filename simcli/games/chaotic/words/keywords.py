"""Keywords, and the stats that each gives. The rules play them from those."""

from __future__ import annotations

from typing import Final

from simcli.games.chaotic.model import stats
from simcli.games.chaotic.words.triggers import A_DISCIPLINE, DISCIPLINES, ELEMENTS
from simcli.kernel.abilities import Phrase
from simcli.kernel.vocabulary import Word

_CREATURE: Final = ("creature",)
_A_DISCIPLINE: Final = f"[:] {{stat:{A_DISCIPLINE}|disciplines|all disciplines}} {{number}}"
_A_STAT: Final = _A_DISCIPLINE.replace("|disciplines", "|energy|disciplines", 1)


def _word(pattern: str, about: str, example: str) -> Word:
    return Word(pattern, about, example, _CREATURE)


# fmt: off
KEYWORDS: Final[tuple[Word, ...]] = (
    *[
        _word(f"{name} {{number}}", f"Its {name} damage is so much more.", f"{name} 5")
        for name in stats.ELEMENT_NAMES
    ],
    *[
        _word(f"{name}proof {{number}}", f"It gains so much energy on engaging {name}.", f"{name}proof 10")
        for name in stats.ELEMENT_NAMES
    ],
    _word("Elementproof {number}", "All four of those.", "Elementproof 5"),
    _word(
        "Element {number}", "Fire X or the like, for the element that was chosen.",
        "activate (cost 1): choose an element, grant self (Element 5)",
    ),
    _word("Swift {number}", "It moves so many more steps, through empty spaces.", "Swift 1"),
    _word("Range", "It moves through occupied spaces.", "Range"),
    _word("Defender [for {selector}]", "It may swap with a touching friend that is attacked.", "Defender"),
    _word("Strike {number}", "Its first attack of a combat deals so much more.", "Strike 10"),
    _word("Surprise", "It takes the initiative.", "Surprise"),
    _word("Disarm", "Its enemy's battlegear loses its abilities.", "Disarm"),
    _word(
        "Invisibility [:] {kind:Strike|Surprise|Disarm} [{number}]",
        "It has that keyword against a creature without Invisibility.", "Invisibility: Strike 10",
    ),
    _word("Recklessness {number}", "It takes so much damage for each of its attacks.", "Recklessness 5"),
    _word(f"Support {_A_STAT}", "So much more for each touching friend of its tribe.", "Support Power 5"),
    _word(f"Intimidate {_A_STAT}", "Its enemy loses so much as combat begins.", "Intimidate Courage 10"),
    _word(f"Exhaust {_A_STAT}", "It loses so much for each attack that it plays.", "Exhaust Disciplines 5"),
    _word(f"Outperform {_A_DISCIPLINE}", "Passing such a test adds to an attack.", "Outperform Speed 5"),
    _word("Fluidmorph", "It gains a mugic counter when a friend deals Water damage.", "Fluidmorph"),
    Word(
        "Untargetable [by {means:mugic|abilities}]", "It cannot be a target.", "Untargetable",
        ("creature", "battlegear", "attack", "mugic"),
    ),
    Word("Face-up", "It begins the game face up.", "Face-up", ("battlegear",)),
)
_PLAIN: Final[dict[str, int]] = {
    **{name: stats.ELEMENT_X + place for place, name in enumerate(ELEMENTS)},
    **{f"{name}proof": stats.ELEMENTPROOF + place for place, name in enumerate(ELEMENTS)},
    "element": stats.ELEMENT_X, "swift": stats.SWIFT, "range": stats.RANGE, "defender": stats.DEFENDER,
    "strike": stats.STRIKE, "surprise": stats.SURPRISE, "disarm": stats.DISARM,
    "recklessness": stats.RECKLESSNESS, "fluidmorph": stats.FLUIDMORPH,
}
_FAMILIES: Final[dict[str, int]] = {
    "support": stats.SUPPORT, "intimidate": stats.INTIMIDATE, "exhaust": stats.EXHAUST,
    "outperform": stats.OUTPERFORM,
}
_UNSEEN: Final[dict[str, int]] = {
    "Strike": stats.UNSEEN_STRIKE, "Surprise": stats.UNSEEN_SURPRISE, "Disarm": stats.UNSEEN_DISARM,
}
# fmt: on


def stats_named(name: str) -> list[int]:
    if name.endswith("disciplines"):
        return list(range(len(DISCIPLINES)))
    return [stats.ENERGY if name == "energy" else DISCIPLINES.index(name)]


def stats_of(keyword: Phrase) -> list[int]:
    """Each rises by the keyword's number, or is a flag."""
    word = keyword.word
    if word in _FAMILIES:
        return [_FAMILIES[word] + stat for stat in stats_named(keyword.text("stat"))]
    if word == "invisibility":
        return [stats.INVISIBILITY, _UNSEEN[keyword.text("kind")]]
    if word == "elementproof":
        return [stats.ELEMENTPROOF + element for element in range(len(ELEMENTS))]
    if word == "untargetable":
        safeties = {"mugic": stats.SAFE_FROM_MUGIC, "abilities": stats.SAFE_FROM_ABILITIES}
        return [stat for means, stat in safeties.items() if keyword.text("means", means) == means]
    return [_PLAIN[word]]
