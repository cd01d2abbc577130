"""The battle map: walls, cover and rough ground, what can be seen across it, and the ways over it."""
