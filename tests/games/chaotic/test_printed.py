"""Printed text, all of it invented, to lines. The cookbook has more."""

from random import Random

import pytest

from simcli.games.chaotic.declarations.limits import limits_of
from simcli.kernel.abilities import AbilityError
from simcli.kernel.cards import Card
from tests.games.chaotic.scenes import MASTERS, card

NAME = "Orrin Vale"
POOL = {"Grask": Card("Grask, the Elder", "creature", {"tribe": "Cinderkin", "types": ("Royal Smith",)})}
lines_of = MASTERS.text_reader(POOL)


def read(kind, text, **fields):
    lines = lines_of(Card(f"{NAME}, Reed Cutter" if kind == "creature" else NAME, kind, fields, prose=text))
    assert len(card(kind, lines).abilities) == len(lines)
    return "; ".join(lines)


SPELLINGS = {
    ("creature", "activate (cost 2): heal target creature by 35"): [
        "{{MC}}{{MC}}: Heal 35 damage to target Creature.",
        "MC MC: heal 35 damage from target creature",
        "2MC - HEAL 35 DAMAGE TO TARGET CREATURE",
        ":mc::mc:: Heal 35 Energy to target Creature. Unique",
        "Cost two Mugic Counters: Heal target Creature for 35.",
        "Pay 2 Mugic Ability: Remove 35 damage from target Creature.",
        '<b><img src="m.png" alt="MC"> [MC]:</b> Heal&nbsp;35 to target Creature. <i>(Any will do.)</i>',
    ],
    ("creature", "Swift 3; Invisibility: Strike 35; Intimidate Speed 15"): [
        "Swift 3\r\nInvisibility: Strike 35\r\nIntimidate: Speed 15",
        "- Swift 3\n- Invisibility: Strike 35\n- Intimidate: Speed 15",
        "swift: 3; invisibility – strike 35; intimidate speed 15.",
        "Swift 3 [It moves three more spaces.] Invisibility (Strike 35), Intimidate :speed: 15",
        "**Swift 3**<br>**Invisibility:** Strike 35 | Intimidate 15 Speed\nLoyal - Cinderkin",
    ],
    ("creature", "Earth 15; on win: give self +15 power"): [
        "Earth 15\nWhen Orrin Vale wins combat, it gains 15 Power.",
        "Element Earth 15 Whenever ~ wins a battle, Orrin gets +15 :power: until the end of the turn.",
        "Earth 15. When this card wins combat, it gains an additional 15 Power.",
    ],
    ("attack", "on play if challenge speed 35: deal 15"): [
        "Challenge Speed 35: Deal 15 damage.",
        "Speed Challenge 35 -> +15 damage",
        "challenge (speed) 35: this attack deals 15 more damage",
        "Challenge {Speed} 35:\nOrrin Vale deals an extra 15 damage to the opposing Creature.",
    ],
    ("attack", "on play if using air: give foe -35 wisdom"): [
        "Air: The opposing engaged Creature loses 35 Wisdom.",
        ":air:: Until end of turn, your opponent’s Creature gets −35 Wisdom",
    ],
    ("battlegear", "passive: give self +35 courage, grant self (Fire 15); Face-up"): [
        "Equipped Creature has an additional 35 Courage and “Fire 15.”\nThis begins the game face‐up.",
        "Equipped creature gains 35 courage and 'Fire 15'. Reveal at the beginning of the game.",
    ],
}


@pytest.mark.parametrize(
    ("kind", "line", "text"), [(*meaning, text) for meaning, texts in SPELLINGS.items() for text in texts]
)
def test_any_lists_spelling_gives_the_same_line(kind, line, text):
    assert read(kind, text) == line


@pytest.mark.parametrize(
    ("kind", "text", "line"),
    [
        # The pool's own words.
        (
            "location",
            "Cinderkin Smiths have Air.",
            'passive: imbue creatures tagged "Smith" where (it is "Cinderkin") with air',
        ),
        (
            "location",
            "Creatures other than Grask cannot move.",
            'passive: forbid creatures where (not it is named "Grask") to move',
        ),
        # Who is meant.
        (
            "mugic",
            "Infect target Creature. If the caster has Air, that Creature gains Fire.",
            "on play: infect target creature, if self has air: imbue it with fire",
        ),
        (
            "mugic",
            "Infect target Creature. The Creature loses Air.",
            "on play: infect target creature, strip air from it",
        ),
        (
            "creature",
            "MC: Heal 5 damage to target Creature. If it has Air, heal 15 damage instead.",
            "activate (cost 1): pick target creature, if it has air: heal it by 15, otherwise heal it by 5",
        ),
        (
            "creature",
            "When an opposing Creature wins initiative, Orrin Vale deals 5 damage to it.",
            "on initiative of enemy creature: damage 5 to it",
        ),
        (
            "creature",
            "When Orrin Vale is targeted by a Mugic, negate the Mugic.",
            "on targeting if that effect is among mugic: negate that effect",
        ),
        ("creature", "Opposing Creature has 15 less Speed.", "passive: give rival -15 speed"),
        (
            "attack",
            "Deal 5 damage for each opposing Smith.",
            'on play: deal 5 * (count enemy creatures tagged "Smith")',
        ),
        (
            "attack",
            "Opposing Creature loses 15 Speed and gain 15 Speed.",
            "on play: give foe -15 speed, give self +15 speed",
        ),
        (
            "attack",
            "Your opponent Infects a Creature you control.",
            "on play: have opponent (infect chosen enemy creature)",
        ),
        # How far a test, a cost or a limit reaches.
        (
            "attack",
            "Air: Gain 5 Speed. Gain 5 Power.\nLose 5 Wisdom.",
            "on play if using air: give self +5 speed, give self +5 power; on play: give self -5 wisdom",
        ),
        (
            "creature",
            "MC: Gain Air (once per turn). Swift 3",
            "activate (cost 1) once a turn: imbue self with air; Swift 3",
        ),
        ("creature", "Defender (Smith)", 'Defender for creatures tagged "Smith"'),
        (
            "battlegear",
            'Equipped Creature has "MC: This Creature gains Air."',
            "passive: grant self (activate (cost 1): imbue self with air)",
        ),
        (
            "creature",
            "Hive: Orrin has Air [It must be on.] MC: Gain Fire.",
            "passive if hive: imbue self with air; activate (cost 1): imbue self with fire",
        ),
        ("creature", "None", ""),
        (
            "location",
            "At the start of combat, if a player controls an engaged Smith, they may draw an Attack Card.",
            'on engagement of creature if it is among engaged creatures tagged "Smith": '
            "have each player (if it is among allied creatures: may draw 1)",
        ),
        # When a test is asked: twice, on resolving, and as the event happens.
        (
            "creature",
            "When Orrin wins combat, if it has Air, it gains Fire.",
            "on win if self has air: imbue self with fire",
        ),
        (
            "creature",
            "When Orrin wins combat, it gains Fire if it has Air.",
            "on win: if self has air: imbue self with fire",
        ),
        (
            "creature",
            "When Orrin wins combat while Infected, it gains Fire.",
            "on win of own creature where (self is infected): imbue self with fire",
        ),
        (
            "location",
            "At the beginning of combat, if an engaged Creature has Air, it gains Fire.",
            "on engagement of creature if it is among engaged creatures where (it has air): "
            "imbue it with fire",
        ),
        (
            "location",
            "Smiths gain Air at the start of combat.",
            'on combat start: imbue creatures tagged "Smith" with air',
        ),
        (
            "mugic",
            "Infect target Creature. Its controller draws an Attack Card.",
            "on play: infect target creature, (if it is among allied creatures: draw 1, "
            "otherwise have opponent (draw 1))",
        ),
    ],
)
def test_a_reading(kind, text, line):
    assert read(kind, text) == line


def test_a_minions_second_text_has_a_column():
    assert read("creature", "Range", brainwashed="Air 15") == "Range; Air 15 if brainwashed"


@pytest.mark.parametrize(
    ("kind", "text", "stop"),
    [
        ("creature", "Swift 3\nOrrin Vale whistles a tune.", "'whistles' in: Orrin Vale whistles a tune."),
        ("attack", "Deal 5 damage (up to 20) for each Smith.", "'up' in: "),
        ("mugic", "Deal 5 damage to target Creature twice.", "'twice' in: "),
        # Each of these could mean two things.
        ("creature", "When Orrin Vale deals damage to a Creature, destroy it.", "destroy it"),
        ("creature", "MC: Gain Air. Destroy Orrin Vale at the end of combat.", "Destroy"),
        ("attack", "The engaged Creature loses Air.", "The engaged Creature"),
        ("location", "When a Creature deals damage, the opposing engaged Creature loses Air.", "opposing"),
        (
            "mugic",
            "Heal 5 damage to the caster and deal 5 damage to target Creature for each Smith.",
            "each Smith",
        ),
        # The language's next attack would be this one.
        ("attack", "Your Creature deals 15 more damage with its next attack.", "next attack"),
    ],
)
def test_a_text_is_read_whole_or_stopped_with_its_words(kind, text, stop):
    with pytest.raises(AbilityError) as refusal:
        read(kind, text)
    assert stop in str(refusal.value)


def test_jumbled_text_is_read_or_refused_and_a_stray_word_is_never_passed_over():
    chance = Random(1)
    texts = [(kind, text.split()) for (kind, _), some in SPELLINGS.items() for text in some[:1]]
    vocabulary = [word for _, words in texts for word in words]
    for _ in range(150):
        kind, words = chance.choice(texts)
        place = chance.randrange(len(words))
        with pytest.raises(AbilityError):
            read(kind, " ".join([*words[:place], "quibble", *words[place:]]))
        jumbled = [*words[:place], *chance.choices(vocabulary, k=chance.randrange(3)), *words[place + 1 :]]
        try:
            assert isinstance(lines_of(Card(NAME, kind, prose=" ".join(jumbled))), list)
        except AbilityError as refusal:
            assert str(refusal)


def test_deck_limits_are_found_in_the_text_too():
    def limits(text):
        return limits_of(Card(NAME, "creature", {"tribe": "Danian"}, prose=text))

    assert [limits(text).copies for text in ("Swift 3. Unique", "Unique\nRange", "Range")] == [1, 1, 2]
    assert limits("Range\nLoyal").loyalty == limits("It cannot enter mixed armies.").loyalty == ("Danian",)
    assert limits("Unique, Loyal - Smiths or Scouts").loyalty == ("smiths", "scouts")
