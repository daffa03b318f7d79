"""The data of a game: card definitions, a position, and packed moves."""
