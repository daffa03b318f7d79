"""Is the game fair: matchups, decks, the equilibrium, the first player, and other players."""

from __future__ import annotations

import math

from simcli.analysis.frames import pd
from simcli.analysis.rates import Estimate
from simcli.analysis.study import mirrors_table
from simcli.analysis.wording import band, counted, give_or_take, interval, listed, percent
from simcli.inputs.scenario.practice import is_practised, practice_games
from simcli.report.blocks import Grid, Paragraph, cell_text
from simcli.report.document import Folded, Gallery, Part, Section
from simcli.report.plots import experiments, outcomes
from simcli.report.sections.material import MOST_OPEN_DECKS, Material, rates_grid
from simcli.report.views.check import checks_grid

MOST_CHECKS = 200


def decks(material: Material) -> Section:
    result, targets = material.result, material.scenario.targets
    table, matchups = result["decks"], result["matchups"]
    rated = table.dropna(subset="win_rate").to_dict("records")
    answer = "Too few games finished to rank the decks."
    if len(rated) > 1:
        best, worst = (
            (row["deck"], give_or_take(Estimate(row["win_rate"], row["low"], row["high"])))
            for row in (rated[0], rated[-1])
        )
        answer = f"{best[0]} wins most, with {best[1]}, and {worst[0]} least, with {worst[1]}."
    guide = "The field is all the other decks, each met equally often. A draw counts as half a win."
    if targets.deck_win_rate:
        guide += (
            f" A deck passes when its whole interval is within {band(targets.deck_win_rate)}, fails when "
            "it is too far outside to be luck among all the checks made, and is otherwise undecided."
        )
    second = material.study.second
    grid = rates_grid(table, verdicts=material.verdicts("deck_win_rate"))
    bars = outcomes.deck_rates(table, material.marks, targets.deck_win_rate)
    if second.checked:
        grid = _with_second(grid, table, second.label)
        if len(table) <= MOST_OPEN_DECKS:
            players = (material.player, material.second_player)
            bars = outcomes.deck_rates_by_player(table, material.marks, targets.deck_win_rate, players)
        guide += f" Every matchup was also played with the {second.label} player on both sides."
        if is_practised(second.player):
            guide += (
                f" Each deck first practised for {practice_games(second.player):,} games, and those "
                "intervals allow for the luck of that too."
            )
    elif second.absence:
        guide += f" {second.absence}"
    # Each matchup has two rows, one after the other, and the stronger side's is shown.
    stronger = matchups.loc[matchups["wins"].groupby(matchups.index // 2).idxmax()]
    by_rate = stronger.sort_values("win_rate", ascending=False, kind="stable")
    plots = [
        outcomes.matchup_grid(matchups, list(table["deck"])),
        bars,
    ]
    parts: list[Part] = [
        Paragraph(answer, "answer"),
        Paragraph(guide),
        Gallery(plots),
        material.folded_if_crowded("Each deck in figures", grid),
        Folded(
            "Every matchup, the most one-sided first",
            [rates_grid(by_rate, ("deck", "opponent"), verdicts=material.verdicts("matchup_win_rate"))],
        ),
    ]
    if len(result["checks"]):
        parts.append(Folded("Every target and its verdict", [checks_grid(result["checks"], MOST_CHECKS)]))
    if len(result["second_checks"]):
        again = checks_grid(result["second_checks"], MOST_CHECKS)
        parts.append(Folded(f"The same with the {second.label} player", [again]))
    return Section("decks", "Decks", "Is any deck too strong?", [*parts, material.command("matchups")])


def _with_second(grid: Grid, decks: pd.DataFrame, player: str) -> Grid:
    """In place of the number of games. The two rates come first, so that a phone shows both."""
    has_verdicts = "verdict" in grid.headers
    rest = [*[f"verdict, {player}"] * has_verdicts, "95% interval", f"95% interval, {player}"]
    rows = [
        [
            *cells[:-2],
            percent(row["second_win_rate"]),
            *[row["second_verdict"]] * has_verdicts,
            cells[-2],
            interval(row["second_low"], row["second_high"]),
        ]
        for cells, row in zip(grid.rows, decks.to_dict("records"), strict=True)
    ]
    return Grid("", [*grid.headers[:-2], f"win rate, {player}", *rest], rows)


def _brought(meta: pd.DataFrame) -> pd.DataFrame:
    """The decks whose share does not round to 0%."""
    return meta[meta["share"] >= 0.005]


def _mix(meta: pd.DataFrame) -> str:
    used = _brought(meta).to_dict("records")
    shares = (f"{row['deck']} ({percent(row['share'], 0)})" for row in used)
    return str(used[0]["deck"]) if len(used) == 1 else listed(shares)


def equilibrium(material: Material) -> Section:
    table = material.result["meta"].dropna(subset="share")
    parts: list[Part] = [Paragraph("It cannot be worked out while a matchup has no finished game.", "answer")]
    if len(table):
        answer = f"{'Everyone' if len(_brought(table)) == 1 else 'They'} would bring {_mix(table)}."
        if (table["high"] - table["low"]).max() > 0.3:
            answer += " That is far from certain: a few games going the other way would change the mix."
        second, again = material.study.second, material.study.second_meta.dropna(subset="share")
        if second.checked and len(again):
            answer += f" With the {second.label} player the best guess is {_mix(again)}."
        rows = [
            [
                row["deck"],
                percent(row["share"]),
                interval(row["low"], row["high"]),
                percent(row["win_rate_against_mix"]),
            ]
            for row in table.to_dict("records")
        ]
        parts = [
            Paragraph(answer, "answer"),
            Paragraph(
                "If players choose decks only to win, they settle on a mix that no deck can beat: the "
                "equilibrium. It magnifies small edges. A deck with no share that wins nearly half against "
                "the mix is still a fair choice."
            ),
            Gallery([outcomes.equilibrium(table, material.marks)]),
            Folded(
                "The figures", [Grid("", ["deck", "share", "95% interval", "win rate against the mix"], rows)]
            ),
        ]
    return Section("equilibrium", "Equilibrium", "Which decks would competitive players bring?", parts)


def first_player(material: Material) -> Section:
    mirrors, target = material.result["mirrors"], material.scenario.targets.first_player
    rate = material.study.checked.starter_rate
    answer = f"With equal decks, whoever starts wins {give_or_take(rate)}."
    if math.isnan(rate.value):
        answer = "Too few games finished to say."
    elif verdict := material.verdicts("first_player").get(frozenset()):
        assert target is not None
        place = {"pass": "within", "fail": "outside", "undecided": "neither clearly within nor outside"}[
            verdict
        ]
        answer += f" That is {place} the target of {band(target)}."
        if verdict == "undecided" and (rate.low > target[1] or rate.high < target[0]):
            answer += " Among this many checks, a miss so narrow may be luck."
    second, by_player = material.study.second, {material.player: (mirrors, rate)}
    if second.checked and second.checked.mirrors:
        again = second.checked.starter_rate
        answer += f" With the {second.label} player it is {give_or_take(again)}."
        if len(mirrors) <= MOST_OPEN_DECKS:
            by_player[material.second_player] = (mirrors_table(second.checked.mirrors), again)
    cautions = [material.caution(each) for each in material.study.cautions if each.code == "mirror"]
    if cautions:
        answer += " But it is an average, and not every deck is within the target."
    rows = [
        [
            row["deck"],
            row["opponent"],
            percent(row["deck_starts"] / row["games"], 0),
            percent(row["deck_win_rate_first"]),
            percent(row["deck_win_rate_second"]),
        ]
        for row in material.result["first_player"].to_dict("records")
    ]
    headers = ["deck", "opponent", "deck starts", "wins going first", "wins going second"]
    parts: list[Part] = [
        Paragraph(answer, "answer"),
        Paragraph(
            "Each deck played a copy of itself, so that the start is the only difference between the sides."
        ),
        Gallery([outcomes.first_player(by_player, material.marks, target)]),
        *cautions,
        Folded("Going first in each matchup", [Grid("", headers, rows)]),
    ]
    return Section("first-player", "First player", "Does it pay to go first?", parts)


def players(material: Material) -> Section:
    table, target = material.result["sensitivity"], material.scenario.targets.deck_win_rate
    flips = material.callouts("verdict_flips")
    answer = "No deck's verdict clearly changes with the player."
    if flips:
        flipped = sum(finding.code == "verdict_flips" for finding in material.study.findings)
        answer = f"The verdict on {counted(flipped, 'deck')} depends on who plays."
    elif target is None:
        answer = "The decks have no target, so there is no verdict to change."
    elif (table["verdict"] == "undecided").mean() > 0.5:
        answer += " But most of these verdicts are undecided, so a change could have been missed."
    games = listed(
        f"{count:,} games as {player}"
        for player, count in table.groupby("player", sort=False)["games"].max().items()
    )
    guide = (
        "The matchups were played again in other styles. A deck that is strong in all hands is strong; one "
        f"that is strong in only one style may just suit it. Each deck played {games}."
    )
    if "search" not in material.study.other_players:
        guide += " The search player, which looks ahead, is too slow for this report."
    rows = [
        [
            row["deck"],
            row["player"],
            percent(row["win_rate"]),
            cell_text(row["verdict"]),
            interval(row["low"], row["high"]),
        ]
        for row in table.to_dict("records")
    ]
    parts: list[Part] = [
        Paragraph(answer, "answer"),
        Paragraph(guide),
        Gallery(list(experiments.sensitivity(table, material.marks, target))),
        *flips,
        Folded("The figures", [Grid("", ["deck", "player", "win rate", "verdict", "95% interval"], rows)]),
        material.command("skill"),
    ]
    return Section("players", "Other players", "Is it the deck, or the player?", parts)
