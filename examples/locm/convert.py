"""Turns the card list of Legends of Code and Magic into a Duel pool, four decks and a scenario.

    python examples/locm/convert.py CARDLIST DIR

The game is the work of Jakub Kowalski and Radosław Miernik. Its cards are not part of this project.
"""

import argparse
import csv
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import yaml

KEYWORDS = {"B": "Breakthrough", "C": "Charge", "D": "Drain", "G": "Guard", "L": "Lethal", "W": "Ward"}
COLUMNS = (
    "id",
    "name",
    "kind",
    "cost",
    "attack",
    "defence",
    "keywords",
    "own_life",
    "enemy_life",
    "draws",
    "text",
)
# Its version 1.5 battle.
RULES = {
    "max_copies": 0,
    "life_cap": False,
    "both_lose": "first_loses",
    "mulligan": False,
    "max_mana": 12,
    "max_hand": 8,
    "full_hand": "skip",
    "empty_deck": "damage",
    "draw_per_damage": 5,
    "lanes": 2,
    "lane_size": 3,
    "sudden_death_round": 51,
}

Row = dict[str, Any]

# Each deck is two copies of the 12 creatures and 3 items that its taste ranks highest.
TASTES: dict[str, Callable[[Row], float]] = {
    "rush": lambda row: (
        (abs(row["attack"]) - row["enemy_life"] + 2 * ("C" in row["keywords"])) / (row["cost"] + 1)
    ),
    "wall": lambda row: (abs(row["defence"]) % 99 + 3 * ("G" in row["keywords"])) / (row["cost"] + 2),
    "value": lambda row: (abs(row["attack"] * row["defence"]) ** 0.5 + 2 * row["draws"]) / (row["cost"] + 3),
    "tricks": lambda row: (len(row["keywords"]) + abs(row["attack"]) / 4) / (row["cost"] + 3),
}


def read_rows(path: Path) -> Iterator[Row]:
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        cells = [cell.strip() for cell in line.split(";")]
        if len(cells) == len(COLUMNS):
            row: Row = dict(zip(COLUMNS, cells, strict=True))
            row.update({name: int(row[name]) for name in ("cost", "attack", "defence", *COLUMNS[7:10])})
            yield row | {"keywords": row["keywords"].replace("-", "")}
        elif line.strip():
            raise SystemExit(f"{path}:{number}: found {len(cells)} fields, and a card has {len(COLUMNS)}")


def item_steps(row: Row) -> Iterator[str]:
    """Each is about `it`. A blue item may be aimed at any enemy, even where that changes nothing."""
    names = [KEYWORDS[letter] for letter in row["keywords"]]
    if row["kind"] == "itemGreen":
        if row["attack"] or row["defence"]:
            yield f"give it {row['attack']:+}/{row['defence']:+}"
        yield from (f"grant {name} to it" for name in names)
        return
    if row["attack"]:
        yield f"give it {row['attack']:+} attack"
    yield from (
        f"remove {name} from it" for name in (["all keywords"] if len(names) == len(KEYWORDS) else names)
    )
    if row["defence"] or row["kind"] == "itemBlue":
        yield f"damage {-row['defence']} to it"


def abilities(row: Row) -> list[str]:
    steps = []
    if row["kind"] != "creature":
        targets = {"itemGreen": "allied minion", "itemRed": "enemy minion", "itemBlue": "enemy character"}
        steps = list(item_steps(row))
        steps[0] = steps[0].replace(" it", f" chosen {targets[row['kind']]}")
    for change, player in ((row["own_life"], "you"), (row["enemy_life"], "opponent")):
        if change:
            steps.append(f"heal {player} by {change}" if change > 0 else f"damage {-change} to {player}")
    if row["draws"]:
        steps.append(f"draw {row['draws']} at start of next turn")
    keywords = [KEYWORDS[letter] for letter in row["keywords"] if row["kind"] == "creature"]
    return keywords + ([f"on play: {', '.join(steps)}"] if steps else [])


def convert(cardlist: Path, folder: Path) -> None:
    rows = list(read_rows(cardlist))
    (folder / "decks").mkdir(parents=True, exist_ok=True)
    with open(folder / "pool.csv", "w", encoding="utf-8", newline="") as file:
        sheet = csv.writer(file)
        sheet.writerow(["name", "type", "cost", "attack", "health", "abilities"])
        for row in rows:
            numbers = [row["attack"], row["defence"]] if row["kind"] == "creature" else ["", ""]
            card_type = "minion" if row["kind"] == "creature" else "spell"
            sheet.writerow([row["name"], card_type, row["cost"], *numbers, "; ".join(abilities(row))])
    for name, taste in TASTES.items():
        ranked = sorted(rows, key=taste, reverse=True)
        creatures = [row for row in ranked if row["kind"] == "creature"]
        items = [row for row in ranked if row["kind"] != "creature"]
        lines = [f"2 {row['name']}\n" for row in creatures[:12] + items[:3]]
        (folder / "decks" / f"{name}.txt").write_text("".join(lines), encoding="utf-8")
    scenario = {"format": 1, "game": "duel", "cards": ["pool.csv"], "decks": ["decks"], "rules": RULES}
    (folder / "scenario.yaml").write_text(yaml.safe_dump(scenario, sort_keys=False), encoding="utf-8")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cardlist", type=Path)
    parser.add_argument("folder", type=Path)
    convert(**vars(parser.parse_args()))
