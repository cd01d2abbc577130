"""The tables that a pack can add rows to."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from wasteland_engine.core.packs import Homebrew, key_of
from wasteland_engine.fallout.content import BASE_GAME
from wasteland_schema.shapes import fields_of

GEAR = ("weapons", "ammunition", "armor", "chems", "items", "traps")
"""An item names any of these by its `catalogId` alone, so their keys differ from table to table."""
RULE_PREFIXES = {"perks": "perk", "traits": "trait", "backgrounds": "background"}
"""Each row of these is also a rule that results cite."""
BASED_ON = "basedOn"


class GrowingTable(NamedTuple):
    name: str
    row_type: type
    key: str
    """The JSON name of its first column."""
    base_rows: Mapping[str, Any]


def _growing(name: str) -> GrowingTable:
    rows = getattr(BASE_GAME, name)
    row_type: type = type(next(iter(rows.values())))
    return GrowingTable(name, row_type, fields_of(row_type)[0].json_name, rows)


GROWING_TABLES = {name: _growing(name) for name in (*GEAR, "creatures", *RULE_PREFIXES, "conditions")}


def keys_added_by(packs: list[Homebrew]) -> dict[str, set[str]]:
    """The keys that these packs add to each table of the reference."""
    rows = {name: [row for pack in packs for row in pack.rows.get(name, ())] for name in GROWING_TABLES}
    keys = {name: set(map(key_of, added)) for name, added in rows.items()}
    return keys | {
        "rules": {f"{prefix}-{key}" for name, prefix in RULE_PREFIXES.items() for key in keys[name]},
        "creature-attacks": {each.attack for row in rows["creatures"] for each in row.attacks},
    }
