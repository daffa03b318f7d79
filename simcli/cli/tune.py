"""simcli tune"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, only_option, play_options, scenario_argument
from simcli.cli.printing import run


@click.command("tune")
@scenario_argument
@click.option(
    "--budget",
    type=int,
    metavar="N",
    help="Games for the search. With too few to tell which card is to blame, it proposes nothing. "
    "[default: by the games' length]",
)
@click.option("--max-edits", type=int, metavar="N", help="The most numbers to change. [default: 3]")
@only_option("Change only these cards.")
@click.option(
    "--write",
    type=PATH,
    metavar="FILE",
    help="Where to write the patch. [default: patch.yaml, or a free name]",
)
@play_options
def command(scenario: str, write: str | None, **options: Any) -> None:
    """What is the smallest patch that meets my targets?

    Searches the cards' numbers, measures its pick again on fresh seeds (--games a matchup), and writes a
    patch file. Your own files are never changed. Exits as check would after the patch. Ctrl-C gives the
    best patch so far.

    \b
    Examples:
      simcli tune my-game.yaml
      simcli tune my-game.yaml --max-edits 1 --write nerf.yaml
    """
    run("tune", scenario, write=True if write is None else write, **options)
