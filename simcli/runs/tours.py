"""The worker's side of a tour: one prepared pool, and a match for each pair of decks."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from itertools import cycle, islice

from simcli.kernel.match import Match
from simcli.kernel.registry import load_game
from simcli.kernel.setup import Setup
from simcli.runs.jobs import Tour
from simcli.runs.planning import cards_needed

# The games of a tour's one pilot, which takes the first pairs in turn.
LEAST_SURVEYED, MOST_SURVEYED = 64, 200


class Venue:
    def __init__(self, setup: Setup, tour: Tour) -> None:
        self.setup, self.tour = setup, tour
        self._spec = load_game(setup.game).under(setup.rules)
        self._cards = {card.name: card for card in setup.cards}
        self._pool = self._spec.prepare(setup)
        games = min(max(len(tour.pairs), LEAST_SURVEYED), MOST_SURVEYED)
        self._pool.survey(list(islice(cycle(tour.pairs), games)))

    def match_of(self, game: int) -> Match:
        first, second = decks = self.tour.pairs[(game - 1) // self.tour.each]
        if match := self._pool.with_decks(first, second):
            return match
        held = [*self.setup.shared, *first.counts(), *second.counts()]
        needed = sorted(cards_needed(self._spec, self._cards, held), key=self._pool.ids.__getitem__)
        cards = tuple(self._cards[name] for name in needed)
        return self._spec.prepare(replace(self.setup, cards=cards, decks=decks))


# A tour comes to a worker in several chunks, and its pilot need be played only once.
_open: deque[Venue] = deque(maxlen=3)


def venue_of(setup: Setup, tour: Tour) -> Venue:
    venue = next((venue for venue in _open if venue.tour == tour and venue.setup == setup), None)
    if venue is None:
        _open.appendleft(venue := Venue(setup, tour))
    # Each chunk brings its own copies, and the very same objects are compared at no cost.
    venue.setup, venue.tour = setup, tour
    return venue
