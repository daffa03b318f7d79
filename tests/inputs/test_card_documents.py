"""Pools in YAML and JSON, and the limits on any file."""

import json

import pytest
import yaml

from simcli.inputs.card_values import build_card
from simcli.inputs.loading import load_scenario
from simcli.kernel.registry import load_game
from tests.inputs.inputs_support import (
    HEADERS,
    ROWS,
    clean,
    load,
    mappings,
    refusal,
    said,
    separated,
    with_deck,
    write,
)


def without(card, key):
    return {name: value for name, value in card.items() if name != key}


def grouped(card):
    numbers = {key: value for key, value in card.items() if isinstance(value, int)}
    return {**{key: card[key] for key in card if key not in numbers}, "stats": numbers}


SHAPES = {
    "cards": {"cards": mappings()},
    "list": mappings(),
    "with a format": {"format": 1, "cards": mappings()},
    "by name": {card["name"]: without(card, "name") for card in mappings()},
    "by name under cards": {"cards": {card["name"]: without(card, "name") for card in mappings()}},
    "by id": {f"c{number}": card for number, card in enumerate(mappings())},
    "by type": {card["type"]: [without(card, "type")] for card in mappings()},
    "by set": [{"name": "First", "cards": mappings()[:2]}, {"name": "Second", "cards": mappings()[2:]}],
    "wrapped": {"meta": {"name": "My set", "count": 4}, "data": mappings()},
    "strings and blanks": [dict(zip(HEADERS, map(str, row), strict=True)) for row in ROWS],
    "nulls": [dict.fromkeys(HEADERS) | card for card in mappings()],
    "grouped": list(map(grouped, mappings())),
    "decorated": [card | {"artist": {"name": "Ada"}, "notes": "test me"} for card in mappings()],
}


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", ["json", "yaml"])
def test_shapes(shape, kind):
    text = (
        json.dumps(SHAPES[shape], indent="\t")
        if kind == "json"
        else yaml.safe_dump(SHAPES[shape], sort_keys=False)
    )
    scenario = load(write(f"pool.{kind}", text))
    assert (scenario.pool, scenario.warnings) == (clean(), ())


def test_json_faults_have_a_key_path_or_a_line():
    text = '[\n{"name": "A", "type": "technology"},\n{"name": "B", "type": "technology", "cost": 5.5}\n]'
    assert "pool.json:[1].cost: 'B': cost: found '5.5'" in said(load(write("pool.json", text)).warnings)
    assert "pool.json:3: cannot read JSON" in refusal(load, write("pool.json", text.replace("},", "}")))
    assert "pool.json:[1].cost: the key 'cost'" in refusal(
        load, write("pool.json", text.replace("5.5", '1, "cost": 2'))
    )


@pytest.mark.parametrize("name", ["No", "1e3", "007", "Null", "2024-01-01", "1:30", "0x10", "="])
def test_a_yaml_name_stays_text(name):
    assert list(load(write("pool.yaml", f"cards:\n  - name: {name}\n    type: technology")).pool) == [name]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("    type: attacker", "the key 'type' is here twice"),
        ("\tcost: 2", "this line is indented with a tab"),
        ("    cots: 2", "'cots' is not a field. Did you mean 'cost'?"),
        ("    wibble: 2", "'wibble' is not a field"),
        ("    max_charge: 2", "'max_charge' is not read for the type technology"),
        ("    abilities: on play: gain 1", "cannot read 'abilities: on play: gain 1' as YAML"),
        ("    cost: !!python/name:len ''", "the tag"),
    ],
)
def test_yaml_faults_have_their_line(line, message):
    pool = write("pool.yaml", f"cards:\n  - name: A\n    type: technology\n{line}\n")
    assert f"pool.yaml:4: {message}" in refusal(load, pool)


def test_yaml_anchors_and_abilities_without_quotes():
    text = """cards:
  - &unit {name: A, type: attacker, max_charge: 5, recharge: 2}
  - <<: *unit
    name: B
    recharge: 1
    abilities:
      - on build: draw 1, gain 2
"""
    card = load(write("pool.yaml", text)).pool["B"]
    assert (card.number("max_charge"), card.number("recharge"), len(card.abilities[0].steps)) == (5, 1, 2)


def test_a_newer_format_is_refused_in_every_kind_of_file():
    newer = write("new.yaml", "format: 2\n")
    messages = [
        refusal(load, newer),
        refusal(with_deck, newer),
        refusal(load_scenario, newer),
        refusal(load_scenario, "apocalith", changes=[newer]),
    ]
    assert all("new.yaml:1: this is format '2'" in message and "upgrade" in message for message in messages)


def test_an_alias_bomb_is_refused():
    lines = ["a0: &a0 [x, x, x, x, x, x, x, x, x]"]
    lines += [f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 20)]
    assert "aliases repeat more than the limit" in refusal(load, write("pool.yaml", "\n".join(lines)))
    assert "nest 30 deep" in refusal(load, write("pool.yaml", "cards: &a [*a, *a]"))
    assert "names no earlier" in refusal(load, write("pool.yaml", "cards: [*a]"))


@pytest.mark.parametrize("name", ["pool.yaml", "pool.json"])
def test_deep_nesting_is_refused(name):
    assert "nest 30 deep" in refusal(load, write(name, "[" * 100_000))


def test_a_huge_file_is_refused_unread():
    with open("pool.csv", "wb") as stream:
        stream.truncate(2**30)
    assert "larger than the limit of 20 MB" in refusal(load, "pool.csv")


def test_too_many_cards_are_refused():
    assert "50,000 cards" in refusal(load, write("pool.yaml", "cards:\n" + "- name: A\n" * 50_001))
    assert "50,000 cards" in refusal(load, write("pool.csv", "name,type\n" + "A,commander\n" * 51_000))


def test_files_that_are_not_there_or_not_text():
    write("pool.csv", separated())
    assert "Did you mean 'pool.csv'?" in refusal(load, "pol.csv")
    assert "not a text file" in refusal(load, write("art.csv", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"))
    assert "no cards" in refusal(load, write("empty.csv", ""))


def test_a_message_never_carries_an_escape_code():
    message = refusal(with_deck, write("mine.txt", "2 \x1b[2JSpark"))
    assert "\x1b" not in message and "\\x1b[2J" in message


def test_a_card_built_alone_lists_every_fault():
    raw = {"name": "A", "type": "attacker", "max_charge": "X", "colour": 1, "abilities": ["Devuor"]}
    message = refusal(build_card, load_game("apocalith"), raw)
    assert all(part in message for part in ("found 'X'", "recharge: found a blank", "'colour'", "'devour'"))


def test_text_pasted_from_a_web_page():
    pasted = yaml.safe_dump(mappings(), allow_unicode=True).replace(" ", "\u00a0")
    assert load(write("pool.yaml", f"```yaml\n{pasted}```\n")).pool == clean()
    assert load(write("pool.json", f"// exported\n{json.dumps(mappings())}")).pool == clean()
    assert "remove the comma" in refusal(load, write("pool.json", '[{"name": "A"},\n]'))


def test_half_a_character_in_json_can_be_saved_again():
    card = {"name": "A\ud800", "type": "commander", "text": "\udc00"}
    assert load(write("pool.json", json.dumps([card]))).pool["A?"].prose == "?"
