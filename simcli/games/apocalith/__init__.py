"""Apocalith: one resource is life, money and combat strength."""
