"""Words for counters, Infection and Hive, and for what happens on the board and the burst."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.chaotic.model import features
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.targets import (
    ATTACK,
    CARD,
    CREATURE,
    GEAR,
    ON_BURST,
    OPTION,
    index_of,
    is_creature,
    kind_of,
    target_of,
)
from simcli.games.chaotic.rules.full import changes, field, names, piles, targeting
from simcli.games.chaotic.words.aiming import Aimed, Pointing, selection_of
from simcli.games.chaotic.words.permissions import extend_bans
from simcli.games.chaotic.words.reading import GameReader
from simcli.games.chaotic.words.selectors import WITH_CREATURE, Targets
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation
from simcli.kernel.core.words import PayX
from simcli.kernel.vocabulary import Word


class AddCounters(Aimed):
    word: ClassVar[Word] = Word(
        "add {amount} mugic counters|counter to {selector}",
        "It gains mugic counters.",
        "on win: add 1 mugic counter to self",
    )
    sign: ClassVar[int] = 1

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        changes.add_counters(state, state.piece(target), self.sign * max(0, amount))

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        due = changes.counters_due(state.piece(target), self.sign * max(0, amount))
        heard.add(features.MUGIC_COUNTERS, target, due)


class RemoveCounters(AddCounters):
    word: ClassVar[Word] = Word(
        "remove {amount} mugic counters|counter from {selector}",
        "It loses mugic counters. As a cost, it needs them all.",
        "on play: remove 1 mugic counter from foe",
        can_be_cost=True,
    )
    sign: ClassVar[int] = -1

    def can_act(self, state: Battle, frame: Frame, target: int) -> bool:
        needed = self.amount_for(state, frame, target, self.size(state, frame)) if self.is_price else 1
        return is_creature(target) and state.piece(target).counters >= needed


class PayCounters(PayX[Battle]):
    word: ClassVar[Word] = Word(
        "pay X",
        "`self` pays as many mugic counters as its player likes.",
        "activate (cost X): heal self by 10 * X",
        ("creature", "battlegear"),
        can_be_cost=True,
    )

    def funds(self, state: Battle, frame: Frame) -> int:
        return int(state.piece(frame.source).counters)

    def pay(self, state: Battle, frame: Frame, amount: int) -> None:
        changes.add_counters(state, state.piece(frame.source), -amount)

    def declare_payment(self, state: Battle, frame: Frame, amount: int, heard: Features) -> None:
        heard.add(features.MUGIC_COUNTERS, frame.source, -amount)


class Infect(Aimed):
    word: ClassVar[Word] = Word(
        "infect {selector}", "It becomes Infected.", "activate (cost 1): infect target uninfected creature"
    )
    infects: ClassVar[bool] = True

    def can_act(self, state: Battle, frame: Frame, target: int) -> bool:
        return is_creature(target) and state.piece(target).is_infected != self.infects

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        changes.set_infected(state, state.piece(target), self.infects)

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        if self.can_act(state, frame, target):
            heard.add(features.INFECTION, target, 1 if self.infects else -1)


class Uninfect(Infect):
    word: ClassVar[Word] = Word(
        "uninfect {selector}",
        "It is no longer Infected. As a cost, it must be.",
        "on play: uninfect creatures",
        can_be_cost=True,
    )
    infects: ClassVar[bool] = False


class ActivateHive(Operation[Battle]):
    word: ClassVar[Word] = Word("activate hive", "Hive is on until the turn ends.", "on play: activate hive")

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__()
        self.is_on: bool = phrase.word == "activate hive"

    def is_ready(self, state: Battle, frame: Frame) -> bool:
        return changes.can_switch_hive(state, self.is_on)

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        changes.switch_hive(state, frame.seat, self.is_on)

    def declare(self, state: Battle, frame: Frame, choice: int, heard: Features) -> None:
        if self.is_ready(state, frame):
            heard.add(features.HIVE, frame.seat, 1 if self.is_on else -1)


class DeactivateHive(ActivateHive):
    word: ClassVar[Word] = Word(
        "deactivate hive",
        "Hive is off. As a cost, it must be on.",
        "on play: deactivate hive",
        can_be_cost=True,
    )


class Destroy(Aimed):
    word: ClassVar[Word] = Word(
        "destroy {selector}", "Discards a creature or a battlegear.", "on play: destroy target battlegear"
    )
    acts_on: ClassVar[tuple[int, ...]] = (CREATURE, GEAR)
    how: ClassVar[str] = "destroyed"

    def can_act(self, state: Battle, frame: Frame, target: int) -> bool:
        return kind_of(target) != GEAR or field.can_destroy_gear(state.piece(target))

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        self.affect_all(state, frame, [target], amount)

    def affect_all(self, state: Battle, frame: Frame, targets: list[int], amount: int) -> None:
        targets = [target for target in targets if self.can_act(state, frame, target)]
        for target in targets:
            if kind_of(target) == GEAR:
                field.discard_gear(state, state.piece(target))
        field.discard_all(state, [state.piece(target) for target in targets if is_creature(target)], self.how)

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        if self.can_act(state, frame, target):
            kind = features.GEAR_LOSS if kind_of(target) == GEAR else features.REMOVAL
            heard.add(kind, state.piece(target).target, 1)


class Sacrifice(Destroy):
    word: ClassVar[Word] = Word(
        "sacrifice {selector}",
        "Discards one of your own, which nothing prevents.",
        "activate (cost: sacrifice own battlegear): heal self by 15",
        can_be_cost=True,
    )
    how: ClassVar[str] = "sacrificed"

    def can_act(self, state: Battle, frame: Frame, target: int) -> bool:
        return target & 1 == frame.seat


class Negate(Aimed):
    word: ClassVar[Word] = Word(
        "negate {selector}", "It leaves the burst, and does nothing.", "on play: negate target mugic"
    )
    acts_on: ClassVar[tuple[int, ...]] = (ATTACK, ON_BURST)

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        targeting.negate(state, target)

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        heard.add(features.NEGATION, target, 1)


class Flip(Aimed):
    word: ClassVar[Word] = Word(
        "flip {selector} {face:up|down|over}",
        "Turns a battlegear. Face down, it does nothing.",
        "on play: flip rival battlegear down",
    )
    acts_on: ClassVar[tuple[int, ...]] = (GEAR,)

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.face: str = phrase.text("face")

    def _ends_up(self, piece: Piece) -> bool:
        return not piece.gear_is_up if self.face == "over" else self.face == "up"

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        field.flip_gear(state, state.piece(target), self._ends_up(state.piece(target)))

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        piece = state.piece(target)
        heard.add(features.GEAR_FLIP, piece.target, int(self._ends_up(piece)) - int(piece.gear_is_up))


class Banish(Aimed):
    word: ClassVar[Word] = Word(
        "banish {selector}",
        "Removes a discarded creature from the game.",
        "on play: banish chosen allied discarded creature, if you do: activate hive",
        can_be_cost=True,
    )

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        field.remove_from_game(state, state.piece(target))
        if state.log is not None:
            state.note(frame.seat, "effect", f"{state.piece(target).card.name} is removed from the game")

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        heard.add(features.OTHER, target & 1, 1)


class Sequel(Operation[Battle]):
    """Asks where to, or with what, for the creature that `it` is."""

    def __init__(self, reader: GameReader) -> None:
        super().__init__()
        self.chooses = True
        self.asks_late = reader.asks_late(False)

    def name_option(self, state: Battle, frame: Frame, option: int) -> str:
        return names.of_target(state, option, frame.seat)


class Destination(Sequel):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(reader)
        self.revives: bool = phrase.word == "revive"
        self.place: str = phrase.text("place")
        self.is_drained: bool = phrase.text("counters") != ""

    def options(self, state: Battle, frame: Frame) -> list[int]:
        if not is_creature(frame.it):
            return []
        piece = state.piece(frame.it)
        if not (piece in state.camps[piece.seat].fallen if self.revives else field.can_relocate(piece)):
            return []
        return [
            target_of(OPTION, space, frame.seat)
            for space in field.open_spaces(state, frame.seat)
            if (self.place != "nearby" or field.are_adjacent(state, space, piece.space))
            and (self.place != "on your side" or field.side_of(state, space) == frame.seat)
        ]

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        if choice == NOTHING:
            return
        piece = state.piece(frame.it)
        if self.revives:
            field.revive(state, piece, index_of(choice))
            piece.counters = 0 if self.is_drained else piece.counters
            extend_bans(state, piece)
        else:
            field.relocate(state, piece, index_of(choice))

    def declare(self, state: Battle, frame: Frame, choice: int, heard: Features) -> None:
        if choice != NOTHING:
            heard.add(
                features.REVIVAL if self.revives else features.RELOCATION, frame.it, 1, index_of(choice)
            )


class Relocate(Pointing):
    word: ClassVar[Word] = Word(
        "relocate {selector} [{place:nearby|on your side}]",
        "Puts it on an open space of your choice. An engaged creature takes the combat with it.",
        "on play: relocate target unengaged creature nearby",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.sequel = Destination(phrase, reader)


class Revive(Relocate):
    word: ClassVar[Word] = Word(
        "revive {selector} [{place:on your side}] [{counters:without counters}]",
        "Returns a discarded creature to play, as printed, on an open space of your choice.",
        "on play: revive target allied discarded creature",
    )


def _is_bare(state: Battle, target: int) -> bool:
    return is_creature(target) and state.piece(target).in_play and not state.piece(target).is_equipped()


class SpareGear(Sequel):
    """A target is picked before its bearer is."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(reader)
        self.is_target: bool = phrase.text("gear") != "" and reader.script.picks_first
        self.asks_late = reader.asks_late(self.is_target)

    def _fits(self, state: Battle, frame: Frame, choice: int) -> bool:
        return (
            _is_bare(state, frame.it)
            and choice != NOTHING
            and index_of(choice) in state.camps[frame.seat].spent
        )

    def options(self, state: Battle, frame: Frame) -> list[int]:
        if not self.is_target and not _is_bare(state, frame.it):
            return []
        spent = dict.fromkeys(state.camps[frame.seat].spent)
        return [
            target_of(CARD, card, frame.seat) for card in spent if state.cards[card].card.type == "battlegear"
        ]

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        if self._fits(state, frame, choice):
            camp, piece, gear = state.camps[frame.seat], state.piece(frame.it), state.cards[index_of(choice)]
            camp.spent = piles.without(camp.spent, gear.id)
            field.equip(state, piece, gear, frame.seat, True)
            if state.log is not None:
                state.note(frame.seat, "gear", f"{gear.name} returns to play on {piece.card.name}")

    def declare(self, state: Battle, frame: Frame, choice: int, heard: Features) -> None:
        if self._fits(state, frame, choice):
            heard.add(features.GEAR_LOSS, frame.it, -1, index_of(choice) + 1)


class Equip(Pointing):
    word: ClassVar[Word] = Word(
        "equip {selector} [{gear:with target battlegear}]",
        "If it has none, it gets a battlegear from your discard pile, face up.",
        "on play: equip chosen allied unequipped creature",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.sequel = SpareGear(phrase, reader)


class Swap(Aimed):
    word: ClassVar[Word] = Word(
        "swap {first:selector} with {selector}",
        "Two unengaged friends change spaces. The first is `self` or `it`.",
        "activate (cost 1): swap self with chosen other allied creature",
        WITH_CREATURE,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.first: Targets = selection_of(phrase, reader, "first")

    def _pair(self, state: Battle, frame: Frame, seconds: list[int]) -> list[Piece]:
        pair = [
            state.piece(one)
            for one in [*self.first.candidates(state, frame), *seconds[:1]]
            if is_creature(one)
        ]
        pair = [piece for piece in pair if field.can_relocate(piece) and not piece.is_engaged]
        return pair if len(pair) == 2 and pair[0].seat == pair[1].seat and pair[0] is not pair[1] else []

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        pair = self._pair(state, frame, self.targets.picked(state, frame, choice))
        if pair:
            field.swap(state, pair[0], pair[1])

    def declare(self, state: Battle, frame: Frame, choice: int, heard: Features) -> None:
        seconds = self.targets.picked(state, frame, choice) if self.chooses else self.options(state, frame)
        pair = self._pair(state, frame, seconds)
        for place, piece in enumerate(pair):
            heard.add(features.RELOCATION, piece.target, 1, pair[1 - place].space)
