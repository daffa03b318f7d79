"""The data of a position, card definitions and packed moves."""
