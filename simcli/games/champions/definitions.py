"""Cards and rules as fast objects, built once for a match and never changed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.champions import measures
from simcli.games.champions.actions import CHAMPION, CURSE, KINDS
from simcli.kernel.cards import Card
from simcli.kernel.fields import Rules
from simcli.kernel.recorder import Layout

if TYPE_CHECKING:
    from simcli.games.champions.effects import Effect
    from simcli.games.champions.selectors import Selection
    from simcli.games.champions.state import Board, Unit, Use
    from simcli.kernel.expressions import Condition

# Two items displace each other if they share a bit (rule 12).
SLOTS: Final = {"mainhand": 1, "offhand": 2, "twohanded": 3, "armor": 4, "special": 0}


class Clause:
    """One line of ability text."""

    def __init__(self, condition: Condition[Board, Use] | None, effects: list[Effect]) -> None:
        self.condition = condition
        self.effects = effects
        # Those that need a target or a price before the line can be used.
        self.demands = [
            effect for effect in effects if effect.chooses or (effect.is_price and not effect.follows_pick)
        ]
        self.is_always_ready = condition is None and not self.demands
        chooser: Effect | None = None
        for effect in effects:
            if effect.chooses:
                chooser = effect
            elif chooser is not None:
                chooser.followers.append(effect)

    def is_ready(self, state: Board, use: Use) -> bool:
        if self.condition is not None and not self.condition.holds(state, use):
            return False
        for effect in self.demands:  # noqa: SIM110
            if not effect.is_ready(state, use):
                return False
        return True


class Script:
    """What one trigger, activation or cast does. Only a spell's has more than one clause."""

    def __init__(self, card: Definition, trigger: int, text: str, clauses: list[Clause]) -> None:
        self.card = card
        self.trigger = trigger
        self.text = text
        self.clauses = clauses
        self.cost = 0
        self.watches: Selection | None = None
        # True for playing a magic card, which is then in no zone until the script has run.
        self.is_cast = False
        # False if it is the same whichever champion uses it.
        self.is_personal = True
        # For a passive: which parts can change while the same cards stay in play.
        self.has_volatile_condition = False
        self.has_volatile_steps = False
        # For a passive that reads: whether it may count, or apply to, a servant that has just come.
        self.minds_servants = False
        # The heuristic's guess at its worth over the card's life.
        self.worth = 0

        self.choosers: list[Effect] = []
        self.chooser_clauses: list[Clause] = []
        self.crosses = False
        self.has_price = False
        self.is_always_ready = False
        # Whether the heuristic keeps a champion untapped to play it after the attacks.
        self.is_answer = False
        for clause in clauses:
            self.is_always_ready |= clause.is_always_ready
            for effect in clause.effects:
                self.crosses |= effect.crosses or card.kind == CURSE
                self.is_answer |= effect.is_answer and (clause.condition is None or len(clauses) == 1)
                self.has_price |= effect.is_price
                if effect.chooses:
                    effect.slot = len(self.choosers)
                    self.choosers.append(effect)
                    self.chooser_clauses.append(clause)

    def is_ready(self, state: Board, use: Use) -> bool:
        for clause in self.clauses:  # noqa: SIM110
            if clause.is_ready(state, use):
                return True
        return False


class Aura:
    """A passive's step that reads nothing: a fixed change to its holder, or to the cards that it reaches."""

    def __init__(
        self, stat: int, amount: int, selection: Selection, on_holder: bool, reaches: list[bool]
    ) -> None:
        self.stat = stat
        self.amount = amount
        self.on_holder = on_holder
        self.reaches = reaches  # by card id
        self.allied = selection.allied
        self.enemy = selection.enemy
        self.other = selection.other
        self.commanded = selection.commanded
        self.spares_some = self.other or self.commanded

    def spares(self, unit: Unit, holder: Unit) -> bool:
        return (self.other and unit is holder) or (self.commanded and unit.commander != holder.commander)


class Definition:
    """`scripts.py` fills in the factions and the abilities."""

    __slots__ = (
        "id", "name", "kind", "strength", "health", "action_points", "command_points", "command_cost", "cost",
        "duration", "slot", "is_mage", "magic_tax", "item_tax", "faction", "access", "keywords", "cast",
        "passives", "auras", "readers", "powers", "triggered", "arrivals", "triggers", "crosses", "worth",
        "abilities_worth", "leadership", "is_answer",
    )  # fmt: skip

    def __init__(self, card_id: int, card: Card, class_surcharge: int) -> None:
        self.id = card_id
        self.name = card.name
        self.kind = KINDS[card.type]
        self.strength = card.number("strength")
        self.health = card.number("health")
        self.action_points = card.number("action_points")
        self.command_points = card.number("command_points")
        self.command_cost = card.number("command_cost")
        self.cost = card.number("cost")
        self.duration = card.number("duration")
        self.slot = SLOTS.get(card.text("slot"), 0)
        self.is_mage = card.text("class") == "mage"
        # Rule 9.
        self.magic_tax = class_surcharge if self.kind == CHAMPION and not self.is_mage else 0
        self.item_tax = class_surcharge if self.is_mage else 0

        # A champion may use a card if its `access` has the card's `faction` bit (rule 8).
        self.faction = 0
        self.access = 0
        self.keywords = 0
        self.cast: Script | None = None
        # Its passives; and the same again, split into those that read nothing and those that do.
        self.passives: list[Script] = []
        self.auras: list[Aura] = []
        self.readers: list[Script] = []
        self.powers: list[Script] = []
        self.triggered: list[Script] = []
        self.arrivals: list[Script] = []  # those of them that its arrival sets off
        self.triggers = 0
        # Whether it can change the numbers of the other side's cards while it is in play.
        self.crosses = self.kind == CURSE
        # The heuristic's values, away from any position: of the whole card, and of its abilities alone.
        self.worth = 0
        self.abilities_worth = 0
        # What its abilities add for a servant under its own command.
        self.leadership = 0
        self.is_answer = False  # a spell whose script is one


class Ruleset:
    def __init__(self, rules: Rules) -> None:
        self.bans = int(rules["bans"])
        self.champions = int(rules["champions"])
        self.hand_size = int(rules["hand_size"])
        self.mulligan = int(rules["mulligan"])
        self.ap_regeneration = int(rules["ap_regeneration"])
        self.servants_cost_ap = bool(rules["servants_cost_ap"])
        self.reassigns_orphans = rules["orphans"] == "reassign"
        self.recruits_per_turn = int(rules["recruits_per_turn"])
        self.anyone_blocks = rules["blockers"] == "any"
        self.attack_bonus = int(rules["attack_bonus"])
        self.block_bonus = int(rules["block_bonus"])
        self.has_pursuit = rules["pursuit"] != "off"
        self.loser_pursues = rules["pursuit"] == "more_losses"
        self.one_pursuer = rules["pursuers"] == "one"
        self.hand_limit = int(rules["hand_limit"])
        self.tapped_heal = rules["healing"] != "none"
        self.untapped_heal = rules["healing"] == "all"
        self.max_turns = int(rules["max_turns"])


class Rows:
    """The recorder's first row for each measure. `champions` are the ids that the draft measures list."""

    def __init__(self, layout: Layout, champions: list[int], names: list[str]) -> None:
        self.attacks = layout.reserve(measures.ATTACKS)
        self.kills = layout.reserve(measures.KILLS)
        self.pursuits = layout.reserve(measures.PURSUITS)
        items = [names[card] for card in champions]
        self.bans = layout.reserve(measures.BAN_RATE, items)
        self.picks = layout.reserve(measures.PICK_RATE, items)
        self.wins = layout.reserve(measures.CHAMPION_WIN_RATE, items)
        self.place = [champions.index(card) if card in champions else 0 for card in range(len(names))]


class Catalogue:
    """All that the games of one match share. `rosters` and `decks` are card ids, by seat."""

    def __init__(
        self,
        cards: list[Definition],
        rules: Ruleset,
        rows: Rows,
        rosters: list[list[int]],
        decks: list[list[int]],
    ) -> None:
        self.cards = cards
        self.rules = rules
        self.rows = rows
        self.rosters = rosters
        self.decks = decks
        # By seat and card id, and by card id.
        self.in_roster = [[card.id in roster for card in cards] for roster in rosters]
        self.in_both_rosters = [card.id in rosters[0] and card.id in rosters[1] for card in cards]
