"""replay: what happened in that game?"""

from __future__ import annotations

from typing import Unpack

from simcli.analysis.exit_codes import BAD_INPUT, DONE
from simcli.analysis.replay import replay_game
from simcli.analysis.result import Finding, Result
from simcli.api.options import Options, PathLike, whole_number
from simcli.api.session import open_session
from simcli.inputs.limits import MOST_GAMES


def replay(
    scenario: PathLike,
    deck: PathLike,
    opponent: PathLike,
    *,
    game: int = 1,
    explain: bool = False,
    **options: Unpack[Options],
) -> Result:
    """Plays again the game of that number from any run with the same scenario and options.

    Tables: events. `explain` adds a row for each option weighed, and the columns `score` and `chosen`.
    """
    game = whole_number("--game", game, 1, MOST_GAMES)
    with open_session("replay", scenario, options, [deck, opponent], particulars=(game, explain)) as session:
        replayed = replay_game(session.scenario, session.chosen[0], session.chosen[1], game, explain)
        findings = [Finding("warning", "player_failed", replayed.summary)] if replayed.failed else []
        tables = {"events": replayed.events}
        exit_code = BAD_INPUT if replayed.failed else DONE
        return session.save(
            session.result([replayed.summary], tables, findings, decks=session.chosen, exit_code=exit_code)
        )
