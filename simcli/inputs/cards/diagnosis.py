"""Decides, once the rows of a file are read, whether they are cards and what keeps some from play."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from simcli.inputs.card_values import COMMON_FIELDS, Record
from simcli.inputs.cards.advice import idle_traits, mapping_fault, sure_field, types_fault
from simcli.inputs.cards.headers import PRINTING
from simcli.inputs.cards.lost_columns import column_faults, misplaced_abilities
from simcli.inputs.cards.records import has_values
from simcli.inputs.cards.survey import Survey
from simcli.inputs.cells import mark, texts_in
from simcli.inputs.errors import Fault, InputError, quoted, some
from simcli.inputs.findings import Findings
from simcli.inputs.values import NO_STORED_VALUE


class NoCards(InputError):
    """Nothing here looks like cards, which is no fault in a folder or a workbook that also holds some."""


def diagnosed(survey: Survey, findings: Findings) -> list[Record]:
    """The records, with the flaws that many share. Raises InputError if the file needs a column map."""
    if survey.given and not any("name" in given for given in survey.given.values()):
        raise NoCards(mapping_fault(survey, ["name"]))
    if not survey.cards:
        if survey.reader.readings and not survey.given:
            raise NoCards(mapping_fault(survey, ["name"]))
        raise NoCards(Fault("there are no cards here: list some by name, under headers", survey.read.source))
    if not _has_types(survey):
        raise NoCards(mapping_fault(survey, ["type"]))
    lacking = {} if survey.reader.strict else _lacking(survey)
    flaws = _shared_flaws(survey, lacking) if lacking else {}
    if "" in survey.given:
        flaws[""] = {"type": types_fault(survey)}
    (findings.errors if survey.reader.strict else findings.warnings).extend(column_faults(survey, lacking))
    findings.warnings.extend([*misplaced_abilities(survey), *idle_traits(survey)])
    _tell_rows(survey, findings)
    return [
        replace(one.record, flaws={**one.record.flaws, **flaws.get(one.type_name, {})})
        for one in survey.cards
        if one.record
    ]


def _has_types(survey: Survey) -> bool:
    """Fields cannot tell the type if a column names it, or if those that would differ are not read."""
    if any(one.record and one.record.values["type"] and not one.is_told for one in survey.cards):
        return True
    told = [one.type for one in survey.cards if one.type]
    is_thin = all(sum(one.required for one in kind.fields) < 2 for kind in told)
    is_named = any(sure_field(survey, column) == "type" for column in survey.unread.values())
    return bool(told) and not is_named and not (is_thin and survey.unknown_numbers)


def _lacking(survey: Survey) -> dict[str, list[str]]:
    """By type: required fields without a column, and expected numbers that an unknown column may hold."""
    lacking = {}
    for kind in (kind for kind in survey.spec.card_types if kind.name in survey.given):
        absent = [one for one in kind.fields if one.name not in survey.given[kind.name]]
        wanted = [one for one in absent if one.required]
        unknown = (one.header for one in survey.unknown_numbers if kind.name in one.by_type)
        if any(not survey.known.misspelling(header, [kind.name]) for header in unknown):
            numbers = [one for one in kind.fields if one.kind == "number"]
            has_none = len(numbers) > 1 and not wanted and all(one in absent for one in numbers)
            wanted = numbers if has_none else [one for one in absent if one.required or not one.may_be_blank]
        lacking[kind.name] = [one.name for one in wanted]
    return {name: fields for name, fields in lacking.items() if fields}


def _shared_flaws(survey: Survey, lacking: dict[str, list[str]]) -> dict[str, dict[str, Fault]]:
    """A few cards that lack a column do not stop the others. Most of them, beside unknown numbers, do."""
    fault = mapping_fault(survey, list(dict.fromkeys(name for names in lacking.values() for name in names)))
    stopped = [one for one in survey.cards if one.type_name in lacking]
    if 2 * len(stopped) >= len(survey.cards) and any(
        one.by_type.keys() & lacking for one in survey.unknown_numbers
    ):
        raise InputError(fault)
    if len(stopped) == len(survey.cards) and set().union(*survey.given.values()) <= {
        *COMMON_FIELDS,
        PRINTING,
    }:
        raise NoCards(fault)
    whose = f"{some([quoted(one.name) for one in stopped], 3)} (of the type {', '.join(lacking)})"
    fault = Fault(f"{whose}: {fault.message}", stopped[0].row.where, fault.code)
    return {name: dict.fromkeys(fields, fault) for name, fields in lacking.items()}


def _tell_rows(survey: Survey, findings: Findings) -> None:
    for reading in (one for one in survey.reader.readings if not one.record):
        row = reading.row
        mark(row.cells, "its row is no card")
        name = "".join(texts_in([row.cells[at] for at, use in reading.plan.items() if use.field == "name"]))
        if name and name != NO_STORED_VALUE:
            findings.notes.append(Fault(f"left out the row {quoted(name)}, which is no card", row.where))
        elif has_values(reading) or (not reading.type and sum(str(one).isdigit() for one in row.cells) > 2):
            fault = Fault("this card has no name, so it is left out: give it one", row.where, "no_name")
            (findings.errors if survey.reader.strict else findings.warnings).append(fault)
    if told := Counter(one.type_name for one in survey.cards if one.is_told):
        types = ", ".join(f"{count:,} {name}" for name, count in told.items())
        message = (
            f"the filled fields told the type of these cards: {types}. To be sure of it, write their types, "
            "or map your own words for them under 'values:' in the scenario"
        )
        findings.warnings.append(Fault(message, survey.read.source, "type_told"))
