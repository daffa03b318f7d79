"""Chaotic, under its beginner rules."""
