"""The `simcli` command: finds the subcommand, and turns every way of stopping into its exit code."""

from __future__ import annotations

import gc
import logging
import os
import sys
import traceback
from importlib import import_module
from typing import Any

import click

import simcli
from simcli.analysis.exit_codes import BAD_INPUT, INTERRUPTED, OUR_BUG
from simcli.cli.patterns import expanded
from simcli.inputs.errors import InputError
from simcli.runs.collector import collect_seldom
from simcli.runs.streams import steady_streams

QUESTIONS = {
    "How do I start?": ("games", "init", "validate"),
    "Are my cards sound?": ("rate", "build"),
    "Are my decks fair?": ("report", "matchups", "simulate", "check"),
    "Why does a deck win?": ("impact", "skill", "replay"),
    "What should I change?": ("tune", "sweep", "compare", "apply"),
    "How long will it take?": ("bench",),
}


class Commands(click.Group):
    """Each command is `command` in the module of its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(simcli._COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in simcli._COMMANDS:
            return None
        command: click.Command = import_module(f"simcli.cli.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, self.list_commands(ctx)))
        for question, names in QUESTIONS.items():
            commands = {name: command for name in names if (command := self.get_command(ctx, name))}
            rows = [(name.ljust(width), each.get_short_help_str(100)) for name, each in commands.items()]
            formatter.write(f"\n{question}\n")
            with formatter.indentation():
                formatter.write_dl(rows)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        name, command, words = super().resolve_command(ctx, args)
        if sys.platform == "win32" and command is not None:
            words = list(expanded(command, words))
        return name, command, words

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except (click.ClickException, click.exceptions.Exit):
            raise
        except InputError as error:
            for fault in error.faults:
                click.echo(fault.labelled, err=True)
            ctx.exit(BAD_INPUT)
        except (KeyboardInterrupt, click.Abort):
            click.echo("Interrupted.", err=True)
            ctx.exit(INTERRUPTED)
        except Exception:
            traceback.print_exc()
            click.echo("This is a fault in simcli, not in your files. Please report it.", err=True)
            ctx.exit(OUR_BUG)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(
    simcli.__version__,
    message=f"simcli %(version)s ({'compiled' if simcli.COMPILED else 'plain Python'} engines)",
)
def cli() -> None:
    """Tests a card game's balance by playing it thousands of times.

    SCENARIO is a scenario file, a saved run, or a game's name for its starter cards. A DECK is a name from
    the scenario, or a file.

    \b
    Examples:
      simcli games
      simcli simulate apocalith
      simcli report my-game.yaml
    """


def main() -> None:
    # Our matrices are tiny, and starting a thread for each core costs more than it saves.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    steady_streams()
    if sys.platform == "win32":
        import colorama

        # The classic console shows colour codes raw until it is told otherwise.
        colorama.just_fix_windows_console()
    # Dask leaves asyncio tasks behind, whose complaints can come after its cluster is closed.
    logging.getLogger("asyncio").disabled = True
    collect_seldom()
    try:
        cli(prog_name="simcli", windows_expand_args=False)
    finally:
        # Python would otherwise search all of pandas for garbage on its way out.
        gc.freeze()
