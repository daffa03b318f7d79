"""rate: is each card costed right?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Unpack

from simcli.analysis.result import Result
from simcli.analysis.tuning.notes import PATCH_FILE
from simcli.api.options import Options, PathLike, texts
from simcli.api.session import Session, open_session
from simcli.inputs.errors import InputError
from simcli.inputs.scenario.choosing import chosen_cards
from simcli.inputs.scenario.practice import is_practised
from simcli.runs.custom_player import FailedGame
from simcli.runs.seating import player_label


def rate(
    scenario: PathLike, *, only: PathLike | Sequence[PathLike] | None = None, **options: Unpack[Options]
) -> Result:
    """Rates every card in decks of its own making. `games` is for each card, and by default fits the pool.

    `only` limits the verdicts to some cards, by name, set, tag or file. With `out`, the fair costs that
    were confirmed are in patch.yaml. Tables: ratings, pairs, prices.
    """
    choices = texts(only)
    with open_session("rate", scenario, options, particulars=(choices, sizing(options))) as session:
        result = rating_of(session, options, choices)
        return session.save(result, patch_files(result))


def patch_files(result: Result) -> dict[str, bytes]:
    text = result.details["patch"]
    return {PATCH_FILE: text.encode()} if text else {}


def sizing(options: Options) -> tuple[object, object]:
    """A rating's size comes from these alone, and never from the scenario's games."""
    return options.get("games"), options.get("precision")


def rating_of(session: Session, options: Options, choices: Sequence[str] = ()) -> Result:
    loaded = session.scenario
    if is_practised(loaded.player):
        raise InputError(
            "a practised player learns one deck at a time, and a rating plays thousands. "
            "Give --player heuristic, or another player that needs no practice."
        )
    if any("=" in choice for choice in texts(options.get("player"))) or options.get("first") in loaded.decks:
        raise InputError(
            "a rating plays none of the scenario's decks, so --player and --first cannot name one."
        )
    first = "fair" if loaded.first == "fair" else "rules"
    scenario = replace(loaded, decks={}, deck_players={}, first=first)
    games = None if options.get("games") is None else loaded.games
    chosen = set(chosen_cards(loaded, choices))
    # SciPy is slow to import, and a refusal of bad input should not wait for it.
    from simcli.analysis.rating.answer import answer_of
    from simcli.analysis.rating.remedies import fair_patch
    from simcli.analysis.rating.stages import rate_pool

    try:
        rated = rate_pool(session.runner, scenario, chosen, games, session.precision)
    except FailedGame as error:
        # Its decks have no files, so there is no replay to offer.
        raise InputError(*error.faults) from None
    tables, findings, summary = answer_of(rated, choices)
    details = {"bred_win_rate": rated.bred_win_rate, "games": rated.referee.games}
    details["patch"] = fair_patch(rated.catalogue, rated.ratings)
    result = session.result(summary, tables, findings, scenario=scenario, added=rated.played, details=details)
    return replace(result, players={"every deck": player_label(scenario.player)})
