"""Pools of Scales, and their true worths by arithmetic of their own."""

import math
from pathlib import Path
from random import Random
from statistics import fmean

import yaml

from simcli.analysis.rating.bouts import Referee
from simcli.analysis.rating.catalogue import Catalogue
from simcli.analysis.rating.dealer import Dealer
from simcli.analysis.rating.worths import Worths
from simcli.api.options import scenario_with
from tests.analysis.rating.scales.spec import COST, DECK_SIZE, KEEN, MOST_COPIES, POWER


def card(name, cost=3, power=6, **fields):
    return {"name": name, "type": "weight", "cost": cost, "power": power, **fields}


def fair_cards(count):
    """Two points of power weigh as much as one of cost."""
    return [card(f"Fair {number}", 1 + number % 5, 2 + 2 * (number % 5)) for number in range(count)]


def scenario_of(cards, targets=None, **rules):
    Path("pool.yaml").write_text(yaml.safe_dump({"cards": cards}))
    settings = {"game": "scales", "cards": ["pool.yaml"], "rules": rules, "targets": targets or {}}
    Path("game.yaml").write_text(yaml.safe_dump(settings))
    return "game.yaml"


def screened(runner, source, seed, size):
    scenario = scenario_with(source, {"seed": seed})
    dealer = Dealer(catalogue := Catalogue(scenario), "test")
    batches = ((scenario, dealer.deal(dealer.next_part(), count)) for count in size.batches())
    return Worths(catalogue, Referee(runner).bouts(batches, size, "test"))


def weight(one):
    return POWER * one["power"] - COST * one["cost"] + KEEN * ("Keen" in one.get("abilities", ()))


def slope(cards, quirks, luck):
    """The win rate that a small weight adds between random decks, for each unit of it."""
    chance, weights = Random(0), [weight(one) for one in cards]

    def lead():
        supply = [each + chance.gauss(0, luck / 100) for each in weights] * MOST_COPIES
        first, second = (
            sum(chance.sample(supply, DECK_SIZE)) + chance.gauss(0, quirks / 100) for _ in range(2)
        )
        return first - second

    return fmean(0.25 / math.cosh(lead() / 2) ** 2 for _ in range(3000))


def true_worths(cards, quirks=0, luck=0):
    each = slope(cards, quirks, luck)
    return {
        one["name"]: each * (weight(one) - fmean(weight(other) for other in cards if other is not one))
        for one in cards
    }
