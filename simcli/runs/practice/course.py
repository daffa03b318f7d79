"""A course of practice: rounds of drills, which are played as any other jobs are."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from simcli.runs.dials import PRICE, Dial
from simcli.runs.drills import LAP, LEARNERS
from simcli.runs.jobs import Job
from simcli.runs.planning import stream_key
from simcli.runs.practice.pupil import Pupil
from simcli.runs.runner import Runner

ROUNDS = 40
# Making a matchup ready costs some dozens of games. So a pair with few laps meets in only some rounds.
LEAST_LAPS = 6
LABEL = "Practising"


@dataclass(frozen=True)
class Meeting:
    """A matchup, and by seat the pupil's name and its practice games there: 0 if the job's player plays."""

    job: Job
    pupils: tuple[str, str]
    games: tuple[int, int]

    @property
    def laps(self) -> list[int]:
        return [-(-games // LAP) for games in self.games]

    def laps_by_round(self, place: int) -> dict[int, list[int]]:
        """Spread evenly over the rounds, and staggered by the meeting's place in the course."""
        sittings = min(ROUNDS, -(-max(self.laps) // LEAST_LAPS))
        stagger = place * 17 % ROUNDS
        return {
            (sitting * ROUNDS + stagger) // sittings: [
                (sitting + 1) * laps // sittings - sitting * laps // sittings for laps in self.laps
            ]
            for sitting in range(sittings)
        }


def course_games(meetings: Sequence[Meeting]) -> int:
    return LAP * sum(max(meeting.laps) for meeting in meetings)


def run_course(
    runner: Runner, meetings: Sequence[Meeting], dials: Mapping[str, tuple[Dial, ...]]
) -> dict[str, Pupil]:
    """`dials` are by pupil. The deals are keyed apart from those of the meetings' own jobs."""
    laps: Counter[str] = Counter()
    for meeting in meetings:
        for name, own in zip(meeting.pupils, meeting.laps, strict=True):
            laps[name] += own
    pupils = {name: Pupil(own, laps[name] * LEARNERS) for name, own in dials.items()}
    timetable = [(meeting, meeting.laps_by_round(place)) for place, meeting in enumerate(meetings)]
    for number in range(ROUNDS):
        due = [(meeting, plan[number]) for meeting, plan in timetable if number in plan]
        jobs = [_drill_job(meeting, own, pupils, number) for meeting, own in due]
        for (meeting, by_seat), job, tally in zip(due, jobs, runner.play(jobs, LABEL, False), strict=True):
            for seat, name in enumerate(meeting.pupils):
                if by_seat[seat]:
                    absent = _absent(dials[name], job)
                    pupils[name].watch(job.key, seat, by_seat[seat] * LEARNERS, tally.winners, absent)
        for pupil in pupils.values():
            pupil.end_round()
    return pupils


def _absent(dials: Sequence[Dial], job: Job) -> set[int]:
    cards = {card.name for card in job.setup.cards}
    return {index for index, dial in enumerate(dials) if dial.kind == PRICE and dial.name not in cards}


def _drill_job(meeting: Meeting, laps: list[int], pupils: Mapping[str, Pupil], number: int) -> Job:
    job = meeting.job
    first, second = (
        replace(player, drill=pupils[name].drill(own * LEARNERS)) if games else player
        for player, name, games, own in zip(job.players, meeting.pupils, meeting.games, laps, strict=True)
    )
    return replace(
        job,
        key=stream_key(job.key, "practice", str(number)),
        players=(first, second),
        games=max(laps) * LAP,
        detail=False,
        keep_winners=True,
    )
