"""What the heuristic does with text, in positions where the right play is plain."""

from simcli.games.chaotic.model import terms
from simcli.kernel.outcomes import RUNNING
from simcli.kernel.rng import Rng
from simcli.kernel.state import Log
from tests.games.chaotic.scenes import FIGHT, MASTERS, Scene, card, foe, hero, mate
from tests.support import make_match, start

BURN = card("mugic", "on play: damage 20 to target creature", "Burn")
MEND = card("mugic", "on play: heal target creature by 20", "Mend")
TEN = card("attack", name="Ten", base=10)


def fought(scene):
    """The log of Hero's combat with Foe. The heuristic has North's choices, and South only strikes."""
    state, player = scene.state, scene.state.match.heuristic("heuristic")
    while state.phase != terms.MOVING:
        state.apply(scene.options()["pass"])
    state.log = Log()
    state.apply(scene.options()[FIGHT])
    while state.in_combat and state.winner == RUNNING:
        if state.seat == 0:
            player.make_move(state, Rng(1))
        else:
            state.apply(state.legal_actions()[0])
    return [text for *_, text in state.log.events]


def lines_with(words, log):
    return [text for text in log if words in text]


def test_it_heals_when_an_attack_would_be_fatal_and_no_sooner():
    scene = Scene(hero(energy=40), TEN, MEND, south=[TEN])
    log = fought(scene)
    assert lines_with("Mend heals", log) == ["Mend heals 20: Hero has 30 of 40 energy left"]
    assert not scene.piece("Foe").in_play


def test_it_finishes_with_mugic_at_the_last_safe_moment():
    scene = Scene(hero(energy=30), TEN, BURN, south=[TEN])
    assert lines_with("Burn deals", fought(scene)) == ["Burn deals 20: Foe has 10 of 50 energy left"]
    assert scene.changes()["Foe gone"] == 1


def test_it_plays_two_mugic_where_one_is_not_enough():
    sting = card("mugic", "on play: damage 10 to target creature", "Sting")
    scene = Scene(hero(energy=30), TEN, sting, sting, south=[TEN])
    assert len(lines_with("Sting deals", fought(scene))) == 2
    assert scene.piece("Hero").in_play


def test_it_keeps_its_counters_in_a_combat_that_is_won_or_lost_anyway():
    for energy in (5, 200):
        assert not lines_with("casts", fought(Scene(hero(energy=energy), TEN, BURN, MEND, south=[TEN])))


def test_it_raises_a_discipline_only_if_its_attacks_test_that_one():
    test = card("attack", "on play if challenge speed 15: deal 20")
    songs = [card("mugic", f"on play: give target creature +15 {name}", name) for name in ("wisdom", "speed")]
    log = fought(Scene(test, *songs, south=[TEN]))
    assert [text.split()[1] for text in lines_with("casts", log)] == ["speed"]
    assert lines_with("gains", log) == ["Hero gains 15 Speed, and has 65"]


def test_it_destroys_the_battlegear_that_decides_the_combat():
    shatter = card("mugic", "on play: destroy target battlegear", "Shatter")
    for line, casts in (("passive: give self +30 energy", 1), ("passive: give self +30 wisdom", 0)):
        log = fought(Scene(TEN, shatter, south=[TEN, card("battlegear", line)]))
        assert len(lines_with("casts", log)) == casts


def test_it_negates_a_mugic_that_would_destroy_its_creature():
    hush = card("mugic", "on play: negate target mugic", "Hush")
    scene = Scene(hush, south=[card("mugic", "on play: destroy target creature", "Doom")])
    for words in ("cast Doom with Last", "choose opposing Hero for Doom"):
        scene.state.apply(scene.options()[words])
    player = scene.state.match.heuristic("heuristic")
    while scene.state.burst:
        player.make_move(scene.state, Rng(1))
    assert scene.piece("Hero").in_play


def choice(state):
    return state.describe(state.match.heuristic("heuristic").choose(state, state.legal_actions(), Rng(1)))


def test_it_picks_an_attack_by_what_its_text_really_does():
    mighty = card("attack", "on play if challenge power 15: deal 20", "Mighty", base=0)
    for power, wanted in ((30, "Mighty"), (40, "Ten")):
        scene = Scene(hero(energy=5), mighty, TEN, south=[foe(energy=10 if power == 40 else 20, power=power)])
        state = scene.do(FIGHT).state
        scene.north.hand = [state.match.ids["Ten"], state.match.ids["Mighty"]]
        assert choice(state) == f"strike with {wanted}"


def test_it_attacks_with_the_creature_that_the_opening_of_the_combat_favours():
    for north, wanted in ((hero("Intimidate Energy 30"), "Hero"), (mate("Intimidate Energy 30"), "Mate")):
        assert f" with {wanted} " in choice(Scene(north, card("attack"), south=[TEN]).do().state)


def test_it_fields_its_best_creatures_and_gives_each_the_battlegear_that_suits_it():
    elements = ("fire", "air", "water")
    army = [card("creature", name=name, elements=name, energy=50) for name in elements]
    gear = [
        card("battlegear", f"passive: grant self ({name.title()} 10)", f"{name} gear") for name in elements
    ]
    rest = [*[card("attack", fire=0, air=0, water=0)] * 6, card("location")]
    north = [card("creature", name="Runt", energy=5), *army, *gear[::-1], *rest]
    south = [*[card("creature", energy=50)] * 3, *[TEN] * 6, card("location")]
    state = start(make_match(MASTERS, north, south, level="advanced", creatures=3))
    player = state.match.heuristic("heuristic")
    while state.turn == 0:
        player.make_move(state, Rng(1))
    assert {piece.card.name: piece.gear.name for piece in state.camps[0].army} == {
        name: f"{name} gear" for name in elements
    }
