"""Patterns in arguments, which Windows' shells leave to the program."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from glob import glob

import click


def expanded(command: click.Command, words: Sequence[str]) -> Iterator[str]:
    """An option's pattern stays whole. Click's own expansion would give the option only the first file."""
    options = (each for each in command.params if isinstance(each, click.Option) and not each.is_flag)
    take_a_value = {flag for option in options for flag in option.opts}
    for before, word in zip(["", *words], words, strict=False):
        word = os.path.expandvars(os.path.expanduser(word))
        yield from [word] if before in take_a_value else sorted(glob(word, recursive=True)) or [word]
