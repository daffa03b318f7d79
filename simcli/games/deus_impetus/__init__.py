"""Deus Impetus: a duel of attacks, defences and fatigue."""
