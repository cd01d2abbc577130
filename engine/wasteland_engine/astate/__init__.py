"""The rules of a|state."""
