"""The garbage collector's pace in the processes that are ours: the command and its workers."""

import gc

OBJECTS_BETWEEN_COLLECTIONS = 50_000


def collect_seldom() -> None:
    """Imports and games make many objects and few cycles, so the usual pace mostly finds nothing."""
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
