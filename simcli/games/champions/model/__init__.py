"""The data of a matchup and of a position."""
