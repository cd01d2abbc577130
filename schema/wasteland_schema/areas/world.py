"""Fallout: checks, getting about, and the spoils."""

from wasteland_engine.fallout.checks import glossary as checks_glossary
from wasteland_engine.fallout.checks.operations import (
    check,
    check_odds,
    climb,
    group_check,
    group_check_odds,
    opposed_check,
    opposed_check_odds,
    swim,
)
from wasteland_engine.fallout.loot import glossary as loot_glossary
from wasteland_engine.fallout.loot.operations import item_value, loot
from wasteland_engine.fallout.progression.operations import award_experience, change_reputation
from wasteland_engine.fallout.travel import glossary as travel_glossary
from wasteland_engine.fallout.travel.operations import encounter, forage, rest_party, travel
from wasteland_schema.rows import Area, Operation

_IAN = {"ref": "ian", "name": "Ian", "skills": [{"skill": "OUTDOORSMAN", "value": 70}]}
_CHECK = {"character": _IAN, "skill": "OUTDOORSMAN"}
_CONTEST = {"actor": {"character": _IAN, "skill": "SNEAK"}, "opponent": {"attribute": "PERCEPTION"}}
_GROUP = {"characters": [_IAN, {"ref": "vic"}], "skill": "OUTDOORSMAN"}

AREA = Area(
    game="fallout",
    title="The wasteland",
    glossaries=(
        checks_glossary,
        travel_glossary,
        loot_glossary,
    ),
    operations=(
        Operation(check, _CHECK),
        Operation(check_odds, _CHECK, query=True),
        Operation(opposed_check, _CONTEST),
        Operation(opposed_check_odds, _CONTEST, query=True),
        Operation(group_check, _GROUP),
        Operation(group_check_odds, _GROUP, query=True),
        Operation(swim, {"character": _IAN, "distance": 400}),
        Operation(climb, {"character": _IAN, "surface": "ROUGH_WALL"}),
        Operation(encounter, {"characters": [_IAN]}),
        Operation(travel, {"characters": [_IAN], "days": 2, "encounters": True}),
        Operation(rest_party, {"characters": [_IAN | {"hitPoints": 20}, {"ref": "vic"}], "days": 2}),
        Operation(forage, {"characters": [_IAN]}),
        Operation(loot, {"bodies": [{"hitPoints": -12, "weapon": {"catalogId": "10mm-smg"}}]}),
        Operation(
            item_value, {"item": {"weapon": {"catalogId": "10mm-smg", "condition": "GOOD"}}}, query=True
        ),
        Operation(award_experience, {"characters": [_IAN], "slain": [{"level": 3}]}),
        Operation(change_reputation, {"character": _IAN, "karmaChange": 1, "fameChange": 2}),
    ),
)
