"""A matchup made ready to play many times, and a game of it."""
