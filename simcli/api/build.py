"""build: what is the strongest deck that this pool allows?"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Unpack

from simcli.analysis.budgets import affordable_games
from simcli.analysis.building.answer import Brief, build_deck
from simcli.analysis.building.search import LEAST_BUDGET
from simcli.analysis.exit_codes import DONE, INTERRUPTED
from simcli.analysis.result import Result
from simcli.api.options import MOST_GAMES, Options, PathLike, check_option_names, texts, whole_number
from simcli.api.proposals import free_path, plan_proposal
from simcli.api.session import open_session, require_decks
from simcli.inputs.errors import InputError
from simcli.inputs.names import fold
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.export import deck_text

DEFAULT_FILE = "built.txt"
UNMEASURED = "# UNCONFIRMED: the search was interrupted, and this deck's win rate was not measured.\n\n"


def build(
    scenario: PathLike,
    *,
    against: PathLike | Sequence[PathLike] | None = None,
    improve: PathLike | None = None,
    max_swaps: int | None = None,
    budget: int | None = None,
    write: PathLike | bool | None = None,
    **options: Unpack[Options],
) -> Result:
    """Searches for the deck that does best against the field, or `against`.

    `write` is a file for the deck, or True for a free name. Tables: deck_cards, matchups, common_cards, and
    with `improve` edits.
    """
    check_option_names("build", options)
    if max_swaps is not None:
        max_swaps = whole_number("--max-swaps", max_swaps, 1, 1000)
        if improve is None:
            raise InputError("--max-swaps needs --improve DECK, the deck whose cards are to be swapped")
    if budget is not None:
        budget = whole_number("--budget", budget, LEAST_BUDGET, MOST_GAMES)
    rivals = texts(against)
    arguments = [*rivals, *texts(improve)]
    proposal = plan_proposal(DEFAULT_FILE, write, scenario, options, arguments)
    file = proposal.path or (free_path(Path(DEFAULT_FILE)) if proposal.anywhere else Path(DEFAULT_FILE))
    particulars = (len(rivals), max_swaps, budget, file.stem)
    with open_session("build", scenario, options, arguments, particulars=particulars) as session:
        loaded = session.scenario
        origin = None if improve is None else session.chosen[-1]
        field = [deck for deck in loaded.decks if deck != origin] or list(loaded.decks)
        opponents = require_decks(list(dict.fromkeys(session.chosen[: len(rivals)])) or field, 1, "build")
        taken = set(map(fold, loaded.decks))
        names = (file.stem if number == 1 else f"{file.stem}-{number}" for number in count(1))
        name = next(name for name in names if fold(name) not in taken)
        if origin is not None:
            loaded = _seated_as(loaded, name, origin, opponents)
        budget = budget or max(LEAST_BUDGET, affordable_games(session.runner, loaded))

        built = build_deck(session.runner, loaded, Brief(name, opponents, origin, max_swaps, budget))
        text = (UNMEASURED if built.interrupted else "") + deck_text(built.scenario, name)
        tables, findings, summary = built.answer
        result = session.result(
            summary,
            tables,
            findings,
            decks=[name, *opponents],
            scenario=built.scenario,
            exit_code=INTERRUPTED if built.interrupted else DONE,
            details={"written": proposal.write(text, interrupted=built.interrupted)},
        )
        return session.save(result, proposal.run_files(text))


def _seated_as(scenario: Scenario, name: str, origin: str, opponents: Sequence[str]) -> Scenario:
    """The improved deck has the old one's player, and its starts unless the two are to meet."""
    players = {name: scenario.deck_players[origin]} if origin in scenario.deck_players else {}
    first = name if scenario.first == origin and origin not in opponents else scenario.first
    return replace(scenario, deck_players=scenario.deck_players | players, first=first)
