"""Matching a perk's `choice`, as a player typed it, to a weapon or a beast."""

import re

from wasteland_engine.fallout.character.actor import Actor
from wasteland_engine.fallout.character.perks import is_same_choice
from wasteland_engine.fallout.character.races import Body
from wasteland_engine.fallout.gear import WeaponFigures

_FAVORITE_PERKS = ("favorite-weapon", "favorite-weapon-expert")
_WORD = re.compile(r"[^\W_]+")


def favorite_perks(attacker: Actor, figures: WeaponFigures) -> list[str]:
    """The Favorite Weapon perks that were chosen for this weapon, by its name or its catalogue id."""
    if attacker.profile.ranks.keys().isdisjoint(_FAVORITE_PERKS):
        return []
    names = (figures.name, figures.catalog_id or figures.name)
    return [
        perk
        for perk in _FAVORITE_PERKS
        if attacker.rank(perk)
        and any(is_same_choice(choice, name) for choice in _choices(attacker, perk) for name in names)
    ]


def is_natural_enemy(attacker: Actor, target: Actor) -> bool:
    """Whether Animal Friend was chosen for this beast: for its race, or for words in its name."""
    if not attacker.rank("animal-friend") or target.profile.race.body is not Body.BEAST:
        return False
    called = {*_words(target.sheet.name or ""), target.sheet.race.lower()}
    called |= {f"{word}s" for word in called}
    return any(
        words and called.issuperset(words) for words in map(_words, _choices(attacker, "animal-friend"))
    )


def _choices(attacker: Actor, perk: str) -> list[str]:
    return [each.choice for each in attacker.sheet.perks if each.perk == perk and each.choice]


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
