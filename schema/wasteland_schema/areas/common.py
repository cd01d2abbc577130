"""What every game shares."""

from wasteland_engine.core import glossary
from wasteland_schema.rows import Area

AREA = Area(game="common", title="Both games", glossaries=(glossary,))
