"""The actions that bring cards into play and take them out of it."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.definitions import Definition
from simcli.games.champions.model.keywords import BORROWED
from simcli.games.champions.model.moves import NO_UNIT
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Unit
from simcli.games.champions.rules import field, legal, passives
from simcli.games.champions.rules.narration import label, tell
from simcli.games.champions.words import features as does
from simcli.games.champions.words.actions import OnUnits
from simcli.games.champions.words.hand import LABELS, AsItResolves, in_stack
from simcli.games.champions.words.lasting import TURNS
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import DEAD, LIVING, Standing
from simcli.kernel.abilities import AbilityError, Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.control import MOST_REPEATS
from simcli.kernel.core.looking import A_CARD
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word

# With this, a new servant joins the champion behind the ability or none.
UNDER: Final = " [under [the] {leader:caster|commander|self}]"


def commander_for(state: Position, frame: Frame, card: Definition, is_bound: bool = False) -> Unit | None:
    """The champion behind the ability if it can take the servant, or else the ally with the most room."""
    own = state.unit(frame.agent)
    if own.alive and own.command - own.command_used >= card.command_cost and own.can_use(card):
        return own
    return None if is_bound else field.roomiest(state.sides[frame.seat], card)


def names_leader(phrase: Phrase, reader: GameReader) -> bool:
    reader.card.is_personal |= "leader" in phrase.slots
    return "leader" in phrase.slots


class Summon(Action[Position]):
    word: ClassVar[Word] = Word(
        "summon [{number}] {card}" + UNDER,
        "A new copy of that servant arrives, if a champion can command it. It vanishes when it leaves.",
        'on cast: summon "Imp"',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.servant = reader.definitions[reader.ids[phrase.text("card")]]
        reader.card.summons.append(self.servant)
        self.is_bound = names_leader(phrase, reader)
        self.follows_sacrifice = any(one.word == "sacrifice" for one in reader.earlier)
        self.number = min(phrase.number("number", 1), MOST_REPEATS)
        if self.number > 1:
            self.sequel = Summon(Phrase(phrase.word, {**phrase.slots, "number": self.number - 1}), reader)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if self.number == 0:
            return
        commander = commander_for(state, frame, self.servant, self.is_bound)
        frame.it = NO_UNIT
        if commander is not None:
            unit = field.enter(state, state.sides[frame.seat], self.servant, commander, terms.SUMMONED)
            frame.it = unit.uid
            if state.log is not None:
                tell(state, frame, f"summons {label(unit)} under {label(commander)}")
        elif state.log is not None:
            tell(state, frame, f"no champion can command {self.servant.name}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self.number == 0:
            return
        has_room = commander_for(state, frame, self.servant, self.is_bound) is not None
        given_up = state.unit(frame.it)
        if self.follows_sacrifice and given_up.alive and given_up.seat == frame.seat:
            champion = state.unit(given_up.commander)
            room = champion.command - champion.command_used + given_up.upkeep
            may_lead = champion.can_use(self.servant) and (champion.uid == frame.agent or not self.is_bound)
            has_room |= may_lead and room >= self.servant.command_cost
        features.add(does.ARRIVAL, frame.seat, int(has_room), self.servant.id)
        frame.it = NO_UNIT

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        standing.it, standing.it_is_ally = LIVING, True


class Copy(OnUnits):
    word: ClassVar[Word] = Word(
        "summon [a] copy of {selector}",
        "Summons a servant as it is printed, of whatever faction. It may be one that has just died.",
        "on cast: summon a copy of chosen servant",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.originals = reader.selection(phrase.selector(), terms.SERVANT)
        self.selection = self.originals

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if self.originals.pronoun:
            self.affect(state, frame, self.originals.named(state, frame), 1)
        else:
            super().run(state, frame, choice)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self.originals.pronoun:
            self.declare_on(state, frame, self.originals.named(state, frame), 1, features)
        else:
            super().declare(state, frame, choice, features)

    def commander_for(self, state: Position, frame: Frame, target: int) -> Unit | None:
        card = state.unit(target).card
        if target == NO_UNIT or card.kind != terms.SERVANT:
            return None
        return commander_for(state, frame, card) or field.roomiest(state.sides[frame.seat], card, True)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        commander = self.commander_for(state, frame, target)
        frame.it = NO_UNIT
        if commander is not None:
            unit = field.enter(
                state, state.sides[frame.seat], state.unit(target).card, commander, terms.SUMMONED
            )
            frame.it = unit.uid
            if state.log is not None:
                tell(state, frame, f"summons {label(unit)} under {label(commander)}")

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if self.commander_for(state, frame, target) is not None:
            features.add(does.ARRIVAL, frame.seat, 1, state.unit(target).card.id)
        frame.it = NO_UNIT

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        Banish.check(phrase, standing)
        Summon.check(phrase, standing)


class Deploy(AsItResolves):
    word: ClassVar[Word] = Word(
        "deploy [a|an] {kind:servant|item|artifact}" + LABELS + " from [your] {zone:hand|legion|stack|abyss}",
        "A chosen one comes into play free, and is no recruit. An item goes on the caster or commander.",
        "on cast: deploy a servant from hand",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.zone = phrase.text("zone")
        reader.card.is_personal = True

    def host(self, state: Position, frame: Frame, card: Definition) -> Unit | None:
        if card.kind == terms.SERVANT:
            return commander_for(state, frame, card)
        champion = state.unit(frame.agent)
        return champion if champion.alive and champion.can_use(card) else None

    def options(self, state: Position, frame: Frame) -> list[int]:
        if self.zone == "stack":
            cards = in_stack(state, frame.seat)
        else:
            cards = state.sides[frame.seat].abyss if self.zone == "abyss" else legal.other_cards(state, frame)
        return self.among([card for card in cards if self.host(state, frame, state.cards[card]) is not None])

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        frame.it = NO_UNIT
        if choice == NO_UNIT:
            return
        side, card = state.sides[frame.seat], state.cards[choice - A_CARD]
        host = self.host(state, frame, card)
        assert host is not None
        if self.zone == "abyss":
            field.from_abyss(side, card.id)
        elif self.zone == "stack":
            side.stack.remove(card.id)
            side.shuffles.shuffle(side.stack)
        else:
            side.hand.remove(card.id)
        if card.kind == terms.SERVANT:
            came_by = terms.RESURRECTED if self.zone == "abyss" else terms.DEPLOYED
            frame.it = field.enter(state, side, card, host, came_by).uid
        else:
            frame.it = field.equip(state, side, card, host).bearer
            if state.meter is not None:
                state.meter.played(side.seat, card.id)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        frame.it = NO_UNIT
        if choice != NO_UNIT:
            card = state.cards[choice - A_CARD]
            is_servant = card.kind == terms.SERVANT
            features.add(
                does.ARRIVAL if is_servant else does.LAYING,
                frame.seat if is_servant else frame.agent,
                1,
                card.id,
            )
            features.add(does.CARDS, frame.seat, -int(self.zone in ("hand", "legion")))

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        Summon.check(phrase, standing)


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
        "An enemy servant becomes its player's, if a champion of any faction has room. "
        "It keeps its damage, tap, counters and changes, and the cards on it go to the Abyss.",
        "on cast: take control of chosen enemy servant with 4 or less strength",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.turns = TURNS.get(reader.until, 0)
        reader.card.is_intricate |= self.turns > 0
        reader.crosses = True

    def commander_for(self, state: Position, frame: Frame, unit: Unit) -> Unit | None:
        return None if unit.seat == frame.seat else field.roomiest(state.sides[frame.seat], unit.card, True)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        old, side = state.unit(target), state.sides[frame.seat]
        commander = self.commander_for(state, frame, old)
        if commander is None:
            return
        unit = field.change_sides(state, old, commander)
        frame.it = unit.uid if frame.it == target else frame.it
        if self.turns:
            passives.add_boost(side, unit, BORROWED, 1, state.turn + self.turns - 1)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        unit = state.unit(target)
        if self.commander_for(state, frame, unit) is None:
            return
        if self.turns:  # one side goes without its attacks, and the other has them
            features.add(keywords.PACIFIED, target, 1, self.turns)
            features.add(BORROWED, target, 1, self.turns)
            features.add(does.WITHDRAWAL, target, int(unit.target != NO_UNIT))
        else:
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
