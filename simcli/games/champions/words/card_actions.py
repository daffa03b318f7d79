"""The actions that move cards, keep counters, and win."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.declarations.measures import CARD_WIN
from simcli.games.champions.model import terms
from simcli.games.champions.model.definitions import Definition
from simcli.games.champions.model.keywords import WARDED
from simcli.games.champions.model.moves import NO_UNIT
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Attachment, Unit
from simcli.games.champions.rules import field
from simcli.games.champions.rules.narration import label, source_of, tell
from simcli.games.champions.words import features as does
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import LIVING, Standing
from simcli.kernel.abilities import AbilityError, Phrase
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import Features, Frame, Operation
from simcli.kernel.vocabulary import Word

_RECOVERABLE: Final = {
    **{name: bit for name, bit in terms.KINDS.items() if name != "champion"},
    "magic": terms.MAGIC,
}
# A card out of play is chosen as this plus its id, so that it is never taken for a unit's number.
A_CARD: Final = 1 << 28


class Draw(Action[Position]):
    word: ClassVar[Word] = Word("draw {amount}", "Its player draws that many cards.", "on cast: draw 2")

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        field.draw(state, state.sides[frame.seat], self.size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.CARDS, frame.seat, min(self.size(state, frame), len(state.sides[frame.seat].stack)))


class Discards(Action[Position]):
    word: ClassVar[Word] = Word(
        "opponent discards {amount}", "That many cards, at random.", "on cast: opponent discards 2"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        reader.crosses = True

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        victim = state.sides[1 - frame.seat]
        for _i in range(min(self.size(state, frame), len(victim.hand))):
            card = victim.hand.pop(state.sides[frame.seat].chance.below(len(victim.hand)))
            field.to_abyss(victim, card)
            if state.log is not None:
                tell(state, frame, f"the opponent discards {state.cards[card].name}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        victim = state.sides[1 - frame.seat]
        features.add(does.CARDS, victim.seat, -min(self.size(state, frame), len(victim.hand)))


def _commander_for(state: Position, frame: Frame, card: Definition) -> Unit | None:
    """The champion behind the ability if it can take the servant, or else the ally with the most room."""
    own = state.unit(frame.agent)
    if own.alive and own.command - own.command_used >= card.command_cost and own.can_use(card):
        return own
    return field.roomiest(state.sides[frame.seat], card)


class Summon(Action[Position]):
    word: ClassVar[Word] = Word(
        "summon {card}",
        "A new copy of that servant arrives, if a champion can command it. It vanishes when it leaves.",
        'on cast: summon "Imp"',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.servant = reader.definitions[reader.ids[phrase.text("card")]]
        self.follows_sacrifice = any(one.word == "sacrifice" for one in reader.earlier)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        commander = _commander_for(state, frame, self.servant)
        frame.it = NO_UNIT
        if commander is not None:
            unit = field.enter(state, state.sides[frame.seat], self.servant, commander)
            unit.is_token = True
            frame.it = unit.uid
            if state.log is not None:
                tell(state, frame, f"summons {label(unit)} under {label(commander)}")
        elif state.log is not None:
            tell(state, frame, f"no champion can command {self.servant.name}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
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


class FromAbyss(Action[Position]):
    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.chooses = True
        self.kinds = _RECOVERABLE.get(phrase.text("kind"), terms.CHAMPION)

    def allows(self, side: Side, card: Definition) -> bool:
        return True

    def options(self, state: Position, frame: Frame) -> list[int]:
        side = state.sides[frame.seat]
        found: list[int] = []
        for card_id in side.abyss:
            card = state.cards[card_id]
            if card.kind & self.kinds and A_CARD + card_id not in found and self.allows(side, card):
                found.append(A_CARD + card_id)
        return found

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        return choice - A_CARD in state.sides[frame.seat].abyss

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return f"{state.cards[option - A_CARD].name} in the Abyss"


class Resurrect(FromAbyss):
    word: ClassVar[Word] = Word(
        "resurrect {kind:servant|champion}",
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
        Summon.check(phrase, standing)


class Recover(FromAbyss):
    word: ClassVar[Word] = Word(
        "recover {kind:" + "|".join(_RECOVERABLE) + "}",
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


class Gain(Action[Position]):
    word: ClassVar[Word] = Word(
        "gain {amount} {text}", "Its player gains counters of that name.", 'on sacrifice: gain 1 "Blood"'
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.name = phrase.text().casefold()
        self.is_price = phrase.word == "spend"

    def held(self, state: Position, frame: Frame) -> int:
        return state.sides[frame.seat].counters.get(self.name, 0)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        side = state.sides[frame.seat]
        amount = -self.size(state, frame) if self.is_price else self.size(state, frame)
        side.counters = {**side.counters, self.name: self.held(state, frame) + amount}
        if state.log is not None:
            tell(state, frame, f"{amount:+} {self.name}, making {self.held(state, frame)}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.SAVINGS, frame.seat, self.size(state, frame))


class Spend(Gain):
    word: ClassVar[Word] = Word(
        "spend {amount} {text}",
        "Its player pays counters of that name. Without enough, nothing on this line happens.",
        'on cast: spend 2 "Blood", draw 3',
    )

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return self.held(state, frame) >= self.size(state, frame)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.SPENDING, frame.seat, self.size(state, frame), self.held(state, frame))

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        """Each price is checked alone, so two of one counter could be half paid."""
        if phrase.text().casefold() in standing.spent:
            raise AbilityError(f"'{phrase.text()}' is spent twice: spend the sum once", "spend")
        standing.spent += (phrase.text().casefold(),)


class Win(Action[Position]):
    word: ClassVar[Word] = Word("win", "Its player wins the game.", "on turn start if turn >= 12: win")

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        reader.crosses = True

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if state.log is not None:
            tell(state, frame, "wins the game")
        field.end_game(state, frame.seat, CARD_WIN)

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.VICTORY, frame.seat, 1)


class Lay(Operation[Position]):
    """No word: what casting an enchantment or a curse does (rule 11)."""

    def __init__(self, card: Definition, needs_bearer: bool) -> None:
        super().__init__()
        self.card = card
        self.chooses = needs_bearer

    def options(self, state: Position, frame: Frame) -> list[int]:
        if self.card.kind == terms.CURSE:
            return [unit.uid for unit in state.sides[1 - frame.seat].field if not unit.keywords & WARDED]
        return [unit.uid for unit in state.sides[frame.seat].field]

    def can_happen(self, state: Position, frame: Frame, choice: int) -> bool:
        return state.unit(choice).alive

    def name_option(self, state: Position, frame: Frame, option: int) -> str:
        return label(state.unit(option))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        attachment = Attachment(self.card, choice, frame.agent, state.turn + self.card.duration - 1)
        field.attach(state, state.sides[frame.seat], attachment, terms.ON_CAST)
        if state.log is not None:
            where = f"on {label(state.unit(choice))}" if choice else "in play"
            tell(state, frame, f"lies {where} until the end of turn {attachment.last_turn}")

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        features.add(does.LAYING, choice or frame.seat, 1, self.card.id)
