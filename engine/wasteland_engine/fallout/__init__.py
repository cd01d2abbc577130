"""The rules of the Fallout d100 game."""
