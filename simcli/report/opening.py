"""The top of the report: the verdict and the headline figures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from simcli.analysis.advice import advice
from simcli.analysis.cautions import caution_lines
from simcli.analysis.checks import Checked
from simcli.analysis.comebacks import comeback_rate
from simcli.analysis.frames import pd
from simcli.analysis.result import Result
from simcli.analysis.study import Study
from simcli.analysis.wording import NO_VALUE, counted, listed, percent
from simcli.report.document import Tile

_CAUTIONS_ON = {
    "deck_win_rate": ("unmodelled", "unfinished", "verdict_flips", "second_player", "one_player"),
    "first_player": ("mirror",),
    "length": ("unfinished",),
}


def verdict_of(study: Study, *targets: str) -> str:
    """The worst verdict on these targets, or on all. A pass that a caution bears on is only "caution"."""
    # What only the second player leaves undecided is a caution.
    checks = [*study.checked.checks, *(study.second.checked.judged("fail") if study.second.checked else ())]
    verdicts = {check.verdict for check in checks if not targets or check.measured.target in targets}
    worst = next((verdict for verdict in ("fail", "undecided", "pass") if verdict in verdicts), "")
    codes = {caution.code for caution in study.cautions}
    if targets:
        codes &= {code for target in targets for code in _CAUTIONS_ON.get(target, ())}
    return "caution" if worst == "pass" and codes else worst


def headline(study: Study) -> tuple[str, str]:
    """The verdict in a few words, and its reasons."""
    checked = study.checked
    verdict, total = verdict_of(study), counted(len(checked.checks), "check")
    second = study.second
    if verdict == "fail" and not checked.missed:
        assert second.checked is not None
        return "Depends on who plays", " ".join(
            [f"With the {second.label} player:", *_misses(second.checked)]
        )
    if verdict == "fail":
        lead = advice(study.remedy, checked, study.tables["impact"])[:1] if study.remedy else ()
        if lead and second.checked and study.tables["fix"].size:
            lead = (f"{lead[0]} It was not tried with the {second.label} player.",)
        return "Not balanced yet", " ".join([*_misses(checked), *lead])
    if verdict == "undecided":
        undecided = len(checked.judged("undecided"))
        return (
            "Too close to call",
            f"No target is clearly missed, but {undecided} of {total} could go either way.",
        )
    if verdict == "caution":
        cautions = counted(len(study.cautions), "caution applies", "cautions apply")
        return "Not in the clear", f"The targets are met ({total}), but {cautions}."
    if verdict == "pass":
        both = f", under the {second.label} player too" if second.checked else ""
        met = f"Every target is met ({total}){both}, with the margin of error allowed for."
        return "On target", f"{met} {second.absence}".strip()
    return (
        "No targets to judge",
        "The scenario turns every target off, so this report only describes the game.",
    )


def summary(study: Study) -> list[str]:
    notes = study.tables["fix"]["note"].unique()
    return [". ".join(headline(study)), *(f"- {note}" for note in notes), *caution_lines(study.cautions)]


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


def _spread(rates: pd.Series[float]) -> str:
    return f"{rates.min() * 100:.0f}–{rates.max() * 100:.0f}%" if rates.notna().any() else NO_VALUE


def tiles(result: Result, study: Study) -> list[Tile]:
    checked = study.checked
    assert result.scenario is not None
    spread, again = (_spread(result["decks"][column]) for column in ("win_rate", "second_win_rate"))
    detail = f"and {again} for {study.second.label}" if study.second.checked else "weakest to strongest"
    starts = "with equal decks"
    if study.second.checked and study.second.checked.mirrors:
        starts += f", and {percent(study.second.checked.starter_rate.value)} for {study.second.label}"
    # A slow, strong deck is often behind, and can lift the average alone.
    comebacks = f"win from behind at half-time: {_spread(result['comebacks']['win_rate'])} by deck"
    return [
        Tile("Deck win rates", spread, detail, verdict_of(study, "deck_win_rate")),
        Tile(
            "First player wins",
            percent(checked.starter_rate.value),
            starts,
            verdict_of(study, "first_player"),
        ),
        Tile(
            "Game length",
            f"{result['length']['mean'].mean():.1f}",
            f"{result.scenario.spec.turn_name}s on average",
            verdict_of(study, "length"),
        ),
        Tile("Comebacks", percent(comeback_rate(checked.matchups).value, 0), comebacks),
    ]
