"""skill: do decisions matter, and is it the deck or the player?"""

from __future__ import annotations

from dataclasses import replace
from typing import Unpack

from simcli.analysis.played import round_robin
from simcli.analysis.result import Result
from simcli.analysis.skill import ladder, ladder_findings, ladder_rates, own_players, sensitivity
from simcli.analysis.wording import give_or_take
from simcli.api.options import Options, PathLike, is_resized
from simcli.api.session import open_session
from simcli.kernel.players import STYLES
from simcli.runs.seating import is_search

# Search is hundreds of times slower than the heuristic, so it plays no more than this unless told to.
SEARCH_GAMES = 200


def skill(scenario: PathLike, *chosen: PathLike, **options: Unpack[Options]) -> Result:
    """Measures each player against the heuristic, and each deck under each player.

    Tables: ladder, sensitivity.
    """
    with open_session("skill", scenario, options, chosen, particulars=is_resized(options)) as session:
        loaded, decks = session.scenario, session.field()
        told = is_resized(options)
        search_games = loaded.games if told else min(loaded.games, SEARCH_GAMES)
        ladder_games = search_games if told else search_games * min(3, len(round_robin(decks)))
        rungs = ladder(session.runner, loaded, decks, ladder_games)
        players = ["random", *STYLES, "search", *own_players(loaded, decks)]
        games = {player: search_games if is_search(player) else loaded.games for player in players}
        under_each, by_player = sensitivity(session.runner, loaded, decks, games)
        flips = [finding for finding in by_player if finding.code == "verdict_flips"]
        rates = ladder_rates(rungs)
        summary = [
            f"The heuristic wins {give_or_take(rates['heuristic'])} against random play, and search wins "
            f"{give_or_take(rates['search'])} against the heuristic."
        ]
        if loaded.targets.deck_win_rate:
            summary.append(
                f"The verdict on {len(flips)} of {len(decks)} decks depends on the player."
                if flips
                else "In these games no deck's verdict clearly depends on the player."
            )
        tables = {"ladder": rungs, "sensitivity": under_each}
        findings = [*ladder_findings(rungs), *(replace(finding, closer=()) for finding in by_player)]
        return session.save(session.result(summary, tables, findings, decks=decks))
