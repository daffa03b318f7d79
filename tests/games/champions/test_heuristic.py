"""Positions in which the right move is plain."""

from dataclasses import replace

import pytest

from simcli.games.champions.model import terms
from simcli.games.champions.model.moves import PASS
from simcli.games.champions.spec import SPEC
from simcli.kernel.engine.play import FAIR, Table
from simcli.kernel.players import STYLES
from simcli.kernel.weights import Hold
from tests.games.champions.table import Duel, champion, item, lasting, rng, servant, spell
from tests.support import make_card, make_match, start

DEMON = servant("Demon", 9, 9, "Conjured")
CARDS = [servant(f"Card {number}", cost=9) for number in range(5)]


def two(name):
    return [champion(name), champion(f"{name} II")]


@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize(
    ("north", "hand"),
    [
        ([servant("A", 6), servant("B", 6)], []),
        ([], [spell("Bolt", "damage 10 to chosen enemy unit", cost=3)]),
        ([servant("A", 6)], [spell("Bolt", "damage 5 to chosen enemy unit", cost=3)]),
        ([servant("A", 6)], [spell("Rage", "give chosen unit +4 strength until end of turn")]),
        ([champion("North", "activate (cost 3): win")], []),
    ],
)
def test_it_takes_a_win_in_one(north, hand, style):
    duel = Duel(north, [servant("Decoy", 6, 2)], hand, pursuit="off")
    duel.autoplay(style=style)
    assert duel.state.winner == 0


@pytest.mark.parametrize("style", STYLES)
def test_it_blocks_to_avoid_a_loss_in_one(style):
    duel = Duel([servant("Wall", 1, 1)], [servant("Giant", 12, 9)], pursuit="off")
    duel.do("attack South with Wall", "attack North with Giant").autoplay(style=style)
    assert duel["North"].alive


@pytest.mark.parametrize(
    "steps",
    [
        "give chosen allied unit +5 health",
        "grant Indestructible to chosen allied unit until end of turn",
        "give chosen enemy unit -5 strength until end of turn",
        "destroy chosen servant",
    ],
)
def test_it_casts_to_avoid_a_loss_in_one(steps):
    duel = Duel(south=[servant("Giant", 12, 9)], hand=[spell("Save", steps)], pursuit="off")
    duel.do("attack North with Giant").autoplay()
    assert duel["North"].alive


@pytest.mark.parametrize(
    "card",
    [
        spell("Harm", "damage 3 to chosen allied unit"),
        spell("Harm", "damage 10 to allied champions, draw 3"),
        spell("Harm", "destroy chosen servant"),
        spell("Harm", "sacrifice chosen allied servant"),
        spell("Harm", "give enemy units +2 strength"),
        spell("Harm", "heal allied units", cost=1),
        spell("Harm", "tap allied servants"),
        spell("Harm", "cleanse allied units, purge curses, dispel enemy units"),
        lasting("Harm", "enchantment", "Pacified"),
        lasting("Harm", "curse", "passive: give bearer +2 strength"),
        item("Harm", abilities="passive: give bearer -3 health"),
        servant("Harm", abilities="on arrival: destroy commander"),
    ],
)
def test_it_never_harms_itself_for_nothing(card):
    duel = Duel([servant("Own")], hand=[card], stack=CARDS)
    assert not [move for move in duel.autoplay() if "Harm" in move]


@pytest.mark.parametrize(
    ("steps", "choice"),
    [
        ("damage 3 to chosen servant", "Ogre"),
        ("destroy chosen servant", "Ogre"),
        ("annihilate chosen servant", "Rock"),
        ("give chosen unit -3 health", "Ogre"),
        ("grant Pacified to chosen servant", "Rock"),
        ("tap chosen servant", "Rock"),
        ("grant Unblockable to chosen servant", "Hero"),
        ('sacrifice chosen allied servant, summon "Demon"', "Goat"),
        ("draw 2", None),
        ("opponent discards 2", None),
        ('gain 3 "Blood"', None),
        ("drain 3 action points from enemy champions", None),
    ],
)
def test_it_uses_each_action_on_the_right_card(steps, choice):
    north = [*two("North"), servant("Hero", 6, 9), servant("Goat", 1, 1)]
    south = [
        *two("South"),
        servant("Rat", 1, 1),
        servant("Ogre", 6, 3),
        servant("Rock", 8, 9, "Indestructible"),
    ]
    duel = Duel(north, south, [spell("It", steps)], CARDS, CARDS, [DEMON])
    made = duel.autoplay()
    assert any(move.startswith("cast It") for move in made)
    assert [move for move in made if move.startswith("choose")] == [f"choose {choice} for It"] * bool(choice)


@pytest.mark.parametrize(
    ("before", "steps", "choice"),
    [
        ("damage 8 to caster", "heal chosen unit", "North"),
        ("give strongest allied servant -3 strength", "cleanse chosen unit", "Hero"),
        ("give enemy servants +3 strength", "dispel chosen unit", "Ogre"),
        ("tap all servants", "untap chosen unit", "Hero"),
        ("drain 3 action points from caster", "restore 3 action points to chosen champion", "North"),
        ("destroy allied servants", "resurrect servant", "Hero in the Abyss"),
        ("destroy allied servants", "recover servant", "Hero in the Abyss"),
        ('gain 2 "Blood"', 'spend 2 "Blood", destroy chosen servant', "Ogre"),
        ("draw 0", "disarm chosen unit", "South"),
        ("draw 0", "purge enchantments", None),
    ],
)
def test_it_answers_what_has_happened(before, steps, choice):
    north = [*two("North"), servant("Goat", 0, 1), servant("Hero", 6, 9)]
    aura = lasting("Aura", "enchantment", "passive: give allied champions +2 strength", 3)
    hand = [spell("Before", before), spell("It", steps)]
    duel = Duel(north, [*two("South"), servant("Ogre", 6, 3)], hand, [item("Axe", strength=2), aura])
    made = duel.do("equip Axe on South", "cast Aura with South").cast("Before").autoplay()
    assert any(move.startswith("cast It") for move in made)
    assert [move for move in made if move.startswith("choose")] == [f"choose {choice} for It"] * bool(choice)


def test_it_focuses_its_attacks_until_a_card_dies_and_then_pursues_a_kill():
    north = [servant(name, 5, 9) for name in "ABC"]
    duel = Duel(north, [*two("South"), servant("X", 4, 6), servant("Y", 4, 6)])
    duel.autoplay()
    assert sorted(duel.zone("abyss", 1))[0] in ("South", "South II")
    assert len(duel.zone("abyss", 1)) >= 2


def test_it_attacks_to_heal_even_when_it_can_do_no_damage():
    duel = Duel(south=[champion("South", strength=9)], hand=[spell("Ouch", "damage 4 to caster")]).cast(
        "Ouch"
    )
    duel.autoplay()
    assert duel["North"].damage == 0


def test_it_recruits_its_best_servant_under_the_champion_that_helps_it():
    north = [champion("North"), champion("Captain", "passive: give allied commanded servants +2 strength")]
    assert (
        Duel(north, hand=[servant("Weak", 2), servant("Strong", 6)]).choice()
        == "recruit Strong under Captain"
    )


def test_it_does_not_replace_an_item_with_a_worse_one():
    duel = Duel(hand=[item("Stick", "mainhand", strength=1), item("Sword", "mainhand", strength=3)])
    assert [move for move in duel.autoplay() if "equip" in move] == ["equip Sword on North"]


def test_it_discards_what_it_cannot_use():
    hand = [servant("Weak", 2), servant("Foreign", 9, faction="Overlords")]
    assert Duel(hand=hand, hand_limit=1).to(terms.DISCARD).choice() == "discard Foreign"


def test_it_bans_the_opponents_best_picks_its_own_and_shuffles_back_what_it_cannot_use():
    own = [champion("Frail", health=2), champion("Good", health=20), servant("Foreign", faction="Overlords")]
    match = make_match(SPEC, own, [champion("Poor"), champion("Great", strength=6)], bans=1, champions=1)
    state, made = start(match), []
    while len(made) < 4:
        move = match.heuristic("heuristic").choose(state, state.legal_actions(), rng())
        made.append(state.describe(move))
        state.apply(move)
    assert made == ["ban Great", "pick Good", "pick Poor", "shuffle back Foreign"]


def test_the_defensive_style_gives_up_a_kill_to_save_a_servant_and_the_aggressive_one_does_not():
    north = [*two("North"), servant("Ward", 3, 3), servant("Hero", 6, 9)]
    duel = Duel(north, [*two("South"), servant("Prize", 6, 1), servant("Raider", 5, 9)])
    duel.do("attack Prize with Hero", "attack Ward with Raider").to(terms.DEFENCE, seat=0)
    assert duel.choice("defensive") == "block Raider with Hero"
    assert duel.choice("aggressive") == "add no blocker to Raider"


def test_it_recruits_before_an_item_ends_the_recruiting():
    hand = [item("Plate", health=30), servant("Squire", 1, 1)]
    duel = Duel(south=[servant("Ogre", 12)], hand=hand)
    assert duel.autoplay()[:2] == ["recruit Squire under North", "equip Plate on North"]


def test_an_ability_that_cannot_be_used_does_not_change_when_it_casts():
    def moves(abilities):
        north = [champion("North", abilities), champion("North II", ap=0)]
        hand = [spell("Bolt", "damage 3 to chosen enemy servant", cost=1)]
        return Duel(north, [*two("South"), servant("Foe")], hand, stack=CARDS).to(terms.CHARGE).choice()

    assert (
        moves("activate if turn > 900: draw 1") == moves("activate: draw 0") == moves(()) == "end the charge"
    )
    assert moves("activate: draw 1") == "cast Bolt with North"


def test_it_holds_no_champion_back_for_a_line_that_may_never_hold():
    def order(*more):
        lines = ["on cast: destroy chosen enemy servant", *more]
        hand = [make_card(SPEC, "Doom", "spell", lines, cost=1)] * 3
        wall = [champion("South", strength=9)]
        duel = Duel(two("North"), wall, hand)
        return duel.to(terms.ATTACK).choice()

    assert order("on cast if turn > 900: heal allied units") == order() == "attack South with North II"
    assert order("on cast: damage 10 to chosen enemy champion") == "hold North II back"


@pytest.mark.parametrize("dead", range(4))
def test_a_card_chosen_in_the_abyss_is_never_taken_for_a_unit(dead):
    goats = [servant(f"Goat {letter}") for letter in "ABCD"]
    rite = spell("Rite", "recover servant, sacrifice chosen allied servant, sacrifice chosen allied servant")
    duel = Duel([*two("North"), *goats], two("South"), [spell("Kill", "destroy chosen allied servant"), rite])
    duel.cast("Kill", goats.pop(dead).name).cast("Rite", goats.pop().name)
    assert duel.moves() == [f"choose {goat.name} for Rite" for goat in goats]


def games_with(card):
    own = [*two("North"), *[card, servant("Own"), servant("Own II", 5, 2)] * 3]
    match = make_match(SPEC, own, [*two("South"), *[servant("Foe", 5, 3)] * 6], bans=0, champions=2)
    player = match.heuristic("heuristic")
    table = Table(match, [player, player], 1, FAIR, None)
    seen = [table.play(game).view(0) for game in range(1, 7)]
    return table.winners, table.turns, [view["you"]["abyss"] for view in seen]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            spell("It", "damage 3 to chosen enemy unit, draw 2"),
            make_card(
                SPEC,
                "It",
                "spell",
                ["on cast: damage 1 to chosen enemy unit, damage 2 to it, draw 1", "on cast: draw 1"],
                cost=0,
            ),
        ),
        (
            item("It", strength=2, abilities="Piercing"),
            item("It", abilities=[*["passive: give bearer +1 strength"] * 2, "Piercing if turn >= 0"]),
        ),
        (
            servant("It"),
            servant("It", abilities=["on hit: draw 0", 'on attack: destroy enemy units tagged "None"']),
        ),
    ],
)
def test_it_plays_the_same_games_however_a_card_is_worded(one, other):
    assert games_with(one) == games_with(other)


def test_it_holds_a_card_for_its_partner_and_drafts_by_what_practice_taught():
    duel = Duel(hand=[servant("Squire")], extra=[servant("Knight")])
    habits = replace(SPEC.weights.habits(), holds={"Squire": Hold(("Knight",), 300)})
    assert duel.choice() == "recruit Squire under North"
    assert duel.match.weighted(habits).choose(duel.state, duel.state.legal_actions(), rng()) == PASS

    match = make_match(
        SPEC, [champion("Poor"), champion("Good", health=30)], two("South"), bans=0, champions=1
    )
    state = start(match)
    players = [match.weighted(replace(habits, prices={"Poor": price})) for price in (0, 2000)]
    picks = [state.describe(player.choose(state, state.legal_actions(), rng())) for player in players]
    assert picks == ["pick Good", "pick Poor"]
