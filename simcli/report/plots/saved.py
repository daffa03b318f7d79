"""The plots that `--out` saves for each command."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from simcli.analysis.result import Result
from simcli.inputs.scenario import Scenario
from simcli.report.document import Plot
from simcli.report.plots import building, experiments, outcomes
from simcli.report.plots.inside import Curves, combat_plots
from simcli.report.plots.outcomes import Marks
from simcli.report.plots.palette import deck_marks
from simcli.report.plots.ratings import rating_plots


def plots_of(result: Result) -> list[Plot]:
    scenario = result.scenario
    assert scenario is not None
    named = (
        deck
        for table in result.tables.values()
        if "deck" in table
        for deck in table["deck"].dropna().unique()
    )
    return list(_BY_COMMAND[result.command](result, scenario, deck_marks({*scenario.decks, *named})))


def _simulate(result: Result, scenario: Scenario, marks: Marks) -> Iterator[Plot]:
    yield outcomes.matchup_rates(result["matchups"], marks, scenario.targets.matchup_win_rate)
    yield from _inside_games(result, scenario, marks, list(scenario.decks))


def _matchups(result: Result, scenario: Scenario, marks: Marks) -> Iterator[Plot]:
    ranked = list(result["decks"]["deck"])
    yield outcomes.deck_rates(result["decks"], marks, scenario.targets.deck_win_rate)
    if len(ranked) == 1:
        yield outcomes.one_decks_matchups(
            result["matchups"], ranked[0], marks, scenario.targets.matchup_win_rate
        )
    else:
        yield outcomes.matchup_grid(result["matchups"], ranked)
    if "meta" in result.tables and result["meta"]["share"].notna().any():
        yield outcomes.equilibrium(result["meta"], marks)
    yield from _inside_games(result, scenario, marks, ranked)


def _inside_games(result: Result, scenario: Scenario, marks: Marks, ranked: list[str]) -> Iterator[Plot]:
    spec, played = scenario.spec, result.details["played"]
    yield outcomes.lengths(scenario, played)
    curves = Curves(spec, played, marks, ranked)
    yield from (curves.by_deck(curve) for curve in spec.curves if curve.headline)
    yield from combat_plots(
        (measure for measure in spec.measures if measure.headline), result["combat"], marks
    )


def _impact(result: Result, scenario: Scenario, marks: Marks) -> Iterator[Plot]:
    return experiments.impact_by_deck(result["impact"], marks)


def _changes(result: Result, scenario: Scenario, marks: Marks) -> Iterator[Plot]:
    return experiments.before_and_after(result["changes"], marks, scenario.targets.deck_win_rate)


def _sweep(result: Result, scenario: Scenario, marks: Marks) -> Iterator[Plot]:
    rate = "first player's win rate" if result.details["target"] == "first_player" else "win rate"
    if "path2" in result["sweep"]:
        yield from experiments.sweep_grids(result["sweep"], rate)
    else:
        yield experiments.sweep_curve(result["sweep"], marks, rate, result.details["band"])


def _skill(result: Result, scenario: Scenario, marks: Marks) -> Iterator[Plot]:
    if len(result["ladder"]):
        yield experiments.ladder(result["ladder"])
    if len(result["sensitivity"]):
        yield from experiments.sensitivity(result["sensitivity"], marks, scenario.targets.deck_win_rate)


def _build(result: Result, scenario: Scenario, marks: Marks) -> Iterator[Plot]:
    if "rounds" in result.tables:
        if result["meta"]["share"].notna().any():
            yield outcomes.equilibrium(result["meta"], marks)
        yield building.rounds(result["rounds"], marks)
    else:
        built = result["deck_cards"]["deck"].iloc[0]
        yield outcomes.one_decks_matchups(result["matchups"], built, marks, scenario.targets.matchup_win_rate)
    if result["gains"]["delta"].notna().any():
        yield building.gains(result["gains"])


def _rate(result: Result, scenario: Scenario, marks: Marks) -> Iterator[Plot]:
    return rating_plots(result["ratings"])


_BY_COMMAND: dict[str, Callable[[Result, Scenario, Marks], Iterator[Plot]]] = {
    "simulate": _simulate,
    "matchups": _matchups,
    "impact": _impact,
    "compare": _changes,
    "tune": _changes,
    "sweep": _sweep,
    "skill": _skill,
    "build": _build,
    "rate": _rate,
}
