"""The files of a saved run."""

from __future__ import annotations

from dataclasses import replace

from simcli.analysis.result import Result
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.export import scenario_files
from simcli.report.data_formats import csv_text, json_text
from simcli.report.workbook import workbook
from simcli.runs.publishing import RESULT_FILE
from simcli.runs.seating import is_custom

PLOTTED = ("simulate", "matchups", "impact", "compare", "tune", "sweep", "skill", "build", "rate")
OWN_PLAYER_NOTE = "# result.json names a player of your own. To play the same games, give it with --player.\n"


def run_files(result: Result) -> dict[str, bytes]:
    texts = {RESULT_FILE: json_text(result)}
    texts.update({f"{name}.csv": csv_text(table) for name, table in result.tables.items()})
    if result.scenario is not None:
        texts.update(scenario_files(_with_built_in_players(result.scenario)))
        if any(map(is_custom, result.players.values())):
            texts["scenario.yaml"] = OWN_PLAYER_NOTE + texts["scenario.yaml"]
    files = {path: text.encode() for path, text in texts.items()}
    if result.command == "report":
        files["tables.xlsx"] = workbook(result.tables)
    if result.command in PLOTTED:
        # Matplotlib is slow to import, and most runs are not saved.
        from simcli.report.plots.saved import plots_of

        files.update({plot.path: plot.png for plot in plots_of(result)})
    return files


def _with_built_in_players(scenario: Scenario) -> Scenario:
    """A data file never names code to run. result.json still says who played."""
    return replace(
        scenario,
        player="heuristic" if is_custom(scenario.player) else scenario.player,
        deck_players={deck: name for deck, name in scenario.deck_players.items() if not is_custom(name)},
    )
