"""Characters and vehicles with a value in every field, and ways to pass one through the rules unchanged."""

# Where the type does not say what is valid, by `Type.field` or by `field`. Any other string is a name.
_RINGS = [
    {"radius": 1, "percent": 50},
    {"radius": 4, "damage": "2d6+1", "status": "FLASH", "duration": "1d4"},
]
_SAMPLES = {
    "Character.race": "GHOUL",
    "Character.level": 6,
    "Character.experience": 15_500,
    "Character.position": {"x": 2.5, "y": -6},
    "Character.creature": "raider",
    "Character.variant": "grey-tribe",
    "Character.temperament": "coward",
    "Character.advances": [
        {"kind": "BIGGER_DICE", "attack": "kick"},
        {"kind": "MELEE_DAMAGE", "skill": "UNARMED"},
        {"kind": "TECHNIQUE", "technique": "disarm"},
    ],
    "HeldBackground.background": "vault-dweller",
    "HeldBackground.choices": ["SCIENCE", "REPAIR"],
    "HeldTrait.trait": "mounted-weapon",
    "HeldTrait.choices": ["10mm-smg"],
    "HeldTrait.cost": 1,
    "Weapon.modifications": [
        {"modification": "poison-coating", "dose": {"kind": "NEUROTOXIN", "points": 3}},
        {"modification": "expanded-magazine", "magazine": 40},
    ],
    "Stats.maxHitPoints": 80,
    "Stats.maxActionPoints": 12,
    "HeldPerk.perk": "favorite-weapon",
    "Condition.kind": "in-smoke",
    "DailyUse.rule": "books",
    "Armor.catalogId": "leather-jacket",
    "Item.catalogId": "shovel",
    "Weapon.catalogId": "10mm-smg",
    "Weapon.kind": "SMG",
    "Weapon.caliber": "10mm",
    "Weapon.ammunition": "10mm",
    "Weapon.magazine": 30,
    "Weapon.blast": _RINGS,
    "AstateThresholds.moderate": 40,
    "AstateAttribute.name": "Žofie's agility",
    "AstateSkill.attributeName": "Žofie's agility",
    "AstateVehicle.crewRefs": ["gunner"],
    "AstateVehicle.passengerRefs": ["guest"],
    "chem": "buffout",
    **dict.fromkeys(("damage", "knockback", "fumbleExplosion", "damageRounds", "unconsciousRounds"), "2d6+1"),
}


# Nothing can be done to these, so the rules would not hand them back. The vehicle's crew are dead instead.
_ENDED = ("dead", "destroyed")


def filled(schemas, kind):
    """A stored type, from the OpenAPI description, with something other than the default in every field."""
    whole = _object(schemas, f"{kind}Input", "Žofie's ☢")
    return whole | {field: False for field in _ENDED if field in whole}


def _object(schemas, name, path):
    owner = name.removesuffix("Input")
    return {
        field: _SAMPLES.get(f"{owner}.{field}")
        or _SAMPLES.get(field)
        or _value(schemas, schema, f"{path} {field}", place)
        for place, (field, schema) in enumerate(schemas[name]["properties"].items())
        if field != "snapshot"
    }


def _value(schemas, schema, path, place):
    if name := schema.get("$ref", "").rpartition("/")[2]:
        choices = schemas[name].get("enum")
        return choices[1] if choices else _object(schemas, name, path)
    match schema["type"]:
        case "array":
            return [_value(schemas, schema["items"], path, place)]
        case "boolean":
            return True
        case "string":
            return path
    # Neighbours differ, so that two fields cannot be swapped unseen.
    return min(max(2 + place % 7, schema["minimum"]), schema["maximum"])


_ABOARD = [{"ref": "gunner", "dead": True}, {"ref": "guest", "dead": True}]
# For each stored type: an operation that returns it unchanged, its field there, and the rest of the input.
UNCHANGED = {
    "Character": ("batch", "characters", {"steps": []}),
    "AstateCharacter": ("astateWound", "character", {"damage": 0}),
    "AstateVehicle": ("astateVehicleDamage", "vehicle", {"damage": 0, "characters": _ABOARD}),
}


def over_rest(server, kind, sent):
    """What comes back of a character or vehicle that nothing happens to."""
    operation, field, given = _request(kind, sent)
    path = "".join(f"-{letter.lower()}" if letter.isupper() else letter for letter in operation)
    reply = server.http.post(f"/v1/{path}", json=given)
    assert reply.is_success, reply.text
    return _only(reply.json()[field])


def snapshot_over_graphql(server, kind, sent):
    operation, field, given = _request(kind, sent)
    declared = f"$input: {operation[0].upper()}{operation[1:]}Input!"
    reply = server.graphql(
        f"mutation ({declared}) {{ {operation}(input: $input) {{ {field} {{ snapshot }} }} }}", input=given
    )
    assert "errors" not in reply, reply
    return _only(reply["data"][operation][field])["snapshot"]


def _request(kind, sent):
    operation, field, rest = UNCHANGED[kind]
    return operation, field, {field: [sent] if field == "characters" else sent, "seed": "stored", **rest}


def _only(returned):
    return returned[0] if isinstance(returned, list) else returned
