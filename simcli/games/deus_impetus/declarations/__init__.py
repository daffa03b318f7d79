"""What a designer may write: card fields, deck rules, parameters and measures."""
