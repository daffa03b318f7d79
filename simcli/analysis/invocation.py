"""The commands that simcli suggests, written so that they run as printed."""

from __future__ import annotations

import re
import shlex
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile

from simcli.inputs.names import find_name

_TABLE_OPTIONS = ("--seed", "--player", "--first")


@dataclass(frozen=True)
class Invocation:
    """How the scenario was named and changed, so that a suggested command plays the same games."""

    source: str = "SCENARIO"
    options: tuple[str, ...] = ()
    # Decks that were given as files, by name.
    deck_files: Mapping[str, str] = field(default_factory=dict)
    # Every deck's name, since one may look like an option.
    decks: tuple[str, ...] = ()

    def line(self, closer: Sequence[str]) -> str:
        """`closer` is a command, then its decks, then its own options."""
        command, *rest = closer
        decks = list(takewhile(lambda word: word in self.decks or not word.startswith("--"), rest))
        words = [self.deck_files.get(word, word) for word in rest]
        options = [*words[len(decks) :], *self._options_for(command, rest)]
        return command_line(command, [self.source, *words[: len(decks)]], options)

    def _options_for(self, command: str, own: Sequence[str]) -> Iterator[str]:
        """Without those that the command lacks or sets itself, or that name a deck which it does not load."""
        absent = [
            word
            for name, file in self.deck_files.items()
            if name not in own and file not in own
            for word in (name, file)
        ]
        seats_all = any(flag == "--player" and "=" not in value for flag, value in pairwise(own))
        words = iter(self.options)
        for flag in words:
            if flag not in (*_TABLE_OPTIONS, "--set"):
                yield flag
                continue
            value = next(words)
            if flag in _TABLE_OPTIONS and (
                command in ("validate", "apply") or (seats_all if flag == "--player" else flag in own)
            ):
                continue
            # A rating seats none of the decks.
            unseated = [*absent, *self.decks] if command == "rate" and flag != "--set" else absent
            if not any(find_name(deck, unseated) for deck in _decks_named(flag, value)):
                yield from (flag, value)
            elif flag == "--first":
                yield from (flag, "rules")


def _decks_named(flag: str, value: str) -> list[str]:
    """The parts of an option's value that may be a deck's name."""
    if flag == "--set":
        section, _, path = value.partition(".")
        ends = re.finditer("[.=]", path) if section.strip().lower() == "decks" else ()
        return [path[: end.start()] for end in ends]
    return {"--player": [value.rpartition("=")[0]], "--first": [value]}.get(flag, [])


def command_line(command: str, arguments: Sequence[str], options: Sequence[str] = ()) -> str:
    dashed = any(argument.startswith("-") for argument in arguments)
    return for_shell(
        ["simcli", command, *([*options, "--", *arguments] if dashed else [*arguments, *options])]
    )


def for_shell(words: Iterable[str]) -> str:
    return " ".join(map(_quoted_for_windows if sys.platform == "win32" else shlex.quote, words))


def _quoted_for_windows(word: str) -> str:
    """cmd.exe and PowerShell share only the double quote. Before one, a backslash must be doubled."""
    if re.fullmatch(r"(--?[a-z-]*|[\w.\\/][\w.\\/:=+-]*)", word):
        return word
    return '"' + re.sub(r'(\\+)(?="|$)', r"\1\1", word).replace('"', '""') + '"'
