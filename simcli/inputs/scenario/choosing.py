"""Finds the cards that `--only` means: by name, set, tag or file."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.errors import InputError, quoted, suggestion
from simcli.inputs.files import Source, with_sheet
from simcli.inputs.names import fold
from simcli.inputs.scenario import Scenario


def chosen_cards(scenario: Scenario, choices: Sequence[str]) -> list[str]:
    """In pool order, and all of them if there is no choice. A word gives all that it can mean."""
    index = CardIndex(scenario.pool)
    found: set[str] = set()
    for choice in choices:
        own = {index.find(choice), *_labelled(scenario, choice), *_in_file(scenario, choice)} - {None}
        if not own:
            raise InputError(f"--only: {_unknown(scenario, choice)}")
        found.update(map(str, own))
    return [name for name in scenario.pool if name in found or not choices]


def _labels(scenario: Scenario, name: str) -> list[str]:
    card = scenario.pool[name]
    sets = [printing.set for printing in scenario.printings.get(name, ())]
    return list(filter(None, (card.text("set"), *sets, *card.values("tags"))))


def _labelled(scenario: Scenario, choice: str) -> Iterator[str]:
    return (name for name in scenario.pool if fold(choice) in map(fold, _labels(scenario, name)))


def _in_file(scenario: Scenario, choice: str) -> Iterator[str]:
    """A file or folder by its path, or a file by its name alone."""
    source = with_sheet(Source(Path(choice)))
    files = {printing.file for printings in scenario.printings.values() for printing in printings}
    path = Path(os.path.realpath(source.path)) if choice and os.path.exists(source.path) else None
    meant = {file for file in files if path and Path(os.path.realpath(file)).is_relative_to(path)}
    meant = meant or {file for file in files if str(source.path) == Path(file).name}
    for name in scenario.pool:
        for printing in scenario.printings.get(name, ()):
            if printing.file in meant and fold(source.sheet) in ("", fold(printing.sheet)):
                yield name


def _unknown(scenario: Scenario, choice: str) -> str:
    if choice in scenario.left_out:
        return f"{quoted(choice)} is left out of the pool: {scenario.left_out[choice].message}"
    if choice and os.path.exists(with_sheet(Source(Path(choice))).path):
        return (
            f"no card of the pool comes from {choice}. List it under 'cards:', or give it with --cards too."
        )
    labels = (label for name in scenario.pool for label in _labels(scenario, name))
    files = (Path(one.file).name for printings in scenario.printings.values() for one in printings)
    advice = suggestion(choice, [*scenario.pool, *labels, *files]) or "Give --only once for each."
    return f"the pool has no card, set, tag or file {quoted(choice)}. {advice}"
