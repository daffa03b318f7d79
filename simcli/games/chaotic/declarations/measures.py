"""What is measured in a game of Chaotic, and how one can end."""

from simcli.kernel.measures import Curve, Measure

LAST_CREATURE = "last creature defeated"
BOTH_DEFEATED = "draw"
LONG_COMBAT = "unfinished: combat too long"
ENDINGS = {
    LAST_CREATURE: "One player has no creatures left.",
    BOTH_DEFEATED: "A stalemate defeated both players' last creatures at once.",
}

CURVES = (
    Curve("creatures", "Creatures alive", headline=True),
    Curve("energy", "Total energy of the creatures alive"),
)

# fmt: off
INITIATIVE = Measure(
    "initiative", "Combats won, by initiative", "rate", ("with initiative", "without initiative"),
    headline=True,
)
ROLE = Measure("role", "Combats won, by role", "rate", ("as mover", "as defender"), headline=True)
LOCATION = Measure("location", "Combats won, by location", "rate")
CREATURE = Measure("creature", "Combats won, by creature", "rate")
PAIRING = Measure("pairing", "Combats won, creature against creature", "rate")
STRIKES = Measure("strikes", "Strikes by both creatures", "average", ("in a combat",), headline=True)
ATTACK_DAMAGE = Measure(
    "attack_damage", "Damage of a strike, by attack", "average", when_zero="never dealt damage"
)
DAMAGE_SOURCE = Measure("damage_source", "Damage dealt, by source", "share", ("base", "elemental"))
HARMLESS = Measure("harmless_strikes", "Strikes that deal nothing", "rate", ("of all",), headline=True)
OVERKILL = Measure("overkill", "Damage beyond what was needed", "average", ("in a winning strike",))
STANDOFFS = Measure("standoffs", "Combats that were stand-offs", "rate", ("stalemate", "showdown"))

MEASURES = (
    INITIATIVE, ROLE, LOCATION, CREATURE, PAIRING, STRIKES, ATTACK_DAMAGE, DAMAGE_SOURCE, HARMLESS, OVERKILL,
    STANDOFFS,
)
# fmt: on
