"""Makes one finding of all that are of one kind."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import accumulate

from simcli.analysis.result import Finding, by_importance
from simcli.analysis.wording import listed

MOST_BRIEFS, MOST_MESSAGES = 8, 4
# Long names make for fewer briefs.
MOST_LETTERS = 160


def merged(findings: Iterable[Finding]) -> list[Finding]:
    """By importance. The weightiest of a kind is told in full, and lends the rest its command."""
    kinds: dict[tuple[str, str, bool], list[Finding]] = {}
    for finding in by_importance(list(dict.fromkeys(findings))):
        kinds.setdefault((finding.level, finding.code, bool(finding.brief)), []).append(finding)
    return [_as_one(kind) if len(kind) > 1 else kind[0] for kind in kinds.values()]


def _as_one(kind: Sequence[Finding]) -> Finding:
    first, *rest = kind
    if first.brief:
        briefs = [finding.brief for finding in rest]
        fitting = sum(letters <= MOST_LETTERS for letters in accumulate(map(len, briefs)))
        others = listed(briefs, max(2, min(MOST_BRIEFS, fitting + 1)))
        return replace(first, message=f"{first.message} Likewise: {others}.", brief="")
    told = [finding.message for finding in kind[:MOST_MESSAGES]]
    untold = [f"And {len(kind) - len(told)} more of this kind."] if len(kind) > len(told) else []
    return replace(first, message=" ".join([*told, *untold]))
