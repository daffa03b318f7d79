"""The words for one attack, for playing a card, for hands and for the past. A Cut is deep, and costs 2."""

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
    defence,
    gear,
    names,
    permanent,
    played,
)
from tests.games.deus_impetus.test_language import JAB, choices

DODGE, INTERRUPT, REDUCE = defence("dodge"), defence("interrupt"), defence("reduce")
TWO_A_PLAY = gear("passive: give self +1 attacks", "Haste")
PET = permanent("activate: draw 1", "Pet", kind="pet")


def defences(arena):
    return " ".join(move.split()[2] for move in arena.moves() if move.startswith("defend"))


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("this attack cannot be parried", "Dodge Interrupt Reduce"),
        ("this attack can't be dodged", "Parry Interrupt Reduce"),
        ("this attack cannot be interrupted", "Parry Dodge Reduce"),
        ("this attack cannot be reduced", "Parry Dodge Interrupt"),
        ("this attack cannot be stopped", "Reduce"),
        ("this attack cannot be defended", ""),
        ("make this attack automatic", "Interrupt Reduce"),
    ],
)
def test_what_can_answer_a_changed_attack(text, left):
    arena = Arena([attack(abilities=f"on play: {text}")], [PARRY, DODGE, INTERRUPT, REDUCE])
    assert defences(arena.strike()) == left


@pytest.mark.parametrize(
    ("text", "guard", "wounds"),
    [
        ("give this attack +1 hits", [], 4 + 1),
        ("give this attack +attack severity severity", [], 4 + 1),
        ("this attack ignores resistance", 'Resistance "physical"', 2 + 0),
        ("this attack ignores protection", "passive: give self +1 protection", 2 + 0),
        ('make this attack deal "fire"', 'Immunity "fire" damage', 0 + 1),
        ("this attack ignores resistance", 'Immunity "physical" damage', 0),
    ],
)
def test_a_change_to_one_attack_leaves_the_plays_other_attack_alone(text, guard, wounds):
    arena = Arena([TWO_A_PLAY, attack(abilities=f"on play: {text}"), JAB], [gear(guard)])
    assert arena.do("attack with Cut", "attack with Jab").keep().answer().south.wounds == wounds


def test_the_next_attack_is_fast_and_the_one_after_is_not():
    arena = played("on play: make allied attacks fast until next attack", [CUT, CUT], [DODGE, DODGE])
    assert [arena.exchange("Cut", "Dodge").south.wounds for _ in range(2)] == [2, 2]


def test_abilities_see_the_kind_that_an_attack_has_become():
    stance = gear(["passive: make allied attacks powerful", "on hit if attack is powerful: mill 3"])
    assert len(Arena([stance, CUT]).exchange().south.deck) == 17


@pytest.mark.parametrize("text", ["allied attacks cannot be refunded", "you cannot recover"])
def test_no_refund(text):
    assert Arena([gear(f"passive: {text}"), CUT]).exchange().north.fatigue == 4


def test_a_defence_can_cancel_an_attacks_effects():
    blunt = defence("reduce", "on play: this attack has no effects")
    arena = Arena([attack(abilities='on hit: inflict "Prone"')], [blunt]).exchange("Cut", "Reduce")
    assert (arena.south.wounds, arena.south.conditions) == (1, [])


def test_any_reach():
    arena = Arena([CUT, gear("activate: give allied attacks any reach")], start_distance="distant")
    assert "attack with Cut" not in arena.moves()
    assert arena.do("use Charm").exchange().south.wounds == 2


@pytest.mark.parametrize(
    ("kind", "south"),
    [
        ("unparryable", [defence(abilities="Answers unparryable attacks")]),
        ("powerful", [defence(abilities="Counts as dodge")]),
        ("powerful", [PARRY, gear("passive: make allied parries double")]),
        ("powerful", [defence(abilities="on play if attack is powerful: parry 1 hit")]),
    ],
)
def test_a_parry_that_stops_more(kind, south):
    assert Arena([attack(kind=kind)], south).exchange("Cut", "Parry").south.wounds == 0


def test_a_power_can_soften_by_the_attacks_severity():
    arena = Arena([attack(severity="mortal")], [gear("activate: soften attack severity - 1")])
    assert arena.strike().do("use Charm").answer().south.wounds == 1


def test_a_discount_until_used_goes_to_one_card():
    arena = Arena([attack(hits=2)], [bonus("on play: give allied defences -1 cost until used"), PARRY, PARRY])
    assert arena.strike().do("play Trick").answer("Parry", "Parry").south.fatigue == 5


def test_until_the_end_of_the_next_play():
    hit = attack(cost=0, abilities="on hit: give enemy defences +2 cost until end of next play")
    arena = Arena([hit, JAB, JAB], [PARRY, PARRY]).exchange()
    assert [arena.exchange("Jab", "Parry").south.fatigue for _ in range(2)] == [3, 2]


def test_until_the_end_of_the_enemys_assault():
    arena = played("on play: forbid enemy attacks until end of enemy assault", south=[CUT]).end_assault()
    assert "attack with Cut" not in arena.moves()
    assert "attack with Cut" in arena.end_assault().end_assault().moves()


@pytest.mark.parametrize(
    ("amount", "milled"),
    [
        ("allied attacks played this assault", 3),
        ('allied attacks named "Jab" played this duel', 2),
        ("allied attacks played this play", 1),
        ("allied attacks played last assault", 0),
        ("enemy parries played this assault", 1),
        ("allied attacks that wounded this assault", 1),
        ("allied attacks that were parried this assault", 1),
        ("allied attacks that were dodged this assault", 0),
        ("opponent wounds suffered this assault", 1),
        ("attack cost + attack hits", 3),
        ("count allied bonuses in hand", 5),
        ("allied attacks with cost < 2 played this assault", 2),
        ("4 if previous attack was parried", 4),
        ("4 if previous attack hit", 0),
        ("4 if previous attack was physical", 4),
    ],
)
def test_what_has_happened(amount, milled):
    arena = Arena([JAB, JAB, attack(abilities=f"on play: mill {amount}")], [PARRY])
    before = len(arena.exchange("Jab").exchange("Jab", "Parry").south.deck)
    assert before - len(arena.do("attack with Cut").south.deck) == milled


def test_a_new_hand_for_the_old():
    arena = played("on play: discard all cards from hand, draw allied cards discarded this play", [CUT])
    assert names(arena.north.hand) == ["Junk"] * 5


def test_counting_the_hand_that_was_looked_at():
    text = "on play: look at opponent's hand, deal count enemy defences in hand"
    assert played(text, south=[PARRY, DODGE]).south.wounds == 2


def test_the_opponent_chooses_each_discard():
    arena = played("on play: opponent discards 1 twice", south=[CUT, PARRY]).do("choose Cut")
    assert arena.state.seat == 1
    assert names(arena.do("choose Junk").south.hand) == ["Parry", "Junk", "Junk", "Junk"]


@pytest.mark.parametrize(("place", "index"), [("on top of deck", -1), ("on bottom of deck", 0)])
def test_putting_a_card_in_the_deck(place, index):
    arena = played(f"on play: put chosen attack from hand {place}", [CUT]).do("choose Cut")
    assert arena.north.deck[index] == arena.match.ids["Cut"]


def test_putting_a_permanent_into_play_and_shuffling_it_away():
    away = gear("activate: shuffle allied permanents into deck")
    arena = played("on play: put chosen permanent from hand into play", [PET, away]).do("choose Pet")
    assert "use Pet" in arena.moves()
    assert arena.match.ids["Pet"] in arena.do("use Charm").north.deck


def test_looking_for_a_sort_of_card():
    arena = Arena([bonus("on play: look at top 3 cards and take 1 attack and discard the rest"), CUT])
    arena.north.take(arena.state.cards[arena.north.deck.pop()])
    arena.north.deck.append(arena.north.hand.pop(1).id)
    arena.do("play Trick", "choose Cut")
    assert ("Cut" in names(arena.north.hand), len(arena.north.deck)) == (True, 17)


def test_the_card_that_was_milled():
    assert played("on play: mill 1 from self, deal 2 if last discard is bonus").south.wounds == 2


def test_without_its_weapon_a_champion_loses_its_reach():
    bow = gear("activate (cost: remove this card): heal 1", "Bow", slot="weapon", reach="distant")
    arena = Arena([bow, CUT], start_distance="distant")
    assert "attack with Cut" in arena.moves()
    assert "attack with Cut" not in arena.do("use Bow").moves()


def test_losing_vitality_can_defeat():
    arena = Arena([bonus("on play: destroy enemy equipment")], [gear("passive: give self +3 vitality")])
    arena.south.wounds = 10
    assert arena.do("play Trick").state.winner == 0


def test_indestructible():
    assert names(played("on play: destroy enemy equipment", south=[gear("Indestructible")]).south.in_play)[
        1:
    ] == ["Charm"]


def test_powers_can_be_forbidden():
    sword = gear("activate: draw 1", "Sword", slot="weapon")
    arena = played(
        "on play: forbid powers of enemy weapon", [CUT], [sword, gear("activate: draw 1")]
    ).strike()
    assert [move for move in arena.moves() if move.startswith("use")] == ["use Charm"]


@pytest.mark.parametrize(
    ("passive", "seen"),
    [
        ("give self +1 healing", {"wounds": 2}),
        ("you cannot heal", {"wounds": 4}),
        ("you cannot gain conditions", {"conditions": []}),
        ("give self +0 healing", {"wounds": 3, "conditions": ["Prone"], "fatigue": 8}),
    ],
)
def test_what_a_champion_can_be_kept_from(passive, seen):
    text = 'on play: deal 4 to self, heal 1, inflict "Prone" on self, gain 2 extra fatigue'
    assert seen.items() <= played(text, [gear(f"passive: {passive}")]).state.view(0)["me"].items()


def test_no_drawing_and_free_shedding():
    arena = Arena([gear("passive if plays > 0: you cannot draw, give self -1 shed cost", provides=["Prone"])])
    assert arena.do("shed Prone, spending Junk").north.fatigue == 6
    assert len(arena.end_assault().north.hand) == 5


def test_a_push_moves_the_pinned_and_a_condition_changes_hands():
    arena = played(
        "on play: push opponent, move allied conditions to opponent",
        [gear("passive: pin self", provides=["Prone"])],
    )
    assert (arena.state.view(0)["distance"], arena.north.conditions, names(arena.south.conditions)) == (
        "distant",
        [],
        ["Prone"],
    )


@pytest.mark.parametrize(
    ("trigger", "moves"),
    [
        ("when opponent moves", ["retreat, spending Junk"]),
        ("when enemy equipment is used", ["use Charm"]),
        ("when opponent damaged", ["use Charm"]),
        ("when opponent heals", ["use Charm"]),
        ("when enemy attack is discarded", ["end the assault", "discard Cut"]),
        ("when hit", ["attack with Cut", "keep the hand and draw", "play no defence"]),
    ],
)
def test_triggers_on_the_opponents_doings(trigger, moves):
    north = [gear("activate: deal 1 to self, heal 1"), attack(severity="none")]
    assert (
        Arena(north, [gear(f"{trigger}: mill 5", "Eye")])
        .do(*moves)
        .state.view(0)["me"]["discards"]
        .count("Junk")
        == 5
    )


@pytest.mark.parametrize(
    ("moves", "wounds"),
    [
        (["end the assault", "discard Cut"], 1),
        (["retreat, spending Cut"], 2),
        (["shed Prone, spending Junk"], 3),
    ],
)
def test_triggers_on_leaving_the_hand_and_shedding(moves, wounds):
    cut = attack(abilities=["on discard: deal 1", "when spent: deal 2"])
    assert Arena([cut, gear("on shed: deal 3", provides=["Prone"])]).do(*moves).south.wounds == wounds


@pytest.mark.parametrize(
    ("fields", "prevented", "conditions"),
    [({}, 0, ["Prone"]), ({}, 1, []), ({"hits": 2}, 1, ["Prone"]), ({"hits": 3, "severity": "light"}, 0, [])],
)
def test_the_deepest_wound_is_one_hits_after_prevention(fields, prevented, conditions):
    north = [attack(**fields), gear('on wound if deepest wound >= 2: inflict "Prone"')]
    arena = Arena(north, [gear(f"activate: prevent {prevented}", "Ward")]).strike().do("use Ward").answer()
    assert names(arena.south.conditions) == conditions


@pytest.mark.parametrize(
    ("card_type", "text", "advice"),
    [
        ("bonus", "on play: make this attack fast", "until next attack this play"),
        ("attack", "on hit: give this attack +1 hits", "cannot change this attack"),
        ("attack", "on play: make allied attacks fast", "write 'this attack'"),
        ("attack", "on play: make this attack fast until end of assault", "leave out 'until"),
        ("attack", "on play: give this card -1 cost", "Costs 1 less"),
        ("attack", "on hit if attack was dodged: draw 1", "only 'on miss'"),
        ("attack", "on play: draw hits landed", "hits land only"),
        ("attack", "Play only", "say when"),
        ("attack", "to play: draw 1", "cannot be a cost"),
        ("attack", "to play if adjacent: discard 1", "only a list of costs"),
        ("bonus", "on play: deal count enemy attacks in hand", "hidden"),
        ("bonus", "Costs count allied attacks in hand less", "hidden cards"),
        ("permanent", "passive if adjacent: give self +1 vitality", "no 'if'"),
        ("permanent", "when wounded: survive", "when defeated"),
        ("permanent", "activate: give self +1 protection until used", "no card uses this up"),
        ("permanent", "activate if attack is fast: give allied attacks +1 severity", "only defends"),
        (
            "permanent",
            "activate: give enemy attacks -1 severity until next attack this play",
            "played by now",
        ),
        ("bonus", 'on play: grant self resistance "fire" until next attack this play', "played by now"),
        ("bonus", "on play: return chosen enemy weapon to hand", "does not fit"),
    ],
)
def test_what_could_not_work_is_refused(card_type, text, advice):
    with pytest.raises(AbilityError, match=advice):
        SPEC.check_ability(card_type, parse_ability(text, SPEC.vocabulary))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("make allied attacks unparryable", []),
        ("allied attacks cannot be parried until next attack this play", []),
        ("discard chosen enemy card from hand", ["choose Parry"]),
        ("opponent discards 1, deal 1", ["choose Junk"]),
        ("opponent may pay 1, if they do not: deal 4", ["choose to pay 1"]),
        ("destroy chosen enemy equipment", ["choose Shield"]),
    ],
)
def test_the_heuristic_attacks_with_these_words(text, expected):
    south = [
        gear(name="Ring"),
        gear(name="Shield", proficiency="shield"),
        *[defence(requires=["shield"])] * 5,
    ]
    arena = Arena([bonus(f"on play: {text}"), attack(severity="mortal")], south, deck=1)
    assert choices(arena, 1 + len(expected)) == ["play Trick", *expected]


@pytest.mark.parametrize(
    "text", ["parry 1 hit", "soften 2", "reflect the attack", 'make this attack deal "fire"']
)
def test_the_heuristic_defends_with_these_words(text):
    south = [gear([f"activate if defending: {text}", 'Immunity "fire" damage'])]
    assert Arena([CUT], south).strike().choice() == "use Charm"


def test_the_heuristic_plans_round_an_attack_that_it_may_not_play():
    big = attack("Big", ["Play only if near defeat"], severity="mortal")
    assert Arena([big, CUT]).choice() == "attack with Cut"
    assert (
        Arena([attack("Far", ["Play only if distant"], reach="distant")]).choice() == "retreat, spending Junk"
    )


def test_negating_takes_one_wound_however_light():
    assert played("on play: negate 1 wound, deal 1 to self, deal 3 to self").north.wounds == 3


def test_whether_a_card_is_ready():
    charm = gear(
        ["activate: draw full fatigue - 5", "passive if this card is ready: give allied attacks +1 severity"]
    )
    arena = Arena([charm, CUT, CUT]).exchange()
    assert (arena.south.wounds, arena.do("use Charm").exchange().south.wounds) == (3, 5)


def test_cards_by_what_they_require():
    shield = gear('passive: give allied attacks tagged "requires shield" +1 severity', proficiency="shield")
    arena = Arena([shield, attack("Bash", requires=["shield"]), CUT])
    assert (arena.exchange("Bash").south.wounds, arena.exchange().south.wounds) == (3, 5)
