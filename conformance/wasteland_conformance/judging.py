"""Turn a case into a request, and judge the reply, whichever transport carried them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from wasteland_conformance.cases import Case, Json
from wasteland_conformance.matching import differences
from wasteland_conformance.table_matching import table_differences
from wasteland_schema.registry import OPERATIONS

_NO_DICE_OF_ITS_OWN: Json = {"seed": "conformance", "askFor": ["all"]}
# The results that list every row of a table, each with that list's field and its rows' key.
_CATALOGUE_LISTS = {"levelUpOptions": ("perks", "perk")}


class Reply(NamedTuple):
    """An operation's result, a table with its `rows` or, if `refused`, an error."""

    body: Json
    refused: bool = False


def request_of(case: Case) -> Json:
    request = dict(case.input)
    if not case.cells and "seed" not in request and OPERATIONS[case.operation].rolls:
        request = _NO_DICE_OF_ITS_OWN | request
    if case.dice:
        request["dice"] = [{"purpose": dice.purpose, "faces": dice.faces} for dice in case.dice]
    return request


def pattern_of(case: Case) -> Json:
    """What the result must match: the case's own pattern, and no die left over."""
    return {"unusedDice": []} | case.expect


def without_new_rows(case: Case, result: Json) -> Json:
    """The result, less the rows that the catalogue has gained since the case listed it in full."""
    if case.operation not in _CATALOGUE_LISTS:
        return result
    field, key = _CATALOGUE_LISTS[case.operation]
    listed, rows = case.expect.get(field), result.get(field)
    if not (isinstance(listed, list) and isinstance(rows, list) and listed and _all_have(key, listed + rows)):
        return result
    known = [row[key] for row in listed]
    return result | {field: [row for row in rows if row[key] in known]}


def _all_have(key: str, rows: list[Any]) -> bool:
    return all(isinstance(row, dict) and key in row for row in rows)


def judge(case: Case, reply: Reply) -> list[str]:
    """Why the case fails, a line a reason. Empty if it passes."""
    if not reply.refused:
        if case.refusal:
            return [f"expected the refusal {case.refusal['code']}, got a result"]
        if case.cells:
            return list(table_differences(case.cells, reply.body.get("rows")))
        return list(differences(pattern_of(case), without_new_rows(case, reply.body)))
    if reply.body.get("code") != case.refusal.get("code", ""):
        expected = f"the refusal {case.refusal['code']}" if case.refusal else "a result"
        return [f"expected {expected}, got the error {reply.body.get('code')}: {reply.body.get('detail')}"]
    return list(differences(case.refusal, reply.body))


def cited_rules(reply: Json) -> set[str]:
    """The id of every rule that a result or an error points at."""
    return {value for key, value in pairs(reply) if key == "rule" and value} | set(
        reply.get("assumptions", ())
    )


def pairs(value: Any) -> Iterator[tuple[str, Any]]:
    """Every key and value of every object in some JSON."""
    if isinstance(value, dict):
        yield from value.items()
        value = list(value.values())
    for member in value:
        if isinstance(member, dict | list):
            yield from pairs(member)
