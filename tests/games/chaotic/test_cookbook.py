"""Each card of the cookbook, in a position. A creature stands in for Hero."""

from pathlib import Path

import pytest
import yaml

from simcli.inputs.card_values import build_card
from tests.games.chaotic.scenes import FIGHT, MASTERS, Scene, card, foe, mate

ROOT = Path(__file__).parents[3]
RAW = {
    raw["name"]: raw
    for raw in yaml.safe_load((ROOT / "scenarios/cookbook/chaotic.yaml").read_text())["cards"]
}
HIT, BACK = "strike with", "strike with Jab"
SLAY = card("mugic", "on play: damage 50 to target creature", "Slay", cost=0)
HERO_PAID, TWO_HITS = {"Hero counters": -1}, {"Foe damage": 5, "Hero damage": 5}

# The card, North's other cards, the moves, and all that is then changed.
PLAYS = [
    ("Shoulder Charge", [], [FIGHT, HIT], {"Foe damage": 20}),
    ("Scalding Mist", [], [FIGHT, HIT], {"Foe damage": 5, "Foe Speed": -15, "Foe Water": -1}),
    ("Scalding Mist", [], ["attack Foe with Mate", HIT], {"Foe damage": 5}),
    ("Second Wind", [], [FIGHT, HIT, BACK, HIT], {"Foe damage": 30, "Hero damage": 5, "Hero Wisdom": 10}),
    ("Pile On", [], [FIGHT, HIT], {"Foe damage": 15}),
    ("Damp Squib", [], [FIGHT, HIT], {}),
    ("Damp Squib", [], ["attack Second with Hero", HIT], {"Second damage": 5}),
    ("Borrowed Breath", [], [FIGHT, HIT, "choose remove"], {"Foe damage": 25, **HERO_PAID}),
    ("Ash Walker", [], [FIGHT, HIT], {"Foe damage": 15, "Hero Fire X": 10, "Hero Swift": 2}),
    ("Ash Walker", [mate(types="Muge")], [], {"Hero Fire X": 10}),
    ("Drill Captain", [], [], {"Mate Courage": 15, "Rear Courage": 15}),
    ("Slate Back", [], [FIGHT, HIT, BACK, HIT, BACK], {"Foe damage": 10, "Hero damage": 5}),
    ("Comb Tender", [], ["use"], {"hive": 1, "Hero Energy": 20, **HERO_PAID}),
    ("Turned Envoy", [], [], {"Hero Support Speed": 5, "Hero Speed": 10}),
    ("Turned Envoy", [mate(types="Chieftain")], [], {"Hero Strike": 20, "Hero Brainwashed": 1}),
    ("Old Bones", [], [], {}),
    ("Old Bones", [SLAY], ["cast", "own Hero"], {"Hero gone": 1, "Mate Earth": 1, "Rear Earth": 1}),
    ("Thorn Hide", [], [FIGHT, HIT, BACK], TWO_HITS | {"Foe damage": 15}),
    ("Grave Singer", [SLAY], ["cast", "own Mate"], {"Mate gone": 1, "Hero counters": 2}),
    ("Grave Singer", [SLAY], ["cast", "Foe"], {"Foe gone": 1}),
    ("Spore Bearer", [], [FIGHT, HIT], {"Foe damage": 5, "Foe infected": 1}),
    ("Trophy Taker", [card("attack", base=50)], [FIGHT, HIT, "end"], {"Foe gone": 1, "Hero Power": 10}),
    ("Ember Eater", [], ["use"], {"Hero Fire": -1, "Hero Energy": 25}),
    ("Bone Caller", [], ["use", "Mate", "Foe"], {"Mate gone": 1, "Foe damage": 30, **HERO_PAID}),
    ("Hush Warden", [SLAY], ["cast", "Foe", "use"], {"Hero counters": -2}),
    ("Tin Greaves", [], [], {"Hero Speed": 20, "Hero Range": 1}),
    ("Flash Powder", [], [FIGHT, "strike with Ember", "use"], {"Hero gear gone": 1}),
    ("Rust Hook", [], [FIGHT], {"Foe gear gone": 1}),
    ("Sour Note", [], ["cast", "Foe"], {"Foe damage": 25, **HERO_PAID}),
    ("Sour Note", [], ["cast", "Last"], {"Last damage": 10, **HERO_PAID}),
    ("Forked Tune", [], ["cast", "destroy"], {"Foe gear gone": 1, **HERO_PAID}),
    ("Forked Tune", [], ["cast", "give", "Mate"], {"Mate Energy": 15, **HERO_PAID}),
    ("Scholar's Scale", [], ["cast", "Rear", "Wisdom"], {"Rear Wisdom": 35, **HERO_PAID}),
    ("Waking Bell", [SLAY], ["cast Slay", "own Mate", "cast Waking"], HERO_PAID),
    ("Long Crescendo", [], ["cast", "2", "Foe"], {"Foe damage": 20, "Hero counters": -2}),
    ("Drum Roll", [], ["cast", "Hero", FIGHT, HIT, BACK, HIT], TWO_HITS | {"Foe damage": 25, **HERO_PAID}),
    ("Cinder Flats", [], [FIGHT, HIT, BACK], TWO_HITS | {"Foe damage": 15}),
    ("Toll Bridge", [], ["own Rear", "own Last"], {"Rear counters": -1, "Last counters": -1}),
    ("Bully's Yard", [], [FIGHT], {"Foe Energy": -15}),
    ("Glass Dunes", [card("attack", base=50)], [FIGHT, HIT], {"Foe gone": 1}),
    (
        "Glass Dunes",
        [card("attack", base=50)],
        [FIGHT, HIT, "end", "space 5"],
        {"Foe gone": 1, "Last Speed": -20},
    ),
]


@pytest.mark.parametrize(("name", "others", "moves", "changes"), PLAYS, ids=[play[0] for play in PLAYS])
def test_a_card_does_what_its_text_says(name, others, moves, changes):
    assert Scene(build_card(MASTERS, RAW[name]), *others).do(*moves).changes() == changes


def test_a_challenge_is_won_by_just_its_margin():
    charge = build_card(MASTERS, RAW["Shoulder Charge"])
    assert Scene(charge, south=[foe(power=31)]).do(FIGHT, HIT).changes() == {"Foe damage": 5}


def test_every_card_is_played_and_shown_in_the_manual():
    page = (ROOT / "docs/games/chaotic.md").read_text()
    assert {play[0] for play in PLAYS} == set(RAW)
    assert [
        name for name, raw in RAW.items() if f"| {raw['text']} | `{raw['abilities']}` |" not in page
    ] == []


def test_each_text_is_read_as_its_line():
    pool = {name: build_card(MASTERS, raw) for name, raw in RAW.items()}
    lines_of = MASTERS.text_reader(pool)
    assert {name: "; ".join(lines_of(pool[name])) for name in RAW} == {
        name: raw["abilities"] for name, raw in RAW.items()
    }
