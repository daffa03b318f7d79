"""The practices that a run has done or found, and the file that holds them in a saved run."""

from __future__ import annotations

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from simcli.inputs.scenario.practice import Practice
from simcli.kernel.weights import Habits, Hold

PRACTICE_FILE = "practice.json"
SCHEMA = 1


class Book:
    """Practices are by deck, under a digest of all that decides their course, the engine's version too."""

    def __init__(self) -> None:
        self.done: dict[str, dict[str, Practice]] = {}
        self._found: dict[str, dict[str, Practice]] = {}
        # A saved run holds only the decks that took part, which may have practised in a larger field.
        # This leads from the course of its scenario to the one that they really took.
        self.taken_instead: dict[str, str] = {}

    def find(self, course: str) -> dict[str, Practice] | None:
        if course not in self.done and course in self._found:
            self.done[course] = self._found[course]
        return self.done.get(course)

    def load(self, run: Path) -> None:
        """Adds a saved run's practices. Absent or damaged, they are done again."""
        try:
            data = json.loads((run / PRACTICE_FILE).read_bytes())
            if data["schema"] == SCHEMA:
                for course, decks in data["courses"].items():
                    self._found[course] = {deck: _read(**fields) for deck, fields in decks.items()}
                self.taken_instead = data["taken_instead"] | self.taken_instead
        except (OSError, ValueError, TypeError, KeyError, AttributeError):
            return

    def text(self, taken_instead: dict[str, str]) -> str:
        courses = {
            course: {deck: asdict(practice) for deck, practice in decks.items()}
            for course, decks in sorted(self.done.items())
        }
        data = {"schema": SCHEMA, "taken_instead": taken_instead, "courses": courses}
        return json.dumps(data, indent=1, ensure_ascii=False) + "\n"


def _read(habits: dict[str, Any], lessons: list[list[str]], spread: int, start_spread: int) -> Practice:
    holds = {card: Hold(tuple(hold["partners"]), hold["price"]) for card, hold in habits["holds"].items()}
    learned = tuple((kind, name) for kind, name in lessons)
    return Practice(Habits(habits["weights"], habits["prices"], holds), learned, spread, start_spread)
