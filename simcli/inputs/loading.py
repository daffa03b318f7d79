"""From a game's name, a scenario file or a run to a validated Scenario."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from simcli.inputs.card_values import Record
from simcli.inputs.cards.pool import join_records
from simcli.inputs.cards.pool_files import read_records
from simcli.inputs.cells import Placed
from simcli.inputs.decks.deck_files import default_name, read_decks
from simcli.inputs.decks.entries import Entry
from simcli.inputs.errors import Fault, InputError, quoted, suggestion
from simcli.inputs.files import DECK_SUFFIXES, Source, check_encoding, expand, is_file, missing, with_sheet
from simcli.inputs.findings import Findings, grouped
from simcli.inputs.names import find_name, fold, squash
from simcli.inputs.scenario import Printing, Scenario
from simcli.inputs.scenario.changes import Change, add_new_cards, make_changes, set_value
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.judging import judge
from simcli.inputs.scenario.own_words import open_factions
from simcli.inputs.scenario.paths import InputPath
from simcli.inputs.scenario.play_settings import with_settings
from simcli.inputs.scenario.rule_values import find_parameter
from simcli.inputs.scenario.scenario_file import SCENARIO_FILE, PathLike, ScenarioFile, open_scenario
from simcli.inputs.scenario.settings import OUTER_KEYS
from simcli.inputs.values import flag

__all__ = ["SCENARIO_FILE", "Inspection", "deck_name", "inspect_scenario", "load_scenario"]


@dataclass(frozen=True)
class Inspection:
    """All that loading found. With errors, `scenario` is only what could be read, and must not be played."""

    scenario: Scenario
    findings: Findings
    # The decks of the DECK arguments, and those that cannot be played.
    chosen: tuple[str, ...]
    unplayable: tuple[str, ...]
    # What each card and deck was read from, before any change. Their cells know their file, row and column.
    records: Mapping[str, Record]
    entries: Mapping[str, list[Entry]]
    # The scenario's column map and own words.
    base: Source

    @property
    def places(self) -> dict[str, str]:
        return {name: record.where for name, record in self.records.items()}


def load_scenario(
    source: PathLike,
    *,
    deck_arguments: Sequence[PathLike] = (),
    cards: Sequence[PathLike] = (),
    decks: Sequence[PathLike] = (),
    changes: Sequence[Change] = (),
    encoding: str | None = None,
    allow_unmodelled: bool = False,
) -> Scenario:
    """Raises InputError with every fault.

    `cards` and `decks` replace the scenario's, and `deck_arguments` that are files are added to its decks.
    With two or more of those arguments, another deck that is illegal is left out with a warning.
    """
    inspection = inspect_scenario(
        source,
        deck_arguments=deck_arguments,
        cards=cards,
        decks=decks,
        changes=changes,
        encoding=encoding,
        allow_unmodelled=allow_unmodelled,
    )
    inspection.findings.raise_errors()
    return inspection.scenario


def inspect_scenario(
    source: PathLike,
    *,
    deck_arguments: Sequence[PathLike] = (),
    cards: Sequence[PathLike] = (),
    decks: Sequence[PathLike] = (),
    changes: Sequence[Change] = (),
    encoding: str | None = None,
    allow_unmodelled: bool = False,
) -> Inspection:
    """As `load_scenario`, but raises only if the game is not known or the pool is past a limit."""
    findings = Findings()
    file = open_scenario(source, encoding and check_encoding(encoding, "--encoding"), findings)
    if file.is_starter and not cards and is_file(Path(source) / SCENARIO_FILE):
        message = f"this is the game's starter scenario. For the folder of that name, write ./{source}"
        findings.warnings.append(Fault(message, os.fspath(source), "starter"))
    draft = _with_rules(file, allow_unmodelled, findings)
    has_pool = _add_pool(draft, file.pool_sources(cards), findings)
    records = {name: attempt.record for name, attempt in draft.attempts.items()}
    deck_files = _expanded(file.deck_sources(decks, cards), findings)

    # With part of the pool unread, decks and changes would only echo that fault as unknown cards.
    later = findings if has_pool else Findings()
    add_new_cards(draft, changes)
    for deck_file in deck_files:
        _add_decks(draft, deck_file, later)
    chosen = _add_argument_files(draft, deck_arguments, file.base, later)
    entries = {name: draft.listings[name].entries for name in draft.decks}
    make_changes(draft, changes, later)
    chosen += _named_arguments(draft, deck_arguments, later)
    scenario = with_settings(draft, file.keys, own_decks=has_pool and not decks and not cards)
    unplayable = judge(
        draft, later, spare=[name for name in draft.decks if chosen[1:] and name not in chosen]
    )
    if not has_pool:
        findings.errors += [fault for fault in later.errors if fault.code in ("card_value", "card_type")]
        unplayable = list(draft.decks)
    _conclude(draft, findings)

    players = {deck: player for deck, player in scenario.deck_players.items() if deck in draft.decks}
    printings = {name: tuple(map(_printing, (one, *one.twins))) for name, one in records.items()}
    warnings = tuple(grouped(findings.warnings))
    scenario = replace(scenario, deck_players=players, warnings=warnings, printings=printings)
    return Inspection(scenario, findings, tuple(chosen), tuple(unplayable), records, entries, file.base)


def _printing(record: Record) -> Printing:
    cells = (cell for cells in record.cells.values() for cell in cells if isinstance(cell, Placed))
    origin = next(cells, Placed).origin
    return Printing(origin.file, origin.sheet, record.printing)


def _with_rules(file: ScenarioFile, allow_unmodelled: bool, findings: Findings) -> Draft:
    allowed = file.keys.read("allow_unmodelled", flag, False) or allow_unmodelled
    draft = Draft(file.spec, file.spec.default_rules(), allow_unmodelled=allowed, encoding=file.base.encoding)
    rules = file.keys.section("rules")
    for name, value in rules.values.items():
        with findings.collecting(rules.place(name)):
            if squash(name) in OUTER_KEYS and name not in draft.rules:
                raise InputError(f"{quoted(name)} is not a rule. {OUTER_KEYS[squash(name)]}")
            path = InputPath("rules", find_parameter(file.spec, name).name)
            set_value(draft, path, value, rules.place(name), findings)
    return draft


def _add_pool(draft: Draft, sources: list[Source], findings: Findings) -> bool:
    """Whether all of it could be read."""
    records, is_whole = read_records(draft.spec, sources, findings)
    if any(fault.code == "limit" for fault in findings.errors):
        findings.raise_errors()
    draft.attempts, draft.aliases = join_records(draft.spec, records, findings)
    draft.pool = {name: attempt.card for name, attempt in draft.attempts.items()}
    draft.read_text(draft.attempts)
    for read in findings.files:
        for header, fields in read.used.items():
            draft.headers[fold(header)] = (*draft.headers.get(fold(header), ()), *fields)
    return is_whole and bool(sources)


def _expanded(sources: list[Source], findings: Findings) -> list[Source]:
    files = []
    for source in sources:
        with findings.collecting(source.where):
            files += expand(source, DECK_SUFFIXES)
    return files


def _conclude(draft: Draft, findings: Findings) -> None:
    if not draft.pool and not findings.errors:
        findings.errors += grouped(draft.left_out.values())
        findings.warnings[:] = [fault for fault in findings.warnings if fault.code != "card_left_out"]
    codes = {fault.code for fault in findings.errors}
    for advice in () if "rules" in codes else open_factions(draft):
        if "deck" in codes:
            findings.errors.append(Fault(advice, code="advice"))
        else:
            findings.warnings.append(Fault(advice, code="open_faction"))
    if "ability" in codes:
        advice = (
            f"'simcli games {draft.spec.name}' lists the ability words. To play without the abilities that "
            "cannot be read, give --allow-unmodelled. If a whole column is prose, map it in the scenario: "
            "'columns: {Its header: text}'. For a keyword of your own, say there what it means: "
            "'values: {abilities: {Your word: a keyword or an ability}}'"
        )
        findings.errors.append(Fault(advice, code="advice"))


def deck_name(scenario: Scenario, argument: PathLike) -> str:
    """The deck that a DECK argument means: one of the scenario's names, or a file that it was loaded with."""
    text = os.fspath(argument)
    source = with_sheet(Source(Path(text)))
    name = find_name(text, scenario.decks)
    if name is None and not is_file(source.path):
        raise _unknown_deck(text, scenario.decks)
    if name := name or find_name(default_name(source), scenario.decks):
        return name
    advice = f"give it with --decks, and name one of {', '.join(scenario.decks)}"
    raise InputError(Fault(f"its decks have titles of their own: {advice}", text))


def _unknown_deck(text: str, decks: Iterable[str]) -> InputError:
    if Path(text).suffix.lower() in DECK_SUFFIXES and not is_file(Path(text)):
        return missing(Path(text), "")
    advice = suggestion(text, decks) or "Give a deck's name or its file."
    if "=" in text:
        advice = 'If it ends an option that has a space, put the whole in quotes: "cards.Card Name.cost=2".'
    return InputError(f"there is no deck {quoted(text)}. {advice}")


def _add_decks(draft: Draft, source: Source, findings: Findings) -> list[str]:
    names = []
    with findings.collecting(source.label):
        for deck in read_decks(draft, source, findings):
            name = find_name(deck.name, draft.decks) or deck.name
            before, listing = draft.decks.get(name), draft.listings[name]
            draft.put_read_deck(name, deck)
            if before is not None and before.counts() != draft.decks[name].counts():
                message = (
                    f"a different deck named {quoted(name)} is at {listing.where}: rename one of the files, "
                    "or give --decks to replace the scenario's"
                )
                findings.errors.append(Fault(message, deck.where))
            names.append(name)
    return names


def _add_argument_files(
    draft: Draft, arguments: Sequence[PathLike], base: Source, findings: Findings
) -> list[str]:
    chosen = []
    for text in [os.fspath(argument) for argument in arguments]:
        source = with_sheet(replace(base, path=Path(text)))
        if find_name(text, draft.decks) is None and is_file(source.path):
            chosen += _add_decks(draft, source, findings)
    return chosen


def _named_arguments(draft: Draft, arguments: Sequence[PathLike], findings: Findings) -> list[str]:
    """Looked up after the changes, which may add a deck."""
    chosen = []
    for text in [os.fspath(argument) for argument in arguments]:
        if name := find_name(text, draft.decks):
            chosen.append(name)
        elif not is_file(with_sheet(Source(Path(text))).path):
            findings.errors.extend(_unknown_deck(text, draft.decks).faults)
    return chosen
