"""simcli impact"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument
from simcli.cli.printing import run


@click.command("impact")
@scenario_argument
@click.argument("chosen", metavar="[DECK]...", nargs=-1, type=PATH)
@click.option(
    "--replacement",
    default="blank",
    metavar="blank|CARD",
    help="What takes each card's place. [default: blank]",
)
@click.option("--against", multiple=True, metavar="DECK", help="The opponent. [default: every other deck]")
@play_options
def command(scenario: str, chosen: tuple[str, ...], **options: Any) -> None:
    """Which cards are responsible?

    Replaces each card of each deck in turn, and plays the same games again. Without --games or --precision
    it may play fewer games than the scenario asks for, and says so.

    \b
    Examples:
      simcli impact my-game.yaml
      simcli impact my-game.yaml rush --against wall --precision 1%
      simcli impact my-game.yaml rush --replacement "Iron Mole"
    """
    run("impact", scenario, *chosen, **options)
