"""The data of a position."""
