import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
import yaml

import simcli

WEAK, STRONG = [(0, 3), (1, 3), (2, 3), (3, 1)], [(10, 3), (11, 3), (12, 3), (13, 1)]
TARGETS = ("deck_win_rate", "matchup_win_rate", "first_player", "unfinished")


def with_targets(scenario, **targets):
    settings = yaml.safe_load(Path(scenario).read_text())
    Path(scenario).write_text(yaml.safe_dump(settings | {"targets": dict.fromkeys(TARGETS) | targets}))
    return scenario


def test_junit_has_a_case_for_each_check(tricks):
    scenario = tricks(**{"we&k": WEAK, "strong": STRONG})
    result = simcli.check(
        with_targets(scenario, deck_win_rate=[0.45, 0.55], unfinished=0.01, length=[5, 7]),
        junit="ci/checks.xml",
    )

    cases = ElementTree.parse("ci/checks.xml").findall("testsuite/testcase")
    assert result.exit_code == 1
    assert [(case.get("classname"), case.get("name"), case[0].tag) for case in cases] == [
        ("deck_win_rate", "we&k", "failure"),
        ("deck_win_rate", "strong", "failure"),
        ("length", "we&k vs strong", "system-out"),
        ("unfinished", "we&k vs strong", "skipped"),
    ]
    suites = ElementTree.parse("ci/checks.xml").getroot()
    assert suites.attrib.keys() == {"tests", "failures", "errors", "time"} and suites[0].get("skipped") == "1"
    assert all(re.fullmatch(r"\d+\.\d{3}", each.get("time")) for each in (suites, suites[0], *cases))
    assert float(suites.get("time")) > 0
    assert simcli.check(with_targets(scenario, length=[5, 7]), junit="ci/checks.xml").exit_code == 0


def test_mirrors_have_fair_starts_whoever_is_told_to_start(tricks):
    scenario = with_targets(tricks(weak=WEAK, strong=STRONG), first_player=[0.47, 0.53])
    assert simcli.check(scenario, first="weak")["checks"].equals(
        simcli.check(scenario, first="fair")["checks"]
    )


@pytest.mark.parametrize("target", ["game.yaml", ".", "game.yaml/checks.xml"])
def test_junit_replaces_nothing_else(tricks, target):
    scenario = tricks(weak=WEAK, strong=STRONG)
    before = Path(scenario).read_text()
    with pytest.raises(simcli.InputError, match="--junit"):
        simcli.check(scenario, junit=target)
    assert Path(scenario).read_text() == before


def test_junit_replaces_its_own_edited_file_only_with_force(tricks):
    scenario, file = with_targets(tricks(weak=WEAK, strong=STRONG), length=[5, 7]), Path("checks.xml")
    file.write_text("<testsuites/>")
    simcli.check(scenario, junit=file)
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    simcli.check(scenario, junit=file)
    written = file.read_text()
    for edited in (written.replace("weak vs", "mine vs"), written + "<!-- seen -->"):
        file.write_text(edited)
        with pytest.raises(simcli.InputError, match="changed after simcli wrote it"):
            simcli.check(scenario, junit=file)
        assert file.read_text() == edited
    simcli.check(scenario, junit=file, force=True)
    assert "seen" not in file.read_text()


def test_a_check_that_could_not_fail_is_an_error(tricks):
    with pytest.raises(simcli.InputError, match="nothing to judge"):
        simcli.check(with_targets(tricks(weak=WEAK, strong=STRONG)))
    with pytest.raises(simcli.InputError, match="two decks"):
        simcli.check(tricks(weak=WEAK))


def test_check_keeps_its_exit_code_and_says_what_could_overturn_it(tricks):
    scenario = with_targets(tricks(weak=WEAK, strong=STRONG), length=[5, 7])
    result = simcli.check(scenario, set={"cards.Power 0.text": "Take every trick."}, allow_unmodelled=True)
    assert result.exit_code == 0 and list(result["cautions"]["code"]) == ["unmodelled"]
    assert result.summary[1].startswith("Caution: Some of the text of Power 0 is not played")


def test_check_and_report_count_the_cards_that_were_never_played(tricks):
    """The pool has the powers 0 to 19, and the decks hold eight of them."""
    scenario = tricks(weak=WEAK, strong=STRONG)
    said = "12 of the pool's 20 cards were never played."
    report = simcli.report(scenario, games=4, jobs=1)
    for result in (simcli.check(scenario), report):
        assert result.summary[-1] == said
        assert [each.closer for each in result.findings if each.code == "never_played"] == [("rate",)]
    assert said in (report.out / "report.md").read_text().replace("\\", "")
