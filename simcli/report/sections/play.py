"""How games go: length and endings, curves, combat, comebacks, and a sample game."""

from __future__ import annotations

import math
from collections import Counter

from simcli.analysis.comebacks import comeback_rate
from simcli.analysis.frames import pd
from simcli.analysis.histograms import spread
from simcli.analysis.outcome_tables import lengths_of
from simcli.analysis.study import SAMPLE_GAME
from simcli.analysis.wording import counted, give_or_take, listed, number, percent
from simcli.kernel.measures import Measure
from simcli.report.blocks import Grid, Paragraph
from simcli.report.document import Folded, Gallery, Part, Section
from simcli.report.plots import outcomes
from simcli.report.plots.inside import Curves, combat_plots, is_split, measure_by_deck
from simcli.report.sections.material import Material, rates_grid

MOST_COLUMNS, MOST_ROWS = 7, 60
LAST_STEPS, MOST_STEPS = 8, 600


def length(material: Material) -> Section:
    scenario, played = material.scenario, material.study.checked.matchups
    turns = f"{scenario.spec.turn_name}s"
    usual = spread(sum((lengths_of(each) for each in played), Counter[int]()))
    answer = (
        f"Games last {usual['mean']:.1f} {turns} on average. "
        f"Eight in ten last from {usual['p10']} to {usual['p90']}."
    )
    if usual["p10"] == usual["p90"]:
        answer = f"Most games last exactly {usual['p10']} {turns}, and the average is {usual['mean']:.1f}."
    by_ending = (
        material.result["endings"]
        .groupby("ending")["games"]
        .sum()
        .sort_values(ascending=False, kind="stable")
    )
    endings = [
        [
            str(ending),
            percent(games / by_ending.sum()),
            scenario.spec.endings.get(str(ending), "The game was stopped, and counts in no win rate."),
        ]
        for ending, games in by_ending.items()
    ]
    never = [f"“{ending}”" for ending in scenario.spec.endings if ending not in by_ending]
    rows = [
        [
            row["deck"],
            row["opponent"],
            f"{row['mean']:.1f}",
            *(number(row[c]) for c in ("p10", "p50", "p90", "max")),
        ]
        for row in material.result["length"].to_dict("records")
    ]
    headers = ["deck", "opponent", "average", "short", "middling", "long", "longest"]
    note = f"In {turns}. One game in ten is no longer than “short”, and nine in ten no longer than “long”."
    split = [outcomes.endings(scenario, played)] if len(by_ending) > 1 else []
    parts: list[Part] = [
        Paragraph(answer, "answer"),
        Gallery([outcomes.lengths(scenario, played), *split]),
        Grid("", ["ending", "share", "meaning"], endings, f"Never seen: {listed(never)}." if never else ""),
        *material.callouts("unfinished"),
        Folded("Length of each matchup", [Grid("", headers, rows, note)]),
    ]
    return Section("length", "Length", "How long do games last, and how do they end?", parts)


def curves(material: Material) -> Section | None:
    spec = material.scenario.spec
    if material.result["curves"].empty:
        return None
    pooled = Curves(spec, material.study.checked.matchups, material.marks, material.study.ranked)
    main = [curve for curve in spec.curves if curve.headline] or spec.curves[:1]
    others = [curve for curve in spec.curves if curve not in main]
    parts: list[Part] = [
        Paragraph(
            "Each measure is shown by deck, and then for winners against losers: where those two lines part, "
            f"games are being decided. Late {spec.turn_name}s show only the games that lasted so long."
        ),
        *(Gallery([pooled.by_deck(curve), pooled.by_result(curve)]) for curve in main),
    ]
    if others:
        title = f"More curves: {' · '.join(curve.label for curve in others)}"
        parts.append(Folded(title, [Gallery([pooled.by_deck(curve) for curve in others])]))
    return Section("curves", "Curves", "How does a game unfold?", parts)


def combat(material: Material) -> Section | None:
    table, measures = material.result["combat"], material.scenario.spec.measures
    if not table["total"].any():
        return None
    drawn = [measure for measure in measures if measure.headline or measure.when_zero or is_split(measure)]
    parts: list[Part] = [
        *material.callouts("always_zero"),
        Paragraph(
            "Counted over all of each deck's games. These have no margins of error, since the events of one "
            "game hang together. The tables say how many events each figure rests on."
        ),
        material.folded_if_crowded(
            "Plots for each deck", Gallery(list(combat_plots(drawn, table, material.marks)))
        ),
    ]
    grids = [
        _measure_grid(measure, own) for measure in measures if len(own := measure_by_deck(table, measure))
    ]
    parts.append(
        Folded(
            "Every measure in figures",
            [Folded(g.title, [Grid("", g.headers, g.rows, g.note)]) for g in grids],
        )
    )
    return Section("combat", "Combat", "What happens in combat?", parts)


def _measure_grid(measure: Measure, table: pd.DataFrame) -> Grid:
    shown = number if measure.kind == "average" else percent
    decks = list(table["deck"].unique())
    if measure.items and len(decks) <= MOST_COLUMNS:
        values = table.set_index(["item", "deck"])["value"].to_dict()
        totals = table.groupby("item")["total"].sum()
        rows = [
            [
                item,
                *(shown(values.get((item, deck), math.nan)) for deck in decks),
                number(totals.get(item, 0)),
            ]
            for item in measure.items
        ]
        return Grid(measure.label, ["", *decks, "out of, in all"], rows)
    ranked = table.sort_values("value", ascending=False, kind="stable")
    note = ""
    if len(ranked) > MOST_ROWS:
        note = f"The highest and the lowest of {len(ranked):,}. combat.csv has them all, by matchup."
        ranked = pd.concat([ranked[: MOST_ROWS // 2], ranked[-MOST_ROWS // 2 :]])
    rows = [[r["item"], r["deck"], shown(r["value"]), number(r["total"])] for r in ranked.to_dict("records")]
    return Grid(measure.label, ["item", "deck", measure.kind, "out of"], rows, note)


def comebacks(material: Material) -> Section:
    result, spec = material.result, material.scenario.spec
    rate = comeback_rate(material.study.checked.matchups)
    parts: list[Part] = [Paragraph("No game that was won had a leader at half-time.", "answer")]
    if not math.isnan(rate.value):
        halfway = result["decided"].set_index("progress")["share"][0.5]
        plots = [outcomes.leads(result["leads"], spec.turn_name), outcomes.decided(result["decided"])]
        parts = [
            Paragraph(
                f"A player who is behind at half-time wins {give_or_take(rate)} of the time. In "
                f"{percent(halfway, 0)} of games, the winner is ahead for good by then.",
                "answer",
            ),
            Paragraph(
                f"The player who is ahead has {spec.lead_means}. Half-time is half of that game's own "
                "length. Drawn and unfinished games are left out."
            ),
            Gallery(plots),
            Folded(
                "Winning from behind, by deck", [rates_grid(result["comebacks"], rate="win rate when behind")]
            ),
        ]
    return Section("comebacks", "Comebacks", "Can a player who falls behind still win?", parts)


def sample_game(material: Material) -> Section:
    sample, (deck, opponent) = material.study.sample, material.study.sample_decks
    steps = sample.events.fillna({"deck": ""}).to_dict("records")
    rows = [[str(step["turn"]), step["deck"], step["text"]] for step in steps]
    headers = [material.scenario.spec.turn_name, "deck", "what happened"]
    note = "The game goes on in events.csv." if len(rows) > MOST_STEPS else ""
    pair = "the strongest deck and the weakest" if len(material.study.ranked) > 1 else "two of the decks"
    parts: list[Part] = [
        Paragraph(sample.summary, "answer"),
        Paragraph(
            f"The first game between {pair}. Read it to see whether the rules and the players behave as you "
            "would expect."
        ),
        Grid("How it ended", headers, rows[-LAST_STEPS:]),
        Folded(f"The whole game: {counted(len(rows), 'step')}", [Grid("", headers, rows[:MOST_STEPS], note)]),
        material.command("replay", deck, opponent, "--game", str(SAMPLE_GAME), "--explain"),
    ]
    return Section("sample", "Sample game", "What does a game look like?", parts)
