"""Self-play: decks fit the heuristic's numbers to their own cards and their opponents."""
