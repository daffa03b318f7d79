"""The actions on items, enchantments and curses in play."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.declarations.cards import LASTING_TYPES
from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Definition
from simcli.games.champions.model.moves import serial_of
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Attachment, Unit
from simcli.games.champions.rules import field, legal
from simcli.games.champions.rules.narration import label, source_of, tell
from simcli.games.champions.words import features as does
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.selectors import Targets, is_warded
from simcli.kernel.abilities import Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import Features, Frame, Operation
from simcli.kernel.vocabulary import Word

_SIDE: Final = "[{side:allied|enemy}]"
_BEARERS: Final = " [on {on:selector}]"


class DiscardThis(Action[Position]):
    word: ClassVar[Word] = Word(
        "discard this [card]",
        "This item, enchantment or curse goes to the Abyss.",
        "on turn end: draw 2, discard this",
        ("item", *LASTING_TYPES),
        can_be_cost=True,
    )

    def place(self, state: Position, frame: Frame) -> int:
        sources = [one.source for one in state.sides[frame.seat].attached]
        return sources.index(frame.source) if frame.source in sources else -1

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return self.place(state, frame) >= 0

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.sides[frame.seat]
        if self.is_ready(state, frame):
            field.detach(state, side, side.attached[self.place(state, frame)], "it is used up")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.REMOVAL, frame.seat, int(self.is_ready(state, frame)), self.place(state, frame))


class OnCard(Action[Position]):
    """Its player chooses one item, enchantment or curse in play. Its side is its owner's."""

    def __init__(self, phrase: Phrase, reader: GameReader, sides: str = "") -> None:
        super().__init__(phrase, reader)
        self.chooses = True
        kind, side = phrase.text("kind"), phrase.text("side", sides)
        self.kinds = terms.KINDS.get(kind, terms.ITEM)
        self.wants_artifact = kind == "artifact"
        self.allied, self.enemy = side != "enemy", side != "allied"
        self.bearers: Targets | None = None
        if "on" in phrase.slots:
            self.bearers = reader.selection(phrase.selector("on"))
        reader.crosses |= self.enemy or self.kinds == terms.CURSE

    def allows(self, card: Definition) -> bool:
        return not card.is_unbreakable

    def find(self, state: Position, source: int) -> tuple[Side, int]:
        """Its owner, and its place there or -1."""
        for side in state.sides:
            for place, one in enumerate(side.attached):
                if one.source == source:
                    return side, place
        return state.sides[0], -1

    def options(self, state: Position, frame: Frame) -> list[int]:
        own, other = state.sides[frame.seat].attached, state.sides[1 - frame.seat].attached
        cards = (own if self.allied else []) + (other if self.enemy else [])
        if self.bearers is not None:
            bearers = self.bearers.certain(state, frame)
            cards = [one for one in cards if one.bearer in bearers]
        cards = [one for one in cards if one.card.is_artifact or not self.wants_artifact]
        return [one.source for one in cards if one.card.kind == self.kinds and self.allows(one.card)]

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        return self.find(state, choice)[1] >= 0

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        side, place = self.find(state, option)
        if place < 0:
            return "a card that is gone"
        one = side.attached[place]
        return f"{one.card.name} #{serial_of(option)}" + (
            f" on {label(state.unit(one.bearer))}" if one.bearer else ""
        )


class DestroyCard(OnCard):
    word: ClassVar[Word] = Word(
        f"destroy chosen {_SIDE} {{kind:item|artifact|enchantment|curse}}{_BEARERS}",
        "One such card of that player goes to the Abyss, even from a Warded bearer.",
        "on cast: destroy chosen enemy item",
        can_be_cost=True,
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side, place = self.find(state, choice)
        if place >= 0:
            field.detach(state, side, side.attached[place], f"destroyed by {source_of(state, frame)}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        side, place = self.find(state, choice)
        features.add(does.REMOVAL, side.seat, int(place >= 0), place)


class AnnihilateCard(DestroyCard):
    word: ClassVar[Word] = Word(
        f"annihilate chosen {_SIDE} {{kind:item|artifact|enchantment|curse}}{_BEARERS}",
        "The same, even if it is Unbreakable.",
        "on cast: annihilate chosen enemy item",
    )

    def allows(self, card: Definition) -> bool:
        return True


class Steal(OnCard):
    word: ClassVar[Word] = Word(
        f"steal chosen [enemy] {{kind:item|artifact}}{_BEARERS}",
        "An enemy item is put on the caster or commander, and is its player's for good.",
        "on cast: steal chosen enemy item",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, "enemy")

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        (owner, place), thief = self.find(state, choice), state.unit(frame.agent)
        if place >= 0 and thief.alive:
            side, item = state.sides[frame.seat], owner.attached[place]
            field.take_off(owner, item)
            side.taken = [*side.taken, item.card.id]
            field.equip(state, side, item.card, thief)
            if state.log is not None:
                tell(state, frame, f"{label(thief)} takes {item.card.name}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        owner, place = self.find(state, choice)
        if place >= 0 and state.unit(frame.agent).alive:
            features.add(does.REMOVAL, owner.seat, 1, place)
            features.add(does.LAYING, frame.agent, 1, owner.attached[place].card.id)


class Extend(OnCard):
    word: ClassVar[Word] = Word(
        f"extend chosen {_SIDE} {{kind:enchantment|curse}} by {{amount}} [turns|turn]",
        "It lasts that many turns more.",
        "on cast: extend chosen allied curse by 2",
    )

    def allows(self, card: Definition) -> bool:
        return True

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side, place = self.find(state, choice)
        if place >= 0:
            old = side.attached[place]
            last_turn = old.last_turn + self.size(state, frame)
            new = Attachment(old.card, old.bearer, old.caster, last_turn, serial_of(old.source))
            side.attached = [new if one is old else one for one in side.attached]
            if state.log is not None:
                tell(state, frame, f"{old.card.name} now lasts until the end of turn {last_turn}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        side, place = self.find(state, choice)
        features.add(does.EXTENSION, side.seat, self.size(state, frame) if place >= 0 else 0)


class Purge(Action[Position]):
    word: ClassVar[Word] = Word(
        "purge {kind:curses|enchantments}",
        "All of the opponent's cards of that kind go to the Abyss, with or without a bearer.",
        "on cast: purge curses",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.removes = terms.KINDS[phrase.text("kind")[:-1]]
        reader.crosses = True

    def takes(self, card: Definition) -> bool:
        return card.kind == self.removes and not card.is_unbreakable

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        owner = state.sides[1 - frame.seat]
        for attachment in owner.attached:
            if self.takes(attachment.card):
                field.detach(state, owner, attachment, f"removed by {source_of(state, frame)}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for place, attachment in enumerate(state.sides[1 - frame.seat].attached):
            features.add(does.REMOVAL, 1 - frame.seat, int(self.takes(attachment.card)), place)


class Lay(Operation[Position]):
    """No word: what casting an enchantment or a curse does (rule 11)."""

    def __init__(self, card: Definition, bearers: int) -> None:
        super().__init__()
        self.card = card
        self.chooses = card.needs_bearer
        self.bearers = bearers

    def options(self, state: Position, frame: Frame) -> list[int]:
        return [unit.uid for unit in self.hosts(state, frame) if self.takes(state, frame, unit)]

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return any(self.takes(state, frame, unit) for unit in self.hosts(state, frame))

    def hosts(self, state: Position, frame: Frame) -> list[Unit]:
        return state.sides[1 - frame.seat if self.card.kind == terms.CURSE else frame.seat].field

    def takes(self, state: Position, frame: Frame, unit: Unit) -> bool:
        if unit.card.kind & self.bearers == 0 or (unit.seat != frame.seat and is_warded(state, frame, unit)):
            return False
        return not self.card.terms or legal.meets_terms(state, self.card, state.unit(frame.agent), unit)

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        return state.unit(choice).alive

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return label(state.unit(option))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        attachment = field.attach(state, state.sides[frame.seat], self.card, choice, frame.agent)
        if state.log is not None:
            where = f"on {label(state.unit(choice))}" if choice else "in play"
            tell(state, frame, f"lies {where} until the end of turn {attachment.last_turn}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.LAYING, choice or frame.seat, 1, self.card.id)
