"""Reads Chaotic's printed English, and writes it as lines of the ability language."""
