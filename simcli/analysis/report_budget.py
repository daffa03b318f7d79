"""How many games each of the report's experiments may play.

Some games take ten times as long as others. Their cost is counted in decisions and never by the clock, so
that every computer makes the same report.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from simcli.analysis.outcome_tables import length_table
from simcli.analysis.played import Played
from simcli.inputs.scenario import Scenario
from simcli.kernel.players import STYLES
from simcli.runs.planning import matchup_job


@dataclass(frozen=True)
class Allowance:
    """The most to spend in all, for each of the scenario's games a matchup."""

    games: float
    decisions: int

    def each(self, scenario: Scenario, jobs: int, decisions_a_game: float, least: int = 0) -> int:
        """Games for each job. Even, so that starts can be shared."""
        in_all = scenario.games * min(self.games, self.decisions / max(decisions_a_game, 1))
        return min(scenario.games, max(least, 2 * int(in_all / jobs / 2)))


IMPACT, STYLE, SEARCH = Allowance(20, 1000), Allowance(2, 100), Allowance(0.05, 1200)
LEAST_IMPACT_GAMES, LEAST_STYLE_GAMES, LEAST_SEARCH_GAMES = 4, 20, 10


def impact_games(scenario: Scenario, played: Sequence[Played], decks: Sequence[str]) -> int:
    """For each card of these decks, against each opponent."""
    jobs = sum(len(scenario.decks[deck].counts()) + 1 for deck in decks) * (len(scenario.decks) - 1)
    return IMPACT.each(scenario, jobs, _decisions(played), LEAST_IMPACT_GAMES)


def games_by_player(scenario: Scenario, played: Sequence[Played]) -> dict[str, int]:
    """For each matchup. Search is left out where it could play too few to say anything."""
    games = dict.fromkeys(STYLES, STYLE.each(scenario, len(played), _decisions(played), LEAST_STYLE_GAMES))
    searched = SEARCH.each(scenario, len(played), _searched_decisions(scenario, played))
    if searched >= LEAST_SEARCH_GAMES:
        games["search"] = searched
    own = {scenario.player_of(deck) for deck in scenario.decks}
    # The scenario's own player has played already.
    return games | dict.fromkeys(own if len(own) == 1 else (), scenario.games)


def _decisions(played: Sequence[Played]) -> float:
    return fmean(each.tally.decisions / each.tally.games for each in played)


def _searched_decisions(scenario: Scenario, played: Sequence[Played]) -> float:
    """At every decision of a game, search plays part of a game many times over."""
    match = scenario.spec.prepare(matchup_job(scenario, played[0].deck, played[0].opponent).setup)
    turns = max(fmean(length_table(played)["mean"]), 1)
    part = min(1.0, (match.search_horizon or turns) / turns)
    return _decisions(played) ** 2 * match.search_budget * part
