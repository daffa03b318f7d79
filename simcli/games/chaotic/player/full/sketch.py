"""A combat as a player imagines it after some effects, and what that is worth."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model import stats
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.player.full.appraiser import Appraiser
from simcli.games.chaotic.player.full.bench import Clash, Shift
from simcli.games.chaotic.player.full.tempo import Tempo
from simcli.games.chaotic.player.pace import SURE
from simcli.games.chaotic.rules.full import initiative

if TYPE_CHECKING:
    from mypy_extensions import i64

# The energy of a creature that is gone, whatever may heal it later.
GONE: Final = -(1 << 30)
# Where the chance is the same, a whole creature's energy is worth so many points, to give choices a side.
NUDGE: Final = 16


class Sketch:
    """`world` is the position, or a copy in which something that passives notice has changed."""

    def __init__(self, world: Course, clash: Clash) -> None:
        self.world = world
        self.clash = clash
        self.shifts: Shift | None = None
        # The energy left to the player's own fighter and to its enemy, and the damage that could be healed.
        self.own: i64 = 0
        self.enemy: i64 = 0
        self.own_damage: i64 = 0
        self.enemy_damage: i64 = 0
        # What the attack that is under way will deal.
        self.attack: i64 = 0
        # `Judge.judge` finds these.
        self.chance: i64 = 0
        self.points: i64 = 0

    def copy(self) -> Sketch:
        twin = Sketch(self.world, self.clash)
        twin.shifts = self.shifts
        twin.own = self.own
        twin.enemy = self.enemy
        twin.own_damage = self.own_damage
        twin.enemy_damage = self.enemy_damage
        twin.attack = self.attack
        return twin

    def change_energy(self, is_own: bool, amount: i64) -> None:
        if is_own:
            self.own += amount
        else:
            self.enemy += amount

    def hurt(self, is_own: bool, amount: i64) -> None:
        """With a minus, it heals."""
        if is_own:
            amount = max(amount, -self.own_damage)
            self.own_damage += amount
        else:
            amount = max(amount, -self.enemy_damage)
            self.enemy_damage += amount
        self.change_energy(is_own, -amount)


class Judge:
    """Values sketches of one combat for one seat."""

    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.bench = appraiser.odds.bench
        self.race = appraiser.race
        self.state: Course = self.bench.rest
        self.own = self.enemy = self.state.pieces[0]
        self.own_points: i64 = 0
        self.enemy_points: i64 = 0
        # The attack that is under way or being weighed, or NONE, and whether it is the seat's own.
        self.card: i64 = NONE
        self.is_striking = False
        self.is_in_hand = False

    def survey(self, state: Course, seat: i64) -> Sketch:
        """The combat as it stands, with no attack."""
        self.state = state
        self.own = own = state.fighter(seat)
        self.enemy = enemy = state.fighter(1 - seat)
        self.own_points = self.appraiser.points(state, own)
        self.enemy_points = self.appraiser.points(state, enemy)
        self.card, self.is_in_hand = NONE, False
        sketch = Sketch(state, self.bench.clash(state, None))
        sketch.own, sketch.enemy = _energy(own), _energy(enemy)
        sketch.own_damage, sketch.enemy_damage = own.damage, enemy.damage
        return sketch

    def tempo(self, clash: Clash, piece: Piece) -> Tempo:
        return clash.mover if piece is self.state.mover else clash.defender

    def measure_again(self, sketch: Sketch) -> None:
        """After a change to its world or its shifts, which the attack under way may notice too."""
        before, sketch.clash = sketch.clash, self.bench.clash(sketch.world, sketch.shifts)
        if self.card != NONE and sketch.attack > GONE // 2 and not self.is_in_hand:
            striker = self.own if self.is_striking else self.enemy
            slot = self.bench.slots[striker.seat][self.card]
            sketch.attack += (
                self.tempo(sketch.clash, striker).dealt[slot] - self.tempo(before, striker).dealt[slot]
            )

    def judge(self, sketch: Sketch) -> None:
        state, own, enemy = self.state, sketch.own, sketch.enemy
        if self.card != NONE and sketch.attack > 0:
            # An attack lands after its striker has fallen, unless that ended the game.
            if self.is_striking:
                if own > 0 or len(state.camps[self.own.seat].army) > 1:
                    enemy -= sketch.attack
            elif enemy > 0 or len(state.camps[self.enemy.seat].army) > 1:
                own -= sketch.attack
        points: i64 = 0
        if own <= 0 or enemy <= 0:
            sketch.chance = 0
            if own > 0:
                sketch.chance, points = SURE, self.own_points
            if enemy <= 0:
                points += self.enemy_points
        else:
            sketch.chance = self._chance(sketch, own, enemy)
            points = sketch.chance * (self.own_points + self.enemy_points) // SURE
        whole: i64 = self.own.scanned[stats.ENERGY] + self.enemy.scanned[stats.ENERGY]
        lead = min(whole, max(-whole, own)) - min(whole, max(0, enemy))
        sketch.points = points + 2 * NUDGE * lead // whole

    def _chance(self, sketch: Sketch, own: i64, enemy: i64) -> i64:
        state, race, seat = self.state, self.race, self.own.seat
        is_fresh = self.own.attacks == 0 and not self.is_in_hand
        race.own.enter(self.tempo(sketch.clash, self.own), own, is_fresh)
        race.enemy.enter(self.tempo(sketch.clash, self.enemy), enemy, self.enemy.attacks == 0)
        race.own.hold(state.camps[seat].hand, self.bench.slots[seat], self.card if self.is_in_hand else NONE)
        if self.card != NONE:
            return race.chance(not self.is_striking)
        if state.leader != NONE:
            return race.chance(state.striker == seat)
        return race.chance(_mover_leads(sketch) == (self.own is state.mover))


def _energy(fighter: Piece) -> i64:
    if fighter.is_engaged:
        return fighter.energy_left()
    return GONE


def _mover_leads(sketch: Sketch) -> bool:
    world, shifts = sketch.world, sketch.shifts
    mover, defender = world.mover, world.defender
    while shifts is not None:
        if shifts.stat == world.location.initiative or stats.FLAGS <= shifts.stat < stats.FIXED_STATS:
            mover, defender = mover.clone(), defender.clone()
            world.shift(mover if mover.seat == shifts.seat else defender, shifts.stat, shifts.amount)
        shifts = shifts.earlier
    return initiative.mover_leads(mover, defender, world.location)
