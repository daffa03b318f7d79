"""skill: do decisions matter, and is it the deck or the player?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from simcli.analysis import practice
from simcli.analysis.frames import pd
from simcli.analysis.played import round_robin
from simcli.analysis.result import Finding, Result
from simcli.analysis.skill import ladder, ladder_findings, ladder_rates, own_players, sensitivity
from simcli.analysis.wording import give_or_take
from simcli.api.options import Options, PathLike, is_resized
from simcli.api.session import open_session
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.practice import DEFAULT_GAMES, PRACTISED, is_practised
from simcli.kernel.players import STYLES
from simcli.runs.seating import is_search

# Search is hundreds of times slower than the heuristic, so it plays no more than this unless told to.
SEARCH_GAMES = 200
# A run of few games is a quick look, and has only so many practice games for each.
PRACTICE_FOR_A_GAME = 500


def skill(scenario: PathLike, *chosen: PathLike, **options: Unpack[Options]) -> Result:
    """Measures each player against the heuristic, and each deck under each player.

    Tables: ladder, sensitivity, practice.
    """
    with open_session("skill", scenario, options, chosen, particulars=is_resized(options)) as session:
        loaded, decks = session.scenario, session.field()
        told = is_resized(options)
        search_games = loaded.games if told else min(loaded.games, SEARCH_GAMES)
        ladder_games = search_games if told else search_games * min(3, len(round_robin(decks)))
        practised = _practised_player(loaded, decks)
        rungs = ladder(session.runner, loaded, decks, ladder_games, practised)
        changed = pd.DataFrame(columns=practice.COLUMNS)
        if practised:
            changed = practice.practice_table(session.runner, loaded, decks, *practised)
        players = ["random", *STYLES, *practised, "search", *own_players(loaded, decks)]
        games = {player: search_games if is_search(player) else loaded.games for player in players}
        under_each, by_player = sensitivity(session.runner, loaded, decks, games)
        flips = [finding for finding in by_player if finding.code == "verdict_flips"]
        rates = ladder_rates(rungs)
        summary = [
            f"The heuristic wins {give_or_take(rates['heuristic'])} against random play, and search wins "
            f"{give_or_take(rates['search'])} against the heuristic."
        ]
        summary.extend(practice.practice_summary(changed))
        if loaded.targets.deck_win_rate:
            summary.append(
                f"The verdict on {len(flips)} of {len(decks)} decks depends on the player."
                if flips
                else "In these games no deck's verdict clearly depends on the player."
            )
        tables = {"ladder": rungs, "sensitivity": under_each, "practice": changed}
        findings = [*ladder_findings(rungs), *(replace(finding, closer=()) for finding in by_player)]
        findings.extend(practice.misplayed_decks(changed))
        if not practised:
            message = f"{loaded.spec.title} declares no weights for its heuristic, so no deck can practise."
            findings.append(Finding("info", "no_weights", message, weight=-1))
        return session.save(session.result(summary, tables, findings, decks=decks))


def _practised_player(scenario: Scenario, decks: Sequence[str]) -> list[str]:
    """One, or none in a game that has no weights."""
    games = scenario.games * PRACTICE_FOR_A_GAME
    usual = PRACTISED if games >= DEFAULT_GAMES else f"{PRACTISED}:{games}"
    return [next(filter(is_practised, own_players(scenario, decks)), usual)] if scenario.spec.weights else []
