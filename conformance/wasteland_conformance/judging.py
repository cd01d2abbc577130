"""Turn a case into a request, and judge the reply, whichever transport carried them."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from wasteland_conformance.cases import OPEN_TABLES, Case, Json, book_keys
from wasteland_conformance.matching import differences
from wasteland_conformance.table_matching import table_differences
from wasteland_schema.registry import OPERATIONS

_NO_DICE_OF_ITS_OWN: Json = {"seed": "conformance", "askFor": ["all"]}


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
    """The result, less any perk or creature that the game has gained since the case listed them all."""
    if case.cells and (table := case.input["table"]) in OPEN_TABLES:
        field, key = "rows", case.cells.columns[0]
        known = [*book_keys(table), *(row[0] for row in case.cells.rows)]
    elif case.operation == "levelUpOptions" and _lists("perk", case.expect.get("perks")):
        field, key, known = "perks", "perk", [row["perk"] for row in case.expect["perks"]]
    else:
        return result
    if not _lists(key, result.get(field)):
        return result
    return result | {field: [row for row in result[field] if row[key] in known]}


def _lists(key: str, rows: Any) -> bool:
    return isinstance(rows, list) and bool(rows) and all(isinstance(r, dict) and key in r for r in rows)


def judge(case: Case, reply: Reply) -> list[str]:
    """Why the case fails, a line a reason. Empty if it passes."""
    if not reply.refused:
        if case.refusal:
            return [f"expected the refusal {case.refusal['code']}, got a result"]
        result = without_new_rows(case, reply.body)
        if case.cells:
            return list(table_differences(case.cells, result.get("rows")))
        return list(differences(pattern_of(case), result))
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
