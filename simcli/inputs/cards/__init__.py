"""Rows to a pool of cards."""
