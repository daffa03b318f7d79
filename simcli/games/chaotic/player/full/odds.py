"""Who is likely to beat whom, and with which battlegear, from the deck lists. No weight has a part."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model import stats
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.powers import Definition
from simcli.games.chaotic.player.full.bench import Bench
from simcli.games.chaotic.player.full.bouts import Bout, Bouts
from simcli.games.chaotic.player.full.tempo import Race
from simcli.games.chaotic.player.pace import SURE
from simcli.games.chaotic.rules.full import initiative

if TYPE_CHECKING:
    from mypy_extensions import i64

# The findings that are remembered, and the enemies against which each creature tries each battlegear.
SHELF: Final = 32_749
BRIEF_SHELF: Final = 1021
TRIALS: Final = 6
BRIEF_TRIALS: Final = 1


class Odds:
    """Lists are by creature index. It `is_brief` for a pair of a pool's decks, which plays few games."""

    def __init__(self, blank: Course, is_brief: bool) -> None:
        self.bench = bench = Bench(blank, BRIEF_SHELF if is_brief else SHELF)
        self.bouts = Bouts(bench)
        self.trials: int = BRIEF_TRIALS if is_brief else TRIALS
        self.race = Race(100, 100, 100)
        pieces = bench.rest.pieces
        # Each enemy's chance as the mover against it, and its own whichever of them moves.
        self.dangers = [[0] * len(pieces) for _piece in pieces]
        # What each attack deals for it, in thousandths of an enemy's energy, by the attack's place.
        self.uses = [[0] * len(bench.attacks[piece.seat]) for piece in pieces]
        for piece in pieces:
            enemies = bench.rest.camps[1 - piece.seat].army
            uses = self.uses[piece.index]
            for enemy in enemies:
                bout = self.bouts.usual(piece.index, enemy.index, NO_TEXT, NO_TEXT)
                self.dangers[enemy.index][piece.index] = self._chance(bout)
                energy = enemy.scanned[stats.ENERGY]
                for slot, dealt in enumerate(bout.clash.mover.dealt):
                    uses[slot] += SURE * min(dealt, energy) // (energy * len(enemies))
        # By seat: the mean of those.
        self.usual_uses = [
            sum(
                [
                    uses * copies
                    for piece in camp.army
                    for uses, copies in zip(self.uses[piece.index], bench.copies[camp.seat], strict=True)
                ]
            )
            // (len(camp.army) * len(bench.lineup.attacks[camp.seat]))
            for camp in bench.rest.camps
        ]
        everyone = range(len(pieces))
        self.evens = [
            [(self.dangers[foe][own] + SURE - self.dangers[own][foe]) // 2 for foe in everyone]
            for own in everyone
        ]
        # Each one's chance against any enemy, and what battlegear adds to that, by card id.
        self.chances = [
            sum([self.evens[piece.index][enemy.index] for enemy in bench.rest.camps[1 - piece.seat].army])
            // len(bench.rest.camps[1 - piece.seat].army)
            for piece in pieces
        ]
        self.gains: list[dict[int, int]] = [{} for _piece in pieces]

    def _chance(self, bout: Bout) -> i64:
        bout.line_up(self.race, True)
        return bout.chance(self.race, True)

    def gear_gain(self, creature: int, gear: Definition) -> i64:
        """Tried against the enemies with which it is most evenly matched, where a difference shows best."""
        gains = self.gains[creature]
        if gear.id not in gains:
            enemies = self.bench.rest.camps[1 - self.bench.rest.pieces[creature].seat].army
            nearest = sorted(
                [(abs(2 * self.dangers[one.index][creature] - SURE), one.index) for one in enemies]
            )
            total = 0
            for _gap, enemy in nearest[: self.trials]:
                total += self._chance(self.bouts.usual(creature, enemy, gear, NO_TEXT))
                total -= self.dangers[enemy][creature]
            gains[gear.id] = total // min(self.trials, len(nearest))
        return gains[gear.id]

    def initiative_edge(self, seat: i64, location: Definition) -> i64:
        """From -SURE to SURE: how much more often than its enemy the seat strikes first there."""
        camps = self.bench.rest.camps
        edge: i64 = 0
        for own in camps[seat].army:
            for enemy in camps[1 - seat].army:
                edge += SURE if initiative.mover_leads(own, enemy, location) else 0
                edge -= SURE if initiative.mover_leads(enemy, own, location) else 0
        return edge // (len(camps[0].army) * len(camps[1].army))
