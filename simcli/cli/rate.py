"""simcli rate"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import only_option, rate_options, scenario_argument
from simcli.cli.printing import run


@click.command("rate")
@scenario_argument
@only_option("Judge only these cards.")
@rate_options
def command(scenario: str, **options: Any) -> None:
    """Is each card costed right?

    Needs no decks. Plays every card in random decks and in decks bred to win, confirms the strong and the
    weak, and finds their fair costs. It also finds pairs of cards, and what each stat and keyword should
    cost. With --out, the fair costs are saved as a patch for apply.

    \b
    Examples:
      simcli rate my-game.yaml
      simcli rate duel --cards my-cards.xlsx --out ratings
      simcli rate my-game.yaml --only expansion.csv --table pairs
    """
    run("rate", scenario, **options)
