"""Turns a Result into terminal text, JSON, CSV, Markdown, plots and HTML."""
