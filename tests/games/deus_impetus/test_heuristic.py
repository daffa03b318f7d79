from dataclasses import replace

import pytest

import simcli
from simcli.conformance.properties import recorder_for
from simcli.games.deus_impetus.spec import SPEC
from simcli.kernel.engine.play import BY_RULES, Table
from simcli.kernel.outcomes import RUNNING
from simcli.kernel.players import Player
from simcli.kernel.rng import Rng
from simcli.kernel.tally import Tally
from tests.games.deus_impetus.arena import (
    CUT,
    JUNK,
    PARRY,
    Arena,
    attack,
    bonus,
    card,
    champion,
    defence,
    gear,
    permanent,
)
from tests.golden.playthroughs import stored_setups
from tests.support import start

STYLES = ("heuristic", "aggressive", "defensive")
FRAIL = champion("Frail", vitality=2)
DODGE = defence("dodge")


def played_out(arena, style="heuristic"):
    """The moves of the seat to move, until its play reaches reorganising."""
    moves = []
    while arena.state.winner == RUNNING and arena.state.view(0)["phase"] != "reorganising":
        moves.append(arena.choice(style))
        arena.do(moves[-1])
    return moves


def stock(arena, seat, top):
    """Swaps a hand's cards of this name into the deck, so that there is something to dig for."""
    side = arena.state.sides[seat]
    junk = arena.match.rulebook.by_name[JUNK.name]
    for each in [each for each in side.hand if each.name == top]:
        side.hand.remove(each)
        side.deck.remove(junk.id)
        side.deck.append(each.id)
        side.take(junk)
    return arena


@pytest.mark.parametrize("style", STYLES)
class TestEveryStyle:
    def test_it_takes_the_win_that_nothing_can_stop(self, style):
        north = [attack("Smash", severity="mortal"), attack("Hex", kind="automatic", cost=6)]
        assert Arena(north, [FRAIL, PARRY]).choice(style) == "attack with Hex"
        assert Arena([CUT, gear("activate (cost 6): deal 2")], [FRAIL, PARRY]).choice(style) == "use Charm"

    def test_it_moves_and_raises_the_wound_for_a_win(self, style):
        north = [attack(severity="light"), bonus("on play: give allied attacks +1 severity", cost=3)]
        arena = Arena(north, [FRAIL], start_distance="distant")
        played_out(arena, style)
        assert arena.keep().answer().state.winner == 0

    @pytest.mark.parametrize(
        "rescue",
        [
            [defence(cost=6)],
            [defence("dodge", cost=3)] * 2,
            [defence("reduce", cost=6)],
            [bonus("on play: give self +1 protection", cost=6)],
            [bonus('Resistance "physical"', cost=6)],
            [gear("activate (cost 6): use armour", slot="armour")],
            [PARRY, permanent("passive: give allied attacks +3 severity", cost=6), CUT],
        ],
    )
    def test_it_avoids_a_loss_at_any_price(self, style, rescue):
        arena = Arena([attack(kind="fast")], [FRAIL, *rescue]).strike()
        played_out(arena, style)
        assert arena.state.winner == RUNNING

    def test_it_heals_to_survive(self, style):
        arena = Arena([CUT, CUT], [champion("South", vitality=4), bonus("on play: heal 1", cost=6)])
        played_out(arena.exchange().strike(), style)
        assert (arena.state.winner, arena.south.wounds) == (RUNNING, 3)

    def test_it_sheds_a_condition_that_would_kill_it(self, style):
        arena = Arena(
            [attack("Cut", 'on play: inflict "Bleeding"', severity="none")], [champion("S", vitality=1)]
        )
        assert arena.strike().choice(style) == "shed Bleeding, spending Junk"

    @pytest.mark.parametrize(
        "harmful",
        [
            bonus("on play: deal 1 to self"),
            bonus('on play: inflict "Bleeding" on self'),
            bonus("on play: discard 2 from self, mill 2 from self"),
            bonus("on play: heal 2"),
            bonus("on play: give allied attacks +1 severity"),
            permanent("passive: give self -1 maximum fatigue"),
            permanent("at start of assault: deal 1 to self"),
            gear("activate: drain 1 from self"),
            gear("activate: cure all allied conditions"),
            attack(severity="none"),
            attack("Cut", "on play: deal 2 to self", severity="mortal"),
            attack("Cut", "on hit: deal 2 to self", severity="mortal"),
        ],
    )
    def test_it_neither_harms_itself_nor_spends_a_card_for_nothing(self, style, harmful):
        assert Arena([FRAIL, harmful], [PARRY]).choice(style) == "end the assault"


def test_it_picks_the_attack_that_the_opposing_deck_cannot_answer():
    attacks = [attack("Low", kind="undodgeable"), attack("High", kind="unparryable")]
    assert Arena(attacks, [PARRY] * 6).choice() == "attack with High"
    assert Arena(attacks, [DODGE] * 6).choice() == "attack with Low"


def test_it_allows_for_the_defences_that_the_opponent_cannot_play_now():
    attacks = [attack("Low", kind="undodgeable"), attack("High", kind="unparryable")]
    south = [PARRY] * 2 + [defence("dodge", cost=2)] * 4
    assert Arena(attacks, south).choice() == "attack with Low"
    assert Arena(attacks, [*south, gear(provides=["Prone"])]).choice() == "attack with High"
    tired = Arena(attacks, south)
    tired.south.fatigue = 1
    assert tired.choice() == "attack with High"


def test_it_ends_the_assault_when_the_wound_would_be_resisted():
    assert Arena([attack(severity="light")], [gear('Resistance "physical"')]).choice() == "end the assault"


def test_it_pays_for_a_movement_with_its_worst_card():
    assert Arena([CUT, PARRY], [CUT], start_distance="distant").choice() == "advance, spending Junk"


def test_it_leaves_the_opponent_out_of_reach_with_fatigue_to_spare():
    assert Arena([], [CUT]).choice() == "retreat, spending Junk"
    assert Arena([], [attack(reach="distant")]).choice() == "end the assault"


def test_it_defends_with_the_cheapest_card_that_does_the_job():
    hand = [defence("interrupt", cost=3), PARRY]
    assert Arena([attack(reach="any")], hand).strike().choice() == "defend with Parry against Cut"
    assert Arena([attack(hits=3, reach="any")], hand).strike().choice() == "defend with Interrupt against Cut"


def test_it_plays_half_an_answer_only_with_the_other_half_in_hand():
    smash = attack(kind="powerful", severity="critical", reach="any")
    assert played_out(Arena([smash], [PARRY]).strike()) == ["play no defence"]
    assert played_out(Arena([smash], [PARRY] * 2).strike()) == ["defend with Parry against Cut"] * 2


def test_it_keeps_defences_for_the_opponents_assault_and_digs_for_more():
    arena = stock(Arena([PARRY, *[DODGE] * 5], [CUT], deck=50), 0, "Dodge").do("end the assault")
    while (move := arena.choice()) != "keep the hand and draw":
        assert move == "discard Junk"
        arena.do(move)
    assert len(arena.north.hand) < 6


def test_it_stops_discarding_as_the_deck_runs_out():
    arena = stock(Arena([DODGE] * 6, [CUT], deck=30), 0, "Dodge").do("end the assault", "discard Junk")
    assert arena.choice() == "discard Junk"
    arena.north.discards += arena.north.deck[:-3]
    del arena.north.deck[:-3]
    assert arena.choice() == "keep the hand and draw"


@pytest.mark.parametrize(
    "actions",
    [
        "deal 1",
        'inflict "Bleeding"',
        "draw 2",
        "discard 2",
        "mill 4",
        "drain 2",
        "give allied attacks +1 severity",
        "give allied attacks +1 hits",
        "give allied attacks -1 cost",
        "give opponent -1 protection",
        "give enemy defences +2 cost until end of assault",
        "give self +1 attacks",
        "forbid enemy parries",
        "pin opponent until end of assault",
    ],
)
def test_it_uses_what_helps_an_attack_before_attacking(actions):
    north = [CUT, CUT, gear(f"activate: {actions}")]
    assert Arena(north, [CUT, PARRY, PARRY]).choice() == "use Charm"


def test_it_saves_a_power_for_when_it_counts():
    arena = Arena([CUT, CUT, gear("activate: recover 2")], [PARRY])
    assert arena.choice() == "attack with Cut"
    assert arena.exchange("Cut", "Parry").choice() == "use Charm"
    arena = Arena([CUT, gear("activate: end the assault")], [attack(reach="any")])
    assert arena.choice() == "attack with Cut"
    assert arena.end_assault().strike().choice() == "use Charm"


def test_it_steps_for_free_only_where_it_wants_to_be():
    steps = gear(["activate: advance", "activate: retreat"])
    assert Arena([CUT, steps], start_distance="distant").choice() == "use Charm (power 1)"
    assert Arena([CUT, steps]).choice() == "attack with Cut"
    assert Arena([attack(reach="distant"), steps]).choice() == "use Charm (power 2)"


def test_it_counts_worsen_and_soften():
    assert Arena([CUT, attack("Gash", "on play: worsen 1")]).choice() == "attack with Gash"
    hand = [defence("reduce"), defence("reduce", "on play: soften 1", "Brace")]
    assert Arena([attack(reach="any")], hand).strike().choice() == "defend with Brace against Cut"


def test_it_destroys_the_best_permanent_and_cures_the_worst_condition():
    pets = [permanent(name="Cat", kind="cat"), permanent("activate: deal 1", "Dog")]
    arena = Arena(
        [gear("activate: destroy chosen enemy permanent")],
        [gear(name="Whistle", provides=["Cat", "Dog"])],
        pets,
    )
    assert played_out(arena)[:2] == ["use Charm", "choose Dog"]
    arena = Arena([gear("activate: cure chosen allied condition", provides=["Prone", "Bleeding"])])
    assert played_out(arena)[:2] == ["use Charm", "choose Bleeding"]


def test_it_never_replaces_a_permanent_with_a_worse_one():
    arena = Arena([permanent("activate: draw 1", "Poor"), permanent("at end of assault: deal 2", "Rich")])
    assert played_out(arena) == ["play Rich", "end the assault"]


def test_it_takes_the_first_assault():
    assert Arena([card("Quick", "specialisation", value=1)], forced=False).choice() == "go first"


def test_the_styles_differ_over_a_light_wound_and_a_poor_attack():
    jab = attack(severity="light", cost=1, reach="any")

    def choices(style):
        return Arena([jab] * 4, [PARRY] * 6, deck=4).choice(style), Arena([jab], [PARRY]).strike().choice(
            style
        )

    assert choices("aggressive") == ("attack with Cut", "play no defence")
    assert choices("defensive") == ("end the assault", "defend with Parry against Cut")


class Listing(Player):
    """Lists the legal moves, and takes the best of another player's scores."""

    def __init__(self, player):
        self.player = player

    def choose(self, state, actions, rng):
        scores = self.player.weigh(state, actions, rng)
        return actions[scores.index(max(scores))]


def test_moving_without_a_list_gives_the_same_games_and_statistics():
    for setup in stored_setups("deus-impetus")[:: 1 if simcli.COMPILED else 6]:
        match, found = SPEC.prepare(setup), []
        for player in (match.heuristic("heuristic"), Listing(match.heuristic("heuristic"))):
            table, tally = Table(match, [player, player], 1, BY_RULES, recorder_for(SPEC, match)), Tally()
            table.play(1)
            table.recorder.write_to(tally)
            found.append((table.winners, table.decisions, tally))
        assert found[0] == found[1]


@pytest.mark.parametrize(
    ("condition", "move"),
    [
        ("wounds < 900", "play Stance"),
        ("attacking", "play Stance"),
        ("adjacent", "play Stance"),
        ("wounds > 900", "end the assault"),
        ("defending", "end the assault"),
        ("adjacent and distant", "end the assault"),
        ('opponent suffering "Prone"', "end the assault"),  # which no card here inflicts
        ("count enemy permanents > 0", "end the assault"),
    ],
)
def test_it_pays_nothing_for_an_ability_whose_condition_cannot_hold(condition, move):
    assert Arena([permanent(f"at start of assault if {condition}: deal 2", cost=3)]).choice() == move


def test_it_weighs_a_condition_by_how_often_it_holds():
    rare = permanent("at start of assault if near defeat: deal 3", "Rare", cost=6)  # one total in ten
    usual = permanent("at start of assault if wounds < 8: deal 1", "Usual", cost=6)  # eight in ten
    assert Arena([rare, usual]).choice() == "play Usual"


@pytest.mark.parametrize("seat", [0, 1])
def test_it_plays_and_keeps_a_permanent_that_wounds_every_assault(seat):
    hand = [permanent("at start of assault: deal 2 to opponent", cost=1), CUT]
    arena = Arena(*([hand, []] if seat == 0 else [[], hand]))
    if seat == 1:
        arena.end_assault()
    assert arena.choice() == "play Stance"
    arena.do("play Stance").end_assault().end_assault()
    assert arena.state.sides[1 - seat].wounds == 2


def test_it_can_weigh_a_condition_that_wounds_and_cures():
    fever = card("Fever", "condition", "at start of assault: deal 1 to self, cure random allied condition")
    charm = gear("activate: cure chosen allied condition", provides=["Fever", "Prone"])
    arena = Arena([charm], extra=[fever])
    assert arena.choice() == "use Charm"


def test_a_surveyed_pool_prices_text_for_decks_that_it_never_met():
    good, dead = (
        permanent("at start of assault: deal 2", "Good"),
        permanent("on move if wounds > 900: deal 2", "Dead"),
    )
    pool = Arena([good, dead, CUT]).match
    north, south = pool.setup.decks
    pool.survey([(north, south)] * 8)
    for name, move in (("Good", "play Good"), ("Dead", "end the assault")):
        match = pool.with_decks(replace(south, zones=south.zones | {"main": (name,) * 8}), south)
        state = start(match)
        assert (
            state.describe(match.heuristic("heuristic").choose(state, state.legal_actions(), Rng(1))) == move
        )
