"""Cards and deck rules: rules 1, 2 and 10."""

from random import Random

import pytest

from simcli.games.chaotic.spec import SPEC
from simcli.inputs.errors import InputError
from simcli.kernel.cards import Deck
from tests.games.chaotic.positions import army, attack, creature, location
from tests.support import make_card

ATTACKS = [attack(f"Attack {number}", 5, bp=1) for number in range(10)] * 2
LOCATIONS = [location("speed", f"Place {number}") for number in range(5)] * 2


def problems(fighters=None, attacks=ATTACKS, locations=LOCATIONS, **rules):
    zones = {"creatures": fighters or army("N"), "attacks": attacks, "locations": locations}
    pool = {card.name: card for cards in zones.values() for card in cards}
    deck = Deck("deck", {zone: tuple(card.name for card in cards) for zone, cards in zones.items()})
    return list(SPEC.check_deck(deck, pool, SPEC.default_rules() | rules))


def test_six_creatures_twenty_attacks_of_twenty_points_and_ten_locations_are_legal():
    assert problems(tournament_limits=True) == []


@pytest.mark.parametrize(
    ("zone", "rule"),
    [
        ({"fighters": army("N", 3)}, {"creatures": 3}),
        ({"attacks": ATTACKS[:19]}, {"attack_deck": 19}),
        ({"locations": LOCATIONS[:4]}, {"location_deck": 4}),
    ],
)
def test_each_zone_has_the_size_that_its_parameter_gives(zone, rule):
    (problem,) = problems(**zone)
    assert not problem.warning
    assert f"rules.{next(iter(rule))}" in problem.message
    assert problems(**zone, **rule) == []


@pytest.mark.parametrize("strict", [False, True])
@pytest.mark.parametrize(
    ("zone", "said"),
    [
        ({"attacks": [*ATTACKS[:19], attack("Dear", bp=2)]}, "21 build points"),
        ({"locations": [*LOCATIONS[:9], LOCATIONS[0]]}, "3 copies of 'Place 0'"),
        ({"fighters": army("N", 4) + [creature("King", unique=True)] * 2}, "2 copies of 'King'"),
    ],
)
def test_tournament_limits_are_warnings_unless_enforced(zone, said, strict):
    (problem,) = problems(**zone, tournament_limits=strict)
    assert said in problem.message
    assert problem.warning != strict


def test_an_unknown_initiative_is_a_warning_that_names_the_card():
    locations = [*LOCATIONS[:9], location("Gnome", "Burrow")]
    (problem,) = problems(locations=locations)
    assert (problem.warning, problem.card) == (True, "Burrow")
    assert "'Gnome'" in problem.message
    assert problems(army("N", types="Elder Gnome"), locations=locations) == []


def test_a_blank_element_is_not_zero_and_a_blank_base_is():
    fields = make_card(SPEC, "Ash", "attack", base="", fire="0", air="").fields
    assert (fields["base"], fields["fire"], fields["air"]) == (0, 0, None)


@pytest.mark.parametrize("fields", [{"energy": 0}, {"energy": ""}, {"elements": "metal"}])
def test_a_creature_needs_energy_and_real_elements(fields):
    with pytest.raises(InputError, match=next(iter(fields))):
        creature("Odd", **fields)


def test_a_random_deck_keeps_to_the_build_points_when_only_the_cheapest_attacks_fit():
    cards = [*army("N"), *ATTACKS, *LOCATIONS, *(attack(f"Dear {number}", bp=3) for number in range(9))]
    pool = {card.name: card for card in cards}
    rules = SPEC.default_rules() | {"tournament_limits": True}
    for seed in range(10):
        assert list(SPEC.check_deck(SPEC.random_deck(pool, rules, Random(seed)), pool, rules)) == []


def test_blanks_do_as_little_as_the_rules_allow():
    assert SPEC.blank(creature("Ox", 80, power=90, elements="fire")).fields == creature("Any", 1).fields
    assert SPEC.blank(attack("Blaze", 5, fire=10, bp=3)).fields == attack("Any").fields
    assert problems(locations=[*LOCATIONS[:9], SPEC.blank(LOCATIONS[0])]) == []
    assert SPEC.blank(make_card(SPEC, "Lyre", "battlegear")) is None


def test_a_hand_larger_than_the_deck_is_a_warning():
    (problem,) = SPEC.check_rules(SPEC.default_rules() | {"attack_hand": 21})
    assert (problem.field, problem.warning) == ("attack_hand", True)


@pytest.mark.parametrize("tribe", ["Terra", "Fire", "Energy"])
def test_a_tribe_named_like_another_initiative_is_a_warning(tribe):
    (problem,) = problems(army("N", tribe=tribe), locations=[*LOCATIONS[:9], location(tribe, "Home")])
    assert (problem.warning, problem.card) == (True, "Home")
    assert f"'{tribe.lower()}'" in problem.message
