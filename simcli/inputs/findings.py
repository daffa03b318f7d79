"""What reading found, collected so that every fault is reported in one pass."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from simcli.inputs.errors import Fault, InputError


@dataclass
class FileRead:
    """A file or sheet of `kind` "cards" or "deck". `used` maps each header to the fields that it gave."""

    source: str
    kind: str
    form: str
    cards: int = 0
    used: dict[str, list[str]] = field(default_factory=dict)
    ignored: list[str] = field(default_factory=list)


@dataclass
class Findings:
    """Errors stop a run, warnings go with every result, and notes are for `validate`."""

    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    notes: list[Fault] = field(default_factory=list)
    files: list[FileRead] = field(default_factory=list)

    @contextmanager
    def collecting(self, where: str = "") -> Iterator[None]:
        """Keeps the faults of an InputError and carries on. `where` is for those that have no place."""
        try:
            yield
        except InputError as error:
            self.errors.extend(Fault(one.message, one.where or where, one.code) for one in error.faults)

    def raise_errors(self) -> None:
        if self.errors:
            raise InputError(*dict.fromkeys(self.errors))
