"""Warnings of columns that look as if they should play, and do not."""

from __future__ import annotations

import re
from collections.abc import Container, Iterator

from simcli.inputs.ability_text import LONGEST_ABILITY
from simcli.inputs.card_values import Record, attempt_card, looks_like_ability
from simcli.inputs.cards.advice import MOST_LINES, SOME_FIELD
from simcli.inputs.cards.headers import IGNORE, MAPPED, SUBTITLE, WEAK
from simcli.inputs.cards.labels import COSTS, TRAITS, is_decorative, may_hold_rules
from simcli.inputs.cards.records import Reading, is_keyword, with_number
from simcli.inputs.cards.survey import Survey, Unread
from simcli.inputs.cells import place, texts_in
from simcli.inputs.errors import Fault, quoted, suggestion
from simcli.inputs.field_values import find_choice
from simcli.inputs.names import squash, words
from simcli.inputs.rows.documents import yaml_scalar


def _adding(key: str, *targets: str) -> str:
    target = targets[0] if len(targets) == 1 else f"[{', '.join(targets)}]"
    return f"add 'columns: {{{key}: {target}}}' to the scenario."


def column_faults(survey: Survey, told_types: Container[str]) -> Iterator[Fault]:
    """The `told_types` have a fault that already shows their unknown columns."""
    has_rules = bool(survey.spec.unused_text_notice) or any(
        use.field == "text" or (use.field == "abilities" and not use.member and use.rank != WEAK)
        for reading in survey.cards
        for use in reading.plan.values()
    )
    for column in list(survey.unread.values())[:MOST_LINES]:
        if not survey.reader.strict and (fault := _rules_fault(survey, column, has_rules)):
            yield fault
        elif not is_decorative(column.header):
            types = [name for name in column.by_type if name and name not in told_types]
            messages = {_unread_message(survey, column, name, types): name for name in reversed(types)}
            for message, name in reversed(messages.items()):
                if message:
                    yield Fault(message, place(survey.read.source, column.by_type[name]), "column_ignored")


def _lacks_abilities(reading: Reading) -> bool:
    return bool(reading.type and reading.type.has_abilities) and not reading.has_abilities_column


def _rules_fault(survey: Survey, column: Unread, has_rules: bool) -> Fault | None:
    """Without this, a card whose rules are under an unknown header plays plain and nothing says so."""
    fault = None
    for text, reading, cell in column.values:
        found = f"{quoted(column.header or column.key)} is not read, and {quoted(text)} looks like"
        if _lacks_abilities(reading) and looks_like_ability(survey.spec, text):
            message = f"{found} an ability. To play it, {_adding(column.key, 'abilities')}"
        elif not (has_rules or fault) and may_hold_rules(column.header) and _looks_like_sentence(text):
            message = (
                f"{found} a card's text. No column gives text or abilities, so every card plays as a plain "
                f"one. If it is the cards' text, {_adding(column.key, 'text')}"
            )
        else:
            continue
        has_rules = True
        message += f" To leave it out, {_adding(column.key, IGNORE)}"
        fault = Fault(message, place(reading.row.where, cell), "column_ignored")
        if looks_like_ability(survey.spec, text):
            break
    return fault


def _looks_like_sentence(text: str) -> bool:
    """Two words and a full stop, or three that are not a Name In Capitals."""
    parts = text.split()
    if len(parts) < 2 or sum(map(str.isalpha, text)) < len(parts):
        return False
    return text.endswith((".", "!", "?")) or (len(parts) > 2 and not all(one.istitle() for one in parts))


def _homes(survey: Survey, column: Unread, type_name: str) -> tuple[list[str], str]:
    """The fields of the type that have no column and could be this one, and the one that it surely is."""
    kind, value = survey.spec.card_type(type_name), str(column.by_type[type_name])[:100]
    absent = [one for one in kind.fields if one.name not in survey.given[type_name]]
    if not value.isdigit():
        names = [one.name for one in absent if find_choice(one, re.split("[,;/]", value)[0])]
        return names, names[0] if len(names) == 1 else SOME_FIELD
    numbers = [one for one in absent if one.kind == "number"]
    if not COSTS.isdisjoint(words(column.header)) and any(one.name == kind.cost for one in numbers):
        return [kind.cost], kind.cost
    return [one.name for one in numbers if one.step or survey.known.is_known(column.header)], SOME_FIELD


def _unread_message(survey: Survey, column: Unread, type_name: str, types: list[str]) -> str:
    known, strict, header = survey.known, survey.reader.strict, quoted(column.header)
    leave = f"To leave it out, {_adding(column.key, IGNORE)}"
    if own := known.field_of(column.header, type_name):
        is_common = own in ("name", "type", "text", SUBTITLE)
        return "" if is_common else f"{header} is not read, because another column gives {own}. {leave}"
    taken = survey.read.used.get(column.header, [])
    is_field = bool(taken) or known.is_known(column.header)
    near = known.misspelling(column.header, [type_name])
    if near in survey.given[type_name] and not strict:
        near = known.misspelling(column.header, [type_name], likeness=0.85)
    if not is_field and (near or strict):
        fields = [*(one.name for one in survey.spec.card_type(type_name).fields), "abilities", "text"]
        advice = f"Did you mean '{near}'?" if near else suggestion(column.header, fields)
        return f"{header} is not a field. {advice} {leave}"
    homes = {name: _homes(survey, column, name) for name in types}
    absent = ", ".join(homes[type_name][0])
    whose = f" for the type {', '.join(name for name in types if homes[name] == homes[type_name])}"
    if not absent:
        return f"{header} is not read{whose}, which has no such field. Clear it there." if is_field else ""
    if strict:
        return f"{header} is not read{whose}. Rename it if you mean {absent}, or else clear it there."
    # One line must serve every type, or following it for one would take the column from another.
    targets = dict.fromkeys([*taken, *(sure for names, sure in homes.values() if names)])
    return (
        f"{header} is not read{whose if taken else ''}, and no column gives {absent}. If it holds such a "
        f"field, {_adding(column.key, *targets)} {'If not, clear it there.' if taken else leave}"
    )


def misplaced_abilities(survey: Survey) -> Iterator[Fault]:
    """Abilities that were read as tags or as printed text, or without the number in the next column."""
    faults: dict[str, Fault] = {}
    for reading in survey.cards:
        row = reading.row
        for column, use in reading.plan.items():
            header = row.headers[column]
            if header in faults or use.field not in ("tags", "text", "abilities") or use.member:
                continue
            text = ", ".join(texts_in(row.cells[column]))[:LONGEST_ABILITY]
            moves = (
                [header]
                if use.rank != MAPPED and _is_misplaced(survey, reading, use.field, header, text)
                else []
            )
            if (moves or use.field == "abilities") and _wants_number(survey, reading, column, text):
                moves = [header, row.headers[column + 1]]
            if moves:
                lines = ", ".join(f"{yaml_scalar(str(one))}: abilities" for one in moves)
                found = f"{quoted(text)} under {quoted(header)} looks like an ability"
                fate = "whose number is in the next column" if moves[1:] else f"and is read as {use.field}"
                message = f"{found}, {fate}. To play it, add 'columns: {{{lines}}}' to the scenario."
                if use.field == "tags":
                    message += " A column headed 'Traits' may hold both keywords and tags."
                faults[header] = Fault(message, place(row.where, row.cells[column]), "column_ignored")
    yield from faults.values()


def _is_misplaced(survey: Survey, reading: Reading, field: str, header: str, text: str) -> bool:
    if field == "abilities" or not text or survey.spec.text_reader or not _lacks_abilities(reading):
        return False
    if field == "tags":
        return squash(header) not in TRAITS and any(
            is_keyword(survey.spec, one.strip()) for one in re.split("[,;/]", text)
        )
    return not text.endswith(".") and looks_like_ability(survey.spec, text)


def _wants_number(survey: Survey, reading: Reading, column: int, text: str) -> bool:
    row = reading.row
    following = row.headers[column + 1] if column + 1 < len(row.headers) else ""
    if not text or any(map(str.isdigit, text)) or following not in survey.unread:
        return False
    if not str(row.cells[column + 1]).isdigit():
        return False
    trials = (text, with_number(text, str(row.cells[column + 1])))
    return [
        bool(attempt_card(survey.spec, Record({"type": reading.type_name, "abilities": one})).unread)
        for one in trials
    ] == [True, False]
