"""simcli init"""

from __future__ import annotations

from typing import Any

import click

import simcli
from simcli.api.table_names import check_table_name
from simcli.cli.options import PATH, output_options
from simcli.cli.printing import show


@click.command("init")
@click.argument("game")
@click.argument("directory", required=False, type=PATH, metavar="[DIR]")
@click.option("--cards", multiple=True, type=PATH, help="Your own card files or folders.")
@click.option("--decks", multiple=True, type=PATH, help="Your own deck files or folders.")
@click.option("--with-starter", is_flag=True, help="Yours are an expansion: add the starter cards and decks.")
@click.option(
    "--pool",
    type=click.Choice(["yaml", "csv", "xlsx"]),
    default="yaml",
    help="Write the starter cards as YAML, or for a spreadsheet. [default: yaml]",
)
@click.option("--encoding", metavar="NAME", help="Your files' encoding, such as cp1250. [default: guessed]")
@click.option("--force", is_flag=True, help="Replace files of the same names.")
@output_options
def command(
    game: str, directory: str | None, format: str, table: str | None, quiet: bool, **options: Any
) -> None:
    """Give me a copy to edit.

    Writes a game's starter cards, decks and scenario in DIR (default: my-GAME). With --cards and --decks, it
    writes only a scenario for your own files (default: here). A game that fits itself to your cards also
    gets the rules that they imply, and sample decks if you have none.

    \b
    Examples:
      simcli init apocalith my-game
      simcli init apocalith my-game --pool xlsx
      simcli init apocalith --cards cards.xlsx --decks decks
      simcli init apocalith my-game --cards expansion.xlsx --with-starter
    """
    check_table_name("init", table, options)
    show(simcli.init(game, directory, **options), format, table, quiet)
