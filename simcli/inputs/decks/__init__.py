"""Lines, rows and documents to deck lists."""
