import pytest

from simcli.games.deus_impetus.spec import SPEC
from simcli.inputs.ability_text import parse_ability
from simcli.kernel.abilities import AbilityError
from tests.games.deus_impetus.arena import (
    CUT,
    PARRY,
    Arena,
    attack,
    bonus,
    card,
    champion,
    defence,
    gear,
    names,
    permanent,
    played,
)

DODGE = defence("dodge")


@pytest.mark.parametrize(
    ("trigger", "as_attacker", "as_defender"),
    [
        # One assault: a parry, a dodge, an interrupt, a graze, a wound, and a movement each.
        ("on attack", 5, 0),
        ("on hit", 2, 0),
        ("on wound", 1, 0),
        ("on miss", 3, 0),
        ("on stop", 0, 3),
        ("on parry", 0, 1),
        ("on dodge", 0, 1),
        ("when wounded", 0, 1),
        ("on move", 1, 1),
        ("at start of duel", 1, 1),
        ("at start of assault", 1, 1),
        ("at end of assault", 1, 0),
        ("at start of play", 6, 5 + 1),
        ("at end of play", 6, 5),
        ("on hit if attack is magical", 1, 0),
        ("on stop if attack is plain", 0, 3),
        ("on stop if attack is fast", 0, 0),
    ],
)
def test_how_often_each_trigger_fires(trigger, as_attacker, as_defender):
    watcher = gear(f"{trigger}: draw 0")
    jab, puff = attack(cost=0), attack("Puff", cost=0, severity="none", school="magical")
    arena = Arena([watcher, *[jab] * 4, puff], [watcher, PARRY, DODGE, defence("interrupt")])
    arena.exchange("Cut", "Parry").exchange("Cut", "Dodge").exchange("Cut", "Interrupt").exchange("Puff")
    arena.strike().do("retreat, spending Junk").answer().keep().do("advance, spending Junk").end_assault()
    fired = [seat for _, seat, event, _ in arena.log.events if event == "ability"]
    assert (fired.count(0), fired.count(1)) == (as_attacker, as_defender)


def test_an_attacks_effects_apply_once_however_many_hits_land():
    assert Arena([attack("Cut", "on hit: deal 1", hits=3)]).exchange().south.wounds == 3 * 2 + 1


@pytest.mark.parametrize(("hits", "attacker", "defender"), [(1, 1, 3), (2, 0, 2)])
def test_on_stop_and_on_miss_need_the_whole_attack_stopped(hits, attacker, defender):
    arena = Arena([attack("Cut", "on miss: deal 3", hits=hits)], [defence("parry", "on stop: deal 1")])
    arena.exchange("Cut", "Parry")
    assert (arena.north.wounds, arena.south.wounds) == (attacker, defender)


@pytest.mark.parametrize(
    ("actions", "north", "south"),
    [
        ("deal 2", 0, 2),
        ("deal 9 to self", 4, 0),
        ('deal 2 "fire" to opponent', 0, 3),
        ('deal 0 "fire"', 0, 0),
        ("deal 3 to self, heal 2", 1, 0),
        ("deal 1 to self, heal 5, deal 1 to self", 1, 0),
        ("deal 1 to self, deal wounds + 1, deal opponent wounds to self", 3, 2),
        ("drain 5, drain 3 from self, deal fatigue - opponent fatigue", 0, 2),
        ("discard 3, deal cards in hand - opponent cards in hand", 0, 2),
        ("mill 4, mill 1 from self, deal cards in deck - opponent cards in deck", 0, 3),
        ("deal plays", 0, 1),
        ('inflict "Prone", inflict "Bleeding", deal count enemy conditions + count allied conditions', 0, 2),
    ],
)
def test_wounds_and_amounts(actions, north, south):
    arena = played(f"on play: {actions}", south=[gear('Vulnerability "fire"')])
    assert (arena.north.wounds, arena.south.wounds) == (north, south)


@pytest.mark.parametrize(
    ("first", "condition", "holds"),
    [
        ("draw 0", "adjacent and attacking", True),
        ("draw 0", "distant or defending", False),
        ("retreat", "distant", True),
        ("retreat, advance", "adjacent", True),
        ("pin self, retreat", "distant", False),
        ("deal 4 to self, deal 4 to self", "near defeat", False),
        ("deal 4 to self, deal 4 to self, deal 1 to self", "near defeat and not opponent near defeat", True),
        ("deal 4, deal 4, deal 1", "opponent near defeat", True),
        ('inflict "Prone"', 'opponent suffering "Prone" and not suffering "Prone"', True),
        ('inflict "Prone" on self', 'suffering "Prone"', True),
        ("drain 4 from self, recover 3", "fatigue = 5", True),
        ("drain 1 from self, recover 3", "fatigue = 6", True),
        ("drain 9", "opponent fatigue = 0", True),
        ("draw 3", "cards in hand = 8", True),
        ("discard 9 from self", "cards in hand = 0", True),
    ],
)
def test_conditions(first, condition, holds):
    arena = played(f"on play: {first}", [gear(f"activate if {condition}: draw 1")])
    assert ("use Charm" in arena.moves()) == holds


def test_a_passive_follows_its_condition_and_its_amount():
    desperate = gear("passive if near defeat: give self +2 protection")
    arena = Arena([CUT, CUT], [desperate, champion("South", vitality=3)]).exchange().exchange()
    assert arena.south.wounds == 2
    arena = Arena([CUT, CUT, gear("passive: give allied attacks +plays severity")])
    assert arena.exchange().exchange().south.wounds == 3 + 4


@pytest.mark.parametrize(
    ("selector", "cheaper"),
    [
        ("attacks", "Cut Bolt"),
        ("magical fast attacks", "Bolt"),
        ("physical attacks", "Cut"),
        ('attacks tagged "fire"', "Bolt"),
        ('cards tagged "blade"', "Cut Parry"),
        ('cards of "Monk"', "Dodge"),
        ('attacks named "Cut"', "Cut"),
        ("defences", "Parry Dodge Interrupt"),
        ("parries", "Parry"),
        ("dodges", "Dodge"),
        ("interrupts", "Interrupt"),
        ("bonuses", "Trick"),
        ("permanents", "Stance"),
    ],
)
def test_selectors(selector, cheaper):
    cards = [
        attack(cost=1, tags=["Blade"]),
        attack("Bolt", cost=1, school="magical", kind="fast", damage_type="fire"),
        defence("double parry", name="Parry", tags=["Blade"]),
        defence("dodge", training="Monk"),
        defence("interrupt"),
        bonus(cost=1),
        permanent(cost=1),
    ]
    arena = Arena([*cards, gear(f"passive: give allied {selector} -3 cost")], cards)
    assert {each.name for each in arena.north.hand if arena.north.cost_of(each) == 0} == set(cheaper.split())
    assert {arena.south.cost_of(each) for each in arena.south.hand} == {1}


def test_hits_can_be_added_but_the_last_is_never_taken_away():
    assert played("on play: give allied attacks +2 hits", [CUT]).exchange().south.wounds == 6
    assert played("on play: give allied attacks -2 hits", [CUT]).exchange().south.wounds == 2


def test_a_players_numbers():
    assert (
        "play Trick"
        in played("on play: give self +1 bonuses", [bonus("on play: give self +1 bonuses")]).moves()
    )
    assert len(played("on play: give self +2 hand size", [CUT]).strike().north.hand) == 8
    assert played("on play: give self +2 movement cost").do("retreat, spending Junk").north.fatigue == 3
    assert "attack with Cut" not in played("on play: give self -1 attacks", [CUT]).moves()
    arena = played("on play: give opponent -2 maximum fatigue until end of duel")
    assert (arena.south.fatigue, arena.end_assault().south.fatigue) == (6, 4)


def test_a_forbidden_card_and_a_pinned_champion():
    arena = played("on play: forbid enemy dodges, pin opponent", [CUT, CUT], [DODGE, PARRY]).strike()
    assert arena.moves() == ["play no defence", "defend with Parry against Cut"]
    assert {"defend with Dodge against Cut", "retreat, spending Junk"} <= set(
        arena.answer().keep().strike().moves()
    )


def test_worsen_and_soften_shift_only_their_own_attack():
    twice = gear("passive: give self +1 attacks")
    arena = Arena([attack("Cut", "on play if fatigue = 4: worsen 2")] * 2 + [twice])
    assert arena.do("attack with Cut", "attack with Cut").keep().answer().south.wounds == 4 + 2
    arena = Arena([attack(severity="mortal")], [defence("reduce", "on play: soften 2")])
    assert arena.exchange("Cut", "Reduce").south.wounds == 1


def test_immunity_keeps_one_condition_off():
    arena = played('on play: inflict "Prone", inflict "Bleeding"', south=[gear('Immunity "Prone"')])
    assert names(arena.south.conditions) == ["Bleeding"]


@pytest.mark.parametrize(
    ("selector", "left"),
    [("all allied conditions", 0), ("random allied condition", 1), ('allied conditions named "Prone"', 1)],
)
def test_cure(selector, left):
    arena = played(f"on play: cure {selector}", [gear(provides=["Prone", "Bleeding"])])
    assert len(arena.north.conditions) == left


def test_a_choice_in_the_middle_of_an_ability_is_its_owners_move():
    pets = [permanent(name=name, kind=name) for name in ("Cat", "Dog")]
    cut = attack("Cut", "on hit: destroy chosen enemy permanent, deal 1")
    arena = Arena([cut], [gear(provides=["Cat", "Dog"])], pets).strike().answer()
    assert (arena.state.seat, arena.moves(), arena.south.wounds) == (0, ["choose Cat", "choose Dog"], 2)
    arena.do("choose Dog")
    assert (arena.state.seat, names(arena.south.in_play), arena.south.wounds) == (
        1,
        ["South", "Charm", "Cat"],
        3,
    )


def test_a_card_can_remove_itself():
    arena = Arena([permanent("activate: deal 1, remove this card")]).do("play Stance", "use Stance")
    assert (names(arena.north.in_play), arena.state.view(1)["opponent"]["discards"]) == (
        ["North"],
        ["Stance"],
    )
    fleeting = card("Dazed", "condition", "at start of assault: drain 2 from self, remove this card")
    arena = played('on play: inflict "Dazed"', extra=[fleeting]).end_assault()
    assert (arena.south.fatigue, arena.south.conditions) == (4, [])


def test_a_card_can_end_the_assault():
    arena = Arena([CUT, CUT], [defence("parry", "on stop: end the assault")]).exchange("Cut", "Parry")
    assert (arena.state.turn, arena.state.seat) == (2, 1)
    assert arena.counted(0, "assault_endings") == {"ended by a card": 1}


@pytest.mark.parametrize(
    ("card_type", "text", "advice"),
    [
        ("attack", "passive: give self +1 armour", "does not work on this attack"),
        ("defence", "on hit: draw 1", "does not work on this defence"),
        ("attack", 'Resistance "fire"', "does not work on this attack"),
        ("champion", "activate: remove this card", "does not work on this champion"),
        ("permanent", "passive (cost 1): pin self", "takes a cost"),
        ("permanent", "passive: draw 1", "cannot be passive"),
        ("bonus", "on play: heal 1 until end of play", "happens once"),
        ("permanent", "passive: pin self until end of play", "lasts while its card is in play"),
        ("bonus", "Lasting if distant", "takes no condition"),
        ("attack", "on hit: give opponent -1 protection", "the play is over"),
        ("permanent", "at end of assault: pin opponent until end of assault", "would end at once"),
        ("defence", "on stop: give allied attacks +1 severity until end of assault", "only defends"),
        ("defence", "on play: forbid enemy dodges", "only attacks"),
        ("attack", "on hit: give opponent -1 attacks until end of assault", "only defends"),
        ("permanent", "at start of assault: give self +1 protection until end of assault", "only attacks"),
        ("defence", "on play: give opponent -1 attacks", "too late"),
        ("defence", "on play: forbid enemy attacks", "too late"),
        ("defence", "on play: forbid enemy cards", "too late"),
        ("defence", "on play: give enemy cards +1 cost", "too late"),
        ("bonus", "on play: forbid enemy attacks", "until end of assault"),
        ("bonus", "on play: give opponent -1 attacks", "until end of assault"),
        ("equipment", "activate: give enemy attacks +9 cost", "until end of assault"),
        ("equipment", "activate if defending: forbid enemy attacks", "too late"),
        ("equipment", "activate if not attacking: give opponent +1 movement cost", "too late"),
        ("equipment", "activate if attacking and distant: give self +1 protection", "only attacks"),
        ("equipment", "passive if defending: give allied attacks +1 severity", "only defends"),
        ("attack", "on play: give self +1 bonuses", "too late"),
        ("bonus", "on play: give opponent -1 hand size", "before that player draws"),
        ("attack", "on hit: give self +1 hand size", "before that player draws"),
        ("champion", "at start of duel: give self +1 armour", "no play is going on"),
        ("bonus", "on play: give self +1 maximum fatigue", "next refill"),
        ("champion", "at start of duel: drain 1", "refills"),
        ("champion", "at start of assault: recover 1", "is full"),
        ("champion", "at end of assault: end the assault", "no assault"),
        ("bonus", "on play: give attacks +1 severity", "allied or enemy"),
        ("bonus", "on play: give allied dodges +1 severity", "use attack"),
        ("bonus", "on play: give allied attacks +1 armour", "only a player"),
        ("bonus", "on play: give chosen allied attack -1 cost", "leave out 'chosen'"),
        ("bonus", "on play: forbid enemy fast dodges", "only attacks"),
        ("bonus", "on play: cure allied permanents", "use condition"),
        ("bonus", "on play: heal count allied attacks", "permanent or condition"),
        ("bonus", "on play: worsen 1", "needs 'on attack'"),
        ("defence", "on stop: soften 1", "no attack on you is open"),
        ("permanent", "on move if attack is fast: draw 1", "no attack sets off"),
    ],
)
def test_what_the_engine_would_not_honour_is_refused(card_type, text, advice):
    with pytest.raises(AbilityError, match=advice):
        SPEC.check_ability(card_type, parse_ability(text, SPEC.vocabulary))


@pytest.mark.parametrize(
    ("attack_text", "defence_text", "hands", "wounds"),
    [
        ("on hit: give opponent -1 hand size", (), (6, 5), 1),
        ("on play: give self +1 hand size", "on play: give self +2 hand size", (7, 8), 1),
        ("on play: give opponent -1 protection", (), (6, 6), 2),
        ((), "on play: give enemy attacks -1 severity", (6, 6), 0),
    ],
)
def test_what_lasts_one_play_and_is_allowed_has_its_effect(attack_text, defence_text, hands, wounds):
    arena = Arena([attack("Cut", attack_text)], [defence("reduce", defence_text)]).exchange("Cut", "Reduce")
    assert ((len(arena.north.hand), len(arena.south.hand)), arena.south.wounds) == (hands, wounds)


@pytest.mark.parametrize(("amount", "warned"), [(4, False), (5, True)])
def test_dealing_more_than_a_mortal_wound_is_a_warning(amount, warned):
    blast = bonus(f"on play: deal {amount}")
    problems = [problem.warning for problem in SPEC.check_card(blast, {blast.name: blast})]
    assert problems == [True] * warned


def test_what_an_effect_does_sets_off_no_ability():
    watcher = gear(["when wounded: draw 1", "on wound: draw 1", "on move: draw 1"])
    arena = played("on play: deal 1, deal 1 to self, retreat", [watcher], [watcher])
    assert (arena.north.wounds, arena.south.wounds) == (1, 1)
    assert (len(arena.north.hand), len(arena.south.hand)) == (5, 6)


def test_steps_can_give_a_wound_to_an_attack_that_has_none():
    arena = Arena([attack(severity="none")], [gear('Vulnerability "physical"')]).exchange()
    assert arena.south.wounds == 1


@pytest.mark.parametrize(
    "text",
    [
        "activate: forbid enemy cards",
        "activate: give enemy attacks -1 hits",
        "activate if defending: forbid enemy attacks until end of assault",
        "activate if defending or distant: give allied attacks +1 severity",
        "activate if not distant: give self +1 protection",
    ],
)
def test_what_matters_in_some_position_is_accepted(text):
    charm = gear(text)
    assert not list(SPEC.check_card(charm, {charm.name: charm}))


@pytest.mark.parametrize("text", ["passive: give opponent -2 hand size", "passive: forbid enemy attacks"])
def test_a_passive_that_needs_another_play_needs_a_lasting_bonus(text):
    (problem,) = SPEC.check_card(bonus(text), {})
    assert "add 'Lasting'" in problem.message
    assert not problem.warning
    assert not list(SPEC.check_card(bonus(["Lasting", text]), {}))


def test_a_defences_pin_holds_only_an_attack_that_moves():
    hook, lunge = defence("parry", "on play: pin opponent"), attack("Cut", "on miss: retreat")
    (problem,) = SPEC.check_card(hook, {CUT.name: CUT})
    assert "until end of assault" in problem.message
    assert not list(SPEC.check_card(hook, {lunge.name: lunge}))
    assert Arena([lunge], [hook]).exchange("Cut", "Parry").state.view(0)["distance"] == "adjacent"


def test_a_condition_that_is_cured_first_does_nothing():
    healer = champion("South", "at start of assault: cure all allied conditions")
    arena = played('on play: inflict "Bleeding"', south=[healer]).end_assault()
    assert (arena.south.wounds, arena.south.conditions) == (0, [])


@pytest.mark.parametrize(("copies", "wounds"), [(1, 0), (2, 1)])
def test_a_permanent_that_is_destroyed_first_does_nothing(copies, wounds):
    thorns = permanent("when wounded: deal 1")
    south = [gear("passive: give allied permanents +1 limit", provides=["Stance"] * copies)]
    arena = Arena([attack("Cut", "on hit: destroy random enemy permanent")], south, extra=[thorns])
    assert arena.exchange().north.wounds == wounds


def shed_of_borne(arena, condition="Prone"):
    key, tally = (1, "conditions_shed", condition), arena.tally()
    return tally.counts[key], tally.totals[key]


TRIP = attack("Cut", 'on hit: inflict "Prone"')


def test_a_condition_borne_at_the_turn_cap_was_not_shed():
    assert shed_of_borne(Arena([TRIP], max_turns=1).exchange().end_assault()) == (0, 1)


def test_a_defeated_champion_is_given_no_condition():
    arena = Arena([TRIP], [champion("South", vitality=2)]).exchange()
    assert (arena.counted(0, "conditions_given"), shed_of_borne(arena)) == ({}, (0, 0))


@pytest.mark.parametrize(
    ("north", "south", "shed"),
    [
        ([], [gear("at start of assault: cure all allied conditions")], 1),
        ([gear("at end of assault: cure all enemy conditions")], [], 0),
        ([card("Spring", "environment", "at start of assault: cure all allied conditions")], [], 0),
    ],
)
def test_only_the_bearers_own_cure_sheds_a_condition(north, south, shed):
    assert shed_of_borne(Arena([TRIP, *north], south).exchange().end_assault()) == (shed, 1)


def test_a_condition_that_its_bearer_ends_by_a_power_is_shed():
    net = card("Net", "condition", "activate (cost 2): remove this card")
    arena = played('on play: inflict "Net"', extra=[net]).end_assault().do("use Net")
    assert shed_of_borne(arena, "Net") == (1, 1)


def test_an_environments_condition_is_given_by_neither_deck():
    arena = Arena([card("Bog", "environment", 'at start of duel: inflict "Prone"')])
    assert names(arena.north.conditions) == names(arena.south.conditions) == ["Prone"]
    assert arena.counted(0, "conditions_given") == arena.counted(1, "conditions_given") == {}
