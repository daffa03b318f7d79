"""How well and how steadily a game's decks practise: python -m tests.benchmarks.practice GAME

Everything runs in this process, and times are processor times.
"""

import time
from dataclasses import replace

import click

from simcli.analysis.played import field_scores, play_matchups, round_robin
from simcli.analysis.rates import Score, win_rate
from simcli.analysis.skill import rung_jobs
from simcli.analysis.wording import give_or_take
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario.practice import DEFAULT_GAMES
from simcli.runs.practice.coach import played_by, practising
from simcli.runs.runner import Runner

PARTS = ("time", "search", "seeds", "longer")


def timed(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def field(runner, scenario, deck=None):
    played = play_matchups(runner, scenario, round_robin(list(scenario.decks), deck), "", detail=False)
    return {name: win_rate(*scores) for name, scores in field_scores(played).items()}


def measure_time(runner, plain, practised):
    seconds = timed(lambda: practised.practice(next(iter(plain.decks))))
    print(f"Practice: {runner.games_played:,} games in {seconds:.0f} processor seconds")
    pairs = round_robin(list(plain.decks))
    old, new = (
        timed(lambda by=by: play_matchups(runner, replace(by, games=1000), pairs, ""))
        for by in (plain, practised)
    )
    print(f"Its games then run at {old / new:.2f} of the heuristic's speed")


def measure_search(runner, scenarios, games):
    for scenario in scenarios:
        jobs, seats = zip(*rung_jobs(scenario, list(scenario.decks), games, "search"), strict=True)
        score = sum(map(Score.of_seat, runner.play(jobs), seats), Score())
        print(f"Against default search, {scenario.player} wins {give_or_take(win_rate(score))}")


def measure_seeds(runner, plain, practised):
    again = practising(runner, replace(practised, seed=practised.seed + 1))
    before, one, two = (field(runner, scenario) for scenario in (plain, practised, again))
    for deck in one:
        rates = ", ".join(give_or_take(each[deck]) for each in (one, two))
        gap = 100 * abs(one[deck].value - two[deck].value)
        print(f"{deck}: unpractised {give_or_take(before[deck])}; two seeds {rates}: {gap:.1f} apart")


def measure_longer(runner, practised, longer, alone):
    usual = field(runner, practised)
    everyone = played_by(runner, practised, longer)
    for deck in alone or practised.decks:

        def practice(name, deck=deck):
            return (everyone if name == deck else practised).practice(name)

        mixed = replace(practised, deck_players={deck: longer}, practice=practice)
        rate = field(runner, practising(runner, mixed) if alone else mixed, deck)[deck]
        print(f"{deck} gains {100 * (rate.value - usual[deck].value):+.1f} as {longer}")


@click.command()
@click.argument("scenario")
@click.option("--only", multiple=True, type=click.Choice(PARTS), help="[default: every part]")
@click.option("--practice", default=DEFAULT_GAMES, show_default=True, help="Practice games a deck.")
@click.option("--games", default=10_000, show_default=True, help="Games a matchup.")
@click.option("--search-games", default=1200, show_default=True, help="For each player that meets search.")
@click.option(
    "--alone",
    multiple=True,
    help="A deck that takes a longer course by itself. By default all decks share one, which is quicker, "
    "and each in turn brings its habits from that course.",
)
@click.option("--seed", default=1)
def main(scenario, only, practice, games, search_games, alone, seed):
    with Runner(workers=1) as runner:
        plain = replace(load_scenario(scenario), player="heuristic", deck_players={}, games=games, seed=seed)
        practised = played_by(runner, plain, f"practised:{practice}")
        parts = {
            "time": lambda: measure_time(runner, plain, practised),
            "search": lambda: measure_search(runner, (plain, practised), search_games),
            "seeds": lambda: measure_seeds(runner, plain, practised),
            "longer": lambda: measure_longer(runner, practised, f"practised:{4 * practice}", alone),
        }
        for part in PARTS:
            if not only or part in only:
                parts[part]()


if __name__ == "__main__":
    main()
