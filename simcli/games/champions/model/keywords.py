"""Keywords: one bit of `Unit.keywords` each. On an item, enchantment or curse they go to its bearer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.champions.declarations.cards import IN_PLAY, LASTING_TYPES
from simcli.games.champions.model.terms import BASE_HEALTH, BASE_STRENGTH, COMMAND_COST, MAGIC_COST
from simcli.kernel.vocabulary import Word

if TYPE_CHECKING:
    from mypy_extensions import i64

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
PENETRATING: Final = 1 << 25
FIRST_STRIKE: Final = 1 << 26
FLYING: Final = 1 << 27
FRENZIED: Final = 1 << 28
EXPENDABLE: Final = 1 << 29
BODYGUARD: Final = 1 << 30
PROTECTOR: Final = 1 << 31
UNALIGNED: Final = 1 << 32
PORTER: Final = 1 << 44
SUNDERING: Final = 1 << 45
# No words: what `cannot`, `double` and `take control` leave.
SLOW: Final = 1 << 33
BARRED: Final = 1 << 34
IDLE: Final = 1 << 35
UNPURSUED: Final = 1 << 36
UNSACRIFICED: Final = 1 << 37
UNDESTROYED: Final = 1 << 38
IMMUNE: Final = 1 << 39
MIGHTY: Final = 1 << 40
FRAIL: Final = 1 << 41
BORROWED: Final = 1 << 42
SAPPED: Final = 1 << 43
HARMFUL: Final = (
    PACIFIED | FESTERING | FROZEN | RECKLESS | INCURABLE | SILENCED | FRENZIED | SLOW | BARRED | IDLE | FRAIL
    | BORROWED | SAPPED
)  # fmt: skip
UNHEALING: Final = FESTERING | INCURABLE
# Without these on either card, a blow is the plain difference in strength.
BENDS_DAMAGE: Final = ALTERED | INDESTRUCTIBLE | PENETRATING | IMMUNE | MIGHTY | FRAIL
# The rules look for these only in a match that has a card which `is_intricate`.
INTRICATE: Final = FLYING | FRENZIED | BODYGUARD | PROTECTOR | UNPURSUED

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
    (PORTER, "Porter", "A servant with this may carry one item, which a new one displaces."),
    (FORESIGHT, "Foresight",
     "Its player sees the opponent's hidden rounds before playing their own, unless both have it."),
    (SHIELDED, "Shielded", "The first damage that it would take each turn is prevented."),
    (TAUNTING, "Taunting", "Attacks and pursuits on its side must name a Taunting card."),
    (ELUSIVE, "Elusive", "Cannot be named by an attack or a pursuit, unless its whole side is Elusive."),
    (FROZEN, "Frozen", "Does not untap as a turn begins."),
    (RECKLESS, "Reckless", "Cannot block."),
    (INCURABLE, "Incurable", "Cannot be healed, by an ability or at the end of the turn."),
    (PENETRATING, "Penetrating", "Its blows ignore the other card's strength."),
    (SUNDERING, "Sundering", "Its blows ignore the other card's armour."),
    (FIRST_STRIKE, "First strike", "In a block it strikes first, and a card that this kills deals no blow."),
    (FLYING, "Flying", "Only a Flying card can block it."),
    (FRENZIED, "Frenzied", "Must be declared as an attacker if it can."),
    (EXPENDABLE, "Expendable", "Its death is no loss, so it does not count towards the pursuit."),
    (BODYGUARD, "Bodyguard", "Damage to this servant's commander is dealt to it instead."),
    (PROTECTOR, "Protector", "A champion with this may block for a servant."),
    (UNALIGNED, "Unaligned", "A champion with this may use the cards of every faction."),
)  # fmt: skip
NAMES: Final = {
    **{bit: name for bit, name, _about in _MEANINGS},
    SILENCED: "Silenced", SLOW: "no pursuit", BARRED: "a ban on playing", IDLE: "a ban on abilities",
    UNPURSUED: "safety from pursuit", UNSACRIFICED: "safety from sacrifice",
    UNDESTROYED: "safety from destruction", IMMUNE: "immunity to damage", MIGHTY: "double damage dealt",
    FRAIL: "double damage taken", BORROWED: "a new master", SAPPED: "a ban on regaining action points",
}  # fmt: skip
# By key, those that can be granted or have a condition. The others are facts about a card.
BITS: Final = {name.lower(): bit for bit, name, _about in _MEANINGS}
_PLAYED: Final = ("servant", "spell", "item", *LASTING_TYPES)
WORDS: Final = (
    *[Word(name, about, name, IN_PLAY) for _bit, name, about in _MEANINGS],
    Word("Cast on {kind:servants|champions}", "Only they can bear it.", "Cast on servants", LASTING_TYPES),
    Word("Portable", "Any servant may carry this item.", "Portable", ("item",)),
    Word("Conjured", "No deck may hold this servant: it can only be summoned.", "Conjured", ("servant",)),
    Word("Unbreakable", "No ability can remove this card, but its own.", "Unbreakable",
         ("item", *LASTING_TYPES)),
    Word("Playable", "It can be played only if the condition holds.", "Playable if count allied servants > 0",
         _PLAYED),
    Word("Costs {amount} {way:less|more}", "Changes this card's own cost, or a servant's command cost.",
         "Costs 1 less if any enemy servant", _PLAYED),
)  # fmt: skip
# These are about the playing of a card, and take a condition.
TERMS_OF_PLAY: Final = ("playable", "costs")


def helps(stat: i64, amount: i64) -> bool:
    """Whether Dispel removes such a change. Cleanse removes the others."""
    if BASE_STRENGTH <= stat <= BASE_HEALTH:
        return False
    is_burden = stat & HARMFUL != 0 or MAGIC_COST <= stat <= COMMAND_COST
    return amount < 0 if is_burden else amount > 0
