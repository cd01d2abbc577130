"""`Accept-Language`, and the caches that must vary with it."""

import pytest

from tests.support.calls import ATTACK

NAME = '{ reference { perks(keys: ["bonus-move"]) { name } } }'
ENGLISH, CHINESE = "Bonus Move", "额外移动"


def perk(server, header, **query):
    path = "/v1/reference/perks"
    return server.http.get(path, params={"keys": "bonus-move", **query}, headers={"accept-language": header})


@pytest.mark.parametrize(
    ("header", "name"),
    [
        ("zh", CHINESE),
        ("zh-CN,zh;q=0.9,en;q=0.8", CHINESE),
        ("ZH-Hans-cn", CHINESE),
        ("fr, zh;q=0.5", CHINESE),
        ("en;q=0.3, zh;q=0.7", CHINESE),
        ("en-GB,zh;q=0.9", ENGLISH),
        ("zh;q=0", ENGLISH),
        ("tlh", ENGLISH),
        ("*", ENGLISH),
        (";;,q=,", ENGLISH),
    ],
)
def test_the_header_chooses_among_the_languages_there_are(server, header, name):
    assert perk(server, header).json()["rows"][0]["name"] == name


def test_a_language_that_is_named_outranks_the_header(server):
    assert perk(server, "zh", language="en").json()["rows"][0]["name"] == ENGLISH
    assert perk(server, "en", language="zh-CN").json()["rows"][0]["name"] == CHINESE
    assert perk(server, "en", language="tlh").json()["errors"][0]["pointer"] == "/language"

    def summary(header, **named):
        reply = server.http.post("/v1/attack", json=ATTACK | named, headers={"accept-language": header})
        return reply.json()["summary"]

    assert summary("zh") == summary("en", language="zh") != summary("en") == summary("zh", language="en")


@pytest.mark.parametrize(("path", "query"), [("/v1/reference/perks", {}), ("/graphql", {"query": NAME})])
def test_each_language_has_its_own_cached_reply_and_tag(server, path, query):
    def get(language, **headers):
        return server.http.get(path, params=query, headers={"accept-language": language, **headers})

    for _ in range(2):  # the second time from the cache
        english, chinese = get("en"), get("zh")
        assert (CHINESE in english.text, CHINESE in chinese.text) == (False, True)
    assert get("zh", **{"if-none-match": english.headers["etag"]}).status_code == 200
    unchanged = get("zh", **{"if-none-match": chinese.headers["etag"]})
    assert unchanged.status_code == 304
    assert all("Accept-Language" in reply.headers["vary"] for reply in (english, chinese, unchanged))


def test_a_heavy_request_keeps_its_language_in_a_thread(server):
    setup = {"characters": [{"ref": "a"}, {"ref": "b"}], "runs": 20, "seed": 1}
    by_header = server.http.post("/v1/simulate-fight", json=setup, headers={"accept-language": "zh"}).json()
    assert not by_header["summary"].isascii()
    assert server.http.post("/v1/simulate-fight", json=setup).json()["summary"].isascii()
