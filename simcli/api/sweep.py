"""sweep: which value is fair?"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import product
from typing import Unpack, get_args

from simcli.analysis.experiments.ranges import MOST_SETTINGS, read_range, values_of
from simcli.analysis.experiments.sweep import Setting, Target, band_of, sweep_values, written
from simcli.analysis.result import Result
from simcli.api.options import Options, PathLike, check_option_names, scenario_with, texts
from simcli.api.session import open_session, require_decks
from simcli.inputs.errors import Fault, InputError, suggestion
from simcli.inputs.names import fold
from simcli.kernel.fields import RuleValue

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
    ranges = _ranges(vary)
    settings = _settings(scenario, options, texts(chosen), ranges)
    with open_session("sweep", scenario, options, chosen, particulars=(ranges, target)) as session:
        decks = list(dict.fromkeys(session.chosen or session.scenario.decks))
        require_decks(decks, 1 if target == "first_player" else 2, "sweep")
        tables, findings, summary = sweep_values(session.runner, session.scenario, decks, settings, target)
        details = {"target": target, "band": band_of(session.scenario, target)}
        return session.save(session.result(summary, tables, findings, decks=decks, details=details))


def _ranges(vary: Vary) -> dict[str, list[RuleValue]]:
    if isinstance(vary, Mapping):
        ranges = [
            read_range(f"{path}={values}")
            if isinstance(values, str | int)
            else (path, values_of(path, values))
            for path, values in vary.items()
        ]
    else:
        ranges = [read_range(text) for text in texts(vary)]
    if not 1 <= len(ranges) <= 2:
        raise InputError(f"sweep takes one --vary, or two for a grid, and found {len(ranges)}")
    if len({fold(path) for path, _ in ranges}) < len(ranges):
        raise InputError(f"--vary: found {ranges[0][0]} twice. Give all its values at once, as in 1..3,8")
    if (count := math.prod(len(values) for _, values in ranges)) > MOST_SETTINGS:
        raise InputError(
            f"--vary: that is {count:,} settings, and the most is {MOST_SETTINGS}. Use larger steps"
        )
    return dict(ranges)


def _settings(
    source: PathLike, options: Options, decks: Sequence[str], ranges: Mapping[str, Sequence[RuleValue]]
) -> list[Setting]:
    """Every setting is checked before any game is played."""
    scenario_with(source, options, decks)
    settings = []
    for values in product(*ranges.values()):
        chosen = dict(zip(ranges, values, strict=True))
        changes = [f"{path}={written(value)}" for path, value in chosen.items()]
        try:
            settings.append(Setting(chosen, scenario_with(source, options, decks, changes)))
        except InputError as error:
            where = " ".join(f"--vary {change}" for change in changes)
            raise InputError(*(Fault(fault.message, where, fault.code) for fault in error.faults)) from None
    return settings
