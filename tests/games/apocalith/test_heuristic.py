"""Positions in which the right move is plain."""

import pytest

from simcli.games.apocalith.player.situation import Assault
from simcli.games.apocalith.spec import SPEC
from simcli.kernel.players import STYLES
from simcli.kernel.rng import Rng
from tests.games.apocalith.positions import (
    BITER,
    RIGS,
    RIVAL,
    UNBUILT,
    WALL,
    Position,
    attacker,
    commander,
    defender,
    extractor,
    technology,
)  # fmt: skip
from tests.support import make_match, start

every_style = pytest.mark.parametrize("style", STYLES)
GIANT = attacker("Giant", most=9, recharge=3)
END = "end the guerrilla phase"


@every_style
@pytest.mark.parametrize(
    ("position", "move"),
    [
        ({"mine": [(BITER, 3)], "theirs": [(GIANT, 0)]}, "attack Drill"),
        ({"hand": [GIANT, technology("on play: drain 3 from opponent", cost=7)]}, "play Trick"),
        ({"hand": [GIANT, technology("on play: steal 3")]}, "play Trick"),
        ({"hand": [GIANT, technology("on play: destroy enemy extractor")]}, "play Trick"),
        ({"hand": [GIANT], "leader": commander("activate (cost 7): drain 3 from opponent")}, "use Chief"),
        (
            {"mine": [(attacker(abilities="on attack: drain 3 from opponent"), 1)], "theirs": [(WALL, 6)]},
            "attack",
        ),
    ],
)
def test_it_takes_a_win_in_one(position, move, style):
    at = Position(their_reserve=3, **position)
    assert at.choice(style).startswith(move)
    at.play_turn(style)
    assert at.game.winner == 0


@every_style
def test_it_clears_the_last_shield_with_the_weaker_attacker_to_win_with_the_stronger(style):
    at = Position([(GIANT, 5), (BITER, 2)], [(WALL, 2)], their_reserve=3, their_rig_charge=4)
    at.play_turn(style)
    assert at.game.winner == 0


@every_style
def test_it_builds_a_shield_when_losing_the_extractor_would_lose_the_game(style):
    at = Position([], [(RIVAL, 5)], hand=[defender(most=1, recharge=0)], reserve=3)
    at.play_turn(style)
    at.play_turn(style)
    assert at.game.ending == ""


@every_style
def test_it_does_not_empty_its_last_shield_when_that_would_lose_the_game(style):
    at = Position([(BITER, 3)], [(WALL, 3), (RIVAL, 5)], reserve=3)
    at.play_turn(style)
    at.play_turn(style)
    assert at.game.ending == ""


@every_style
def test_it_keeps_enough_reserve_to_outlast_a_drain_that_it_can_see(style):
    leech = defender("Leech", abilities="on extraction: drain 3 from opponent")
    at = Position([], [(leech, 6)], hand=[attacker(least=2, recharge=2)] * 3, reserve=6)
    at.play_turn(style)
    assert at.game.ending == ""


@every_style
@pytest.mark.parametrize(
    "actions",
    [
        "drain 2 from you",
        "drain 8 from each player",
        "discard 1",
        "damage 2 to allied units",
        "destroy chosen allied unit",
        "charge enemy units 2",
        "damage 2 to enemy defenders",
        "search attacker",
    ],
)
def test_it_keeps_a_technology_that_would_harm_it_or_do_nothing(actions, style):
    at = Position([(WALL, 4)], [(RIVAL, 2)], hand=[technology(f"on play: {actions}")])
    assert "play Trick" not in at.play_turn(style)


@every_style
@pytest.mark.parametrize(
    "actions",
    [
        "gain 3",
        "drain 3 from opponent",
        "steal 2",
        "draw 2",
        "discard 2 from opponent",
        "search defender",
        "upgrade",
        'create "Giant"',
        "damage 3 to chosen unit",
        "charge chosen unit 3",
        "destroy chosen unit",
    ],
)
def test_it_plays_a_free_technology_that_helps(actions, style):
    hands = {"hand": [technology(f"on play: {actions}")], "their_hand": [WALL] * 2}
    at = Position([(WALL, 1)], [(GIANT, 3)], deck=[WALL] * 3, upgrade_cost=50, **hands)
    moves = at.play_turn(style)
    assert "play Trick" in moves
    if "chosen" in actions:
        assert ("own Wall" if "charge" in actions else "enemy Giant") in moves[1]


def test_it_pays_for_an_ability_only_if_it_is_worth_the_price():
    for ability, answer in (
        ("(cost 1): gain 3", "use"),
        ("(cost 3): gain 1", "decline"),
        ("(cost 1): clone", "use"),
    ):
        giant = attacker(most=9, recharge=3, abilities=f"on sighting unit {ability}")
        assert Position([(giant, 1)], hand=[WALL], reserve=15).do("play").choice().startswith(answer)


def test_it_destroys_the_better_of_two_targets_and_leaves_a_wall_alone():
    assert Position([(BITER, 4)], [(RIVAL, 2), (GIANT, 2)]).choice().startswith("attack Giant")
    at = Position([(attacker(recharge=0), 2)], [(defender(recharge=3), 6), (GIANT, 9)], upgrade_cost=50)
    assert at.choice() == END


def test_it_prefers_execution_to_combat():
    assert Position([(attacker(abilities="Execution"), 5)], [(WALL, 4)]).choice().startswith("execute")


@every_style
def test_it_intercepts_to_save_a_card_and_not_to_lose_a_better_one(style):
    saving = Position([(BITER, 3)], [(GIANT, 1), (WALL, 6)]).do("attack Giant")
    assert saving.choice(style).startswith("intercept")
    wasting = Position([(BITER, 3)], [(GIANT, 9), (WALL, 1)]).do("attack Giant")
    assert wasting.choice(style).startswith("let")


def test_it_builds_big_enough_to_outlast_an_attack_when_rich_and_small_when_poor():
    def amount(reserve):
        at = Position(
            [(WALL, 6), (attacker(recharge=3), UNBUILT)], [(attacker("Rival", most=4), 4)], reserve=reserve
        )
        return int(at.do("end").choice().split()[-1])

    assert amount(4) < 4 <= amount(30)


def test_it_upgrades_when_safe_and_not_when_the_extractor_is_about_to_fall():
    rigs = (extractor("Drill", 3), extractor("Derrick", 6, most=6))
    assert Position([(WALL, 6)], extractors=rigs, reserve=12).choice().startswith("upgrade")
    assert Position([], [(GIANT, 9)], extractors=rigs, reserve=7).choice() == END


def test_it_transforms_into_a_better_card_only():
    def choice(form):
        grub = defender("Grub", abilities=f'Transformation "{form.name}"')
        return Position([(grub, 6), (grub, 6)], extra=[form], upgrade_cost=50).choice()

    assert choice(GIANT).startswith("transform")
    assert choice(defender("Dust", most=1, recharge=0)) == END


def test_it_destroys_its_own_unit_only_to_make_room_for_a_better_one():
    husk = [(defender("Husk", most=1, recharge=0), 0)]
    assert Position(husk, hand=[GIANT], max_in_play=2, upgrade_cost=50).choice().startswith("destroy own")
    assert Position(husk, max_in_play=2, upgrade_cost=50).choice() == END


def test_it_pays_to_recharge_when_rich_and_not_with_its_last_apocalith():
    def choice(reserve):
        at = Position(
            [], [(GIANT, 4)], their_reserve=reserve, their_rig_charge=4, valley=0, recharge_from="reserve"
        )
        return at.do("end").choice()

    assert (choice(20).split()[0], choice(4)) == ("pay", "do not recharge Giant")


def test_it_exchanges_a_card_that_it_cannot_afford_and_keeps_a_good_one():
    deck = [GIANT, GIANT, attacker("Lump", most=9, recharge=0, least=9), GIANT, *RIGS]
    match = make_match(SPEC, deck, deck)
    game, player = start(match), match.heuristic("heuristic")
    for expected in ("exchange Lump", "keep the rest and draw 1"):
        action = player.choose(game, game.legal_actions(), Rng(1))
        assert game.describe(action) == expected
        game.apply(action)


@every_style
@pytest.mark.parametrize("their_reserve", [2, 3, 4])
@pytest.mark.parametrize(
    "cards",
    [
        {"hand": [technology("on play: drain 3 from each player", cost=2)]},
        {"hand": [technology("on play: drain 3 from you, drain 2 from each player")]},
        {"hand": [technology(["on play: drain 3 from you", "on play: drain 2 from each player"])]},
        {"hand": [attacker(least=3, abilities="on build: drain 2 from each player")]},
        {"leader": commander("activate (cost 2): drain 3 from each player")},
    ],
)
def test_it_adds_up_a_payment_and_a_drain_that_would_empty_its_reserve_together(cards, their_reserve, style):
    position = Position(reserve=5, their_reserve=their_reserve, **cards)
    position.play_turn(style)
    assert position.me.reserve > 0


def _worth_of_playing_a_unit(**setting):
    position = Position(hand=[attacker("Recruit", least=2)], reserve=5, **setting)
    actions = position.game.legal_actions()
    scores = position.match.heuristic("heuristic").weigh(position.game, actions, Rng(1))
    return dict(zip(position.offers(), scores, strict=True))["play Recruit"]


def test_it_fears_only_technologies_that_could_drain_it():
    def against(abilities, **rules):
        return _worth_of_playing_a_unit(their_hand=[technology(abilities)], **rules)

    drain = "on play: drain 3 from opponent"
    assert against(drain) < against([])
    assert against(drain, technologies_per_turn=0) == against([])


@every_style
@pytest.mark.parametrize("size", [1, 2])
def test_it_keeps_enough_to_outlast_a_small_drain_in_the_opponents_hand(size, style):
    raid = technology(f"on play: drain {size} from opponent")
    at = Position(hand=[attacker(least=3, most=3, recharge=3)], their_hand=[raid], reserve=3 + size)
    at.play_turn(style)
    assert at.me.reserve > size


@pytest.mark.parametrize(("least_valley", "feared"), [(10, True), (900, False)])
def test_it_fears_a_conditional_drain_only_while_the_condition_holds(least_valley, feared):
    def worths(actions):
        raid = technology(f"on play if valley > {least_valley}: {actions}")
        leech = defender("Leech", abilities=f"on extraction if valley > {least_valley}: {actions}")
        return _worth_of_playing_a_unit(their_hand=[raid]), _worth_of_playing_a_unit(theirs=[(leech, 6)])

    for drained, spared in zip(worths("drain 3 from opponent"), worths("draw 1"), strict=True):
        assert drained < spared if feared else drained == spared


def _forecast_loss(theirs, **rules):
    at = Position([], theirs, **rules)
    return Assault(at.game, at.match.heuristic("heuristic").prices.deck(1)).breach(at.me, 0, 0)


def test_the_forecast_counts_one_fall_of_an_extractor_that_returns_a_turn_later():
    # Each of the three attacks destroys a Drill of power 3, if there is one.
    assert _forecast_loss([(RIVAL, 6)] * 3) == 9
    assert _forecast_loss([(RIVAL, 6)] * 3, extractor_returns="next_turn") == 3


def test_the_forecast_knows_that_an_empty_attacker_which_recharges_late_cannot_attack():
    assert _forecast_loss([(GIANT, 0)]) == 3
    assert _forecast_loss([(GIANT, 0)], inactive_recharges="turn_end") == 0
