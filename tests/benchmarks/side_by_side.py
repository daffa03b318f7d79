"""Times this install beside another and gym-locm, all at once on one core, so that they share the noise.

python tests/benchmarks/side_by_side.py OTHER_SIMCLI PEER_PYTHON [--games N] [--player NAME]

PEER_PYTHON has gym-locm, as in the environment that `peers.py --venv` keeps.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path

from measuring import print_table

from simcli.kernel.registry import game_names


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("other")
    parser.add_argument("peer_python")
    parser.add_argument("--games", default="6000")
    parser.add_argument("--player", default="heuristic")
    options = parser.parse_args()
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    peer = [options.peer_python, Path(__file__).with_name("peer_games.py"), "gym-locm", "1.5"]
    rows = []
    for game in game_names():
        bench = [
            "bench",
            game,
            "--games",
            options.games,
            "--player",
            options.player,
            "--format",
            "json",
            "--quiet",
        ]
        commands = ([sys.executable, "-m", "simcli", *bench], [options.other, *bench], peer)
        running = [
            subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
            for command in commands
        ]
        ours, theirs, locm = (json.loads(process.communicate()[0] or "null") for process in running)
        ours = ours["tables"]["bench"][0]
        # The other install may lack the game.
        theirs = theirs["tables"]["bench"][0] if theirs and "tables" in theirs else None
        shares = [
            f"{ours[rate] / theirs[rate]:.2f}" if theirs else ""
            for rate in ("games_per_s", "decisions_per_s")
        ]
        decisions = ours["decisions_per_s"]
        speeds = [
            f"{ours['games_per_s']:,.0f}",
            f"{decisions:,.0f}",
            f"{decisions / locm['decisions_per_s']:.1f}",
        ]
        rows.append([game, *speeds, *shares])
    print_table(
        ["game", "games/s", "decisions/s", "to gym-locm", "games to other", "decisions to other"], rows
    )


if __name__ == "__main__":
    main()
