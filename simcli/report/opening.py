"""The top of the report: the verdict, the headline figures and the findings that matter most."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from simcli.analysis.checks import Checked
from simcli.analysis.comebacks import comeback_rate
from simcli.analysis.rates import Score, win_rate
from simcli.analysis.result import Finding, Result
from simcli.analysis.wording import NO_VALUE, counted, listed, percent
from simcli.report.blocks import Paragraph
from simcli.report.document import Callout, Folded, Part, Section, Tile

TOP_FINDINGS, MOST_FINDINGS = 5, 60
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
    **dict.fromkeys(("unmodelled", "unused_text"), "Certain: read from the cards."),
    "undecided": "Not sure yet: it could go either way.",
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


def overall_verdict(checked: Checked, *targets: str) -> str:
    """The worst verdict on these targets, or on all. It is empty where there is none."""
    verdicts = {check.verdict for check in checked.checks if not targets or check.measured.target in targets}
    return next((verdict for verdict in ("fail", "undecided", "pass") if verdict in verdicts), "")


def headline(checked: Checked) -> tuple[str, str]:
    """The verdict in a few words, and its reasons."""
    verdict, total = overall_verdict(checked), counted(len(checked.checks), "check")
    if verdict == "fail":
        return "Not balanced yet", " ".join(_misses(checked))
    if verdict == "undecided":
        undecided = len(checked.judged("undecided"))
        return (
            "Too close to call",
            f"No target is clearly missed, but {undecided} of {total} could go either way.",
        )
    if verdict == "pass":
        return "On target", f"Every target is met ({total}), with the margin of error allowed for."
    return (
        "No targets to judge",
        "The scenario turns every target off, so this report only describes the game.",
    )


def _misses(checked: Checked) -> Iterator[str]:
    failed = [check.measured for check in checked.judged("fail")]
    decks = sorted(
        (m for m in failed if m.target == "deck_win_rate"), key=lambda m: -abs(m.estimate.value - 0.5)
    )
    for fault, above in (("strong", True), ("weak", False)):
        if names := [m.subject for m in decks if (m.estimate.value > m.wanted[1]) == above]:
            yield f"{listed(names, most=3)} {'is' if len(names) == 1 else 'are'} too {fault}."
    misses = Counter(m.target for m in failed)
    if lopsided := misses["matchup_win_rate"]:
        yield f"{counted(lopsided, 'matchup is', 'matchups are')} one-sided."
    for first in (m for m in failed if m.target == "first_player"):
        yield f"Going {'first' if first.estimate.value > 0.5 else 'second'} is an advantage."
    faults = {
        "length": "Length is off target",
        "draws": "Draws are too common",
        "unfinished": "Too many games never end",
    }
    for target, fault in faults.items():
        if misses[target]:
            yield f"{fault} in {counted(misses[target], 'matchup')}."


def tiles(result: Result, checked: Checked) -> list[Tile]:
    assert result.scenario is not None
    rates = result["decks"]["win_rate"].dropna()
    spread = f"{rates.min() * 100:.0f}–{rates.max() * 100:.0f}%" if len(rates) else NO_VALUE
    starter = win_rate(*(Score.of_starter(mirror.tally) for mirror in checked.mirrors))
    return [
        Tile("Deck win rates", spread, "weakest to strongest", overall_verdict(checked, "deck_win_rate")),
        Tile(
            "First player wins",
            percent(starter.value),
            "with equal decks",
            overall_verdict(checked, "first_player"),
        ),
        Tile(
            "Game length",
            f"{result['length']['mean'].mean():.1f}",
            f"{result.scenario.spec.turn_name}s on average",
            overall_verdict(checked, "length"),
        ),
        Tile("Comebacks", percent(comeback_rate(checked.matchups).value, 0), "win from behind at half-time"),
    ]


def callout(result: Result, finding: Finding) -> Callout:
    command = result.invocation.line(finding.closer) if finding.closer else ""
    sureness = _SURENESS.get(finding.code, _WITHIN_MARGIN if "±" in finding.message else "")
    return Callout(finding.level, LABELS[finding.level], finding.message, sureness, command)


def most_important(findings: Sequence[Finding]) -> list[Finding]:
    """`findings` are by importance. Ten one-sided matchups must not crowd out every other kind of problem."""
    findings = [finding for finding in findings if not finding.is_housekeeping]
    seen: Counter[str] = Counter()
    rounds: list[tuple[int, int]] = []
    for finding in findings:
        kind = "deck_too_strong" if finding.code == "dominant_deck" else finding.code
        rounds.append((seen[kind] + (finding.level == "info"), len(rounds)))
        seen[kind] += 1
    return [findings[place] for place in sorted(place for _, place in sorted(rounds)[:TOP_FINDINGS])]


def findings_section(result: Result) -> Section:
    top = most_important(result.findings)
    rest = [finding for finding in result.findings if finding not in top]
    parts: list[Part] = [callout(result, finding) for finding in top]
    parts.append(
        Paragraph(
            "A figure such as 60% ± 2 means that the truth is very likely between 58% and 62%. That range is "
            "the 95% interval, and allows for the luck of the games. It cannot allow for how people play: "
            "these games were played by a program.",
            "aside",
        )
    )
    if rest:
        warnings = sum(finding.level == "warning" for finding in rest)
        title = counted(len(rest), "more finding") + (
            f", with {counted(warnings, 'warning')}" if warnings else ""
        )
        # Reasons to doubt the numbers come first, where no cut can lose them.
        rest.sort(key=lambda finding: finding.level != "warning")
        more: list[Part] = [callout(result, finding) for finding in rest[:MOST_FINDINGS]]
        if len(rest) > MOST_FINDINGS:
            more.append(Paragraph(f"result.json has the other {len(rest) - MOST_FINDINGS}.", "aside"))
        parts.append(Folded(title, more))
    return Section("findings", "Findings", "What matters most", parts)
