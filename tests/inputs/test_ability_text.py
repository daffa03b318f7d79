import pytest

from simcli.inputs.ability_text import parse_ability
from simcli.kernel.abilities import AbilityError, Phrase, Selector, Step
from simcli.kernel.vocabulary import Vocabulary, Word


def words(*patterns):
    return tuple(Word(pattern, "", "") for pattern in patterns)


WORDS = Vocabulary(
    keywords=words("Devour", "Transformation {card}"),
    triggers=words("on build", "on sighting {selector}", "activate", "passive"),
    actions=words(
        "draw {amount}",
        "drain {amount} [from {selector}]",
        "give {selector} {amount:signed} {stat:strength|command points}",
    ),
    conditions=words("alert", "near defeat", "companion {text}"),
    quantities=words("reserve", "count {selector}"),
    moments=words("end of turn"),
    picks=words("weakest"),
    adjectives=words("active"),
    nouns=words("unit|units", "technology"),
    pronouns=words("self", "opponent"),
)


def parse(text):
    return parse_ability(text, WORDS)


def binary(word, left, right):
    return Phrase(word, {"left": left, "right": right})


def test_a_keyword_takes_a_name_and_a_condition():
    ability = parse('Transformation "Siege Titan" if alert')
    assert ability.is_keyword
    assert ability.head == Phrase("transformation", {"card": "Siege Titan"})
    assert ability.condition == Phrase("alert")
    assert list(ability.card_names()) == ["Siege Titan"]


def test_a_trigger_takes_a_cost_and_several_timed_actions():
    ability = parse("activate (cost 2): drain 1, give self -3 command points until end of turn")
    give = Phrase("give", {"selector": Selector("self"), "amount": -3, "stat": "command points"})
    assert ability.cost == 2
    assert ability.steps == (Step(Phrase("drain", {"amount": 1})), Step(give, "end of turn"))


def test_a_selector_keeps_every_filter():
    ability = parse('on sighting weakest other enemy active units tagged "A" of "B" named "C": draw 1')
    assert ability.head.selector() == Selector("unit", "weakest", True, "enemy", ("active",), "A", "B", "C")


def test_and_binds_tighter_than_or_and_times_tighter_than_plus():
    ability = parse("on build if alert or not near defeat and reserve >= 1 + 2 * 3: draw 5 - 2 - 1")
    comparison = binary(">=", Phrase("reserve"), binary("+", 1, binary("*", 2, 3)))
    negation = Phrase("not", {"left": Phrase("near defeat")})
    assert ability.condition == binary("or", Phrase("alert"), binary("and", negation, comparison))
    assert ability.steps[0].action.amount() == binary("-", binary("-", 5, 2), 1)


def test_case_spacing_and_typographic_signs_change_nothing():
    typed = parse("ON  Build if Companion “Drone” and reserve ≥ 2 : give self −1 strength.")
    assert typed == parse('on build if companion "Drone" and reserve >= 2: give self -1 strength')


@pytest.mark.parametrize(
    ("text", "word", "advice"),
    [
        ("on biuld: draw 1", "biuld", "Did you mean 'build'? What fits: build, sighting."),
        ("on build: draw two", "two", "a number, count, reserve"),
        ("on build draw 1", "draw", "':'"),
        ("on build: draw 1.5", "1.5", "whole number"),
        ("on build: draw 9999999", "9999999", "100,000"),
        ('Transformation "Titan', '"', "never closed"),
        ("Devour: draw 1", ":", "the end of the ability"),
    ],
)
def test_an_error_points_at_the_word_and_says_what_fits(text, word, advice):
    with pytest.raises(AbilityError) as caught:
        parse(text)
    assert (caught.value.word, caught.value.column) == (word, text.index(word))
    assert advice in str(caught.value)


@pytest.mark.parametrize(("text", "advice"), [("on build:", "drain, draw, give"), ("", "devour")])
def test_an_ability_that_stops_early_says_what_could_follow(text, advice):
    with pytest.raises(AbilityError, match=advice):
        parse(text)
