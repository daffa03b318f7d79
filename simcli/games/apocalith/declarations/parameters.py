"""The rules that a scenario can change, and the rulings that it cannot."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.kernel.fields import Parameter, Problem, Rules

# fmt: off
PARAMETERS = (
    Parameter("deck_size", 30, "Cards in the main deck.", 1, low=1, trials=(6, 20, 40)),
    Parameter("max_copies", 2, "Copies of one card that a main deck may hold.", 1, low=1, trials=(1, 3, 4)),
    Parameter("extractor_levels", "any", "Whether a deck may skip the pool's lowest extractor power, or any.",
              2, ruling=True, choices=("any", "from_lowest", "unbroken")),
    Parameter("valley", 50, "Apocalith in the valley at the start, besides the reserves.", 3,
              high=10_000, trials=(0, 10, 30, 200)),
    Parameter("start_reserve", 8, "Apocalith in each reserve at the start.", 3, low=1, trials=(1, 5, 12, 30)),
    Parameter("second_player_bonus", 0, "Extra Apocalith for the player who goes second.", 3,
              trials=(1, 3)),
    Parameter("start_hand", 4, "Cards in the opening hand.", 4, high=100, trials=(0, 2, 7)),
    Parameter("first_turn_draws", False, "Whether the first player draws on their first turn.", 6),
    Parameter("first_turn_extracts", False, "Whether the first player extracts on their first turn.", 6),
    Parameter("alert_threshold", 5, "A reserve under this is on alert, and over it energised.", 8,
              trials=(0, 3, 8)),
    Parameter("at_threshold", "keep", "A player's mode with a reserve exactly at the threshold.", 8,
              ruling=True, choices=("keep", "energised", "alert")),
    Parameter("spent_goes", "valley", "Where Apocalith that is paid or lost goes: back, or out of the game.",
              9, ruling=True, choices=("valley", "out")),
    Parameter("recharge_from", "valley", "What pays for recharging; from the reserve, the owner may decline.",
              11, ruling=True, choices=("valley", "reserve")),
    Parameter("technologies_per_turn", 1, "Technologies that a player may play in a turn.", 13,
              ruling=True, trials=(0, 2, 5)),
    Parameter("upgrade_cost", 2, "The price of the next extractor level.", 14, trials=(0, 1, 4)),
    Parameter("max_in_play", 6, "Cards that a player may have in play, the extractor included.", 15,
              low=1, high=50, trials=(1, 2, 4, 9)),
    Parameter("limit_counts", "all", "Whether that limit counts all cards in play or only active ones.", 15,
              ruling=True, choices=("all", "active")),
    Parameter("build_amount", "range", "Whether a unit is built with any legal charge or with its minimum.",
              17, ruling=True, choices=("range", "minimum")),
    Parameter("build_from", "reserve", "What pays for building a unit.", 17,
              ruling=True, choices=("reserve", "valley")),
    Parameter("inactive_recharges", "turn_start", "When in its owner's turn a card with no charge recharges.",
              24, ruling=True, choices=("turn_start", "turn_end")),
    Parameter("extractor_returns", "at_once", "When a destroyed extractor is replaced by level 1.", 25,
              ruling=True, choices=("at_once", "next_turn")),
    Parameter("companion_scope", "own", "Whose cards can be a companion: one's own, or either player's.", 0,
              ruling=True, choices=("own", "any")),
    Parameter("max_turns", 200, "Turns, each one player's, after which a game is unfinished.", 0,
              ruling=True, low=1, high=10_000, trials=(5, 40)),
)

RULINGS = (
    (2, "Extractors of equal power take their levels in pool order."),
    (4, "Each player may exchange cards once, the first player first, and hands have no limit."),
    (5, "The first extractor arrives before extraction, with its min_charge from the valley."),
    (6, "A skipped first extraction sets off no Extraction ability."),
    (7, "Both reserves emptied at once is a draw, and no payment may empty one's own reserve."),
    (8, "A player who starts exactly at the threshold, with at_threshold keep, starts energised."),
    (9, "Extraction, recharge and gains come from the valley, and give less when it runs short."),
    (10, "With no deck and no discards, nothing is drawn."),
    (11, "A short supply recharges the extractor first, and then units from the oldest."),
    (12, "Attacks, abilities and plays come in any order, and an activated ability works once a turn."),
    (15, "The limit is per player, leaves out the commander, and always keeps a place for the extractor."),
    (16, "A player may destroy only their own units, in their guerrilla phase, and not on the turn played."),
    (17, "Units are built from the oldest, with at least 1 Apocalith, and there is no part payment."),
    (18, "A built unit shields and intercepts at once, and attacks from its owner's next turn."),
    (19, "Only the enemy's active units shield the enemy extractor."),
    (20, "A defender may intercept any number of attacks while it is active."),
    (22, "An attacker with no more charge than its target takes its own charge from both."),
    (23, "An inactive card's abilities are off, but those set off before or as it was emptied resolve."),
    (24, "A card recharges once in a turn at most, whenever that is."),
    (25, "An extractor is fought like a unit."),
)
# fmt: on


def check_rules(rules: Rules) -> Iterator[Problem]:
    if int(rules["start_hand"]) > int(rules["deck_size"]):
        yield Problem(
            f"start_hand {rules['start_hand']} is more than deck_size {rules['deck_size']}, "
            "so players start with their whole deck",
            field="start_hand",
            warning=True,
        )
    if rules["max_in_play"] == 1:
        yield Problem(
            "max_in_play 1 leaves room for the extractor alone, so no unit can be played",
            field="max_in_play",
            warning=True,
        )
