"""What practice has taught a player about single cards, in a form that is quick to ask."""

from __future__ import annotations

from simcli.kernel.weights import Habits


class Leanings:
    """Lists are by card id. `ordinary` is what an ordinary card is worth, in the heuristic's own unit."""

    def __init__(self, habits: Habits, ids: dict[str, int], ordinary: int) -> None:
        self.price = [0] * len(ids)
        # What is taken off a play while none of the card's `partners` is in play on its owner's side.
        self.patience = [0] * len(ids)
        self.partners: list[list[int]] = [[]] * len(ids)
        for name, percent in habits.prices.items():
            if name in ids:
                self.price[ids[name]] = percent * ordinary // 100
        for name, hold in habits.holds.items():
            if name in ids:
                self.patience[ids[name]] = hold.price * ordinary // 100
                self.partners[ids[name]] = [ids[partner] for partner in hold.partners if partner in ids]
