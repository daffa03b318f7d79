"""A move as one whole number: its kind, a subject and a detail. A slot is a place on a player's board."""

from __future__ import annotations

from typing import Final

# fmt: off
PASS: Final = 0       # keep the hand, end the guerrilla phase, or decline whatever is on offer
ACCEPT: Final = 1     # use the optional ability, or pay for the recharge
UPGRADE: Final = 2
EXCHANGE: Final = 3   # subject: a card id
PLAY: Final = 4       # subject: a card id
ATTACK: Final = 5     # subject: the attacker's slot; detail: the target's
EXECUTE: Final = 6    # subject: the attacker's slot; detail: the defender's
ACTIVATE: Final = 7   # subject: a slot; detail: which of its activated abilities
COMMAND: Final = 8    # detail: which of the commander's activated abilities
TRANSFORM: Final = 9  # subject: a slot; detail: which of its transformations
SCRAP: Final = 10     # subject: a slot
INTERCEPT: Final = 11  # subject: a slot
BUILD: Final = 12     # subject: the charge
CHOOSE: Final = 13    # subject: a slot; detail: 0 on the chooser's board, 1 on the other
# fmt: on

KIND: Final = 0xF
SUBJECT_SHIFT: Final = 4
SUBJECT: Final = 0xFFFFF
DETAIL_SHIFT: Final = 24


def encode(kind: int, subject: int, detail: int = 0) -> int:
    return kind | subject << SUBJECT_SHIFT | detail << DETAIL_SHIFT


def subject_of(action: int) -> int:
    return action >> SUBJECT_SHIFT & SUBJECT


def detail_of(action: int) -> int:
    return action >> DETAIL_SHIFT
