"""Keywords: one bit of `Unit.keywords` each. On an item, enchantment or curse they go to its bearer."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.declarations.cards import IN_PLAY, LASTING_TYPES
from simcli.games.champions.model.terms import ABILITY_COST, MAGIC_COST
from simcli.kernel.vocabulary import Word

# The numbers below this one are for the other stats, and for the other kinds of feature.
FIRST_KEYWORD: Final = 1 << 6
INDESTRUCTIBLE: Final = 1 << 6
ANNIHILATING: Final = 1 << 7
PIERCING: Final = 1 << 8
UNBLOCKABLE: Final = 1 << 9
GUARD: Final = 1 << 10
WARDED: Final = 1 << 11
REGENERATING: Final = 1 << 12
PACIFIED: Final = 1 << 13
FESTERING: Final = 1 << 14
CARRIER: Final = 1 << 15
FORESIGHT: Final = 1 << 16
SHIELDED: Final = 1 << 17
TAUNTING: Final = 1 << 18
ELUSIVE: Final = 1 << 19
FROZEN: Final = 1 << 20
RECKLESS: Final = 1 << 21
INCURABLE: Final = 1 << 22
# No words: a unit without its abilities, and one that has `extras`.
SILENCED: Final = 1 << 23
ALTERED: Final = 1 << 24
HARMFUL: Final = PACIFIED | FESTERING | FROZEN | RECKLESS | INCURABLE | SILENCED

_MEANINGS: Final = (
    (INDESTRUCTIBLE, "Indestructible", "Takes no damage, and destroy does nothing to it."),
    (ANNIHILATING, "Annihilating", "Its combat damage hurts even an Indestructible card."),
    (PIERCING, "Piercing", "If it outlives its blockers, its attack still reaches its target."),
    (UNBLOCKABLE, "Unblockable", "Cannot be chosen as the attacker to block."),
    (GUARD, "Guard", "May tap to block without having been declared as an attacker."),
    (WARDED, "Warded", "Cannot be chosen by the opponent's magic or abilities."),
    (REGENERATING, "Regenerating", "Loses its damage at the end of each turn, tapped or not."),
    (PACIFIED, "Pacified", "Cannot be declared as an attacker, and cannot pursue."),
    (FESTERING, "Festering", "Keeps its damage at the end of the turn, whatever else applies."),
    (CARRIER, "Carrier", "A servant with this may carry any item."),
    (FORESIGHT, "Foresight",
     "Its player sees the opponent's hidden rounds before playing their own, unless both have it."),
    (SHIELDED, "Shielded", "The first damage that it would take each turn is prevented."),
    (TAUNTING, "Taunting", "Attacks and pursuits on its side must name a Taunting card."),
    (ELUSIVE, "Elusive", "Cannot be named by an attack or a pursuit, unless its whole side is Elusive."),
    (FROZEN, "Frozen", "Does not untap as a turn begins."),
    (RECKLESS, "Reckless", "Cannot block."),
    (INCURABLE, "Incurable", "Cannot be healed, by an ability or at the end of the turn."),
)  # fmt: skip
NAMES: Final = {**{bit: name for bit, name, _about in _MEANINGS}, SILENCED: "Silenced"}
# By key, those that can be granted or have a condition. The others are facts about a card.
BITS: Final = {name.lower(): bit for bit, name, _about in _MEANINGS}
WORDS: Final = (
    *[Word(name, about, name, IN_PLAY) for _bit, name, about in _MEANINGS],
    Word("Cast on {kind:servants|champions}", "Only they can bear it.", "Cast on servants", LASTING_TYPES),
    Word("Portable", "Any servant may carry this item.", "Portable", ("item",)),
    Word("Conjured", "No deck may hold this servant: it can only be summoned.", "Conjured", ("servant",)),
)


def helps(stat: int, amount: int) -> bool:
    """Whether Dispel removes such a change. Cleanse removes the others."""
    is_burden = stat & HARMFUL != 0 or MAGIC_COST <= stat <= ABILITY_COST
    return amount < 0 if is_burden else amount > 0
