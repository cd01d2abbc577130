"""How an input's `packs`, and its fight's, choose the content that it is played with."""

import json

import orjson
import pytest

from tests.support.packs import by_hash, in_full, nailing, pack_text
from wasteland_engine import Budget, InvalidInput, LimitExceeded, Limits, Refusal
from wasteland_engine.core.stages import finish
from wasteland_schema import call
from wasteland_schema.api import Api
from wasteland_schema.languages import LANGUAGES
from wasteland_schema.packs.reading import read_pack
from wasteland_schema.packs.shelf import MOST_PACKS
from wasteland_schema.registry import OPERATIONS

GUNNER = {"ref": "ian", "team": "party", "weapon": {"catalogId": "my-table:nail-gun"}}
SETUP = {"characters": [GUNNER, {"ref": "raider", "team": "khans"}], "seed": "nails"}


def answer(api, operation, data):
    return orjson.loads(api.run(operation, data))


def problems(data, operation="attack", budget=None):
    with pytest.raises(InvalidInput) as caught:
        call(operation, data, budget)
    return {each.pointer: each.message for each in caught.value.problems}


def test_a_character_that_needs_a_missing_pack_is_told_which():
    with pytest.raises(InvalidInput) as caught:
        call("attack", nailing({"content": pack_text(name="other")}))
    (problem,) = caught.value.problems
    assert (problem.pointer, problem.cause) == ("/attacker/weapon/catalogId", "missing-pack")
    assert "the pack 'my-table'" in problem.message


def test_a_row_that_a_present_pack_lacks_is_a_slip():
    data = nailing(in_full(pack_text()), attacker={"weapon": {"catalogId": "my-table:nailgun"}})
    assert "did you mean 'my-table:nail-gun'?" in problems(data)["/attacker/weapon/catalogId"]


@pytest.mark.parametrize(
    ("packs", "pointer", "words"),
    [
        ([{}], "/packs/0", "needs its `content`"),
        ([{"hash": "z" * 64}], "/packs/0/hash", "hexadecimal"),
        ([{"hash": "abc"}], "/packs/0/hash", "64"),
        ([{"hash": "0" * 64, "content": pack_text()}], "/packs/0/hash", by_hash(pack_text())["hash"]),
        ([{"content": json.loads(pack_text())}], "/packs/0/content", "must be a string"),
        ([{"content": "{"}], "/packs/0/content", "is not JSON"),
        ([{"content": pack_text(1)}, {"content": pack_text(2)}], "/packs/1", "also named 'my-table'"),
        ([{"content": pack_text()}] * 17, "/packs", "the limit 'packs'"),
    ],
)
def test_a_bad_envelope_is_pointed_at(packs, pointer, words):
    assert words in problems(nailing(*packs))[pointer]


def test_every_bad_pack_is_told_at_once():
    packs = [{"content": pack_text("x")}, {"content": pack_text()}, {"content": pack_text(name="a b")}]
    assert list(problems(nailing(*packs))) == [
        "/packs/0/content/weapons/0/damageBonus",
        "/packs/2/content/pack",
    ]


def test_a_hash_may_be_in_capitals_and_a_pack_may_come_twice():
    text = pack_text(3)
    assert call("attack", nailing(in_full(text), {"hash": by_hash(text)["hash"].upper()}))["damage"] == 5


def test_the_envelope_is_only_at_the_top_and_astate_has_no_packs():
    assert "did you mean 'packs'?" in problems({"attacker": {}, "target": {}, "pack": []})["/pack"]
    assert "/packs" in problems({"skill": 40, "packs": []}, "astateCheck")
    step = {"endTurn": {"character": "ian", "language": "en"}}
    assert list(problems({"characters": [{"ref": "ian"}], "steps": [step]}, "batch")) == [
        "/steps/0/endTurn/language"
    ]


def test_a_fight_keeps_its_packs_hashes():
    api, text = Api(), pack_text()
    fight = answer(api, "startFight", SETUP | {"packs": [{"content": text}]})["fight"]
    assert fight["packs"] == [{"pack": "my-table", **by_hash(text)}]
    played = [
        answer(api, "autoPlay", {"fight": held, "seed": 1, "turns": 6})
        for held in (fight, {"snapshot": json.dumps(fight)})
    ]
    assert played[0] == played[1]
    assert "Nail Gun" in played[0]["summary"]
    assert played[0]["fight"]["packs"] == fight["packs"]

    with pytest.raises(Refusal) as caught:
        answer(Api(), "act", {"fight": fight})
    assert (caught.value.code, caught.value.packs) == ("PACK_NOT_FOUND", (by_hash(text)["hash"],))


def test_a_pack_edited_in_mid_fight_takes_the_old_ones_place():
    fight = call("startFight", SETUP | {"packs": [{"content": pack_text(1)}]})["fight"]
    edited = pack_text(2)
    expected = [{"pack": "my-table", **by_hash(edited)}]
    assert (
        answer(Api(), "act", {"fight": fight, "packs": [{"content": edited}]})["fight"]["packs"] == expected
    )


def house(*texts):
    return Api(packs=[read_pack(text, Budget()) for text in texts])


def test_a_fight_keeps_its_own_pack_over_the_servers_of_that_name():
    api, ours = house(pack_text(weapon="House Gun")), pack_text(weapon="Our Gun")
    fight = answer(api, "startFight", SETUP | {"packs": [{"content": ours}]})["fight"]
    played = answer(api, "autoPlay", {"fight": fight, "seed": 1, "turns": 6})
    assert "Our Gun" in played["summary"]
    assert played["fight"]["packs"] == [{"pack": "my-table", **by_hash(ours)}]


def test_a_fight_goes_on_with_the_servers_packs_however_many_and_however_edited():
    others = [pack_text(name=f"other-{number}") for number in range(Limits().packs)]
    fight = answer(house(pack_text(), *others), "startFight", SETUP)["fight"]
    restarted = house(pack_text(weapon="New Gun"), *others)
    assert "New Gun" in answer(restarted, "autoPlay", {"fight": fight, "seed": 1, "turns": 6})["summary"]
    assert "needs the pack 'my-table'" in str(problems({"fight": fight}, "act"))


def test_a_fight_is_never_given_more_packs_than_it_could_be_sent_back_with():
    limits = Limits(packs=1)
    fight = call("startFight", SETUP | {"packs": [in_full(pack_text())]}, Budget(limits))["fight"]
    one_more = {"fight": fight, "packs": [in_full(pack_text(name="another"))]}
    assert problems(one_more, "act", Budget(limits)) == {"/fight/packs": "a fight has at most 1 packs, not 2"}


def test_the_order_of_packs_changes_nothing():
    packs = [{"content": pack_text(name=name)} for name in ("my-table", "another")]
    assert call("startFight", SETUP | {"packs": packs}) == call("startFight", SETUP | {"packs": packs[::-1]})


def test_reading_a_pack_takes_none_of_the_requests_work():
    api, text, left = Api(), pack_text(), []
    for pack in (in_full(text), by_hash(text)):
        api.run("attack", nailing(pack), budget := Budget())
        left.append(budget.work_left)
    assert left[0] == left[1]


def test_reading_packs_is_bounded_all_the_same():
    limits = Limits(work=5_000)
    packs = [{"content": pack_text(name=f"pack-{number}") + " " * 1_000} for number in range(5)]
    with pytest.raises(LimitExceeded, match="5,000 units of work"):
        Api(limits).run("rollDice", {"expression": "d6", "packs": packs})


def test_the_least_used_pack_is_forgotten():
    api, texts = Api(), [pack_text(bonus) for bonus in range(MOST_PACKS + 1)]
    for text in texts:
        api.run("attack", nailing({"content": text}))
    assert answer(api, "attack", nailing(by_hash(texts[1])))["damage"] == 3
    with pytest.raises(Refusal, match="hash is unknown"):
        api.run("attack", nailing(by_hash(texts[0])))


def test_requests_that_take_turns_keep_their_own_packs():
    api = Api()
    running = [
        api.run_in_stages("attack", nailing({"content": pack_text(bonus)}), Budget(), draw_seed=str)
        for bonus in (1, 2)
    ]
    for each in running:
        next(each)
    assert [orjson.loads(finish(each))["damage"] for each in running] == [3, 4]


@pytest.mark.parametrize("name", ["attack", "burst", "throw"])
def test_attacks_that_take_every_stage_in_turn_are_answered_as_they_are_alone(name):
    api = Api()
    inputs = {
        language: OPERATIONS[name].example | {"seed": language, "language": language}
        for language in LANGUAGES
    }
    running = {key: api.run_in_stages(name, data, Budget(), draw_seed=str) for key, data in inputs.items()}
    for _ in ("decoded", "planned", "played", "told"):
        for each in running.values():
            next(each)
    answers = {language: orjson.loads(finish(each)) for language, each in running.items()}
    assert answers == {language: call(name, data) for language, data in inputs.items()}
    assert answers["en"]["summary"].isascii()
    assert not answers["zh"]["summary"].isascii()


@pytest.mark.parametrize("plan_cache", [True, False])
def test_each_field_of_a_query_has_its_own_packs(plan_cache):
    query = """query ($a: PackInput!, $b: [PackInput!]) {
      a: reference(packs: [$a]) { weapons(keys: "my-table:nail-gun") { damageBonus } }
      b: reference(packs: $b) { weapons(keys: ["my-table:nail-gun"]) { damageBonus } }
      base: reference { weapons(name: "Nail Gun") { damageBonus } }
    }"""
    variables = {"a": {"content": pack_text(1)}, "b": {"content": pack_text(2)}}
    assert orjson.loads(Api(plan_cache=plan_cache).graphql(query, variables).body)["data"] == {
        "a": {"weapons": [{"damageBonus": 1}]},
        "b": {"weapons": [{"damageBonus": 2}]},
        "base": {"weapons": []},
    }
