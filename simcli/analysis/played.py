"""Matchups that have been played, and each deck's side of them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from simcli.analysis.rates import Score
from simcli.inputs.scenario import Scenario
from simcli.kernel.tally import Tally
from simcli.runs.memory import unpack
from simcli.runs.planning import matchup_job
from simcli.runs.runner import Runner
from simcli.runs.tally_forms import tidy

_unpack_latest = lru_cache(maxsize=1)(unpack)


@dataclass(frozen=True)
class Played:
    """A matchup as `deck` sees it from `seat`. `tally` has the outcomes, and `detail` the rest too."""

    deck: str
    opponent: str
    seat: int
    tally: Tally
    packed: bytes = b""

    @classmethod
    def of(cls, pair: tuple[str, str], tally: Tally, packed: bytes = b"") -> Played:
        """From the tally of `matchup_job`, which seats the decks by sorted name."""
        return cls(*pair, int(pair[0] > pair[1]), tally, packed)

    @property
    def detail(self) -> Tally:
        """Unpacked for the moment. It is quickest to read a matchup's two sides one after the other."""
        return _unpack_latest(self.packed) if self.packed else self.tally

    @property
    def names(self) -> dict[str, str]:
        return {"deck": self.deck, "opponent": self.opponent}

    @property
    def score(self) -> Score:
        return Score.of_seat(self.tally, self.seat)

    @property
    def is_mirror(self) -> bool:
        return self.deck == self.opponent

    def reversed(self) -> Played:
        return replace(self, deck=self.opponent, opponent=self.deck, seat=1 - self.seat)

    def holds(self, seat: int) -> bool:
        """Whether the deck sat there. In a mirror it sat in both seats."""
        return seat == self.seat or self.is_mirror


def round_robin(decks: Sequence[str], focus: str | None = None) -> list[tuple[str, str]]:
    if focus is not None:
        return [(focus, other) for other in decks if other != focus]
    return list(combinations(decks, 2))


def play_matchups(
    runner: Runner, scenario: Scenario, pairs: Sequence[tuple[str, str]], label: str, *, detail: bool = True
) -> list[Played]:
    packs = runner.play_packed([matchup_job(scenario, *pair, detail=detail) for pair in pairs], label)
    return [
        Played.of(pair, tidy(unpack(packed), detail=False, winners=False), packed)
        for pair, packed in zip(pairs, packs, strict=True)
    ]


def sides(matchups: Iterable[Played]) -> Iterator[Played]:
    """Each matchup from both sides, and a mirror once."""
    for played in matchups:
        yield played
        if not played.is_mirror:
            yield played.reversed()


def sides_by_deck(matchups: Iterable[Played]) -> dict[str, list[Played]]:
    grouped: dict[str, list[Played]] = {}
    for side in sides(matchups):
        grouped.setdefault(side.deck, []).append(side)
    return grouped


def field_scores(matchups: Iterable[Played]) -> dict[str, list[Score]]:
    """A score against each other deck, for the decks that met them all."""
    grouped = sides_by_deck(played for played in matchups if not played.is_mirror)
    return {
        deck: [side.score for side in own] for deck, own in grouped.items() if len(own) == len(grouped) - 1
    }
