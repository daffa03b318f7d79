"""How many games each stage of a rating plays. They are counted in decisions, and never by the clock."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from statistics import median

from simcli.analysis.budgets import SET_UP, game_cost
from simcli.analysis.rates import Z95
from simcli.analysis.rating.bouts import Size, paired_off
from simcli.analysis.rating.catalogue import Catalogue
from simcli.analysis.rating.dealer import Dealer
from simcli.runs.planning import stream_key, tour_job
from simcli.runs.runner import Runner

# So many decisions for a pool of so many cards. A larger pool has more, but fewer for each card.
DECISIONS, USUAL_CARDS, GROWTH = 24_000_000, 80, 0.5
MOST_GAMES_A_CARD = 5000
RANDOM, PAIRS, PROMISING_PAIRS, BRED, PRICES, TRIALS = 0.30, 0.04, 0.07, 0.10, 0.10, 0.37
PILOT_BOUTS = 32
# Fewer games a bout would spend the time on dealing, and more on the luck of the decks.
GAMES_A_BOUT, GAMES_A_QUARTET_BOUT, GAMES_A_BRED_BOUT = 16, 32, 48
# Each changes other cards, and a point is worth more on some than on others.
PRICE_BATCHES = 48
# Bounds the decks that are held in memory.
MOST_BOUTS = 40_000
# About how much more bouts vary than independent games would.
DISPERSION = 1.8


@dataclass(frozen=True)
class Plan:
    games_a_card: int
    random: Size
    pairs: Size
    promising_pairs: Size
    bred: Size
    prices: Size
    trials: int


def plan_rating(
    runner: Runner, catalogue: Catalogue, games_a_card: int | None, precision: float | None
) -> Plan:
    cards = len(catalogue.names)
    if precision is not None:
        games_a_card = math.ceil(_games_for(catalogue, precision) / RANDOM / cards)
    games_a_card = games_a_card or _affordable(runner, catalogue)
    games = games_a_card * cards

    def size(share: float, each: int, least_bouts: int) -> Size:
        bouts = min(max(least_bouts, int(share * games / each)), max(least_bouts, MOST_BOUTS))
        return Size(bouts, max(2, 2 * round(share * games / bouts / 2)))

    return Plan(
        games_a_card,
        random=size(RANDOM, GAMES_A_BOUT, 6 * cards),
        pairs=size(PAIRS, GAMES_A_BOUT, 2 * cards),
        promising_pairs=size(PROMISING_PAIRS, GAMES_A_QUARTET_BOUT, 120),
        bred=size(BRED, GAMES_A_BRED_BOUT, 2 * cards),
        prices=replace(size(PRICES, GAMES_A_BOUT, 120), least_batches=PRICE_BATCHES),
        trials=int(TRIALS * games),
    )


def _affordable(runner: Runner, catalogue: Catalogue) -> int:
    scenario, cards, dealer = catalogue.scenario, len(catalogue.names), Dealer(catalogue, "pilot")
    pairs = paired_off(scenario, dealer.deal(dealer.next_part(), 2 * PILOT_BOUTS))
    quick = replace(scenario, player="heuristic", decks={deck.name: deck for deck in pairs[0]})
    pilot = runner.play([tour_job(quick, pairs, 2, stream_key(scenario.seed, "rate", "pilot"))], "Pilot")
    cost = scenario.spec.decision_cost * game_cost(quick, scenario.player, pilot) + SET_UP
    games = DECISIONS * (cards / USUAL_CARDS) ** GROWTH / cost
    return min(MOST_GAMES_A_CARD, max(1, int(float(f"{games / cards:.2g}"))))


def _games_for(catalogue: Catalogue, precision: float) -> float:
    """In random decks, for the middling card's worth to have about this margin of error."""
    dealer = Dealer(catalogue, "pilot")
    copies = catalogue.copies([deck for _ in range(20) for deck in dealer.deal(dealer.next_part(), 20)])
    variances = copies.power(2).mean(axis=0) - copies.mean(axis=0) ** 2
    usual: float = median([variance for variance in variances.tolist() if variance > 0] or [1.0])
    return DISPERSION * (Z95 * 0.5 / precision) ** 2 / (2 * usual)
