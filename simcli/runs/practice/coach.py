"""Has a scenario's practised decks practise against its field, when the first game needs them."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import combinations

from simcli.inputs.errors import Fault, InputError
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.practice import Practice, is_practised, practice_games
from simcli.kernel.engine.play import BY_RULES
from simcli.kernel.players import STYLES
from simcli.kernel.setup import Setup
from simcli.kernel.spec import GameSpec
from simcli.kernel.weights import Habits, WeightTable
from simcli.runs.dials import Dial, deck_dials, habits_at, rival_dials
from simcli.runs.jobs import Job, PlayerSpec, fingerprint
from simcli.runs.planning import matchup_job
from simcli.runs.practice.course import LABEL, Meeting, course_games, run_course
from simcli.runs.practice.spread import measure_spreads, plan_trial, trial_games
from simcli.runs.runner import Runner

# The job of two decks' matchup, from a scenario that the heuristic plays.
Deal = Callable[[Scenario, str, str], Job]


def has_practised(scenario: Scenario) -> bool:
    return any(is_practised(scenario.player_of(deck)) for deck in scenario.decks)


def weights_of(spec: GameSpec) -> WeightTable:
    if spec.weights is None:
        message = (
            f"{spec.title} declares no weights for its heuristic, so its decks have nothing to practise. "
            "For a stronger player, use search."
        )
        raise InputError(Fault(message, "player practised", "no_weights"))
    return spec.weights


def practising(runner: Runner, scenario: Scenario, deal: Deal = matchup_job) -> Scenario:
    """The scenario with a practice of its own. One that is made from it by a change keeps that practice."""
    return replace(scenario, practice=Coach(runner, scenario, deal))


def played_by(runner: Runner, scenario: Scenario, player: str) -> Scenario:
    """The scenario with one player for every deck."""
    changed = replace(scenario, player=player, deck_players={})
    is_same = all(scenario.player_of(deck) == player for deck in scenario.decks)
    return changed if is_same and scenario.practice else practising(runner, changed)


class Coach:
    """With `as_saved`, the scenario of a saved run gets the practice that its games were played with."""

    def __init__(
        self, runner: Runner, scenario: Scenario, deal: Deal = matchup_job, *, as_saved: bool = False
    ) -> None:
        self._runner, self._deal, self._as_saved = runner, deal, as_saved
        self.scenario = replace(scenario, practice=None)

    def __call__(self, deck: str) -> Practice:
        """A deck that did not practise, such as one that a search made up, has the others' mean habits."""
        if not self.practices and has_practised(self.scenario):
            self._runner.practices.done[self.course] = self._run()
        return self.practices.get(deck) or self._common

    @property
    def practices(self) -> dict[str, Practice]:
        """By deck. Empty until the course has been taken, in this run or a saved one."""
        return (self._runner.practices.find(self.course) or {}) if has_practised(self.scenario) else {}

    @cached_property
    def course(self) -> str:
        facts = [(fingerprint(meeting.job), meeting.games) for meeting in self._meetings]
        own = hashlib.blake2b(repr(facts).encode(), digest_size=16).hexdigest()
        book = self._runner.practices
        taken = book.taken_instead.get(own, own) if self._as_saved else own
        return taken if book.find(taken) else own

    @cached_property
    def _meetings(self) -> list[Meeting]:
        """Starts follow the rules whatever --first says, so that every command finds the same practice."""
        scenario, decks = self.scenario, sorted(self.scenario.decks)
        plain = replace(scenario, player="heuristic", deck_players={})
        games = {
            deck: -(-practice_games(scenario.player_of(deck)) // max(1, len(decks) - 1)) for deck in decks
        }
        meetings = []
        for pair in list(combinations(decks, 2)) or [(decks[0], decks[0])]:
            if any(games[deck] for deck in pair):
                job = self._deal(plain, *pair)
                left, right = (deck.name for deck in job.setup.decks)
                players = (_sparring(scenario.player_of(left)), _sparring(scenario.player_of(right)))
                job = replace(job, players=players, games=1, first=BY_RULES, detail=False)
                meetings.append(Meeting(job, (left, right), (games[left], games[right])))
        return sorted(meetings, key=lambda meeting: meeting.job.key)

    def _run(self) -> dict[str, Practice]:
        meetings = self._meetings
        dials, trial = _dials(self.scenario.spec, meetings), plan_trial(meetings)
        with self._runner.aside(course_games(meetings) + trial_games(trial), LABEL):
            pupils = run_course(self._runner, meetings, dials)
            spreads = measure_spreads(self._runner, trial, pupils)
        return {
            deck: Practice(
                habits_at(pupil.dials, pupil.fitted()),
                tuple((dial.kind, dial.name) for dial in pupil.lessons()),
                *spreads[deck],
            )
            for deck, pupil in pupils.items()
        }

    @cached_property
    def _common(self) -> Practice:
        known = [practice.habits for practice in self.practices.values()]
        if not known:
            return Practice(weights_of(self.scenario.spec).habits())
        return Practice(Habits(_means([own.weights for own in known]), _means([own.prices for own in known])))


def _dials(spec: GameSpec, meetings: Sequence[Meeting]) -> dict[str, tuple[Dial, ...]]:
    seats: dict[str, list[tuple[Setup, int]]] = {}
    for meeting in meetings:
        for seat, deck in enumerate(meeting.pupils):
            if meeting.games[seat]:
                seats.setdefault(deck, []).append((meeting.job.setup, seat))
    dials = {}
    for deck in sorted(seats):
        rivals = (dial for place in seats[deck] for dial in rival_dials(spec.zones, *place))
        dials[deck] = tuple(dict.fromkeys([*deck_dials(weights_of(spec), *seats[deck][-1]), *rivals]))
    return dials


def _sparring(player: str) -> PlayerSpec:
    """Search and a designer's own player are too slow to practise against, and the heuristic stands in."""
    return PlayerSpec(player if player in ("random", *STYLES) else "heuristic")


def _means(tables: Sequence[Mapping[str, int]]) -> dict[str, int]:
    names = dict.fromkeys(name for table in tables for name in table)
    values = {name: [table[name] for table in tables if name in table] for name in names}
    return {name: sum(own) // len(own) for name, own in values.items()}
