"""Tricks: each turn one player leads a card, the other answers, and the greater power takes both prizes."""
