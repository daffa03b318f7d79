"""The meta: the mix of decks that no deck beats, on which players who only want to win would settle."""

from __future__ import annotations

import math
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from simcli.analysis.frames import pd
from simcli.analysis.played import Played, field_scores, sides
from simcli.analysis.rates import Score, practice_error, widest_range, win_rate
from simcli.analysis.result import Answer, Finding
from simcli.analysis.verdicts import verdicts_of
from simcli.analysis.wording import band, give_or_take, listed, percent
from simcli.inputs.scenario import Scenario
from simcli.runs.planning import in_play_order

Array: TypeAlias = NDArray[np.float64]
# Decks that are one list under several names, and the pooled score of each such group against each other.
Group: TypeAlias = tuple[str, ...]
Scores: TypeAlias = dict[tuple[Group, Group], Score]
# The checks that failed, each as its target and then its decks in order of name.
Failed: TypeAlias = set[tuple[str, ...]]

COLUMNS = ["deck", "share", "low", "high", "win_rate_against_mix"]
RESAMPLES = 1000
# Room for rounding: a deck may beat the mix by this much.
_SLACK = 1e-10
# How far a solver may be out.
_ERROR = 1e-7


def equilibrium(win_rates: Array) -> Array:
    """The most even of the mixes that no deck beats. Being unique, it owes nothing to the decks' order.

    This is a least-distance program, solved as Lawson and Hanson do: the shortest x with limits @ x ≥ floors.
    """
    from scipy.optimize import lsq_linear, nnls

    size = len(win_rates)
    limits = np.vstack([0.5 - win_rates, np.eye(size), np.ones(size)])
    floors = np.concatenate([np.full(size, -_SLACK), np.zeros(size), [1.0]])
    system, wanted = np.vstack([limits.T, floors]), np.eye(size + 1)[-1]
    # The first is the quicker, but in some versions of SciPy it raises, or is wrong without a word.
    solvers: list[Callable[[], Array]] = [
        lambda: nnls(system, wanted, maxiter=100 * size)[0],
        lambda: lsq_linear(system, wanted, (0, np.inf), "bvls", tol=1e-15, max_iter=100 * size).x,
    ]
    for solve in solvers:
        with suppress(RuntimeError, ValueError), warnings.catch_warnings(action="ignore"):
            weights = solve()
            mix = limits.T @ weights / (1 - floors @ weights)
            room = limits @ mix - floors
            # It is the shortest if it keeps every limit, and leans only on those that it touches.
            if weights.min() >= -_ERROR and room.min() >= -_ERROR and room @ weights <= _ERROR:
                shares: Array = np.round(mix.clip(0) / mix.sum(), 6)
                shares /= shares.sum()
                return shares
    raise ArithmeticError(f"No equilibrium was found for the win rates {win_rates.tolist()}")


def meta_of(scenario: Scenario, matchups: Sequence[Played], with_shares: bool = True) -> Answer:
    """The table is empty without `with_shares`, or unless every deck met every other."""
    matchups = [played for played in matchups if not played.is_mirror]
    decks = sorted({side.deck for side in sides(matchups)})
    judged = verdicts_of(scenario.targets, matchups)
    failed = {(each.target, *sorted(each.decks)) for each, verdict in judged if verdict == "fail"}
    findings = list(_hidden_lopsided(scenario, matchups, failed))
    if not with_shares or not decks or len(field_scores(matchups)) < len(decks):
        return Answer({"meta": pd.DataFrame(columns=COLUMNS)}, findings, [])
    groups = _groups(scenario, decks)
    group_of = {deck: group for group in groups for deck in group}
    scores: Scores = {}
    for side in sides(matchups):
        key = group_of[side.deck], group_of[side.opponent]
        scores[key] = scores.get(key, Score()) + side.score
    if not all(scores[pair].finished for pair in combinations(groups, 2)):
        table = pd.DataFrame({"deck": decks, **dict.fromkeys(COLUMNS[1:], math.nan)})
        return Answer({"meta": table}, findings, [])
    table = _meta_table(groups, scores)
    findings.extend(_dominant_and_unplayed(groups, scores, table, failed))
    for group in (group for group in groups if len(group) > 1):
        message = f"{listed(group)} are the same deck, so they split one share of the meta evenly."
        findings.append(Finding("info", "duplicate_decks", message))
    return Answer({"meta": table}, findings, [])


def _groups(scenario: Scenario, decks: Sequence[str]) -> list[Group]:
    """Left apart, whichever copy was luckier would take the whole share."""
    groups: dict[str, list[str]] = {}
    for deck in decks:
        zones = in_play_order(scenario, scenario.decks[deck]).zones
        groups.setdefault(repr((zones, scenario.player_of(deck), scenario.first == deck)), []).append(deck)
    return [tuple(group) for group in groups.values()]


def _meta_table(groups: Sequence[Group], scores: Scores) -> pd.DataFrame:
    size = len(groups)
    measured = np.full((size, size), 0.5)
    plausible = np.full((RESAMPLES, size, size), 0.5)
    chance = np.random.default_rng(0)
    for row, column in combinations(range(size), 2):
        score = scores[groups[row], groups[column]]
        measured[row, column] = score.rate
        plausible[:, row, column] = chance.beta(
            score.points + 0.5, score.finished - score.points + 0.5, RESAMPLES
        )
        if error := practice_error([score]):
            plausible[:, row, column] = np.clip(chance.normal(plausible[:, row, column], error), 0, 1)
        measured[column, row] = 1 - measured[row, column]
        plausible[:, column, row] = 1 - plausible[:, row, column]
    mix = equilibrium(measured)
    low, high = np.quantile([equilibrium(rates) for rates in plausible], [0.025, 0.975], axis=0)
    shares = np.column_stack([mix, np.minimum(low, mix), np.maximum(high, mix)])
    rows = [
        (deck, *(own / len(group)), round(against, 6))
        for group, own, against in zip(groups, shares, measured @ mix, strict=True)
        for deck in group
    ]
    table = pd.DataFrame(rows, columns=COLUMNS)
    order = ["share", "win_rate_against_mix", "deck"]
    return table.sort_values(order, ascending=[False, False, True], ignore_index=True)


def _dominant_and_unplayed(
    groups: Sequence[Group], scores: Scores, table: pd.DataFrame, failed: Failed
) -> Iterator[Finding]:
    for group in groups:
        own = [scores[group, other] for other in groups if other != group]
        if own and len(table) > 2 and all(widest_range(score)[0] > 0.5 for score in own):
            closest = min((win_rate(score) for score in own), key=lambda rate: rate.value)
            others = [deck for deck in table["deck"] if deck not in group]
            too_strong = ("deck_win_rate", group[0]) in failed
            yield Finding(
                "problem" if too_strong else "info",
                "dominant_deck",
                f"{group[0]} is dominant: it beats every other deck, the closest of them with "
                f"{give_or_take(closest)}. Nobody who only wants to win would play "
                f"{listed(others, joint='or')}.",
                ("impact", group[0]),
                weight=200 * (closest.value - 0.5),
            )
            return
    if len(groups) > 2:
        for row in table[table["high"] == 0].to_dict("records"):
            yield Finding(
                "info",
                "unplayed_deck",
                f"Nobody who only wants to win would play {row['deck']}: it wins "
                f"{percent(row['win_rate_against_mix'])} against the mix of decks that they would bring.",
                ("impact", row["deck"]),
                weight=100 * (0.5 - row["win_rate_against_mix"]),
                brief=row["deck"],
            )


def _hidden_lopsided(scenario: Scenario, matchups: Sequence[Played], failed: Failed) -> Iterator[Finding]:
    target, fair = scenario.targets.matchup_win_rate, scenario.targets.deck_win_rate
    if not target or not fair:
        return
    averages = {deck: win_rate(*scores).value for deck, scores in field_scores(matchups).items()}
    for played in matchups:
        ahead = played if played.score.wins >= played.score.losses else played.reversed()
        hiding = [deck for deck in ahead.names.values() if fair[0] <= averages.get(deck, math.nan) <= fair[1]]
        if hiding and ("matchup_win_rate", *sorted(played.names.values())) in failed:
            rate = win_rate(ahead.score)
            fine = listed(f"{deck} wins {percent(averages[deck])}" for deck in hiding)
            yield Finding(
                "problem",
                "one_sided_matchup",
                f"{ahead.deck} beats {ahead.opponent} {give_or_take(rate)}, and the target is "
                f"{band(target)}. A fair average hides it: {fine} against the field.",
                ("simulate", ahead.deck, ahead.opponent),
                weight=100 * (rate.value - 0.5),
            )
