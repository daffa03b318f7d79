"""The starter set, and whole games with it."""

from dataclasses import replace
from itertools import combinations_with_replacement

import pytest

import simcli
from simcli.games.apocalith.spec import SPEC
from simcli.kernel.core.pilot import blank_meter, measure
from simcli.kernel.outcomes import RUNNING, UNFINISHED
from simcli.kernel.players import STYLES
from simcli.kernel.rng import Rng
from simcli.runs.planning import matchup_job
from tests.support import make_card, play, start, starter

DECKS = ("morph", "rush", "swarm", "wall")
MATCHUPS = list(combinations_with_replacement(DECKS, 2))
GAMES = 1000 if simcli.COMPILED else 50


def test_the_pool_is_large_and_uses_every_keyword_of_the_rulebook():
    scenario = starter("apocalith")
    abilities = [ability for card in scenario.pool.values() for ability in card.abilities]
    used = {ability.head.word for ability in abilities}
    used |= {step.action.word for ability in abilities for step in ability.actions()}
    triggers = ("play", "build", "attack", "destruction", "survival", "extraction", "sighting")
    assert used >= {"devour", "frenzy", "execution", "transformation", "search", "clone", "activate"}
    assert used >= {f"on {trigger}" for trigger in triggers}
    assert any(ability.cost for ability in abilities)
    assert any("companion" in ability.text for ability in abilities)
    assert len(scenario.pool) >= 50
    assert tuple(sorted(scenario.decks)) == DECKS
    assert set(scenario.pool) > {name for deck in scenario.decks.values() for name in deck.counts()}


@pytest.mark.parametrize(("deck", "opponent"), MATCHUPS)
def test_games_finish(deck, opponent):
    winners = play(starter("apocalith"), deck, opponent, GAMES, detail=False).winners
    # Under 1%, which one of a few games does not contradict.
    assert winners.count(UNFINISHED) < max(2, GAMES / 100)


@pytest.mark.parametrize(("deck", "opponent"), MATCHUPS)
def test_the_heuristic_beats_random_with_either_deck(deck, opponent):
    for seat, players in enumerate(
        [("heuristic", "random"), ("random", "heuristic")][: 1 + (deck != opponent)]
    ):
        winners = play(starter("apocalith"), deck, opponent, GAMES, players, detail=False).winners
        # Three standard errors are allowed for the few games.
        assert winners.count(seat) >= 0.85 * GAMES - 3 * (0.85 * 0.15 * GAMES) ** 0.5


def test_the_aggressive_style_attacks_more_and_holds_less_than_the_defensive():
    def habits(style):
        tally = play(starter("apocalith"), "rush", "rush", 2 * GAMES, (style, "heuristic"))
        attacks = sum(
            count for (seat, measure, _), count in tally.counts.items() if (seat, measure) == (0, "attacks")
        )
        reserves = [
            (value, games)
            for (seat, _, curve, turn, value), games in tally.curves.items()
            if (seat, curve, turn) == (0, 0, 2)
        ]
        return attacks / (tally.idle[0, 0] + tally.idle[0, 1]), sum(
            value * games for value, games in reserves
        )

    aggressive, defensive = habits("aggressive"), habits("defensive")
    assert aggressive[0] > defensive[0]
    assert aggressive[1] < defensive[1]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("decks", [("rush", "wall"), ("morph", "swarm")])
def test_the_heuristics_shortcut_picks_the_first_move_with_the_highest_score(decks, style):
    scenario = starter("apocalith")
    match = scenario.spec.prepare(matchup_job(scenario, *decks).setup)
    player, other = match.heuristic(style), match.heuristic(style)
    for number in range(1, 11):
        game = start(match, game=number)
        while game.winner == RUNNING:
            actions = game.legal_actions()
            # A copy, so that nothing worked out for an earlier decision can stand in for this one.
            scores = other.weigh(game.clone(), actions, Rng(1))
            action = player.choose(game, actions, Rng(1))
            assert action == actions[scores.index(max(scores))]
            game.apply(action)


@pytest.mark.parametrize(
    ("name", "abilities"),
    [
        ("Pipeline Raid", ["on play: drain 1 + hand - hand from opponent, drain 1 from opponent"]),
        (
            "Pipeline Raid",
            ["on play: drain 1 from opponent", "on play if valley >= 0: drain 1 from opponent"],
        ),
        ("Last-Ditch Zealot", ["on attack if alert: drain 1 from opponent"] * 2),
        ("Tyre Wall", ["on build: charge self 1, charge self 2", "on extraction (cost 1): gain 0"]),
        ("Iron Mole", ["Frenzy (cost 500)", 'activate: destroy chosen unit tagged "Nothing"']),
        ("Iron Mole", ["on death if valley > 900: steal 9", "passive: give self +0 recharge"]),
    ],
)
def test_split_steps_and_dead_text_change_no_game(name, abilities):
    scenario = starter("apocalith")
    card = scenario.pool[name]
    twin = replace(
        card, abilities=make_card(scenario.spec, name, card.type, abilities, **card.fields).abilities
    )
    before, after = (
        play(replace(scenario, pool={**scenario.pool, name: one}), "rush", "wall", GAMES // 5, detail=False)
        for one in (card, twin)
    )
    assert (before.winners, before.lengths) == (after.winners, after.lengths)


def test_a_pilot_sees_longer_games_than_a_player_that_knows_no_text():
    """Such a player loses to wall's drains within a few turns."""
    setup = matchup_job(starter("apocalith"), "rush", "wall").setup
    usual, blind = SPEC.prepare(setup), SPEC.prepare(setup)
    usual.heuristic("heuristic")
    blind.meter = blank_meter(blind)
    meters = usual.meter, measure(blind, blind.heuristic("heuristic"), usual.meter.games)
    turns, blind_turns = (sum(sum(noted.values()) for noted in meter.means) for meter in meters)
    assert turns > 1.5 * blind_turns
