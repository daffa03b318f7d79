"""The `tune` key of a scenario file."""

from __future__ import annotations

from dataclasses import fields

from simcli.inputs.card_values import field_value
from simcli.inputs.findings import Findings
from simcli.inputs.limits import LARGEST_DECK, MOST_GAMES, MOST_VALUES
from simcli.inputs.scenario import TuneSettings
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.paths import InputPath, parse_values, resolve
from simcli.inputs.scenario.rule_values import find_parameter, rule_value
from simcli.inputs.scenario.settings import Section
from simcli.inputs.values import BadValue, as_list, as_text, whole_number
from simcli.kernel.fields import LARGEST_NUMBER, RuleValue


def read_tune(draft: Draft, scenario: Section, strict: bool) -> TuneSettings:
    """Unless `strict`, a lock or a range for a card that the pool lacks is dropped."""
    section = scenario.section("tune", tuple(setting.name for setting in fields(TuneSettings)))
    unknown = scenario.findings if strict else Findings()
    lock = []
    for name in as_list(section.values.get("lock")):
        with unknown.collecting(section.place("lock")):
            lock.append(draft.card_name(str(name)))
    ranges = {}
    written = section.section("ranges")
    for key in written.values:
        with unknown.collecting(written.place(key)):
            path = resolve(draft, key)
            ranges[str(path)] = written.read(key, lambda node, path=path: _values(draft, path, node), ())
    return TuneSettings(
        tuple(lock),
        {path: values for path, values in ranges.items() if values},
        section.read("max_edits", lambda value: whole_number(value, 1, MOST_VALUES), None),
        section.read("budget", lambda value: whole_number(value, 1, MOST_GAMES), None),
    )


def _values(draft: Draft, path: InputPath, node: object) -> tuple[RuleValue, ...]:
    values = node if isinstance(node, list) else parse_values(as_text(node))
    return tuple(dict.fromkeys(_value(draft, path, value) for value in values))


def _value(draft: Draft, path: InputPath, value: object) -> RuleValue:
    if path.section == "rules":
        return rule_value(find_parameter(draft.spec, path.owner), value)
    if path.number:
        return whole_number(value, 0, LARGEST_NUMBER)
    if path.section == "decks" and path.part:
        return whole_number(value, 0, LARGEST_DECK)
    if path.section == "cards" and (type_name := draft.pool[path.owner].type):
        for column in draft.spec.card_type(type_name).fields:
            if column.name == path.part and isinstance(number := field_value(column, value), int):
                return number
    raise BadValue("only a rule, a card's number or a count in a deck can have a range")
