"""How many games a search, or an experiment of the report, may play.

Some games take ten times as long as others. Their cost is counted in the heuristic's decisions and never by
the clock, so that every computer gives the same result.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from simcli.analysis.experiments.pairing import on_fresh_seeds
from simcli.analysis.played import Played
from simcli.inputs.scenario import Scenario
from simcli.kernel.players import STYLES
from simcli.kernel.tally import Tally
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner
from simcli.runs.seating import is_custom, is_search, playouts

DEFAULT_DECISIONS = 50_000_000
PILOT_GAMES = 20
# A game's set-up, and one decision of a designer's own player.
SET_UP, BY_CUSTOM_PLAYER = 30, 30


def game_cost(scenario: Scenario, player: str, tallies: Sequence[Tally]) -> float:
    """Of one game like these, with this player on both sides."""
    decisions = fmean(tally.decisions / tally.games for tally in tallies)
    if not is_search(player):
        return decisions * (BY_CUSTOM_PLAYER if is_custom(player) else 1)
    # At every decision, search plays part of a game many times over.
    decks = list(scenario.decks)
    match = scenario.spec.prepare(matchup_job(scenario, decks[0], decks[-1]).setup)
    turns = max(1, fmean(fmean([n for n, _ in tally.lengths], tally.lengths.values()) for tally in tallies))
    part = min(1.0, (match.search_horizon or turns) / turns)
    return decisions**2 * playouts(player, match) * part


def affordable_games(runner: Runner, scenario: Scenario) -> int:
    """The default budget of `tune` and `build`, in round thousands."""
    names = sorted(scenario.decks)
    quick = replace(scenario, player="heuristic", deck_players={})
    jobs = [
        on_fresh_seeds(matchup_job(quick, deck, opponent, detail=False), "budget", PILOT_GAMES)
        for deck, opponent in zip(names, [*names[1:], names[0]], strict=True)
    ]
    pilot = runner.play(jobs, "Pilot", remember=False)
    cost = max(game_cost(scenario, player, pilot) for player in set(map(scenario.player_of, names)))
    return round(int(DEFAULT_DECISIONS / (cost + SET_UP)), -3)


@dataclass(frozen=True)
class Allowance:
    """The most that a part of the report spends, for each of the scenario's games a matchup."""

    games: float
    decisions: int

    def in_all(self, scenario: Scenario, decisions_a_game: float) -> int:
        return int(scenario.games * min(self.games, self.decisions / max(decisions_a_game, 1)))

    def each(self, scenario: Scenario, jobs: int, decisions_a_game: float, least: int = 0) -> int:
        """Games for each job. Even, so that starts can be shared."""
        return min(scenario.games, max(least, self.in_all(scenario, decisions_a_game) // jobs // 2 * 2))


IMPACT, STYLE, SEARCH = Allowance(20, 1000), Allowance(2, 100), Allowance(0.05, 1200)
FIX = Allowance(8, 1000)
LEAST_STYLE_GAMES, LEAST_SEARCH_GAMES = 20, 10
# For a card, over all opponents. Fewer decks are tested so as to reach the first, and none under the second.
TELLING_IMPACT_GAMES, LEAST_IMPACT_GAMES = 400, 40


def impact_plan(scenario: Scenario, played: Sequence[Played], decks: Sequence[str]) -> tuple[list[str], int]:
    """As many of the first decks as can be tested, and the games for each card against each opponent."""
    opponents, cost = len(scenario.decks) - 1, _own_cost(scenario, played)
    for count in range(len(decks), 0, -1):
        jobs = sum(len(scenario.decks[deck].counts()) + 1 for deck in decks[:count]) * opponents
        games = IMPACT.each(scenario, jobs, cost)
        enough = min(TELLING_IMPACT_GAMES, scenario.games * opponents) if count > 1 else 0
        if games * opponents >= max(enough, LEAST_IMPACT_GAMES):
            return list(decks[:count]), games
    return [], 0


def fix_games(scenario: Scenario, played: Sequence[Played]) -> int:
    return FIX.in_all(scenario, _own_cost(scenario, played))


def second_player_games(scenario: Scenario) -> int:
    """For each matchup: half, since more games cannot shrink the luck of practice. Even, for fair starts."""
    return max(2, scenario.games // 4 * 2)


def _own_cost(scenario: Scenario, played: Sequence[Played]) -> float:
    """In the scenario's own players' decisions, so that slow players slow all parts of a report alike."""
    return game_cost(scenario, "heuristic", [each.tally for each in played])


def games_by_player(scenario: Scenario, played: Sequence[Played], second: str = "") -> dict[str, int]:
    """For each matchup. Search yields its time to a `second` player, and needs games to say anything."""
    tallies = [each.tally for each in played]
    plain, searching = (game_cost(scenario, player, tallies) for player in ("heuristic", "search"))
    games = dict.fromkeys(STYLES, STYLE.each(scenario, len(played), plain, LEAST_STYLE_GAMES))
    searched = SEARCH.each(scenario, len(played), searching)
    if second:
        games[second] = second_player_games(scenario)
    elif searched >= LEAST_SEARCH_GAMES:
        games["search"] = searched
    own = {scenario.player_of(deck) for deck in scenario.decks}
    # The scenario's own player has played already.
    return games | dict.fromkeys(own if len(own) == 1 else (), scenario.games)
