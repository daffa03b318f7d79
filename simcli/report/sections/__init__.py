"""The sections of the report. Each is a function from the report's `Material` to a `Section`."""
