"""check: may this change ship?"""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import Unpack

from simcli.analysis.cautions import caution_lines, cautions_of, cautions_table
from simcli.analysis.checks import check_targets
from simcli.analysis.result import Result
from simcli.analysis.unfinished import unfinished_games
from simcli.analysis.unplayed import never_played
from simcli.api.options import Options, PathLike
from simcli.api.session import open_session
from simcli.inputs.errors import Fault, InputError
from simcli.report.junit import is_edited, junit_xml


def check(
    scenario: PathLike,
    *,
    junit: PathLike | None = None,
    until_decided: bool = False,
    **options: Unpack[Options],
) -> Result:
    """Judges the scenario's targets. The result's `exit_code` is 0, 1 (failed) or 3 (undecided).

    `junit` is a file to write, with a test for each check. `until_decided` stops once the exit code is known,
    with `games` as the most. Tables: checks, cautions.
    """
    began = monotonic()
    with open_session("check", scenario, options, particulars=until_decided) as session:
        session.field()
        session.require_targets()
        if junit is not None:
            _check_replaceable(Path(junit), options.get("force", False))
        checked = check_targets(session.runner, session.scenario, until_decided=until_decided)
        cautions = cautions_of(session.scenario, checked)
        unplayed = never_played(session.scenario)
        result = session.result(
            [
                f"{checked.summary} ({checked.look.size})",
                *caution_lines(cautions),
                *(finding.brief for finding in unplayed),
            ],
            {"checks": checked.table, "cautions": cautions_table(cautions)},
            [*checked.findings, *unfinished_games(checked.matchups), *checked.unfinished_mirrors, *unplayed],
            scenario=replace(session.scenario, games=checked.look.games),
            exit_code=checked.exit_code,
        )
        session.save(result)
    if junit is not None:
        _write(Path(junit), junit_xml(session.scenario.spec.name, checked, monotonic() - began))
    return result


def _check_replaceable(path: Path, force: bool) -> None:
    """`--junit game.yaml` is an easy slip, and must not cost the scenario."""
    if path.is_dir():
        raise InputError(Fault("This is a folder, and --junit needs a file, such as checks.xml.", str(path)))
    try:
        content = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise InputError(Fault(f"--junit cannot replace this file: {error.strerror}.", str(path))) from None
    if content.strip() and b"<testsuite" not in content[:1000]:
        raise InputError(Fault("This is not a JUnit file, so --junit will not replace it.", str(path)))
    if is_edited(content) and not force:
        message = "This file was changed after simcli wrote it. Choose another for --junit, or add --force."
        raise InputError(Fault(message, str(path), "edited"))


def _write(path: Path, content: bytes) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)
    except OSError as error:
        raise InputError(Fault(f"--junit cannot write here: {error.strerror}.", str(path))) from None
