"""Matching a perk's `choice`, as a player typed it, to a weapon, a beast, a chem or a skill."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Final

from wasteland_engine.core.spelling import fold, name_key
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.character import glossary
from wasteland_engine.fallout.character.effects import ActiveEffect, Situation
from wasteland_engine.fallout.tables.character import Body, PerkChoice
from wasteland_engine.fallout.tables.creatures import Creature

_WORD: Final = re.compile(r"[^\W_]+")


def is_same_choice(chosen: str, name: str) -> bool:
    """Whether a perk's `choice` names this thing, however it is typed."""
    return _letters(chosen) == _letters(name) or name_key(chosen) == name_key(name)


def is_among(trace: Trace, choice: str, made: Sequence[str]) -> bool:
    """Whether a choice is one of those on a sheet."""
    if _letters(choice) in map(_letters, made):
        return True
    if name_key(choice) not in map(name_key, made):
        return False
    trace.corrected(glossary.CHOICE_SPELLING)
    return True


def was_chosen(trace: Trace, active: ActiveEffect, situation: Situation) -> bool:
    """Whether an effect's perk was taken for what this situation concerns."""
    if _matches(active, situation, _letters, str.casefold):
        return True
    if not _matches(active, situation, name_key, fold):
        return False
    trace.corrected(glossary.CHOICE_SPELLING)
    return True


def _matches(
    active: ActiveEffect, situation: Situation, key: Callable[[str], str], plain: Callable[[str], str]
) -> bool:
    """A weapon goes by its name or its id, and a beast by its race, its family or words in its name."""
    weapon, beast = situation.weapon, situation.opponent
    if active.chooses is PerkChoice.ANIMAL:
        if beast is None or beast.steady_figures.race.body is not Body.BEAST:
            return False
        row = beast.steady_figures.creature
        name = _known_as(beast.sent.name or "", beast.ref, row)
        called = {*_WORD.findall(plain(name)), beast.sheet.race.lower()}
        if row:
            called |= {*_WORD.findall(plain(row.name)), row.family}
        called |= {f"{word}s" for word in called}
        chosen = [_WORD.findall(plain(choice)) for choice in active.choices]
        return any(words and called.issuperset(words) for words in chosen)
    if active.chooses is PerkChoice.WEAPON:
        names = [weapon.name, weapon.catalog_id] if weapon else []
    else:
        names = [situation.chem if active.chooses is PerkChoice.CHEM else situation.skill]
    return not {key(name) for name in names if name}.isdisjoint([key(choice) for choice in active.choices])


def _known_as(name: str, ref: str, row: Creature | None) -> str:
    """A beast's name or, if that is the one that `spawn` gave it in some language, the English of it."""
    creature, _, number = ref.rpartition("-")
    return f"{row.name} {number}" if row and row.creature == creature and number in name else name


@lru_cache(maxsize=1024)
def _letters(name: str) -> str:
    """A name as it is spelt, less its case, spaces and punctuation."""
    return "".join(filter(str.isalnum, name)).casefold() or name.strip()
