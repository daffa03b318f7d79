"""The tables of what happened inside games: curves, combat and cards."""

from __future__ import annotations

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import islice

from simcli.analysis.frames import pd
from simcli.analysis.histograms import spread
from simcli.analysis.played import Played, sides
from simcli.analysis.rates import Score, win_rate
from simcli.inputs.scenario import Scenario
from simcli.kernel.measures import Measure
from simcli.kernel.spec import GameSpec
from simcli.kernel.tally import DRAWN, PLAYABLE, PLAYED

CURVE_COLUMNS = ["deck", "opponent", "measure", "turn", "games", "mean", "p10", "p50", "p90"]
COMBAT_COLUMNS = ["deck", "opponent", "measure", "item", "count", "total", "value"]
CARD_COLUMNS = [
    "deck", "card", "copies", "games", "drawn", "playable", "played", "play_rate",
    "win_rate_drawn", "win_rate_not_drawn", "arrives",
]  # fmt: skip
ROWS_AT_ONCE = 5000


def _long_table(rows: Iterator[dict[str, object]], columns: list[str]) -> pd.DataFrame:
    """In parts, since a row takes several times the memory before it is in a DataFrame."""
    parts = []
    while batch := list(islice(rows, ROWS_AT_ONCE)):
        parts.append(pd.DataFrame(batch, columns=columns))
    return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame(columns=columns)


def curve_rows(
    spec: GameSpec, pooled: Iterable[Played], results: Collection[int] | None = None
) -> Iterator[dict[str, object]]:
    """The curves of these sides taken together, over the games with one of `results` if that is given."""
    histograms: defaultdict[tuple[int, int], Counter[int]] = defaultdict(Counter)
    for side in pooled:
        for (seat, result, curve, turn, value), games in side.detail.curves.items():
            if side.holds(seat) and (results is None or result in results):
                histograms[curve, turn][value] += games
    for (index, turn), histogram in sorted(histograms.items()):
        declared = spec.curves[index]
        yield {
            "measure": declared.name,
            "turn": turn,
            "games": histogram.total(),
            **spread(histogram, declared.scale),
        }


def curves_table(spec: GameSpec, matchups: Sequence[Played]) -> pd.DataFrame:
    rows = ({**side.names, **row} for side in sides(matchups) for row in curve_rows(spec, [side]))
    return _long_table(rows, CURVE_COLUMNS)


def combat_table(spec: GameSpec, matchups: Sequence[Played]) -> pd.DataFrame:
    return _long_table((row for side in sides(matchups) for row in _combat_rows(spec, side)), COMBAT_COLUMNS)


def _combat_rows(spec: GameSpec, side: Played) -> Iterator[dict[str, object]]:
    detail = side.detail
    counts: defaultdict[str, Counter[str]] = defaultdict(Counter)
    totals: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (seat, name, item), count in detail.counts.items():
        if side.holds(seat):
            counts[name][item] += count
            totals[name][item] += detail.totals[seat, name, item]
    for measure in spec.measures:
        for row in _measure_rows(measure, counts[measure.name], totals[measure.name]):
            yield {**side.names, "measure": measure.name, **row}


def _measure_rows(
    measure: Measure, counts: Counter[str], totals: Counter[str]
) -> Iterator[dict[str, object]]:
    """Declared items always have a row. Items that are cards have one only where they occurred."""
    whole = counts.total()
    for item in counts if measure.items else sorted(counts):
        count: float = counts[item]
        if measure.in_halves:
            count = count / 2 if count % 2 else count // 2
        if measure.items or count or totals[item]:
            total = whole if measure.kind == "share" else totals[item]
            yield {
                "item": item,
                "count": count,
                "total": total,
                "value": count / total if total else math.nan,
            }


def idle_table(matchups: Sequence[Played]) -> pd.DataFrame:
    """Each deck's turns, and those in which it had no card that it could play."""
    by_deck: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for side in sides(matchups):
        for (seat, idle), count in side.detail.idle.items():
            by_deck[side.deck][idle] += count if side.holds(seat) else 0
    rows = [(deck, own.total(), own[1], own[1] / own.total()) for deck, own in by_deck.items() if own.total()]
    return pd.DataFrame(rows, columns=["deck", "turns", "idle", "share"])


def cards_table(scenario: Scenario, matchups: Sequence[Played]) -> pd.DataFrame:
    """Each count is of games, over all of the deck's matchups."""
    by_deck: dict[str, defaultdict[str, Counter[tuple[int, int]]]] = {}
    arrivals: defaultdict[tuple[str, str], Counter[int]] = defaultdict(Counter)
    for side in sides(matchups):
        fates = by_deck.setdefault(side.deck, defaultdict(Counter))
        for (seat, card, fate, result), games in side.detail.cards.items():
            if side.holds(seat):
                fates[card][fate, result] += games
        for (seat, card, turn), games in side.detail.arrivals.items():
            if side.holds(seat):
                arrivals[side.deck, card][turn] += games
    usual = {names: spread(turns)["p50"] for names, turns in arrivals.items()}
    rows: list[dict[str, object]] = []
    for deck, fates in by_deck.items():
        copies = scenario.decks[deck].counts()
        rows.extend(
            {
                "deck": deck,
                "card": card,
                "copies": copies[card],
                **_card_columns(fates[card]),
                "arrives": usual.get((deck, card)),
            }
            for card in scenario.pool
            if card in fates
        )
    return pd.DataFrame(rows, columns=CARD_COLUMNS).astype({"arrives": "Int64"})


def _card_columns(fates: Counter[tuple[int, int]]) -> dict[str, float]:
    def score(bit: int, happened: bool = True) -> Score:
        return Score.of_results(
            (result, n) for (fate, result), n in fates.items() if bool(fate & bit) == happened
        )

    playable, played = score(PLAYABLE).games, score(PLAYED).games
    return {
        "games": fates.total(),
        "drawn": score(DRAWN).games,
        "playable": playable,
        "played": played,
        "play_rate": played / playable if playable else math.nan,
        "win_rate_drawn": win_rate(score(DRAWN)).value,
        "win_rate_not_drawn": win_rate(score(DRAWN, happened=False)).value,
    }
