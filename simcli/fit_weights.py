"""`python -m simcli.fit_weights GAME...`: fits a game's shipped weights by self-play, and rewrites them."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import click

from simcli.analysis.rates import Estimate, Score, win_rate
from simcli.analysis.wording import give_or_take
from simcli.conformance.random_setups import SetupMaker
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.practice import Practice
from simcli.kernel.engine.play import FAIR
from simcli.kernel.setup import Setup
from simcli.kernel.weights import Habits, WeightTable
from simcli.runs.dials import habits_at, weight_dials
from simcli.runs.jobs import Job, PlayerSpec
from simcli.runs.planning import matchup_job, stream_key
from simcli.runs.practice.course import LABEL, Meeting, course_games, run_course
from simcli.runs.runner import Runner

HEURISTIC = PlayerSpec("heuristic")
ABILITY_LINES = 400
# A matchup that one deck nearly always wins, or that stalls, teaches nothing. A few games find those out.
SCREEN_GAMES, LEAST_WINS = 16, 2
# Of the games that fit the weights: how many more test them, and how many go to one random matchup.
TEST_SHARE, GAMES_A_MATCHUP = 0.15, 384
LEAST_MATCHUPS = 20
# A move of fewer standard errors than the root of this is dropped, and a surer one shortened.
DOUBT = 2


class Matchups:
    """Three kinds: the starter decks, random decks of the starter pool, and random decks of random pools."""

    def __init__(self, runner: Runner, starter: Scenario, seed: int) -> None:
        self._runner, self._starter, self._seed = runner, starter, seed
        self._maker = SetupMaker(starter, seed, ABILITY_LINES)
        self._made = 0

    def draw(self, games: int) -> dict[str, list[Job]]:
        """New deals and new random matchups, which share these games. The starters have a fifth."""
        count = max(LEAST_MATCHUPS, games * 2 // 5 // GAMES_A_MATCHUP)
        pairs = combinations(self._starter.decks, 2)
        starters = [self._job(matchup_job(self._starter, *pair).setup) for pair in pairs]
        decks = self._contested(lambda: self._maker.setup(new_rules=False, new_pool=False), count)
        pools = self._contested(lambda: self._maker.setup(new_rules=False), count)
        kinds = {"starter decks": (starters, 1), "random decks": (decks, 2), "random pools": (pools, 2)}
        return {
            kind: [replace(job, games=max(2, games * fifths // 5 // len(jobs))) for job in jobs]
            for kind, (jobs, fifths) in kinds.items()
            if jobs
        }

    def _job(self, setup: Setup) -> Job:
        self._made += 1
        key = stream_key(self._seed, "weights", str(self._made))
        return Job(setup, key, (HEURISTIC, HEURISTIC), SCREEN_GAMES, detail=False)

    def _contested(self, make: Callable[[], Setup], count: int) -> list[Job]:
        kept: list[Job] = []
        for _ in range(10):
            jobs = [self._job(make()) for _ in range(count - len(kept))]
            scores = (Score.of_seat(tally, 0) for tally in self._runner.play(jobs, "Choosing decks", False))
            kept += [
                job
                for job, score in zip(jobs, scores, strict=True)
                if min(score.wins, score.losses) >= LEAST_WINS and not score.unfinished
            ]
        return kept


def fit(runner: Runner, table: WeightTable, jobs: Sequence[Job]) -> Habits:
    """One pupil sits in both seats of every matchup."""
    meetings = [Meeting(job, ("", ""), (job.games, job.games)) for job in jobs]
    runner.expect(course_games(meetings), LABEL)
    dials = tuple(dial for dial in weight_dials(table) if table.weights[dial.name].fitted)
    pupil = run_course(runner, meetings, {"": dials})[""]
    # A weight that these games hardly touch may matter to other cards, so luck must not move it.
    moves = zip(pupil.fitted(), pupil.sureness(), strict=True)
    moved = habits_at(dials, [round(notches * _trust(errors)) for notches, errors in moves])
    return Habits({**table.habits().weights, **moved.weights})


def _trust(errors: float) -> float:
    return 1 - DOUBT / max(DOUBT, errors * errors)


def against_shipped(runner: Runner, habits: Habits, jobs: Sequence[Job]) -> Estimate:
    """Each deal is played twice, with the players changing decks."""
    rivals = (PlayerSpec("fitted", practice=Practice(habits)), HEURISTIC)
    both = [
        replace(job, players=players, games=2 * max(1, job.games // 4), first=FAIR)
        for job in jobs
        for players in (rivals, rivals[::-1])
    ]
    tallies = runner.play(both, "Testing", remember=False)
    return win_rate(sum((Score.of_seat(tally, place % 2) for place, tally in enumerate(tallies)), Score()))


def rewrite(path: Path, values: Mapping[str, int]) -> None:
    text = path.read_text(encoding="utf-8")
    for name, value in values.items():
        line = rf"^({re.escape(name)}\s*=\s*\{{(?:.*?,)??\s*value\s*=\s*)[\d_]+"
        text, found = re.subn(line, rf"\g<1>{value}", text, flags=re.MULTILINE)
        if found != 1:
            raise click.ClickException(f"{path}: write {name} on one line, as {name} = {{ value = 40, ... }}")
    path.write_text(text, encoding="utf-8")


@click.command()
@click.argument("names", metavar="GAME...", nargs=-1, required=True)
@click.option("--games", type=click.IntRange(100), default=300_000, show_default=True, help="For each game.")
@click.option("--seed", type=click.IntRange(0), default=1, show_default=True)
@click.option("--jobs", type=click.IntRange(1), help="Workers.  [default: every core]")
@click.option("--dry-run", is_flag=True, help="Leave the weights as they are.")
def main(names: tuple[str, ...], games: int, seed: int, jobs: int | None, dry_run: bool) -> None:
    """Fits each game's weights, starting from the present ones. They are replaced if the new ones win.

    GAME may be a scenario, for a game with other weights under that scenario's rules.
    """
    starters = [load_scenario(name) for name in names]
    better: list[tuple[WeightTable, Habits]] = []
    with Runner(workers=jobs, progress=sys.stderr.isatty()) as runner:
        for starter in starters:
            if (table := starter.spec.weights) is None:
                raise click.ClickException(f"{starter.spec.title} declares no weights.")
            matchups = Matchups(runner, starter, seed)
            habits = fit(runner, table, [job for kind in matchups.draw(games).values() for job in kind])
            click.echo(f"{starter.spec.title}:")
            for name, weight in table.weights.items():
                if habits.weights[name] != weight.value:
                    click.echo(f"  {name:<24}{weight.value:>7} -> {habits.weights[name]}")
            tests = matchups.draw(int(games * TEST_SHARE))
            rates = {kind: against_shipped(runner, habits, own) for kind, own in tests.items()}
            for kind, rate in rates.items():
                click.echo(f"  On {kind}, the new weights win {give_or_take(rate)} against the old.")
            if sum(rate.value - 0.5 for rate in rates.values()) > 0:
                better.append((table, habits))
            else:
                click.echo("  The old weights stay.")
    # Only now, since workers refuse a run whose weights are not those on their disk.
    for table, habits in [] if dry_run else better:
        rewrite(table.path, habits.weights)
        click.echo(f"Rewrote {table.path}. Play has changed, so renew the golden games.")


if __name__ == "__main__":
    main()
