"""Edits as a designer would write them in patch notes: "Kiln Hound: energy 120 → 55"."""

from __future__ import annotations

import re

from simcli.analysis.wording import written
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.patches import AbilityNumber, Edit, ability_numbers
from simcli.inputs.scenario.paths import owner_of

# A number with all that is read as one with it, as in +2/+2.
_FIGURE = re.compile(r"[-+−–]?[0-9]+(?: ?/ ?[-+−–]?[0-9]+)*")


def patch_note(old: Scenario, new: Scenario, edit: Edit) -> str:
    section, _, rest = edit.path.partition(".")
    if section == "cards":
        return _card_note(old, new, *owner_of(edit.path, [*old.pool, *new.pool]), edit)
    if section == "decks":
        return _deck_note(*owner_of(edit.path, [*old.decks, *new.decks]), edit)
    subject = {"rules": f"Rule {rest}", "player": f"The player of {rest}", "first": "Who starts"}[section]
    return f"{subject}: {_arrow(edit)}"


def _card_note(old: Scenario, new: Scenario, card: str, part: str, edit: Edit) -> str:
    if not part:
        return f"{card}: removed" if edit.after is None else f"{card}: new {edit.after}"
    if part == "name":
        return f"{card}: renamed {edit.after}"
    if part == "abilities":
        return f"{card}: “{edit.before or 'no ability'}” → “{edit.after or 'no ability'}”"
    if part.startswith("abilities."):
        place = int(part.removeprefix("abilities.")) - 1
        was, now = (_figure(ability_numbers(side.pool[card])[place]) for side in (old, new))
        return f"{card}: {now.string[: now.start()]}{was[0]} → {now.string[now.start() :]}"
    return f"{card}: {part.replace('_', ' ')} {_arrow(edit)}"


def _figure(number: AbilityNumber) -> re.Match[str]:
    return next(found for found in _FIGURE.finditer(number.text) if found.end() >= number.end)


def _deck_note(deck: str, card: str, edit: Edit) -> str:
    if card:
        return f"{deck}: copies of {card} {_arrow(edit)}"
    if edit.before is None or edit.after is None:
        return f"{deck}: removed" if edit.after is None else f"{deck}: new deck of {edit.after}"
    return f"{deck}: renamed {edit.after}" if edit.before == deck else f"{deck}: order {_arrow(edit)}"


def _arrow(edit: Edit) -> str:
    return " → ".join(
        "blank"
        if value in (None, "", ())
        else ", ".join(value)
        if isinstance(value, tuple)
        else written(value)
        for value in (edit.before, edit.after)
    )
