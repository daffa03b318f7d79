"""The words that the cookbook leaves out, in positions, and the lines that are refused."""

import pytest

from simcli.inputs.card_values import Record, attempt_card
from simcli.inputs.errors import InputError
from simcli.kernel.core import sums
from simcli.kernel.core import words as shared
from tests.games.chaotic.scenes import FIGHT, MASTERS, Scene, card, foe, hero, mate

HIT, BACK = "strike with", "strike with Jab"
KILL = card("attack", base=50)
SOUTH = ("Foe", "Second", "Last")


def song(line, name="Song", **fields):
    return card("mugic", f"on play: {line}", name, **{"cost": 0, **fields})


HURT = song("damage 20 to target creature", "Hurt")

# A free mugic that Hero casts, the choices, and all that is then changed.
SONGS = [
    ("damage 20 to self, heal self by 15", [], {"Hero damage": 5}),
    (
        "damage 20 to self, forbid self to heal, heal self by 15",
        [],
        {"Hero damage": 20, "Hero 'cannot be healed'": 1},
    ),
    ("damage 50 to target creature, if it dies: activate hive", ["Foe"], {"Foe gone": 1, "hive": 1}),
    ("damage 45 to target creature, if it dies: activate hive", ["Foe"], {"Foe damage": 45}),
    ("set power of self to 75", [], {"Hero Power": 25}),
    ("give self -60 speed, give self +5 speed", [], {"Hero Speed": -45}),
    ("give self +9 disciplines, reset disciplines of self", [], {}),
    ("imbue self with the elements of enemy creatures", [], {"Hero Water": 1}),
    ("strip all elements from self, imbue self with scanned elements", [], {}),
    ("deny fire to self, imbue self with fire", [], {"Hero Fire": -1}),
    (
        "choose an element, imbue self with that element, grant self (Element 5)",
        ["Air"],
        {"Hero Air": 1, "Hero Air X": 5},
    ),
    ("grant self (Swift 2) * count enemy creatures", [], {"Hero Swift": 6}),
    ('count self as "Muge", damage 5 to creatures tagged "Muge"', [], {"Hero damage": 5}),
    (
        "infect enemy creatures, uninfect enemy water creatures",
        [],
        {"Second infected": 1, "Last infected": 1},
    ),
    ("activate hive, deactivate hive", [], {}),
    ("flip target battlegear over", [], {"Foe gear down": 1}),
    (
        "forbid enemy creatures to lose battlegear, destroy battlegear",
        [],
        {f"{one} 'its battlegear cannot be destroyed'": 1 for one in SOUTH},
    ),
    ("damage 5 to adjacent creatures", [], {f"{one} damage": 5 for one in ("Mate", "Rear", "Foe", "Second")}),
    ("damage 5 to away creatures with power < 50", [], {"Foe damage": 5}),
    (
        "damage 5 to target creature, damage 7 to target different creature",
        ["own Hero", "own"],
        {"Hero damage": 5, "Mate damage": 7},
    ),
    (
        "damage tribes of creatures + elements of creatures + mugic counters of creatures to self",
        [],
        {"Hero damage": 2 + 2 + 12},
    ),
    ("damage disciplines of enemy creatures above 30 to self", [], {"Hero damage": 11}),
    (
        "give self +9 power, damage power of self - scanned power of self to self",
        [],
        {"Hero Power": 9, "Hero damage": 9},
    ),
    (
        "damage 5 to other creatures where (it shares a tribe with self)",
        [],
        {"Mate damage": 5, "Rear damage": 5},
    ),
    ("damage 5 to creatures where (it wears battlegear)", [], {"Foe damage": 5}),
    ("have opponent (sacrifice chosen allied creature)", ["Last"], {"Last gone": 1}),
]


@pytest.mark.parametrize(("line", "moves", "changes"), SONGS)
def test_an_action(line, moves, changes):
    assert Scene(song(line)).do("cast", *moves).changes() == changes


@pytest.mark.parametrize(
    ("line", "damage"),
    [
        ("on play: multiply damage by 3, deal 5, reduce damage by 4", (5 + 5) * 3 - 4),
        ("on play: deal 30, cap damage at 20", 20),
        ("on play: set damage to 7, deal 30", 7),
        ("on play: reduce damage by 9", 0),
        ("on play if fail power 30: deal 10", 5),
        ("on play if fail power 31: deal 10", 15),
        ("on play if check speed 51: deal 10", 5),
        ("on play if challenge wisdom vs power 20: deal 10", 15),
        ("on play if challenge mugic counters 1: deal 10", 5),
        ("on play if using water: deal 10", 5),
        ("on play if self is leading and your turn and your location: deal 10", 15),
        ("on play: imbue self with water, deal 10 * shared elements", 15),
        ("on play: deal 10 * count allied creatures where (it touches fighter)", 15),
    ],
)
def test_an_attacks_damage(line, damage):
    assert Scene(card("attack", line)).do(FIGHT, HIT).piece("Foe").damage == damage


@pytest.mark.parametrize(
    ("trigger", "others", "moves", "times"),
    [
        ("on turn start", [KILL], [FIGHT, HIT, "end"], 1),
        ("on any turn start", [KILL], [FIGHT, HIT, "end"], 2),
        ("on turn end", [KILL], [FIGHT, HIT, "end", "attack Hero with Second", HIT, HIT], 1),
        ("on combat start", [], [FIGHT], 1),
        ("on combat end", [], [FIGHT, HIT], 0),
        ("on combat end", [KILL], [FIGHT, HIT], 1),
        ("on engagement", [], [FIGHT], 0),
        ("on engagement of creature", [], [FIGHT], 2),
        ("on initiative of allied creature", [], [FIGHT], 1),
        ("on lost initiative of allied creature", [], [FIGHT], 0),
        ("on attack by creature", [], [FIGHT, HIT, BACK, HIT], 3),
        ("on fire damage dealt by creature", [], [FIGHT, HIT, BACK], 1),
        ("on mugic damage taken by creature", [HURT], ["cast", "Foe", FIGHT, HIT], 1),
        (
            "on power challenge won by creature",
            [card("attack", "on play if challenge power 5: deal 1")],
            [FIGHT, HIT],
            1,
        ),
        (
            "on challenge won by creature",
            [card("attack", "on play if check power 5: deal 1")],
            [FIGHT, HIT],
            0,
        ),
        (
            "on check failure by creature",
            [card("attack", "on play if check power 99: deal 1")],
            [FIGHT, HIT],
            1,
        ),
        (
            "on check failure by creature",
            [card("attack", "on play if challenge power 99: deal 1")],
            [FIGHT, HIT],
            0,
        ),
        ("on failure by creature", [card("attack", "on play if fail power 5: deal 1")], [FIGHT, HIT], 1),
        ("on defeat of creature", [song("sacrifice self")], ["cast"], 0),
        ("on departure of creature", [song("sacrifice self")], ["cast"], 1),
        ("on healing of creature", [song("heal self by 5, damage 5 to self, heal self by 5")], ["cast"], 1),
        ("on targeting", [HURT], ["cast", "own Mate"], 1),
        ("on targeting", [song("damage 5 to chosen creature")], ["cast", "own Mate"], 0),
        ("on cast by creature", [HURT], ["cast", "Foe"], 1),
        ("on element loss of creature", [song("strip all elements from creatures")], ["cast"], 2),
        ("on gear down of creature", [song("flip battlegear down")], ["cast"], 1),
        ("on gear loss of enemy creature", [KILL], [FIGHT, HIT], 1),
        ("on hive", [song("activate hive, activate hive")], ["cast"], 1),
        ("on shuffle", [song("have each player (shuffle attacks)")], ["cast"], 1),
    ],
)
def test_how_often_a_trigger_is_heard(trigger, others, moves, times):
    scene = Scene(mate(f"{trigger}: add 1 mugic counter to self"), *others).do(*moves)
    assert scene.piece("Mate").counters == 2 + times


def test_every_words_example_fits_some_type_of_card():
    def fits(kind, line):
        return not attempt_card(MASTERS, Record({"name": "X", "type": kind.name, "abilities": [line]})).unread

    examples = {word.example for words in MASTERS.vocabulary.by_kind().values() for word in words}
    # The core's are written for other games.
    examples -= {one.word.example for one in (vars(shared) | vars(sums)).values() if hasattr(one, "word")}
    assert [line for line in examples if not any(fits(kind, line) for kind in MASTERS.card_types)] == []


def casters(scene):
    """Before anybody passes."""
    return [words.rpartition(" ")[2] for words in scene.options() if words.startswith("cast")]


def test_who_may_cast_a_mugic_and_for_how_much():
    foreign = song("activate hive", tribe="Danian", cost=2)
    assert casters(Scene(foreign)) == []
    assert casters(Scene(foreign, mate('passive: allow self to cast "Danian" mugic'))) == ["Mate"]
    free = hero("passive: allow allied creatures to cast any mugic")
    assert casters(Scene(foreign, free, mate("passive: charge self +1 for mugic"))) == ["Hero", "Rear"]
    assert casters(Scene(foreign, free, mate("passive: forbid other creatures to cast tribal mugic"))) == [
        "Mate"
    ]


def test_a_mugic_counts_the_counters_of_its_cost():
    assert Scene(song("damage 5 * counters spent to self", cost=2)).do("cast").piece("Hero").damage == 10


@pytest.mark.parametrize(
    ("line", "infected"), [("on cast if not hive", False), ("on cast by own creature where (not hive)", True)]
)
def test_a_guard_is_asked_again_on_resolving_and_a_filter_is_not(line, infected):
    scene = Scene(hero(f"{line}: infect self"), mate("activate (cost 1): activate hive"), song("draw 1"))
    assert scene.do("cast Song with Hero", "use").piece("Hero").is_infected == infected


@pytest.mark.parametrize(("how", "damage"), [("", 5), (" as an effect", 0)])
def test_an_effect_is_not_lost_with_abilities(how, damage):
    shield = song(f"grant self (before damage to self: set damage to 0){how}, strip abilities from self")
    assert Scene(shield).do("cast", FIGHT, HIT, BACK).piece("Hero").damage == damage


@pytest.mark.parametrize(("who", "can_move"), [("allied creatures", True), ("you", False)])
def test_a_ban_on_a_player_covers_a_creature_that_returns(who, can_move):
    line = f'destroy creatures named "Mate", forbid {who} to move, revive chosen allied discarded creature'
    scene = Scene(song(line)).do("cast")
    assert scene.piece("Mate").in_play
    assert any("Mate" in words for words in scene.options()) == can_move


@pytest.mark.parametrize(
    "line", ["recover 1 target mugic", "equip chosen allied creature with target battlegear"]
)
def test_a_target_in_the_discards_must_be_there_first(line):
    gear, spoil = card("battlegear", "Face-up"), song("destroy own battlegear", "Spoil")
    scene = Scene(song(line), gear, spoil)
    assert not any("cast Song" in words for words in scene.options())
    scene.do("cast Spoil with Hero").do(FIGHT, "cast Song")
    if "equip" in line:
        assert scene.do("Hero").piece("Hero").is_equipped()
    else:
        assert [scene.state.cards[one].name for one in scene.north.mugic] == ["Spoil"]


def test_a_delayed_action_waits_for_its_moment():
    scene = Scene(song("infect self at end of combat"), card("attack", base=25)).do("cast", FIGHT, HIT)
    assert not scene.piece("Hero").is_infected
    assert scene.do(BACK, HIT).piece("Hero").is_infected


def test_the_untargetable_can_still_be_chosen():
    for pick, is_offered in (("target", False), ("chosen", True)):
        scene = Scene(song(f"damage 5 to {pick} enemy creature"), south=[foe("Untargetable")]).do("cast")
        assert any("Foe" in words for words in scene.options()) == is_offered


def test_a_silenced_creature_loses_its_keywords_and_its_passives():
    captain = hero(["Fire 10", "passive: give other allied creatures +5 speed"])
    scene = Scene(captain, song("strip abilities from self")).do("cast", FIGHT, HIT)
    assert (scene.piece("Foe").damage, scene.changes().get("Mate Speed")) == (5, None)


def test_a_change_lasts_until_its_moment():
    lasting = "give self +1 courage until end of combat, give self +1 power, "
    lasting += "give self +1 speed until end of next turn"
    scene = Scene(song(lasting), KILL).do("cast", FIGHT, HIT)
    assert scene.changes() == {"Foe gone": 1, "Hero Power": 1, "Hero Speed": 1}
    assert scene.do("end").changes() == {"Foe gone": 1, "Hero Speed": 1}


def test_creatures_change_places():
    scene = Scene(song("swap self with target other allied creature"))
    before = [scene.piece(name).space for name in ("Hero", "Rear")]
    scene.do("cast", "Rear")
    assert [scene.piece(name).space for name in ("Rear", "Hero")] == before
    scene = Scene(song('destroy creatures named "Last", relocate self')).do("cast")
    assert scene.piece("Hero").space == 5


def test_cards_go_from_pile_to_pile():
    scene = Scene(song("draw 3, discard 1, have opponent (discard 2 random)")).do("cast")
    assert [len(scene.north.hand), len(scene.north.discards), len(scene.south.hand)] == [4, 1, 0]
    scene = Scene(song("discard 1 mugic, recover 1 mugic"), HURT).do("cast Song")
    assert [scene.state.cards[one].name for one in (*scene.north.mugic, *scene.north.spent)] == [
        "Hurt",
        "Song",
    ]
    gear = card("battlegear", ["Face-up", "passive: give self +5 speed"])
    scene = Scene(gear, song("destroy own battlegear, equip chosen allied creature")).do("cast", "Rear")
    assert scene.changes() == {"Hero gear gone": 1, "Rear Speed": 5}


def test_sifting_decides_the_next_location():
    places = [card("location", name=name) for name in ("Alp", "Bog", "Cove")]
    for wanted in range(2):
        scene = Scene(song("sift 2 locations, reveal a location"), *places).do("cast")
        offered = list(scene.options())
        assert scene.do(offered[wanted]).state.location.name in offered[wanted]


@pytest.mark.parametrize(
    ("kind", "line", "reason"),
    [
        ("creature", "passive: damage 5 to self", "cannot last"),
        ("creature", "activate: activate hive", "needs a cost or a limit"),
        ("creature", "on win: deal 5", "an attack's own damage"),
        ("creature", "on combat start: heal it by 5", "means nothing yet"),
        ("creature", "on win if check power 5: activate hive", "is for attacks"),
        ("creature", "on win: if brainwashed: activate hive", "covers a whole line"),
        ("creature", "passive: give chosen creature +5 power", "nothing can be picked"),
        ("mugic", "on play: flip target creature up", "needs a battlegear"),
        ("mugic", "on play: give self +5 that discipline", "no discipline has been chosen"),
        ("location", "on win: activate hive", "say whose"),
        ("location", "passive: give self +5 power", "does not work on this location"),
    ],
)
def test_a_line_that_cannot_be_played_is_refused_with_the_reason(kind, line, reason):
    with pytest.raises(InputError, match=reason):
        card(kind, line)
