"""Buying, selling, giving, equipping, repairing and modifying things."""
