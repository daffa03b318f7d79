"""Measures cards by paired games on fresh seeds, in ordinary matchups with pilots of their own.

A trial has two random decks, which play the same deals twice. The first time one of them holds the card and
the other has stand-ins in those places, and the second time they change over. Several cards share a trial,
each starting on a side picked at random, so that none leans on another's figure.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from random import Random

import numpy as np
from scipy.special import expit

from simcli.analysis.rates import Score
from simcli.analysis.rating.bouts import SEATS, Referee, seated
from simcli.analysis.rating.catalogue import copies_to_try, with_card
from simcli.analysis.rating.figures import UNKNOWN, Figure, stretched
from simcli.analysis.rating.worths import Worths
from simcli.kernel.cards import Deck
from simcli.runs.jobs import Job
from simcli.runs.planning import deck_player, first_seat, make_setup, shared_cards, stream_key

# Games for each half of a trial, and what its pilot costs beside them.
GAMES, PILOT_GAMES = 48, 50
# The most cards in one trial, those that are offered a place in it, and those that it usually takes.
MOST_CARDS, OFFERED, USUAL_CARDS = 8, 20, 4
MOST_OF_A_ZONE = 0.5
MOST_COPIES, STAND_INS_TRIED, MOST_FAILURES = 3, 6, 30
LEAST_TRIALS = 8
# About the spread of the difference between two games on one deal.
PAIR_SPREAD = 0.7


@dataclass(frozen=True, eq=False)
class Subject:
    """A card, at another `cost` if one is given. `expected` only steadies the figures of other cards."""

    card: str
    expected: float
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
    def __init__(self, referee: Referee, worths: Worths) -> None:
        self.referee, self.worths = referee, worths
        catalogue = self.catalogue = worths.catalogue
        self.scenario = catalogue.scenario
        self._chance = Random(stream_key(self.scenario.seed, "rate", "trials"))
        # Stand-ins are matched by cost instead, since a card at another cost may not fit the deck's budget.
        self._without_budgets = self.scenario.pool | {
            name: catalogue.at_cost(name, 0) for name in catalogue.charge
        }
        self._shared = shared_cards(self.scenario)
        self._shares: dict[Subject, list[float]] = {}
        self._held = 0
        # With the pilots.
        self.games = 0

    def measure(self, subjects: Sequence[Subject], budget: float, label: str) -> list[Figure]:
        """The worth of a copy of each. It is unknown where no other card could take its place."""
        self._shares = {
            each: list(accumulate(self.worths.stand_ins(each.card, each.cost).round(8).tolist()))
            for each in subjects
        }
        trials = list(self._arranged(self._allotted(subjects, budget)))
        jobs = [job for trial in trials for job in self._jobs(trial)]
        self.games += len(jobs) * (GAMES + PILOT_GAMES)
        self.referee.runner.expect(len(jobs) * GAMES, label)
        rates = [Score.of_seat(tally, 0).rate for tally in self.referee.play(jobs, label)]
        seen: dict[Subject, list[tuple[float, float]]] = {subject: [] for subject in subjects}
        baselines = {
            each: float(self.worths.baseline(each.card, each.cost) @ self.worths.fit.effects)
            for each in subjects
        }
        for trial, first, second in zip(trials, rates[::2], rates[1::2], strict=True):
            if not math.isnan(first - second):
                for subject, gain, copies in self._gains(trial, first - second, baselines):
                    seen[subject].append((gain, copies))
        return [_per_copy(seen[subject]) for subject in subjects]

    def _allotted(self, subjects: Sequence[Subject], budget: float) -> dict[Subject, float]:
        """The trials that each wants for its error, cut down alike if the budget is short."""
        wanted = {}
        for each in subjects:
            copies = 2 * copies_to_try(self.worths.bouts.decks[0], self.catalogue.zone_of[each.card])
            spread = math.hypot(PAIR_SPREAD / math.sqrt(GAMES) / copies, each.expected / 2)
            wanted[each] = (spread / each.wanted_error) ** 2
        cost = sum(wanted.values()) * 2 * (GAMES + PILOT_GAMES) / max(1, min(USUAL_CARDS, len(subjects)))
        return {each: max(LEAST_TRIALS, count * min(1, budget / cost)) for each, count in wanted.items()}

    def _arranged(self, owed: dict[Subject, float]) -> Iterator[_Trial]:
        """The card that is owed most picks the decks, and others join where the rules let them."""
        failures = dict.fromkeys(owed, 0)
        while waiting := [each for each in owed if owed[each] > 0 and failures[each] < MOST_FAILURES]:
            self._chance.shuffle(waiting)
            waiting.sort(key=lambda each: -math.ceil(owed[each]))
            lead = waiting[0]
            decks = [
                self.worths.bouts.decks[n] for n in self._chance.choices(self.worths.holders(lead.card), k=2)
            ]
            trial = _Trial([decks.copy(), decks.copy()], [self._faults(deck) for deck in decks])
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
                full = 2 * copies_to_try(decks[0], self.catalogue.zone_of[subject.card])
                owed[subject] -= min(1.0, max(0.5, (sum(copies) / full) ** 2))
            yield trial

    def _faults(self, deck: Deck) -> float:
        return self.catalogue.faults(deck, self._without_budgets)

    def _admit(self, trial: _Trial, subject: Subject) -> bool:
        if subject.card in trial.cards:
            return False
        half = self._chance.randrange(2)
        copies = [self._place(trial, subject, seat, half ^ seat) for seat in (0, 1)]
        if any(copies):
            trial.seats[subject] = half, copies
        return any(copies)

    def _place(self, trial: _Trial, subject: Subject, seat: int, half: int) -> int:
        """Gives the seat the card in this half, and stand-ins in the other. Returns the copies."""
        card, zone = subject.card, self.catalogue.zone_of[subject.card]
        names = trial.decks[half][seat].zones[zone]
        free = [place for place in range(len(names)) if (seat, zone, place) not in trial.taken]
        room = max(1, round(MOST_OF_A_ZONE * len(names))) - (len(names) - len(free))
        peers = self.worths.peers[self.catalogue.column[card]]
        own = [place for place in free if names[place] == card][:MOST_COPIES]
        others = [place for place in free if peers[self.catalogue.column[names[place]]] > 0]
        more = max(0, copies_to_try(trial.decks[half][seat], zone) - len(own))
        copies = 0
        for place in [*own, *self._chance.sample(others, min(more, len(others)))][: max(room, 0)]:
            holder = with_card(trial.decks[half][seat], zone, place, card)
            if place not in own and self._faults(holder) > trial.faults[seat]:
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
        return next((each for each in trials if self._faults(each) <= faults), None)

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
                games=GAMES,
                first=first_seat(scenario.first, SEATS),
                detail=False,
            )

    def _gains(
        self, trial: _Trial, change: float, baselines: dict[Subject, float]
    ) -> Iterator[tuple[Subject, float, float]]:
        """Each card's gain and copies. The gain is the change, less that predicted for an average card."""
        worths = self.worths
        odds = [
            sum(
                sign * worths.effect(name)
                for sign, deck in zip((1, -1), decks, strict=True)
                for name in deck.counts().elements()
            )
            for decks in trial.decks
        ]
        leads = {
            subject: (first, -second) if half == 0 else (-second, first)
            for subject, (half, (first, second)) in trial.seats.items()
        }
        for subject, lead in leads.items():
            guess = baselines[subject] + subject.expected / worths.fit.slope - worths.effect(subject.card)
            odds = [level + copies * guess for level, copies in zip(odds, lead, strict=True)]
        for subject, lead in leads.items():
            own = np.array(lead) * subject.expected / worths.fit.slope
            first, second = expit(odds - own)
            # A copy counts for less in a lopsided trial, as it does in a lopsided bout.
            halfway = expit(odds - own / 2)
            copies = float(np.abs(lead) @ (halfway * (1 - halfway))) / worths.fit.slope
            sign = 1 if trial.seats[subject][0] == 0 else -1
            yield subject, float(change - (first - second)) * sign, copies


def _per_copy(seen: Sequence[tuple[float, float]]) -> Figure:
    """From each trial's gain and copies. A trial is one observation."""
    if len(seen) < 2:
        return UNKNOWN
    copies = sum(count for _, count in seen)
    value = sum(gain for gain, _ in seen) / copies
    squares = sum((gain - value * count) ** 2 for gain, count in seen) * len(seen) / (len(seen) - 1)
    # Trials that all ended alike do not prove that every one will.
    error = math.sqrt(max(squares, GAMES**-2)) / copies
    return Figure(round(value, 8), round(stretched(error, len(seen)), 8))
