"""The options that the commands share, checked and laid over a scenario."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from numbers import Integral, Real
from pathlib import Path
from typing import Any, TypeAlias, TypedDict

from simcli.analysis.rates import games_for_precision
from simcli.inputs.errors import InputError, suggestion
from simcli.inputs.limits import MOST_GAMES
from simcli.inputs.loading import deck_name, load_scenario
from simcli.inputs.scenario import Scenario
from simcli.runs.practice.coach import has_practised, weights_of
from simcli.runs.seating import player_spec

PathLike: TypeAlias = str | os.PathLike[str]

# Games are numbered in 32 bits.
MOST_WORKERS = 4096


class Options(TypedDict, total=False):
    """Each is the command line's option of that name. None is the same as leaving one out."""

    cards: PathLike | Sequence[PathLike] | None
    decks: PathLike | Sequence[PathLike] | None
    set: Mapping[str, object] | str | Sequence[str] | None
    patch: PathLike | Sequence[PathLike] | None
    encoding: str | None
    allow_unmodelled: bool
    games: int | None
    precision: str | float | None
    seed: int | None
    player: str | Sequence[str] | Mapping[str, str] | None
    first: str | None
    jobs: int | None
    cluster: str | None
    out: PathLike | None
    force: bool
    resume: bool
    keep_games: bool
    progress: bool


def texts(given: object) -> list[str]:
    """One value, several, or a mapping (as `KEY=VALUE`), as the command line would give them."""
    if given is None:
        return []
    if isinstance(given, str | os.PathLike):
        return [os.fspath(given)]
    if isinstance(given, Mapping):
        return [f"{key}={value}" for key, value in given.items()]
    if isinstance(given, Sequence):
        return [text for each in given for text in texts(each)]
    raise InputError(f"found {given!r} where a name, a path or a list of them would do")


def whole_number(option: str, given: object, least: int, most: int | None = None) -> int:
    if isinstance(given, Integral) and not isinstance(given, bool):
        value = int(given)
        if least <= value and (most is None or value <= most):
            return value
    reach = f"from {least} to {most:,}" if most else f"of {least} or more"
    raise InputError(f"{option}: found {given!r}, and a whole number {reach} would do")


def precision_of(options: Options) -> float | None:
    """The half-width of an interval, as a fraction."""
    given = options.get("precision")
    if given is None:
        return None
    if options.get("games") is not None:
        raise InputError("give --games or --precision, not both: the precision sets the number of games")
    written = re.fullmatch(r"\s*(\d*[.,]?\d+)\s*%\s*", given) if isinstance(given, str) else None
    value = float(written[1].replace(",", ".")) / 100 if written else given
    if not isinstance(value, Real) or not 0.0001 <= float(value) <= 0.25:
        raise InputError(f"--precision: found '{given}'. Give 0.01% to 25%, with the sign, such as 1%")
    return float(value)


def is_resized(options: Options) -> bool:
    return options.get("games") is not None or options.get("precision") is not None


def workers_of(options: Options) -> int | None:
    return None if options.get("jobs") is None else whole_number("--jobs", options["jobs"], 1, MOST_WORKERS)


def out_of(options: Options) -> Path | None:
    return None if (given := options.get("out")) is None else Path(given)


def check_option_names(command: str, options: Mapping[str, Any]) -> None:
    for name in options.keys() - Options.__annotations__.keys():
        raise TypeError(f"{command}() has no option '{name}'. {suggestion(name, Options.__annotations__)}")


def scenario_with(
    source: PathLike, options: Options, deck_arguments: Sequence[str] = (), changes: Sequence[Any] = ()
) -> Scenario:
    """Patch files apply first, then `--set`, then `changes`."""
    precision = precision_of(options)
    scenario = load_scenario(
        os.fspath(source),
        deck_arguments=deck_arguments,
        cards=texts(options.get("cards")),
        decks=texts(options.get("decks")),
        changes=[*texts(options.get("patch")), *texts(options.get("set")), *changes],
        encoding=options.get("encoding"),
        allow_unmodelled=options.get("allow_unmodelled", False),
    )
    if precision is not None:
        scenario = replace(scenario, games=games_for_precision(precision))
    if options.get("games") is not None:
        scenario = replace(scenario, games=whole_number("--games", options["games"], 1, MOST_GAMES))
    if options.get("seed") is not None:
        scenario = replace(scenario, seed=whole_number("--seed", options["seed"], 0))
    if first := options.get("first"):
        scenario = replace(scenario, first=_first(scenario, first))
    scenario = _with_players(scenario, texts(options.get("player")))
    if has_practised(scenario):
        weights_of(scenario.spec)
    return scenario


def _first(scenario: Scenario, first: str) -> str:
    if first in ("rules", "fair"):
        return first
    try:
        return deck_name(scenario, first)
    except InputError:
        known = ["rules", "fair", *scenario.decks]
        raise InputError(
            f"--first: '{first}' is not rules, fair or a deck. {suggestion(first, known)}"
        ) from None


def _with_players(scenario: Scenario, choices: Sequence[str]) -> Scenario:
    """A player for all decks replaces the scenario's, and yields to one for a deck, in whichever order."""
    for choice in sorted(choices, key=lambda choice: "=" in choice):
        deck, _, player = choice.rpartition("=")
        player_spec(player)
        if deck:
            scenario = replace(
                scenario, deck_players=scenario.deck_players | {deck_name(scenario, deck): player}
            )
        else:
            scenario = replace(scenario, player=player, deck_players={})
    return scenario


def as_arguments(options: Options) -> Iterator[str]:
    """The options that decide which games are played, but not how many, as a command line."""
    for name in ("cards", "decks", "patch", "set", "encoding", "player", "first"):
        for text in texts(options.get(name)):
            yield from (f"--{name}", text)
    if options.get("seed") is not None:
        yield from ("--seed", str(options["seed"]))
    if options.get("allow_unmodelled"):
        yield "--allow-unmodelled"
