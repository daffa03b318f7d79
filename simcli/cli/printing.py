"""Calls the API for a command, and prints the result."""

from __future__ import annotations

import os
import sys
from typing import TYPE_CHECKING, Any, TextIO

import click

import simcli
from simcli.api.table_names import check_table_name

if TYPE_CHECKING:
    from simcli.analysis.result import Result
    from simcli.report.blocks import Block


def run(command: str, *arguments: Any, format: str, table: str | None, quiet: bool, **options: Any) -> None:
    """Ends the process with the result's exit code."""
    check_table_name(command, table, options)
    result = getattr(simcli, command)(*arguments, progress=not quiet and sys.stderr.isatty(), **options)
    show(result, format, table, quiet)


def show(result: Result, format: str, table: str | None, quiet: bool) -> None:
    from simcli.analysis.result import table_named
    from simcli.report.blocks import Paragraph
    from simcli.report.data_formats import csv_text, json_parts
    from simcli.report.markdown import markdown_text
    from simcli.report.page import finding_blocks, page_of

    warnings = [finding for finding in result.findings if finding.level == "warning"]
    asides = [block for finding in warnings for block in finding_blocks(result, finding)]
    if format == "json":
        for part in json_parts(result, table):
            write(part)
    elif format == "csv":
        write(csv_text(table_named(result, table)))
    elif format == "markdown":
        write(markdown_text([*page_of(result, table), *(asides if table is None else ())]))
    else:
        write(_drawn(page_of(result, table), sys.stdout))
    if result.out is not None:
        asides.append(Paragraph(f"Saved in {result.out}", "verbatim"))
    if asides and not quiet:
        sys.stderr.write(("\n" if sys.stdout.isatty() else "") + _drawn(asides, sys.stderr))
        sys.stderr.flush()
    click.get_current_context().exit(result.exit_code)


def _drawn(blocks: list[Block], stream: TextIO) -> str:
    from simcli.report.terminal import terminal_text

    colour = stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"
    return terminal_text(blocks, colour=colour, on_terminal=stream.isatty())


def write(text: str) -> None:
    from simcli.inputs.errors import InputError

    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        # Python flushes once more as it exits, and would complain then.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise InputError(f"standard output cannot be written: {error.strerror}") from None
