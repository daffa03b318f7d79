"""Chaotic's ability words."""
