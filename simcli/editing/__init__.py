"""Writes a patch into the designer's own files, at the places that `inputs` read each value from."""
