import orjson
import pytest

from tests.support.inputs import without_nulls
from wasteland_engine.core.errors import InvalidInput
from wasteland_schema.api import Api
from wasteland_schema.documents import fragments
from wasteland_schema.names import camel
from wasteland_schema.reference import index_json, table_json
from wasteland_schema.registry import TABLES

API = Api()


def rows(name, *filters):
    return orjson.loads(table_json(name, filters))["rows"]


def selected(query):
    return orjson.loads(API.graphql(query).body)["data"]["reference"]


def test_the_index_lists_every_table():
    index = orjson.loads(index_json())
    assert {table["name"]: table["rowCount"] for table in index["tables"]} == {
        name: len(rows(name)) for name in TABLES
    }
    query = "{ reference { rulesVersion tables { name description game key rowCount } languages } }"
    assert selected(query) == index


@pytest.mark.parametrize("name", TABLES)
def test_graphql_gives_the_rows_that_rest_gives(name):
    row = TABLES[name].row_type
    query = f"{{ reference {{ rows: {camel(name)} {{ ...{row.__name__} }} }} }} {fragments(row)}"
    assert without_nulls(selected(query)["rows"]) == without_nulls(rows(name))


def test_a_rule_says_where_it_is_from():
    (rule,) = rows("rules", ("keys", "ordinary-poison"))
    assert rule["game"] == "fallout"
    assert rows("refusal-codes", ("code", "DICE_NEEDED"))[0]["game"] == "common"


def test_keys_may_be_repeated_or_joined():
    joined = rows("perks", ("keys", "toughness, heave-ho"))
    assert {row["perk"] for row in joined} == {"toughness", "heave-ho"}
    assert rows("perks", ("keys", "heave-ho"), ("keys", "toughness")) == joined


def test_a_repeated_filter_is_refused_and_not_dropped():
    with pytest.raises(InvalidInput, match="/kind: is given twice"):
        rows("weapons", ("kind", "SMG"), ("kind", "RIFLE"))


def test_filters_narrow_one_another_alike_on_both_transports():
    smgs = [row["name"] for row in rows("weapons") if row["kind"] == "SMG"]
    assert [row["name"] for row in rows("weapons", ("kind", "SMG"))] == smgs
    found = [row["name"] for row in rows("weapons", ("kind", "SMG"), ("search", "gun TOMMY"))]
    assert found == ["Tommy Gun"]
    query = '{ reference { weapons(kind: SMG, search: "gun TOMMY") { name } } }'
    assert selected(query) == {"weapons": [{"name": "Tommy Gun"}]}


def test_a_boolean_column_splits_its_table():
    name, column = next(
        (n, key) for n in TABLES for key, held in rows(n)[0].items() if isinstance(held, bool)
    )
    for text, value in (("true", True), ("False", False)):
        assert rows(name, (column, text)) == [row for row in rows(name) if row.get(column) is value]


@pytest.mark.parametrize(
    ("pair", "suggestion"),
    [(("knd", "SMG"), "kind"), (("kind", "smg"), "SMG"), (("keys", "10mm smg"), "10mm-smg")],
)
def test_a_bad_filter_suggests_the_right_one(pair, suggestion):
    with pytest.raises(InvalidInput, match=f"did you mean '{suggestion}'"):
        rows("weapons", pair)
