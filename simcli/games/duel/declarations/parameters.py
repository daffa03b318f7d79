"""The rules that a designer fits to their own game."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.kernel.fields import Parameter, Problem, Rules

# fmt: off
PARAMETERS = (
    Parameter("deck_size", 30, "Cards in a deck.", 1, low=1, trials=(12, 20)),
    Parameter("max_copies", 2, "Copies of one card in a deck; 0 for no limit.", 1, trials=(0, 3)),
    Parameter("max_factions", 0, "Factions in a deck, besides cards with none; 0 for no limit.", 1,
              trials=(2,)),
    Parameter("life", 30, "A player's life, unless their hero has its own.", 2, low=1, high=100_000,
              trials=(5, 20)),
    Parameter("life_cap", True, "Whether healing stops at the starting life.", 2),
    Parameter("both_lose", "draw", "When both players reach 0 at once.", 2, choices=("draw", "first_loses")),
    Parameter("start_hand", 4, "Cards in the opening hand.", 3, trials=(0, 7)),
    Parameter("second_player_cards", 1, "Extra cards in the second player's opening hand.", 3, trials=(0,)),
    Parameter("mulligan", True, "Whether each player may exchange any of those cards, once.", 3),
    Parameter("start_mana", 1, "Mana on a player's first turn, its first growth included.", 4, trials=(0, 3)),
    Parameter("mana_growth", 1, "Mana added each turn, or by each resource.", 4, trials=(0, 2)),
    Parameter("max_mana", 10, "Where that growth stops.", 4, trials=(4, 12)),
    Parameter("mana_carries_over", False, "Whether unspent mana is kept for the next turn.", 4),
    Parameter("draws", 1, "Cards drawn as a turn begins.", 4, trials=(0, 2)),
    Parameter("first_player_draws", True, "Whether the first player draws on the first turn.", 4),
    Parameter("mana_source", "automatic", "Mana grows by itself, or by cards put down as resources.",
              5, choices=("automatic", "cards")),
    Parameter("coloured_mana", False, "Whether a card's colours need resources of those factions.", 5),
    Parameter("second_player_mana", 1, "The second player's extra mana, until a turn when they spend all.",
              6, trials=(0,)),
    Parameter("max_hand", 10, "Cards in a full hand.", 7, low=1, trials=(4, 8)),
    Parameter("full_hand", "burn", "A draw into a full hand loses the card, or is skipped.", 7,
              choices=("burn", "skip")),
    Parameter("empty_deck", "fatigue", "A draw from an empty deck deals 1, 2, 3..., deals a fixed damage, "
              "loses the game, or reshuffles the discards.", 8,
              choices=("fatigue", "damage", "lose", "reshuffle")),
    Parameter("empty_deck_damage", 10, "That fixed damage.", 8, trials=(0, 1)),
    Parameter("draw_per_damage", 0, "One more draw for each so much life that the opponent took in "
              "the turn before; 0 for none.", 9, trials=(5,)),
    Parameter("lanes", 1, "Lanes. A minion fights only in its own.", 10, low=1, high=10, trials=(2, 3)),
    Parameter("lane_size", 7, "A player's minions in one lane.", 10, low=1, high=50, trials=(1, 3)),
    Parameter("places", False, "Whether a minion's place is picked, or is the first free one.", 10),
    Parameter("attack_opposite", False, "Whether a minion fights only what stands opposite.", 10),
    Parameter("summoning_sickness", True, "Whether a minion must wait a turn to attack.", 11),
    Parameter("combat", "targeted", "The attacker picks its target, or the opponent assigns blockers.", 12,
              choices=("targeted", "blocked")),
    Parameter("retaliation", True, "Whether a minion that is attacked, or blocks, strikes back.", 13),
    Parameter("damage_persists", True, "Whether damage on minions outlasts the turn.", 13),
    Parameter("sudden_death_round", 0, "From this round on, each turn begins with damage; 0 for never.", 14,
              trials=(6,)),
    Parameter("sudden_death_damage", 10, "That damage.", 14, trials=(1,)),
    Parameter("max_turns", 200, "A game is unfinished after so many turns, each one player's.", 14, low=1,
              high=10_000, trials=(30,)),
)
# fmt: on


def check_rules(rules: Rules) -> Iterator[Problem]:
    if rules["coloured_mana"] and rules["mana_source"] != "cards":
        yield Problem(
            "coloured mana comes from resources: set rules.mana_source to cards", field="coloured_mana"
        )
    if int(rules["start_mana"]) > int(rules["max_mana"]):
        yield Problem("start_mana is above max_mana: raise rules.max_mana", field="start_mana")
    if int(rules["start_hand"]) + int(rules["second_player_cards"]) > int(rules["max_hand"]):
        yield Problem("an opening hand stops at max_hand: raise that", field="start_hand", warning=True)
