"""The order in which both descriptions list the operations, and what each group of them is for."""

from wasteland_schema.endpoints import Endpoint
from wasteland_schema.registry import OPERATIONS

CORE = ("attack", "burst", "throw", "poisonTick", "levelUp")
FIGHT = ("startFight", "fightOptions", "act", "autoPlay", "endFight")

# By the title of an area. Generators name a client's classes after these, so an operation stays in its group.
GROUPS = {
    "Combat": "Core: `attack`, `burst` and `throw`.",
    "Time and hazards": "Core: `poisonTick`. Also time, rest, fire, acid, gas, radiation and chems.",
    "Levels and perks": "Core: `levelUp`. Also what a character may take next.",
    "Fights": "A whole fight, played by hand or by itself, and each side's chance.",
    "Odds": "The exact chances of an attack, and the best one to make.",
    "Turns": "Initiative, moving, reloading, and whatever else costs action points.",
    "Batches": "Many operations in one request, on the same characters.",
    "Making a character": "A character from a build, and all that a builder needs.",
    "Characters": "Each figure of a sheet, with how it came about.",
    "The bestiary": "A band of creatures, with their gear.",
    "Skills in play": "Techniques, sneaking, stealing and taming.",
    "Perks that act": "The perks and traits that a player invokes, and books.",
    "Healing": "First Aid and Doctor.",
    "Things and money": "Buying, selling, giving, equipping, repairing and modifying.",
    "The wasteland": "Checks, travel, encounters, loot, experience and reputation.",
    "Traps": "Noticing, disarming, avoiding, setting and triggering them.",
    "The GM's hand": "Damage and conditions that no attack caused.",
    "Dice": "Any roll, as players type it.",
    "a|state": "The second game: checks, fire, melee, wounds, falls and vehicles.",
}


def listed_operations() -> list[Endpoint]:
    """The core operations, then a whole fight, and then the rest by group."""
    groups = [*GROUPS]
    by_group = sorted(OPERATIONS, key=lambda name: groups.index(OPERATIONS[name].area))
    return [OPERATIONS[name] for name in dict.fromkeys([*CORE, *FIGHT, *by_group])]
