"""A game in progress: one duel, and the score of the match around it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.deus_impetus import invariants, narration, options, turns
from simcli.games.deus_impetus.board import NO_STRIKE
from simcli.games.deus_impetus.definitions import Definition
from simcli.games.deus_impetus.fighter import Fighter, InForce, Pending, Strike
from simcli.games.deus_impetus.measures import WOUND_SCALE
from simcli.games.deus_impetus.terms import CHOOSING_STARTER, DUEL_BEGUN, GOING_ON, NO_ATTACK, REORGANISING
from simcli.games.deus_impetus.valuation import outlook
from simcli.kernel.piles import reshuffle_unseen
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.state import Log, State

if TYPE_CHECKING:
    from simcli.games.deus_impetus.match import DuelMatch


class Duel(State):
    # Plain Python reads the attributes of a class this large much faster from slots.
    __slots__ = (
        "match", "cards", "chance", "duels_left", "duel_lead", "leaders_ending", "fighters", "starter",
        "environment", "distance", "someone_fell", "timed", "watched", "stale", "bonuses_in_play",
        "attacker", "defender", "in_assault", "plays", "assault_end", "active", "phase",
        "bonuses_played", "played_a_card", "owes_draw", "strikes", "queue", "choice", "focus",
        "nearest_attack",
    )  # fmt: skip

    def __init__(
        self,
        match: DuelMatch,
        fighters: list[Fighter],
        chance: Rng,
        first: int,
        recorder: Recorder | None,
        log: Log | None,
    ) -> None:
        super().__init__(first, recorder, log)
        self.match = match
        self.cards = match.catalogue.cards
        self.chance = chance

        # The match.
        self.duels_left = match.duels
        self.duel_lead = 0  # seat 0's duels won, less seat 1's
        self.leaders_ending = ""

        # The duel.
        self.fighters = fighters
        self.starter = first
        self.environment: Definition | None = None
        self.distance = match.start_distance
        self.someone_fell = False
        self.timed: list[InForce] = []
        self.watched: list[InForce] = []  # passives that depend on the position
        self.stale = False  # whether something that they may depend on has changed
        self.bonuses_in_play = 0

        # The assault.
        self.attacker = fighters[first]
        self.defender = fighters[1 - first]
        self.in_assault = False
        self.plays = 0  # the attacker's
        self.assault_end: int = GOING_ON

        # The play.
        self.active = self.attacker
        self.phase: int = DUEL_BEGUN
        self.bonuses_played = 0
        self.played_a_card = False
        self.owes_draw = False  # rule 20
        self.nearest_attack: int = NO_ATTACK  # the best that `why_no_attack` has been in this play
        self.strikes: list[Strike] = []
        self.queue: list[Pending] = []
        self.choice: Pending | None = None
        self.focus: int = NO_STRIKE  # the attack that the running ability is about

    def rival_of(self, fighter: Fighter) -> Fighter:
        return self.fighters[1 - fighter.seat]

    def tell(self, fighter: Fighter, event: str, text: str) -> None:
        """Callers test `log` first, so that no text is made for nobody."""
        assert self.log is not None
        self.log.add(self.turn, fighter.seat, event, text)

    def legal_actions(self) -> list[int]:
        phase = self.phase
        if self.choice is not None or phase == CHOOSING_STARTER:
            return options.choices(self)
        return options.discards(self) if phase == REORGANISING else options.plays(self)

    def apply(self, action: int) -> None:
        turns.apply(self, action)

    def clone(self) -> Duel:
        fighters = [self.fighters[0].clone(), self.fighters[1].clone()]
        twin = Duel(self.match, fighters, self.chance.clone(), self.attacker.seat, None, None)
        self.copy_progress_to(twin)
        twin.duels_left = self.duels_left
        twin.duel_lead = self.duel_lead
        twin.leaders_ending = self.leaders_ending
        twin.starter = self.starter
        twin.environment = self.environment
        twin.distance = self.distance
        twin.someone_fell = self.someone_fell
        twin.timed = self.timed.copy()
        twin.watched = self.watched.copy()
        twin.stale = self.stale
        twin.bonuses_in_play = self.bonuses_in_play
        twin.in_assault = self.in_assault
        twin.plays = self.plays
        twin.assault_end = self.assault_end
        twin.active = fighters[self.active.seat]
        twin.phase = self.phase
        twin.bonuses_played = self.bonuses_played
        twin.played_a_card = self.played_a_card
        twin.owes_draw = self.owes_draw
        twin.nearest_attack = self.nearest_attack
        twin.strikes = [strike.clone() for strike in self.strikes]
        twin.queue = self.queue.copy()
        twin.choice = self.choice
        twin.focus = self.focus
        return twin

    def resample(self, seat: int, rng: Rng) -> None:
        """Hidden are the order of both decks, and the opponent's hand and face-down movements."""
        own, other = self.fighters[seat], self.fighters[1 - seat]
        reshuffle_unseen(own.deck, rng)
        unseen = other.deck
        held, spent = len(other.hand), len(other.face_down)
        unseen.extend(other.face_down)
        for card in other.hand:
            unseen.append(card.id)
        reshuffle_unseen(unseen, rng)
        other.face_down = [unseen.pop() for _i in range(spent)]
        other.hand = []
        for _i in range(held):
            other.take(self.cards[unseen.pop()])
        self.chance = rng.fork()
        for fighter in (own, other):
            fighter.shuffles = rng.fork()
            fighter.chance = rng.fork()

    def describe(self, action: int) -> str:
        return narration.describe(self, action)

    def view(self, seat: int) -> dict[str, object]:
        return narration.view(self, seat)

    def lead(self) -> int:
        """Duels won, and then the share of wounds."""
        first, second = self.fighters[0], self.fighters[1]
        whole = first.kit.vitality * second.kit.vitality
        gap = second.wounds * first.kit.vitality - first.wounds * second.kit.vitality
        # Rounded away from zero, so that the smallest lead is still one.
        size = (abs(gap) * WOUND_SCALE + whole - 1) // whole
        return self.duel_lead * WOUND_SCALE + (size if gap > 0 else -size)

    def outlook(self) -> int:
        return outlook(self)

    def broken_invariants(self) -> list[str]:
        return invariants.broken(self)
