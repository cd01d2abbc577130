"""From bought attributes to final ones."""

from collections.abc import Iterator, Sequence
from typing import Final, NamedTuple

from wasteland_engine.core.parts import total_of
from wasteland_engine.core.text import say, title
from wasteland_engine.fallout.character.combatant import Combatant
from wasteland_engine.fallout.character.effects import ANYWHERE, apply_effects, by_target
from wasteland_engine.fallout.character.formulas import AVERAGE_ATTRIBUTE, Scores
from wasteland_engine.fallout.character.sources import lasting_effects
from wasteland_engine.fallout.character.traits import Taken
from wasteland_engine.fallout.character.types import MAX_ATTRIBUTE, Attributes
from wasteland_engine.fallout.progression.flaws import Flaw
from wasteland_engine.fallout.tables.character import RaceTraits
from wasteland_engine.fallout.tables.effects import SHEET_TARGETS, EffectMode
from wasteland_engine.fallout.types import ATTRIBUTE_FIELDS, Attribute

_PAST_THE_CAP: Final = {Attribute.STRENGTH: 2, Attribute.PERCEPTION: 2, Attribute.AGILITY: 2}
_AVERAGE: Final = dict.fromkeys(Attribute, AVERAGE_ATTRIBUTE)


class Shifts(NamedTuple):
    """What backgrounds and traits add to each attribute, and the scores that they fix."""

    added: Scores
    fixed: Scores


def shifts_of(actor: Combatant, taken: Sequence[Taken]) -> Shifts:
    lasting = lasting_effects(actor.content, actor.sheet, {}, list(taken))
    bearing, shifts = by_target([each for each in lasting if each.is_steady]), Shifts({}, {})
    for attribute in Attribute:
        moving = []
        for each in bearing.get(SHEET_TARGETS[attribute], []):
            if each.effect.mode is EffectMode.FIXED:
                shifts.fixed[attribute] = each.amount
            else:
                moving.append(each)
        shifts.added[attribute] = total_of(apply_effects(moving, AVERAGE_ATTRIBUTE, ANYWHERE, _AVERAGE))
    return shifts


def range_of(race: RaceTraits, attribute: Attribute) -> tuple[int, int]:
    """The least and the most that can be bought."""
    field = attribute.lower()
    least: int = getattr(race.creation.minimums, field) if race.creation else 1
    most: int = getattr(race.caps, field) if race.caps else MAX_ATTRIBUTE
    return least, most


def ceiling_of(race: RaceTraits, attribute: Attribute) -> int:
    """What backgrounds and traits would add above this is lost."""
    return min(range_of(race, attribute)[1] + _PAST_THE_CAP.get(attribute, 0), MAX_ATTRIBUTE)


def final_scores(race: RaceTraits, bought: Scores, shifts: Shifts) -> Scores:
    added = {each: min(score + shifts.added[each], ceiling_of(race, each)) for each, score in bought.items()}
    return added | shifts.fixed


def as_written(scores: Scores) -> Attributes:
    return Attributes(**{field: max(0, scores[attribute]) for attribute, field in ATTRIBUTE_FIELDS})


def too_low(scores: Scores) -> Iterator[Flaw]:
    for attribute, score in scores.items():
        if score < 1:
            text = say("{attribute} comes to {value}, below 1", attribute=title(attribute), value=score)
            yield Flaw("attribute-too-low", f"/attributes/{attribute.lower()}", text)
