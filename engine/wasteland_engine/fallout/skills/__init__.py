"""Skills in play: readying a technique, sneaking, stealing, and handling animals."""
