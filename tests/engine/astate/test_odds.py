"""The odds agree with the real operations, run on every face of their dice."""

from fractions import Fraction
from itertools import product

import pytest

from wasteland_schema import call

PATIENT = {"wounds": [{"location": "HEAD", "severity": "MODERATE"}], "shockPoints": 2}
TASK = {
    "skill": 55,
    "attribute": 47,
    "difficulty": "COMPLICATED",
    "modifier": -3,
    "rules": {"shockPenalty": 4},
}
HARM = {"severity": "LIGHT"}


def chance(**odds):
    return Fraction(call("astateCheckOdds", odds)["success"]["fraction"])


@pytest.mark.parametrize(
    ("operation", "actor", "field", "circumstances", "rest"),
    [
        ("astateFire", "attacker", "fire", {"range": "MEDIUM", "aimSeconds": 5, "area": "ARM"}, HARM),
        ("astateMelee", "attacker", "melee", {"area": "HEAD"}, HARM),
        ("astateFirstAid", "medic", "firstAid", {"patient": PATIENT, "conditions": "POOR"}, {}),
        (
            "astateManeuver",
            "driver",
            "driving",
            {"maneuver": "SHARP_TURN", "vehicle": {"maneuverability": 6}},
            {},
        ),
        ("astateVehicleFire", "attacker", "vehicleFire", {"situations": ["FOG"]}, HARM | {"vehicle": {}}),
    ],
)
def test_each_kind_of_check(operation, actor, field, circumstances, rest):
    request = TASK | circumstances | rest | {actor: PATIENT}
    successes = sum(
        call(operation, request | {"dice": [{"purpose": "check", "faces": [face]}]})["success"]
        for face in range(1, 101)
    )
    assert 0 < successes < 100
    assert chance(**TASK, character=PATIENT, **{field: circumstances}) == Fraction(successes, 100)


def test_an_opposed_melee():
    swing = {"area": "ARM", "defense": {"skill": 33}}
    wins = 0
    for check, defense in product(range(1, 101), repeat=2):
        dice = [{"purpose": "check", "faces": [check]}, {"purpose": "defense", "faces": [defense]}]
        wins += call("astateMelee", {"skill": 70, "damage": 0, "seed": "x", "dice": dice, **swing})["success"]
    assert chance(skill=70, melee=swing) == Fraction(wins, 10_000)
