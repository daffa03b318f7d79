"""report: all of it, to read and to send."""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Unpack

from simcli.analysis.experiments.compare import check_comparable
from simcli.analysis.merging import merged
from simcli.analysis.result import Finding, Result, by_importance
from simcli.analysis.second_player import NOBODY
from simcli.analysis.study import study
from simcli.analysis.unplayed import never_played
from simcli.analysis.wording import listed
from simcli.api.options import Options, PathLike, is_resized, scenario_with
from simcli.api.rate import patch_files, rating_of, sizing
from simcli.api.session import Session, open_session
from simcli.inputs.errors import Fault, InputError
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.practice import is_practised
from simcli.kernel.registry import game_names
from simcli.report.opening import summary
from simcli.runs.practice.coach import weights_of
from simcli.runs.publishing import RESULT_FILE
from simcli.runs.seating import player_spec

REPORTS = Path("reports")


def report(
    scenario: PathLike,
    *,
    baseline: PathLike | None = None,
    second_player: str | None = None,
    **options: Unpack[Options],
) -> Result:
    """Writes report.html, report.md, plots and tables to `out`: by default a folder under reports/.

    `baseline` is an earlier run, to show what changed since. `second_player` plays every check again: by
    default the practised player, or "none". Tables: decks, checks, second_checks, cautions, fix, those of
    `matchups`, mirrors, comebacks, leads, decided, impact, skipped, sensitivity, events, and with a baseline
    those of `compare`. With no decks it is a report of `rate`, and has that command's tables.
    """
    source = os.fspath(scenario)
    is_folder = source not in game_names() and os.path.isdir(source)
    is_run = is_folder and Path(source, RESULT_FILE).is_file()
    routine = False
    if options.get("out") is None:
        folder = REPORTS / (Path(os.path.abspath(source)).name if is_folder else Path(source).stem)
        options["out"] = folder
        routine = not _holds_another_command(folder)
    other = None if second_player in (None, NOBODY) else player_spec(str(second_player))
    earlier = [] if baseline is None else [os.fspath(baseline)]
    particulars = (earlier, second_player, other, sizing(options))
    with open_session(
        "report", source, options, particulars=particulars, other_runs=earlier, replace_run=routine
    ) as session:
        if not session.scenario.decks:
            return _report_on_pool(session, options, baseline is not None or other is not None)
        session.field()
        if is_practised(second_player or ""):
            weights_of(session.scenario.spec)
        before = None if baseline is None else _baseline(baseline, session.scenario, options)
        # A saved run may hold its games without their winners, and asking for those would replay them.
        studied = study(session.runner, session.scenario, before, second_player, keep_winners=not is_run)
        repeat = ["report", *(["--games", str(session.scenario.games)] if is_resized(options) else [])]
        repeat += [word for run in earlier for word in ("--baseline", run)]
        repeat += [] if second_player is None else ["--second-player", second_player]
        unplayed = never_played(session.scenario)
        held = (name for deck in session.scenario.decks.values() for name in deck.counts())
        result = session.result(
            [*summary(studied), *(finding.brief for finding in unplayed)],
            studied.tables,
            [*studied.findings, *unplayed, *_missing_font([*session.scenario.decks, *held])],
            details={"study": studied, "repeat": repeat, "baseline": earlier},
        )
        # A fault in a file keeps its own line.
        placed = [finding for finding in result.findings if finding.where]
        together = merged(finding for finding in result.findings if not finding.where)
        result = replace(result, findings=by_importance([*together, *placed]))
        return session.save(result, report_files(result))


def _report_on_pool(session: Session, options: Options, compares_decks: bool) -> Result:
    if compares_decks:
        raise InputError("--baseline and --second-player are for decks, and this scenario has none.")
    result = rating_of(session, options)
    sizes = zip(("--games", "--precision"), sizing(options), strict=True)
    repeat = [word for flag, size in sizes if size is not None for word in (flag, str(size))]
    findings = by_importance([*result.findings, *_missing_font(session.scenario.pool)])
    result = replace(result, findings=findings, details={**result.details, "repeat": ["report", *repeat]})
    return session.save(result, report_files(result) | patch_files(result))


def report_files(result: Result) -> dict[str, bytes]:
    # Matplotlib is slow to import, and a refusal of bad input should not wait for it.
    from simcli.report import composing

    return composing.report_files(result)


def _missing_font(shown: Iterable[str]) -> Iterator[Finding]:
    from simcli.report.plots.canvas import undrawable

    if names := undrawable(shown):
        message = (
            f"This computer has no font for {listed(names, 3)}, so plots show boxes in such names. Tables "
            "have them right. For Chinese, Japanese and Korean, install Noto Sans CJK."
        )
        yield Finding("warning", "missing_font", message, weight=-1)


def _holds_another_command(folder: Path) -> bool:
    """An earlier report is replaced as a matter of course. Any other saved run still needs --force."""
    try:
        return bool(json.loads((folder / RESULT_FILE).read_bytes())["command"] != "report")
    except (OSError, ValueError, TypeError, KeyError):
        return False


def _baseline(source: PathLike, now: Scenario, options: Options) -> Scenario:
    """Cards, decks and rules stay as they were. Both sides get the same players, starts and games."""
    before = scenario_with(source, {"allow_unmodelled": now.allow_unmodelled})
    try:
        check_comparable(before, now)
    except InputError as error:
        raise InputError(Fault(str(error), "--baseline")) from None
    return replace(
        before,
        games=now.games if is_resized(options) else before.games,
        seed=before.seed if options.get("seed") is None else now.seed,
        player=now.player,
        deck_players={deck: player for deck, player in now.deck_players.items() if deck in before.decks},
        first=now.first_among(before.decks),
    )
