"""Reads sheets, deck lists, ability text, scenarios and patches into a validated Scenario."""
