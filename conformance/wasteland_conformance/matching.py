"""Compare a reply with a case's pattern, and say in plain lines where they differ."""

import json
from collections.abc import Iterator
from math import isclose
from typing import Any

_SHOWN_CHARACTERS = 400
_MEMBER_KEYS = frozenset(("includes", "excludes"))


def differences(pattern: Any, actual: Any, pointer: str = "") -> Iterator[str]:
    """One line for each place where `actual` does not match, led by its JSON Pointer."""
    if is_member_pattern(pattern) and isinstance(actual, list):
        yield from _member_differences(pattern, actual, pointer)
    elif isinstance(pattern, dict) and isinstance(actual, dict) and not is_member_pattern(pattern):
        for key, part in pattern.items():
            yield from differences(part, actual.get(key), f"{pointer}/{key}")
    elif isinstance(pattern, list) and isinstance(actual, list):
        if len(pattern) != len(actual):
            found = _show(_cut_to(pattern, actual))
            yield f"{pointer}: expected {len(pattern)} items, got {len(actual)}: {found}"
        else:
            for index, (part, member) in enumerate(zip(pattern, actual, strict=True)):
                yield from differences(part, member, f"{pointer}/{index}")
    elif not _same_scalar(pattern, actual):
        yield f"{pointer or '/'}: expected {_show(pattern)}, got {_show(actual)}"


def matches(pattern: Any, actual: Any) -> bool:
    return next(differences(pattern, actual), None) is None


def is_member_pattern(pattern: Any) -> bool:
    """Whether a pattern matches an array by its members."""
    return isinstance(pattern, dict) and bool(pattern) and pattern.keys() <= _MEMBER_KEYS


def _member_differences(pattern: dict[str, Any], actual: list[Any], pointer: str) -> Iterator[str]:
    for wanted in pattern.get("includes", ()):
        if not any(matches(wanted, member) for member in actual):
            yield f"{pointer}: expected a member like {_show(wanted)}, got {_show(_cut_to([wanted], actual))}"
    for barred in pattern.get("excludes", ()):
        for index, member in enumerate(actual):
            if matches(barred, member):
                yield f"{pointer}/{index}: expected no member like {_show(barred)}"


def _same_scalar(pattern: Any, actual: Any) -> bool:
    if isinstance(pattern, bool) != isinstance(actual, bool):  # in Python, True == 1
        return False
    if isinstance(pattern, float) and isinstance(actual, int | float):
        return isclose(pattern, actual, rel_tol=1e-9)
    return bool(pattern == actual)


def _cut_to(patterns: list[Any], members: list[Any]) -> list[Any]:
    """The members with only the keys that the patterns ask about, so that a difference stays short."""
    keys = dict.fromkeys(key for pattern in patterns if isinstance(pattern, dict) for key in pattern)
    return [{key: m.get(key) for key in keys} if keys and isinstance(m, dict) else m for m in members]


def _show(value: Any) -> str:
    text = json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _SHOWN_CHARACTERS else text[:_SHOWN_CHARACTERS] + "..."
