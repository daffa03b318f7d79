"""Random streams that are cheap to seed and to copy, and the same compiled or plain.

The generator is multiply-with-carry. Every product stays under 2**63, because compiled `i64` wraps silently.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

MULTIPLIER: Final = 999999339  # MULTIPLIER * 2**32 - 1 is a safe prime
LOW_BITS: Final = 0xFFFFFFFF

# What a stream is used for. Separate streams keep one changed draw from disturbing the others.
SHUFFLES: Final = 0
EFFECTS: Final = 1
PLAYER: Final = 2
# The "seat" of chance that belongs to neither player.
TABLE: Final = 2


def _scramble(value: i64) -> i64:
    value = ((value ^ (value >> 16)) * 0x21F0AAAD) & LOW_BITS
    value = ((value ^ (value >> 15)) * 0x735A2D97) & LOW_BITS
    return value ^ (value >> 15)


class Rng:
    __slots__ = ("state",)

    def __init__(self, state: i64) -> None:
        self.state = state

    def below(self, limit: i64) -> int:
        """A number from 0 to `limit` - 1; `limit` must be under 2**31."""
        state = self.state
        self.state = state = MULTIPLIER * (state & LOW_BITS) + (state >> 32)
        return ((state & LOW_BITS) * limit) >> 32

    def shuffle(self, items: list[Any]) -> None:
        """`Any` spares compiled code from unpacking each number only to pack it again."""
        state = self.state
        last: i64 = len(items) - 1
        while last > 0:
            state = MULTIPLIER * (state & LOW_BITS) + (state >> 32)
            other = ((state & LOW_BITS) * (last + 1)) >> 32
            items[last], items[other] = items[other], items[last]
            last -= 1
        self.state = state

    def clone(self) -> Rng:
        return Rng(self.state)

    def fork(self) -> Rng:
        """A new stream, seeded from this one."""
        return _seeded(_scramble(self.below(0x7FFFFFFF)), _scramble(self.below(0x7FFFFFFF)))


def _seeded(low: i64, high: i64) -> Rng:
    return Rng(((high % (MULTIPLIER - 2) + 1) << 32) | low)


class Streams:
    """The random streams of one game. `key` (under 2**62) stands for the seed and the decks' names."""

    __slots__ = ("low", "high")

    def __init__(self, key: i64, game: i64) -> None:
        self.high: i64 = _scramble((_scramble(key >> 32) ^ game) & LOW_BITS)
        # A stream's first draws hang on its low half, so that half must depend on the whole key.
        self.low: i64 = _scramble((_scramble((key + game) & LOW_BITS) + self.high) & LOW_BITS)

    def open(self, seat: i64, use: i64) -> Rng:
        lane = seat * 16 + use + 1
        low = _scramble((self.low + lane * 0x9E3779B9) & LOW_BITS)
        return _seeded(low, _scramble(low ^ self.high))
