"""Duel: the common mana-and-minions game."""
