"""The options that commands share, in groups."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import click
from click.shell_completion import CompletionItem

from simcli.kernel.registry import game_names

F = TypeVar("F", bound=Callable[..., Any])

PATH = click.Path(readable=False)


def _together(*decorators: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        for decorator in reversed(decorators):
            function = decorator(function)
        return function

    return decorate


def _games_or_files(ctx: click.Context, param: click.Parameter, typed: str) -> list[CompletionItem]:
    games = [CompletionItem(name) for name in game_names() if name.startswith(typed)]
    return games if games and typed else [CompletionItem(typed, type="file")]


scenario_argument = click.argument("scenario", shell_complete=_games_or_files)

file_options = _together(
    click.option(
        "--cards", multiple=True, type=PATH, help="Card files or folders, in place of the scenario's."
    ),
    click.option(
        "--decks", multiple=True, type=PATH, help="Deck files or folders, in place of the scenario's."
    ),
    click.option("--set", multiple=True, metavar="PATH=VALUE", help="Change a card, a deck or a rule."),
    click.option("--patch", multiple=True, type=PATH, metavar="FILE", help="Apply a file of changes."),
    click.option(
        "--encoding", metavar="NAME", help="The files' encoding, such as cp1250. [default: guessed]"
    ),
    click.option(
        "--allow-unmodelled", is_flag=True, help="Play cards without abilities that cannot be read."
    ),
)

table_options = _together(
    click.option("--seed", type=int, metavar="N", help="The same seed plays the same games."),
    click.option(
        "--player",
        multiple=True,
        metavar="[DECK=]NAME",
        help="random, heuristic, aggressive, defensive, practised[:N], search[:N] or FILE.py:Class.",
    ),
    click.option("--first", metavar="rules|fair|DECK", help="Who starts. [default: rules]"),
)


def _amount_options(games: str) -> Callable[[F], F]:
    return _together(
        click.option("--games", type=int, metavar="N", help=games),
        click.option("--precision", metavar="P%", help="Enough games for this margin of error, such as 1%."),
    )


amount_options = _amount_options("Games for each matchup. [default: the scenario's]")

until_decided_option = click.option(
    "--until-decided", is_flag=True, help="Stop as soon as the answer is known. --games is then the most."
)


def only_option(meaning: str) -> Callable[[F], F]:
    about = f"{meaning} A name, set, tag or file; may be repeated."
    return click.option("--only", multiple=True, metavar="CARDS", help=about)


worker_options = _together(
    click.option("--jobs", type=int, metavar="N", help="Worker processes. [default: one a core]"),
    click.option("--cluster", metavar="ADDRESS", help="Play on this Dask scheduler."),
)

folder_options = _together(
    click.option("--out", type=PATH, metavar="DIR", help="Save the run, with its tables and plots."),
    click.option("--force", is_flag=True, help="Replace earlier results."),
)

long_run_options = _together(
    click.option("--resume", is_flag=True, help="Go on with the stopped run in --out."),
    click.option("--keep-games", is_flag=True, help="Save a row for each game in --out, as Parquet."),
)

output_options = _together(
    click.option(
        "--format",
        type=click.Choice(["table", "json", "csv", "markdown"]),
        default="table",
        help="How to print the result. [default: table]",
    ),
    click.option("--table", metavar="NAME", help="Print this table alone, in full."),
    click.option("--quiet", "-q", is_flag=True, help="No progress, warnings or notes on standard error."),
)

_run_options = _together(
    table_options, file_options, worker_options, folder_options, long_run_options, output_options
)
play_options = _together(amount_options, _run_options)
rate_options = _together(_amount_options("Games for each card. [default: to fit the pool]"), _run_options)
