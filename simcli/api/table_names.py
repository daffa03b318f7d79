"""The tables of each command that plays or writes, so that a misspelt --table is refused before the work."""

from __future__ import annotations

from collections.abc import Mapping

from simcli.analysis.result import require_table
from simcli.inputs.errors import InputError

_OVERVIEW = ("matchups", "first_player", "length", "endings", "curves", "combat", "cards", "idle")
_COMPARISON = ("changes", "edits", "overall", "pace", "notes")
_FORMAT = ("meta", "rounds", "format_cards")
_RATING = ("ratings", "pairs", "prices")

TABLES = {
    "init": ("files",),
    "simulate": _OVERVIEW,
    "matchups": (*_OVERVIEW, "decks", "meta"),
    "replay": ("events",),
    "impact": ("impact", "skipped"),
    "compare": _COMPARISON,
    "sweep": ("sweep", "closest", "values"),
    "skill": ("ladder", "sensitivity", "practice"),
    "tune": ("edits", "changes", "checks", "search"),
    "apply": ("cells", "files"),
    "build": ("deck_cards", "matchups", "common_cards", "edits", "gains", *_FORMAT),
    "rate": _RATING,
    "check": ("checks", "cautions"),
    "report": (
        "decks", "checks", *_OVERVIEW, "meta", "mirrors", "comebacks", "leads", "decided", "impact",
        "skipped", "sensitivity", "events", "cautions", "fix", "second_checks", *_COMPARISON, *_RATING,
    ),
    "bench": ("bench",),
}  # fmt: skip
# Tables that come only with an option: its name in the API, and on the command line.
_ONLY_WITH = {
    ("build", "edits"): ("improve", "--improve DECK"),
    **{("build", table): ("rounds", "--rounds N") for table in _FORMAT},
    **{("report", table): ("baseline", "--baseline RUN") for table in _COMPARISON},
}


def check_table_name(command: str, table: str | None, options: Mapping[str, object]) -> None:
    if table is None:
        return
    require_table(command, table, TABLES[command])
    if (command, table) == ("build", "common_cards") and options.get("rounds") is not None:
        raise InputError("--table: with --rounds, build has 'format_cards' in place of 'common_cards'.")
    if (command, table) in _ONLY_WITH:
        option, usage = _ONLY_WITH[command, table]
        if options.get(option) is None:
            raise InputError(f"--table: {command} has the table '{table}' only with {usage}.")
