"""A move as one whole number: its kind, a subject and a detail. A slot is a place on a player's board."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

# fmt: off
PASS: Final = 0       # keep the hand, end the guerrilla phase, or decline whatever is on offer
ACCEPT: Final = 1     # pay for the recharge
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
# fmt: on


def encode(kind: i64, subject: i64, detail: i64) -> i64:
    return kind | subject << 4 | detail << 24


def kind_of(move: i64) -> i64:
    return move & 0xF


def subject_of(move: i64) -> i64:
    return move >> 4 & 0xFFFFF


def detail_of(move: i64) -> i64:
    return move >> 24
