"""What is measured in a game, and the ways in which one ends."""

from __future__ import annotations

from simcli.games.deus_impetus.declarations.cards import ATTACK_KINDS, SEVERITIES
from simcli.kernel.measures import Curve, Measure

DEFEAT = "defeat"
ON_WOUNDS = "on wounds"
DRAWN = "draw"
ENDINGS = {
    DEFEAT: "A champion's wounds reached its vitality.",
    ON_WOUNDS: "Both players ran out of cards, and the winner had the lower share of wounds.",
    DRAWN: "Both champions fell at once, their shares of wounds were equal, or the match ended level.",
}

WOUND_SCALE = 1000
CURVES = (
    Curve("wounds", "Wounds as a share of vitality", scale=WOUND_SCALE, percent=True, headline=True),
    Curve("cards_left", "Cards left in deck and hand"),
    Curve("fatigue_spent", "Fatigue spent defending and then attacking, less refunds"),
)

# These two lists are in the order of the constants in model/terms.py.
OUTCOMES = ("parried", "dodged", "interrupted", "hit without wound", "wounded")
ASSAULT_ENDS = (
    "no attack in hand",
    "no attack allowed",
    "out of fatigue",
    "out of reach",
    "by choice",
    "ended by a card",
    "duel over",
)

ATTACK_OUTCOMES = Measure("attack_outcomes", "What came of the deck's attacks", "share", OUTCOMES, True)
ATTACKS_BY_KIND = Measure(
    "attacks_by_kind",
    "The deck's attacks, by kind and outcome",
    "share",
    tuple(f"{kind}: {outcome}" for kind in ATTACK_KINDS for outcome in OUTCOMES),
)
WOUND_SEVERITY = Measure("wound_severity", "Wounds suffered, by severity", "share", tuple(SEVERITIES)[1:])
WOUND_TYPE = Measure("wound_type", "Wounds suffered, by damage type", "share")
ASSAULT_LENGTH = Measure("assault_length", "The attacker's plays in an assault", "average", ("plays",), True)
ASSAULT_ENDINGS = Measure("assault_endings", "Why the deck's assaults end", "share", ASSAULT_ENDS, True)
CONDITIONS_GIVEN = Measure("conditions_given", "Conditions put on the opponent", "share")
CONDITIONS_SHED = Measure("conditions_shed", "Conditions borne that the deck shed or cured", "rate")
ENVIRONMENT_WINS = Measure("environment_win_rate", "Duels won, of those not drawn, by environment", "rate")

MEASURES = (
    ATTACK_OUTCOMES,
    ATTACKS_BY_KIND,
    WOUND_SEVERITY,
    WOUND_TYPE,
    ASSAULT_LENGTH,
    ASSAULT_ENDINGS,
    CONDITIONS_GIVEN,
    CONDITIONS_SHED,
    ENVIRONMENT_WINS,
)
