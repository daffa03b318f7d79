"""Cards and rules as fast objects, built once for a match and shared by all of its games."""

from __future__ import annotations

from typing import Any

from mypy_extensions import i64

from simcli.games.apocalith.declarations import measures
from simcli.games.apocalith.declarations.cards import min_charge
from simcli.games.apocalith.model.terms import ACTIVATED, ANY_CARD, HEADS, NO_CARD, TRANSFORMATION
from simcli.kernel.cards import Card
from simcli.kernel.core.expressions import Amount
from simcli.kernel.core.scripts import Script
from simcli.kernel.fields import Rules
from simcli.kernel.recorder import Layout


class Power(Script):
    """One ability of a card. A commander's `commands`: they share one use a turn."""

    def __init__(
        self, card: int, trigger: int, text: str, cost: int, has_price: bool, commands: bool
    ) -> None:
        super().__init__(card, trigger, text, False)
        self.cost: i64 = cost
        self.commands = commands
        self.is_paid: bool = commands or has_price
        self.is_optional: bool = self.is_paid and trigger < ACTIVATED
        # The step of the script that pays.
        self.paid_at = -1
        # Whether its text limits its uses in a turn, in place of rule 12.
        self.has_own_limit = False
        # Of a keyword that has one.
        self.amount: Amount[Any] | None = None
        # For the heads ANY_EVENT and BARRED.
        self.event = 0
        # The card that a Transformation becomes.
        self.form: int = NO_CARD
        # The set of cards whose event sets it off, on its own side and on the other.
        self.watches_allied: int = ANY_CARD
        self.watches_enemy: int = ANY_CARD
        self.watches_itself = True

    def for_later(self) -> Script:
        return Power(self.card, self.trigger, self.text, 0, False, False)


class Definition:
    """What is printed on a card, or what lasting changes have made of that."""

    def __init__(self, card_id: int, card: Card) -> None:
        self.id: i64 = card_id
        # Its bit in a set of cards.
        self.bit = 1 << card_id
        self.card = card
        self.name = card.name
        self.type = card.type
        self.is_attacker = card.type == "attacker"
        self.is_defender = card.type == "defender"
        self.is_unit = card.type in ("attacker", "defender")
        self.is_extractor = card.type == "extractor"
        self.max_charge: i64 = card.number("max_charge")
        self.recharge: i64 = card.number("recharge")
        self.min_charge: i64 = min_charge(card)
        self.power: i64 = card.number("power")
        # To play a technology, or the least to build a unit: one that gets nothing stays unbuilt (rule 17).
        self.cost: i64 = max(1, min_charge(card)) if self.is_unit else card.number("cost")
        self.texts = [ability.text for ability in card.abilities]
        # Its abilities by trigger or keyword, and a bit for each of those that it has.
        self.powers: list[list[Power]] = [[]] * HEADS
        self.heads: i64 = 0
        self.enables_transformation = False
        # Whether any text in the match asks about cards that have been destroyed.
        self.is_remembered = False
        # Its place among the match's attackers or defenders, in the measures by card.
        self.row = 0
        self.variants: dict[tuple[tuple[int, int], ...], Definition] = {}

    def add(self, power: Power) -> None:
        self.powers[power.trigger] = [*self.powers[power.trigger], power]
        self.heads |= 1 << power.trigger

    def has(self, head: i64) -> bool:
        return self.heads >> head & 1 != 0

    def has_moves(self) -> bool:
        return self.heads & (1 << ACTIVATED | 1 << TRANSFORMATION) != 0


class Rulebook:
    """The parameters; parameters.py says what each means."""

    def __init__(self, rules: Rules) -> None:
        self.valley: i64 = int(rules["valley"])
        self.start_reserve: i64 = int(rules["start_reserve"])
        self.second_player_bonus: i64 = int(rules["second_player_bonus"])
        self.start_hand: i64 = int(rules["start_hand"])
        self.first_turn_draws = bool(rules["first_turn_draws"])
        self.first_turn_extracts = bool(rules["first_turn_extracts"])
        self.alert_threshold: i64 = int(rules["alert_threshold"])
        self.threshold_keeps: bool = rules["at_threshold"] == "keep"
        self.threshold_alerts: bool = rules["at_threshold"] == "alert"
        self.spent_returns: bool = rules["spent_goes"] == "valley"
        self.reserve_recharges: bool = rules["recharge_from"] == "reserve"
        self.technologies_per_turn: i64 = int(rules["technologies_per_turn"])
        self.upgrade_cost: i64 = int(rules["upgrade_cost"])
        self.max_in_play: i64 = int(rules["max_in_play"])
        self.limit_counts_all: bool = rules["limit_counts"] == "all"
        self.builds_minimum: bool = rules["build_amount"] == "minimum"
        self.reserve_builds: bool = rules["build_from"] == "reserve"
        self.inactive_recharges_late: bool = rules["inactive_recharges"] == "turn_end"
        self.extractor_returns_at_once: bool = rules["extractor_returns"] == "at_once"
        self.any_companion: bool = rules["companion_scope"] == "any"
        self.max_turns: i64 = int(rules["max_turns"])


class Kit:
    """A deck as it is before the game."""

    def __init__(self, cards: list[Definition]) -> None:
        self.main: list[int] = [card.id for card in cards if card.is_unit or card.type == "technology"]
        # Rule 2: by power, and then in pool order, which is the order of the zone.
        self.extractors = sorted([card for card in cards if card.is_extractor], key=lambda card: card.power)
        commanders = [card for card in cards if card.type == "commander"]
        self.commander: Definition | None = commanders[0] if commanders else None
        self.commands: list[Power] = commanders[0].powers[ACTIVATED] if commanders else []


class Rows:
    """The first row of each measure."""

    def __init__(self, layout: Layout, cards: list[Definition]) -> None:
        attackers = _numbered([card for card in cards if card.is_attacker])
        defenders = _numbered([card for card in cards if card.is_defender])
        self.attacks: int = layout.reserve(measures.ATTACKS)
        self.intercepted: int = layout.reserve(measures.INTERCEPTED)
        self.traded: int = layout.reserve(measures.CHARGE_TRADED)
        self.flows: int = min([layout.reserve(measure) for measure in measures.FLOWS])
        self.card_attacks: int = layout.reserve(measures.CARD_ATTACKS, attackers)
        self.card_outcomes: list[int] = [layout.reserve(one, attackers) for one in measures.CARD_OUTCOMES]
        self.card_intercepted: int = layout.reserve(measures.CARD_INTERCEPTED, attackers)
        self.card_traded: int = layout.reserve(measures.CARD_CHARGE_TRADED, attackers)
        self.card_interceptions: int = layout.reserve(measures.CARD_INTERCEPTIONS, defenders)


def _numbered(cards: list[Definition]) -> list[str]:
    for row, card in enumerate(cards):
        card.row = row
    return [card.name for card in cards]
