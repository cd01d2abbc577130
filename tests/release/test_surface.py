"""A program written against any release still works. Each guard is also shown a break, and must see it."""

import copy
import dataclasses
import enum

import pytest

import wasteland_engine
from tests.release import errors, surface
from tests.release.breaks import breaks, graphql_breaks
from tests.release.releases import RELEASES, frozen, read_surface, text
from wasteland_engine import fallout

FIRST = "1.0.0"


def test_no_release_is_broken(server):
    """One test, so that the surface is read once however the tests are shared out."""
    assert FIRST in RELEASES
    today, schema = read_surface(server), surface.graphql_schema(server)
    assert "jammed" in today["errors"]["causes"]["WEAPON_UNUSABLE"]
    assert "--force" in today["server"]["commands"]["wasteland pack template"]
    found = []
    for release in RELEASES:
        found += graphql_breaks(text(release, "schema.graphql"), schema)
        for name, part in today.items():
            found += breaks(frozen(release, name), part, f"{release} {name}")
    assert not found, "\n".join(found)


@pytest.mark.parametrize(
    ("was", "now", "is_break"),
    [
        ("type Roll{purpose:String!", "type Roll{", True),
        ("type Roll{purpose:String!", "type Roll{purpose:String ", True),
        ("input CoverInput{", "input CoverInput{walls:Int!", True),
        ("enum Stance{STANDING", "enum Stance{UPRIGHT", True),
        ("input CoverInput{", "input CoverInput{walls:Int ", False),
    ],
)
def test_the_graphql_guard(was, now, is_break):
    schema = text(FIRST, "schema.graphql")
    assert was in schema
    assert bool(graphql_breaks(schema, schema.replace(was, now))) == is_break


@pytest.fixture(scope="module")
def api(server):
    return server.http.get("/openapi.json").json()


def changed(document, path, value):
    """A copy with one place set, or taken out if the value is None."""
    holder = document = copy.deepcopy(document)
    *way, last = path.split()
    for step in way:
        holder = holder[step]
    if value is None:
        del holder[last]
    else:
        holder[last] = value
    return document


@pytest.mark.parametrize(
    ("path", "value", "found"),
    [
        ("paths /v1/attack", None, "routes > POST /v1/attack: gone"),
        (
            "paths /v1/reference/aims get parameters",
            [],
            "routes > GET /v1/reference/aims > parameters > keys: gone",
        ),
        ("CoverInput properties half", None, "inputs > CoverInput > half: gone"),
        ("CoverInput required", ["half"], "inputs > CoverInput: now requires half"),
        ("CharacterInput properties fame maximum", 19, "inputs > CharacterInput > fame: lost 0..20"),
        ("PositionInput properties x type", "integer", "inputs > PositionInput > x: lost number"),
        (
            "SuppliedDiceInput properties faces items minimum",
            2,
            "inputs > SuppliedDiceInput > faces: lost []1..1000",
        ),
        ("CatalogWeapon properties weight", None, "results > CatalogWeapon > weight: gone"),
        ("Roll required", [], "results > Roll > face: lost present"),
        ("Roll properties face type", ["integer", "null"], "results > Roll > face: lost filled"),
        ("Roll properties face type", "number", "results > Roll > face: lost integer"),
        ("Stance enum", ["STANDING", "PRONE"], "enums > Stance: lost CROUCHING"),
        ("CoverInput properties walls", {"type": "integer"}, None),
        ("CharacterInput properties fame maximum", 21, None),
        ("CharacterInput properties fame type", "number", None),
        ("Roll properties subject type", "string", None),
    ],
)
def test_the_rest_guard(api, path, value, found):
    place = path if path.startswith("paths") else f"components schemas {path}"
    seen = breaks(surface.rest(api), surface.rest(changed(api, place, value)))
    assert found in seen if found else seen == []


@pytest.mark.parametrize(
    ("name", "path", "value"),
    [
        ("tables", "aims", None),
        ("tables", "aims key", "name"),
        ("tables", "refusal-codes keys", ["CANNOT_ACT"]),
        ("rest", "pages /healthz", ["200", "application/json", "status"]),
        ("errors", "library Refusal", "code detail"),
        ("server", "settings WASTELAND_API_KEYS", None),
        ("server", "settings WASTELAND_MAX_LEVEL", "1..50"),
        ("server", "metrics wasteland_requests", ["counter", "route"]),
    ],
)
def test_a_name_that_is_lost_is_caught(name, path, value):
    released = frozen(FIRST, name)
    assert breaks(released, released) == []
    assert breaks(released, changed(released, path, value))


def test_the_error_guard_sees_a_server_that_answers_otherwise(start_server):
    found = breaks(frozen(FIRST, "errors")["http"], errors.http_errors(start_server()))
    assert {"wrong key: lost code=UNAUTHENTICATED", "long body: lost limit=body-bytes"} <= set(found)


@pytest.mark.parametrize(
    ("usage", "found"),
    [
        ("[--address HOST] [--part {worked,both}]", "--host: gone"),
        ("[--host HOST] [--part {both}]", "--part: lost worked"),
        ("--host HOST [--part {worked,both}]", ": now requires --host"),
        ("[--host HOST] [--part {worked,both}] FILE", ": now requires FILE"),
        ("[--host HOST] [--part {worked,new,both}] [--quiet]", None),
    ],
)
def test_the_flag_guard(usage, found):
    released = surface.arguments("usage: wasteland serve [--host HOST] [--part {worked,both}]")
    seen = breaks(released, surface.arguments(f"usage: wasteland serve {usage}"))
    assert found in seen if found else seen == []


def cover(*fields, frozen=True):
    """A dataclass of these fields, each of which has a default unless it ends in `!`."""
    declared = [(name[:-1], int) if name.endswith("!") else (name, int, 0) for name in fields]
    return dataclasses.make_dataclass("Cover", declared, frozen=frozen, kw_only=True)


@pytest.mark.parametrize(
    ("module", "name", "value", "found"),
    [
        (fallout, "__all__", [], "attack: gone"),
        (fallout, "attack", lambda order, budget=None: None, "attack > takes: lost request="),
        (fallout, "attack", lambda request, pack=None, budget=None: None, "attack > takes: lost 1:budget"),
        (fallout, "attack", lambda request, budget: None, "attack: now requires budget"),
        (fallout, "Cover", cover("full"), "Cover > fields: lost half"),
        (fallout, "Cover", cover("full", "half", "walls!"), "Cover: now requires walls"),
        (fallout, "Cover", cover("full", "half", frozen=False), "Cover > is: lost frozen"),
        (fallout, "Stance", enum.StrEnum("Stance", "STANDING"), "Stance > members: lost STANDING"),
        (
            wasteland_engine,
            "InvalidInput",
            type("Bad", (Exception,), {}),
            "InvalidInput > is: lost ValueError",
        ),
        (fallout, "attack", lambda request, budget=None, *, content=None, pack=None: None, None),
        (fallout, "Cover", cover("walls", "full", "half"), None),
    ],
)
def test_the_python_guard(monkeypatch, module, name, value, found):
    inputs = frozen(FIRST, "rest")["inputs"]
    before = surface.library(inputs)[module.__name__]
    monkeypatch.setattr(module, name, value)
    seen = breaks(before, surface.library(inputs)[module.__name__])
    assert found in seen if found else seen == []


def test_the_guard_of_defaults(monkeypatch):
    released = {"Cover": frozen(FIRST, "defaults")["Cover"]}
    inputs = frozen(FIRST, "rest")["inputs"]
    assert breaks(released, surface.defaults(inputs)) == []
    monkeypatch.setattr(fallout.Cover.__dataclass_fields__["half"], "default", 1)
    assert breaks(released, surface.defaults(inputs)) == ["Cover > half: lost 0"]
