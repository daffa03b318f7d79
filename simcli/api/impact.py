"""impact: which cards are responsible?"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Unpack

from simcli.analysis.experiments.impact import measure_impact
from simcli.analysis.result import Result
from simcli.api.options import Options, PathLike, texts
from simcli.api.session import open_session, require_decks
from simcli.inputs.errors import InputError, suggestion
from simcli.inputs.names import find_name
from simcli.inputs.scenario import Scenario

# The games in all, where neither --games nor --precision says how many.
DEFAULT_BUDGET = 200_000


def impact(
    scenario: PathLike,
    *chosen: PathLike,
    replacement: str = "blank",
    against: PathLike | Sequence[PathLike] | None = None,
    **options: Unpack[Options],
) -> Result:
    """Replaces each card of the chosen decks (default: all) in turn, and plays the same games again.

    The opponents are `against`, or else all the scenario's other decks. Tables: impact, skipped.
    """
    arguments = [*chosen, *texts(against)]
    budget = DEFAULT_BUDGET if options.get("games") is None else None
    particulars = (len(chosen), replacement, budget, options.get("precision"))
    with open_session("impact", scenario, options, arguments, particulars=particulars) as session:
        everyone = require_decks(list(session.scenario.decks), 1, "impact")
        opponents = list(dict.fromkeys(session.chosen[len(chosen) :]))
        decks = list(dict.fromkeys(session.chosen[: len(chosen)]))
        decks = decks or [deck for deck in everyone if [deck] != opponents] or everyone
        card = _card_named(session.scenario, replacement)
        tables, findings, summary = measure_impact(
            session.runner,
            session.scenario,
            decks,
            replacement=card,
            against=opponents,
            precision=session.precision,
            budget=budget,
        )
        took_part = [deck for deck in everyone if deck in decks or deck in (opponents or everyone)]
        return session.save(
            session.result(summary, tables, findings, decks=took_part, added=[card] if card else [])
        )


def _card_named(scenario: Scenario, name: str) -> str | None:
    """None for the game's blanks."""
    if name == "blank":
        return None
    card = find_name(name, scenario.pool)
    if card is None and name.casefold() != "blank":
        raise InputError(
            f"--replacement: '{name}' is neither blank nor a card of the pool. "
            f"{suggestion(name, ['blank', *scenario.pool])}"
        )
    return card
