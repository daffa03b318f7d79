"""The words that pick out cards, and the test of a card against them."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.declarations.cards import ATTACK_KINDS, MAIN_TYPES, SCHOOLS, SEVERITIES, folded
from simcli.games.deus_impetus.model import moves, terms
from simcli.games.deus_impetus.model.position import Position, Side
from simcli.games.deus_impetus.rules.narration import name_of
from simcli.kernel.abilities import COMPARISONS, Selector
from simcli.kernel.cards import Card
from simcli.kernel.core.scripts import Frame
from simcli.kernel.core.selection import ALL, CHOSEN, Selection
from simcli.kernel.rng import Rng
from simcli.kernel.vocabulary import Word

PRONOUNS: Final = (
    Word(
        "self",
        "The player whose card this is, or for counters the card itself.",
        "passive: give self +1 armour",
    ),
    Word("opponent", "The other player.", "passive: give opponent +1 movement cost"),
    Word("this card", "The card that has the ability.", "activate: draw 2, return this card to hand"),
    Word(
        "this|that|the attack",
        "The attack that set the ability off, or else the one that you are defending against.",
        "on attack if distant: make this attack fast",
    ),
    Word(
        "it",
        "The card that was last picked, or that set the ability off.",
        "when enemy permanent enters play: freeze it",
    ),
)
NOUNS: Final = (
    Word("attack|attacks", "Attack cards.", "passive: give allied attacks +1 severity"),
    Word("defence|defences|defense|defenses", "Defence cards.", "passive: give allied defences -1 cost"),
    Word("parry|parries", "Parries and double parries.", "passive: give allied parries -1 cost"),
    Word("dodge|dodges", "Dodges and double dodges.", "passive: forbid allied dodges"),
    Word("interrupt|interrupts", "Interrupts.", "passive: give enemy interrupts +1 cost"),
    Word("bonus|bonuses", "Bonus cards.", "passive: give allied bonuses -1 cost"),
    Word("permanent|permanents", "Permanents.", "activate: destroy chosen enemy permanent"),
    Word(
        "card|cards", "Cards of the main deck, of any type.", 'passive: give allied cards of "Ranger" -1 cost'
    ),
    Word("condition|conditions", "Conditions that a champion bears.", "activate: cure all allied conditions"),
    Word("equipment", "Equipment in play.", "on hit: freeze chosen enemy equipment"),
    Word("weapon|weapons", "Equipment in that slot.", "on wound: destroy enemy weapon"),
    Word("armour|armor", "Equipment in that slot.", "activate if count allied armour > 0: heal 1"),
    Word(
        "specialisation|specialisations|specialization|specializations",
        "Specialisations, for their powers.",
        "on hit: exhaust chosen enemy specialisation",
    ),
    Word("environment", "The one in play.", "activate if count allied environment > 0: draw 1"),
    Word(
        "champion",
        "A champion, for its counters or its powers.",
        'on hit: put 1 "zeal" counter on allied champion',
    ),
)
ADJECTIVES: Final = tuple(
    [
        Word(quality, f"Attacks that are {quality}.", f"passive: give allied {quality} attacks -1 cost")
        for quality in (*SCHOOLS, *ATTACK_KINDS)
    ]
)
DEFENCE_NOUNS: Final = ("parry", "dodge", "interrupt")
CARD_NOUNS: Final = ("attack", "defence", *DEFENCE_NOUNS, "bonus", "permanent", "card")
EQUIPMENT_NOUNS: Final = ("equipment", "weapon", "armour")
IN_PLAY_NOUNS: Final = (
    "permanent",
    "condition",
    *EQUIPMENT_NOUNS,
    "champion",
    "specialisation",
    "environment",
)
BOUNDED_STATS: Final = ("cost", "severity", "hits")
THIS_ATTACK: Final = "this attack"


class Targets(Selection[Position]):
    """Cards in play. `fitting` is by card id. Where a card is wanted, `self` is this card."""

    def __init__(self, selector: Selector, fitting: list[bool]) -> None:
        super().__init__(selector)
        self.noun = selector.noun
        self.is_pronoun = selector.noun in ("self", "this card", "it")
        self.of_opponent = selector.side == "enemy"
        self.fitting = fitting
        self.minds_use = False  # whether a used copy differs from a ready one

    def names(self, frame: Frame, target: int) -> bool:
        """Whether a card that something happened to is one of those meant."""
        is_theirs = moves.seat_of(target) != frame.seat
        is_excluded = self.other and target == frame.source
        return is_theirs == self.of_opponent and self.fitting[moves.card_of(target)] and not is_excluded

    def candidates(self, state: Position, frame: Frame) -> list[int]:
        side = state.side(frame.seat, self.of_opponent)
        if self.is_pronoun:
            named = frame.it if self.noun == "it" else frame.source
            return (
                [named] if self.is_there(state, frame, named) and self.fitting[moves.card_of(named)] else []
            )
        found = [source for source in side.sources if self.names(frame, source)]
        if self.pick == ALL:
            return found
        # The oldest of copies that are alike stands for each, and a choice among them is no choice.
        found = [next(old for old in found if self._are_alike(side, old, source)) for source in found]
        if self.pick != CHOSEN:
            return found
        return [
            one for one in dict.fromkeys(found) if not (self.of_opponent and _is_warded(state, side, one))
        ]

    def _are_alike(self, side: Side, one: int, other: int) -> bool:
        if one == other or moves.card_of(one) != moves.card_of(other):
            return one == other
        marks = [
            (
                moves.marks_of(each),
                side.counters_on(each),
                each in side.frozen,
                self.minds_use and each in side.ready,
            )
            for each in (one, other)
        ]
        return marks[0] == marks[1] and not [key for key in side.uses if key[1] in (one, other)]

    def is_there(self, state: Position, frame: Frame, target: int) -> bool:
        return target in state.sides[moves.seat_of(target)].sources

    def chance(self, state: Position, seat: int) -> Rng:
        return state.sides[seat].chance

    def name(self, state: Position, frame: Frame, target: int) -> str:
        return name_of(state, target)


def _is_warded(state: Position, side: Side, source: int) -> bool:
    return side.has_mark(state.cards[moves.card_of(source)], terms.WARD)


def fits(card: Card, selector: Selector) -> bool:
    """`of` asks for a training, and `tagged` for a tag, a kind, a damage type or a proficiency."""
    noun = selector.noun
    kind = card.text("kind")
    if noun in DEFENCE_NOUNS:
        is_noun = card.type == "defence" and noun in kind
    elif noun in ("weapon", "armour"):
        is_noun = card.text("slot") == noun
    else:
        is_noun = card.type in MAIN_TYPES if noun == "card" else card.type == noun
    if not is_noun:
        return False
    labels = folded((*card.values("tags"), kind, card.text("damage_type"), card.text("proficiency")))
    labels |= {f"requires {gear}" for gear in folded(card.values("requires"))}
    return (
        _is_within_bound(card, selector)
        and set(selector.adjectives) <= {kind, card.text("school")}
        and (not selector.tag or selector.tag.casefold() in labels)
        and (not selector.faction or selector.faction.casefold() in folded(card.values("training")))
        and (not selector.name or selector.name.casefold() == card.name.casefold())
    )


def _is_within_bound(card: Card, selector: Selector) -> bool:
    """By its printed number."""
    if selector.bound is None:
        return True
    stat, comparison, number = selector.bound
    assert isinstance(number, int)
    value = list(SEVERITIES).index(card.text(stat)) if stat == "severity" else card.number(stat)
    return COMPARISONS[comparison][0 if value < number else 1 if value == number else 2]


def selector_fault(
    selector: Selector, nouns: tuple[str, ...], picks_one: bool = False, is_own: bool = False
) -> str:
    """Why a word that takes these nouns cannot play this selector; empty if it can.

    One that `is_own` reaches only its owner's cards, so it need not say whose.
    """
    if selector.noun not in nouns:
        return f"'{selector.noun}' does not fit here: use {' or '.join(nouns)}"
    if selector.noun in ("self", "opponent", "this card", THIS_ATTACK, "it"):
        return ""
    if is_own and selector.side == "enemy":
        return "this reaches only your own cards, and cannot be said of the opponent's"
    if selector.side == "any" and not is_own:
        return f"say whose {selector.noun} this is: write allied or enemy before it"
    if selector.other and ("card" in nouns or selector.noun not in IN_PLAY_NOUNS):
        return "this cannot tell one copy of a card from another: leave out 'other'"
    if selector.pick != "all" and not picks_one:
        return f"this applies to every card that fits: leave out '{selector.pick}'"
    if selector.adjectives and selector.noun != "attack":
        return f"only attacks can be {selector.adjectives[0]}: leave it out"
    if selector.bound and selector.noun not in (CARD_NOUNS if selector.bound[0] == "cost" else ("attack",)):
        return f"no {selector.noun} has a {selector.bound[0]}: leave out 'with'"
    if selector.faction and selector.noun == "condition":
        return 'a condition has no training: use tagged "Tag" or named "Name"'
    return ""


def pile_fault(selector: Selector, picks_one: bool) -> str:
    """For cards out of play, which are their owner's unless the selector says `enemy`."""
    return selector_fault(selector, CARD_NOUNS, picks_one, selector.side != "enemy")
