"""Finished tallies by fingerprint, kept small, and the file that holds them in a saved run."""

from __future__ import annotations

import gzip
import json
import zlib
from pathlib import Path
from typing import BinaryIO, NamedTuple

from simcli.kernel.tally import Tally
from simcli.runs.tally_forms import from_json, to_json
from simcli.runs.versions import install_version

TALLIES_FILE = "tallies.jsonl.gz"
SCHEMA = 1


class Need(NamedTuple):
    """Which games, and what is to be known of them."""

    fingerprint: str
    detail: bool
    winners: bool

    def servers(self) -> list[Need]:
        """The needs whose tallies hold all that this one asks for, the smallest first."""
        return [
            Need(self.fingerprint, detail, winners)
            for detail in (self.detail, True)
            for winners in (self.winners, True)
        ]


def pack(tally: Tally) -> bytes:
    return zlib.compress(to_json(tally), 1)


def unpack(packed: bytes) -> Tally:
    return from_json(zlib.decompress(packed))


class Memory:
    """Tallies are held packed, so nothing that a caller does to one can change a later answer."""

    def __init__(self) -> None:
        self._packed: dict[Need, bytes] = {}

    def find(self, need: Need) -> tuple[Need, bytes] | None:
        return next(((held, self._packed[held]) for held in need.servers() if held in self._packed), None)

    def keep(self, need: Need, packed: bytes) -> None:
        self._packed[need] = packed

    def load(self, run: Path) -> None:
        """Adds a saved run's tallies. Absent, damaged or another version's, they are ignored."""
        found = {}
        try:
            with gzip.open(run / TALLIES_FILE) as lines:
                if json.loads(lines.readline()) != _header():
                    return
                for line in lines:
                    found[Need(**json.loads(line))] = zlib.compress(next(lines).rstrip(), 1)
        except (OSError, EOFError, ValueError, TypeError, StopIteration, zlib.error):
            return
        self._packed.update(found)

    def save(self, file: BinaryIO) -> None:
        """JSON lines: a header, then each need followed by its tally."""
        with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file, mtime=0) as lines:
            lines.write(json.dumps(_header()).encode() + b"\n")
            for need, packed in sorted(self._packed.items()):
                lines.write(json.dumps(need._asdict()).encode() + b"\n" + zlib.decompress(packed) + b"\n")


def _header() -> dict[str, object]:
    return {"schema": SCHEMA, "engine": install_version()}
