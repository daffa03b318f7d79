from itertools import permutations

import numpy as np
import pytest

import simcli
from simcli.analysis.meta import equilibrium, meta_of
from simcli.inputs.loading import load_scenario
from tests.analysis.experiments.experiment_support import DECKS, EVEN, codes, played, powers, write_scenario

CYCLE = np.array([[0.5, 0.8, 0.2], [0.2, 0.5, 0.8], [0.8, 0.2, 0.5]])
CYCLE_GAMES = [
    played("even", "paired", 800, 200),
    played("paired", "spread", 800, 200),
    played("spread", "even", 800, 200),
]


@pytest.fixture
def scenario(tricks):
    return load_scenario(write_scenario(decks={**DECKS, "copy": EVEN[::-1], "weak": powers(*range(10))}))


def shares(answer):
    return answer.tables["meta"].set_index("deck")["share"].to_dict()


def test_rock_paper_scissors_is_a_third_each():
    assert equilibrium(CYCLE) == pytest.approx([1 / 3] * 3)


def test_an_uneven_cycle_weighs_each_deck_by_the_margin_between_the_other_two():
    rates = np.array([[0.5, 0.6, 0.3], [0.4, 0.5, 0.8], [0.7, 0.2, 0.5]])
    assert equilibrium(rates) == pytest.approx([3 / 6, 2 / 6, 1 / 6], abs=1e-6)


def test_equal_rows_share_evenly_in_any_order():
    for order in permutations([0, 0, 1, 2]):
        expected = [1 / 6 if deck == 0 else 1 / 3 for deck in order]
        assert equilibrium(CYCLE[np.ix_(order, order)]) == pytest.approx(expected, abs=1e-6)
    assert equilibrium(np.full((4, 4), 0.5)) == pytest.approx([0.25] * 4)


def test_no_deck_beats_the_equilibrium_of_any_table():
    chance = np.random.default_rng(1)
    for size in chance.integers(2, 15, 300):
        upper = np.triu(chance.integers(-5, 6, (size, size)) / chance.choice([10, 1000]), 1)
        rates = 0.5 + upper - upper.T
        mix = equilibrium(rates)
        assert mix.min() >= 0 and mix.sum() == pytest.approx(1)
        assert (rates @ mix).max() <= 0.5 + 1e-6


@pytest.mark.parametrize(
    "faulty",
    [
        lambda system, wanted, maxiter: (np.ones(system.shape[1]) / 10, 0),
        # That of the first deck alone, which keeps every limit of a level table but is not the most even.
        lambda system, wanted, maxiter: (np.array([0, 0, 0, 1, 0, 0, 0.0]), 0),
        lambda system, wanted, maxiter: np.linalg.inv(np.zeros((2, 2))),
    ],
)
def test_a_solver_that_is_wrong_or_raises_is_not_believed(monkeypatch, faulty):
    monkeypatch.setattr("scipy.optimize.nnls", faulty)
    rates = np.array([[0.5, 0.6, 0.3], [0.4, 0.5, 0.8], [0.7, 0.2, 0.5]])
    assert equilibrium(rates) == pytest.approx([3 / 6, 2 / 6, 1 / 6], abs=1e-6)
    assert equilibrium(np.full((3, 3), 0.5)) == pytest.approx([1 / 3] * 3)


def test_a_cycle_has_fair_averages_that_hide_its_matchups(scenario):
    answer = meta_of(scenario, CYCLE_GAMES)
    table = answer.tables["meta"]
    assert table["share"].tolist() == pytest.approx([1 / 3] * 3)
    assert table["low"].between(0.29, 0.33).all() and table["high"].between(0.34, 0.38).all()
    assert codes(answer) == ["one_sided_matchup"] * 3


def test_a_dominated_deck_has_no_share(scenario):
    answer = meta_of(scenario, [*CYCLE_GAMES, *(played("weak", deck, 400, 600) for deck in DECKS)])
    assert shares(answer) == pytest.approx({**dict.fromkeys(DECKS, 1 / 3), "weak": 0})
    (unplayed,) = (finding for finding in answer.findings if finding.code == "unplayed_deck")
    assert "weak: it wins 40.0%" in unplayed.message


def test_a_duplicate_splits_its_share_although_one_copy_was_luckier(scenario):
    copy = [
        played("copy", "even", 520, 480),
        played("copy", "paired", 810, 190),
        played("copy", "spread", 210, 790),
    ]
    answer = meta_of(scenario, [*CYCLE_GAMES, *copy])
    assert shares(answer)["copy"] == shares(answer)["even"] == pytest.approx(1 / 6, abs=0.005)
    assert "duplicate_decks" in codes(answer)
    backwards = [each.reversed() for each in reversed([*CYCLE_GAMES, *copy])]
    assert meta_of(scenario, backwards).tables["meta"].equals(answer.tables["meta"])


def test_a_deck_is_dominant_only_where_the_games_prove_it(scenario):
    def answer(wins):
        leads = [played("even", deck, wins, 1000 - wins) for deck in ("paired", "spread")]
        return meta_of(scenario, [*leads, played("paired", "spread", 500, 500)])

    assert shares(answer(600))["even"] == shares(answer(510))["even"] == 1
    assert codes(answer(600)) == ["dominant_deck"]
    assert codes(answer(510)) == []
    assert answer(510).tables["meta"]["low"][0] < 0.5


def test_intervals_cover_the_true_shares(scenario, monkeypatch):
    monkeypatch.setattr("simcli.analysis.meta.RESAMPLES", 150)
    covered = []
    for wins in np.random.default_rng(2).binomial(500, [0.6, 0.8, 0.7], (60, 3)).tolist():
        games = [
            played(*each.names.values(), won, 500 - won) for each, won in zip(CYCLE_GAMES, wins, strict=True)
        ]
        table = meta_of(scenario, games).tables["meta"].set_index("deck")
        truths = {"even": 3 / 6, "paired": 2 / 6, "spread": 1 / 6}
        covered += [table["low"][deck] <= share <= table["high"][deck] for deck, share in truths.items()]
    assert 0.89 <= np.mean(covered) < 1


def test_a_matchup_that_never_finished_leaves_the_shares_unknown(scenario):
    table = meta_of(scenario, [*CYCLE_GAMES[:2], played("spread", "even", 0, 0, unfinished=9)]).tables["meta"]
    assert len(table) == 3 and table["share"].isna().all()


def test_matchups_has_the_meta_unless_it_has_a_focus(tricks):
    path = write_scenario(decks={**DECKS, "giants": powers(*range(10, 20))})
    whole, focused = simcli.matchups(path, games=20), simcli.matchups(path, focus="even", games=20)
    assert whole["meta"].iloc[0][["deck", "share"]].tolist() == ["giants", 1]
    assert focused["meta"].empty and list(focused["meta"]) == list(whole["meta"])
