import pytest

from simcli.games.deus_impetus.rules.recording import holds_a_play
from tests.games.deus_impetus.arena import (
    BLEEDING,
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
)


def test_plays_alternate_inside_an_assault_and_a_play_without_an_attack_swaps_the_roles():
    arena = Arena([CUT, CUT, PARRY], [CUT])
    assert arena.strike().state.seat == 1
    assert "attack with Cut" not in arena.moves()
    assert (arena.answer().keep().state.seat, arena.state.turn) == (0, 1)
    assert (arena.end_assault().state.seat, arena.state.turn) == (1, 2)
    assert "defend with Parry against Cut" in arena.strike().moves()


def test_a_card_needs_the_fatigue_and_both_refill_when_an_assault_ends():
    heavy = attack(cost=4)
    arena = Arena([heavy, heavy], [PARRY]).exchange("Cut", "Parry")
    assert (arena.north.fatigue, arena.south.fatigue) == (2, 5)
    assert "attack with Cut" not in arena.moves()
    arena.end_assault()
    assert (arena.north.fatigue, arena.south.fatigue) == (6, 6)


def test_a_power_is_free_and_its_card_is_used_until_its_owners_next_assault():
    arena = Arena([permanent("activate: drain 1")], [CUT]).do("play Stance", "use Stance")
    assert (arena.north.fatigue, arena.south.fatigue) == (6, 5)
    assert "use Stance" not in arena.moves()
    assert "use Stance" not in arena.end_assault().strike().moves()
    assert "use Stance" in arena.answer().keep().end_assault().moves()


def test_one_power_uses_the_whole_card_and_a_cost_is_paid():
    arena = Arena([gear(["activate (cost 2) if fatigue = 6: deal 1", "activate: draw 1"])])
    arena.do("use Charm (power 1)")
    assert (arena.north.fatigue, arena.south.wounds) == (4, 1)
    assert not any(move.startswith("use") for move in arena.moves())


@pytest.mark.parametrize(
    ("rules", "allowed"), [({}, 1), ({"bonuses_per_play": 2}, 2), ({"bonuses_per_play": 0}, 0)]
)
def test_bonuses_in_a_play(rules, allowed):
    arena = Arena([bonus()] * 3, **rules).do(*["play Trick"] * allowed)
    assert "play Trick" not in arena.moves()


def test_preparations_come_before_the_defences_and_each_play_has_its_own_bonus():
    arena = Arena([attack(hits=2), bonus(), bonus()], [PARRY, PARRY, bonus(), permanent()])
    arena.do("play Trick").strike()
    assert {"play Trick", "play Stance", "retreat, spending Parry"} <= set(arena.moves())
    arena.do("defend with Parry against Cut")
    assert arena.moves() == ["play no more defences", "defend with Parry against Cut"]
    assert "play Trick" in arena.answer().keep().moves()


def test_a_movement_is_any_card_and_one_fatigue():
    arena = Arena([CUT, PARRY, champion("North", fatigue=2)], start_distance="distant")
    arena.do("advance, spending Parry")
    assert "attack with Cut" not in arena.moves()
    assert (arena.north.fatigue, len(arena.north.hand), arena.state.view(1)["distance"]) == (1, 5, "adjacent")
    assert "Parry" not in str(arena.state.view(1))
    assert arena.do("retreat, spending Junk").moves() == ["end the assault"]


def test_a_condition_does_not_stack_and_a_movement_sheds_one():
    cut = attack("Cut", 'on hit: inflict "Bleeding", inflict "Prone"', severity="none")
    arena = Arena([cut, cut]).exchange().exchange().end_assault()
    assert (names(arena.south.conditions), arena.south.wounds) == (["Bleeding", "Prone"], 1)
    arena.do("shed Bleeding, spending Junk")
    assert (names(arena.south.conditions), arena.south.fatigue) == (["Prone"], 5)
    assert arena.end_assault().end_assault().south.wounds == 1


@pytest.mark.parametrize(("raised", "staying"), [(0, "D"), (1, "CD"), (2, "BCD"), (5, "BCD")])
def test_a_permanent_discards_the_oldest_of_its_kind_beyond_the_limit(raised, staying):
    master = card("Master", "specialisation", f"passive: give allied permanents +{raised} limit")
    arena = Arena([permanent(name="Ward", kind="aura"), *(permanent(name=name) for name in "ABCD"), master])
    arena.do("play Ward", *(f"play {name}" for name in "ABCD"))
    assert names(arena.north.in_play) == ["North", "Master", "Ward", *staying]


def test_a_discarded_permanent_takes_its_passive_with_it():
    arena = Arena([permanent("passive: give allied attacks +1 severity"), permanent(name="Other"), CUT])
    assert arena.do("play Stance", "play Other").exchange().south.wounds == 2


@pytest.mark.parametrize(
    ("abilities", "wounds"),
    [
        ("on play: give allied attacks +1 severity", [3, 2, 2]),
        ("on play: give allied attacks +1 severity until end of play", [3, 2, 2]),
        ("on play: give allied attacks +1 severity until end of assault", [3, 3, 2]),
        ("on play: give allied attacks +1 severity until end of duel", [3, 3, 3]),
        ("passive: give allied attacks +1 severity", [3, 2, 2]),
        (["Lasting", "passive: give allied attacks +1 severity"], [3, 3, 2]),
        (["Lasting", "on hit: deal 1"], [3, 3, 2]),
    ],
)
def test_how_long_a_bonus_lasts(abilities, wounds):
    arena = Arena([bonus(abilities), CUT, CUT, CUT]).do("play Trick")
    totals = [arena.exchange().south.wounds, arena.exchange().south.wounds]
    totals.append(arena.end_assault().end_assault().exchange().south.wounds)
    assert totals == [wounds[0], sum(wounds[:2]), sum(wounds)]


@pytest.mark.parametrize("trigger", ["on play", "passive"])
def test_a_defenders_bonus_lasts_for_that_play(trigger):
    arena = Arena([CUT, CUT], [bonus(f"{trigger}: give self +1 protection")])
    assert arena.strike().do("play Trick").answer().keep().exchange().south.wounds == 1 + 2


def test_reorganising_discards_any_cards_and_draws_up_to_the_hand_size():
    arena = Arena([CUT, PARRY, PARRY]).do("attack with Cut", "discard Parry", "discard Parry").keep()
    assert (names(arena.north.hand), len(arena.north.deck)) == (["Junk"] * 6, 17)
    assert len(Arena([CUT], hand_size=8).strike().north.hand) == 8


@pytest.mark.parametrize("deck", [20, 0])
def test_a_first_play_without_a_card_owes_a_discard(deck):
    arena = Arena([gear("activate: drain 1")], deck=deck).do("use Charm", "end the assault")
    assert arena.moves() == ["discard Junk"]
    arena.do("discard Junk").keep()
    assert (len(arena.north.hand), len(arena.north.deck)) == ((6, 19) if deck else (5, 0))


def test_no_discard_is_owed_after_a_movement_or_in_a_later_play():
    assert "keep the hand and draw" in Arena().do("retreat, spending Junk", "end the assault").moves()
    assert "keep the hand and draw" in Arena([CUT]).exchange().do("end the assault").moves()


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ([], "no attack in hand"),
        ([attack(requires=["weapon"])], "no attack allowed"),
        ([attack(cost=7)], "out of fatigue"),
        ([attack(cost=7), attack("Shot", cost=6, reach="distant")], "out of reach"),
        ([attack(reach="distant"), gear("passive: pin self")], "out of reach"),
        ([attack(cost=5, reach="distant")], "by choice"),
        ([CUT], "by choice"),
    ],
)
def test_why_an_assault_ends_is_counted(cards, reason):
    assert Arena(cards).end_assault().counted(0, "assault_endings") == {reason: 1}


@pytest.mark.parametrize(
    ("cards", "move", "reason"),
    [
        ([CUT], "retreat, spending Junk", "by choice"),
        ([CUT, bonus(cost=5)], "play Trick", "by choice"),
        ([attack(cost=7)], "retreat, spending Cut", "out of fatigue"),
        ([attack(reach="distant")], "retreat, spending Junk", "by choice"),
    ],
)
def test_what_is_given_up_in_the_last_play_is_not_why_the_assault_ends(cards, move, reason):
    assert Arena(cards).do(move).end_assault().counted(0, "assault_endings") == {reason: 1}


def test_an_earlier_play_is_not_why_the_assault_ends():
    arena = Arena([CUT, bonus()]).do("play Trick").exchange().end_assault()
    assert arena.counted(0, "assault_endings") == {"no attack in hand": 1}


def test_the_replay_tells_an_exchange_in_order():
    arena = Arena([attack("Cut", f'on hit: inflict "{BLEEDING.name}"', hits=2)], [PARRY])
    seen = len(arena.log.events)
    arena.strike().answer("Parry")
    assert [(seat, text) for _, seat, _, text in arena.log.events[seen:]] == [
        (0, "attacks with Cut (plain, 2 hits, deep physical) for 2 fatigue (4 left)"),
        (0, "draws Junk (19 left in the deck)"),
        (1, "meets Cut with Parry (parry) for 1 fatigue (5 left)"),
        (0, "Cut lands 1 hit"),
        (1, "suffers a deep physical wound (2 of 10)"),
        (0, "gets 2 fatigue back (6 left)"),
        (0, 'Cut: on hit: inflict "Bleeding"'),
        (1, "now bears Bleeding"),
    ]


def test_the_owed_discard_is_redrawn_even_beyond_a_full_hand():
    arena = Arena([gear("activate: draw 1")]).do("use Charm").end_assault()
    assert (len(arena.north.hand), len(arena.north.deck)) == (7, 18)
    free = Arena([bonus("on play: draw 2")]).do("play Trick", "end the assault", "discard Junk").keep()
    assert (len(free.north.hand), len(free.north.deck)) == (6, 18)


def test_an_attack_with_no_other_card_to_move_with_is_out_of_reach():
    arena = Arena([attack(reach="distant")], fill=False).do("end the assault", "discard Cut").keep()
    assert arena.counted(0, "assault_endings") == {"out of reach": 1}


@pytest.mark.parametrize(
    ("cards", "rules", "holds"),
    [
        ([bonus()], {}, True),
        ([bonus()], {"bonuses_per_play": 0}, False),
        ([CUT, gear("passive: give self -1 attacks")], {}, False),
        ([permanent()], {"bonuses_per_play": 0}, True),
    ],
)
def test_a_card_that_no_play_allows_leaves_its_holder_idle(cards, rules, holds):
    assert holds_a_play(Arena(cards, **rules).north) == holds


def test_an_attack_on_a_champion_who_has_just_fallen_is_not_counted():
    arena = Arena([CUT, CUT, gear("passive: give self +1 attacks")], [champion("South", vitality=2)])
    arena.do("attack with Cut").strike().answer()
    assert arena.counted(0, "attack_outcomes") == {"wounded": 1}
    assert arena.counted(1, "wound_severity") == {"deep": 1}
