"""What a result says of the practice behind it, and what a saved run keeps of it."""

from __future__ import annotations

from collections.abc import Iterator

from simcli.analysis.rates import Z95, Score, practice_error
from simcli.analysis.result import Finding
from simcli.analysis.wording import counted, listed
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.practice import practice_games
from simcli.runs.practice.coach import Coach, has_practised
from simcli.runs.practice_book import PRACTICE_FILE
from simcli.runs.runner import Runner

# Points of win rate. Learners that differ by so much say little about their own mean.
TOO_UNSTEADY = 5
_KEPT = (
    "They practised once, with the cards as they are, and kept those habits for every {}. "
    "To let them learn a change, use compare."
)
_HOW = {
    "compare": "Each side of the comparison practised by itself.",
    "impact": _KEPT.format("replacement") + " The impacts' intervals are for this one practice.",
    "report": "The cards' impacts keep the habits of this one practice.",
    "sweep": _KEPT.format("value"),
    "tune": "The search used one practice. A patch is confirmed after fresh practice on both sides.",
    "build": "The search used one practice. The deck that it found and its opponents then practised afresh.",
}


def _coach(scenario: Scenario) -> Coach | None:
    """None unless a practice was needed."""
    coach = scenario.practice
    return coach if isinstance(coach, Coach) and coach.practices else None


def practice_findings(command: str, scenario: Scenario) -> Iterator[Finding]:
    if (coach := _coach(scenario)) is None or command == "replay":
        return
    decks_of: dict[int, list[str]] = {}
    for deck in filter(coach.practices.__contains__, scenario.decks):
        decks_of.setdefault(practice_games(scenario.player_of(deck)), []).append(deck)
    if not decks_of:
        return
    who = listed(
        f"{listed(decks, 4)} practised for {counted(games, 'game')}" for games, decks in decks_of.items()
    )
    if list(decks_of.values()) == [list(scenario.decks)]:
        who = f"each deck practised for {counted(max(decks_of), 'game')}"
    reach = 100 * Z95 * max(_field_error(coach, deck, scenario) for deck in scenario.decks)
    moved = f"up to {reach:.1f} points" if reach >= 0.05 else "too little to measure"
    message = (
        f"Before these games, {who}. Another practice would move a deck's win rate by {moved}, which its "
        f"interval allows for. {_HOW.get(command, '')}"
    )
    yield Finding("info", "practice", message.strip(), weight=1)
    if reach > TOO_UNSTEADY:
        message = (
            f"The practice was too short for these decks: their win rates hang on its luck by {reach:.0f} "
            "points or more. Give them more games, with --player practised:N."
        )
        yield Finding("warning", "short_practice", message, weight=reach)


def _field_error(coach: Coach, deck: str, scenario: Scenario) -> float:
    spreads = {name: practice.spread for name, practice in coach.practices.items()}
    others = [other for other in scenario.decks if other != deck] or [deck]
    return practice_error(
        [Score(1, 1, spreads=(spreads.get(deck, 0), spreads.get(name, 0))) for name in others]
    )


def practice_files(runner: Runner, scenario: Scenario | None) -> dict[str, bytes]:
    """`scenario` is the one that the run is saved with."""
    if not runner.practices.done:
        return {}
    taken_instead = {}
    if scenario is not None and has_practised(scenario) and (coach := _coach(scenario)):
        taken_instead[Coach(runner, scenario).course] = coach.course
    return {PRACTICE_FILE: runner.practices.text(taken_instead).encode()}
