"""Who is met in an encounter."""

from collections.abc import Sequence

from wasteland_engine.core.text import Text, named
from wasteland_engine.core.trace import Trace
from wasteland_engine.fallout.bestiary import glossary
from wasteland_engine.fallout.bestiary.lineup import Formation
from wasteland_engine.fallout.bestiary.spawning import name_of_band, roll_number, spawn_band
from wasteland_engine.fallout.bestiary.types import Band, EncounterGroup
from wasteland_engine.fallout.character.types import Character
from wasteland_engine.fallout.content import CREATURE, Content
from wasteland_engine.fallout.map.board import Board
from wasteland_engine.fallout.map.types import BattleMap
from wasteland_engine.fallout.tables.creatures import Creature
from wasteland_engine.fallout.tables.travel import EncounterKind


def roll_group(
    trace: Trace, content: Content, party: Sequence[Character], kind: EncounterKind, metres: int
) -> EncounterGroup:
    """Each band stands that far beyond the one before."""
    met = next(row for row in content.encounters if row.kind is kind)
    content.pay_to_read("creatures", trace.budget)
    choices = [row for row in content.creatures.values() if kind in row.encounters]
    formation, bands = Formation(party, Board(BattleMap(), trace.budget), trace.budget), []
    for place in range(met.bands if choices else 0):
        row = choices[trace.roll(glossary.CREATURE_PICK, len(choices), None) - 1 if len(choices) > 1 else 0]
        number = roll_number(trace, row) * met.times_as_many
        formation.require_room(number)
        is_friendly = met.last_band_is_friendly and place == met.bands - 1
        team = formation.party_team if is_friendly else formation.free_team(row.family)
        rule = glossary.ENCOUNTER_GROUPS
        formation.add(
            spawn_band(trace, content, row, number, team, formation.everyone, met.armor, rule), metres
        )
        bands.append(band_of(row, number, team))
    return EncounterGroup(bands=tuple(bands), characters=tuple(formation.everyone))


def band_of(row: Creature, number: int, team: str) -> Band:
    name = named(row.creature, row.name, context=CREATURE)
    return Band(creature=row.creature, name=name.worded(), count=number, team=team)


def names_of_bands(content: Content, bands: Sequence[Band]) -> list[Text]:
    return [name_of_band(content.creatures[each.creature], each.count) for each in bands]
