"""Changes a scenario by path, and says how two scenarios differ."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from simcli.inputs.card_values import ability_texts, card_values
from simcli.inputs.findings import Findings
from simcli.inputs.rows.documents import FORMAT, yaml_text
from simcli.inputs.scenario import Scenario
from simcli.inputs.scenario.changes import Change, make_changes, set_value, split_assignment
from simcli.inputs.scenario.draft import Draft
from simcli.inputs.scenario.export import deck_lines
from simcli.inputs.scenario.judging import JUDGED, judge
from simcli.inputs.scenario.paths import (
    AbilityNumber,
    InputPath,
    ability_numbers,
    parse_values,
    resolve,
    without_numbers,
)
from simcli.kernel.cards import Card, Deck, FromText, Value

__all__ = [
    "AbilityNumber", "Change", "Edit", "ability_numbers", "apply_changes", "canonical_path", "differences",
    "parse_values", "patch_text", "split_path", "value_at", "with_value",
]  # fmt: skip


@dataclass(frozen=True)
class Edit:
    """None is a blank, or a card or deck that this side lacks."""

    path: str
    before: Value
    after: Value


def apply_changes(scenario: Scenario, changes: Iterable[Change]) -> Scenario:
    """Legality is judged after the last change, so that one card can leave a deck and another join it."""
    draft, findings = Draft.of(scenario), Findings()
    make_changes(draft, changes, findings)
    return _judged(scenario, draft, findings)


def with_value(scenario: Scenario, path: str, value: object) -> Scenario:
    draft, findings = Draft.of(scenario), Findings()
    set_value(draft, resolve(draft, path), value, f"{path}={value}", findings)
    return _judged(scenario, draft, findings)


def _judged(scenario: Scenario, draft: Draft, findings: Findings) -> Scenario:
    judge(draft, findings)
    findings.raise_errors()
    # The earlier wording of a warning is kept, because it has the file and the line.
    earlier = {fault.message: fault for fault in scenario.warnings}
    kept = [fault for fault in scenario.warnings if fault.code not in JUDGED]
    warnings = dict.fromkeys([*kept, *(earlier.get(fault.message, fault) for fault in findings.warnings)])
    return replace(
        scenario,
        pool=draft.pool,
        decks=draft.decks,
        rules=draft.rules,
        deck_players={deck: player for deck, player in scenario.deck_players.items() if deck in draft.decks},
        left_out=draft.left_out,
        warnings=tuple(warnings),
    )


def canonical_path(scenario: Scenario, text: str) -> str:
    """The path with every name spelt as the scenario spells it."""
    return str(resolve(Draft.of(scenario), text))


def split_path(scenario: Scenario, assignment: str) -> tuple[str, str]:
    """The canonical path and the unread value of `PATH=VALUE`."""
    path, value = split_assignment(Draft.of(scenario), assignment)
    return str(path), value


def value_at(scenario: Scenario, path: str) -> Value:
    """Abilities come as one text, and a whole deck as its lines."""
    found = resolve(Draft.of(scenario), path)
    if found.section == "rules":
        return scenario.rules[found.owner]
    if found.section == "decks":
        deck = scenario.decks[found.owner]
        return deck.counts()[found.part] if found.part else tuple(deck_lines(scenario, deck))
    card = scenario.pool[found.owner]
    return ability_numbers(card)[found.number - 1].value if found.number else _card_value(card, found.part)


def _card_value(card: Card, field: str) -> Value:
    if field == "abilities":
        return "; ".join(ability_texts(card)) or ("none" if card.flavour_only else None)
    return {"type": card.type, "text": card.prose or None}.get(field, card.fields.get(field))


def differences(old: Scenario, new: Scenario) -> list[Edit]:
    """Every difference in rules, cards and decks that can change a game."""
    return [Edit(str(path), before, after) for path, before, after in _differences(old, new)]


def _differences(old: Scenario, new: Scenario) -> Iterator[tuple[InputPath, Value, Value]]:
    for name, value in new.rules.items():
        if old.rules.get(name) != value:
            yield InputPath("rules", name), old.rules.get(name), value
    for name in {**old.pool, **new.pool}:
        before, after = old.pool.get(name), new.pool.get(name)
        if before is None or after is None:
            yield InputPath("cards", name), before.type if before else None, after.type if after else None
        elif before is not after:
            yield from _card_differences(old, new, before, after)
    for name in {**old.decks, **new.decks}:
        yield from _deck_differences(new, name, old.decks.get(name), new.decks.get(name))


def _card_differences(
    old: Scenario, new: Scenario, before: Card, after: Card
) -> Iterator[tuple[InputPath, Value, Value]]:
    # Other rules may read a value that these only keep.
    kept = {column.name for column in old.spec.card_type(after.type).fields if not column.plays}
    columns = new.spec.card_type(after.type).fields
    fields = [column.name for column in columns if column.plays and column.name not in kept]
    for field in ("type", *fields):
        if _card_value(before, field) != _card_value(after, field):
            yield InputPath("cards", after.name, field), _card_value(before, field), _card_value(after, field)
    if new.spec.unused_text_notice:
        return
    if isinstance(after.abilities, FromText) and not before.written_abilities and not before.flavour_only:
        if before.prose != after.prose:
            yield InputPath("cards", after.name, "text"), before.prose or None, after.prose or None
        return
    if (before.abilities, before.unread) == (after.abilities, after.unread):
        return
    if old.spec.unused_text_notice and ability_texts(before) == ability_texts(after):
        return
    numbers = [ability_numbers(before), ability_numbers(after)]
    if without_numbers(before) == without_numbers(after):
        for number, (was, now) in enumerate(zip(*numbers, strict=True), 1):
            if was.value != now.value:
                yield InputPath("cards", after.name, "abilities", number), was.value, now.value
    else:
        yield (
            InputPath("cards", after.name, "abilities"),
            _card_value(before, "abilities"),
            _card_value(after, "abilities"),
        )


def _deck_differences(
    new: Scenario, name: str, before: Deck | None, after: Deck | None
) -> Iterator[tuple[InputPath, Value, Value]]:
    if before is None or after is None:
        sizes = [f"{deck.counts().total()} cards" if deck else None for deck in (before, after)]
        yield InputPath("decks", name), sizes[0], sizes[1]
        return
    was, now = before.counts(), after.counts()
    for card in sorted({**was, **now}, key=lambda card: now[card] > was[card]):
        if was[card] != now[card]:
            yield InputPath("decks", name, card), was[card], now[card]
    for zone in _ordered_zones(new):
        kept = [[card for card in deck.zones[zone] if was[card] == now[card]] for deck in (before, after)]
        if kept[0] != kept[1]:
            yield InputPath("decks", name), before.zones[zone], after.zones[zone]


def _ordered_zones(scenario: Scenario) -> list[str]:
    return [zone.name for zone in scenario.spec.zones if zone.plays and zone.keeps_order(scenario.rules)]


def patch_text(old: Scenario, new: Scenario) -> str:
    """A patch file that turns the one scenario's rules, cards and decks into the other's."""
    patch: dict[str, Any] = {"format": FORMAT}
    for (section, owner), group in groupby(
        _differences(old, new), lambda found: (found[0].section, found[0].owner)
    ):
        parts = {path.part: after for path, _, after in group}
        if section == "rules":
            entry: object = parts[""]
        elif owner not in (new.pool if section == "cards" else new.decks):
            entry = "remove"
        elif section == "cards":
            values = card_values(new.spec, new.pool[owner])
            del values["name"]
            entry = values if "" in parts else {part: values.get(part) for part in parts}
        else:
            deck = new.decks[owner]
            whole = "" in parts or any(
                old.decks[owner].zones[zone] != deck.zones[zone] for zone in _ordered_zones(new)
            )
            entry = deck_lines(new, deck) if whole or any(card not in new.pool for card in parts) else parts
        patch.setdefault(section, {})[owner] = entry
    return yaml_text(patch)
