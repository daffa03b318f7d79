"""Copies of a scenario's files in another folder: where they may go, and whether they read as they should."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from simcli.analysis.patch_notes import patch_note
from simcli.api.options import Options, scenario_with, texts
from simcli.editing.copies import OwnFiles, absolute
from simcli.editing.placing import place_files
from simcli.editing.plan import edits_of
from simcli.inputs.errors import Fault, InputError
from simcli.inputs.scenario import Scenario


@dataclass(frozen=True)
class Copies:
    source: str
    options: Options
    own: OwnFiles
    contents: Mapping[Path, bytes]

    def write(self, folder: Path) -> None:
        moved = {self.own.moved(path, folder): content for path, content in self.contents.items()}
        place_files(moved, keep_backups=False)

    def arguments(self, folder: Path) -> tuple[str, Options]:
        """The scenario and the options that read the copies in this folder."""
        cards, decks = (
            [str(self.own.moved(path, folder)) for path in texts(self.options.get(key))]
            for key in ("cards", "decks")
        )
        source = str(self.own.moved(self.own.scenario, folder)) if self.own.scenario else self.source
        return source, self.options | Options(cards=cards, decks=decks)

    def mismatch(self, folder: Path, wanted: Scenario) -> str:
        """How the copies, read again, differ from the patched scenario. Empty if they do not."""
        try:
            found = scenario_with(*self.arguments(folder))
        except InputError as error:
            return f"the files would no longer be right ({error.faults[0].message})"
        strays = (patch_note(wanted, found, edit) for edit in edits_of(wanted, found))
        return next((f"the files would differ from the patch ({stray})" for stray in strays), "")


def check_out(out: Path, places: Mapping[Path, Path], force: bool) -> None:
    if out.exists() and not out.is_dir():
        raise InputError(Fault("This is a file, and --out needs a folder.", str(out)))
    originals = {path.resolve() for path in places}
    for place in (place for place in places.values() if os.path.lexists(place)):
        if absolute(place).resolve() in originals:
            raise InputError(
                Fault("This is one of your own files. To change it, use --in-place.", str(place))
            )
        if not force:
            raise InputError(
                Fault("This file exists. Replace it with --force, or choose another --out.", str(place))
            )
