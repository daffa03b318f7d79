"""Which cards are responsible: each is replaced in turn, and the same games are played again."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from simcli.analysis.corrections import threshold, with_q
from simcli.analysis.detail_tables import cards_table
from simcli.analysis.experiments.change import (
    CHANGE_COLUMNS,
    PILOT_GAMES,
    Change,
    Pairs,
    change_of,
    games_for_change,
)
from simcli.analysis.experiments.impact_findings import impact_findings, impact_summary
from simcli.analysis.experiments.pairing import on_fresh_seeds, seat_of
from simcli.analysis.experiments.standouts import Worth, standings
from simcli.analysis.experiments.swaps import Skip, Swap, shared_skips, swaps_of
from simcli.analysis.frames import pd
from simcli.analysis.played import Played
from simcli.analysis.rates import Z95, Score
from simcli.analysis.result import Answer, Finding
from simcli.analysis.unfinished import TOO_MANY_UNFINISHED, unfinished_games, unfinished_variants
from simcli.analysis.wording import counted, listed, percent
from simcli.inputs.scenario import Scenario
from simcli.runs.jobs import Job
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner

COLUMNS = [
    "deck", "card", "copies", "replacement", *CHANGE_COLUMNS,
    "type", "cost", "played_share", "play_rate", "worth", "peers", "peer_worth", "verdict",
]  # fmt: skip
SKIP_COLUMNS = ["deck", "card", "reason"]
LEAST_GAMES = 100
# A deck that wins less than this, or more than the rest, hides what its cards do.
ONE_SIDED = 0.1

Baselines = dict[tuple[str, str], Job]


def measure_impact(
    runner: Runner,
    scenario: Scenario,
    decks: Sequence[str] | None = None,
    *,
    replacement: str | None = None,
    against: Sequence[str] = (),
    precision: float | None = None,
    budget: int | None = None,
) -> Answer:
    """`replacement` is a card of the pool, or None for blanks. `budget` caps the games in all.

    Each deck meets `against`, or else all the others; a deck with no other to meet meets itself.
    """
    decks = list(decks or scenario.decks)
    planned = [each for deck in decks for each in swaps_of(scenario, deck, replacement)]
    swaps = [each for each in planned if isinstance(each, Swap)]
    skips = [*(each for each in planned if isinstance(each, Skip)), *shared_skips(scenario)]
    baselines = {
        (deck, opponent): matchup_job(scenario, deck, opponent, keep_winners=True)
        for deck in decks
        for opponent in [other for other in against or scenario.decks if other != deck] or [deck]
    }
    games, why = _games(runner, scenario, swaps, baselines, precision, budget)
    baselines = {names: replace(job, games=games) for names, job in baselines.items()}
    played, strata = _play(runner, swaps, baselines, "Replacing cards", remember=True)

    table = _impact_table(scenario, swaps, [change_of(*pairs) for pairs in strata], played, replacement)
    skipped = pd.DataFrame(map(asdict, skips), columns=SKIP_COLUMNS)
    once_each = {frozenset(side.names.values()): side for side in played}
    findings = [
        *impact_findings(table, skipped, scenario.targets.deck_win_rate),
        *unfinished_games(once_each.values()),
        *_unfinished_swaps(swaps, strata),
        *_one_sided(table),
        *_illegal(swaps if replacement else ()),
    ]
    opponents = listed(against) if against else "the field" if len(scenario.decks) > 1 else "itself"
    method = (
        f"All copies of each card were replaced by {replacement or 'a blank'}, and the same "
        f"{counted(games, 'game')} a matchup played against {opponents}{why}."
    )
    summary = [*impact_summary(table), method] if swaps else ["No card could be replaced."]
    return Answer({"impact": table, "skipped": skipped}, findings, summary)


def no_impact() -> Answer:
    """The tables, where no card was tested."""
    tables = {"impact": with_q(pd.DataFrame(columns=COLUMNS)), "skipped": pd.DataFrame(columns=SKIP_COLUMNS)}
    return Answer(tables, [], [])


def told_apart(impact: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The cards shown to add more than the middle card, and those shown to add less. The farthest first."""
    measured = impact.dropna(subset="delta").sort_values("delta", kind="stable")
    luck = threshold(max(1, len(measured))) * (measured["high"] - measured["low"]) / 2 / Z95
    gap = measured["delta"].median() - measured["delta"]
    return measured[gap > luck], measured[-gap > luck][::-1]


def _games(
    runner: Runner,
    scenario: Scenario,
    swaps: Sequence[Swap],
    baselines: Baselines,
    precision: float | None,
    budget: int | None,
) -> tuple[int, str]:
    """The games for each matchup, and why if that is not the scenario's number."""
    if precision is not None and swaps:
        pilots = {
            names: on_fresh_seeds(replace(job, detail=False), "pilot", PILOT_GAMES)
            for names, job in baselines.items()
        }
        _, strata = _play(runner, swaps, pilots, "Pilot", remember=False)
        return games_for_change(strata, precision), f", for a precision of {precision * 100:g}%"
    if budget is not None:
        jobs = len(baselines) + sum(swap.deck == deck for swap in swaps for deck, _ in baselines)
        affordable = max(LEAST_GAMES, budget // jobs // LEAST_GAMES * LEAST_GAMES)
        if affordable < scenario.games:
            why = f" (not the scenario's {scenario.games:,}, to save time: see --games and --precision)"
            return affordable, why
    return scenario.games, ""


def _play(
    runner: Runner, swaps: Sequence[Swap], baselines: Baselines, label: str, remember: bool
) -> tuple[list[Played], list[list[Pairs]]]:
    """The unchanged matchups, and for each swap its pairs against each opponent."""
    seats = {names: seat_of(job, names[0]) for names, job in baselines.items()}
    meetings = [[names for names in baselines if names[0] == swap.deck] for swap in swaps]
    variants = [
        swap.job(baselines[names], seats[names])
        for swap, own in zip(swaps, meetings, strict=True)
        for names in own
    ]
    tallies = iter(runner.play([*baselines.values(), *variants], label, remember))
    before = {names: next(tallies) for names in baselines}
    strata = [[Pairs.of(before[names], next(tallies), seats[names]) for names in own] for own in meetings]
    return [Played(*names, seats[names], tally) for names, tally in before.items()], strata


def _impact_table(
    scenario: Scenario,
    swaps: Sequence[Swap],
    changes: Sequence[Change],
    played: Sequence[Played],
    replacement: str | None,
) -> pd.DataFrame:
    """The card whose loss hurts most comes first."""
    worths = [
        Worth(
            swap.deck,
            swap.card,
            cost if isinstance(cost := _cost(scenario, swap), int) else None,
            swap.copies,
            (change.before - change.after) / swap.copies,
            change.error / swap.copies,
            over_blank=replacement is None,
            one_sided=_is_one_sided(change.before),
        )
        for swap, change in zip(swaps, changes, strict=True)
    ]
    usage = {deck: _usage(scenario, deck, played) for deck in {swap.deck for swap in swaps}}
    rows = [
        {
            "deck": swap.deck,
            "card": swap.card.name,
            "copies": swap.copies,
            "replacement": replacement or "blank",
            **change.columns(),
            "type": swap.card.type,
            "cost": worth.cost,
            **usage[swap.deck].get(swap.card.name, {"played_share": math.nan, "play_rate": math.nan}),
            "worth": worth.value,
            **asdict(standing),
        }
        for swap, change, worth, standing in zip(swaps, changes, worths, standings(worths), strict=True)
    ]
    table = with_q(pd.DataFrame(rows, columns=COLUMNS).astype({"cost": "Int64"}))
    return table.sort_values(["delta", "deck", "card"], ignore_index=True)


def _cost(scenario: Scenario, swap: Swap) -> object:
    return swap.card.fields.get(scenario.spec.card_type(swap.card.type).cost)


def _usage(scenario: Scenario, deck: str, played: Sequence[Played]) -> dict[str, dict[str, float]]:
    """By card, the share of games in which it was played: of all, and of those in which it could be."""
    cards = cards_table(scenario, [side for side in played if side.deck == deck])
    return {
        row["card"]: {"played_share": row["played"] / row["games"], "play_rate": row["play_rate"]}
        for row in cards[cards["deck"] == deck].to_dict("records")
    }


def _unfinished_swaps(swaps: Sequence[Swap], strata: Sequence[Sequence[Pairs]]) -> Iterator[Finding]:
    """Those that the warning about the unchanged matchups does not already cover."""
    scores = []
    for swap, own in zip(swaps, strata, strict=True):
        before, after = sum((p.before for p in own), Score()), sum((p.after for p in own), Score())
        if after.unfinished - before.unfinished > TOO_MANY_UNFINISHED * after.games:
            scores.append((f"{swap.card.name} in {swap.deck}", after))
    return unfinished_variants(scores, "unfinished_after", "after replacing")


def _is_one_sided(rate: float) -> bool:
    return min(rate, 1 - rate) < ONE_SIDED


def _one_sided(table: pd.DataFrame) -> Iterator[Finding]:
    for deck, rate in table.groupby("deck")["before"].first().items():
        if _is_one_sided(rate):
            yield Finding(
                "warning",
                "one_sided_deck",
                f"{deck} wins {percent(rate)} of these games, so one card can seldom turn them and every "
                "impact looks small. Choose a closer opponent with --against.",
            )


def _illegal(swaps: Sequence[Swap]) -> Iterator[Finding]:
    if illegal := [f"{swap.card.name} in {swap.deck}" for swap in swaps if not swap.is_legal()]:
        yield Finding(
            "info",
            "illegal_replacement",
            f"Putting {swaps[0].replacement} in place of {listed(illegal)} breaks a deck rule, such as the "
            "limit on copies. Those decks were played anyway, as a measure.",
        )
