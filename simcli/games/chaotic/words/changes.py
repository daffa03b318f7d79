"""Words that change what a creature has: for the turn, until a moment, or while a passive holds."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.chaotic.model import events, features, stats
from simcli.games.chaotic.model.battle import Battle
from simcli.games.chaotic.model.pieces import Piece
from simcli.games.chaotic.model.powers import Definition
from simcli.games.chaotic.model.riders import GrantRider, GuardRider
from simcli.games.chaotic.model.stats import BARRED
from simcli.games.chaotic.model.targets import CREATURE, GEAR, LOCATION, OPTION, index_of, kind_of, target_of
from simcli.games.chaotic.rules.full import changes, piles
from simcli.games.chaotic.words import keywords
from simcli.games.chaotic.words.aiming import Aimed, selection_of
from simcli.games.chaotic.words.reading import GameReader
from simcli.games.chaotic.words.selectors import Targets
from simcli.games.chaotic.words.triggers import A_DISCIPLINE, AN_ELEMENT, DISCIPLINES, ELEMENTS
from simcli.kernel.abilities import Ability, Phrase
from simcli.kernel.core.ledger import SUSTAINED
from simcli.kernel.core.scripts import NOTHING, Features, Frame, Operation
from simcli.kernel.fields import LARGEST_NUMBER
from simcli.kernel.vocabulary import Word

MOST_GRANTS: Final = 20
_ALL_ELEMENTS: Final = [stats.FIRE, stats.AIR, stats.EARTH, stats.WATER]
# fmt: off
_TRAITS: Final[dict[str, list[int]]] = {
    **{name: [stats.FIRE + place] for place, name in enumerate(ELEMENTS)},
    "all elements": _ALL_ELEMENTS, "that element": [stats.FIRE], "brainwashing": [stats.BRAINWASHED],
    "invisibility": [stats.INVISIBILITY, stats.UNSEEN_STRIKE, stats.UNSEEN_SURPRISE, stats.UNSEEN_DISARM],
    "swift": [stats.SWIFT], "range": [stats.RANGE], "defender": [stats.DEFENDER],
    "surprise": [stats.SURPRISE], "recklessness": [stats.RECKLESSNESS],
}
# fmt: on


class Alter(Aimed):
    """Each of `stats` changes by the amount times `scale`, or, where that is BARRED, is barred."""

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.until: str = reader.until
        self.is_passive: bool = reader.script.trigger == events.PASSIVE
        self.stats: list[int] = []
        self.scale = 1
        # Whether the discipline or the element that was chosen is added to each of `stats`.
        self.is_chosen = False

    def change(self, state: Battle, frame: Frame, piece: Piece, stat: int, amount: int) -> int:
        return BARRED if self.scale == BARRED else amount * self.scale

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        piece = state.piece(target)
        ends = SUSTAINED if self.is_passive else state.clock_at(frame.seat, self.until)
        for stat in self.stats:
            stat += frame.amount if self.is_chosen else 0
            changes.alter(state, piece, stat, self.change(state, frame, piece, stat, amount), ends)

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        piece = state.piece(target)
        for stat in self.stats:
            stat += frame.amount if self.is_chosen else 0
            change = self.change(state, frame, piece, stat, amount)
            if not self.is_passive:
                change = changes.due(state, piece, stat, change)
            elif change == BARRED:
                # A passive has had its effect already.
                change = -max(1, piece.scanned[stat])
            elif state.book.is_flag[stat]:
                change = max(-1, min(1, change))
            heard.add(features.STAT, piece.target, change, stat)


class Give(Alter):
    word: ClassVar[Word] = Word(
        f"give {{selector}} {{amount:signed}} {{stat:{A_DISCIPLINE}|energy|disciplines|that discipline}}",
        "Raises or lowers that number, or all four disciplines.",
        "on play: give target creature +10 disciplines",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_chosen = phrase.text("stat") == "that discipline"
        self.stats = [0] if self.is_chosen else keywords.stats_named(phrase.text("stat"))


class SetStat(Alter):
    word: ClassVar[Word] = Word(
        f"set {{stat:{A_DISCIPLINE}|energy|disciplines}} of {{selector}} to {{amount}}",
        "Raises or lowers it to that, once.",
        "on play: set power of foe to 0",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.stats = keywords.stats_named(phrase.text("stat"))

    def change(self, state: Battle, frame: Frame, piece: Piece, stat: int, amount: int) -> int:
        return max(0, amount) - int(piece.value(stat))


class Reset(SetStat):
    word: ClassVar[Word] = Word(
        f"reset {{stat:{A_DISCIPLINE}|energy|disciplines}} of {{selector}}",
        "Raises or lowers it to what is printed.",
        "on play: reset disciplines of target creature",
    )

    def change(self, state: Battle, frame: Frame, piece: Piece, stat: int, amount: int) -> int:
        return piece.scanned[stat] - int(piece.value(stat))


class Grant(Alter):
    word: ClassVar[Word] = Word(
        "grant {selector} {ability} [* {amount}] [{how:as an effect}]",
        "It has that keyword or ability, so many times over. In the brackets, `self` is whoever has it. "
        "As an effect, a trigger or a `before` line is not lost with its abilities.",
        "on play: grant target creature (Swift 2)",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        ability, card = phrase.slots["ability"], reader.script.card
        assert isinstance(ability, Ability)
        if not ability.is_keyword:
            text = Definition(card, reader.cards[card])
            reader.add_power(text, [ability])
            rider = GrantRider(card, ability.text, text)
            rider.is_effect = phrase.text("how") != ""
            self.stats = [reader.book.add_rider(rider)]
        elif "selector" in ability.head.slots:
            friends = reader.selection(ability.head.selector())
            self.stats = [reader.book.add_rider(GuardRider(card, ability.text, friends))]
        else:
            self.stats = keywords.stats_of(ability.head)
            self.scale = ability.head.number("number", 1)
            self.is_chosen = ability.head.word == "element"

    def change(self, state: Battle, frame: Frame, piece: Piece, stat: int, amount: int) -> int:
        amount = min(LARGEST_NUMBER, max(0, amount) * self.scale)
        return (
            min(1, amount)
            if state.book.is_flag[stat]
            else min(amount, MOST_GRANTS)
            if stat >= stats.FIXED_STATS
            else amount
        )


class Imbue(Alter):
    word: ClassVar[Word] = Word(
        f"imbue {{selector}} with {{trait:{AN_ELEMENT}|all elements|that element|scanned elements|"
        "brainwashing}",
        "It gains the element. With brainwashing, a Minion plays as if it had a Chieftain.",
        "on play: imbue self with fire",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.is_scanned: bool = phrase.text("trait") == "scanned elements"
        self.is_chosen = phrase.text("trait") == "that element"
        self.stats = _TRAITS.get(phrase.text("trait"), _ALL_ELEMENTS)

    def change(self, state: Battle, frame: Frame, piece: Piece, stat: int, amount: int) -> int:
        return piece.scanned[stat] if self.is_scanned else 1


class Share(Alter):
    word: ClassVar[Word] = Word(
        "imbue {selector} with the elements of {others:selector}",
        "It gains each element that any of those has.",
        "on play: imbue target creature with the elements of allied creatures",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.others: Targets = selection_of(phrase, reader, "others")
        self.stats = _ALL_ELEMENTS

    def change(self, state: Battle, frame: Frame, piece: Piece, stat: int, amount: int) -> int:
        for other in self.others.pieces(state, frame):
            if other.has(stat):
                return 1
        return 0


class Strip(Alter):
    word: ClassVar[Word] = Word(
        "strip {trait:"
        + "|".join([name for name in _TRAITS if name != "brainwashing"])
        + "} from {selector}",
        "It loses that, and can gain it again, unless this is a passive.",
        "on play: strip invisibility from target creature",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.stats = _TRAITS[phrase.text("trait")]
        self.is_chosen = phrase.text("trait") == "that element"
        self.scale = BARRED if self.is_passive else -LARGEST_NUMBER


class Deny(Strip):
    word: ClassVar[Word] = Word(
        "deny {trait:" + "|".join(_TRAITS) + "} to {selector}",
        "It loses that, and cannot gain it.",
        "on engagement: deny invisibility to rival",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.scale = BARRED


class Expend(Alter):
    word: ClassVar[Word] = Word(
        f"expend {{trait:{AN_ELEMENT}}}",
        "`self` loses the element. As a cost, it must have it.",
        "activate (cost: expend fire): damage 10 to target creature",
        ("creature", "battlegear", "attack", "mugic"),
        can_be_cost=True,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.stats = _TRAITS[phrase.text("trait")]
        self.scale = -1

    def can_act(self, state: Battle, frame: Frame, target: int) -> bool:
        return state.piece(target).has(self.stats[0])


class Silence(Alter):
    word: ClassVar[Word] = Word(
        "strip abilities from {selector}",
        "A creature, a battlegear or the location has no abilities.",
        "on play: strip abilities from target engaged creature",
    )
    acts_on: ClassVar[tuple[int, ...]] = (CREATURE, GEAR, LOCATION)

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.stats = [stats.GEAR_HAS_NO_ABILITIES if self.targets.kind == GEAR else stats.NO_ABILITIES]

    def act(self, state: Battle, frame: Frame, target: int, amount: int) -> None:
        if kind_of(target) == LOCATION:
            piles.blank_location(state)
        else:
            super().act(state, frame, target, amount)

    def foresee(self, state: Battle, frame: Frame, target: int, amount: int, heard: Features) -> None:
        if kind_of(target) == LOCATION:
            heard.add(features.NEW_LOCATION, target & 1, -1 if state.location_text.powers else 0)
        else:
            super().foresee(state, frame, target, amount, heard)


class CountAs(Alter):
    word: ClassVar[Word] = Word(
        "count {selector} as {text}",
        "It has that tribe or type too.",
        'passive: count self as "Minion"',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader)
        self.stats = [reader.book.group(phrase.text())]


class Choose(Operation[Battle]):
    """The choice waits in the frame's amount."""

    word: ClassVar[Word] = Word(
        "choose {what:a discipline|another discipline|an element}",
        "Its player says what `that discipline` or `that element` means.",
        "on play: choose a discipline, give self +30 that discipline",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__()
        self.chooses = self.is_followed = True
        self.asks_late = reader.asks_late(False)
        self.names: tuple[str, ...] = ELEMENTS if phrase.text("what") == "an element" else DISCIPLINES
        self.is_another: bool = phrase.text("what") == "another discipline"

    def options(self, state: Battle, frame: Frame) -> list[int]:
        taken = frame.amount if self.is_another else -1
        return [target_of(OPTION, place, frame.seat) for place in range(len(self.names)) if place != taken]

    def name_option(self, state: Battle, frame: Frame, option: int) -> str:
        return self.names[index_of(option)].title()

    def run(self, state: Battle, frame: Frame, choice: int) -> None:
        frame.amount = 0 if choice == NOTHING else index_of(choice)

    def declare(self, state: Battle, frame: Frame, choice: int, features: Features) -> None:
        self.run(state, frame, choice)
