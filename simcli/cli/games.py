"""simcli games"""

from __future__ import annotations

import json

import click

import simcli
from simcli.cli.options import output_options
from simcli.cli.printing import show, write


@click.command("games")
@click.argument("game", required=False)
@click.option(
    "--schema",
    type=click.Choice(["pool", "deck", "scenario", "patch"]),
    help="Print the JSON Schema of this kind of file, for an editor.",
)
@output_options
def command(game: str | None, schema: str | None, format: str, table: str | None, quiet: bool) -> None:
    """What can I play?

    Lists the games. With GAME, lists its card fields, rule parameters and ability words, with examples.

    \b
    Examples:
      simcli games
      simcli games apocalith --table words
      simcli games apocalith --schema pool > pool.schema.json
    """
    if schema is None:
        show(simcli.games(game), format, table, quiet)
    elif game is None:
        raise click.UsageError(f"A schema is for one game: simcli games GAME --schema {schema}")
    else:
        from simcli.inputs.scenario.schemas import json_schema
        from simcli.inputs.scenario.settings import find_game

        write(json.dumps(json_schema(find_game(game), schema), indent=1) + "\n")
