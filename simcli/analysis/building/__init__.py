"""Searches the legal decks of a pool for the strongest."""
