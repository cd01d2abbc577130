"""Small fights written by hand. A plain character has 35 hit points, 7 AP and Sequence 10."""

import pytest

from wasteland_engine.core.errors import WastelandError
from wasteland_schema import call
from wasteland_schema.problems import problem

GUN = {"kind": "PISTOL", "damage": "1d6", "range": 30, "actionPoints": 2}


def person(ref, team, x, y=0, *conditions, **more):
    held = [{"kind": each} if isinstance(each, str) else each for each in conditions]
    sheet = {"ref": ref, "name": ref.title(), "team": team, "position": {"x": x, "y": y}, "weapon": GUN}
    return sheet | {"conditions": held} | more


IAN, KATJA = person("ian", "party", 0), person("katja", "party", 0, 4)
SCAB, WIRE = person("scab", "khans", 6), person("wire", "khans", 6, 4)


def fight_of(*characters, **more):
    """A fight at the first one's turn. Their initiatives are 28, 24, 20 and so on."""
    characters = characters or (IAN, SCAB, KATJA, WIRE)
    order = [
        {"ref": each["ref"], "initiative": 28 - 4 * place, "sequence": 10}
        for place, each in enumerate(characters)
    ]
    return {"characters": list(characters), "order": order, "turn": characters[0]["ref"]} | more


def act(fight, *steps, **more):
    return call("act", {"fight": fight, "steps": list(steps), "seed": "vault-13", **more})


def after(fight, *steps, **more):
    return act(fight, *steps, **more)["fight"]


def error_of(function, *arguments, **keywords):
    with pytest.raises(WastelandError) as caught:
        function(*arguments, **keywords)
    error = problem(caught.value)
    return error | {"pointers": [each["pointer"] for each in error.get("errors") or ()]}


def end(ref):
    return {"endTurn": {"character": ref}}


def sheet(fight, ref):
    return next(each for each in fight["characters"] if each["ref"] == ref)


def refs(fight):
    return [entry["ref"] for entry in fight["order"]]


def told(result, kind):
    """The subjects of a result's events of one kind."""
    return [event["subject"] for event in result["events"] if event["kind"] == kind]


def now(fight):
    return fight["round"], fight.get("turn")


def without(fight, *gone):
    return fight | {"characters": [each for each in fight["characters"] if each["ref"] not in gone]}


def joined_by(fight, *newcomers):
    return fight | {"characters": [*fight["characters"], *newcomers]}
