import json
import subprocess
import sys
from hashlib import sha256

from jsonschema import Draft202012Validator

from tests.support.spreadsheets import xlsx_file
from wasteland_schema.openapi import document

IMPORT, TEMPLATE = "/v1/packs/import", "/v1/packs/template"


def post(server, data, file, **headers):
    reply = server.http.post(IMPORT, params={"file": file}, content=data, headers=headers)
    if described := document()["paths"][IMPORT]["post"]["responses"][str(reply.status_code)].get("content"):
        schema = described[reply.headers["content-type"]]["schema"]
        Draft202012Validator(schema | {"components": document()["components"]}).validate(reply.json())
    return reply


def test_the_template_comes_back_as_a_pack_that_plays(server):
    workbook = server.http.get(TEMPLATE)
    assert workbook.headers["content-disposition"] == 'attachment; filename="homebrew.xlsx"'
    assert server.http.get(TEMPLATE, headers={"if-none-match": workbook.headers["etag"]}).status_code == 304
    pack = post(server, workbook.content, "废土 (2).xlsx").json()
    assert (pack["name"], pack["hash"]) == ("废土-2", sha256(pack["content"].encode()).hexdigest())
    assert pack["rows"][0] == {"table": "weapons", "count": 1}
    attack = {
        "attacker": {"creature": "废土-2:example-mud-crab"},
        "target": {},
        "packs": [{"content": pack["content"]}],
    }
    # Its hit chance of 70, less an AC of 5.
    assert server.http.post("/v1/attack-odds", json=attack).json()["hit"]["value"] == 0.65
    assert post(server, b"\xef\xbb\xbf" + pack["content"].encode(), "any.json").json() == pack


def test_each_problem_has_its_sheet_and_cell(server):
    reply = post(server, xlsx_file({"Items": [["name", "weight", "uses"], ["Rope", "much", -1]]}), "a.xlsx")
    assert (reply.status_code, reply.json()["code"]) == (422, "BAD_USER_INPUT")
    first, second = reply.json()["errors"]
    assert first == {
        "pointer": "",
        "message": "weight: must be a number, not 'much'",
        "sheet": "Items",
        "cell": "B2",
    }
    assert (second["pointer"], second["sheet"], second["cell"]) == ("/items/0/uses", "Items", "C2")
    assert reply.json()["detail"].startswith("Items!B2: weight: ")


def test_a_json_packs_problems_have_pointers(server):
    reply = post(server, json.dumps({"pack": "a", "items": [{"catalogId": "x"}]}), "a.json")
    assert reply.json()["errors"] == [{"pointer": "/items/0/name", "message": "is required"}]


def test_the_files_name_is_needed(server):
    assert "?file=" in server.http.post(IMPORT, content=b"name\nRope").json()["detail"]


def test_keys_and_limits_hold(start_server):
    server = start_server(WASTELAND_API_KEYS="k", WASTELAND_MAX_BODY_BYTES=100, WASTELAND_MAX_PACK_ROWS=1)
    assert (
        post(server, b"name\nRope", "items.csv").status_code == server.http.get(TEMPLATE).status_code == 401
    )
    server.http.headers["x-api-key"] = "k"
    assert post(server, b"name\nRope", "items.csv").status_code == 200
    assert post(server, b"name\nRope\nNet", "items.csv").json()["limit"] == "pack-rows"
    assert post(server, b"name\n" + b"x" * 100, "items.csv").status_code == 413


def test_a_server_starts_without_the_spreadsheet_libraries():
    program = "import sys, wasteland_service.app; print({'xlsxwriter', 'python_calamine'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "set()\n"


def test_problems_and_the_template_are_in_the_language_asked_for(server):
    chinese = {"accept-language": "zh-CN"}
    (error,) = post(server, b"name,weight\nRope,much", "items.csv", **chinese).json()["errors"]
    assert error["message"] == "weight: 必须是数字，而不是'much'"
    workbooks = [server.http.get(TEMPLATE, headers=headers).content for headers in ({}, chinese)]
    assert workbooks[0] != workbooks[1]
    assert len({post(server, each, "a.xlsx").json()["hash"] for each in workbooks}) == 1
