"""Champions: drafted commanders, servants and hidden simultaneous rounds."""
