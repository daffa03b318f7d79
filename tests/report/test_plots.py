import sys
from io import BytesIO
from itertools import combinations
from pathlib import Path

import matplotlib
import pandas as pd
import pytest
from matplotlib.text import Text
from PIL import Image

import simcli
from simcli.kernel.measures import Measure
from simcli.report.plots import experiments, outcomes
from simcli.report.plots.canvas import Canvas, Heading, fitted, kept_apart, undrawable
from simcli.report.plots.inside import measure_by_deck
from simcli.report.plots.palette import deck_marks

WEAK, STRONG = [(0, 3), (1, 3), (2, 3), (3, 1)], [(10, 3), (11, 3), (12, 3), (13, 1)]
AWKWARD = [
    "$x$",
    r"$\frac{$",
    "龍の王",
    "W" * 90,
    *(f"Żelazna Pięść Północnych Królestw, wersja {n}" for n in range(16)),
]


@pytest.fixture
def canvases(monkeypatch):
    """Each canvas that is painted, with the box of every piece of its text."""
    painted, plot = [], Canvas.plot

    def keeping(self):
        made = plot(self)
        axes, figure = self.axes, self.axes.figure
        texts = [*figure.texts, *axes.texts, axes.xaxis.label, axes.yaxis.label]
        for axis in (axes.xaxis, axes.yaxis):
            low, high = sorted(axis.get_view_interval())
            texts += [
                text
                for tick in axis.get_major_ticks()
                if low <= tick.get_loc() <= high
                for text in tick.findobj(Text)
            ]
        shown = [text for text in texts if text.get_text() and text.get_visible()]
        painted.append((axes, [(text.get_text(), text.get_window_extent()) for text in shown]))
        return made

    monkeypatch.setattr(Canvas, "plot", keeping)
    return painted


def rates(decks):
    return pd.DataFrame({"deck": decks, "win_rate": 0.6, "low": 0.55, "high": 0.65})


@pytest.mark.parametrize("decks", [AWKWARD[2:4], AWKWARD], ids=["2", "20"])
def test_no_text_overlaps_or_leaves_the_picture(decks, canvases):
    matchups = rates(decks).merge(pd.DataFrame({"opponent": decks[:3]}), how="cross")
    outcomes.deck_rates(rates(decks), deck_marks(decks), (0.45, 0.55))
    outcomes.matchup_grid(matchups, decks)
    for axes, texts in canvases:
        page = axes.figure.bbox
        assert [
            text for text, box in texts if not (page.contains(*box.min) and page.contains(*box.max))
        ] == []
        # A box has room for accents and descenders, which may touch.
        boxes = [(text, box.padded(-3)) for text, box in texts]
        assert [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.overlaps(other)] == []


def test_versions_of_a_long_name_stay_apart():
    assert len({fitted(name, 1.5) for name in AWKWARD}) == len(AWKWARD)


def test_a_card_whose_loss_hurts_is_drawn_as_adding(canvases):
    row = {
        "deck": "a",
        "card": "$x$",
        "copies": 2,
        "delta": -0.05,
        "low": -0.08,
        "high": -0.01,
        "significant": True,
    }
    experiments.impact(pd.DataFrame([row]), deck_marks("a"), Heading("impact", "Impact"))
    ((axes, texts),) = canvases
    assert {"$x$ ×2", "+5.0"} <= {text for text, _ in texts}
    assert [list(line.get_xdata()) for line in axes.lines[1:]] == [[0.01, 0.08], [0.05]]


def test_a_grid_of_like_values_is_labelled_by_value(canvases):
    cells = [{"value": a, "value2": b, "win_rate": a / 100} for a in range(11, 20) for b in range(11, 20)]
    list(
        experiments.sweep_grids(
            pd.DataFrame(cells).assign(deck="a", path="x", path2="y", low=0, high=1), "rate"
        )
    )
    assert [label.get_text() for label in canvases[0][0].get_xticklabels()] == [str(n) for n in range(11, 20)]


def test_shares_are_pooled_by_count_even_where_an_item_misses_a_matchup():
    rows = [("b", "x", 1, 4), ("b", "y", 3, 4), ("c", "y", 6, 6)]
    combat = pd.DataFrame(rows, columns=["opponent", "item", "count", "total"]).assign(deck="a", measure="m")
    assert list(measure_by_deck(combat, Measure("m", "M", "share"))["value"]) == [0.1, 0.9]


def test_plots_neither_read_nor_change_the_callers_settings():
    def draw():
        return outcomes.deck_rates(rates(["a"]), deck_marks("a"), None).png

    plain = draw()
    with matplotlib.rc_context({"axes.facecolor": "black", "font.size": 30}):
        before = matplotlib.rcParams.copy()
        assert draw() == plain
        assert dict.items(matplotlib.rcParams) == dict.items(before)
    assert "matplotlib.pyplot" not in sys.modules


@pytest.mark.parametrize(
    ("command", "options", "plots"),
    [
        ("simulate", {}, {"win_rates", "length", "curve_points", "combat_tricks"}),
        ("matchups", {"focus": "weak"}, {"win_rates", "matchups", "length", "curve_points", "combat_tricks"}),
        ("impact", {}, {"impact_1", "impact_2"}),
        ("compare", {"change": "cards.Power 1.power=50"}, {"before_and_after", "changes"}),
        ("sweep", {"vary": "rules.hand_size=1..3"}, {"sweep"}),
        ("skill", {"games": 2}, {"ladder", "sensitivity"}),
    ],
)
def test_a_saved_run_has_its_plots(tricks, command, options, plots):
    getattr(simcli, command)(tricks(weak=WEAK, strong=STRONG), out="run", jobs=1, **options)
    files = list(Path("run/plots").iterdir())
    assert {file.stem for file in files} == plots
    for file in files:
        image = Image.open(BytesIO(file.read_bytes())).convert("RGB")
        assert image.getpixel((0, 0)) == (255, 255, 255) and len(image.getcolors(256)) > 10


def test_long_names_that_differ_in_the_middle_get_labels_of_their_own():
    names = [f"Regional championship top eight list, variant {n} with extra defenders" for n in (3, 13, 38)]
    labels = [fitted(name, 1.85) for name in kept_apart(["rush", *names], 1.85)]
    assert labels == ["rush", "Regional…variant 3…", "Regional…variant 13…", "Regional…variant 38…"]


def test_a_name_that_no_font_can_draw_is_known():
    # No font that plots use has Egyptian hieroglyphs.
    assert undrawable(["Żelazo", "Железо 🔥", "\U00013000"]) == ["\U00013000"]
