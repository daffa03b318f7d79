"""The player for the levels with text."""

from pathlib import Path

from simcli.kernel.weights import WeightTable

WEIGHTS = WeightTable(Path(__file__).with_name("weights.toml"))
