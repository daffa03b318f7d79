"""What sets an ability off, and what a piece of damage is like. Each is one bit."""

from typing import Final

# fmt: off
# What a script is, where no event sets it off.
PASSIVE: Final = 1 << 0
ACTIVATE: Final = 1 << 1        # with `watches`, the creatures that fit have the ability, and pay for it
CAST: Final = 1 << 2            # a mugic's text
ATTACK_TEXT: Final = 1 << 3     # an attack's text: `source` is the striker, and `subject` its enemy
# Runs at once, with no burst and no choice, as any damage is worked out in `Battle.blow`. Every card hears
# it: the subject is the victim, and the agent the dealer. It may only change the blow.
BEFORE_DAMAGE: Final = 1 << 4
DELAYED: Final = 1 << 5

# Moments, with no subject.
TURN_START: Final = 1 << 6      # its own player's
ANY_TURN_START: Final = 1 << 7
COMBAT_START: Final = 1 << 8
COMBAT_END: Final = 1 << 9
REVEALED: Final = 1 << 10       # only for the location that has become active
HIVE_ON: Final = 1 << 12
TURN_END: Final = 1 << 14

# These happen to a creature, the subject. Without `watches`, only the subject and its battlegear hear them.
# `agent` is the other party, and `amount` is as noted.
ENGAGED: Final = 1 << 15        # agent: its enemy
WINS: Final = 1 << 17           # agent: the loser
PLAYS_ATTACK: Final = 1 << 18   # agent: its enemy. An attack hears this of itself too
PASSES_TEST: Final = 1 << 19    # once an attack; nature: the disciplines
FAILS_TEST: Final = 1 << 20
DEALS_DAMAGE: Final = 1 << 21   # agent: the victim; amount, nature
TAKES_DAMAGE: Final = 1 << 22   # agent: the dealer, if a creature; amount, nature
HEALED: Final = 1 << 23         # amount
LEAVES: Final = 1 << 24         # defeated, destroyed or sacrificed; amount: its counters
DEFEATED: Final = 1 << 25       # not sacrificed; amount: its counters
RETURNS: Final = 1 << 26        # to play, from the discards
CASTS: Final = 1 << 28          # agent: the mugic on the burst
TARGETED: Final = 1 << 30       # agent: the mugic or ability on the burst; nature: which
GAINS_COUNTER: Final = 1 << 31  # amount
LOSES_COUNTER: Final = 1 << 32  # amount
GEAR_UP: Final = 1 << 35        # its battlegear is turned face up
GEAR_DOWN: Final = 1 << 36
GEAR_LOST: Final = 1 << 37      # its battlegear goes to the discards, and hears that itself
LEADS: Final = 1 << 38          # it wins the initiative; agent: its enemy
FOLLOWS: Final = 1 << 39
GAINS_ELEMENT: Final = 1 << 40  # nature: OF_ELEMENT shifted
LOSES_ELEMENT: Final = 1 << 41

# This happens to a player, the subject. Without `watches`, only that player's cards hear it.
SHUFFLES_ATTACKS: Final = 1 << 42

# The nature of damage. It has one of these causes ...
BY_ATTACK: Final = 1 << 0
BY_MUGIC: Final = 1 << 1
BY_ACTIVATED: Final = 1 << 2
BY_TRIGGERED: Final = 1 << 3
BY_RECKLESSNESS: Final = 1 << 4
# ... and an attack's has these too. The first three are shifted left by an element or a discipline.
OF_ELEMENT: Final = 1 << 5      # a Fire attack
WITH_ELEMENT: Final = 1 << 9    # Fire damage: a Fire attack of a creature with Fire
OF_DISCIPLINE: Final = 1 << 13  # a Courage attack
FIRST_ATTACK: Final = 1 << 17   # its creature's first of the combat
WON_CHALLENGE: Final = 1 << 18  # only in `Blow.passed`: shifted by a discipline, or by 4 for anything else
# fmt: on

# The triggers that any attack may set off.
OF_ATTACKS: Final = PLAYS_ATTACK | DEALS_DAMAGE | TAKES_DAMAGE | PASSES_TEST
BY_ABILITY: Final = BY_ACTIVATED | BY_TRIGGERED | BY_RECKLESSNESS
BY_ANYTHING: Final = BY_ATTACK | BY_MUGIC | BY_ABILITY
ELEMENTAL: Final = 15 * OF_ELEMENT
