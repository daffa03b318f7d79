"""Measures cards by paired games on fresh seeds, in ordinary matchups with pilots of their own.

A trial has two random decks, which play the same deals twice. The first time one of them holds the card and
the other has stand-ins in those places, and the second time they change over. Several cards share a trial,
each starting on a side picked at random, so that none leans on another's figure.

Both decks can hold the card. So with factions this is its worth against its own kind of deck, and not all.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, compress
from random import Random

import numpy as np
from scipy.sparse import lil_array

from simcli.analysis.rates import Score
from simcli.analysis.rating.bouts import SEATS, Floats, Referee, paired_off, seated
from simcli.analysis.rating.catalogue import copies_to_try, with_card
from simcli.analysis.rating.figures import UNKNOWN, Figure, in_log_odds, in_win_rate
from simcli.analysis.rating.regression import differences
from simcli.analysis.rating.untangling import surprises
from simcli.analysis.rating.worths import Worths
from simcli.kernel.cards import Deck
from simcli.runs.jobs import Job
from simcli.runs.planning import (
    deck_player,
    first_seat,
    in_play_order,
    make_setup,
    shared_cards,
    stream_key,
    tour_job,
)

# Games for each half of a trial. Between these, so many times the root of those that its preparation takes:
# the cards of a large pool are told apart by many short trials, and not by a few long ones.
LEAST_GAMES, MOST_GAMES, GAMES_BY_ROOT = 12, 48, 7
# The most cards in one trial, and those that are offered a place in it.
MOST_CARDS, OFFERED = 12, 30
MOST_OF_A_ZONE = 0.75
STAND_INS_TRIED, MOST_FAILURES = 6, 30
# In win rate: the most that a card's copies in a trial should add up to, and the largest guess to start from.
MOST_SWING, MOST_GUESSED = 0.45, 0.4
LEAST_TRIALS = 8
# About the spread of the difference between two games on one deal.
PAIR_SPREAD = 0.7
# The share by which a card's worth in these decks may differ from that in random ones.
GUESS_OFF = 0.15
PROBED_BOUTS, PROBED_GAMES = 16, 8


@dataclass(frozen=True, eq=False)
class Subject:
    """A card, at another `cost` if one is given. The `guess` only steadies the figures of other cards."""

    card: str
    guess: Figure
    wanted_error: float
    cost: int | None = None


@dataclass
class _Trial:
    """`decks` are by half and seat."""

    decks: list[list[Deck]]
    faults: list[float]
    # For each subject: the half in which seat 0 holds it, and its copies by seat.
    seats: dict[Subject, tuple[int, list[int]]] = field(default_factory=dict)
    # The (seat, zone, place) that subjects use, and the cards that stand there in either half.
    taken: set[tuple[int, str, int]] = field(default_factory=set)
    cards: set[str] = field(default_factory=set)


class Trials:
    def __init__(self, referee: Referee, worths: Worths, preparation: float) -> None:
        """`preparation` is what each half takes before its first game, in games."""
        self.referee, self.worths = referee, worths
        self._each = min(max(LEAST_GAMES, 2 * round(GAMES_BY_ROOT * math.sqrt(preparation) / 2)), MOST_GAMES)
        self._half = self._each + round(preparation)
        catalogue = self.catalogue = worths.catalogue
        self.scenario = catalogue.scenario
        self._chance = Random(stream_key(self.scenario.seed, "rate", "trials"))
        self._shared = shared_cards(self.scenario)
        self._shares: dict[Subject, list[float]] = {}
        self._held = self._seated = 0
        # With their preparation.
        self.games = 0

    @property
    def least_games(self) -> float:
        """That measuring one card takes, by how many have been able to share a trial."""
        return LEAST_TRIALS * self.games / max(self._seated, 1)

    def measure(self, subjects: Sequence[Subject], budget: float, label: str) -> list[Figure]:
        """The worth of a copy of each. It is unknown where no other card could take its place."""
        self._shares = {
            each: list(accumulate(self.worths.stand_ins(each.card, each.cost).round(8).tolist()))
            for each in subjects
        }
        trials = list(self._arranged(subjects, budget / (2 * self._half)))
        jobs = [job for trial in trials for job in self._jobs(trial)]
        if not jobs:
            return [UNKNOWN] * len(subjects)
        self._seated += sum(len(trial.seats) for trial in trials)
        self.games += len(jobs) * self._half
        self.referee.runner.expect(len(jobs) * self._each, label)
        rates = np.array([Score.of_seat(tally, 0).rate for tally in self.referee.play(jobs, label)], float)
        changes = rates[::2] - rates[1::2]
        has_ended = np.isfinite(changes)
        return self._figures(subjects, list(compress(trials, has_ended)), changes[has_ended])

    def plays_alike(self, card: str, costs: tuple[int, int]) -> bool:
        """Whether the same deals go just the same way at both costs, as when the rules set a least price."""
        places = Random(0).choices(self.worths.holders(card), k=2 * PROBED_BOUTS)
        pairs = paired_off(self.scenario, [self.worths.bouts.decks[n] for n in places])
        key = stream_key(self.scenario.seed, "rate", "alike")
        pools = (self.scenario.pool | {card: self.catalogue.at_cost(card, cost)} for cost in costs)
        jobs = [tour_job(replace(self.scenario, pool=pool), pairs, PROBED_GAMES, key) for pool in pools]
        one, other = self.referee.play(jobs, "Least costs")
        self.games += one.games + other.games
        return (one.winners, one.decisions, one.lengths) == (other.winners, other.decisions, other.lengths)

    def _full_copies(self, subject: Subject) -> int:
        """In both decks together. A trial that one side always wins would say nothing of how much."""
        usual = 2 * copies_to_try(self.worths.bouts.decks[0], self.catalogue.zone_of[subject.card])
        return max(1, min(usual, int(MOST_SWING / max(abs(subject.guess.value), 1e-9))))

    def _wanted(self, subject: Subject) -> float:
        """The trials that its error asks for."""
        luck = PAIR_SPREAD / math.sqrt(self._each) / self._full_copies(subject)
        return max(LEAST_TRIALS, (math.hypot(luck, subject.guess.value / 2) / subject.wanted_error) ** 2)

    def _arranged(self, subjects: Sequence[Subject], affordable: float) -> Iterator[_Trial]:
        """The card that has had least of its share picks the decks, and others join where they may."""
        wanted = {each: self._wanted(each) for each in subjects}
        had, failures, count = dict.fromkeys(subjects, 0.0), dict.fromkeys(subjects, 0), 0
        while waiting := [
            each
            for each in subjects
            if had[each] < (wanted[each] if count < affordable else LEAST_TRIALS)
            if failures[each] < MOST_FAILURES
        ]:
            self._chance.shuffle(waiting)
            # With a little chance in the order, or the same cards would always meet.
            waiting.sort(
                key=lambda each: (
                    had[each] >= LEAST_TRIALS,
                    (had[each] + 2 * self._chance.random()) / wanted[each],
                )
            )
            lead = waiting[0]
            places = self._chance.choices(self.worths.holders(lead.card), k=2)
            decks = [in_play_order(self.scenario, self.worths.bouts.decks[n]) for n in places]
            trial = _Trial(
                [decks.copy(), decks.copy()], [self.catalogue.trial_faults(deck) for deck in decks]
            )
            if not self._admit(trial, lead):
                failures[lead] += 1
                continue
            failures[lead] = 0
            # Of those that wait, only some have ever been in a deck with it.
            company = {
                name
                for n in self.worths.holders(lead.card)[:OFFERED]
                for name in self.worths.bouts.decks[n].counts()
            }
            others = sorted(waiting[1:], key=lambda each: each.card not in company)
            for other in others[:OFFERED]:
                if len(trial.seats) < MOST_CARDS:
                    self._admit(trial, other)
            for subject, (_, copies) in trial.seats.items():
                had[subject] += min(1.0, max(0.5, (sum(copies) / self._full_copies(subject)) ** 2))
            count += 1
            yield trial

    def _admit(self, trial: _Trial, subject: Subject) -> bool:
        if subject.card in trial.cards:
            return False
        half = self._chance.randrange(2)
        full = self._full_copies(subject)
        copies = [self._place(trial, subject, seat, half ^ seat, (full + 1 - seat) // 2) for seat in (0, 1)]
        if any(copies):
            trial.seats[subject] = half, copies
        return any(copies)

    def _place(self, trial: _Trial, subject: Subject, seat: int, half: int, wanted: int) -> int:
        """Gives the seat the card in this half, and stand-ins in the other. Returns the copies."""
        card, zone = subject.card, self.catalogue.zone_of[subject.card]
        names = trial.decks[half][seat].zones[zone]
        free = [place for place in range(len(names)) if (seat, zone, place) not in trial.taken]
        room = max(1, round(MOST_OF_A_ZONE * len(names))) - (len(names) - len(free))
        peers = self.worths.peers[self.catalogue.column[card]]
        own = [place for place in free if names[place] == card][:wanted]
        others = [place for place in free if peers[self.catalogue.column[names[place]]] > 0]
        copies = 0
        for place in [*own, *self._chance.sample(others, min(wanted - len(own), len(others)))][
            : max(room, 0)
        ]:
            holder = with_card(trial.decks[half][seat], zone, place, card)
            if place not in own and not self.catalogue.fits_trial(holder, trial.faults[seat]):
                break
            other = self._with_stand_in(
                trial, subject, trial.decks[1 - half][seat], place, trial.faults[seat]
            )
            if other is None:
                break
            trial.decks[half][seat], trial.decks[1 - half][seat] = holder, other
            trial.taken.add((seat, zone, place))
            trial.cards |= {card, other.zones[zone][place]}
            copies += 1
        return copies

    def _with_stand_in(
        self, trial: _Trial, subject: Subject, deck: Deck, place: int, faults: float
    ) -> Deck | None:
        zone, tested = self.catalogue.zone_of[subject.card], {each.card for each in trial.seats}
        drawn = self._chance.choices(
            self.catalogue.names, cum_weights=self._shares[subject], k=4 * STAND_INS_TRIED
        )
        offers = [name for name in dict.fromkeys(drawn) if name not in tested]
        # In a zone of single copies, only a card that the deck lacks will do.
        offers[STAND_INS_TRIED // 2 :] = [
            name for name in offers[STAND_INS_TRIED // 2 :] if name not in deck.zones[zone]
        ]
        trials = (with_card(deck, zone, place, name) for name in offers[:STAND_INS_TRIED])
        return next((each for each in trials if self.catalogue.fits_trial(each, faults)), None)

    def _jobs(self, trial: _Trial) -> Iterator[Job]:
        changed = {
            each.card: self.catalogue.at_cost(each.card, each.cost)
            for each in trial.seats
            if each.cost is not None
        }
        scenario = replace(self.scenario, pool=self.scenario.pool | changed)
        self._held += 1
        for decks in trial.decks:
            yield Job(
                setup=make_setup(scenario, seated(*decks), self._shared),
                key=stream_key(scenario.seed, "rate", "trial", str(self._held)),
                players=(deck_player(scenario, SEATS[0]), deck_player(scenario, SEATS[1])),
                games=self._each,
                first=first_seat(scenario.first, SEATS),
                detail=False,
            )

    def _figures(self, subjects: Sequence[Subject], trials: list[_Trial], changes: Floats) -> list[Figure]:
        worths, slope = self.worths, self.worths.fit.slope
        if not trials:
            return [UNKNOWN] * len(subjects)
        column = {subject: number for number, subject in enumerate(subjects)}
        leads = [lil_array((len(trials), len(subjects))) for _ in range(2)]
        for row, trial in enumerate(trials):
            for subject, (half, (first, second)) in trial.seats.items():
                leads[half][row, column[subject]], leads[1 - half][row, column[subject]] = first, -second
        # A card's effect in the random decks gives way to its guess.
        guesses = [
            in_log_odds(max(-MOST_GUESSED, min(each.guess.value, MOST_GUESSED)), slope) for each in subjects
        ]
        shifts = np.array(guesses) + [
            worths.baseline(each.card, each.cost) @ worths.effects - worths.effect(each.card)
            for each in subjects
        ]
        halves = ([deck for trial in trials for deck in trial.decks[half]] for half in (0, 1))
        odds = [
            differences(self.catalogue.copies(decks)) @ worths.effects + lead @ shifts
            for decks, lead in zip(halves, leads, strict=True)
        ]
        doubts = np.hypot([each.guess.error / slope for each in subjects], GUESS_OFF * np.array(guesses))
        by_half = [lead.tocsr() for lead in leads]
        found = surprises(changes, np.array(odds), by_half, np.array(guesses), doubts)
        return [
            in_win_rate(Figure(guess + off.value, off.error), slope) if off.is_known else UNKNOWN
            for guess, off in zip(guesses, found, strict=True)
        ]
