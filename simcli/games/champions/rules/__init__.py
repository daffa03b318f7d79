"""How a position changes."""
