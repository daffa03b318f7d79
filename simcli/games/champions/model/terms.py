"""The numbers that stand for phases, kinds of card, triggers, causes of death and changing numbers."""

from __future__ import annotations

from typing import Final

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
PHASES: Final = (
    "ban", "pick", "mulligan", "turn start", "preparation", "charge", "charge plays", "magic", "attack",
    "after attacks", "defence", "after blocks", "damage", "finishing", "pursuit", "pursuit", "return",
    "discard", "turn end", "turn end",
)  # fmt: skip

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

# When a script runs. Each is one bit, so that an event nobody waits for costs one test.
PASSIVE: Final = 1
ACTIVATE: Final = 2
CAST: Final = 4  # playing a magic card, which is in no zone until the script has run
ON_CAST: Final = 8
ON_ARRIVAL: Final = 1 << 4
ON_EQUIP: Final = 1 << 5
ON_TURN_START: Final = 1 << 6
ON_TURN_END: Final = 1 << 7
ON_ATTACK: Final = 1 << 8
ON_BLOCK: Final = 1 << 9
ON_HIT: Final = 1 << 10
ON_KILL: Final = 1 << 11
ON_DEATH: Final = 1 << 12
ON_DEATH_OF: Final = 1 << 13
ON_SACRIFICE: Final = 1 << 14
ON_MAGIC: Final = 1 << 15
ON_ENEMY_MAGIC: Final = 1 << 16
ON_ARRIVAL_OF: Final = 1 << 17
ON_ATTACK_BY: Final = 1 << 18
ON_ATTACKED: Final = 1 << 19
ON_BLOCKED: Final = 1 << 20
ON_DEALING: Final = 1 << 21
ON_DAMAGED: Final = 1 << 22
ON_DAMAGE_TO: Final = 1 << 23
ON_HEALING_OF: Final = 1 << 24
ON_EQUIPPING_OF: Final = 1 << 25
ON_EXPIRY: Final = 1 << 26
# Added to its ability's trigger, for the part that was put off.
DELAYED: Final = 1 << 27

# What last hurt a unit. The first six are the items of the `kills` measure.
BY_ATTACK: Final = 0
BY_BLOCK: Final = 1
BY_MAGIC: Final = 2
BY_PURSUIT: Final = 3
BY_ABILITY: Final = 4
BY_LOST_HEALTH: Final = 5
BY_OWN_SIDE: Final = 6

# The stats, which `give` can change. A keyword's bit is a stat too.
STRENGTH: Final = 0
HEALTH: Final = 1
COMMAND: Final = 2
MAGIC_COST: Final = 3
ITEM_COST: Final = 4
SPELL_COST: Final = 5
ABILITY_COST: Final = 6
MOST_POINTS: Final = 7
ARMOUR: Final = 8
STATS: Final = (
    "strength", "health", "command points", "magic cost", "item cost", "spell cost", "ability cost",
    "maximum action points", "armour",
)  # fmt: skip
# What `prevent` leaves: so many points of damage, or so many whole blows.
POINTS_PREVENTED: Final = 9
BLOWS_PREVENTED: Final = 10

# Last turns: none, and that of the unit's next attack.
FOREVER: Final = 1 << 28
NEXT_ATTACK: Final = FOREVER + 1
# Damage that no health outlasts.
DOOM: Final = 1 << 50
