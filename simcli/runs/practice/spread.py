"""How far a deck's figures would move if it practised again: its learners play the same deals, and differ."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction

from simcli.inputs.scenario.practice import SPREAD_UNIT, Practice
from simcli.kernel.engine.play import FAIR
from simcli.kernel.outcomes import DRAW
from simcli.runs.dials import habits_at
from simcli.runs.drills import LEARNERS
from simcli.runs.jobs import Job
from simcli.runs.planning import stream_key
from simcli.runs.practice.course import LABEL, Meeting, course_games
from simcli.runs.practice.pupil import Pupil
from simcli.runs.runner import Runner

# The trial has one game for so many of the course.
GAMES_FOR_ONE = 10
LEAST_DEALS = 40
OPPONENTS = 4
# A short trial may find no difference by chance, so only this much of the games' luck is taken out.
LUCK_TAKEN_OUT = Fraction(3, 4)
# The learners' differences miss the luck of the nudges' sizes, which they share.
CAUTION = Fraction(3, 2)


def plan_trial(meetings: Sequence[Meeting]) -> list[Meeting]:
    """Each pupil meets a few opponents. A job's games are for each learner."""
    chosen, met = [], dict.fromkeys((name for meeting in meetings for name in meeting.pupils), 0)
    for meeting in meetings:
        if any(met[name] < OPPONENTS for name in _practising(meeting)):
            chosen.append(meeting)
            for name in meeting.pupils:
                met[name] += 1
    deals = max(LEAST_DEALS, course_games(meetings) // (GAMES_FOR_ONE * LEARNERS * len(chosen) * 2) * 2)
    return [
        replace(meeting, job=replace(job, key=key, games=deals, first=FAIR, keep_winners=True))
        for meeting in chosen
        for job, key in [(meeting.job, stream_key(meeting.job.key, "practice", "trial"))]
    ]


def trial_games(trial: Sequence[Meeting]) -> int:
    return LEARNERS * sum(meeting.job.games for meeting in trial)


def measure_spreads(
    runner: Runner, trial: Sequence[Meeting], pupils: Mapping[str, Pupil]
) -> dict[str, tuple[int, int]]:
    """By pupil, `Practice.spread` and `Practice.start_spread`. None is put below that of the whole field."""
    learners = {
        name: [Practice(habits_at(pupil.dials, notches)) for notches in pupil.each_learner()]
        for name, pupil in pupils.items()
    }
    jobs = [_job(meeting, learners, learner) for meeting in trial for learner in range(LEARNERS)]
    tallies = iter(runner.play(jobs, LABEL, remember=False))
    found = []
    for meeting in trial:
        winners = [next(tallies).winners for _ in range(LEARNERS)]
        by_seat = [[1 if winner >= DRAW else 2 * winner for winner in own] for own in winners]
        # With fair starts the seats start in turn.
        by_start = [
            [2 - points if deal & 1 else points for deal, points in enumerate(own)] for own in by_seat
        ]
        found.append((_practising(meeting), luck_of_practice(by_seat), luck_of_practice(by_start)))

    # The fewer the decks, the rougher the variance. This does for it what Student's t would.
    caution = CAUTION * (1 + Fraction(1, max(1, len(pupils) - 1)))

    def spreads(pupil: str | None) -> tuple[int, int]:
        own = [(len(names), lucks) for names, *lucks in found if pupil is None or pupil in names]
        deck, start = (
            sum(lucks[part][0] for _, lucks in own)
            / (sum(count * lucks[part][1] for count, lucks in own) or 1)
            for part in (0, 1)
        )
        return int(caution * SPREAD_UNIT * deck), int(caution * SPREAD_UNIT * start)

    field = spreads(None)
    return {
        name: (max(0, own[0], field[0]), max(0, own[1], field[1]))
        for name in pupils
        for own in [spreads(name)]
    }


def _practising(meeting: Meeting) -> list[str]:
    return [name for name, games in zip(meeting.pupils, meeting.games, strict=True) if games]


def _job(meeting: Meeting, learners: Mapping[str, Sequence[Practice]], learner: int) -> Job:
    first, second = (
        replace(player, practice=learners[name][learner]) if name in learners else player
        for player, name in zip(meeting.job.players, meeting.pupils, strict=True)
    )
    return replace(meeting.job, players=(first, second))


def luck_of_practice(points: Sequence[Sequence[int]]) -> tuple[Fraction, Fraction]:
    """The variance of the learners' mean win rate beyond the luck of the games, from half-points by deal.

    With it comes the share of an even matchup's variance that one so lopsided can have.
    """
    deals, total = len(points[0]), sum(map(sum, points))
    centre = Fraction(total * total, deals * LEARNERS)
    of_learners = Fraction(sum(sum(own) ** 2 for own in points), deals) - centre
    of_deals = Fraction(sum(sum(deal) ** 2 for deal in zip(*points, strict=True)), LEARNERS) - centre
    of_luck = sum(each * each for own in points for each in own) - centre - of_learners - of_deals
    excess = (of_learners - LUCK_TAKEN_OUT * of_luck / (deals - 1)) / (LEARNERS - 1)
    rate = Fraction(total, 2 * deals * LEARNERS)
    return excess / (4 * deals * LEARNERS), (4 * rate * (1 - rate)) ** 2
