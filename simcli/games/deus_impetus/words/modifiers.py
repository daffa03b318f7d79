"""Bonuses and penalties: the words that change a number for as long as they last (rule 12)."""

from __future__ import annotations

from typing import ClassVar, Final

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Definition
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.rules import lasting
from simcli.games.deus_impetus.words import features as kinds
from simcli.games.deus_impetus.words.reading import GameReader
from simcli.games.deus_impetus.words.selectors import DEFENCE_NOUNS, fits, selector_fault
from simcli.games.deus_impetus.words.triggers import IN_PLAY, MOMENTS
from simcli.kernel.abilities import Phrase, Selector
from simcli.kernel.core.actions import Action
from simcli.kernel.core.scripts import Features, Frame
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
CARD_NOUNS: Final = ("attack", "defence", *DEFENCE_NOUNS, "bonus", "permanent", "card")
# Each number of a card, with the cards that have it.
CARD_STATS: Final[dict[str, tuple[int, tuple[str, ...]]]] = {
    "cost": (terms.COST, CARD_NOUNS),
    "severity": (terms.SEVERITY, ("attack",)),
    "hits": (terms.HITS, ("attack",)),
    "limit": (terms.LIMIT, ("permanent",)),
}


class Modifier(Action[Position]):
    """Adds its amount to some cells of a player's numbers. The rules take it away again when it ends."""

    def __init__(self, phrase: Phrase, reader: GameReader, stat: int, cells: list[int], matters: int) -> None:
        super().__init__(phrase, reader)
        selector = phrase.selector("selector", Selector(phrase.text("who")))
        self.on_opponent = selector.noun == "opponent" or selector.side == "enemy"
        self.is_plain_number = isinstance(phrase.amount(), int)
        self.is_passive = reader.script.trigger == terms.PASSIVE
        lasts = reader.rulebook.cards[reader.script.card].stays if self.is_passive else MOMENTS[reader.until]
        self.aspect = reader.rulebook.aspect(stat, cells, matters, lasts)

    def run(self, state: Position, frame: Frame, choice: int) -> None:
        if not self.is_passive:  # the rules keep those up to date
            holder = state.side(frame.seat, self.on_opponent)
            lasting.give(state, holder, self.aspect, self.signed_size(state, frame))

    def declare(self, state: Position, frame: Frame, choice: int, features: Features) -> None:
        aspect, holder = self.aspect, state.side(frame.seat, self.on_opponent)
        other_role = terms.DEFENDING if holder is state.attacker else terms.ATTACKING
        if aspect.cells and (aspect.matters != other_role or aspect.lasts == terms.WITH_DUEL):
            features.add(kinds.NUMBER, holder.seat, self.signed_size(state, frame), aspect.index)


def _cell(card: Definition, stat: int) -> int:
    cells = {terms.SEVERITY: card.severity_cell, terms.HITS: card.hits_cell, terms.LIMIT: card.limit_cell}
    return cells.get(stat, card.cost_cell)


def _of_cards(selector: Selector, stat: int, reader: GameReader) -> tuple[list[int], int]:
    """The cells of the cards that fit, and the role in which they matter."""
    cells = [_cell(card, stat) for card in reader.rulebook.cards if fits(card.card, selector)]
    defends = selector.noun == "defence" or selector.noun in DEFENCE_NOUNS
    return (
        cells,
        terms.ATTACKING if selector.noun == "attack" else terms.DEFENDING if defends else terms.ALWAYS,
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
            return selector_fault(phrase.selector(), CARD_STATS[stat][1])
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
        return selector_fault(phrase.selector(), CARD_NOUNS)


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


class Keyword(Modifier):
    """A modifier that is written alone, and lasts while its card is in play."""

    kind: ClassVar[str] = "keywords"


class Resistance(Keyword):
    word: ClassVar[Word] = Word(
        "Resistance {text}", "Wounds of this damage type are one step lighter.", 'Resistance "fire"', IN_PLAY
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        cell = reader.rulebook.damage_type(phrase.text()).resistance_cell
        super().__init__(phrase, reader, terms.RESISTANCE, [cell], terms.DEFENDING)


class Vulnerability(Keyword):
    word: ClassVar[Word] = Word(
        "Vulnerability {text}",
        "Wounds of this damage type are one step deeper.",
        'Vulnerability "frost"',
        IN_PLAY,
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        cell = reader.rulebook.damage_type(phrase.text()).vulnerability_cell
        super().__init__(phrase, reader, terms.VULNERABILITY, [cell], terms.DEFENDING)


class Immunity(Keyword):
    word: ClassVar[Word] = Word(
        "Immunity {card}", "This condition cannot be put on you.", 'Immunity "Prone"', IN_PLAY
    )

    def __init__(self, phrase: Phrase, reader: GameReader) -> None:
        cell = reader.rulebook.by_name[phrase.text("card")].immunity_cell
        super().__init__(phrase, reader, terms.IMMUNITY, [cell], terms.DEFENDING)
