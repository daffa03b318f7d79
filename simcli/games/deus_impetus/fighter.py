"""The pieces of a position: a player's side of the table, an attack under way, and effects in force."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.cards import folded, gear_of
from simcli.games.deus_impetus.definitions import Catalogue, Definition, Rule
from simcli.games.deus_impetus.terms import (
    ADJACENT,
    ANYWHERE,
    ARMOUR,
    ATTACKS_A_PLAY,
    BARRED,
    BONUSES_A_PLAY,
    DISTANT,
    HAND_SIZE,
    MAXIMUM_FATIGUE,
    MOVEMENT_COST,
    PERMANENT,
    WHOLE,
)
from simcli.kernel.rng import Rng

if TYPE_CHECKING:
    from simcli.games.deus_impetus.modifiers import Modifier

REACHES: Final = {"adjacent": ADJACENT, "distant": DISTANT, "any": ANYWHERE}


class Kit:
    """What a player brings to every duel. Both players know it."""

    def __init__(
        self, catalogue: Catalogue, starting: list[Definition], main: list[int], hand_size: int, bonuses: int
    ) -> None:
        self.starting = starting
        self.main = main
        self.champion = starting[0]
        cards = [definition.card for definition in starting]
        self.vitality = cards[0].number("vitality")
        self.initiative = sum([card.number("value") for card in cards])

        gear = gear_of(cards)
        self.numbers = catalogue.printed.copy()
        self.numbers[ATTACKS_A_PLAY] = 1
        self.numbers[BONUSES_A_PLAY] = bonuses
        self.numbers[HAND_SIZE] = hand_size
        self.numbers[MAXIMUM_FATIGUE] = cards[0].number("fatigue")
        self.numbers[MOVEMENT_COST] = 1
        self.numbers[ARMOUR] = int("armour" in [card.text("slot") for card in cards])

        # Rule 13: each attack's reach, by card id, and the cards that the equipment rules out.
        weapons = [card.text("reach") for card in cards if card.text("slot") == "weapon"]
        weapon_reach = REACHES.get(weapons[0], ADJACENT) if weapons else ADJACENT
        self.reach: list[int] = []
        for definition in catalogue.cards:
            card = definition.card
            usual = ANYWHERE if card.text("school") == "magical" else weapon_reach
            self.reach.append(REACHES.get(card.text("reach"), usual))
            if definition.type <= PERMANENT and not folded(card.values("requires")) <= gear:
                self.numbers[definition.cost_cell] += BARRED


class Fighter:
    """One player in one duel. Copies of a card lie side by side in the hand."""

    __slots__ = (
        "seat",
        "kit",
        "shuffles",
        "chance",
        "numbers",
        "wounds",
        "fatigue",
        "full_fatigue",
        "spent",
        "deck",
        "hand",
        "discards",
        "face_down",
        "in_play",
        "conditions",
        "ready",
        "triggers",
    )

    def __init__(self, seat: int, kit: Kit, shuffles: Rng, chance: Rng) -> None:
        self.seat = seat
        self.kit = kit
        self.shuffles = shuffles
        self.chance = chance
        self.numbers: list[int] = []
        self.wounds = 0
        self.fatigue = 0  # what is left to spend
        self.full_fatigue = 0
        self.spent = 0  # since its last point on the curves, so a clone has no use for it
        self.deck: list[int] = []
        self.hand: list[Definition] = []
        self.discards: list[int] = []
        self.face_down: list[int] = []
        # Oldest first, with the environment and conditions. The next three are shortcuts into it.
        self.in_play: list[Definition] = []
        self.conditions: list[Definition] = []
        self.ready: list[Definition] = []  # cards with powers that are not used
        self.triggers = 0

    def life(self) -> int:
        return self.kit.vitality - self.wounds

    def cost_of(self, card: Definition) -> int:
        cost = self.numbers[card.cost_cell]
        return cost if cost > 0 else 0

    def take(self, card: Definition) -> None:
        hand = self.hand
        for held in hand:
            if held is card:
                hand.insert(hand.index(card), card)
                return
        hand.append(card)

    def clone(self) -> Fighter:
        twin = Fighter(self.seat, self.kit, self.shuffles.clone(), self.chance.clone())
        twin.numbers = self.numbers.copy()
        twin.wounds = self.wounds
        twin.fatigue = self.fatigue
        twin.full_fatigue = self.full_fatigue
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.discards = self.discards.copy()
        twin.face_down = self.face_down.copy()
        twin.in_play = self.in_play.copy()
        twin.conditions = self.conditions.copy()
        twin.ready = self.ready.copy()
        twin.triggers = self.triggers
        return twin


class Strike:
    """An attack that has been played and has not resolved."""

    __slots__ = ("card", "paid", "steps", "halves", "interrupted", "defences")

    def __init__(self, card: Definition, paid: int) -> None:
        self.card = card
        self.paid = paid
        self.steps = 0  # of severity, for this attack alone
        self.halves = 0  # two answer a hit
        self.interrupted = False
        self.defences: list[Definition] = []

    def open_hits(self, attacker: Fighter) -> int:
        """The hits that would land now. No penalty takes an attack's last hit away."""
        if self.interrupted:
            return 0
        hits = attacker.numbers[self.card.hits_cell]
        unanswered = (hits if hits > 1 else 1) - self.halves // WHOLE
        return unanswered if unanswered > 0 else 0

    def clone(self) -> Strike:
        twin = Strike(self.card, self.paid)
        twin.steps = self.steps
        twin.halves = self.halves
        twin.interrupted = self.interrupted
        twin.defences = self.defences.copy()
        return twin


class InForce:
    """A modifier that has been added to someone's numbers. It never changes, so clones share it."""

    __slots__ = ("modifier", "owner", "amount", "ends")

    def __init__(self, modifier: Modifier, owner: int, amount: int, ends: int) -> None:
        self.modifier = modifier
        self.owner = owner
        self.amount = amount
        self.ends = ends


class Pending:
    """An ability that waits to go on from one of its effects. `strike` is the attack that set it off."""

    __slots__ = ("rule", "owner", "step", "strike")

    def __init__(self, rule: Rule, owner: int, step: int, strike: int) -> None:
        self.rule = rule
        self.owner = owner
        self.step = step
        self.strike = strike
