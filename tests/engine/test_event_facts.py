"""An event has a field for all that its text says, in the reply to every case of the corpus."""

import re
from functools import cache

import pytest

from wasteland_conformance.cases import load
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import pairs, request_of
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema.registry import TABLES

CAST = (
    "attacker",
    "target",
    "character",
    "patient",
    "healer",
    "searcher",
    "defender",
    "vehicle",
    "bystander",
)
STAND_IN = re.compile(
    rf"\b(?:{'|'.join(map(str.capitalize, CAST))}|Combatant|Body|Crew|Passenger)(?:-\d+)?\b"
)
NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")
SPAN = re.compile(r"\d[\d,]* (?:round|minute|hour|day)s?")
GEAR = {row.name for row in BASE_GAME.catalog.values()}
# Words that an event's kind or state tells, though they are also those of a condition.
TOLD_OTHERWISE = {("dying", "dead"), ("fire-smothered", "burning"), ("gas-entered", "in smoke")}
SPAWNING = ("spawn", "encounter")  # their events name characters that no client has named
ROUNDS_IN = {"round": 1, "minute": 6, "hour": 360, "day": 8_640}
CONDITIONS = {row.state: kind for kind, row in BASE_GAME.conditions.items()}


@cache
def any_of(names):
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, sorted(names, key=len, reverse=True)))})(?!\w)")


def names_in(request):
    """What a client called its characters and things, each with the other words that can stand for it."""
    named = {}
    for value in [
        request,
        *(member for _, held in pairs(request) for member in (held if isinstance(held, list) else [held])),
    ]:
        if isinstance(value, dict) and (name := value.get("name") or value.get("ref")) not in (None, "", "a"):
            named[name] = value.get("ref") or value.get("catalogId")
    return named


def critical_text(location, roll):
    return next(row.text for row in BASE_GAME.criticals[location] if row.roll == roll)


def untold(event, request):
    """The names, conditions and numbers in an event's text that none of its fields holds."""
    text = event["text"]
    facts = [value for field, value in event.items() if field not in ("text", "rule") and value is not None]
    missing = []

    def take_out(pattern, is_told):
        nonlocal text
        missing.extend(words for words in pattern.findall(text) if not is_told(words))
        text = pattern.sub("_", text)

    if event.get("perk"):
        text = text.replace(BASE_GAME.perks[event["perk"]].name, "_")
    if event.get("item") in BASE_GAME.techniques:
        text = text.replace(BASE_GAME.techniques[event["item"]].name, "_")
    if event["kind"] == "critical-hit":  # the text of a row, which its table and its roll stand for
        text = text.replace(critical_text(event["location"], event["amount"]), "_")
    if named := names_in(request):
        # One who has a name but no ref goes by the stand-in for its place in the request.
        stands_in = any(STAND_IN.fullmatch(str(fact).capitalize()) for fact in facts)
        take_out(
            any_of(tuple(named)),
            lambda name: name in facts or named[name] in facts or (stands_in and not named[name]),
        )
    words = [fact for fact in facts if isinstance(fact, str)]
    listed = {BASE_GAME.catalog[word].name for word in words if word in BASE_GAME.catalog}
    take_out(any_of(tuple(GEAR)), lambda name: name in listed or name in words)
    take_out(STAND_IN, lambda name: name.lower() in facts)
    take_out(
        any_of(tuple(CONDITIONS)),
        lambda state: CONDITIONS[state] in facts or (event["kind"], state) in TOLD_OTHERWISE,
    )
    for word in words:
        if NUMBER.search(word):  # such as dice or a calibre, or `sensor-0`, which reads as sensor 1
            text = text.replace(re.sub(r"-(\d+)$", lambda place: f" {int(place[1]) + 1}", word), "_")
    numbers = {round(abs(fact), places) for fact in facts if not isinstance(fact, str) for places in (1, 9)}
    spans = [span.replace(",", "").split() for span in SPAN.findall(text)]
    rounds = sum(int(number) * ROUNDS_IN[unit.removesuffix("s")] for number, unit in spans)
    if {rounds, rounds / ROUNDS_IN["minute"]} & numbers:  # a|state counts in minutes
        text = SPAN.sub("_", text)
    take_out(NUMBER, lambda number: float(number.replace(",", "")) in numbers)
    return missing


def test_all_that_an_events_text_says_is_in_its_fields():
    faults, kinds = {}, set()
    for case in load("worked") + load("recorded"):
        if not (case.cells or case.refusal):
            reply = ask(case.operation, request_of(case)).body
            spawned = reply.get("group", reply).get("characters", []) if case.operation in SPAWNING else []
            for event in events_of(reply):
                kinds.add(event["kind"])
                if missing := untold(event, case.input | {"spawned": spawned}):
                    faults.setdefault((event["kind"], *missing), f"{case.case}: {event}")
    assert list(faults.values()) == []
    assert set(TABLES["event-kinds"].keys) - kinds == set(), "no case gives these kinds of event"


def events_of(reply):
    steps = [
        result for step in reply.get("steps", ()) for result in step.values() if isinstance(result, dict)
    ]
    return [event for result in (reply, *steps) for event in result.get("events", ())]


@pytest.mark.parametrize(
    ("text", "facts", "missing"),
    [
        ("Ian takes 1,200 damage.", {"subject": "ian", "amount": 1200}, []),
        ("Ian takes 12 damage for 3 rounds.", {"subject": "ian", "amount": 12}, ["3"]),
        ("Ian sleeps for 2 hours.", {"subject": "ian", "amount": 720}, []),
        ("Ian sleeps for 2 hours.", {"subject": "ian", "amount": 360}, ["2"]),
        ("Ian hits Bystander-1.", {"subject": "ian"}, ["Bystander-1"]),
        ("Target hits Ian.", {"subject": "target"}, ["Ian"]),
        ("Ian drops the 10mm SMG.", {"subject": "ian"}, ["10mm SMG"]),
        ("Ian drops the 10mm SMG.", {"subject": "ian", "item": "10mm-smg"}, []),
        ("Ian is knocked down.", {"subject": "ian"}, ["knocked down"]),
    ],
)
def test_what_is_untold_is_found(text, facts, missing):
    assert (
        untold({"kind": "test", "text": text, **facts}, {"attacker": {"ref": "ian", "name": "Ian"}})
        == missing
    )
