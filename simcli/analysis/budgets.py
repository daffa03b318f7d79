"""Default budgets for searches: in games, never in time, and fewer where a game is more work."""

from __future__ import annotations

from dataclasses import replace

from simcli.analysis.experiments.pairing import on_fresh_seeds
from simcli.inputs.scenario import Scenario
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner
from simcli.runs.seating import is_custom

PILOT_GAMES = 20
# A game's set-up, and a decision of a slow player, each counted in the heuristic's decisions.
SET_UP, BY_SEARCH, BY_CUSTOM_PLAYER = 30, 300, 30


def affordable_games(runner: Runner, scenario: Scenario, decisions: int) -> int:
    """The games that are about as much work as so many decisions of the heuristic, in round thousands."""
    names = sorted(scenario.decks)
    quick = replace(scenario, player="heuristic", deck_players={})
    jobs = [
        on_fresh_seeds(matchup_job(quick, deck, opponent, detail=False), "budget", PILOT_GAMES)
        for deck, opponent in zip(names, [*names[1:], names[0]], strict=True)
    ]
    made = sum(tally.decisions for tally in runner.play(jobs, "Pilot", remember=False))
    effort = max(_effort(scenario.player_of(deck)) for deck in names)
    return round(
        decisions * PILOT_GAMES * len(jobs) // (made * effort + SET_UP * PILOT_GAMES * len(jobs)), -3
    )


def _effort(player: str) -> int:
    return BY_CUSTOM_PLAYER if is_custom(player) else BY_SEARCH if player.startswith("search") else 1
