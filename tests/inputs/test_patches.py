import pytest

from simcli.inputs.scenario.patches import (
    Edit,
    ability_numbers,
    apply_changes,
    canonical_path,
    differences,
    parse_values,
    patch_text,
    value_at,
    with_value,
)
from tests.inputs.inputs_support import COUNTS, DECK, TABLE, refusal, with_deck, write
from tests.support import starter


@pytest.fixture
def scenario():
    table = [
        *TABLE,
        ["Dr. Vex = 2", "technology", "", "", "", "", 1, "on play: draw 2, gain 10; on play: gain 1"],
    ]
    return with_deck(table=table)


@pytest.mark.parametrize(
    ("path", "canonical", "before", "after"),
    [
        ("rules.Valley", "rules.valley", 50, 40),
        ("cards.żar hound.Max Charge", "cards.Żar Hound.max_charge", 5, 7),
        ("cards.Wall, the Last.min_charge", "cards.Wall, the Last.min_charge", None, 3),
        ("cards.dr. vex = 2.cost", "cards.Dr. Vex = 2.cost", 1, 0),
        ("cards.Dr. Vex = 2.abilities.2", "cards.Dr. Vex = 2.abilities.2", 10, 4),
        ("cards.Spark.abilities", "cards.Spark.abilities", "on play: gain 3", "on play: draw 1"),
    ],
)
def test_one_value(scenario, path, canonical, before, after):
    changed = apply_changes(scenario, [f"{path}={after}"])
    assert changed == with_value(scenario, path, after)
    assert canonical_path(scenario, path) == canonical
    assert (value_at(scenario, path), value_at(changed, path)) == (before, after)
    assert differences(scenario, changed) == [Edit(canonical, before, after)]
    assert apply_changes(scenario, [write("p.yaml", patch_text(scenario, changed))]) == changed
    assert apply_changes(changed, [write("p.yaml", patch_text(changed, scenario))]) == scenario


def test_the_numbers_of_abilities_leave_out_names(scenario):
    numbers = ability_numbers(scenario.pool["Dr. Vex = 2"])
    assert [(number.value, number.ability) for number in numbers] == [(2, 0), (10, 0), (1, 1)]
    named = with_value(scenario, "cards.Żar Hound.abilities", 'on build if companion "Dr. Vex = 2": draw 3')
    assert [number.value for number in ability_numbers(named.pool["Żar Hound"])] == [3]


def test_legality_is_judged_after_the_last_change(scenario):
    swap = ["decks.mine.Spark=0", "decks.mine.Dr. Vex = 2=2"]
    assert differences(scenario, apply_changes(scenario, swap)) == [
        Edit("decks.mine.Spark", 2, 0),
        Edit("decks.mine.Dr. Vex = 2", 0, 2),
    ]
    assert "needs exactly 5" in refusal(apply_changes, scenario, swap[:1])
    assert scenario.decks["mine"].counts() == COUNTS


def test_a_new_card_takes_the_place_that_was_freed(scenario):
    swapped = apply_changes(scenario, ["decks.mine.Żar Hound=0", "decks.mine.Dr. Vex = 2=2"])
    assert swapped.decks["mine"].zones["main"][:3] == ("Dr. Vex = 2", "Dr. Vex = 2", "Wall, the Last")


def test_a_deck_from_a_file_beside_the_patch(scenario):
    write("patches/v2.txt", DECK.replace("Spark", "Dr. Vex = 2"))
    for change in ("decks.mine=patches/v2.txt", write("patches/p.yaml", "decks: {mine: v2.txt}")):
        assert value_at(apply_changes(scenario, [change]), "decks.mine.Dr. Vex = 2") == 2


def test_cards_and_decks_come_and_go(scenario):
    patch = {
        "cards": {
            "Flash": {"type": "technology", "cost": 4},
            "Spark": "remove",
            "Żar Hound": {"type": "defender", "abilities": None},
        },
        "decks": {"mine": {"Flash": 2}, "other": ["2 Flash", "2 Żar Hound", "Wall, the Last", "Old Pump"]},
    }
    assert "removed card 'Spark'" in refusal(apply_changes, scenario, [patch])
    changed = apply_changes(scenario, ["decks.mine.Spark=0", patch])
    assert Edit("cards.Flash", None, "technology") in differences(scenario, changed)
    for old, new in ((scenario, changed), (changed, scenario)):
        assert differences(apply_changes(old, [write("p.yaml", patch_text(old, new))]), new) == []


def test_an_order_that_the_rules_read_is_a_difference():
    listed = apply_changes(starter("chaotic"), ["rules.placement=listed"])
    name = next(iter(listed.decks))
    turned = apply_changes(listed, [{"decks": {name: list(value_at(listed, f"decks.{name}"))[::-1]}}])
    assert [edit.path for edit in differences(listed, turned)] == [f"decks.{name}"]
    assert apply_changes(listed, [write("p.yaml", patch_text(listed, turned))]) == turned


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("valley=3", "Did you mean 'rules.valley'?"),
        ("rules.valey=3", "Did you mean 'valley'?"),
        ("rules.valley=-1", "from 0 to 10,000"),
        ("rules.valley", "write PATH=VALUE"),
        ("rules.spent_goes=away", "one of valley, out"),
        ("cards.Sprak.cost=1", "Did you mean 'Spark'?"),
        ("cards.Spark.cots=1", "Did you mean 'cost'?"),
        ("cards.Spark.name=Flash", "cannot rename"),
        ("cards.Dr. Vex = 2.cost=X", "found 'X'"),
        ("cards.Spark.abilities.2=1", "choose from 1 to 1"),
        ("cards.Spark.abilities=on play: gian 1", "Did you mean 'gain'?"),
        ('cards.Żar Hound.abilities=Transformation "Nobody"', "no card 'Nobody'"),
        ("cards.Żar Hound.min_charge=9", "above max_charge"),
        ("decks.mien.Spark=1", "Did you mean 'mine'?"),
        ("decks.mine.Spark=1000000", "from 0 to 10,000"),
        ("decks.mine=gone.txt", "no file 'gone.txt'"),
        ({"card": {}}, "Did you mean 'cards'?"),
        ({"cards": {"Spark": 3}}, "must be a mapping"),
    ],
)
def test_bad_changes(scenario, change, message):
    assert message in refusal(apply_changes, scenario, [change])


def test_a_patch_files_faults_have_lines(scenario):
    patch = write("p.yaml", "rules:\n  valley: many\ncards:\n  Spark:\n    cost: X\n")
    assert [line.split(": ")[0] for line in refusal(apply_changes, scenario, [patch]).splitlines()] == [
        "p.yaml:2",
        "p.yaml:5",
    ]


def test_values():
    assert parse_values("1..9:2") == [1, 3, 5, 7, 9]
    assert parse_values("3..1, 8") == [3, 2, 1, 8]
    assert parse_values("a, b,../c.txt") == ["a", "b", "../c.txt"]
    for text, message in (
        ("1..9:0", "step"),
        ("1..", "not a range"),
        ("", "no values"),
        ("1..99999999", "limit"),
    ):
        assert message in refusal(parse_values, text)


def test_an_empty_patch_file_is_not_a_change_of_nothing(scenario):
    assert "p.yaml: this patch is empty" in refusal(apply_changes, scenario, [write("p.yaml", "# soon")])
