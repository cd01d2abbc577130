"""A fight played many times over, for its odds."""
