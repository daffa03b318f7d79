"""Words in the positions where their meaning is easiest to get wrong."""

import pytest

from tests.games.duel.board import BRICK, Board, minion, spell

BEAR, OGRE, SPARK = minion("Bear", 2, 2), minion("Ogre", 4, 5, cost=5), spell("Spark", cost=2)
HUSH = spell("Hush", "on play: silence chosen minion")


@pytest.mark.parametrize(
    ("bound", "names"),
    [("3 or less attack", ["Bear"]), ("health >= 3", ["Ogre"]), ("cost 5 or more", ["Ogre"])],
)
def test_a_bound_picks_minions_and_never_players(bound, names):
    board = Board([BEAR], [OGRE], [spell("Cull", f"on play: damage 1 to chosen character with {bound}")])
    assert [move.split()[3] for move in board.do("play").moves()] == names


@pytest.mark.parametrize(
    ("amount", "left"), [("half of 7", 3), ("half of 7 rounded up", 4), ("lesser of 7 and 2", 2)]
)
def test_an_amount_can_be_halved_or_capped(amount, left):
    board = Board([minion("Elder", 0, 2, f"passive: give self +({amount}) attack")])
    assert board.stats()["Elder"][0] == left


def test_a_bound_reads_a_minion_as_it_is_and_a_card_in_hand_as_printed():
    cull = spell("Cull", "on play: destroy chosen minion with 3 or less health")
    board = Board([BEAR], [OGRE], [cull]).do("attack Ogre", "play")
    assert board.moves() == ["Cull: choose enemy Ogre (4/3)"]
    patron = minion("Patron", 1, 1, "passive: give allied cards with cost >= 5 -2 cost")
    assert Board([patron], hand=[OGRE, SPARK]).do("play Ogre", "play Spark").me.mana == 10 - 3 - 2


def test_every_spelling_of_a_keyword_works_on_a_card_and_as_a_gift():
    gift = spell("Gift", "on play: grant Poisonous to chosen allied minion")
    board = Board([minion("Page", 1, 1, "Divine shield")], [OGRE], [gift]).do("play", "Page", "attack Ogre")
    assert board.stats() == {"Page": (1, 1)}


@pytest.mark.parametrize(
    ("line", "hand", "is_playable"),
    [
        ("on play if hand = 0: draw 2", [], True),
        ("on play if hand = 0: draw 2", [BRICK], False),
        ("on play (cost: discard 1): draw 2", [], False),
        ("on play (cost: discard 1): draw 2", [BRICK], True),
        ("on play (cost: pay 10 mana): draw 2", [], False),
        ("on play (cost: pay 9 mana): draw 2", [], True),
    ],
)
def test_a_spell_counts_neither_itself_nor_its_own_mana(line, hand, is_playable):
    assert bool(Board(hand=[spell("Wish", line), *hand]).moves("play")) == is_playable


def test_a_discount_on_the_next_spell_outlasts_a_discounted_minion():
    patron = minion("Patron", 1, 1, "passive: give allied minions -1 cost")
    bargain = spell("Bargain", "on play: give allied spells -2 cost until next card", cost=0)
    board = Board([patron], hand=[bargain, OGRE, SPARK, SPARK]).do("play Bargain", "play Ogre", "play Spark")
    assert (board.me.mana, board.do("play Spark").me.mana) == (10 - 4 - 0, 10 - 4 - 0 - 2)


@pytest.mark.parametrize(
    ("line", "attack"),
    [
        ("passive: give self +(attack of self) attack", 4),
        ("passive: give allied minions with 2 or less attack +1 attack", 3),
        ("passive if attack of self < 3: give self +5 attack", 7),
    ],
)
def test_a_passive_never_feeds_on_its_own_gift(line, attack):
    board = Board([minion("Elder", 2, 2, line)], hand=[SPARK] * 3)
    assert [board.do("play").stats()["Elder"][0] for _ in range(3)] == [attack] * 3


def test_an_activated_ability_follows_its_own_limit():
    board = Board([minion("Archer", 1, 1, "activate twice a turn: damage 1 to opponent")]).do("use", "use")
    assert (board.lives()[1], board.moves("use")) == (28, [])


def test_a_minion_that_loses_its_bonus_dies_before_the_next_turn_begins():
    imp = minion("Imp", 1, 1, "on death if your turn: damage 3 to opponent")
    brace = spell("Brace", "on play: give allied minions +4 health until end of turn")
    board = Board([imp], [OGRE], [brace]).do("play", "attack Ogre").end()
    assert (board.stats(), board.lives()[1]) == ({"Ogre": (4, 4)}, 27)


def test_silence_heals_no_wound_and_undoes_a_curse():
    leader = minion("Leader", 0, 1, "passive: give other allied minions +2 health")
    board = Board([OGRE, leader], [BEAR], [HUSH]).do("attack Bear+with Ogre", "play", "Ogre")
    assert board.stats()["Ogre"] == (4, 5 + 2 - 2)
    curse = spell("Curse", "on play: give minions -3 health")
    assert Board([OGRE], hand=[curse, HUSH]).do("play Curse", "play Hush", "Ogre").stats()["Ogre"] == (4, 5)


def test_less_armour_adds_to_damage_and_makes_none():
    board = Board([minion("Egg", 0, 9), BEAR], [minion("Glass", 0, 9, "passive: give self -1 armour")])
    assert board.do("Glass+Egg", "Glass+Bear").stats()["Glass"] == (0, 9 - 3)


def test_no_enemy_is_sacrificed():
    board = Board([minion("Cultist", 1, 9, "on attack: sacrifice it")], [OGRE]).do("attack Ogre")
    assert board.stats()["Ogre"] == (4, 4)
