"""The stages of a rating, in order."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from simcli.analysis.rating.bouts import Referee
from simcli.analysis.rating.breeding import rate_in_bred_decks
from simcli.analysis.rating.catalogue import Catalogue
from simcli.analysis.rating.dealer import Dealer
from simcli.analysis.rating.fair_costs import find_fair_costs
from simcli.analysis.rating.figures import Figure, pooled
from simcli.analysis.rating.pairs import Pairs, measure_pairs
from simcli.analysis.rating.plan import Plan, plan_rating
from simcli.analysis.rating.prices import Prices, measure_prices
from simcli.analysis.rating.trials import Subject, Trials
from simcli.analysis.rating.verdicts import (
    UNCONFIRMED,
    UNPAIRED,
    WEAK,
    Rating,
    note_partners,
    screened,
    weigh_bred,
)
from simcli.analysis.rating.worths import Worths
from simcli.inputs.errors import InputError
from simcli.inputs.scenario import Scenario
from simcli.runs.runner import Runner

LABEL = "Random decks"
# A look is sized for the card's worth to be so many errors, within a share of the trials' games.
CONFIRMING_ERRORS, CONFIRMING_SHARES = (4.0, 6.0), (0.35, 0.2)


@dataclass(frozen=True)
class RatedPool:
    catalogue: Catalogue
    plan: Plan
    referee: Referee
    ratings: list[Rating]
    pairs: Pairs
    prices: Prices
    bred_win_rate: Figure
    # The cards that any deck held.
    played: list[str]


def rate_pool(
    runner: Runner,
    scenario: Scenario,
    chosen: Collection[str],
    games_a_card: int | None,
    precision: float | None,
) -> RatedPool:
    """Every card plays, and only the `chosen` are judged."""
    catalogue, referee = Catalogue(scenario), Referee(runner)
    if not catalogue.names:
        raise InputError("rate needs cards that a deck can hold, and the pool has none.")
    plan = plan_rating(runner, catalogue, games_a_card, precision)
    dealer = Dealer(catalogue, LABEL)
    # The first batches show which cards are scarce, and the later ones make up for it.
    batches = ((scenario, dealer.deal(dealer.next_part(), count)) for count in plan.random.batches())
    worths = Worths(catalogue, referee.bouts(batches, plan.random, LABEL))
    ratings = screened(worths, chosen)

    pairs = measure_pairs(referee, worths, chosen, plan.pairs, plan.promising_pairs)
    doubted = {each.card for each in ratings if each.verdict == WEAK}
    bred = rate_in_bred_decks(referee, worths, pairs.table, doubted, plan.bred)
    weigh_bred(ratings, bred)
    prices = measure_prices(referee, worths, plan.prices)

    trials = Trials(referee, worths, plan.preparation)
    _confirm(trials, [each for each in ratings if each.is_flagged], plan.trials)
    flagged = [each for each in ratings if each.is_flagged]
    left = max(plan.trials - trials.games, (1 - sum(CONFIRMING_SHARES)) * plan.trials)
    costs = find_fair_costs(trials, {each.card: each.paired_worth for each in flagged}, prices.units, left)
    for rating in flagged:
        rating.fair = costs.get(rating.card, rating.fair)
    note_partners(ratings, pairs.measured)
    played = [name for name, decks in zip(catalogue.names, worths.decks_holding, strict=True) if decks]
    return RatedPool(catalogue, plan, referee, ratings, pairs, prices, bred.win_rate, played)


def _confirm(trials: Trials, flagged: list[Rating], budget: int) -> None:
    """A card that the first games leave open has a second look, and no third."""
    waiting = flagged
    for errors, share in zip(CONFIRMING_ERRORS, CONFIRMING_SHARES, strict=True):
        subjects = [Subject(each.card, each.worth, abs(each.worth.value) / errors) for each in waiting]
        for rating, figure in zip(
            waiting, trials.measure(subjects, share * budget, "Confirming"), strict=True
        ):
            rating.confirmed = pooled([rating.confirmed, figure])
        waiting = [each for each in waiting if not each.is_confirmed]
    for rating in waiting:
        rating.doubt(UNCONFIRMED if rating.confirmed.is_known else UNPAIRED)
