"""Where to move and whom to fight, by the worth that the player expects to win or lose."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model.definitions import Creature
from simcli.games.chaotic.model.moves import END_TURN, destination_of, mover_of
from simcli.games.chaotic.model.position import Position
from simcli.games.chaotic.model.terms import NONE
from simcli.games.chaotic.player.appraiser import Appraiser
from simcli.games.chaotic.player.pace import STRIKE, SURE, race_chance
from simcli.games.chaotic.player.prices import DECISIVE, PAR
from simcli.games.chaotic.rules.combat import mover_has_initiative

if TYPE_CHECKING:
    from mypy_extensions import i64


class Moving:
    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.odds = appraiser.prices.odds
        self.style = appraiser.prices.style
        self.worths = appraiser.worths
        # For the present decision: one bit for each enemy's space, and the weights as they now apply.
        self.enemy_spaces = 0
        self.pull: i64 = 0
        self.caution: i64 = 0
        # The last creature weighed, and its standing where it is.
        self.mover: int = NONE
        self.staying: i64 = 0

    def survey(self, state: Position) -> None:
        style = self.style
        self.appraiser.survey(state)
        self.enemy_spaces = state.sides[1 - state.seat].held
        self.mover = NONE
        self.pull = style.advance + style.impatience * state.quiet_turns
        self.caution = style.caution if len(state.sides[state.seat].army) > 1 else style.last_caution

    def score(self, state: Position, action: int) -> int:
        """What the move adds to the creature's standing, with any combat's gain. Stopping scores 0."""
        if action == END_TURN:
            return 0
        index, space = mover_of(action), destination_of(action)
        if index != self.mover:
            self.mover = index
            self.staying = self._standing(state, state.spaces[index], self.pull)
        if not self.enemy_spaces >> space & 1:
            return self._standing(state, space, self.pull) - self.staying
        own, enemy = state.rules.creatures[index], state.rules.creatures[state.occupants[space]]
        gain = self._combat(state, own, enemy, mover_has_initiative(own, enemy, state.location))
        # The winner may be threatened where it lands, but it loses nothing by having no enemy near.
        change = self._standing(state, space, 0) - self.staying
        urge = self.style.eagerness + self.style.impatience * state.quiet_turns // 10
        urge += (
            self.appraiser.prices.hand_worth(state.seat, state.sides[state.seat].hand)
            * self.style.momentum
            // 1000
        )
        return gain + change * self.style.landing // 100 + urge

    def score_pick(self, state: Position, enemy: Creature) -> int:
        """The first to pick for a showdown expects the worst reply, and the second knows who must fight."""
        if state.seat != state.active:
            strikes_first = not mover_has_initiative(enemy, state.target, state.location)
            return self._combat(state, state.target, enemy, strikes_first)
        worst: int = DECISIVE
        for own in state.sides[state.seat].army:
            strikes_first = mover_has_initiative(own, enemy, state.location)
            worst = min(worst, self._combat(state, own, enemy, strikes_first))
        return worst

    def _standing(self, state: Position, space: int, pull: i64) -> i64:
        """Beside enemies, the worst that one of them threatens. Elsewhere, `pull` for each step to one."""
        around = state.rules.board.surroundings[space]
        enemy_spaces = self.enemy_spaces
        if around.touching & enemy_spaces:
            worst = -self.style.in_reach
            for other in around.neighbours:
                if enemy_spaces >> other & 1:
                    enemy = state.occupants[other]
                    threat = self._gain(enemy, self.mover, self.odds.chances[enemy][self.mover])
                    if threat > worst:
                        worst = threat
            return -(self.caution * (worst + self.style.in_reach) // 100)
        gap = 1
        for ring in around.farther:
            if ring & enemy_spaces:
                break
            gap += 1
        return -gap * pull // 10

    def _gain(self, own: int, enemy: int, chance: i64) -> i64:
        """The worth that a combat is expected to win, less the worth that it is expected to lose."""
        risked: i64 = self.worths[own]
        return chance * (risked + self.worths[enemy]) // SURE - risked

    def _combat(self, state: Position, own: Creature, enemy: Creature, strikes_first: bool) -> int:
        """The expected gain of a combat that starts with the present hand."""
        style, fighter = self.style, self.appraiser.fighter
        fighter.take_up(state, own)
        needs = fighter.needs(enemy.energy)
        chance = race_chance(needs, self.appraiser.enemy_needs(state, enemy, own.energy), strikes_first)
        if chance == SURE and len(state.sides[enemy.seat].army) == 1:
            # No estimate is as sure as a first strike that is already in hand.
            return DECISIVE if strikes_first and needs.strikes == STRIKE else DECISIVE // 2
        luck = chance - self.odds.evens[own.index][enemy.index]
        hope = min(SURE, max(0, chance + luck * style.opportunism // 100))
        # Who fights whom counts for something beyond the odds, as long as the result is open.
        prey, risked = min(2 * PAR, self.worths[enemy.index]), min(2 * PAR, self.worths[own.index])
        openness = min(SURE, 4 * min(hope, SURE - hope))
        gain = self._gain(own.index, enemy.index, hope)
        gain += (prey * style.hunting - risked * style.protection) * openness // (100 * SURE)
        if chance == 0 and len(state.sides[own.seat].army) == 1:
            return gain - style.last_stand
        return gain
