"""Scenarios of the example game with cards of any name, and tallies made to order."""

from collections import Counter
from pathlib import Path

import yaml

from simcli.analysis.played import Played
from simcli.kernel.outcomes import DRAW, UNFINISHED
from simcli.kernel.tally import Tally

POWERS = {f"Power {power}": power for power in range(20)}


def powers(*held):
    return [f"Power {power}" for power in held]


EVEN = powers(2, 3, 4, 5, 6, 7, 8, 9, 10, 11)
PAIRED = powers(2, 2, 4, 4, 7, 7, 9, 9, 11, 11)
SPREAD = powers(0, 1, 3, 5, 6, 7, 8, 10, 12, 13)
DECKS = {"even": EVEN, "paired": PAIRED, "spread": SPREAD}


def write_scenario(folder="game", cards=POWERS, decks=DECKS, **keys):
    """`cards` maps each name to its power, or to its fields."""
    folder = Path(folder)
    folder.mkdir()
    pool = [
        {"name": name, "type": "animal", **(value if isinstance(value, dict) else {"power": value})}
        for name, value in cards.items()
    ]
    (folder / "pool.yaml").write_text(yaml.safe_dump({"cards": pool}))
    for name, held in decks.items():
        (folder / f"{name}.txt").write_text("".join(f"{n} {card}\n" for card, n in Counter(held).items()))
    files = {"cards": ["pool.yaml"], "decks": [f"{name}.txt" for name in decks]}
    (folder / "game.yaml").write_text(yaml.safe_dump({"game": "tricks", "games": 60, **files, **keys}))
    return str(folder / "game.yaml")


def codes(result):
    return [finding.code for finding in result.findings]


def played(deck, opponent, wins, losses, draws=0, unfinished=0):
    results = Counter({(0, 0): wins, (0, 1): losses, (0, DRAW): draws, (0, UNFINISHED): unfinished})
    return Played(deck, opponent, 0, Tally(games=results.total(), results=results))


def count_games(monkeypatch):
    """A list that gains the job of each piece of work that is really played."""
    from simcli.runs.runner import Runner

    jobs, open_task = [], Runner._open_task

    def counting(self, need, job, *rest):
        jobs.append(job)
        return open_task(self, need, job, *rest)

    monkeypatch.setattr(Runner, "_open_task", counting)
    return jobs
