"""A finding as the report shows it: with how sure it is, its cards, and the command that looks closer."""

from __future__ import annotations

from simcli.analysis.invocation import Invocation
from simcli.analysis.result import Finding
from simcli.report.document import Callout
from simcli.report.faces import Faces

MOST_CARDS = 4
LABELS = {"problem": "Problem", "warning": "Warning", "info": "Note"}

_BEYOND_LUCK = "Sure: the miss is too wide to be luck."
_WITHIN_MARGIN = "Measured: the true figure is very likely within the margin."
_COUNTED = "Counted in the games played."
_SURENESS = {
    **dict.fromkeys(
        ("deck_too_strong", "deck_too_weak", "one_sided_matchup", "first_player_advantage"), _BEYOND_LUCK
    ),
    **{f"{target}_off_target": _BEYOND_LUCK for target in ("length", "draws", "unfinished")},
    **dict.fromkeys(("deck_spread", "widest_matchup", "first_player_win_rate", "comebacks"), _WITHIN_MARGIN),
    **dict.fromkeys(("always_zero", "unfinished", "nothing_to_play"), _COUNTED),
    **dict.fromkeys(("seldom_played", "seldom_playable"), f"{_COUNTED} People may play otherwise."),
    **dict.fromkeys(("unmodelled", "unused_text", "never_played"), "Certain: read from the cards."),
    **dict.fromkeys(
        ("strong_cards", "weak_cards"), "Sure of the side, for this player: two sets of games show it."
    ),
    **dict.fromkeys(("undecided", "unsettled_pairs"), "Not sure yet: it could go either way."),
    "key_card": "Sure of the effect, and less so that no other card's is larger.",
    **dict.fromkeys(
        (
            "verdict_flips",
            "first_player_of_deck",
            "dominant_deck",
            "harmful_card",
            "strong_outlier",
            "weak_outlier",
        ),
        "Sure of the direction, and less so of the size: the gap is too wide to be luck.",
    ),
    **dict.fromkeys(("dead_card", "unplayed_deck"), "Measured, with the margin of error allowed for."),
}


def callout(finding: Finding, invocation: Invocation, faces: Faces) -> Callout:
    command = invocation.line(finding.closer) if finding.closer else ""
    sureness = _SURENESS.get(finding.code, _WITHIN_MARGIN if "±" in finding.message else "")
    cards = faces.named_in(finding.message)[:MOST_CARDS] if finding.weight >= 0 else []
    return Callout(finding.level, LABELS[finding.level], finding.message, sureness, command, cards)
