"""For each game, a pool of cards that differ only in name, and four to plant among them.

Cheap and Dear are a usual card at another cost. Key and Lock are usual cards too, until they meet. So the
right answers owe nothing to the starter cards, and little to the player.
"""

from dataclasses import dataclass, field
from pathlib import Path

import yaml


def twins(count, name, **fields):
    return [{"name": f"{name} {number}", **fields} for number in range(count)]


@dataclass(frozen=True)
class Plants:
    rules: dict
    # The twins, and what sets each planted card apart from the `usual` one, unless it has its own type.
    usual: dict
    cheap: dict
    dear: dict
    key: dict
    lock: dict
    # What a deck needs besides.
    others: list = field(default_factory=list)
    cost: str = "cost"
    # A cheap card shows where the means to pay are short, and a dear one where cards are.
    few_cards: dict = field(default_factory=dict)


def scenario_of(game, *planted):
    """Its wide target makes wide margins, which few games can settle."""
    plants = PLANTS[game]
    changes = {name: getattr(plants, name.lower()) for name in planted}
    own = [{"name": name, **({} if "type" in new else plants.usual), **new} for name, new in changes.items()]
    cards = [*own, *twins(12, "Twin", **plants.usual), *plants.others]
    Path("pool.yaml").write_text(yaml.safe_dump({"cards": cards}))
    rules = plants.rules | (plants.few_cards if "Dear" in planted else {})
    settings = {"rules": rules, "targets": {"deck_win_rate": [0.38, 0.62]}, "first": "fair"}
    Path("game.yaml").write_text(yaml.safe_dump({"game": game, "cards": "pool.yaml", **settings}))
    return "game.yaml"


# These work unbidden, so that the games end however the cards are played.
MUSTER = "on turn start if count allied active defenders >= 3: drain 500 from opponent"
BURN = "on turn start: damage 1 to enemy champions"
WOUND = "on play: deal 2"
PUMP = {"type": "extractor", "power": 1, "max_charge": 1, "recharge": 1}
CHAMPION = {"class": "mage", "strength": 0, "health": 12, "action_points": 1, "command_points": 6}
CREATURE = {"type": "creature", "energy": 80, "courage": 50, "power": 50, "wisdom": 50, "speed": 50}

PLANTS = {
    "apocalith": Plants(
        rules={
            "deck_size": 10,
            "start_reserve": 12,
            "valley": 200,
            "upgrade_cost": 99,
            "build_amount": "minimum",
            "max_turns": 80,
        },
        few_cards={"start_hand": 0, "start_reserve": 30, "first_turn_draws": True},
        usual={"type": "defender", "min_charge": 5, "max_charge": 40, "recharge": 0, "abilities": [MUSTER]},
        cheap={"min_charge": 1},
        dear={"min_charge": 36},
        key=PUMP,
        lock={
            "type": "commander",
            "abilities": ['on turn start if companion "Key": drain 500 from opponent'],
        },
        others=[*twins(5, "Pump", **PUMP), *twins(2, "Boss", type="commander")],
        cost="min_charge",
    ),
    "champions": Plants(
        rules={
            "deck_size": 10,
            "max_copies": 2,
            "champions": 1,
            "bans": 0,
            "mulligan": 0,
            "healing": "none",
            "recruits_per_turn": 6,
            "max_turns": 20,
        },
        few_cards={"hand_size": 0},
        usual={"type": "servant", "command_cost": 2, "strength": 0, "health": 9, "abilities": [BURN]},
        cheap={"command_cost": 0},
        dear={"command_cost": 7},
        key={"abilities": [BURN, 'on arrival: gain 1 "Turn"']},
        lock={"abilities": [BURN, 'on turn start if counters "Turn" > 0: win']},
        others=twins(1, "Mage", type="champion", **CHAMPION),
        cost="command_cost",
    ),
    "chaotic": Plants(
        rules={"creatures": 1, "attack_deck": 10, "location_deck": 1, "tournament_limits": True},
        usual={"type": "attack", "bp": 2, "base": 15},
        cheap={"bp": 0, "base": 25},
        dear={"bp": 4, "base": 5},
        key={**CREATURE, "elements": ["fire"]},
        lock={"fire": 60},
        others=[
            *twins(3, "Beast", **CREATURE),
            *twins(1, "Plain", type="location", initiative="speed"),
            *(
                card
                for bp in (0, 1, 3, 4)
                for card in twins(2, f"Blow {bp}", type="attack", bp=bp, base=5 + 5 * bp)
            ),
        ],
        cost="bp",
    ),
    "deus-impetus": Plants(
        rules={"deck_size": 10, "max_copies": 2, "hand_size": 2, "bonuses_per_play": 3, "max_turns": 40},
        few_cards={"hand_size": 1},
        usual={"type": "bonus", "cost": 6, "abilities": [WOUND]},
        cheap={"cost": 0},
        dear={"cost": 9},
        key={"abilities": [WOUND, 'on play: inflict "Marked"']},
        lock={"abilities": [WOUND, 'on play if opponent suffering "Marked": deal 4, deal 4']},
        others=[
            *twins(1, "Duellist", type="champion", vitality=12, fatigue=6),
            *twins(1, "School", type="specialisation"),
            {"name": "Marked", "type": "condition", "abilities": ["Persistent"]},
        ],
    ),
    "duel": Plants(
        rules={"deck_size": 10, "life": 12, "start_hand": 1, "start_mana": 1, "mulligan": False},
        few_cards={"start_hand": 0, "start_mana": 4, "second_player_cards": 0},
        usual={"type": "minion", "cost": 4, "attack": 4, "health": 4},
        cheap={"cost": 1},
        dear={"cost": 11},
        key={"abilities": ['on play: put 1 "turn" counter on you']},
        lock={"abilities": ['on play if "turn" counters on you > 0: damage 20 to opponent']},
    ),
}
