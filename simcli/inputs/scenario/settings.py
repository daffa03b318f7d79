"""The keys of a scenario file."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import fields, replace
from typing import Any

from simcli.inputs.cells import place
from simcli.inputs.errors import Fault, InputError, nearest, quoted, suggestion
from simcli.inputs.findings import Findings
from simcli.inputs.names import squash, tidy
from simcli.inputs.scenario import Band, Targets
from simcli.inputs.scenario.practice import LEAST_GAMES, MOST_GAMES, PRACTISED
from simcli.inputs.values import BadValue, as_list, as_text, is_blank, whole_number
from simcli.kernel.players import STYLES
from simcli.kernel.registry import game_names, load_game
from simcli.kernel.spec import GameSpec

KEYS = (
    *("format", "game", "cards", "decks", "rules", "player", "games", "seed", "first", "targets"),
    *("columns", "values", "encoding", "allow_unmodelled", "tune", "title"),
)
# What to say of a key of the scenario itself that is found inside one of its sections.
OUTER_KEYS = {squash(key): "It is a key of the scenario: put it at the start of its line." for key in KEYS}
PLAYERS = ("random", *STYLES, "search", PRACTISED)
_LARGEST_BUDGET = 1_000_000
_LONGEST_GAME = 100_000


def game_name(text: str) -> str | None:
    return next((name for name in game_names() if squash(name) == squash(text)), None)


def find_game(text: str) -> GameSpec:
    if (name := game_name(text)) is None:
        raise InputError(f"there is no game {quoted(text)}. {game_advice(text)}")
    return load_game(name)


def game_advice(text: str) -> str:
    advice = suggestion(text, game_names())
    for name in [] if nearest(text, game_names()) else game_names():
        if load_game(name).fit:
            advice += f" For a game of your own, start with: simcli init {name} my-game --cards my.xlsx"
    return advice


def inner_keys(document: object) -> dict[str, str]:
    """What to say of a rule or a target that is found outside its section."""
    game = game_name(str(document.get("game"))) if isinstance(document, Mapping) else None
    sections = {
        "targets": [target.name for target in fields(Targets)],
        "rules": [rule.name for rule in load_game(game).parameters] if game else [],
    }
    return {
        squash(name): f"It belongs under '{section}:', with two spaces before it."
        for section, names in sections.items()
        for name in names
    }


def built_in_player(value: object) -> str:
    name, colon, budget = tidy(as_text(value)).lower().partition(":")
    if name == "search" and colon:
        return f"search:{whole_number(budget, 1, _LARGEST_BUDGET)}"
    if name == PRACTISED and colon:
        return f"{PRACTISED}:{whole_number(budget, LEAST_GAMES, MOST_GAMES)}"
    if name not in PLAYERS or colon:
        known = ", ".join((*PLAYERS, "search:N", "practised:N"))
        raise BadValue(
            f"found {quoted(as_text(value))}, and a scenario may name only a built-in player: {known}"
        )
    return name


class Section:
    """A mapping of a scenario file, whose faults are reported at the line of their key."""

    def __init__(
        self,
        node: object,
        label: str,
        findings: Findings,
        keys: tuple[str, ...] | None,
        what: str,
        misplaced: Mapping[str, str] | None = None,
    ) -> None:
        if not isinstance(node, Mapping) and not is_blank(node):
            example = f"{keys[0]}: ..." if keys else "NAME: VALUE"
            raise InputError(Fault(f"{what} must be a mapping, as in {{{example}}}", place(label, node)))
        self.label = label
        self.findings = findings
        self.values: dict[str, Any] = {}
        self._places: dict[str, str] = {}
        for key, value in node.items() if isinstance(node, Mapping) else ():
            where = place(label, key, node)
            name = (
                str(key) if keys is None else next((one for one in keys if squash(one) == squash(key)), None)
            )
            if name is None:
                advice = (misplaced or {}).get(squash(key)) or suggestion(key, keys or ())
                findings.errors.append(Fault(f"{what} has no key {quoted(key)}. {advice}", where))
            elif name in self.values:
                findings.errors.append(Fault(f"the key {quoted(key)} is here twice: keep one", where))
            else:
                self.values[name], self._places[name] = value, where

    def place(self, key: str) -> str:
        return self._places.get(key, self.label)

    def given(self, key: str) -> bool:
        return not is_blank(self.values.get(key))

    def read(self, key: str, convert: Any, default: Any) -> Any:
        """The key's value through `convert`; the default if it is blank or at fault."""
        if self.given(key):
            with self.findings.collecting(self.place(key)):
                try:
                    return convert(self.values[key])
                except BadValue as error:
                    raise InputError(f"{key}: {error}") from None
        return default

    def section(self, key: str, keys: tuple[str, ...] | None = None) -> Section:
        empty = Section(None, self.label, self.findings, keys, key)
        found: Section = self.read(
            key, lambda node: Section(node, self.label, self.findings, keys, key, OUTER_KEYS), empty
        )
        return found


def read_targets(scenario: Section) -> Targets:
    section = scenario.section("targets", tuple(target.name for target in fields(Targets)))
    found: dict[str, Any] = {}
    for key, value in section.values.items():
        if is_blank(value) or (isinstance(value, str) and squash(value) in ("none", "off")):
            found[key] = None
        elif key in ("draws", "unfinished"):
            found[key] = section.read(key, _share, None)
        else:
            found[key] = section.read(key, _length if key == "length" else _band, None)
    return replace(Targets(), **found)


def _decimal(value: object) -> float:
    text = as_text(value).strip().replace(",", ".")
    if not re.fullmatch(r"([0-9]{1,9}\.?[0-9]{0,20}|\.[0-9]{1,20})([eE]-?[0-9]{1,2})?", text):
        raise BadValue(f"found {quoted(as_text(value))}, and a number is needed")
    return float(text)


def _share(value: object) -> float:
    text = as_text(value).strip()
    share = round(_decimal(text[:-1]) / 100, 12) if text.endswith("%") else _decimal(text)
    if share > 1:
        raise BadValue(f"found {quoted(text)}, and a share from 0 to 1 is needed, such as 0.45 or 45%")
    return share


def _ends(value: object, example: str) -> list[object]:
    ends = list(value.split("..")) if isinstance(value, str) else as_list(value)
    if len(ends) != 2:
        raise BadValue(f"a lowest and a highest value are needed, as in {example}")
    return list(ends)


def _ordered(low: float, high: float) -> Band:
    if low > high:
        raise BadValue(f"{low:g} is above {high:g}: write the lowest value first")
    return low, high


def _band(value: object) -> Band:
    return _ordered(*map(_share, _ends(value, "[0.45, 0.55]")))


def _length(value: object) -> Band:
    return _ordered(*(min(_decimal(end), _LONGEST_GAME) for end in _ends(value, "[10, 30]")))
