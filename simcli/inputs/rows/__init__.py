"""Text and workbooks as rows of cells, or as lists and mappings. Nothing here knows of cards."""
