"""What a rating tells the designer to do next."""

from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest
import yaml
from click.testing import CliRunner

import simcli
from simcli.analysis.rating import answer
from simcli.analysis.rating.bouts import Referee, Size
from simcli.analysis.rating.catalogue import Catalogue
from simcli.analysis.rating.fair_costs import FairCost, _Search
from simcli.analysis.rating.figures import Figure
from simcli.analysis.rating.prices import Prices
from simcli.analysis.rating.remedies import beyond_cost
from simcli.analysis.rating.trials import Trials
from simcli.analysis.rating.verdicts import Rating
from simcli.analysis.rating.worths import Worths
from simcli.api.options import scenario_with
from simcli.cli.main import cli
from simcli.report import saving
from simcli.report.views.rate import ends_of
from simcli.runs.runner import Runner
from tests.analysis.rating import plants
from tests.analysis.rating.pools import card, fair_cards, scenario_of, screened


def test_more_games_rate_no_fewer_cards():
    """One faction to a deck, and one of them has hardly a card to spare."""
    sizes = {"Grill": 7, "Bakery": 8, "Sushi": 6, "": 5}
    cards = [
        {"name": f"{faction} {n}".strip() + "x", "type": "minion", "faction": faction, "cost": 1 + n}
        | {"attack": 1 + n, "health": 2 + n}
        for faction, size in sizes.items()
        for n in range(size)
    ]
    Path("pool.yaml").write_text(yaml.safe_dump({"cards": cards}))
    rules = {"deck_size": 20, "max_factions": 1, "life": 5}
    Path("game.yaml").write_text(yaml.safe_dump({"game": "duel", "cards": "pool.yaml", "rules": rules}))
    with Runner(workers=1) as runner:
        worths = screened(runner, "game.yaml", 1, Size(600, 2))
    # The same results, as if from ever more games.
    for times in (1, 30, 1000):
        bouts = replace(worths.bouts, points=times * worths.bouts.points, games=times * worths.bouts.games)
        assert all(figure.is_known for figure in Worths(worths.catalogue, bouts).figures.values())


def test_paired_games_of_another_size_are_shown_beside_the_worth():
    def rating(name, confirmed):
        return Rating(name, Figure(-0.105, 0.007), 0.01, "weak", confirmed=Figure(confirmed, 0.012))

    wall, plain = rating("Wall", -0.054), rating("Plain", -0.095)
    assert answer._sizes(wall) == "-10.5 ± 1.4, but -5.4 ± 2.4 in paired games"
    assert answer._sizes(plain) == "-10.5 ± 1.4"
    (finding,) = answer._disputes([wall, plain])
    assert "Wall" in finding.message and "Plain" not in finding.message
    assert (wall.paired_worth, plain.paired_worth) == (wall.confirmed, plain.worth)


def test_the_patch_of_fair_costs_goes_into_the_files_by_the_printed_command(monkeypatch):
    monkeypatch.setattr(saving, "PLOTTED", ())
    source = scenario_of([*fair_cards(16), card("Cheap", cost=1, power=8)])
    done = CliRunner().invoke(cli, ["rate", source, "--games", "800", "--jobs", "1", "--out", "run"])
    # Power 8 weighs as much as cost 4.
    assert yaml.safe_load(Path("run/patch.yaml").read_text())["cards"] == {"Cheap": {"cost": 4}}
    line = next(line for line in done.stdout.splitlines() if "simcli apply" in line)
    assert CliRunner().invoke(cli, line.split()[1:]).exit_code == 0
    assert card("Cheap", cost=4, power=8) in yaml.safe_load(Path("patched/pool.yaml").read_text())["cards"]


def test_a_cost_that_plays_like_the_next_is_never_offered():
    """Apocalith builds with at least 1."""
    source = plants.scenario_of("apocalith", "Cheap")
    with Runner(workers=1) as runner:
        worths = screened(runner, source, 1, Size(40, 2))
        search = _Search(worths, "Twin 0", Figure(-0.05, 0.01), Figure(0.02, 0.001))
        assert search.costs == [0, 1, 2, 3, 4]
        search.drop_needless_costs(Trials(Referee(runner), worths, preparation=50))
    assert search.costs == [1, 2, 3, 4]


def test_the_suggested_rerun_keeps_only():
    result = simcli.rate(scenario_of(fair_cards(20)), games=20, only=["Fair 1", "Fair 2"], jobs=1)
    (closer,) = (finding.closer for finding in result.findings if finding.code == "undecided")
    assert closer == ("rate", "--only", "Fair 1", "--only", "Fair 2", "--games", "80")


def test_the_help_says_one_thing_of_games():
    text = CliRunner().invoke(cli, ["rate", "--help"]).stdout
    assert "Games for each card" in text and "matchup" not in text


def test_the_strongest_are_above_zero_and_both_ends_are_in_order():
    worth = pd.Series([0.05, 0.02, 0.01, *(-0.002 * n for n in range(1, 21))])
    reach = pd.Series([0.045, 0.001, *[0.001, 0.012] * 10, 0.001])
    ends = ends_of(
        pd.DataFrame({"worth": worth, "low": worth - reach, "high": worth + reach, "margin": 0.01})
    )
    assert ends["The 3 strongest for their place"]["worth"].tolist() == [0.05, 0.02, 0.01]
    assert ends["The 10 weakest"]["worth"].is_monotonic_decreasing


def advice_for(worth, prices=(), **own):
    """Among minions with 3 attack and 3 health that cost nothing, where no cost has mended it."""
    usual = {"type": "minion", "cost": 0, "attack": 3, "health": 3}
    cards = [{"name": "Odd", **usual, **own}, *plants.twins(20, "Twin", **usual)]
    Path("pool.yaml").write_text(yaml.safe_dump({"cards": cards}))
    Path("game.yaml").write_text(yaml.safe_dump({"game": "duel", "cards": "pool.yaml"}))
    rating = Rating("Odd", Figure(worth, 0.005), 0.01, "strong" if worth > 0 else "weak")
    rating.fair = FairCost(reason="it is far off", is_beyond_cost=True)
    points = {("minion", stat): Figure(*figure) for stat, figure in dict(prices).items()}
    catalogue = Catalogue(scenario_with("game.yaml", {}))
    (finding,) = beyond_cost(catalogue, Prices(pd.DataFrame(), {}, points), [rating])
    return finding


SURE = {"attack": (0.01, 0.001), "health": (0.02, 0.001)}


@pytest.mark.parametrize(
    ("worth", "prices", "own", "change"),
    [
        # 6 more attack explain 6 points, and 1 more health 2.
        (0.12, SURE, {"attack": 9, "health": 4, "abilities": ["on play: draw 2"]}, "attack=3"),
        # Taking 4 of the 6 away is enough.
        (0.04, SURE, {"attack": 9}, "attack=5"),
        (-0.04, SURE, {"health": 1}, "health=3"),
        # Its attack explains a tenth, or has no sure price.
        (0.10, SURE, {"attack": 4, "abilities": ["on play: draw 4"]}, "abilities.1=2"),
        (0.10, {"attack": (0.01, 0.01)}, {"attack": 9, "abilities": ["on play: draw 4"]}, "abilities.1=2"),
        (0.10, {}, {"abilities": ["activate (cost 5): draw 2"]}, "abilities.2=1"),
        (0.10, {}, {"abilities": ["activate (cost 1, discard 3): draw 2"]}, "abilities.3=1"),
        (0.10, {}, {"abilities": ["on play if count allied minions >= 4: draw 2"]}, "abilities.2=1"),
        (0.10, {}, {"abilities": ["on play: damage 2 to opponent for each allied minion"]}, "abilities.1=1"),
        (-0.10, {}, {"abilities": ["activate (cost 5): draw 2"]}, "abilities.2=3"),
        # Only its cost is above 1, so it is a step of the stat that matters more.
        (0.10, SURE, {"abilities": ["activate (cost 3): draw 1"]}, "health=2"),
        (0.10, SURE, {"abilities": ["activate (cost 2): draw 2"]}, "health=2"),
    ],
)
def test_the_number_to_try_is_one_that_mends_the_card(worth, prices, own, change):
    assert advice_for(worth, prices, **own).closer[2] == f"cards.Odd.{change}"


def test_a_blamed_stat_comes_with_the_share_that_it_explains():
    message = advice_for(0.12, SURE, attack=9).message
    assert "Its attack is 9 where 3 is usual. By the prices that is 50% of its worth: try 3." in message


@pytest.mark.parametrize(("fresh", "is_fair"), [(0.9, True), (-0.9, True), (1.1, False), (-1.1, False)])
def test_a_fair_cost_is_within_the_margin_on_its_fresh_seeds_alone(fresh, is_fair):
    with Runner(workers=1) as runner:
        worths = screened(runner, scenario_of(fair_cards(16)), 1, Size(40, 2))
    search = _Search(worths, "Fair 1", Figure(0.05, 0.005), Figure(0.05, 0.001))
    search.note(3, Figure(0, 0.1 * search.margin), is_fresh=False)
    assert not search.is_fair_at(3)
    search.note(3, Figure(fresh * search.margin, 0.8 * search.margin), is_fresh=True)
    assert search.is_fair_at(3) == is_fair
