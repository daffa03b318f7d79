"""What loading a scenario found, as tables and findings."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from simcli.analysis.exit_codes import BAD_INPUT, DONE
from simcli.analysis.findings import unmodelled_cards
from simcli.analysis.frames import pd
from simcli.analysis.invocation import Invocation
from simcli.analysis.result import Finding, Level, Result
from simcli.analysis.wording import counted, listed
from simcli.inputs.card_values import ability_texts, build_card, card_values
from simcli.inputs.cells import Text, column_letters
from simcli.inputs.errors import Fault, InputError, short_place
from simcli.inputs.files import Source
from simcli.inputs.findings import FileRead, grouped
from simcli.inputs.loading import Inspection
from simcli.inputs.names import fold, whole_characters
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.export import inputs_hash
from simcli.inputs.scenario.loose_ends import loose_ends, misprints
from simcli.kernel.cards import Card, FromText

DECKS_TRIED = 30


def validation_result(inspection: Inspection, arguments: list[str], invocation: Invocation) -> Result:
    """`arguments` are the DECK arguments; with any, only those decks are shown."""
    loaded, found = inspection.scenario, inspection.findings
    shown = [name for name in loaded.decks if name in inspection.chosen or not arguments]
    # An ability that is an error stops every game, so its card does not play without it.
    is_allowed = loaded.allow_unmodelled or loaded.spec.unused_text_notice
    refused = {name for name, card in loaded.pool.items() if card.unread and not is_allowed}
    unmodelled = [
        name for name, card in loaded.pool.items() if loaded.is_unmodelled(card) and name not in refused
    ]
    playable = [
        name
        for name in shown
        if name not in inspection.unplayable and refused.isdisjoint(loaded.decks[name].counts())
    ]
    errors = list(_findings("error", found.errors))
    warnings = [*found.warnings, *loose_ends(loaded, loaded.pool, inspection.places)]
    warnings += misprints(loaded, inspection.places)
    warnings += [] if loaded.decks or found.errors else _no_legal_deck(loaded)
    unplayed = [Finding(one.level, one.code, one.message) for one in unmodelled_cards(loaded, playable)]
    findings = [*errors, *_findings("warning", grouped(warnings)), *unplayed]
    every_one = (*errors, *_findings("warning", warnings), *unplayed, *_findings("info", found.notes))
    faults = [(one.level, one.code, short_place(one.where), one.message) for one in every_one]
    notes = list(_findings("info", grouped(found.notes)))
    if loaded.spec.unused_text_notice:
        findings.append(Finding("info", "unused_text", loaded.spec.unused_text_notice))
    return Result(
        command="validate",
        summary=(_summary(inspection, shown),),
        tables={
            "legality": _legality(inspection, shown),
            "pool": _pool(loaded),
            "deck_cards": deck_cards_table(loaded, shown),
            "files": pd.DataFrame(
                [(short_place(read.source), read.kind, read.form, read.cards) for read in found.files],
                columns=["file", "holds", "form", "cards"],
            ),
            "columns": pd.DataFrame(list(_columns(found.files)), columns=["file", "column", "field"]),
            "unmodelled": _unmodelled(loaded, unmodelled, _glossary(inspection.base)),
            "coverage": _coverage(loaded),
            "left_out": pd.DataFrame(
                list(map(_left_out, found.left_out())), columns=["file", "where", "column", "value", "reason"]
            ),
            "faults": pd.DataFrame(faults, columns=["level", "code", "where", "message"]),
        },
        findings=tuple(findings),
        game=loaded.spec.name,
        seed=loaded.seed,
        rules=dict(loaded.rules),
        inputs_hash=None if found.errors else inputs_hash(loaded),
        unmodelled=tuple(unmodelled),
        exit_code=BAD_INPUT if found.errors else DONE,
        invocation=invocation,
        details={"files": found.files, "notes": notes, "arguments": arguments, "read": _read(loaded, shown)},
    )


def _no_legal_deck(scenario: Scenario) -> list[Fault]:
    """A game's random deck is legal whenever the pool allows one, but may first pick too small a faction."""
    spec, pool, rules = scenario.spec, scenario.pool, scenario.rules
    lacks = []
    for seed in range(DECKS_TRIED):
        problems = spec.check_deck(spec.random_deck(pool, rules, Random(seed)), pool, rules)
        lacks.append([problem.message for problem in problems if not problem.warning])
        if not lacks[-1]:
            return []
    fewest = "; ".join(min(lacks, key=len)[:3])
    message = (
        f"these cards alone made no legal deck. In the best try, {fewest}. If they "
        "are an expansion, run init with --with-starter, which puts the starter cards and decks beside them"
    )
    return [Fault(message, code="no_legal_deck")]


def _findings(level: Level, faults: list[Fault]) -> Iterator[Finding]:
    return (Finding.of(level, fault) for fault in dict.fromkeys(faults))


def _summary(inspection: Inspection, decks: list[str]) -> str:
    cards = counted(len(inspection.scenario.pool), "card")
    if faults := {fault for fault in inspection.findings.errors if fault.code != "advice"}:
        return f"Found {counted(len(faults), 'fault')} to mend. {cards} could be read."
    faulty = sum(fault.code != "reprint" for fault in inspection.scenario.left_out.values())
    rest = f" Left out for faults, and in no deck: {counted(faulty, 'card')}." if faulty else ""
    if not decks:
        return f"Read {cards}. There are no decks yet.{rest}"
    return f"Ready to play: {cards} and {counted(len(decks), 'legal deck')} ({listed(decks)}).{rest}"


def _legality(inspection: Inspection, decks: list[str]) -> pd.DataFrame:
    scenario = inspection.scenario
    zones = [zone.name for zone in scenario.spec.zones]
    rows = [
        (name, sum(sizes), name not in inspection.unplayable, *sizes)
        for name in decks
        if (sizes := [len(scenario.decks[name].zones[zone]) for zone in zones])
    ]
    return pd.DataFrame(rows, columns=["deck", "cards", "legal", *zones])


def _pool(scenario: Scenario) -> pd.DataFrame:
    cards = scenario.pool.values()
    kinds: dict[str, set[str]] = {}
    for card_type in scenario.spec.card_types:
        for column in card_type.fields:
            kinds.setdefault(column.name, set()).add(column.kind)
    columns: dict[str, Any] = {"name": [card.name for card in cards], "type": [card.type for card in cards]}
    for name, kind in kinds.items():
        values = [card.fields.get(name) for card in cards]
        # A number may also be a word, as a cost of X is.
        is_numeric = kind == {"number"} and not any(isinstance(value, str) for value in values)
        columns[name] = pd.Series(values, dtype="Int64" if is_numeric else object)
    columns["abilities"] = pd.Series(
        [tuple(ability_texts(card)) or (("none",) if card.flavour_only else ()) for card in cards],
        dtype=object,
    )
    columns["text"] = [card.prose or None for card in cards]
    return pd.DataFrame(columns)


def deck_cards_table(scenario: Scenario, decks: list[str]) -> pd.DataFrame:
    rows = [
        (deck, zone, card, count)
        for deck in decks
        for zone, names in scenario.decks[deck].zones.items()
        for card, count in Counter(names).items()
    ]
    return pd.DataFrame(rows, columns=["deck", "zone", "card", "count"])


def _columns(files: list[FileRead]) -> Iterator[tuple[str, str, str | None]]:
    """An ignored column has no field."""
    for read in files:
        file = short_place(read.source)
        yield from ((file, str(header), ", ".join(fields)) for header, fields in read.used.items())
        yield from ((file, str(header), None) for header in read.ignored)


def _left_out(text: Text) -> tuple[str, str, str | None, str, str]:
    """A value of a document has its last key for a column."""
    keys = [step for step in text.path if isinstance(step, str)]
    column = text.header or (
        keys[-1] if keys else column_letters(text.column) if text.origin.separator else ""
    )
    file, where = (whole_characters(short_place(place)) for place in (text.origin.source, text.where))
    return (
        file,
        where,
        whole_characters(column) or None,
        whole_characters(text),
        text.fate or "nothing reads it",
    )


def _unmodelled(scenario: Scenario, names: list[str], glossary: dict[str, str]) -> pd.DataFrame:
    counts = {name: deck.counts() for name, deck in scenario.decks.items()}
    rows = []
    for card in (scenario.pool[name] for name in names):
        reason = "an ability cannot be read" if card.unread else "prose but no abilities"
        reason = "prose but only keywords" if card.abilities and not card.unread else reason
        if isinstance(card.abilities, FromText):
            reason = f"stopped at {card.abilities.stopped}"
        decks = tuple(deck for deck in counts if card.name in counts[deck])
        text = "; ".join(card.unread) or card.prose
        rows.append((card.name, reason, decks, text, _suggested(scenario, card, glossary)))
    return pd.DataFrame(rows, columns=["card", "reason", "decks", "text", "suggestion"])


def _read(scenario: Scenario, decks: list[str]) -> list[Card]:
    """The cards whose lines were read from their text, those in decks first."""
    names = dict.fromkeys(
        [*(name for deck in decks for name in scenario.decks[deck].counts()), *scenario.pool]
    )
    cards = (scenario.pool[name] for name in names if name in scenario.pool)
    return [card for card in cards if isinstance(card.abilities, FromText) and card.abilities]


def _coverage(scenario: Scenario) -> pd.DataFrame:
    """Under rules that play no text, all cards count as modelled."""
    groups: dict[tuple[str | None, str], list[bool]] = {}
    for card in scenario.pool.values():
        groups.setdefault((card.text("set") or None, card.type), []).append(not scenario.is_unmodelled(card))
    rows = [(*group, len(cards), sum(cards)) for group, cards in groups.items()]
    return pd.DataFrame(rows, columns=["set", "type", "cards", "modelled"])


def _glossary(base: Source) -> dict[str, str]:
    """The game's word for each of the designer's own."""
    columns = {fold(header): name for header, name in base.columns.items() if isinstance(name, str)}
    return {**columns, **base.values.get("type", {}), **base.values.get("abilities", {})}


def _suggested(scenario: Scenario, card: Card, glossary: dict[str, str]) -> str:
    """Only lines that this card could play."""
    spec = scenario.spec
    prose = re.sub(r"[^\W\d]+", lambda word: glossary.get(fold(word[0]), word[0]), card.prose)
    lines = spec.suggest_abilities(replace(card, prose=prose)) if spec.suggest_abilities else []
    try:
        build_card(spec, card_values(spec, card) | {"abilities": lines})
    except InputError:
        return ""
    return "; ".join(lines)
