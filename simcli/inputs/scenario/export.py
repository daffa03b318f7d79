"""Writes a scenario as files that load again, and fingerprints what it means."""

from __future__ import annotations

import csv
import hashlib
import io
import json
import re
from collections.abc import Iterable
from dataclasses import asdict
from itertools import groupby

from simcli.inputs.card_values import card_values
from simcli.inputs.cards.pool import CardIndex
from simcli.inputs.decks.notation import Found, read_line
from simcli.inputs.names import fold
from simcli.inputs.rows.documents import FORMAT, yaml_scalar, yaml_text
from simcli.inputs.rows.grids import guarded
from simcli.inputs.scenario import Scenario
from simcli.inputs.values import as_text
from simcli.kernel.cards import Deck, FromText

_RESERVED_ON_WINDOWS = re.compile(r"(con|prn|aux|nul|com[0-9]|lpt[0-9])(\..*)?", re.IGNORECASE)


def scenario_files(scenario: Scenario, sheet: bool = False) -> dict[str, str]:
    """Text by relative path. The pool is YAML, or CSV with `sheet`."""
    pool = "pool.csv" if sheet else "pool.yaml"
    files = {pool: pool_sheet(scenario) if sheet else pool_text(scenario)}
    decks: list[object] = []
    for name, stem in file_stems(scenario.decks).items():
        path = f"decks/{stem}.txt"
        files[path] = deck_text(scenario, scenario.decks[name])
        decks.append(path if stem == name else {"path": path, "name": name})
    players = {"default": scenario.player, **scenario.deck_players}
    if "default" in scenario.decks:
        players = {name: scenario.player_of(name) for name in scenario.decks}
    settings = {
        "format": FORMAT,
        "game": scenario.spec.name,
        "cards": [pool],
        "decks": decks,
        "rules": scenario.rules,
        "player": players if scenario.deck_players else scenario.player,
        "games": scenario.games,
        "seed": scenario.seed,
        "first": scenario.first,
        "targets": asdict(scenario.targets),
    }
    if tune := {key: value for key, value in asdict(scenario.tune).items() if value}:
        settings["tune"] = tune
    if scenario.allow_unmodelled:
        settings["allow_unmodelled"] = True
    if scenario.title:
        settings["title"] = scenario.title
    return {"scenario.yaml": yaml_text(settings), **files}


def file_stems(names: Iterable[str]) -> dict[str, str]:
    """For each name, a stem that every file system accepts and tells from the others."""
    stems: dict[str, str] = {}
    taken = set()
    for name in names:
        base = re.sub(r"[^\w .,()+-]", "_", name)[:50].strip(" .-") or "deck"
        stem = base = f"_{base}" if _RESERVED_ON_WINDOWS.fullmatch(base) else base
        copy = 1
        while fold(stem) in taken:
            copy += 1
            stem = f"{base}_{copy}"
        taken.add(fold(stem))
        stems[name] = stem
    return stems


def pool_text(scenario: Scenario) -> str:
    lines = [f"format: {FORMAT}", "cards:"]
    for card in scenario.pool.values():
        for index, (key, value) in enumerate(card_values(scenario.spec, card).items()):
            start = f"  {' ' if index else '-'} {key}:"
            if key == "abilities" and isinstance(value, list):
                lines += [start, *(f"      - {yaml_scalar(text)}" for text in value)]
            else:
                lines.append(f"{start} {yaml_scalar(value)}")
    return "\n".join(lines) + "\n"


def pool_rows(scenario: Scenario) -> list[list[object]]:
    """The header, and then a row for each card."""
    fields = dict.fromkeys(column.name for kind in scenario.spec.card_types for column in kind.fields)
    headers = ["name", "type", *fields, "abilities", "text"]
    cards = (card_values(scenario.spec, card) for card in scenario.pool.values())
    return [[*headers], *([_cell(values.get(header)) for header in headers] for values in cards)]


def pool_sheet(scenario: Scenario) -> str:
    """Starts with the mark by which spreadsheets know UTF-8."""
    text = io.StringIO()
    rows = ([guarded(as_text(cell)) for cell in row] for row in pool_rows(scenario))
    csv.writer(text, lineterminator="\n").writerows(rows)
    return "\ufeff" + text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "; ".join(value) if isinstance(value, list) else value


def deck_lines(scenario: Scenario, deck: Deck) -> list[str]:
    return [line for lines in _zone_lines(scenario, deck).values() for line in lines]


def deck_text(scenario: Scenario, deck: Deck | str) -> str:
    zones = _zone_lines(scenario, scenario.decks[deck] if isinstance(deck, str) else deck)
    return "\n".join(
        "\n".join([f"# {zone.capitalize()}", *lines, ""]) for zone, lines in zones.items() if lines
    )


def _zone_lines(scenario: Scenario, deck: Deck) -> dict[str, list[str]]:
    numbered = (name for name in scenario.pool if name[0].isdigit())
    index = CardIndex([*numbered, *deck.counts()])

    def line(name: str, count: int) -> str:
        """The line "2 Fast" will not do if the pool has a card of that name."""
        options = (f"{count} {name}", f"{count}x {name}")
        fitting = (text for text in options if read_line(index, text) == Found(name, str(count)))
        return next(fitting, f"{count}\t{name}")

    return {
        zone: [line(name, len(list(run))) for name, run in groupby(names)]
        for zone, names in deck.zones.items()
    }


def inputs_hash(scenario: Scenario) -> str:
    """Equal for the same playing values and deck lists, whatever the files' form, order and flavour."""
    spec = scenario.spec
    cards = {
        name: [
            card.type,
            {
                one.name: _unordered(card.fields.get(one.name))
                for one in spec.card_type(card.type).fields
                if one.plays and not (one.is_addition and card.fields.get(one.name) == one.default)
            },
            card.prose if isinstance(card.abilities, FromText) else repr(card.abilities),
        ]
        for name, card in scenario.pool.items()
    }
    decks = {
        name: {
            zone.name: names if zone.keeps_order(scenario.rules) else sorted(names)
            for zone in spec.zones
            if zone.plays and (names := deck.zones.get(zone.name, ()))
        }
        for name, deck in scenario.decks.items()
    }
    return hashlib.sha256(json.dumps([spec.name, cards, decks], sort_keys=True).encode()).hexdigest()[:16]


def _unordered(value: object) -> object:
    return sorted(value) if isinstance(value, tuple) else value
