"""The compiled part of the kernel: positions, players, chance, and the loops that play and search."""
