"""The library's public names are the operations and their types: none is missing, and no helper leaks."""

import pytest

import wasteland_engine
from wasteland_engine import astate, fallout
from wasteland_engine.fallout.progression.flaws import IllegalBuild
from wasteland_schema.registry import OPERATIONS
from wasteland_schema.shapes import types_within

IN_THE_ENGINE = [
    each for each in OPERATIONS.values() if each.function.__module__.startswith("wasteland_engine")
]
EVERYTHING = [
    *(each.function for each in IN_THE_ENGINE),
    *types_within(type_ for each in IN_THE_ENGINE for type_ in (each.input, each.result)),
    IllegalBuild,  # a caller catches it by name, and no signature shows it
]


def defined_in(package):
    return {each.__name__: each for each in EVERYTHING if each.__module__.startswith(package + ".")}


def exported_by(package):
    return {name: getattr(package, name) for name in package.__all__}


@pytest.mark.parametrize("game", [fallout, astate], ids=["fallout", "astate"])
def test_a_game_exports_exactly_its_operations_and_their_types(game):
    assert exported_by(game) == defined_in(game.__name__)


def test_what_the_games_share_is_exported_at_the_top():
    assert defined_in("wasteland_engine.core").items() <= exported_by(wasteland_engine).items()


def test_a_character_with_no_name_is_called_by_its_role():
    result = fallout.end_turn(fallout.EndTurnInput(character=fallout.Character(hit_points=-1), seed=""))
    assert result.events[0].text.startswith("Character ")
    assert result.events[0].subject == "character"
