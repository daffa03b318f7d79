"""Cards and rules as fast objects, built once for a match."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from simcli.games.duel.declarations import measures
from simcli.games.duel.declarations.cards import colours_given
from simcli.games.duel.model.terms import TYPES
from simcli.kernel.cards import Card
from simcli.kernel.core.scripts import Script
from simcli.kernel.core.selection import Selection
from simcli.kernel.fields import Rules
from simcli.kernel.recorder import Layout

if TYPE_CHECKING:
    from mypy_extensions import i64


class Power(Script):
    """One ability, or all the lines of a spell. `watches` says whose death, entry or play sets it off."""

    def __init__(self, card: int, trigger: int, text: str, picks_first: bool) -> None:
        super().__init__(card, trigger, text, picks_first)
        self.watches: Selection[Any] | None = None
        # For a keyword with a condition: its bit.
        self.keyword = 0
        # An activated ability is used once a turn, unless its text has a limit for a turn.
        self.has_turn_limit = False
        # Its script asks for this too. Most of the time, knowing it spares the asking.
        self.mana: i64 = 0


class Definition:
    """`words/wiring.py` adds the abilities."""

    def __init__(self, card_id: int, card: Card) -> None:
        self.id: i64 = card_id
        self.card = card
        self.name: str = card.name
        self.type: i64 = TYPES[card.type]
        self.cost: i64 = card.number("cost")
        self.attack: i64 = card.number("attack")
        self.health: i64 = card.number("health")
        self.keywords: i64 = 0
        self.powers: list[Power] = []
        self.activated: list[Power] = []
        self.triggers: i64 = 0
        # Rule 5a: the colours that its cost names, and those that it gives as a resource.
        self.needs: list[str] = [colour.casefold() for colour in card.values("colours")]
        self.gives: list[str] = colours_given(card)


class Rulebook:
    """The parameters, which declarations/parameters.py explains, and all else that a match's games share."""

    def __init__(self, rules: Rules, cards: list[Definition], layout: Layout) -> None:
        self.cards = cards
        self.cost_groups: list[list[int]] = []
        self.trades_row: int = layout.reserve(measures.TRADES)
        self.damage_row: int = layout.reserve(measures.DAMAGE)
        self.unspent_row: int = layout.reserve(measures.UNSPENT)
        self.idle_row: int = layout.reserve(measures.IDLE)

        self.life = int(rules["life"])
        self.life_cap = bool(rules["life_cap"])
        self.first_loses_ties: bool = rules["both_lose"] == "first_loses"
        self.start_hand = int(rules["start_hand"])
        self.second_player_cards = int(rules["second_player_cards"])
        self.mulligan = bool(rules["mulligan"])
        self.start_mana: i64 = int(rules["start_mana"])
        self.mana_growth: i64 = int(rules["mana_growth"])
        self.max_mana: i64 = int(rules["max_mana"])
        self.mana_carries_over = bool(rules["mana_carries_over"])
        self.draws: i64 = int(rules["draws"])
        self.first_player_draws = bool(rules["first_player_draws"])
        self.mana_from_cards: bool = rules["mana_source"] == "cards"
        self.coloured_mana = bool(rules["coloured_mana"])
        self.second_player_mana = int(rules["second_player_mana"])
        self.max_hand: i64 = int(rules["max_hand"])
        self.full_hand_burns: bool = rules["full_hand"] == "burn"
        self.empty_deck = str(rules["empty_deck"])
        self.empty_deck_loses: bool = self.empty_deck == "lose"
        self.reshuffles: bool = self.empty_deck == "reshuffle"
        self.empty_deck_damage = int(rules["empty_deck_damage"])
        self.draw_per_damage: i64 = int(rules["draw_per_damage"])
        self.lanes: i64 = int(rules["lanes"])
        self.lane_size: i64 = int(rules["lane_size"])
        self.places = bool(rules["places"])
        # A minion is offered the first free place of each so many.
        self.span: i64 = 1 if rules["places"] else int(rules["lane_size"])
        self.attack_opposite = bool(rules["attack_opposite"])
        self.summoning_sickness = bool(rules["summoning_sickness"])
        self.has_blocks: bool = rules["combat"] == "blocked"
        self.retaliation = bool(rules["retaliation"])
        self.damage_persists = bool(rules["damage_persists"])
        self.sudden_death_round: i64 = int(rules["sudden_death_round"])
        self.sudden_death_damage = int(rules["sudden_death_damage"])
        self.max_turns = int(rules["max_turns"])
