"""Keywords: one bit of `Unit.keywords` each. On an item, enchantment or curse they go to its bearer."""

from __future__ import annotations

from typing import Final

from simcli.kernel.vocabulary import Word

INDESTRUCTIBLE: Final = 1
ANNIHILATING: Final = 2
PIERCING: Final = 4
UNBLOCKABLE: Final = 8
GUARD: Final = 16
WARDED: Final = 32
REGENERATING: Final = 64
PACIFIED: Final = 128
FESTERING: Final = 256
CARRIER: Final = 512
FORESIGHT: Final = 1024
PORTABLE: Final = 2048
CONJURED: Final = 4096

_BEARERS: Final = ("champion", "servant", "item", "enchantment", "curse")


class Keyword:
    """`worth` is to the card that has it. Only a keyword without `types` can be granted or conditional."""

    def __init__(self, name: str, bit: int, worth: int, about: str, types: tuple[str, ...] = ()) -> None:
        self.word = Word(name, about, name, types or _BEARERS)
        self.bit = bit
        self.worth = worth
        self.grantable = not types


# fmt: off
_ALL: Final = (
    Keyword("Indestructible", INDESTRUCTIBLE, 40, "Takes no damage, and destroy does nothing to it."),
    Keyword("Annihilating", ANNIHILATING, 6, "Its combat damage hurts even an Indestructible card."),
    Keyword("Piercing", PIERCING, 20, "If it outlives its blockers, its attack still reaches its target."),
    Keyword("Unblockable", UNBLOCKABLE, 22, "Cannot be chosen as the attacker to block."),
    Keyword("Guard", GUARD, 4, "May tap to block without having been declared as an attacker."),
    Keyword("Warded", WARDED, 10, "Cannot be chosen by the opponent's magic or abilities."),
    Keyword("Regenerating", REGENERATING, 6, "Loses its damage at the end of each turn, tapped or not."),
    Keyword("Pacified", PACIFIED, -45, "Cannot be declared as an attacker, and cannot pursue."),
    Keyword("Festering", FESTERING, -15, "Keeps its damage at the end of the turn, whatever else applies."),
    Keyword("Carrier", CARRIER, 4, "A servant with this may carry any item."),
    Keyword("Foresight", FORESIGHT, 6,
            "Its player sees the opponent's hidden rounds before playing their own, unless both have it."),
    Keyword("Portable", PORTABLE, 0, "Any servant may carry this item.", ("item",)),
    Keyword("Conjured", CONJURED, 0, "No deck may hold this servant: it can only be summoned.", ("servant",)),
)
# fmt: on
KEYWORDS: Final = {keyword.word.key: keyword for keyword in _ALL}
_WORTHS: Final = {keyword.bit: keyword.worth for keyword in _ALL}


def keywords_worth(bits: int) -> int:
    worth = 0
    while bits:
        lowest = bits & -bits
        worth += _WORTHS[lowest]
        bits -= lowest
    return worth
