"""The rules of the levels with text. Numbers such as 8.6 are sections of the Comprehensive Rules."""
