"""The actions that bring cards into play and take them out of it."""

from __future__ import annotations

from typing import ClassVar

from simcli.games.champions.declarations.cards import LASTING_TYPES
from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Definition
from simcli.games.champions.model.keywords import WARDED
from simcli.games.champions.model.moves import NO_UNIT, holder_of, serial_of
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.rules import field
from simcli.games.champions.rules.narration import label, source_of, tell
from simcli.games.champions.words import features as does
from simcli.games.champions.words.actions import OnUnits
from simcli.games.champions.words.hand import KIND_OF_CARD, LABELS, Choosing
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import DEAD, LIVING, Standing
from simcli.kernel.abilities import AbilityError, Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.control import MOST_REPEATS
from simcli.kernel.core.looking import A_CARD
from simcli.kernel.core.scripts import Features, Frame, Operation
from simcli.kernel.vocabulary import Word


def _commander_for(state: Position, frame: Frame, card: Definition) -> Unit | None:
    """The champion behind the ability if it can take the servant, or else the ally with the most room."""
    own = state.unit(frame.agent)
    if own.alive and own.command - own.command_used >= card.command_cost and own.can_use(card):
        return own
    return field.roomiest(state.sides[frame.seat], card)


class Summon(Action[Position]):
    word: ClassVar[Word] = Word(
        "summon [{number}] {card}",
        "A new copy of that servant arrives, if a champion can command it. It vanishes when it leaves.",
        'on cast: summon "Imp"',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.servant = reader.definitions[reader.ids[phrase.text("card")]]
        self.follows_sacrifice = any(one.word == "sacrifice" for one in reader.earlier)
        self.number = min(phrase.number("number", 1), MOST_REPEATS)
        if self.number > 1:
            self.sequel = Summon(Phrase(phrase.word, {**phrase.slots, "number": self.number - 1}), reader)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if self.number == 0:
            return
        commander = _commander_for(state, frame, self.servant)
        frame.it = NO_UNIT
        if commander is not None:
            unit = field.enter(state, state.sides[frame.seat], self.servant, commander, True)
            frame.it = unit.uid
            if state.log is not None:
                tell(state, frame, f"summons {label(unit)} under {label(commander)}")
        elif state.log is not None:
            tell(state, frame, f"no champion can command {self.servant.name}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self.number == 0:
            return
        has_room = _commander_for(state, frame, self.servant) is not None
        given_up = state.unit(frame.it)
        if self.follows_sacrifice and given_up.alive and given_up.seat == frame.seat:
            champion = state.unit(given_up.commander)
            room = champion.command - champion.command_used + given_up.card.command_cost
            has_room |= room >= self.servant.command_cost and champion.can_use(self.servant)
        features.add(does.ARRIVAL, frame.seat, int(has_room), self.servant.id)
        frame.it = NO_UNIT

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.it, standing.it_is_ally = LIVING, True


class FromAbyss(Choosing):
    def allows(self, side: Side, card: Definition) -> bool:
        return True

    def options(self, state: Position, frame: Frame) -> list[int]:
        side = state.sides[frame.seat]
        return self.among(
            [card for card in side.abyss if self.fits[card] and self.allows(side, state.cards[card])]
        )

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        return choice - A_CARD in state.sides[frame.seat].abyss

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return f"{state.cards[option - A_CARD].name} in the Abyss"

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if standing.is_repeated:
            raise AbilityError(
                f"each '{phrase.word}' needs its own choice: write it once for each card", phrase.word
            )


class Resurrect(FromAbyss):
    word: ClassVar[Word] = Word(
        "resurrect {kind:servant|champion}" + LABELS,
        "A chosen one returns from its player's Abyss as new; a servant needs room under a champion.",
        "on cast: resurrect servant",
    )

    def allows(self, side: Side, card: Definition) -> bool:
        return card.kind == terms.CHAMPION or field.roomiest(side, card) is not None

    def is_possible(self, state: Position, frame: Frame, choice: int) -> bool:
        return self.can_happen(state, frame, choice) and self.allows(
            state.sides[frame.seat], state.cards[choice - A_CARD]
        )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        frame.it = NO_UNIT
        if self.is_possible(state, frame, choice):
            side, card = state.sides[frame.seat], state.cards[choice - A_CARD]
            commander = _commander_for(state, frame, card) if card.kind == terms.SERVANT else None
            field.from_abyss(side, card.id)
            frame.it = field.enter(state, side, card, commander).uid
            if state.log is not None:
                under = "" if commander is None else f" under {label(commander)}"
                tell(state, frame, f"{label(state.unit(frame.it))} returns from the Abyss{under}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        frame.it = NO_UNIT
        features.add(does.ARRIVAL, frame.seat, int(self.is_possible(state, frame, choice)), choice - A_CARD)

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        FromAbyss.check(phrase, standing)
        Summon.check(phrase, standing)


class Recover(FromAbyss):
    word: ClassVar[Word] = Word(
        "recover " + KIND_OF_CARD + LABELS,
        "A chosen card of that kind goes from its player's Abyss to their Legion.",
        "on arrival: recover item",
    )

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if self.can_happen(state, frame, choice):
            field.from_abyss(state.sides[frame.seat], choice - A_CARD)
            state.sides[frame.seat].hand.append(choice - A_CARD)
            if state.log is not None:
                tell(state, frame, f"{state.cards[choice - A_CARD].name} returns to the Legion")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.RECOVERY, frame.seat, int(self.can_happen(state, frame, choice)), choice - A_CARD)


class RecoverThis(Recover):
    word: ClassVar[Word] = Word(
        "recover this [card]",
        "This card goes from its player's Abyss to their Legion, if it is there.",
        "on death: recover this",
        ("servant", "item", *LASTING_TYPES),
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.chooses = False

    def own(self, state: Position, frame: Frame) -> int:
        """A summoned copy vanishes, and one that is still in play has not got there."""
        card, unit = state.cards[frame.script.card], state.unit(holder_of(frame.source))
        if card.kind == terms.SERVANT:
            is_there = not (unit.alive or unit.is_token)
        else:
            is_there = frame.source not in [one.source for one in state.sides[frame.seat].attached]
        return A_CARD + card.id if is_there and frame.source else NO_UNIT

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        super().run(state, frame, self.own(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        super().declare(state, frame, self.own(state, frame), features)


class Banish(OnUnits):
    word: ClassVar[Word] = Word(
        "banish|exile {selector}",
        "A servant leaves the game, even if Indestructible. It does not die, and is no loss.",
        "on cast: banish chosen enemy servant",
    )
    feature: ClassVar[int] = does.DEPARTURE

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.selection = reader.selection(phrase.selector(), terms.SERVANT)

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        side = state.sides[unit.seat]
        field.remove(state, side, unit, False)
        if not unit.is_token:
            self.put_away(side, unit.card.id)

    def put_away(self, side: Side, card: int) -> None:
        side.banished = [*side.banished, card]

    def account(self, unit: Unit, extent: int) -> str:
        return "leaves the game"

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        noun, verb = phrase.selector().noun, phrase.word.split()[0]
        if noun in ("champion", "unit", "caster", "commander") or (noun, standing.card_type) == (
            "self",
            "champion",
        ):
            raise AbilityError(f"'{verb}' works on servants only: say 'servant'", noun)
        if phrase.selector().pick != "all" or noun == "it":
            standing.it = DEAD


class Return(Banish):
    word: ClassVar[Word] = Word(
        "return {selector} to [its] [your] [owner's] hand|legion",
        "A servant goes back to its player's Legion without dying. The cards on it go to the Abyss.",
        "on cast: return chosen enemy servant to hand",
    )

    def put_away(self, side: Side, card: int) -> None:
        side.hand.append(card)

    def account(self, unit: Unit, extent: int) -> str:
        return "vanishes" if unit.is_token else "returns to the Legion"

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        unit = state.unit(target)
        features.add(does.DEPARTURE, target, 1)
        features.add(does.RECOVERY, unit.seat, int(not unit.is_token), unit.card.id)


class TakeControl(Banish):
    word: ClassVar[Word] = Word(
        "take|gain control of {selector}",
        "An enemy servant becomes its player's for good, if a champion of any faction has room. "
        "It keeps its damage, tap, counters and changes, and the cards on it go to the Abyss.",
        "on cast: take control of chosen enemy servant with 4 or less strength",
    )

    def commander_for(self, state: Position, frame: Frame, unit: Unit) -> Unit | None:
        return None if unit.seat == frame.seat else field.roomiest(state.sides[frame.seat], unit.card, True)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        old, side = state.unit(target), state.sides[frame.seat]
        commander = self.commander_for(state, frame, old)
        if commander is None:
            return
        field.remove(state, state.sides[old.seat], old, False)
        unit = field.place(state, side, old.card, commander, old.is_token)
        unit.damage, unit.tapped, unit.boosts = old.damage, old.tapped, old.boosts
        unit.is_shield_spent = old.is_shield_spent
        for name, count in state.sides[old.seat].counters_on(target).items():
            side.counters = {**side.counters, (unit.uid, name): count}
        side.taken = side.taken if old.is_token else [*side.taken, old.card.id]
        side.is_stale = True
        frame.it = unit.uid if frame.it == target else frame.it
        if state.log is not None:
            tell(state, frame, f"{label(old)} changes sides, as {label(unit)} under {label(commander)}")

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        unit = state.unit(target)
        if self.commander_for(state, frame, unit) is not None:
            features.add(does.DEPARTURE, target, 1)
            features.add(does.ARRIVAL, frame.seat, 1, unit.card.id)
            frame.it = NO_UNIT if frame.it == target else frame.it

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        it = standing.it
        Banish.check(phrase, standing)
        standing.it = it
        if phrase.selector().side == "allied" or phrase.selector().noun == "self":
            raise AbilityError("only an enemy can be taken: say 'enemy'", "take")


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


class DestroyCard(Action[Position]):
    word: ClassVar[Word] = Word(
        "destroy chosen [{side:allied|enemy}] {kind:item|enchantment|curse}",
        "One such card of that player goes to the Abyss, even from a Warded bearer.",
        "on cast: destroy chosen enemy item",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.chooses = True
        self.removes = terms.KINDS[phrase.text("kind")]
        self.allied, self.enemy = phrase.text("side") != "enemy", phrase.text("side") != "allied"
        reader.crosses |= self.enemy or self.removes == terms.CURSE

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
        return [one.source for one in cards if one.card.kind == self.removes]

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

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side, place = self.find(state, choice)
        if place >= 0:
            field.detach(state, side, side.attached[place], f"destroyed by {source_of(state, frame)}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        side, place = self.find(state, choice)
        features.add(does.REMOVAL, side.seat, int(place >= 0), place)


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

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        owner = state.sides[1 - frame.seat]
        for attachment in owner.attached:
            if attachment.card.kind == self.removes:
                field.detach(state, owner, attachment, f"removed by {source_of(state, frame)}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        for place, attachment in enumerate(state.sides[1 - frame.seat].attached):
            features.add(does.REMOVAL, 1 - frame.seat, int(attachment.card.kind == self.removes), place)


class Lay(Operation[Position]):
    """No word: what casting an enchantment or a curse does (rule 11)."""

    def __init__(self, card: Definition, needs_bearer: bool, bearers: int) -> None:
        super().__init__()
        self.card = card
        self.chooses = needs_bearer
        self.bearers = bearers

    def options(self, state: Position, frame: Frame) -> list[int]:
        is_curse = self.card.kind == terms.CURSE
        units = state.sides[1 - frame.seat if is_curse else frame.seat].field
        return [
            unit.uid
            for unit in units
            if unit.card.kind & self.bearers and not (is_curse and unit.keywords & WARDED)
        ]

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
