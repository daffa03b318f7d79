"""Experiments: the same games played twice, with one thing changed."""
