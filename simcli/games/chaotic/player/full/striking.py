"""Which attack to play: the combat after all that it really does, less what it could do in a later one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model import stats
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.player.full.forecast import Forecast
from simcli.games.chaotic.player.ground import DECISIVE
from simcli.games.chaotic.player.pace import SURE
from simcli.games.chaotic.rules.full import keywords

if TYPE_CHECKING:
    from mypy_extensions import i64


class Striking:
    def __init__(self, forecast: Forecast) -> None:
        self.forecast = forecast
        self.appraiser = forecast.appraiser
        self.style = forecast.style

    def survey(self, state: Course) -> None:
        forecast, judge = self.forecast, self.forecast.judge
        forecast.begin_afresh(state, state.seat)
        sketch = judge.survey(state, state.seat)
        if judge.own.exhausts or judge.own.has(stats.RECKLESSNESS):
            sketch.hurt(True, keywords.toll(state, judge.own))
        forecast.keep(sketch)
        judge.is_striking = judge.is_in_hand = forecast.only_adds = True

    def score(self, state: Course, card: i64) -> i64:
        forecast, judge, trial, style = self.forecast, self.forecast.judge, self.forecast.trial, self.style
        camp, sketch = state.camps[state.seat], forecast.sketches[0]
        judge.card = card
        sketch.attack = damage = trial.of_card(state, state.cards[card], judge.own, judge.enemy)
        if trial.does_more:
            sketch.attack -= trial.added
            forecast.spent = 0
            judge.judge(sketch)
            points: i64 = sketch.points + trial.rest(state, forecast)
            sketch = forecast.sketches[forecast.spent]
        else:
            judge.judge(sketch)
            points = sketch.points
        is_own_last, is_enemy_last = len(camp.army) == 1, len(state.camps[1 - camp.seat].army) == 1
        if sketch.attack >= sketch.enemy:
            points += style.finishing
        elif damage == 0 and state.harmless_strikes + 2 >= 2 * state.lineup.stalemate_strikes:
            # A stalemate discards both creatures, which wins if only the enemy's is its last.
            points += DECISIVE if is_enemy_last and not is_own_last else -DECISIVE
        thrift: i64 = 0
        if not is_enemy_last:
            thrift += sketch.chance * style.thrift_if_won
        if not is_own_last:
            thrift += (SURE - sketch.chance) * style.thrift_if_lost
        return points - thrift * self.appraiser.attack(camp, card, judge.own) // (100 * SURE)
