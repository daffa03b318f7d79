"""sweep: which value is fair?"""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from typing import Unpack, get_args

from simcli.analysis.experiments.sweep import Setting, Target, band_of, sweep_values
from simcli.analysis.result import Result
from simcli.analysis.wording import written
from simcli.api.options import Options, PathLike, check_option_names, scenario_with, texts
from simcli.api.session import identity, open_session
from simcli.inputs.errors import InputError, suggestion
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.patches import apply_changes, canonical_path, parse_values, split_path, value_at

MOST_SETTINGS = 400

Vary = str | Sequence[str] | Mapping[str, str | Iterable[object]]


def sweep(
    scenario: PathLike,
    *chosen: PathLike,
    vary: Vary,
    target: Target = "deck_win_rate",
    **options: Unpack[Options],
) -> Result:
    """Plays the same games under each value of one path, or each pair of values of two.

    `vary` is "PATH=1..9:2" or "PATH=a,b,c", a list of two of those, or a mapping from path to values.
    Tables: sweep, closest, values.
    """
    check_option_names("sweep", options)
    if target not in get_args(Target):
        raise InputError(f"--target: there is no target '{target}'. {suggestion(target, get_args(Target))}")
    base = scenario_with(scenario, options, texts(chosen))
    settings = _settings(base, _ranges(base, vary))
    particulars = (target, [(str(each), identity("sweep", each.scenario)) for each in settings])
    with open_session("sweep", scenario, options, chosen, particulars=particulars) as session:
        decks = session.field(1 if target == "first_player" else 2)
        practice = session.scenario.practice
        settings = [replace(each, scenario=replace(each.scenario, practice=practice)) for each in settings]
        tables, findings, summary = sweep_values(session.runner, session.scenario, decks, settings, target)
        details = {"target": target, "band": band_of(session.scenario, target)}
        added = [name for each in settings for deck in decks for name in each.scenario.decks[deck].counts()]
        return session.save(
            session.result(summary, tables, findings, decks=decks, added=added, details=details)
        )


def _ranges(scenario: Scenario, vary: Vary) -> dict[str, list[object]]:
    given = list(vary.items()) if isinstance(vary, Mapping) else texts(vary)
    if not 1 <= len(given) <= 2:
        raise InputError(f"sweep takes one --vary, or two for a grid, and found {len(given)}")
    ranges: dict[str, list[object]] = {}
    for each in given:
        with _blaming("--vary"):
            path, values = split_path(scenario, each) if isinstance(each, str) else each
            path = canonical_path(scenario, path)
            if path in ranges:
                raise InputError(f"found {path} twice. Give all its values at once, as in 1..3,8")
            is_list = isinstance(values, Iterable) and not isinstance(values, str)
            ranges[path] = list(values if is_list else parse_values(str(values)))
    if not 1 <= (count := math.prod(map(len, ranges.values()))) <= MOST_SETTINGS:
        raise InputError(f"--vary: found {count:,} settings to try, and from 1 to {MOST_SETTINGS} would do")
    return ranges


def _settings(scenario: Scenario, ranges: Mapping[str, Sequence[object]]) -> list[Setting]:
    """Every setting is checked before any game is played. Two spellings of one value are one setting."""
    settings: dict[str, Setting] = {}
    for values in product(*ranges.values()):
        given = dict(zip(ranges, map(written, values), strict=True))
        changes = [f"{path}={value}" for path, value in given.items()]
        with _blaming(" ".join(f"--vary {change}" for change in changes)):
            changed = apply_changes(scenario, changes)
        read = {
            path: value if isinstance(value := value_at(changed, path), int | str) else text
            for path, text in given.items()
        }
        setting = Setting(read, changed)
        settings.setdefault(str(setting), setting)
    return list(settings.values())


@contextmanager
def _blaming(option: str) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise InputError(*(replace(fault, where=option) for fault in error.faults)) from None
