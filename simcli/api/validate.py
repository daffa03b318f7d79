"""validate: are my files right?"""

from __future__ import annotations

import os
from collections.abc import Mapping, Sequence

from simcli.analysis.invocation import Invocation
from simcli.analysis.result import Result
from simcli.api.options import Options, PathLike, as_arguments, texts
from simcli.inputs.loading import inspect_scenario


def validate(
    scenario: PathLike,
    *deck: PathLike,
    cards: PathLike | Sequence[PathLike] | None = None,
    decks: PathLike | Sequence[PathLike] | None = None,
    set: Mapping[str, object] | str | Sequence[str] | None = None,
    patch: PathLike | Sequence[PathLike] | None = None,
    encoding: str | None = None,
    allow_unmodelled: bool = False,
) -> Result:
    """Reads the files and plays nothing. Faults are findings of the level "error", with `exit_code` 2.

    Raises InputError only if the scenario names no game, or the pool is past a limit.

    Tables: legality, pool, deck_cards, files, columns, unmodelled, coverage, left_out, faults.
    """
    inspection = inspect_scenario(
        scenario,
        deck_arguments=texts(deck),
        cards=texts(cards),
        decks=texts(decks),
        changes=[*texts(patch), *texts(set)],
        encoding=encoding,
        allow_unmodelled=allow_unmodelled,
    )
    options = Options(
        cards=cards, decks=decks, set=set, patch=patch, encoding=encoding, allow_unmodelled=allow_unmodelled
    )
    # Imported late, so that a file past a limit is refused before pandas loads.
    from simcli.analysis.validation import validation_result

    invocation = Invocation(os.fspath(scenario), tuple(as_arguments(options)), decks=tuple(texts(deck)))
    return validation_result(inspection, texts(deck), invocation)
