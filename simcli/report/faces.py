"""A card's stats and text, and where a piece of text names a card."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass

from simcli.analysis.wording import written
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Card

_WORD_START = re.compile(r"(?<!\w)\S")


@dataclass(frozen=True)
class Face:
    """`number` is the card's place in the pool. `text` has its abilities, and then its print."""

    number: int
    name: str
    stats: str
    text: str

    @property
    def line(self) -> str:
        return " — ".join(filter(None, (self.stats, self.text)))


class Faces:
    def __init__(self, scenario: Scenario) -> None:
        cards = enumerate(scenario.pool.values(), 1)
        self._faces = {card.name: _face(scenario, number, card) for number, card in cards}
        self._by_start: dict[str, list[str]] = {}
        # Decks are listed so that a card's name is not found inside one of theirs.
        for name in sorted({*scenario.pool, *scenario.decks}, key=len, reverse=True):
            self._by_start.setdefault(name[0], []).append(name)

    def __getitem__(self, name: str) -> Face:
        return self._faces[name]

    def split(self, text: str) -> Iterator[tuple[str, Face | None]]:
        """The text in pieces, each with the card that it names, if it does."""
        done = clear = 0
        for start in (word.start() for word in _WORD_START.finditer(text)):
            if start >= clear and (name := self._name_at(text, start)):
                clear = start + len(name)
                if name in self._faces:
                    yield text[done:start], None
                    yield name, self._faces[name]
                    done = clear
        yield text[done:], None

    def named_in(self, *texts: str) -> list[Face]:
        return list(dict.fromkeys(face for text in texts for _, face in self.split(text) if face))

    def _name_at(self, text: str, start: int) -> str:
        for name in self._by_start.get(text[start], ()):
            if text.startswith(name, start) and not text[start + len(name) :][:1].isalnum():
                return name
        return ""


def _face(scenario: Scenario, number: int, card: Card) -> Face:
    stats = [card.type]
    for column in scenario.spec.card_type(card.type).fields:
        value, label = card.fields.get(column.name), column.name.replace("_", " ")
        is_telling = value != column.default or (column.kind == "number" and bool(value or column.step))
        if column.plays and is_telling and value not in (None, "", ()):
            shown = ", ".join(value) if isinstance(value, tuple) else written(value)
            stats.append(label if value is True else f"{label} {shown}")
    text = ["; ".join(ability.text for ability in card.abilities)]
    if card.unread:
        text.append(f"Not played: {'; '.join(card.unread)}")
    if card.prose:
        text.append(
            f"{'Printed, and not played' if scenario.is_unmodelled(card) else 'Printed'}: “{card.prose}”"
        )
    return Face(number, card.name, " · ".join(stats), ". ".join(filter(None, text)))
