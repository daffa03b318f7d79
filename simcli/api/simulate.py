"""simulate: who wins, and how?"""

from __future__ import annotations

from typing import Unpack

from simcli.analysis.overview import overview, who_wins
from simcli.analysis.played import play_matchups
from simcli.analysis.result import Result
from simcli.api.options import Options, PathLike
from simcli.api.session import open_session, require_decks
from simcli.inputs.errors import InputError


def simulate(
    scenario: PathLike,
    deck: PathLike | None = None,
    opponent: PathLike | None = None,
    **options: Unpack[Options],
) -> Result:
    """Plays two decks against each other: by default the scenario's first two.

    Tables: matchups, first_player, length, endings, curves, combat, cards.
    """
    given = [argument for argument in (deck, opponent) if argument is not None]
    if len(given) == 1:
        raise InputError(
            f"simulate takes two decks or none, and found only '{given[0]}'. Name its opponent too."
        )
    with open_session("simulate", scenario, options, given) as session:
        decks = require_decks(list(session.chosen or session.scenario.decks)[:2], 1, "simulate")
        matchups = play_matchups(session.runner, session.scenario, [(decks[0], decks[-1])], "Playing")
        tables, findings = overview(session.scenario, matchups)
        summary = [who_wins(matchups[0])]
        return session.save(
            session.result(summary, tables, findings, decks=decks, details={"played": matchups})
        )
