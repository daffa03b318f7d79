"""Duel's own player."""

from pathlib import Path

from simcli.kernel.weights import WeightTable

WEIGHTS = WeightTable(Path(__file__).with_name("weights.toml"))
