"""What a command exits with. Scripts depend on these."""

DONE = 0
FAILED = 1
BAD_INPUT = 2
UNDECIDED = 3
OUR_BUG = 70
INTERRUPTED = 130
