"""A small pack, and an attack that needs it."""

import json
from hashlib import sha256


def pack_text(damage_bonus=9, name="my-table", weapon="Nail Gun"):
    gun = {"catalogId": "nail-gun", "name": weapon, "kind": "PISTOL", "damage": "1d4"}
    return json.dumps({"pack": name, "format": 1, "weapons": [gun | {"damageBonus": damage_bonus}]})


def by_hash(text):
    return {"hash": sha256(text.encode()).hexdigest()}


def in_full(text):
    return by_hash(text) | {"content": text}


def nailing(*packs, **more):
    """It hits an unarmoured target, and rolls 2: its damage is 2 and the pack's bonus."""
    return {
        "attacker": {"weapon": {"catalogId": "my-table:nail-gun"}},
        "target": {},
        "distance": 2,
        "modifier": 100,
        "seed": "nails",
        "dice": [{"purpose": "hit", "faces": [50]}, {"purpose": "damage", "faces": [2]}],
        "packs": list(packs),
        **more,
    }
