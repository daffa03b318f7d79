"""What is measured in a game of Chaotic, and how one can end."""

from dataclasses import replace

from simcli.kernel.measures import Curve, Measure

LAST_CREATURE = "last creature defeated"
BOTH_DEFEATED = "draw"
LONG_COMBAT = "unfinished: combat too long"
ENDINGS = {
    LAST_CREATURE: "One player has no creatures left.",
    BOTH_DEFEATED: "Both players' last creatures fell at once.",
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

# At the levels with text. An item of ALL_DAMAGE is the kind of card whose number or text made the damage.
CURVES_WITH_TEXT = (*CURVES, Curve("mugic_counters", "Mugic counters left", headline=True))
SOURCES = ("base", "elemental", "attack text", "keywords", "creature text", "battlegear", "mugic", "location")
SOURCE_OF_TYPE = {
    "attack": "attack text", "creature": "creature text", "battlegear": "battlegear", "mugic": "mugic",
    "location": "location",
}
ALL_DAMAGE = replace(DAMAGE_SOURCE, items=SOURCES, headline=True)
HEALING = Measure("healing", "Damage healed", "average", ("in a combat",), headline=True)
HEALING_SOURCE = Measure("healing_source", "Damage healed, by source", "share", (*SOURCE_OF_TYPE.values(),))
TESTS = Measure("tests", "Challenges and checks passed", "rate", when_zero="never passed")
CASTS = Measure("mugic_cast", "Games in which a mugic was cast", "rate", when_zero="never cast")
MEASURES_WITH_TEXT = (
    *(ALL_DAMAGE if measure is DAMAGE_SOURCE else measure for measure in MEASURES),
    HEALING, HEALING_SOURCE, TESTS, CASTS,
)
# fmt: on
