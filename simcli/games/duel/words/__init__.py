"""The ability words: one class a word, with its pattern, behaviour and features."""
