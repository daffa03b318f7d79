"""apply: put a patch into my own files."""

from __future__ import annotations

import os
from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from simcli.analysis.frames import pd
from simcli.analysis.invocation import Invocation
from simcli.analysis.patch_notes import patch_note
from simcli.analysis.result import Finding, Result
from simcli.analysis.wording import counted
from simcli.api.copying import Copies, check_out
from simcli.api.options import Options, PathLike, as_arguments, scenario_with, texts
from simcli.editing.copies import OwnFiles, edited_files, portable
from simcli.editing.placing import place_files
from simcli.editing.plan import Step, plan_steps, stale_print
from simcli.inputs.errors import Fault, InputError
from simcli.inputs.findings import Findings
from simcli.inputs.loading import inspect_scenario
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.export import inputs_hash
from simcli.inputs.scenario.scenario_file import open_scenario


def apply(
    scenario: PathLike,
    *changes: PathLike | Mapping[str, object],
    out: PathLike | None = None,
    in_place: bool = False,
    force: bool = False,
    cards: PathLike | Sequence[PathLike] | None = None,
    decks: PathLike | Sequence[PathLike] | None = None,
    set: Mapping[str, object] | str | Sequence[str] | None = None,
    patch: PathLike | Sequence[PathLike] | None = None,
    encoding: str | None = None,
    allow_unmodelled: bool = False,
) -> Result:
    """Writes copies of the scenario's files to `out`, or with `in_place` the files, with the changes in them.

    `changes` are patch files or paths with values, and follow `patch` and `set`. If an edit cannot be written
    safely nothing is, and an InputError lists the edits to make by hand. Tables: cells, files.
    """
    if in_place == (out is not None):
        raise InputError("give --out DIR for copies of your files, or else --in-place to change the files")
    wanted = [*texts(patch), *texts(set), *texts(changes)]
    if not wanted:
        raise InputError("apply needs a patch file, or a change such as 'cards.Card Name.cost=2'")
    options = Options(
        cards=texts(cards), decks=texts(decks), encoding=encoding, allow_unmodelled=allow_unmodelled
    )
    read = inspect_scenario(
        scenario, cards=texts(cards), decks=texts(decks), encoding=encoding, allow_unmodelled=allow_unmodelled
    )
    read.findings.raise_errors()
    old, new = read.scenario, scenario_with(scenario, options, changes=wanted)
    file = open_scenario(scenario, encoding, Findings())
    own = OwnFiles.of(file, texts(cards), texts(decks))
    if in_place and file.is_starter and own.scenario:
        raise InputError(
            "the starter files are never changed: give --out DIR for a copy with the patch in it"
        )

    edited, steps = edited_files(own, read, plan_steps(read, file, new))
    if any(step.obstacle for step in steps):
        raise _by_hand(old, new, steps)
    copies = Copies(os.fspath(scenario), options, own, portable(own, file, own.contents | edited))
    with TemporaryDirectory() as trial:
        copies.write(Path(trial))
        if obstacle := copies.mismatch(Path(trial), new):
            raise _by_hand(old, new, steps, obstacle)

    findings = [Finding.of("warning", each) for each in stale_print(read, new)]
    if out is None:
        _check_writable(list(edited))
        backups, places = place_files(edited, keep_backups=True), {path: path for path in edited}
        invocation = Invocation(os.fspath(scenario), tuple(as_arguments(options)))
    else:
        backups, places = {}, {path: own.moved(path, Path(out)) for path in own.contents}
        check_out(Path(out), places, force)
        copies.write(Path(out))
        source, moved = copies.arguments(Path(out))
        invocation = Invocation(source, tuple(as_arguments(moved)))
        if obstacle := copies.mismatch(Path(out), new):
            findings.append(
                Finding("warning", "leftover_files", f"With the files already in {out}, {obstacle}.")
            )
    return Result(
        command="apply",
        summary=(_summary(len(steps), len(edited), out),),
        tables={
            "cells": _cells_table(old, new, steps),
            "files": _files_table(places, edited, backups),
        },
        findings=tuple(findings),
        game=new.spec.name,
        rules=dict(new.rules),
        inputs_hash=inputs_hash(new),
        invocation=invocation,
    )


def _by_hand(old: Scenario, new: Scenario, steps: Sequence[Step], obstacle: str = "") -> InputError:
    why = f", because {obstacle}" if obstacle else ""
    reasons = [
        replace(step, obstacle=f". Cannot be written: {step.obstacle}") if step.obstacle else step
        for step in steps
    ]
    return InputError(
        Fault(
            f"Nothing was written{why}. Make these edits by hand, or apply a patch without the obstacle.",
            code="by_hand",
        ),
        *(Fault(patch_note(old, new, step.edit) + step.obstacle, step.where, "by_hand") for step in reasons),
    )


def _check_writable(paths: Sequence[Path]) -> None:
    for path in paths:
        if not os.access(path, os.W_OK):
            raise InputError(
                Fault("This file is read-only, so nothing was changed.", os.path.relpath(path), "write")
            )


def _cells_table(old: Scenario, new: Scenario, steps: Sequence[Step]) -> pd.DataFrame:
    rows = [
        (
            change.at.where,
            change.kind,
            change.before,
            change.after,
            step.edit.path,
            patch_note(old, new, step.edit),
        )
        for step in steps
        for change in step.changes
    ]
    return pd.DataFrame(rows, columns=["where", "change", "before", "after", "path", "note"])


def _files_table(
    places: Mapping[Path, Path], edited: Container[Path], backups: Mapping[Path, Path]
) -> pd.DataFrame:
    shown = os.path.relpath
    rows = [
        (shown(path), shown(place), path in edited, shown(backups[path]) if path in backups else None)
        for path, place in places.items()
    ]
    return pd.DataFrame(rows, columns=["file", "written", "changed", "backup"])


def _summary(edits: int, files: int, out: PathLike | None) -> str:
    done = f"Made {counted(edits, 'edit')} in {counted(files, 'file')}."
    if not edits:
        done = "The files already say all that the patch does."
    return done if out is None else f"{done} The copies are in {out}, and your own files are as they were."
