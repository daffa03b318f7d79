"""Measures every game, compiled and plain, beside gym-locm and OpenSpiel, on one core and one Python.

It installs the peers and a copy of this checkout in an environment of its own, and prints Markdown.
gym-locm's package leaves out its cards: give it gym_locm/engine/resources/cardlist.txt from
https://github.com/ronaldosvieira/gym-locm. Run it on an idle machine.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from measuring import measure, print_table, verdict

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parents[1]
PEERS = ("gym-locm==2.0.0b1", "gymnasium==1.4.0", "open-spiel==2.0.2")
PEER_LABELS = {"gym-locm": "gym-locm, rule-based", "open-spiel": "OpenSpiel crazy eights, random"}
# The least that will do, in multiples of gym-locm.
FLOORS = {"compiled": 20, "plain": 2}
WHOLE_COMMAND_FLOOR = 15


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--locm-cards", type=Path, required=True, help="gym-locm's cardlist.txt")
    parser.add_argument("--python", default=sys.executable, help="Python 3.12 or later, as gym-locm needs")
    parser.add_argument("--venv", type=Path, help="keep the environment here, for the next run")
    parser.add_argument("--no-install", action="store_true", help="use --venv as the last run left it")
    parser.add_argument("--rounds", type=int, default=3, help="each figure is the median of so many")
    parser.add_argument("--games", type=int, default=200_000, help="for the whole simulate command")
    arguments = parser.parse_args()
    if not arguments.locm_cards.is_file():
        parser.error(f"there is no file {arguments.locm_cards}")
    if subprocess.run(
        [arguments.python, "-c", "import sys; sys.exit(sys.version_info < (3, 12))"]
    ).returncode:
        parser.error("gym-locm needs Python 3.12 or later: name one with --python")
    return arguments


def install(arguments, venv, scratch):
    subprocess.run([arguments.python, "-m", "venv", venv], check=True)
    # A copy is built, so that no binary lands in the checkout.
    source = scratch / "source"
    for folder in ("simcli", "cards", "scenarios"):
        shutil.copytree(
            CHECKOUT / folder, source / folder, ignore=shutil.ignore_patterns("*.so", "__pycache__")
        )
    for file in ("pyproject.toml", "setup.py", "README.md"):
        shutil.copy(CHECKOUT / file, source)
    subprocess.run(
        [venv / "bin/python", "-m", "pip", "install", "--quiet", *PEERS, source],
        env=environment("compiled") | {"SIMCLI_REQUIRE_COMPILED": "1"},
        stdout=sys.stderr,
        check=True,
    )
    resources = next(venv.glob("lib/*/site-packages/gym_locm/engine")) / "resources"
    resources.mkdir(exist_ok=True)
    shutil.copy(arguments.locm_cards, resources / "cardlist.txt")


def environment(engines):
    return os.environ | {"SIMCLI_PURE": "1" if engines == "plain" else "0", "PYTHONPATH": ""}


def one_round(venv, scratch, games):
    """Yields ((what, engines), figures). Rounds take turns, so that a slow spell is shared by all."""
    for peer in PEER_LABELS:
        cost = measure([venv / "bin/python", HERE / "peer_games.py", peer, 1.5])
        yield (peer, ""), json.loads(cost.output)
    simcli = venv / "bin/simcli"
    for engines in FLOORS:
        command = [simcli, "bench", "--player", "heuristic", "--format", "json", "--quiet"]
        cost = measure(command, env=environment(engines), cwd=scratch)
        for row in json.loads(cost.output)["tables"]["bench"]:
            if row["compiled"] != (engines == "compiled"):
                sys.exit(f"The {engines} engines were asked for, and others ran.")
            yield (row["game"], engines), row
    command = [simcli, "simulate", "apocalith", "--games", games, "--jobs", 1, "--quiet"]
    cost = measure(command, env=environment("compiled"), cwd=scratch)
    yield ("simulate", ""), {"games_per_s": games / cost.processor, "wall": cost.wall}


def report(rounds, games):
    def middle(what, figure, engines=""):
        return median(figures[figure] for figures in rounds[what, engines])

    rows = []
    for what, engines in rounds:
        if what != "simulate":
            speed, decisions = (
                middle(what, figure, engines) for figure in ("games_per_s", "decisions_per_s")
            )
            locm, spiel = (decisions / middle(peer, "decisions_per_s") for peer in PEER_LABELS)
            floor = f"{FLOORS[engines]}×: {verdict(locm >= FLOORS[engines])}" if engines else ""
            figures = [f"{speed:,.0f}", f"{decisions:,.0f}", f"{decisions / speed:.0f}"]
            rows.append(
                [PEER_LABELS.get(what, what), engines, *figures, f"{locm:.1f}×", f"{spiel:.0%}", floor]
            )
    headers = ["games/s", "decisions/s", "decisions a game", "to gym-locm", "to OpenSpiel", "floor"]
    print_table(["game", "engines", *headers], rows)

    speed = middle("simulate", "games_per_s")
    ratio = speed / middle("gym-locm", "games_per_s")
    print(
        f"A whole `simcli simulate apocalith --games {games} --jobs 1` "
        f"takes {middle('simulate', 'wall'):.1f} s and plays {speed:,.0f} games a processor second, "
        f"{ratio:.1f}× gym-locm's (floor {WHOLE_COMMAND_FLOOR}×: {verdict(ratio >= WHOLE_COMMAND_FLOOR)})."
    )


def main():
    arguments = read_arguments()
    with tempfile.TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        venv = (arguments.venv or scratch / "venv").resolve()
        if not arguments.no_install:
            install(arguments, venv, scratch)
        rounds = defaultdict(list)
        for _ in range(arguments.rounds):
            for key, figures in one_round(venv, scratch, arguments.games):
                rounds[key].append(figures)
        python = measure([venv / "bin/python", "--version"]).output.strip()
        print(f"{python}; the median of {arguments.rounds}; ratios are of decisions a processor second.\n")
        report(rounds, arguments.games)


if __name__ == "__main__":
    main()
