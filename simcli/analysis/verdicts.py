"""The one way in which a deck, a matchup or any other subject gets its verdict, in every command."""

from __future__ import annotations

import math
from collections.abc import Sequence

from simcli.analysis.corrections import LEVEL, holm, threshold
from simcli.analysis.frames import pd
from simcli.analysis.played import Played, field_scores
from simcli.analysis.rates import Verdict, judge, win_rate
from simcli.analysis.targets import NEAREST, Measured, measured_targets
from simcli.inputs.scenario import Targets

# Standard errors.
FARTHEST = 8.0


def verdicts_of(
    targets: Targets, matchups: Sequence[Played], mirrors: Sequence[Played] = (), level: float = LEVEL
) -> list[tuple[Measured, Verdict]]:
    """A pass needs the interval inside the target. A failure must survive Holm's correction.

    Passes need no correction: a run passes only if every check does, so more checks make that no easier.
    """
    z = threshold(1, level)
    measured = list(measured_targets(targets, matchups, mirrors, z))
    misses = [math.erfc(margin(each, "fail") / math.sqrt(2)) for each in measured]
    # To the other checks the first player's counts as met, played or not. A command that plays no mirrors
    # then gives the same verdicts as one that does.
    others = [1.0 if each.target == "first_player" else p for each, p in zip(measured, misses, strict=True)]
    unplayed = [1.0] if targets.first_player and not mirrors else []
    verdicts: list[tuple[Measured, Verdict]] = []
    for each, among_all, among_others in zip(measured, holm(misses), holm(others + unplayed), strict=False):
        p = among_all if each.target == "first_player" else among_others
        is_inside = judge(each.reach(z), each.wanted) == "pass"
        verdicts.append((each, "pass" if is_inside else "fail" if p <= level else "undecided"))
    return verdicts


def margin(measured: Measured, verdict: Verdict) -> float:
    """The most standard errors at which the verdict stands, or 0."""
    low, high = NEAREST, FARTHEST
    if judge(measured.reach(low), measured.wanted) != verdict:
        return 0.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (
            (middle, high) if judge(measured.reach(middle), measured.wanted) == verdict else (low, middle)
        )
    return low


def deck_verdicts(targets: Targets, matchups: Sequence[Played], level: float = LEVEL) -> dict[str, Verdict]:
    """Empty where decks have no target."""
    judged = verdicts_of(targets, matchups, level=level)
    return {each.subject: verdict for each, verdict in judged if each.target == "deck_win_rate"}


def decks_table(matchups: Sequence[Played], targets: Targets) -> pd.DataFrame:
    """The strongest deck first, and those with no win rate last."""
    verdicts = deck_verdicts(targets, matchups)
    table = pd.DataFrame(
        {
            "deck": deck,
            "games": sum(score.games for score in scores),
            "unfinished": sum(score.unfinished for score in scores),
            **win_rate(*scores).columns(),
            "verdict": verdicts.get(deck),
        }
        for deck, scores in field_scores(matchups).items()
    )
    return table.sort_values(["win_rate", "deck"], ascending=[False, True], ignore_index=True)
