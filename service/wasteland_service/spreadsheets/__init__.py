"""Homebrew as GMs keep it: the template workbook, and the pack that a spreadsheet holds."""

ASIDE = "#"
"""Begins the name of a sheet or a column that is the GM's own, and is not read."""
