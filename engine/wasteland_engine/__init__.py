"""The rules of both games, as pure functions. Imports the standard library only."""
