"""When abilities happen. Each trigger is one bit, so that an event nobody waits for costs one test."""

from __future__ import annotations

from typing import Final

from simcli.kernel.vocabulary import Word

PASSIVE: Final = 1
ACTIVATE: Final = 2
ON_CAST: Final = 4
ON_ARRIVAL: Final = 8
ON_EQUIP: Final = 16
ON_TURN_START: Final = 32
ON_TURN_END: Final = 64
ON_ATTACK: Final = 128
ON_BLOCK: Final = 256
ON_HIT: Final = 512
ON_KILL: Final = 1024
ON_DEATH: Final = 2048
ON_DEATH_OF: Final = 4096
ON_SACRIFICE: Final = 8192
ON_MAGIC: Final = 16384
# These happen to one unit, so magic that has one of them needs a bearer.
OF_A_UNIT: Final = ON_ATTACK | ON_BLOCK | ON_HIT | ON_KILL | ON_DEATH

_IN_PLAY: Final = ("champion", "servant", "item", "enchantment", "curse")


class Trigger:
    """`tenths` is how often the heuristic expects it in a card's life. `subject` is what `it` starts as."""

    def __init__(self, bit: int, tenths: int, subject: str, word: Word) -> None:
        self.bit = bit
        self.tenths = tenths
        self.subject = subject
        self.word = word


# fmt: off
_ALL: Final = (
    Trigger(PASSIVE, 10, "", Word(
        "passive", "Holds while the card is in play. It can only give and grant.",
        "passive: give other allied servants +1 strength", _IN_PLAY)),
    Trigger(ACTIVATE, 12, "", Word(
        "activate", "Tap the card, or the item's bearer, and pay the cost in action points.",
        "activate (cost 2): damage 2 to chosen enemy unit", ("champion", "servant", "item"))),
    Trigger(ON_CAST, 10, "", Word(
        "on cast", "When this magic resolves.", "on cast: draw 2", ("spell", "enchantment", "curse"))),
    Trigger(ON_ARRIVAL, 10, "", Word(
        "on arrival|recruit", "When this servant is recruited, summoned or resurrected.",
        "on arrival: draw 1", ("servant",))),
    Trigger(ON_EQUIP, 10, "", Word("on equip", "When this item is put on.", "on equip: draw 1", ("item",))),
    Trigger(ON_TURN_START, 25, "", Word(
        "on turn start", "After the draw, in the open, before the hidden rounds.",
        "on turn start: draw 1", _IN_PLAY)),
    Trigger(ON_TURN_END, 25, "", Word(
        "on turn end", "After the discards, before the healing.", "on turn end: heal allied champions by 1",
        _IN_PLAY)),
    Trigger(ON_ATTACK, 22, "living", Word(
        "on attack", "When its declared attack is shown; it is the target.", "on attack: damage 1 to it",
        _IN_PLAY)),
    Trigger(ON_BLOCK, 7, "living", Word(
        "on block", "When its block is shown; it is the attacker.", "on block: damage 1 to it", _IN_PLAY)),
    Trigger(ON_HIT, 14, "living", Word(
        "on hit", "After it deals combat or pursuit damage; it is the card that was hit.",
        "on hit: give it -1 strength", _IN_PLAY)),
    Trigger(ON_KILL, 8, "dead", Word(
        "on kill", "After a card that it hit dies of that round of blows; it is the dead card.",
        "on kill: draw 1", _IN_PLAY)),
    Trigger(ON_DEATH, 6, "", Word(
        "on death", "When this card, or its bearer, dies or is sacrificed.", "on death: draw 1", _IN_PLAY)),
    Trigger(ON_DEATH_OF, 18, "dead", Word(
        "on death of {selector}", "When such a card dies or is sacrificed; it is the dead card.",
        "on death of allied servant: draw 1", _IN_PLAY)),
    Trigger(ON_SACRIFICE, 10, "dead", Word(
        "on sacrifice", "When its player sacrifices a card; it is that card.", "on sacrifice: draw 1",
        _IN_PLAY)),
    Trigger(ON_MAGIC, 18, "living", Word(
        "on magic", "After its player's spell, enchantment or curse resolves; it is the caster.",
        "on magic: heal it by 1", _IN_PLAY)),
)
# fmt: on
TRIGGERS: Final = {trigger.word.key: trigger for trigger in _ALL}
