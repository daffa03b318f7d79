"""The Click commands: parse, call the API, print."""
