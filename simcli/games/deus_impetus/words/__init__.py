"""The ability words. One class holds a word: its pattern, its behaviour and its features."""
