"""The price of each thing that words do. What touches a fighter is priced by the chance that it adds."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from simcli.games.chaotic.model import blows, events, features, stats
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.targets import ATTACK, index_of, kind_of
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.player.full.appraiser import POINTS, Appraiser
from simcli.games.chaotic.player.full.bench import Shift
from simcli.games.chaotic.player.full.effects import Trial, declare_as_chosen
from simcli.games.chaotic.player.full.repertoire import purpose_of, shortlist
from simcli.games.chaotic.player.full.sketch import GONE, NUDGE, Judge, Sketch
from simcli.games.chaotic.player.ground import DECISIVE
from simcli.games.chaotic.player.pace import SURE
from simcli.games.chaotic.rules.full import field, keywords, passives
from simcli.kernel.core.pricing import Pricer
from simcli.kernel.core.scripts import NO_CHOICES, NOTHING, Features, Frame, Operation

if TYPE_CHECKING:
    from mypy_extensions import i64


def _is_measured(stat: int) -> bool:
    """Whether a clash shows all that a change to it does. The others change energy, or which text works."""
    return stat != stats.ENERGY and not stats.BRAINWASHED <= stat <= stats.GEAR_HAS_NO_ABILITIES


class Sum(Features):
    def __init__(self, pricer: Pricer) -> None:
        super().__init__()
        self.pricer = pricer
        self.points = 0

    def add(self, kind: int, target: int, amount: int, detail: int = 0) -> None:
        self.points += self.pricer.price(kind, target, amount, detail) // self.ways


class Forecast(Pricer):
    """In a combat `spent` is the place of the latest sketch, so each effect builds on those before it."""

    def __init__(self, appraiser: Appraiser) -> None:
        super().__init__(DECISIVE * DECISIVE)
        self.appraiser = appraiser
        self.style = appraiser.style
        self.judge = Judge(appraiser)
        self.trial = Trial()
        self.state = self.judge.state
        # Only so many of them are of this decision.
        self.sketches: list[Sketch] = []
        self.sketched = 0
        # The points of each thing on the burst, and whether the effects now priced resolve before them all.
        self.waiting: list[int] = []
        self.comes_first = False
        # Set where energy would do as much good later, once more is known.
        self.can_wait = False
        # Set for the text of an attack whose damage is known but for what it adds.
        self.only_adds = False
        # What the features priced so far are for, and a step's changes to stats that are not yet judged.
        self.purposes = 0
        self.draft: Sketch | None = None

    def begin_afresh(self, state: Course, seat: i64) -> None:
        self.state, self.seat = state, seat
        self.comes_first = self.can_wait = self.only_adds = False
        self.appraiser.survey(state)
        self.waiting = NO_CHOICES
        self.spent = self.sketched = 0

    def survey(self, state: Course, seat: i64) -> None:
        """With all that is on the burst."""
        self.begin_afresh(state, seat)
        if state.in_combat:
            sketch = self.judge.survey(state, seat)
            if state.attack.is_pending:
                self._expect_attack(sketch)
            self.begin_with(sketch)
        for place in range(len(state.burst) - 1, -1, -1):
            heard = Sum(self)
            declare_as_chosen(state, state.burst[place].copy(), heard)
            self.waiting = [heard.points + self._judge_draft(), *self.waiting]
        self.comes_first = True

    def begin_with(self, sketch: Sketch) -> None:
        self.judge.judge(sketch)
        self.keep(sketch)

    def keep(self, sketch: Sketch) -> None:
        self.spent = place = self.sketched
        self.sketched += 1
        if place < len(self.sketches):
            self.sketches[place] = sketch
        else:
            self.sketches.append(sketch)

    def _expect_attack(self, sketch: Sketch) -> None:
        state, judge = self.state, self.judge
        attack = state.attack
        judge.card, judge.is_striking = attack.card.id, attack.dealer & 1 == self.seat
        is_resolving = state.current is not None and state.current.script is attack.card.text
        sketch.attack = (
            GONE if attack.is_negated else attack.total() if is_resolving else self.trial.of_pending(state)
        )
        if state.owes_keywords:
            sketch.hurt(judge.is_striking, keywords.toll(state, state.piece(attack.dealer)))

    def ability(self, state: object, frame: Frame) -> int:
        """As any pricer's, but a choice is made from its shortlist if it has one."""
        steps, signs = frame.script.steps, self.judge.bench.signs
        total = 0
        while frame.step < len(steps):
            step = steps[frame.step]
            if step.chooses and (
                options := shortlist(self.state, frame, step, signs) or step.options(state, frame)
            ):
                total += self._best(state, frame, step, options)
            elif step.is_price and not step.can_happen(state, frame, NOTHING):
                frame.step = step.abort
            else:
                total += self._step(state, frame, step, NOTHING)
        return total

    def _step(self, state: object, frame: Frame, operation: Operation[Any], choice: int) -> int:
        return super()._step(state, frame, operation, choice) + self._judge_draft()

    def _judge_draft(self) -> int:
        draft, self.draft = self.draft, None
        if draft is None:
            return 0
        self.judge.measure_again(draft)
        return self._gain(draft)

    def delayed(self, worth: int) -> int:
        return worth if worth < 0 else worth * self.style.later // 100

    def price(self, kind: int, target: int, amount: int, detail: int) -> int:
        if amount == 0:
            return 0
        self.purposes |= purpose_of(kind, detail)
        if kind == features.STAT and _is_measured(detail) and (piece := self.state.piece(target)).is_engaged:
            return self._draft(piece, detail, amount)
        return self._judge_draft() + self._price(kind, target, amount, detail)

    def _draft(self, piece: Piece, stat: i64, amount: i64) -> i64:
        if self.draft is None:
            self.draft = self.sketches[self.spent].copy()
        self.draft.shifts = Shift(piece.seat, stat, amount, self.draft.shifts)
        points = self._trait(amount, stat)
        return points if piece.seat == self.seat else -points

    def _price(self, kind: int, target: int, amount: int, detail: int) -> int:
        if kind <= features.GEAR_FLIP:
            piece = self.state.piece(target)
            if piece.is_engaged:
                return self._to_fighter(kind, piece, amount, detail)
            points = self._lasting(kind, piece, amount, detail) + self._to_bystander(
                kind, piece, amount, detail
            )
            points = points if piece.seat == self.seat else -points
            return points + self._imagine(kind, piece, amount) if kind == features.INFECTION else points
        if kind == features.ATTACK_CHANGE:
            return self._to_attack(detail, amount if detail == blows.ADD else amount - 1)
        if kind == features.NEGATION and kind_of(target) == ATTACK:
            return self._to_attack(blows.ADD, GONE)
        if kind == features.NEGATION or kind == features.REPETITION:
            points = self.waiting[index_of(target)] if 0 <= index_of(target) < len(self.waiting) else 0
            return -points if kind == features.NEGATION else abs(points)
        if kind == features.HIVE:
            return self._imagine(kind, self.state.mover, amount)
        points = self._to_player(kind, target & 1, amount, detail - 1)
        return points if target & 1 == self.seat else -points

    def _to_fighter(self, kind: i64, piece: Piece, amount: i64, detail: i64) -> i64:
        is_own, before = piece.seat == self.seat, self.sketches[self.spent]
        is_energy = kind <= features.HEALING or (kind == features.STAT and detail == stats.ENERGY)
        if not is_energy and kind != features.REMOVAL:
            points = self._lasting(kind, piece, amount, detail)
            # What a fighter has is lost with it, though a counter may be spent first.
            kept = before.chance if is_own else SURE - before.chance
            points = points * (kept if kind != features.MUGIC_COUNTERS else (SURE + kept) // 2) // SURE
            return (points if is_own else -points) + self._imagine(kind, piece, amount, detail)
        sketch = before.copy()
        change = -amount if kind == features.DAMAGE else amount
        if kind == features.REMOVAL or (is_energy and self.comes_first and -change >= piece.energy_left()):
            sketch.change_energy(is_own, GONE)
        elif is_energy and self.can_wait and (change > 0) == is_own:
            return 0
        elif kind <= features.HEALING:
            sketch.hurt(is_own, -change)
        else:
            sketch.change_energy(is_own, change)
        return self._gain(sketch)

    def _gain(self, sketch: Sketch) -> i64:
        before = self.sketches[self.spent]
        self.begin_with(sketch)
        return sketch.points - before.points

    def _to_attack(self, operation: i64, amount: i64) -> i64:
        if not self.state.in_combat or self.judge.card == NONE or (self.only_adds and operation != blows.ADD):
            return 0
        sketch = self.sketches[self.spent].copy()
        if sketch.attack < GONE // 2:
            return 0
        if operation == blows.ADD:
            sketch.attack += amount
        elif operation == blows.MULTIPLY:
            sketch.attack *= min(amount, blows.LARGEST_FACTOR)
        elif operation == blows.DIVIDE:
            sketch.attack //= max(1, amount)
        else:
            sketch.attack = amount if operation == blows.SET else min(amount, sketch.attack)
        return self._gain(sketch)

    def _imagine(self, kind: i64, piece: Piece, amount: i64, stat: i64 = 0) -> i64:
        """A change that works through passives is made in a copy of the position."""
        if not self.state.in_combat or kind == features.MUGIC_COUNTERS or kind == features.RELOCATION:
            return 0
        if kind >= features.GEAR_LOSS and kind != features.HIVE and not piece.gear_was_seen:
            return 0
        is_inert = not piece.gear_text.bonuses and not piece.gear_text.triggers & ~events.ACTIVATE
        if kind == features.GEAR_LOSS and is_inert and not self.state.triggers & events.PASSIVE:
            return 0
        sketch = self.sketches[self.spent].copy()
        before, world = sketch.world, sketch.world.clone()
        assert isinstance(world, Course)
        twin = world.pieces[piece.index]
        if kind == features.HIVE:
            world.hive = amount > 0
        elif kind == features.INFECTION:
            twin.is_infected = amount > 0
        elif kind == features.STAT:
            world.shift(twin, stat, amount)
        elif kind == features.GEAR_FLIP:
            twin.gear_is_up = amount > 0
        elif kind == features.GEAR_LOSS and amount > 0:
            field.discard_gear(world, twin)
        world.recast()
        passives.refresh(world)
        for seat in range(2):
            change = world.fighter(seat).energy_left() - before.fighter(seat).energy_left()
            sketch.change_energy(seat == self.seat, change)
        sketch.world = world
        self.judge.measure_again(sketch)
        return self._gain(sketch)

    def _lasting(self, kind: i64, piece: Piece, amount: i64, detail: i64) -> i64:
        """The points, to its own player, of what outlasts the turn."""
        state, appraiser = self.state, self.appraiser
        if kind == features.MUGIC_COUNTERS:
            return amount * appraiser.counter(state, state.camps[piece.seat])
        if kind == features.GEAR_LOSS:
            is_known = amount > 0 and (piece.seat == self.seat or piece.gear_was_seen)
            leaning: i64 = appraiser.leanings.price[piece.gear.id] if is_known and piece.is_equipped() else 0
            return -amount * max(0, self.style.gear + POINTS * leaning)
        if kind == features.REVIVAL:
            worth = appraiser.strength(piece, state.camps[1 - piece.seat].army)
            return POINTS * worth * self.style.revival // 100
        return 0

    def _to_bystander(self, kind: i64, piece: Piece, amount: i64, detail: i64) -> i64:
        """To its own player. What ends with the turn only gives a choice a side, unless it is fatal."""
        if kind == features.STAT and detail != stats.ENERGY:
            return self.judge.bench.signs[detail] * (1 if amount > 0 else -1)
        if kind > features.STAT and kind != features.REMOVAL:
            return 0
        change = -amount if kind == features.DAMAGE else amount
        if kind == features.REMOVAL or -change >= piece.energy_left():
            return -self.appraiser.points(self.state, piece) if piece.in_play else 0
        energy: i64 = piece.scanned[stats.ENERGY]
        return NUDGE * min(change, energy) // (4 * energy)

    def _trait(self, amount: i64, stat: i64) -> i64:
        """To its own player. A clash measures all but bans and protections."""
        sign: i64 = self.judge.bench.signs[stat]
        sign = sign if amount > 0 else -sign
        return (
            sign
            if stat < stats.GEAR_STAYS_DOWN or stat == stats.LOSES_INITIATIVE
            else sign * self.style.trait
        )

    def _to_player(self, kind: i64, seat: i64, amount: i64, card: i64) -> i64:
        """`card` is -1 if it is not known. Which cards the other player holds is not to be read."""
        state, appraiser, style = self.state, self.appraiser, self.style
        camp = state.camps[seat]
        if kind == features.MUGIC_CARDS:
            return amount * appraiser.mugic(state, card)
        if kind == features.ATTACK_CARDS:
            is_known = card >= 0 and seat == self.seat
            return amount * (
                style.attack_card + (appraiser.attack(camp, card, None) // POINTS if is_known else 0)
            )
        if kind != features.NEXT_CARD:
            return 0
        if card < 0:
            # Before the cards are seen, looking is a gain for the one who looks.
            return (
                0
                if state.asking is not None and camp.seen
                else style.foresight * (1 if seat == self.seat else -1)
            )
        if state.cards[card].card.type == "location":
            return style.foresight * appraiser.odds.initiative_edge(seat, state.cards[card]) // SURE
        return appraiser.attack(camp, card, None) - appraiser.odds.usual_uses[seat]
