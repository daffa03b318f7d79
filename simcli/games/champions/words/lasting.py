"""The actions that leave something on a unit, and those that take it off."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.champions.model import keywords, terms
from simcli.games.champions.model.definitions import Scope
from simcli.games.champions.model.position import Position, Side
from simcli.games.champions.model.units import Attachment, Boost, Unit
from simcli.games.champions.rules import field, narration, passives
from simcli.games.champions.words import features as does
from simcli.games.champions.words import scopes
from simcli.games.champions.words.actions import OnUnits, Tap, hurt
from simcli.games.champions.words.reading import GameReader
from simcli.games.champions.words.standing import Standing
from simcli.kernel.abilities import AbilityError, Phrase
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.vocabulary import Word

MOMENTS: Final[tuple[Word, ...]] = (
    Word("end of turn", "After this turn's healing.",
         "on cast: give allied servants +1 strength until end of turn"),
    Word("end of next turn", "After the next turn's healing.",
         "on cast: grant Pacified to chosen enemy servant until end of next turn"),
    Word("[its] next attack", "After the blows of the next battle in which it attacks.",
         "on kill: give self +2 strength until its next attack"),
)  # fmt: skip
DELAYS: Final[tuple[Word, ...]] = (
    Word("start of [your] [the] next turn", "After the turn start triggers.",
         "on cast: draw 2 at the start of next turn"),
    Word("end of [this] [the] turn", "After the turn end triggers, before the healing.",
         'on cast: summon "Imp", sacrifice it at end of turn'),
    Word("end of [your] [the] next turn", "The same, a turn later.",
         "on cast: target chosen enemy servant, destroy it at the end of next turn"),
)  # fmt: skip
# Each name's stat, and the means that the name itself narrows it to.
_STATS: Final[dict[str, tuple[int, str]]] = {
    **{name: (stat, "") for stat, name in enumerate(terms.STATS)},
    **{f"{kind} cost": (terms.COST, kind + "s") for kind in ("spell", "enchantment", "curse", "artifact")},
    **{f"{kind} duration": (terms.DURATION, kind + "s") for kind in ("enchantment", "curse")},
    "armor": (terms.ARMOUR, ""),
    "spell damage": (terms.DAMAGE_DEALT, "spells"),
    "magic damage": (terms.DAMAGE_DEALT, "magic"),
    "combat damage": (terms.DAMAGE_DEALT, "combat"),
    "ability damage": (terms.DAMAGE_DEALT, "abilities"),
}
_NARROWINGS: Final[dict[int, tuple[str, ...]]] = {
    terms.STRENGTH: scopes.UNITS,
    terms.COST: (*scopes.MAGIC, *scopes.ITEMS),
    terms.COMMAND_COST: scopes.SERVANTS,
    terms.DURATION: scopes.MAGIC,
    terms.ARMOUR: scopes.ANY_SOURCE,
    terms.DAMAGE_DEALT: scopes.ANY_SOURCE,
    terms.HEALING_DONE: scopes.EFFECTS,
}
# The changes whose means are the other player's cards.
_DEFENCES: Final = keywords.WARDED | keywords.IMMUNE | keywords.UNDESTROYED | keywords.FRAIL
# The turns that each makes a change last, this one included.
TURNS: Final = {"end of turn": 1, "end of next turn": 2, "next attack": terms.NEXT_ATTACK}


def _turns_left(state: Position, last_turn: int) -> int:
    if last_turn == terms.NEXT_ATTACK:
        return 1 if state.phase < terms.DAMAGE else 2
    return last_turn if last_turn == terms.FOREVER else last_turn - state.turn + 1


def _declare(
    state: Position,
    unit: Unit,
    stat: int,
    amount: int,
    last_turn: int,
    scope: Scope | None,
    features: Features,
) -> None:
    """A change that counts only in some cases is one of so many outcomes."""
    ways = features.ways
    if scope is not None:
        features.ways *= scopes.rarity(state, scope, unit.seat, stat != terms.ARMOUR and not stat & _DEFENCES)
    if features.ways:
        features.add(stat, unit.uid, amount, _turns_left(state, last_turn))
    features.ways = ways


class Change(OnUnits):
    """Lasts until its moment, for good without one, or while its passive holds."""

    def __init__(self, phrase: Phrase, reader: GameReader, stat: int, scope: Scope | None = None) -> None:
        super().__init__(phrase, reader, 1, terms.COMMAND <= stat <= terms.DURATION)
        self.stat = stat
        self.scope = scope
        reader.card.is_intricate |= terms.COST <= stat <= terms.HAND_LIMIT or stat & keywords.INTRICATE != 0
        self.turns = TURNS.get(reader.until, terms.FOREVER)
        self.is_passive = reader.script.trigger == terms.PASSIVE
        self.is_favour = self.is_passive and "commanded" in phrase.selector().adjectives

    def is_too_late(self, state: Position) -> bool:
        """Rule 25."""
        return self.turns == 1 and state.phase == terms.TURN_END

    def last_turn(self, state: Position) -> int:
        return self.turns if self.turns >= terms.FOREVER else state.turn + self.turns - 1

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        if extent != 0 and not self.is_too_late(state):
            self.impose(state, frame, unit, extent)

    def impose(self, state: Position, frame: Frame, unit: Unit, amount: int) -> None:
        last_turn = self.last_turn(state)
        passives.add_boost(state.sides[unit.seat], unit, self.stat, amount, last_turn, self.scope)
        if self.stat == terms.HEALTH or self.stat == terms.BASE_HEALTH:
            hurt(state, frame, unit, 0)
        if state.log is not None:
            what = narration.boost(Boost(self.stat, amount, last_turn, self.scope))
            narration.tell(state, frame, f"{narration.label(unit)} gets {what}")

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        if not self.is_too_late(state):
            unit = state.unit(target)
            _declare(
                state, unit, self.stat, self.extent(unit, amount), self.last_turn(state), self.scope, features
            )
        if self.is_favour and keywords.helps(self.stat, amount):
            features.add(does.FAVOUR, target, abs(amount))


class Give(Change):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} {stat:" + "|".join(_STATS) + "}" + scopes.SCOPE,
        "Changes a number, always or only against the cards named after it.",
        "on cast: give chosen allied unit +2 strength until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        stat, usual = _STATS[phrase.text("stat")]
        super().__init__(
            phrase, reader, stat, scopes.read_scope(phrase, reader, usual, _NARROWINGS.get(stat, ()))
        )

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        name = phrase.text("stat")
        stat, usual = _STATS[name]
        if terms.COMMAND <= stat <= terms.DURATION:
            standing.need_champion(phrase)
        allowed = _NARROWINGS.get(stat, ())
        scopes.check_scope(
            phrase, name, tuple([one for one in allowed if not usual or one in (usual, "units")])
        )
        target = phrase.selector()
        is_many = target.pick == "all" and target.noun in ("champion", "servant", "unit")
        if is_many and (stat == terms.RECRUITS or stat == terms.HAND_LIMIT):
            raise AbilityError(f"each unit's '{name}' is added to its player's: name one unit", target.noun)


class Set(Change):
    word: ClassVar[Word] = Word(
        "set {stat:strength|health} of {selector} to {amount}",
        "That number stands in for the printed one. Other changes still count.",
        "on cast: set strength of chosen enemy servant to 1 until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        self.is_strength = phrase.text("stat") == "strength"
        super().__init__(phrase, reader, terms.BASE_STRENGTH if self.is_strength else terms.BASE_HEALTH)

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        if not self.is_too_late(state):
            self.impose(state, frame, unit, extent)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        unit, stat = state.unit(target), terms.STRENGTH if self.is_strength else terms.HEALTH
        before = unit.card.strength if self.is_strength else unit.card.health
        before += 0 if self.is_passive else unit.extra(self.stat)
        if not self.is_too_late(state):
            _declare(state, unit, stat, amount - before, self.last_turn(state), None, features)


class Grant(Change):
    word: ClassVar[Word] = Word(
        "grant {keyword:" + "|".join(keywords.BITS) + "} to {selector} [against {other:selector}]",
        "Gives a keyword. Penetrating and Annihilating can be given against some units only.",
        "on cast: grant Piercing to allied servants until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        scope = scopes.read_scope(phrase, reader, "", scopes.UNITS)
        super().__init__(phrase, reader, keywords.BITS[phrase.text("keyword")], scope)

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        name = phrase.text("keyword")
        scopes.check_scope(phrase, name, scopes.UNITS if name in ("penetrating", "annihilating") else ())


class Deny(Grant):
    word: ClassVar[Word] = Word(
        "remove {keyword:" + "|".join(keywords.BITS) + "} from {selector}",
        "While this lasts it has no such keyword, whatever grants it.",
        "on cast: remove Indestructible from chosen enemy unit until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(Phrase(phrase.word, {**phrase.slots, "amount": -1}), reader)


class Silence(Change):
    word: ClassVar[Word] = Word(
        "silence {selector}",
        "Its printed keywords and abilities stop working. What it was given, and its items, stay.",
        "on cast: silence chosen enemy unit until end of next turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, keywords.SILENCED)
        if self.is_passive:
            reader.card.silences = reader.card.is_intricate = True

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if standing.is_passive and (phrase.selector().noun != "bearer" or standing.is_conditional):
            raise AbilityError(
                "a passive can silence only its bearer, with no 'if': use a trigger", "silence"
            )


class Prevent(Change):
    word: ClassVar[Word] = Word(
        "prevent [the] [next] [{amount}] damage to {selector}",
        "Prevents that much of the damage to come; with no amount, all of the next blow or effect.",
        "on cast: prevent the next 3 damage to chosen allied unit until end of turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(
            phrase, reader, terms.POINTS_PREVENTED if "amount" in phrase.slots else terms.BLOWS_PREVENTED
        )

    def extent(self, unit: Unit, amount: int) -> int:
        return max(0, amount)

    @staticmethod
    def check(phrase: Phrase, standing: Standing) -> None:
        if standing.is_passive:
            message = "a passive cannot 'prevent' once: say 'prevent the first 2 damage to self each turn'"
            raise AbilityError(message, "prevent")


class Shield(Change):
    word: ClassVar[Word] = Word(
        "prevent [the] first {amount} damage to {selector} each turn",
        "Prevents that much of each turn's damage.",
        "passive: prevent the first 2 damage to self each turn",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.POINTS_SHIELDED)


class Freeze(Tap):
    word: ClassVar[Word] = Word(
        "freeze {selector}", "Taps it, and it does not untap as the next turn begins.", "on hit: freeze it"
    )

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        unit.tapped = True
        passives.add_boost(state.sides[unit.seat], unit, keywords.FROZEN, 1, state.turn + 1)

    def account(self, unit: Unit, extent: int) -> str:
        return "is frozen"

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        super().declare_on(state, frame, target, amount, features)
        features.add(keywords.FROZEN, target, 1, 2)


class Strip(OnUnits):
    """Sends one kind of card on a unit to the Abyss."""

    def __init__(self, phrase: Phrase, reader: GameReader, removes: int) -> None:
        super().__init__(phrase, reader)
        self.removes = removes
        reader.crosses |= removes == terms.CURSE

    def owner(self, state: Position, unit: Unit) -> Side:
        return state.sides[1 - unit.seat if self.removes == terms.CURSE else unit.seat]

    def takes(self, attachment: Attachment, unit: Unit) -> bool:
        card = attachment.card
        return attachment.bearer == unit.uid and card.kind == self.removes and not card.is_unbreakable

    def ends(self, boost: Boost) -> bool:
        return boost.stat != keywords.BORROWED and self.removes == (
            terms.ENCHANTMENT if keywords.helps(boost.stat, boost.amount) else terms.CURSE
        )

    def befall(self, state: Position, frame: Frame, unit: Unit, extent: int) -> None:
        owner = self.owner(state, unit)
        for attachment in owner.attached:
            if self.takes(attachment, unit):
                field.detach(state, owner, attachment, f"removed by {narration.source_of(state, frame)}")
        for boost in unit.boosts:
            if self.ends(boost):
                passives.end_boosts(state.sides[unit.seat], unit, [boost])
                if state.log is not None:
                    what = narration.boost(boost)
                    narration.tell(state, frame, f"{narration.label(unit)} no longer has {what}")
        hurt(state, frame, unit, 0)

    def declare_on(self, state: Position, frame: Frame, target: int, amount: int, features: Features) -> None:
        unit = state.unit(target)
        owner = self.owner(state, unit)
        for place, attachment in enumerate(owner.attached):
            if self.takes(attachment, unit):
                features.add(does.REMOVAL, owner.seat, 1, place)
        for boost in unit.boosts:
            if self.ends(boost) and terms.BASE_STRENGTH <= boost.stat <= terms.BASE_HEALTH:
                stat = boost.stat - terms.BASE_STRENGTH
                _declare(state, unit, stat, -unit.extra(boost.stat), boost.last_turn, None, features)
            elif self.ends(boost):
                _declare(state, unit, boost.stat, -boost.amount, boost.last_turn, boost.scope, features)


class Cleanse(Strip):
    word: ClassVar[Word] = Word(
        "cleanse {selector}",
        "Removes the curses on it, and whatever harmful it was given or granted.",
        "on cast: cleanse allied units",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.CURSE)


class RemoveCurses(Cleanse):
    word: ClassVar[Word] = Word(
        "remove [all] curses from {selector}",
        "Removes only the curses on it.",
        "on cast: remove curses from chosen allied unit",
    )

    def ends(self, boost: Boost) -> bool:
        return False


class Dispel(Strip):
    word: ClassVar[Word] = Word(
        "dispel {selector}",
        "Removes the enchantments on it, and whatever helpful it was given or granted.",
        "on cast: dispel chosen enemy unit",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.ENCHANTMENT)


class Disarm(Strip):
    word: ClassVar[Word] = Word(
        "disarm {selector}", "Sends its items to the Abyss.", "on cast: disarm chosen enemy equipped unit"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.ITEM)
