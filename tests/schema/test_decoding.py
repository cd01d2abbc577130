"""Every kind of bound, on a type made for the purpose."""

import json
from enum import auto
from typing import Annotated

import orjson
import pytest

from wasteland_engine.core.envelope import Name
from wasteland_engine.core.errors import InvalidInput, LimitExceeded
from wasteland_engine.core.limits import Budget, Limits
from wasteland_engine.core.model import Among, Choice, Length, Limited, Notation, Range, Seed, Stored, model
from wasteland_schema.decoding import Decoder
from wasteland_schema.encoding import to_json
from wasteland_schema.problems import problem


class Mood(Choice):
    CALM = auto()
    VERY_ANGRY = auto()


@model
class ToyCharacter(Stored):
    name: Name | None = None
    hit_points: Annotated[int, Range(-5, 10)] = 7
    most_hit_points: Annotated[int, Range(0, 10)] = 10

    def __post_init__(self):
        if self.hit_points > self.most_hit_points:
            raise InvalidInput.at("/hitPoints", "is past the most")


@model
class Toy:
    count: Annotated[int, Range(0, 9)]
    seed: Annotated[str | None, Seed()] = None
    metres: Annotated[float, Range(0.5, 2)] = 1
    level: Annotated[int, Limited("level", minimum=1)] = 1
    word: Annotated[str | None, Length(2, 3)] = None
    lit: bool = False
    mood: Mood = Mood.CALM
    code: Annotated[str | None, Among(("refusal-codes",), also=("none",))] = None
    damage: Annotated[str | None, Notation()] = None
    faces: Annotated[tuple[Annotated[int, Range(1, 6)], ...] | None, Length(1, 50_000)] = None
    crowd: Annotated[tuple[ToyCharacter, ...], Limited("combatants")] = ()


def decode(limits=Limits(), **data):  # noqa: B008
    return Decoder(limits).decode(Toy, {"count": 1} | data, Budget(limits))


def refusal(limits=Limits(), **data):  # noqa: B008
    with pytest.raises(InvalidInput) as caught:
        decode(limits, **data)
    return orjson.loads(orjson.dumps(problem(caught.value)))


def messages(**data):
    return {error["pointer"]: error["message"] for error in refusal(**data)["errors"]}


@pytest.mark.parametrize(
    ("field", "good", "bad"),
    [
        ("count", [0, 9], [-1, 10, 1.5, True, "1", [], {}, float("nan"), float("inf"), 10**400, None]),
        ("metres", [0.5, 2], [0.49, 2.01, True, "1", float("nan"), float("-inf")]),
        ("level", [1, 99], [0, 100]),
        ("word", ["ab", "\N{RADIOACTIVE SIGN}\U0001f480\0"], ["a", "abcd", 12, "a\ud800"]),
        ("lit", [True, False], [1, 0, "true"]),
        ("mood", ["CALM"], ["calm", 0, True, ["CALM"], "\ud800"]),
        ("code", ["DICE_NEEDED", "none"], ["", 1, {}, [], "\ud800"]),
        ("damage", ["D12", "100d1000 + 3"], ["", "fish", "101d6", "1d1001", "9999999d6", 6, "\ud800"]),
        ("seed", ["", "0", "x" * 5000], [True, 1.5, 2**53, [], "\udfff", float("nan"), float("inf")]),
        ("faces", [(1,), (6,) * 50_000], [[], [1] * 50_001, 1, "1", {}]),
    ],
)
def test_both_sides_of_each_bound(field, good, bad):
    for value in good:
        assert getattr(decode(**{field: value}), field) == value
    for value in bad:
        assert list(messages(**{field: value})) == [f"/{field}"], value


@pytest.mark.parametrize(
    ("seed", "text"), [(0, "0"), (-3, "-3"), (5.0, "5"), (2**53 - 1, "9007199254740991")]
)
def test_an_integer_seed_is_its_digits(seed, text):
    assert decode(seed=seed).seed == text


def test_input_as_clients_send_it_equals_clean_input():
    clean = decode(count=5, crowd=[{}])
    sent = decode(count=5.0, metres=None, __typename="Toy", crowd=[{"__typename": "X", "hitPoints": None}])
    assert sent == clean == Toy(count=5, crowd=(ToyCharacter(),))
    assert to_json(sent) == to_json(clean)


def test_every_problem_is_reported_with_its_pointer():
    crowd = [{}, {"hitPoints": 9, "mostHitPoints": 8}, {"hit_points": 1}, None]
    assert messages(count=10, mood="very angry", code="dice-needed", crowd=crowd, **{"a/~": None}) == {
        "/count": "must be a whole number from 0 to 9, not 10",
        "/mood": "unknown Mood 'very angry'; did you mean 'VERY_ANGRY'?",
        "/code": "unknown key of refusal-codes 'dice-needed'; did you mean 'DICE_NEEDED'?",
        "/crowd/1/hitPoints": "is past the most",
        "/crowd/2/hit_points": "unknown field 'hit_points'; did you mean 'hitPoints'?",
        "/crowd/3": "must be an object, not null",
        "/a~1~0": messages(**{"a/~": 1})["/a~1~0"],
    }


def test_a_key_that_is_not_unicode_is_refused():
    assert refusal(**{"\ud800": 1})["code"] == "BAD_USER_INPUT"


@pytest.mark.parametrize(
    ("data", "pointer", "limit"),
    [
        ({"level": 4}, "/level", "level"),
        ({"crowd": [{}] * 4}, "/crowd", "combatants"),
        ({"crowd": [{"name": "four"}]}, "/crowd/0/name", "name-length"),
        ({"damage": "4d2"}, "/damage", "expression-dice"),
        ({"damage": "1d4"}, "/damage", "die-sides"),
    ],
)
def test_a_limit_is_a_setting_and_is_named(data, pointer, limit):
    decode(**data)
    error = refusal(Limits(level=3, combatants=3, name_length=3, expression_dice=3, die_sides=3), **data)
    assert (error["status"], error["code"]) == (422, "BAD_USER_INPUT")
    assert (error["limit"], error["maximum"], error["errors"][0]["pointer"]) == (limit, 3, pointer)


def test_a_hostile_body_gets_a_short_answer():
    assert len(messages(faces=[0] * 5_000)) == 101
    assert len(messages(faces=[0] * 50_000)) == 1
    assert len(messages(**{f"field{n}": 1 for n in range(50_000)})) == 20
    assert len(json.dumps(refusal(**{"x" * 100_000: 1, "mood": "y" * 100_000}))) < 2_000


def test_an_input_that_needs_tidying_gives_what_a_plain_one_does():
    data = {
        "count": 9,
        "metres": 1,
        "lit": True,
        "mood": "CALM",
        "word": None,
        "crowd": [{"__typename": "X"}],
    }
    plain = {key: held for key, held in data.items() if held is not None} | {"crowd": [{}]}
    assert decode(**data) == decode(**plain) == Toy(count=9, lit=True, crowd=(ToyCharacter(),))


def test_decoding_is_paid_for():
    with pytest.raises(LimitExceeded):
        decode(Limits(work=1_000), faces=[1] * 5_000)


def test_fields_beside_a_snapshot_override_it():
    snapshot = to_json(ToyCharacter(name="Ian", hit_points=3)).decode()
    crowd = [{"snapshot": snapshot, "name": None}, {"snapshot": snapshot, "hitPoints": 0}, {"snapshot": None}]
    assert decode(crowd=crowd).crowd == (
        ToyCharacter(name="Ian", hit_points=3),
        ToyCharacter(name="Ian", hit_points=0),
        ToyCharacter(),
    )


@pytest.mark.parametrize("snapshot", ["", "[]", "{", 5, {}, "[" * 5_000, "\ud800"], ids=range(7))
def test_a_bad_snapshot_is_pointed_at(snapshot):
    assert list(messages(crowd=[{"snapshot": snapshot}])) == ["/crowd/0/snapshot"]


def test_only_a_field_that_defaults_to_none_is_left_out():
    assert to_json(Toy(count=1, crowd=(ToyCharacter(),))) == (
        b'{"count":1,"metres":1.0,"level":1,"lit":false,"mood":"CALM",'
        b'"crowd":[{"hitPoints":7,"mostHitPoints":10}]}'
    )


def test_what_a_decoder_has_read_before_changes_no_answer():
    decoder, crowd = Decoder(Limits()), [{"name": "Ian"}, {"hitPoints": 3}]
    for data in [{}, {"lit": True}, {"crowd": crowd, "word": "ab"}, {"lit": True, "level": 2}, {}]:
        assert decoder.decode(Toy, {"count": 1} | data, Budget()) == decode(**data)
    assert decoder.decode(Toy, {"count": 1, "crowd": crowd}, Budget()).crowd == (
        ToyCharacter(name="Ian"),
        ToyCharacter(hit_points=3),
    )
    for name, value in [("metres", 3), ("metres", 3), ("lot", True)]:
        with pytest.raises(InvalidInput, match=name):
            decoder.decode(Toy, {"count": 1, name: value}, Budget())
