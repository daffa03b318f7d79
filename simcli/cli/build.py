"""simcli build"""

from __future__ import annotations

from typing import Any

import click

from simcli.cli.options import PATH, play_options, scenario_argument
from simcli.cli.printing import run


@click.command("build")
@scenario_argument
@click.option("--against", multiple=True, metavar="DECK", help="The deck to beat. [default: the field]")
@click.option("--improve", metavar="DECK", help="Improve this deck. [default: from scratch]")
@click.option("--max-swaps", type=int, metavar="N", help="Swap at most this many of its cards.")
@click.option("--rounds", type=int, metavar="N", help="Add each answer to the field, and build again.")
@click.option("--ban", multiple=True, metavar="CARD", help="Build without this card.")
@click.option("--require", multiple=True, metavar="CARD", help='Build with this card, or with "2 CARD".')
@click.option("--budget", type=int, metavar="N", help="Games for each search. [default: about a minute's]")
@click.option(
    "--write", type=PATH, help="The deck file, or with --rounds a folder. [default: built.txt, or built]"
)
@play_options
def command(scenario: str, write: str | None, **options: Any) -> None:
    """What is the strongest deck that this pool allows?

    Searches the legal decks, writes the best that it finds, and measures that on fresh seeds. With
    --rounds it finds the decks that last once players answer each other, and needs no decks to start from.

    \b
    Examples:
      simcli build my-game.yaml
      simcli build my-game.yaml --improve rush --max-swaps 4 --against wall --write rush-v2.txt
      simcli build my-game.yaml --rounds 5 --ban "Toll Collector"
    """
    run("build", scenario, write=write or True, **options)
