"""How a pack travels: by content once, by hash afterwards, between replicas, and from a folder."""

import subprocess

import pytest

from tests.support.packs import by_hash, in_full, nailing, pack_text
from tests.support.server import WASTELAND, environment, wait_until

DAMAGE = "mutation ($input: AttackInput!) { attack(input: $input) { damage } }"
NAMES = 'query ($packs: [PackInput!]) { reference(packs: $packs) { weapons(search: "nail") { name } } }'


def damage(server, *packs):
    reply = server.http.post("/v1/attack", json=nailing(*packs)).json()
    return reply.get("damage") or reply["code"]


def test_an_unknown_hash_is_asked_for_and_then_known(server):
    text = pack_text(11)
    reply = server.http.post("/v1/attack", json=nailing(by_hash(text)))
    assert (reply.status_code, reply.json()["packs"]) == (409, [by_hash(text)["hash"]])
    (error,) = server.graphql(DAMAGE, input=nailing(by_hash(text)))["errors"]
    assert error["extensions"] == reply.json()
    assert [damage(server, in_full(text)), damage(server, by_hash(text))] == [13, 13]
    assert server.graphql(DAMAGE, input=nailing(by_hash(text))) == {"data": {"attack": {"damage": 13}}}


def test_two_tables_whose_packs_have_one_name_never_meet(server):
    ours, theirs = pack_text(1, weapon="Our Nailer"), pack_text(2, weapon="Their Nailer")
    assert [damage(server, {"content": text}) for text in (ours, theirs)] == [3, 4]
    for _ in range(2):  # the second time from the cache
        for text, names in ((ours, ["Our Nailer"]), (theirs, ["Their Nailer"]), (None, [])):
            packs = [by_hash(text)] if text else []
            query = {"search": "nailer", "packs": [each["hash"] for each in packs]}
            rows = server.http.get("/v1/reference/weapons", params=query).json()["rows"]
            assert [row["name"] for row in rows] == names
            rows = server.graphql(NAMES, packs=packs)["data"]["reference"]["weapons"]
            assert [row["name"] for row in rows if "Nailer" in row["name"]] == names
    assert [damage(server, by_hash(ours)), damage(server)] == [3, "BAD_USER_INPUT"]


def test_the_reference_takes_a_packs_content_by_post(server):
    text = pack_text(12)
    assert (
        server.http.get("/v1/reference/weapons", params={"packs": by_hash(text)["hash"]}).status_code == 409
    )
    asked = {"packs": [in_full(text)], "keys": ["my-table:nail-gun"]}
    (row,) = server.http.post("/v1/reference/weapons", json=asked).json()["rows"]
    assert (row["catalogId"], row["damageBonus"]) == ("my-table:nail-gun", 12)

    def weapons(**query):
        tables = server.http.get("/v1/reference", params=query).json()["tables"]
        return next(table["rowCount"] for table in tables if table["name"] == "weapons")

    assert weapons(packs=by_hash(text)["hash"]) == weapons() + 1


def test_all_the_tables_at_once_hold_a_packs_rows(server):
    text = pack_text(13)
    by_get = {"params": {"packs": by_hash(text)["hash"]}}
    assert server.http.get("/v1/reference/all", **by_get).json()["code"] == "PACK_NOT_FOUND"
    posted = server.http.post("/v1/reference/all", json={"packs": [in_full(text)]}).json()
    assert posted == server.http.get("/v1/reference/all", **by_get).json()
    *base, added = posted["tables"]["weapons"]["rows"]
    assert (added["catalogId"], added["damageBonus"]) == ("my-table:nail-gun", 13)
    assert base == server.http.get("/v1/reference/all").json()["tables"]["weapons"]["rows"]


def test_replicas_share_a_pack_and_without_redis_ask_for_it(start_server, redis_server):
    settings = {"REDIS_URL": redis_server.url, "WASTELAND_REDIS_TIMEOUT": 30}
    first, second = start_server(**settings), start_server(**settings)
    for replica in (first, second):
        wait_until(lambda each=replica: each.http.get("/readyz").json()["redis"] == "up", "Redis was in use")
    texts = [pack_text(bonus) for bonus in (1, 2, 3, 4)]
    assert [damage(first, {"content": text}) for text in texts] == [3, 4, 5, 6]

    assert damage(second, by_hash(texts[0])) == 3
    assert second.graphql(DAMAGE, input=nailing(by_hash(texts[1]))) == {"data": {"attack": {"damage": 4}}}
    assert second.http.get("/v1/reference/weapons", params={"packs": by_hash(texts[2])["hash"]}).is_success

    # A replica that still has a pack gives it back to a Redis that has lost it.
    redis_server.client.flushall()
    assert damage(second, by_hash(texts[3])) == "PACK_NOT_FOUND"
    assert [damage(first, in_full(texts[3])), damage(second, by_hash(texts[3]))] == [6, 6]
    assert damage(first, {"content": (again := pack_text(6))}) == 8
    redis_server.client.flushall()
    assert [damage(first, {"content": again}), damage(second, by_hash(again))] == [8, 8]

    redis_server.kill()
    late = pack_text(5)
    assert [damage(first, in_full(late)), damage(second, by_hash(late))] == [7, "PACK_NOT_FOUND"]
    assert [damage(second, in_full(late)), damage(second, by_hash(late))] == [7, 7]


def test_an_operators_packs_are_in_every_request(start_server, tmp_path):
    (tmp_path / "House Rules.JSON").write_text(pack_text(20), encoding="utf-8-sig")
    (tmp_path / "notes.txt").write_text("not a pack")
    server = start_server(WASTELAND_PACK_FOLDER=tmp_path)
    assert [damage(server), damage(server, in_full(pack_text(1))), damage(server)] == [22, 3, 22]
    assert (
        server.http.get("/v1/reference/weapons?keys=my-table:nail-gun").json()["rows"][0]["damageBonus"] == 20
    )


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_bad_pack_in_the_folder_stops_the_start(tmp_path, workers):
    (tmp_path / "house.json").write_text(pack_text("nine"))
    ended = subprocess.run(
        [WASTELAND, "serve", "--port", "0", "--workers", workers],
        env=environment(WASTELAND_PACK_FOLDER=tmp_path),
        capture_output=True,
        text=True,
        timeout=60,
    )
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    assert "house.json: /weapons/0/damageBonus: must be a whole number" in line
