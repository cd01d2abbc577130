"""Bringing the bestiary's creatures to the table: how many, what they carry, and where they stand."""
