"""How the heuristic attacks, defends and reorganises."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.board import capped, displaced_by
from simcli.games.deus_impetus.combat import attack_severity
from simcli.games.deus_impetus.definitions import Definition, Rule
from simcli.games.deus_impetus.fighter import Strike
from simcli.games.deus_impetus.modifiers import ATTACKS_A_ROUND
from simcli.games.deus_impetus.sight import FINISH_WORTH, Sight
from simcli.games.deus_impetus.styles import Style
from simcli.games.deus_impetus.terms import (
    ANYWHERE,
    ATTACK,
    DEFENCE,
    EVERY_HIT,
    GOING_ON,
    HALF,
    HAND_SIZE,
    MOVEMENT_COST,
    ON_ATTACK,
    ON_HIT,
    ON_MISS,
    ON_MOVE,
    ON_PLAY,
    ON_WOUND,
    PASSIVE,
    PERMANENT,
    PINNED,
    SOFTENS,
    USELESS,
    WHOLE,
    WIN_WORTH,
    WITH_PLAY,
    WOUND_WORTH,
)  # fmt: skip
from simcli.games.deus_impetus.valuation import PRESSURE_WORTH, Appraisal

if TYPE_CHECKING:
    from simcli.games.deus_impetus.state import Duel

# Rule 9: whatever is worth doing before the attack or the defences has to go first.
FIRST: Final = 100_000
NEVER: Final = -WIN_WORTH
# The price of a wound when those about to land would end the duel.
DEADLY_WOUND: Final = 1000
OWN_ATTACK: Final = ON_ATTACK | ON_HIT | ON_WOUND | ON_MISS


def holding_worths(own: Appraisal, style: Style) -> list[int]:
    """What each card is worth in hand to a player of this style."""
    worths = own.in_hand.copy()
    for card in own.deck:
        share = (
            style.holds_attacks
            if card.type == ATTACK
            else style.holds_defences
            if card.type == DEFENCE
            else 100
        )
        worths[card.id] = own.in_hand[card.id] * share // 100
    return worths


class Plan(Sight):
    """The main thing that a player means to do now, and what that leaves for everything else."""

    def __init__(self, state: Duel, own: Appraisal, style: Style, held: list[int]) -> None:
        super().__init__(state, own, style)
        self.held = held
        self.main_worth = 0
        self.main_cost = 0
        self.surplus = 0  # fatigue that it does not expect to need in this assault
        self.fatigue_price = 0
        self.move_score = 0  # before the card that the movement spends

    def main_score(self, card: Definition, detail: int) -> int:
        raise NotImplementedError

    def price_of(self, cost: int) -> int:
        price = self.fatigue_price * (cost - self.surplus) if cost > self.surplus else 0
        return price + self.main_worth if cost > self.me.fatigue - self.main_cost else price

    def card_score(self, card: Definition) -> int:
        """A bonus or a permanent."""
        cost = self.me.cost_of(card)
        gain = self.gain_on(card, ON_PLAY) if card.triggers & ON_PLAY else 0
        lasting = self.own.in_play[card.id]
        if card.type == PERMANENT:
            for old in displaced_by(self.me, card):
                lasting -= self.own.in_play[old.id]
            gain += lasting * self.rounds_left()
        elif card.passives:
            gain += self.gain_on(card, PASSIVE)
        if card.type != PERMANENT and card.triggers & ~ON_PLAY and not self.idle:
            gain += self._triggers_gain(card)
        return _before(gain - self.price_of(cost) - self.held[card.id] * self.style.thrift // 100)

    def _triggers_gain(self, bonus: Definition) -> int:
        """What a bonus's triggers yield while it is in play."""
        if self.attacking != (bonus.triggers & OWN_ATTACK != 0):
            return 0
        lasting = self.own.in_play[bonus.id]
        attack = self.attack
        if bonus.stays != WITH_PLAY:
            return lasting * (self.state.attacker.fatigue + 1) // (self.state.attacker.full_fatigue + 1)
        if not self.attacking or attack is None:
            return lasting // ATTACKS_A_ROUND
        chance = self.landing_chance(attack)
        on_landing, on_missing = self.gain_on(bonus, ON_HIT | ON_WOUND), self.gain_on(bonus, ON_MISS)
        return (
            self.own.worth_on(bonus, ON_ATTACK) + (on_landing * chance + on_missing * (100 - chance)) // 100
        )

    def power_score(self, power: Rule) -> int:
        return _before(self.rule_gain(power) - self.price_of(power.cost))

    def shed_score(self, condition: Definition, card: Definition) -> int:
        return _before(self.relief(condition) - self.price_of(self.move_cost()) - self.held[card.id])

    def move_cost(self) -> int:
        cost = self.me.numbers[MOVEMENT_COST]
        return cost if cost > 0 else 0

    def footwork_gain(self) -> int:
        """The gain of switching position just before the opponent attacks."""
        theirs, here = self.own.rival().reaching, self.state.distance
        return self.style.footwork * (theirs[here] - theirs[here ^ ANYWHERE]) // 100

    def gain_on_move(self) -> int:
        gain = 0
        if self.me.triggers & ON_MOVE:
            for card in self.me.in_play:
                gain += self.gain_on(card, ON_MOVE)
        return gain


def _before(gain: int) -> int:
    return gain + FIRST if gain > 0 else gain


class AttackPlan(Plan):
    """Finds the best attack, here or after a movement. With none worth its card, the assault ends."""

    def __init__(self, state: Duel, own: Appraisal, style: Style, held: list[int]) -> None:
        super().__init__(state, own, style, held)
        self.scores: dict[int, int] = {}
        me = self.me
        numbers, reach, fatigue = me.numbers, me.kit.reach, me.fatigue
        move_cost = self.move_cost()
        can_move = numbers[PINNED] <= 0 and len(me.hand) > 1
        best = best_moved = 0
        after_moving: Definition | None = None
        for card in me.hand:
            if card.type != ATTACK or numbers[card.cost_cell] > fatigue or card.id in self.scores:
                continue
            if reach[card.id] & state.distance:
                self.scores[card.id] = score = self._attack_score(card)
                if score > best:
                    best = score
                    self.attack = card
            elif can_move and me.cost_of(card) + move_cost <= fatigue:
                score = self._attack_score(card)
                if score > best_moved:
                    best_moved = score
                    after_moving = card
        if after_moving is not None and best_moved > best:
            self._plan_to_move(after_moving, best_moved, best)
        elif self.attack is not None:
            self.main_cost = me.cost_of(self.attack)
            self.moving_gain = 0 if reach[self.attack.id] == ANYWHERE else -best
            self.move_score = NEVER
        else:
            self.idle = True
            self.surplus = fatigue
            self.moving_gain = self.footwork_gain()
            self.move_score = self.moving_gain + self.gain_on_move()
        self.main_worth = max(best, best_moved)
        self.fatigue_price = style.attack_fatigue

    def _plan_to_move(self, attack: Definition, score: int, score_here: int) -> None:
        self.moving_gain = score - score_here
        # With nothing to play from here, any card is a fair price for going on with the assault.
        self.move_score = score + self.gain_on_move()
        if score_here > 0:
            self.move_score -= self.style.attack_fatigue * self.move_cost()
        else:
            self.move_score += 2 * WOUND_WORTH
        self.attack = attack
        self.main_cost = self.me.cost_of(attack) + self.move_cost()
        # The movement must not spend the very attack that it is for.
        self.held = self.held.copy()
        self.held[attack.id] += WOUND_WORTH if self.me.hand.count(attack) > 1 else 2 * WIN_WORTH

    def _attack_score(self, card: Definition) -> int:
        me, own = self.me, self.own
        extra = steps = 0
        if card.triggers & ON_PLAY:
            extra = self.gain_on(card, ON_PLAY)
            steps = self.steps_on_play(card)
        if me.triggers & ON_ATTACK:
            for source in me.in_play:
                if source.triggers & ON_ATTACK:
                    extra += self.gain_on(source, ON_ATTACK)
        wounds = self.wounds_from(card, steps)
        chance = self.landing_chance(card)
        landed = WOUND_WORTH * wounds
        if card.triggers & (ON_HIT | ON_WOUND):
            riders = self.gain_on(card, ON_HIT | ON_WOUND if wounds else ON_HIT)
            landed += riders if riders < FINISH_WORTH or chance == 100 else FINISH_WORTH
        if wounds >= self.foe.life():
            landed += WIN_WORTH if chance == 100 else FINISH_WORTH
        pressure = PRESSURE_WORTH + (own.worth_on(card, ON_MISS) if card.triggers & ON_MISS else 0)
        worth = extra + (landed * chance + pressure * (100 - chance)) // 100 - self.style.attack_bar
        if worth <= 0 or landed + extra <= 0:
            return min(0, worth)
        # Unspent fatigue is lost as the assault ends, so its price only puts the attacks in order.
        lost = me.cost_of(card) * (100 - chance if wounds else 100)
        return max(1, worth + WOUND_WORTH - self.style.attack_fatigue * lost // 100)

    def main_score(self, card: Definition, detail: int) -> int:
        return self.scores[card.id]


class DefencePlan(Plan):
    """Weighs each defence by the wounds, effects and refund that it denies the attacker."""

    def __init__(self, state: Duel, own: Appraisal, style: Style, held: list[int]) -> None:
        super().__init__(state, own, style, held)
        self.scores: dict[int, int] = {}
        me, foe = self.me, self.foe
        worst = -1
        for strike in state.strikes:
            wounds = strike.open_hits(foe) * capped(attack_severity(foe, me, strike.card) + strike.steps)
            self.danger += wounds
            if wounds > worst:
                worst = wounds
                self.attack = strike.card
        if self.danger >= me.life():
            self.wound_price = DEADLY_WOUND
        attacks_to_come = foe.fatigue // own.rival().usual_attack if state.assault_end == GOING_ON else 0
        self.surplus = max(0, me.fatigue - 2 * attacks_to_come)
        self.fatigue_price = style.defence_fatigue
        for index in range(len(state.strikes)):
            self._weigh_defences(state.strikes[index], index)
        self.surplus = max(0, self.surplus - self.main_cost)
        # A hit that a defence will answer needs no other help.
        if self.main_worth > 0 and self.wound_price == WOUND_WORTH:
            self.danger = max(0, self.danger - (self.main_worth + WOUND_WORTH) // WOUND_WORTH)
        if attacks_to_come > 0:
            self.moving_gain = self.footwork_gain()
        else:
            mine, here = own.reaching, state.distance
            self.moving_gain = style.attack_fatigue * (mine[here ^ ANYWHERE] - mine[here]) // 100
        self.move_score = self.moving_gain + self.gain_on_move() - self.price_of(self.move_cost())
        if self.move_score > 0 and self.move_score > min([held[card.id] for card in me.hand], default=0):
            self.move_score += FIRST

    def _weigh_defences(self, strike: Strike, index: int) -> None:
        me = self.me
        hits = strike.open_hits(self.foe)
        if hits == 0:
            return
        kind = strike.card.attack_kind
        severity = attack_severity(self.foe, me, strike.card) + strike.steps
        for card in me.hand:
            if (
                card.type == DEFENCE
                and card.against[kind] != USELESS
                and me.numbers[card.cost_cell] <= me.fatigue
            ):
                score = self._defence_score(card, strike, hits, severity)
                self.scores[card.id + (index << 16)] = score
                if score > self.main_worth:
                    self.main_worth = score
                    self.main_cost = me.cost_of(card)

    def _defence_score(self, card: Definition, strike: Strike, hits: int, raw_severity: int) -> int:
        style = self.style
        answer = card.against[strike.card.attack_kind]
        severity = capped(raw_severity)
        refund = style.refund * strike.paid if severity > 0 else 0
        cost = self.me.cost_of(card)
        extra = steps = 0
        if card.triggers & ON_PLAY:
            extra = self.gain_on(card, ON_PLAY)
            steps = self.steps_on_play(card)
        if answer == SOFTENS:
            left = capped(raw_severity - 1 - steps)
            saved = self.wound_price * hits * (severity - left) + (refund if left == 0 else 0)
        else:
            saved = self.wound_price * hits * severity + refund
            saved += self.own.rival().riders[strike.card.id] + self.own.riders[card.id]
            if answer != EVERY_HIT:
                saved //= hits
            if answer == HALF and strike.halves % WHOLE == 0:
                partner = self._second_half_cost(card, strike)
                saved = saved - style.defence_fatigue * partner - WOUND_WORTH // 2 if partner >= 0 else 0
        price = self.fatigue_price * (cost - self.surplus) if cost > self.surplus else cost
        return saved + extra - price - self.held[card.id] * style.thrift // 100 - style.defence_bar

    def _second_half_cost(self, first: Definition, strike: Strike) -> int:
        """The cheapest other card that would complete the answer, or -1."""
        me = self.me
        cheapest = -1
        skipped = False
        for card in me.hand:
            if card is first and not skipped:
                skipped = True
            elif card.type == DEFENCE and card.against[strike.card.attack_kind] == HALF:
                cost = me.cost_of(card)
                if cost + me.cost_of(first) <= me.fatigue and (cheapest < 0 or cost < cheapest):
                    cheapest = cost
        return cheapest

    def main_score(self, card: Definition, detail: int) -> int:
        return self.scores[card.id + (detail << 16)]


class HandPlan(Plan):
    """Discards what it has no use for, to find what the next play needs, while the deck can bear it."""

    def __init__(self, state: Duel, own: Appraisal, style: Style, held: list[int]) -> None:
        super().__init__(state, own, style, held)
        me, foe = self.me, self.foe
        going_on = state.assault_end == GOING_ON
        if self.attacking:
            attacks_next = going_on
            fatigue = me.fatigue if going_on else me.full_fatigue
        else:
            attacks_next = not going_on or foe.fatigue < own.rival().cheap_attack
            fatigue = me.full_fatigue if attacks_next else me.fatigue
        self.wanted: int = ATTACK if attacks_next else DEFENCE
        self.fatigue = fatigue
        self.attacks = self.defences = useful = 0
        for card in me.hand:
            if card.type == ATTACK:
                self.attacks += 1
            elif card.type == DEFENCE:
                self.defences += 1
            if card.type == self.wanted and me.numbers[card.cost_cell] <= fatigue:
                useful += 1
        if attacks_next:
            hunger = style.attack_hunger >> 3 * useful if fatigue >= own.cheap_attack else 0
            density = own.attack_density
        else:
            hunger = style.defence_hunger >> useful if fatigue > 0 else 0
            density = own.defence_density
        draws = me.numbers[HAND_SIZE] - len(me.hand)
        for _i in range(min(draws, 6)):
            hunger = hunger * (100 - density) // 100
        self.hunger = hunger * density // 50
        # The race to the end of the deck: each discard is a card less to finish the duel with.
        lacking = style.cards_a_life * min(me.life(), foe.life()) + 6 - (len(me.deck) - draws)
        self.fresh = style.fresh_card - style.scarcity * max(0, lacking)
        if len(me.deck) <= draws or draws < 0:
            self.fresh = -WOUND_WORTH
            self.hunger = 0

    def main_score(self, card: Definition, detail: int) -> int:
        score = self.fresh - self.held[card.id]
        if card.type != self.wanted or self.me.numbers[card.cost_cell] > self.fatigue:
            score += self.hunger
        if card.type == ATTACK:
            return score + self.style.glut * (self.attacks - 3) if self.attacks > 3 else score
        if card.type == DEFENCE:
            return score + self.style.glut * (self.defences - 3) if self.defences > 3 else score
        if card.type == PERMANENT and card in self.me.in_play and displaced_by(self.me, card):
            return score + self.held[card.id]
        return score
