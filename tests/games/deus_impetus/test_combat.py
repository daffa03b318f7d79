import pytest

from tests.games.deus_impetus.arena import (
    CUT,
    PARRY,
    Arena,
    attack,
    bonus,
    champion,
    defence,
    gear,
    names,
)

KINDS = ("plain", "fast", "powerful", "undodgeable", "unparryable", "automatic")
# Rule 14: the copies that stop each kind of attack; None where no number does.
NEEDED = {
    "parry": (1, 1, 2, 1, None, None),
    "double parry": (1, 1, 1, 1, None, None),
    "dodge": (1, 2, 1, None, 1, None),
    "double dodge": (1, 1, 1, None, 1, None),
    "interrupt": (1, 1, 1, None, None, 1),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("answer", NEEDED)
def test_each_cell_of_the_defence_table(answer, kind):
    needed = NEEDED[answer][KINDS.index(kind)]

    def attacked():
        return Arena([attack(kind=kind)], [defence(answer)] * 3).strike()

    if needed is None:
        assert not any(move.startswith("defend") for move in attacked().moves())
        assert attacked().answer().south.wounds == 2
    else:
        assert attacked().answer(*[answer.title()] * (needed - 1)).south.wounds == 2
        assert attacked().answer(*[answer.title()] * needed).south.wounds == 0


@pytest.mark.parametrize("kind", KINDS)
def test_a_reduce_defence_lowers_every_hit_of_every_kind(kind):
    arena = Arena([attack(kind=kind, hits=3)], [defence("reduce")]).exchange("Cut", "Reduce")
    assert arena.south.wounds == 3 * (2 - 1)


@pytest.mark.parametrize(
    ("kind", "defences", "landing"),
    [
        ("plain", [], 3),
        ("plain", ["parry"], 2),
        ("plain", ["double parry"], 2),
        ("plain", ["parry", "dodge", "parry"], 0),
        ("plain", ["interrupt"], 0),
        ("fast", ["dodge", "parry"], 2),
        ("fast", ["dodge", "parry", "dodge"], 1),
        ("powerful", ["parry", "parry", "parry"], 2),
    ],
)
def test_each_hit_needs_its_own_defence_and_one_interrupt_stops_all(kind, defences, landing):
    arena = Arena([attack(kind=kind, hits=3, severity="light")], map(defence, defences))
    assert arena.exchange("Cut", *map(str.title, defences)).south.wounds == landing


def test_an_interrupt_stops_the_attack_and_not_the_assault():
    arena = Arena([CUT, CUT], [defence("interrupt")]).exchange("Cut", "Interrupt")
    assert arena.state.turn == 1
    assert "attack with Cut" in arena.moves()


def test_the_rulebooks_example_of_a_wound_and_bleeding_that_arrive_as_the_play_ends():
    haemorrhage = attack(
        "Haemorrhage", 'on hit: inflict "Bleeding"', severity="light", damage_type="necrotic"
    )
    salve = bonus("on play: heal 1, cure all allied conditions", "Salve")
    arena = Arena([haemorrhage, CUT], [salve, salve]).strike("Haemorrhage")
    assert (arena.south.wounds, arena.south.conditions) == (0, [])
    assert not any(move.startswith("shed") for move in arena.moves())

    arena.do("play Salve", "play no defence")
    assert (arena.south.wounds, names(arena.south.conditions)) == (1, ["Bleeding"])
    assert arena.moves() == ["keep the hand and draw", "discard Salve", "discard Junk"]

    arena.keep().strike()
    assert "shed Bleeding, spending Junk" in arena.moves()
    arena.do("play Salve")
    assert (arena.south.wounds, arena.south.conditions) == (0, [])


@pytest.mark.parametrize(
    ("severity", "wounds"), [("none", 0), ("light", 1), ("deep", 2), ("critical", 3), ("mortal", 4), (3, 3)]
)
def test_wounds_by_severity(severity, wounds):
    assert Arena([attack(severity=severity)]).exchange().south.wounds == wounds


@pytest.mark.parametrize(
    ("severity", "traits", "wounds"),
    [
        ("deep", ['Resistance "fire"'], 1),
        ("deep", ['Resistance "Fuoco"'], 1),
        ("deep", ['Resistance "frost"'], 2),
        ("deep", ['Resistance "fire"', 'Resistance "fire"'], 1),
        ("deep", ['Vulnerability "fire"'], 3),
        ("mortal", ['Vulnerability "fire"'], 4),
        ("mortal", ['Vulnerability "fire"', 'Resistance "fire"'], 4),
        ("light", ['Resistance "fire"', "passive: give self +2 protection"], 0),
        ("deep", ['Resistance "fire" if distant'], 2),
    ],
)
def test_steps_are_summed_and_then_capped(severity, traits, wounds):
    arena = Arena([attack(severity=severity, damage_type="fire")], [gear(traits)])
    assert arena.exchange().south.wounds == wounds


@pytest.mark.parametrize(
    ("damage_type", "worn", "calls_on_it", "wounds"),
    [
        ("physical", [], False, 3),
        ("physical", [], True, 2),
        ("physical", ["passive: give self +1 armour"], True, 1),
        ("physical", None, True, 3),
        ("fire", [], True, 3),
    ],
)
def test_armour_lowers_physical_wounds_only_through_a_card(damage_type, worn, calls_on_it, wounds):
    armour = [] if worn is None else [gear(worn, slot="armour")]
    arena = Arena(
        [attack(severity="critical", damage_type=damage_type)], [bonus("on play: use armour"), *armour]
    )
    arena.strike().do(*["play Trick"] * calls_on_it).answer()
    assert arena.south.wounds == wounds


def test_a_hit_below_light_has_its_effects_but_no_wound_and_no_refund():
    cut = attack("Cut", ['on hit: inflict "Bleeding"', 'on wound: inflict "Prone"'], severity="light")
    arena = Arena([cut], [gear('Resistance "physical"')]).exchange()
    assert (arena.south.wounds, names(arena.south.conditions), arena.north.fatigue) == (0, ["Bleeding"], 4)


def test_an_attack_that_wounds_gets_back_what_was_paid_and_a_stopped_one_does_not():
    arena = Arena([CUT, CUT, gear("passive: give allied attacks -1 cost")], [PARRY]).exchange("Cut", "Parry")
    assert (arena.north.fatigue, arena.south.fatigue) == (5, 5)
    assert arena.strike().north.fatigue == 4
    assert arena.answer().north.fatigue == 5


@pytest.mark.parametrize(
    ("weapon", "fields", "positions"),
    [
        (None, {}, {"adjacent"}),
        ("distant", {}, {"distant"}),
        ("any", {}, {"adjacent", "distant"}),
        ("distant", {"reach": "adjacent"}, {"adjacent"}),
        ("adjacent", {"school": "magical"}, {"adjacent", "distant"}),
        ("adjacent", {"school": "magical", "reach": "distant"}, {"distant"}),
        (None, {"requires": ["weapon"]}, set()),
        ("adjacent", {"requires": ["weapon", "Sword"]}, {"adjacent"}),
        ("adjacent", {"requires": ["armour"]}, set()),
    ],
)
def test_where_an_attack_can_be_played_from(weapon, fields, positions):
    cards = [attack(**fields), *([gear(slot="weapon", reach=weapon, proficiency="sword")] if weapon else [])]
    allowed = {
        at for at in ("adjacent", "distant") if "attack with Cut" in Arena(cards, start_distance=at).moves()
    }
    assert allowed == positions


def test_a_second_attack_needs_a_card_that_allows_it_and_each_is_defended_apart():
    assert "attack with Cut" not in Arena([CUT, CUT]).do("attack with Cut").moves()
    arena = Arena([CUT, attack("Jab", severity="light"), CUT, gear("passive: give self +1 attacks")], [PARRY])
    arena.do("attack with Cut")
    assert arena.moves() == ["play no more attacks", "attack with Cut", "attack with Jab"]
    arena.do("attack with Jab").keep().do("defend with Parry against Jab (attack 2)").answer()
    assert arena.south.wounds == 2


def test_retreating_does_not_undo_an_attack():
    arena = Arena([CUT, CUT]).strike().do("retreat, spending Junk").answer().keep()
    assert arena.south.wounds == 2
    assert "attack with Cut" not in arena.moves()


def test_combat_is_counted_for_the_right_seat():
    north = [attack(kind="fast"), attack("Bolt", 'on hit: inflict "Prone"', damage_type="fire", hits=2)]
    arena = Arena(north, [PARRY, champion("South", vitality=8)]).exchange("Cut", "Parry").exchange("Bolt")
    arena.end_assault().do("shed Prone, spending Junk").end_assault()
    assert arena.counted(0, "attack_outcomes") == {"parried": 1, "wounded": 1}
    assert arena.counted(0, "attacks_by_kind") == {"fast: parried": 1, "plain: wounded": 1}
    assert (arena.counted(1, "wound_severity"), arena.counted(1, "wound_type")) == ({"deep": 2}, {"fire": 2})
    assert (arena.counted(0, "conditions_given"), arena.counted(1, "conditions_shed")) == ({"Prone": 1},) * 2
    assert arena.counted(0, "assault_length") == {"plays": 3}
    # Wounds in thousandths, cards left of 26, and fatigue spent: South parried, and then shed.
    assert arena.recorder.samples == [[0, 24, 2], [500, 24, 2]]
