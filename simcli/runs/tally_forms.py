"""A tally in its one fixed order, and as JSON."""

from __future__ import annotations

import json
from collections import Counter
from dataclasses import fields

from simcli.kernel.tally import Tally

COUNTERS = tuple(field.name for field in fields(Tally) if isinstance(getattr(Tally(), field.name), Counter))
ALWAYS_COUNTED = ("results", "lengths", "endings", "loops")
IN_GAMES_ORDER = ("counts", "totals")


def tidy(tally: Tally, detail: bool, winners: bool) -> Tally:
    """A copy with only what was asked for, whose order shows nothing of how it was chunked."""
    copy = Tally(
        games=tally.games,
        decisions=tally.decisions,
        examples=dict(sorted(tally.examples.items())),
        winners=tally.winners if winners else b"",
        spreads=tally.spreads,
        spell=tally.spell,
        pilot_luck=tally.pilot_luck,
    )
    for name in COUNTERS if detail else ALWAYS_COUNTED:
        counter = getattr(tally, name)
        order = list(counter) if name in IN_GAMES_ORDER else sorted(counter)
        dict.update(getattr(copy, name), zip(order, map(counter.get, order), strict=True))
    return copy


def to_json(tally: Tally) -> bytes:
    """One line. A counter is a column for each part of its keys, and then a column of counts."""
    data = {
        "games": tally.games,
        "decisions": tally.decisions,
        "examples": tally.examples,
        "winners": tally.winners.hex(),
    }
    if tally.spreads:
        data["spreads"] = tally.spreads
    if tally.spell:
        data |= {"spell": tally.spell, "pilot_luck": tally.pilot_luck}
    for name in COUNTERS:
        if counter := getattr(tally, name):
            data[name] = [*zip(*counter, strict=True), list(counter.values())]
    return json.dumps(data, separators=(",", ":")).encode()


def from_json(text: bytes) -> Tally:
    data = json.loads(text)
    tally = Tally(
        games=data["games"],
        decisions=data["decisions"],
        examples=data["examples"],
        winners=bytes.fromhex(data["winners"]),
        spreads=tuple(data.get("spreads", ())),
        spell=data.get("spell", 0),
        pilot_luck=data.get("pilot_luck", 0),
    )
    for name in COUNTERS:
        if name in data:
            *keys, counts = data[name]
            dict.update(getattr(tally, name), zip(zip(*keys, strict=True), counts, strict=True))
    return tally
