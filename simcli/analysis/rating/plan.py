"""How many games each stage of a rating plays. They are counted in decisions, and never by the clock."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from statistics import median

from simcli.analysis.budgets import SET_UP, game_cost
from simcli.analysis.rates import Z95
from simcli.analysis.rating.bouts import SEATS, Size, paired_off
from simcli.analysis.rating.catalogue import Catalogue
from simcli.analysis.rating.dealer import Dealer
from simcli.runs.planning import matchup_job, stream_key, tour_job
from simcli.runs.runner import Runner

# So many decisions for a pool of so many cards. A larger pool has more, but fewer for each card.
DECISIONS, USUAL_CARDS, GROWTH = 24_000_000, 80, 0.5
MOST_GAMES_A_CARD = 5000
RANDOM, PAIRS, PROMISING_PAIRS, BRED, PRICES, TRIALS = 0.30, 0.04, 0.07, 0.10, 0.10, 0.37
PILOT_BOUTS = 32
# Preparing a matchup takes about so many games if its player has a pilot, and else so many decisions.
PILOT_GAMES, MATCHUP = 50, 4000
# Fewer games a bout would spend the time on dealing, and more on the luck of the decks.
GAMES_A_BOUT, GAMES_A_QUARTET_BOUT, GAMES_A_BRED_BOUT = 16, 32, 48
# Each changes other cards, and a point is worth more on some than on others.
PRICE_BATCHES = 48
# For the usual number of pairs, however seldom random decks hold them.
ENOUGH_PAIR_BOUTS = 1000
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
    # In games: all that the trials may take, and what a matchup of its own takes before its first.
    trials: int
    preparation: float


def plan_rating(
    runner: Runner, catalogue: Catalogue, games_a_card: int | None, precision: float | None
) -> Plan:
    cards = len(catalogue.names)
    if precision is not None:
        games_a_card = math.ceil(_games_for(catalogue, precision) / RANDOM / cards)
    cost, preparation = _costs(runner, catalogue)
    if not games_a_card:
        affordable = DECISIONS * (cards / USUAL_CARDS) ** GROWTH / cost / cards
        games_a_card = min(MOST_GAMES_A_CARD, max(1, int(float(f"{affordable:.2g}"))))
    games = games_a_card * cards

    def size(share: float, each: int, least_bouts: int) -> Size:
        bouts = min(max(least_bouts, int(share * games / each)), max(least_bouts, MOST_BOUTS))
        return Size(bouts, max(2, 2 * round(share * games / bouts / 2)))

    return Plan(
        games_a_card,
        random=size(RANDOM, GAMES_A_BOUT, 6 * cards),
        pairs=size(PAIRS, GAMES_A_BOUT, min(2 * cards, ENOUGH_PAIR_BOUTS)),
        promising_pairs=size(PROMISING_PAIRS, GAMES_A_QUARTET_BOUT, 120),
        bred=size(BRED, GAMES_A_BRED_BOUT, 2 * cards),
        prices=replace(size(PRICES, GAMES_A_BOUT, 120), least_batches=PRICE_BATCHES),
        trials=int(TRIALS * games),
        preparation=preparation,
    )


def _costs(runner: Runner, catalogue: Catalogue) -> tuple[float, float]:
    """A game's, in decisions, and that of preparing a matchup, in games."""
    scenario, dealer = catalogue.scenario, Dealer(catalogue, "pilot")
    pairs = paired_off(scenario, dealer.deal(dealer.next_part(), 2 * PILOT_BOUTS))
    quick = replace(scenario, player="heuristic", decks={deck.name: deck for deck in pairs[0]})
    tour = tour_job(quick, pairs, 2, stream_key(scenario.seed, "rate", "pilot"))
    alone = replace(matchup_job(quick, *SEATS, detail=False), games=1)
    toured, matchup = runner.play([tour, alone], "Pilot")
    plain, cost = (
        scenario.spec.decision_cost * game_cost(quick, player, [toured]) + SET_UP
        for player in ("heuristic", scenario.player)
    )
    has_pilot = matchup.spell > 0
    return cost, (PILOT_GAMES * plain if has_pilot else MATCHUP) / cost


def _games_for(catalogue: Catalogue, precision: float) -> float:
    """In random decks, for the middling card's worth to have about this margin of error."""
    dealer = Dealer(catalogue, "pilot")
    copies = catalogue.copies([deck for _ in range(20) for deck in dealer.deal(dealer.next_part(), 20)])
    variances = copies.power(2).mean(axis=0) - copies.mean(axis=0) ** 2
    usual: float = median([variance for variance in variances.tolist() if variance > 0] or [1.0])
    return DISPERSION * (Z95 * 0.5 / precision) ** 2 / (2 * usual)
