"""Calls `batch`, by default with two Fallout characters."""

import pytest

from wasteland_engine.core.errors import WastelandError
from wasteland_schema import call
from wasteland_schema.problems import problem

GUN = {"kind": "PISTOL", "damage": "1d6", "range": 30, "actionPoints": 2}
IAN = {"ref": "ian", "team": "party", "weapon": GUN, "skills": [{"skill": "SMALL_GUNS", "value": 90}]}
RAIDER = {"ref": "raider", "weapon": GUN}
SHOT = {"attacker": "ian", "target": "raider"}


def batch(*steps, characters=(IAN, RAIDER), **more):
    return call("batch", {"characters": list(characters), "steps": list(steps), "seed": "vault-13", **more})


def failure(*steps, **more):
    with pytest.raises(WastelandError) as caught:
        batch(*steps, **more)
    error = problem(caught.value)
    return error | {"pointers": [each["pointer"] for each in error["errors"]]}


def dice(purpose, *faces):
    return [{"purpose": purpose, "faces": list(faces)}]
