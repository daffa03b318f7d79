"""simcli replay"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument
from simcli.cli.printing import run


@click.command("replay")
@scenario_argument
@click.argument("deck", type=PATH)
@click.argument("opponent", type=PATH)
@click.option("--game", type=int, default=1, metavar="N", help="The game's number. [default: 1]")
@click.option("--explain", is_flag=True, help="Show the options that each player weighed, with scores.")
@play_options
def command(scenario: str, deck: str, opponent: str, **options: Any) -> None:
    """What happened in that game?

    With the options of any run, plays that run's game again, step by step.

    \b
    Examples:
      simcli replay my-game.yaml rush wall --game 17
      simcli replay my-game.yaml rush wall --game 17 --explain
    """
    run("replay", scenario, deck, opponent, **options)
