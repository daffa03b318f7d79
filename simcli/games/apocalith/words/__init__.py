"""The words of the ability language."""
