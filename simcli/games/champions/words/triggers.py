"""When abilities happen."""

from __future__ import annotations

from typing import Final

from simcli.games.champions.declarations.cards import IN_PLAY
from simcli.games.champions.model import terms
from simcli.games.champions.words.standing import DEAD, LIVING
from simcli.kernel.vocabulary import Word

# These happen to one unit, so magic that has one of them needs a bearer.
OF_A_UNIT: Final = terms.ON_ATTACK | terms.ON_BLOCK | terms.ON_HIT | terms.ON_KILL | terms.ON_DEATH


class Trigger:
    """`subject` is what `it` starts as."""

    def __init__(self, bit: int, subject: str, word: Word) -> None:
        self.bit = bit
        self.subject = subject
        self.word = word


# fmt: off
_ALL: Final = (
    Trigger(terms.PASSIVE, "", Word(
        "passive", "Holds while the card is in play. It can only give and grant.",
        "passive: give other allied servants +1 strength", IN_PLAY)),
    Trigger(terms.ACTIVATE, "", Word(
        "activate", "Tap the card, or the item's bearer, and pay the cost in action points.",
        "activate (cost 2): damage 2 to chosen enemy unit", ("champion", "servant", "item"))),
    Trigger(terms.ON_CAST, "", Word(
        "on cast", "When this magic resolves.", "on cast: draw 2", ("spell", "enchantment", "curse"))),
    Trigger(terms.ON_ARRIVAL, "", Word(
        "on arrival|recruit", "When this servant is recruited, summoned or resurrected.",
        "on arrival: draw 1", ("servant",))),
    Trigger(terms.ON_EQUIP, "", Word("on equip", "When this item is put on.", "on equip: draw 1", ("item",))),
    Trigger(terms.ON_TURN_START, "", Word(
        "on turn start", "After the draw, in the open, before the hidden rounds.",
        "on turn start: draw 1", IN_PLAY)),
    Trigger(terms.ON_TURN_END, "", Word(
        "on turn end", "After the discards, before the healing.", "on turn end: heal allied champions by 1",
        IN_PLAY)),
    Trigger(terms.ON_ATTACK, LIVING, Word(
        "on attack", "When its declared attack is shown; it is the target.", "on attack: damage 1 to it",
        IN_PLAY)),
    Trigger(terms.ON_BLOCK, LIVING, Word(
        "on block", "When its block is shown; it is the attacker.", "on block: damage 1 to it", IN_PLAY)),
    Trigger(terms.ON_HIT, LIVING, Word(
        "on hit", "After it deals combat or pursuit damage; it is the card that was hit.",
        "on hit: give it -1 strength", IN_PLAY)),
    Trigger(terms.ON_KILL, DEAD, Word(
        "on kill", "After a card that it hit dies of that round of blows; it is the dead card.",
        "on kill: draw 1", IN_PLAY)),
    Trigger(terms.ON_DEATH, "", Word(
        "on death", "When this card, or its bearer, dies or is sacrificed.", "on death: draw 1", IN_PLAY)),
    Trigger(terms.ON_DEATH_OF, DEAD, Word(
        "on death of {selector}", "When such a card dies or is sacrificed; it is the dead card.",
        "on death of allied servant: draw 1", IN_PLAY)),
    Trigger(terms.ON_SACRIFICE, DEAD, Word(
        "on sacrifice", "When its player sacrifices a card; it is that card.", "on sacrifice: draw 1",
        IN_PLAY)),
    Trigger(terms.ON_MAGIC, LIVING, Word(
        "on magic", "After its player's spell, enchantment or curse resolves; it is the caster.",
        "on magic: heal it by 1", IN_PLAY)),
)
# fmt: on
TRIGGERS: Final = {trigger.word.key: trigger for trigger in _ALL}
