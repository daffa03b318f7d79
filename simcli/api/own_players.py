"""A saved run cannot hold a designer's own player, so whoever opens one is told that it is missing."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from pathlib import Path

from simcli.analysis.invocation import for_shell
from simcli.analysis.result import Finding
from simcli.analysis.wording import listed
from simcli.api.options import PathLike
from simcli.inputs.loading import SCENARIO_FILE, deck_name
from simcli.inputs.scenario import Scenario
from simcli.kernel.registry import game_names
from simcli.report.data_formats import saved_players
from simcli.runs.publishing import RESULT_FILE
from simcli.runs.seating import is_custom


def missing_players(source: PathLike, scenario: Scenario, choices: Sequence[str]) -> Iterator[Finding]:
    """`choices` are those of --player, which settle the matter for the decks that they cover."""
    if source in game_names() or any("=" not in choice for choice in choices):
        return
    run = Path(source).parent if Path(source).name == SCENARIO_FILE else Path(source)
    chosen = {deck_name(scenario, choice.rpartition("=")[0]) for choice in choices}
    decks_of: dict[str, list[str]] = {}
    for deck, player in saved_players(run / RESULT_FILE).items():
        if is_custom(player) and deck in scenario.decks and deck not in chosen:
            decks_of.setdefault(player, []).append(deck)
    for player, decks in decks_of.items():
        values = [player] if len(decks) == len(scenario.decks) else [f"{deck}={player}" for deck in decks]
        options = for_shell(word for value in values for word in ("--player", value))
        message = (
            f"In the saved run {player} played {listed(decks)}, and here {scenario.player_of(decks[0])} "
            f"does, so these are other games. To play the saved ones, add {options}"
        )
        yield Finding("warning", "own_player_missing", message, weight=100)
