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
ON_RECRUITED: Final = 1 << 27
ON_SACRIFICED: Final = 1 << 28
ON_DYING: Final = 1 << 29
ON_DYING_OF: Final = 1 << 30
ON_KILL_BY: Final = 1 << 31
ON_BLOCK_BY: Final = 1 << 32
ON_ATTACK_AGAINST: Final = 1 << 33
ON_CAST_BY: Final = 1 << 34
ON_PURSUIT: Final = 1 << 35
ON_LEAVING: Final = 1 << 36
ON_BATTLE_START: Final = 1 << 37
ON_ABILITY_BY: Final = 1 << 38
TO_PLAY: Final = 1 << 39
ON_UNBLOCKED: Final = 1 << 40
ON_PURSUED: Final = 1 << 41
# Added to its ability's trigger, for the part that was put off.
DELAYED: Final = 1 << 42
# Those that a blow can set off: on the card that deals it, and on others.
OF_STRIKERS: Final = ON_HIT | ON_KILL | ON_DEALING
OF_VICTIMS: Final = ON_DAMAGED | ON_DAMAGE_TO | ON_KILL_BY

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
# A champion's, from COMMAND to DURATION. Less is better from MAGIC_COST to COMMAND_COST.
COMMAND: Final = 2
MAGIC_COST: Final = 3
ITEM_COST: Final = 4
COST: Final = 5
ABILITY_COST: Final = 6
COMMAND_COST: Final = 7
MOST_POINTS: Final = 8
REGENERATION: Final = 9
DURATION: Final = 10
# What a unit adds to its player's.
RECRUITS: Final = 11
HAND_LIMIT: Final = 12
ARMOUR: Final = 13
DAMAGE_DEALT: Final = 14
LEAST_BLOW: Final = 15
HEALING_DONE: Final = 16
STATS: Final = (
    "strength", "health", "command points", "magic cost", "item cost", "cost", "ability cost", "command cost",
    "maximum action points", "action point regeneration", "duration", "recruits", "hand limit", "armour",
    "damage", "minimum damage", "healing",
)  # fmt: skip
# What `prevent` leaves: so many points of damage each turn, or in all, or so many whole blows.
POINTS_SHIELDED: Final = 17
POINTS_PREVENTED: Final = 18
BLOWS_PREVENTED: Final = 19
# What `set` leaves: a number in place of the printed one.
BASE_STRENGTH: Final = 20
BASE_HEALTH: Final = 21

# What deals damage when no card does. It is the last place of a list by card id.
COMBAT: Final = -1

# How a servant came into play.
RECRUITED: Final = 0
SUMMONED: Final = 1
RESURRECTED: Final = 2
DEPLOYED: Final = 3
TAKEN: Final = 4

# Last turns: none, and that of the unit's next attack.
FOREVER: Final = 1 << 28
NEXT_ATTACK: Final = FOREVER + 1
# Damage that no health outlasts.
DOOM: Final = 1 << 50
