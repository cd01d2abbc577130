"""`Accept-Language`, the caches that must vary with it, and the words that a page is given."""

import json

import polib
import pytest

from tests.support.calls import ATTACK
from wasteland_schema.languages import CATALOG_FILES
from wasteland_service.console_words import words_of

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


def words(server, tag):
    return server.http.get(f"/console/words/{tag}.json").json()


@pytest.mark.parametrize("tag", ["zh", "zh-CN"])
def test_a_page_is_given_its_own_words_and_the_terms(server, tag):
    catalog = words(server, tag)
    assert (catalog["language"], set(catalog["plurals"])) == ("zh", {0})
    messages = catalog["messages"]
    assert messages["End turn"] == ["结束回合"]
    assert messages["{n} round"] == ["{n}轮"]  # which the engine says too
    assert messages["hit location\x04Body"] == ["身体"]
    assert messages["Skill\x04small guns"] == ["小型枪械"]
    assert "hits {target}" not in messages  # which only the engine says


@pytest.mark.parametrize("tag", ["en-GB", "tlh"])
def test_a_page_in_any_other_language_keeps_its_english(server, tag):
    assert words(server, tag) == {"language": "en", "plurals": [], "messages": {}}


def test_a_page_is_given_a_third_languages_plurals(tmp_path, monkeypatch):
    rule = "n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2"
    forms = ["{n} раунд", "{n} раунда", "{n} раундов"]
    source = {"occurrences": [("console/main.js", "")]}
    russian = polib.POFile()
    russian.metadata = {"Plural-Forms": f"nplurals=3; plural=({rule});"}
    russian += [
        polib.POEntry(
            msgid="{n} round", msgid_plural="{n} rounds", msgstr_plural=dict(enumerate(forms)), **source
        ),
        polib.POEntry(msgid="Not translated yet", **source),
        polib.POEntry(msgid="Fight", msgstr="Драка", flags=["fuzzy"], **source),
    ]
    russian.save(tmp_path / "ru.po")
    monkeypatch.setitem(CATALOG_FILES, "ru", tmp_path / "ru.po")
    catalog = json.loads(words_of.__wrapped__("ru"))
    assert catalog["messages"] == {"{n} round": forms}
    assert [catalog["plurals"][n] for n in (0, 1, 2, 5, 11, 21, 22, 101, 112)] == [2, 0, 1, 2, 2, 0, 1, 0, 2]
