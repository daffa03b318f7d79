"""Finds and opens the scenario that a user names, and says which pool and deck files it stands for."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

from simcli.inputs.errors import Fault, InputError, quoted
from simcli.inputs.files import Source, is_file, missing, read_text
from simcli.inputs.findings import Findings
from simcli.inputs.rows.documents import read_document, without_format
from simcli.inputs.scenario.settings import KEYS, Section, find_game, game_advice, game_name, inner_keys
from simcli.inputs.scenario.sources import read_sources, with_options
from simcli.inputs.values import as_text
from simcli.kernel.registry import game_names
from simcli.kernel.spec import GameSpec

PathLike: TypeAlias = str | os.PathLike[str]
SCENARIO_FILE = "scenario.yaml"


@dataclass(frozen=True)
class ScenarioFile:
    """`base` has its folder, and the encoding, column map and words for all its files."""

    spec: GameSpec
    keys: Section
    base: Source
    is_starter: bool = False

    def pool_sources(self, given: Sequence[PathLike]) -> list[Source]:
        if given:
            return self._of_option("--cards", given)
        return self._listed("cards") if self.keys.given("cards") else self._starter()._listed("cards")

    def deck_sources(self, given: Sequence[PathLike], given_cards: Sequence[PathLike]) -> list[Source]:
        """The starter decks come only with the starter pool."""
        if given:
            return self._of_option("--decks", given)
        if "decks" in self.keys.values:
            return [] if self.is_starter and given_cards else self._listed("decks")
        return [] if given_cards or self.keys.given("cards") else self._starter()._listed("decks")

    def _of_option(self, option: str, given: Sequence[PathLike]) -> list[Source]:
        paths = [given] if isinstance(given, str | os.PathLike) else given
        return [replace(self.base, path=Path(path), where=option) for path in paths]

    def _listed(self, key: str) -> list[Source]:
        return list(read_sources(self.spec, self.keys, key, self.base))

    def _starter(self) -> ScenarioFile:
        return _read(self.spec.starter, None, self.keys.findings)


def game_of_further_starter(text: str) -> str | None:
    """A game may have more starter scenarios beside its usual one, each named GAME-WORD."""
    game = text.rpartition("-")[0]
    is_one = game in game_names() and re.fullmatch(r"[\w-]+", text)
    return game if is_one and is_file(find_game(game).starter.with_stem(text)) else None


def open_scenario(source: PathLike, encoding: str | None, findings: Findings) -> ScenarioFile:
    """A game's name wins over a folder of the same name."""
    text = os.fspath(source)
    path = Path(text)
    is_word = not os.path.exists(path) and re.fullmatch(r"[\w -]+", text)
    if isinstance(source, str) and (text in game_names() or (is_word and game_name(text))):
        return replace(_read(find_game(text).starter, encoding, findings), is_starter=True)
    if isinstance(source, str) and (game := game_of_further_starter(text)):
        return replace(_read(find_game(game).starter.with_stem(text), encoding, findings), is_starter=True)
    if os.path.isdir(path) and not is_file(path / SCENARIO_FILE):
        message = f"this folder has no {SCENARIO_FILE}: give a scenario file, a run or a game"
        raise InputError(Fault(message, text))
    if os.path.exists(path):
        return _read(path if is_file(path) else path / SCENARIO_FILE, encoding, findings)
    if path.suffix or len(path.parts) > 1:
        raise missing(path, "")
    raise InputError(f"there is no game, scenario file or run {quoted(text)}. {game_advice(text)}")


def _read(path: Path, encoding: str | None, findings: Findings) -> ScenarioFile:
    source = Source(path, encoding=encoding)
    label = source.label
    is_sheet = path.suffix.lower() in (".csv", ".tsv", ".xlsx", ".xls", ".ods")
    document = None if is_sheet else without_format(read_document(*read_text(source, findings)), label)
    own = Findings()
    entries = document if isinstance(document, Mapping) else None
    keys = Section(entries, label, own, KEYS, "a scenario", inner_keys(entries))
    if not keys.given("game"):
        message = (
            f"a scenario needs a line such as 'game: {game_names()[0]}' ({', '.join(game_names())}). "
            f"If this file holds cards, give a game's name and --cards {label}"
        )
        raise InputError(Fault(message, label), *own.errors[:3])
    spec = keys.read("game", lambda name: find_game(as_text(name)), None)
    if spec is None:
        own.raise_errors()
    findings.add(own)
    keys.findings = findings
    base = with_options(spec, keys, Source(path.parent))
    return ScenarioFile(spec, keys, replace(base, encoding=encoding or base.encoding))
