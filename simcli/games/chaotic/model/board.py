"""The board: two triangles that meet along their widest rows (rule 3)."""

from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mypy_extensions import i64


class Surroundings:
    """The spaces around one. `touching` and each ring beyond it have one bit for each space."""

    def __init__(self, neighbours: list[int], rings: list[int]) -> None:
        self.first_touching: i64 = neighbours[0]
        self.touching: i64 = rings[0]
        self.farther = rings[1:]


class Board:
    """Spaces are numbered row by row, from seat 0's back corner to seat 1's.

    Each list by seat is in that seat's own view, the board turned half round, so that ties fall alike.
    """

    def __init__(self, creatures: int) -> None:
        widest = isqrt(2 * creatures)
        self.widths: list[int] = [*range(1, widest + 1), *range(widest, 0, -1)]
        self.size: i64 = 2 * creatures
        self.rows = [row for row, width in enumerate(self.widths) for _column in range(width)]
        self.across = [2 * column - (width - 1) for width in self.widths for column in range(width)]

        spaces = range(self.size)
        touching = [[other for other in spaces if self._touch(space, other)] for space in spaces]
        self.neighbours: list[list[list[int]]] = [touching, [others[::-1] for others in touching]]
        self.surroundings = [Surroundings(touching[space], self._rings_around(space)) for space in spaces]

        # From the front row back: as a deck lists its creatures, and with each row's middle first.
        listed = sorted([(-self.rows[space], space) for space in range(creatures)])
        exposed = sorted([(-self.rows[space], abs(self.across[space]), space) for space in range(creatures)])
        self.homes = self._for_both_seats([entry[1] for entry in listed])
        self.homes_by_exposure = self._for_both_seats([entry[2] for entry in exposed])

    def _touch(self, space: int, other: int) -> bool:
        rows_apart = abs(self.rows[space] - self.rows[other])
        return space != other and rows_apart <= 1 and abs(self.across[space] - self.across[other]) <= 2

    def _rings_around(self, start: int) -> list[int]:
        rings: list[int] = []
        reached = {start}
        while len(reached) < self.size:
            ring = {other for space in reached for other in self.neighbours[0][space]} - reached
            rings.append(sum([1 << space for space in ring]))
            reached |= ring
        return rings

    def _for_both_seats(self, spaces: list[int]) -> list[list[int]]:
        return [spaces, [self.size - 1 - space for space in spaces]]
