"""What a point of each stat and each keyword is worth, found by changing them at random.

Comparing the printed cards would not do: a designer gives the better numbers to the dearer cards, and to
those with less text.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from simcli.analysis.rates import Z95
from simcli.analysis.rating.bouts import Floats, Referee, Size
from simcli.analysis.rating.dealer import Dealer
from simcli.analysis.rating.figures import UNKNOWN, Figure, stretched
from simcli.analysis.rating.regression import differences, fit
from simcli.analysis.rating.traits import Trait, keywords_of, traits_of
from simcli.analysis.rating.worths import LEAST_HOLDERS, Worths
from simcli.inputs.scenario import Scenario
from simcli.kernel.cards import Card, Deck

COLUMNS = ["type", "feature", "kind", "price", "low", "high", "worth", "worth_low", "worth_high", "reason"]
LABEL = "Prices"
# Each batch has its own changes. The base's error is judged by leaving out a group of them at a time.
MOST_GROUPS = 16
# The chances that a card's cost and each of its stats are changed, and its other changes on average.
COST_CHANGES, STAT_CHANGES, OTHER_CHANGES = 0.8, 0.5, 1.2
LEAST_PLAIN_CARDS = 4
# In errors. Dividing by a cost's worth that is nearer to 0 could give any price.
CLEAR_UNIT = 3.0


@dataclass(frozen=True)
class Prices:
    table: pd.DataFrame
    # By type: the win rate that a copy loses by costing 1 more.
    units: dict[str, Figure]
    # By type and trait: the win rate that a point adds.
    points: dict[tuple[str, str], Figure]

    def of(self, kind: str, trait: str) -> Figure:
        return self.points.get((kind, trait), UNKNOWN)


def measure_prices(referee: Referee, worths: Worths, size: Size) -> Prices:
    catalogue, spec = worths.catalogue, worths.catalogue.scenario.spec
    held: dict[str, list[Card]] = {kind.name: [] for kind in spec.card_types}
    for name in catalogue.names:
        if worths.decks_holding[catalogue.column[name]] >= LEAST_HOLDERS:
            held[catalogue.scenario.pool[name].type].append(catalogue.scenario.pool[name])
    traits = [
        trait
        for kind in spec.card_types
        for trait in traits_of(kind, held[kind.name])
        if not (kind.name in catalogue.budgets and trait.name == kind.cost)
    ]
    figures, replicas = _experiment(referee, worths, traits, size) if traits else ([], np.zeros((0, 0)))
    rows, units = [], {}
    for kind in spec.card_types:
        own = [
            place for place, trait in enumerate(traits) if trait.type == kind.name and figures[place].is_known
        ]
        unit, unit_replicas = UNKNOWN, np.zeros(len(replicas))
        if kind.name in catalogue.budgets:
            unit = worths.budget_point(kind.name)
            unit_replicas += unit.value
        for place in (place for place in own.copy() if traits[place].name == kind.cost):
            unit, unit_replicas = Figure(-figures[place].value, figures[place].error), -replicas[:, place]
            own.remove(place)
        units[kind.name] = unit
        reason = ""
        if not unit.value > CLEAR_UNIT * unit.error:
            reason = f"{kind.cost} has no clear effect" if kind.cost else "it has no cost"
        if unit.is_known:
            price = (math.nan,) * 3 if reason else (-1.0,) * 3
            rows.append(
                (kind.name, kind.cost, "cost", *price, *_spread(Figure(-unit.value, unit.error)), reason)
            )
        if not reason:
            priced = [(traits[place], figures[place].value, replicas[:, place]) for place in own]
            base = _base(worths, held[kind.name], priced, unit.value, unit_replicas)
            # Not just "base", which a stat may be called too.
            row = (kind.name, f"base {kind.cost}", "base", *_spread(base), *_spread(UNKNOWN), "")
            rows += [row] * base.is_known
        for place in own:
            price = (math.nan,) * 3 if reason else _ratio(figures[place], unit)
            rows.append(
                (kind.name, traits[place].name, traits[place].kind, *price, *_spread(figures[place]), reason)
            )
    table = pd.DataFrame([(*row[:-1], row[-1] or None) for row in rows], columns=COLUMNS)
    return Prices(table, units, {(trait.type, trait.name): figures[n] for n, trait in enumerate(traits)})


def _spread(figure: Figure) -> tuple[float, float, float]:
    return figure.value, figure.low, figure.high


def _ratio(worth: Figure, unit: Figure) -> tuple[float, float, float]:
    """With Fieller's interval, which allows for the error of a unit that is surely above 0."""
    room = unit.value**2 - (Z95 * unit.error) ** 2
    reach = Z95 * math.sqrt(worth.error**2 * room + (worth.value * unit.error) ** 2)
    middle = worth.value * unit.value
    return worth.value / unit.value, (middle - reach) / room, (middle + reach) / room


def _jackknife(replicas: Floats) -> float:
    return stretched(float(replicas.std()) * math.sqrt(len(replicas) - 1), len(replicas))


def _base(
    worths: Worths, cards: list[Card], priced: list[tuple[Trait, float, Floats]], unit: float, units: Floats
) -> Figure:
    """The constant of the formula: what is left of the fair cost of a card with only stats and keywords."""
    costs = {card.name: worths.catalogue.cost(card.name) for card in cards}
    plain = [
        card
        for card in cards
        if len(keywords_of(card)) == len(card.abilities) and not worths.catalogue.scenario.is_unmodelled(card)
        if costs[card.name] is not None and worths.figures[card.name].is_known
    ]
    if len(plain) < LEAST_PLAIN_CARDS or not priced or units.min() <= 0:
        return UNKNOWN
    cost = np.array([costs[card.name] for card in plain], float)
    worth = np.array([worths.figures[card.name].value for card in plain])
    amounts = np.array([[trait.amount(card) for trait, _, _ in priced] for card in plain])
    bases = cost + (worth - amounts @ [value for _, value, _ in priced]) / unit
    again = cost.mean() + (worth.mean() - amounts.mean(axis=0) @ [each for _, _, each in priced]) / units
    scatter = stretched(float(bases.std(ddof=1)) / math.sqrt(len(plain)), len(plain))
    return Figure(float(bases.mean()), math.hypot(scatter, _jackknife(again)))


def _experiment(
    referee: Referee, worths: Worths, traits: Sequence[Trait], size: Size
) -> tuple[list[Figure], Floats]:
    """The worth of a point of each trait, and a row of the same for each group of batches left out."""
    catalogue, dealer = worths.catalogue, Dealer(worths.catalogue, LABEL)
    printed, changes = catalogue.scenario.pool, []

    def batches() -> Iterator[tuple[Scenario, list[Deck]]]:
        for count in size.batches():
            part = {name: _changed(dealer, card, traits) for name, card in dealer.next_part().items()}
            decks = dealer.deal(part, count)
            gained = np.zeros((len(catalogue.names), len(traits)))
            for name, card in part.items():
                if card is not printed[name]:
                    gained[catalogue.column[name]] = [
                        trait.amount(card) - trait.amount(printed[name]) if trait.type == card.type else 0
                        for trait in traits
                    ]
            changes.append(differences(catalogue.copies(decks)) @ gained)
            yield replace(catalogue.scenario, pool=printed | part), decks

    bouts = referee.bouts(batches(), size, LABEL)
    design, known = (
        csr_array(np.vstack(changes)),
        differences(catalogue.copies(bouts.decks)) @ worths.effects,
    )
    groups = np.repeat(np.arange(len(changes)) % MOST_GROUPS, len(changes[0]))
    whole = fit(design, bouts, known)
    kept = (groups != group for group in np.unique(groups))
    replicas = whole.slope * np.array(
        [
            fit(design, replace(bouts, points=bouts.points * keep, games=bouts.games * keep), known).effects
            for keep in kept
        ]
    )
    return whole.figures(np.eye(len(traits))), replicas


def _changed(dealer: Dealer, card: Card, traits: Sequence[Trait]) -> Card:
    cost = dealer.scenario.spec.card_type(card.type).cost
    own = [trait for trait in traits if trait.type == card.type]
    others = sum(trait.kind != "stat" for trait in own)
    for trait in own:
        often = STAT_CHANGES if trait.kind == "stat" else min(STAT_CHANGES, OTHER_CHANGES / others)
        if dealer.chance.random() < (COST_CHANGES if trait.name == cost else often):
            nudged = trait.nudged(card, dealer.chance)
            card = nudged if dealer.catalogue.is_valid(nudged) else card
    return card
