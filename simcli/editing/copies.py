"""The designer's files with the changes in them, laid out as they were."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from simcli.editing.changes import Change, Unwritable
from simcli.editing.formulas import Spot
from simcli.editing.plan import Step
from simcli.editing.text_files import edited_text
from simcli.editing.workbooks import edited_workbook
from simcli.inputs.cells import Text, texts_in
from simcli.inputs.files import DECK_SUFFIXES, POOL_SUFFIXES, expand
from simcli.inputs.loading import Inspection
from simcli.inputs.scenario.scenario_file import ScenarioFile
from simcli.inputs.values import as_list


@dataclass(frozen=True)
class OwnFiles:
    """By absolute path. `scenario` is None where a game's starter scenario only lends its settings."""

    scenario: Path | None
    contents: dict[Path, bytes]

    @classmethod
    def of(cls, file: ScenarioFile, cards: Sequence[str], decks: Sequence[str]) -> OwnFiles:
        """Starter cards that a scenario falls back on are not its own."""
        is_lent = file.is_starter and bool(cards or decks)
        sources = []
        if cards or (file.keys.given("cards") and not is_lent):
            sources += [one for given in file.pool_sources(cards) for one in expand(given, POOL_SUFFIXES)]
        if decks or (file.keys.given("decks") and not is_lent):
            sources += [
                one for given in file.deck_sources(decks, cards) for one in expand(given, DECK_SUFFIXES)
            ]
        scenario = None if is_lent else absolute(file.keys.label)
        paths = [*([scenario] if scenario else []), *(absolute(source.path) for source in sources)]
        return cls(scenario, {path: path.read_bytes() for path in paths})

    @property
    def root(self) -> Path:
        return Path(os.path.commonpath([path.parent for path in self.contents]))

    def moved(self, path: str | Path, folder: Path) -> Path:
        return folder / absolute(path).relative_to(self.root)


def absolute(path: str | Path) -> Path:
    return Path(os.path.abspath(os.path.expanduser(path)))


def edited_files(
    own: OwnFiles, read: Inspection, steps: Sequence[Step]
) -> tuple[dict[Path, bytes], list[Step]]:
    """The files that change, and the steps, each with any obstacle that its file raised."""
    by_file: dict[Path, list[Change]] = {}
    for change in (change for step in steps for change in step.changes):
        by_file.setdefault(absolute(change.at.origin.file), []).append(change)
    edited: dict[Path, bytes] = {}
    obstacles: dict[Path, str] = {}
    for path, changes in by_file.items():
        try:
            if path not in own.contents:
                raise Unwritable("it belongs to the starter set: take your own copy with 'simcli init'")
            if changes[0].at.origin.sheet:
                edited[path] = edited_workbook(own.contents[path], changes, set(_played(read, path)))
            else:
                edited[path] = edited_text(own.contents[path], changes)
        except Unwritable as why:
            obstacles[path] = str(why)

    def obstacle(step: Step) -> str:
        raised = (obstacles.get(absolute(change.at.origin.file)) for change in step.changes)
        return step.obstacle or next(filter(None, raised), "")

    return edited, [replace(step, obstacle=obstacle(step)) for step in steps]


def _played(read: Inspection, path: Path) -> Iterator[Spot]:
    fields = [cells for one in read.records.values() for field, cells in one.cells.items() if field != "text"]
    counts = [entry.count_cell for entries in read.entries.values() for entry in entries]
    for cell in texts_in([fields, counts]):
        if cell.origin.sheet and absolute(cell.origin.file) == path:
            yield cell.origin.sheet, cell.line, cell.column


def portable(own: OwnFiles, file: ScenarioFile, contents: Mapping[Path, bytes]) -> dict[Path, bytes]:
    """For another folder. A scenario that names a file by its full path would go on reading the original."""
    if own.scenario is None:
        return dict(contents)
    changes = [
        Change("put", text, Path(os.path.relpath(absolute(text), own.scenario.parent)).as_posix())
        for text in _paths_named(file)
        if os.path.isabs(os.path.expanduser(text))
    ]
    return {**contents, **({own.scenario: edited_text(contents[own.scenario], changes)} if changes else {})}


def _paths_named(file: ScenarioFile) -> Iterator[Text]:
    for entry in (entry for key in ("cards", "decks") for entry in as_list(file.keys.values.get(key))):
        yield from texts_in(entry.get("path", entry) if isinstance(entry, Mapping) else entry)
