from dataclasses import replace
from statistics import fmean, pstdev

import pytest

from simcli.analysis.experiments.change import Pairs, change_of
from simcli.analysis.experiments.pairing import on_fresh_seeds, paired_job
from simcli.analysis.experiments.swaps import Swap, swaps_of
from simcli.inputs.loading import load_scenario
from simcli.inputs.scenario.patches import apply_changes
from simcli.kernel.cards import Deck
from simcli.kernel.registry import game_names
from simcli.runs.planning import matchup_job
from tests.analysis.experiments.experiment_support import POWERS, powers, write_scenario
from tests.support import play_job, starter


def job_of(scenario, games=12):
    return matchup_job(
        replace(scenario, games=games), *sorted(scenario.decks)[:2], detail=False, keep_winners=True
    )


@pytest.mark.parametrize("game", game_names())
def test_a_reversed_sheet_and_a_deck_renamed_into_the_other_seat_play_the_same_games(game):
    old = starter(game)
    first, second = sorted(old.decks)[:2]
    decks = {"zzz": Deck("zzz", old.decks[first].zones), second: old.decks[second]}
    new = replace(old, pool=dict(reversed(old.pool.items())), decks=decks)
    before = job_of(old)

    paired, unpaired = play_job(paired_job(before, new, list(decks.values()))), play_job(job_of(new))

    assert paired == play_job(before)
    assert paired.lengths != unpaired.lengths


def test_a_new_card_takes_the_freed_slot_and_no_other_moves(tricks):
    old = load_scenario(write_scenario())
    new = apply_changes(old, ["decks.even.Power 3=0", "decks.even.Power 19=1"])
    job = paired_job(job_of(old), new)
    assert list(job.setup.decks[0].zones["main"]) == powers(2, 19, 4, 5, 6, 7, 8, 9, 10, 11)


def test_renamed_cards_find_their_own_slots(tricks):
    old = load_scenario(write_scenario())
    names = {name: f"Beast {19 - power:02}" for name, power in POWERS.items()}
    cards = dict(sorted((names[name], power) for name, power in POWERS.items()))
    decks = {name: [names[card] for card in deck.zones["main"]] for name, deck in old.decks.items()}
    new = load_scenario(write_scenario("new", cards, decks))
    assert play_job(paired_job(job_of(old), new)).winners == play_job(job_of(old)).winners


def test_shared_cards_keep_their_order_when_the_sheet_is_sorted(tricks):
    old = load_scenario(write_scenario())
    shared = tuple(replace(card_type, shared=True) for card_type in old.spec.card_types)
    old = replace(old, spec=replace(old.spec, card_types=shared))
    new = replace(old, pool=dict(reversed(old.pool.items())))
    assert paired_job(job_of(old), new).setup.shared == tuple(POWERS)


def test_a_list_whose_order_the_rules_read_is_played_in_its_new_order(tricks):
    old = load_scenario(write_scenario())
    zones = tuple(replace(zone, keeps_order=lambda rules: True) for zone in old.spec.zones)
    old = replace(old, spec=replace(old.spec, zones=zones))
    backwards = Deck("even", {"main": old.decks["even"].zones["main"][::-1]})
    assert paired_job(job_of(old), old, [backwards, old.decks["paired"]]).setup.decks[0] == backwards


def test_a_change_to_a_card_that_neither_deck_holds_leaves_the_job_as_it_was(tricks):
    old = load_scenario(write_scenario())
    assert paired_job(job_of(old), apply_changes(old, ["cards.Power 13.power=1"])) == job_of(old)


def test_a_replacement_leaves_the_opponents_copies_alone(tricks):
    scenario = load_scenario(write_scenario(cards={**POWERS, "Blank": 15}))
    swap = next(
        s for s in swaps_of(scenario, "paired", None) if isinstance(s, Swap) and s.card.name == "Power 4"
    )
    setup = swap.job(job_of(scenario), 1).setup
    power = {card.name: card.number("power") for card in setup.cards}
    assert [[power[name] for name in deck.zones["main"]] for deck in setup.decks] == [
        [2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        [2, 2, 0, 0, 7, 7, 9, 9, 11, 11],
    ]


def test_intervals_of_real_games_cover_a_change_known_by_symmetry(tricks):
    # A mirror with fair starts is 50% for either seat under any hand size, so the true change is 0.
    old = load_scenario(write_scenario(rules={"hand_size": 1}))
    new = apply_changes(old, ["rules.hand_size=2"])
    mirror = matchup_job(replace(old, games=50), "even", "even", detail=False, keep_winners=True)
    paired, unpaired = [], []
    for trial in range(80):
        job = on_fresh_seeds(mirror, str(trial))
        before, changed = play_job(job), paired_job(job, new)
        paired.append(change_of(Pairs.of(before, play_job(changed), 0)))
        unpaired.append(change_of(Pairs.of(before, play_job(on_fresh_seeds(changed, "other")), 0)))
    for changes in (paired, unpaired):
        assert sum(low <= 0 <= high for low, high in (change.interval() for change in changes)) >= 72
        # Nor are they needlessly wide: the stated error is about the true scatter.
        scatter = pstdev((change.delta for change in changes), mu=0)
        assert 0.7 < scatter / fmean(change.error for change in changes) < 1.2
    assert fmean(change.error for change in paired) < fmean(change.error for change in unpaired)
