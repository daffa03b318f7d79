"""build: what is the strongest deck that this pool allows?"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Unpack

from simcli.analysis.budgets import affordable_games
from simcli.analysis.building.answer import Brief, Built, build_deck
from simcli.analysis.building.format import build_format
from simcli.analysis.building.limits import read_limits
from simcli.analysis.building.rounds import Rounds
from simcli.analysis.building.search import LEAST_BUDGET
from simcli.analysis.exit_codes import DONE, INTERRUPTED
from simcli.analysis.result import Result
from simcli.api.options import Options, PathLike, check_option_names, texts, whole_number
from simcli.api.proposals import free_path, plan_folder, plan_proposal
from simcli.api.session import Session, open_session
from simcli.inputs.errors import InputError
from simcli.inputs.limits import MOST_GAMES
from simcli.inputs.names import fold
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.export import deck_text, file_stems

DEFAULT_FILE, DEFAULT_FOLDER = "built.txt", "built"
MOST_ROUNDS = 100
UNMEASURED = "# UNCONFIRMED: the search was interrupted, and this deck's win rate was not measured.\n\n"


def build(
    scenario: PathLike,
    *,
    against: PathLike | Sequence[PathLike] | None = None,
    improve: PathLike | None = None,
    max_swaps: int | None = None,
    budget: int | None = None,
    write: PathLike | bool | None = None,
    rounds: int | None = None,
    ban: str | Sequence[str] | None = None,
    require: str | Sequence[str] | Mapping[str, int] | None = None,
    **options: Unpack[Options],
) -> Result:
    """Searches for the deck that does best against the field, or `against`.

    `write` is a file for the deck, or True for a free name. Tables: deck_cards, matchups, common_cards,
    gains, and with `improve` edits.

    With `rounds`, each answer joins the field, and `write` is a folder for the decks that last. Tables: meta,
    rounds, format_cards, deck_cards, matchups, gains.
    """
    check_option_names("build", options)
    if max_swaps is not None:
        max_swaps = whole_number("--max-swaps", max_swaps, 1, 1000)
        if improve is None:
            raise InputError("--max-swaps needs --improve DECK, the deck whose cards are to be swapped")
    if budget is not None:
        budget = whole_number("--budget", budget, LEAST_BUDGET, MOST_GAMES)
    rivals, wishes = texts(against), (texts(ban), texts(require))
    if rounds is not None:
        if improve is not None:
            raise InputError("give --rounds or --improve, not both: each round builds from all the decks")
        rounds = whole_number("--rounds", rounds, 1, MOST_ROUNDS)
        return _build_format(scenario, options, rivals, wishes, rounds, budget, write)
    arguments = [*rivals, *texts(improve)]
    proposal = plan_proposal(DEFAULT_FILE, write, scenario, options, arguments)
    file = proposal.path or (free_path(Path(DEFAULT_FILE)) if proposal.anywhere else Path(DEFAULT_FILE))
    particulars = (len(rivals), max_swaps, budget, file.stem, wishes)
    with open_session("build", scenario, options, arguments, particulars=particulars) as session:
        loaded = session.scenario
        limits = read_limits(loaded, *wishes)
        if not loaded.decks:
            raise InputError(
                "build needs a deck to beat, and found none. Give decks with --decks, or start from random "
                "ones with --rounds 3."
            )
        origin = None if improve is None else session.chosen[-1]
        field = [deck for deck in loaded.decks if deck != origin] or list(loaded.decks)
        opponents = list(dict.fromkeys(session.chosen[: len(rivals)])) or field
        taken = set(map(fold, loaded.decks))
        names = (file.stem if number == 1 else f"{file.stem}-{number}" for number in count(1))
        name = next(name for name in names if fold(name) not in taken)
        if origin is not None:
            loaded = _seated_as(loaded, name, origin, opponents)
        budget = budget or max(LEAST_BUDGET, affordable_games(session.runner, loaded))

        built = build_deck(session.runner, loaded, Brief(name, opponents, origin, max_swaps, budget, limits))
        text = _deck_file(built, name)
        written = proposal.write(text, interrupted=built.interrupted)
        return session.save(_result(session, built, [name, *opponents], written), proposal.run_files(text))


def _build_format(
    source: PathLike,
    options: Options,
    rivals: Sequence[str],
    wishes: tuple[list[str], list[str]],
    rounds: int,
    budget: int | None,
    write: PathLike | bool | None,
) -> Result:
    proposal = plan_folder(DEFAULT_FOLDER, write, source, options, rivals)
    with open_session("build", source, options, rivals, particulars=(rounds, budget, wishes)) as session:
        limits = read_limits(session.scenario, *wishes)
        search = Rounds(session.runner, session.scenario, session.field(least=0), limits)
        budget = budget or max(LEAST_BUDGET, affordable_games(session.runner, search.scenario))
        built = build_format(session.runner, search, rounds, budget)
        files = {f"{stem}.txt": _deck_file(built, name) for name, stem in file_stems(built.decks).items()}
        written = proposal.write(files, interrupted=built.interrupted)
        result = _result(session, built, list(built.scenario.decks), written)
        return session.save(result, proposal.run_files(files))


def _deck_file(built: Built, name: str) -> str:
    return (UNMEASURED if built.interrupted else "") + deck_text(built.scenario, name)


def _result(session: Session, built: Built, decks: Sequence[str], written: Path | None) -> Result:
    tables, findings, summary = built.answer
    return session.result(
        summary,
        tables,
        findings,
        decks=decks,
        scenario=built.scenario,
        exit_code=INTERRUPTED if built.interrupted else DONE,
        details={"written": written},
    )


def _seated_as(scenario: Scenario, name: str, origin: str, opponents: Sequence[str]) -> Scenario:
    """The improved deck has the old one's player, and its starts unless the two are to meet."""
    players = {name: scenario.deck_players[origin]} if origin in scenario.deck_players else {}
    first = name if scenario.first == origin and origin not in opponents else scenario.first
    return replace(scenario, deck_players=scenario.deck_players | players, first=first)
