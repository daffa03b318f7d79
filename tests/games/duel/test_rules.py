"""Each numbered rule, and each parameter."""

from random import Random

import pytest

from simcli.games.duel.spec import SPEC
from simcli.kernel.cards import Deck
from simcli.kernel.outcomes import DRAW, RUNNING, TURN_CAP
from tests.games.duel.board import BRICK, Board, minion, opening, spell
from tests.support import make_card

BEAR, WOLF, OGRE = minion("Bear", 2, 2), minion("Wolf", 3, 1), minion("Ogre", 4, 5)
POOL = {
    card.name: card
    for card in (
        BEAR,
        minion("Red", 1, 1, faction="Red"),
        minion("Blue", 1, 1, faction="Blue"),
        minion("Imp", 1, 1, token=True),
    )
}


@pytest.mark.parametrize(
    ("cards", "rules", "problem"),
    [
        (["Bear", "Red"], {}, "needs exactly 3"),
        (["Bear"] * 3, {}, "the limit is 2"),
        (["Bear"] * 3, {"max_copies": 0}, ""),
        (["Bear", "Red", "Blue"], {}, ""),
        (["Bear", "Red", "Blue"], {"max_factions": 1}, "blue, red"),
        (["Bear", "Red", "Red"], {"max_factions": 1}, ""),
        (["Bear", "Red", "Imp"], {}, "token"),
    ],
)
def test_rule_1_decks(cards, rules, problem):
    rules = SPEC.default_rules() | {"deck_size": 3} | rules
    found = [
        one.message for one in SPEC.check_deck(Deck("d", {"main": tuple(cards), "hero": ()}), POOL, rules)
    ]
    assert [problem in message for message in found] == ([True] if problem else [])
    assert not list(SPEC.check_deck(SPEC.random_deck(POOL, rules, Random(1)), POOL, rules))


def test_rule_2_a_player_loses_at_no_life_and_a_hero_has_its_own():
    assert Board([WOLF], life=3).do("attack").state.winner == 0
    assert Board([WOLF], life=4).do("attack").state.winner == RUNNING
    assert Board(hero=[make_card(SPEC, "Hero", "hero", life=7)]).lives() == (7, 30)


@pytest.mark.parametrize(("rule", "winner"), [("draw", DRAW), ("first_loses", 1)])
def test_rule_2_both_at_once(rule, winner):
    blast = spell("Blast", "on play: damage 30 to opponent, damage 30 to you")
    assert Board(hand=[blast], both_lose=rule).do("play").state.winner == winner


@pytest.mark.parametrize(("cap", "life"), [(True, 30), (False, 33)])
def test_rule_2_healing_past_the_start(cap, life):
    potion = spell("Potion", "on play: damage 2 to you, heal you by 5")
    assert Board(hand=[potion], life_cap=cap).do("play").lives()[0] == life


@pytest.mark.parametrize(
    ("rules", "hands"),
    [
        ({}, (5, 5)),
        ({"start_hand": 2, "second_player_cards": 3}, (3, 5)),
        ({"first_player_draws": False}, (4, 5)),
        ({"draws": 3}, (7, 5)),
    ],
)
def test_rules_3_and_4_opening_hands_and_the_first_draw(rules, hands):
    board = opening(**rules)
    assert (len(board.me.hand), len(board.foe.hand)) == hands


def test_rule_3_exchanged_cards_are_replaced_by_others_and_shuffled_back():
    board = opening([minion(f"Card {letter}", 1, 1) for letter in "ABCDE"], mulligan=True, draws=0)
    (old, *kept), new = board.names(board.me.hand), board.names(board.me.deck)
    board.do(f"exchange {old}", "keep", "keep")
    assert (board.names(board.me.hand), board.names(board.me.deck)) == (kept + new, [old])


def test_rule_3_a_short_deck_still_replaces_every_exchanged_card():
    board = opening([BRICK] * 5, mulligan=True, draws=0).do(*["exchange"] * 3, "keep", "keep")
    assert (len(board.me.hand), len(board.me.deck)) == (4, 1)


@pytest.mark.parametrize(
    ("rules", "manas"),
    [
        ({}, [1, 2, 3, 4]),
        ({"start_mana": 3, "mana_growth": 2, "max_mana": 8}, [3, 5, 7, 8]),
        ({"start_mana": 0}, [0, 1, 2, 3]),
        ({"start_mana": 2, "mana_growth": 0}, [2, 2, 2, 2]),
        ({"mana_carries_over": True}, [1, 3, 6, 10]),
    ],
)
def test_rule_4_mana(rules, manas):
    board = opening(**rules)
    assert [board.me.mana] + [board.end(2).me.mana for _ in range(3)] == manas


def test_rule_5_a_resource_once_a_turn():
    board = opening(mana_source="cards")
    assert board.me.mana == 0
    assert board.do("put down").me.mana == 1 and not board.moves("put down")
    assert board.end(2).me.mana == 1 and board.do("put down").me.mana == 2


@pytest.mark.parametrize(("is_coloured", "second"), [(True, []), (False, ["play Flame"])])
def test_rule_5a_a_colour_needs_a_resource_of_its_own(is_coloured, second):
    flame = minion("Flame", 1, 1, colours=["R"])
    board = Board(
        hand=[flame, flame, POOL["Blue"], POOL["Red"]],
        mana_source="cards",
        start_mana=1,
        coloured_mana=is_coloured,
    )
    board.do("put down Blue")
    assert board.moves("play Flame") == second
    board.end(2).do("put down Red", "play Flame")
    assert board.moves("play Flame") == second


@pytest.mark.parametrize(("second", "is_paid"), [("Red", True), ("Blue", False)])
@pytest.mark.parametrize("cost", [{"cost": "RR"}, {"cost": 2, "colours": ["R", "red"]}])
def test_rule_5a_each_coloured_mana_counts(cost, second, is_paid):
    hand = [minion("Flame", 1, 1, **cost), POOL["Red"], POOL[second]]
    board = Board(hand=hand, mana_source="cards", start_mana=1, coloured_mana=True)
    assert bool(board.do("put down Red").end(2).do(f"put down {second}").moves("play Flame")) == is_paid


def test_rule_6_the_second_players_mana_lasts_until_they_spend_all():
    board = opening(other=[minion("Cheap", 0, 1, cost=2)] * 20, second_player_mana=2).end()
    assert board.foe.mana == 3
    assert board.do("play").end(2).foe.mana == 4
    assert board.do("play", "play").end(2).foe.mana == 3


def test_rule_6_mana_that_is_kept_is_given_once():
    board = opening(mana_carries_over=True).end()
    assert [board.foe.mana, board.end(2).foe.mana] == [1 + 1, 1 + 1 + 2]


@pytest.mark.parametrize(("rule", "deck", "discards"), [("burn", 15, 1), ("skip", 16, 0)])
def test_rule_7_a_full_hand(rule, deck, discards):
    side = opening(max_hand=4, full_hand=rule).me
    assert (len(side.hand), len(side.deck), len(side.discards)) == (4, deck, discards)


@pytest.mark.parametrize(
    ("rules", "life", "ending"),
    [
        ({}, 30 - 1 - 2 - 3, ""),
        ({"life": 6}, 0, "out of cards"),
        ({"empty_deck": "damage", "empty_deck_damage": 4}, 18, ""),
        ({"empty_deck": "lose"}, 30, "out of cards"),
    ],
)
def test_rule_8_an_empty_deck(rules, life, ending):
    board = opening([BRICK] * 4, draws=3, **rules)
    assert (board.lives()[0], board.state.ending) == (life, ending)


def test_rule_8_healing_does_not_undo_a_lost_draw_and_does_undo_fatigue():
    for rule, winner in (("lose", 1), ("fatigue", RUNNING)):
        board = Board(hand=[spell("Sip", "on play: draw 1, heal you by 5")], empty_deck=rule, life=1)
        board.me.deck = []
        assert board.do("play").state.winner == winner
    assert board.end().state.winner == RUNNING


def test_rule_8_reshuffling():
    board = opening([spell("Spark")] * 4, empty_deck="reshuffle").do("play").end(2)
    assert (len(board.me.hand), board.me.discards, board.lives()[0]) == (4, [], 30)


@pytest.mark.parametrize(("rule", "drawn"), [(0, 1), (3, 3), (8, 1)])
def test_rule_9_draws_for_damage(rule, drawn):
    board = Board([WOLF, OGRE], draw_per_damage=rule).do("attack+Wolf", "attack+Ogre").end()
    assert len(board.foe.hand) == drawn and len(board.end(2).foe.hand) == drawn + 1


def test_rule_10_a_minion_needs_room_and_fights_in_its_lane():
    board = Board([BEAR], [WOLF, OGRE], [minion("Imp", 1, 1, "Charge")], lanes=2, lane_size=1)
    assert board.moves("play") == ["play Imp in lane 2"]
    board.do("play")
    assert board.moves("Wolf") == ["attack Wolf (3/1) with Bear (2/2)"]
    assert board.moves("Ogre") == ["attack Ogre (4/5) with Imp (1/1, Charge)"]


def test_rule_10a_places_neighbours_and_opposites():
    banner = minion(
        "Banner", 0, 1, "passive: give adjacent minions +1 attack", "on play: damage 1 to opposite minion"
    )
    board = Board([BEAR], [WOLF, OGRE], [banner], places=True, lane_size=3)
    assert len(board.moves("play")) == 2
    assert board.do("place 2").stats() == {"Bear": (3, 2), "Banner": (0, 1), "Wolf": (3, 1), "Ogre": (4, 4)}
    board = Board([BEAR, WOLF], [OGRE], attack_opposite=True)
    assert board.moves("attack") == [
        "attack Ogre (4/5) with Bear (2/2)",
        "attack the opponent with Wolf (3/1)",
    ]


@pytest.mark.parametrize(("is_sick", "attacks"), [(True, 0), (False, 1)])
def test_rule_11_one_attack_a_turn_and_not_on_entering(is_sick, attacks):
    board = Board(hand=[BEAR], summoning_sickness=is_sick).do("play")
    assert len(board.moves("attack")) == attacks
    assert not board.end(2).do("attack").moves("attack")


def test_rule_12_the_opponent_gives_each_attacker_at_most_one_blocker():
    board = Board([BEAR, WOLF], [OGRE], combat="blocked")
    assert not board.moves("Ogre")
    board.do("attack+Bear", "attack+Wolf", "no more", "block Bear")
    assert board.moves() == ["let Wolf (3/1) through"]
    board.do("let")
    assert (board.stats(), board.lives()) == ({"Wolf": (3, 1), "Ogre": (4, 3)}, (30, 27))


@pytest.mark.parametrize(
    ("rules", "stats"),
    [
        ({}, {"Ogre": (4, 3)}),
        ({"retaliation": False}, {"Bear": (2, 2), "Ogre": (4, 3)}),
        ({"damage_persists": False}, {"Ogre": (4, 5)}),
    ],
)
def test_rule_13_fights(rules, stats):
    assert Board([BEAR], [OGRE], **rules).do("attack Ogre").end().stats() == stats


def test_rule_14_long_games():
    assert opening(max_turns=3).end(3).state.ending == TURN_CAP
    assert opening(sudden_death_round=2, sudden_death_damage=4).end(4).lives() == (22, 26)


@pytest.mark.parametrize(
    ("attacker", "defender", "stats", "lives"),
    [
        ((3, 3, "Lethal"), (1, 9), {"A": (3, 2)}, (20, 30)),
        ((3, 3, "Lethal"), (1, 9, "Ward"), {"A": (3, 2), "D": (1, 9)}, (20, 30)),
        ((1, 9), (1, 9, "Deathtouch"), {"D": (1, 8)}, (20, 30)),
        ((3, 3, "Ward"), (5, 1), {"A": (3, 3)}, (20, 30)),
        ((5, 3, "Breakthrough"), (1, 2), {"A": (5, 2)}, (20, 27)),
        ((5, 3, "Trample", "Lifelink"), (1, 2, "Ward"), {"A": (5, 2), "D": (1, 2)}, (20, 30)),
        ((5, 3, "Drain"), (1, 2, "Drain"), {"A": (5, 2)}, (25, 30)),
        ((5, 3, "Trample", "Lifelink", "Drain"), (1, 2), {"A": (5, 2)}, (25, 27)),
        ((2, 1, "First strike"), (9, 2), {"A": (2, 1)}, (20, 30)),
        ((2, 1, "First strike"), (9, 3), {"D": (9, 1)}, (20, 30)),
        ((9, 2), (2, 1, "First strike"), {"D": (2, 1)}, (20, 30)),
        ((2, 2, "First strike"), (2, 2, "First strike"), {}, (20, 30)),
    ],
)
def test_keywords_in_a_fight(attacker, defender, stats, lives):
    board = Board([minion("A", *attacker)], [minion("D", *defender)])
    board.me.player.damage = 10
    board.do("attack D")
    assert (board.stats(), board.lives()) == (stats, lives)


@pytest.mark.parametrize(
    ("own", "theirs", "targets", "blocks"),
    [
        ((), (), "D Bear opponent", "let D Bear"),
        ((), ("Guard",), "D", "D Bear"),
        ((), ("Flying",), "Bear opponent", "let D Bear"),
        (("Flying",), ("Taunt",), "D Bear opponent", "let"),
        (("Flying",), ("Guard", "Flying"), "D", "D"),
        ((), ("Guard", "Stealth"), "Bear opponent", "D Bear"),
        (("Stealth",), (), "D Bear opponent", "let"),
        (("Unblockable",), ("Guard",), "D Bear opponent", "let"),
        ((), ("Guard", "Defender"), "D", "D Bear"),
    ],
)
def test_keywords_decide_who_meets_whom(own, theirs, targets, blocks):
    sides = [minion("A", 1, 1, *own)], [minion("D", 1, 1, *theirs), BEAR]
    assert [move.replace("the ", "").split()[1] for move in Board(*sides).moves("attack")] == targets.split()
    board = Board(*sides, combat="blocked").do("attack", "no more")
    assert [move.rpartition("with ")[2].split()[0] for move in board.moves()] == blocks.split()


@pytest.mark.parametrize(("keyword", "life"), [("Drain", 20), ("Lifelink", 20 + 3 + 1)])
def test_lifelink_heals_in_defence_and_by_abilities_and_drain_does_not(keyword, life):
    board = Board([BEAR], [minion("Leech", 3, 3, keyword, "on block: damage 1 to opponent")])
    board.foe.player.damage = 10
    assert board.do("attack Leech").lives() == (29, life)


def test_a_defender_never_attacks():
    assert not Board([minion("Wall", 2, 7, "Defender", "Charge")], [BEAR]).moves("attack")


def test_stealth_hides_from_spells_until_it_attacks_and_elusive_always():
    bolt = spell("Bolt", "on play: damage 1 to chosen enemy minion")
    board = Board([], [minion("Spy", 1, 2, "Stealth"), minion("Sprite", 1, 2, "Elusive")], [bolt])
    assert not board.moves("play")
    board.end().do("attack+Spy", "attack+Sprite").end().do("play")
    assert board.moves() == ["Bolt: choose enemy Spy (1/2)"]
