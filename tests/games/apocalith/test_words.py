"""The words that the cookbook leaves out, how words meet, and what the heuristic makes of them."""

import pytest

from simcli.games.apocalith.spec import SPEC
from simcli.inputs.ability_text import parse_ability
from simcli.kernel.abilities import AbilityError
from simcli.kernel.rng import Rng
from tests.games.apocalith.positions import (
    BITER,
    FILLER,
    RIVAL,
    UNBUILT,
    WALL,
    Position,
    attacker,
    commander,
    defender,
    extractor,
    technology,
)  # fmt: skip

GIANT = attacker("Giant", most=9, recharge=3)


def cast(actions, mine=(), theirs=(), hand=(), **more):
    return Position(mine, theirs, hand=[technology(f"on play: {actions}"), *hand], **more).do("play Trick")


def charges(side):
    return [piece.charge for piece in side.board[1:]]


@pytest.mark.parametrize(
    ("actions", "gained"),
    [
        ("gain max charge of units + recharge of allied units + power of extractors", 15 + 1 + 6),
        ("mill 2, gain deck + count technologies in discards * 10", 4 + 20),
        ("gain technologies played", 1),
        ("gain count units with 5 or more charge + count full units * 10", 1 + 10),
        ("damage 9 to enemy units, gain that much", 4),
        ("sacrifice allied units, gain that much * 2", 12),
        ("destroy strongest unit, if it dies: gain 3", 3),
        ('create 2 "Giant" with 20, gain charge of it + count token units', 9 + 2),
        ("copy enemy units, build allied unbuilt units with 2, gain charge of allied attackers", 2),
        ("gain 1 if weakest unit is an enemy attacker, gain 2 if your turn", 3),
        ("spend 8, if you do: gain 20. spend 7", -7),
        ("siphon 5 from enemy units", 4),
        ("draw 2 by opponent, gain hand of opponent", 2),
        ("give enemy units -7 max charge, gain charge of enemy units", 2),
        ("prevent the next 3 damage to units, damage 2 to units twice, gain charge of units", 10 - 2),
        (
            "prevent all damage to units, damage 9 to units, remove 1 charge from units, "
            "gain charge of units",
            8,
        ),
        ("grant Indestructible to units, destroy units, gain count units", 1),
        ("fill enemy units, gain charge of enemy units", 9),
        ("recharge units, gain charge of units", 6 + 7),
        ("set charge of units to 5, gain charge of units", 10),
        ("damage 1 to units, halve charge of units, gain charge of units", 2 + 1),
        ("damage 1 to units, halve charge of units rounded up, gain charge of units", 3 + 2),
        ("gain half of (turn number + 2) rounded up + greater of 1 and level * 10", 3 + 10),
        ("pick weakest unit, gain recharge of it", 3),
        ("destroy weakest unit, gain max charge of it + charge of it + cost of it", 9 + 0 + 1),
        ("destroy units, gain count enemy cards destroyed this turn + count units destroyed this turn", 3),
        ("gain count units where (charge of it < max charge of it - 4)", 1),
        ("gain count cards with charge <= (level + 3) + 10 * count units with charge > hand", 3 + 20),
        ("grant Devour to units, gain count units where (it has Devour)", 1),
        ("move 9 from your reserve to enemy units", -5),
        ("give units +9 max charge, move 9 from your reserve to allied units", -7),
        ("move 5 from units to your reserve, gain that much", 9 + 9),
        ("move 2 from enemy units to allied cards, gain charge of allied extractor", 4),
        ("burn 38 from the valley, gain 5", 2),
        ("opponent gains 3, gain reserve of opponent", 11),
        ("mill 2, shuffle discards into deck, gain that much + deck", 2 + 6),
        ("draw 2, shuffle hand into deck, gain that much + hand * 10", 2),
        ("return units to deck, gain deck of opponent + count units", 7),
        ("upgrade, downgrade extractor, downgrade extractor, gain power of allied extractor", 3),
        ("ban you from drawing until end of turn, draw 2, gain hand + 1", 1),
        (
            'create "Giant", set charge of defenders to 0, gain count empty units + count built units',
            3,
        ),
        ('create "Giant", gain count new units', 1),
        ('transform allied units into "Giant" at once, gain count active attackers', 2),
        ('transform allied units into "Giant", complete transformation of units, gain count attackers', 2),
        ("destroy weakest unit, bring it back to play with 2, gain charge of allied attackers", 2),
    ],
)
def test_amounts_and_actions(actions, gained):
    assert cast(actions, [(WALL, 6)], [(GIANT, 4)]).me.reserve == 8 + gained


@pytest.mark.parametrize(
    ("trigger", "reserves"),
    [
        ("on turn start", (8, 12)),
        ("on start of each turn", (9, 13)),
        ("on opponent's turn start", (9, 12)),
        ("on end of your turn", (9, 12)),
        ("on enemy turn end", (8, 12)),
        ("on draw", (8, 12)),
        ("on opponent's draw", (9, 12)),
    ],
)
def test_whose_turn(trigger, reserves):
    at = Position([(defender(abilities=f"{trigger}: gain 1"), 1)])
    assert (at.end_turn().me.reserve, at.end_turn().me.reserve) == reserves


@pytest.mark.parametrize(
    ("moment", "turns"),
    [("end of turn", 1), ("end of opponent's turn", 2), ("your next turn", 2), ("end of your next turn", 3)],
)
def test_how_long_a_change_lasts(moment, turns):
    at = cast(f"give allied units +1 armour until {moment}", [(WALL, 6)])
    for _ in range(turns):
        assert at.game.view(0)["me"]["in_play"][1]["changes"] == ["+1 armour"]
        at.end_turn()
    assert at.game.view(0)["me"]["in_play"][1]["changes"] == []


def test_triggers_around_an_attack():
    thorn = attacker("Thorn", abilities="on attacked: damage 1 to target")
    tower = attacker("Tower", abilities="on attack by enemy attacker: damage 2 to it")
    at = Position([(BITER, 6)], [(thorn, 4), (tower, 1)]).do("attack Thorn")
    assert (charges(at.me), charges(at.foe)) == ([0], [1, 1])


def test_an_interceptor_that_empties_the_attacker_ends_the_attack():
    net = defender("Net", abilities="on intercept: damage 3 to target")
    assert charges(Position([(BITER, 3)], [(RIVAL, 1), (net, 2)]).do("attack Rival", "intercept").foe) == [
        1,
        2,
    ]


def test_entering_play_and_transforming():
    moth = attacker("Moth", abilities=["on transformed: gain 2", "on entry: gain 1"])
    assert Position(hand=[moth]).do("play").me.reserve == 9
    at = cast('transform allied units into "Moth"', [(WALL, 1)], extra=[moth]).next_own_turn()
    assert at.me.reserve == 8 + 3 + 2


def test_a_unit_comes_back_into_play_unbuilt():
    at = Position([(BITER, 1)], hand=[technology("on play: return random unit from discards to play")])
    assert at.do("destroy own", "play").offers("destroy") == []
    assert (at.units(at.me), at.me.board[1].built) == ([("Biter", 0)], False)


def test_a_commanders_passive_costs_no_use():
    chief = commander(["passive: change technology limit by +1", "activate: gain 1"])
    at = Position(hand=[technology([])] * 3, leader=chief).do("play", "use", "play")
    assert (at.me.reserve, at.offers("play")) == (9, [])


def test_an_aura_can_grant_haste_and_remove_a_keyword():
    drum = defender(
        abilities=["passive: grant Haste to allied attackers", "passive: remove Taunt from units"]
    )
    at = Position([(drum, 1)], [(attacker("Decoy", abilities="Taunt"), 1), (RIVAL, 1)], hand=[BITER])
    assert len(at.do("play Biter", "build Biter with 2").offers("attack")) == 2


def test_bans():
    at = cast(
        "forbid enemy units to be attacked, forbid enemy extractor to extract", [(BITER, 1)], [(RIVAL, 1)]
    )
    assert [offer.split()[1] for offer in at.offers("attack")] == ["Drill"]
    assert at.end_turn().foe.reserve == 8


def test_an_activated_ability_may_have_its_own_limit():
    at = Position([(defender(abilities="activate twice a turn: gain 1"), 1)]).do("activate", "activate")
    assert (at.me.reserve, at.offers("activate")) == (10, [])


def test_every_part_of_a_cost_must_be_payable_together():
    pump = defender(abilities="activate (cost 2, X): draw X")
    assert Position([(pump, 1)], reserve=3).offers("activate") == []
    assert len(Position([(pump, 1)], reserve=4).do("activate").offers()) == 1


@pytest.mark.parametrize(
    ("card_type", "text", "advice"),
    [
        ("attacker", "on build: gain 1 until end of turn", "does not last"),
        ("attacker", "passive: gain 1", "cannot be a passive"),
        ("attacker", "passive: freeze chosen enemy unit", "just holds"),
        ("attacker", "on build: charge it 1", "no 'it' here"),
        ("attacker", "on extraction: gain that much", "no amount here"),
        ("attacker", "on build: damage 1 to chosen unit, if it dies: draw 1", "charge of it = 0"),
        ("attacker", "on build: return attacker from discards", "chosen or random"),
        ("attacker", "on build: take control of enemy extractor", "only on units"),
        ("attacker", "on build: search unit with charge > 1", "printed numbers"),
        ("attacker", "on build: freeze self until next play", "only a change of cost"),
        ("attacker", "Armour 1 (cost 1)", "cannot have a cost"),
        ("attacker", "on death: return self to hand", "bring self back"),
        ("attacker", "on build: bring self back to hand", "needs a destroyed unit"),
        ("attacker", "on build if in combat: gain 1", "no blow"),
        ("attacker", "on attack: damage 1 to killer", "no killer"),
        ("attacker", "on build: damage 1 to your reserve", "only 'move'"),
        ("attacker", "on build: search unit with cost < level", "plain number"),
        ("attacker", "on build: destroy units with less charge than target", "no target"),
        ("attacker", "on build: swap charge of self with enemy units", "one card at each end"),
        ("attacker", "on build: move 1 from self to random unit", "pick random"),
        ("attacker", "on build: opponent sacrifices units", "chosen unit"),
        ("technology", 'on play: put 1 "fuse" counter', "cannot name self"),
    ],
)
def test_refusals(card_type, text, advice):
    with pytest.raises(AbilityError, match=advice):
        SPEC.check_ability(card_type, parse_ability(text, SPEC.vocabulary))


@pytest.mark.parametrize(
    ("actions", "aimed_at"),
    [
        ("freeze chosen unit until your next turn", "enemy Giant"),
        ("give chosen unit +1 recharge", "own"),
        ("return chosen unit to hand", "enemy Giant"),
        ("take control of chosen unit", "enemy Giant"),
        ("either drain 2 from you or gain 1", "gain 1"),
    ],
)
def test_the_heuristic_chooses_what_helps_it(actions, aimed_at):
    at = Position([(WALL, 1)], [(RIVAL, 1), (GIANT, 7)], hand=[technology(f"on play: {actions}")], reserve=20)
    moves = at.play_turn()
    assert aimed_at in moves[moves.index("play Trick") + 1]


def test_the_heuristic_grants_nothing_for_a_turn_in_which_it_cannot_attack():
    trick = technology("on play: grant Evasion to allied attackers until end of turn")
    for charge in (0, 4):
        at = Position([(BITER, charge)], [(WALL, 6), (GIANT, 9)], hand=[trick], reserve=20)
        assert ("play Trick" in at.play_turn()) == bool(charge)


@pytest.mark.parametrize(
    "position",
    [
        {"mine": [(defender(abilities="on death: drain 3 from opponent"), 1)]},
        {"hand": [technology("on play (cost X): drain X from opponent")]},
        {"mine": [(attacker(abilities="Infiltration"), 3)], "theirs": [(GIANT, 9)]},
    ],
)
def test_the_heuristic_finds_a_win_in_new_words(position):
    at = Position(their_reserve=3, **position)
    at.play_turn()
    assert at.game.winner == 0


def test_the_heuristic_does_not_set_off_a_death_that_would_kill_it():
    keg = attacker("Keg", abilities="on death: drain 3 from opponent")
    at = Position([(BITER, 6), (WALL, UNBUILT)], [(keg, 1)], reserve=3)
    at.play_turn()
    assert at.game.ending == ""


@pytest.mark.parametrize(
    ("trigger", "actions", "gained"),
    [
        ("on drained: gain that much * 2", "drain 2 from each player", -2 + 4),
        ("on opponent's drained: gain that much", "steal 3, drain 1 from you", 3 - 1 + 3),
        ("on discard: gain 1", "draw 2, discard 2, mill 2", 2),
        ("on energised: gain 10", "spend 4, gain 1, gain 1, gain 1", -1 + 10),
        ("on recharge: gain that much * 5", "recharge units", 5),
        ("on entry of other allied unit: gain 1", 'create 2 "Giant"', 2),
        ("on damage to enemy unit if not in combat: gain that much", "damage 3 to cards", 3),
        (
            "on transformation of unit: gain max charge of it",
            'transform enemy units into "Watcher" at once',
            6,
        ),
        ("on death of enemy unit: gain max charge of it", "destroy enemy units", 9),
        ("on death: clone with 2; on build: gain 1", "sacrifice allied units", 1),
    ],
)
def test_what_a_card_can_watch_for(trigger, actions, gained):
    watcher = defender("Watcher", abilities=trigger.split("; "))
    assert cast(actions, [(watcher, 4)], [(GIANT, 4)]).me.reserve == 8 + gained


def test_watching_another_cards_combat():
    coach = attacker("Coach", abilities="on destruction by other allied attacker: charge it that much")
    spotter = attacker("Spotter", abilities="on intercept by allied defender: damage 1 to the attacker")
    at = Position([(BITER, 5), (coach, 1)], [(spotter, 1), (WALL, 2)]).do(
        "attack Spotter (1/6) with Biter", "intercept"
    )
    assert (charges(at.me), charges(at.foe)) == ([5 - 1 - 2 + 2, 1], [1])


def test_a_spent_attacker_stays_so_through_the_opponents_turn():
    counter = technology("on play: gain count spent units")
    at = (
        Position([(BITER, 1), (RIVAL, 1)], their_hand=[counter])
        .do("attack Drill (2/4) with Biter")
        .end_turn()
    )
    assert at.do("play Trick").foe.reserve == 8 + 3 + 1


def test_having_upgraded():
    at = Position([(defender(abilities="activate if upgraded: gain 1"), 1)])
    assert (at.offers("activate"), len(at.do("upgrade").offers("activate"))) == ([], 1)


def test_strength_can_be_given_and_taken_and_a_defenders_strikes_back():
    at = cast("give allied units -2 strength, give enemy units +1 strength", [(BITER, 5)], [(WALL, 3)])
    assert (charges(at.do("attack Wall").me), charges(at.foe)) == ([5 - 4], [0])


def test_insurance_holds_for_an_empty_extractor():
    rig = extractor("Drill", 3, abilities="Insurance 2")
    assert Position([(BITER, 1)], extractors=[rig], their_rig_charge=0).do("attack").foe.reserve == 7


def test_cards_that_cannot_meet():
    ghost = attacker("Ghost", abilities=["Taunt", "Cannot be attacked by attackers with 3 or more charge"])
    picky = defender("Picky", abilities="Cannot intercept attackers with more charge than self")
    biter = attacker(abilities="Cannot attack defenders")
    at = Position([(biter, 3)], [(ghost, 1), (picky, 2), (RIVAL, 1)])
    assert [offer.split()[1] for offer in at.offers("attack")] == ["Rival"]
    assert charges(at.do("attack").foe) == [1, 2]


def test_bans_on_a_player():
    at = cast(
        "ban you from upgrading, ban you from playing units until end of turn", hand=[BITER], reserve=30
    )
    assert at.offers("upgrade") + at.offers("play") == []
    assert (at.next_own_turn().offers("upgrade"), len(at.offers("play Biter"))) == ([], 1)


def test_the_card_limit_can_be_raised():
    depot = defender(abilities="passive: change card limit by +1")
    at = Position([(depot, 1)], hand=[BITER, RIVAL], max_in_play=2).do("play Biter")
    assert at.offers("play") == []


@pytest.mark.parametrize(
    ("ending", "deck"),
    [("and put the rest back", ["Filler", "Biter"]), ("and put the rest at the bottom", ["Biter", "Filler"])],
)
def test_keeping_several(ending, deck):
    at = cast(f"look at top 3 cards and take 2 {ending}", deck=[FILLER, BITER, RIVAL, WALL])
    at.do("choose Wall", "choose Rival")
    assert (at.names(at.me.hand), at.names(at.me.deck)) == (["Wall", "Rival"], deck)


@pytest.mark.parametrize(("place", "index"), [("top", -1), ("bottom", 0)])
def test_returning_a_unit_to_the_deck(place, index):
    at = cast(f"return enemy units to {place} of deck", theirs=[(RIVAL, 2)])
    assert at.names(at.foe.deck)[index] == "Rival"


def test_the_opponent_discards_what_they_choose():
    at = cast("opponent discards chosen card", their_hand=[BITER, WALL])
    assert (at.game.seat, at.names(at.do("choose Wall").foe.hand)) == (1, ["Biter"])


def test_a_kind_of_card_as_a_cost():
    shredder = defender(abilities="activate (cost: discard chosen technology from hand): gain 2")
    assert Position([(shredder, 1)], hand=[BITER]).offers("activate") == []
    at = Position([(shredder, 1)], hand=[BITER, FILLER]).do("activate", "choose Filler")
    assert (at.me.reserve, at.names(at.me.hand)) == (10, ["Biter"])


def test_a_search_keeps_a_hand_that_it_is_shown():
    at = cast("discard chosen card from opponent's hand", their_hand=[BITER, WALL])
    at.game.resample(0, Rng(1))
    assert at.names(at.foe.hand) == ["Biter", "Wall"]


def test_the_heuristic_swaps_charge_its_own_way():
    swap = technology("on play: swap charge of chosen allied unit with chosen enemy unit")
    for mine, theirs in ((1, 6), (6, 1)):
        at = Position([(WALL, mine)], [(RIVAL, theirs)], hand=[swap], reserve=20)
        assert ("play Trick" in at.play_turn()) == (mine < theirs)


def test_an_interceptor_may_name_the_attacker():
    spiked = defender("Spiked", abilities="on intercept: damage 1 to the attacker")
    at = Position([(BITER, 5)], [(RIVAL, 1), (spiked, 2)]).do("attack Rival", "intercept")
    assert (charges(at.me), charges(at.foe)) == ([5 - 1 - 2], [1])
