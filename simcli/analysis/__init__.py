"""Turns tallies into tables, findings and experiments."""
