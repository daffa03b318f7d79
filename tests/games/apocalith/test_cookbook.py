"""Every card of the cookbook does what its printed text says. Extractors yield 3, and reserves start at 8."""

import re
from pathlib import Path

import pytest
import yaml

from simcli.games.apocalith.spec import SPEC
from simcli.kernel.cards import Deck
from tests.games.apocalith.positions import (
    BITER,
    FILLER,
    RIGS,
    RIVAL,
    UNBUILT,
    WALL,
    Position,
    attacker,
    defender,
    technology,
)  # fmt: skip
from tests.support import make_card

ROOT = Path(__file__).parents[3]
PRINTED = yaml.safe_load((ROOT / "scenarios/cookbook/apocalith.yaml").read_text())["cards"]
BOOK = {card["name"]: make_card(SPEC, **card) for card in PRINTED}
ZAP = technology("on play: damage 2 to chosen enemy unit", "Zap", cost=3)


def casting(name, mine=(), theirs=(), **more):
    return Position(mine, theirs, hand=[BOOK[name]], **more).do(f"play {name}")


def having(name, charge, others=(), theirs=(), **more):
    return Position([(BOOK[name], charge), *others], theirs, **more)


def facing(name, charge, mine, others=(), **more):
    return Position(mine, [(BOOK[name], charge), *others], **more)


def charges(side):
    return [piece.charge for piece in side.board[1:]]


def test_every_card_has_a_test_and_a_row_in_the_manual():
    page = (ROOT / "docs/games/apocalith.md").read_text()
    tested = set(re.findall(r'(?:casting\(|having\(|facing\(|BOOK\[)"([^"]+)"', Path(__file__).read_text()))
    assert tested == set(BOOK)
    for card in PRINTED:
        if "text" in card:
            assert f"| {card['text']} | `{'; '.join(card['abilities'])}` |" in page


def test_choose_one():
    at = casting("Fork in the Shaft", theirs=[(RIVAL, 5)])
    assert len(at.offers("choose")) == 2
    assert (len(at.do("choose draw 2").me.hand), charges(at.foe)) == (2, [5])
    at = casting("Fork in the Shaft", theirs=[(RIVAL, 5)]).do("choose damage")
    assert (charges(at.do(at.offers()[1]).foe), at.me.hand) == ([2], [])


@pytest.mark.parametrize(("reserve", "after"), [(4, 8), (8, 10)])
def test_instead(reserve, after):
    assert casting("Last Rations", reserve=reserve).me.reserve == after


@pytest.mark.parametrize(("hand", "answers", "charge"), [([WALL], [1, 0], 4), ([WALL], [0], 1), ([], [1], 1)])
def test_if_you_do(hand, answers, charge):
    at = having("Gambler's Drill", 1, theirs=[(RIVAL, 0)], hand=hand).do("attack Rival")
    for answer in answers:
        at.do(at.offers()[answer])
    assert (charges(at.me), len(at.me.discards)) == ([charge], charge // 4)


def test_for_each():
    assert casting("Head Count", [(BITER, 1), (BITER, UNBUILT), (WALL, 1)], [(RIVAL, 1)]).foe.reserve == 6


def test_a_sacrifice_as_a_cost():
    assert having("Smelter", 1).offers("activate") == []
    at = having("Smelter", 1, [(BITER, 3)]).do("activate", "aim")
    assert (at.me.reserve, len(at.me.hand), at.names(at.me.discards)) == (7, 2, ["Biter"])


def test_a_cost_of_x_leaves_something_in_the_reserve():
    at = casting("Arc Lance", theirs=[(RIVAL, 6)], reserve=5).do("use")
    assert len(at.offers("choose X")) == 4
    assert (at.do("choose X = 4", "aim").me.reserve, charges(at.foe)) == (1, [2])


def test_charge_as_a_cost():
    assert having("Battery Golem", 1).offers("activate") == []
    at = having("Battery Golem", 2).do("activate")
    assert (charges(at.me), len(at.me.hand), at.game.valley) == ([0], 1, 42)


@pytest.mark.parametrize(("charge", "reserve"), [(1, 6), (0, 5)])
def test_a_passive_discount_holds_while_its_card_is_active(charge, reserve):
    at = having("Foreman", charge, hand=[ZAP], their_hand=[ZAP]).do("play Zap")
    assert at.me.reserve == reserve
    assert at.end_turn().do("play Zap", "aim").foe.reserve == 8 + 3 - 3


def test_the_next_technology():
    at = having("Rebate", UNBUILT, hand=[ZAP, ZAP], technologies_per_turn=2).do("end", "build Rebate with 1")
    assert at.end_turn().do("play Zap").me.reserve == 8 - 1 + 3 - 1
    assert at.do("play Zap").me.reserve == 9 - 3


def test_a_cost_that_depends_on_the_board():
    assert Position([(WALL, 1)], hand=[BOOK["Avalanche"]], reserve=5).offers("play") == []
    at = casting("Avalanche", [(WALL, 1), (WALL, 0)], [(RIVAL, 6)], reserve=5).do("aim")
    assert (at.me.reserve, charges(at.foe)) == (1, [])


def test_cheaper_upgrades():
    assert having("Surveyor", 1).do("upgrade").me.reserve == 7


@pytest.mark.parametrize(("charge", "reserve"), [(2, 6), (0, 6), (UNBUILT, 8)])
def test_its_own_death(charge, reserve):
    assert facing("Powder Keg", charge, [(BITER, 3)]).do("attack Powder Keg").me.reserve == reserve


def test_anothers_death():
    at = facing("Carrion Crow", 1, [(BITER, 6), (BITER, 6), (WALL, 1)], [(RIVAL, 1)])
    assert at.do("attack Rival (1/6) with Biter #1", "destroy own Wall").foe.reserve == 9
    assert at.do("attack Carrion Crow").foe.reserve == 9


def test_the_first_interception_each_turn():
    at = facing("Night Watch", 5, [(BITER, 1), (BITER, 1)], [(RIVAL, 0)])
    at.do("attack Rival (0/6) with Biter #1", "intercept", "attack Rival", "intercept")
    assert (at.foe.reserve, charges(at.foe)) == (9, [3, 0])


def test_dealing_damage():
    assert having("Blood Pump", 5, theirs=[(RIVAL, 3)]).do("attack Rival").me.reserve == 11
    assert facing("Blood Pump", 5, [(BITER, 2)]).do("attack Blood").foe.reserve == 10


@pytest.mark.parametrize(("strength", "reserve"), [(3, 7), (4, 8)])
def test_being_damaged(strength, reserve):
    assert facing("Glass Wall", 3, [(BITER, strength)]).do("attack Glass").me.reserve == reserve


def test_the_end_of_the_turn():
    assert len(having("Idle Tinker", 3).next_own_turn().me.hand) == 1 + 1
    assert having("Idle Tinker", 3).do("attack").end_turn().me.hand == []


def test_going_on_alert_once_a_game():
    dear = technology([], cost=4)
    at = having("Siren", 1, hand=[dear, dear], technologies_per_turn=2).do("play")
    assert (at.me.reserve, at.do("play").me.reserve) == (7, 3)


def test_anothers_construction():
    at = having("Drill Sergeant", 1, [(BITER, UNBUILT), (WALL, UNBUILT)])
    assert charges(at.do("end", "build Biter with 1", "build Wall with 1").me) == [1, 3, 1]


@pytest.mark.parametrize(("victim", "again"), [(WALL, True), (RIVAL, False)])
def test_what_was_destroyed(victim, again):
    at = having("Wall Breaker", 6, theirs=[(victim, 1)]).do(f"attack {victim.name}")
    assert bool(at.offers("attack")) == again


@pytest.mark.parametrize(("ability", "name"), [("Transformation", "Iron Moth"), ([], "Chrysalis")])
def test_a_trigger_that_transforms(ability, name):
    at = having("Chrysalis", 3, [(defender(abilities=ability), 1)], [(RIVAL, 1)], extra=[BOOK["Iron Moth"]])
    assert at.do("attack Rival").next_own_turn().units(at.me)[0] == (name, 3)


def test_a_delay():
    at = casting("Sky Hammer", theirs=[(RIVAL, 4)]).end_turn()
    assert charges(at.foe) == [5]
    assert [piece.charge for piece in at.end_turn().foe.board] == [0, 2]
    assert charges(at.next_own_turn().foe) == [3]


def test_counters_are_each_copys_own():
    at = having("Slow Fuse", 1, [(BOOK["Slow Fuse"], 0)]).next_own_turn().next_own_turn()
    assert at.offers("destroy own") == [
        f"destroy own Slow Fuse #{n} ({4 - n}/3, {3 - n} fuse)" for n in (1, 2)
    ]
    assert (at.next_own_turn().foe.reserve, len(charges(at.me))) == (8 + 3 * 3 - 5, 1)


def test_an_aura_gives_room_and_takes_it_back():
    at = having("War Banner", 1, [(BITER, 6)], [(RIVAL, 6)]).next_own_turn()
    assert (charges(at.me), charges(at.foe)) == ([2, 7], [6])
    assert charges(at.do("destroy own War Banner").me) == [6]


def test_no_recharge_for_a_turn():
    at = casting("Short Circuit", theirs=[(RIVAL, 2)])
    assert charges(at.do(at.offers()[1]).end_turn().foe) == [2]
    assert charges(at.next_own_turn().foe) == [3]


def test_freezing():
    at = casting("Cold Snap", [(BITER, 3)], [(WALL, 6), (RIVAL, 1)])
    assert charges(at.do(at.offers()[0], "attack Rival").foe) == [6]
    at = casting("Cold Snap", theirs=[(RIVAL, 1)]).do("aim").end_turn()
    assert (at.offers("attack"), len(at.next_own_turn().offers("attack"))) == ([], 1)


def test_the_next_attack():
    at = casting("Hunger Serum", [(BITER, 4)], [(RIVAL, 1), (attacker("Other"), 0)]).do("aim").next_own_turn()
    assert charges(at.do("attack Rival").me) == [5]
    assert charges(at.next_own_turn().do("attack Other").me) == [6 - 2]


def test_silence():
    at = casting("Jammer", [(BITER, 3)], [(BOOK["Powder Keg"], 1)]).do("aim", "attack Powder")
    assert at.me.reserve == 7


@pytest.mark.parametrize(("strength", "left"), [(1, [3]), (4, [0]), (5, [])])
def test_armour(strength, left):
    at = facing("Plated Ox", 3, [(BITER, strength)]).do("attack Plated")
    assert (charges(at.foe), charges(at.me)) == (left, [max(0, strength - 3)])


def test_preventing_the_first_damage_each_turn():
    at = facing("Mirror Plate", 3, [(BITER, 5), (RIVAL, 1)]).next_own_turn().next_own_turn()
    assert charges(at.do("attack Mirror Plate (3/3, next damage prevented) with Biter").foe) == [3]
    assert charges(at.do("attack Mirror").foe) == [0]


def test_protection_from_technologies():
    gunner = attacker(abilities="activate: damage 1 to chosen enemy unit")
    at = facing("Ghost Hull", 4, [(gunner, 1)], hand=[ZAP])
    assert charges(at.do("play Zap", "activate", "aim").foe) == [3]


@pytest.mark.parametrize(("charge", "targets"), [(1, 1), (0, 2)])
def test_taunt(charge, targets):
    offers = facing("Decoy", charge, [(BITER, 3)], [(RIVAL, 1)]).offers("attack")
    assert (len(offers), offers[0].split()[1]) == (targets, "Decoy")


def test_attacking_at_once():
    at = casting("Dust Devil").do("build Dust Devil with 3", "attack Drill")
    assert (at.me.reserve, at.foe.reserve) == (5, 5)
    at = casting("Dust Devil").do("leave")
    assert (at.offers("attack"), len(at.do("end").offers("build"))) == ([], 2)


def test_evasion():
    assert charges(having("Shade", 3, theirs=[(RIVAL, 1), (WALL, 6)]).do("attack Rival").foe) == [6]


def test_infiltration():
    assert having("Tunneller", 3, theirs=[(RIVAL, 6)]).do("attack Drill").foe.reserve == 5


def test_attacking_again():
    at = Position([(BITER, 6)], hand=[BOOK["Second Shift"]]).do("attack Drill", "play", "aim", "attack Drill")
    assert (at.foe.reserve, at.offers("attack")) == (2, [])


def test_moving_charge():
    at = having("Tick", 2, theirs=[(RIVAL, 3)]).do("attack Rival")
    assert (charges(at.me), charges(at.foe)) == ([1], [])


def test_the_discards():
    at = having("Rag Picker", UNBUILT, [(BITER, 1), (WALL, 1)])
    at.do("destroy own Biter", "destroy own Wall", "end", "build Rag Picker with 2")
    assert at.offers() == ["choose Biter for Rag Picker's ability"]
    assert (at.names(at.do("choose").me.hand), at.names(at.me.discards)) == (["Biter"], ["Wall"])


def test_returning_to_the_hand():
    at = casting("Gust", theirs=[(BOOK["Powder Keg"], 3)]).do("aim")
    assert (at.names(at.foe.hand), at.me.reserve, at.game.valley) == (["Powder Keg"], 6, 45)


def test_looking_at_the_top_cards():
    at = casting("Core Sample", deck=[FILLER, WALL, BITER, RIVAL])
    assert [offer.split()[1] for offer in at.offers()] == ["Rival", "Biter", "Wall"]
    assert at.names(at.do("choose Biter").me.hand) == ["Biter"]
    assert at.names(at.me.deck) == ["Rival", "Wall", "Filler"]


def test_a_stolen_unit_is_discarded_by_its_owner():
    at = casting("Hijack", theirs=[(BITER, 4), (RIVAL, 3)])
    assert (len(at.offers()), at.do("aim").units(at.me)) == (1, [("Rival", 3)])
    assert at.names(at.next_own_turn().do("destroy own").foe.discards) == ["Rival"]


def test_a_borrowed_unit_attacks_and_goes_back():
    at = casting("Joyride", theirs=[(RIVAL, 5)]).do("aim", "attack Drill").end_turn()
    assert (at.units(at.me), at.units(at.foe), at.foe.reserve) == ([], [("Rival", 4)], 8 - 3 + 3)


def test_a_token_that_arrives_ready_attacks_from_the_next_turn():
    at = having("Gnat Hive", 4, extra=[BOOK["Gnat"]]).next_own_turn()
    assert (at.units(at.me)[1:], at.me.reserve, at.offers("attack")) == ([("Gnat", 1)], 11, [])
    assert len(at.next_own_turn().offers("attack")) == 1


def test_no_deck_may_hold_a_token():
    deck = Deck("test", {"main": ("Gnat",), "extractors": ("Drill",), "commander": ()})
    (problem,) = SPEC.check_deck(deck, BOOK | {"Drill": RIGS[0]}, SPEC.default_rules() | {"deck_size": 1})
    assert "is a token" in problem.message


def test_the_killer_is_hurt_only_in_combat():
    assert charges(facing("Mine Field", 2, [(BITER, 5)]).do("attack Mine").me) == [5 - 2 - 2]
    headsman = attacker(abilities="Execution")
    assert charges(facing("Mine Field", 2, [(headsman, 5)]).do("execute").me) == [5]


def test_an_attack_on_another_card():
    scout = attacker(abilities="Infiltration")
    at = facing("Klaxon", 1, [(scout, 5)]).do("attack Drill")
    assert charges(at.me) == [4]
    assert charges(facing("Klaxon", 1, [(scout, 5)]).do("attack Klaxon").me) == [5 - 1]


def test_being_emptied():
    for charge, cards in ((2, 1), (3, 0)):
        assert len(facing("Last Gasp", charge, [(BITER, 2)]).do("attack Last").foe.hand) == cards


def test_upgrading():
    assert len(having("Site Inspector", 1).do("upgrade").me.hand) == 1


def test_the_opponents_extraction():
    at = having("Toll Gate", 1).end_turn()
    assert (at.me.reserve, at.foe.reserve, at.end_turn().me.reserve) == (9, 8 + 3 - 1, 9 + 3)


def test_armour_against_combat_only():
    at = facing("Bunker", 5, [(attacker(abilities="Execution"), 2)], hand=[ZAP])
    assert at.offers("execute") == []
    assert charges(at.do("attack Bunker").foe) == [4]
    assert charges(at.do("play Zap", "aim").foe) == [2]


def test_cancelling_an_attack():
    at = facing("Flare Post", 1, [(BITER, 5)]).do("attack Flare", "use")
    assert (charges(at.me), charges(at.foe), at.foe.reserve) == ([5], [1], 7)


def test_only_some_may_intercept():
    walls = [(RIVAL, 1), (defender("Low"), 3), (defender("High"), 4)]
    offers = having("Siege Crawler", 4, theirs=walls).do("attack Rival").offers("intercept")
    assert len(offers) == 1 and "High" in offers[0]
    assert charges(having("Siege Crawler", 4, theirs=walls[:2]).do("attack Rival").foe) == [3]


def test_strength_against_some():
    at = having("Rig Splitter", 1).do("attack Drill")
    assert (at.foe.reserve, charges(at.me)) == (8 - 3, [0])
    assert charges(having("Rig Splitter", 1, theirs=[(RIVAL, 2)]).do("attack Rival").foe) == [1]


def test_excess_damage():
    assert having("Juggernaut", 6, theirs=[(RIVAL, 2)]).do("attack Rival").foe.reserve == 8 - 4


def test_winning_at_no_loss():
    assert charges(having("Lancer", 4, theirs=[(RIVAL, 3)]).do("attack Rival").me) == [4]
    assert charges(having("Lancer", 4, theirs=[(RIVAL, 5)]).do("attack Rival").me) == [0]


def test_moving_charge_to_an_ally():
    at = having("Field Engineer", 4, [(BITER, 5), (RIVAL, 1)]).do("activate")
    assert len(at.offers()) == 1 + 1 + 2
    assert charges(at.do("choose 2").me) == [2, 5, 3]


def test_swapping_charge():
    at = casting("Polarity Flip", [(BITER, 1)], [(RIVAL, 5)]).do("choose")
    assert (charges(at.me), charges(at.foe)) == ([5], [1])


def test_an_amount_as_a_bound():
    at = casting("Overload", [(BITER, 4)], [(RIVAL, 4), (WALL, 3)]).do("aim", "aim")
    assert at.units(at.foe) == [("Rival", 4)]


@pytest.mark.parametrize(("drones", "gained"), [(2, 2), (4, 3)])
def test_a_word_in_a_name_and_a_cap(drones, gained):
    mine = [(attacker("Spark Drone"), 1)] * drones + [(attacker("Droner"), 1)]
    assert casting("Census", mine).me.reserve == 8 - 1 + gained


def test_half():
    assert casting("Market Crash", their_reserve=9).foe.reserve == 5


def test_discarding_the_rest():
    at = casting("Orbital Survey", deck=[FILLER, BITER, RIVAL, WALL]).do("choose Rival")
    assert (at.names(at.me.hand), at.names(at.me.deck)) == (["Rival"], ["Filler"])
    assert at.names(at.me.discards) == ["Wall", "Biter", "Orbital Survey"]


def test_coming_back_from_death():
    at = facing("Phoenix Shell", 1, [(BITER, 5)]).do("attack Phoenix")
    assert (at.names(at.foe.hand), at.foe.discards) == (["Phoenix Shell"], [])


def test_choosing_from_the_opponents_hand():
    at = casting("Informant", their_hand=[ZAP, BITER, WALL])
    assert (at.game.seat, len(at.offers())) == (0, 2)
    assert at.names(at.do("choose Wall").foe.hand) == ["Zap", "Biter"]


def test_the_opponent_chooses_what_to_lose():
    at = casting("Tribute", [(WALL, 1)], [(BITER, 6), (attacker("Runt", most=1, abilities="Protection"), 1)])
    assert (at.game.seat, len(at.offers())) == (1, 2)
    assert at.do(at.choice()).units(at.foe) == [("Biter", 6)]


def test_a_ban():
    at = casting("Embargo", their_hand=[ZAP]).end_turn()
    assert at.offers("play") == []
    assert len(at.next_own_turn().offers("play")) == 1


def test_an_amount_that_depends_on_the_pick():
    assert charges(casting("Prefab Kit", [(attacker(least=3), UNBUILT)]).do("aim").me) == [3]
