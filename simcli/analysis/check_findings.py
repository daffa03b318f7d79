"""What the checks say, in words."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

from simcli.analysis.played import Played
from simcli.analysis.rates import Estimate, Score, Verdict, win_rate
from simcli.analysis.result import Finding
from simcli.analysis.targets import NEAREST, Check, Measured
from simcli.analysis.wording import band, counted, give_or_take, listed, percent
from simcli.inputs.scenario import Band

LONGER_PRACTICE = "One practice differs too much from another: try a longer one, with --player practised:N."
TARGET_LABELS = {
    "deck_win_rate": "Deck win rate",
    "matchup_win_rate": "Matchup win rate",
    "first_player": "First player's win rate",
    "length": "Game length",
    "draws": "The share of draws",
    "unfinished": "The share of unfinished games",
}


def way_to_settle(measured: Measured, games: int | None) -> str:
    if games is not None:
        return f"About {games:,} games a matchup would settle it, if the figure holds."
    low, high = measured.reach(NEAREST)
    if measured.wanted[0] == measured.wanted[1]:
        return "No number of games would settle it: they cannot prove an exact figure. Widen the target."
    if not math.isfinite(high):
        return "Too few games finished to say how many would settle it."
    sure_low, sure_high = measured.reach(0.0)
    if sure_high - sure_low > (high - low) / 2:
        return "No number of games would settle it while so many are unfinished: they could reverse it."
    if measured.practice_error:
        return f"No number of games would settle it. {LONGER_PRACTICE}"
    return "It is on the target's very edge, and no number of games would settle it if it stays there."


def wanted_text(target: str, wanted: Band) -> str:
    if target == "length":
        return f"{wanted[0]:g}–{wanted[1]:g}"
    return f"at most {wanted[1] * 100:g}%" if target in ("draws", "unfinished") else band(wanted)


def statement(measured: Measured, verdict: Verdict, turn: str) -> str:
    estimate, decks = measured.estimate, measured.decks
    goal = f"the target is {wanted_text(measured.target, measured.wanted)}"
    if math.isnan(estimate.value):
        return f"For {measured.subject}, too few games finished to give a win rate, and {goal}."
    if measured.target == "matchup_win_rate" and estimate.value < 0.5:
        estimate, decks = Estimate(1 - estimate.value, 1 - estimate.high, 1 - estimate.low), decks[::-1]
    figure, between = give_or_take(estimate), f"games between {' and '.join(decks)}"
    above = estimate.value > measured.wanted[1]
    if measured.target == "deck_win_rate":
        opening = f"is too {'strong' if above else 'weak'}: it " if verdict == "fail" else ""
        fact = f"{decks[0]} {opening}wins {figure} against the field"
    elif measured.target == "matchup_win_rate":
        opening = f"{decks[0]} against {decks[1]} is one-sided: " if verdict == "fail" else ""
        fact = f"{opening}{decks[0]} wins {figure}{'' if opening else f' against {decks[1]}'}"
    elif measured.target == "first_player":
        opening = f"Going {'first' if estimate.value > 0.5 else 'second'} is an advantage: when"
        fact = f"{opening if verdict == 'fail' else 'When'} a deck plays itself, whoever starts wins {figure}"
    elif measured.target == "length":
        margin = "" if math.isnan(estimate.high) else f" ± {estimate.high - estimate.value:.1f}"
        fact = f"The {between} last {estimate.value:.1f}{margin} {turn}s on average"
    else:
        fate = "are drawn" if measured.target == "draws" else "never finish"
        fact = f"Of the {between}, {figure} {fate}"
    return f"{fact}, and {goal}."


def failure(check: Check, mirrors: Sequence[Played]) -> Finding:
    measured = check.measured
    value, (low, high) = measured.estimate.value, measured.wanted
    miss = max(value - high, low - value)
    if measured.target == "deck_win_rate":
        code = "deck_too_strong" if value > high else "deck_too_weak"
        return Finding("problem", code, check.message, ("impact", *measured.decks), 200 * abs(value - 0.5))
    if measured.target == "first_player":
        rates = {mirror.deck: win_rate(Score.of_starter(mirror.tally)).value for mirror in mirrors}
        deck = (max if value > high else min)(rates, key=rates.__getitem__)
        closer = ("simulate", deck, deck, "--first", "fair")
        return Finding("problem", "first_player_advantage", check.message, closer, 200 * abs(value - 0.5))
    code = "one_sided_matchup" if measured.target == "matchup_win_rate" else f"{measured.target}_off_target"
    weight = 20 * miss / value if measured.target == "length" else 100 * miss
    return Finding("problem", code, check.message, ("simulate", *measured.decks), weight)


def open_questions(undecided: Sequence[Check]) -> Iterator[Finding]:
    """One finding for each target, however many of its subjects are undecided."""
    for target, label in TARGET_LABELS.items():
        own = [check for check in undecided if check.measured.target == target]
        sizes = [check.games_to_settle for check in own if check.games_to_settle]
        closer = ("check", "--games", str(max(sizes))) if sizes else ()
        brief = f"{label.lower()} ({counted(len(own), 'check')})"
        if len(own) == 1:
            yield Finding("info", "undecided", f"Undecided. {own[0].message}", closer, weight=3, brief=brief)
        elif own:
            subjects = listed((with_figure(check.measured) for check in own), most=4)
            settled = "them" if len(sizes) == len(own) else f"{len(sizes)} of the {len(own)}"
            way = "No number of games would settle them."
            if sizes:
                way = f"About {max(sizes):,} games a matchup would settle {settled}, if the figures hold."
            if 0 < len(sizes) < len(own):
                way += " The rest would stay undecided however many games were played."
            if any(check.measured.practice_error and not check.games_to_settle for check in own):
                way += f" {LONGER_PRACTICE}"
            goal = wanted_text(target, own[0].measured.wanted)
            message = f"Undecided. {label} could be on or off its target ({goal}) for {subjects}. {way}"
            yield Finding("info", "undecided", message, closer, weight=3, brief=brief)


def with_figure(measured: Measured) -> str:
    value = measured.estimate.value
    return f"{measured.subject} ({f'{value:.1f}' if measured.target == 'length' else percent(value)})"
