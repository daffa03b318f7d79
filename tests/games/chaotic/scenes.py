"""A game of three a side at `masters`, for trying ability words.

  Rear          North moves first, and wins every initiative. Each creature has 50 of everything and 2 mugic
Hero  Mate      counters, but Foe has 30 power. Hero has Fire, Foe has Water and wears a Helm, and Mate is a
Second  Foe     Scout. North is OverWorld and strikes with Ember (5 for Fire), and South with Jab (5).
  Last
"""

import re
from dataclasses import replace

from simcli.games.chaotic.model import stats, terms
from simcli.games.chaotic.spec import SPEC
from tests.support import make_card, make_match, start

MASTERS = SPEC.under({"level": "masters"})
USUAL = {
    "creature": dict.fromkeys(("courage", "power", "wisdom", "speed", "energy"), 50) | {"mugic": 2},
    "attack": {"base": 5},
    "mugic": {"cost": 1},
    "location": {"initiative": "active player"},
}
FIGHT = "attack Foe with Hero"


def card(kind, abilities=(), name="", **fields):
    return make_card(MASTERS, name or kind.title(), kind, abilities, **USUAL.get(kind, {}) | fields)


def hero(abilities=(), **fields):
    return card("creature", abilities, "Hero", **{"tribe": "OverWorld", "elements": "fire", **fields})


def mate(abilities=(), **fields):
    return card("creature", abilities, "Mate", **{"tribe": "OverWorld", "types": "Scout", **fields})


def foe(abilities=(), **fields):
    return card(
        "creature", abilities, "Foe", **{"tribe": "Danian", "elements": "water", "power": 30, **fields}
    )


def _side(creatures, others, given):
    """A given creature replaces that of its name, or else the first, and any other card those of its type."""
    names = [one.name for one in creatures]
    swaps = {one.name if one.name in names else names[0]: one for one in given if one.type == "creature"}
    given = [one for one in given if one.type != "creature"]
    cards = given + [one for one in others if one.type not in {other.type for other in given}]
    army = [replace(swaps.get(one.name, one), name=one.name) for one in creatures]
    return army + [one for one in cards for _ in range(8 if one.type == "attack" else 1)]


class Scene:
    def __init__(self, *north, south=(), **rules):
        ember, jab = card("attack", name="Ember", base=0, fire=5), card("attack", name="Jab")
        plain, helm = card("location", name="Plain"), card("battlegear", "Face-up", "Helm")
        rear = card("creature", name="Rear", tribe="OverWorld")
        backs = [card("creature", name=name, tribe="Danian") for name in ("Second", "Last")]
        decks = (
            _side([hero(), mate(), rear], [ember, plain], north),
            _side([foe(), *backs], [jab, plain, helm], south),
        )
        rules = {"level": "masters", "creatures": 3, "placement": "listed", **rules}
        self.state = start(make_match(SPEC, *decks, **rules))
        self.north, self.south = self.state.camps
        self._equipped = [piece for piece in self.state.pieces if piece.is_equipped()]

    def options(self):
        named = {self.state.describe(action): action for action in self.state.legal_actions()}
        return {re.sub(r" \(space \d+\)", "", words): action for words, action in named.items()}

    def do(self, *moves):
        """Takes the first action that has each text. In between, players pass or take a lone option."""
        for move in moves:
            while not (found := [action for words, action in self.options().items() if move in words]):
                assert self._go_on(), (move, list(self.options()))
            self._apply(found[0])
        while self._go_on():
            pass
        return self

    def _go_on(self):
        actions = self.state.legal_actions()
        is_plain = self.state.phase == terms.RESPONDING or (
            self.state.phase == terms.CHOOSING and not actions[1:]
        )
        if is_plain:
            self._apply(actions[0])
        return is_plain

    def _apply(self, action):
        self.state.apply(action)
        assert self.state.broken_invariants() == []

    def piece(self, name):
        return next(piece for piece in self.state.pieces if piece.card.name == name)

    def changes(self):
        """All that is not as printed, such as {"Foe damage": 5, "Hero Power": -10}."""
        found = {"hive": int(self.state.hive)}
        for piece in self.state.pieces:
            name = piece.card.name
            if not piece.in_play:
                found[f"{name} gone"] = 1
                continue
            found |= {f"{name} damage": piece.damage, f"{name} infected": int(piece.is_infected)}
            found[f"{name} counters"] = piece.counters - piece.card.counters
            if piece in self._equipped:
                found[f"{name} gear gone"] = int(not piece.is_equipped())
                found[f"{name} gear down"] = int(piece.gear.begins_face_up and not piece.gear_is_up)
            for stat, label in enumerate(stats.NAMES):
                now = int(piece.has(stat)) if stat >= stats.FLAGS else piece.value(stat)
                found[f"{name} {label}"] = now - piece.scanned[stat]
        return {key: value for key, value in found.items() if value}
