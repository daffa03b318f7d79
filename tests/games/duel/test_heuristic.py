"""Positions with a move that any player would make."""

import pytest

from tests.games.duel.board import BRICK, Board, minion, opening, spell

BEAR, WOLF, OGRE = minion("Bear", 2, 2), minion("Wolf", 3, 1), minion("Ogre", 4, 5)
BOLT = spell("Bolt", "on play: damage 3 to chosen character")


def played(board):
    """The moves of the seat to move, until the other's move or the end."""
    state, said = board.state, []
    player, seat = state.match.heuristic("heuristic"), state.seat
    while state.seat == seat and state.ending == "":
        move = player.choose(state, state.legal_actions(), board.me.chance)
        said.append(state.describe(move))
        state.apply(move)
    return said


def test_it_wins_when_it_can_however_good_a_trade_is():
    board = Board([OGRE, BEAR], [minion("Glass", 1, 1)], life=6)
    played(board)
    assert board.state.winner == 0


def test_a_spell_finishes_the_opponent_or_else_kills_the_best_minion_that_it_can():
    enemies = [minion("Imp", 1, 1), minion("Lion", 5, 3), minion("Wall", 0, 9)]
    assert "Lion" in played(Board([], enemies, [BOLT]))[1]
    assert "enemy player" in played(Board([], enemies, [BOLT], life=3))[1]


def test_it_keeps_a_spell_that_would_hurt_only_its_own():
    assert played(Board([minion("Egg", 0, 2)], hand=[spell("Quake", "on play: damage 2 to minions")]))[0] != (
        "play Quake"
    )


def test_it_trades_up_and_not_down():
    assert played(Board([WOLF], [minion("Lion", 6, 3)]))[0].startswith("attack Lion")
    assert played(Board([WOLF], [minion("Wall", 2, 9, "Guard")])) == ["end the turn"]


def test_two_gang_up_on_a_guard_that_neither_can_kill():
    board = Board([minion("Pike", 3, 2), minion("Spear", 3, 2)], [minion("Golem", 6, 6, "Guard")])
    played(board)
    assert board.stats() == {}


def test_it_spends_an_attack_on_a_guards_ward():
    board = Board([BEAR, OGRE], [minion("Drone", 0, 4, "Guard", "Ward")])
    played(board)
    assert "Drone" not in board.stats()


def test_it_fits_its_hand_to_its_mana():
    hand = [minion("Four", 4, 4, cost=4), minion("Three", 3, 4, cost=3), minion("Two", 2, 3, cost=2)]
    assert sorted(played(Board(hand=hand, start_mana=5))) == ["end the turn", "play Three", "play Two"]


def test_it_draws_from_a_full_hand_that_the_spell_itself_leaves():
    board = Board(hand=[spell("Study", "on play: draw 1", cost=0), BRICK], max_hand=2)
    assert played(board)[0] == "play Study"


@pytest.mark.parametrize(("life", "answer"), [(30, "let"), (4, "block")])
def test_it_gives_up_a_blocker_only_to_stay_alive(life, answer):
    board = Board([minion("Giant", 4, 30)], [minion("Knight", 3, 4)], combat="blocked", life=life)
    assert played(board.do("attack", "no more"))[0].startswith(answer)


@pytest.mark.parametrize(("mana", "exchanged"), [(1, 4), (7, 0)])
def test_it_exchanges_what_it_cannot_pay_for_soon(mana, exchanged):
    said = played(opening([minion("Giant", 7, 7, cost=7)] * 20, mulligan=True, start_mana=mana))
    assert said == ["exchange Giant"] * exchanged + ["keep the hand"]


def test_large_numbers_still_differ():
    enemies = [minion("Small", 1200, 1200), minion("Large", 3000, 2500)]
    board = Board([], enemies, [spell("Doom", "on play: destroy chosen enemy minion")], life=8000)
    assert "Large" in played(board)[1]


@pytest.mark.parametrize(("deck", "held", "draws"), [(25, 0, True), (2, 0, False), (25, 9, False)])
def test_it_pays_life_for_a_card_only_while_it_needs_one_and_its_deck_can_spare_it(deck, held, draws):
    board = Board([minion("Pact", 0, 1, "activate (cost: pay 2 life): draw 1")], hand=[BRICK] * held)
    board.me.deck = board.me.deck[:1] * deck
    assert played(board)[0].startswith("use") == draws


@pytest.mark.parametrize("keyword", ["Charge", "Charge if life = life"])
def test_it_sees_that_a_new_minions_keyword_would_win(keyword):
    board = Board(hand=[minion("Giant", 9, 9), minion("Runner", 2, 1, keyword)], start_mana=1, life=2)
    played(board)
    assert board.state.winner == 0
