"""Piles of card ids. The top of a deck is the end of its list."""

from __future__ import annotations

from simcli.kernel.engine.rng import Rng


def reshuffle_unseen(deck: list[int], rng: Rng) -> None:
    """A new order that owes nothing to the true one."""
    deck.sort()
    rng.shuffle(deck)


def redeal_unseen(hand: list[int], deck: list[int], rng: Rng) -> None:
    """Deals a hand again from itself and its deck, owing nothing to which card was where."""
    size = len(hand)
    deck.extend(hand)
    hand.clear()
    reshuffle_unseen(deck, rng)
    for _i in range(size):
        hand.append(deck.pop())


def draw_recycling(deck: list[int], discards: list[int], rng: Rng) -> int:
    """The top card, shuffling the discards into an empty deck first; -1 if there is none."""
    if not deck:
        if not discards:
            return -1
        deck.extend(discards)
        discards.clear()
        rng.shuffle(deck)
    return deck.pop()
