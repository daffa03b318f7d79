"""Apocalith's endings, curves and combat measures."""

from __future__ import annotations

from simcli.kernel.measures import Curve, Measure

BY_EXTRACTOR = "extractor lost"
BY_EFFECT = "drained by an effect"
BOTH_EMPTIED = "both reserves emptied"
ENDINGS = {
    BY_EXTRACTOR: "The loser's extractor was destroyed, and that emptied their reserve.",
    BY_EFFECT: "An ability emptied the loser's reserve.",
    BOTH_EMPTIED: "One effect emptied both reserves, which is a draw.",
}

# Each is read as the turn begins, before extraction.
CURVES = (
    Curve("reserve", "Apocalith in reserve", headline=True),
    Curve("charge", "Charge in play", headline=True),
    Curve("valley", "Apocalith in the valley", headline=True),
    Curve("extractor_level", "Extractor level"),
    Curve("alert", "Games on alert", percent=True),
)

OUTCOMES = ("destroyed", "both drained", "repelled", "executed", "extractor destroyed", "called off")
ATTACKS = Measure("attacks", "Attacks by outcome", "share", OUTCOMES, headline=True)
INTERCEPTED = Measure("intercepted", "Attacks intercepted", "rate", ("combats",), headline=True)
CHARGE_TRADED = Measure(
    "charge_traded", "Charge that each side loses", "average", ("combats",), headline=True
)

# fmt: off
FLOWS = (
    Measure("reserve_gained", "Where reserve came from", "share", ("extraction", "abilities", "stealing")),
    Measure("reserve_spent", "Where reserve went", "share", (
        "building", "recharging", "upgrades", "technologies", "ability costs", "extractor loss", "drains",
    )),
    Measure("charge_gained", "Where charge came from", "share", (
        "building", "recharging", "new extractors", "abilities", "devouring",
    )),
    Measure("charge_lost", "Where charge went", "share", ("combat", "damage", "leaving play", "overflow")),
)
# fmt: on

CARD_ATTACKS = Measure("card_attacks", "Attacks by card", "share")
CARD_OUTCOMES = tuple(
    Measure(f"card_{outcome.replace(' ', '_')}", f"Attacks that ended '{outcome}', by card", "rate")
    for outcome in OUTCOMES
)
CARD_INTERCEPTED = Measure("card_intercepted", "Attacks intercepted, by attacker", "rate")
CARD_CHARGE_TRADED = Measure("card_charge_traded", "Charge that each side loses, by attacker", "average")
CARD_INTERCEPTIONS = Measure("card_interceptions", "Interceptions by defender", "share")

MEASURES = (
    ATTACKS,
    INTERCEPTED,
    CHARGE_TRADED,
    *FLOWS,
    CARD_ATTACKS,
    *CARD_OUTCOMES,
    CARD_INTERCEPTED,
    CARD_CHARGE_TRADED,
    CARD_INTERCEPTIONS,
)
