"""Record seeded runs of every operation, so that a change to any result is noticed.

A recording is frozen for its rules version. This adds cases for operations that have none, and stops
if a recorded result has changed. After `RULES_VERSION` goes up, it records everything anew.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wasteland_conformance.cases import CORPUS, DISPLAY_TEXT, Case, Json, load, read
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import cited_rules, judge
from wasteland_engine.core.envelope import RULES_VERSION
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.registry import OPERATIONS

RECORDING = CORPUS / "recorded" / f"version-{RULES_VERSION}.jsonl"

_PROSE = DISPLAY_TEXT | {"name", "gmNotes"}
_ECHOED = ("seed", "rulesVersion")
# Each operation's share of the corpus, in bytes. Its first case is kept whatever its size.
_SHARE = 10_000
_LARGER_SHARES = dict.fromkeys(("attack", "burst", "throw", "poisonTick", "levelUp", "batch"), 50_000)
_SEEDS_PER_EXAMPLE = 3


class Frozen(Exception):
    """A recorded result has changed."""


def expectation(result: Json) -> Json:
    """All of a result but its prose, and what only repeats the request."""
    return {key: _without_prose(value) for key, value in result.items() if key not in {*_PROSE, *_ECHOED}}


def _without_prose(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _without_prose(member) for key, member in value.items() if key not in _PROSE}
    return [_without_prose(member) for member in value] if isinstance(value, list) else value


def _line(case: Case) -> str:
    return json.dumps(case.model_dump(exclude_defaults=True), separators=(",", ":")) + "\n"


def _new_cases(endpoint: Endpoint, worked: list[Case]) -> Iterator[Case]:
    """The operation's example under a few seeds, then whichever worked inputs bring in further rules."""
    examples = [endpoint.example] * (_SEEDS_PER_EXAMPLE if endpoint.rolls else 1)
    others = [case.input for case in worked if case.operation == endpoint.name and case.expect]
    runs = []
    for number, given in enumerate(examples + others):
        request = {key: value for key, value in given.items() if key not in ("dice", "askFor")}
        request |= {"rulesVersion": RULES_VERSION} | (
            {"seed": f"{endpoint.path}-{number}"} if endpoint.rolls else {}
        )
        reply = ask(endpoint.name, request)
        if not reply.refused and not reply.body["unusedDice"]:
            name, rules = f"recorded-{endpoint.path}-{number}", sorted(cited_rules(reply.body))
            runs.append(
                Case(
                    case=name,
                    rules=rules,
                    operation=endpoint.name,
                    input=request,
                    expect=expectation(reply.body),
                )
            )
    room, seen = _LARGER_SHARES.get(endpoint.name, _SHARE), set[str]()
    for index, case in enumerate(runs):
        size = len(_line(case))
        if index == 0 or (size <= room and (index < len(examples) or not seen.issuperset(case.rules))):
            room -= size
            seen.update(case.rules)
            yield case


def _kept(case: Case, *, new_fields: bool) -> Case:
    reply = ask(case.operation, case.input)
    if faults := judge(case, reply):
        raise Frozen(f"{case.case}: {faults[0]}. Undo the change, or raise RULES_VERSION.")
    now = expectation(reply.body)
    if now != case.expect and not new_fields:
        raise Frozen(
            f"{case.case}: the result has gained fields. If they are new to the API, pass --new-fields. "
            "If not, undo the change, or raise RULES_VERSION."
        )
    return case.model_copy(update={"expect": now})


def record(path: Path, *, new_fields: bool = False) -> int:
    """Bring the recording up to date, remove those of other versions, and return how many cases it has."""
    cases = [_kept(case, new_fields=new_fields) for case in read(path)] if path.exists() else []
    if missing := sorted(OPERATIONS.keys() - {case.operation for case in cases}):
        worked = load("worked")
        cases += [case for name in missing for case in _new_cases(OPERATIONS[name], worked)]
    path.parent.mkdir(exist_ok=True)
    path.write_text("".join(map(_line, cases)), newline="\n")
    for other in set(path.parent.glob("version-*.jsonl")) - {path}:
        other.unlink()
    return len(cases)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new-fields", action="store_true", help="let results gain fields, if none changes")
    try:
        print(f"{RECORDING.name} has {record(RECORDING, new_fields=parser.parse_args().new_fields)} cases")
    except Frozen as frozen:
        sys.exit(str(frozen))
