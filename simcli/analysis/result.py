"""Result: what every command returns, whatever format it is then shown in."""

from __future__ import annotations

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from simcli.analysis.invocation import Invocation
from simcli.inputs.errors import InputError, suggestion

if TYPE_CHECKING:
    import pandas as pd

    from simcli.inputs.errors import Fault
    from simcli.inputs.scenario import Scenario

Level = Literal["error", "problem", "warning", "info"]


@dataclass(frozen=True)
class Finding:
    """An "error" is in the files, a "problem" in the balance, and a "warning" a reason for doubt."""

    level: Level
    code: str
    message: str
    # The command that looks closer, without its scenario: ("replay", "rush", "wall", "--game", "17").
    closer: tuple[str, ...] = field(default=(), repr=False)
    # How much it matters beside others of its level, roughly in points of win rate.
    weight: float = field(default=0.0, repr=False)
    # The file and line of a fault in the input. Saved results leave it out, as they do every path.
    where: str = field(default="", repr=False)
    # Its subject and figure in a few words, for a list of findings of its kind.
    brief: str = field(default="", repr=False)

    @classmethod
    def of(cls, level: Level, fault: Fault) -> Finding:
        return cls(level, fault.code, fault.message, where=fault.where)

    @property
    def qualifies_all(self) -> bool:
        """A note of endless weight changes what every figure means, so it is read before them."""
        return self.level == "info" and math.isinf(self.weight)


class Answer(NamedTuple):
    """What an analysis comes to, before it is made a `Result`."""

    tables: dict[str, pd.DataFrame]
    findings: list[Finding]
    summary: list[str]


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Result:
    """`summary` is the answer in words, and `tables` has DataFrames by name, the main one first."""

    command: str
    summary: tuple[str, ...]
    tables: dict[str, pd.DataFrame]
    findings: tuple[Finding, ...] = ()
    game: str | None = None
    seed: int | None = None
    # By deck.
    players: dict[str, str] = field(default_factory=dict)
    rules: dict[str, int | bool | str] = field(default_factory=dict)
    inputs_hash: str | None = None
    unmodelled: tuple[str, ...] = ()
    exit_code: int = 0
    # The folder that the run was saved in.
    out: Path | None = None

    # The rest is for drawing the result, and is not public.
    scenario: Scenario | None = None
    invocation: Invocation = field(default_factory=Invocation)
    details: Mapping[str, Any] = field(default_factory=dict)

    def __getitem__(self, table: str) -> pd.DataFrame:
        return self.tables[table]

    def __repr__(self) -> str:
        return "\n".join([*self.summary, f"Tables: {', '.join(self.tables)}"])


def table_named(result: Result, name: str | None) -> pd.DataFrame:
    """The main table if `name` is None."""
    name = name or next(iter(result.tables))
    require_table(result.command, name, result.tables)
    return result.tables[name]


def require_table(command: str, name: str, known: Collection[str]) -> None:
    if name not in known:
        raise InputError(f"--table: {command} has no table '{name}'. {suggestion(name, known)}")


def by_importance(findings: Sequence[Finding]) -> tuple[Finding, ...]:
    order = ("error", "problem", "warning", "info")
    return tuple(sorted(findings, key=lambda finding: (order.index(finding.level), -finding.weight)))
