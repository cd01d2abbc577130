"""The request that is measured: a realistic attack, with both characters and the explanation selected."""

from typing import Any

IAN: dict[str, Any] = {
    "ref": "ian",
    "name": "Ian",
    "team": "party",
    "level": 3,
    "attributes": {
        "strength": 5, "perception": 8, "endurance": 6, "charisma": 4,
        "intelligence": 5, "agility": 7, "luck": 5,
    },
    "skills": [{"skill": "SMALL_GUNS", "value": 80, "tagged": True}],
    "perks": [{"perk": "toughness", "rank": 1}],
    "hitPoints": 41,
    "actionPoints": 8,
    "position": {"x": 0, "y": 0},
    "armor": {
        "armorClass": 20,
        "thresholds": {"normal": 8, "laser": 0, "fire": 3, "plasma": 0, "explosive": 3},
    },
    "weapon": {
        "name": "10mm SMG", "kind": "SMG", "damage": "1d6", "damageBonus": 6, "range": 24, "actionPoints": 4,
        "minStrength": 4, "loaded": 30, "burst": {"rounds": 10, "hitModifier": -20, "actionPoints": 5},
    },
}  # fmt: skip
RAIDER: dict[str, Any] = {
    "ref": "raider",
    "name": "Raider",
    "team": "khans",
    "level": 2,
    "attributes": {
        "strength": 6, "perception": 5, "endurance": 6, "charisma": 3,
        "intelligence": 4, "agility": 6, "luck": 4,
    },
    "skills": [{"skill": "MELEE_WEAPONS", "value": 65, "tagged": True}],
    "hitPoints": 38,
    "actionPoints": 8,
    "stance": "CROUCHING",
    "position": {"x": 9, "y": 4},
    "armor": {
        "armorClass": 8,
        "thresholds": {"normal": 2, "laser": 0, "fire": 0, "plasma": 0, "explosive": 0},
    },
    "weapon": {"name": "Knife", "kind": "MELEE", "damage": "1d6", "damageBonus": 1, "actionPoints": 3},
}  # fmt: skip

# This seed gives an ordinary hit, so that damage is rolled and applied.
INPUT = {"attacker": IAN, "target": RAIDER, "lighting": "OVERCAST", "seed": "vault-15"}

QUERY = """
mutation Attack($input: AttackInput!) {
  attack(input: $input) {
    summary outcome total damage actionPointCost seed nextSeed rulesVersion
    rolls { purpose subject sides face supplied }
    modifiers { rule label value appliesTo }
    events { kind subject amount rule text }
    attacker { ...Fighter }
    target { ...Fighter }
  }
}
fragment Fighter on Character {
  ref name team race level experience unspentSkillPoints hitPoints actionPoints stance
  attributes { strength perception endurance charisma intelligence agility luck }
  stats { maxHitPoints maxActionPoints armorClass }
  skills { skill value tagged }
  perks { perk rank choice }
  position { x y }
  conditions { kind rounds }
  poison { kind points roundsElapsed }
  armor { armorClass condition thresholds { normal laser fire plasma explosive } }
  weapon {
    name kind condition damage damageBonus damageType hitModifier range actionPoints minStrength loaded
    burst { rounds hitModifier damageBonus actionPoints volley }
  }
}
"""

# The body of the request for each path.
BODIES = {"/v1/attack": INPUT, "/graphql": {"query": QUERY, "variables": {"input": INPUT}}}
