"""simcli validate"""

from __future__ import annotations

from typing import Any

import click

import simcli
from simcli.cli.options import PATH, file_options, output_options, scenario_argument
from simcli.cli.printing import show
from simcli.inputs.errors import Fault


@click.command("validate")
@scenario_argument
@click.argument("deck", nargs=-1, type=PATH)
@file_options
@output_options
def command(
    scenario: str, deck: tuple[str, ...], format: str, table: str | None, quiet: bool, **options: Any
) -> None:
    """Are my files right?

    Says what was read from where, which columns were used, whether each deck is legal, and every fault.
    It plays no game, and needs no decks.

    \b
    Examples:
      simcli validate my-game.yaml
      simcli validate apocalith --cards cards.xlsx
      simcli validate my-game.yaml new-deck.txt
    """
    result = simcli.validate(scenario, *deck, **options)
    try:
        show(result, format, table, quiet)
    finally:
        # Last, where the eye falls, and even with --quiet.
        for finding in result.findings:
            if finding.level == "error":
                click.echo(Fault(finding.message, finding.where, finding.code).labelled, err=True)
