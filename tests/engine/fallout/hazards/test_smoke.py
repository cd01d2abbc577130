"""Smoke ends when it clears, or when its victim is no longer in it."""

import pytest

from wasteland_engine.core.errors import InvalidInput
from wasteland_schema import call


def smoked(thrower_at):
    """A target at (8, 0), on whom a smoke grenade lands: 6 m of smoke for 4 + 2 rounds."""
    request = {
        "attacker": {"weapon": {"catalogId": "smoke-grenade"}, "position": thrower_at},
        "target": {"position": {"x": 8, "y": 0}},
        "dice": [{"purpose": "hit", "faces": [99]}, {"purpose": "duration", "faces": [4]}],
    }
    return call("throw", request)["target"]


def smoke_of(result):
    return [each for each in result["character"]["conditions"] if each["kind"] == "in-smoke"]


@pytest.mark.parametrize(("x", "still_inside"), [(2, True), (14, True), (15, False)])
def test_walking_out_of_the_cloud_ends_it(x, still_inside):
    moved = call("move", {"character": smoked({"x": 0}), "to": {"x": x, "y": 0}})
    assert bool(smoke_of(moved)) is still_inside


@pytest.mark.parametrize("operation", ["startTurn", "endTurn"])
def test_being_put_outside_by_the_client_ends_it(operation):
    character = smoked({"x": 0})
    assert smoke_of(call(operation, {"character": character}))
    assert not smoke_of(call(operation, {"character": character | {"position": {"x": 15, "y": 0}}}))


def test_a_throw_on_a_made_up_map_places_no_cloud():
    [smoke] = smoked(None)["conditions"]
    assert (smoke["rounds"], smoke.get("cloud")) == (6, None)


@pytest.mark.parametrize(("rounds", "lasts"), [(None, 1 + 2), (20, 20)])
def test_smoke_clears(rounds, lasts):
    character = call("enterGas", {"character": {}, "gas": "SMOKE", "rounds": rounds})["character"]
    request = {"character": character, "dice": [{"purpose": "gas-duration", "faces": [1]}]}
    assert smoke_of(call("passTime", request | {"rounds": lasts - 1}))
    assert not smoke_of(call("passTime", request | {"rounds": lasts}))


def test_no_other_gas_is_timed():
    with pytest.raises(InvalidInput, match="/rounds"):
        call("enterGas", {"character": {}, "gas": "MUSTARD", "rounds": 3})
