"""The search for the smallest patch that meets a scenario's targets."""
