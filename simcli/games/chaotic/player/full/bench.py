"""A position of the player's own, with both whole armies, in which it measures one creature against another.

What is found here depends only on its key, so it may be remembered or forgotten without changing a game.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import mypyc_attr

from simcli.games.chaotic.model import events, stats
from simcli.games.chaotic.model.book import NO_TEXT
from simcli.games.chaotic.model.course import Course
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.powers import Definition
from simcli.games.chaotic.player.full.effects import PARTS, Swing, Trial, boons
from simcli.games.chaotic.player.full.tempo import HARDEST, NO_ATTACKS, Tempo
from simcli.games.chaotic.rules.full import field, keywords, passives
from simcli.games.chaotic.rules.full.triggers import hearers
from simcli.kernel.core.scripts import NOTHING, Frame, Script

if TYPE_CHECKING:
    from mypy_extensions import i64

HALF_BITS: Final = (1 << 30) - 1


def mixed(key: i64, more: i64) -> i64:
    """A hash of both, in 60 bits. No product in it overflows."""
    key = (key & HALF_BITS) * 0xB5297A4D + (key >> 30) * 0x68E31DA5
    key = (key ^ key >> 27) & stats.SIGNATURES
    return ((key & HALF_BITS) * 0x9E3779B1 + (key >> 30) * 0x7FEB352D + more) & stats.SIGNATURES


@mypyc_attr(acyclic=True)
class Shift:
    """A change that a player imagines to a fighter, and those before it."""

    def __init__(self, seat: i64, stat: i64, amount: i64, earlier: Shift | None) -> None:
        self.seat = seat
        self.stat = stat
        self.amount = amount
        self.earlier = earlier


@mypyc_attr(acyclic=True)
class Clash:
    def __init__(self, mover: Tempo, defender: Tempo) -> None:
        self.mover = mover
        self.defender = defender


@mypyc_attr(acyclic=True)
class Shelved:
    def __init__(self, key: i64, clash: Clash) -> None:
        self.key = key
        self.clash = clash


class Bench:
    """`state` is a game that has not been set up, and becomes the bench's.

    It has room for `shelf` findings, each in the place that its key gives.
    """

    def __init__(self, state: Course, shelf: int) -> None:
        self.shelf: i64 = shelf
        self.state = state
        self.lineup = lineup = state.lineup
        for piece in state.pieces:
            # Spare creatures crowd onto the last space.
            place = min(len(state.camps[piece.seat].army), lineup.size - 1)
            field.enter(state, piece, state.board.homes_by_exposure[piece.seat][place])
        state.turn = 1
        passives.refresh(state)
        # An untouched copy. Its creatures are those of the bench, as they stand outside combat.
        rest = state.clone()
        assert isinstance(rest, Course)
        self.rest: Course = rest
        self.signs = boons(state.book)
        self.trial = Trial()
        self.swing = Swing(state, [0] * len(self.signs))
        self.clashes: list[Shelved | None] = [None] * shelf
        # Most questions are the last one again, which had these two signatures.
        self.last = Shelved(-1, Clash(NO_ATTACKS, NO_ATTACKS))
        self.last_mover: i64 = 0
        self.last_defender: i64 = 0
        # By seat: the different attacks, their copies, and by card id each one's place among them.
        self.attacks = [list(dict.fromkeys(deck)) for deck in lineup.attacks]
        self.copies = [[lineup.attacks[seat].count(card) for card in self.attacks[seat]] for seat in range(2)]
        self.slots = [[0] * len(state.cards), [0] * len(state.cards)]
        for seat in range(2):
            for slot, card in enumerate(self.attacks[seat]):
                self.slots[seat][card] = slot
        # Usually disciplines matter only through these tests, so that many creatures come to one clash.
        self.tests = [[test for card in cards for test in state.cards[card].tests] for cards in self.attacks]
        self.minds_disciplines = _minds_disciplines(state)
        self.asker = Frame(Script(-1, events.ATTACK_TEXT, "", False), 0, NOTHING, NOTHING, NOTHING)

    def clash(self, seen: Course, shifts: Shift | None) -> Clash:
        """For the two creatures of the combat that is on in `seen`."""
        mover, defender = seen.mover, seen.defender
        location = NO_TEXT
        key: i64 = 2 if seen.hive else 0
        if seen.location_text.triggers & (events.BEFORE_DAMAGE | events.OF_ATTACKS):
            location = seen.location_text
            key += 4 * location.id + 4 + seen.location_owner
        setting = key << 12 | mover.index << 6 | defender.index
        marks = 4 * setting + (2 if mover.is_infected else 0) + (1 if defender.is_infected else 0)
        is_same = self.last_mover == mover.signature and self.last_defender == defender.signature
        if is_same and shifts is None and self.last.key == marks:
            return self.last.clash
        key = mixed(mixed(setting, self._mark(mover, shifts)), self._mark(defender, shifts))
        known = self.clashes[key % self.shelf]
        if known is None or known.key != key:
            known = Shelved(key, self._measure(setting, seen, location, shifts))
            self.clashes[key % self.shelf] = known
        if shifts is None:
            self.last.key, self.last.clash = marks, known.clash
            self.last_mover, self.last_defender = mover.signature, defender.signature
        return known.clash

    def _mark(self, piece: Piece, shifts: Shift | None) -> i64:
        """Its signature with the shifts, and with its printed energy."""
        marks = self.state.book.marks
        mark = piece.signature + marks[stats.ENERGY].times(
            piece.scanned[stats.ENERGY] - piece.stats[stats.ENERGY]
        )
        while shifts is not None:
            if shifts.seat == piece.seat:
                mark = (mark + marks[shifts.stat].times(shifts.amount)) & stats.SIGNATURES
            shifts = shifts.earlier
        return (mark + (1 if piece.is_infected else 0)) & stats.SIGNATURES

    def _measure(self, setting: i64, seen: Course, location: Definition, shifts: Shift | None) -> Clash:
        state = self.state
        state.location_text, state.location_owner = location, seen.location_owner
        state.hive, state.active, state.in_combat = seen.hive, seen.mover.seat, True
        state.triggers = self.rest.triggers | location.triggers
        state.mover = mover = self._dressed(seen.mover, shifts)
        state.defender = defender = self._dressed(seen.defender, shifts)
        if self.minds_disciplines:
            found = Clash(self._tempo(mover, defender), self._tempo(defender, mover))
        else:
            key = self._with_tests(self._with_tests(mixed(setting, 0), mover, defender), defender, mover)
            known = self.clashes[key % self.shelf]
            if known is None or known.key != key:
                known = Shelved(key, Clash(self._tempo(mover, defender), self._tempo(defender, mover)))
                self.clashes[key % self.shelf] = known
            found = known.clash
        mover.take_after(self.rest.pieces[mover.index])
        defender.take_after(self.rest.pieces[defender.index])
        return found

    def _with_tests(self, key: i64, striker: Piece, enemy: Piece) -> i64:
        """The key with the tests that it passes, and all of its signature but the disciplines."""
        state = self.state
        state.blow.begin(NO_TEXT, striker.target, enemy.target, 0)
        for test in self.tests[striker.seat]:
            key = mixed(key, 1 if test.holds(state, self.asker) else 0)
        mark = striker.signature + (1 if striker.is_infected else 0)
        stat: i64
        for stat in range(stats.ENERGY):
            mark += state.book.marks[stat].times(striker.scanned[stat] - striker.stats[stat])
        return mixed(key, mark & stats.SIGNATURES)

    def _dressed(self, seen: Piece, shifts: Shift | None) -> Piece:
        """In the middle of a combat, so that healing has something to heal."""
        state = self.state
        piece = state.pieces[seen.index]
        piece.take_after(seen)
        if surplus := piece.stats[stats.ENERGY] - piece.scanned[stats.ENERGY]:
            state.shift(piece, stats.ENERGY, -surplus)
        while shifts is not None:
            if shifts.seat == piece.seat:
                state.shift(piece, shifts.stat, shifts.amount)
            shifts = shifts.earlier
        piece.is_engaged, piece.attacks, piece.damage = True, 1, piece.value(stats.ENERGY) // 2
        piece.triggers = piece.text.triggers | piece.gear_text.triggers
        state.triggers |= piece.triggers
        if piece.riders and not piece.is_silent:
            passives.add_granted_triggers(state, piece)
        return piece

    def _tempo(self, striker: Piece, enemy: Piece) -> Tempo:
        state, trial, copies = self.state, self.trial, self.copies[striker.seat]
        self.swing.seat = striker.seat
        dealt: list[int] = []
        swing: i64 = 0
        for card in self.attacks[striker.seat]:
            amount = min(HARDEST, trial.of_card(state, state.cards[card], striker, enemy))
            gained: i64 = trial.rest(state, self.swing) if trial.does_more else 0
            if state.triggers & events.OF_ATTACKS:
                gained += self._set_off(striker, enemy, amount)
            if gained >= PARTS or gained <= -PARTS:
                swing += copies[len(dealt)] * max(-HARDEST, min(HARDEST, gained // PARTS))
            dealt.append(amount)
        recoil = keywords.toll(state, striker)
        recoil = min(HARDEST, recoil) * len(self.lineup.attacks[striker.seat]) - swing
        return Tempo(dealt, copies, recoil, self._opening(striker, enemy, dealt))

    def _set_off(self, striker: Piece, enemy: Piece, amount: i64) -> i64:
        """The swing of the triggers that the last attack tried would set off."""
        state, blow, own, other = self.state, self.trial.blow, striker.target, enemy.target
        frames = hearers(state, events.PLAYS_ATTACK, own, other, blow.nature)
        if amount:
            frames += hearers(state, events.DEALS_DAMAGE, own, other, blow.nature, amount)
            frames += hearers(state, events.TAKES_DAMAGE, other, own, blow.nature, amount)
        if blow.passed:
            frames += hearers(state, events.PASSES_TEST, own, other, blow.passed)
        swing: i64 = 0
        for frame in frames:
            swing += self.swing.ability(state, frame)
        return swing

    def _opening(self, striker: Piece, enemy: Piece, dealt: list[int]) -> i64:
        """By the hardest attack."""
        state = self.state
        hardest = max(dealt)
        card = state.cards[self.attacks[striker.seat][dealt.index(hardest)]]
        striker.attacks = 0
        first = min(HARDEST, self.trial.of_card(state, card, striker, enemy))
        striker.attacks = 1
        return first - hardest


def _minds_disciplines(state: Course) -> bool:
    """Whether any text that a clash measures can notice one, other than by an attack's test."""
    lineup = state.lineup
    held = {
        card
        for zone in lineup.armies + lineup.attacks + lineup.gear + lineup.mugic + lineup.locations
        for card in zone
    }
    texts = [state.cards[card] for card in held]
    texts += [card.brainwashed for card in texts if card.brainwashed is not None]
    texts += [rider.text for rider in state.book.grant_riders if rider.card in held]
    for card in texts:
        if card.tests and card.card.type != "attack":
            return True
        for power in card.powers if card.text is None else [card.text, *card.powers]:
            if power.minds_disciplines and power.trigger & (
                events.ATTACK_TEXT | events.BEFORE_DAMAGE | events.OF_ATTACKS
            ):
                return True
    return False
