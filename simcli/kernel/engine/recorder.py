"""Counts what happens inside games, in flat lists."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcli.kernel.engine.outcomes import DRAW, result_for
from simcli.kernel.measures import Measure
from simcli.kernel.tally import DRAWN, PLAYABLE, PLAYED, Tally

RESULTS: Final = 4
FATES: Final = 8
# Curve values from 0 to this are counted in lists, and the rare others in a dict.
LISTED_VALUES: Final = 1024


@mypyc_attr(acyclic=True)
class Count:
    """Compiled, this is added to in place, where a list of numbers would make a new object each time."""

    __slots__ = ("n",)

    def __init__(self) -> None:
        self.n: i64 = 0


def _zeros(size: int) -> list[Count]:
    return [Count() for _i in range(size)]


class Layout:
    """Where each row of the combat measures is counted."""

    def __init__(self) -> None:
        self.rows: list[tuple[str, str]] = []

    def reserve(self, measure: Measure, items: Sequence[str] = ()) -> int:
        """Returns the measure's first row; item n is that plus n. `items` replaces the declared ones."""
        first = len(self.rows)
        self.rows.extend([(measure.name, item) for item in items or measure.items])
        return first


class Recorder:
    """Watches many games of one matchup. `held` has the ids of the cards to follow, for each seat."""

    def __init__(self, layout: Layout, curves: int, names: list[str], held: list[list[int]]) -> None:
        self.rows = layout.rows
        self.curve_count = curves
        self.names = names
        self.followed = [[card * 2 + seat for card in held[seat]] for seat in range(2)]

        self.counts = _zeros(2 * len(self.rows))
        self.totals = _zeros(2 * len(self.rows))
        self.idle = _zeros(4)
        # In the order of `followed`.
        self.fate_counts = _zeros((len(held[0]) + len(held[1])) * FATES * RESULTS)
        # For each card and seat, the games by the turn of its first play. These two have too many cells
        # for objects, which would lie far apart in memory.
        self.arrivals: list[list[int]] = [[] for _ in range(2 * len(names))]
        self.histograms: list[list[int]] = []
        self.rare_values: dict[tuple[int, int], int] = {}
        self.standings: list[Count] = []
        self.half_time = _zeros(6)
        self.decided: dict[tuple[int, int], int] = {}

        # The game in progress.
        self.fates = [0] * (2 * len(names))
        self.samples: list[list[int]] = [[], []]
        self.leads: list[int] = []

    def count(self, seat: int, row: int, amount: int = 1) -> None:
        """Adds to an item of a share."""
        self.counts[row * 2 + seat].n += amount

    def observe(self, seat: int, row: int, amount: int) -> None:
        """One observation of a rate (0 or 1) or of an average."""
        self.counts[row * 2 + seat].n += amount
        self.totals[row * 2 + seat].n += 1

    def observe_one_of(self, seat: int, first_rows: list[int], item: int, which: int) -> None:
        """One observation of an item in each of several rates: 1 in rate number `which`, if any."""
        for first_row in first_rows:
            self.totals[(first_row + item) * 2 + seat].n += 1
        if which < len(first_rows):
            self.count(seat, first_rows[which] + item, 1)

    def drawn(self, seat: int, card: int) -> None:
        """The card came to hand, or was on offer without being drawn."""
        self._mark(card * 2 + seat, DRAWN)

    def playable(self, seat: int, card: int) -> None:
        self._mark(card * 2 + seat, DRAWN | PLAYABLE)

    def _mark(self, index: int, fate: int) -> None:
        known = self.fates[index]
        if known | fate != known:
            self.fates[index] = known | fate

    def was_playable(self, seat: int, card: int) -> bool:
        """In this game so far; it saves an engine from finding out again."""
        return self.fates[card * 2 + seat] & PLAYABLE != 0

    def played(self, seat: int, card: int) -> None:
        index = card * 2 + seat
        if not self.fates[index] & PLAYED:
            self.fates[index] = DRAWN | PLAYABLE | PLAYED
            games, turns_ended = self.arrivals[index], len(self.leads)
            while len(games) <= turns_ended:
                games.append(0)
            games[turns_ended] = games[turns_ended] + 1

    def sample(self, seat: int, value: int) -> None:
        """Call once for each curve, in the spec's order, on each of the seat's turns."""
        self.samples[seat].append(value)

    def had_options(self, seat: int, any_play: bool) -> None:
        """Call once on each of the seat's turns: whether it had any card that it could play."""
        self.idle[seat * 2 + (0 if any_play else 1)].n += 1

    def end_turn(self, lead: int) -> None:
        """Call with `State.lead()` as each turn ends. The turn that ends the game may be left out."""
        self.leads.append(lead)

    def end_game(self, winner: int, turns: int) -> None:
        fates, fate_counts = self.fates, self.fate_counts
        first_cell = 0
        for seat in range(2):
            result = result_for(seat, winner)
            self._file_samples(seat, result)
            for index in self.followed[seat]:
                fate_counts[first_cell + fates[index] * RESULTS + result].n += 1
                first_cell += FATES * RESULTS
                fates[index] = 0
        if winner < DRAW:
            self._file_leads(winner, turns)
        self.leads.clear()

    def _file_samples(self, seat: int, result: int) -> None:
        samples = self.samples[seat]
        histograms = self.histograms
        while len(histograms) < len(samples) * 2 * RESULTS:
            histograms.append([])
        cell = seat * RESULTS + result
        for value in samples:
            histogram = histograms[cell]
            if 0 <= value < len(histogram):
                histogram[value] = histogram[value] + 1
            elif 0 <= value <= LISTED_VALUES:
                histogram.extend([0] * (value - len(histogram)))
                histogram.append(1)
            else:
                self.rare_values[cell, value] = self.rare_values.get((cell, value), 0) + 1
            cell += 2 * RESULTS
        samples.clear()

    def _file_leads(self, winner: int, turns: int) -> None:
        # The last turn is left out: the winner is ahead by then, whatever the yardstick says.
        watched = min(len(self.leads), turns - 1)
        while len(self.standings) < watched * 3:
            self.standings.append(Count())
        ahead_since = 1
        at_half_time = 0
        for index in range(watched):
            lead = self.leads[index] if winner == 0 else -self.leads[index]
            standing = 1 if lead > 0 else -1 if lead < 0 else 0
            self.standings[index * 3 + standing + 1].n += 1
            if standing < 1:
                ahead_since = index + 2
            if index + 1 == turns // 2:
                at_half_time = standing
        self.half_time[winner * 3 + at_half_time + 1].n += 1
        self.decided[ahead_since, turns] = self.decided.get((ahead_since, turns), 0) + 1

    def write_to(self, tally: Tally) -> None:
        for index in range(len(self.counts)):
            measure, item = self.rows[index // 2]
            tally.counts[index & 1, measure, item] += self.counts[index].n
            tally.totals[index & 1, measure, item] += self.totals[index].n
        followed = self.followed[0] + self.followed[1]
        for index, games in _nonzero(self.fate_counts):
            card = followed[index // (FATES * RESULTS)]
            tally.cards[card & 1, self.names[card // 2], index // RESULTS % FATES, index % RESULTS] = games
        for index in followed:
            for turns_ended, games in enumerate(self.arrivals[index]):
                if games:
                    tally.arrivals[index & 1, self.names[index // 2], turns_ended + 1] = games
        for cell, histogram in enumerate(self.histograms):
            for value, games in enumerate(histogram):
                if games:
                    tally.curves[self._curve_key(cell, value)] = games
        for (cell, value), games in self.rare_values.items():
            tally.curves[self._curve_key(cell, value)] = games
        for index, turns in _nonzero(self.idle):
            tally.idle[index // 2, index & 1] = turns
        for index, games in _nonzero(self.standings):
            tally.standings[index // 3 + 1, index % 3 - 1] = games
        for index, games in _nonzero(self.half_time):
            tally.half_time[index // 3, index % 3 - 1] = games
        tally.decided.update(self.decided)

    def _curve_key(self, cell: int, value: int) -> tuple[int, int, int, int, int]:
        sample = cell // (2 * RESULTS)
        turn = sample // self.curve_count + 1
        return cell // RESULTS % 2, cell % RESULTS, sample % self.curve_count, turn, value


def _nonzero(counts: list[Count]) -> list[tuple[int, int]]:
    return [(index, count.n) for index, count in enumerate(counts) if count.n]
