"""Where the recorder counts each measure: a first row, or rows by card id, or by two creatures' indexes."""

from simcli.games.chaotic.declarations import measures
from simcli.games.chaotic.model.definitions import Creature, Rulebook
from simcli.kernel.measures import Measure
from simcli.kernel.recorder import Layout


class Rows:
    def __init__(self, layout: Layout, rules: Rulebook) -> None:
        self.initiative = layout.reserve(measures.INITIATIVE)
        self.role = layout.reserve(measures.ROLE)
        self.locations = _rows_by_card(layout, measures.LOCATION, rules, "location")
        self.creatures = _rows_by_card(layout, measures.CREATURE, rules, "creature")
        self.pairings = _rows_by_pairing(layout, rules.creatures)
        self.strikes = layout.reserve(measures.STRIKES)
        self.attacks = _rows_by_card(layout, measures.ATTACK_DAMAGE, rules, "attack")
        self.damage_source = layout.reserve(measures.DAMAGE_SOURCE)
        self.harmless = layout.reserve(measures.HARMLESS)
        self.overkill = layout.reserve(measures.OVERKILL)
        self.standoffs = layout.reserve(measures.STANDOFFS)


def _rows_by_card(layout: Layout, measure: Measure, rules: Rulebook, card_type: str) -> list[int]:
    return [layout.reserve(measure, [card.name]) if card.type == card_type else -1 for card in rules.cards]


def _rows_by_pairing(layout: Layout, creatures: list[Creature]) -> list[list[int]]:
    by_item: dict[str, int] = {}
    rows = [[-1] * len(creatures) for _creature in creatures]
    for own in creatures:
        for enemy in creatures:
            if own.seat != enemy.seat:
                item = f"{own.name} against {enemy.name}"
                if item not in by_item:
                    by_item[item] = layout.reserve(measures.PAIRING, [item])
                rows[own.index][enemy.index] = by_item[item]
    return rows
