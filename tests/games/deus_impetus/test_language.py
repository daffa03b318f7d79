"""The corners of the ability language that the cookbook does not reach, and the player's use of it."""

import pytest

from simcli.games.deus_impetus.spec import SPEC
from simcli.inputs.ability_text import parse_ability
from simcli.kernel.abilities import AbilityError
from simcli.kernel.cards import Deck
from simcli.kernel.outcomes import EFFECT_LOOP
from tests.games.deus_impetus.arena import (
    CUT,
    PARRY,
    Arena,
    attack,
    bonus,
    card,
    champion,
    gear,
    names,
    permanent,
    played,
)
from tests.support import make_match, start, starter

ROOMY = gear("passive: give allied permanents +2 limit", "Belt")
JAB = attack("Jab", cost=0, severity="light")


def test_copies_have_their_own_counters_and_limits():
    stance = permanent(['on enter: put 1 "mark" counter', "on attack once a game: mill 1"])
    arena = Arena(
        [ROOMY, stance, stance, JAB, JAB, bonus('on play: put 2 "mark" counters on chosen allied permanent')]
    )
    arena.do("play Stance").exchange("Jab").do("play Stance").exchange("Jab").do(
        "play Trick", "choose Stance (2)"
    )
    assert arena.state.view(0)["me"]["counters"] == {"Stance": {"mark": 1}, "Stance (2)": {"mark": 3}}
    assert len(arena.south.deck) == 18


def test_counters_on_a_champion_feed_a_passive():
    arena = played(
        'on play: put 2 "zeal" counters on allied champion',
        [gear('passive: give allied attacks +"zeal" counters on allied champion severity'), JAB],
    )
    assert arena.exchange("Jab").south.wounds == 3


@pytest.mark.parametrize(("distance", "wounds"), [("adjacent", 3), ("distant", 1)])
def test_a_passive_can_have_an_otherwise(distance, wounds):
    stance = gear(
        "passive if adjacent: give allied attacks +1 severity, otherwise give allied attacks -1 severity"
    )
    assert Arena([stance, attack(reach="any")], start_distance=distance).exchange().south.wounds == wounds


@pytest.mark.parametrize(
    "text", ["passive if plays = plays: give self +1", "passive: give self +(1 + wounds - wounds)"]
)
def test_a_passive_that_cannot_vary_counts_for_the_opening_hand(text):
    deck = [champion("Hero", f"{text} hand size")] + [CUT] * 10
    assert len(start(make_match(SPEC, deck, deck)).sides[0].hand) == 7


@pytest.mark.parametrize(
    ("given", "wounds"),
    [
        ("give allied attacks +1 hits", [2, 4, 5]),
        ("give opponent -2 protection", [3, 5, 6]),
        ('give allied attacks named "Cut" +1 severity', [1, 4, 5]),
        ('grant opponent vulnerability "physical"', [2, 4, 5]),
    ],
)
def test_until_the_next_attack_waits_for_one_that_it_bears_on(given, wounds):
    arena = played(f"on play: {given} until next attack", [JAB, CUT, JAB]).end_assault().end_assault()
    assert [arena.exchange(name).south.wounds for name in ("Jab", "Cut", "Jab")] == wounds


@pytest.mark.parametrize(
    ("moment", "held"), [("your next assault", [1, 0, 0]), ("end of your next assault", [1, 1, 0])]
)
def test_the_moments_of_the_next_assault(moment, held):
    arena = played(f"on play: prevent 1 until {moment}")
    assert [arena.end_assault().state.view(0)["me"]["shield"] for _ in range(3)] == held


def test_a_delay_to_the_enemys_assault_comes_after_the_refill():
    assert played("on play: drain 2 at start of enemy assault").end_assault().south.fatigue == 4


def test_a_delay_from_the_start_of_the_duel_waits_for_each_players_first_assault():
    arena = Arena(*[[gear("at start of duel: deal 1 to self at start of your next assault")]] * 2)
    assert (arena.north.wounds, arena.south.wounds, arena.end_assault().south.wounds) == (1, 0, 1)


def test_a_lasting_bonus_expires_before_the_next_assault():
    arena = played(["Lasting", "on expiry: drain 3, deal 1"], [JAB]).exchange("Jab")
    assert (arena.south.wounds, arena.end_assault().south.wounds, arena.south.fatigue) == (1, 2, 6)


def test_it_is_the_card_that_set_the_ability_off():
    arena = Arena([permanent("activate: draw 1")], [gear("when enemy permanent enters play: exhaust it")])
    assert "use Stance" not in arena.do("play Stance").moves()


def test_a_used_card_can_be_made_ready():
    arena = Arena([gear("activate: deal 1"), bonus("on play: ready allied equipment")])
    assert arena.do("use Charm", "play Trick", "use Charm").south.wounds == 2


def test_the_opponent_can_be_made_to_draw_and_heal():
    arena = played(
        "on play: deal 3, opponent heals 1, opponent draws 2", south=[gear("when healed: deal that much")]
    )
    assert (arena.north.wounds, arena.south.wounds, len(arena.south.hand)) == (1, 2, 8)


def test_counting_the_discards_leaves_out_the_bonus_being_played():
    assert played("on play: mill 2 from self, deal count allied bonuses in discards").south.wounds == 2


def test_a_cost_of_two_discards_needs_two_cards():
    charm = gear("activate (cost: discard 2): deal 1")
    assert "use Charm" not in Arena([charm, CUT], fill=False).moves()
    assert (
        Arena([charm, CUT, PARRY], fill=False).do("use Charm", "choose Cut", "choose Parry").north.hand == []
    )


def test_a_loop_of_abilities_leaves_the_game_unfinished():
    echo = gear(["when damaged: heal 1", "when healed: deal 1 to self"])
    arena = Arena([bonus("on play: deal 1 to self"), echo])
    arena.state.apply(arena.state.legal_actions()[arena.moves().index("play Trick")])
    assert arena.state.ending == EFFECT_LOOP


def test_no_deck_may_hold_a_token():
    scenario = starter("deus-impetus")
    pool, zones = {**scenario.pool, "Stance": permanent(token=True)}, scenario.decks["archer"].zones
    (problem,) = SPEC.check_deck(
        Deck("", zones | {"main": ("Stance", *zones["main"][1:])}), pool, scenario.rules
    )
    assert "is a token" in problem.message


@pytest.mark.parametrize(
    ("card_type", "text", "advice"),
    [
        ("attack", 'on hit: put 1 "rage" counter', "does not stay in play"),
        ("bonus", "on play: destroy it", "no card in play yet"),
        ("bonus", "on play: heal that much", "has no amount"),
        ("attack", "on play: worsen 1 at end of assault", "needs 'on attack'"),
        ("bonus", "on play: recover 1 at start of your next assault", "is full"),
        ("bonus", "on play: forbid enemy attacks until next attack", "one attack"),
        ("permanent", "activate (cost: discard 1 from opponent): draw 1", "you give up"),
        ("permanent", "passive: prevent 1", "used up"),
        ("bonus", "on play: search deck for random attack", "write 'chosen'"),
        ("bonus", "on play: return chosen enemy attack from discards", "only your own"),
        ("bonus", "on play: return chosen allied attack to hand", "from discards"),
        ("permanent", "when bonus is played: draw 1", "allied or enemy"),
        ("permanent", "when wounded: stop the attack", "no attack on you"),
        ("champion", "activate: sacrifice this card", "is a champion"),
    ],
)
def test_what_could_not_work_is_refused(card_type, text, advice):
    with pytest.raises(AbilityError, match=advice):
        SPEC.check_ability(card_type, parse_ability(text, SPEC.vocabulary))


def test_counters_that_nothing_puts_are_a_warning():
    stance = permanent('activate (cost: remove 1 "rgae" counter): draw 1')
    (problem,) = SPEC.check_card(stance, {stance.name: stance})
    assert (problem.warning, 'no card puts "rgae"' in problem.message) == (True, True)


def test_counters_on_self_are_the_cards_own():
    arena = Arena([gear(['activate: put 1 "fuse" counter on self', 'on attack: deal "fuse" counters']), JAB])
    assert arena.do("use Charm").exchange("Jab").south.wounds == 2


def test_a_discard_that_reads_as_a_price_is_a_warning():
    trick = bonus("on play: may discard 1, if you do: draw 2")
    (problem,) = SPEC.check_card(trick, {})
    assert "the opponent who discards" in problem.message


def choices(arena, count):
    made = []
    for _ in range(count):
        made.append(arena.choice())
        arena.do(made[-1])
    return made


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("either heal 2 or deal 1", ["choose deal 1"]),
        ("deal 1, may deal 1 to self", ["choose nothing"]),
        ("may deal 1 to self, if you do: deal 4", ["choose deal 1 to self"]),
        ("deal 3, discard chosen card from hand", ["choose Junk"]),
        ("deal 2 at start of your next assault", []),
        ("give allied attacks +2 severity until your next attack", []),
        ('create "Hound"', ["use Hound"]),
    ],
)
def test_the_heuristic_makes_sensible_choices(text, expected):
    arena = Arena([bonus(f"on play: {text}"), CUT], [PARRY], [permanent("activate: deal 1", "Hound")])
    assert choices(arena, 1 + len(expected)) == ["play Trick", *expected]


def test_the_heuristic_pays_no_more_for_x_than_it_can_use():
    assert choices(Arena([gear("activate (cost X): deal X")]), 2) == ["use Charm", "choose X = 4"]


@pytest.mark.parametrize("text", ["prevent 2", "stop the attack"])
def test_the_heuristic_survives_by_the_new_words(text):
    arena = Arena([CUT], [champion("South", vitality=2), bonus(f"on play: {text}", cost=6)]).strike()
    assert arena.choice() == "play Trick"


def test_the_heuristic_takes_back_the_best_attack():
    arena = Arena([JAB, attack(severity="mortal"), bonus("on play: return chosen attack from discards")])
    assert choices(arena.exchange("Jab").exchange(), 2) == ["play Trick", "choose Cut"]
    assert "Cut" in names(arena.north.hand)


def test_a_condition_can_act_as_it_ends():
    barb = card("Barb", "condition", "on expiry: deal 2 to self")
    arena = Arena([gear(provides=["Barb"])], extra=[barb]).do("shed Barb, spending Junk")
    assert arena.north.wounds == 2
