"""How often each ability's condition holds, found by trying it in a spread of imagined positions."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from simcli.games.deus_impetus.definitions import Definition, Rule
from simcli.games.deus_impetus.effects import Inflict
from simcli.games.deus_impetus.fighter import Fighter, Kit, Strike
from simcli.games.deus_impetus.state import Duel
from simcli.games.deus_impetus.terms import (
    ADJACENT,
    ATTACK,
    CONDITION,
    DISTANT,
    HAND_SIZE,
    MAXIMUM_FATIGUE,
    PERMANENT,
)
from simcli.kernel.rng import Rng

if TYPE_CHECKING:
    from simcli.games.deus_impetus.match import DuelMatch

POSITIONS: Final = 100  # so that a count of them is a percentage
# Each entry of these is as likely as the others.
PLAYS: Final = [1, 1, 1, 2, 2, 3, 4, 5, 6, 7]
CONDITIONS_BORNE: Final = [0, 0, 0, 0, 0, 1, 1, 1, 1, 2]
PERMANENTS_PLAYED: Final = [0, 0, 0, 0, 1, 1, 1, 2, 2, 3]


class Side:
    """One player of the imagined positions, and the cards that could be with it."""

    def __init__(self, match: DuelMatch, seat: int) -> None:
        self.kit = kit = match.kits[seat]
        self.fighter = Fighter(seat, kit, Rng(1), Rng(1))
        self.deck = sorted([match.catalogue.cards[card] for card in kit.main], key=_name)
        self.attacks = [card for card in self.deck if card.type == ATTACK]
        self.permanents = [card for card in self.deck if card.type == PERMANENT]
        self.conditions = _conditions_in_store(match, kit, match.kits[1 - seat])
        self.attack: Definition | None = None  # the one that it is making

    def imagine(self, rng: Rng) -> None:
        """It always takes the same number of draws, so that a change to one card disturbs nothing else."""
        fighter, kit = self.fighter, self.kit
        fighter.wounds = rng.below(kit.vitality)
        fighter.fatigue = rng.below(kit.numbers[MAXIMUM_FATIGUE] + 1)
        fighter.hand = self.deck[: max(0, kit.numbers[HAND_SIZE] + 1 - rng.below(4))]
        fighter.deck = kit.main[: rng.below(max(0, len(kit.main) - kit.numbers[HAND_SIZE]) + 1)]
        fighter.conditions = _some(self.conditions, CONDITIONS_BORNE, rng)
        starting = [card for card in kit.starting if card.type != CONDITION]
        fighter.in_play = starting + fighter.conditions + _some(self.permanents, PERMANENTS_PLAYED, rng)
        drawn = rng.below(max(1, len(self.attacks)))
        self.attack = self.attacks[drawn] if self.attacks else None


def _name(card: Definition) -> str:
    return card.name


def _some(cards: list[Definition], counts: list[int], rng: Rng) -> list[Definition]:
    start, count = rng.below(max(1, len(cards))), counts[rng.below(len(counts))]
    return list(dict.fromkeys(cards[start:] + cards[:start]))[:count]


def _may_have(kit: Kit, card: Definition) -> bool:
    return card.card.type in ("environment", "condition") or card in kit.starting or card.id in kit.main


def _conditions_in_store(match: DuelMatch, kit: Kit, rival: Kit) -> list[Definition]:
    """The conditions that anything in the match could put on this kit's champion."""
    found = {card for card in kit.starting if card.type == CONDITION}
    for card in match.catalogue.cards:
        for rule in card.rules:
            for effect in rule.effects:
                if isinstance(effect, Inflict) and _may_have(rival if effect.on_opponent else kit, card):
                    found.add(effect.condition)
    return sorted(found, key=_name)


def estimate_odds(match: DuelMatch) -> None:
    """Fills each rule's `odds`. Both seats meet the same positions, each from its own side."""
    sides = [Side(match, 0), Side(match, 1)]
    state = Duel(match, [side.fighter for side in sides], Rng(1), 0, None, None)
    for seat in range(2):
        cards = [card for card in match.catalogue.cards if _may_have(match.kits[seat], card)]
        rules = [rule for card in cards for rule in card.rules if rule.condition is not None]
        _try_rules(state, sides[seat], sides[1 - seat], rules)


def _try_rules(state: Duel, own: Side, other: Side, rules: list[Rule]) -> None:
    seat = own.fighter.seat
    for rule in rules:
        rule.odds[seat] = 0
    # A rule that belongs to neither role is tried in each for half of the positions.
    roles = [(rule, rule.is_offensive(), rule.is_defensive()) for rule in rules]
    rng = Rng(1).fork()
    for index in range(POSITIONS if rules else 0):
        own.imagine(rng)
        other.imagine(rng)
        state.distance = ADJACENT if index & 1 else DISTANT
        state.plays = PLAYS[rng.below(len(PLAYS))]
        for rule, offensive, defensive in roles:
            attacking = offensive or (not defensive and index < POSITIONS // 2)
            attacker, defender = (own, other) if attacking else (other, own)
            state.attacker, state.defender = attacker.fighter, defender.fighter
            attack = rule.source if rule.source.type == ATTACK else attacker.attack
            state.strikes = [] if attack is None else [Strike(attack, 0)]
            rule.odds[seat] += int(rule.applies(state, own.fighter))
