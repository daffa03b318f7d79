"""The data of a game in progress: one duel, and the score of the match around it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from simcli.games.deus_impetus.declarations.measures import WOUND_SCALE
from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Definition, Kit, Passive, Rows, Rulebook
from simcli.games.deus_impetus.model.forms import Form
from simcli.kernel.core.arena import Arena
from simcli.kernel.core.ledger import NO_CHANGES, Change, Ledger
from simcli.kernel.core.scripts import NOTHING, Frame, Script
from simcli.kernel.recorder import Recorder
from simcli.kernel.rng import Rng
from simcli.kernel.state import Log

NONE_FROZEN: Final[list[int]] = []
NO_DEFENCES: Final[list[Definition]] = []


class Side(Ledger):
    """One player in one duel. Copies of a card lie side by side in the hand."""

    def __init__(self, seat: i64, kit: Kit, shuffles: Rng, chance: Rng) -> None:
        super().__init__()
        self.seat = seat
        self.kit = kit
        self.shuffles = shuffles
        self.chance = chance
        self.numbers: list[i64] = []
        self.gear = kit.gear
        self.vitality = kit.vitality
        self.wounds: i64 = 0
        self.fatigue: i64 = 0  # what is left to spend
        self.full_fatigue: i64 = 0
        self.spent: i64 = 0  # since its last point on the curves, so a clone has no use for it
        self.deck: list[int] = []
        self.hand: list[Definition] = []
        self.is_shown = False  # whether the opponent knows the hand
        self.discards: list[int] = []
        self.face_down: list[int] = []
        # Oldest first, with the environment and conditions. Each has a source, the target that is that copy.
        self.in_play: list[Definition] = []
        self.sources: list[int] = []
        self.entries: i64 = 0
        # Shortcuts into those.
        self.conditions: list[Definition] = []
        self.ready: list[int] = []  # the sources of cards with powers that are not used
        self.triggers: i64 = 0
        # Replaced, never changed: the sources that will not become ready, and what awaits an attack.
        self.frozen: list[int] = NONE_FROZEN
        self.promised: list[Change] = NO_CHANGES
        self.steps_moved: i64 = 0  # in its latest play

    def number(self, cell: i64) -> i64:
        return self.numbers[cell]

    def life(self) -> i64:
        return self.vitality - self.wounds

    def has_mark(self, card: Definition, stat: i64) -> bool:
        return card.has_rare_cells and self.number(card.rare_cell(stat)) > 0

    def reaches(self, attack: Definition, distance: i64) -> bool:
        """Rule 13."""
        return self.gear.reach_of(attack) & distance != 0 or self.has_mark(attack, terms.ANY_REACH)

    def can_leave(self, distance: i64) -> bool:
        return self.number(terms.PINNED + distance) <= 0

    def shed_cost(self) -> i64:
        return self.number(terms.MOVEMENT_COST) + self.number(terms.SHED_COST)

    def cost_of(self, card: Definition) -> i64:
        return max(0, self.number(card.cost_cell))

    def hits_of(self, attack: Definition, extra: i64 = 0) -> i64:
        """No penalty takes an attack's last hit away."""
        return max(1, self.number(attack.hits_cell) + extra)

    def take(self, card: Definition) -> None:
        self.is_shown = False
        place = place_of(card, self.hand)
        if place < 0:
            self.hand.append(card)
        else:
            self.hand.insert(place, card)

    def frame(self, script: Script, source: i64, subject: i64 = NOTHING) -> Frame:
        """One use of an ability of its own. The subject is the attack that set it off."""
        return Frame(script, self.seat, source, subject, NOTHING)

    def any_copy(self, card: Definition) -> i64:
        """The source of a card that is not in play."""
        return moves.target(self.seat, card.id)

    def clone(self) -> Side:
        twin = Side(self.seat, self.kit, self.shuffles.clone(), self.chance.clone())
        twin.numbers = self.numbers.copy()
        twin.gear = self.gear
        twin.vitality = self.vitality
        twin.is_shown = self.is_shown
        twin.wounds = self.wounds
        twin.fatigue = self.fatigue
        twin.full_fatigue = self.full_fatigue
        twin.deck = self.deck.copy()
        twin.hand = self.hand.copy()
        twin.discards = self.discards.copy()
        twin.face_down = self.face_down.copy()
        twin.in_play = self.in_play.copy()
        twin.sources = self.sources.copy()
        twin.entries = self.entries
        twin.conditions = self.conditions.copy()
        twin.ready = self.ready.copy()
        twin.triggers = self.triggers
        twin.frozen = self.frozen
        twin.promised = self.promised
        twin.steps_moved = self.steps_moved
        self.share_ledger_with(twin)
        return twin


def place_of(card: Definition, cards: list[Definition]) -> i64:
    """Of its first copy, or -1. Compiled, this is several times faster than `in` and `index`."""
    for place in range(len(cards)):
        if cards[place] is card:
            return place
    return -1


def place_of_source(source: i64, sources: list[int]) -> i64:
    for place in range(len(sources)):
        if source == sources[place]:
            return place
    return -1


@mypyc_attr(acyclic=True, free_list_len=1)
class Strike:
    """An attack that has been played and has not resolved. `subject` is what abilities know it by."""

    def __init__(self, card: Definition, form: Form, paid: i64, subject: i64) -> None:
        self.card = card
        self.form = form
        self.paid = paid
        self.subject = subject
        self.steps: i64 = 0  # of severity, for this attack alone
        self.extra_hits: i64 = 0
        self.halves: i64 = 0  # two answer a hit
        self.interrupted = False
        self.answered_as: i64 = terms.PARRIED  # by the last that answered a hit
        self.defences: list[Definition] = NO_DEFENCES  # replaced, never changed
        # Once it has resolved.
        self.outcome: i64 = terms.UNDECIDED
        self.landed: i64 = 0
        self.deepest: i64 = 0  # of its wounds

    def open_hits(self, attacker: Side) -> i64:
        """The hits that would land now."""
        if self.interrupted:
            return 0
        return max(0, attacker.hits_of(self.card, self.extra_hits) - self.halves // terms.WHOLE)

    def clone(self) -> Strike:
        twin = Strike(self.card, self.form, self.paid, self.subject)
        twin.steps = self.steps
        twin.extra_hits = self.extra_hits
        twin.halves = self.halves
        twin.interrupted = self.interrupted
        twin.answered_as = self.answered_as
        twin.outcome = self.outcome
        twin.landed = self.landed
        twin.deepest = self.deepest
        twin.defences = self.defences
        return twin


@mypyc_attr(acyclic=True, free_list_len=1)
class Watched:
    """A passive that varies, and what it gave when last reviewed. It never changes, so clones share it."""

    def __init__(self, passive: Passive, frame: Frame, amount: i64) -> None:
        self.passive = passive
        self.frame = frame
        self.amount = amount


class Deed:
    """What a seat did or suffered, in one of the attacker's plays or the answer to it. It never changes."""

    def __init__(self, state: Position, seat: i64, kind: i64, card: i64, amount: i64) -> None:
        self.turn: i64 = state.turn
        self.play: i64 = state.plays
        self.before: Deed | None = state.history
        self.seat = seat
        self.kind = kind
        self.card = card
        self.amount = amount


class Position(Arena):
    def __init__(
        self,
        rulebook: Rulebook,
        rows: Rows,
        sides: list[Side],
        chance: Rng,
        first: i64,
        recorder: Recorder | None,
        log: Log | None,
    ) -> None:
        super().__init__(first, recorder, log)
        self.rulebook = rulebook
        self.rows = rows
        self.cards = rulebook.cards
        self.chance = chance

        # The match.
        self.duels_left = rulebook.duels
        self.duel_lead: i64 = 0  # seat 0's duels won, less seat 1's
        self.leaders_ending = ""

        # The duel.
        self.sides = sides
        self.starter = first
        self.environment: Definition | None = None
        self.distance = rulebook.start_distance
        self.someone_fell = False
        self.watched: list[Watched] = []
        self.bonuses_in_play: i64 = 0
        self.history: Deed | None = None  # the latest deed, if any ability asks for them

        # The assault.
        self.attacker = sides[first]
        self.defender = sides[1 - first]
        self.in_assault = False
        self.plays: i64 = 0  # the attacker's
        self.assault_end: i64 = terms.GOING_ON

        # The play.
        self.active = sides[first]
        self.phase: i64 = terms.DUEL_BEGUN
        self.bonuses_played: i64 = 0
        self.played_a_card = False
        self.owes_draw = False  # rule 20
        self.nearest_attack: i64 = terms.NO_ATTACK  # the best that `why_no_attack` has been in this play
        self.strikes: list[Strike] = []
        # For a player to suppose, of the attack whose abilities it is weighing.
        self.supposed_outcome: i64 = terms.UNDECIDED

    def remember(self, seat: i64, kind: i64, card: i64, amount: i64 = 1) -> None:
        if self.rulebook.reads_history:
            self.history = Deed(self, seat, kind, card, amount)

    def side(self, seat: i64, of_opponent: bool) -> Side:
        return self.sides[1 - seat if of_opponent else seat]

    def ledger(self, seat: int) -> Ledger:
        return self.sides[seat]

    def lead(self) -> int:
        """Duels won, and then the share of wounds."""
        whole, gap = self.sides[0].vitality * self.sides[1].vitality, self.wound_gap()
        # Rounded away from zero, so that the smallest lead is still one.
        size = (max(gap, -gap) * WOUND_SCALE + whole - 1) // whole
        return self.duel_lead * WOUND_SCALE + (size if gap > 0 else -size)

    def wound_gap(self) -> i64:
        """Above 0 if seat 0 has the lower share of wounds."""
        first, second = self.sides[0], self.sides[1]
        return second.wounds * first.vitality - first.wounds * second.vitality

    def copy_to(self, twin: Position) -> None:
        """The twin was made with copies of the sides, and with the attacker first."""
        self.copy_progress_to(twin)
        twin.duels_left = self.duels_left
        twin.duel_lead = self.duel_lead
        twin.leaders_ending = self.leaders_ending
        twin.starter = self.starter
        twin.environment = self.environment
        twin.distance = self.distance
        twin.someone_fell = self.someone_fell
        twin.watched = self.watched.copy()
        twin.bonuses_in_play = self.bonuses_in_play
        twin.history = self.history
        twin.in_assault = self.in_assault
        twin.plays = self.plays
        twin.assault_end = self.assault_end
        twin.active = twin.sides[self.active.seat]
        twin.phase = self.phase
        twin.bonuses_played = self.bonuses_played
        twin.played_a_card = self.played_a_card
        twin.owes_draw = self.owes_draw
        twin.nearest_attack = self.nearest_attack
        twin.strikes = [strike.clone() for strike in self.strikes]
