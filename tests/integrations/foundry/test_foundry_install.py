"""The built files: the manifest, the compendiums, and a rules server that offers them."""

import io
import json
import subprocess
import zipfile

import pytest

from tests.support.server import WASTELAND, Server, environment
from wasteland_schema import call

ZIP = "wasteland-rules-foundry.zip"
GEAR = ("weapons", "armor", "ammunition", "chems", "items", "traps")


def test_the_zip_is_a_system_that_knows_where_it_is_published(built, installed):
    folder = installed / "systems" / "wasteland-rules"
    manifest = json.loads((folder / "system.json").read_text())
    assert manifest == json.loads((built / "system.json").read_text())
    assert (manifest["id"], manifest["compatibility"]) == (folder.name, {"minimum": "13"})
    assert [manifest[field] for field in ("url", "manifest", "download")] == [
        f"https://example.org/foundry/{name}" for name in ("", "system.json", ZIP)
    ]
    assert manifest["version"][0].isdigit()
    assert manifest["authors"][0]["name"] in (folder / manifest["license"]).read_text()
    assert manifest["grid"]["diagonals"] == 1  # exact, so that the ruler agrees with the server
    assert [(each["lang"], each["name"]) for each in manifest["languages"]] == [
        ("en", "English"),
        ("cn", "中文"),
    ]
    labels = [json.loads((folder / each["path"]).read_text())["TYPES"] for each in manifest["languages"]]
    assert labels[0]["Item"]["perk"] != labels[1]["Item"]["perk"]
    for kind, types in manifest["documentTypes"].items():
        assert labels[0][kind].keys() == labels[1][kind].keys() == types.keys()


@pytest.mark.parametrize(
    ("language", "suffix", "titles"),
    [
        ("en", "", ("Weapons", "Armour", "Ammunition", "Chems", "Tools and kit", "Traps")),
        ("zh", "-zh", ("武器", "护甲", "弹药", "药品", "工具与用品", "陷阱")),
    ],
)
def test_the_compendiums_have_every_row_of_the_reference(compendiums, server, language, suffix, titles):
    packs = [name + suffix for name in ("creatures", "gear", "perks")]
    compendiums = {uuid: entry for uuid, entry in compendiums.items() if uuid.split(".")[2] in packs}

    def rows(table):
        return server.http.get(f"/v1/reference/{table}", params={"language": language}).json()["rows"]

    def entries(kind):
        return [entry for entry in compendiums.values() if entry["type"] == kind]

    folders = {entry["_id"]: entry["name"] for uuid, entry in compendiums.items() if ".Folder." in uuid}
    assert {
        (each["system"]["catalogId"], each["name"], folders[each["folder"]]) for each in entries("gear")
    } == {
        (row["catalogId"], row["name"], title)
        for table, title in zip(GEAR, titles, strict=True)
        for row in rows(table)
        if not row.get("naturalTo")
    }
    assert {(each["system"]["perk"], each["system"]["description"]) for each in entries("perk")} == {
        (row["perk"], row["text"]) for row in rows("perks")
    }
    assert sorted(each["name"] for each in entries("npc")) == sorted(row["name"] for row in rows("creatures"))
    for system in (each["system"] for each in entries("npc")):
        state = call("characterSheet", {"character": json.loads(system["snapshot"])})["state"]
        for bar, most in (("hitPoints", "maxHitPoints"), ("actionPoints", "maxActionPoints")):
            assert system[bar] in ({"value": state[most], "max": state[most]}, {"value": None, "max": None})


@pytest.fixture(scope="module")
def offering(built):
    settings = {"WASTELAND_API_KEYS": "sesame", "WASTELAND_TRUSTED_PROXIES": "127.0.0.1"}
    with Server(WASTELAND_FOUNDRY_ZIP=built / ZIP, **settings) as running:
        yield running


FORWARDED = {
    "X-Forwarded-Proto": "https",
    "X-Forwarded-Host": "rules.example.org, inner",
    "X-Forwarded-Prefix": "/d100/",
}


@pytest.mark.parametrize(
    ("headers", "root"),
    [
        ({"Host": "[::1]:8000"}, "http://[::1]:8000"),
        ({"Host": "rules.example.org", "X-Forwarded-Proto": "https"}, "https://rules.example.org"),
        (FORWARDED, "https://rules.example.org/d100"),
    ],
)
def test_a_server_offers_the_system_at_its_own_address_with_no_key(offering, built, headers, root):
    manifest = offering.http.get("/foundry/system.json", headers=headers).json()
    assert (manifest["manifest"], manifest["download"]) == (
        f"{root}/foundry/system.json",
        f"{root}/foundry/{ZIP}",
    )
    download = offering.http.get(f"/foundry/{ZIP}", headers=headers)
    with zipfile.ZipFile(io.BytesIO(download.content)) as offered, zipfile.ZipFile(built / ZIP) as original:
        assert json.loads(offered.read("system.json")) == manifest
        assert sorted(offered.namelist()) == sorted(original.namelist())
        assert [name for name in offered.namelist() if offered.read(name) != original.read(name)] == [
            "system.json"
        ]


def test_only_a_trusted_proxy_is_believed_and_nonsense_is_refused(offering, server, built, start_server):
    assert offering.http.get("/foundry/system.json", headers={"X-Forwarded-Proto": "ftp"}).status_code == 400
    assert server.http.get("/foundry/system.json").status_code == 404
    direct = start_server(WASTELAND_FOUNDRY_ZIP=built / ZIP)
    assert direct.http.get("/foundry/system.json", headers=FORWARDED).json()["url"] == f"{direct.url}/"


def test_a_file_that_is_not_the_zip_stops_start_up(built):
    settings = environment(WASTELAND_FOUNDRY_ZIP=built / "system.json")
    done = subprocess.run(
        [WASTELAND, "serve", "--port", "0"], env=settings, capture_output=True, text=True, timeout=60
    )
    (line,) = done.stderr.splitlines()
    assert done.returncode
    assert "WASTELAND_FOUNDRY_ZIP" in line
    assert "is not the zip" in line
