"""Each card of the cookbook does what its printed text says."""

from pathlib import Path

import pytest
import yaml

from simcli.games.duel.spec import SPEC
from simcli.inputs.ability_text import parse_ability
from simcli.inputs.card_values import build_card
from simcli.kernel.abilities import AbilityError
from tests.games.duel.board import BRICK, Board, minion, spell

PAGE = Path(__file__).parents[3] / "scenarios/cookbook/duel.yaml"
COOK = {raw["name"]: build_card(SPEC, raw) for raw in yaml.safe_load(PAGE.read_text())["cards"]}
BEAR, OGRE, SPARK = minion("Bear", 2, 2), minion("Ogre", 4, 5, cost=11), spell("Spark")
SAME = {"Bear": (2, 2), "Ogre": (4, 5)}

# Against an Ogre, with a Bear in play and the card alone in hand: the moves after playing it, the minions,
# the opponent's life and the cards in hand.
PLAYS = [
    ("Fire Dart", ["Ogre"], SAME | {"Ogre": (4, 2)}, 30, 0),
    ("Fire Dart", ["enemy+player"], SAME, 27, 0),
    ("Stray Sparks", [], SAME | {"Ogre": (4, 2)}, 30, 0),
    ("Mob Justice", [], SAME, 28, 0),
    ("Meteor", ["X = 9"], SAME, 21, 0),
    ("Finishing Blow", ["Bear"], {"Ogre": (4, 5)}, 30, 1),
    ("Finishing Blow", ["Ogre"], SAME | {"Ogre": (4, 3)}, 30, 0),
    ("Crossroads", ["draw"], SAME, 30, 2),
    ("Crossroads", ["damage", "Ogre"], SAME | {"Ogre": (4, 2)}, 30, 0),
    ("Last Resort", [], SAME, 25, 0),
    ("Rummager", ["discard"], SAME | {"Rummager": (2, 1)}, 30, 0),
    ("Blood Altar", ["use", "Bear"], {"Ogre": (4, 5)}, 30, 2),
    ("Whistle", ["opponent+Whelp"], SAME | {"Whelp": (1, 1)}, 29, 0),
    ("Carrion Crow", ["attack Ogre"], {"Ogre": (4, 3), "Carrion Crow": (2, 2)}, 30, 0),
    ("Thornback", ["end", "attack Thornback"], SAME | {"Ogre": (4, 4), "Thornback": (1, 2)}, 26, 0),
    ("Pike Wall", ["end", "attack Pike"], SAME | {"Ogre": (4, 3)}, 30, 0),
    ("Slow Match", ["end the"] * 3, SAME, 30, 1),
    ("Slow Match", ["end the"] * 8, SAME, 24, 4),
    ("Omen", ["end"], SAME, 30, 0),
    ("Omen", ["end", "end"], SAME | {"Ogre": (4, 1)}, 30, 1),
    ("Pack Leader", [], SAME | {"Bear": (3, 3), "Pack Leader": (2, 3)}, 30, 0),
    ("Pack Leader", ["end", "attack Pack"], SAME | {"Ogre": (4, 3)}, 30, 0),
    ("War Cry", ["opponent", "end"], SAME, 26, 0),
    ("Whetstone", ["Bear", "end", "end", "opponent"], SAME, 25, 1),
    ("Iron Tortoise", ["end", "attack Iron"], SAME | {"Ogre": (4, 4), "Iron Tortoise": (1, 1)}, 30, 0),
    ("Cull", ["Bear"], {"Ogre": (4, 5)}, 30, 0),
    ("Muster", [], SAME, 30, 1),
    ("Gust", ["Bear"], {"Ogre": (4, 5)}, 30, 1),
    ("Scry", ["choose"], SAME, 30, 1),
    ("Turncoat", ["Ogre", "end", "end", "opponent+Ogre"], SAME, 26, 1),
]


@pytest.mark.parametrize(("name", "moves", "stats", "life", "hand"), PLAYS, ids=[row[0] for row in PLAYS])
def test_a_card_played_alone(name, moves, stats, life, hand):
    board = Board([BEAR], [OGRE], [COOK[name]], [COOK["Whelp"]]).do("play", *moves)
    assert (board.stats(), board.lives()[1], len(board.me.hand)) == (stats, life, hand)


def test_the_games_page_shows_every_line():
    page = (PAGE.parents[2] / "docs/games/duel.md").read_text()
    rows = [f"| {card.prose} | `{line.text}` |" for card in COOK.values() for line in card.abilities]
    assert [row for row in rows if row not in page] == []


def test_with_another_card_in_hand():
    assert Board(hand=[COOK["Last Resort"], BRICK]).do("play").lives()[1] == 28
    assert len(Board(hand=[COOK["Rummager"], BRICK]).do("play", "discard").me.hand) == 2


def test_a_heros_power_is_used_once_a_turn():
    board = Board(hero=[COOK["Dark Scholar"]]).do("use")
    assert (board.me.mana, board.lives()[0], len(board.me.hand), board.moves("use")) == (8, 28, 1, [])


def test_tokens_come_on_death_and_leave_no_card():
    board = Board([COOK["Brood Hen"]], [OGRE], extra=[COOK["Whelp"]]).do("attack Ogre")
    assert len(board.me.minions) == 2
    assert board.names(board.end().do("attack Whelp #1").me.discards) == ["Brood Hen"]


def test_only_the_first_spell_of_a_turn_draws():
    board = Board([COOK["Echo Adept"]], hand=[SPARK] * 3).do("play", "play")
    assert board.names(board.me.hand).count("Brick") == 1
    assert board.names(board.end(2).do("play").me.hand).count("Brick") == 3


def test_healing_and_growth():
    board = Board(hand=[COOK["Bandage"], COOK["Deep Well"]], start_mana=3)
    board.me.player.damage = 9
    board.do("play Bandage", "play Deep").end(2)
    assert (board.lives(), board.me.mana) == ((26, 30), 3 + 1 + 1)


def test_costs_change():
    assert Board([COOK["Apprentice"]], hand=[SPARK, BEAR]).do("play Spark", "play Bear").me.mana == 9
    board = Board(hand=[COOK["Bargain"], SPARK, OGRE, BEAR])
    assert not board.moves("Ogre")
    assert not board.do("play Bargain", "play Spark", "play Ogre").moves("play Bear")


def test_a_keyword_follows_its_condition():
    board = Board([BEAR, minion("Wolf", 3, 3)], [COOK["Cornered Rat"]], life=12)
    assert board.do("opponent+Bear").moves("attack") == ["attack Cornered Rat (1/3, Guard) with Wolf (3/3)"]


def test_a_frozen_minion_misses_one_turn():
    board = Board([], [OGRE], [COOK["Cold Snap"]]).do("play", "Ogre").end()
    assert not board.moves("attack") and board.end(2).moves("attack")


def test_silence_takes_text_and_gifts():
    board = Board([BEAR, COOK["Pack Leader"]], hand=[COOK["Hush"], COOK["War Cry"]])
    assert board.do("play War", "play Hush", "Pack").stats() == {"Bear": (4, 2), "Pack Leader": (2, 3)}


def test_a_card_comes_back_from_the_discards():
    board = Board([BEAR], [OGRE], [COOK["Grave Call"]])
    assert not board.moves("play")
    assert board.names(board.do("attack Ogre", "play", "Bear").me.hand) == ["Bear"]


@pytest.mark.parametrize(
    ("card_type", "line", "advice"),
    [
        ("spell", "on play: damage 1 to it", "means nothing yet"),
        ("spell", "on play: destroy opponent", "needs a minion or a permanent"),
        ("spell", "on play: draw 1 until end of turn", "happens at once"),
        ("minion", "on death: draw that much", "a trigger with an amount"),
        ("minion", "passive: grant Ward to self", "used up"),
        ("minion", "Divine shield if life < 5", "used up"),
        ("hero", "activate: give self +1 attack", "needs a minion"),
        ("spell", "on play: grant Guard to you", "needs a minion"),
        ("spell", "on play: give you +1 armour until next attack", "only a minion"),
        ("spell", "on play: damage attack of strongest minion to it", "means nothing yet"),
        ("spell", "on play: destroy chosen permanent with 3 or less attack", "cannot ask for the attack"),
        ("minion", "on damaged (cost X): draw that much", "one amount"),
        ("minion", "passive: give chosen minion +1 attack", "cannot take a chosen"),
    ],
)
def test_what_cannot_be_played_is_refused(card_type, line, advice):
    with pytest.raises(AbilityError, match=advice):
        SPEC.check_ability(card_type, parse_ability(line, SPEC.vocabulary))
