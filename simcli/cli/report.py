"""simcli report"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument
from simcli.cli.printing import run


@click.command("report")
@scenario_argument
@click.option("--baseline", type=PATH, metavar="RUN", help="Add what changed since this saved run.")
@click.option(
    "--second-player",
    metavar="NAME|none",
    help="Who plays every check again. [default: practised, for longer with more --games]",
)
@play_options
def command(scenario: str, **options: Any) -> None:
    """All of it, to read and to send.

    Writes report.html, which is one file that opens offline, with report.md, the plots and the tables. They
    go to a folder under reports/ unless --out names another.

    \b
    Examples:
      simcli report my-game.yaml
      simcli report my-game.yaml --baseline runs/last-week --out runs/today
    """
    run("report", scenario, **options)
