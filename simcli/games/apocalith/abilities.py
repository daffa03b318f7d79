"""Turns a match's cards, with their parsed abilities, into designs."""

from __future__ import annotations

from simcli.games.apocalith.conditions import Alert, Energised, Expressions
from simcli.games.apocalith.definitions import Design, Power
from simcli.games.apocalith.effects import Effect
from simcli.games.apocalith.selectors import Selection
from simcli.games.apocalith.triggers import HEADS, Head
from simcli.kernel.abilities import Ability, Phrase
from simcli.kernel.cards import Card
from simcli.kernel.expressions import Constant
from simcli.kernel.vocabulary import classes_by_word

EFFECTS = classes_by_word(Effect)
# The triggers that an opponent can count on in their next turn.
FORESEEABLE = ("on_play", "on_extraction", "on_attack", "on_destruction", "activated")


def build_designs(cards: tuple[Card, ...]) -> list[Design]:
    expressions = Expressions(cards)
    designs = [Design(card_id, card) for card_id, card in enumerate(cards)]
    for design, card in zip(designs, cards, strict=True):
        for ability in card.abilities:
            _add_power(design, HEADS[ability.head.word], _build_power(card, ability, expressions))
    sightings = [power.sighted for design in designs for power in design.on_sighting if power.sighted]
    for design in designs:
        watching = [selection for selection in sightings if selection.fits[design.id]]
        design.is_watched_by_ally = any(selection.allied for selection in watching)
        design.is_watched_by_enemy = any(selection.enemy for selection in watching)
    return designs


def _build_power(card: Card, ability: Ability, expressions: Expressions) -> Power:
    power = Power(card.name, ability.text, ability.cost, card.type == "commander")
    power.effects = [EFFECTS[step.action.word](step.action, expressions) for step in ability.steps]
    power.drain = sum(_feared_drain(effect, card) for effect in power.effects)
    power.precedes_attacks = any(effect.reads_the_board() for effect in power.effects)
    if ability.condition is not None:
        power.condition = expressions.condition(ability.condition)
        power.is_within_reach = _reads_only_modes(ability.condition)
    if "selector" in ability.head.slots:
        power.sighted = Selection(ability.head.selector(), expressions.cards)
    if "card" in ability.head.slots:
        power.form = [other.name for other in expressions.cards].index(ability.head.text("card"))
    return power


def _reads_only_modes(condition: Phrase) -> bool:
    if condition.word in ("and", "or", "not"):
        return all(_reads_only_modes(condition.part(slot)) for slot in condition.slots)
    return condition.word in (Alert.word.key, Energised.word.key)


def _feared_drain(effect: Effect, card: Card) -> int:
    """A technology whose drain varies must be in hand and find a position that suits it: too rare to fear."""
    drain = effect.typical_drain()
    return 0 if drain and card.type == "technology" and not isinstance(effect.amount, Constant) else drain


def _add_power(design: Design, head: Head, power: Power) -> None:
    design.powers.append(power)
    getattr(design, head.kept_in).append(power)
    design.has_moves = bool(design.activated or design.transformations)
    design.precedes_attacks = any(one.precedes_attacks for one in design.on_play)
    design.enables_transformation = any(one.condition is None for one in design.transformations)

    each_use = sum(effect.worth() for effect in power.effects) - 100 * power.cost
    if power.cost or power in design.activated:
        each_use = max(0, each_use)
    worth = head.worth + head.uses * each_use
    design.worth += worth if power.condition is None else worth * 2 // 3
    if power in design.on_build and (power.cost or any(one.may_cost_its_owner() for one in power.effects)):
        design.has_costly_build = True
    if power in design.on_build and not power.cost:
        charge = sum(effect.typical_self_charge() for effect in power.effects)
        design.head_start += charge if power.condition is None else charge // 2
    if power.drain and head.kept_in in FORESEEABLE:
        if power.is_within_reach:
            design.drain = max(design.drain, power.drain) if power.commands else design.drain + power.drain
        else:
            design.conditional_drains.append(power)
