"""simcli bench"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import file_options, folder_options, output_options, table_options
from simcli.cli.printing import run


@click.command("bench")
@click.argument("game", required=False)
@click.option("--games", type=int, metavar="N", help="Games to time, in all. [default: about a second's]")
@table_options
@file_options
@click.option("--jobs", type=int, metavar="N", help="Worker processes. [default: 1]")
@click.option("--cluster", metavar="ADDRESS", help="Time this Dask scheduler's workers.")
@folder_options
@output_options
def command(game: str | None, **options: Any) -> None:
    """How fast is this install?

    Times each game's starter decks against each other, with all statistics on. GAME is one game, or a
    scenario of your own.

    \b
    Examples:
      simcli bench
      simcli bench my-game.yaml --player search --jobs 4
    """
    run("bench", game, **options)
