"""Effects that wait their turn inside a state."""

from __future__ import annotations

from typing import Final, Generic, TypeVar

# More effects than this in one chain are a loop, and the game is unfinished.
LONGEST_CHAIN: Final = 500

T = TypeVar("T")


class EffectQueue(Generic[T]):
    """First in, first out. Items must never change, so that clones can share them."""

    __slots__ = ("items", "chain")

    def __init__(self) -> None:
        self.items: list[T] = []
        self.chain = 0

    def push(self, item: T) -> None:
        self.items.append(item)

    def push_next(self, item: T) -> None:
        """For the rest of an ability, which goes before whatever its first part set off."""
        self.items.insert(0, item)

    def pop(self) -> T:
        self.chain += 1
        return self.items.pop(0)

    def is_looping(self) -> bool:
        return self.chain > LONGEST_CHAIN

    def end_chain(self) -> None:
        """Call once the queue has run empty and its last effect is done."""
        self.chain = 0

    def clone(self) -> EffectQueue[T]:
        twin: EffectQueue[T] = EffectQueue()
        twin.items = self.items.copy()
        twin.chain = self.chain
        return twin
