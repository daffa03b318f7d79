"""A game whose best habits are known by arithmetic."""
