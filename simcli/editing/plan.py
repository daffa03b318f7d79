"""From a scenario as it was read and as it is patched, to the changes that its files need."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from simcli.editing.card_changes import changed_field, new_card, removed_card
from simcli.editing.changes import Change, Unwritable
from simcli.editing.deck_changes import DeckEditor
from simcli.inputs.card_values import card_values
from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.cells import Entries, Placed, texts_in
from simcli.inputs.errors import Fault
from simcli.inputs.loading import Inspection
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.loose_ends import SPELT_NUMBERS
from simcli.inputs.scenario.patches import Edit, differences
from simcli.inputs.scenario.paths import owner_of
from simcli.inputs.scenario.rule_values import find_parameter
from simcli.inputs.scenario.scenario_file import ScenarioFile


@dataclass(frozen=True)
class Step:
    """One edit of the patch, with the changes that make it, or else the `obstacle` to them."""

    edit: Edit
    where: str
    changes: tuple[Change, ...] = ()
    obstacle: str = ""


def edits_of(old: Scenario, new: Scenario) -> list[Edit]:
    """With those that change no game, such as to printed text."""
    edits = differences(old, new)
    for name, card in new.pool.items():
        if name in old.pool:
            was, now = card_values(old.spec, old.pool[name]), card_values(new.spec, card)
            unplayed = (column.name for column in new.spec.card_type(card.type).fields if not column.plays)
            edits += [
                Edit(f"cards.{name}.{field}", *(str(side.get(field, "")) for side in (was, now)))
                for field in ("text", *unplayed)
                if was.get(field) != now.get(field)
            ]
    return edits


def plan_steps(read: Inspection, file: ScenarioFile, new: Scenario) -> list[Step]:
    """Numbers that change in one card's abilities share their cells, which the first of them has."""
    steps, done = [], set()
    planner = _Planner(read, file, new)
    for edit in edits_of(read.scenario, new):
        where, subject, make = planner.locate(edit)
        try:
            steps.append(Step(edit, where, () if subject in done else tuple(make())))
        except Unwritable as why:
            steps.append(Step(edit, where, obstacle=str(why)))
        done.add(subject)
    return steps


def stale_print(read: Inspection, new: Scenario) -> Iterator[Fault]:
    """Printed text that still has a number which the patch changes."""
    for edit in differences(read.scenario, new):
        if edit.path.startswith("cards.") and type(edit.before) is int:
            name, _ = owner_of(edit.path, new.pool)
            spelt = "|".join([str(edit.before), *SPELT_NUMBERS[edit.before :][:1]])
            prose = new.pool[name].prose
            if prose == read.scenario.pool[name].prose and re.search(rf"(?i)(?<!\w)({spelt})(?!\w)", prose):
                message = (
                    f"The printed text of {name} still has {edit.before}, and the card now has {edit.after}. "
                    f"Check it: “{prose}”"
                )
                yield Fault(message, read.records[name].place("text"), "stale_text")


class _Planner:
    def __init__(self, read: Inspection, file: ScenarioFile, new: Scenario) -> None:
        self._read, self._file, self._old, self._new = read, file, read.scenario, new

    def locate(self, edit: Edit) -> tuple[str, str, Callable[[], Iterable[Change]]]:
        """Where the edit belongs, the cells that it is about, and how to find their changes."""
        old, new = self._old, self._new
        if edit.path.startswith("rules."):
            return self._file.keys.label, "rules", self._rules
        if edit.path.startswith("decks."):
            deck, card = owner_of(edit.path, [*old.decks, *new.decks])
            entries = self._read.entries.get(deck, [])
            where = next((e.where for e in entries if e.card == card), entries[-1].where if entries else "")
            return where, edit.path, partial(self._deck, deck, card)
        name, part = owner_of(edit.path, [*old.pool, *new.pool])
        field = part.partition(".")[0]
        where = self._read.records[name].place(field) if name in old.pool else ""
        return where, f"cards.{name}.{field}", partial(self._card, name, field)

    def _card(self, name: str, field: str) -> Iterable[Change]:
        spec, records = self._old.spec, self._read.records
        if name not in self._new.pool:
            return removed_card(records[name])
        values = card_values(spec, self._new.pool[name])
        if name not in self._old.pool:
            return [new_card(list(records.values()), values)]
        before = card_values(spec, self._old.pool[name]).get(field)
        return changed_field(
            records[name], field, before, values.get(field, self._new.pool[name].fields.get(field) or None)
        )

    def _deck(self, deck: str, card: str) -> Iterable[Change]:
        if not card:
            raise Unwritable("a whole deck, or the order of its cards, is not written")
        cells = list(texts_in(self._read.findings.contents))
        index = CardIndex({**self._old.pool, **self._new.pool})
        editor = DeckEditor(
            self._old.decks[deck], self._new.decks[deck], self._read.entries[deck], index, cells
        )
        return editor.changes(card)

    def _rules(self) -> Iterator[Change]:
        keys, old = self._file.keys, self._old
        rules = {name: value for name, value in self._new.rules.items() if value != old.rules[name]}
        section = keys.values.get("rules")
        if not isinstance(section, Entries) or not section:
            at = Placed().at(keys.values["game"].origin, path=("rules",))
            yield Change("put", section if isinstance(section, Placed) else at, rules)
            return
        written = {find_parameter(old.spec, key).name: value for key, value in section.items()}
        for name, value in rules.items():
            yield Change(
                "put", written.get(name, Placed().at(section.origin, path=(*section.path, name))), value
            )
