"""Rules 15 to 17, 20 and 21: what is chosen in secret reaches nobody before it is shown."""

from random import Random

import pytest

from simcli.games.champions.model import terms
from simcli.games.champions.spec import SPEC
from simcli.kernel.engine.search import SearchPlayer
from simcli.kernel.outcomes import RUNNING
from simcli.kernel.players import STYLES
from simcli.runs.planning import matchup_job
from tests.games.champions.table import Duel, champion, item, rng, servant, spell
from tests.support import start, starter

SECRET_STEPS = [(terms.PREPARATION, terms.CHARGE), (terms.ATTACK,), (terms.DEFENCE,)]


def all_that_is_known(match, state):
    moves = state.legal_actions()
    players = [*map(match.heuristic, STYLES), SearchPlayer(match.heuristic("heuristic"), 2, 1)]
    scores = [player.weigh(state, moves, rng()) for player in players]
    return moves, [state.describe(move) for move in moves], state.view(state.seat), scores


@pytest.mark.parametrize("step", SECRET_STEPS)
@pytest.mark.parametrize("decks", [("congregation", "shambles"), ("overlords", "technets")])
def test_no_choice_depends_on_the_opponents_hidden_choices_or_on_whether_they_were_made(decks, step):
    match = SPEC.prepare(matchup_job(starter("champions"), *decks).setup)
    chance, compared = Random(1), 0
    for game in range(1, 4):
        state = start(match, game=game)
        while state.winner == RUNNING and state.turn < 6:
            if state.phase in step and not state.other_has_gone and state.spy < 0:
                compared += compare_two_pasts(match, state, step, chance)
                while state.phase in step:
                    state.apply(chance.choice(state.legal_actions()))
            else:
                state.apply(chance.choice(state.legal_actions()))
    assert compared >= 5


def compare_two_pasts(match, state, step, chance):
    """The first player passes in one world and acts in another; in a third it has not yet chosen."""
    first = state.seat
    idle, busy = state.clone(), state.clone()
    for world, pick in (
        (idle, lambda moves: moves[0]),
        (busy, lambda moves: chance.choice(moves[1:] or moves)),
    ):
        while world.phase in step and world.seat == first:
            world.apply(pick(world.legal_actions()))
    if idle.phase not in step:
        return 0
    undecided = busy.clone()
    undecided.resample(1 - first, rng())
    assert not undecided.other_has_gone
    known = all_that_is_known(match, idle)
    assert all_that_is_known(match, busy) == known == all_that_is_known(match, undecided)
    while idle.phase in step and idle.turn == state.turn:
        assert (busy.legal_actions(), busy.view(busy.seat)) == (idle.legal_actions(), idle.view(idle.seat))
        move = chance.choice(idle.legal_actions())
        idle.apply(move)
        busy.apply(move)
    return 1


BOLT = spell("Bolt", "damage 3 to chosen enemy unit", cost=1)


def test_a_charge_play_sees_the_enemy_as_the_turn_began():
    duel = Duel([servant("Old")], hand=[servant("New")], enemy_hand=[BOLT])
    duel.do("recruit New under North", "cast Bolt with South")
    assert duel.moves() == ["choose North for Bolt", "choose Old for Bolt"]
    assert [unit["name"] for unit in duel.state.view(1)["opponent"]["units"]] == ["North", "Old"]
    assert [unit["name"] for unit in duel.state.view(0)["you"]["units"]] == ["North", "Old", "New"]


def test_after_resampling_the_opponent_plays_its_hidden_rounds_again_and_sees_nothing_either():
    duel = Duel(hand=[servant("New")], enemy_hand=[servant("Foe")]).do("recruit New under North")
    duel.state.resample(1, rng())
    duel.do("recruit Foe under South")
    assert "recruit New under North" in duel.moves()
    assert [unit["name"] for unit in duel.state.view(0)["opponent"]["units"]] == ["South"]
    assert duel.to(terms.ATTACK).in_play(1) == ["South", "Foe"]


def test_a_charge_play_is_paid_when_chosen_and_resolves_as_the_battle_begins():
    duel = Duel(hand=[BOLT, BOLT]).do("cast Bolt with North", "choose South for Bolt")
    assert (duel["North"].ap, duel["South"].damage) == (2, 0)
    assert duel.to(terms.MAGIC_PHASE)["South"].damage == 3


def test_charge_plays_alternate_from_the_priority_player_and_one_whose_target_is_gone_does_nothing():
    bless = spell("Bless", "give chosen allied servant +5 health, draw 1")
    south = [servant("A", 4, 3), servant("B", 4, 3)]
    duel = Duel(south=south, hand=[BOLT, BOLT], enemy_hand=[bless, bless])
    duel.do("cast Bolt with North", "choose A for Bolt", "cast Bolt with North", "choose B for Bolt")
    duel.do("cast Bless with South", "choose B for Bless", "cast Bless with South", "choose A for Bless")
    assert (duel.in_play(1), duel["B"].damage) == (["South", "B"], 3)
    assert any("Bless does nothing" in text for *_, text in duel.log.events)
    assert duel.zone("abyss", 1).count("Bless") == 2


def test_what_a_preparation_does_to_the_enemy_waits_for_the_battle():
    hand = [
        servant(
            "Bomber",
            abilities=["on arrival: damage 2 to enemy champions", "passive: give enemy units -1 strength"],
        ),
        item("Map", abilities="on equip: give bearer +1 health"),
    ]
    duel = Duel(hand=hand, enemy_hand=[servant("Foe")]).do("recruit Bomber under North", "equip Map on North")
    assert duel.state.seat == 1
    assert (duel["North"].health, duel["South"].damage, duel["South"].strength) == (11, 0, 2)
    duel.to(terms.ATTACK)
    assert (duel["South"].damage, duel["South"].strength) == (2, 1)


def test_nobody_loses_before_the_reveal():
    traitor = servant("Traitor", abilities="on arrival: destroy commander")
    duel = Duel(hand=[traitor], enemy_hand=[traitor]).do("recruit Traitor under North")
    assert duel.state.winner == RUNNING
    assert duel.do("recruit Traitor under South").state.ending == "draw"


@pytest.mark.parametrize(("enemy", "sees"), [((), True), ("Foresight", False)])
def test_foresight_reveals_the_opponents_hidden_rounds_unless_both_have_it(enemy, sees):
    duel = Duel([champion("North", "Foresight")], [champion("South", enemy)], [BOLT], [servant("New"), BOLT])
    if sees:
        duel.do("recruit New under South", "cast Bolt with South", "choose North for Bolt")
        duel.state.resample(0, rng())
    duel.do("cast Bolt with North")
    assert ("choose New for Bolt" in duel.moves()) == sees
    plays = duel.state.view(0)["opponent"].get("charge_plays", [])
    assert [(play["card"], play["targets"]) for play in plays] == [("Bolt", ["North #1"])] * sees


def test_attacks_are_shown_only_when_both_have_committed():
    duel = Duel().do("attack South with North")
    assert (duel.state.seat, duel["North"].tapped) == (1, False)
    duel.do("attack North with South")
    assert duel.state.view(1)["opponent"]["units"][0]["attacks"] == duel["South"].uid - 1


SNIPER = servant("Sniper", abilities="on arrival: destroy chosen enemy servant")
SLAY = spell("Slay", "destroy chosen enemy champion")


@pytest.mark.parametrize("seat", [0, 1])
def test_a_trigger_of_the_preparation_aims_at_the_enemy_as_the_turn_began(seat):
    sides, hands, names = [[], [servant("Old")]], [[SNIPER], [servant("New")]], ["North", "South"]
    duel = Duel(*sides[::-1], *hands[::-1]).do("recruit New under North") if seat else Duel(*sides, *hands)
    duel.do(f"recruit Sniper under {names[seat]}")
    assert (duel.state.phase, duel.moves()) == (terms.PREPARATION, ["choose Old for Sniper"])
    duel.do("choose Old for Sniper")
    if not seat:
        assert duel["Old"].alive
        duel.do("recruit New under South")
    assert duel.to(terms.ATTACK).in_play(1 - seat) == [names[1 - seat], "New"]


def test_a_trigger_of_the_preparation_with_no_target_in_sight_does_nothing():
    duel = Duel(hand=[SNIPER], enemy_hand=[servant("New")])
    duel.do("recruit Sniper under North", "recruit New under South")
    assert duel.to(terms.ATTACK)["New"].alive


@pytest.mark.parametrize("arrival", ["cleanse allied units", "sacrifice self"])
def test_a_waiting_trigger_of_either_player_takes_no_turn_from_the_charge_plays(arrival):
    south = [champion("South", "on death of enemy servant: draw 1")]
    duel = Duel([], south, [servant("New", abilities=f"on arrival: {arrival}"), SLAY], [SLAY])
    duel.do("recruit New under North", "cast Slay with North", "choose South for Slay")
    assert duel.do("cast Slay with South", "choose North for Slay").state.winner == 0


def test_waiting_triggers_resolve_before_charge_plays_and_the_priority_players_first():
    def bomber(name):
        return servant(name, abilities="on arrival: damage 1 to enemy champions")

    duel = Duel(hand=[bomber("A"), BOLT], enemy_hand=[bomber("B")])
    duel.do("recruit A under North", "cast Bolt with North", "choose South for Bolt", "recruit B under South")
    effects = [text.split(":")[0] for *_, text in duel.to(terms.ATTACK).log.events if " takes " in text]
    assert effects == ["A", "B", "Bolt"]


def test_a_charge_plays_sacrifice_is_paid_as_it_resolves_and_buys_one_play_only():
    rite = spell("Rite", "sacrifice chosen allied servant, damage 1 to enemy champions")
    duel = Duel([servant("Lamb")], hand=[rite, rite]).do("cast Rite with North", "choose Lamb for Rite")
    assert duel["Lamb"].alive
    duel.do("cast Rite with North", "choose Lamb for Rite").to(terms.ATTACK)
    assert (duel["Lamb"].alive, duel["South"].damage) == (False, 1)


def test_a_charge_play_that_chooses_no_target_hits_a_servant_recruited_in_secret():
    duel = Duel(hand=[spell("Storm", "damage 9 to enemy servants")], enemy_hand=[servant("New")])
    assert not duel.do("cast Storm with North", "recruit New under South")["New"].alive
