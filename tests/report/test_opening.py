from simcli.analysis.result import Finding
from simcli.report.opening import most_important


def test_one_kind_of_problem_does_not_crowd_out_the_rest():
    one_sided = [Finding("problem", "one_sided_matchup", str(place)) for place in range(9)]
    others = [Finding("problem", "always_zero", ""), Finding("warning", "unfinished", "")]
    notes = [Finding("info", code, "") for code in "abc"]
    assert most_important([*one_sided, *others, *notes]) == [*one_sided[:2], *others, notes[0]]
