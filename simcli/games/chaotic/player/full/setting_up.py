"""Which creatures to field, where they stand, and who gets which battlegear."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.player.full.appraiser import POINTS, Appraiser
from simcli.games.chaotic.player.ground import DECISIVE, odds_worth
from simcli.games.chaotic.player.pace import SURE

if TYPE_CHECKING:
    from mypy_extensions import i64


class SettingUp:
    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        self.odds = appraiser.odds
        self.style = appraiser.style
        # By creature index: how early it is placed. The front is filled first.
        self.urgencies = self._urgencies(0) + self._urgencies(1)
        # The next creature's battlegear, by the creatures that have none and the cards that are left.
        self.plans: dict[tuple[int, ...], int] = {}

    def _urgencies(self, seat: int) -> list[int]:
        rest, style = self.odds.bench.rest, self.style
        army = rest.camps[seat].army
        worths = [POINTS * self.appraiser.strength(piece, rest.camps[1 - seat].army) for piece in army]
        counters = [piece.counters if rest.lineup.has_priority else 0 for piece in army]
        ranked = sorted(
            [
                (-worths[at] - style.sheltering * counters[at], -army[at].energy_left(), at)
                for at in range(len(army))
            ]
        )
        fielded = [place for _worth, _energy, place in ranked[: rest.lineup.size]]
        return [
            (0 if at in fielded else -DECISIVE)
            - abs(worths[at] - style.vanguard)
            - style.sheltering * counters[at]
            for at in range(len(army))
        ]

    def score_gear(self, state: Course, card: i64) -> i64:
        camp = state.camps[state.seat]
        bare: list[int] = [piece.index for piece in camp.army if not piece.is_equipped()]
        key = (*bare, *camp.spare_gear)
        if key not in self.plans:
            self.plans[key] = self._plan(state, bare, camp.spare_gear)
        return 1 if self.plans[key] == card else 0

    def _plan(self, state: Course, bare: list[int], gear: list[int]) -> int:
        """Two creatures exchange for as long as that adds to their worth."""
        worths = [[self._worth(state, creature, card) for card in gear] for creature in bare]
        given = list(range(len(gear)))
        is_settled = False
        while not is_settled:
            is_settled = True
            for one in range(min(len(bare), len(gear))):
                for other in range(one + 1, min(len(bare), len(gear))):
                    kept = worths[one][given[one]] + worths[other][given[other]]
                    if worths[one][given[other]] + worths[other][given[one]] > kept:
                        given[one], given[other] = given[other], given[one]
                        is_settled = False
        return gear[given[0]]

    def _worth(self, state: Course, creature: int, card: int) -> int:
        chance = self.odds.chances[creature] + self.odds.gear_gain(creature, state.cards[card])
        return odds_worth(max(0, min(SURE, chance)), self.style.gear_softening)
