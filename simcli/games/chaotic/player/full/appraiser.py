"""What creatures, counters and cards are worth in a position, to a player with certain habits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Camp, Piece
from simcli.games.chaotic.player.full.odds import Odds
from simcli.games.chaotic.player.full.style import Style
from simcli.games.chaotic.player.full.tempo import Race
from simcli.games.chaotic.player.ground import PAR, odds_worth
from simcli.kernel.engine.leanings import Leanings
from simcli.kernel.weights import Habits

if TYPE_CHECKING:
    from mypy_extensions import i64

# Points in a unit of worth.
POINTS: Final = 10


class Appraiser:
    def __init__(self, odds: Odds, habits: Habits, ids: dict[str, int]) -> None:
        self.odds = odds
        self.style = style = Style(habits.weights)
        self.leanings = Leanings(habits, ids, PAR)
        self.race = Race(style.doubt, style.holding, style.enemy_holding)
        # By creature index: its worth as a fighter against the enemies in `alive`, and with its counters.
        self.alive: i64 = 0
        self.strengths = [0] * len(odds.evens)
        self.worths = [0] * len(odds.evens)
        # By seat and an attack's place: its mean use to those in `alive`.
        self.mean_uses = [[0] * len(attacks) for attacks in odds.bench.attacks]

    def survey(self, state: Course) -> None:
        alive: i64 = 0
        for camp in state.camps:
            for piece in camp.army:
                alive |= 1 << piece.index
        if alive != self.alive:
            self.alive = alive
            for camp in state.camps:
                for piece in camp.army:
                    self.strengths[piece.index] = self.strength(piece, state.camps[1 - camp.seat].army)
                means = self.mean_uses[camp.seat]
                for slot in range(len(means)):
                    total: i64 = 0
                    for piece in camp.army:
                        total += self.odds.uses[piece.index][slot]
                    means[slot] = total // max(1, len(camp.army))

    def strength(self, piece: Piece, enemies: list[Piece]) -> i64:
        evens = self.odds.evens[piece.index]
        total: i64 = 0
        for enemy in enemies:
            total += evens[enemy.index]
        worth = odds_worth(total // max(1, len(enemies)), self.style.softening)
        return max(1, worth + self.leanings.price[piece.card.id])

    def value_all(self, state: Course) -> None:
        """Brings `worths` up to date."""
        self.survey(state)
        for camp in state.camps:
            counter = self.counter(state, camp)
            for piece in camp.army:
                self.worths[piece.index] = self._with_counters(piece, counter) // POINTS

    def points(self, state: Course, piece: Piece) -> i64:
        """After `survey`: what its player loses with it."""
        camp = state.camps[piece.seat]
        points = self._with_counters(piece, self.counter(state, camp) if piece.counters else 0)
        return points + self.style.last_creature if len(camp.army) == 1 else points

    def _with_counters(self, piece: Piece, counter: i64) -> i64:
        strength: i64 = self.strengths[piece.index]
        return POINTS * strength + piece.counters * counter * self.style.casters // 100

    def counter(self, state: Course, camp: Camp) -> i64:
        """The points of a counter: fewer, the more there are to spend in the combats that are left."""
        if not state.lineup.has_priority:
            return 0
        ahead = _combats_ahead(state)
        return self.style.counter * ahead // (ahead + 1 + camp.mugic_counters() * self.style.spending)

    def mugic(self, state: Course, card: i64) -> i64:
        """The points of one in hand. `card` is -1 for an unknown one."""
        points = self.style.mugic + (0 if card < 0 else POINTS * self.leanings.price[card])
        ahead = _combats_ahead(state)
        return points * ahead // (ahead + 100)

    def patience(self, camp: Camp, card: i64) -> i64:
        """The points for holding a card until one of its partners is in play."""
        patience: i64 = self.leanings.patience[card]
        if patience:
            for piece in camp.army:
                if piece.card.id in self.leanings.partners[card]:
                    return 0
        return POINTS * patience

    def attack(self, camp: Camp, card: i64, striker: Piece | None) -> i64:
        """After `survey`: what the creatures left would make of it, and more if the striker makes less."""
        odds = self.odds
        slot: i64 = odds.bench.slots[camp.seat][card]
        points: i64 = self.mean_uses[camp.seat][slot]
        if striker is not None:
            points += (points - odds.uses[striker.index][slot]) * self.style.sharing // 100
            patience: i64 = self.leanings.patience[card]
            if patience and striker.card.id not in self.leanings.partners[card]:
                points += patience
        return points + self.leanings.price[card]


def _combats_ahead(state: Course) -> i64:
    """In hundredths, after the present or the next one."""
    north: i64 = len(state.camps[0].army)
    south: i64 = len(state.camps[1].army)
    fewer, more = (north, south) if north < south else (south, north)
    return max(0, 100 * (fewer - 1) + 50 * (more - 1))
