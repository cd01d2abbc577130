"""Whole fights: turns, what may be done in one, opponents that play themselves, and simulated odds."""
