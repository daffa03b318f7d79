"""simcli compare"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument, until_decided_option
from simcli.cli.printing import run


@click.command("compare")
@scenario_argument
@click.argument("new", required=False, type=PATH)
@click.option(
    "--change",
    multiple=True,
    metavar="PATH=VALUE|FILE",
    help="A change or a patch file, for the new side alone.",
)
@until_decided_option
@play_options
def command(scenario: str, new: str | None, **options: Any) -> None:
    """Did my change help?

    Plays the same games before and after a change. NEW is a second scenario or a saved run. The other
    options, --set and --patch among them, apply to both sides.

    \b
    Examples:
      simcli compare my-game.yaml --change "cards.Iron Mole.max_charge=5"
      simcli compare my-game.yaml --change nerfs.yaml --precision 0.5%
      simcli compare runs/last-week my-game.yaml
    """
    run("compare", scenario, new, **options)
