"""Actions, quantities and selectors, and the sentences that are refused."""

import pytest

from simcli.games.apocalith.spec import SPEC
from simcli.inputs.ability_text import parse_ability
from simcli.kernel.abilities import AbilityError
from tests.games.apocalith.positions import (
    BITER,
    RIGS,
    RIVAL,
    UNBUILT,
    WALL,
    Position,
    attacker,
    defender,
    extractor,
    technology,
)  # fmt: skip

DRONE = attacker("Drone", tags=["Machine"], faction="Swarm")


def played(actions, **position):
    """Own: Drill 2, Drone 2, Wall 6. Enemy: Drill 2, Rival 5, Wall 3, Drone 0 and an unbuilt Biter."""
    mine, theirs = [(DRONE, 2), (WALL, 6)], [(RIVAL, 5), (WALL, 3), (DRONE, 0), (BITER, UNBUILT)]
    hands = {"hand": [technology(f"on play: {actions}"), WALL], "their_hand": [RIVAL] * 3}
    return Position(mine, theirs, their_reserve=6, **hands, **position).do("play Trick")


@pytest.mark.parametrize(
    ("action", "reserve", "their_reserve", "valley"),
    [
        ("gain 3", 11, 6, 37),
        ("gain 99", 48, 6, 0),
        ("gain 1 - 5", 8, 6, 40),
        ("drain 2 from opponent", 8, 4, 42),
        ("drain 2 from you", 6, 6, 42),
        ("drain 2 from each player", 6, 4, 44),
        ("steal 2 from opponent", 10, 4, 40),
        ("steal 9", 14, 0, 40),
        ("destroy enemy extractor", 8, 3, 43),
    ],
)
def test_actions_on_reserves(action, reserve, their_reserve, valley):
    at = played(action)
    assert (at.me.reserve, at.foe.reserve, at.game.valley) == (reserve, their_reserve, valley)


@pytest.mark.parametrize(
    ("action", "own", "theirs"),
    [("draw 2", 3, 3), ("draw 99", 7, 3), ("discard 5", 0, 3), ("discard 2 from opponent", 1, 1)],
)
def test_actions_on_hands(action, own, theirs):
    at = played(action)
    assert (len(at.me.hand), len(at.foe.hand)) == (own, theirs)


@pytest.mark.parametrize(
    ("action", "own", "theirs"),
    [
        ("damage 4 to all enemy units", [2, 2, 6], [2, 1, 0, 0, 0]),
        ("damage 1 to all cards", [1, 1, 5], [1, 4, 2, 0, 0]),
        ("damage 1 to strongest enemy unit", [2, 2, 6], [2, 4, 3, 0, 0]),
        ("damage 1 to weakest enemy active unit", [2, 2, 6], [2, 5, 2, 0, 0]),
        ("charge all units 2", [2, 4, 6], [2, 6, 5, 2, 0]),
        ("charge allied extractor by 9", [4, 2, 6], [2, 5, 3, 0, 0]),
        ("destroy all enemy inactive units", [2, 2, 6], [2, 5, 3]),
        ("destroy all defenders", [2, 2], [2, 5, 0, 0]),
        ('create "Rival"', [2, 2, 6, 0], [2, 5, 3, 0, 0]),
    ],
)
def test_actions_on_cards(action, own, theirs):
    at = played(action)
    assert [[piece.charge for piece in side.board] for side in (at.me, at.foe)] == [own, theirs]


def test_a_free_upgrade_leaves_the_paid_one():
    at = played("upgrade extractor", extractors=(*RIGS, extractor("Borer", 6)))
    assert (at.me.level, at.me.reserve, at.offers("upgrade")) == (2, 8, ["upgrade to Borer"])


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ("reserve", 8),
        ("reserve of opponent", 6),
        ("hand + hand of opponent * 2", 7),
        ("level of each player", 2),
        ("valley - 30", 10),
        ("count enemy cards", 5),
        ("count attackers", 4),
        ("count active units", 4),
        ("count unbuilt units", 1),
        ("count enemy damaged units", 3),
        ('count units tagged "machine"', 2),
        ('count allied cards of "Swarm"', 1),
        ('count cards named "Wall"', 2),
        ("charge of enemy units", 8),
        ("charge of strongest unit", 6),
    ],
)
def test_quantities(amount, expected):
    assert played(f"gain {amount}").me.reserve == 8 + expected


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("energised", True),
        ("alert", False),
        ("opponent is on alert", True),
        ("opponent energized", False),
        ("reserve > reserve of opponent and not hand >= 1", True),
        ("alert or valley < 40", False),
    ],
)
def test_conditions(condition, holds):
    at = Position(hand=[technology(f"on play if {condition}: gain 1")], their_reserve=3).do("play")
    assert at.me.reserve == 8 + holds


def test_other_leaves_out_the_card_itself():
    at = Position([(defender(abilities="activate: charge other allied units 1"), 1), (BITER, 1)]).do(
        "activate"
    )
    assert at.units(at.me) == [("Wall", 1), ("Biter", 2)]


def test_a_choice_pauses_the_ability_and_the_rest_follows():
    at = played("destroy chosen defender, gain count defenders")
    assert at.offers() == [
        f"aim Trick's ability at {card}" for card in ("own Wall (6/6)", "enemy Wall (3/6)")
    ]
    assert at.do("aim Trick's ability at enemy").me.reserve == 9


def test_a_choice_with_nothing_to_choose_is_skipped():
    assert played("destroy chosen allied unbuilt unit, gain 1").me.reserve == 9


def test_a_random_pick_takes_one_card_and_can_take_any():
    at = Position([], [(RIVAL, 1), (WALL, 1)], hand=[technology("on play: destroy random enemy unit")])
    survivors = set()
    for _ in range(20):
        at.me.chance.below(2)
        twin = at.game.clone()
        twin.apply(twin.legal_actions()[1])
        survivors.add(tuple(piece.card.name for piece in twin.side(1).board[1:]))
    assert survivors == {("Rival",), ("Wall",)}


@pytest.mark.parametrize(
    ("card_type", "text", "advice"),
    [
        ("defender", "on attack: gain 1", "only on: attacker"),
        ("attacker", "on play: gain 1", "only on: technology"),
        ("technology", "activate: gain 1", "does not work on this technology"),
        ("extractor", "on extraction: clone", "only on: attacker, defender"),
        ("commander", "activate if dealt damage: gain 1", "does not work on this commander"),
        ("commander", "activate: charge self 1", "holds no charge"),
        ("attacker", "on build: damage 1 to target", "no target here"),
        ("attacker", "on build: damage 1 to opponent", "'drain'"),
        ("attacker", "on build: drain 1 from chosen enemy unit", "'damage'"),
        ("attacker", "on build: drain 1 from random player", "cannot pick"),
        ("attacker", "on build: destroy enemy technology", "never stays"),
        ("attacker", "on build: charge unbuilt units 1", "unbuilt"),
        ("attacker", "on build: gain charge of chosen unit", "cannot measure"),
        ("attacker", "on build: search", "one thing"),
        ("attacker", "on build: search enemy unit", "owner's deck"),
        ("attacker", "on sighting extractor: gain 1", "main deck"),
        ("attacker", "on sighting active unit: gain 1", "reads only"),
        ("attacker", "Devour (cost 1)", "cannot have a cost"),
        ("attacker", "Transformation if alert", "needs a card"),
    ],
)
def test_an_ability_that_would_not_be_honoured_is_refused(card_type, text, advice):
    ability = parse_ability(text, SPEC.vocabulary)
    with pytest.raises(AbilityError, match=advice):
        SPEC.check_ability(card_type, ability)


@pytest.mark.parametrize(
    ("card", "advice"),
    [
        (attacker(abilities='Transformation "Drill"'), "cannot name the extractor"),
        (attacker(abilities='on build: create "Trick"'), "cannot name the technology"),
        (attacker(abilities='on build: search "Drill"'), "cannot name the extractor"),
        (defender(abilities="on destruction: gain 1"), "never destroys"),
    ],
)
def test_a_card_that_names_the_wrong_type_or_can_never_trigger_is_refused(card, advice):
    (problem,) = SPEC.check_card(card, {"Drill": RIGS[0], "Trick": technology([])})
    assert advice in problem.message


@pytest.mark.parametrize(
    ("card", "is_hopeless"),
    [
        (attacker(abilities='on build if companion "drone": gain 1'), False),
        (attacker(abilities='on build if alert and companion "Dorne": gain 1'), True),
        (attacker(abilities='on build if companion "Trick": gain 1'), True),
        (attacker(abilities="Frenzy if destroyed a card"), False),
        (attacker(abilities="activate if dealt damage: gain 1"), False),
        (attacker(abilities="on extraction if destroyed: gain 1"), True),
        (attacker(abilities="on build if dealt damage: gain 1"), True),
        (
            attacker(abilities=["on build: damage 1 to enemy units", "on build if dealt damage: gain 1"]),
            False,
        ),
        (defender(abilities="on survival if dealt damage: gain 1"), False),
        (defender(abilities="on survival if destroyed: gain 1"), True),
        (defender(abilities=["on survival: destroy target", "on survival if destroyed: gain 1"]), False),
        (defender(abilities="activate if dealt damage: gain 1"), True),
    ],
)
def test_a_condition_that_can_never_hold_gets_a_warning(card, is_hopeless):
    problems = SPEC.check_card(card, {"Drone": DRONE, "Trick": technology([])})
    assert [(one.warning, "never holds" in one.message) for one in problems] == [(True, True)] * is_hopeless


@pytest.mark.parametrize("place", [0, 1])
def test_a_card_that_destroys_everything_counts_its_victims_wherever_it_stands(place):
    bomb = attacker("Bomb", abilities=["activate: destroy all units", "on destruction: gain 1"])
    mine = [(BITER, 1)]
    mine.insert(place, (bomb, 1))
    at = Position(mine, [(RIVAL, 1), (RIVAL, 1)]).do("activate Bomb")
    assert at.me.reserve == 8 + 3
