"""simcli check"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument, until_decided_option
from simcli.cli.printing import run


@click.command("check")
@scenario_argument
@click.option("--junit", type=PATH, metavar="FILE", help="Also write the checks as JUnit XML.")
@until_decided_option
@play_options
def command(scenario: str, **options: Any) -> None:
    """May this change ship?

    Judges the scenario's targets. Exits with 0 if all pass, 1 if one fails, and 3 if none fails but one is
    undecided.

    \b
    Examples:
      simcli check my-game.yaml
      simcli check my-game.yaml --patch nerf.yaml --junit checks.xml
    """
    run("check", scenario, **options)
