"""Facts worth a place among a report's findings even when nothing is wrong."""

from __future__ import annotations

import math
from collections.abc import Iterator

from simcli.analysis.checks import Checked
from simcli.analysis.comebacks import comeback_rate
from simcli.analysis.corrections import threshold
from simcli.analysis.experiments.impact import told_apart
from simcli.analysis.frames import pd
from simcli.analysis.played import field_scores, sides
from simcli.analysis.rates import Score, verdict, win_rate
from simcli.analysis.result import Finding
from simcli.analysis.wording import give_or_take, percent
from simcli.inputs.scenario import Scenario

RARE_COMEBACKS = 0.15


def highlights(scenario: Scenario, checked: Checked, impact: pd.DataFrame) -> Iterator[Finding]:
    """What the checks already report is left to them."""
    failed = checked.missed
    if "deck_win_rate" not in failed:
        yield from _spread_of_decks(checked)
    if "matchup_win_rate" not in failed:
        yield from _widest_matchup(checked)
    if "first_player" not in failed | {check.measured.target for check in checked.judged("undecided")}:
        yield from _first_player(checked)
    if "first_player" not in failed:
        yield from _first_player_by_deck(scenario, checked)
    yield from _comebacks(scenario, checked)
    yield from _key_card(impact)


def _spread_of_decks(checked: Checked) -> Iterator[Finding]:
    rates = {deck: win_rate(*scores) for deck, scores in field_scores(checked.matchups).items()}
    ranked = sorted(
        (deck for deck in rates if not math.isnan(rates[deck].value)), key=lambda d: -rates[d].value
    )
    if len(ranked) > 1:
        best, worst = ranked[0], ranked[-1]
        message = (
            f"Against the field, the decks run from {give_or_take(rates[worst])} for {worst} to "
            f"{give_or_take(rates[best])} for {best}."
        )
        yield Finding("info", "deck_spread", message, ("matchups",), weight=4)


def _widest_matchup(checked: Checked) -> Iterator[Finding]:
    finished = [side for side in sides(checked.matchups) if side.score.finished]
    if len(finished) > 2:
        side = max(finished, key=lambda side: win_rate(side.score).value)
        message = (
            f"The least even matchup is {side.deck} against {side.opponent}, where {side.deck} wins "
            f"{give_or_take(win_rate(side.score))}."
        )
        yield Finding("info", "widest_matchup", message, ("simulate", side.deck, side.opponent), weight=2.5)


def _first_player(checked: Checked) -> Iterator[Finding]:
    rate = checked.starter_rate
    if not math.isnan(rate.value):
        message = f"When a deck plays itself, whoever starts wins {give_or_take(rate)}."
        yield Finding("info", "first_player_win_rate", message, ("check",), weight=2)


def _first_player_by_deck(scenario: Scenario, checked: Checked) -> Iterator[Finding]:
    """A deck that needs to go first and one that needs to go second can make a fair average."""
    z = threshold(len(checked.mirrors))
    for mirror in checked.mirrors:
        score = Score.of_starter(mirror.tally)
        if verdict([score], scenario.targets.first_player, z) == "fail":
            rate = win_rate(score)
            message = (
                f"The start matters to {mirror.deck}, though the average over all decks hides it: when it "
                f"plays itself, whoever starts wins {give_or_take(rate)}."
            )
            closer = ("simulate", mirror.deck, mirror.deck, "--first", "fair")
            yield Finding(
                "info",
                "first_player_of_deck",
                message,
                closer,
                100 * abs(rate.value - 0.5),
                brief=f"{mirror.deck} ({percent(rate.value)})",
            )


def _comebacks(scenario: Scenario, checked: Checked) -> Iterator[Finding]:
    rate = comeback_rate(checked.matchups)
    if not math.isnan(rate.value):
        rare = rate.high < RARE_COMEBACKS
        message = (
            f"{'Comebacks are rare: a' if rare else 'A'} player who is behind at half-time wins "
            f"{give_or_take(rate)} of the time. The one who is ahead has {scenario.spec.lead_means}."
        )
        closer = ("replay", *checked.matchups[0].names.values(), "--game", "1")
        yield Finding("info", "comebacks", message, closer, weight=6 if rare else 1.5)


def _key_card(impact: pd.DataFrame) -> Iterator[Finding]:
    """Picked by the cautious end of its interval, since the best of many noisy figures is flattered."""
    most, _ = told_apart(impact)
    for row in (
        most[most["significant"].eq(True) & (most["high"] < 0)].sort_values("high")[:1].to_dict("records")
    ):
        message = (
            f"{row['card']} is the card that a deck most clearly leans on: {row['deck']} loses "
            f"{-100 * row['high']:.1f} to {-100 * row['low']:.1f} points of win rate when it is replaced."
        )
        yield Finding("info", "key_card", message, ("impact", row["deck"]), weight=3.5)
