"""How a combat would open. The rules themselves play that on a copy of the bench, whatever the text says."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.chaotic.model import terms
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.moves import PASS
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.powers import BY_COUNTERS, Definition
from simcli.games.chaotic.player.full.bench import Bench, Clash, mixed
from simcli.games.chaotic.player.full.effects import Swing
from simcli.games.chaotic.player.full.tempo import Race
from simcli.games.chaotic.player.pace import SURE
from simcli.games.chaotic.rules.full import combat, field, initiative, passives, turns
from simcli.kernel.outcomes import RUNNING

if TYPE_CHECKING:
    from mypy_extensions import i64

# An opening with more choices than this is measured as it then stands.
MOST_CHOICES: Final = 30


@mypyc_attr(acyclic=True)
class Bout:
    """A combat as its first strike is due. `leading` is the mover's chance to have that strike."""

    def __init__(self, clash: Clash, mover: Piece, defender: Piece, leading: i64) -> None:
        self.key: i64 = 0
        self.clash = clash
        self.mover_energy: i64 = mover.energy_left() if mover.in_play else 0
        self.defender_energy: i64 = defender.energy_left() if defender.in_play else 0
        self.leading = leading

    def line_up(self, race: Race, is_mover: bool) -> None:
        mover, defender = (race.own, race.enemy) if is_mover else (race.enemy, race.own)
        mover.enter(self.clash.mover, self.mover_energy, True)
        defender.enter(self.clash.defender, self.defender_energy, True)

    def chance(self, race: Race, is_mover: bool) -> i64:
        """After `line_up`."""
        leading = self.leading if is_mover else SURE - self.leading
        if leading == 0 or leading == SURE:
            return race.chance(leading == SURE)
        return (leading * race.chance(True) + (SURE - leading) * race.chance(False)) // SURE


class Bouts:
    def __init__(self, bench: Bench) -> None:
        self.bench = bench
        self.known: list[Bout | None] = [None] * bench.shelf

    def usual(self, mover: i64, defender: i64, mover_gear: Definition, defender_gear: Definition) -> Bout:
        """By creature index, away from any position, and over the locations of the mover's deck."""
        state = self._stage(mover, defender, NO_TEXT)
        field.equip(state, state.mover, mover_gear, state.mover.seat, False)
        field.equip(state, state.defender, defender_gear, state.defender.seat, False)
        self._open(state)
        leading: i64 = 0
        locations = state.lineup.locations[state.mover.seat]
        for card in locations:
            leading += SURE if initiative.mover_leads(state.mover, state.defender, state.cards[card]) else 0
        return Bout(self.bench.clash(state, None), state.mover, state.defender, leading // len(locations))

    def now(self, seen: Course, mover: Piece, defender: Piece, viewer: i64) -> Bout:
        """For the two as they are in `seen`, without a battlegear that the viewer has not seen."""
        location = seen.location
        key = 4 * location.id + 4 + (2 if seen.location_text is location else 0) + (1 if seen.hive else 0)
        key = _with_creature(_with_creature(key, mover, location, viewer), defender, location, viewer)
        known = self.known[key % self.bench.shelf]
        if known is None or known.key != key:
            self.known[key % self.bench.shelf] = known = self._rehearse(seen, mover, defender, viewer)
            known.key = key
        return known

    def _rehearse(self, seen: Course, mover: Piece, defender: Piece, viewer: i64) -> Bout:
        state = self._stage(mover.index, defender.index, seen.location)
        state.location_text, state.hive = seen.location_text, seen.hive
        pairs = ((state.mover, mover), (state.defender, defender))
        for piece, real in pairs:
            gear = _gear_known(real, viewer)
            field.equip(state, piece, gear, piece.seat, real.gear_is_up and gear is not NO_TEXT)
            piece.damage, piece.is_infected = real.damage, real.is_infected
            piece.counters = real.counters if seen.location.initiative == BY_COUNTERS else piece.counters
        passives.refresh(state)
        for piece, real in pairs:
            if piece.signature != real.signature:
                for stat in range(len(piece.stats)):
                    if piece.stats[stat] != real.stats[stat]:
                        state.shift(piece, stat, real.stats[stat] - piece.stats[stat])
        self._open(state)
        leading = SURE if state.leader == mover.seat else 0
        return Bout(self.bench.clash(state, None), state.mover, state.defender, leading)

    def _stage(self, mover: i64, defender: i64, location: Definition) -> Course:
        state = self.bench.rest.clone()
        assert isinstance(state, Course)
        state.mover, state.defender = state.pieces[mover], state.pieces[defender]
        state.active = state.location_owner = state.mover.seat
        state.location = state.location_text = location
        return state

    def _open(self, state: Course) -> None:
        """Nobody plays anything, and a trigger's choices go by energy."""
        mover, defender = state.mover, state.defender
        field.put(state, mover, defender.space)
        combat.begin(state, mover, defender)
        turns.advance(state)
        for _i in range(MOST_CHOICES):
            if state.winner != RUNNING or not state.in_combat or state.leader != terms.NONE:
                break
            turns.apply(state, self._answer(state) if state.phase == terms.CHOOSING else PASS)

    def _answer(self, state: Course) -> int:
        frame, asking = state.current, state.asking
        assert frame is not None and asking is not None
        swing = Swing(state, self.bench.signs)
        swing.seat = state.seat
        worths = [swing.option(state, frame, asking, option) for option in state.answers]
        return state.answers[worths.index(max(worths))]


def _gear_known(piece: Piece, viewer: i64) -> Definition:
    return piece.gear if piece.seat == viewer or piece.gear_was_seen else NO_TEXT


def _with_creature(key: i64, piece: Piece, location: Definition, viewer: i64) -> i64:
    """The key with all that a rehearsal takes from a creature."""
    if location.initiative == BY_COUNTERS:
        key = mixed(key, piece.counters)
    marks = 4 * piece.index + (2 if piece.gear_is_up else 0) + (1 if piece.is_infected else 0)
    key = mixed(key, _gear_known(piece, viewer).id + 1 << 8 | marks)
    return mixed(mixed(key, piece.damage), piece.signature)
