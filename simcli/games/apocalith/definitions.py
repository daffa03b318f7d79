"""Cards and rules as fast objects, built once for a match and shared by all of its games."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.apocalith.actions import COMMAND, PASS, PLAY, encode
from simcli.games.apocalith.cards import min_charge
from simcli.kernel.cards import Card
from simcli.kernel.fields import Rules

if TYPE_CHECKING:
    from mypy_extensions import i64

    from simcli.games.apocalith.board import Context
    from simcli.games.apocalith.effects import Effect
    from simcli.games.apocalith.selectors import Selection
    from simcli.games.apocalith.state import Game
    from simcli.kernel.expressions import Condition

NO_CARD: Final = -1


class Power:
    """One ability of a card, ready to play."""

    def __init__(self, card_name: str, text: str, cost: int, commands: bool) -> None:
        self.card_name = card_name
        self.text = text
        self.cost = cost
        # A commander's abilities share one use a turn.
        self.commands = commands
        self.condition: Condition[Game, Context] | None = None
        self.effects: list[Effect] = []
        self.sighted: Selection | None = None
        # The card that a Transformation becomes.
        self.form: int = NO_CARD
        # The move that uses a commander's activated ability.
        self.command: int = PASS
        # For the heuristic: what it typically drains, and whether it is best weighed before the attacks.
        self.drain = 0
        self.precedes_attacks = False
        # Whether it has no condition, or one on modes alone, which any turn's income or spending can change.
        self.is_within_reach = True


class Design:
    """What is printed on a card."""

    # Plain Python reads so many attributes quickly only from slots.
    __slots__ = (
        "id", "bit", "play", "name", "type", "is_attacker", "is_defender", "is_unit", "is_extractor",
        "max_charge", "recharge", "min_charge", "build_cost", "refilled_from", "power", "cost", "powers",
        "on_play", "on_build", "on_attack", "on_destruction", "on_survival", "on_extraction", "on_sighting",
        "activated", "devour", "frenzy", "execution", "transformations", "has_moves",
        "enables_transformation", "is_watched_by_ally", "is_watched_by_enemy", "worth", "drain",
        "precedes_attacks", "has_costly_build", "head_start", "row", "conditional_drains",
    )  # fmt: skip

    def __init__(self, card_id: int, card: Card) -> None:
        self.id: i64 = card_id
        # Its bit in a set of cards, and the move that plays it.
        self.bit = 1 << card_id
        self.play = encode(PLAY, card_id)
        self.name = card.name
        self.type = card.type
        self.is_attacker = card.type == "attacker"
        self.is_defender = card.type == "defender"
        self.is_unit = card.type in ("attacker", "defender")
        self.is_extractor = card.type == "extractor"
        self.max_charge: i64 = card.number("max_charge")
        self.recharge: i64 = card.number("recharge")
        self.min_charge: i64 = min_charge(card)
        # Rule 17: a unit that gets nothing stays unbuilt.
        self.build_cost: i64 = max(1, min_charge(card))
        # With this much charge or more, one recharge fills it.
        self.refilled_from: i64 = max(0, self.max_charge - self.recharge)
        self.power: i64 = card.number("power")
        self.cost: i64 = card.number("cost")

        # Its abilities: all of them, and then by trigger or keyword.
        self.powers: list[Power] = []
        self.on_play: list[Power] = []
        self.on_build: list[Power] = []
        self.on_attack: list[Power] = []
        self.on_destruction: list[Power] = []
        self.on_survival: list[Power] = []
        self.on_extraction: list[Power] = []
        self.on_sighting: list[Power] = []
        self.activated: list[Power] = []
        self.devour: list[Power] = []
        self.frenzy: list[Power] = []
        self.execution: list[Power] = []
        self.transformations: list[Power] = []
        # Whether it has an activated ability or a Transformation to offer as a move.
        self.has_moves = False
        self.enables_transformation = False
        # Whether any card of the match would sight it, from its player's side and from the other.
        self.is_watched_by_ally = False
        self.is_watched_by_enemy = False
        # For the heuristic: what its abilities are worth, what they can drain in a turn,
        # and whether playing it is best weighed before the attacks.
        self.worth = 0
        self.drain: i64 = 0
        self.precedes_attacks = False
        # Abilities left out of `drain`, which are feared only while their condition holds.
        self.conditional_drains: list[Power] = []
        # Whether its Construction abilities can take from its owner's reserve.
        self.has_costly_build = False
        # The charge that it gives itself as it is built.
        self.head_start: i64 = 0
        # Its place among the match's attackers or defenders, in the measures by card.
        self.row = 0


class Rulebook:
    """The parameters; parameters.py says what each means."""

    def __init__(self, rules: Rules) -> None:
        self.valley = int(rules["valley"])
        self.start_reserve = int(rules["start_reserve"])
        self.second_player_bonus = int(rules["second_player_bonus"])
        self.start_hand = int(rules["start_hand"])
        self.first_turn_draws = bool(rules["first_turn_draws"])
        self.first_turn_extracts = bool(rules["first_turn_extracts"])
        self.alert_threshold = int(rules["alert_threshold"])
        self.threshold_keeps: bool = rules["at_threshold"] == "keep"
        self.threshold_alerts: bool = rules["at_threshold"] == "alert"
        self.spent_returns: bool = rules["spent_goes"] == "valley"
        self.reserve_recharges: bool = rules["recharge_from"] == "reserve"
        self.technologies_per_turn = int(rules["technologies_per_turn"])
        self.upgrade_cost = int(rules["upgrade_cost"])
        self.max_in_play = int(rules["max_in_play"])
        self.limit_counts_all: bool = rules["limit_counts"] == "all"
        self.builds_minimum: bool = rules["build_amount"] == "minimum"
        self.reserve_builds: bool = rules["build_from"] == "reserve"
        self.inactive_recharges_late: bool = rules["inactive_recharges"] == "turn_end"
        self.extractor_returns_at_once: bool = rules["extractor_returns"] == "at_once"
        self.any_companion: bool = rules["companion_scope"] == "any"
        self.max_turns = int(rules["max_turns"])


class Kit:
    """A deck as it is before the game. `extractors` are in order of level."""

    def __init__(self, main: list[Design], extractors: list[Design], commander: Design | None) -> None:
        self.main = [card.id for card in main]
        # For the heuristic: what the commander can drain in a turn, and the most that one technology can.
        self.commander_drain: i64 = 0 if commander is None else commander.drain
        self.hidden_drain: i64 = max([0] + [card.drain for card in main if not card.is_unit])
        held = [*main, *extractors, *([] if commander is None else [commander])]
        self.conditional_drainers = [card for card in dict.fromkeys(held) if card.conditional_drains]
        self.extractors = extractors
        self.commander = commander
        self.commands: list[Power] = [] if commander is None else commander.activated
        for index, power in enumerate(self.commands):
            power.command = encode(COMMAND, 0, index)
