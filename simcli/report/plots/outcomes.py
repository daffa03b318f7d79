"""Plots of how whole games went: who won, who started, how long, how they ended, and comebacks."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from simcli.analysis.findings import ENOUGH
from simcli.analysis.frames import pd
from simcli.analysis.outcome_tables import lengths_of
from simcli.analysis.played import Played, sides_by_deck
from simcli.analysis.rates import Estimate
from simcli.analysis.wording import percent
from simcli.inputs.scenario import Band, Scenario
from simcli.report.document import Plot
from simcli.report.plots.canvas import Heading
from simcli.report.plots.heat import heat_map
from simcli.report.plots.lines import Line, histogram, line_chart
from simcli.report.plots.palette import FAINT, SLATE, Mark, part_colours
from simcli.report.plots.rows import Row, bar_chart, interval_chart, stacked_chart

Marks = Mapping[str, Mark]
INTERVALS = "Lines are 95% intervals."
# Turns that fewer of the games reach than this are left off plots: they say little, and are noisy.
STILL_RUNNING = 0.03
MOST_SHARES = 8


def common_turns(table: pd.DataFrame) -> pd.DataFrame:
    most = table["games"].max()
    return table[table["games"] >= max(STILL_RUNNING * most, min(ENOUGH, most / 4))]


def rate_rows(table: pd.DataFrame, marks: Marks, value: str = "win_rate") -> list[Row]:
    """A deck without a mark of its own is drawn in black."""
    return [
        Row(
            row["deck"],
            row[value],
            percent(row[value]),
            marks.get(row["deck"], Mark()),
            row["low"],
            row["high"],
        )
        for row in table.to_dict("records")
    ]


def matchup_rates(matchups: pd.DataFrame, marks: Marks, target: Band | None) -> Plot:
    heading = Heading("win_rates", "Who wins", INTERVALS)
    return interval_chart(heading, rate_rows(matchups, marks), "win rate", even=0.5, target=target)


def deck_rates(decks: pd.DataFrame, marks: Marks, target: Band | None) -> Plot:
    heading = Heading("win_rates", "Each deck against the field", INTERVALS)
    return interval_chart(heading, rate_rows(decks, marks), "win rate", even=0.5, target=target)


def deck_rates_by_player(
    decks: pd.DataFrame, marks: Marks, target: Band | None, players: tuple[str, str]
) -> Plot:
    """From the report's table, which has the second player's rates too."""
    again = decks[["deck", "second_win_rate", "second_low", "second_high"]]
    second = rate_rows(again.rename(columns=lambda name: name.removeprefix("second_")), marks)
    rows, key = _side_by_side(rate_rows(decks, marks), second, players)
    heading = Heading("win_rates", "Each deck against the field", INTERVALS)
    return interval_chart(heading, rows, "win rate", even=0.5, target=target, key=key)


def _side_by_side(
    first: Sequence[Row], second: Sequence[Row], players: tuple[str, str]
) -> tuple[list[Row], dict[str, Mark | str]]:
    """Under each row, hollow, the second player's of that name; and the key to the two."""
    again = {row.label: replace(row, label="", mark=replace(row.mark, hollow=True)) for row in second}
    rows = [row for own in first for row in (own, again[own.label])]
    return rows, {players[0]: Mark(), players[1]: Mark(hollow=True)}


def matchup_grid(matchups: pd.DataFrame, ranked: Sequence[str]) -> Plot:
    rates = {(row["deck"], row["opponent"]): row["win_rate"] for row in matchups.to_dict("records")}
    reach = (matchups["high"] - matchups["low"]).max() * 50
    margin = "" if pd.isna(reach) else f", ± {reach:.1f} points or better"
    heading = Heading("matchups", "Who beats whom", f"The row's win rate against the column{margin}.")
    return heat_map(heading, ranked, ranked, rates, ("deck", "opponent"), square=True)


def one_decks_matchups(matchups: pd.DataFrame, deck: str, marks: Marks, target: Band | None) -> Plot:
    own = matchups[matchups["deck"] == deck].sort_values("win_rate", ascending=False, kind="stable")
    heading = Heading("matchups", f"{deck} against each other deck", INTERVALS)
    rows = rate_rows(own.assign(deck=own["opponent"]), marks)
    return interval_chart(heading, rows, "its win rate", even=0.5, target=target)


def equilibrium(meta: pd.DataFrame, marks: Marks) -> Plot:
    shown = meta if len(meta) <= MOST_SHARES else meta[meta["high"] > 0]
    note = INTERVALS + (" The other decks have no share." if len(shown) < len(meta) else "")
    heading = Heading("meta", "What players who play to win would bring", note)
    return bar_chart(heading, rate_rows(shown, marks, "share"), "share of players", "%")


def first_player(
    by_player: Mapping[str, tuple[pd.DataFrame, Estimate]], marks: Marks, target: Band | None
) -> Plot:
    """For one player or two: the table of mirrors, and the rate over all of them."""
    heading = Heading("first_player", "Going first, when a deck plays itself", INTERVALS)
    rows, *second = (
        [
            Row("all decks", overall.value, percent(overall.value), Mark(), overall.low, overall.high),
            *rate_rows(mirrors.sort_values("win_rate", ascending=False, kind="stable"), marks),
        ]
        for mirrors, overall in by_player.values()
    )
    key = None
    if second:
        own, other = by_player
        rows, key = _side_by_side(rows, second[0], (own, other))
    return interval_chart(heading, rows, "first player's win rate", even=0.5, target=target, key=key)


def idle_turns(idle: pd.DataFrame, marks: Marks, turns: str) -> Plot:
    rows = [
        Row(row["deck"], row["share"], percent(row["share"], 0), marks[row["deck"]])
        for row in idle[:MOST_SHARES].to_dict("records")
    ]
    note = f"The {len(rows)} highest of {len(idle)} decks." if len(rows) < len(idle) else ""
    heading = Heading("idle", f"{turns.capitalize()} with nothing to play", note)
    return bar_chart(heading, rows, f"share of its {turns}", "%")


def lengths(scenario: Scenario, matchups: Sequence[Played]) -> Plot:
    counts = sum((lengths_of(played) for played in matchups), Counter[int]())
    unfinished = any(played.score.unfinished for played in matchups)
    note = "An unfinished game counts for as long as it lasted." if unfinished else "All games together."
    heading = Heading("length", "How long games last", note)
    return histogram(heading, counts, f"{scenario.spec.turn_name}s", scenario.targets.length)


def endings(scenario: Scenario, matchups: Sequence[Played]) -> Plot:
    shares = {}
    for deck, own in sorted(sides_by_deck(matchups).items()):
        games: Counter[str] = Counter()
        for side in own:
            for (ending, _), count in side.tally.endings.items():
                games[ending if ending in scenario.spec.endings else "unfinished"] += count
        shares[deck] = {ending: count / games.total() for ending, count in games.items()}
    if len(matchups) == 1:
        shares = {"all games": shares[matchups[0].deck]}
    colours = part_colours(scenario.spec.endings)
    seen = {
        name: colour
        for name, colour in (colours | {"unfinished": FAINT}).items()
        if any(name in parts for parts in shares.values())
    }
    return stacked_chart(
        Heading("endings", "How games end", "Whoever won them."),
        shares,
        seen,
        "share of games",
    )


def leads(table: pd.DataFrame, turn_name: str) -> Plot:
    shown = common_turns(table)
    heading = Heading("leads", "How often the leader goes on to win", "The band is the 95% interval.")
    return line_chart(
        heading, [_line(shown, "turn", "win_rate")], (turn_name, "leader's win rate"), ("", "%"), even=0.5
    )


def decided(table: pd.DataFrame) -> Plot:
    heading = Heading(
        "decided",
        "When the winner takes the lead for good",
        "A winner who was still behind counts at the very end.",
    )
    labels = ("how far through the game", "games already decided")
    return line_chart(heading, [_line(table, "progress", "share")], labels, ("%", "%"))


def _line(table: pd.DataFrame, x: str, y: str) -> Line:
    return Line("", Mark(SLATE), list(table[x]), list(table[y]), list(table["low"]), list(table["high"]))
