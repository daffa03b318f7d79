"""Cards and rules as fast objects, built once for a match and never changed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from simcli.games.champions.declarations import measures
from simcli.games.champions.declarations.cards import has_keyword
from simcli.games.champions.model.terms import CHAMPION, CURSE, DELAYED, KINDS, PASSIVE
from simcli.kernel.abilities import Selector
from simcli.kernel.cards import Card
from simcli.kernel.core.expressions import Amount, Condition
from simcli.kernel.core.scripts import Frame, S, Script
from simcli.kernel.core.selection import Selection
from simcli.kernel.match import Match

if TYPE_CHECKING:
    from mypy_extensions import i64

# Two items displace each other if they share a bit (rule 12).
SLOTS: Final = {"mainhand": 1, "offhand": 2, "twohanded": 3, "armor": 4, "special": 0}


class Reach(Selection[S]):
    """What the rules ask of a selector. `cards` says by card id whether its type and labels fit."""

    def __init__(self, selector: Selector, cards: list[bool], pronoun: int) -> None:
        super().__init__(selector)
        self.cards = cards
        self.pronoun = pronoun
        self.enemy = self.enemy and not pronoun
        self.reads_units: bool = bool(selector.adjectives or selector.other or selector.bound or pronoun)

    def matches(self, state: S, frame: Frame, uid: int) -> bool:
        raise NotImplementedError

    def suits(self, unit: Any) -> bool:
        """For a selector that asks only about the unit itself."""
        raise NotImplementedError


class Scope:
    """When a change counts: for which `means`, by card id and then COMBAT, and against which `others`."""

    def __init__(self, text: str, means: list[bool] | None, others: Reach[Any] | None) -> None:
        self.text = text
        self.means = means
        self.others = others

    def covers(self, means: i64, other: Any) -> bool:
        if self.means is not None and not self.means[means]:
            return False
        return self.others is None or (other is not None and self.others.suits(other))


class Deed(Script):
    """What one trigger, activation or cast does. Only a spell's has more than one line."""

    def __init__(self, card: int, trigger: int, text: str, cost: int) -> None:
        super().__init__(card, trigger, text, True)
        self.cost: i64 = cost
        # Whether using it taps the unit, which must be untapped (rule 13).
        self.taps = False
        # What its trigger waits for: which units, and which kinds of magic.
        self.watches: Reach[Any] | None = None
        self.kinds: i64 = 0
        # Whether it can touch the opponent's side, and so cannot happen inside a hidden round.
        self.crosses = False

    def for_later(self) -> Script:
        return Deed(self.card, self.trigger | DELAYED, self.text, 0)


class Aura:
    """One step of a passive."""

    def __init__(self, stat: int, amount: Amount[Any], reach: Reach[Any], scope: Scope | None) -> None:
        self.stat: i64 = stat
        self.scope = scope
        self.amount = amount
        self.reach = reach


class Passive(Script):
    def __init__(self, card: int, text: str) -> None:
        super().__init__(card, PASSIVE, text, False)
        self.condition: Condition[Any] | None = None
        self.auras: list[Aura] = []
        # Whether its amounts or its units can change while the same cards stay in play.
        self.is_volatile = False


class Term:
    """A line about playing a card. With an `amount` it adds that to the cost, and without it must hold."""

    def __init__(self, script: Script, condition: Condition[Any] | None, amount: Amount[Any] | None) -> None:
        self.script = script
        self.condition = condition
        self.amount = amount


class Definition:
    """`words/wiring.py` fills in the factions and the abilities."""

    def __init__(self, card_id: int, card: Card, class_surcharge: int) -> None:
        self.id: i64 = card_id
        self.name = card.name
        self.kind: i64 = KINDS[card.type]
        self.strength: i64 = card.number("strength")
        self.health: i64 = card.number("health")
        self.action_points: i64 = card.number("action_points")
        self.command_points: i64 = card.number("command_points")
        self.command_cost: i64 = card.number("command_cost")
        self.cost: i64 = card.number("cost")
        self.duration: i64 = card.number("duration")
        self.slot: i64 = SLOTS.get(card.text("slot"), 0)
        self.is_portable = has_keyword(card, "portable")
        self.is_unbreakable = has_keyword(card, "unbreakable")
        self.is_artifact = card.flag("artifact")
        self.is_mage = card.text("class") == "mage"
        # Rule 9.
        self.magic_tax: i64 = class_surcharge if self.kind == CHAMPION and not self.is_mage else 0
        self.item_tax: i64 = class_surcharge if self.is_mage else 0

        # A champion may use a card if its `access` has the card's `faction` bit (rule 8).
        self.faction = 0
        self.access = 0
        self.cast: Deed | None = None
        # What playing a servant or an item costs besides its number.
        self.toll: Deed | None = None
        self.terms: list[Term] = []
        self.needs_bearer = False
        self.powers: list[Deed] = []
        self.triggered: list[Deed] = []
        self.triggers: i64 = 0
        # All that it gives while in play; and the same again, as a unit's own plain keywords and the rest.
        self.standing: list[Passive] = []
        self.keywords: i64 = 0
        self.passives: list[Passive] = []
        # Whether it can change the numbers of the other side's cards while it is in play.
        self.crosses = self.kind == CURSE
        # False if it does the same whichever champion plays it.
        self.is_personal = False
        # Whether it has a word that plain matches should not pay for; and whether it silences its bearer.
        self.is_intricate = False
        self.silences = False
        self.summons: list[Definition] = []


class Rulebook:
    """All that the games of one match share. `rosters` and `decks` are card ids, by seat."""

    def __init__(self, match: Match, cards: list[Definition]) -> None:
        self.cards = cards
        self.rosters = [match.zone(seat, "champions") for seat in range(2)]
        self.decks = [match.zone(seat, "main") for seat in range(2)]
        self.in_both_rosters = [card for card in self.rosters[0] if card in self.rosters[1]]
        # All that any card of these decks waits for. A pool's other cards cost them nothing.
        self.triggers: i64 = 0
        self.is_intricate = False
        met: set[int] = set()
        waiting = self.rosters[0] + self.rosters[1] + self.decks[0] + self.decks[1]
        while waiting:
            card = cards[waiting.pop()]
            if card.id not in met:
                met.add(card.id)
                self.triggers |= card.triggers
                self.is_intricate |= card.is_intricate
                waiting += [servant.id for servant in card.summons]
        self.rows = Rows(match, list(dict.fromkeys(self.rosters[0] + self.rosters[1])))

        rules = match.setup.rules
        self.bans: i64 = int(rules["bans"])
        self.champions: i64 = int(rules["champions"])
        self.hand_size: i64 = int(rules["hand_size"])
        self.mulligan: i64 = int(rules["mulligan"])
        self.ap_regeneration: i64 = int(rules["ap_regeneration"])
        self.servants_cost_ap = bool(rules["servants_cost_ap"])
        self.reassigns_orphans = rules["orphans"] == "reassign"
        self.recruits_per_turn: i64 = int(rules["recruits_per_turn"])
        self.anyone_blocks = rules["blockers"] == "any"
        self.attack_bonus: i64 = int(rules["attack_bonus"])
        self.block_bonus: i64 = int(rules["block_bonus"])
        self.has_pursuit = rules["pursuit"] != "off"
        self.loser_pursues = rules["pursuit"] == "more_losses"
        self.one_pursuer = rules["pursuers"] == "one"
        self.hand_limit: i64 = int(rules["hand_limit"])
        self.tapped_heal = rules["healing"] != "none"
        self.untapped_heal = rules["healing"] == "all"
        self.max_turns: i64 = int(rules["max_turns"])


class Rows:
    """The recorder's first row for each measure. `champions` are the ids that the draft measures list."""

    def __init__(self, match: Match, champions: list[int]) -> None:
        layout, items = match.layout, [match.names[card] for card in champions]
        self.attacks = layout.reserve(measures.ATTACKS)
        self.kills = layout.reserve(measures.KILLS)
        self.pursuits = layout.reserve(measures.PURSUITS)
        self.bans = layout.reserve(measures.BAN_RATE, items)
        self.picks = layout.reserve(measures.PICK_RATE, items)
        self.wins = layout.reserve(measures.CHAMPION_WIN_RATE, items)
        self.place = {card: place for place, card in enumerate(champions)}
