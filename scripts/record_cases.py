"""Record seeded runs of every operation, so that a change to any result is noticed.

A recorded case is never rewritten. This adds cases for operations that have none, lists those that a
correction now refuses and records them again under today's rules, and stops if any other result has changed.
"""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from wasteland_conformance.cases import CHANGES, DISPLAY_TEXT, Case, Changes, Json, load, read
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import cited_rules, judge, without_new_rows
from wasteland_engine.core.envelope import RULES_VERSION
from wasteland_schema.endpoints import Endpoint
from wasteland_schema.registry import OPERATIONS

_PROSE = DISPLAY_TEXT | {"name", "gmNotes"}
_ECHOED = ("seed", "rulesVersion")
# Each operation's share of the corpus, in bytes. Its first case is kept whatever its size.
_SHARE = 10_000
_LARGER_SHARES = dict.fromkeys(("attack", "burst", "throw", "poisonTick", "levelUp", "batch", "act"), 50_000)
# Their answers follow from the tactics, which may get better. The rules that they play by are `act`'s.
_FROM_THE_TACTICS = ("autoPlay", "fightOptions", "simulateFight", "buildEncounter")
# A record of `creationOptions` would list the whole catalogue, and so forbid a new one.
UNRECORDED = frozenset({*_FROM_THE_TACTICS, "creationOptions"})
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


def _recorded(name: str, operation: str, request: Json) -> Iterator[Case]:
    """The case of this request, if the rules accept it."""
    reply = ask(operation, request)
    if not reply.refused and not reply.body["unusedDice"]:
        rules = sorted(cited_rules(reply.body))
        yield Case(case=name, rules=rules, operation=operation, input=request, expect=expectation(reply.body))


def _new_cases(endpoint: Endpoint, worked: list[Case]) -> Iterator[Case]:
    """The operation's example under a few seeds, then whichever worked inputs bring in further rules."""
    examples = [endpoint.example] * (_SEEDS_PER_EXAMPLE if endpoint.seeded else 1)
    others = [case.input for case in worked if case.operation == endpoint.name and case.expect]
    runs: list[Case] = []
    for number, given in enumerate(examples + others):
        request = {key: value for key, value in given.items() if key not in ("dice", "askFor")}
        request |= {"rulesVersion": RULES_VERSION} | (
            {"seed": f"{endpoint.path}-{number}"} if endpoint.seeded else {}
        )
        runs += _recorded(f"recorded-{endpoint.path}-{number}", endpoint.name, request)
    room, seen = _LARGER_SHARES.get(endpoint.name, _SHARE), set[str]()
    for index, case in enumerate(runs):
        size = len(_line(case))
        if index == 0 or (size <= room and (index < len(examples) or not seen.issuperset(case.rules))):
            room -= size
            seen.update(case.rules)
            yield case


def gained_fields(now: Any, then: Any, parent: str) -> Iterator[str]:
    """Each key that a reply has and its recording lacks, as `<its parent's key>.<key>`."""
    if isinstance(now, dict):
        for key, member in now.items():
            yield from gained_fields(member, then[key], key) if key in then else [f"{parent}.{key}"]
    elif isinstance(now, list):
        for member, recorded in zip(now, then, strict=True):
            yield from gained_fields(member, recorded, parent)


def changes_to(cases: Iterable[Case]) -> Changes:
    """Replay the cases. Each must give what was recorded, or be refused for a correction."""
    refused, fields = {}, set[str]()
    for case in cases:
        reply = ask(case.operation, case.input)
        if reply.refused and "correction" in reply.body:
            refused[case.case] = reply.body["correction"]
        elif faults := judge(case, reply):
            raise Frozen(f"{case.case}: {faults[0]}. Undo the change, or declare it as a Correction.")
        else:
            now = expectation(without_new_rows(case, reply.body))
            fields.update(gained_fields(now, case.expect, case.operation))
    return Changes(refused=refused, fields=sorted(fields))


def _again(case: Case) -> Iterator[Case]:
    """A case that a correction refuses, as today's rules answer it."""
    request = case.input | {"rulesVersion": RULES_VERSION}
    return _recorded(f"{case.case}-v{RULES_VERSION}", case.operation, request)


def record(folder: Path, *, new_fields: bool = False) -> int:
    """Bring the recordings and their list of changes up to date, and return how many cases are new."""
    cases = [case for path in sorted(folder.glob("*.jsonl")) for case in read(path)]
    listing = folder / CHANGES.name
    before, changes = Changes.model_validate_json(listing.read_bytes()), changes_to(cases)
    if not new_fields and (gained := sorted(set(changes.fields) - set(before.fields))):
        raise Frozen(f"results have gained {', '.join(gained)}. If these are new fields, pass --new-fields.")
    newly_refused = changes.refused.keys() - before.refused.keys()
    added = [new for case in cases if case.case in newly_refused for new in _again(case)]
    if missing := sorted(OPERATIONS.keys() - UNRECORDED - {case.operation for case in cases}):
        worked = load("worked")
        added += [case for name in missing for case in _new_cases(OPERATIONS[name], worked)]
    if added:
        with (folder / f"version-{RULES_VERSION}.jsonl").open("a", newline="\n") as recording:
            recording.writelines(map(_line, added))
    listing.write_text(changes.model_dump_json(indent=1) + "\n", newline="\n")
    return len(added)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--new-fields", action="store_true", help="let results gain fields, if none changes")
    try:
        print(f"{record(CHANGES.parent, new_fields=parser.parse_args().new_fields)} cases added")
    except Frozen as frozen:
        sys.exit(str(frozen))
