"""The headline is no better than the worst thing under it."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from simcli.analysis.cautions import cautions_of
from simcli.analysis.checks import judge_targets
from simcli.analysis.merging import merged
from simcli.analysis.result import Answer, Finding
from simcli.analysis.second_player import SecondOpinion, second_cautions
from simcli.analysis.study import _upheld
from simcli.inputs.scenario import Targets
from simcli.report.faces import Faces
from simcli.report.opening import headline, verdict_of
from tests.analysis.test_checks import played
from tests.support import starter

EVEN = [played(5000, 5000)]


def mirrors(*starter_wins):
    return [
        played(won, 10_000 - won, names=(deck, deck)) for deck, won in zip("ab", starter_wins, strict=True)
    ]


def studied(matchups, mirrored, scenario=None, practised=None, **targets):
    scenario = replace(scenario or starter("apocalith"), games=10_000, targets=Targets(**targets))
    checked = judge_targets(scenario, matchups, mirrored)
    second = SecondOpinion("practised", judge_targets(scenario, *(practised or (matchups, mirrored))))
    cautions = [*cautions_of(scenario, checked), *second_cautions(scenario, checked, second)]
    return SimpleNamespace(checked=checked, second=second, cautions=cautions, remedy=None)


@pytest.mark.parametrize(("second_shuns", "said"), [("rush", ["rush"]), ("wall", [])])
def test_nobody_would_bring_a_deck_only_if_both_players_show_it(second_shuns, said):
    def shunning(deck):
        return Answer({}, [Finding("info", "unplayed_deck", deck, ("impact", deck))], [])

    assert [finding.message for finding in _upheld(shunning("rush"), shunning(second_shuns))] == said


def test_with_nothing_under_it_the_headline_is_green():
    study = studied(EVEN, mirrors(5100, 4900))
    assert (verdict_of(study), headline(study)[0], study.cautions) == ("pass", "On target", [])


def test_mirrors_that_cancel_out_pass_the_check_and_lose_the_green():
    study = studied(EVEN, mirrors(3600, 6400))
    assert study.checked.exit_code == 0
    assert [verdict_of(study, *each) for each in ([], ["first_player"], ["deck_win_rate"])] == [
        "caution", "caution", "pass",
    ]  # fmt: skip
    assert "36.0% with a" in study.cautions[0].message and "On target" not in headline(study)


@pytest.mark.parametrize(("is_held", "verdict"), [(True, "caution"), (False, "pass")])
def test_an_unmodelled_card_loses_the_green_if_it_is_in_play(is_held, verdict):
    scenario = starter("apocalith")
    name = next(iter(scenario.decks["rush"].counts())) if is_held else "Spare"
    card = replace(scenario.pool.get(name, scenario.pool["Iron Mole"]), name=name, unread=("win the game",))
    assert (
        verdict_of(studied(EVEN, mirrors(5000, 5000), replace(scenario, pool=scenario.pool | {name: card})))
        == verdict
    )


@pytest.mark.parametrize(
    ("unfinished", "verdict", "words"), [(200, "caution", "2.0% of those"), (2000, "undecided", "overturn")]
)
def test_unfinished_games_are_a_caution_even_with_their_target_off(unfinished, verdict, words):
    half = (10_000 - unfinished) // 2
    study = studied([played(half, half, unfinished=unfinished)], mirrors(5000, 5000), unfinished=None)
    assert verdict_of(study) == verdict and words in study.cautions[0].message


@pytest.mark.parametrize(
    ("wins", "starter_wins", "verdict", "words"),
    [
        (6300, (5000, 5000), "fail", "Off target: a (63.0%) and b (37.0%)."),
        (5500, (5000, 5000), "caution", "Not shown to be on target: a (55.0%) and b (45.0%)."),
        (5000, (3600, 6400), "caution", "36.0% with a"),
    ],
)
def test_verdicts_must_hold_under_the_second_player_too(wins, starter_wins, verdict, words):
    study = studied(
        EVEN, mirrors(5000, 5000), practised=([played(wins, 10_000 - wins)], mirrors(*starter_wins))
    )
    (caution,) = study.cautions
    assert study.checked.exit_code == 0 and verdict_of(study) == verdict
    assert caution.message.startswith("With the practised player") and words in caution.message


@pytest.mark.parametrize(("wins", "is_told"), [(5450, True), (5550, False)])
def test_a_miss_that_the_second_player_does_not_show_is_a_caution(wins, is_told):
    even = mirrors(5000, 5000)
    study = studied([played(6000, 4000)], even, practised=([played(wins, 10_000 - wins)], even))
    assert ["No longer shown" in caution.message for caution in study.cautions] == [True] * is_told


def test_mirrors_that_miss_under_both_players_are_one_caution():
    study = studied(EVEN, mirrors(3600, 6400), practised=(EVEN, mirrors(4000, 6000)))
    (caution,) = merged(study.cautions[::-1])
    assert caution.message.startswith("The start matters") and "36.0% with a" in caution.message
    assert "under the practised player, 40.0% with a and 60.0% with b" in caution.message


def test_findings_of_one_kind_become_one_that_leads_with_the_worst():
    sided = [Finding("problem", "one_sided", f"No. {n}.", (str(n),), n, brief=f"no. {n}") for n in range(12)]
    other = Finding("warning", "unfinished", "Some never end.")
    first, second = merged([other, *sided])
    assert first.message == "No. 11. Likewise: no. 10, no. 9, no. 8, no. 7, no. 6, no. 5, no. 4 and 4 more."
    assert (first.closer, second) == (("11",), other)


def test_a_card_is_found_by_its_whole_name_and_not_inside_a_decks():
    scenario = starter("apocalith")
    mole = scenario.pool["Iron Mole"]
    pool = {name: replace(mole, name=name) for name in ("Ox", "Ox King", "$x$")}
    faces = Faces(replace(scenario, pool=pool, decks={"Ox Rush": scenario.decks["rush"]}))
    text = "Oxen, Ox Rush, Box, Ox King and ($x$)."
    assert [face.name for face in faces.named_in(text)] == ["Ox King", "$x$"]
    assert "".join(piece for piece, _ in faces.split(text)) == text
