"""simcli apply"""

from __future__ import annotations

from typing import Any

import click

import simcli
from simcli.api.table_names import check_table_name
from simcli.cli.options import PATH, file_options, output_options, scenario_argument
from simcli.cli.printing import show


@click.command("apply")
@scenario_argument
@click.argument("changes", nargs=-1, metavar="PATCH...")
@click.option("--out", type=PATH, metavar="DIR", help="Write copies of your files here.")
@click.option("--force", is_flag=True, help="Replace earlier copies in --out.")
@click.option("--in-place", is_flag=True, help="Change your own files, and keep a backup of each.")
@file_options
@output_options
def command(
    scenario: str, changes: tuple[str, ...], format: str, table: str | None, quiet: bool, **options: Any
) -> None:
    """Put a patch into my own files.

    Changes only the cells that the patch is about, and lists them. A PATCH is a patch file or PATH=VALUE. If
    an edit cannot be written safely, nothing is, and the edits to make by hand are listed.

    \b
    Examples:
      simcli apply my-game.yaml patch.yaml --out fixed
      simcli apply my-game.yaml "cards.Iron Mole.max_charge=5" --in-place
    """
    check_table_name("apply", table, options)
    show(simcli.apply(scenario, *changes, **options), format, table, quiet)
