"""Words for what a creature may and may not do, and what it pays."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.chaotic.model import riders, stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Camp, Piece
from simcli.games.chaotic.model.riders import PlayRider
from simcli.games.chaotic.model.targets import CREATURE, PLAYER, kind_of
from simcli.games.chaotic.rules.full import changes
from simcli.games.chaotic.words.changes import Alter
from simcli.games.chaotic.words.reading import GameReader
from simcli.games.chaotic.words.selectors import has_label
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word

# fmt: off
_BANS: Final[dict[str, int]] = {
    "move": stats.CANNOT_MOVE, "be relocated": stats.CANNOT_BE_RELOCATED, "heal": stats.CANNOT_BE_HEALED,
    "gain energy": stats.CANNOT_GAIN_ENERGY, "gain mugic counters": stats.CANNOT_GAIN_COUNTERS,
    "win initiative": stats.LOSES_INITIATIVE, "pass tests": stats.FAILS_TESTS,
    "choose attacks": stats.ATTACKS_AT_RANDOM, "lose battlegear": stats.GEAR_IS_INDESTRUCTIBLE,
    "reveal battlegear": stats.GEAR_STAYS_DOWN,
}
_LEAVES: Final[dict[str, int]] = {
    "move anywhere": stats.MOVES_ANYWHERE, "pass every test": stats.PASSES_TESTS, "lure": stats.LURES,
}
# fmt: on


def _play_rider(reader: GameReader, label: str, is_mugic: bool, effect: int, tribe: str = "") -> PlayRider:
    rider = PlayRider(reader.script.card, label, is_mugic, effect)
    if tribe:
        rider.cards = [has_label(card, tribe.casefold()) for card in reader.book.cards]
    reader.book.add_rider(rider)
    return rider


class Forbid(Alter):
    word: ClassVar[Word] = Word(
        "forbid {selector} to {deed:" + "|".join(_BANS) + "|cast mugic|cast tribal mugic|activate abilities}",
        "A creature, or any of a player's, cannot do that. "
        "One that cannot choose attacks plays them at random, and a battlegear that it "
        "cannot lose can still be sacrificed.",
        "on play: forbid target creature to move",
    )
    acts_on: ClassVar[tuple[int, ...]] = (CREATURE, PLAYER)

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        deed = phrase.text("deed")
        if deed in _BANS:
            self.stats = [_BANS[deed]]
            return
        rider = _play_rider(reader, f"cannot {deed}", deed.startswith("cast"), riders.FORBIDDEN)
        if "tribal" in deed:
            rider.cards = [card.tribe != 0 for card in reader.book.cards]
        self.stats = [rider.stat]

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        for piece in _creatures_of(state, target):
            super().act(state, frame, piece.target, amount)
        if kind_of(target) == PLAYER and not self.is_passive:
            camp = state.camps[target & 1]
            camp.bans = [*_bans_now(state, camp), (self.stats[0], state.clock_at(frame.seat, self.until))]

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        for piece in _creatures_of(state, target):
            super().foresee(state, frame, piece.target, amount, heard)


def _creatures_of(state: Battle, target: int) -> list[Piece]:
    return state.camps[target & 1].army if kind_of(target) == PLAYER else [state.piece(target)]


def _bans_now(state: Battle, camp: Camp) -> list[tuple[int, int]]:
    return [ban for ban in camp.bans if ban[1] >= state.clock_at(camp.seat, "")]


def extend_bans(state: Battle, piece: Piece) -> None:
    """To a creature that has returned to play."""
    for stat, ends in _bans_now(state, state.camps[piece.seat]):
        changes.alter(state, piece, stat, 1, ends)


class Allow(Alter):
    word: ClassVar[Word] = Word(
        "allow {selector} to {deed:" + "|".join(_LEAVES) + "|cast any mugic}",
        "It can do that. A touching enemy that can attack one that lures must.",
        "passive: allow self to cast any mugic",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        deed, tribe = phrase.text("deed"), phrase.text()
        if deed in _LEAVES:
            self.stats = [_LEAVES[deed]]
        else:
            self.stats = [
                _play_rider(reader, f"may cast {tribe or 'any'} mugic", True, riders.PERMITTED, tribe).stat
            ]


class AllowTribe(Allow):
    word: ClassVar[Word] = Word(
        "allow {selector} to cast {text} mugic",
        "It can cast that tribe's mugic.",
        'passive: allow allied creatures to cast "Danian" mugic',
    )


class Charge(Alter):
    word: ClassVar[Word] = Word(
        "charge {selector} {amount:signed} for [{text}] {plays:mugic|first mugic|abilities}",
        "It pays so many more counters for that tribe's mugic, its first of a turn, or activated abilities.",
        "passive: charge enemy creatures +1 for mugic",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        plays, tribe = phrase.text("plays"), phrase.text()
        label = f"pays more for {tribe} {plays}".replace("  ", " ")
        rider = _play_rider(reader, label, plays != "abilities", riders.DEARER, tribe)
        rider.is_first_only = plays == "first mugic"
        self.stats = [rider.stat]
