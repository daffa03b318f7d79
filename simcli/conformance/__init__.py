"""The checks that every game must pass, built-in or not."""
