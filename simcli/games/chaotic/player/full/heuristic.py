"""Chaotic's own player, at the levels with text."""

from __future__ import annotations

from simcli.games.chaotic.model import terms
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import PASS
from simcli.games.chaotic.player.full.answering import Answering
from simcli.games.chaotic.player.full.appraiser import Appraiser
from simcli.games.chaotic.player.full.forecast import Forecast
from simcli.games.chaotic.player.full.moving import Moving
from simcli.games.chaotic.player.full.odds import Odds
from simcli.games.chaotic.player.full.repertoire import shortlist
from simcli.games.chaotic.player.full.setting_up import SettingUp
from simcli.games.chaotic.player.full.striking import Striking
from simcli.games.chaotic.player.ground import DECISIVE
from simcli.games.chaotic.rules.full import turns
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.state import State
from simcli.kernel.weights import Habits


class FullHeuristic(Player):
    def __init__(self, odds: Odds, habits: Habits, ids: dict[str, int]) -> None:
        appraiser = Appraiser(odds, habits, ids)
        self.forecast = Forecast(appraiser)
        self.striking = Striking(self.forecast)
        self.answering = Answering(self.forecast)
        self.moving = Moving(appraiser, habits.weights)
        self.setting_up = SettingUp(appraiser)
        self.shortlist: list[int] = []

    def survey(self, state: State) -> None:
        assert isinstance(state, Course)
        phase = state.phase
        if phase == terms.STRIKING:
            self.striking.survey(state)
        elif phase == terms.RESPONDING:
            self.answering.survey(state, self.answering.purposes(state))
        elif phase == terms.CHOOSING:
            self.shortlist = self._shortlist(state)
            self.forecast.survey(state, state.seat)
        elif state.turn:
            self.moving.survey(state)

    def score(self, state: State, action: int) -> int:
        assert isinstance(state, Course)
        phase = state.phase
        if phase == terms.STRIKING:
            return self.striking.score(state, action)
        if phase == terms.MOVING:
            return self.moving.score(state, action)
        if phase == terms.RESPONDING:
            return self.answering.score(action)
        if phase == terms.CHOOSING:
            assert state.current is not None and state.asking is not None
            if self.shortlist and action not in self.shortlist:
                return -DECISIVE * DECISIVE
            return self.forecast.option(state, state.current, state.asking, action)
        if phase == terms.PLACING:
            return self.setting_up.urgencies[action]
        if phase == terms.EQUIPPING:
            return self.setting_up.score_gear(state, action)
        if phase == terms.INTERCEPTING:
            return self.moving.score_interception(state, action)
        if phase == terms.PICKING:
            return self.moving.score_pick(state, state.pieces[action])
        # A Mirage goes where its player's own creatures are most likely to fight.
        return 1 if action == state.board.homes_by_exposure[state.seat][0] else 0

    def _shortlist(self, state: Course) -> list[int]:
        assert state.current is not None and state.asking is not None
        return shortlist(state, state.current, state.asking, self.forecast.judge.bench.signs)

    def make_move(self, state: State, rng: Rng) -> bool:
        """Most decisions are chances to respond, and most of those need no list of plays."""
        assert isinstance(state, Course)
        if state.phase == terms.CHOOSING and len(targets := self._shortlist(state)) == 1:
            is_choice = len(state.answers) > 1
            turns.apply(state, targets[0])
            return is_choice
        if state.phase != terms.RESPONDING:
            return super().make_move(state, rng)
        play = PASS
        if purposes := self.answering.purposes(state):
            self.answering.survey(state, purposes)
            play = self.answering.best()
        turns.apply(state, play)
        return True
