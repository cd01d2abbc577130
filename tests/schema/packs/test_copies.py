"""A row of the base game, copied under a new key, is the same row and plays the same."""

import json
from functools import cache

import pytest

from tests.support.homebrew import pack, reference, rows_of
from wasteland_conformance.cases import load
from wasteland_conformance.in_process import ask
from wasteland_conformance.judging import request_of
from wasteland_engine.core.model import evolve
from wasteland_engine.core.packs import key_of
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_engine.fallout.tables.creatures import CreatureSource
from wasteland_schema import call
from wasteland_schema.packs.reading import hash_of
from wasteland_schema.packs.tables import GROWING_TABLES
from wasteland_schema.registry import OPERATIONS

# What these do is wholly or partly code, which knows them by their ids.
PROCEDURES = {
    *("bluff-master", "break-the-rules", "break-the-rules-real", "briber", "chain-thrower", "charge"),
    *("cheater", "deathclaws-roar", "defensive-mode", "demolition-expert", "diplomat", "divine-favor"),
    *("double-shooter", "fire-at-once", "gambler-of-hades", "gambler-of-jhvh", "ghost", "here-and-now"),
    *("kama-sutra-master", "master-thief", "mutate", "reviler", "tag", "way-of-the-fruit"),
}
TABLE_OF = {
    **dict.fromkeys(("catalogId", "ammunition", "chem", "tool"), BASE_GAME.catalog),
    "creature": BASE_GAME.creatures,
    "perk": BASE_GAME.perks,
    "trait": BASE_GAME.traits,
    "background": BASE_GAME.backgrounds,
}
NATURAL = {row.catalog_id for row in BASE_GAME.natural_attacks}
NOT_COPIED = {*PROCEDURES, *NATURAL, *BASE_GAME.modifications}
# These list every row, and so the copies too.
LISTINGS = ("levelUpOptions", "creationOptions")
# These turn on the original itself: as a ref, a choice, a calibre's first round, a charge, or in a shop.
OF_THE_ORIGINAL = {
    *("spawn-rolls-the-number", "create-example-d", "chem-flower-child-immune", "fit-lashed-dynamite"),
    *("edge-reload-the-last-round", "supplies-reload-caliber-as-typed", "turn-reload-from-inventory"),
    *(
        "turn-reload-cells",
        "turn-reload-last-rounds",
        "turn-reload-change-round",
        "turn-reload-cells-short",
        "quote-shop-list",
    ),
}
MOST_CASES = 60  # of each operation


def as_original(row, original):
    """The copy, less what is bound to differ."""
    same = {next(iter(vars(row))): key_of(original)}
    if hasattr(row, "source"):
        assert row.source is CreatureSource.HOMEBREW
        same["source"] = original.source
    return evolve(row, **same)


@pytest.mark.parametrize("table", GROWING_TABLES.values(), ids=GROWING_TABLES)
def test_a_row_of_the_reference_is_a_valid_start(table):
    copies = [row | {table.key: f"our-{key}"} for key, row in reference(table.name).items()]
    for row, original in zip(
        rows_of(**{table.name: copies})[table.name], table.base_rows.values(), strict=True
    ):
        assert key_of(row) == f"my:our-{key_of(original)}"
        assert as_original(row, original) == original


@pytest.mark.parametrize("table", GROWING_TABLES.values(), ids=GROWING_TABLES)
def test_a_row_that_is_based_on_one_has_all_but_its_ruling(table):
    copies = [{table.key: key, "basedOn": key} for key in table.base_rows]
    for row, original in zip(
        rows_of(**{table.name: copies})[table.name], table.base_rows.values(), strict=True
    ):
        unruled = evolve(original, ruling=None) if hasattr(original, "ruling") else original
        assert as_original(row, original) == unruled


def test_a_copy_keeps_its_conflicts_as_each_is_listed_on_both_sides():
    rows = {**BASE_GAME.traits, **BASE_GAME.backgrounds}
    assert [
        (key, each) for key in rows for each in rows[key].conflicts if key not in rows[each].conflicts
    ] == []


@cache
def copies():
    """Each row under its own key, so that the copies name each other. None joins the encounters."""
    tables = {
        name: [row for key, row in reference(name).items() if key not in NOT_COPIED]
        for name in GROWING_TABLES
        if name != "conditions"
    }
    return pack("copy", **tables | {"creatures": [row | {"encounters": []} for row in tables["creatures"]]})


def with_copies(value, field=None):
    if isinstance(value, dict):
        return {name: with_copies(held, name) for name, held in value.items()}
    if isinstance(value, list):
        return [with_copies(each, field) for each in value]
    is_id = isinstance(value, str) and value in TABLE_OF.get(field, ()) and value not in NOT_COPIED
    return f"copy:{value}" if is_id else value


@cache
def cases_by_operation():
    """The worked cases that name a row which has a copy."""
    cases = {}
    for case in load("worked"):
        is_played = case.operation in OPERATIONS and case.operation not in LISTINGS
        if is_played and case.case not in OF_THE_ORIGINAL and with_copies(case.input) != case.input:
            cases.setdefault(case.operation, []).append(case)
    return cases


def packs():
    call("characterSheet", {"character": {}, "packs": [{"content": copies()}]})
    return [{"hash": hash_of(copies())}]


def reply_to(operation, request):
    """As text, with nothing that tells of the pack."""
    reply = ask(operation, request)[0]
    reply.get("fight", {}).pop("packs", None)
    return json.dumps(reply).replace("copy:", "")


@pytest.mark.parametrize("operation", cases_by_operation())
def test_copies_play_as_their_originals_do_and_change_nothing_unless_named(operation):
    cases, named = cases_by_operation()[operation], {"packs": packs()}
    for case in cases[:: len(cases) // MOST_CASES + 1]:
        request = request_of(case)
        original = reply_to(operation, request)
        assert reply_to(operation, with_copies(request) | named) == original, case.case
        assert reply_to(operation, request | named) == original, case.case
