"""Where the recorder counts each measure: a first row, or rows by card id, or by two creatures' indexes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from simcli.games.chaotic.declarations import measures
from simcli.kernel.cards import Card
from simcli.kernel.measures import Measure
from simcli.kernel.recorder import Layout

if TYPE_CHECKING:
    from mypy_extensions import i64


class Rows:
    """`armies` has each seat's creatures, by card id."""

    def __init__(
        self, layout: Layout, cards: tuple[Card, ...], armies: list[list[int]], sources: Measure
    ) -> None:
        self.initiative: i64 = layout.reserve(measures.INITIATIVE)
        self.role: i64 = layout.reserve(measures.ROLE)
        self.locations = _rows_by_card(layout, measures.LOCATION, cards, "location")
        self.creatures = _rows_by_card(layout, measures.CREATURE, cards, "creature")
        self.pairings = _rows_by_pairing(layout, cards, armies)
        self.strikes: i64 = layout.reserve(measures.STRIKES)
        self.attacks = _rows_by_card(layout, measures.ATTACK_DAMAGE, cards, "attack")
        self.damage_source: i64 = layout.reserve(sources)
        self.harmless: i64 = layout.reserve(measures.HARMLESS)
        self.overkill: i64 = layout.reserve(measures.OVERKILL)
        self.standoffs: i64 = layout.reserve(measures.STANDOFFS)


class TextRows(Rows):
    """With text. `tests` are by a test's number, and `sources` has each card's item of SOURCES."""

    def __init__(
        self, layout: Layout, cards: tuple[Card, ...], armies: list[list[int]], test_labels: list[str]
    ) -> None:
        super().__init__(layout, cards, armies, measures.ALL_DAMAGE)
        self.healing: i64 = layout.reserve(measures.HEALING)
        self.healing_source: i64 = layout.reserve(measures.HEALING_SOURCE)
        by_label = {label: layout.reserve(measures.TESTS, [label]) for label in dict.fromkeys(test_labels)}
        self.tests = [by_label[label] for label in test_labels]
        self.casts = _rows_by_card(layout, measures.CASTS, cards, "mugic")
        items = [measures.SOURCE_OF_TYPE[card.type] for card in cards]
        self.sources = [measures.SOURCES.index(item) for item in items]
        self.healers = [measures.HEALING_SOURCE.items.index(item) for item in items]


def _rows_by_card(layout: Layout, measure: Measure, cards: tuple[Card, ...], card_type: str) -> list[int]:
    return [layout.reserve(measure, [card.name]) if card.type == card_type else -1 for card in cards]


def _rows_by_pairing(layout: Layout, cards: tuple[Card, ...], armies: list[list[int]]) -> list[list[int]]:
    creatures = [(seat, cards[card].name) for seat in range(2) for card in armies[seat]]
    by_item: dict[str, int] = {}
    rows = [[-1] * len(creatures) for _creature in creatures]
    for own, (seat, name) in enumerate(creatures):
        for enemy, (other_seat, other_name) in enumerate(creatures):
            if seat != other_seat:
                item = f"{name} against {other_name}"
                if item not in by_item:
                    by_item[item] = layout.reserve(measures.PAIRING, [item])
                rows[own][enemy] = by_item[item]
    return rows
