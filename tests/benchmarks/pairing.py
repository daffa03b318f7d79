"""How many times fewer games pairing needs on a starter set: python -m tests.benchmarks.pairing GAME GAMES

For each card of each starter deck it makes two changes, and plays the deck against the next one before and
after: the card's first tunable number goes up a step, and all its copies become blanks.
"""

import math
import sys
from dataclasses import replace
from statistics import quantiles

from simcli.analysis.experiments.change import Pairs, pairing_gain
from simcli.analysis.experiments.pairing import paired_job, seat_of
from simcli.analysis.experiments.swaps import Swap, swaps_of
from simcli.inputs.errors import InputError
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario.patches import with_value
from simcli.runs.planning import matchup_job
from tests.support import play_job


def stepped(scenario, card):
    for column in scenario.spec.card_type(card.type).fields:
        if column.step and card.fields[column.name] is not None:
            try:
                return with_value(
                    scenario, f"cards.{card.name}.{column.name}", card.number(column.name) + column.step
                )
            except InputError:
                continue
    return None


def gains(game, games):
    scenario = replace(load_scenario(game), games=games)
    decks = list(scenario.decks)
    found = {"one number, one step": [], "a card for a blank": []}
    for deck, opponent in zip(decks, [*decks[1:], decks[0]], strict=True):
        job = matchup_job(scenario, deck, opponent, detail=False, keep_winners=True)
        before, seat = play_job(job), seat_of(job, deck)
        for swap in (each for each in swaps_of(scenario, deck, None) if isinstance(each, Swap)):
            changed = stepped(scenario, swap.card)
            for own, after in zip(
                found.values(), [changed and paired_job(job, changed), swap.job(job, seat)], strict=True
            ):
                if after:
                    own.append(pairing_gain([Pairs.of(before, play_job(after), seat)]))
    return found


if __name__ == "__main__":
    for kind, found in gains(sys.argv[1], int(sys.argv[2])).items():
        # A change that turned no game has no finite gain.
        finite = [gain for gain in found if not math.isnan(gain)]
        low, middle, high = quantiles(finite, n=4)
        print(f"{kind}: median {middle:.1f} ({low:.1f} to {high:.1f}), {len(finite)} of {len(found)} changes")
