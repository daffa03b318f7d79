"""The rules that a scenario can change, and the rulings that it cannot."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.games.champions.declarations.cards import FACTIONS
from simcli.kernel.fields import Parameter, Problem, Rules

# fmt: off
PARAMETERS = (
    Parameter("deck_size", 40, "Cards in the main deck.", 1, ruling=True, low=1, trials=(6, 20, 30)),
    Parameter("max_copies", 3, "Copies of one card that a main deck may hold.", 1,
              ruling=True, low=1, trials=(2, 4)),
    Parameter("bans", 6, "Champions that the two players ban between them.", 2, high=100, trials=(0, 1, 3)),
    Parameter("champions", 3, "Champions that each player picks.", 2, low=1, high=20, trials=(1, 2, 4)),
    Parameter("hand_size", 5, "Cards in the opening hand.", 4, high=100, trials=(0, 3, 7)),
    Parameter("mulligan", 3, "Cards of the opening hand that a player may shuffle back.", 4,
              high=100, trials=(0, 1, 5)),
    Parameter("ap_regeneration", 1, "Action points that a champion regains each turn.", 7, trials=(0, 2, 5)),
    Parameter("alliances", "none", "Pairs of factions whose champions use each other's cards: A+B, C+D.", 8,
              ruling=True,
              trials=("Congregation+Overlords", "Congregation+Technets, Overlords+Pot of Shambles")),
    Parameter("class_surcharge", 1, "What a warrior pays extra for magic, and a mage for items.", 9,
              trials=(0, 2)),
    Parameter("servants_cost_ap", False, "Whether recruiting also costs the command cost in action points.",
              10, ruling=True),
    Parameter("orphans", "discard", "What becomes of a fallen champion's servants.", 10,
              ruling=True, choices=("discard", "reassign")),
    Parameter("recruits_per_turn", 1, "Servants that a player may recruit in a turn.", 15, trials=(0, 2, 3)),
    Parameter("blockers", "attackers", "Who may block: declared attackers only, or untapped cards too.", 21,
              ruling=True, choices=("attackers", "any")),
    Parameter("attack_bonus", 1, "Strength that a card gains in its own attack.", 22, trials=(0, 2)),
    Parameter("block_bonus", 1, "Health that a blocker gains for the battle.", 22, trials=(0, 3)),
    Parameter("pursuit", "fewer_losses", "Which side pursues after unequal losses.", 24,
              ruling=True, choices=("fewer_losses", "more_losses", "off")),
    Parameter("pursuers", "all", "Whether all cards that fought join the pursuit, or one of them.", 24,
              ruling=True, choices=("all", "one")),
    Parameter("hand_limit", 5, "Cards that a player may keep at the end of a turn.", 25,
              high=100, trials=(0, 3, 8)),
    Parameter("healing", "tapped", "Which cards lose their damage at the end of a turn.", 25,
              choices=("tapped", "all", "none")),
    Parameter("max_turns", 60, "Turns, each both players', after which a game is unfinished.", 0,
              ruling=True, low=1, high=10_000, trials=(3, 20)),
)

RULINGS = (
    (3, "A ban hits both rosters and never leaves one short of a team; both players may pick one name."),
    (3, "Who bans and picks first is random."),
    (5, "Outside combat damage a card with no health leaves at once, and an empty Stack draws nothing."),
    (6, "Both players losing their last champion at once is a draw."),
    (7, "A champion starts with its printed action points, which are also its maximum."),
    (7, "A servant's ability taps the servant, and its commander pays any action points."),
    (8, "A card with no faction is open to all, and the faction rule covers servants too."),
    (10, "A fallen champion's items go to the Abyss; reassigned servants join the ally with the most room."),
    (10, "A champion that loses command points dismisses its newest servants until the rest fit."),
    (11, "The turn of casting counts towards a duration, and magic on a card leaves with that card."),
    (12, "A new item discards what it displaces, and a servant's item is paid for by its commander."),
    (12, "A servant keeps its items if it loses Carrier."),
    (13, "Casting and equipping do not tap."),
    (14, "Priority starts with the player who banned first, alternates, and orders what is simultaneous."),
    (15, "A new servant can fight at once."),
    (17, "Preparation touches only one's own side: a trigger that reaches further aims at once, and waits."),
    (17, "Waiting triggers resolve before the charge plays, the priority player's first."),
    (17, "Charge plays see the enemy as the turn began, are paid at once, and resolve as battle begins."),
    (17, "A charge play's sacrifices and counters are paid as it resolves, or else its line does nothing."),
    (17, "An effect that chooses no target falls on the cards as they stand, new recruits included."),
    (18, "In a window the players alternate from the priority player until both pass."),
    (20, "Both players commit their attacks before either is shown."),
    (21, "Both commit their blocks before either is shown, and a card blocks one attacker."),
    (21, "A block on a card that itself turned to block does nothing, and earns no block bonus."),
    (22, "A blocked attacker misses its target and stops when it falls; an unblocked one takes no damage."),
    (22, "The attack bonus counts only in a card's own attack, and all combat damage lands together."),
    (24, "Losses are this turn's and include sacrifices but not orphans; a pursuit cannot be blocked."),
    (25, "The block bonus and expiring health end after the healing, and deaths are then checked."),
)
# fmt: on

_FACTION_SPELLINGS = {
    spelling.casefold(): name.casefold() for name, others in FACTIONS.items() for spelling in (name, *others)
}


def faction_key(name: str) -> str:
    """The same text for every spelling of one faction."""
    folded = " ".join(name.split()).casefold()
    return _FACTION_SPELLINGS.get(folded, folded)


def alliances(rules: Rules) -> list[list[str]]:
    """The faction keys of each alliance, as written: `check_rules` refuses any that is not a pair."""
    text = str(rules["alliances"]).strip()
    if text.casefold() in ("", "none"):
        return []
    return [[faction_key(name) for name in pair.split("+")] for pair in text.split(",")]


def usable_factions(faction: str, rules: Rules) -> set[str]:
    """The keys of the factions whose cards a champion of this one may use (rule 8); "" is no faction."""
    own = faction_key(faction)
    return {"", own, *(name for pair in alliances(rules) if own in pair for name in pair)}


def check_rules(rules: Rules) -> Iterator[Problem]:
    if any(len(set(pair)) != 2 or len(pair) != 2 or "" in pair for pair in alliances(rules)):
        yield Problem(
            f"alliances '{rules['alliances']}' is not a list of pairs: write none, "
            "or pairs such as 'Congregation+Overlords, Overlords+Pot of Shambles'",
            field="alliances",
        )
    if int(rules["hand_size"]) > int(rules["deck_size"]):
        yield Problem(
            f"hand_size {rules['hand_size']} is more than deck_size {rules['deck_size']}, "
            "so players start with their whole deck",
            field="hand_size",
            warning=True,
        )
