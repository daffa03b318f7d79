"""Rates every card of a pool, in decks of its own making. docs/rating.md gives the method."""
