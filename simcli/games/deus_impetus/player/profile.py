"""What is known of one deck against the other before any weight is applied. Both deck lists are open."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition, Gear
from simcli.games.deus_impetus.model.forms import Form, Makeover
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.player.measuring import total_of
from simcli.games.deus_impetus.rules.board import capped
from simcli.games.deus_impetus.rules.combat import answer_of, form_of, severity_of
from simcli.games.deus_impetus.words import features as kinds
from simcli.kernel.core.meter import PARTS, Meter, Reading

AMPLE_FATIGUE: Final = 20
# The type of a card that its deck cannot pay for.
DEAD_WEIGHT: Final = -1
# A card with a condition or another cost counts for at least this share, or a pilot would never keep it.
UNPROVEN: Final = 30


class Odds:
    """The chance that the opponent holds the answer to an attack, and the least that one costs."""

    def __init__(self, stopped: int, answer_cost: int) -> None:
        self.stopped = stopped
        self.answer_cost = answer_cost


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
            if card.has_terms and side.cost_of(card) <= side.full_fatigue:
                self.payable[card.id] = max(UNPROVEN, min(100, found))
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
        self.opening = opening
        self.own = own
        self.theirs = theirs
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
            own.mean_of_attacks([1 for card in own.attacks if position and me.reaches(card, position)])
            for position in range(terms.ANYWHERE)
        ]

        self.severity = [0] * len(cards)
        self.hits = [0] * len(cards)
        self.odds = [Odds(0, 0)] * len(cards)  # of each as it is printed
        self._known_odds: dict[int, Odds] = {}
        for card in me.kit.cards:
            if card.type == terms.ATTACK:
                self.severity[card.id] = capped(severity_of(opening, card, form_of(me, card), 0))
                self.hits[card.id] = me.hits_of(card)
                self.odds[card.id] = self._odds(card.form, self.hits[card.id])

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
        self.healed = 0
        self.removals = 0  # of the opponent's permanents
        for index, career in enumerate(own.careers):
            for reading in career.readings:
                self._read(index, reading)

    def _read(self, card: int, reading: Reading) -> None:
        if reading.kind == kinds.CONDITION:
            (self.taken if reading.is_own else self.given)[reading.detail] += reading.parts // PARTS
        elif reading.kind == kinds.REMOVAL and not reading.is_own:
            self.removals += reading.parts // PARTS
        elif reading.kind == kinds.HEAL and reading.is_own:
            self.healed += reading.parts // PARTS
        elif reading.kind == kinds.NUMBER and self.aspects[reading.detail].stat == terms.USES_ARMOUR:
            self.uses_armour = True
        elif reading.kind == kinds.WOUND and reading.is_own and reading.trigger != terms.ACTIVATE:
            self.wounding[card] = max(self.wounding[card], reading.per(reading.uses) // 100)

    def odds_of(self, attack: Definition, form: Form) -> Odds:
        return self.odds[attack.id] if form is attack.form else self._odds(form, self.hits[attack.id])

    def _odds(self, form: Form, hits: int) -> Odds:
        key = (hits << 16 | form.marks) << 4 | form.kind
        if key not in self._known_odds:
            self._known_odds[key] = self._find_answers(form, hits)
        return self._known_odds[key]

    def _find_answers(self, form: Form, hits: int) -> Odds:
        theirs, defender = self.theirs, self.opening.defender
        answers = 0
        cheapest: int = terms.BARRED
        for defence in theirs.defences:
            answer = answer_of(defender, defence, form)
            if terms.HALF <= answer <= terms.EVERY_HIT:
                needed = cards_to_stop(answer, hits)
                answers += 100 // (needed * needed)
                cheapest = min(cheapest, needed * theirs.cost[defence.id])
        missing = 10_000
        for _i in range(min(12, defender.numbers[terms.HAND_SIZE])):
            missing = missing * (100 - answers // theirs.size) // 100
        return Odds(100 - missing // 100, cheapest)

    def _deepening(self, opening: Position, aspect: Aspect) -> int:
        attacks = self.own.attacks
        if aspect.stat == terms.HITS:
            wounds = [self.severity[card.id] for card in attacks if aspect.has(card.hits_cell)]
        elif aspect.makeover is not None:
            named = [card for card in attacks if aspect in card.makeovers or aspect.is_for_one]
            return self.own.mean_of_attacks([self._gain_by(aspect.makeover, card) for card in named]) // 100
        elif aspect.stat == terms.ANY_REACH:
            named = [card for card in attacks if aspect.has(card.rare_cell(terms.ANY_REACH))]
            wounds = [1 for card in named if opening.attacker.gear.reach[card.id] != terms.ANYWHERE]
        elif aspect.stat == terms.ARMOUR:
            wounds = [-self.hits[card.id] for card in attacks if card.form.damage.index == terms.PHYSICAL]
        else:
            holder = opening.attacker if aspect.stat == terms.SEVERITY else opening.defender
            wounds = [self.hits[card.id] * steps_from(opening, aspect, holder, 1, card) for card in attacks]
        return self.own.mean_of_attacks(wounds)

    def _gain_by(self, makeover: Makeover, attack: Definition) -> int:
        """The wounds that it adds to an attack's mean, in hundredths."""
        means = [
            capped(severity_of(self.opening, attack, form, 0)) * (100 - self.odds_of(attack, form).stopped)
            for form in (attack.form, attack.form.after(makeover))
        ]
        return self.hits[attack.id] * (means[1] - means[0])

    def needing(self, equipment: Definition) -> int:
        """The share of its cards that it could not play, or not from as far, without this."""
        me = self.opening.attacker
        bare = Gear(
            self.opening.rulebook, me.kit.cards, [card for card in me.in_play if card is not equipment]
        )
        barred = [card for card in self.own.cards if card in bare.barred]
        shortened = [card for card in self.own.attacks if me.gear.reach[card.id] & ~bare.reach[card.id]]
        return self.own.share(len(barred)) + self.own.share(len(shortened)) // 4

    def gain_in_reach(self, position: int) -> int:
        """The share of its attacks that come into reach on going there; negative if they go out of it."""
        return self.reaching[position] - self.reaching[position ^ terms.ANYWHERE]


def _covers(aspect: Aspect, card: Definition) -> int:
    if aspect.stat == terms.BONUSES_A_PLAY:
        return int(card.type == terms.BONUS)
    if aspect.stat == terms.LIMIT:
        return int(card.type == terms.PERMANENT and aspect.has(card.limit_cell))
    return int(aspect.has(card.rare_cell(aspect.stat) if aspect.stat == terms.DOUBLING else card.cost_cell))


def holds_an_answer(defender: Side, form: Form, hits: int) -> bool:
    """By its real hand, with each card priced alone."""
    halves = 0
    for card in defender.hand:
        if card.type == terms.DEFENCE and defender.cost_of(card) <= defender.fatigue:
            answer = answer_of(defender, card, form)
            halves += 2 * hits if answer == terms.EVERY_HIT else 0 if answer == terms.SOFTENS else answer
    return halves >= 2 * hits


def cards_to_stop(answer: int, hits: int) -> int:
    return 1 if answer > terms.WHOLE else hits if answer == terms.WHOLE else 2 * hits


def steps_from(state: Position, aspect: Aspect, holder: Side, amount: int, attack: Definition) -> int:
    """The steps of severity that so much of a bonus or penalty would add to an attack, by the rules."""
    if aspect.stat == terms.SEVERITY:
        return amount if aspect.has(attack.severity_cell) else 0
    if amount == 0 or aspect.matters != terms.DEFENDING or len(aspect.cells) != 1:
        return 0
    aspect.add_to(holder.numbers, amount)
    changed = severity_of(state, attack, attack.form, 0)
    aspect.add_to(holder.numbers, -amount)
    steps = changed - severity_of(state, attack, attack.form, 0)
    return max(-terms.MORTAL, steps) if aspect.stat == terms.IMPERVIOUS else steps


def profile_decks(openings: list[Position], meter: Meter) -> list[Profile]:
    """`openings` are by the seat that attacks."""
    held = [
        Holdings(one.cards, one.attacker, openings[1 - seat].defender, meter)
        for seat, one in enumerate(openings)
    ]
    return [Profile(openings[seat], held[seat], held[1 - seat]) for seat in range(2)]
