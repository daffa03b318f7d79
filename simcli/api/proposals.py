"""Where a search writes what it proposes, without ever costing the designer a file."""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path

from simcli.api.options import Options, PathLike, out_of, scenario_with, texts
from simcli.inputs.errors import Fault, InputError
from simcli.inputs.files import files_read
from simcli.runs.publishing import OWN_FOLDER
from simcli.runs.seating import is_custom

# In a run's own folder: a copy of what it wrote to --write, by which --resume knows that file as unedited.
COPY_FILE = Path(OWN_FOLDER, "proposal")


@dataclass(frozen=True)
class Proposal:
    """A file called `name` in a saved run. Elsewhere it is `path`, or with `wanted` any free name."""

    name: str
    out: Path | None
    path: Path | None
    wanted: bool
    force: bool
    resume: bool

    @property
    def anywhere(self) -> bool:
        return self.wanted and self.out is None

    def run_files(self, text: str) -> dict[str, bytes]:
        """For `Session.save`."""
        return {self.name: text.encode()}

    def write(self, text: str, *, interrupted: bool = False) -> Path | None:
        """Writes the file outside the run, if one was asked for. Returns where the reader will find it.

        What an interrupted search has is not in the run, and replaces no file.
        """
        if self.path is None and not (self.wanted if interrupted else self.anywhere):
            return None if self.out is None or interrupted else self.out / self.name
        path = self.path or free_path(Path(self.name))
        if interrupted or not (self.force or self.is_resumed_file()):
            # A file may have appeared during the search, and neither it nor the search's work may be lost.
            path = free_path(path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text.encode())
        except OSError as error:
            message = f"Cannot write here: {error.strerror}. The file would have held:\n{text}"
            raise InputError(Fault(message, str(path))) from None
        if self.out is not None and path == self.path:
            with suppress(OSError):
                (self.out / COPY_FILE).write_bytes(text.encode())
        return path

    def is_resumed_file(self) -> bool:
        """Whether `path` is as the run that is being resumed left it."""
        if not self.resume or self.out is None or self.path is None:
            return False
        with suppress(OSError):
            return self.path.read_bytes() == (self.out / COPY_FILE).read_bytes()
        return False


@dataclass(frozen=True)
class FolderProposal:
    """As `Proposal`, for a folder of files. `force` replaces those of the same names, and removes none."""

    name: str
    out: Path | None
    path: Path | None
    wanted: bool
    force: bool

    def run_files(self, texts: Mapping[str, str]) -> dict[str, bytes]:
        return {f"{self.name}/{file}": text.encode() for file, text in texts.items()}

    def write(self, texts: Mapping[str, str], *, interrupted: bool = False) -> Path | None:
        if not texts:
            return None
        if self.path is None and not (self.wanted and (interrupted or self.out is None)):
            return None if self.out is None or interrupted else self.out / self.name
        files = {file: text.encode() for file, text in texts.items()}
        path = self.path or Path(self.name)
        if interrupted:
            # The folder that was asked for stays free for --resume.
            path = Path(f"{path.resolve() if path.name in ('', '..') else path}-unconfirmed")
        if interrupted or self.path is None or not (self.force or _holds_only(path, files)):
            path = free_path(path)
        try:
            path.mkdir(parents=True, exist_ok=True)
            for file, content in files.items():
                (path / file).write_bytes(content)
        except OSError as error:
            held = "\n".join(f"{file}:\n{text}" for file, text in texts.items())
            message = f"Cannot write here: {error.strerror}. The files would have held:\n{held}"
            raise InputError(Fault(message, str(path))) from None
        return path


def _holds_only(folder: Path, files: Mapping[str, bytes]) -> bool:
    """Whether it is a folder with nothing in it but some of these files, as a resumed run finds its own."""
    with suppress(OSError):
        return all(path.read_bytes() == files.get(path.name) for path in folder.iterdir())
    return False


def plan_folder(
    name: str, write: PathLike | bool | None, source: PathLike, options: Options, decks: Sequence[PathLike]
) -> FolderProposal:
    """As `plan_proposal`."""
    out, force = out_of(options), options.get("force", False)
    path = None if write is None or isinstance(write, bool) else Path(write)
    if write is True and out is None:
        _check_folder(Path(name), "Name another place with --write DIR.")
    if path is not None:
        if out is not None and path.resolve().is_relative_to(out.resolve()):
            raise _fault(path, f"This is inside --out, which gets {name}/ anyway. Leave out --write.")
        _check_folder(path / name, "Choose another folder for --write.")
        if path.is_dir() and not _holds_only(path, {}):
            if any(each.resolve().parent == path.resolve() for each in _inputs(source, options, decks)):
                raise _fault(path, "This folder holds some of your inputs. Choose another for --write.")
            if not (force or options.get("resume")):
                advice = "Write over those of the same names with --force, or choose another for --write."
                raise _fault(path, f"This folder has files. {advice}")
    return FolderProposal(name, out, path, write is True, force)


def plan_proposal(
    name: str,
    write: PathLike | bool | None,
    source: PathLike,
    options: Options,
    decks: Sequence[PathLike] = (),
) -> Proposal:
    """Refuses now, before any game, what could not be written later.

    `write` is a file, or True for the run's own or else a free name in the current folder. The other
    arguments are those of `open_session`.
    """
    out = out_of(options)
    force = options.get("force", False)
    path = None if write is None or isinstance(write, bool) else Path(write)
    proposal = Proposal(name, out, path, write is True, force, options.get("resume", False))
    if proposal.anywhere:
        _check_folder(Path(name), "Name another place with --write FILE.")
    if path is not None:
        if os.path.isdir(path) or str(write).endswith(("/", os.sep)):
            raise _fault(path, f"This is a folder, and --write needs a file, such as {name}.")
        if out is not None and path.resolve().is_relative_to(out.resolve()):
            raise _fault(path, f"This is inside --out, which gets {name} anyway. Leave out --write.")
        if os.path.lexists(path):
            _check_replaceable(path, _inputs(source, options, decks), force or proposal.is_resumed_file())
        _check_folder(path, "Choose another file for --write.")
    return proposal


def free_path(wanted: Path) -> Path:
    """`patch.yaml`, or else `patch-2.yaml`, and so on."""
    if not os.path.lexists(wanted):
        return wanted
    numbered = (wanted.with_stem(f"{wanted.stem}-{number}") for number in count(2))
    return next(path for path in numbered if not os.path.lexists(path))


def _inputs(source: PathLike, options: Options, decks: Sequence[PathLike]) -> list[Path]:
    """With those of the scenario that --cards or --decks set aside for this command."""
    with files_read() as read:
        scenario = scenario_with(source, options, texts(decks))
        if options.get("cards") or options.get("decks"):
            with suppress(InputError):
                scenario_with(source, {})
    players = {scenario.player_of(deck) for deck in scenario.decks}
    return [*read, *(Path(player.rpartition(":")[0]) for player in players if is_custom(player))]


def _check_replaceable(path: Path, inputs: Sequence[Path], force: bool) -> None:
    if path.exists() and any(each.exists() and path.samefile(each) for each in inputs):
        raise _fault(path, "This is one of your inputs, and is never replaced. Choose another for --write.")
    if not force:
        raise _fault(path, "This file exists. Replace it with --force, or choose another for --write.")
    if path.exists() and not os.access(path, os.W_OK):
        raise _fault(path, "This file is read-only. Choose another for --write.")


def _check_folder(path: Path, advice: str) -> None:
    folder = next(parent for parent in path.absolute().parents if os.path.lexists(parent))
    if not folder.is_dir():
        raise _fault(path, f"Cannot write here: {folder.name} is not a folder. {advice}")
    if not os.path.lexists(path) and not os.access(folder, os.W_OK | os.X_OK):
        raise _fault(path, f"Cannot write in this folder. {advice}")


def _fault(path: Path, message: str) -> InputError:
    return InputError(Fault(message, str(path), "write"))
