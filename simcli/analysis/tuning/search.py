"""Builds a patch an edit at a time, for one group of targets after another, and then trims it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from simcli.analysis.budgets import affordable_games
from simcli.analysis.corrections import threshold
from simcli.analysis.rates import judge
from simcli.analysis.tuning.blame import Blame, Inquiry
from simcli.analysis.tuning.goals import GROUPS, Goal
from simcli.analysis.tuning.knobs import Knob, Patch, knobs_of
from simcli.analysis.tuning.race import Candidate, Race
from simcli.analysis.tuning.trials import WIN_RATES, Pair, Reading, Trials
from simcli.inputs.errors import InputError
from simcli.inputs.scenario import Scenario
from simcli.runs.planning import needed_cards
from simcli.runs.runner import Runner

DEFAULT_EDITS = 3
# Games a matchup. A default budget pays for the second, however slow the players are.
LEAST_DEPTH, LEAST_DEFAULT_DEPTH = 10, 40
# The budget pays for measuring so many edits to one deck in full, or the whole scenario so many times.
FULL_EDITS, FULL_SCENARIOS = 32, 9
MOST_DEPTH = 20_000
# Of the games that are left: for a race that others may follow, kept for each later group, and for blame.
RACE_SHARE, GROUP_SHARE, INQUIRY_SHARE = 0.55, 0.15, 0.5
# Standard errors, at the least, by which a target is missed before anything is done about it.
SURE_MISS = 3.0
# An edit that falls short must bring this share of the way, or for any but the win rates the second.
LEAST_GAIN, LEAST_OTHER_GAIN = 0.1, 0.25

Ending = Literal["met", "no knobs", "no gain", "edits", "budget", "unsure"]


@dataclass(frozen=True)
class Attempt:
    """How the pursuit of a group of targets ended, and how many knobs were tried for it."""

    targets: tuple[str, ...]
    ending: Ending
    tried: int


def least_telling_budget(scenario: Scenario) -> int:
    return LEAST_DEFAULT_DEPTH * _games_per_depth(scenario)


def _games_per_depth(scenario: Scenario) -> int:
    decks = len(scenario.decks)
    pairs = decks * (decks - 1) // 2 + (decks if scenario.targets.first_player else 0)
    return max(FULL_EDITS * (decks - 1), FULL_SCENARIOS * pairs)


class Search:
    """`leading` is at any moment the best patch so far, however roughly measured."""

    def __init__(self, runner: Runner, scenario: Scenario, budget: int | None, max_edits: int | None) -> None:
        self.trials = Trials(runner, scenario)
        self.knobs = knobs_of(scenario)
        self.max_edits = max_edits or scenario.tune.max_edits or DEFAULT_EDITS
        self.budget = (
            budget
            or scenario.tune.budget
            or max(affordable_games(runner, scenario), least_telling_budget(scenario))
        )
        self.patch = self.leading = Patch()
        self.attempts: list[Attempt] = []
        self.blamed: list[str] = []
        self.rivals: list[str] = []
        self._runner = runner
        self._tried: set[Knob] = set()
        # Over the whole search: the knobs that were worth a try, and those that got one.
        self.entered: set[Knob] = set()
        self.screened: set[Knob] = set()
        least = LEAST_DEPTH * len(self.trials.pairs)
        if self.budget < least:
            raise InputError(
                f"A budget of {self.budget:,} games cannot even measure these decks. Give --budget {least} "
                "or more, or leave it out."
            )

    @property
    def depth(self) -> int:
        """Games a matchup for a patch that is measured in full. Even, for fair starts."""
        return max(
            LEAST_DEPTH, min(MOST_DEPTH, self.budget // _games_per_depth(self.trials.scenario) // 2 * 2)
        )

    @property
    def culprits(self) -> list[str]:
        """The first card blamed, and the later ones that were worth an edit."""
        edited = {knob.card for knob, _ in self.patch.edits}
        return [card for card in self.blamed if card == self.blamed[0] or card in edited]

    def plain_misses(self) -> set[str]:
        """Measures the scenario as it is, and gives the targets that it misses beyond doubt."""
        trials = self.trials
        self._runner.expect(self.budget - trials.spent, "Searching")
        trials.play([Patch()], trials.pairs, self.depth)
        checks = trials.measured(Patch(), Patch())
        errors = max(SURE_MISS, threshold(len(checks)))
        return {check.target for check in checks if judge(check.reach(errors), check.wanted) == "fail"}

    def pursue(self, missed: Iterable[str]) -> None:
        wanted = set(missed) - {target for attempt in self.attempts for target in attempt.targets}
        groups = [group for group in GROUPS if wanted & set(group)]
        if groups:
            self._runner.expect(self.budget - self.trials.spent, "Searching")
        for index, group in enumerate(groups, 1):
            kept_back = int(GROUP_SHARE * (len(groups) - index) * (self.budget - self.trials.spent))
            self._tried = set()
            ending = self._pursue_group(group, self.budget - kept_back)
            self.attempts.append(Attempt(group, ending, len(self._tried)))
            self.leading = self.patch

    def _pursue_group(self, targets: tuple[str, ...], limit: int) -> Ending:
        before, start = self.patch, self._reading(self.patch)
        checks = self.trials.measured(before, before)
        goal = Goal(targets, checks, start, self.depth, self.trials.scenario.games)
        ending = self._add_edits(goal, limit)
        if ending == "met":
            self._trim(goal, limit)
        elif targets != WIN_RATES and goal.distance(self._reading(self.patch)) > goal.distance(start) / 2:
            # Cards that are changed for a target that stays far off are changed for nothing.
            self.patch = before
        return ending

    def _add_edits(self, goal: Goal, limit: int) -> Ending:
        """Win rates are mended on the cards that are to blame. Others are tried only once none can be."""
        named = [knob for knob in self.knobs if knob.named]
        while goal.targets == WIN_RATES and not goal.is_near_enough(self._reading(self.patch)):
            if len(self.patch.edits) == self.max_edits:
                break
            blame = self._inquire(goal, limit)
            if blame.is_spread:
                break
            if blame.card is None:
                # The designer's own ranges need no proof.
                return "met" if self._edit(goal, limit, named, wide=True) == "met" else "unsure"
            self.blamed.append(blame.card)
            self.rivals += blame.rivals
            cards = needed_cards(self.trials.scenario, [blame.card])
            own = [knob for knob in self.knobs if knob.card in cards or (knob.named and not knob.card)]
            self._edit(goal, limit, own, wide=True)
        return self._edit(goal, limit, self.knobs, wide=False)

    def _inquire(self, goal: Goal, limit: int) -> Blame:
        editable = {knob.card for knob in self.knobs if knob.card} - set(self.blamed)
        misses = goal.worst_misses(list(self.trials.scenario.decks), self._reading(self.patch))
        if len(editable) + len(self.blamed) < 2:
            return Blame(is_spread=True)
        # With rough figures, a blamed card may seem beyond mending only by luck, and the next is innocent.
        if not misses or (self.blamed and self._is_rough):
            return Blame()
        inquiry = Inquiry(self.trials, self.patch, misses, editable)
        return inquiry.blame(int(INQUIRY_SHARE * (limit - self.trials.spent)), self.depth)

    def _edit(self, goal: Goal, limit: int, allowed: Sequence[Knob], wide: bool) -> Ending:
        """`wide` tries every allowed knob at once, and not first those that bear most on the miss."""
        always_wide = wide
        while not goal.is_near_enough(self._reading(self.patch)):
            is_full = len(self.patch.edits) == self.max_edits
            left = limit - self.trials.spent
            is_last = (self._is_rough if always_wide else wide) or len(self.patch.edits) + 1 >= self.max_edits
            allowance = left if is_last else max(int(RACE_SHARE * left), min(left, 3 * self._edit_cost))
            race = Race(self.trials, goal, self.patch, self.depth, self.trials.spent + allowance)
            knobs = [knob for knob, _ in self.patch.edits] if is_full else allowed
            moves = goal.moves(knobs, list(self.trials.scenario.decks), race.start, wide)
            if not moves:
                return "edits" if is_full else "no gain" if self._tried else "no knobs"
            if left < 2 * self._edit_cost:
                return "edits" if is_full else "budget"
            found = self._run(race, moves)
            if found is not None and self._is_gain(goal, found):
                self.patch, wide = found.patch, always_wide
            elif is_full:
                return "edits"
            elif wide or goal.targets != WIN_RATES or limit - self.trials.spent < 2 * self._edit_cost:
                return "no gain"
            else:
                wide = True
            self.leading = self.patch
        return "met"

    def _run(self, race: Race, moves: Iterable[tuple[Knob, int]]) -> Candidate | None:
        lines = {
            race.line(knob, values): knob
            for knob, wanted in moves
            for direction, values in knob.ways(self.patch.value_of(knob))
            if wanted in (0, direction) and values
        }
        if not lines:
            return None
        now = race.goal.distance(race.start)

        def lead(candidate: Candidate) -> None:
            if candidate.distance < now and self.trials.patched(candidate.patch):
                self.leading = candidate.patch

        finalists = race.heats(list(lines), self._pairs_for(race.goal), lead)
        self._tried.update(knob for line, knob in lines.items() if len(line.readings) > 1)
        self.entered.update(knob for line, knob in lines.items() if line.far_end)
        self.screened |= self._tried
        gain = LEAST_GAIN if race.goal.targets == WIN_RATES else LEAST_OTHER_GAIN
        return race.final([line for line in finalists if line.best(race.goal)[1].distance < (1 - gain) * now])

    def _is_gain(self, goal: Goal, found: Candidate) -> bool:
        now = self._reading(self.patch)
        if goal.is_near_enough(self._reading(found.patch)):
            return True
        gain = goal.distance(now) - found.distance
        return gain > max(LEAST_GAIN * goal.distance(now), 2 * goal.noise(now))

    def _trim(self, goal: Goal, limit: int) -> None:
        """A later edit may have made an earlier one needless, or needlessly large."""
        if len(self.patch.edits) < 2:
            return
        for knob, value in sorted(self.patch.edits, key=lambda edit: -edit[0].steps_to(edit[1])):
            rest = self.patch.without(knob)
            cost = self.trials.cost([rest], self.trials.pairs, self.depth)
            if self.trials.patched(rest) is None or self.trials.spent + cost > limit:
                continue
            self.trials.play([rest], self.trials.pairs, self.depth)
            if goal.is_near_enough(self._reading(rest)):
                self.patch = self.leading = rest
                continue
            race = Race(self.trials, goal, rest, self.depth, limit)
            way = next(values for _, values in knob.ways(knob.start) if value in values)
            line = race.line(knob, way[: way.index(value) + 1])
            line.readings[line.far_end] = self._reading(self.patch)
            found = race.final([line])
            if found is not None and not found.distance:
                self.patch = self.leading = found.patch

    @property
    def _is_rough(self) -> bool:
        return self.depth < LEAST_DEFAULT_DEPTH

    @property
    def _edit_cost(self) -> int:
        return self.depth * len(self.trials.scenario.decks)

    def _pairs_for(self, goal: Goal) -> list[Pair]:
        return self.trials.mirrors if "first_player" in goal.targets else self.trials.matchups

    def _reading(self, patch: Patch) -> Reading:
        return self.trials.reading(patch, patch)
