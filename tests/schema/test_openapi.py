import pytest
from jsonschema import Draft202012Validator
from openapi_spec_validator import OpenAPIV30SpecValidator, OpenAPIV31SpecValidator

from scripts.generate_schema import ROOT, generated
from wasteland_schema.openapi import document
from wasteland_schema.registry import OPERATIONS, TABLES


def test_the_committed_descriptions_are_current():
    stale = [path for path, text in generated().items() if (ROOT / path).read_text(encoding="utf-8") != text]
    assert stale == [], "run `make generate`"


@pytest.mark.parametrize(
    ("version", "validator"), [("3.1", OpenAPIV31SpecValidator), ("3.0", OpenAPIV30SpecValidator)]
)
def test_it_is_valid_openapi(version, validator):
    validator(document(version)).validate()


@pytest.mark.parametrize("version", ["3.1", "3.0"])
def test_every_route_has_its_own_id_and_its_errors(version):
    routes = [route for path in document(version)["paths"].values() for route in path.values()]
    others = {"reference", "allReference", "importPack", "packTemplate"}
    assert len({route["operationId"] for route in routes}) == len(OPERATIONS) + len(TABLES) + len(others)
    assert all({"200", "default"} <= set(route["responses"]) for route in routes)
    assert [route["operationId"] for route in routes if "422" not in route["responses"]] == ["packTemplate"]


def test_the_examples_fit_their_schemas():
    described = document()
    for endpoint in OPERATIONS.values():
        body = described["paths"][f"/v1/{endpoint.path}"]["post"]["requestBody"]["content"][
            "application/json"
        ]
        Draft202012Validator(body["schema"] | {"components": described["components"]}).validate(
            body["example"]
        )


def test_bounds_and_nulls_are_described():
    new, old = (document(version)["components"]["schemas"] for version in ("3.1", "3.0"))
    level = new["CharacterInput"]["properties"]["level"]
    assert (level["minimum"], level["maximum"]) == (1, 99)
    assert "hitPoints" in new["Character"]["required"]
    assert "weapon" not in new["Character"]["required"]
    assert new["Roll"]["properties"]["subject"]["type"] == ["string", "null"]
    assert old["Roll"]["properties"]["subject"]["nullable"] is True
