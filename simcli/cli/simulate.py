"""simcli simulate"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument
from simcli.cli.printing import run


@click.command("simulate")
@scenario_argument
@click.argument("deck", required=False, type=PATH)
@click.argument("opponent", required=False, type=PATH)
@play_options
def command(scenario: str, deck: str | None, opponent: str | None, **options: Any) -> None:
    """Who wins, and how?

    Plays two decks against each other: by default, the scenario's first two.

    \b
    Examples:
      simcli simulate my-game.yaml
      simcli simulate my-game.yaml rush wall --precision 0.5% --out runs/today
    """
    run("simulate", scenario, deck, opponent, **options)
