"""What every game shares."""

from wasteland_engine.core import glossary
from wasteland_schema.rows import Area

AREA = Area(game="common", title="Dice and replay", glossaries=(glossary,))
