"""The actions that move cards, keep counters, and win."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions import field, narration
from simcli.games.champions.actions import CHAMPION, CURSE, KINDS, MAGIC, SERVANT
from simcli.games.champions.conditions import Reader
from simcli.games.champions.definitions import Definition
from simcli.games.champions.effects import Effect
from simcli.games.champions.keywords import WARDED
from simcli.games.champions.measures import CARD_WIN
from simcli.games.champions.state import NO_UNIT, Attachment, Board, Side, Unit, Use
from simcli.games.champions.triggers import ON_CAST
from simcli.games.champions.valuation import A_CARD, A_CHAMPION, A_COUNTER, THE_GAME, Judge
from simcli.kernel.abilities import Phrase
from simcli.kernel.vocabulary import Word

_RECOVERABLE: Final = {**{name: KINDS[name] for name in KINDS if name != "champion"}, "magic": MAGIC}

# A card of the Abyss is chosen as this plus its id, so that it is never taken for a unit's number.
IN_ABYSS: Final = 1 << 28


def _tell(state: Board, use: Use, what: str) -> None:
    state.note(use.seat, "effect", f"{use.script.card.name}: {what}")


class Counted(Effect):
    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.amount = reader.amount(phrase.amount())


class Draw(Counted):
    word: ClassVar[Word] = Word("draw {amount}", "Its player draws that many cards.", "on cast: draw 2")

    def apply(self, state: Board, use: Use, choice: int) -> None:
        field.draw(state, state.sides[use.seat], self.amount.value(state, use))

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        side = judge.state.sides[use.seat]
        drawn = max(0, min(self.amount.value(judge.state, use), len(side.stack)))
        kept = max(0, min(drawn, judge.state.rules.hand_limit + 1 - len(side.hand)))
        return A_CARD * (drawn + 2 * kept) // 3

    def typical(self) -> int:
        return A_CARD * min(self.amount.typical(), 5)


class Discards(Counted):
    word: ClassVar[Word] = Word(
        "opponent discards {amount}", "That many cards, at random.", "on cast: opponent discards 2"
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.crosses = True

    def apply(self, state: Board, use: Use, choice: int) -> None:
        victim = state.sides[1 - use.seat]
        for _i in range(min(self.amount.value(state, use), len(victim.hand))):
            card = victim.hand.pop(state.sides[use.seat].chance.below(len(victim.hand)))
            victim.abyss.append(card)
            if state.log is not None:
                _tell(state, use, f"the opponent discards {state.cards[card].name}")

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        held = len(judge.state.sides[1 - use.seat].hand)
        return A_CARD * max(0, min(self.amount.value(judge.state, use), held))

    def typical(self) -> int:
        return A_CARD * min(self.amount.typical(), 3)


def _commander_for(state: Board, use: Use, card: Definition) -> Unit | None:
    """The champion behind the ability if it can take the servant, or else the ally with the most room."""
    own = state.unit(use.caster)
    if own.alive and own.command - own.command_used >= card.command_cost and own.card.access & card.faction:
        return own
    return field.roomiest(state.sides[use.seat], card)


def _arrival_worth(judge: Judge, use: Use, card: Definition) -> int:
    """A servant that the line has just picked is taken to be a sacrifice, which makes room."""
    state = judge.state
    if _commander_for(state, use, card) is not None:
        return card.worth
    given_up = state.unit(use.it)
    if use.script.has_price and given_up.alive and given_up.uid & 1 == use.seat:
        champion = state.unit(given_up.commander)
        if champion.command - champion.command_used + given_up.card.command_cost >= card.command_cost:
            return card.worth
    return 0


class Summon(Effect):
    word: ClassVar[Word] = Word(
        "summon {card}",
        "A new copy of that servant arrives, if a champion can command it. It vanishes when it leaves.",
        'on cast: summon "Imp"',
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.servant = next(card for card in reader.definitions if card.name == phrase.text("card"))
        reader.it_leans = 1

    def apply(self, state: Board, use: Use, choice: int) -> None:
        commander = _commander_for(state, use, self.servant)
        use.it = NO_UNIT
        if commander is not None:
            unit = field.enter(state, state.sides[use.seat], self.servant, commander)
            unit.is_token = True
            use.it = unit.uid
            if state.log is not None:
                _tell(state, use, f"summons {narration.label(unit)} under {narration.label(commander)}")
        elif state.log is not None:
            _tell(state, use, f"no champion can command {self.servant.name}")

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        worth = _arrival_worth(judge, use, self.servant)
        use.it = NO_UNIT
        return worth

    def typical(self) -> int:
        # By its numbers alone, because a servant may summon itself.
        return 15 * self.servant.strength + 5 * self.servant.health


class FromAbyss(Effect):
    def __init__(self, phrase: Phrase, reader: Reader, kinds: int) -> None:
        super().__init__(phrase, reader)
        self.chooses = True
        self.kinds = kinds

    def allows(self, state: Board, side: Side, card: Definition) -> bool:
        return True

    def options(self, state: Board, use: Use) -> list[int]:
        side = state.sides[use.seat]
        found: list[int] = []
        for card_id in side.abyss:
            card = state.cards[card_id]
            if card.kind & self.kinds and IN_ABYSS + card_id not in found and self.allows(state, side, card):
                found.append(IN_ABYSS + card_id)
        return found

    def can_happen(self, state: Board, use: Use, choice: int) -> bool:
        return choice - IN_ABYSS in state.sides[use.seat].abyss

    def name_option(self, state: Board, option: int) -> str:
        return f"{state.cards[option - IN_ABYSS].name} in the Abyss"


class Resurrect(FromAbyss):
    word: ClassVar[Word] = Word(
        "resurrect {kind:servant|champion}",
        "A chosen one returns from its player's Abyss as new; a servant needs room under a champion.",
        "on cast: resurrect servant",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader, KINDS[phrase.text("kind")])
        reader.it_leans = 1

    def allows(self, state: Board, side: Side, card: Definition) -> bool:
        return card.kind == CHAMPION or field.roomiest(side, card) is not None

    def apply(self, state: Board, use: Use, choice: int) -> None:
        side, card = state.sides[use.seat], state.cards[choice - IN_ABYSS]
        commander = _commander_for(state, use, card) if card.kind == SERVANT else None
        use.it = NO_UNIT
        if card.id in side.abyss and (card.kind == CHAMPION or commander is not None):
            side.abyss.remove(card.id)
            unit = field.enter(state, side, card, commander)
            use.it = unit.uid
            if state.log is not None:
                under = "" if commander is None else f" under {narration.label(commander)}"
                _tell(state, use, f"{narration.label(unit)} returns from the Abyss{under}")

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        use.it = NO_UNIT
        return judge.state.cards[choice - IN_ABYSS].worth + (A_CHAMPION if self.kinds == CHAMPION else 0)

    def typical(self) -> int:
        return 150 if self.kinds == CHAMPION else 70


class Recover(FromAbyss):
    word: ClassVar[Word] = Word(
        "recover {kind:" + "|".join(_RECOVERABLE) + "}",
        "A chosen card of that kind goes from its player's Abyss to their Legion.",
        "on arrival: recover item",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader, _RECOVERABLE[phrase.text("kind")])

    def apply(self, state: Board, use: Use, choice: int) -> None:
        side = state.sides[use.seat]
        if choice - IN_ABYSS in side.abyss:
            side.abyss.remove(choice - IN_ABYSS)
            side.hand.append(choice - IN_ABYSS)
            if state.log is not None:
                _tell(state, use, f"{state.cards[choice - IN_ABYSS].name} returns to the Legion")

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        card = judge.state.cards[choice - IN_ABYSS]
        # A card that fetches its own copy could do so for ever.
        return 0 if card is use.script.card else card.worth // 2

    def typical(self) -> int:
        return A_CARD * 2 // 3


class Purge(Effect):
    word: ClassVar[Word] = Word(
        "purge {kind:curses|enchantments}",
        "All of the opponent's cards of that kind go to the Abyss, with or without a bearer.",
        "on cast: purge curses",
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.kind = KINDS[phrase.text("kind")[:-1]]
        self.crosses = True

    def apply(self, state: Board, use: Use, choice: int) -> None:
        owner = state.sides[1 - use.seat]
        for attachment in owner.attached:
            if attachment.card.kind == self.kind:
                field.detach(state, owner, attachment, f"removed by {use.script.card.name}")

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        attached = judge.state.sides[1 - use.seat].attached
        return sum([attachment.card.worth for attachment in attached if attachment.card.kind == self.kind])

    def typical(self) -> int:
        return 15


class Gain(Counted):
    word: ClassVar[Word] = Word(
        "gain {amount} {text}", "Its player gains counters of that name.", 'on sacrifice: gain 1 "Blood"'
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.name = phrase.text().casefold()

    def apply(self, state: Board, use: Use, choice: int) -> None:
        self.add(state, use, max(0, self.amount.value(state, use)))

    def add(self, state: Board, use: Use, amount: int) -> None:
        side = state.sides[use.seat]
        side.counters = side.counters.copy()
        side.counters[self.name] = side.counters.get(self.name, 0) + amount
        if state.log is not None:
            _tell(state, use, f"{amount:+} {self.name}, making {side.counters[self.name]}")

    def typical(self) -> int:
        return A_COUNTER * self.amount.typical()


class Spend(Gain):
    word: ClassVar[Word] = Word(
        "spend {amount} {text}",
        "Its player pays counters of that name. Without enough, nothing on this line happens.",
        'on cast: spend 2 "Blood", draw 3',
    )

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.is_price = True

    def is_ready(self, state: Board, use: Use) -> bool:
        return state.sides[use.seat].counters.get(self.name, 0) >= self.amount.value(state, use)

    def apply(self, state: Board, use: Use, choice: int) -> None:
        self.add(state, use, -max(0, self.amount.value(state, use)))

    def typical(self) -> int:
        return -A_COUNTER * self.amount.typical()


class Win(Effect):
    word: ClassVar[Word] = Word("win", "Its player wins the game.", "on turn start if turn >= 12: win")

    def __init__(self, phrase: Phrase, reader: Reader) -> None:
        super().__init__(phrase, reader)
        self.crosses = True

    def apply(self, state: Board, use: Use, choice: int) -> None:
        if state.log is not None:
            _tell(state, use, "wins the game")
        field.end_game(state, use.seat, CARD_WIN)

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        return 2 * THE_GAME

    def typical(self) -> int:
        return 50


class Lay(Effect):
    """No word: what casting an enchantment or a curse does (rule 11)."""

    def __init__(self, reader: Reader, needs_bearer: bool) -> None:
        super().__init__(Phrase(""), reader)
        self.card = reader.card
        self.chooses = needs_bearer
        self.crosses = self.card.kind == CURSE

    def options(self, state: Board, use: Use) -> list[int]:
        if self.card.kind == CURSE:
            return [unit.uid for unit in state.sides[1 - use.seat].field if not unit.keywords & WARDED]
        return [unit.uid for unit in state.sides[use.seat].field]

    def is_ready(self, state: Board, use: Use) -> bool:
        return self.card.kind != CURSE or len(self.options(state, use)) > 0

    def apply(self, state: Board, use: Use, choice: int) -> None:
        side = state.sides[use.seat]
        attachment = Attachment(self.card, choice, use.caster, state.turn + self.card.duration - 1)
        field.attach(state, side, attachment)
        if state.log is not None:
            where = f"on {narration.label(state.unit(choice))}" if choice else "in play"
            _tell(state, use, f"lies {where} until the end of turn {attachment.last_turn}")
        field.fire_attachment(state, side, attachment, ON_CAST, NO_UNIT)

    def appraise(self, judge: Judge, use: Use, choice: int) -> int:
        return judge.attachment(self.card, choice, use.caster, self.card.duration)

    def typical(self) -> int:
        return 0
