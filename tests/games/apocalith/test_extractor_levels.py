from random import Random

import pytest

from simcli.games.apocalith.spec import SPEC
from simcli.kernel.cards import Card, Deck

POWERS = {"Two": 2, "Three": 3, "Other Three": 3, "Five": 5, "Nine": 9}
POOL = {name: Card(name, "extractor", {"power": power}) for name, power in POWERS.items()}
POOL["Token"] = Card("Token", "extractor", {"power": 1, "token": True})


def problems(deck, **rules):
    return [
        each.message for each in SPEC.check_deck(deck, POOL, SPEC.default_rules() | {"deck_size": 0} | rules)
    ]


@pytest.mark.parametrize(
    ("held", "from_lowest", "unbroken"),
    [
        (("Two",), [], []),
        (("Two", "Other Three", "Five"), [], []),
        (("Two", "Five"), [], [3]),
        (("Three", "Other Three"), [2], [2]),
        (("Nine",), [2], [2, 3, 5]),
    ],
)
def test_each_reading_names_the_powers_that_a_deck_skips(held, from_lowest, unbroken):
    deck = Deck("deck", {"main": (), "extractors": held, "commander": ()})
    assert problems(deck) == []
    for reading, skipped in {"from_lowest": from_lowest, "unbroken": unbroken}.items():
        said = [message.partition(":")[0] for message in problems(deck, extractor_levels=reading)]
        assert said == [f"the deck skips the extractors of power {power}" for power in skipped]


@pytest.mark.parametrize("reading", ["from_lowest", "unbroken"])
def test_random_decks_skip_nothing(reading):
    rules = SPEC.default_rules() | {"deck_size": 0, "extractor_levels": reading}
    for seed in range(20):
        assert problems(SPEC.random_deck(POOL, rules, Random(seed)), extractor_levels=reading) == []
