"""What the cells of a pack's rows may hold. The base game's rows keep within the same bounds."""

from typing import Annotated

from wasteland_engine.core.model import Among, Length, Limited, Range
from wasteland_engine.fallout.types import Race, Skill

LONGEST_ID = 121
"""A pack's name, a colon and a key."""
GEAR_TABLES = ("weapons", "ammunition", "armor", "chems", "traps", "items", "modifications")

RowId = Annotated[str, Length(1, LONGEST_ID)]
RowName = Annotated[str, Limited("name_length", minimum=1)]
Label = Annotated[str, Length(1, 40)]
Prose = Annotated[str, Length(0, 10_000)]
Dc = Annotated[int, Range(0, 1_000)]
Points = Annotated[int, Range(-1_000, 1_000)]
Karma = Annotated[int, Range(-5, 5)]
Fame = Annotated[int, Range(0, 20)]
SomeRaces = Annotated[tuple[Race, ...], Length(0, len(Race))]
SomeSkills = Annotated[tuple[Skill, ...], Length(0, len(Skill))]

GearId = Annotated[str, Among(GEAR_TABLES)]
PerkId = Annotated[str, Among(("perks",))]
ConditionId = Annotated[str, Among(("conditions",))]
TemperamentId = Annotated[str, Among(("temperaments",))]
