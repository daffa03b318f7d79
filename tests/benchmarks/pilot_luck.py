"""How far a pilot's own luck moves a matchup: python -m tests.benchmarks.pilot_luck SCENARIO

Several pilots' players play the same deals. What the luck of the games explains is taken out.
"""

from itertools import combinations
from random import Random

import click
import numpy as np

from simcli.inputs.loading import load_scenario
from simcli.kernel.engine.play import FAIR, Table
from simcli.runs.planning import in_play_order, make_setup


def wins(spec, setup, pilot, games):
    match = spec.prepare(setup)
    match.pilot = pilot
    table = Table(match, [match.heuristic("heuristic")] * 2, 1, FAIR, None)
    for game in range(1, games + 1):
        table.play(game)
    return [winner == 0 for winner in table.winners]


@click.command()
@click.argument("source")
@click.option("--pilots", default=6, show_default=True)
@click.option("--games", default=600, show_default=True, help="For each pilot.")
@click.option(
    "--random", "random_pairs", default=0, help="Pairs of random decks, in place of the scenario's."
)
def main(source, pilots, games, random_pairs):
    scenario, chance = load_scenario(source), Random(1)
    pairs = [
        [scenario.spec.random_deck(scenario.pool, scenario.rules, chance) for _ in range(2)]
        for _ in range(random_pairs)
    ] or combinations(scenario.decks.values(), 2)
    variances = []
    for pair in pairs:
        setup = make_setup(scenario, tuple(in_play_order(scenario, deck) for deck in pair))
        won = np.array([wins(scenario.spec, setup, pilot, games) for pilot in range(pilots)], float)
        variances.append(won.mean(axis=1).var(ddof=1) - won.var(axis=0, ddof=1).mean() / games)
        points = 100 * max(0, variances[-1]) ** 0.5
        print(
            f"{pair[0].name} wins {won.mean():.1%} against {pair[1].name}; a pilot moves that by {points:.1f}"
        )
    print(f"One pilot's standard deviation: {100 * max(0, np.mean(variances)) ** 0.5:.1f} points")


if __name__ == "__main__":
    main()
