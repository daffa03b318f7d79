"""Bonuses and penalties: the words that change a number for as long as they last (rule 12)."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.rules import lasting
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.constants import constant_value
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.selectors import CARD_NOUNS, DEFENCE_NOUNS, fits, selector_fault
from simcli.games.deus_impetus.words.triggers import IN_PLAY, MOMENTS
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import Features, Frame
from simcli.kernel.fields import LARGEST_NUMBER
from simcli.kernel.vocabulary import Word

# Each number of a player: its cell, and the role in which it matters.
PLAYER_STATS: Final = {
    "attacks": (terms.ATTACKS_A_PLAY, terms.ATTACKING),
    "bonuses": (terms.BONUSES_A_PLAY, terms.ALWAYS),
    "hand size": (terms.HAND_SIZE, terms.ALWAYS),
    "maximum fatigue": (terms.MAXIMUM_FATIGUE, terms.ALWAYS),
    "movement cost": (terms.MOVEMENT_COST, terms.ALWAYS),
    "armour": (terms.ARMOUR, terms.DEFENDING),
    "protection": (terms.PROTECTION, terms.DEFENDING),
}
# Each number of a card, with the cards that have it.
CARD_STATS: Final[dict[str, tuple[int, tuple[str, ...]]]] = {
    "cost": (terms.COST, CARD_NOUNS),
    "severity": (terms.SEVERITY, ("attack",)),
    "hits": (terms.HITS, ("attack",)),
    "limit": (terms.LIMIT, ("permanent",)),
}


class Modifier(Action[Position]):
    """Adds its amount to some cells of a player's numbers. The rules take it away again when it ends."""

    def __init__(
        self, phrase: Phrase, reader: GameReader, stat: int, cells: list[int], matters: int, usual: int = 1
    ) -> None:
        super().__init__(phrase, reader, usual)
        selector = phrase.selector("selector", Selector(phrase.text("who")))
        self.on_opponent = selector.noun == "opponent" or selector.side == "enemy"
        self.is_plain_number = constant_value(phrase.amount()) is not None
        self.is_delayed = reader.is_delayed()
        self.is_passive = reader.script.trigger == terms.PASSIVE
        lasts = reader.rulebook.cards[reader.script.card].stays if self.is_passive else MOMENTS[reader.until]
        self.aspect = reader.rulebook.aspect(stat, cells, matters, lasts)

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
        ends_with_this_assault |= lasts == terms.BEFORE_NEXT_ASSAULT and not is_own_assault
        other_role = terms.DEFENDING if holder is state.attacker else terms.ATTACKING
        return self.aspect.matters != other_role or self.is_delayed or not ends_with_this_assault


def _cell(card: Definition, stat: int) -> int:
    cells = {terms.SEVERITY: card.severity_cell, terms.HITS: card.hits_cell, terms.LIMIT: card.limit_cell}
    return card.ward_cell if stat == terms.WARD else cells.get(stat, card.cost_cell)


def _of_cards(selector: Selector, stat: int, reader: GameReader) -> tuple[list[int], int]:
    """The cells of the cards that fit, and the role in which they matter."""
    cells = [_cell(card, stat) for card in reader.rulebook.cards if fits(card.card, selector)]
    defends = selector.noun == "defence" or selector.noun in DEFENCE_NOUNS
    return (
        cells,
        terms.ATTACKING if selector.noun == "attack" else terms.DEFENDING if defends else terms.ALWAYS,
    )


def _cards_fault(selector: Selector, nouns: tuple[str, ...]) -> str:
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

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        stat = phrase.text("stat")
        if stat in CARD_STATS:
            return _cards_fault(phrase.selector(), CARD_STATS[stat][1])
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
        return _cards_fault(phrase.selector(), CARD_NOUNS)


class Pin(Modifier):
    word: ClassVar[Word] = Word(
        "pin {who:self|opponent}", "That champion can neither advance nor retreat.", "passive: pin self"
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(phrase, reader, terms.PINNED, [terms.PINNED], terms.ALWAYS)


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
        super().__init__(phrase, reader, terms.SHIELD, [terms.SHIELD], terms.ALWAYS)

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return (
            "'prevent' is used up, so it cannot be passive: give self +1 protection"
            if trigger == "passive"
            else ""
        )

    def signed_size(self, state: Position, frame: Frame) -> int:
        return max(0, self.amount.value(state, frame))


class Ward(Modifier):
    word: ClassVar[Word] = Word(
        "ward|protect {selector}",
        "The opponent cannot choose these permanents.",
        "passive: ward allied permanents",
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        super().__init__(
            phrase, reader, terms.WARD, _of_cards(phrase.selector(), terms.WARD, reader)[0], terms.ALWAYS
        )

    @staticmethod
    def fault(phrase: Phrase, card_type: str, trigger: str) -> str:
        return _cards_fault(phrase.selector(), ("permanent",))


class Trait(Modifier):
    """Resistance, vulnerability or immunity, which a champion has while its cell is above 0."""

    def __init__(self, phrase: Phrase, reader: GameReader, usual: int = 1) -> None:
        name = phrase.text("trait", phrase.word)
        if "card" in phrase.slots:
            stat, cell = terms.IMMUNITY, reader.rulebook.by_name[phrase.text("card")].immunity_cell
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
        return -max(0, held + LARGEST_NUMBER if self.is_passive and held < 0 else held)


class Keyword(Trait):
    """A modifier that is written alone, and lasts while its card is in play."""

    kind: ClassVar[str] = "keywords"


class Resistance(Keyword):
    word: ClassVar[Word] = Word(
        "Resistance {text}", "Wounds of this damage type are one step lighter.", 'Resistance "fire"', IN_PLAY
    )


class Vulnerability(Keyword):
    word: ClassVar[Word] = Word(
        "Vulnerability {text}",
        "Wounds of this damage type are one step deeper.",
        'Vulnerability "frost"',
        IN_PLAY,
    )


class Immunity(Keyword):
    word: ClassVar[Word] = Word(
        "Immunity {card}", "This condition cannot be put on you.", 'Immunity "Prone"', IN_PLAY
    )


class Warded(Modifier):
    kind: ClassVar[str] = "keywords"
    word: ClassVar[Word] = Word(
        "Warded", "The opponent cannot choose this permanent.", "Warded", ("permanent",)
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        cell = reader.rulebook.cards[reader.script.card].ward_cell
        super().__init__(phrase, reader, terms.WARD, [cell], terms.ALWAYS)
