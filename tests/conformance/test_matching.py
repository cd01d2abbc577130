import pytest

from wasteland_conformance.matching import differences

STUNNED, DEAD = {"kind": "stunned", "rounds": 2}, {"kind": "dead"}


@pytest.mark.parametrize(
    ("pattern", "actual"),
    [
        ({"a": 1}, {"a": 1, "b": 2}),
        ({"a": None}, {}),
        ({"a": None}, {"a": None}),
        ({"a": {}}, {"a": {"b": 1}}),
        ([{"kind": "stunned"}, {}], [STUNNED, DEAD]),
        ({"includes": [{"kind": "dead"}], "excludes": [{"rounds": 1}]}, [STUNNED, DEAD]),
        ({"excludes": ["x"]}, []),
        (5, 5.0),
        (0.3, 0.1 + 0.2),
    ],
)
def test_what_matches(pattern, actual):
    assert list(differences(pattern, actual)) == []


@pytest.mark.parametrize(
    ("pattern", "actual", "lines"),
    [
        (
            {"a": {"b": 1}, "c": "x"},
            {"a": {"b": 2}},
            ["/a/b: expected 1, got 2", '/c: expected "x", got null'],
        ),
        ({"a": None}, {"a": 0}, ["/a: expected null, got 0"]),
        ({"a": True}, {"a": 1}, ["/a: expected true, got 1"]),
        ({"a": 0}, {"a": False}, ["/a: expected 0, got false"]),
        ({"a": 0.55}, {"a": 0.550001}, ["/a: expected 0.55, got 0.550001"]),
        ({"a": {}}, {}, ["/a: expected {}, got null"]),
        ({"a": [1, 2]}, {"a": [2, 1]}, ["/a/0: expected 1, got 2", "/a/1: expected 2, got 1"]),
        ({"a": []}, {"a": [DEAD]}, ['/a: expected 0 items, got 1: [{"kind": "dead"}]']),
        (
            {"a": {"includes": [DEAD]}},
            {"a": [STUNNED]},
            ['/a: expected a member like {"kind": "dead"}, got [{"kind": "stunned"}]'],
        ),
        (
            {"a": {"excludes": [DEAD]}},
            {"a": [STUNNED, DEAD]},
            ['/a/1: expected no member like {"kind": "dead"}'],
        ),
        ({"a": {"excludes": [1]}}, {}, ['/a: expected {"excludes": [1]}, got null']),
        ({"a": {"excludes": [1]}}, {"a": {}}, ['/a: expected {"excludes": [1]}, got {}']),
    ],
)
def test_each_difference_is_a_line_that_names_its_place(pattern, actual, lines):
    assert list(differences(pattern, actual)) == lines
