"""The words that pick out cards, and the test of a card against them."""

from __future__ import annotations

from typing import Final

from simcli.games.deus_impetus.declarations.cards import ATTACK_KINDS, MAIN_TYPES, SCHOOLS, folded
from simcli.games.deus_impetus.model import moves
from simcli.games.deus_impetus.model.position import Position
from simcli.kernel.abilities import Selector
from simcli.kernel.cards import Card
from simcli.kernel.core.scripts import NOTHING, Frame
from simcli.kernel.core.selection import CHOSEN, Selection
from simcli.kernel.rng import Rng
from simcli.kernel.vocabulary import Word

PRONOUNS: Final = (
    Word("self", "The player whose card this is.", "passive: give self +1 armour"),
    Word("opponent", "The other player.", "passive: give opponent +1 movement cost"),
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
)
ADJECTIVES: Final = tuple(
    [
        Word(quality, f"Attacks that are {quality}.", f"passive: give allied {quality} attacks -1 cost")
        for quality in (*SCHOOLS, *ATTACK_KINDS)
    ]
)
DEFENCE_NOUNS: Final = ("parry", "dodge", "interrupt")


class Targets(Selection[Position]):
    """One side's cards in play. Copies are alike, so a choice among them is no choice."""

    def __init__(self, selector: Selector, cards: tuple[Card, ...]) -> None:
        super().__init__(selector)
        self.matches = [fits(card, selector) for card in cards]

    def candidates(self, state: Position, frame: Frame) -> list[int]:
        side = state.side(frame.seat, self.enemy)
        found = [moves.target(side.seat, card.id) for card in side.in_play if self.matches[card.id]]
        return list(dict.fromkeys(found)) if self.pick == CHOSEN and len(found) > 1 else found

    def is_there(self, state: Position, frame: Frame, target: int) -> bool:
        return target != NOTHING  # a choice is acted on as soon as it is made

    def chance(self, state: Position, seat: int) -> Rng:
        return state.sides[seat].chance

    def name(self, state: Position, frame: Frame, target: int) -> str:
        return state.cards[moves.card_of(target)].name


def fits(card: Card, selector: Selector) -> bool:
    """`of` asks for a training, and `tagged` for a tag, a kind or a damage type."""
    noun = selector.noun
    kind = card.text("kind")
    if noun in DEFENCE_NOUNS:
        is_noun = card.type == "defence" and noun in kind
    else:
        is_noun = card.type in MAIN_TYPES if noun == "card" else card.type == noun
    labels = folded((*card.values("tags"), kind, card.text("damage_type")))
    return (
        is_noun
        and set(selector.adjectives) <= {kind, card.text("school")}
        and (not selector.tag or selector.tag.casefold() in labels)
        and (not selector.faction or selector.faction.casefold() in folded(card.values("training")))
        and (not selector.name or selector.name.casefold() == card.name.casefold())
    )


def selector_fault(selector: Selector, nouns: tuple[str, ...], picks_one: bool = False) -> str:
    """Why a word that takes these nouns cannot play this selector; empty if it can."""
    if selector.noun not in nouns:
        return f"'{selector.noun}' does not fit here: use {' or '.join(nouns)}"
    if selector.side == "any":
        return f"say whose {selector.noun} this is: write allied or enemy before it"
    if selector.other:
        return "'other' has no meaning in this game: leave it out"
    if selector.pick != "all" and not picks_one:
        return f"this applies to every card that fits: leave out '{selector.pick}'"
    if selector.adjectives and selector.noun != "attack":
        return f"only attacks can be {selector.adjectives[0]}: leave it out"
    if selector.faction and selector.noun == "condition":
        return 'a condition has no training: use tagged "Tag" or named "Name"'
    return ""
