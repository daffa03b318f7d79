"""Jobs: games to play, as plain data that any worker can take."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, fields
from typing import Any

from simcli.inputs.scenario.practice import Practice
from simcli.kernel.cards import Deck, FromText
from simcli.kernel.engine.play import BY_RULES
from simcli.kernel.setup import Setup
from simcli.runs.drills import Drill
from simcli.runs.versions import game_version


@dataclass(frozen=True)
class PlayerSpec:
    """A built-in player's name, or `file.py:Class` with that file's text, so that workers need no disk.

    A practised player has its `practice`, and until then a `drill`.
    """

    name: str
    source: str = ""
    practice: Practice | None = None
    drill: Drill | None = None


@dataclass(frozen=True)
class Tour:
    """Pairs of decks that play `each` games in turn and share one pilot. `same_deals` pairs their games."""

    pairs: tuple[tuple[Deck, Deck], ...]
    each: int
    same_deals: bool = False

    def deal_of(self, game: int) -> int:
        return (game - 1) % self.each + 1 if self.same_deals else game


@dataclass(frozen=True)
class Job:
    """Games `start` to `start + games - 1` of one matchup, or of a tour. `players` are by seat."""

    setup: Setup
    key: int
    players: tuple[PlayerSpec, PlayerSpec]
    games: int
    start: int = 1
    # A seat, BY_RULES or FAIR.
    first: int = BY_RULES
    # Whether to record curves, combat and cards.
    detail: bool = True
    # Whether the tally keeps each game's winner, for pairing.
    keep_winners: bool = False
    # With a tour, `setup` has the cards of all its decks, and nothing is recorded in detail.
    tour: Tour | None = None


def fingerprint(job: Job) -> str:
    """Equal for jobs that play the same games, in any process, whatever they record of them."""
    meaning = [game_version(job.setup.game), job.setup, job.key, job.players, job.games, job.start, job.first]
    meaning += [job.tour] if job.tour else []
    text = json.dumps(meaning, default=_compared_fields, sort_keys=True)
    return hashlib.blake2b(text.encode(), digest_size=16).hexdigest()


def _compared_fields(data: Any) -> object:
    if isinstance(data, FromText):
        return list(data)
    return {field.name: getattr(data, field.name) for field in fields(data) if field.compare}
