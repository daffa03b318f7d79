"""What the game declares about its cards, decks, rules and measures."""
