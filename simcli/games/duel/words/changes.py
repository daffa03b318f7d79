"""The actions that last: until a moment, for good, or while their passive holds."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.duel.model import terms
from simcli.games.duel.model.position import Position
from simcli.games.duel.model.terms import FROZEN, HERO, KEYWORDS, MINION
from simcli.games.duel.rules.narration import keywords, label
from simcli.games.duel.words import features as kinds
from simcli.games.duel.words.reading import GameReader
from simcli.games.duel.words.selectors import has_target
from simcli.games.duel.words.triggers import KEYWORD_SPELLINGS
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.lasting import Lasting, impose
from simcli.kernel.core.ledger import Change
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word

_STATS: Final = {
    "attack": terms.ATTACK,
    "health": terms.HEALTH,
    "armour": terms.ARMOUR,
    "armor": terms.ARMOUR,
}
_STAT_NAMES: Final = ("attack", "health", "armour")
_NAMES: Final = "|".join(KEYWORD_SPELLINGS)


def holders(stat: int, amount: int) -> int:
    """The types that can take a change. A player has no attack, and of the keywords only Ward and Elusive."""
    if stat == KEYWORDS:
        return MINION | HERO if max(amount, -amount) & (terms.WARD | terms.ELUSIVE) else MINION
    return MINION if stat == terms.ATTACK else MINION | HERO


def holders_of(phrase: Phrase) -> int:
    if "keyword" in phrase.slots:
        return holders(KEYWORDS, KEYWORD_SPELLINGS.get(phrase.text("keyword"), terms.WARD))
    return holders(_STATS.get(phrase.text("stat"), terms.ATTACK), 0)


class Alter(Lasting[Position]):
    def __init__(self, phrase: Phrase, reader: GameReader, stat: int, usual: int = 1) -> None:
        super().__init__(phrase, reader, stat, usual)
        self.briefly: int = kinds.BRIEFLY if reader.until else 0

    def is_ready(self, state: Position, frame: Frame) -> bool:
        return has_target(self, state, frame)

    def takes(self, state: Position, target: int, stat: int, amount: int) -> bool:
        return state.piece(target).card.type & holders(stat, amount) != 0

    def change(self, state: Position, frame: Frame, target: int, stat: int, amount: int) -> None:
        if amount and self.takes(state, target, stat, amount):
            if state.log is not None and not self.is_passive:
                what = f"{amount:+} {_STAT_NAMES[stat] if stat < KEYWORDS else 'cost'}"
                if stat == KEYWORDS:
                    what = ("" if amount > 0 else "rid of ") + ", ".join(keywords(abs(amount)))
                until = f" until {self.until}" if self.until else ""
                state.note(frame.seat, "effect", f"{label(state, state.piece(target))} gets {what}{until}")
            impose(state, Change(target, stat, amount, self.ends_for(state, frame, target)))

    def ends_for(self, state: Position, frame: Frame, target: int) -> int:
        return self.ends(state, frame)

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        self.change(state, frame, target, self.stat, amount)

    def declare_stat(self, state: Position, target: int, stat: int, amount: int, features: Features) -> None:
        piece = state.piece(target)
        if amount and piece.card.type & holders(stat, amount):
            if amount < 0 and stat != terms.ARMOUR and not self.is_passive:
                most: int = piece.attack if stat == terms.ATTACK else piece.left()
                amount = max(-most, amount)
            features.add(kinds.MORE_ATTACK + stat, target, amount, self.briefly)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        self.declare_stat(state, target, self.stat, amount, features)


class Give(Alter):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} {stat:attack|health|armour|armor|cost}",
        "Changes a number. Armour lessens each damage, and a cost is that of such cards in the hand.",
        "on play: give chosen allied minion +2 attack until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        groups = reader.rules.cost_groups
        super().__init__(phrase, reader, _STATS.get(phrase.text("stat"), terms.COSTS + len(groups)))
        if self.stat >= terms.COSTS:
            groups.append(reader.selection(phrase.selector()).unplayed(reader.rules.cards))
            self.selection = reader.selection(Selector("player", side=phrase.selector().side))

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if self.stat < terms.COSTS:
            self.declare_stat(state, target, self.stat, amount, features)
            return
        # Of the hand and the deck together, which both players can count.
        side, group = state.sides[target & 1], state.rules.cost_groups[self.stat - terms.COSTS]
        cards = side.hand_ids() + side.deck
        share = 100 * len([card for card in cards if card in group]) // max(1, len(cards))
        features.add(kinds.DEARER, target, amount * share, self.briefly)


class GiveBoth(Alter):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} / {health:signed}",
        "Changes attack and health.",
        "passive: give other allied minions +1/+1",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.ATTACK)
        self.health = reader.amount(phrase.amount("health"))

    def affect(self, state: Position, frame: Frame, target: int, amount: int) -> None:
        self.change(state, frame, target, terms.ATTACK, amount)
        self.change(state, frame, target, terms.HEALTH, self.health.value(state, frame))

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        self.declare_stat(state, target, terms.ATTACK, amount, features)
        self.declare_stat(state, target, terms.HEALTH, self.health.value(state, frame), features)


class OfKeywords(Alter):
    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        had: int = state.piece(target).keywords
        # What a passive gives, its targets have already.
        changed = max(amount, -amount) & (-1 if self.is_passive else ~had if amount > 0 else had)
        while changed and self.takes(state, target, KEYWORDS, amount):
            bit = changed & -changed
            features.add(kinds.KEYWORD, target, 1 if amount > 0 else -1, bit + self.briefly)
            changed -= bit


class Grant(OfKeywords):
    word: ClassVar[Word] = Word(
        "grant {keyword:" + _NAMES + "} to {selector}",
        "Gives a keyword.",
        "on play: grant Ward to chosen allied minion",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, KEYWORDS, KEYWORD_SPELLINGS[phrase.text("keyword")])


class Remove(OfKeywords):
    word: ClassVar[Word] = Word(
        "remove {keyword:" + _NAMES + "|all keywords} from {selector}",
        "Takes a keyword away, or all of them.",
        "on play: remove Guard from chosen enemy minion",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, KEYWORDS, -KEYWORD_SPELLINGS.get(phrase.text("keyword"), FROZEN - 1))


class Freeze(OfKeywords):
    word: ClassVar[Word] = Word(
        "freeze {selector}",
        "The minion cannot attack or block until its player's next turn is over, or until the moment named.",
        "on play: freeze chosen enemy minion",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, KEYWORDS, FROZEN)
        self.briefly = kinds.BRIEFLY

    def ends_for(self, state: Position, frame: Frame, target: int) -> int:
        if self.until or self.is_passive:
            return self.ends(state, frame)
        return state.clock_at(target & 1, "end of next turn")
