from simcli.analysis.result import Finding
from simcli.report.opening import most_important


def test_one_kind_of_problem_does_not_crowd_out_the_rest():
    one_sided = [Finding("problem", "one_sided_matchup", str(place)) for place in range(9)]
    others = [Finding("problem", "always_zero", ""), Finding("warning", "unfinished", "")]
    notes = [Finding("info", code, "") for code in "abc"]
    assert most_important([*one_sided, *others, *notes]) == [*one_sided[:2], *others, notes[0]]


def test_housekeeping_is_never_among_what_matters_most():
    notes = [Finding("info", "undecided", str(place), weight=3) for place in range(3)]
    assert most_important([*notes, Finding("info", "skipped_card", "", weight=-0.5)]) == notes
