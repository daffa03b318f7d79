"""simcli matchups"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument
from simcli.cli.printing import run


@click.command("matchups")
@scenario_argument
@click.argument("chosen", metavar="[DECK]...", nargs=-1, type=PATH)
@click.option("--focus", metavar="DECK", help="Play only this deck's matchups.")
@play_options
def command(scenario: str, chosen: tuple[str, ...], **options: Any) -> None:
    """Is a deck too strong, and against what?

    Plays every deck against every other: by default, all of the scenario's.

    \b
    Examples:
      simcli matchups my-game.yaml
      simcli matchups my-game.yaml --focus new-deck.txt --format csv
    """
    run("matchups", scenario, *chosen, **options)
