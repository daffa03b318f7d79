"""Bonuses and penalties: the words that change a number for as long as they last (rule 12)."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.definitions import Aspect, Definition
from simcli.games.deus_impetus.model.position import Position, Side, Strike
from simcli.games.deus_impetus.rules import lasting
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.constants import constant_value
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.selectors import (
    CARD_NOUNS,
    DEFENCE_NOUNS,
    EQUIPMENT_NOUNS,
    IN_PLAY_NOUNS,
    THIS_ATTACK,
    selector_fault,
)
from simcli.games.deus_impetus.words.strikes import strike_of
from simcli.games.deus_impetus.words.triggers import MOMENTS, lapse_of
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import NOTHING, Features, Frame
from simcli.kernel.fields import LARGEST_NUMBER
from simcli.kernel.vocabulary import Word

# Each number of a player: its cell, and the role in which it matters.
PLAYER_STATS: Final = {
    "attacks": (terms.ATTACKS_A_PLAY, terms.ATTACKING),
    "bonuses": (terms.BONUSES_A_PLAY, terms.ALWAYS),
    "hand size": (terms.HAND_SIZE, terms.ALWAYS),
    "maximum fatigue": (terms.MAXIMUM_FATIGUE, terms.ALWAYS),
    "movement cost": (terms.MOVEMENT_COST, terms.ALWAYS),
    "shed cost": (terms.SHED_COST, terms.ALWAYS),
    "healing": (terms.HEALING, terms.ALWAYS),
    "vitality": (terms.VITALITY, terms.ALWAYS),
    "armour": (terms.ARMOUR, terms.DEFENDING),
    "protection": (terms.PROTECTION, terms.DEFENDING),
}
# What a player can be kept from: the stat, and its cells.
DEEDS: Final = {
    "heal": (terms.NO_HEALING, [terms.NO_HEALING]),
    "recover": (terms.NO_RECOVERY, [terms.NO_RECOVERY]),
    "draw": (terms.NO_DRAWING, [terms.NO_DRAWING]),
    "advance": (terms.PINNED, [terms.NO_ADVANCE]),
    "retreat": (terms.PINNED, [terms.NO_RETREAT]),
    "shed conditions": (terms.NO_SHEDDING, [terms.NO_SHEDDING]),
    "gain conditions": (terms.NO_CONDITIONS, [terms.NO_CONDITIONS]),
}
# Each number of a card, with the cards that have it.
CARD_STATS: Final[dict[str, tuple[int, tuple[str, ...]]]] = {
    "cost": (terms.COST, CARD_NOUNS),
    "severity": (terms.SEVERITY, ("attack",)),
    "hits": (terms.HITS, ("attack",)),
    "limit": (terms.LIMIT, ("permanent",)),
}
# What a card or a movement uses up. The rest belongs to an attack.
USED_UP: Final = (terms.COST, terms.MOVEMENT_COST, terms.SHED_COST, terms.DOUBLING)


class Modifier(Action[Position]):
    """Adds its amount to some cells of a player's numbers. The rules take it away again when it ends."""

    def __init__(
        self, phrase: Phrase, reader: GameReader, stat: int, cells: list[int], matters: int, usual: int = 1
    ) -> None:
        super().__init__(phrase, reader, usual)
        selector = phrase.selector("selector", Selector(phrase.text("who")))
        self.on_opponent = selector.noun == "opponent" or selector.side == "enemy"
        self.is_for_one = selector.noun == THIS_ATTACK
        self.is_plain_number = constant_value(phrase.amount()) is not None
        self.is_delayed = reader.is_delayed()
        self.is_passive = reader.script.trigger == terms.PASSIVE
        lasts = reader.rulebook.cards[reader.script.card].stays if self.is_passive else MOMENTS[reader.until]
        if lasts == terms.WITH_NEXT_USE and stat not in USED_UP:
            lasts = terms.WITH_NEXT_ATTACK
        self.aspect = reader.rulebook.aspect(stat, cells, matters, lasts, lapse_of(reader.until))

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if not self.is_passive:  # the rules keep those up to date
            holder = state.side(frame.seat, self.on_opponent)
            lasting.give(state, frame.seat, holder, self.aspect, self.signed_size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        holder = state.side(frame.seat, self.on_opponent)
        if self.aspect.cells and self._comes_into_use(state, frame, holder):
            features.add(kinds.NUMBER, holder.seat, self.declared(state, frame, holder), self.aspect.index)

    def declared(self, state: Position, frame: Frame, holder: Side) -> int:
        return self.signed_size(state, frame)

    def _comes_into_use(self, state: Position, frame: Frame, holder: Side) -> bool:
        lasts, is_own_assault = self.aspect.lasts, frame.seat == state.attacker.seat
        ends_with_this_assault = lasts < terms.WITH_DUEL or lasts == terms.WITH_CARD
        ends_with_this_assault |= self.aspect.lapses < terms.WITH_DUEL
        ends_with_this_assault |= lasts == terms.BEFORE_NEXT_ASSAULT and not is_own_assault
        other_role = terms.DEFENDING if holder is state.attacker else terms.ATTACKING
        return self.aspect.matters != other_role or self.is_delayed or not ends_with_this_assault


def _cell(card: Definition, stat: int, reader: GameReader) -> int:
    if stat in (terms.COST, terms.FORBIDDEN):
        return card.cost_cell
    cells = {terms.SEVERITY: card.severity_cell, terms.HITS: card.hits_cell, terms.LIMIT: card.limit_cell}
    return cells[stat] if stat in cells else reader.rulebook.rare_cell(card, stat)


def _of_cards(selector: Selector, stat: int, reader: GameReader) -> tuple[list[int], int]:
    """The cells of the cards that fit, and the role in which they matter."""
    is_one = selector.noun in (THIS_ATTACK, "it")
    cells = [] if is_one else [_cell(card, stat, reader) for card in reader.named_by(selector)]
    defends = selector.noun == "defence" or selector.noun in DEFENCE_NOUNS
    return (
        cells,
        terms.ATTACKING if selector.noun == "attack" else terms.DEFENDING if defends else terms.ALWAYS,
    )


def cards_fault(selector: Selector, nouns: tuple[str, ...]) -> str:
    return (
        "this applies to every copy: leave out 'other'" if selector.other else selector_fault(selector, nouns)
    )


class Give(Modifier):
    word: ClassVar[Word] = Word(
        "give {selector} {amount:signed} {stat:" + "|".join([*CARD_STATS, *PLAYER_STATS]) + "}",
        "Changes a number of some cards (cost, severity, hits, limit) or of a player (the others).",
        "activate: give allied fast attacks -1 cost until end of assault",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        if phrase.text("stat") in PLAYER_STATS:
            stat, matters = PLAYER_STATS[phrase.text("stat")]
            cells = [stat]
        else:
            stat = CARD_STATS[phrase.text("stat")][0]
            cells, matters = _of_cards(phrase.selector(), stat, reader)
        super().__init__(phrase, reader, stat, cells, matters)
        # For `it`, by card id.
        self.by_card: dict[int, Aspect] = {}
        if phrase.selector().noun == "it":
            like = self.aspect
            for card in reader.named_by(Selector("card")):
                aspect = reader.rulebook.aspect(stat, [card.cost_cell], matters, like.lasts, like.lapses)
                self.by_card[card.id] = aspect

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if self.is_for_one:
            if (strike := strike_of(state, frame)) is not None:
                self._alter(strike, self.signed_size(state, frame))
        elif not self.by_card:
            super().run(state, frame, choice)
        elif (aspect := self._of_it(frame)) is not None:
            holder = state.sides[moves.seat_of(frame.it)]
            lasting.give(state, frame.seat, holder, aspect, self.signed_size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        if self.is_for_one:
            if (strike := strike_of(state, frame)) is not None:
                altered = strike.clone()
                self._alter(altered, self.signed_size(state, frame))
                hits = altered.open_hits(state.attacker) - strike.open_hits(state.attacker)
                features.add(kinds.STEPS, state.defender.seat, altered.steps - strike.steps)
                features.add(kinds.MORE_HITS, state.defender.seat, hits)
        elif not self.by_card:
            super().declare(state, frame, choice, features)
        elif (aspect := self._of_it(frame)) is not None:
            features.add(kinds.NUMBER, moves.seat_of(frame.it), self.signed_size(state, frame), aspect.index)

    def _alter(self, strike: Strike, amount: int) -> None:
        if self.aspect.stat == terms.SEVERITY:
            strike.steps += amount
        else:
            strike.extra_hits += amount

    def _of_it(self, frame: Frame) -> Aspect | None:
        return None if frame.it == NOTHING else self.by_card.get(moves.card_of(frame.it))

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        stat, noun = phrase.text("stat"), phrase.selector().noun
        if stat == "cost" and noun in ("this card", THIS_ATTACK):
            return "it is paid for by now: write the keyword 'Costs 1 less if ...'"
        if (noun, stat) in (("it", "cost"), (THIS_ATTACK, "severity"), (THIS_ATTACK, "hits")):
            return ""
        if stat in CARD_STATS:
            return cards_fault(phrase.selector(), CARD_STATS[stat][1])
        if phrase.selector().noun not in ("self", "opponent"):
            return f"only a player has '{stat}': give it to self or opponent"
        return ""


class Forbid(Modifier):
    word: ClassVar[Word] = Word(
        "forbid {selector}",
        "These cards cannot be played, though they can be movements.",
        "on attack: forbid enemy dodges until end of play",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        cells, matters = _of_cards(phrase.selector(), terms.FORBIDDEN, reader)
        super().__init__(phrase, reader, terms.FORBIDDEN, cells, matters)

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return cards_fault(phrase.selector(), CARD_NOUNS)


class Pin(Modifier):
    word: ClassVar[Word] = Word(
        "pin {who:self|opponent}", "That champion can neither advance nor retreat.", "passive: pin self"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.PINNED, [terms.NO_RETREAT, terms.NO_ADVANCE], terms.ALWAYS)


class Cannot(Modifier):
    word: ClassVar[Word] = Word(
        "{who:you|self|opponent} can not {deed:" + "|".join(DEEDS) + "}",
        "That champion is kept from it. Refunds are recovering too, and reorganising is drawing.",
        "passive: you cannot heal",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        stat, cells = DEEDS[phrase.text("deed")]
        super().__init__(phrase, reader, stat, cells, terms.ALWAYS)


class OnEveryCopy(Modifier):
    """Gives the cards that fit a mark, which they have while its cell is above 0."""

    def __init__(self, phrase: Phrase, reader: GameReader, stat: int) -> None:
        cells, matters = _of_cards(phrase.selector(), stat, reader)
        super().__init__(phrase, reader, stat, cells, matters)


class Silence(OnEveryCopy):
    word: ClassVar[Word] = Word(
        "forbid [the] powers|power of {selector}",
        "Their powers cannot be used.",
        "on hit: forbid powers of enemy weapon until end of assault",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.NO_POWERS)

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return cards_fault(phrase.selector(), IN_PLAY_NOUNS)


class Extend(OnEveryCopy):
    word: ClassVar[Word] = Word(
        "give {selector} any reach",
        "These attacks can be played from either position.",
        "activate: give allied physical attacks any reach",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.ANY_REACH)

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return cards_fault(phrase.selector(), ("attack",))


class Double(OnEveryCopy):
    word: ClassVar[Word] = Word(
        "make {selector} double",
        "These parries or dodges count as doubles.",
        "passive: make allied parries double",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.DOUBLING)

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return cards_fault(phrase.selector(), ("parry", "dodge", "defence"))


class UseArmour(Modifier):
    word: ClassVar[Word] = Word(
        "use armour|armor",
        "Your physical wounds are lower by your armour: one step for wearing any.",
        "activate if defending: use armour",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.USES_ARMOUR, [terms.USES_ARMOUR], terms.DEFENDING)


class Prevent(Modifier):
    word: ClassVar[Word] = Word(
        "prevent [the] [next] {amount} [wounds|wound|damage]",
        "Takes this much off the next wounds that you suffer while it lasts, after every step.",
        "on play: prevent 2 until end of assault",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.SHIELD, self.shield_cells(), terms.ALWAYS)

    def shield_cells(self) -> list[int]:
        return [terms.SHIELD]

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return (
            f"'{phrase.word.split()[0]}' is used up, so it cannot be passive: give self +1 protection"
            if trigger == "passive"
            else ""
        )

    def signed_size(self, state: Position, frame: Frame) -> int:
        return max(0, self.amount.value(state, frame))


class Negate(Prevent):
    """A shield of a mortal wound for each, which any wound takes whole."""

    word: ClassVar[Word] = Word(
        "negate {amount} wound|wounds",
        "Prevents so many of your next wounds while it lasts, however severe.",
        "on play: negate 1 wound until end of assault",
    )

    def shield_cells(self) -> list[int]:
        return [terms.SHIELD, terms.NEGATION]

    def signed_size(self, state: Position, frame: Frame) -> int:
        return terms.MORTAL * super().signed_size(state, frame)


class Ward(OnEveryCopy):
    word: ClassVar[Word] = Word(
        "ward|protect {selector}",
        "The opponent cannot choose these permanents or equipment.",
        "passive: ward allied permanents",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.WARD)

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return cards_fault(phrase.selector(), ("permanent", *EQUIPMENT_NOUNS))


class Trait(Modifier):
    """Resistance, vulnerability or immunity, which a champion has while its cell is above 0."""

    def __init__(self, phrase: Phrase, reader: GameReader, usual: int = 1) -> None:
        name = phrase.text("trait", phrase.word)
        if "card" in phrase.slots:
            stat, cell = terms.IMMUNITY, reader.rulebook.by_name[phrase.text("card")].immunity_cell
        elif phrase.word.endswith("immunity damage"):
            stat, cell = terms.IMPERVIOUS, reader.rulebook.damage_type(phrase.text()).resistance_cell
        elif name == "resistance":
            stat, cell = terms.RESISTANCE, reader.rulebook.damage_type(phrase.text()).resistance_cell
        else:
            stat, cell = terms.VULNERABILITY, reader.rulebook.damage_type(phrase.text()).vulnerability_cell
        super().__init__(phrase, reader, stat, [cell], terms.DEFENDING, usual)


class Grant(Trait):
    word: ClassVar[Word] = Word(
        "grant {who:self|opponent} {trait:resistance|vulnerability} [to] {text}",
        "That champion has the keyword.",
        'on play: grant opponent vulnerability "fire" until end of assault',
    )


class GrantImmunity(Trait):
    word: ClassVar[Word] = Word(
        "grant {who:self|opponent} immunity [to] {card}",
        "That champion has the keyword.",
        'on play: grant self immunity "Prone" until end of assault',
    )


class GrantImperviousness(Trait):
    word: ClassVar[Word] = Word(
        "grant {who:self|opponent} immunity [to] {text} damage",
        "That champion has the keyword.",
        'on play: grant self immunity to "fire" damage until end of assault',
    )


class Strip(Trait):
    word: ClassVar[Word] = Word(
        "remove {trait:resistance|vulnerability} [to] {text} from {who:self|opponent}",
        "That champion lacks the keyword, whatever gives it.",
        'on attack: remove resistance "fire" from opponent',
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, -LARGEST_NUMBER)

    def declared(self, state: Position, frame: Frame, holder: Side) -> int:
        # A passive is sampled when it has done its work.
        held = holder.numbers[self.aspect.cells[0]]
        if held > terms.BARRED // 2:
            return 0
        return -max(0, held + LARGEST_NUMBER if self.is_passive and held < 0 else held)
