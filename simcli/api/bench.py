"""bench: how fast is this install?"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from time import perf_counter, process_time
from typing import Any, Unpack

import simcli
from simcli.analysis.frames import pd
from simcli.analysis.played import round_robin
from simcli.analysis.result import Finding, Result
from simcli.analysis.wording import counted
from simcli.api.options import (
    Options,
    PathLike,
    check_option_names,
    out_of,
    scenario_with,
    workers_of,
)
from simcli.api.session import require_decks
from simcli.inputs.errors import InputError
from simcli.inputs.scenario import Scenario
from simcli.kernel.registry import game_names
from simcli.report.saving import run_files
from simcli.runs.folder import RunFolder
from simcli.runs.planning import matchup_job
from simcli.runs.practice.coach import practising
from simcli.runs.runner import Runner
from simcli.runs.seating import player_label

# Without --games, a trial grows until it lasts this long. Workers need longer to show their speed.
SECONDS_ALONE = 1.0
SECONDS_SHARED = 3.0
MOST_GROWTH = 30

PLAIN_ENGINES = Finding(
    "info",
    "plain_engines",
    "The engines are plain Python. Installed where there is a C compiler, and with SIMCLI_PURE unset, "
    "they play the same games several times as fast.",
)


def bench(game: PathLike | None = None, **options: Unpack[Options]) -> Result:
    """Times one game or scenario, or every game, with all statistics on. By default it uses one core.

    `games` is the total for each game, spread over its matchups. Table: bench.
    """
    check_option_names("bench", options)
    for name in ("precision", "resume", "keep_games"):
        if options.get(name):
            raise InputError(f"bench only times games, so it has no --{name.replace('_', '-')}")
    scenarios = [scenario_with(source, options) for source in (game_names() if game is None else [game])]
    workers = workers_of(options) or 1
    cluster = options.get("cluster")
    alone = workers == 1 and cluster is None
    out = out_of(options)

    with ExitStack() as stack:
        folder = None
        if out is not None:
            force = options.get("force", False)
            folder = stack.enter_context(RunFolder(out, force=force, resume=False, identity="bench"))
        runner = Runner(workers=workers, cluster=cluster, progress=options.get("progress", False))
        stack.enter_context(runner)
        rows = [_measure(runner, scenario, alone, options.get("games") is None) for scenario in scenarios]
        where = "the cluster" if cluster else "one core" if alone else counted(workers, "worker")
        result = Result(
            command="bench",
            summary=(_summary(rows, where),),
            tables={"bench": pd.DataFrame(rows)},
            findings=() if simcli.COMPILED else (PLAIN_ENGINES,),
            game=None if game is None else scenarios[0].spec.name,
            out=out,
        )
        if folder is not None:
            folder.publish(run_files(result))
    return result


def _measure(runner: Runner, scenario: Scenario, alone: bool, until_steady: bool) -> dict[str, Any]:
    scenario = practising(runner, scenario)
    # Processor time is not upset by other programs, but cannot see other processes.
    clock = process_time if alone else perf_counter
    enough = SECONDS_ALONE if alone else SECONDS_SHARED
    games = 1 if until_steady else scenario.games
    seconds, decisions = _trial(runner, scenario, games, clock)
    while until_steady and seconds < enough:
        games = int(games * min(1.25 * enough / seconds, MOST_GROWTH)) + 1
        seconds, decisions = _trial(runner, scenario, games, clock)
    return {
        "game": scenario.spec.name,
        "compiled": simcli.COMPILED,
        "games_per_s": games / seconds,
        "decisions_per_s": decisions / seconds,
        "decisions_per_game": decisions / games,
        "player": ", ".join(sorted({player_label(scenario.player_of(deck)) for deck in scenario.decks})),
        "games": games,
        "seconds": seconds,
        "clock": "processor" if alone else "wall",
    }


def _trial(runner: Runner, scenario: Scenario, games: int, clock: Callable[[], float]) -> tuple[float, int]:
    """The seconds and the decisions of so many games, spread evenly over the matchups."""
    decks = require_decks(list(scenario.decks), 1, "bench")
    pairs = round_robin(decks)[:games] or [(decks[0], decks[0])]
    jobs = [
        matchup_job(replace(scenario, games=len(range(place, games, len(pairs)))), *pair)
        for place, pair in enumerate(pairs)
    ]
    began, wall_began = clock(), perf_counter()
    tallies = runner.play(jobs, f"Timing {scenario.spec.name}", remember=False)
    # Some systems' processor clocks tick too seldom to see a short trial.
    seconds = clock() - began or perf_counter() - wall_began
    return seconds, sum(tally.decisions for tally in tallies)


def _summary(rows: list[dict[str, Any]], where: str) -> str:
    speeds = sorted(row["games_per_s"] for row in rows)
    ends = dict.fromkeys(
        f"{speed:,.0f}" if speed >= 10 else f"{speed:.2g}" for speed in (speeds[0], speeds[-1])
    )
    engines = "compiled" if simcli.COMPILED else "plain Python"
    return f"With {engines} engines, {where} can play {' to '.join(ends)} games a second."
