"""simcli sweep"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument
from simcli.cli.printing import run


@click.command("sweep")
@scenario_argument
@click.argument("chosen", metavar="[DECK]...", nargs=-1, type=PATH)
@click.option(
    "--vary",
    multiple=True,
    required=True,
    metavar="PATH=VALUES",
    help="The values to try: 1..9, 1..9:2 or a,b,c. Give it twice for a grid.",
)
@click.option(
    "--target",
    type=click.Choice(["deck_win_rate", "first_player"]),
    default="deck_win_rate",
    help="What the value should make fair. [default: deck_win_rate]",
)
@play_options
def command(scenario: str, chosen: tuple[str, ...], **options: Any) -> None:
    """Which value is fair?

    Plays the same games under each value, and measures the one closest to the target again on fresh seeds.

    \b
    Examples:
      simcli sweep my-game.yaml --vary "cards.Iron Mole.max_charge=1..9:2"
      simcli sweep my-game.yaml --vary rules.start_reserve=4,8,12 --target first_player
    """
    run("sweep", scenario, *chosen, **options)
