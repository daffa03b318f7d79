"""simcli skill"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument
from simcli.cli.printing import run


@click.command("skill")
@scenario_argument
@click.argument("chosen", metavar="[DECK]...", nargs=-1, type=PATH)
@play_options
def command(scenario: str, chosen: tuple[str, ...], **options: Any) -> None:
    """Do decisions matter, and is it the deck or the player?

    Plays each player against the heuristic, swapping decks and seats, then every matchup under each player.
    --games counts for each rung of the ladder, and for each matchup. --player adds one of your own.

    \b
    Examples:
      simcli skill my-game.yaml --games 200
      simcli skill my-game.yaml --player my_bot.py:Cautious
    """
    run("skill", scenario, *chosen, **options)
