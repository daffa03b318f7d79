"""Finds the files that a path stands for, and reads them as text."""

from __future__ import annotations

import glob
import os
import re
import stat
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

import chardet

from simcli.inputs.cells import Origin
from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.findings import Findings
from simcli.inputs.limits import LARGEST_FILE, MEGABYTE, MOST_FILES
from simcli.inputs.names import fold, squash

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".ods")
DOCUMENT_SUFFIXES = (".yaml", ".yml", ".json", ".jsonl")
POOL_SUFFIXES = (*DOCUMENT_SUFFIXES, ".csv", ".tsv", ".tab", *WORKBOOK_SUFFIXES)
DECK_SUFFIXES = (*POOL_SUFFIXES, ".txt", ".md", ".dec", ".deck", ".cod", ".dek", ".o8d")
# Ends the stem of a backup, which a spreadsheet program can open and no folder or pattern gives.
BACKUP = ".before-apply"
_NOT_DATA = ("readme", "license", "licence", "changelog", "notes", "copying")

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_WINDOWS = ("windows-1252", "windows-1250")
# Headers and abilities are English, and would outvote the few names that tell one code page from another.
_PLAIN_WORD = re.compile(rb"(?<![^ -/:-@|\t\n])\w+(?![^ -/:-@|\t\r\n])")
_SAMPLE = 200_000

_READ: ContextVar[list[Path]] = ContextVar("files read")


@dataclass(frozen=True)
class Source:
    """A path as it was given, and how to read what it names. `where` is the place that gave it."""

    path: Path
    where: str = ""
    sheet: str = ""
    encoding: str | None = None
    # For cards: the type of all of them, the column map, and by field the designer's own words (folded).
    type: str = ""
    columns: Mapping[str, object] = field(default_factory=dict)
    values: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    # For a deck: its name, if that is not the file's.
    name: str = ""
    # Found by a folder or a pattern, so it may turn out to hold something else.
    swept: bool = False

    @property
    def label(self) -> str:
        return os.path.normpath(self.path)

    def meant(self, name: str, word: str) -> str:
        """What a word in the field of this name stands for."""
        return self.values[name].get(fold(word), word) if name in self.values else word


def is_file(path: Path) -> bool:
    """Also true for a pipe. False for a name that the system refuses."""
    return os.path.exists(path) and not os.path.isdir(path)


def with_sheet(source: Source) -> Source:
    """Splits `book.xlsx#Sheet`."""
    found = re.fullmatch(r"(.*?\.(?:xlsx|xlsm|xls|ods))#(.+)", str(source.path), re.IGNORECASE)
    return (
        replace(source, path=Path(found[1]), sheet=found[2]) if found and not is_file(source.path) else source
    )


def expand(source: Source, suffixes: tuple[str, ...]) -> list[Source]:
    """The file itself, or the files of a folder or a pattern in the order of their names."""
    source = with_sheet(source)
    if is_file(source.path):
        return [source]
    if os.path.isdir(source.path):
        matches = [source.path]
    elif re.search(r"[*?[]", str(source.path)) and "\0" not in str(source.path):
        found = list(islice(glob.iglob(_pattern(source.path), recursive=True), MOST_FILES + 1))
        matches = sorted(map(Path, found))
    else:
        raise missing(source.path, source.where)
    paths = list(dict.fromkeys(path for match in matches for path in _data_files(match, suffixes)))
    if len(paths) > MOST_FILES or len(matches) > MOST_FILES:
        raise InputError(
            Fault(f"{source.label} has more than the limit of {MOST_FILES:,} files", source.where)
        )
    if not paths:
        message = f"{source.label} has no file to read: looked for {', '.join(suffixes)}"
        raise InputError(Fault(message, source.where))
    return [replace(source, path=path, swept=True) for path in paths]


def _pattern(path: Path) -> str:
    """Folders that exist are taken literally, though their names may hold brackets."""
    fixed = next((parent for parent in path.parents if os.path.isdir(parent)), None)
    return os.path.join(glob.escape(str(fixed)), path.relative_to(fixed)) if fixed else str(path)


def _data_files(match: Path, suffixes: tuple[str, ...]) -> Iterator[Path]:
    is_folder = os.path.isdir(match)
    try:
        paths = sorted(match.iterdir()) if is_folder else [match]
    except OSError as error:
        raise InputError(Fault(f"cannot list this folder: {error.strerror}", str(match))) from None
    for path in paths:
        wanted = not is_folder or path.suffix.lower() in suffixes
        aside = path.name.startswith((".", "~$")) or squash(path.stem) in _NOT_DATA or BACKUP in path.name
        if wanted and not aside and os.path.isfile(path):
            yield path


def missing(path: Path, where: str) -> InputError:
    try:
        beside = os.listdir(path.parent)[:MOST_FILES]
    except (OSError, ValueError):
        beside = []
    near = suggestion(path.name, beside)
    advice = near if near.startswith("Did") else "Check the path."
    return InputError(Fault(f"there is no file {quoted(os.path.normpath(path), 300)}. {advice}", where))


@contextmanager
def files_read() -> Iterator[list[Path]]:
    """Lists every input that is read inside the block."""
    token = _READ.set([])
    try:
        yield _READ.get()
    finally:
        _READ.reset(token)


def read_bytes(path: Path) -> bytes:
    _READ.get([]).append(path)
    label = os.path.normpath(path)
    if not os.path.exists(path):
        raise missing(path, "")
    try:
        status = path.stat()
        size = status.st_size if stat.S_ISREG(status.st_mode) else 0
        if size <= LARGEST_FILE:
            with path.open("rb") as stream:
                content = stream.read(LARGEST_FILE + 1)
            size = len(content)
    except OSError as error:
        raise InputError(Fault(f"cannot read this file: {error.strerror}", label)) from None
    if size > LARGEST_FILE:
        message = f"this file is larger than the limit of {LARGEST_FILE // MEGABYTE} MB: split it or trim it"
        raise InputError(Fault(message, label, "limit"))
    return content


def check_encoding(name: str, where: str) -> str:
    try:
        "a".encode(name).decode(name)
    except (LookupError, ValueError):
        message = f"{quoted(name)} is not an encoding: try utf-8, utf-16, windows-1252 or windows-1250"
        raise InputError(Fault(message, where)) from None
    return name


def decode(content: bytes, source: Source, findings: Findings) -> tuple[str, Origin]:
    """The text, with plain line ends. A file that is Unicode is read as that, whatever the source says."""
    # Cutting bytes out of UTF-16, which has NULs, would tear its letters.
    cut = 0 if b"\0" in content else _SAMPLE
    sample = _PLAIN_WORD.sub(b"", content[:cut]) + content[cut:]
    found = chardet.detect(sample, max_bytes=LARGEST_FILE, include_encodings=_UNICODE + _WINDOWS)
    guess = (found["encoding"] or "").lower().replace("ascii", "utf-8")
    encoding = guess if guess in _UNICODE else source.encoding or guess or "utf-8"
    if encoding in _WINDOWS and not source.encoding:
        message = (
            f"this file is not UTF-8, so its encoding was guessed as {encoding}. If letters look wrong, give "
            f"--encoding {_WINDOWS[encoding == _WINDOWS[0]]} (or 'encoding:' in the scenario), or save it as "
            "UTF-8"
        )
        findings.warnings.append(Fault(message, source.label, "encoding_guessed"))
    try:
        text = content.decode(encoding).lstrip("\ufeff").rstrip("\0\x1a")
    except UnicodeError as error:
        text = "\n" * content.count(b"\n", 0, getattr(error, "start", 0)) + "\0"
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        message = (
            f"found a NUL or another byte that is no letter, so this is not a text file in {encoding}: give "
            "the right --encoding, or save it as UTF-8"
        )
        raise InputError(Fault(message, f"{source.label}:{line}"))
    return re.sub(r"\r\r?\n?" if "\r\r\n" in text else r"\r\n?", "\n", text), Origin(source.label, encoding)


def read_text(source: Source, findings: Findings) -> tuple[str, Origin]:
    return decode(read_bytes(source.path), source, findings)
