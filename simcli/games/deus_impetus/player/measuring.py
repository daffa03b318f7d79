"""What a pilot's games tell the meter besides the words' own features, and how that is read back."""

from __future__ import annotations

from simcli.games.deus_impetus.model import terms
from simcli.games.deus_impetus.model.definitions import Definition, Kit, Rulebook
from simcli.games.deus_impetus.model.position import Position
from simcli.games.deus_impetus.words import features as kinds
from simcli.kernel.core.meter import PARTS, Career, Meter
from simcli.kernel.core.scripts import Frame


def show_assault(state: Position, meter: Meter) -> None:
    """On the champions, which are in play for every play, so that plays can be turned into rounds."""
    for side in state.sides:
        meter.begin(side.seat, side.kit.champion.id, 0)
        meter.add(kinds.ASSAULT, side.seat, 1)


def show_cost(state: Position, meter: Meter, frame: Frame) -> None:
    for power in state.cards[frame.script.card].powers:
        if power.script is frame.script:
            meter.begin(frame.seat, frame.script.card, terms.ACTIVATE)
            meter.add(kinds.PAYMENT, frame.seat, power.cost)


def total_of(career: Career, kind: int) -> int:
    parts = 0
    for reading in career.readings:
        if reading.kind == kind:
            parts += reading.parts
    return parts // PARTS


class Census:
    """A meter, with what is read from it once. `surveyed` are the decks that shared it, if it is a pool's."""

    def __init__(self, rulebook: Rulebook, meter: Meter, surveyed: list[Kit]) -> None:
        self.cards = rulebook.cards
        self.careers = meter.careers
        champions = [card.id for card in self.cards if card.card.type == "champion"]
        # By seat.
        self.assaults = [
            max(1, sum([total_of(own[one], kinds.ASSAULT) for one in champions])) for own in self.careers
        ]
        self.plays = [sum([own[one].turns_in_play for one in champions]) for own in self.careers]
        self.decks = len(surveyed)
        self.copies: dict[int, int] = {}
        for kit in surveyed:
            for card, copies in kit.copies.items():
                self.copies[card] = self.copies.get(card, 0) + copies

    def scaled(self, count: int, card: Definition, kit: Kit) -> int:
        """What a count of a card's would have been, had every surveyed deck been this one."""
        if card.id not in self.copies or card.type == terms.CONDITION:
            return count
        return count * self.decks * kit.copies.get(card.id, 0) // self.copies[card.id]

    def cast(self, kits: list[Kit], environments: list[Definition]) -> list[Definition]:
        """The cards that need a price: those that can appear, and those that they were seen to act on."""
        waiting = [self.cards[card] for kit in kits for card in kit.copies]
        waiting += environments + kits[0].environments + kits[1].environments
        found: dict[int, Definition] = {}
        while waiting:
            card = waiting.pop()
            if card.id not in found:
                found[card.id] = card
                waiting += card.named
                for reading in self.careers[0][card.id].readings if self.decks else []:
                    if kinds.CONDITION <= reading.kind <= kinds.READY:
                        waiting.append(self.cards[reading.detail])
        return list(found.values())
