"""Never compiled: compiled code notices Ctrl-C and other threads only when it calls plain Python."""


def allow_interrupt() -> None:
    """Being called is all that it takes."""
