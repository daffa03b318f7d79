"""Each card of the cookbook does what its printed text says. Champions have 10 vitality and 6 fatigue."""

from pathlib import Path

import pytest
import yaml

import simcli
from simcli.games.deus_impetus.spec import SPEC
from simcli.inputs.card_values import build_card
from simcli.kernel.rng import Rng
from tests.games.deus_impetus.arena import CUT, PARRY, Arena, attack, bonus, defence, gear, names, permanent

COOKBOOK = Path(__file__).parents[3] / "scenarios" / "cookbook" / "deus-impetus.yaml"
BOOK = {values["name"]: build_card(SPEC, values) for values in yaml.safe_load(COOKBOOK.read_text())["cards"]}
JAB = attack("Jab", cost=0, severity="light")
PET = permanent("activate: draw 1", "Pet", kind="pet")
OWNS_PET = gear(name="Leash", provides=["Pet"])


def holding(name, north=(), south=(), **options):
    return Arena([BOOK[name], *north], south, [PET, *BOOK.values()], **options)


def played(name, north=(), south=(), **options):
    return holding(name, north, south, **options).do(f"play {name}")


def defending_with(name, south=(JAB,) * 4, north=()):
    """North has played the permanent, and it is South's assault."""
    return played(name, north, south).end_assault()


def test_the_cookbook_is_valid_and_every_card_is_tested():
    findings = simcli.validate("deus-impetus", cards=[str(COOKBOOK)]).findings
    assert [each.code for each in findings if each.level in ("warning", "error")] == ["no_legal_deck"]
    assert [name for name in BOOK if f'"{name}"' not in Path(__file__).read_text()] == []


def test_choose_one():
    for choice, wounds, conditions in [("heal 1", 1, 1), ("cure chosen allied condition", 2, 0)]:
        arena = holding("Second Breath", [gear(provides=["Prone"])])
        arena.north.wounds = 2
        arena.do("play Second Breath", f"choose {choice}", *["choose Prone"] * (1 - conditions))
        assert (arena.north.wounds, len(arena.north.conditions)) == (wounds, conditions)


@pytest.mark.parametrize(("choice", "wounds"), [("deal 1 to self", (1, 3)), ("nothing", (0, 1))])
def test_may_and_if_you_do(choice, wounds):
    arena = holding("Reckless Swing").do("attack with Reckless Swing", f"choose {choice}").keep().answer()
    assert (arena.north.wounds, arena.south.wounds) == wounds


@pytest.mark.parametrize(("distance", "fatigue"), [("adjacent", 4), ("distant", 6)])
def test_otherwise(distance, fatigue):
    arena = played("Read the Ground", start_distance=distance)
    assert (arena.south.fatigue, arena.state.view(0)["distance"]) == (fatigue, "adjacent")


def test_once_an_assault():
    arena = defending_with("Steady Breathing", north=[PARRY] * 3)
    assert arena.exchange("Jab", "Parry").exchange("Jab", "Parry").north.fatigue == 5
    assert arena.end_assault().end_assault().exchange("Jab", "Parry").north.fatigue == 6


def test_once_a_duel_is_not_used_up_by_declining():
    arena = defending_with("Saint's Tear")
    arena.strike("Jab").answer().do("choose nothing").keep().strike("Jab").answer().do("choose heal 2").keep()
    assert arena.end_assault().end_assault().exchange("Jab").north.wounds == 1


def test_a_cost_of_a_discard():
    arena = played("Whetstone", [CUT, PARRY]).do("use Whetstone")
    assert arena.moves() == ["choose Cut", "choose Parry", "choose Junk"]
    assert arena.do("choose Parry").exchange().south.wounds == 3
    assert "use Whetstone" not in played("Whetstone", fill=False).moves()


def test_a_triggered_ability_with_a_cost_is_optional():
    arena = holding("Follow Through").strike("Follow Through").answer()
    assert arena.moves()[0] == "choose nothing"
    arena.do(arena.moves()[1])
    assert (arena.north.fatigue, arena.south.wounds) == (4, 3)


def test_a_cost_of_a_sacrifice():
    assert "use Burnt Offering" not in played("Burnt Offering").moves()
    arena = played("Burnt Offering", [OWNS_PET])
    arena.north.wounds = 4
    arena.do("use Burnt Offering", "choose Pet")
    assert (arena.north.wounds, arena.state.view(0)["me"]["discards"]) == (1, ["Pet"])


def test_a_cost_of_x():
    arena = played("Storm in a Jar").do("use Storm in a Jar")
    assert arena.moves() == [f"choose X = {x}" for x in (1, 2, 3, 4)]
    arena.do("choose X = 3")
    assert (arena.north.fatigue, arena.south.wounds, names(arena.north.in_play)) == (1, 3, ["North"])


def test_steps_moved():
    assert holding("Headlong Charge").exchange("Headlong Charge").south.wounds == 1
    assert (
        holding("Headlong Charge").do("retreat, spending Junk").exchange("Headlong Charge").south.wounds == 3
    )
    arena = holding("Headlong Charge", [JAB], start_distance="distant").do("advance, spending Junk")
    assert arena.exchange("Jab").exchange("Headlong Charge").south.wounds == 1 + 1


@pytest.mark.parametrize(
    ("name", "borne", "wounds"),
    [("Salt the Wounds", 0, 1), ("Salt the Wounds", 2, 3), ("Mercy Stroke", 0, 1), ("Mercy Stroke", 1, 3)],
)
def test_counting_conditions(name, borne, wounds):
    assert (
        holding(name, south=[gear(provides=["Prone", "Bleeding"][:borne])]).exchange(name).south.wounds
        == wounds
    )


def test_that_much():
    arena = holding("Thirsting Blade", south=[gear('Vulnerability "physical"')])
    arena.north.wounds = 5
    assert arena.exchange("Thirsting Blade").north.wounds == 2


def test_the_next_attack_costs_less_once():
    arena = Arena([CUT], [BOOK["Counter-time"], CUT, CUT]).exchange("Cut", "Counter-time").end_assault()
    assert arena.strike().south.fatigue == 5
    assert arena.answer().keep().strike().south.fatigue == 4


def test_the_next_attack_is_not_the_one_being_played():
    arena = holding("Opening Cut", [JAB, JAB])
    assert [arena.exchange(name).south.wounds for name in ("Opening Cut", "Jab", "Jab")] == [1, 3, 4]


def test_a_delay_until_the_next_assault():
    arena = played("Slow Fuse")
    assert [arena.end_assault().south.wounds for _ in range(4)] == [0, 2, 2, 2]


def test_a_delay_until_the_end_of_the_assault():
    arena = holding("Borrowed Vigour")
    arena.north.wounds = 4
    assert arena.do("play Borrowed Vigour").north.wounds == 1
    assert arena.end_assault().north.wounds == 3


def test_entering_and_dying():
    arena = played("Clay Guardian", [BOOK["Bone Collector"], permanent(kind="companion")])
    assert (len(arena.north.hand), arena.south.fatigue) == (6, 6)
    arena.north.wounds = 2
    arena.do("play Bone Collector", "play Stance")
    assert (arena.north.wounds, arena.south.fatigue) == (1, 4)


def test_watching_what_is_played():
    arena = played("Watchful Eye", [bonus()], [bonus(), permanent()]).do("play Trick")
    assert arena.south.fatigue == 6
    assert arena.end_assault().do("play Stance", "play Trick").south.fatigue == 5


def test_the_first_wound_of_any_kind():
    arena = defending_with("Bramble Coat", [bonus("on play: deal 1"), JAB]).do("play Trick")
    assert (arena.south.wounds, arena.exchange("Jab").south.wounds) == (1, 1)


def test_the_start_of_the_opponents_assault():
    arena = defending_with("Sentry's Habit")
    assert (len(arena.north.hand), len(arena.end_assault().north.hand)) == (7, 7)


@pytest.mark.parametrize("wounds", [2, 3])
def test_counters_pay_for_a_power(wounds):
    arena = defending_with("Rising Fury", [JAB] * 3 + [PARRY], [CUT])
    for _ in range(wounds):
        arena.exchange("Jab")
    assert arena.end_assault().state.view(1)["opponent"]["counters"] == {"Rising Fury": {"rage": wounds}}
    assert ("use Rising Fury" in arena.moves()) == (wounds == 3)
    if wounds == 3:
        assert not [move for move in arena.do("use Rising Fury").strike().moves() if "Parry against" in move]
        assert arena.state.view(0)["me"]["counters"] == {}


def test_counters_run_out():
    arena = played("Guttering Torch")
    assert [len(arena.end_assault().north.in_play) for _ in range(3)] == [2, 2, 1]


def test_a_bonus_for_the_assault():
    arena = played("Battle Fury", [JAB] * 3).exchange("Jab").exchange("Jab")
    assert arena.end_assault().end_assault().exchange("Jab").south.wounds == 2 + 2 + 1


def test_prevention_is_used_up_and_denies_the_refund():
    arena = defending_with("Glass Ward", [CUT] * 3).exchange()
    assert (arena.north.wounds, arena.south.fatigue) == (0, 4)
    assert (arena.exchange().north.wounds, arena.exchange().north.wounds) == (1, 3)
    assert defending_with("Glass Ward").end_assault().state.view(0)["me"]["shield"] == 0


def test_removing_and_granting_keywords():
    arena = played("Drench in Oil", [attack(damage_type="fire")] * 2, [gear('Resistance "fire"')]).exchange()
    assert (arena.south.wounds, arena.end_assault().end_assault().exchange().south.wounds) == (3, 4)


def test_a_warded_permanent_cannot_be_chosen():
    south = [gear(provides=["Hidden Shrine", "Pet"])]
    assert holding("Gust of Wind", south=south).do("play Gust of Wind").moves() == ["choose Pet"]


def test_a_frozen_permanent_misses_one_readying():
    arena = holding("Numbing Blow", south=[OWNS_PET]).strike("Numbing Blow").answer().do("choose Pet").keep()
    assert "use Pet" not in arena.end_assault().moves()
    assert "use Pet" in arena.end_assault().end_assault().moves()


def test_an_attack_that_cannot_be_parried():
    moves = holding("Low Feint", south=[PARRY, defence("dodge")]).strike("Low Feint").moves()
    assert [move for move in moves if "against" in move] == ["defend with Dodge against Low Feint"]


def test_a_defence_that_retreats_and_draws():
    arena = Arena([CUT], [BOOK["Step Back"]]).strike().answer("Step Back")
    assert (arena.state.view(0)["distance"], len(arena.south.hand)) == ("distant", 6)


def test_a_power_that_stops_an_attack():
    arena = (
        defending_with("Mirror Charm", [attack(kind="undodgeable")]).strike().do("use Mirror Charm").answer()
    )
    assert (arena.north.wounds, arena.counted(1, "attack_outcomes")) == (0, {"interrupted": 1})


def test_returning_a_card_from_the_discards():
    arena = holding("Master's Lesson", [CUT, JAB]).exchange().exchange("Jab").do("play Master's Lesson")
    assert arena.moves() == ["choose Cut", "choose Jab"]
    assert "attack with Cut" in arena.do("choose Cut").moves()


@pytest.mark.parametrize("defences", [[], ["Parry"]])
def test_an_attack_that_returns_itself(defences):
    arena = holding("Returning Axe", south=[PARRY]).exchange("Returning Axe", *defences)
    assert ("Returning Axe" in names(arena.north.hand)) == bool(defences)


def with_deck_top(name, cards):
    """The cards move from North's hand to the deck, the last of them on top."""
    arena = holding(name, cards, deck=10)
    for each in cards:
        arena.north.hand.remove(arena.match.rulebook.by_name[each.name])
        arena.north.deck.append(arena.match.ids[each.name])
    return arena.do(f"play {name}")


def test_looking_at_the_top_cards():
    arena = with_deck_top("Scout Ahead", [defence("dodge"), CUT, JAB, PARRY])
    assert arena.moves() == ["choose Parry", "choose Jab", "choose Cut"]
    world = arena.state.clone()
    world.resample(0, Rng(1).fork())
    assert world.legal_actions() == arena.state.legal_actions()
    deck = [arena.match.names[card] for card in arena.do("choose Jab").north.deck]
    assert (deck[-1], set(deck[:2]), "Jab" in names(arena.north.hand)) == ("Dodge", {"Cut", "Parry"}, True)


def test_searching_the_deck():
    arena = with_deck_top("Old Drill", [PARRY, CUT])
    assert arena.moves() == ["choose Parry"]
    assert ("Parry" in names(arena.do("choose Parry").north.hand), len(arena.north.deck)) == (True, 11)


def test_destroying_and_discarding():
    arena = holding("Disarming Twist", south=[OWNS_PET]).strike("Disarming Twist").answer().do("choose Pet")
    assert arena.state.view(1)["me"]["discards"] == ["Pet", "Junk"]


def test_returning_a_permanent_to_its_owners_hand():
    arena = played("Gust of Wind", south=[OWNS_PET]).do("choose Pet")
    assert ("Pet" in names(arena.south.hand), "Pet" in names(arena.south.in_play)) == (True, False)


def test_a_stolen_permanent_is_ready_and_dies_to_its_owners_discards():
    arena = played("Light Fingers", [permanent(kind="pet")], [OWNS_PET]).do(
        "choose Pet", "use Pet", "play Stance"
    )
    assert arena.state.view(1)["me"]["discards"] == ["Pet"]


def test_a_created_permanent_is_ready_and_vanishes():
    arena = played("Call the Hound", [permanent(kind="companion")]).do("use War Hound", "play Stance")
    assert (arena.south.wounds, "War Hound" in arena.state.view(0)["me"]["discards"]) == (1, False)


def test_discarding_the_rest_after_a_look():
    scout = bonus("on play: look at top 3 cards and take one and discard the rest", cost=0)
    arena = Arena([scout], (), deck=10)
    before = len(arena.north.deck)
    arena.do("play Trick")
    arena.do(arena.moves()[0])
    assert (len(arena.north.deck), arena.north.seen) == (before - 3, [])
    assert len([card for card in arena.north.discards if arena.match.names[card] != "Trick"]) == 2


DODGE = defence("dodge")
SWORD = gear(name="Sword", slot="weapon", reach="any")


def defences(arena):
    return [move.split()[2] for move in arena.moves() if move.startswith("defend")]


@pytest.mark.parametrize(
    ("provides", "answers", "wounds"), [([], ["Dodge", "Parry"], 0), (["Dazed"], ["Parry"], 1)]
)
def test_a_change_to_this_attack(provides, answers, wounds):
    plate = gear("passive: use armour", slot="armour", provides=provides)
    arena = holding("Finishing Thrust", south=[plate, DODGE, PARRY]).strike("Finishing Thrust")
    assert (defences(arena), arena.answer().south.wounds) == (answers, wounds)


def test_the_next_attack_of_this_assault():
    arena = played("Flaming Oil", [CUT] * 2, [gear('Vulnerability "fire"')])
    assert [arena.exchange().south.wounds for _ in range(2)] == [3, 5]
    arena = played("Flaming Oil", [CUT], [gear('Vulnerability "fire"')]).end_assault().end_assault()
    assert arena.exchange().south.wounds == 2


@pytest.mark.parametrize(
    ("answers", "conditions", "turn"),
    [([], ["Dazed"], 1), (["Parry"], [], 1), (["Dodge", "Parry"], [], 1), (["Parry", "Dodge"], [], 2)],
)
def test_hits_landed_and_how_it_was_stopped(answers, conditions, turn):
    arena = holding("Paired Darts", south=[PARRY, DODGE]).exchange("Paired Darts", *answers)
    assert (names(arena.south.conditions), arena.state.turn) == (conditions, turn)


def test_a_condition_and_a_cost_of_playing():
    arena, alone = holding("Last Resort", [CUT], fill=False), holding("Last Resort", fill=False)
    assert "attack with Last Resort" not in arena.moves()
    arena.north.wounds = alone.north.wounds = 1
    assert "attack with Last Resort" not in alone.moves()
    assert arena.do("attack with Last Resort", "choose Cut").north.hand == []


def test_a_card_that_changes_its_own_cost():
    arena = holding("Rising Tempo", [JAB, JAB]).exchange("Jab").exchange("Jab")
    assert arena.strike("Rising Tempo").north.fatigue == 5


def test_the_first_movement_of_each_assault():
    arena = played("Light Feet").do("retreat, spending Junk")
    assert (arena.north.fatigue, arena.do("advance, spending Junk").north.fatigue) == (5, 4)


def test_the_card_that_was_taken_back_costs_less():
    arena = holding("Quick Study", [CUT]).exchange().do("play Quick Study", "choose Cut")
    assert arena.strike().north.fatigue == 5


def test_choosing_from_the_opponents_hand():
    arena = played("Read the Eyes", south=[CUT, PARRY, DODGE])
    assert arena.moves() == ["choose Parry", "choose Dodge"]
    world = arena.do("choose Parry").state.clone()
    world.resample(0, Rng(1))
    assert world.view(0)["opponent"]["hand"] == ["Cut", "Dodge", "Junk", "Junk", "Junk"]
    assert "hand" not in arena.end_assault().end_assault().state.view(0)["opponent"]


@pytest.mark.parametrize(
    ("moves", "left"), [(["choose to pay 2"], (4, 6)), (["choose not to pay", "choose Cut"], (6, 5))]
)
def test_unless_the_opponent_pays(moves, left):
    arena = played("Menace", south=[CUT])
    assert arena.state.seat == 1
    arena.do(*moves)
    assert (arena.south.fatigue, len(arena.south.hand), arena.state.seat) == (*left, 0)


def test_equipment_can_be_lost_for_a_while():
    arena = holding("Wrench Away", south=[SWORD, attack(requires=["weapon"])])
    arena.strike("Wrench Away").answer().do("choose Sword").keep().end_assault()
    assert "attack with Cut" not in arena.moves()
    assert "attack with Cut" in arena.end_assault().end_assault().moves()


def test_a_condition_that_forbids_and_runs_out():
    arena = holding("Paired Darts", south=[bonus("on play: heal 2")]).exchange("Paired Darts").end_assault()
    assert arena.moves() == ["end the assault", "play Trick"]
    assert (arena.do("play Trick").south.wounds, arena.end_assault().south.conditions) == (2, [])


def test_more_vitality_and_surviving_once():
    arena = Arena([attack(cost=0, severity="mortal")] * 4, [BOOK["Phoenix Feather"]])
    assert [arena.exchange().south.wounds for _ in range(3)] == [4, 8, 11]
    assert arena.exchange().state.winner == 0


def test_reflecting_only_a_magical_attack():
    bolts = attack("Bolts", school="magical", hits=2, damage_type="fire")
    arena = Arena([CUT, bolts, gear('Vulnerability "fire"')], [BOOK["Spell Mirror"]])
    assert defences(arena.strike()) == []
    arena.answer().keep().exchange("Bolts", "Spell Mirror")
    assert (arena.north.wounds, arena.south.wounds) == (6, 2)


@pytest.mark.parametrize(("fields", "wounds"), [({}, 0), ({"hits": 2}, 2), ({"kind": "powerful"}, 2)])
def test_a_power_that_parries(fields, wounds):
    arena = defending_with("Guard Dog", [attack(**fields)]).strike()
    assert arena.do("use Guard Dog").answer().north.wounds == wounds
