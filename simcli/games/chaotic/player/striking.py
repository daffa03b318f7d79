"""Which attack to play: the chance to win this combat, less what the attack could do in a later one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.player.appraiser import Appraiser
from simcli.games.chaotic.player.ground import DECISIVE, PAR
from simcli.games.chaotic.player.pace import STRIKE, SURE, race_chance

if TYPE_CHECKING:
    from mypy_extensions import i64

# A strike scores this for each thousandth of a chance to win the combat.
POINT: Final = 100


class Striking:
    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.fighter = appraiser.fighter
        self.style = appraiser.style
        # For the present decision.
        self.enemy_needs = self.fighter.pace.unseen(0)
        self.thrift_if_won: i64 = 0
        self.thrift_if_lost: i64 = 0

    def survey(self, state: Position) -> None:
        """Keeping a good attack counts for less at high stakes, and where it would soon be drawn again."""
        style, appraiser = self.style, self.appraiser
        striker, target = state.striker, state.target
        side = state.sides[state.seat]
        appraiser.survey(state)
        self.fighter.take_up(state, striker)
        self.enemy_needs = enemy = appraiser.enemy_needs(state, target, state.striker_energy)
        own = self.fighter.needs(state.target_energy)
        to_spare = (
            style.long_combat + STRIKE - (own.strikes if own.strikes < enemy.strikes else enemy.strikes)
        )
        stake: i64 = appraiser.worths[striker.index] + appraiser.worths[target.index]
        percent = 200 * PAR * max(to_spare, 0) // (stake * style.long_combat)
        nearness = style.reshuffle_reach - 10 * len(side.deck)
        if nearness > 0:
            percent -= percent * nearness * style.recycling // (100 * style.reshuffle_reach)
        own_last, enemy_last = len(side.army) == 1, len(state.sides[target.seat].army) == 1
        if_won = style.last_thrift if own_last else style.thrift_if_won
        if_lost = style.closing_thrift if enemy_last else style.thrift_if_lost
        self.thrift_if_won = self.thrift_if_lost = 0
        if not enemy_last:
            self.thrift_if_won = if_won * percent // 100
        if not own_last:
            self.thrift_if_lost = if_lost * percent // 100

    def best(self, state: Position) -> i64:
        """The first of equals, or NONE if the hand offers no choice."""
        hand = state.sides[state.seat].hand
        first: i64 = hand[0]
        best: i64 = NONE
        best_score: i64 = 0
        attack: i64
        for attack in hand:
            if attack != first and attack != best:
                if best == NONE:
                    self.survey(state)
                    best, best_score = first, self.score(state, first)
                score = self.score(state, attack)
                if score > best_score:
                    best, best_score = attack, score
        return best

    def score(self, state: Position, attack: i64) -> i64:
        damage: i64 = state.striker.damage[attack]
        spent = self.appraiser.attack_worth(state, attack)
        left = state.target_energy - damage
        level: i64 = self.fighter.pace.levels[attack]
        if left <= 0:
            if len(state.sides[1 - state.seat].army) == 1:
                return DECISIVE - spent
            return POINT * SURE + self._ending_now() - self.thrift_if_won * spent - level
        if damage == 0 and state.harmless_strikes + 2 >= 2 * state.rules.stalemate_strikes:
            return _stalling(state) - spent
        chance: i64 = race_chance(self.fighter.needs_after(level, left), self.enemy_needs, False)
        thrift = (chance * self.thrift_if_won + (SURE - chance) * self.thrift_if_lost) // SURE
        return POINT * chance - thrift * spent + level

    def _ending_now(self) -> i64:
        """A longer combat uses up more of both decks, which pays where ours is poor and the enemy's rich."""
        style = self.style
        kept = (
            style.hoarding * self.fighter.count.richness - style.burning * self.appraiser.enemy_count.richness
        )
        return POINT * style.finishing + kept


def _stalling(state: Position) -> int:
    """A stalemate discards both creatures (rule 14), which wins if only the enemy's is its last."""
    ends_it = state.harmless_strikes + 1 >= 2 * state.rules.stalemate_strikes
    wins = len(state.sides[1 - state.seat].army) == 1 and len(state.sides[state.seat].army) > 1
    return DECISIVE if ends_it and wins else -DECISIVE
