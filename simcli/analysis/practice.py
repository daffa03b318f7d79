"""What practice changes: each deck's win rate before and after, what it gains alone, and what it learns."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

from simcli.analysis.corrections import threshold
from simcli.analysis.experiments.change import Pairs, change_of
from simcli.analysis.frames import pd
from simcli.analysis.played import Played, field_scores, round_robin, sides
from simcli.analysis.rates import Z95, Estimate, unpaired_change, win_rate
from simcli.analysis.result import Finding
from simcli.analysis.wording import listed, percent, points, span
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.practice import Practice
from simcli.kernel.weights import WeightTable
from simcli.runs.dials import PRICE, WEIGHT
from simcli.runs.planning import matchup_job
from simcli.runs.practice.coach import played_by, weights_of
from simcli.runs.runner import Runner

COLUMNS = [
    "deck", "player", "before", "before_low", "before_high", "after", "after_low", "after_high",
    "alone", "gain", "low", "high", "learned",
]  # fmt: skip
MOST_LESSONS = 5
# A deck that clearly gains more than this is one that the heuristic misplays.
MISPLAYED = 0.05


def practice_table(runner: Runner, scenario: Scenario, decks: Sequence[str], player: str) -> pd.DataFrame:
    """`alone` is a deck's win rate with its practised habits while the heuristic plays its opponents."""
    practised = played_by(runner, scenario, player)
    assert practised.practice is not None

    def play(by: Scenario, pairs: Sequence[tuple[str, str]]) -> list[Played]:
        jobs = [matchup_job(by, *pair, detail=False, keep_winners=True) for pair in pairs]
        tallies = runner.play(jobs, "Before and after practice")
        return [Played.of(pair, own) for pair, own in zip(pairs, tallies, strict=True)]

    plain = replace(practised, player="heuristic")
    before = play(plain, round_robin(decks))
    rates = {"before": field_scores(before), "after": field_scores(play(practised, round_robin(decks)))}
    rows = []
    for deck in decks:
        old = [side for side in sides(before) if side.deck == deck]
        new = play(replace(plain, deck_players={deck: player}), [(deck, side.opponent) for side in old])
        pairs = zip(old, new, strict=True)
        gain = change_of(
            *(Pairs.of(one.tally, two.tally, one.seat, practised_apart=True) for one, two in pairs)
        )
        estimates = (win_rate(*scores[deck]) for scores in rates.values())
        both = [part for rate in estimates for part in (rate.value, rate.low, rate.high)]
        learned = "; ".join(lessons(practised.practice(deck), weights_of(scenario.spec))[:MOST_LESSONS])
        rows.append((deck, player, *both, gain.after, gain.delta, *gain.interval(), learned))
    return pd.DataFrame(rows, columns=COLUMNS)


def lessons(practice: Practice, table: WeightTable) -> list[str]:
    habits, said = practice.habits, []
    for kind, name in practice.lessons:
        if kind == WEIGHT:
            weight = table.weights[name]
            said.append(weight.more if habits.weights[name] > weight.value else weight.less)
        elif kind == PRICE:
            said.append(f"values {name} {'more' if habits.prices[name] > 0 else 'less'}")
        else:
            said.append(f"holds {name} for {listed(habits.holds[name].partners, 3, 'or')}")
    return said


def practice_summary(table: pd.DataFrame) -> Iterator[str]:
    rows = table.dropna(subset=["before", "after"]).to_dict("records")
    if moved := max(rows, key=lambda row: abs(row["after"] - row["before"]), default=None):
        before, after = (
            Estimate(moved[side], moved[f"{side}_low"], moved[f"{side}_high"]) for side in ("before", "after")
        )
        change = unpaired_change(before, after)
        error = (change.high - change.low) / (2 * Z95)
        yield (
            f"When every deck practises, {moved['deck']} moves most, from {percent(before.value)} to "
            f"{percent(after.value)}."
            if abs(change.value) > threshold(len(rows)) * error
            else "When every deck practises, no deck's win rate clearly moves."
        )


def misplayed_decks(table: pd.DataFrame) -> Iterator[Finding]:
    for row in table[table["low"] > MISPLAYED].to_dict("records"):
        learned = f" Having practised, it {row['learned']}." if row["learned"] else ""
        message = (
            f"The heuristic misplays {row['deck']}: it gains {points(row['gain'])} points by practice "
            f"({span(row['low'], row['high'])}).{learned} Take verdicts from --player practised."
        )
        yield Finding("warning", "misplayed_deck", message, weight=100 * row["gain"])
