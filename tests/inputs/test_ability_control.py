"""How the control words group, checked on an outline in which each action is its amount."""

import re

import pytest

from simcli.inputs.ability_text import parse_ability
from simcli.kernel.abilities import AbilityError, Limit, Phrase, Selector
from simcli.kernel.vocabulary import Vocabulary, Word


def words(*patterns):
    return tuple(Word(pattern, "", "") for pattern in patterns)


WORDS = Vocabulary(
    triggers=(
        *words("on play", "activate"),
        Word("on destruction|destroy", "When the card destroys another.", "", ("unit",)),
    ),
    actions=words("gain {amount}", "clone", "search [for] [{selector}]", "pay X"),
    conditions=words("alert", "calm", "you do not"),
    quantities=words("count {selector}", "reserve"),
    nouns=words("unit|units"),
    delays=words("end of turn"),
    has_control=True,
    bounded_stats=("size", "top speed"),
)


def parse(text, card_type=""):
    return parse_ability(text, WORDS, card_type)


def outline(steps):
    def one(step):
        action = step.action
        if not step.branches:
            return str(action.slots.get("amount", action.word))
        name = action.part("left").word if action.word == "if" else action.word
        return f"{name}[{' | '.join(map(outline, step.branches))}]"

    return " ".join(map(one, steps))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("either gain 1 or gain 2, gain 3", "either[1 | 2] 3"),
        ("choose one: gain 1 and gain 2, or gain 3 or (gain 4, gain 5)", "either[1 2 | 3 | 4 5]"),
        ("you may gain 1 and gain 2, then gain 3", "may[1 2] 3"),
        ("may either gain 1 or gain 2", "may[either[1 | 2]]"),
        ("gain 1, if alert: gain 2, gain 3", "1 alert[2 3]"),
        ("if alert, gain 1. gain 2", "alert[1] 2"),
        ("if alert then gain 1, if calm then gain 2", "alert[1] calm[2]"),
        ("if alert: gain 1. Otherwise, gain 2, gain 3. gain 4", "alert[1 | 2 3] 4"),
        ("if alert: gain 1, else if calm: gain 2, else gain 3", "alert[1 | calm[2 | 3]]"),
        ("gain 1, gain 2 if alert, gain 3", "1 alert[2] 3"),
        ("gain 4 if alert, otherwise gain 2", "alert[4 | 2]"),
        ("may gain 1, if you don't: gain 2", "may[1] you do not[2]"),
        ("gain 1, at the end of turn: gain 2, gain 3. gain 4", "1 delay[2 3] 4"),
        ("gain 1 at end of turn, gain 2", "delay[1] 2"),
        ("clone twice, gain 1 3 times", "repeat[clone] repeat[1]"),
        ("clone for each allied unit", "repeat[clone]"),
    ],
)
def test_the_body_groups_as_card_text_does(text, expected):
    assert outline(parse(f"on play: {text}").steps) == expected


def test_otherwise_takes_the_condition_before_the_colon():
    ability = parse("on play (cost 1) if alert: gain 4, gain 1, otherwise gain 2")
    assert (ability.condition, ability.cost, outline(ability.steps)) == (None, 1, "alert[4 1 | 2]")


def test_each_choice_keeps_its_own_words():
    for amount in (1, 250):
        step = parse(f"on play: either Gain {amount} or clone and gain 2").steps[0]
        assert step.labels == (f"Gain {amount}", "clone and gain 2")


def test_for_each_multiplies_an_amount():
    count = Phrase("count", {"selector": Selector("unit", side="enemy")})
    assert parse("on play: gain 2 for each enemy unit").steps[0].action.amount() == Phrase(
        "*", {"left": 2, "right": count}
    )


@pytest.mark.parametrize(
    ("text", "bound"),
    [
        ("size < 3", ("size", "<", 3)),
        ("2 or more top speed", ("top speed", ">=", 2)),
        ("size 4 or less", ("size", "<=", 4)),
    ],
)
def test_a_selector_can_bound_a_stat(text, bound):
    first, second = parse(f"on play: either search unit with {text} or clone").steps[0].branches
    assert (first[0].action.selector(), outline(second)) == (Selector("unit", bound=bound), "clone")


def test_a_words_own_for_each_stays_its_own():
    assert parse("on play: search for each unit").steps[0].action.selector() == Selector("unit")


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("once a turn", Limit(1, True)),
        ("if alert, once per game", Limit(1, False)),
        ("twice each turn if alert", Limit(2, True)),
        ("(cost 1) 3 times a game", Limit(3, False)),
        ("the first time each turn", Limit(1, True, True)),
    ],
)
def test_a_limit_stands_anywhere_before_the_colon(text, limit):
    assert parse(f"on play {text}: gain 1").limit == limit


def test_costs_come_before_the_other_steps():
    ability = parse("activate (cost 2, clone and X): gain 1")
    assert (ability.cost, outline(ability.steps)) == (2, "clone pay x 1")
    assert [step.is_cost for step in ability.steps] == [True, True, False]


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("on play: gain 1, otherwise gain 2", "needs an 'if'"),
        ("on play if alert if calm: gain 1", "one condition"),
        ("on play (cost 1) (cost 2): gain 1", "one cost"),
        ("on play: gain 2 or gain 3", "either A or B"),
        ("on destroyed: gain 1", r"'destroy'\? It means: When the card destroys another"),
    ],
)
def test_a_refusal_says_what_would_do(text, advice):
    with pytest.raises(AbilityError, match=advice):
        parse(text)


@pytest.mark.parametrize(
    ("text", "card_type", "misleading"),
    [
        ("on play: gain 2 with care", "", "until"),
        ("on destroyed: gain 1", "spell", "destr(oy'|uction)"),
        ("on play: clon reserve", "", "Did you mean"),
    ],
)
def test_no_hint_names_a_word_that_cannot_work_there(text, card_type, misleading):
    with pytest.raises(AbilityError) as caught:
        parse(text, card_type)
    assert not re.search(misleading, str(caught.value))
