"""The rules, with their numbers in comments."""
