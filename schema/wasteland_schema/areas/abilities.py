"""Fallout: the perks that act."""

from typing import Any

from wasteland_engine.fallout.abilities import glossary
from wasteland_engine.fallout.abilities.operations import (
    bluff,
    defend,
    end_influence,
    gamble,
    influence,
    read_book,
    reroll,
    revive,
    write_book,
)
from wasteland_schema.rows import Area, Operation


def _tandi(perk: str, **fields: Any) -> dict[str, Any]:
    return {"ref": "tandi", "name": "Tandi", "level": 4, "perks": [{"perk": perk}], **fields}


AREA = Area(
    game="fallout",
    title="Perks that act",
    glossaries=(glossary,),
    operations=(
        Operation(
            influence,
            example={
                "character": _tandi("diplomat", skills=[{"skill": "SPEECH", "value": 85}]),
                "tactic": "PARLEY",
                "targets": [{"name": "Raider"}],
                "distance": 6,
            },
        ),
        Operation(
            end_influence,
            example={
                "character": _tandi("diplomat", conditions=[{"kind": "negotiating"}]),
                "targets": [{"name": "Raider", "conditions": [{"kind": "parleying", "source": "tandi"}]}],
            },
        ),
        Operation(defend, example={"character": _tandi("defensive-mode"), "actionPoints": 4}),
        Operation(gamble, example={"character": _tandi("gambler-of-jhvh"), "against": "JHVH"}),
        Operation(reroll, example={"character": _tandi("divine-favor"), "source": "DIVINE_FAVOR", "face": 3}),
        Operation(bluff, example={"character": _tandi("bluff-master")}),
        Operation(
            read_book, example={"character": _tandi("comprehension"), "skill": "SCIENCE", "points": 10}
        ),
        Operation(
            write_book,
            example={
                "character": {
                    "name": "Tandi",
                    "traits": [{"trait": "educator"}],
                    "skills": [{"skill": "SPEECH", "value": 85}],
                },
                "skill": "SPEECH",
            },
            query=True,
        ),
        Operation(
            revive,
            example={"character": {"name": "Tandi", "traits": [{"trait": "nine-lives"}], "hitPoints": -15}},
        ),
    ),
)
