"""`wasteland simulate`: the odds of a fight from a shell, on all cores and with no server."""

MOST_RUNS = 10_000_000


class CannotSimulate(Exception):
    """Why not. Unlike the engine's errors, it can pass between processes."""
