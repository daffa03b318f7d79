"""When to cast a mugic or use an ability: once it gains more than its counters would later.

Damage and healing wait for the last moment at which they can still decide the combat.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.chaotic.model import events
from simcli.games.chaotic.model.course import TO_INITIATIVE, Course
from simcli.games.chaotic.model.moves import PASS, number_of, payer_of
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.powers import Power
from simcli.games.chaotic.player.full.forecast import Forecast
from simcli.games.chaotic.player.full.repertoire import (
    ANYTHING,
    GROWTH,
    HARM,
    HELP,
    NEGATION,
    TRAINING,
    Shopper,
)
from simcli.games.chaotic.player.full.sketch import Sketch
from simcli.games.chaotic.player.ground import DECISIVE
from simcli.games.chaotic.player.pace import SURE
from simcli.games.chaotic.rules.full import keywords, plays

if TYPE_CHECKING:
    from mypy_extensions import i64

# It adds nothing to a burst that is so high already.
HIGHEST_BURST: Final = 12
# It plans so many plays together, where none would decide the combat alone.
LONGEST_PLAN: Final = 3
# Of the enemy's counters, so many make it warier.
MOST_FEARED: Final = 4


@mypyc_attr(acyclic=True)
class Offer:
    """A play: what it gains with its best choices, what it costs, and what it does to the two energies."""

    def __init__(self, play: i64, power: Power, payer: Piece, counters: i64) -> None:
        self.play = play
        self.power = power
        self.payer = payer
        self.counters = counters
        self.purposes = 0
        self.gain: i64 = 0
        self.cost: i64 = 0
        # The part of the cost that a fighter would lose anyway if it fell.
        self.stake: i64 = 0
        self.own: i64 = 0
        self.enemy: i64 = 0
        self.attack: i64 = 0
        # The part of `gain` that is its sketch's, and its score as the first of a plan.
        self.in_combat: i64 = 0
        self.score: i64 = 0

    def is_help(self) -> bool:
        return self.own > 0 or self.enemy < 0 or self.attack != 0


class Answering:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.appraiser = forecast.appraiser
        self.bench = forecast.judge.bench
        self.offers: list[Offer] = []
        self.shopper = Shopper(len(self.bench.lineup.book.playable))
        self.is_due = False

    def purposes(self, state: Course) -> int:
        """What a play could do better now than at any later chance. It is asked very often."""
        if state.burst:
            return self._in_reply(state)
        if not state.in_combat:
            return (
                HARM | GROWTH if state.active == state.seat and state.moved == 0 and not state.fought else 0
            )
        own, enemy = state.fighter(state.seat), state.fighter(1 - state.seat)
        if not state.attack.is_pending:
            if state.next != TO_INITIATIVE:
                return 0
            return HARM | TRAINING if self._is_in_danger(state, own, enemy) else TRAINING
        if not self._is_in_danger(state, own, enemy):
            return 0
        damage = self.forecast.trial.of_pending(state)
        if state.striker != state.seat:
            return HARM | HELP | TRAINING if damage >= own.energy_left() else 0
        if state.owes_keywords and keywords.toll(state, own) >= own.energy_left():
            return HARM | HELP
        return HARM if damage < enemy.energy_left() else 0

    def _in_reply(self, state: Course) -> int:
        if len(state.burst) >= HIGHEST_BURST:
            return 0
        purposes = 0
        has_a_play = False
        for frame in state.burst:
            if frame.script.trigger & (events.CAST | events.ACTIVATE):
                has_a_play = True
                purposes |= NEGATION if frame.seat != state.seat else 0
        if not has_a_play and (not state.in_combat or state.next == TO_INITIATIVE):
            return 0
        if not state.in_combat:
            return purposes | HELP if purposes else 0
        forecast = self.forecast
        forecast.survey(state, state.seat)
        sketch = forecast.sketches[forecast.spent]
        if sketch.own <= 0 or (sketch.own <= sketch.attack and state.striker != state.seat):
            return purposes | HARM | HELP | TRAINING
        is_open = state.attack.is_pending and state.striker == state.seat and sketch.attack < sketch.enemy
        if is_open and sketch.own <= forecast.judge.tempo(sketch.clash, forecast.judge.enemy).top:
            return purposes | HARM
        return purposes

    def _is_in_danger(self, state: Course, own: Piece, enemy: Piece) -> bool:
        """Whether the enemy's hardest attack could defeat it, after the toll of its own."""
        clash = self.bench.clash(state, None)
        mine, theirs = (clash.mover, clash.defender) if own is state.mover else (clash.defender, clash.mover)
        hardest = theirs.top + (theirs.opening if enemy.attacks <= 1 else 0)
        return own.energy_left() <= hardest + max(0, mine.recoil // 100)

    def survey(self, state: Course, purposes: int) -> None:
        """With none it weighs every play all the same, for a search to try."""
        forecast, shopper, camp = self.forecast, self.shopper, state.camps[state.seat]
        self.is_due = purposes != 0
        self.offers.clear()
        shopper.purposes = purposes or ANYTHING
        shopper.found.clear()
        shopper.search(state, camp)
        if not shopper.found:
            return
        forecast.survey(state, camp.seat)
        forecast.can_wait = purposes == TRAINING
        best: i64 = 0
        ceiling = self._ceiling(state, shopper.purposes)
        for play in shopper.found:
            payer, power = state.pieces[payer_of(play)], state.book.playable[number_of(play)]
            offer = Offer(play, power, payer, plays.cost_of(state, payer, power))
            self._price(state, offer)
            if offer.cost - offer.stake < ceiling:
                self._weigh(state, offer)
            if offer.purposes & shopper.purposes:
                best = max(best, offer.score)
                self.offers.append(offer)
        if best == 0 and state.attack.is_pending:
            self._plan(state)

    def _ceiling(self, state: Course, purposes: int) -> i64:
        """The most that a play can gain. A combat that is nearly won has little left to give."""
        if not state.in_combat or purposes & (GROWTH | NEGATION):
            return DECISIVE
        judge, sketch = self.forecast.judge, self.forecast.sketches[self.forecast.spent]
        return judge.own_points + judge.enemy_points - sketch.points + self.appraiser.style.gear

    def _price(self, state: Course, offer: Offer) -> None:
        appraiser, camp, power = self.appraiser, state.camps[offer.payer.seat], offer.power
        cost: i64 = 0
        if offer.counters:
            cost = offer.counters * appraiser.counter(state, camp)
            # An enemy with counters may answer, and then the play has only cost each side one.
            feared = min(MOST_FEARED, state.camps[1 - camp.seat].mugic_counters())
            cost += cost * appraiser.style.wariness * feared // 1000
        if offer.payer.is_engaged:
            offer.stake = cost // 2
        cost += appraiser.style.effort * (1 + camp.plays)
        if power.trigger == events.CAST:
            cost += appraiser.mugic(state, power.card) + appraiser.patience(camp, power.card)
        offer.cost = cost

    def _weigh(self, state: Course, offer: Offer) -> None:
        forecast = self.forecast
        start, forecast.purposes = forecast.spent, 0
        offer.gain = forecast.ability(state, plays.frame_of(offer.payer, offer.power))
        offer.purposes = forecast.purposes
        if state.in_combat:
            before, after = forecast.sketches[start], forecast.sketches[forecast.spent]
            offer.own, offer.enemy = after.own - before.own, after.enemy - before.enemy
            offer.attack, offer.in_combat = after.attack - before.attack, after.points - before.points
            offer.cost -= offer.stake * (SURE - after.chance) // SURE
        forecast.spent = start
        offer.score = offer.gain - offer.cost

    def _plan(self, state: Course) -> None:
        """Two heals may save a creature that neither would."""
        helps = [offer for offer in self.offers if offer.is_help()]
        if not helps:
            return
        start = self.forecast.sketches[self.forecast.spent]
        chosen: list[Offer] = []
        sketch = start.copy()
        score: i64 = 0
        while len(chosen) < LONGEST_PLAN and (offer := _most_helpful(state, helps, chosen)) is not None:
            chosen.append(offer)
            _add(sketch, offer)
            score += offer.gain - offer.in_combat - offer.cost
            self.forecast.judge.judge(sketch)
            chosen[0].score = max(chosen[0].score, score + sketch.points - start.points)

    def score(self, play: i64) -> i64:
        """Passing scores 0. At another moment plays only keep their order."""
        if play == PASS:
            return 0
        for offer in self.offers:
            if offer.play == play:
                return offer.score if self.is_due else min(-1, offer.score - 100 * SURE)
        return -DECISIVE

    def best(self) -> i64:
        best: i64 = PASS
        best_score: i64 = 0
        for offer in self.offers:
            if offer.score > best_score:
                best, best_score = offer.play, offer.score
        return best


def _add(sketch: Sketch, offer: Offer) -> None:
    sketch.own += offer.own
    sketch.enemy += offer.enemy
    sketch.attack += offer.attack


def _most_helpful(state: Course, offers: list[Offer], chosen: list[Offer]) -> Offer | None:
    """Of those that could still be paid for, the one that does most for the side that the moment is about."""
    is_striking = state.striker == state.seat
    best: Offer | None = None
    most: i64 = 0
    for offer in offers:
        size = offer.attack - offer.enemy if is_striking else offer.own - offer.attack
        if size > most and _can_follow(state, offer, chosen):
            best, most = offer, size
    return best


def _can_follow(state: Course, offer: Offer, chosen: list[Offer]) -> bool:
    power, counters = offer.power, offer.counters
    # An ability with a price besides counters is planned once.
    uses: i64 = LONGEST_PLAN if offer.counters and not power.paid_steps else 1
    if power.trigger == events.CAST:
        uses = state.camps[state.seat].mugic.count(power.card)
    # A mugic may have another payer.
    funds = state.camps[state.seat].mugic_counters() if power.trigger == events.CAST else offer.payer.counters
    for other in chosen:
        if power.trigger == events.CAST or other.payer is offer.payer:
            counters += other.counters
        uses -= 1 if other.power is power else 0
    return uses > 0 and counters <= funds
