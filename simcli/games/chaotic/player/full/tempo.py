"""What one creature's attacks do to one enemy, and the race between two such."""

from __future__ import annotations

from math import gcd, isqrt
from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.chaotic.player.pace import NEVER, STRIKE, SURE, Estimate, race_chance, root_of

if TYPE_CHECKING:
    from mypy_extensions import i64

# As the best attack in a hand: the hand is not known.
UNSEEN: Final = -1
# Damage is counted up to this, so that no product overflows.
HARDEST: Final = 1_000_000


@mypyc_attr(acyclic=True)
class Tempo:
    """`dealt` and `copies` are by an attack's place among its deck's different cards.

    `recoil` is what all the deck's attacks together cost the striker in energy; with a minus, they heal it.
    """

    def __init__(self, dealt: list[int], copies: list[int], recoil: i64, opening: i64) -> None:
        self.dealt = dealt
        self.copies = copies
        # What its first attack of a combat deals besides.
        self.opening = opening
        size: i64 = 0
        total: i64 = 0
        squares: i64 = 0
        top: i64 = 0
        grain: i64 = 0
        for slot in range(len(dealt)):
            damage: i64 = dealt[slot]
            count: i64 = copies[slot]
            size += count
            total += count * damage
            squares += count * damage * damage
            top = damage if damage > top else top
            if grain == 0 or damage % grain:
                grain = gcd(grain, damage)
        self.size = size
        self.top = top
        # Every damage is a multiple of this, so an energy between two multiples is as good as the higher.
        self.grain: i64 = grain or 1
        # In hundredths, for one attack.
        self.mean: i64 = 100 * total // size
        self.deviation: i64 = isqrt(max(0, 10_000 * squares // size - self.mean * self.mean))
        self.recoil: i64 = 100 * recoil // size

    def lethal(self, energy: i64, cards: i64) -> i64:
        """The chance that one of so many unseen attacks deals this much."""
        if energy > self.top:
            return 0
        weaker: i64 = 0
        for slot in range(len(self.dealt)):
            damage: i64 = self.dealt[slot]
            if damage < energy:
                weaker += self.copies[slot]
        missing: i64 = SURE
        while cards > 0:
            missing = missing * weaker // self.size
            cards -= 1
        return SURE - missing


NO_ATTACKS: Final = Tempo([0], [1], 0, 0)


class Racer:
    """One side of a race. Its user fills it in, and `best` and `second` are what its hand would deal."""

    def __init__(self) -> None:
        self.tempo = NO_ATTACKS
        self.energy: i64 = 0
        self.is_fresh = False
        self.best: i64 = UNSEEN
        self.second: i64 = 0
        # What `Race` finds: its strikes, and its chance to need only one.
        self.needs = Estimate(0, 0)
        self.at_once: i64 = 0

    def enter(self, tempo: Tempo, energy: i64, is_fresh: bool) -> None:
        self.tempo = tempo
        self.energy = energy
        self.is_fresh = is_fresh
        self.best = UNSEEN

    def hold(self, hand: list[int], slots: list[int], played: i64) -> None:
        """`slots` is by card id. One copy of `played` has left the hand."""
        best: i64 = 0
        second: i64 = 0
        dealt = self.tempo.dealt
        card: i64
        for card in hand:
            if card == played:
                played = -1
                continue
            damage: i64 = dealt[slots[card]]
            if damage > best:
                best, second = damage, best
            elif damage > second:
                second = damage
        self.best = best
        self.second = second


class Race:
    """The three weights are those of `Style`."""

    def __init__(self, doubt: i64, holding: i64, enemy_holding: i64) -> None:
        self.doubt = doubt
        self.holding = holding
        self.enemy_holding = enemy_holding
        self.own = Racer()
        self.enemy = Racer()

    def chance(self, strikes_first: bool) -> i64:
        """That `own` lands the last strike."""
        own, enemy = self.own, self.enemy
        if own.energy <= 0 or enemy.energy <= 0:
            return SURE if own.energy > 0 else 0 if enemy.energy > 0 else SURE // 2
        self._estimate(own, enemy)
        self._estimate(enemy, own)
        leader, other = (own, enemy) if strikes_first else (enemy, own)
        if other.at_once == SURE:
            chance = leader.at_once
        elif leader.needs.strikes == NEVER and other.needs.strikes == NEVER:
            chance = SURE // 2
        else:
            chance = race_chance(leader.needs, other.needs, True)
            most = SURE - (SURE - leader.at_once) * other.at_once // SURE
            chance = leader.at_once if chance < leader.at_once else most if chance > most else chance
        return chance if strikes_first else SURE - chance

    def _estimate(self, striker: Racer, victim: Racer) -> None:
        tempo, needs, best = striker.tempo, striker.needs, striker.best
        energy = victim.energy - tempo.opening if striker.is_fresh else victim.energy
        # An unseen hand has a new card, and kept ones that were not thought good enough to play.
        at_once: i64 = SURE
        if best == UNSEEN or best < energy:
            at_once = tempo.lethal(energy, 2 if best == UNSEEN else 1)
        striker.at_once = at_once
        rate = tempo.mean + victim.tempo.recoil
        if at_once == SURE or (best != UNSEEN and best + striker.second >= energy):
            needs.strikes = 2 * STRIKE - at_once * STRIKE // SURE
            needs.doubt = 2 * STRIKE * at_once * (SURE - at_once) // (SURE * SURE)
            return
        if rate <= 0:
            needs.strikes, needs.doubt = NEVER, 0
            return
        # A held attack stands in for one of the poorest that will be drawn.
        poor = max(tempo.mean - tempo.deviation, 0)
        if best == UNSEEN:
            kept = (tempo.mean - poor) * 2 * self.enemy_holding // 100
        else:
            kept = (max(0, 100 * best - poor) + max(0, 100 * striker.second - poor)) * self.holding // 100
        grain = tempo.grain
        left = 100 * grain * ((energy + grain - 1) // grain) - 50 * grain - kept
        # The last strike overshoots by about half of one, and by more if the attacks vary.
        spread = min(3 * STRIKE, STRIKE * tempo.deviation // rate)
        strikes = STRIKE * left // rate + (STRIKE + spread * spread // STRIKE) // 2
        fewest = 2 * STRIKE - at_once * STRIKE // SURE
        needs.strikes = min(max(strikes, fewest), NEVER - 1)
        needs.doubt = spread * root_of(needs.strikes) * self.doubt // 10_000
