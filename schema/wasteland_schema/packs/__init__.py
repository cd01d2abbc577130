"""Homebrew packs: reading one, and keeping those that have been read."""
