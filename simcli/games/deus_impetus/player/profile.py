"""What is known of one deck against the other before any weight is applied. Both deck lists are open."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.player.measuring import total_of
from simcli.games.deus_impetus.rules.board import capped
from simcli.games.deus_impetus.rules.combat import severity_of
from simcli.games.deus_impetus.words import features as kinds
from simcli.kernel.core.meter import PARTS, Meter, Reading

AMPLE_FATIGUE: Final = 20
# The type of a card that its deck cannot pay for.
DEAD_WEIGHT: Final = -1


class Holdings:
    """The cards of a deck that it can pay for. Lists are by card id, and shares in percent.

    `attacking` and `defending` are its side as a duel opens, in each role.
    """

    def __init__(self, cards: list[Definition], attacking: Side, defending: Side, meter: Meter) -> None:
        main = attacking.kit.main
        self.careers = meter.careers[attacking.seat]
        self.size = max(1, len(main))
        self.payable = [0] * len(cards)
        self.cost = [0] * len(cards)
        self.type: list[int] = [DEAD_WEIGHT] * len(cards)
        plays = max(1, sum([self.careers[card].plays for card in set(main)]))
        for card in [cards[card] for card in set(main)]:
            side = defending if card.type == terms.DEFENCE else attacking
            self.cost[card.id] = min(side.cost_of(card), side.full_fatigue)
            # One that needs a discount counts as far as the pilot found one.
            found = 100 * self.careers[card.id].plays * self.size // (main.count(card.id) * plays)
            self.payable[card.id] = 100 if side.cost_of(card) <= side.full_fatigue else min(100, found)
            if self.payable[card.id]:
                self.type[card.id] = card.type
        # With an entry for each copy.
        self.cards = [cards[card] for card in main if self.payable[card]]
        self.attacks = [card for card in self.cards if card.type == terms.ATTACK]
        self.defences = [card for card in self.cards if card.type == terms.DEFENCE]
        self.attack_share = self.share(len(self.attacks))
        self.defence_share = self.share(len(self.defences))

    def share(self, count: int) -> int:
        return 100 * count // self.size

    def mean_of_attacks(self, values: list[int]) -> int:
        return 100 * sum(values) // max(1, len(self.attacks))


class Profile:
    """`opening` is a duel about to begin, with this deck attacking."""

    def __init__(self, opening: Position, own: Holdings, theirs: Holdings) -> None:
        me, cards = opening.attacker, opening.cards
        self.own = own
        self.cards = cards
        self.aspects = opening.rulebook.aspects
        champion = own.careers[me.kit.champion.id]
        self.assaults = max(1, total_of(champion, kinds.ASSAULT))
        self.plays_a_round = max(100, 200 * champion.turns_in_play // self.assaults)  # in hundredths

        costs = sorted([own.cost[card.id] for card in own.attacks]) or [0]
        self.cheap_attack = costs[len(costs) // 4]
        # By fatigue: the attacks that it pays for, in hundredths. A mean, so that no one card makes it jump.
        self.attacks_paid = [
            own.mean_of_attacks([fatigue // max(1, cost) for cost in costs])
            for fatigue in range(AMPLE_FATIGUE + 1)
        ]
        # By position: the share of the attacks that reach.
        self.reaching = [
            own.mean_of_attacks([1 for card in own.attacks if me.kit.reach[card.id] & position])
            for position in range(terms.ANYWHERE)
        ]

        self.severity = [0] * len(cards)
        self.hits = [0] * len(cards)
        self.stopped = [0] * len(cards)  # the chance that the opponent holds the answer
        self.answer_cost = [0] * len(cards)  # the least that an answer costs
        for card in cards:
            if card.type == terms.ATTACK:
                self.severity[card.id] = capped(severity_of(opening, card, 0))
                self.hits[card.id] = me.hits_of(card)
                self._find_answers(card, theirs, max(0, min(12, opening.defender.numbers[terms.HAND_SIZE])))

        # By aspect: what a point adds to one of the deck's attacks, and the share of its cards that have it.
        self.deepening = [self._deepening(opening, aspect) for aspect in self.aspects]
        self.coverage = [
            own.share(sum([_covers(aspect, card) for card in own.cards])) for aspect in self.aspects
        ]
        self.given = [0] * len(
            cards
        )  # how often each condition is put on the opponent, and on the deck itself
        self.taken = [0] * len(cards)
        self.wounding = [0] * len(
            cards
        )  # the wound that a card in play gives its bearer unasked, when it does
        self.uses_armour = False
        self.removals = 0  # of the opponent's permanents
        for index, career in enumerate(own.careers):
            for reading in career.readings:
                self._read(index, reading)

    def _read(self, card: int, reading: Reading) -> None:
        if reading.kind == kinds.CONDITION:
            (self.taken if reading.is_own else self.given)[reading.detail] += reading.parts // PARTS
        elif reading.kind == kinds.REMOVAL and not reading.is_own:
            self.removals += reading.parts // PARTS
        elif reading.kind == kinds.NUMBER and self.aspects[reading.detail].stat == terms.USES_ARMOUR:
            self.uses_armour = True
        elif reading.kind == kinds.WOUND and reading.is_own and reading.trigger != terms.ACTIVATE:
            self.wounding[card] = max(self.wounding[card], reading.per(reading.uses) // 100)

    def _find_answers(self, attack: Definition, theirs: Holdings, hand_size: int) -> None:
        answers = 0
        cheapest: int = terms.BARRED
        for defence in theirs.defences:
            answer = defence.against[attack.attack_kind]
            if terms.HALF <= answer <= terms.EVERY_HIT:
                needed = cards_to_stop(answer, self.hits[attack.id])
                answers += 100 // (needed * needed)
                cheapest = min(cheapest, needed * theirs.cost[defence.id])
        missing = 10_000
        for _i in range(hand_size):
            missing = missing * (100 - answers // theirs.size) // 100
        self.stopped[attack.id] = 100 - missing // 100
        self.answer_cost[attack.id] = cheapest

    def _deepening(self, opening: Position, aspect: Aspect) -> int:
        attacks = self.own.attacks
        if aspect.stat == terms.HITS:
            wounds = [self.severity[card.id] for card in attacks if aspect.has(card.hits_cell)]
        elif aspect.stat == terms.ARMOUR:
            wounds = [-self.hits[card.id] for card in attacks if card.damage.index == terms.PHYSICAL]
        else:
            holder = opening.attacker if aspect.stat == terms.SEVERITY else opening.defender
            wounds = [self.hits[card.id] * steps_from(opening, aspect, holder, 1, card) for card in attacks]
        return self.own.mean_of_attacks(wounds)

    def gain_in_reach(self, position: int) -> int:
        """The share of its attacks that come into reach on going there; negative if they go out of it."""
        return self.reaching[position] - self.reaching[position ^ terms.ANYWHERE]


def _covers(aspect: Aspect, card: Definition) -> int:
    if aspect.stat == terms.BONUSES_A_PLAY:
        return int(card.type == terms.BONUS)
    if aspect.stat == terms.LIMIT:
        return int(card.type == terms.PERMANENT and aspect.has(card.limit_cell))
    return int(aspect.has(card.cost_cell))


def cards_to_stop(answer: int, hits: int) -> int:
    return 1 if answer > terms.WHOLE else hits if answer == terms.WHOLE else 2 * hits


def steps_from(state: Position, aspect: Aspect, holder: Side, amount: int, attack: Definition) -> int:
    """The steps of severity that so much of a bonus or penalty would add to an attack, by the rules."""
    if aspect.stat == terms.SEVERITY:
        return amount if aspect.has(attack.severity_cell) else 0
    if amount == 0 or aspect.matters != terms.DEFENDING or len(aspect.cells) != 1:
        return 0
    aspect.add_to(holder.numbers, amount)
    changed = severity_of(state, attack, 0)
    aspect.add_to(holder.numbers, -amount)
    return changed - severity_of(state, attack, 0)


def profile_decks(openings: list[Position], meter: Meter) -> list[Profile]:
    """`openings` are by the seat that attacks."""
    held = [
        Holdings(one.cards, one.attacker, openings[1 - seat].defender, meter)
        for seat, one in enumerate(openings)
    ]
    return [Profile(openings[seat], held[seat], held[1 - seat]) for seat in range(2)]
