"""What is counted in a game of Champions, and how one can end."""

from __future__ import annotations

from simcli.kernel.measures import Curve, Measure

LAST_CHAMPION = "last champion fallen"
CARD_WIN = "a card's win condition"
BOTH_FALLEN = "draw"
ENDINGS = {
    LAST_CHAMPION: "A player lost their last champion.",
    CARD_WIN: "A card's ability won the game.",
    BOTH_FALLEN: "Both players lost their last champion at once.",
}

# Sampled as each turn begins, after action points are regained.
CURVES = (
    Curve("champions", "Champions alive"),
    Curve("champion_health", "Health of the champions", headline=True),
    Curve("servants", "Servants", headline=True),
    Curve("command_used", "Command points used"),
    Curve("action_points", "Action points"),
)

ATTACKS = Measure(
    "attacks",
    "Attacks by outcome",
    "share",
    ("no damage", "wounded", "killed", "blocked", "target gone", "turned to block"),
    headline=True,
)
KILLS = Measure(
    "kills",
    "Kills by source",
    "share",
    ("attack", "block", "magic", "pursuit", "ability", "lost health"),
    headline=True,
)
PURSUITS = Measure("pursuits", "Pursuits", "rate", ("turns with a pursuit", "pursuits that killed"))
BAN_RATE = Measure("ban_rate", "Games in which the champion was banned", "rate")
PICK_RATE = Measure("pick_rate", "Games in which the champion was picked", "rate")
CHAMPION_WIN_RATE = Measure(
    "champion_win_rate", "Win rate in the games in which the champion was picked", "rate", in_halves=True
)
MEASURES = (ATTACKS, KILLS, PURSUITS, BAN_RATE, PICK_RATE, CHAMPION_WIN_RATE)
