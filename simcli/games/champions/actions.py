"""The phases of a game, and what a move's number means in each.

PASS is always 0. Where a card of the Clash ground is asked for, the move is its uid. Where a card is asked
for by name (the draft, the Abyss, a discard), the move is its id plus one.
"""

from __future__ import annotations

from typing import Final

PASS: Final = 0

BAN: Final = 0
PICK: Final = 1
MULLIGAN: Final = 2
TURN_START: Final = 3
PREPARATION: Final = 4
CHARGE: Final = 5
UNVEILING: Final = 6
MAGIC_PHASE: Final = 7
ATTACK: Final = 8
AFTER_ATTACKS: Final = 9
DEFENCE: Final = 10
AFTER_BLOCKS: Final = 11
DAMAGE: Final = 12
FINISHING: Final = 13
PURSUIT: Final = 14
PURSUER: Final = 15
RETURN: Final = 16
DISCARD: Final = 17
HEALING: Final = 18
TURN_END: Final = 19

# Kinds of card, as bits, and with ABILITY the kinds of play.
CHAMPION: Final = 1
SERVANT: Final = 2
SPELL: Final = 4
ENCHANTMENT: Final = 8
CURSE: Final = 16
ITEM: Final = 32
ABILITY: Final = 64
MAGIC: Final = SPELL | ENCHANTMENT | CURSE
KINDS: Final = {
    "champion": CHAMPION,
    "servant": SERVANT,
    "spell": SPELL,
    "enchantment": ENCHANTMENT,
    "curse": CURSE,
    "item": ITEM,
}

# What may be played in each phase (rules 15 to 25).
_PLAYS: Final = {
    PREPARATION: SERVANT | ITEM | ENCHANTMENT,
    CHARGE: MAGIC | ABILITY,
    MAGIC_PHASE: MAGIC,
    AFTER_ATTACKS: SPELL | ABILITY,
    AFTER_BLOCKS: ABILITY,
    FINISHING: SPELL | ABILITY,
    RETURN: MAGIC,
}
PLAYS_IN: Final = [_PLAYS.get(phase, 0) for phase in range(TURN_END + 1)]

# A play is `uid << UID_SHIFT | position`. The uid is the caster, commander or bearer, and the position is
# in the hand. With the ACTIVATES bit, the position is among that card's activated abilities.
UID_SHIFT: Final = 12
ACTIVATES: Final = 1 << 11
POSITION: Final = ACTIVATES - 1
