import pytest

from simcli.analysis.rates import wilson
from simcli.analysis.wording import interval, span


@pytest.mark.parametrize(
    ("count", "games", "text"),
    # With none in n games, Wilson's interval reaches 3.8415 / (n + 3.8415).
    [(0, 100, "0.0–3.7%"), (0, 10_000, "0.00–0.04%"), (10**6, 10**6, "99.9996–100.0000%")],
)
def test_an_interval_never_looks_zero_wide(count, games, text):
    rate = wilson(count, games)
    assert interval(rate.low, rate.high) == text


def test_nor_does_that_of_a_change():
    assert (span(-0.012, 0.004), span(-0.0003, 0.0003)) == ("-1.2 to +0.4", "-0.03 to +0.03")
