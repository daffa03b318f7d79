"""Whatever a file holds, reading it gives a value or a located error.

For a longer run: python -m tests.inputs.test_any_input ROUNDS [FIRST_SEED]
"""

import json
import os
import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

import pytest
import yaml

from simcli.inputs.card_values import build_card
from simcli.inputs.errors import InputError
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario.export import scenario_files
from simcli.inputs.scenario.patches import apply_changes
from simcli.kernel.registry import game_names, load_game
from tests.inputs.inputs_support import (
    COUNTS,
    DECK,
    HEADERS,
    ROWS,
    TABLE,
    load,
    mappings,
    separated,
    with_deck,
    workbook,
    write,
)
from tests.inputs.test_card_documents import SHAPES
from tests.inputs.test_decks import SHEETS, XML
from tests.inputs.test_scenarios import EVERY_KEY

# fmt: off
PIECES = [
    *"\"',;:\t\n\r#-*&!|[]{}()<>=.\\/%?~ \0\x1b\ufeff\u2028²٣", "\r\n", "- ", ": ", "//", "x2", "9" * 30,
    "-1", "1e9", "0", "1,5", "null", "none", "name", "type", "cards", "set", "qty", "deck", "Sideboard",
    "attacker", "Spark", "&a ", "*a", "<<: ", "---\n", "sep=", "\\ud800", "\\u0000", "[]", "{}", "remove",
    "format: 1\n", "(A)",
]
ODD_VALUES = [None, True, 1.5, -1, 10**50, "", "²", "\ud800", "a\0b", [], {}, [[1]], [{"a": None}]]
# fmt: on
PATCH = {
    "rules": {"valley": 9},
    "cards": {
        "Spark": {"cost": 1, "abilities.1": 2},
        "Old Pump": {"type": "extractor"},
        "New": {"type": "commander"},
    },
    "decks": {"mine": {"Spark": 2}, "other": DECK.splitlines()},
}


def mangled_text(chance, text):
    for _ in range(chance.choice((1, 1, 2, 3, 8))):
        start = chance.randrange(len(text) + 1)
        end = start + chance.choice((0, 0, 1, 3, 20))
        other = chance.randrange(len(text) + 1)
        text = (
            text[:start]
            + chance.choice((chance.choice(PIECES), chance.choice(PIECES), "", text[other : other + 25]))
            + text[end:]
        )
    return text


def mangled_bytes(chance, content):
    content = bytearray(content)
    for _ in range(chance.choice((1, 2, 6))):
        content[chance.randrange(len(content))] = chance.randrange(256)
    return bytes(content)


def mangled_tree(chance, node):
    if not isinstance(node, dict | list) or not node or chance.random() < 0.15:
        return chance.choice([*ODD_VALUES, *PIECES[-25:], [node], {"x": node}])
    key = chance.choice(list(node) if isinstance(node, dict) else range(len(node)))
    copy = node.copy()
    copy[key] = mangled_tree(chance, node[key])
    return copy


def mangled_file(chance, stem, texts, trees):
    if chance.random() < 0.4:
        tree = mangled_tree(chance, chance.choice(trees))
        return (
            write(f"{stem}.json", json.dumps(tree))
            if chance.random() < 0.5
            else write(f"{stem}.yaml", yaml.safe_dump(tree))
        )
    suffix, text = chance.choice([*texts, ("yaml", yaml.safe_dump(chance.choice(trees), allow_unicode=True))])
    content = mangled_text(chance, text).encode(
        chance.choice(("utf-8",) * 6 + ("utf-16", "cp1250")), "replace"
    )
    return write(
        f"{stem}.{suffix}", mangled_bytes(chance, content) if content and chance.random() < 0.1 else content
    )


def read_an_ability(chance):
    spec = load_game(chance.choice([game for game in game_names() if load_game(game).vocabulary.actions]))
    examples = [word.example for words in spec.vocabulary.by_kind().values() for word in words]
    words = chance.choice(examples).split()
    words[chance.randrange(len(words))] = chance.choice(chance.choice(examples).split())
    text = mangled_text(chance, " ".join(words)) if chance.random() < 0.5 else " ".join(words)
    kind = chance.choice(spec.card_types)
    values = {field.name: field.example for field in kind.fields}
    try:
        build_card(spec, {"name": "A", "type": kind.name, **values, "abilities": text})
    except InputError as error:
        assert all(fault.message.startswith("'A': ") for fault in error.faults)


def read_a_pool(chance):
    wide = [
        [*HEADERS, "set", "tags", "", "Subtitle"],
        *([*row, "A", "a, b", "", ""] for row in ROWS),
        ROWS[0],
    ]
    texts = [
        ("csv", separated(chance.choice((TABLE, wide, ROWS)), chance.choice(",;\t"))),
        ("json", json.dumps(mappings())),
    ]
    pool = mangled_file(chance, "cards", texts, list(SHAPES.values()))
    return load(
        pool,
        game=chance.choice(("apocalith",) * 5 + tuple(game_names())),
        allow_unmodelled=chance.random() < 0.5,
    )


def read_a_deck(chance):
    texts = [("txt", f"# Main\n{DECK}Sideboard\n1 Spark"), ("dek", chance.choice(list(XML.values())))]
    texts.append(("csv", separated(chance.choice(list(SHEETS.values())), chance.choice(",;\t"))))
    trees = [
        {"main": DECK.splitlines()},
        {"main": COUNTS},
        [{"name": name, "qty": n} for name, n in COUNTS.items()],
    ]
    return with_deck(mangled_file(chance, "mine", texts, trees))


def read_a_scenario(chance):
    write("cards/pool.csv", separated())
    write("mine.txt", DECK)
    sources = {
        "cards": [{"path": "../cards/pool.csv", "type": "attacker", "columns": {"cost": "cost"}}],
        "columns": ["name"],
    }
    trees = [yaml.safe_load(EVERY_KEY), yaml.safe_load(EVERY_KEY) | sources]
    # A mangled path could lead out of the test's folder, so text is mangled only below the paths.
    start, _, rest = EVERY_KEY.partition("rules:")
    if chance.random() < 0.5:
        return load_scenario(write("game/s.yaml", start + mangled_text(chance, f"rules:{rest}")))
    return load_scenario(write("game/s.json", json.dumps(mangled_tree(chance, chance.choice(trees)))))


def read_a_change(chance):
    paths = [
        "rules.valley=9",
        "cards.Spark.abilities.1=2",
        "decks.mine.Spark=2",
        "cards.Old Pump.type=extractor",
    ]
    change = (
        mangled_text(chance, chance.choice(paths))
        if chance.random() < 0.3
        else mangled_file(chance, "patch", [], [PATCH])
    )
    return apply_changes(with_deck(), [change]) if chance.random() < 0.5 else with_deck(changes=[change])


def read_a_workbook(chance):
    name = chance.choice(("book.xlsx", "book.ods", "book.xls"))
    if not os.path.exists(name):
        workbook(name, Cards=TABLE)
    return load(write(f"bad_{name}", mangled_bytes(chance, Path(name).read_bytes())))


READERS = [read_an_ability, read_a_pool, read_a_deck, read_a_scenario, read_a_change, read_a_workbook]


def check(reader, seed):
    """What loads must also save and load again unchanged."""
    try:
        scenario = reader(Random(seed))
    except InputError as error:
        assert error.faults and str(error).encode()
        assert reader is read_a_change or all(
            fault.where or fault.code in ("advice", "rules") for fault in error.faults
        )
        return
    if scenario is not None:
        for path, text in scenario_files(scenario).items():
            write(f"run/{path}", text)
        assert load_scenario("run") == scenario


@pytest.mark.parametrize("reader", READERS)
def test_mangled_input(reader):
    for seed in range(80):
        check(reader, seed)


if __name__ == "__main__":
    rounds, first = int(sys.argv[1]), int(sys.argv[2]) if sys.argv[2:] else 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        for seed in range(first, first + rounds):
            for reader in READERS:
                try:
                    check(reader, seed)
                except Exception as error:
                    print(
                        reader.__name__,
                        seed,
                        repr(error)[:200],
                        traceback.extract_tb(error.__traceback__)[-1],
                        flush=True,
                    )
