"""Fallout: skills in play."""

from wasteland_engine.fallout.skills import glossary
from wasteland_engine.fallout.skills.operations import ready_technique, sneak, spot, steal, train_animal
from wasteland_schema.rows import Area, Operation

_SULIK = {
    "ref": "sulik",
    "name": "Sulik",
    "skills": [
        {"skill": "UNARMED", "value": 180},
        {"skill": "SNEAK", "value": 90},
        {"skill": "STEAL", "value": 80},
        {"skill": "ANIMAL_TRAINING", "value": 70},
    ],
    "advances": [{"kind": "TECHNIQUE", "technique": "bullet-reflect"}],
    "inventory": [],
}
_HIDDEN = _SULIK | {"hiddenFrom": ["slavers"]}
_GUARD = {"ref": "guard", "name": "Guard", "team": "slavers", "inventory": [{"catalogId": "stimpak"}]}

AREA = Area(
    game="fallout",
    title="Skills in play",
    glossaries=(glossary,),
    operations=(
        Operation(ready_technique, {"character": _SULIK, "technique": "bullet-reflect"}),
        Operation(sneak, {"character": _SULIK, "watchers": [_GUARD], "lighting": "DIM"}),
        Operation(spot, {"character": _GUARD, "target": _HIDDEN}),
        Operation(steal, {"character": _HIDDEN, "target": _GUARD, "items": [{"catalogId": "stimpak"}]}),
        Operation(train_animal, {"character": _SULIK, "animal": {"ref": "gecko", "creature": "gecko"}}),
    ),
)
