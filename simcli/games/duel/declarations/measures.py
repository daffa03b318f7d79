"""What is measured in a game of Duel, and how one can end."""

from simcli.kernel.measures import Curve, Measure

OUT_OF_LIFE = "out of life"
OUT_OF_CARDS = "out of cards"
BOTH_LOST = "draw"
ENDINGS = {
    OUT_OF_LIFE: "A player's life reached 0.",
    OUT_OF_CARDS: "A player lost by drawing from an empty deck.",
    BOTH_LOST: "Both players' life reached 0 at once.",
}

# Each is taken as the player's own turn ends.
CURVES = (
    Curve("life", "Life", headline=True),
    Curve("mana", "Mana available"),
    Curve("mana_spent", "Mana spent"),
    Curve("hand", "Cards in hand"),
    Curve("attack", "Attack on the board", headline=True),
)

# fmt: off
TRADES = Measure(
    "trades", "Fights between minions, by outcome", "share",
    ("both survive", "defender dies", "attacker dies", "both die"), headline=True,
)
DAMAGE = Measure(
    "damage_taken", "Life lost, by source", "share",
    ("attacks", "breakthrough", "abilities", "empty deck", "sudden death"), headline=True,
)
UNSPENT = Measure("unspent_mana", "Mana left unspent", "average", ("in a turn",), headline=True)
IDLE = Measure("idle_turns", "Turns with nothing to play", "rate", ("of all",))
# fmt: on
MEASURES = (TRADES, DAMAGE, UNSPENT, IDLE)
