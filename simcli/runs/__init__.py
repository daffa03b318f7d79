"""Plays jobs in chunks, here or on a cluster, and keeps what was played."""
