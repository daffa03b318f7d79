"""Measures how whole commands scale with workers, games and matchups, and prints Markdown.

It measures the simcli that this Python has installed. Run it on an idle machine with two cores or more.
"""

import argparse
import sys
import tempfile
from dataclasses import replace
from math import comb
from pathlib import Path
from random import Random

from measuring import measure, print_table, verdict

import simcli
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario.export import scenario_files

LEAST_SPEED_UP = 1.7
MOST_MEMORY_GROWTH = 0.15
MOST_MEGABYTES = 300
# "In step" allows the cost of each game or matchup to rise by this much.
MOST_COST_GROWTH = 0.2


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="apocalith")
    parser.add_argument("--games", type=int, default=1_000_000, help="of the long run")
    parser.add_argument("--decks", type=int, default=40, help="of the largest field")
    parser.add_argument("--matchup-games", type=int, default=1000, help="for each matchup of a field")
    parser.add_argument("--rounds", type=int, default=1, help="each figure is from the quickest of so many")
    return parser.parse_args()


def run(arguments, *words):
    command = [sys.executable, "-m", "simcli", *words, "--format", "json", "--quiet"]
    return min((measure(command) for _ in range(arguments.rounds)), key=lambda cost: cost.wall)


def write_field(game, decks, folder):
    """A scenario with so many random decks of the starter cards."""
    scenario = load_scenario(game)
    chance = Random(1)
    made = {
        name: replace(scenario.spec.random_deck(scenario.pool, scenario.rules, chance), name=name)
        for name in (f"deck{number:02}" for number in range(decks))
    }
    for name, text in scenario_files(replace(scenario, decks=made, deck_players={})).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def print_costs(costs):
    rows = [[name, f"{c.wall:.2f}", f"{c.processor:.2f}", f"{c.megabytes:.0f}"] for name, c in costs.items()]
    print_table(["run", "wall s", "processor s", "peak MB of a process"], rows)


def against_games(arguments, scratch):
    games, tenth = arguments.games, arguments.games // 10

    def simulate(games, jobs, *more):
        return run(arguments, "simulate", arguments.game, "--games", games, "--jobs", jobs, *more)

    keeping = ("--keep-games", "--out", scratch / "rows", "--force")
    short, long, shared = simulate(tenth, 1), simulate(games, 1), simulate(games, 2)
    short_rows, long_rows = simulate(tenth, 2, *keeping), simulate(games, 2, *keeping)
    if not long.output == shared.output == long_rows.output:
        sys.exit("One worker and two gave different results.")
    costs = {
        "100 games, 1 worker": simulate(100, 1),
        "100 games, 2 workers": simulate(100, 2),
        f"{tenth:,} games, 1 worker": short,
        f"{games:,} games, 1 worker": long,
        f"{games:,} games, 2 workers": shared,
        f"{tenth:,} games, 2 workers, --keep-games": short_rows,
        f"{games:,} games, 2 workers, --keep-games": long_rows,
    }
    print_costs(costs)
    speed_up = long.wall / shared.wall
    yield f"Two workers are {speed_up:.2f} times as fast as one", speed_up >= LEAST_SPEED_UP
    for how, less, more in (("", short, long), (" with --keep-games", short_rows, long_rows)):
        growth = more.megabytes / less.megabytes - 1
        yield f"Ten times the games{how} change peak memory by {growth:+.1%}", growth < MOST_MEMORY_GROWTH
    peak = max(cost.megabytes for cost in costs.values())
    yield f"The largest process of `simulate` takes {peak:.0f} MB", peak < MOST_MEGABYTES
    ratio = long.processor / short.processor
    yield f"Ten times the games take {ratio:.1f} times as long", ratio < 10 * (1 + MOST_COST_GROWTH)


def against_matchups(arguments, scratch):
    costs = {}
    for decks in (arguments.decks // 4, arguments.decks // 2, arguments.decks):
        field = scratch / f"field{decks}"
        write_field(arguments.game, decks, field)
        costs[decks] = run(arguments, "matchups", field, "--games", arguments.matchup_games, "--jobs", 1)
    print_costs({f"{decks} decks, {comb(decks, 2)} pairs": cost for decks, cost in costs.items()})
    half, whole = arguments.decks // 2, arguments.decks
    pairs, time = comb(whole, 2) / comb(half, 2), costs[whole].processor / costs[half].processor
    yield f"{pairs:.1f} times the pairs take {time:.1f} times as long", time < pairs * (1 + MOST_COST_GROWTH)
    peak = costs[whole].megabytes
    yield f"`matchups` of {whole} decks takes {peak:.0f} MB", peak < MOST_MEGABYTES


def main():
    arguments = read_arguments()
    print(f"{arguments.game}, with {'compiled' if simcli.COMPILED else 'plain Python'} engines.\n")
    with tempfile.TemporaryDirectory() as scratch:
        claims = [*against_games(arguments, Path(scratch)), *against_matchups(arguments, Path(scratch))]
    for claim, met in claims:
        print(f"- {claim}: {verdict(met)}.")


if __name__ == "__main__":
    main()
