"""What cards and positions are worth, in hundredths of a wound, from their numbers and effects alone.

Both deck lists are known to both players; their order and the opponent's hand are not.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.board import capped
from simcli.games.deus_impetus.definitions import Catalogue, Definition, Rule
from simcli.games.deus_impetus.fighter import Fighter, Kit
from simcli.games.deus_impetus.modifiers import ATTACKS_A_ROUND
from simcli.games.deus_impetus.terms import (
    ACTIVATE,
    ADJACENT,
    ANYWHERE,
    ASSAULT_END,
    ASSAULT_START,
    ATTACK,
    BARRED,
    CONDITION,
    DEFENCE,
    DISTANT,
    DUEL_START,
    EVERY_HIT,
    FATIGUE_WORTH,
    HALF,
    ON_ATTACK,
    ON_DODGE,
    ON_HIT,
    ON_MISS,
    ON_MOVE,
    ON_PARRY,
    ON_PLAY,
    ON_STOP,
    ON_WOUND,
    PASSIVE,
    PERMANENT,
    PLAY_END,
    PLAY_START,
    PROTECTION,
    SOFTENS,
    WHEN_WOUNDED,
    WHOLE,
    WITH_PLAY,
    WOUND_WORTH,
)
from simcli.kernel.state import CERTAIN

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel

# How often a card in play is set off in a round (an assault of each player's), in percent.
# fmt: off
TIMES_A_ROUND: Final = {
    ON_PLAY: 0, DUEL_START: 0, PASSIVE: 0, ON_ATTACK: 400, ON_HIT: 170, ON_WOUND: 150, ON_MISS: 230,
    ON_STOP: 230, ON_PARRY: 110, ON_DODGE: 110, WHEN_WOUNDED: 150, ON_MOVE: 70, ASSAULT_START: 100,
    ASSAULT_END: 100, PLAY_START: 800, PLAY_END: 800, ACTIVATE: 90,
}
# fmt: on
CARDS_A_ROUND: Final = 9
USUAL_HAND: Final = 6
AMPLE_FATIGUE: Final = 20
# What an attack gains even if it is stopped: the defender spends a card and fatigue.
PRESSURE_WORTH: Final = 60


class Appraisal:
    """One deck, weighed once against the other. Lists are by card id, and shares in percent."""

    def __init__(self, seat: int, kit: Kit, cards: list[Definition], both: list[Appraisal]) -> None:
        self.seat = seat
        self.kit = kit
        self.both = both
        self.numbers = kit.numbers.copy()  # with the steady passives of the starting cards
        self.deck = [cards[card] for card in kit.main]
        usable = [card for card in self.deck if kit.numbers[card.cost_cell] < BARRED]
        self.attacks = [card for card in usable if card.type == ATTACK]
        self.defences = [card for card in usable if card.type == DEFENCE]
        self.attack_density = 100 * len(self.attacks) // max(1, len(self.deck))
        self.defence_density = 100 * len(self.defences) // max(1, len(self.deck))
        costs = sorted([kit.numbers[card.cost_cell] for card in self.attacks]) or [0]
        self.cheap_attack = costs[len(costs) // 4]
        # By fatigue: the attacks that it pays for, in hundredths. A mean, so that no one card makes it jump.
        self.attacks_paid = [
            sum([100 * (fatigue // max(1, cost)) for cost in costs]) // len(costs)
            for fatigue in range(AMPLE_FATIGUE + 1)
        ]
        # By position: the share of the attacks that reach.
        self.reaching = [
            self.share_of_attacks([card for card in cards if kit.reach[card.id] & position])
            for position in range(ANYWHERE)
        ]
        self.in_play = [0] * len(cards)  # for a round
        self.riders = [0] * len(cards)  # what an attack does besides wounding, or a defence besides stopping
        self.consolations = [0] * len(cards)  # what an attack does if it is stopped
        self.stopped = [0] * len(cards)  # the chance that the opponent holds the answer
        self.answer_cost = [0] * len(cards)  # the least that an answer costs
        self.in_hand = [0] * len(cards)

    def rival(self) -> Appraisal:
        return self.both[1 - self.seat]

    def share_of_attacks(self, cards: list[Definition]) -> int:
        return 100 * len([card for card in self.attacks if card in cards]) // max(1, len(self.attacks))

    def share_dealing(self, damage: int) -> int:
        return self.share_of_attacks([card for card in self.attacks if card.damage.index == damage])

    def plays_a_round(self, cards: list[Definition]) -> int:
        return (
            100 * CARDS_A_ROUND * len([card for card in self.deck if card in cards]) // max(1, len(self.deck))
        )

    def need_to_move(self) -> int:
        return abs(self.reaching[ADJACENT] - self.reaching[DISTANT])

    def edge_at(self, position: int) -> int:
        """How much better this position is than the other, from -200 to 200."""
        theirs, other = self.rival().reaching, position ^ ANYWHERE
        return self.reaching[position] - self.reaching[other] + theirs[other] - theirs[position]

    def rule_worth(self, rule: Rule) -> int:
        worth = sum([effect.worths[self.seat] for effect in rule.effects]) - FATIGUE_WORTH * rule.cost // 2
        if rule.trigger == ACTIVATE:
            worth = max(0, worth)
        return worth * rule.odds[self.seat] // 100

    def worth_on(self, card: Definition, triggers: int) -> int:
        return sum([self.rule_worth(rule) for rule in card.rules if rule.trigger & triggers])

    def weigh_abilities(self, card: Definition) -> None:
        for rule in card.rules:
            for effect in rule.effects:
                effect.worths[self.seat] = effect.worth(self)
        worth = sum([self.rule_worth(rule) * TIMES_A_ROUND[rule.trigger] // 100 for rule in card.rules])
        for modifier in card.passives:
            worth += modifier.round_worth(self) * modifier.rule.odds[self.seat] // 100
        self.in_play[card.id] = worth
        self.consolations[card.id] = self.worth_on(card, ON_MISS)
        self.riders[card.id] = self.worth_on(card, ON_HIT | ON_WOUND if card.type == ATTACK else ON_STOP)

    def wounds_of(self, attack: Definition) -> int:
        """The severity of each hit against the opponent's starting cards."""
        theirs, damage = self.rival().numbers, attack.damage
        steps = min(1, theirs[damage.vulnerability_cell]) - min(1, theirs[damage.resistance_cell])
        return capped(self.numbers[attack.severity_cell] + steps - theirs[PROTECTION])

    def weigh_attack(self, attack: Definition) -> None:
        rival = self.rival()
        hits = max(1, self.numbers[attack.hits_cell])
        answers = 0
        cheapest = BARRED
        for defence in rival.defences:
            answer = defence.against[attack.attack_kind]
            needed = 1 if answer == EVERY_HIT else hits * (2 if answer == HALF else 1)
            if HALF <= answer <= EVERY_HIT:
                answers += 100 // (needed * needed)
                cheapest = min(cheapest, needed * max(0, rival.numbers[defence.cost_cell]))
        missing = 10_000
        for _i in range(USUAL_HAND):
            missing = missing * (100 - answers // max(1, len(rival.deck))) // 100
        self.stopped[attack.id] = stopped = 100 - missing // 100
        self.answer_cost[attack.id] = cheapest
        landed = WOUND_WORTH * hits * self.wounds_of(attack) + self.riders[attack.id]
        stopped = stopped * 4 // 5  # the defender is sometimes out of fatigue
        price = FATIGUE_WORTH * max(0, self.numbers[attack.cost_cell]) // 2
        worth = (landed * (100 - stopped) + (PRESSURE_WORTH - price) * stopped) // 100
        self.in_hand[attack.id] = worth + self.worth_on(attack, ON_PLAY)

    def weigh_defence(self, defence: Definition) -> None:
        rival = self.rival()
        price = FATIGUE_WORTH * max(0, self.numbers[defence.cost_cell])
        extra = self.worth_on(defence, ON_PLAY)
        total = 0
        for attack in rival.attacks:
            answer = defence.against[attack.attack_kind]
            hits, severity = max(1, rival.numbers[attack.hits_cell]), rival.wounds_of(attack)
            whole = WOUND_WORTH * hits * severity + rival.riders[attack.id] + self.riders[defence.id]
            whole += FATIGUE_WORTH * rival.numbers[attack.cost_cell]
            if answer == SOFTENS:
                total += max(0, WOUND_WORTH * hits * min(1, severity) + extra - price)
            elif answer >= HALF:
                saved = (
                    whole
                    if answer == EVERY_HIT
                    else whole // hits
                    if answer == WHOLE
                    else whole // (3 * hits)
                )
                total += max(0, saved + extra - price)
        self.in_hand[defence.id] = total // max(1, len(rival.attacks)) // 2

    def weigh_in_hand(self, card: Definition) -> None:
        cost = self.numbers[card.cost_cell]
        if card.type == ATTACK:
            self.weigh_attack(card)
        elif card.type == DEFENCE:
            self.weigh_defence(card)
        else:
            lasting = self.in_play[card.id]
            if card.type == PERMANENT:
                lasting = lasting * 3 // 2
            elif card.stays == WITH_PLAY:
                lasting //= ATTACKS_A_ROUND
            self.in_hand[card.id] = lasting + self.worth_on(card, ON_PLAY) - FATIGUE_WORTH * max(0, cost) // 2
        self.in_hand[card.id] = max(0, self.in_hand[card.id]) if cost < BARRED // 2 else 0


def appraise(catalogue: Catalogue, kits: list[Kit]) -> list[Appraisal]:
    both: list[Appraisal] = []
    both.extend([Appraisal(seat, kits[seat], catalogue.cards, both) for seat in range(2)])
    for own in both:
        for card in own.kit.starting:
            for modifier in card.passives:
                if not modifier.varies:
                    holder = own.rival() if modifier.on_opponent else own
                    modifier.add_to(holder.numbers, modifier.amount.typical())
    # Other cards are worth the conditions that they inflict, so those go first. One that inflicts another
    # sees it as worth nothing, whatever the order of the pool.
    conditions = [card for card in catalogue.cards if card.type == CONDITION]
    first_guess = [[0] * len(catalogue.cards), [0] * len(catalogue.cards)]
    for own in both:
        for card in conditions:
            own.weigh_abilities(card)
            first_guess[own.seat][card.id] = own.in_play[card.id]
            own.in_play[card.id] = 0
    for own in both:
        own.in_play = first_guess[own.seat]
    for own in both:
        for card in catalogue.cards:
            if card.type != CONDITION:
                own.weigh_abilities(card)
    for own in both:
        for card in catalogue.cards:
            if card.type <= PERMANENT:
                own.weigh_in_hand(card)
    return both


def outlook(state: Duel) -> int:
    """Seat 0's prospects in the duel, and in the match around it."""
    first, second = state.fighters[0], state.fighters[1]
    gap = _standing(state, first) - _standing(state, second)
    # The same gap is safer the nearer the end is.
    doubt = 150 + 25 * min(first.life(), second.life())
    duel = CERTAIN * abs(gap) // (abs(gap) + doubt)
    if gap < 0:
        duel = -duel
    return max(-CERTAIN, min(CERTAIN, (duel + CERTAIN * state.duel_lead) // state.duels_left))


def _standing(state: Duel, fighter: Fighter) -> int:
    own = state.match.appraisals[fighter.seat]
    attacking = fighter is state.attacker
    life = fighter.life()
    worth = WOUND_WORTH * life + (200 if attacking else 0) + own.reaching[state.distance] // 3
    for card in fighter.in_play:
        if card.type == PERMANENT:
            worth += own.in_play[card.id] * 2
        elif card.type == CONDITION:
            worth += max(own.in_play[card.id], -2 * FATIGUE_WORTH)
    # The first cards that suit the coming role count most.
    wanted = ATTACK if attacking else DEFENCE
    shortage = 120
    for card in fighter.hand:
        worth += own.in_hand[card.id] // 3
        if card.type == wanted:
            worth += shortage
            shortage //= 2
    # Cards matter once there are too few to see the duel out.
    spare = len(fighter.deck) + len(fighter.hand) - 3 * min(life, state.rival_of(fighter).life())
    return worth + (12 * min(spare, 30) if spare > 0 else 25 * spare)
