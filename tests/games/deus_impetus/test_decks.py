from random import Random

import pytest

from simcli.games.deus_impetus.spec import SPEC
from simcli.kernel.cards import Deck
from tests.games.deus_impetus.arena import attack, bonus, card, champion, gear, permanent
from tests.support import starter

CARDS = [
    champion("Hero", proficiencies=["Sword", "shield"]),
    *(
        card(f"{training} Master", "specialisation", training=training)
        for training in ("Red", "Blue", "Green")
    ),
    card("Armed", "specialisation", training="Red", provides=["Sword"]),
    *(bonus(name=f"{training} {n}", training=training) for training in ("Red", "Blue") for n in range(10)),
    bonus(name="Green", training="Green"),
    bonus(name="Neutral"),
    bonus(name="Purple", training=["Red", "Blue"]),
    bonus(name="Violet", training=["red", "blue"]),
    bonus(name="Teal", training=["Green", "Blue"]),
    attack("Bash", training="Red", requires=["shield"]),
    gear(name="Sword", slot="weapon", proficiency="sword"),
    gear(name="Club", slot="weapon"),
    gear(name="Bow", slot="weapon", proficiency="bow"),
    gear(name="Mail", slot="armour"),
    gear(name="Ring"),
    permanent(name="Guard"),
    permanent(name="Lunge"),
    permanent(name="Wall", requires=["shield"]),
    gear(name="Manual", provides=["Guard", "Lunge"]),
    gear(name="Banner", provides=["Wall"]),
    gear("passive: give allied permanents +1 limit", "Belt"),
    gear(name="Buckler", proficiency="shield"),
]
POOL = {each.name: each for each in CARDS}
MAIN = tuple(f"{training} {n}" for training in ("Red", "Blue") for n in range(10)) * 3


def problems(rules=None, swap=(), **zones):
    legal = {
        "champion": ("Hero",),
        "specialisations": ("Red Master", "Blue Master"),
        "equipment": ("Sword", "Mail", "Ring", "Ring"),
        "environments": (),
        "main": (*swap, *MAIN[len(swap) :]),
    }
    return list(SPEC.check_deck(Deck("test", legal | zones), POOL, SPEC.default_rules() | (rules or {})))


@pytest.mark.parametrize("swap", [(), ("Purple",), ("Neutral",)])
def test_legal_decks(swap):
    assert problems(swap=swap) == []


@pytest.mark.parametrize(
    ("change", "words", "cure"),
    [
        ({"main": MAIN[1:]}, "has 59 cards and needs exactly 60", {"deck_size": 59}),
        ({"swap": ("Red 1",)}, "4 copies of 'Red 1'", {"max_copies": 4}),
        ({"swap": ("Green",)}, "remove the Green cards", {"max_trainings": 3}),
        ({"swap": ("Teal",)}, "uses 3 trainings", None),
        ({"swap": ("Purple", "Purple")}, "2 copies of 'Purple'", None),
        ({"swap": ("Purple", "Violet")}, "2 synergy cards", None),
        ({"champion": ()}, "'champion' has 0 cards", None),
        ({"specialisations": ("Red Master",)}, "needs exactly 2", None),
        ({"specialisations": ("Red Master", "Green Master")}, "specialisation of Green", None),
        ({"equipment": ("Bow",)}, "needs the proficiency bow", None),
        ({"equipment": ("Sword", "Club")}, "fill the weapon slot", None),
        ({"equipment": ("Mail", "Mail")}, "fill the armour slot", None),
        ({"specialisations": ("Armed", "Blue Master")}, "fill the weapon slot", None),
    ],
)
def test_each_deck_rule(change, words, cure):
    (problem,) = problems(**change)
    assert words in problem.message
    assert not problem.warning
    assert cure is None or problems(cure, **change) == []


def test_a_card_that_the_equipment_rules_out_is_a_warning():
    (problem,) = problems(swap=("Bash",))
    assert (problem.card, problem.warning) == ("Bash", True)


@pytest.mark.parametrize(
    ("faulty", "words"),
    [
        (bonus(training=["Red", "Blue", "Green"]), "at most 2"),
        (gear(slot="armour", reach="any"), "only a weapon has a reach"),
        (gear(provides=["Bash"]), "cannot start in play"),
        (bonus('on play: inflict "Bash"'), "needs a condition"),
        (gear('Resistance "frie"'), 'no card deals "frie"'),
        (gear('passive: give allied attacks of "Rde" -1 cost'), 'fits "Rde"'),
        (bonus(["Lasting", "on play: give self +1 attacks"]), "does not prolong"),
    ],
)
def test_faults_of_a_card(faulty, words):
    (problem,) = SPEC.check_card(faulty, POOL)
    assert words in problem.message


def test_random_decks_of_the_starter_pool_are_legal_and_stay_so_with_any_card_blank():
    scenario = starter("deus-impetus")
    for seed in range(10):
        deck = SPEC.random_deck(scenario.pool, scenario.rules, Random(seed))
        assert all(problem.warning for problem in SPEC.check_deck(deck, scenario.pool, scenario.rules))
    for name in deck.counts():
        if blank := SPEC.blank(scenario.pool[name]):
            zones = {
                zone: tuple(blank.name if n == name else n for n in held) for zone, held in deck.zones.items()
            }
            pool = {**scenario.pool, blank.name: blank}
            assert all(
                problem.warning for problem in SPEC.check_deck(Deck("blank", zones), pool, scenario.rules)
            )


def test_italian_values_read_as_the_english_ones():
    fields = {"cost": 2, "severity": "profonda", "kind": "veloce", "damage_type": "necrotico"}
    assert card("Cut", "attacco", **fields) == attack(kind="fast", damage_type="necrotic")


@pytest.mark.parametrize(
    ("provider", "words", "cure"),
    [("Manual", "'Lunge' pushes 'Guard' out", "Belt"), ("Banner", "'Wall' requires shield", "Buckler")],
)
def test_a_provided_permanent_that_could_not_be_played_or_stay_is_a_warning(provider, words, cure):
    (problem,) = problems(equipment=(provider,))
    assert words in problem.message
    assert problem.warning
    assert problems(equipment=(provider, cure)) == []
