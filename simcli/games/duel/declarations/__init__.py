"""Card fields, deck rules, parameters and measures."""
