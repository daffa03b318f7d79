"""Puts files in their places: all of them, or none."""

from __future__ import annotations

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from itertools import count
from pathlib import Path

from simcli.inputs.errors import Fault, InputError
from simcli.inputs.files import BACKUP


def place_files(contents: Mapping[Path, bytes], *, keep_backups: bool) -> dict[Path, Path]:
    """Gives the backup of each file that was replaced. A link stays, and the file behind it is replaced."""
    backups: dict[Path, Path] = {}
    with ExitStack() as undo, ExitStack() as tidy:
        try:
            drafts = {}
            for path, content in contents.items():
                real = path.resolve()
                real.parent.mkdir(parents=True, exist_ok=True)
                drafts[path] = draft = _free(real.with_name(f".{real.name}.new"))
                tidy.callback(draft.unlink, missing_ok=True)
                draft.write_bytes(content)
                if real.exists():
                    backups[path] = backup = _free(real.with_name(real.stem + BACKUP), real.suffix)
                    undo.callback(backup.unlink, missing_ok=True)
                    shutil.copy2(real, backup)
                    shutil.copymode(real, draft)
            for path, draft in drafts.items():
                os.replace(draft, path.resolve())
                if path in backups:
                    undo.callback(shutil.copy2, backups[path], path)
                else:
                    undo.callback(path.unlink)
        except OSError as error:
            message = f"Nothing was changed. This cannot be written ({error.strerror}): is it open elsewhere?"
            raise InputError(Fault(message, os.path.relpath(path), "write")) from None
        undo.pop_all()
    if not keep_backups:
        for path in list(backups):
            backups.pop(path).unlink()
    return backups


def _free(start: Path, suffix: str = "") -> Path:
    """With -2, -3 and so on before the suffix, if the name is taken."""
    marks = (f"-{number}" if number > 1 else "" for number in count(1))
    numbered = (start.with_name(start.name + mark + suffix) for mark in marks)
    return next(path for path in numbered if not os.path.lexists(path))
