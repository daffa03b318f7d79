"""Everything that the report measures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from simcli.analysis import comebacks
from simcli.analysis.budgets import games_by_player, impact_plan
from simcli.analysis.cautions import cautions_of, cautions_table
from simcli.analysis.checks import Checked, judge_targets, play_mirrors
from simcli.analysis.experiments.compare import compare_scenarios
from simcli.analysis.experiments.impact import measure_impact, no_impact
from simcli.analysis.frames import pd
from simcli.analysis.highlights import highlights
from simcli.analysis.merging import merged
from simcli.analysis.meta import meta_of
from simcli.analysis.outcome_tables import first_player_table
from simcli.analysis.overview import overview
from simcli.analysis.played import Played, play_matchups, round_robin
from simcli.analysis.replay import Replay, replay_game
from simcli.analysis.result import Answer, Finding
from simcli.analysis.second_player import SecondOpinion, second_cautions, second_opinion, with_second_rates
from simcli.analysis.skill import sensitivity
from simcli.analysis.tuning.notes import edits_with_notes
from simcli.analysis.tuning.remedy import Remedy, find_remedy
from simcli.analysis.verdicts import decks_table
from simcli.inputs.scenario import Scenario
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner

MOST_IMPACT_DECKS = 6
SAMPLE_GAME = 1


@dataclass(frozen=True)
class Study:
    tables: dict[str, pd.DataFrame]
    findings: list[Finding]
    checked: Checked
    second: SecondOpinion
    # The equilibrium with the second player, or with the only one.
    second_meta: pd.DataFrame
    cautions: list[Finding]
    remedy: Remedy | None
    # The decks that have a win rate, the strongest first.
    ranked: list[str]
    impact: Answer
    # Games for each matchup, by player.
    other_players: dict[str, int]
    sample: Replay
    sample_decks: tuple[str, str]
    since_baseline: Answer | None


def study(
    runner: Runner,
    scenario: Scenario,
    baseline: Scenario | None,
    second_player: str | None,
    *,
    keep_winners: bool,
) -> Study:
    """With `keep_winners` each game's winner is kept, so that these games can serve as a later baseline."""
    decks = list(scenario.decks)
    pairs = round_robin(decks)
    if keep_winners:
        runner.play([matchup_job(scenario, *pair, keep_winners=True) for pair in pairs], "Matchups")
    played = play_matchups(runner, scenario, pairs, "Matchups")
    checked = judge_targets(scenario, played, play_mirrors(runner, scenario))
    ranking = decks_table(played, scenario.targets)
    ranked = list(ranking.dropna(subset="win_rate")["deck"])

    since = None if baseline is None else compare_scenarios(runner, baseline, scenario)
    impact = _impact(runner, scenario, played, _farthest(ranking))
    remedy = find_remedy(runner, scenario, checked)
    second = second_opinion(runner, scenario, second_player)
    other_players = games_by_player(scenario, played, second.player)
    by_player, about_players = sensitivity(runner, scenario, list(ranking["deck"]), other_players)
    deck, opponent = (ranked[0], ranked[-1]) if len(ranked) > 1 else pairs[0]
    sample = replay_game(scenario, deck, opponent, SAMPLE_GAME)
    meta = meta_of(scenario, played)
    second_meta = meta_of(scenario, second.checked.matchups) if second.checked else meta

    inside, observations = overview(scenario, played)
    tables = {
        "decks": with_second_rates(ranking, scenario, second),
        "checks": checked.table,
        "second_checks": second.checked.table if second.checked else checked.table.iloc[:0],
        **inside,
        **meta.tables,
        "mirrors": mirrors_table(checked.mirrors),
        "comebacks": comebacks.comebacks_table(played),
        "leads": comebacks.leads_table(played),
        "decided": comebacks.decided_table(played),
        **impact.tables,
        "sensitivity": by_player,
        "events": sample.events,
        "fix": remedy.edits if remedy else edits_with_notes(scenario, scenario),
        **(since.tables if since else {}),
    }
    findings = [
        *_said_once(checked.findings, len(decks)),
        # The checks have already judged the first player and each matchup.
        *(finding for finding in observations if finding.code != "first_player_advantage"),
        *(finding for finding in _upheld(meta, second_meta) if finding.code != "one_sided_matchup"),
        *(_as_aside(finding, "cards") for finding in impact.findings),
        *(_as_aside(finding, "other players") for finding in about_players),
        *checked.unfinished_mirrors,
        *highlights(scenario, checked, tables["impact"]),
        *(_about_baseline(since) if since else ()),
    ]
    cautions = [
        *merged([*second_cautions(scenario, checked, second), *cautions_of(scenario, checked)]),
        *_hidden_by_a_pass(checked, findings),
    ]
    tables["cautions"] = cautions_table(cautions)
    return Study(
        tables,
        findings,
        checked,
        second,
        second_meta.tables["meta"],
        cautions,
        remedy,
        ranked,
        impact,
        other_players,
        sample,
        (deck, opponent),
        since,
    )


def _upheld(meta: Answer, second: Answer) -> list[Finding]:
    """That nobody would bring a fair deck rests on small edges, so both players must show it."""
    again = {(finding.code, finding.closer) for finding in second.findings}
    return [
        finding
        for finding in meta.findings
        if finding.code not in ("dominant_deck", "unplayed_deck")
        or finding.level != "info"
        or (finding.code, finding.closer) in again
    ]


def _said_once(findings: list[Finding], decks: int) -> list[Finding]:
    """Of two decks, one is too weak exactly when the other is too strong."""
    if decks == 2 and any(finding.code == "deck_too_strong" for finding in findings):
        return [finding for finding in findings if finding.code != "deck_too_weak"]
    return findings


def _hidden_by_a_pass(checked: Checked, findings: Sequence[Finding]) -> Iterator[Finding]:
    """What the other experiments found, and no target speaks of."""
    for finding in merged(findings):
        if finding.code == "verdict_flips" or (finding.level == "problem" and not checked.missed):
            yield replace(finding, level="warning")


def _farthest(ranking: pd.DataFrame) -> list[str]:
    """The strongest and the weakest decks, whose cards a designer would change. The least even first."""
    rates, half = ranking.set_index("deck")["win_rate"].dropna(), MOST_IMPACT_DECKS // 2
    ends = dict.fromkeys([*rates.index[:half], *rates.index[-half:]])
    return sorted(ends, key=lambda deck: -round(abs(rates[deck] - 0.5), 9))


def _impact(runner: Runner, scenario: Scenario, played: Sequence[Played], wanted: Sequence[str]) -> Answer:
    decks, games = impact_plan(scenario, played, wanted)
    if not decks:
        return no_impact()
    answer = measure_impact(runner, replace(scenario, games=games), decks)
    findings = [
        finding if finding.closer or finding.code == "skipped_card" else replace(finding, closer=("impact",))
        for finding in answer.findings
        if finding.code != "unfinished"
    ]
    return answer._replace(findings=findings)


def mirrors_table(mirrors: Sequence[Played]) -> pd.DataFrame:
    return first_player_table(mirrors)[["deck", "games", "win_rate", "low", "high"]]


def _as_aside(finding: Finding, tested: str) -> Finding:
    """A doubt about one experiment is no reason to doubt the report's verdict."""
    if finding.level != "warning":
        return finding
    return replace(finding, level="info", message=f"In the tests of {tested}: {finding.message}", weight=-0.1)


def _about_baseline(since: Answer) -> Iterator[Finding]:
    """The comparison's commands would name the wrong side, and the new side's unfinished games are told."""
    for finding in since.findings:
        if finding.code in ("unfinished", "unfinished_before"):
            yield Finding(
                "info", "unfinished_before", f"In the comparison with the baseline: {finding.message}"
            )
        elif finding.code != "unfinished_after":
            yield replace(finding, message=f"Since the baseline: {finding.message}", closer=("check",))
